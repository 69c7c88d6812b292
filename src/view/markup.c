#include "view/markup.h"

#include "memory/must.h"
#include "text/display.h"

void write_escaped(struct writer *out, const char *text) {
    SCOPED(arena) arena = {0};
    for (const char *rest = harmless(&arena, text_of(text)); *rest != '\0';) {
        const size_t plain = strcspn(rest, "<>&\"'");
        write_bytes(out, rest, plain);
        rest += plain;
        if (*rest != '\0') {
            write_format(out, "&#%d;", *rest++);
        }
    }
}
