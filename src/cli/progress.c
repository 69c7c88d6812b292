#include "cli/progress.h"

#include "memory/must.h"
#include "os/stopwatch.h"
#include "os/terminal.h"
#include "text/language.h"

#include <stdlib.h>
#include <unistd.h>

static const double SECONDS_BETWEEN_UPDATES = 0.1;

static bool is_watched(void) {
    const char *kind = getenv("TERM");
    return isatty(STDERR_FILENO) && !(kind && strcmp(kind, "dumb") == 0);
}

/* A line that wrapped could not be rewritten, so a name that does not fit is left out. */
void progress_say(const struct progress *progress, const char *doing) {
    if (is_watched()) {
        SCOPED(arena) arena = {0};
        const char *name = harmless(&arena, text_of(progress->program));
        const char *line = must_format(&arena, "%s: %s", name, doing);
        bool fits = display_width(text_of(line)) < terminal_columns(stderr);
        fprintf(stderr, "\r\033[K%s\r", fits ? line : doing);
    }
}

static void show_report(void *context, const struct report *report) {
    struct progress *progress = context;
    double now = seconds_now();
    if (report->passed == 0 || now - progress->shown_at < SECONDS_BETWEEN_UPDATES) {
        return;
    }
    progress->shown_at = now;
    char count[128];
    if (progress->suite) {
        snprintf(count, sizeof count, tr("passed %zu of %zu"), report->passed,
                 progress->suite->count);
    } else {
        snprintf(count, sizeof count, tr("passed %zu"), report->passed);
    }
    progress_say(progress,
                 report_has_failure(report) ? tr("found a failure; looking into it") : count);
}

struct observer progress_observer(struct progress *progress) {
    return (struct observer){is_watched() ? show_report : NULL, progress};
}

void progress_clear(void) {
    if (is_watched()) {
        fputs("\r\033[K", stderr);
    }
}
