#include "cli/command.h"

#include "os/terminal.h"
#include "text/language.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

const struct command *const COMMANDS[] = {
#define COMMAND(name) &name##_command,
#include "cli/commands.def"
#undef COMMAND
    NULL};

const char *optional_operand(const struct arguments *arguments) {
    return arguments->operand_count != 0 ? arguments->operands[0] : NULL;
}

bool parse_whole_number(const char *flag, const char *text, uint64_t min, uint64_t max,
                        uint64_t *value) {
    if (!text) {
        return true;
    }
    char *end = NULL;
    errno = 0;
    *value = strtoull(text, &end, 10);
    if (isdigit((unsigned char)text[0]) && *end == '\0' && errno == 0 && *value >= min &&
        *value <= max) {
        return true;
    }
    complain(tr("--%s takes a whole number from %llu to %llu, not \"%s\""), flag,
             (unsigned long long)min, (unsigned long long)max, text);
    return false;
}

bool parse_real_number(const char *flag, const char *text, double min, double max, double *value) {
    if (!text) {
        return true;
    }
    char *end = NULL;
    *value = strtod(text, &end);
    if (end != text && *end == '\0' && *value >= min && *value <= max) {
        return true;
    }
    complain(tr("--%s takes a number from %g to %g, not \"%s\""), flag, min, max, text);
    return false;
}
