#include "statement/relations.h"

#include "memory/must.h"

enum { DEEPEST_FORMULA = 6, MOST_TERMS = 12, MOST_RELATIONS = 400 };

struct finder {
    struct arena *arena;
    struct sentence *sentence;
    struct relation **end;
    size_t count;
};

/* Terms that stand between two signs, parted by commas. */
struct group {
    struct term terms[MOST_TERMS];
    size_t count;
};

static const struct lexeme *sum_end(const struct lexeme *at, int depth);

static const struct lexeme *operand_end(const struct lexeme *at, int depth) {
    at += at->tag == TAG_MINUS;
    if (at->tag == TAG_NUMBER || at->tag == TAG_NAME) {
        return at + 1;
    }
    const bool is_call = at->tag == TAG_EXTREME;
    at += is_call;
    const struct lexeme *end =
        at->tag == TAG_OPEN && depth < DEEPEST_FORMULA ? sum_end(at + 1, depth + 1) : NULL;
    if (end && is_call) {
        end = end->tag == TAG_COMMA ? sum_end(end + 1, depth + 1) : NULL;
    }
    return end && end->tag == TAG_CLOSE ? end + 1 : NULL;
}

static const struct lexeme *sum_end(const struct lexeme *at, int depth) {
    const struct lexeme *end = operand_end(at, depth);
    while (end && *end[-1].ending == '\0') {
        const bool is_operator = end->tag >= TAG_PLUS && end->tag <= TAG_POWER;
        /* As in 2N and N(N-1). */
        const bool is_factor =
            end->is_joined &&
            (end->tag == TAG_OPEN || (end->tag == TAG_NAME && end[-1].tag == TAG_NUMBER));
        const struct lexeme *next =
            is_operator || is_factor ? operand_end(end + is_operator, depth) : NULL;
        if (!next) {
            break;
        }
        end = next;
    }
    return end;
}

const struct lexeme *formula_end(const struct lexeme *first) {
    return sum_end(first, 0);
}

static bool is_aspect(enum tag tag) {
    return tag >= TAG_LENGTH && tag <= TAG_ANSWER;
}

static bool is_noun(const struct lexeme *token) {
    return token->tag == TAG_WORD || token->tag == TAG_NAME || token->tag == TAG_CASES ||
           token->tag == TAG_DIGITS || token->tag == TAG_POSITION || token->tag == TAG_UNIT ||
           (token->tag >= TAG_LENGTH && token->tag <= TAG_STRING) ||
           (token->tag >= TAG_GRAPH && token->tag <= TAG_PLACE);
}

static bool is_sign(enum tag tag) {
    return tag >= TAG_AT_MOST_SIGN && tag <= TAG_EQUAL_SIGN;
}

/* After a name, these say which part of it is meant. */
static bool is_part(const struct lexeme *token) {
    return token->tag == TAG_STRING || is_listed(token->text, "배열|리스트|행|로우|열|컬럼");
}

/* Words that end in a name, but for their aspect, are that name: "the length of the string S". */
static struct term term_of_words(const struct lexeme *first, const struct lexeme *end) {
    struct term term = {first, end, .is_words = true};
    const struct lexeme *last = NULL;
    for (const struct lexeme *token = first; token != end; token++) {
        if ((token->is_bracketed || token->tag == TAG_CLOSE) && !first->is_bracketed) {
            continue;
        }
        const bool is_count = strcmp(token->text, "수") == 0 && token != first &&
                              !is_listed(token[-1].text, "모든|각|이");
        const bool is_of_name = last && last->tag == TAG_NAME && is_part(token);
        const bool is_filler = token->tag == TAG_VALUE || token->tag == TAG_ELEMENT ||
                               is_listed(token->text, "모든|각") || is_of_name;
        /* In "모든 수의 합 S" the name is the sum's. */
        const bool is_named_sum =
            token[1].tag == TAG_NAME && token + 2 == end && is_listed(token->text, "합|총합");
        term.aspect = is_aspect(token->tag) && term.aspect != TAG_SUM && !is_named_sum ? token->tag
                      : is_count                                                       ? TAG_COUNT
                                 : term.aspect;
        term.depth += token->tag == TAG_ELEMENT || *token->subscript != '\0' ||
                      (is_of_name &&
                       (is_listed(token->text, "열|컬럼") || is_listed(token[-1].text, "모든|각")));
        last = is_aspect(token->tag) || (is_filler && !is_count) ? last : token;
    }
    if (last && last->tag == TAG_NAME) {
        return (struct term){last, last + 1, term.aspect, .depth = term.depth};
    }
    return term;
}

