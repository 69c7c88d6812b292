#include "statement/page_sections.h"

#include "base/sizes.h"
#include "base/utf8.h"
#include "format/check/pasted_input.h"
#include "format/parse/description.h"
#include "language/pattern.h"
#include "statement/tokens.h"
#include "text/saved_text.h"
#include "text/text_lines.h"

enum { MOST_SECONDS_STATED = 60, MOST_MEGABYTES_STATED = 2048, LONGEST_HEADING = 60 };

/* After the sections. */
enum { EXAMPLES = SECTION_COUNT, EXAMPLE_INPUT, EXAMPLE_OUTPUT, ASIDE, NO_HEADING };

/* In small letters, and without numbers. */
static const char *const HEADINGS[] = {
    [SECTION_INPUT] = "입력|입력 형식|input|input format|input specification",
    [SECTION_LIMITS] = ("제한|제한사항|매개변수 설명|"
                        "제한 사항|제한 조건|제한조건|constraints|limits"),
    [SECTION_STORY] = "문제|문제 설명|problem|problem statement|description|problem description",
    [SECTION_OUTPUT] = "출력|출력 형식|output|output format|output specification",
    [EXAMPLES] = "example|examples|입출력 예|입출력 예제",
    [EXAMPLE_INPUT] = "예제 입력|sample input|입력 예",
    [EXAMPLE_OUTPUT] = "예제 출력|sample output|출력 예",
    [ASIDE] = ("힌트|노트|출처|알고리즘 분류|비슷한 문제|메모|채점 및 기타 정보|서브태스크|"
               "입출력 예 설명|테스트 케이스 구성 안내|정확성 테스트 케이스 제한사항|"
               "정확성 테스트 케이스 제한 사항|"
               "baekjoon online judge|hint|note|notes|source|subtask|subtasks|"
               "scoring|codeforces (c) copyright")};
static const char BADGES[] = "성공|실패|다국어|한국어|출처|분류|스페셜|저지|서브태스크|언어|제한|"
                             "부분|점수|Editorial";

static struct text trimmed(struct text text) {
    while (text.length != 0 && strchr(" \t\r\n", text.bytes[text.length - 1])) {
        text.length--;
    }
    while (text.length != 0 && strchr(" \t\r\n", text.bytes[0])) {
        text.bytes++, text.length--;
    }
    return text;
}

/* Without a copy button's label, and without all from its first digit on. */
static const char *heading_of(struct text line, struct arena *arena) {
    line = trimmed(line);
    if (line.length > 2 && line.bytes[0] == '[' && line.bytes[line.length - 1] == ']') {
        line = (struct text){line.bytes + 1, line.length - 2};
    }
    /* Hangul takes three times the bytes where its syllables are saved apart. */
    line.length = smaller(line.length, 3 * (size_t)LONGEST_HEADING);
    char *heading = comparable_name(line, arena);
    char *button = strstr(heading, "복사") ? strstr(heading, "복사") : strstr(heading, "copy");
    if (button && strlen(button) <= strlen("복사")) {
        *button = '\0';
    }
    const size_t length = strcspn(heading, "0123456789#:");
    const char *rest = heading + length + strspn(heading + length, "0123456789#: ");
    if (*rest == '\0' || *rest == '(' || *rest == '-') {
        heading[length] = '\0';
    }
    return must_string(arena, trimmed(text_of(heading)));
}

/* Among the examples a line may be data, whatever it says. */
static int kind_of_heading(const char *heading, int current, bool has_bare_examples) {
    int kind = 0;
    while (kind < NO_HEADING && !is_listed(heading, HEADINGS[kind])) {
        kind++;
    }
    if (has_bare_examples && (kind == SECTION_INPUT || kind == SECTION_OUTPUT)) {
        return kind == SECTION_INPUT ? EXAMPLE_INPUT : EXAMPLE_OUTPUT;
    }
    return (current == EXAMPLE_INPUT && kind != EXAMPLE_OUTPUT) ||
                   (current == EXAMPLE_OUTPUT && kind <= EXAMPLES)
               ? NO_HEADING
               : kind;
}

