/* A beam search. A layout grows by a piece at a time, for as long as it fits the first case of
 * every sample. It costs more for what is unusual, and for what the statement's hints say
 * otherwise. */
#include "base/sizes.h"
#include "format/draft/layout.h"
#include "format/parse/description.h"

enum {
    BEAM_WIDTH = 48,
    DEEPEST_SEARCH = 12,
    MOST_SAMPLES_FOLLOWED = 8,
    MOST_AMOUNTS = 3 + 6 * 8 + 8 * 8,
    MOST_WORK = 40000000
};
enum { PIECE_COST = 10, MOST_HINTS_SKIPPED = 3, DOUBTFUL_COST = 5, CLOSE_COST = 7 };

struct attempt {
    struct input_layout layout;
    size_t next_hint;
    int cost;
};

struct beam {
    struct attempt items[BEAM_WIDTH]; /* the cheapest first */
    size_t count;
};

struct search {
    const struct sample *samples;
    size_t sample_count;
    const struct hints *hints;
    struct cursor cursors[MOST_SAMPLES_FOLLOWED]; /* after the layout that is growing */
    size_t cursor_count;
    struct beam beams[2];
    struct beam *next;
    struct attempt best;
    const struct input_layout *first; /* while another is sought; else NULL */
    size_t work;
};

/* What the samples' first cases have for a new piece. */
struct evidence {
    size_t most_rows;
    size_t most_length;
    bool has_words;
    bool is_uneven;     /* its first line has both words and numbers */
    bool has_non_edges; /* lines that do not open with two vertices */
    bool stands_out;    /* its first line is not as wide as the next two */
    bool has_strangers; /* commands that the statement does not mention */
    bool is_mixed;      /* it runs on from numbers into words, or back */
};

/* Digits that are no number, as 007 is not, still go with numbers. */
static bool is_wordy(const struct sample_word *word) {
    return word->kind >= KIND_WORD &&
           !(is_digit(word->text.bytes[0]) && is_digit(word->text.bytes[word->text.length - 1]));
}

static struct amount constant(size_t value) {
    return (struct amount){.extra = (long long)value};
}

static bool uses(struct amount amount, struct place_of_number number) {
    bool is_used = false;
    for (size_t i = 0; i < amount.count; i++) {
        is_used |= memcmp(&amount.numbers[i], &number, sizeof number) == 0;
    }
    return is_used;
}

static bool is_unusual(struct amount amount) {
    return amount.factor > 1 || (amount.extra != 0 && amount.extra != -1);
}

/* A number that has counted nothing yet is likelier. */
static int cost_of_amount(const struct input_layout *layout, struct amount amount) {
    bool is_used = false;
    for (size_t i = 0; i < layout->count; i++) {
        is_used |= uses(layout->pieces[i].rows, amount.numbers[0]) ||
                   uses(layout->pieces[i].length, amount.numbers[0]);
    }
    return amount.count == 0
               ? 8
               : 3 * is_used + 3 * (amount.extra == -1) +
                     (amount.count == 2 ? 5 + 20 * amount.is_sum : 0) + 18 * is_unusual(amount);
}

/* A short list or word may have its length by chance. */
static int cost_of_length(const struct input_layout *layout, const struct piece *piece,
                          struct evidence seen) {
    const bool is_line = is_one_line(piece);
    const bool is_fixed = piece->length.count == 0;
    const bool is_square = !is_fixed && uses(piece->rows, piece->length.numbers[0]);
    const int cost = cost_of_amount(layout, piece->length) +
                     2 * (is_square && layout->pieces[piece->rows.numbers->piece].width > 1);
    if (piece->form == FORM_LETTERS) {
        const size_t longest_by_chance = seen.has_words ? 1 : is_line ? 4 : 2;
        return cost - 8 * is_fixed +
               (seen.most_length <= longest_by_chance ? 6
                : seen.most_rows > 3 && !is_fixed     ? -5
                                                      : -1);
    }
    return cost - 4 * is_fixed + 4 * seen.has_words + 10 * seen.is_uneven +
           2 * (seen.most_length <= (is_line ? 1 : 2)) + 4 * (is_line && !seen.stands_out);
}

