#include "language/edits/variables.h"

#include "memory/hash_table.h"

static const char KEYWORDS[] =
    "if else for while do switch case default break continue return goto new delete throw try "
    "catch finally class import using typedef package assert instanceof";
static const char SCRIPT_KEYWORDS[] =
    "elif except def lambda in of is not and or as with global "
    "nonlocal pass from yield await raise del function let var const typeof";
static const char MODIFIERS[] = "static final const constexpr public private register";
static const char NUMBER_TYPES[] =
    "int long short char byte unsigned float double size_t int64_t uint64_t ll LL lld ull "
    "Integer Long Double Character";
static const char NUMBER_MEMBERS[] =
    "size length abs labs llabs fabs min max pow sqrt floor ceil round strlen count charAt indexOf "
    "nextInt nextLong parseInt parseLong first second x y r c";
static const char ELEMENT_MEMBERS[] = "top front back get peek poll";
static const char BUILT_INS[] =
    "True False None true false null undefined this self int str float list set input print key "
    "end sep reverse sys math Math Number BigInt String console process _ __name__";

static bool is_word(const struct outline *outline, size_t at) {
    return outline->tokens[at].kind == TOKEN_WORD && !is_at(outline, at, KEYWORDS) &&
           !is_at(outline, at, outline->dialect & UNTYPED ? SCRIPT_KEYWORDS : "and or not");
}

/* Past the arguments of a template, or `at` itself if none open there. */
static size_t past_angles(const struct outline *outline, size_t at) {
    int depth = 0;
    for (size_t i = at; i == at ? is_at(outline, i, "<") : depth > 0; i++) {
        const struct token *token = &outline->tokens[i];
        depth += is_token(token, "<");
        depth -= is_token_among(token, "> >> >>>") ? (int)token->text.length : 0;
        if (depth == 0) {
            return i + 1;
        }
        if (token->kind != TOKEN_WORD && token->kind != TOKEN_NUMBER &&
            !is_token_among(token, "< > >> >>> , :: . * [ ] ?")) {
            break;
        }
    }
    return at;
}

size_t declared_name(const struct outline *outline, size_t first) {
    size_t name = 0;
    for (size_t at = first; outline->dialect & TYPED && is_word(outline, at);) {
        name = at != first ? at : 0;
        while (is_at(outline, at + 1, ":: .") && is_word(outline, at + 2)) {
            at += 2;
        }
        at = past_angles(outline, at + 1);
        while (is_at(outline, at, "* & ]") ||
               (is_at(outline, at, "[") && is_at(outline, at + 1, "]"))) {
            at++;
        }
    }
    return name;
}

struct variable *add_variable(struct outline *outline, size_t type, size_t name, size_t scope_end) {
    struct variable *variable = &outline->variables[outline->variable_count++];
    const size_t type_end = declared_name(outline, type);
    *variable = (struct variable){name, scope_end, type, .holds_numbers = type_end == 0};
    for (size_t at = type; at < type_end; at++) {
        outline->is_fixed[at] = true;
        variable->is_constant |= is_at(outline, at, "const constexpr final");
        variable->dimensions += is_at(outline, at, "< [ * string String");
        variable->holds_numbers |=
            is_at(outline, at, NUMBER_TYPES) ||
            (outline->dialect == DIALECT_CXX && is_at(outline, at, "string"));
        if (!is_at(outline, at, MODIFIERS) && !is_at(outline, at, "&")) {
            variable->kind = hash_with(variable->kind, hash_of(outline->tokens[at].text));
        }
    }
    for (size_t at = name + 1; is_at(outline, at, "["); at = outline->partners[at] + 1) {
        variable->dimensions++;
    }
    /* C turns any number into any other. */
    const bool is_scalar = variable->dimensions == 0 && variable->holds_numbers;
    const bool is_int = type_end == 0 || is_at(outline, type_end - 1, "int");
    variable->kind = is_scalar && (outline->dialect & NATIVE || is_int)
                         ? 0
                         : hash_with(variable->kind, (long long)variable->dimensions);
    /* Nothing is known of such a type, so it is like no other. */
    if (type_end != 0 && next_among(outline, type, "auto var") < type_end) {
        variable->kind = hash_with(variable->kind, (long long)name);
    }
    outline->is_fixed[name] = true;
    return variable;
}

const struct variable *variable_named(const struct outline *outline, struct text name, size_t at) {
    for (size_t i = outline->variable_count; i-- > 0;) {
        const struct variable *variable = &outline->variables[i];
        const bool is_visible =
            outline->dialect & UNTYPED || (variable->name <= at && at < variable->scope_end);
        if (is_visible && same_text(outline->tokens[variable->name].text, name)) {
            return variable;
        }
    }
    return NULL;
}

static bool is_member(const struct outline *outline, size_t at) {
    return is_token_among(outline->tokens + at - 1, ". ?. ::") ||
           (outline->dialect & NATIVE && is_token(outline->tokens + at - 1, "->"));
}

