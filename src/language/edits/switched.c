#include "language/edits/switched.h"

#include "base/sizes.h"
#include "language/edits/variables.h"
#include "language/function.h"
#include "memory/must.h"
#include "text/text_lines.h"

#include <stdlib.h>

/* A method of Java has at most 64 KB of code. */
enum { MOST_CARRIED = 2000, MOST_CARRIED_IN_JAVA = 1000, MOST_BYTES_IN_JAVA = 90000 };

/* A choice is a line of milliseconds, the edit and a 0 or a 1 for each slot, and then any source.
 */
static const char PYTHON_PROGRAM[] =
    "import _signal\n"
    "with open('" CHOICE_FILE "', 'rb') as puri_choice:\n"
    "    _signal.setitimer(_signal.ITIMER_PROF, int(puri_choice.readline().split()[0]) / 1000)\n"
    "    puri_source = puri_choice.read()\n"
    "exec(puri_source)\n";

/* The call of a function is added to this too, and must not be reached. */
static const char JAVASCRIPT_PROGRAM[] =
    "const puriChoice = require('fs').readFileSync('" CHOICE_FILE "', 'utf8');\n"
    "const puriSource = puriChoice.replace(/.*\\n(#!)?/, (_, mark) => mark ? '//' : '');\n"
    "new Function('require', 'module', 'exports', puriSource)(require, module, exports);\n"
    "return;\n";

/* Optimising so much would take longer than all the runs. In a browser, a run has no files. */
static const char NATIVE_OPENING[] =
    "\n#include <stdio.h>\n"
    "#ifdef __wasm__\n"
    "#include <stdlib.h>\n"
    "#endif\n"
    "#pragma GCC optimize(\"O0\")\n"
    "static signed puri_edit;\n"
    "static char puri_at[1 << 15];\n"
    "__attribute__((constructor(101))) static void puri_choose(void) {\n"
    "#ifdef __wasm__\n"
    "    sscanf(getenv(\"" CHOICE_FILE "\"), \"%*d %d %s\", &puri_edit, puri_at);\n"
    "#else\n"
    "    fscanf(fopen(\"" CHOICE_FILE "\", \"r\"), \"%*d %d %s\", &puri_edit, puri_at);\n"
    "#endif\n"
    "}\n";

static const char JAVA_ENDING[] =
    "\nclass PuriChoice {\n"
    "    static int edit, turns;\n"
    "    static long deadline;\n"
    "    static java.lang.String slots;\n"
    "    static {\n"
    "        byte[] bytes = new byte[1 << 15];\n"
    "        try (java.io.InputStream file = new java.io.FileInputStream(\"" CHOICE_FILE "\")) {\n"
    "            java.lang.String[] words =\n"
    "                new java.lang.String(bytes, 0, file.read(bytes)).split(\" \");\n"
    "            deadline = System.nanoTime() + 1000000 * Long.parseLong(words[0]);\n"
    "            edit = Integer.parseInt(words[1]);\n"
    "            slots = words[2];\n"
    "        } catch (java.io.IOException failure) {\n"
    "            throw new Error(failure);\n"
    "        }\n"
    "    }\n"
    "    static boolean at(int slot) {\n"
    "        if (++turns % 4096 == 0 && edit >= 0 && System.nanoTime() > deadline) {\n"
    "            throw new Error();\n"
    "        }\n"
    "        return slots.charAt(slot) == '1';\n"
    "    }\n"
    "}\n";

/* How one of two is chosen, after a test, and what stands around each piece of the source. */
static const struct form {
    const char *opening;
    const char *then;
    const char *otherwise;
    const char *closing;
    const char *before_piece;
    const char *after_piece;
} FORMS[] = {[SLOT_STATEMENT] = {"{ if (", ") ", " else ", " }", "{ ", " }"},
             [SLOT_GAP] = {"{ if (", ") ", " else ", " }", "{ ", " }"},
             [SLOT_CONDITION] = {"(", " ? ", " : ", ")", "!!(", ")"},
             [SLOT_VALUE] = {"(", " ? ", " : ", ")", "(", ")"},
             [SLOT_STEP] = {"(", " ? ", " : ", ")", "(void)(", ")"}};