/* The token after a remark in brackets that has no number, or else this one. */
static const struct lexeme *after_remark(const struct lexeme *at) {
    const struct lexeme *end = at;
    while (at->tag == TAG_OPEN && end->is_bracketed && end->tag != TAG_NUMBER) {
        end++;
    }
    return end != at && end->tag == TAG_CLOSE ? end + 1 : at;
}

/* One side of a sign: a formula, perhaps between bars, or a few words. */
static const struct lexeme *take_term(const struct lexeme *at, bool may_be_words,
                                      struct term *term) {
    const bool has_bars = at->tag == TAG_BAR;
    const struct lexeme *end = formula_end(at + has_bars);
    const struct lexeme *words = at;
    while (may_be_words && is_noun(words)) {
        words = after_remark(words + 1);
    }
    if (words > at && (!end || words > end) &&
        (is_sign(words->tag) || (words->tag == TAG_END && is_aspect(words[-1].tag)))) {
        *term = term_of_words(at, words);
        return words;
    }
    if (!end || (has_bars && end->tag != TAG_BAR)) {
        return NULL;
    }
    *term = (struct term){at + has_bars, end, .aspect = has_bars ? TAG_MAGNITUDE : TAG_END};
    return end + has_bars;
}

static const struct lexeme *take_group(const struct lexeme *at, bool may_be_words,
                                       struct group *group) {
    const struct lexeme *end = NULL;
    group->count = 0;
    for (const struct lexeme *next;
         group->count < MOST_TERMS &&
         (next = take_term(at, may_be_words, &group->terms[group->count]));) {
        group->count++;
        end = next;
        if (next->tag != TAG_COMMA || *next[-1].ending != '\0') {
            break;
        }
        at = next[1].tag == TAG_ELLIPSIS ? next + 2 + (next[2].tag == TAG_COMMA) : next + 1;
    }
    return end;
}

static void add(struct finder *finder, struct term left, enum tag sign, struct term right,
                const struct lexeme *place) {
    const bool is_turned = sign == TAG_AT_LEAST_SIGN || sign == TAG_MORE_SIGN;
    if (finder->count++ < MOST_RELATIONS) {
        *finder->end = must_take(finder->arena, 1, sizeof **finder->end);
        **finder->end =
            (struct relation){is_turned ? right : left, is_turned ? sign - 2 : sign,
                              is_turned ? left : right, finder->sentence, .place = place};
        finder->end = &(*finder->end)->next;
    }
}

static bool is_constant(struct term term) {
    const struct lexeme *token = term.first;
    while (token != term.end && token->tag != TAG_NAME) {
        token++;
    }
    return token == term.end && !term.is_words;
}

/* In "1 ≤ A, B ≤ 9" the comma makes a list, and in "1 ≤ A ≤ N, B < 9" it ends a chain. */
static bool ends_chain(const struct group *before, const struct group *group, size_t signs,
                       const struct lexeme *after) {
    const bool goes_on = is_sign(after->tag);
    if (is_constant(group->terms[0]) || is_constant(group->terms[group->count - 1])) {
        return true;
    }
    return goes_on ? signs > 1 || !is_constant(before->terms[0]) || after->tag >= TAG_UNEQUAL_SIGN
                   : signs > 1;
}

/* A length that equals something has it for both bounds. */
static void add_link(struct finder *finder, struct term left, const struct lexeme *sign,
                     struct term right) {
    const bool is_length =
        sign->tag == TAG_EQUAL_SIGN && left.aspect == TAG_LENGTH && !is_bare_name(right);
    add(finder, left, is_length ? TAG_AT_MOST_SIGN : sign->tag, right, sign);
    if (is_length) {
        add(finder, left, TAG_AT_LEAST_SIGN, right, sign);
    }
}

/* Returns the token after the chain, or NULL if none starts here. */
static const struct lexeme *take_chain(struct finder *finder, const struct lexeme *at) {
    struct group before;
    struct group group;
    const struct lexeme *sign = take_group(at, at[-1].tag == TAG_END, &before);
    const struct lexeme *end = NULL;
    if (sign && is_constant(before.terms[before.count - 1])) {
        before = (struct group){{before.terms[before.count - 1]}, 1};
    }
    for (size_t signs = 1; sign && is_sign(sign->tag); signs++) {
        /* As in A1 < A2 < … < AN. */
        sign += sign[1].tag == TAG_ELLIPSIS && is_sign(sign[2].tag) ? 2 : 0;
        const struct lexeme *after = take_group(sign + 1, true, &group);
        if (!after || (sign->tag == TAG_EQUAL_SIGN && after->tag == TAG_OR)) {
            break;
        }
        const bool is_last = group.count > 1 && ends_chain(&before, &group, signs, after);
        group.count = is_last ? 1 : group.count;
        /* In "1 ≤ the length of A = n ≤ 9", n is only another name. */
        const bool is_alias = sign->tag == TAG_EQUAL_SIGN && signs > 1 && is_sign(after->tag);
        for (size_t i = 0; i < before.count * group.count && !(is_alias && group.terms->is_words);
             i++) {
            add_link(finder, before.terms[i / group.count], sign, group.terms[i % group.count]);
        }
        end = is_last ? group.terms[0].end : after;
        sign = is_last ? NULL : after;
        before = is_alias ? before : group;
    }
    return end;
}