static int cost_of_form(const struct input_layout *layout, const struct piece *piece,
                        struct evidence seen) {
    const bool is_line = is_one_line(piece);
    const bool is_wide = piece->width > 2 && (layout->count != 0 || !is_line);
    switch (piece->form) {
    case FORM_COLUMNS:
        return (is_wide ? 2 * (int)piece->width - 5 : 0) + 4 * seen.has_words;
    case FORM_LIST:
    case FORM_LETTERS:
        return cost_of_length(layout, piece, seen);
    case FORM_OWN_LIST:
        return 4 * (int)piece->width + (is_line ? 0 : 1);
    case FORM_FREE_LIST:
        return piece->last_word ? 24 : is_line ? 44 : 30;
    case FORM_TRIANGLE:
        return 3;
    case FORM_COMMANDS:
        return (seen.has_words ? 8 : 12) + 2 * cost_of_amount(layout, piece->rows);
    case FORM_TEXT:
        return seen.has_words ? 12 : 60;
    default:
        return 0;
    }
}

/* A run that nothing counts is likely only as the whole input, such as a sudoku. */
static int cost_of_fixed_rows(const struct input_layout *layout, const struct piece *piece) {
    const bool is_fixed = piece->rows.count == 0 && piece->rows.extra > 1;
    return !is_fixed ? 0 : layout->count != 0 ? 36 : piece->rows.extra < 5 ? 12 : 0;
}

static int cost_of_piece(const struct input_layout *layout, const struct piece *piece,
                         struct evidence seen) {
    const int rows_cost = !is_one_line(piece) ? cost_of_amount(layout, piece->rows)
                          : piece->form == FORM_COLUMNS && layout->count != 0 ? 2
                                                                              : 0;
    /* Of two equal numbers before pairs, the first is mostly that of vertices. */
    const bool counts_pairs_first = piece->form == FORM_COLUMNS && piece->width > 1 &&
                                    piece->rows.count != 0 && piece->rows.numbers->column == 0;
    return PIECE_COST + rows_cost + cost_of_form(layout, piece, seen) + counts_pairs_first +
           (!is_one_line(piece) && seen.most_rows == 1 ? 2 : 0) +
           cost_of_fixed_rows(layout, piece) -
           (piece->form == FORM_COLUMNS && piece->rows.count != 0 && !seen.has_non_edges ? 3 : 0) +
           (seen.is_mixed && piece->form == FORM_COLUMNS ? 14 : 0);
}

/* 1 if the statement gives this name to one of the numbers, 0 if it gives them none, else -1. */
static int agreement(const struct input_layout *layout, struct amount amount, const char *name) {
    int found = -1;
    for (size_t i = 0; i < amount.count && found < 1; i++) {
        const struct hint *hint = layout->pieces[amount.numbers[i].piece].hint;
        const size_t column = amount.numbers[i].column;
        found = !hint || column >= hint->name_count      ? 0
                : strcmp(hint->names[column], name) == 0 ? 1
                                                         : found;
    }
    return found;
}

static int cost_of_rows_said(const struct input_layout *layout, const struct piece *piece) {
    const struct hint *hint = piece->hint;
    if (hint->rows_name) {
        const struct amount rows = piece->rows;
        const bool is_as_said = rows.factor == hint->rows_factor && rows.extra == hint->rows_offset;
        return (int[]){10, 1, -4}[agreement(layout, rows, hint->rows_name) + 1] -
               22 * (hint->has_sum && rows.is_sum) - 16 * (is_as_said && is_unusual(rows)) +
               14 * (hint->rows_factor != 0 && !is_as_said);
    }
    if (hint->rows > 1) {
        return piece->rows.count == 0 && piece->rows.extra == (long long)hint->rows
                   ? -9 - cost_of_fixed_rows(layout, piece)
                   : 5;
    }
    return hint->is_many != is_one_line(piece) ? 0 : hint->is_many || hint->is_vague ? 4 : 8;
}