/* One character in its plain form, or as a space if it could drive a terminal. */
static void write_plain(struct writer *out, struct text character, uint32_t code, bool *is_raised) {
    enum { ITALIC_CAPITAL_A = 0x1D434, ITALIC_SMALL_A = 0x1D44E, ITALIC_H = 0x210E };
    static const uint32_t RAISED[] = {0x2070, 0xB9,   0xB2,   0xB3,   0x2074, 0x2075,
                                      0x2076, 0x2077, 0x2078, 0x2079, 0x207B};
    char shown[UTF8_SHOWN_SIZE];
    size_t digit = 0;
    while (digit < COUNT_OF(RAISED) && RAISED[digit] != code) {
        digit++;
    }
    utf8_show(character.bytes, character.length, shown);
    if (digit < COUNT_OF(RAISED)) {
        write_format(out, "%s%c", *is_raised ? "" : "^", "0123456789-"[digit]);
    } else if (code >= ITALIC_CAPITAL_A && code < ITALIC_SMALL_A + 26) {
        write_char(out, (char)(code < ITALIC_SMALL_A ? 'A' + code - ITALIC_CAPITAL_A
                                                     : 'a' + code - ITALIC_SMALL_A));
    } else if (code == ITALIC_H || code == 0x2113) {
        write_char(out, code == ITALIC_H ? 'h' : 'l');
    } else if (code == 0x2018 || code == 0x2019 || code == 0x201C || code == 0x201D) {
        write_char(out, '\'');
    } else if (code == '\n' || code == '\\' || same_text(text_of(shown), character)) {
        write_bytes(out, character.bytes, character.length);
    } else if (code != '\r') {
        write_char(out, ' ');
    }
    *is_raised = digit < COUNT_OF(RAISED);
}

/* Typeset formulas are copied with line ends in them. AtCoder's have each index on a line of its
 * own, after a space; Codeforces' each end a line. */
static void write_joined(struct text text, struct writer *out) {
    while (text.length != 0) {
        const struct text line = take_line(&text);
        struct text rest = text;
        const struct text index = take_line(&rest);
        const char last = (char)(line.length > 1 ? line.bytes[line.length - 2] : ' ');
        write_bytes(out, line.bytes, line.length);
        if (last != ' ' && last != '.' && line.bytes[line.length - 1] == ' ' && index.length != 0 &&
            index.length < 8 && !memchr(index.bytes, ' ', index.length) &&
            text_opens_with(rest, " ")) {
            const bool is_power = is_digit(last) || !text_opens_with(rest, " \n ");
            out->length--;
            write_format(out, "%c{%.*s}", is_power ? '^' : '_', (int)index.length, index.bytes);
            const size_t gap = is_power ? 1 : 3;
            text = (struct text){rest.bytes + gap, rest.length - gap};
        } else if (line.length == 0 || text.length == 0 ||
                   !(strchr(" ),.;:-", text.bytes[0]) || text_opens_with(text, "th ")) ||
                   line.bytes[line.length - 1] == '.' ||
                   (text.length > 1 && is_digit(text.bytes[1]) && text.bytes[0] == '-')) {
            write_char(out, '\n');
        }
    }
}

/* The bytes of Hangul that has been taken apart into its letters, U+1100 to U+11FF. */
static size_t loose_hangul_length(struct text text) {
    size_t length = 0;
    while (length < text.length &&
           utf8_decode(text.bytes + length, text.length - length).code >> 8 == 0x11) {
        length += 3;
    }
    return length;
}