const struct variable *variable_at(const struct outline *outline, size_t at) {
    return is_word(outline, at) && !is_member(outline, at)
               ? variable_named(outline, outline->tokens[at].text, at)
               : NULL;
}

static void note_use(struct outline *outline, size_t at) {
    const struct variable *known = variable_at(outline, at);
    struct variable *variable =
        &outline
             ->variables[known ? (size_t)(known - outline->variables) : outline->variable_count++];
    if (!known) {
        *variable = (struct variable){at, outline->count, .holds_numbers = true};
    }
    variable->is_function |= is_at(outline, at + 1, "(");
    if (is_at(outline, at + 1, "[ .") || is_token(outline->tokens + at - 1, "in") ||
        (is_at(outline, at + 1, "=") && is_at(outline, at + 2, "[ { list set sorted"))) {
        variable->dimensions = 1;
        variable->kind = 1;
    }
}

void finish_variables(struct outline *outline) {
    for (size_t at = 0; at < outline->count; at++) {
        if (!is_word(outline, at)) {
            continue;
        }
        if (outline->dialect & TYPED && !variable_at(outline, at)) {
            const size_t end = past_angles(outline, at + 1);
            memset(outline->is_fixed + at + 1, true, end - at - 1);
        } else if (outline->dialect & UNTYPED && !outline->is_fixed[at] &&
                   !is_member(outline, at) && !is_at(outline, at, BUILT_INS)) {
            note_use(outline, at);
        }
    }
}

static bool ends_value(const struct outline *outline, size_t at) {
    const enum token_kind kind = outline->tokens[at].kind;
    return is_word(outline, at) || kind == TOKEN_NUMBER || kind == TOKEN_STRING ||
           kind == TOKEN_CHARACTER || is_at(outline, at, "]");
}

static bool is_statement_start(const struct outline *outline, size_t at) {
    return outline->dialect & UNTYPED && begins_line(outline, at);
}

size_t operand_end(const struct outline *outline, size_t first) {
    const bool is_bracket = is_at(outline, first, outline->dialect & TYPED ? "(" : "( [");
    const bool is_suffix =
        first != 0 && is_bracket && !is_statement_start(outline, first) &&
        (ends_value(outline, first - 1) || is_at(outline, first - 1, ")") ||
         (outline->dialect & BRACED && is_at(outline, first - 1, "if for while switch")));
    if (is_suffix || is_member(outline, first) || outline->is_fixed[first] ||
        (!is_bracket && (!ends_value(outline, first) || is_at(outline, first, "]")))) {
        return first;
    }
    size_t at = outline->partners[first] + 1;
    while ((is_at(outline, at, "( [") && !is_statement_start(outline, at)) ||
           is_member(outline, at + 1)) {
        at = is_at(outline, at, "( [") ? outline->partners[at] + 1 : at + 2;
    }
    return at < outline->count ? at : outline->count;
}

/* NOLINTNEXTLINE(misc-no-recursion): into brackets */
bool may_be_number(const struct outline *outline, size_t operand) {
    const size_t end = operand_end(outline, operand);
    if (end == operand || outline->tokens[operand].kind == TOKEN_STRING) {
        return false;
    }
    if (is_at(outline, operand, "(")) {
        return next_among(outline, operand + 1, "< > <= >= == != && || and or ,") ==
                   outline->partners[operand] &&
               may_be_number(outline, operand + 1 + is_at(outline, operand + 1, "-"));
    }
    size_t name = operand;
    size_t subscripts = 0;
    for (size_t at = operand; at < end; at = outline->partners[at] + 1) {
        name = outline->tokens[at].kind == TOKEN_WORD ? at : name;
        subscripts += is_at(outline, at, "[");
    }
    const struct variable *variable = variable_at(outline, name);
    if (outline->dialect & UNTYPED) {
        return (end != operand + 1 || !is_at(outline, name, BUILT_INS)) &&
               !is_at(outline, name,
                      "[ print input range map list set sorted split join append sort strip rstrip "
                      "readline str log push trim toString require True False true false") &&
               (!variable || subscripts >= variable->dimensions);
    }
    if (!variable && is_at(outline, name, ELEMENT_MEMBERS)) {
        variable = variable_at(outline, operand);
        subscripts++;
    }
    if (variable) {
        return variable->holds_numbers && subscripts == variable->dimensions;
    }
    return outline->tokens[name].kind != TOKEN_WORD || is_at(outline, name, NUMBER_MEMBERS) ||
           (end == operand + 1 && is_capital(outline->tokens[name].text.bytes[0]) &&
            outline->dialect & NATIVE);
}

bool is_written(const struct outline *outline, size_t operand) {
    const struct token *before = outline->tokens + operand - 1;
    const size_t end = operand_end(outline, operand);
    return is_at(outline, end, "= += -= *= /= //= %= |= &= ^= <<= >>= ++ --") ||
           is_token_among(before, "++ -- for") ||
           (outline->dialect == DIALECT_CXX && is_token(before, ">>")) ||
           (is_token(before, "(") && is_token_among(before - 1, "swap tie")) ||
           (is_token(before, "&") && is_token_among(before - 1, "( ,"));
}
