/* The default output validator, for answers whose blanks matter, such as pictures made of stars.
 * Unlike space_change_sensitive, it forgives blanks at the ends of lines and of the output. */
#include "export/programs/package_io.h"
#include "judge/comparison.h"

#include <stdlib.h>

int main(int count, char **words) {
    FILE *message = open_message_file(count, words);
    struct comparison rule;
    if (read_comparison((const char *const *)words + 4, &rule)) {
        fputs("the flags must be those of the default output validator\n", stderr);
        return EXIT_FAILURE;
    }
    rule.spacing = SPACING_KEPT;
    const struct text answer = read_stream(fopen(words[2], "rb"));
    const struct text output = read_stream(stdin);
    puri_error error;
    const bool is_right = compare_by(&rule, answer, output, &error) == PURI_OK &&
                          has_right_spacing(&rule, answer, output, &error);
    const int verdict =
        give_verdict(is_right ? PURI_OK : PURI_WRONG_ANSWER, PURI_WRONG_ANSWER, &error, message);
    return fclose(message) == 0 ? verdict : EXIT_FAILURE;
}