static struct text plain_prose(struct text text, struct arena *arena) {
    struct writer plain = {0};
    struct writer joined = {0};
    for (bool is_raised = false; text.length != 0;) {
        struct character next = utf8_decode(text.bytes, text.length);
        if (loose_hangul_length(text) != 0) {
            next.length = loose_hangul_length(text);
            write_string(&plain, comparable_name((struct text){text.bytes, next.length}, arena));
        } else {
            write_plain(&plain, (struct text){text.bytes, next.length}, next.code, &is_raised);
        }
        text = (struct text){text.bytes + next.length, text.length - next.length};
    }
    write_joined(must_text(&plain), &joined);
    text = text_of(must_string(arena, must_text(&joined)));
    writer_release(&plain);
    writer_release(&joined);
    return text;
}

static double decimal_at(const char *at) {
    double value = 0;
    double scale = 0;
    for (; is_digit(*at) || (*at == '.' && scale == 0); at++) {
        value = *at == '.' ? value : value * 10 + (*at - '0');
        scale = *at == '.' ? 1 : scale * 10;
    }
    return scale != 0 ? value / scale : value;
}

/* The first number that has one of these units after it, or 0. */
static double quantity(const char *text, const char *units, double most, struct arena *arena) {
    for (const char *at = text; *(at += strcspn(at, "0123456789")) != '\0';) {
        const double value = decimal_at(at);
        at += strspn(at, "0123456789.");
        at += *at == ' ';
        if (is_listed(must_string(arena, (struct text){at, strcspn(at, " \n/(0123456789")}),
                      units)) {
            return value <= most ? value : 0;
        }
    }
    return 0;
}

static const char *title_of(struct text line, struct arena *arena) {
    char *title = must_string(arena, trimmed(line));
    for (char *space; (space = strrchr(title, ' ')) && is_listed(space + 1, BADGES);) {
        *space = '\0';
    }
    return is_listed(title, BADGES) ? "" : must_string(arena, trimmed(text_of(title)));
}

/* Every site puts the limits just below the title. Returns what follows them. */
static struct text read_top(struct text page, struct statement *statement, struct arena *arena) {
    const char *title = "";
    for (struct text rest = page; rest.length != 0;) {
        const char *start = rest.bytes;
        const struct text line = take_line(&rest);
        const char *heading = heading_of(line, arena);
        if (text_opens_with(text_of(heading), "시간 제한") ||
            text_opens_with(text_of(heading), "time limit")) {
            struct text top = {start, (size_t)(page.bytes + page.length - start)};
            top.length = top.length < 300 ? top.length : 300;
            const char *limits = plain_prose(top, arena).bytes;
            statement->seconds =
                quantity(limits, "초|sec|second|seconds", MOST_SECONDS_STATED, arena);
            statement->megabytes =
                (unsigned)quantity(limits, "MB|MiB|megabytes", MOST_MEGABYTES_STATED, arena);
            statement->title = *title != '\0' ? title : NULL;
            return rest;
        }
        const struct text plain = plain_prose(line, arena);
        const char *candidate = title_of(plain, arena);
        title = *candidate != '\0' ? candidate : title;
        statement->has_many_answers |= strstr(plain.bytes, "스페셜 저지") != NULL;
    }
    return page;
}

/* As in 10^-6, 10-6, 1e-6 and 0.001. */
static double tolerance_in(const struct sentence *sentence) {
    for (const struct lexeme *token = sentence->tokens; token->tag != TAG_END; token++) {
        const struct lexeme *exponent = token + 1;
        while (exponent->tag == TAG_POWER || exponent->tag == TAG_OPEN ||
               is_listed(exponent->text, "e|E")) {
            exponent++;
        }
        if (token->tag == TAG_NUMBER && text_opens_with(text_of(token->text), "0.")) {
            return decimal_at(token->text);
        }
        if (is_listed(token->text, "10|1") && exponent->tag == TAG_MINUS && exponent[1].value > 0 &&
            exponent[1].value <= 18) {
            return 1 / (double)power(10, exponent[1].value);
        }
    }
    return 0;
}