struct layout {
    struct switched *switched;
    size_t line;
    size_t counted; /* bytes of the source, up to that line */
};

static size_t current_line(struct layout *layout) {
    const struct text source = must_text(&layout->switched->source);
    for (; layout->counted < source.length; layout->counted++) {
        layout->line += source.bytes[layout->counted] == '\n';
    }
    return layout->line;
}

/* Java gives a choice the widest type among its pieces, so each is cast to what is wanted. */
static const char *opening_of_piece(struct switched *switched, const struct slot *slot) {
    const struct outline *outline = &switched->edits->outline;
    const struct variable *target = outline->dialect == DIALECT_JAVA && slot->kind == SLOT_VALUE &&
                                            is_at(outline, slot->first - 1, "=")
                                        ? variable_at(outline, slot->first - 2)
                                        : NULL;
    const size_t type = target ? declared_name(outline, target->type) - 1 : 0;
    return target && target->dimensions == 0 && type < outline->count &&
                   is_at(outline, type, "char short byte int long")
               ? must_format(&switched->arena, "(%s)(",
                             must_string(&switched->arena, outline->tokens[type].text))
               : FORMS[slot->kind].before_piece;
}

/* Each has lines of its own, so that an error tells which edit it is in. */
static void write_piece(struct layout *layout, size_t number, size_t edit) {
    struct switched *switched = layout->switched;
    const struct outline *outline = &switched->edits->outline;
    const struct slot *slot = &outline->slots[number];
    const struct change *changes = switched->edits->items[edit].changes;
    const size_t from = outline->tokens[slot->first].offset;
    struct writer *out = &switched->source;
    size_t first = 0;
    size_t count = 0;
    for (size_t each = 0; each < switched->edits->items[edit].change_count; each++) {
        first = count == 0 ? each : first;
        count += switched->slots[edit][each] == number;
    }
    write_format(out, "\n%s", opening_of_piece(switched, slot));
    const size_t first_line = current_line(layout);
    if (slot->kind == SLOT_GAP) {
        write_string(out, changes[first].text);
    } else {
        write_changed(out, outline->source, from,
                      from + text_between(outline, slot->first, slot->end).length, changes + first,
                      count);
    }
    write_string(out, FORMS[slot->kind].after_piece);
    for (size_t line = first_line; line <= current_line(layout); line++) {
        *hash_table_at(&switched->edit_on_line, (long long)line) = edit + 1;
    }
}

/* By halves, since GCC takes quadratic time over a chain of tests. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void write_choice(struct layout *layout, size_t number, const size_t *edits, size_t count) {
    const struct outline *outline = &layout->switched->edits->outline;
    const struct form *form = &FORMS[outline->slots[number].kind];
    struct writer *out = &layout->switched->source;
    if (count == 1) {
        write_piece(layout, number, *edits);
        return;
    }
    write_format(out, "%s%s < %zu%s", form->opening,
                 outline->dialect == DIALECT_JAVA ? "PuriChoice.edit" : "puri_edit",
                 edits[count / 2], form->then);
    write_choice(layout, number, edits, count / 2);
    write_string(out, form->otherwise);
    write_choice(layout, number, edits + count / 2, count - count / 2);
    write_string(out, form->closing);
}

/* `edits` has room for them all. */
static void write_slot(struct layout *layout, size_t number, size_t *edits) {
    struct switched *switched = layout->switched;
    const struct outline *outline = &switched->edits->outline;
    const struct slot *slot = &outline->slots[number];
    const struct form *form = &FORMS[slot->kind];
    const bool is_java = outline->dialect == DIALECT_JAVA;
    const struct text own = text_between(outline, slot->first, slot->end);
    struct writer *out = &switched->source;
    size_t count = 0;
    for (size_t i = 0; i < switched->edits->count; i++) {
        bool is_here = false;
        for (size_t each = 0; each < switched->edits->items[i].change_count &&
                              switched->standings[i] == STANDING_CARRIED;
             each++) {
            is_here |= switched->slots[i][each] == number;
        }
        edits[count] = i;
        count += is_here;
    }
    if (count == 0) {
        write_bytes(out, own.bytes, own.length);
        return;
    }
    *hash_table_at(&switched->slot_on_line, (long long)current_line(layout)) = number + 1;
    write_format(out, is_java ? "%sPuriChoice.at(%zu)%s" : "%spuri_at[%zu] == '1'%s", form->opening,
                 number, form->then);
    write_choice(layout, number, edits, count);
    write_format(out, "\n%s%s%.*s%s%s", form->otherwise, opening_of_piece(switched, slot),
                 (int)own.length, own.bytes, form->after_piece, form->closing);
    *hash_table_at(&switched->slot_on_line, (long long)current_line(layout)) = number + 1;
}

