#include "language/edits/counted.h"

#include "base/writer.h"
#include "language/edits/outline_reader.h"
#include "language/edits/variables.h"
#include "memory/must.h"
#include "text/text_lines.h"

#include <math.h>
#include <stdlib.h>

#define MARK "puri_loop "

/* A count holds its loop's line, its turns, and the time of the eighth. The clock is read only when
 * the turns have doubled, so that counting slows a loop little. */
static const struct counting {
    unsigned dialects;
    const char *opening;
    const char *count; /* up to its name */
    const char *values;
    const char *turn;
    const char *ending;
} COUNTINGS[] = {
    {DIALECT_PYTHON,
     "def puri_turn(count):\n"
     "    count[1] = turns = count[1] + 1\n"
     "    if not turns & turns - 1 and turns >= 8:\n"
     "        import sys, time\n"
     "        count[2] = count[2] or time.time()\n"
     "        if time.time() - count[2] > 0.4:\n"
     "            print('" MARK "%d %d' % (count[0], turns), file=sys.__stderr__)\n"
     "            sys.exit(1)\n",
     "", " = [LINE, 0, 0]", "puri_turn", ""},
    {DIALECT_JAVASCRIPT, "", "const ", " = [LINE, 0, 0]", "puriTurn",
     "\nfunction puriTurn(count) {\n"
     "    const turns = ++count[1];\n"
     "    if (turns >= 8 && !(turns & turns - 1) && Date.now() - (count[2] ||= Date.now()) > 400) "
     "{\n"
     "        console.error(`" MARK "${count[0]} ${turns}`);\n"
     "        process.exit(1);\n"
     "    }\n"
     "}\n"},
    {DIALECT_JAVA, "", "long[] ", " = {LINE, 0, 0}", "PuriLoop.turn",
     "\nclass PuriLoop {\n"
     "    static void turn(long[] count) {\n"
     "        long turns = ++count[1];\n"
     "        if (turns >= 8 && (turns & turns - 1) == 0) {\n"
     "            count[2] = turns == 8 ? System.currentTimeMillis() : count[2];\n"
     "            if (System.currentTimeMillis() - count[2] > 400) {\n"
     "                System.err.println(\"" MARK "\" + count[0] + \" \" + turns);\n"
     "                System.exit(1);\n"
     "            }\n"
     "        }\n"
     "    }\n"
     "}\n"},
    /* It includes no header, since any name in one may be the program's too. */
    {NATIVE, "", "void puri_turn(long long *); long long ", "[] = {LINE, 0, 0}", "puri_turn",
     "\nsigned puri_time(long long *, void *) __asm__(\"gettimeofday\");\n"
     "signed puri_print(signed, const char *, ...) __asm__(\"dprintf\");\n"
     "void puri_exit(signed) __asm__(\"exit\");\n"
     "void puri_turn(long long *puri_count) {\n"
     "    long long puri_turns = ++puri_count[1], puri_now[2];\n"
     "    if (puri_turns >= 8 && !(puri_turns & (puri_turns - 1))) {\n"
     "        puri_time(puri_now, 0);\n"
     "        *puri_now = 1000 * *puri_now + puri_now[1] / 1000;\n"
     "        puri_count[2] = puri_turns == 8 ? *puri_now : puri_count[2];\n"
     "        if (*puri_now - puri_count[2] > 400) {\n"
     "            puri_print(2, \"" MARK "%lld %lld\\n\", puri_count[0], puri_turns);\n"
     "            puri_exit(1);\n"
     "        }\n"
     "    }\n"
     "}\n"}};

/* Whether the loop's body changes any variable among these tokens. */
static bool changes_any(const struct outline *outline, const struct loop *loop, size_t first,
                        size_t end) {
    bool does = false;
    for (size_t at = loop->body; at < loop->body_end; at++) {
        const bool is_changed =
            variable_at(outline, at) &&
            (is_at(outline, at + 1, ".") || is_at(outline, at + 1, "[")
                 ? is_at(outline, operand_end(outline, at), "+=") ||
                       is_at(outline, at + 2,
                             "append extend insert push push_back emplace_back add")
                 : is_written(outline, at));
        for (size_t named = first; named < end && is_changed; named++) {
            does |= variable_at(outline, named) == variable_at(outline, at);
        }
    }
    return does;
}