/* Baekjoon explains an answer below it, after an empty line. */
static struct text without_explanation(struct text answer, struct arena *arena) {
    bool follows_blank = false;
    for (struct text rest = answer; rest.length != 0;) {
        const size_t kept = answer.length - rest.length;
        const struct text line = plain_prose(take_line(&rest), arena);
        if (has_hangul(line)) {
            return follows_blank && text_after(line, "다.").bytes
                       ? (struct text){answer.bytes, kept}
                       : answer;
        }
        follows_blank = trimmed(line).length == 0;
    }
    return answer;
}

/* It keeps its leading spaces. AtCoder explains an answer below it, after an empty line. */
static struct text example_text(struct text text, bool ends_at_blank, struct arena *arena) {
    struct writer out = {0};
    size_t end = 0;
    while (text.length != 0) {
        struct text line = take_line(&text);
        line.length -= line.length != 0 && line.bytes[line.length - 1] == '\r';
        const bool is_blank = trimmed(line).length == 0;
        if (is_blank && end != 0 && ends_at_blank) {
            break;
        }
        if (end != 0 || !(is_blank || is_listed(must_string(arena, trimmed(line)), "Copy|복사"))) {
            write_bytes(&out, line.bytes, line.length);
            write_char(&out, '\n');
            end = is_blank ? end : out.length;
        }
    }
    text = (struct text){must_copy(arena, end != 0 ? out.buffer : "", end + (end == 0), 1), end};
    writer_release(&out);
    return text;
}

/* Whether the optimum is itself what is printed, and not "the index of the maximum". */
static bool is_printed_optimum(const struct lexeme *token) {
    if (token[-1].tag == TAG_PRINT && is_listed(token->text, "minimum|maximum")) {
        return token[1].tag == TAG_COUNT;
    }
    const bool is_adjective = is_listed(token->text, "최소|최대") && token[1].tag != TAG_NUMBER;
    const struct lexeme *object = token + is_adjective;
    /* As in "가장 긴 증가하는 수열의 길이". */
    while (token->tag == TAG_LONGEST && object->tag != TAG_END &&
           (*object->ending == '\0' || ends_in(object, "는"))) {
        object++;
    }
    object += token->tag == TAG_LONGEST && ends_in(object, "의");
    const bool is_optimum = token->tag == TAG_LONGEST ? object->tag == TAG_LENGTH
                                                      : is_adjective || token->tag == TAG_OPTIMUM;
    object += object->tag != TAG_END && object[1].tag == TAG_NAME;
    return is_optimum && ends_in(object, "을|를") &&
           (object[1].tag == TAG_PRINT || object[1].tag == TAG_COMMA);
}

/* As in "print the least cost on the first line", where each example's answer bears that out. */
static bool opens_with_optimum(const struct statement *statement, const struct sentence *sentence,
                               struct arena *arena) {
    while (sentence && sentence->section != SECTION_OUTPUT) {
        sentence = sentence->next;
    }
    if (!sentence || !sentence->has[TAG_NTH_LINE] || sentence->has[TAG_LINES] ||
        sentence->has[TAG_EACH_LINE] || sentence->has[TAG_IF] || sentence->has[TAG_PLACE]) {
        return false;
    }
    const struct lexeme *token = sentence->tokens;
    while (token->tag != TAG_END && !is_printed_optimum(token) && token->tag != TAG_COMMA &&
           token->tag != TAG_AND && !ends_in(token, "고|며|와|과|터")) {
        token++;
    }
    bool does = is_printed_optimum(token);
    bool has_more = false;
    for (size_t i = 0; i < statement->example_count; i++) {
        const struct text answer = statement->examples[i].answer;
        does &= answer.bytes && has_match("^-?[0-9]+ *$", must_string(arena, nth_line(answer, 1)));
        has_more |= count_lines(answer) > 1;
    }
    return does && has_more;
}