static int cost_of_form_said(const struct hints *hints, const struct input_layout *layout,
                             const struct piece *piece, struct evidence seen) {
    const struct hint *hint = piece->hint;
    switch (piece->form) {
    case FORM_COLUMNS:
        return (hint->name_count == piece->width ? -3 : 3 * (hint->name_count != 0)) -
               3 * (hint->width == piece->width && piece->width > 1);
    case FORM_LIST:
    case FORM_LETTERS:
        return (hint->name_count > 1 ? 3 : -(int)hint->name_count) +
               6 * (hint->name_count > 1 && (long long)hint->name_count == piece->length.extra) +
               3 * (hint->width > 1 && !hint->length_name && piece->length.count != 0);
    case FORM_OWN_LIST:
        return 8 * (hint->length_name && !hint->rows_name && is_one_line(piece));
    case FORM_FREE_LIST:
        return -26 * (piece->last_word && hints->has_closing_line);
    case FORM_COMMANDS:
        if (seen.has_strangers) {
            return 24;
        }
        if (seen.has_words
                ? seen.is_uneven
                : hints->has_commands && piece->width > 1 &&
                      (hint->speaks_of_commands || hint == &hints->items[hints->count - 1])) {
            return (seen.has_words ? -10 : -22) - 2 * cost_of_amount(layout, piece->rows);
        }
        return 0;
    case FORM_TEXT:
        return -13 *
               (hints->has_spaces && (hint->name_count != 0 ? hint->name_count : hint->width) <= 1);
    default:
        return 0;
    }
}

static int cost_of_hint(const struct hints *hints, const struct input_layout *layout,
                        const struct piece *piece, struct evidence seen) {
    const struct hint *hint = piece->hint;
    int cost = cost_of_rows_said(layout, piece);
    if (piece->rows.count == 0 && piece->rows.extra > 2 && piece->rows.extra < 64 &&
        (hints->numbers >> piece->rows.extra) % 2 == 0) {
        cost += 20;
    }
    if (hint->length_name &&
        (agreement(layout, piece->length, hint->length_name) == 1 ||
         (!hint->rows_name && agreement(layout, piece->rows, hint->length_name) == 1))) {
        cost -= 4 + 22 * (hint->length_offset != 0 && piece->length.extra == hint->length_offset);
    }
    cost += cost_of_form_said(hints, layout, piece, seen);
    const bool counts_cases = layout->frame == FRAME_COUNTED && layout->count == 0;
    return cost - (counts_cases && hint->speaks_of_cases ? 4 : 0);
}

static int cost_of_skipping(const struct hints *hints, size_t from, size_t to) {
    int cost = 0;
    for (size_t i = from; i < to; i++) {
        cost += hints->items[i].name_count != 0 || hints->items[i].rows_name ? 12
                : hints->items[i].is_vague                                   ? 1
                                                                             : 4;
    }
    return cost;
}

static void keep(struct beam *beam, const struct attempt *attempt) {
    size_t at = beam->count;
    while (at != 0 && beam->items[at - 1].cost > attempt->cost) {
        at--;
    }
    if (at < BEAM_WIDTH) {
        beam->count += beam->count < BEAM_WIDTH;
        memmove(&beam->items[at + 1], &beam->items[at], (beam->count - at - 1) * sizeof *attempt);
        beam->items[at] = *attempt;
    }
}

enum opening { OPENS_UNSEEN, OPENS_WITH_WORD, OPENS_WITH_NUMBERS, OPENS_WITH_NUMBER_THEN_WORD };

static void note_opening(void *context, size_t piece, const struct sample_line *line) {
    enum opening *opening = (enum opening *)context + piece;
    if (*opening == OPENS_UNSEEN) {
        *opening = is_wordy(line->words) ? OPENS_WITH_WORD : OPENS_WITH_NUMBERS;
    } else if (*opening == OPENS_WITH_NUMBERS && is_wordy(line->words)) {
        *opening = OPENS_WITH_NUMBER_THEN_WORD;
    }
}

/* INT_MAX unless it takes every sample. A line that is a number in one case and a word in another
 * is mostly two lines of one case. */
static int cost_of_whole(struct search *search, const struct input_layout *layout) {
    enum opening openings[MOST_PIECES] = {0};
    for (size_t i = 0; i < search->sample_count; i++) {
        struct cursor cursor = {&search->samples[i], .visit = note_opening, .context = openings};
        const bool is_taken = follow_layout(layout, &cursor);
        search->work += cursor.work;
        if (!is_taken) {
            return INT_MAX;
        }
    }
    int cost = 0;
    bool is_closed = layout->frame == FRAME_CLOSED;
    for (size_t i = 0; i < layout->count; i++) {
        const struct piece *piece = &layout->pieces[i];
        cost += 24 * (layout->frame != FRAME_NONE && openings[i] == OPENS_WITH_NUMBER_THEN_WORD &&
                      is_one_line(piece));
        is_closed |= piece->last_word || piece->closing_line;
    }
    cost += 12 * (search->hints->has_closing_line && !is_closed);
    return cost;
}