/* One that goes through a collection, or counts up to a bound, and changes neither. */
static bool is_bounded(const struct outline *outline, const struct loop *loop) {
    if (!is_at(outline, loop->keyword, "for")) {
        return false;
    }
    const size_t start = next_among(outline, loop->keyword + 2, "; : in of");
    if (!is_at(outline, start, ";")) {
        return is_at(outline, start + 1, "range") || !changes_any(outline, loop, start, loop->body);
    }
    const size_t step = next_among(outline, start + 1, ";") + 1;
    const size_t counter = step + is_at(outline, step, "++");
    return is_at(outline, start + 2, "< <=") && is_at(outline, 2 * step + 1 - counter, "++") &&
           same_text(outline->tokens[start + 1].text, outline->tokens[counter].text) &&
           !changes_any(outline, loop, start, step);
}

/* Braces keep it with the statement that it comes before. */
static void write_before(struct writer *out, const struct outline *outline, size_t at,
                         const char *statement) {
    const struct text indentation = indentation_of(outline, at);
    if (outline->dialect == DIALECT_PYTHON && begins_line(outline, at)) {
        write_format(out, "%s\n%.*s", statement, (int)indentation.length, indentation.bytes);
    } else {
        write_format(out, "%s%s; ", outline->dialect & BRACED ? "{ " : "", statement);
    }
}

struct text with_counted_loops(const struct toolchain *toolchain, struct text source,
                               struct arena *arena) {
    if (toolchain->dialect == 0) {
        return (struct text){0};
    }
    const struct outline outline = outline_read(toolchain, source, arena);
    const struct counting *counting = COUNTINGS;
    while (!(counting->dialects & outline.dialect)) {
        counting++;
    }
    struct loop *end = outline.loops;
    for (const struct loop *loop = end; loop < outline.loops + outline.loop_count; loop++) {
        *end = *loop;
        end += !is_bounded(&outline, loop);
    }
    if (end == outline.loops) {
        return (struct text){0};
    }
    const char *line = strstr(counting->values, "LINE");
    struct writer out = {0};
    size_t done = 0;
    write_string(&out, counting->opening);
    for (size_t at = 0; at < outline.count; at++) {
        write_bytes(&out, source.bytes + done, outline.tokens[at].offset - done);
        for (const struct loop *loop = outline.loops; loop < end; loop++) {
            if (at == loop->first) {
                write_before(&out, &outline, at,
                             must_format(arena, "%spuri_%zu%.*s%zu%s", counting->count, loop->first,
                                         (int)(line - counting->values), counting->values,
                                         outline.tokens[loop->keyword].line,
                                         line + strlen("LINE")));
            } else if (at == loop->body) {
                write_before(&out, &outline, at,
                             must_format(arena, "%s(puri_%zu)", counting->turn, loop->first));
            }
        }
        write_bytes(&out, outline.tokens[at].text.bytes, outline.tokens[at].text.length);
        done = offset_after(&outline, at);
        for (const struct loop *loop = outline.loops; loop < end; loop++) {
            write_string(&out, outline.dialect & BRACED && at + 1 == loop->body_end ? " }" : "");
            write_string(&out, outline.dialect & BRACED && at + 1 == loop->end ? " }" : "");
        }
    }
    write_format(&out, "%s%s", source.bytes + done, counting->ending);
    return must_keep(arena, &out);
}

/* A power of a variable may be any number. */
static double largest_number(const struct token *at) {
    double largest = 0;
    for (double value = 0; at->kind != TOKEN_END; at++) {
        if (is_token_among(at, "pow factorial next_permutation") ||
            ((is_token(at, "**") || (is_token(at, "<<") && value != 0)) &&
             at[1].kind != TOKEN_NUMBER)) {
            return INFINITY;
        }
        const double own = at->kind == TOKEN_NUMBER ? strtod(at->text.bytes, NULL) : 0;
        if (own != 0 && value != 0) {
            value = is_token(at - 1, "*")    ? value * own
                    : is_token(at - 1, "<<") ? value * pow(2, own)
                                             : pow(value, own);
        } else if (!is_token_among(at, "* << **")) {
            value = own;
        }
        largest = fmax(largest, value);
    }
    return largest;
}

struct cause cause_in_count(const struct toolchain *toolchain, struct text source,
                            struct text errors, bool is_input_slight) {
    SCOPED(arena) arena = {0};
    const struct text figures = text_after(errors, MARK);
    struct cause cause = {0};
    if (figures.bytes) {
        char *turns = NULL;
        cause.line = strtoul(must_string(&arena, figures), &turns, 10);
        const double largest = largest_number(read_code(toolchain->syntax, source, &arena));
        cause.kind = is_input_slight && strtod(turns, NULL) > largest ? &ENDLESS_LOOP : &LONG_LOOP;
    }
    return cause;
}
