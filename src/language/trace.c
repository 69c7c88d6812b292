#include "language/trace.h"

#include "language/pattern.h"
#include "language/toolchain.h"
#include "memory/must.h"
#include "text/text_lines.h"

#include <stdlib.h>

enum { OPENING, CHAINED, NAME, MESSAGE, FUNCTION, PLACE, PATTERN_COUNT };

/* A function that is on the stack this often is taken to be the one that recurs. */
enum { REPEATS = 3, FRAMES_COMPARED = 64 };

struct frame {
    const char *function;
    size_t line;
};

struct reading {
    const struct evidence *evidence;
    const struct trace_format *format;
    struct arena *arena;
    struct pattern patterns[PATTERN_COUNT];

    bool is_open;
    struct trace current;
    struct frame *frames; /* the learner's own, as they are written */
    size_t frame_count;
    const char *function;

    struct trace found;
    bool ends_messages;
};

static struct frame nth_innermost(const struct reading *reading, size_t index) {
    return reading->frames[reading->format->opening ? index : reading->frame_count - 1 - index];
}

/* The innermost frame stops anywhere in the function; the next one is at its call. */
static void find_recursion(struct reading *reading) {
    struct trace *trace = &reading->current;
    size_t count = reading->frame_count < FRAMES_COMPARED ? reading->frame_count : FRAMES_COMPARED;
    for (size_t i = 0; i < count && !trace->recursive_function; i++) {
        const char *function = nth_innermost(reading, i).function;
        size_t repeats = 0;
        size_t line = 0;
        for (size_t j = i; function && j < count; j++) {
            struct frame frame = nth_innermost(reading, j);
            if (frame.function && strcmp(frame.function, function) == 0 && ++repeats == 2) {
                line = frame.line;
            }
        }
        if (repeats >= (reading->format->is_folded ? 1 : REPEATS)) {
            trace->has_recursion = true;
            trace->recursive_line = line;
            bool is_nameless = has_match("[<{$]|^(operator|invoke|func[0-9]+)$", function);
            trace->recursive_function = is_nameless ? NULL : function;
        }
    }
}

static void close_report(struct reading *reading) {
    struct trace *trace = &reading->current;
    bool is_placed = reading->frame_count != 0;
    if ((trace->name || trace->message) && (is_placed || reading->format->proof != BY_PLACE)) {
        trace->line = is_placed ? nth_innermost(reading, 0).line : 0;
        find_recursion(reading);
        reading->found = *trace;
        reading->ends_messages = true;
    }
    *trace = (struct trace){0};
    reading->frame_count = 0;
    reading->function = NULL;
}

static struct match find(const struct reading *reading, size_t pattern, const char *line) {
    return pattern_find(&reading->patterns[pattern], line);
}

/* A command's files are unknown, so any frame is taken for its own, and no line is claimed. */
static void take_frame(struct reading *reading, const char *line) {
    const char *file = reading->evidence->file;
    struct match function = find(reading, FUNCTION, line);
    struct match place = find(reading, PLACE, line);
    reading->function =
        function.start ? string_of(function.last, reading->arena) : reading->function;
    struct frame frame = {reading->function, 0};
    const char *named = place.start && file ? strstr(place.start, file) : NULL;
    if (named && (named == place.start || strchr("/(\t\" ", named[-1]))) {
        named += strlen(file);
        frame.line = strtoul(named + strcspn(named, "0123456789"), NULL, 10);
    }
    if (frame.line != 0 || (place.start && !file) || (function.start && !reading->format->place)) {
        reading->frames = must_grow(reading->frames, reading->frame_count, sizeof frame);
        reading->frames[reading->frame_count++] = frame;
    }
    reading->function = place.start ? NULL : reading->function;
}

static const char *without_package(const char *name) {
    for (const char *at = name; at && *at != '\0'; at++) {
        name = *at == '.' || *at == '$' ? at + 1 : name;
    }
    return name;
}

static void take(struct reading *reading, const char *line) {
    struct trace *trace = &reading->current;
    bool is_name_last = !reading->format->opening;
    reading->ends_messages = false;
    bool opens = find(reading, OPENING, line).start ||
                 (reading->is_open && find(reading, CHAINED, line).start);
    if (opens) {
        close_report(reading);
        reading->is_open = true;
    }
    if (!reading->is_open && !is_name_last) {
        return;
    }
    take_frame(reading, line);
    if (!trace->name) {
        trace->name = without_package(string_of(find(reading, NAME, line).first, reading->arena));
    }
    if (!trace->message && !(opens && reading->format->is_message_below)) {
        trace->message = string_of(find(reading, MESSAGE, line).last, reading->arena);
    }
    if (is_name_last && (trace->name || trace->message)) {
        close_report(reading);
    }
}

static bool is_believable(const struct trace_format *format, const struct evidence *evidence) {
    bool has_crashed = evidence->run.ending == ENDED_BY_ITSELF && !run_succeeded(&evidence->run);
    switch (format->proof) {
    case BY_SIGNAL:
        return has_crashed && (evidence->run.signal != 0 || evidence->is_sanitized);
    case BY_SANITIZER:
        return has_crashed && evidence->is_sanitized;
    default:
        return has_crashed;
    }
}

static struct trace read_as(const struct trace_format *format, const struct evidence *evidence,
                            struct arena *arena) {
    struct text rest = evidence->messages;
    bool has_lost_thread = has_match(format->thread, string_of(rest, arena));
    if (!has_lost_thread && !is_believable(format, evidence)) {
        return (struct trace){0};
    }
    struct reading reading = {.evidence = evidence, .format = format, .arena = arena};
    const char *const spellings[PATTERN_COUNT] = {format->opening, format->chained,  format->name,
                                                  format->message, format->function, format->place};
    for (size_t i = 0; i < PATTERN_COUNT; i++) {
        pattern_open(&reading.patterns[i], spellings[i]);
    }
    while (rest.length != 0) {
        take(&reading, string_of(take_line(&rest), arena));
    }
    close_report(&reading);
    for (size_t i = 0; i < PATTERN_COUNT; i++) {
        pattern_close(&reading.patterns[i]);
    }
    free(reading.frames);
    /* A report without an opening looks the same when a program catches it, prints it and goes on.
     */
    return reading.ends_messages || format->opening || has_lost_thread ? reading.found
                                                                       : (struct trace){0};
}

struct trace read_trace(const struct evidence *evidence, struct arena *arena) {
    struct trace trace = {0};
    const struct trace_format *format = evidence->toolchain ? evidence->toolchain->traces : NULL;
    for (; format && format->message && evidence->messages.length != 0 && !trace.name &&
           !trace.message;
         format++) {
        trace = read_as(format, evidence, arena);
    }
    return trace;
}