/* The first number of a case is taken for that of its vertices. */
static bool are_edges(const struct input_layout *layout, const struct cursor *cursor,
                      const struct sample_line *lines, size_t count) {
    const size_t head = layout->frame == FRAME_COUNTED;
    bool are = layout->count > head + 1;
    for (size_t i = 0; are && i < count; i++) {
        const struct sample_word *ends = lines[i].words;
        are = lines[i].count >= 2 && lines[i].count <= 3 && ends[0].value != ends[1].value &&
              lesser(ends[0].value, ends[1].value) >= 1 &&
              greater(ends[0].value, ends[1].value) <= cursor->starts[head]->words->value;
    }
    return are;
}

/* False unless the layout's last piece fits where the cursors are. */
static bool gather(struct search *search, const struct input_layout *layout,
                   struct evidence *seen) {
    const struct piece *piece = &layout->pieces[layout->count - 1];
    for (size_t i = 0; i < search->cursor_count; i++) {
        struct cursor cursor = search->cursors[i];
        cursor.work = 0;
        const bool fits = follow_piece(layout, layout->count - 1, &cursor);
        search->work += cursor.work;
        const size_t rows = cursor.at - search->cursors[i].at - (fits && piece->closing_line);
        if (!fits) {
            return false;
        }
        if (rows != 0) {
            const struct sample_line *first = cursor.starts[layout->count - 1];
            const bool has_words = is_wordy(first->words);
            seen->most_rows = larger(seen->most_rows, rows);
            seen->most_length = larger(seen->most_length, amount_at(&cursor, piece->length));
            seen->has_words |= has_words;
            seen->has_non_edges |= !are_edges(layout, &cursor, first, rows);
            seen->stands_out |= first->alike < 3 || first->count > 3;
            seen->is_mixed |= has_words != is_wordy(first[rows - 1].words);
            for (size_t row = 0; piece->form == FORM_COMMANDS && row < smaller(rows, MOST_COMMANDS);
                 row++) {
                seen->has_strangers |= search->hints->prose &&
                                       !is_mentioned(search->hints->prose, first[row].words->text);
            }
            seen->is_uneven |= has_words != is_wordy(&first->words[first->count > 1]);
        }
    }
    return seen->most_rows != 0;
}

static bool is_same_amount(struct amount one, struct amount other) {
    return one.extra == other.extra && one.factor == other.factor && one.is_sum == other.is_sum &&
           one.count == other.count && memcmp(one.numbers, other.numbers, sizeof one.numbers) == 0;
}

/* Whether the same numbers count the same things, or the first layout only says less of a length.
 */
static bool are_read_alike(const struct input_layout *one, const struct input_layout *other) {
    bool are = one->frame == other->frame && one->count == other->count;
    for (size_t i = 0; are && i < one->count; i++) {
        const struct piece *pieces[] = {&one->pieces[i], &other->pieces[i]};
        are =
            is_same_amount(pieces[0]->rows, pieces[1]->rows) &&
            (is_same_amount(pieces[0]->length, pieces[1]->length) || pieces[0]->length.count == 0 ||
             (pieces[1]->length.count == 0 && pieces[0]->form != FORM_LIST));
    }
    return are;
}

/* How plainly the numbers count: a point for each that counts anything, two off for each run or
 * list that takes arithmetic, and one off for each that has a fixed size. */
static int plainness(const struct input_layout *layout) {
    bool counts[MOST_PIECES][MOST_COLUMNS] = {{false}};
    int points = 0;
    for (size_t i = 0; i < 2 * layout->count; i++) {
        const struct amount amount =
            i % 2 == 0 ? layout->pieces[i / 2].rows : layout->pieces[i / 2].length;
        bool *is_used = &counts[amount.numbers->piece][amount.numbers->column];
        points += amount.count != 0 && !*is_used;
        points -= amount.count == 0
                      ? amount.extra > 1
                      : 2 * (amount.count > 1 || amount.extra != 0 || amount.factor > 1);
        *is_used |= amount.count != 0;
    }
    return points;
}

