#include "language/toolchains/gnu_calls.h"

static void write_tokens(const struct token *at, const struct token *end, struct writer *out) {
    for (; at < end; at++) {
        write_format(out, "%.*s ", (int)at->text.length, at->text.bytes);
    }
}

void write_cxx_call(const struct signature *signature, struct writer *out) {
    if (!signature->opening) {
        return;
    }
    write_format(out, "\n\n#line 1 \"harness.cpp\"\nstruct puri_types %s { static void of",
                 signature->is_method ? ": Solution" : "");
    write_tokens(signature->opening, signature->closing + 1, out);
    write_format(out,
                 "{} };\nvoid puri_call() { puri_harness::call(puri_types::of, "
                 "[](auto &...puri_values) { return %s%s(puri_values...); }); }\n",
                 signature->is_method ? "(new Solution())->" : "", signature->name);
}

/* For the macros below: how many pointers deep a declaration is, and what they lead to. It ends
 * with a name, and perhaps with []. The depth is negative for rows that lie in one block, as in
 * a[][2]. */
static void write_type(const struct token *at, const struct token *end, struct writer *out) {
    int stars = 0;
    for (const struct token *each = at; each != end; each++) {
        stars += is_token_among(each, "* [");
    }
    const bool is_one_block = stars == 2 && is_token(end - 1, "]") && !is_token(end - 2, "[");
    write_format(out, "%d, ", is_one_block ? -stars : stars);
    for (; at + 1 < end && !is_token(at, "*") && !is_token(at + 1, "["); at++) {
        write_tokens(at, at + !is_token_among(at, "static inline extern register"), out);
    }
    write_string(out, ");\n");
}

static const char C_OPENING[] =
    "\n\n#line 1 \"harness.c\"\n"
    "#define PURI_TYPE(stars, type) stars, "
    "_Generic((type)0, _Bool: 'b', char: 'c', float: 'd', double: 'd', default: 'i'), "
    "sizeof(type)\n"
    "#define PURI_TAKE(stars, type) *(__typeof__(__builtin_choose_expr(stars, (void *)0, (type)0)) "
    "*)"
    "puri_parameter(PURI_TYPE(stars, type))\n"
    "#define PURI_GIVE(value, is_first, ...) puri_result(&value, is_first, "
    "PURI_TYPE(__VA_ARGS__))\n"
    "void *puri_parameter(signed, signed, __SIZE_TYPE__), puri_check(void),\n"
    "puri_result(const void *, _Bool, signed, signed, __SIZE_TYPE__);\n"
    "void puri_call(void) {\n";

void write_c_call(const struct signature *signature, struct writer *out) {
    const struct token *opening = signature->opening;
    if (!opening) {
        return;
    }
    write_string(out, C_OPENING);
    size_t count = 0;
    for (const struct token *at = opening; at + 2 < signature->closing;
         at = end_of_parameter(at + 1)) {
        write_format(out, "__auto_type puri_%zu = PURI_TAKE(", count++);
        write_type(at + 1, end_of_parameter(at + 1), out);
    }
    const struct token *result = opening - 1;
    while (result != signature->code &&
           (result[-1].kind == TOKEN_WORD || is_token(result - 1, "*"))) {
        result--;
    }
    const bool is_void = is_token(opening - 2, "void") && count != 0;
    write_format(out, "puri_check();\n%s%s(",
                 is_void ? "" : "__auto_type puri_answer = ", signature->name);
    for (size_t i = 0; i < count; i++) {
        write_format(out, "%spuri_%zu", i == 0 ? "" : ", ", i);
    }
    write_format(out, ");\nPURI_GIVE(%s, ", is_void ? "puri_0, 1" : "puri_answer, 0");
    write_type(is_void ? opening + 1 : result, is_void ? end_of_parameter(opening + 1) : opening,
               out);
    write_string(out, "}\n");
}
