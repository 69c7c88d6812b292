#include "format/draft/draft.h"

#include "format/draft/patterns.h"
#include "text/language.h"

void draft_from_samples(struct sketch *sketch, bool has_patterns, struct writer *out) {
    guess_graphs(sketch);
    if (has_patterns) {
        add_patterns(sketch);
    }
    out->length = 0;
    write_format(out, "format %d\n# %s\n", FORMAT_VERSION,
                 tr("Drafted from a sample. Check each guess against the statement, then "
                    "delete its `# guess`."));
    write_sketch(sketch, true, out);
}

puri_status format_draft(struct text sample, struct writer *out, puri_error *error) {
    struct arena arena = {0};
    puri_error ignored;
    error = error ? error : &ignored;
    struct sketch *sketch = sketch_of_samples(&sample, 1, &(struct hints){0}, &arena, error);
    if (sketch) {
        draft_from_samples(sketch, false, out);
    }
    arena_release(&arena);
    return sketch ? PURI_OK : error->status;
}
