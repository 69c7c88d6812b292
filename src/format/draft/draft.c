#include "format/draft/draft.h"

#include "format/draft/patterns.h"
#include "text/language.h"

static puri_status draft(const struct text *samples, size_t count, bool has_patterns,
                         struct writer *out, puri_error *error) {
    struct arena arena = {0};
    puri_error failure;
    struct sketch *sketch = sketch_of_samples(samples, count, &(struct hints){0}, &arena, &failure);
    out->length = 0;
    if (sketch) {
        guess_graphs(sketch);
        if (has_patterns) {
            add_patterns(sketch);
        }
        write_format(out, "format %d\n# %s\n", FORMAT_VERSION,
                     tr("Drafted from a sample. Check each guess against the statement, then "
                        "delete its `# guess`."));
        write_sketch(sketch, true, out);
    } else if (error) {
        *error = failure;
    }
    arena_release(&arena);
    return sketch ? PURI_OK : failure.status;
}

puri_status format_draft_samples(const struct text *samples, size_t count, struct writer *out,
                                 puri_error *error) {
    return draft(samples, count, true, out, error);
}

puri_status format_draft(struct text sample, struct writer *out, puri_error *error) {
    return draft(&sample, 1, false, out, error);
}