static bool is_bound_phrase(enum tag tag) {
    return tag >= TAG_AT_MOST && tag <= TAG_INT64;
}

static bool joins_names(const struct lexeme *token) {
    return token->tag == TAG_COMMA || token->tag == TAG_AND;
}

static bool is_counting(const struct lexeme *name) {
    return name[1].tag == TAG_UNIT || name[1].tag == TAG_LINES || name[1].tag == TAG_POSITION ||
           name[1].tag == TAG_VALUE || is_bound_phrase(name[1].tag);
}

/* The names after a bound, as in "100 이하의 자연수 N과 M" and "positive integers N and M". */
static void take_names_after(const struct lexeme *at, struct group *names) {
    while (at->tag == TAG_NUMBER || at->tag == TAG_DISTINCT || at->tag == TAG_VALUE ||
           (is_bound_phrase(at->tag) && at->tag != TAG_BETWEEN)) {
        at++;
    }
    const bool follows_noun = at[-1].tag >= TAG_POSITIVE && at[-1].tag <= TAG_STRING;
    for (bool goes_on = follows_noun && *at[-1].ending == '\0';
         goes_on && at->tag == TAG_NAME && !is_counting(at) && names->count < MOST_TERMS;) {
        names->terms[names->count++] = (struct term){.first = at, at + 1};
        goes_on = *at->ending == '\0' || is_listed(at->ending, "와|과");
        at += 1 + joins_names(at + 1);
    }
}

static bool opens_line(enum tag tag) {
    return tag == TAG_END || (tag >= TAG_NTH_LINE && tag <= TAG_EACH_LINE);
}

/* As in "2의 개수". */
static bool is_counted_label(const struct lexeme *token) {
    return token->tag <= TAG_MARK && ends_in(token, "의") && token[1].tag == TAG_COUNT;
}

/* What the sentence was last speaking of. */
static void take_topic(const struct lexeme *at, struct group *topics) {
    enum tag aspect = TAG_END;
    const struct lexeme *last = at - 1;
    for (; !opens_line(last->tag); last--) {
        const bool is_topic =
            last->is_topic ||
            ((last[1].tag == TAG_OPEN || last[1].tag == TAG_EQUAL_SIGN) && last + 2 == at);
        /* As in "N is an integer between 1 and 9". */
        const bool is_predicate =
            !opens_line(last[-1].tag) && last[-2].tag == TAG_IS && last->tag == TAG_VALUE;
        if (is_topic && is_noun(last) && !last->is_in_relation && !is_predicate) {
            /* In "X는 절댓값이 9 이하" the topic is further back. */
            if (!is_aspect(last->tag) || last->tag == TAG_ANSWER || is_counted_label(last - 1) ||
                (is_noun(last - 1) && !last[-1].is_topic && !is_listed(last[-1].text, "of|with"))) {
                break;
            }
            aspect = last->tag;
        }
    }
    const struct lexeme *first = last + opens_line(last->tag);
    while (!opens_line(last->tag) && (is_noun(first - 1) || is_counted_label(first - 1)) &&
           !(first[-1].is_topic && first[-1].tag != TAG_WORD)) {
        first--;
    }
    struct term term = term_of_words(first, last + 1);
    term.aspect = term.aspect != TAG_END ? term.aspect : aspect;
    topics->terms[topics->count++] = term;
    while (!term.is_words && topics->count < MOST_TERMS) {
        term.first -= 1 + joins_names(term.first - 1);
        term.end = term.first + 1;
        if (term.first->tag != TAG_NAME || term.first->is_in_relation ||
            (*term.first->ending != '\0' && !is_listed(term.first->ending, "와|과")) ||
            is_bound_phrase(term.first[-1].tag)) {
            break;
        }
        topics->terms[topics->count++] = term;
    }
}

