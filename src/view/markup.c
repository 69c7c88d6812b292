#include "view/markup.h"

#include "base/utf8.h"

void write_escaped(struct writer *out, const char *text) {
    for (size_t left = strlen(text); left != 0;) {
        char shown[UTF8_SHOWN_SIZE];
        const size_t length = utf8_show(text, left, shown);
        if (strchr("<>&\"'", *text)) {
            write_format(out, "&#%d;", *text);
        } else {
            write_string(out, shown);
        }
        text += length;
        left -= length;
    }
}
