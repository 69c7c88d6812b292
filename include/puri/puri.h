/* libpuri: exact solvers for contest problems.
 *
 * This header has the calls that take a problem by name and work on text, and the types that the
 * typed calls share. The typed calls of a problem are in its own header, such as <puri/maze.h>.
 *
 * No call prints, exits, keeps state or holds on to an argument, so any may run on several threads
 * at once. `error` may always be NULL; results are meaningful only after PURI_OK. */
#ifndef PURI_PURI_H
#define PURI_PURI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define PURI_LINKAGE extern "C"
#else
#define PURI_LINKAGE extern
#endif

#ifdef __GNUC__
#define PURI_API PURI_LINKAGE __attribute__((visibility("default")))
#else
#define PURI_API PURI_LINKAGE
#endif

#define PURI_VERSION "1.0.0"

typedef enum puri_status {
    PURI_OK = 0,
    PURI_INVALID_INPUT = 1,   /* malformed, or against the problem's rules */
    PURI_TOO_LARGE = 2,       /* past one of the documented caps */
    PURI_WRONG_ANSWER = 3,    /* the output being checked is not right */
    PURI_UNKNOWN_PROBLEM = 4, /* no problem has that slug or number */
    PURI_NO_MEMORY = 5,
    PURI_WRITE_FAILED = 6 /* whatever receives a streamed answer refused it */
} puri_status;

typedef enum puri_language { PURI_ENGLISH = 0, PURI_KOREAN = 1 } puri_language;

/* What went wrong, and where. It owns nothing and may be copied. */
typedef struct puri_error {
    puri_status status;
    size_t line;   /* from 1; 0 when the error is not at a place in a text */
    size_t column; /* from 1, in characters */
    char path[32]; /* a value in JSON, such as "storage[2]"; else empty */
    /* The message, not yet worded: for puri_error_text alone. */
    const char *format;
    char arguments[6][96];
} puri_error;

/* A rectangle of characters, one to a cell, spelt as in the problem's input. The cell in row r and
 * column c is cells[r * stride + c], so a grid can point into text that has line ends. */
typedef struct puri_grid {
    size_t rows;
    size_t columns;
    size_t stride; /* at least `columns` */
    const char *cells;
} puri_grid;

/* Counted from 0, from the top left. */
typedef struct puri_cell {
    uint32_t row;
    uint32_t column;
} puri_cell;

/* Cells in walking order, both ends included; each shares a side with the next. */
typedef struct puri_route {
    size_t length;
    const puri_cell *cells;
} puri_route;

#define PURI_NO_REGION UINT32_MAX

/* The parts of a grid that are joined through shared sides, counted from 0 in reading order. */
typedef struct puri_regions {
    size_t count;
    const uint32_t *sizes;   /* the cells in each region */
    const uint32_t *of_cell; /* row by row: each cell's region, or PURI_NO_REGION */
} puri_regions;

/* The time or the step of something that does not happen. It is later than every real one. */
#define PURI_NEVER UINT32_MAX

/* A race between a person and a fire, in fire and fire-escape. */
typedef struct puri_escape_witness {
    uint32_t time; /* of the step off the map, or PURI_NEVER */
    /* From the person to the exit, one cell to each unit of time, always ahead of the fire. If
     * there is no escape, it leads to a cell that is as far as the person can get. */
    puri_route route;
    /* One time for each cell, row by row, or PURI_NEVER: when the cell catches fire, and when the
     * person can first stand on it. */
    const uint32_t *ignitions;
    const uint32_t *arrivals;
} puri_escape_witness;

/* The version of the library that is linked, in the form of PURI_VERSION. */
PURI_API const char *puri_version(void);

/* The slug of each problem in turn, then NULL. The string is static. */
PURI_API const char *puri_problem_slug(size_t index);

/* Solves `input` for `problem`, a slug or a number. The input is read as people save it, and may go
 * past the contest's bounds up to the problem's caps. `*output` receives the contest's output,
 * ended by a NUL, for the caller to free(); after a failure it is NULL. */
PURI_API puri_status puri_solve(const char *problem, const char *input, size_t input_length,
                                char **output, puri_error *error);

/* PURI_OK if `input` has the contest's exact layout and keeps its bounds and guarantees. */
PURI_API puri_status puri_validate(const char *problem, const char *input, size_t input_length,
                                   puri_error *error);

/* PURI_OK if `output` is a right answer to `input`, whatever blanks part its words. With
 * PURI_WRONG_ANSWER the error's place is in `output`; with any other status it is in `input`. */
PURI_API puri_status puri_check(const char *problem, const char *input, size_t input_length,
                                const char *output, size_t output_length, puri_error *error);

/* Words an error as "LINE:COLUMN: message", "PATH: message" or "message", in UTF-8 without control
 * characters. Like snprintf, it fills at most `size` bytes and returns the length of the whole. */
PURI_API size_t puri_error_text(const puri_error *error, puri_language language, char *text,
                                size_t size);

/* Releases a witness from any puri_*_explain call, with all it points to. NULL is allowed. */
PURI_API void puri_witness_free(void *witness);

#endif