/* As in "the sum of n over all test cases", whatever words follow the name. */
static void take_sum(const struct lexeme *at, struct group *sums) {
    const struct lexeme *sum = at;
    while (sum->tag != TAG_END && sum->tag != TAG_SUM) {
        sum--;
    }
    for (const struct lexeme *name = sum;
         strcmp(sum[1].text, "of") == 0 && name != at && sums->count == 0; name++) {
        if (name->tag == TAG_NAME) {
            sums->terms[sums->count++] = (struct term){name, formula_end(name), .aspect = TAG_SUM};
        }
    }
}

/* The phrase runs from `first` to `end`. */
static void add_phrase(struct finder *finder, const struct lexeme *first, const struct lexeme *end,
                       enum tag sign, struct term value) {
    struct group subjects = {0};
    take_names_after(end, &subjects);
    if (subjects.count == 0 && sign == TAG_AT_MOST_SIGN) {
        take_sum(first, &subjects);
    }
    if (subjects.count == 0) {
        take_topic(first, &subjects);
    }
    for (size_t i = 0; i < subjects.count; i++) {
        struct term subject = subjects.terms[i];
        if (value.end && value.end->tag == TAG_LETTER_UNIT) {
            subject.aspect = TAG_LENGTH;
        } else if ((subject.aspect == TAG_END || subject.aspect == TAG_ANSWER) && value.end &&
                   value.end->tag == TAG_UNIT && is_listed(value.end->text, "개|명")) {
            subject.aspect = TAG_UNIT;
        } else if (subject.aspect == TAG_END && end->tag != TAG_END &&
                   end[1].tag == TAG_MAGNITUDE) {
            subject.aspect = TAG_MAGNITUDE;
        }
        add(finder, subject, sign, value, first);
    }
}

static const struct lexeme *after_unit(const struct lexeme *end) {
    return end + (end->tag == TAG_UNIT || end->tag == TAG_LETTER_UNIT ||
                  strcmp(end->text, "번") == 0 ||
                  (end->tag == TAG_WORD && end->is_joined && end[-1].tag == TAG_NUMBER));
}

/* As in "1부터 N까지", "1~9", "between 1 and 9" and "in the range [1, 9]". */
static const struct lexeme *take_span(struct finder *finder, const struct lexeme *at) {
    const bool is_interval = at->tag == TAG_BETWEEN && *at[1].text == '[';
    const struct lexeme *low = at + (at->tag == TAG_BETWEEN) + is_interval;
    const struct lexeme *low_end = formula_end(low);
    const struct lexeme *high = low_end ? after_unit(low_end) : NULL;
    const bool is_linked =
        high &&
        (high->tag == TAG_TO || (high->tag == (is_interval ? TAG_COMMA : TAG_AND) && low != at));
    if (!high || !(is_linked || is_listed(high[-1].ending, "부터|에서|과|와"))) {
        return NULL;
    }
    const struct lexeme *high_end = formula_end(high += is_linked);
    const struct lexeme *end = high_end ? after_unit(high_end) : NULL;
    if (!end || low->tag == TAG_NAME || end->tag == TAG_LINES || end->tag == TAG_NTH_LINE ||
        at[-1].tag == TAG_LINES || strcmp(end->text, "번째") == 0 ||
        !(is_linked || end->tag == TAG_SPAN || text_opens_with(text_of(end[-1].ending), "까지"))) {
        return NULL;
    }
    end += end->tag == TAG_SPAN;
    add_phrase(finder, at, end, TAG_AT_LEAST_SIGN, (struct term){.first = low, low_end});
    add_phrase(finder, at, end, TAG_AT_MOST_SIGN, (struct term){.first = high, high_end});
    return end;
}

/* As in "0, 1 또는 2 중 하나". Its ends are bounds, which say it all if it has no gap. */
static const struct lexeme *take_choice(struct finder *finder, const struct lexeme *at) {
    struct term ends[2] = {{.first = at}, {0}};
    const struct lexeme *end = at;
    size_t count = 0;
    bool is_span = true;
    long long value = 0;
    for (const struct lexeme *next = at; next && next[next->tag == TAG_MINUS].tag == TAG_NUMBER;) {
        end = next + 1 + (next->tag == TAG_MINUS);
        const long long before = value;
        value = next->tag == TAG_MINUS ? -end[-1].value : end[-1].value;
        is_span &= count == 0 || (value > before && value - 1 == before);
        ends[count++ != 0] = (struct term){.first = next, end};
        next = end->tag == TAG_COMMA ? end + 1 + (end[1].tag == TAG_OR)
               : end->tag == TAG_OR  ? end + 1
                                     : NULL;
    }
    const bool is_choice = end->tag == TAG_ONE_OF || at[-1].tag == TAG_ONE_OF ||
                           at[-1].tag == TAG_EQUAL_SIGN ||
                           (count > 2 && end->tag == TAG_GIVEN && ends_in(end - 1, "로|만")) ||
                           (end[-2].tag == TAG_OR && ends_in(end - 1, "다|며|고"));
    if (count < 2 || !is_choice) {
        return NULL;
    }
    add_phrase(finder, at, end, TAG_AT_LEAST_SIGN, ends[0]);
    add_phrase(finder, at, end, TAG_AT_MOST_SIGN, ends[1]);
    if (!is_span) {
        add_phrase(finder, at, end, TAG_ONE_OF, (struct term){.first = at, end});
    }
    return end;
}

