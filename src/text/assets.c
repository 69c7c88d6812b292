#include "text/assets.h"

#include "base/embedded.h"

#include <stdarg.h>
#include <stdio.h>

extern const struct embedded_file EMBEDDED_ASSETS[];

struct text asset(const char *format, ...) {
    char name[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    for (const struct embedded_file *file = EMBEDDED_ASSETS; file->name; file++) {
        if (strcmp(file->name, name) == 0) {
            return (struct text){file->bytes, file->length};
        }
    }
    return (struct text){NULL, 0};
}