/* After the header that a source opens with, which may be precompiled. */
static size_t place_of_opening(const struct outline *outline) {
    size_t at = 0;
    while (outline->tokens[at].kind == TOKEN_DIRECTIVE && is_at(outline, at + 1, "define")) {
        while (outline->tokens[at++].kind != TOKEN_DIRECTIVE_END) {
        }
    }
    return is_at(outline, at + 1, "include") ? offset_after(outline, at + 2) : 0;
}

static void write_compiled(struct switched *switched) {
    const struct outline *outline = &switched->edits->outline;
    struct writer *out = &switched->source;
    struct layout layout = {switched, .line = 1};
    size_t done = 0;
    out->length = 0;
    hash_table_release(&switched->edit_on_line);
    hash_table_release(&switched->slot_on_line);
    switched->edit_on_line = switched->slot_on_line = (struct hash_table){0};
    if (outline->dialect & NATIVE) {
        done = place_of_opening(outline);
        write_format(out, "%.*s%s", (int)done, outline->source.bytes, NATIVE_OPENING);
    }
    size_t *edits = must_take(&switched->arena, switched->edits->count + 1, sizeof *edits);
    for (size_t i = 0; i < outline->slot_count; i++) {
        const struct slot *slot = &outline->slots[i];
        const size_t from = outline->tokens[slot->first].offset;
        if (from >= done) {
            write_bytes(out, outline->source.bytes + done, from - done);
            write_slot(&layout, i, edits);
            done = from + text_between(outline, slot->first, slot->end).length;
        }
    }
    write_format(out, "%s%s", outline->source.bytes + done,
                 outline->dialect == DIALECT_JAVA ? JAVA_ENDING : "");
}

/* A warm server loads beforehand what a program opens by importing. */
static void write_imports(struct writer *out, const struct outline *outline) {
    for (size_t at = 0; at < outline->count; at++) {
        if (is_at(outline, at, "import from") && begins_line(outline, at) &&
            indentation_of(outline, at).length == 0) {
            const struct text name = outline->tokens[at + 1].text;
            write_format(out, "import %.*s\n", (int)name.length, name.bytes);
        }
    }
}

static void place_edits(struct switched *switched) {
    const struct edits *edits = switched->edits;
    const bool is_java = edits->outline.dialect == DIALECT_JAVA;
    size_t carried = 0;
    size_t bytes = 0;
    switched->slots = must_take(&switched->arena, edits->count + 1, sizeof *switched->slots);
    for (size_t i = 0; i < edits->count; i++) {
        const struct edit *edit = &edits->items[i];
        size_t *slots = must_take(&switched->arena, edit->change_count, sizeof *slots);
        const size_t most = is_java ? MOST_CARRIED_IN_JAVA : MOST_CARRIED;
        bool fits = true;
        for (size_t each = 0; each < edit->change_count && fits; each++) {
            slots[each] = slot_of(&edits->outline, &edit->changes[each]);
            fits = slots[each] != SIZE_MAX;
            const struct slot *slot = &edits->outline.slots[fits ? slots[each] : 0];
            bytes += fits ? text_between(&edits->outline, slot->first, slot->end).length : 0;
        }
        switched->slots[i] = slots;
        const bool has_room = carried < (edit->cost < LONG_SHOT ? most : most / 2) &&
                              (!is_java || bytes < MOST_BYTES_IN_JAVA);
        switched->standings[i] = !fits      ? STANDING_APART
                                 : has_room ? STANDING_CARRIED
                                            : STANDING_REFUSED;
        carried += fits;
    }
}

