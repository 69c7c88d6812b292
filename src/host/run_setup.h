/* Makes programs of a user's files and command lines, on this machine. */
#ifndef PURI_RUN_SETUP_H
#define PURI_RUN_SETUP_H

#include "host/linux/worker_pool.h"
#include "judge/problem.h"
#include "language/program.h"

/* What all the programs of one call share. */
struct run_setup {
    const struct problem *problem;
    const struct toolchain *toolchain; /* NULL lets each file's extension decide */
    const char *library; /* a folder of headers or modules that a source may use; optional */
    double time_factor;
    bool sanitizes;
    bool is_guarded;
    bool expects_helpers; /* of a later problem, if not of the first */
    struct worker_pool pool;
    struct program helpers[ACTOR_COUNT]; /* the problem's; one that it lacks has no name */
    const char *tools[TOOLCHAIN_COUNT];  /* where each has been found */
    const char *caches[TOOLCHAIN_COUNT]; /* the folder that its builds share, once there is one */
    size_t folder_count;
};

/* Each reports its own trouble. The program, which must stay where it is, may be released either
 * way. A source is then to be built. Its companions, which are optional, are copied. */
enum exit_status program_from_files(struct run_setup *setup, const char *path,
                                    const struct companion *companions, struct program *program);
enum exit_status program_from_command(struct run_setup *setup, char *const *words,
                                      struct program *program);

/* A copy that borrows from `like`, with another source unless `edited` has NULL bytes. It is then
 * to be built unless it `is_built`, and may be released either way. False if there is no such
 * variant or its tool is not installed, or after a complaint. */
bool program_variant(struct run_setup *setup, const struct program *like, enum variant variant,
                     struct text edited, struct program *program);

/* Lays a program out again, for the later standard that its language has. What its variants have
 * borrowed stays where it is. False after a complaint. */
bool program_take_newer(struct run_setup *setup, struct program *program);

/* Gives a new program its limits, and the sanitizers if they were asked for. */
void program_set_limits(const struct run_setup *setup, struct program *program);

/* Its folder goes with it. */
void program_release(struct program *program);

#endif