/* As in "최대 길이는 9". */
static const struct lexeme *take_extreme(struct finder *finder, const struct lexeme *at) {
    if ((at->tag != TAG_UP_TO && at->tag != TAG_NO_LESS_THAN) || !is_noun(at + 1) ||
        !at[1].is_topic || at[2].tag != TAG_NUMBER) {
        return NULL;
    }
    const struct lexeme *first = at;
    while (is_noun(first - 1) && !first[-1].is_topic) {
        first--;
    }
    const struct term value = {.first = at + 2, formula_end(at + 2)};
    add(finder, term_of_words(first, at + 2), at->tag - TAG_UP_TO + TAG_AT_MOST_SIGN, value, at);
    return after_unit(value.end);
}

static const struct lexeme *take_bound(struct finder *finder, const struct lexeme *at) {
    /* A sign may stand for its words, as in "is ≤ 9". */
    const bool is_sign_alone = (at[-1].tag == TAG_IS || at[-1].tag == TAG_OPEN) &&
                               (at->tag == TAG_AT_MOST_SIGN || at->tag == TAG_LESS_SIGN);
    const enum tag tag = is_sign_alone ? at->tag - TAG_AT_MOST_SIGN + TAG_UP_TO : at->tag;
    const bool is_before = (tag >= TAG_UP_TO && tag <= TAG_MORE_THAN) ||
                           (tag == TAG_MULTIPLE_OF && at[-1].tag != TAG_NOT);
    const struct lexeme *value_end = formula_end(at + is_before);
    const struct lexeme *end = value_end ? after_unit(value_end) : NULL;
    const struct term value = {.first = at + is_before, value_end};
    /* The end of a time is no bound. */
    if (at[-2].tag == TAG_NUMBER && strcmp(at[-1].text, ":") == 0) {
        return NULL;
    }
    if (at->tag >= TAG_POSITIVE && at->tag <= TAG_INT64) {
        add_phrase(finder, at, at + 1, at->tag, (struct term){0});
        return at + 1;
    }
    if (end && is_before) {
        add_phrase(finder, at, end,
                   tag == TAG_MULTIPLE_OF ? TAG_MULTIPLE : tag - TAG_UP_TO + TAG_AT_MOST_SIGN,
                   value);
        return end;
    }
    if (end && end->tag >= TAG_AT_MOST && end->tag <= TAG_MULTIPLE) {
        add_phrase(finder, at, end + 1,
                   end->tag == TAG_MULTIPLE ? end->tag : end->tag - TAG_AT_MOST + TAG_AT_MOST_SIGN,
                   value);
        return end + 1;
    }
    const bool is_length = end && at[-1].tag == TAG_LENGTH && *at[-1].ending == '\0' &&
                           is_listed(at[-2].text, "of|with");
    if (is_length || (end && value_end->tag == TAG_LETTER_UNIT && at->value > 1)) {
        add_phrase(finder, at, end, TAG_AT_LEAST_SIGN, value);
        add_phrase(finder, at, end, TAG_AT_MOST_SIGN, value);
        return end;
    }
    return NULL;
}

struct relation *find_relations(struct sentence *sentences, struct arena *arena) {
    struct relation *relations = NULL;
    struct finder finder = {arena, sentences, .end = &relations};
    for (; finder.sentence; finder.sentence = finder.sentence->next) {
        for (struct lexeme *at = finder.sentence->tokens; at->tag != TAG_END;) {
            const struct lexeme *end = take_chain(&finder, at);
            end = end ? end : take_span(&finder, at);
            end = end ? end : take_choice(&finder, at);
            end = end ? end : take_extreme(&finder, at);
            end = end ? end : take_bound(&finder, at);
            do {
                at++->is_in_relation = end != NULL;
            } while (end && at != end);
        }
    }
    return relations;
}