static void note_call(struct switched *switched, const struct program *program) {
    struct program copy = *program;
    copy.arena = (struct arena){0};
    const struct signature signature = find_signature(&copy);
    if (signature.name) {
        program->toolchain->steps.write_call(&signature, &switched->call);
    }
    arena_release(&copy.arena);
}

void switched_open(struct switched *switched, const struct edits *edits,
                   const struct program *program) {
    switched->edits = edits;
    switched->standings = must_take(&switched->arena, edits->count + 1, sizeof(enum standing));
    if (edits->outline.dialect == DIALECT_PYTHON) {
        write_imports(&switched->source, &edits->outline);
        write_string(&switched->source, PYTHON_PROGRAM);
    } else if (edits->outline.dialect == DIALECT_JAVASCRIPT) {
        write_string(&switched->source, JAVASCRIPT_PROGRAM);
        note_call(switched, program);
    } else {
        place_edits(switched);
        write_compiled(switched);
    }
}

/* The edits in one slot or, with SIZE_MAX, in every slot that is a whole statement. */
static bool drop_slot(struct switched *switched, size_t number) {
    const struct edits *edits = switched->edits;
    bool has_dropped = false;
    for (size_t i = 0; i < edits->count && switched->slots; i++) {
        for (size_t each = 0;
             each < edits->items[i].change_count && switched->standings[i] == STANDING_CARRIED;
             each++) {
            const size_t own = switched->slots[i][each];
            if (number == SIZE_MAX ? edits->outline.slots[own].kind <= SLOT_GAP : own == number) {
                switched->standings[i] = STANDING_REFUSED;
                has_dropped = true;
            }
        }
    }
    return has_dropped;
}

/* GCC, Clang and javac all open a message with FILE:LINE. An error in no slot is most likely of a
 * declaration that was taken for a statement. */
bool switched_drop_blamed(struct switched *switched, struct text diagnostics) {
    bool has_dropped = false;
    while (diagnostics.length != 0) {
        const struct text line = take_line(&diagnostics);
        const struct text place = text_after(line, ":");
        const bool is_blame = place.bytes && !text_after(line, "warning:").bytes &&
                              !text_after(line, "note:").bytes &&
                              !memchr(line.bytes, '/', (size_t)(place.bytes - line.bytes));
        const long long number = is_blame ? strtoll(place.bytes, NULL, 10) : 0;
        const size_t edit = hash_table_get(&switched->edit_on_line, number);
        const size_t slot = hash_table_get(&switched->slot_on_line, number);
        if (edit != 0) {
            switched->standings[edit - 1] = STANDING_REFUSED;
        }
        has_dropped |= edit != 0 || (slot != 0 && drop_slot(switched, slot - 1));
    }
    has_dropped = has_dropped || drop_slot(switched, SIZE_MAX);
    if (has_dropped) {
        write_compiled(switched);
    }
    return has_dropped;
}

void switched_drop_all(struct switched *switched) {
    for (size_t i = 0; i < switched->edits->count; i++) {
        if (switched->standings[i] == STANDING_CARRIED) {
            switched->standings[i] = STANDING_REFUSED;
        }
    }
}

void switched_choose(const struct switched *switched, size_t edit, double seconds,
                     struct writer *out) {
    static const struct edit NOTHING = {0};
    const struct edits *edits = switched->edits;
    const struct edit *chosen = edit != NO_EDIT ? &edits->items[edit] : &NOTHING;
    out->length = 0;
    write_format(out, "%d %d ", (int)(1000 * seconds), edit != NO_EDIT ? (int)edit : -1);
    for (size_t slot = 0; switched->slots && slot < edits->outline.slot_count; slot++) {
        bool is_changed = false;
        for (size_t each = 0; each < chosen->change_count; each++) {
            is_changed |= switched->slots[edit][each] == slot;
        }
        write_char(out, is_changed ? '1' : '0');
    }
    write_string(out, "0\n");
    if (!switched->slots) {
        write_edited(out, edits, chosen);
        write_bytes(out, must_text(&switched->call).bytes, switched->call.length);
    }
}

void switched_release(struct switched *switched) {
    writer_release(&switched->source);
    writer_release(&switched->call);
    hash_table_release(&switched->edit_on_line);
    hash_table_release(&switched->slot_on_line);
    arena_release(&switched->arena);
    *switched = (struct switched){0};
}