/* Almost any sample also fits some layout that nobody would design. */
static bool may_be_other(const struct input_layout *layout, const struct input_layout *first) {
    return layout->frame == first->frame && !are_read_alike(layout, first) &&
           plainness(layout) >= plainness(first);
}

/* Tries the piece with each of the next few hints, and with none. */
static void consider(struct search *search, const struct attempt *before, struct piece piece) {
    const struct hints *hints = search->hints;
    struct attempt attempt = *before;
    struct piece *added = &attempt.layout.pieces[attempt.layout.count++];
    struct evidence seen = {0};
    *added = piece;
    if (search->work > MOST_WORK || !gather(search, &attempt.layout, &seen)) {
        return;
    }
    const int cost = before->cost + cost_of_piece(&before->layout, added, seen);
    const int whole = cost_of_whole(search, &attempt.layout);
    const bool is_said = piece.form != FORM_BLANK && hints->count != 0;
    const size_t end =
        is_said ? smaller(hints->count, before->next_hint + MOST_HINTS_SKIPPED + 1) : 0;
    for (size_t i = is_said ? before->next_hint : 0; i <= end; i++) {
        added->hint = i < end ? &hints->items[i] : NULL;
        const int misfit =
            added->hint ? cost_of_hint(hints, &before->layout, added, seen) : 7 * is_said;
        added->is_doubtful = misfit >= DOUBTFUL_COST;
        attempt.next_hint = added->hint ? i + 1 : before->next_hint;
        attempt.cost =
            cost + misfit + (added->hint ? cost_of_skipping(hints, before->next_hint, i) : 0);
        keep(search->next, &attempt);
        attempt.cost += cost_of_skipping(hints, attempt.next_hint, hints->count);
        if (whole != INT_MAX && whole + attempt.cost < search->best.cost &&
            (!search->first || may_be_other(&attempt.layout, search->first))) {
            attempt.cost += whole;
            search->best = attempt;
        }
    }
}

/* Each number so far, one less, one more, twice and three times that, and what the statement makes
 * of it; and products and sums. */
static size_t list_amounts(const struct input_layout *layout, const struct hint *said,
                           struct amount *amounts) {
    enum { MOST_NUMBERS = 8 };
    const long long ways[][2] = {{1, 0}, {1, -1}, {1, 1},
                                 {2, 0}, {3, 0},  {said->rows_factor, said->rows_offset}};
    const bool has_own_way = said->rows_factor > 0 && said->rows_factor <= 9 &&
                             said->rows_offset > -9 && said->rows_offset < 9;
    struct place_of_number numbers[MOST_NUMBERS];
    size_t known = 0;
    size_t count = 0;
    for (size_t i = layout->frame == FRAME_COUNTED; i < layout->count; i++) {
        const struct piece *piece = &layout->pieces[i];
        for (size_t column = 0; piece->form == FORM_COLUMNS && is_one_line(piece) &&
                                column < piece->width && known < MOST_NUMBERS;
             column++) {
            const struct place_of_number number = {(unsigned char)i, (unsigned char)column};
            for (size_t way = 0; way + !has_own_way < COUNT_OF(ways); way++) {
                amounts[count++] =
                    (struct amount){ways[way][1], .factor = (unsigned char)ways[way][0], .count = 1,
                                    .numbers = {number}};
            }
            numbers[known++] = number;
            for (size_t way = 0; way + 1 < 2 * known; way++) {
                amounts[count++] = (struct amount){.is_sum = way % 2 == 1,
                                                   .factor = 1,
                                                   .count = 2,
                                                   .numbers = {numbers[way / 2], number}};
            }
        }
    }
    return count;
}

