#include "web/obstacle_wording.h"

#include "text/language.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences are split */
static const char *const SENTENCES[OBSTACLE_COUNT] = {
    [OBSTACLE_STACK] =
        N_("It ran out of the browser's stack. The contest's may hold far more calls."),
    [OBSTACLE_VERSION] =
        N_("It needs a Python newer than 3.11, which some judges have and others lack."),
    [OBSTACLE_MEMORY] =
        N_("It asked for more memory than it can have here. That may well be too much for the "
           "contest too, but a browser cannot measure memory as the contest does."),
    [OBSTACLE_WIDTH] = N_("The result may rest on the width of an integer: here long, size_t and "
                          "pointers have 32 bits, and in the contest 64."),
    [OBSTACLE_EXCEPTIONS] = N_("It uses exceptions, which C++ does not have in a browser."),
    [OBSTACLE_UNDEFINED] =
        N_("It does something that the language leaves undefined, such as going past the end of an "
           "array. That is a bug, but what comes of it differs from machine to machine."),
    [OBSTACLE_FEATURE] = N_("It needs something that the contest's machine may have and a browser "
                            "lacks, such as a header, a module or an extension of GCC."),
    [OBSTACLE_TIME] = N_(
        "Its answers were right, but it took about as long as the limit, or longer. A browser runs "
        "at another speed than the contest's machine, so it may or may not be in time there."),
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

const char *obstacle_sentences(enum obstacle obstacle) {
    return tr(SENTENCES[obstacle]);
}
