/* Measures and ends the processes below this one, which must be a subreaper so that none can leave.
 */
#ifndef PURI_PROCESS_TREE_H
#define PURI_PROCESS_TREE_H

#include <stdbool.h>
#include <sys/types.h>

struct process_usage {
    double seconds; /* of processor time */
    size_t memory;  /* resident bytes */
    size_t processes;
    bool is_runnable; /* some main thread is running, or waits only for a core */
};

/* Whether /proc is there, and numbers processes as we do. */
bool can_see_processes(void);

/* The threads of all users; a generous guess if /proc does not say. */
size_t count_system_tasks(void);

/* A JVM, for one, works in other threads while its main thread sleeps. */
bool has_busy_thread(pid_t process);

struct process_usage usage_of_process(pid_t process);
/* The bytes of its first thread's stack, or 0. */
size_t stack_of_process(pid_t process);
/* Of all descendants, of which `child` is the oldest. */
struct process_usage usage_of_family(pid_t child);
/* Writes a living thread of each of them, up to `most`, and returns their number. */
size_t list_family(pid_t child, pid_t *threads, size_t most);

/* Both kill and reap until no child is left, and return the total time and the highest peak of
 * memory. The second is quick where `child`, which is not yet reaped, started nothing. */
struct process_usage end_descendants(void);
struct process_usage end_family(pid_t child);

#endif