/* Proposes rows that are lists or words, each as long as some amount. */
static void propose_lengths(struct search *search, const struct attempt *before,
                            const struct cursor *cursor, struct amount rows) {
    const struct sample_line *line = &cursor->sample->lines[cursor->at];
    const size_t letters = line->words->text.length;
    struct amount amounts[MOST_AMOUNTS];
    const size_t count = list_amounts(&before->layout, &(struct hint){0}, amounts);
    if (line->count > 3 && !line->gap) {
        consider(search, before, (struct piece){FORM_LIST, rows, .length = constant(line->count)});
    }
    if (rows.count == 0 && rows.extra > 2 && letters > 2) {
        consider(search, before, (struct piece){FORM_LETTERS, rows, .length = constant(letters)});
    }
    for (size_t i = 0; i < count; i++) {
        if (amount_at(cursor, amounts[i]) == line->count) {
            consider(search, before, (struct piece){FORM_LIST, rows, .length = amounts[i]});
        }
        if (amount_at(cursor, amounts[i]) == letters) {
            consider(search, before, (struct piece){FORM_LETTERS, rows, .length = amounts[i]});
        }
    }
}

/* Where such lines come in a run, each mostly opens with a value of its own, or a word and a value.
 */
static void propose_free_list(struct search *search, const struct attempt *before,
                              const struct sample_line *line, struct amount rows) {
    static const char *const CLOSERS[] = {"0", "-1"};
    struct piece piece = {FORM_FREE_LIST, rows, .width = 1};
    consider(search, before, piece);
    piece.width += is_one_line(&piece) ? 0 : 1 + (size_t)is_wordy(line->words);
    for (size_t i = 0; i < COUNT_OF(CLOSERS) && (piece.width > 1 || line->count > 3); i++) {
        piece.last_word = CLOSERS[i];
        consider(search, before, piece);
    }
}

/* A run that is the whole input is a frame instead. */
static void propose_closed_run(struct search *search, const struct attempt *before,
                               const struct sample_line *line) {
    static const char *const CLOSERS[] = {"0", "0 0", "0 0 0", "-1", "-1 -1", "-1 -1 -1"};
    const bool may_be = before->layout.count != 0 && before->layout.frame != FRAME_CLOSED &&
                        line->count <= MOST_COLUMNS;
    for (size_t i = 0; may_be && search->hints->has_closing_line && i < COUNT_OF(CLOSERS); i++) {
        consider(search, before,
                 (struct piece){FORM_COLUMNS, .width = line->count, .closing_line = CLOSERS[i]});
    }
}

/* Proposes every piece that could start where this cursor is. */
static void propose(struct search *search, const struct attempt *before,
                    const struct cursor *cursor) {
    const struct sample_line *line = &cursor->sample->lines[cursor->at];
    const size_t left = lines_left(&before->layout, cursor);
    const struct hint said = before->next_hint < search->hints->count
                                 ? search->hints->items[before->next_hint]
                                 : (struct hint){0};
    struct amount amounts[MOST_AMOUNTS] = {constant(1), constant(smaller(line->alike, left)),
                                           constant(said.rows)};
    const size_t count = 3 + list_amounts(&before->layout, &said, amounts + 3);
    if (line->count == 0 && !line->gap) {
        consider(search, before, (struct piece){FORM_BLANK, .rows = constant(1)});
        return;
    }
    propose_closed_run(search, before, line);
    for (size_t i = 0; i < count; i++) {
        const struct amount rows = amounts[i];
        if (amount_at(cursor, rows) > left || (i != 0 && rows.count == 0 && rows.extra < 2)) {
            continue;
        }
        if (line->count <= MOST_COLUMNS) {
            consider(search, before, (struct piece){FORM_COLUMNS, rows, .width = line->count});
        }
        propose_lengths(search, before, cursor, rows);
        for (size_t width = 1; width <= 2; width++) {
            consider(search, before, (struct piece){FORM_OWN_LIST, rows, .width = width});
        }
        propose_free_list(search, before, line, rows);
        for (enum form form = i == 0 ? FORM_TEXT : FORM_TRIANGLE; form <= FORM_TEXT; form++) {
            consider(search, before, (struct piece){form, rows, .width = line->count});
        }
    }
}

