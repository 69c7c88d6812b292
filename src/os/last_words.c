#include "os/last_words.h"

#include "base/annotations.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const int SIGNALS[] = {SIGINT, SIGTERM};

static _Atomic(char *) last_words;
static struct sigaction earlier[COUNT_OF(SIGNALS)];
static pid_t speaker; /* a child that was forked has the handler too */

static void speak(int number) {
    const char *words = getpid() == speaker ? atomic_exchange(&last_words, NULL) : NULL;
    for (ssize_t written = 1; words && *words != '\0' && written > 0; words += written) {
        written = write(STDOUT_FILENO, words, strlen(words));
        written = written < 0 ? 0 : written;
    }
    sigaction(number, &earlier[number == SIGTERM], NULL);
    raise(number);
}

/* A signal that is ignored, as under nohup, stays so. */
void leave_last_words(const char *words) {
    const struct sigaction action = {.sa_handler = speak};
    speaker = getpid();
    free(atomic_exchange(&last_words, words ? strdup(words) : NULL));
    for (size_t i = 0; words && i < COUNT_OF(SIGNALS); i++) {
        struct sigaction current;
        sigaction(SIGNALS[i], NULL, &current);
        if (current.sa_handler != speak && current.sa_handler != SIG_IGN) {
            sigaction(SIGNALS[i], &action, &earlier[i]);
        }
    }
}