static void read_answer_rules(struct statement *statement, const struct sentence *sentences,
                              bool has_output_section) {
    bool takes_any = false;
    for (const struct sentence *sentence = sentences; sentence; sentence = sentence->next) {
        if (sentence->section == SECTION_OUTPUT && sentence->has[TAG_TOLERANCE] &&
            statement->tolerance == 0) {
            /* The word may also be one to print, beside some other number. */
            statement->tolerance = tolerance_in(sentence) <= 0.01 ? tolerance_in(sentence) : 0;
        }
        /* A function's page has no section on its output. */
        const bool is_on_output =
            sentence->section == SECTION_OUTPUT || sentence->has[TAG_PRINT] ||
            (!has_output_section && (sentence->has[TAG_RETURN] || sentence->has[TAG_ANSWER]));
        statement->ignores_case |= is_on_output && sentence->has[TAG_ANY_CASE];
        statement->has_many_answers |= is_on_output && sentence->has[TAG_ALSO_RIGHT];
        takes_any |= is_on_output && sentence->has[TAG_ANY_ANSWER] && !sentence->has[TAG_TOLERANCE];
    }
    /* A tolerance explains a special judge, and that other outputs are also right. */
    statement->has_many_answers =
        takes_any || (statement->has_many_answers && statement->tolerance == 0);
}

struct sentence *read_page(struct text pasted, struct statement *statement, struct arena *arena) {
    /* A page that opens with an example's title must keep it. */
    struct text rest = without_byte_order(pasted, arena);
    char *marked = memset(must_take(arena, rest.length + 2, 1), '.', 1);
    marked[1] = '\n';
    memcpy(marked + 2, rest.bytes, rest.length);
    rest = read_top(as_if_typed((struct text){marked, rest.length + 2}, arena), statement, arena);

    const bool is_atcoder = text_after(rest, "from Standard Input").bytes != NULL;
    struct text sections[NO_HEADING] = {{0}};
    bool has_bare_examples = false;
    for (int current = SECTION_STORY; current != NO_HEADING;) {
        struct text body = {rest.bytes, 0};
        int next = NO_HEADING;
        while (rest.length != 0 &&
               (next = kind_of_heading(heading_of(take_line(&rest), arena), current,
                                       has_bare_examples)) == NO_HEADING) {
            body.length = (size_t)(rest.bytes - body.bytes);
        }
        struct example *example = &statement->examples[statement->example_count];
        if (current == EXAMPLE_INPUT && statement->example_count < MOST_EXAMPLES) {
            *example = (struct example){.input = example_text(body, false, arena)};
            statement->example_count++;
        } else if (current == EXAMPLE_OUTPUT && statement->example_count != 0 &&
                   !example[-1].answer.bytes) {
            example[-1].answer = example_text(
                without_explanation(example_text(body, is_atcoder, arena), arena), false, arena);
        } else if (current < SECTION_COUNT &&
                   (statement->example_count == 0 || !sections[current].bytes)) {
            sections[current] = body;
        }
        /* Codeforces heads its story with the names of its two streams. */
        if (current == SECTION_OUTPUT && text_opens_with(trimmed(body), "standard output")) {
            sections[SECTION_STORY] = body;
        }
        has_bare_examples |= next == EXAMPLES;
        current = next;
    }

    const bool is_korean =
        has_hangul(sections[SECTION_INPUT]) || has_hangul(sections[SECTION_LIMITS]);
    struct sentence *sentences = NULL;
    struct sentence **end = &sentences;
    for (enum section section = 0; section < SECTION_COUNT; section++) {
        end =
            split_sentences(plain_prose(sections[section], arena), section, is_korean, end, arena);
    }
    read_answer_rules(statement, sentences, sections[SECTION_OUTPUT].bytes != NULL);
    statement->opens_with_optimum = opens_with_optimum(statement, sentences, arena);
    return sentences;
}
