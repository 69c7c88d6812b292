/* Edits of a typed dialect's declarations: a wider type, a larger array, a first value. Each needs
 * a build of its own, so it comes early only where the failure suggests it. */
#include "base/sizes.h"
#include "language/edits/proposals.h"

#include <stdlib.h>

enum { SUGGESTED = 24 - FOR_A_BUILD, UNLIKELY = 20 };

/* What the token is to be in a wider declaration, or in its value; NULL if it stays. */
static const char *wider_word(const struct outline *outline, size_t at) {
    static const char *const WORDS[][2] = {{"int", "long"},           {"float", "double"},
                                           {"Integer", "Long"},       {"nextInt", "nextLong"},
                                           {"parseInt", "parseLong"}, {"stoi", "stoll"}};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (is_at(outline, at, WORDS[i][0]) &&
            !is_token_among(outline->tokens + at - 1, "long short")) {
            return i == 0 && outline->dialect & NATIVE ? "long long" : WORDS[i][1];
        }
    }
    return NULL;
}

/* The judge calls main, solution, or a function that nothing else names, with set types. */
static bool is_in_given_signature(const struct outline *outline, size_t at) {
    bool is_given = false;
    for (size_t i = 0; i < outline->variable_count && !is_given; i++) {
        const struct variable *each = &outline->variables[i];
        is_given = each->is_function && each->type <= at && at < outline->partners[each->name + 1];
        const size_t end = is_given ? outline->partners[next_among(outline, each->name, "{ ;")] : 0;
        for (size_t use = 0; is_given && use < outline->count; use++) {
            is_given = (each->name <= use && use < end) || is_at(outline, use, "main solution") ||
                       !same_text(outline->tokens[use].text, outline->tokens[each->name].text);
        }
    }
    return is_given;
}

static bool can_widen(const struct outline *outline, size_t type) {
    const size_t name = declared_name(outline, type);
    return has_among(outline, type, name, "int float") &&
           !has_among(outline, type, name, "long short") && !is_in_given_signature(outline, type);
}

static const char *widened_format(struct edits *edits, size_t format, const bool *is_widened) {
    const struct outline *outline = &edits->outline;
    const char *rest = spelling_of(edits, format, format + 1);
    const char *done = "";
    size_t end = format + 1;
    for (const char *sign; (sign = strchr(rest, '%')) && is_at(outline, end, ",");) {
        const size_t first = end + 1;
        bool is_wide = false;
        end = next_among(outline, first, ",");
        for (size_t at = first; at < end; at += is_at(outline, at, "[") ? end : 1) {
            const struct variable *variable = variable_at(outline, at);
            is_wide |= variable && is_widened[variable->type];
        }
        const char *letter = sign + 1 + strspn(sign + 1, "0123456789.-");
        const char *size = !is_wide ? "" : *letter == 'd' ? "ll" : *letter == 'f' ? "l" : "";
        done = must_format(&edits->arena, "%s%.*s%s", done, (int)(letter - rest), rest, size);
        rest = letter;
    }
    return must_format(&edits->arena, "%s%s", done, rest);
}

/* The flags are by the token at which a declaration begins. */
static void propose_widening(struct edits *edits, int cost, const bool *is_widened) {
    const struct outline *outline = &edits->outline;
    struct change *changes = must_take(&edits->arena, outline->count + 1, sizeof *changes);
    size_t count = 0;
    bool is_wide = false;
    for (size_t at = 0; at < outline->count; at++) {
        const struct variable *variable = variable_at(outline, at);
        is_wide = (is_wide && !is_at(outline, at, outline->dialect & NATIVE ? "; { )" : "; { (")) ||
                  is_widened[at] ||
                  (variable && is_widened[variable->type] &&
                   (variable->name == at || is_written(outline, at)));
        if (is_wide && wider_word(outline, at)) {
            changes[count++] = change_of(outline, at, at + 1, wider_word(outline, at));
        } else if (outline->dialect & NATIVE && is_at(outline, at, "scanf printf") &&
                   outline->tokens[at + 2].kind == TOKEN_STRING) {
            changes[count] =
                change_of(outline, at + 2, at + 3, widened_format(edits, at + 2, is_widened));
            count += strlen(changes[count].text) != outline->tokens[at + 2].text.length;
        }
    }
    propose_changes(edits, cost, changes, count);
}

static int cost_of_widening(const struct edits *edits, size_t type) {
    const struct outline *outline = &edits->outline;
    const bool is_real = is_at(outline, declared_name(outline, type) - 1, "float");
    return is_real ? SUGGESTED
                   : UNLIKELY - (UNLIKELY - SUGGESTED) * edits->clues.signs_of_overflow / 2 - 6;
}

