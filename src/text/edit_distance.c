#include "text/edit_distance.h"

#include "base/sizes.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 64 };

size_t edit_distance(const char *typed, const char *name) {
    const size_t length = smaller(strlen(name), LONGEST_NAME);
    size_t edits[LONGEST_NAME + 1];
    for (size_t i = 0; i <= length; i++) {
        edits[i] = i;
    }
    for (; *typed != '\0' && edits[0] < LONGEST_NAME; typed++) {
        size_t diagonal = edits[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t replaced =
                diagonal + (tolower((unsigned char)*typed) != tolower((unsigned char)name[i - 1]));
            diagonal = edits[i];
            edits[i] = smaller(replaced, smaller(edits[i], edits[i - 1]) + 1);
        }
    }
    return edits[length];
}