static void grow(struct search *search, const struct attempt *attempt) {
    const struct input_layout *layout = &attempt->layout;
    for (size_t i = 0; i < search->cursor_count; i++) {
        search->cursors[i] = (struct cursor){.sample = &search->samples[i]};
        for (size_t piece = 0; piece < layout->count; piece++) {
            follow_piece(layout, piece, &search->cursors[i]);
        }
        search->work += search->cursors[i].work;
    }
    if (layout->frame == FRAME_COUNTED && layout->count == 0) {
        consider(search, attempt, (struct piece){FORM_COLUMNS, constant(1), .width = 1});
        return;
    }
    /* The sample with the most lines to go is the least likely to have none for the next piece. */
    const struct cursor *lead = search->cursors;
    for (size_t i = 1; i < search->cursor_count; i++) {
        if (lines_left(layout, &search->cursors[i]) > lines_left(layout, lead)) {
            lead = &search->cursors[i];
        }
    }
    if (lines_left(layout, lead) != 0) {
        propose(search, attempt, lead);
    }
}

static bool have_closing_line(const struct sample *samples, size_t count, bool is_said) {
    static const char *const WORDS[] = {"0", "0.0", "-1", "-1.0", "999",
                                        ".", "#",   "*",  "END",  "end"};
    const struct sample_line *last = &samples->lines[samples->count - 1];
    size_t found = 0;
    for (size_t i = 0; i < last->count * COUNT_OF(WORDS); i++) {
        found +=
            same_text(last->words[i / COUNT_OF(WORDS)].text, text_of(WORDS[i % COUNT_OF(WORDS)]));
    }
    bool have = found == last->count || (is_said && last->words->kind == KIND_WORD);
    for (size_t i = 0; i < count; i++) {
        have &= samples[i].count > 1 &&
                same_text(samples[i].lines[samples[i].count - 1].text, last->text);
    }
    return have;
}

/* A first line that is told of apart from a run of others mostly comes once. */
static bool has_header(const struct hints *hints) {
    return !hints->has_cases && hints->count > 1 && !hints->items[0].is_many &&
           hints->items[1].is_many && !hints->items[1].rows_name;
}

static int cost_of_frame(const struct search *search, enum frame frame) {
    const struct hints *hints = search->hints;
    switch (frame) {
    case FRAME_NONE:
        return 8 * hints->has_cases;
    case FRAME_COUNTED:
        return hints->has_cases ? 0 : hints->count == 0 ? 3 : 6;
    case FRAME_CLOSED:
        if (hints->has_closing_line || hints->runs_to_the_end) {
            return hints->has_closing_line ? 20 * has_header(hints) - 6 : -1;
        }
        return hints->has_cases ? 5 : 16 * (hints->count != 0 || search->samples->count < 3);
    default:
        /* It fits almost anything, and among many samples no count fits by chance. */
        return hints->runs_to_the_end                              ? 0
               : search->sample_count >= MOST_SAMPLES_FOLLOWED     ? 80
               : hints->has_cases && hints->items->name_count != 1 ? 10
                                                                   : 24;
    }
}

/* Each frame has a search of its own, so that none crowds out another. */
static void search_frames(struct search *search) {
    for (size_t way = 0; way < 2 * (FRAME_OPEN + 1); way++) {
        const enum frame frame = (enum frame)(way / 2);
        search->next = search->beams;
        search->next->items[0] =
            (struct attempt){{frame, .has_blank_between = way % 2 == 1},
                             .cost = cost_of_frame(search, frame) + (way % 2 == 1 ? 12 : 0)};
        search->next->count = way != 1 && (frame != FRAME_CLOSED ||
                                           have_closing_line(search->samples, search->sample_count,
                                                             search->hints->has_closing_line));
        for (size_t depth = 1; depth <= DEEPEST_SEARCH; depth++) {
            const struct beam *beam = search->next;
            search->next = &search->beams[depth % 2];
            search->next->count = 0;
            for (size_t i = 0; i < beam->count && beam->items[i].cost < search->best.cost; i++) {
                grow(search, &beam->items[i]);
            }
        }
        search->work /= 2;
    }
}

bool find_layout(const struct sample *samples, size_t count, const struct hints *hints,
                 struct input_layout *layout) {
    struct search *search = must_malloc(sizeof *search);
    *search = (struct search){samples, count, hints, .best.cost = INT_MAX,
                              .cursor_count = smaller(count, MOST_SAMPLES_FOLLOWED)};
    search_frames(search);
    *layout = search->best.layout;
    if (hints->wants_other && layout->count != 0) {
        search->first = layout;
        search->best = (struct attempt){.cost = search->best.cost + CLOSE_COST};
        search_frames(search);
        *layout = search->best.layout;
    }
    free(search);
    return layout->count != 0;
}