/* Of a declaration that has a sum or a product among its variables. */
void propose_wider_type(struct edits *edits, size_t at) {
    const struct outline *outline = &edits->outline;
    const size_t type = outline->statements[at].first;
    bool grows = false;
    for (size_t use = type; can_widen(outline, type) && use < outline->count && !grows; use++) {
        const struct variable *variable = variable_at(outline, use);
        const size_t after = larger(operand_end(outline, use), use + 1);
        grows = variable && variable->type == type &&
                (is_at(outline, after, "+= *= *") ||
                 (is_at(outline, after, "=") &&
                  has_among(outline, after, next_among(outline, after, ";"), "+ *")));
    }
    if (grows) {
        bool *is_widened = must_take(&edits->arena, outline->count, sizeof *is_widened);
        is_widened[type] = true;
        propose_widening(edits, cost_of_widening(edits, type) + 4, is_widened);
    }
}

/* Java would refuse a long as an index. */
void propose_wider_types(struct edits *edits) {
    const struct outline *outline = &edits->outline;
    bool *is_widened = must_take(&edits->arena, outline->count + 1, sizeof *is_widened);
    int cost = UNLIKELY;
    for (size_t i = 0; i < outline->variable_count; i++) {
        const struct variable *variable = &outline->variables[i];
        if (can_widen(outline, variable->type) &&
            !is_token(outline->tokens + variable->type - 2, "for")) {
            is_widened[variable->type] = true;
            const int own = cost_of_widening(edits, variable->type);
            cost = own < cost ? own : cost;
        }
    }
    for (size_t at = 0, end = 0; at < outline->count && outline->dialect == DIALECT_JAVA; at++) {
        const struct variable *variable = variable_at(outline, at);
        end = is_at(outline, at, "[") ? larger(end, outline->partners[at]) : end;
        if (variable && at < end) {
            is_widened[variable->type] = false;
        }
    }
    propose_widening(edits, cost + 5, is_widened);
}

static bool is_on_suspect_line(const struct edits *edits, const struct variable *variable) {
    const struct outline *outline = &edits->outline;
    bool is_found = false;
    for (size_t at = 0; at < outline->count; at++) {
        is_found |=
            outline->tokens[at].line == edits->clues.line && variable_at(outline, at) == variable;
    }
    return is_found;
}

void propose_larger_array(struct edits *edits, size_t at) {
    const struct outline *outline = &edits->outline;
    const struct variable *variable = &outline->variables[at];
    if (!(outline->dialect & NATIVE) || !is_at(outline, variable->name + 1, "[")) {
        return;
    }
    const int cost = !may_overrun(&edits->clues)           ? UNLIKELY - 8
                     : is_on_suspect_line(edits, variable) ? SUGGESTED - 20
                                                           : SUGGESTED + 10;
    for (int factor = 1; factor <= 10; factor *= 10) {
        struct change changes[2];
        size_t count = 0;
        for (size_t size = variable->name + 2;
             count < COUNT_OF(changes) && is_at(outline, size - 1, "[") &&
             !is_at(outline, size, "]");
             size = outline->partners[size - 1] + 2) {
            const size_t end = outline->partners[size - 1];
            const char *old = spelling_of(edits, size, end);
            const bool is_number = strspn(old, "0123456789") == strlen(old) && strlen(old) < 9;
            const long length = is_number ? strtol(old, NULL, 10) : 0;
            changes[count++] = change_of(
                outline, size, end,
                is_number ? must_format(&edits->arena, "%ld", factor * length + 5)
                          : must_format(&edits->arena, factor == 1 ? "%s + 5" : "10 * %s", old));
        }
        propose_changes(edits, cost + factor, changes, count);
    }
}

/* For a variable that is read before anything is put in it. */
void propose_first_value(struct edits *edits, size_t at) {
    const struct outline *outline = &edits->outline;
    const struct variable *variable = &outline->variables[at];
    if (!(outline->dialect & NATIVE) || !variable->is_unset || !variable->holds_numbers) {
        return;
    }
    size_t use = variable->name + 1;
    while (use < variable->scope_end && variable_at(outline, use) != variable) {
        use++;
    }
    const size_t after = operand_end(outline, use);
    const size_t end = next_among(outline, variable->name, ", ;");
    const bool is_array = end != variable->name + 1;
    const bool is_filled = is_at(outline, after, "=") || (is_array && after == use + 1) ||
                           is_token_among(outline->tokens + use - 1, "& >>");
    if (use < variable->scope_end && (is_array || variable->dimensions == 0)) {
        propose(edits, is_filled ? UNLIKELY + 10 : SUGGESTED - 12, variable->name, end, "%s = %s",
                spelling_of(edits, variable->name, end), is_array ? "{0}" : "0");
    }
}
