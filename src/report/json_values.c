#include "report/json_values.h"

#include "base/utf8.h"
#include "memory/must.h"

#include <math.h>

json_t *json_of_text(struct text text) {
    SCOPED(writer) out = {0};
    for (size_t at = 0; at < text.length;) {
        struct character next = utf8_decode(text.bytes + at, text.length - at);
        if (next.code == UTF8_MALFORMED) {
            write_string(&out, "\xEF\xBF\xBD");
        } else {
            write_bytes(&out, text.bytes + at, next.length);
        }
        at += next.length;
    }
    text = must_text(&out);
    return json_stringn(text.bytes, text.length);
}

json_t *json_of_string(const char *string) {
    return string ? json_of_text(text_of(string)) : json_null();
}

json_t *json_of_size(size_t value) {
    return json_integer((json_int_t)value);
}

json_t *json_of_seconds(double seconds) {
    return json_real(round(seconds * 1e4) / 1e4);
}

json_t *json_of_written(struct writer *out) {
    json_t *json = json_of_text(must_text(out));
    writer_release(out);
    return json;
}

void add_facts(json_t *object, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_object_update_new(object, json_vpack_ex(NULL, 0, format, arguments));
    va_end(arguments);
}
