/* Spells words that keep a rule of word_rules.h. */
#include "base/sizes.h"
#include "format/check/word_rules.h"
#include "format/generate/generator.h"
#include "format/parse/numeral.h"
#include "memory/must.h"

bool suits_parity(const struct part *item, enum word_rule rule, long long length) {
    const char *list = item->letters->list;
    if (length % 2 == 0) {
        return rule != WORD_INFIX || item->longest_operand > 1;
    }
    return rule != WORD_BALANCED || strspn(list, "()[]{}<>") != strlen(list);
}

void spell_balanced(struct generator *generator, const struct part *item, char *word, size_t length,
                    struct arena *arena) {
    const char *list = item->letters->list;
    char openers[LETTER_CODES] = "";
    char others[LETTER_CODES] = "";
    for (const char *letter = list; *letter != '\0'; letter++) {
        if (item->letters->has[(size_t)closer_of(*letter)]) {
            openers[strlen(openers)] = *letter;
        } else if (!closer_of(*letter) && !strchr(")]}>", *letter)) {
            others[strlen(others)] = *letter;
        }
    }
    const bool has_brackets = openers[0] != '\0' || (item->rule == WORD_BALANCED && others[0]);
    const uint64_t depth_bias =
        generator->options.tiny_width ? 1 : (uint64_t[]){1, 1, 2, 50}[choose(generator, 3)];
    const bool is_flat = depth_bias == 2;
    char *due = must_take(arena, length + 1, 1);
    for (size_t at = 0, depth = 0; at < length; at++) {
        size_t spare = length - at - depth;
        if (has_brackets && others[0] && spare != 0 &&
            ((spare == 1 && depth == 0) || !openers[0] || choose(generator, 2) == 0)) {
            word[at] = others[choose(generator, strlen(others) - 1)];
        } else if (depth == 0 || (spare >= 2 && (choose(generator, depth_bias) == 0) == is_flat)) {
            word[at] = *(has_brackets ? openers + choose(generator, strlen(openers) - 1) : list);
            due[depth++] = (char)(has_brackets ? closer_of(word[at]) : list[list[1] != '\0']);
        } else {
            word[at] = due[--depth];
        }
    }
}

/* Copies the operands of a set, or else its operators, and counts them. There is at least one. */
static size_t list_kind(const char *list, bool wants_operands, char *kind) {
    size_t count = 0;
    for (; *list != '\0'; list++) {
        kind[count] = *list;
        count += is_operand(*list) == wants_operands && !strchr("()", *list);
    }
    return larger(count, 1);
}

/* One spare letter after it would be an operator with nothing to follow. */
static size_t draw_operand_length(struct generator *generator, const struct part *item,
                                  size_t spare) {
    const size_t most = smaller(item->longest_operand, spare);
    const size_t size = 1 + (size_t)choose(generator, most - 1);
    return spare - size != 1 ? size : size < most ? size + 1 : larger(size - 1, 1);
}

/* Operands come in turn or at random, and brackets are absent, rare or deep. */
void spell_infix(struct generator *generator, const struct part *item, char *word, size_t length) {
    char operands[LETTER_CODES] = "";
    char operators[LETTER_CODES] = "";
    const size_t operand_count = list_kind(item->letters->list, true, operands);
    const size_t operator_count = list_kind(item->letters->list, false, operators);
    const bool is_tiny = generator->options.tiny_width;
    const bool has_brackets = item->letters->has['('] && item->letters->has[')'];
    const uint64_t nesting = !has_brackets ? 0 : is_tiny ? 1 : choose(generator, 3);
    const bool is_in_turn = is_tiny || choose(generator, 2) == 0;
    size_t loop_state = 0;
    for (size_t at = 0, depth = 0; at < length;) {
        /* Brackets mostly have an operator inside, but (A) is an expression too. */
        const bool may_be_bare = !is_tiny && choose(generator, 3) == 0;
        for (const size_t least = 5 - 2 * (size_t)may_be_bare;
             length - at - depth >= least && choose(generator, 3) < nesting; depth++) {
            word[at++] = '(';
        }
        const size_t spare = length - at - depth;
        const size_t size = draw_operand_length(generator, item, spare);
        const bool is_alone = !may_be_bare && at != 0 && word[at - 1] == '(';
        for (size_t i = 0; i < size; i++) {
            word[at++] = operands[is_in_turn ? loop_state++ % operand_count
                                             : choose(generator, operand_count - 1)];
        }
        for (; depth != 0 && (spare - size <= 1 || (!is_alone && choose(generator, 1))); depth--) {
            word[at++] = ')';
        }
        if (spare != size) {
            word[at++] = operators[choose(generator, operator_count - 1)];
        }
    }
}

void remove_repeats(const struct part *item, char *word, size_t length) {
    const char *list = item->letters->list;
    for (size_t at = 1; at < smaller(length, strlen(list) + !strchr(list, word[0])); at++) {
        while (memchr(word, word[at], at)) {
            const char *next = strchr(list, word[at]) + 1;
            word[at] = *(*next != '\0' ? next : list);
        }
    }
}
