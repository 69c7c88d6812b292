#include "run/sanitizer_report.h"

#include "text/text_lines.h"

#include <ctype.h>

/* The number after the first "SOURCE:" that has one. */
static size_t first_line_named(struct text report, const char *source) {
    for (struct text rest = text_after(report, source); rest.bytes;
         rest = text_after(rest, source)) {
        size_t line = 0;
        for (size_t i = 1; i < rest.length && isdigit((unsigned char)rest.bytes[i]); i++) {
            line = 10 * line + (size_t)(rest.bytes[i] - '0');
        }
        if (line != 0 && rest.bytes[0] == ':') {
            return line;
        }
    }
    return 0;
}

static struct text first_word(struct text line) {
    const char *space = memchr(line.bytes, ' ', line.length);
    return (struct text){line.bytes, space ? (size_t)(space - line.bytes) : line.length};
}

struct sanitizer_report read_sanitizer_report(const struct program *program,
                                              const struct trial *trial) {
    struct sanitizer_report report = {0};
    if (!program->is_sanitized) {
        return report;
    }
    struct text errors = must_text(&trial->errors);
    struct text undefined = text_after(errors, ": runtime error: ");
    struct text assertion = text_after(errors, "Assertion ");
    struct text address = text_after(errors, "ERROR: AddressSanitizer: ");
    if (undefined.bytes) {
        report.fault = nth_line(undefined, 1);
        report.line = first_line_named(errors, program->recipe->source);
    } else if (address.bytes) {
        report.fault = first_word(nth_line(address, 1));
        report.line = first_line_named(address, program->recipe->source);
    }
    /* The C++ library's own check of an index ends in abort, and says more than "ABRT". */
    if (address.bytes && assertion.bytes && same_text(report.fault, text_of("ABRT"))) {
        report.fault = nth_line(assertion, 1);
    }
    report.code = nth_line(program->source, report.line);
    return report;
}
