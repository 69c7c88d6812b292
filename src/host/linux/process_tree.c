#include "host/linux/process_tree.h"

#include "base/sizes.h"
#include "memory/must.h"
#include "os/folders.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* The fields of /proc/PID/stat, numbered as in proc(5). The four times follow one another. */
enum { PARENT_FIELD = 4, GROUP_FIELD = 5, FIRST_TIME_FIELD = 14, RESIDENT_FIELD = 24 };

struct process {
    pid_t id;
    pid_t parent;
    pid_t group;
    struct process_usage usage;
};

struct census {
    struct process *processes;
    size_t count;
};

static bool read_short_file(const char *path, char *text, size_t size) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    ssize_t length = read(descriptor, text, size - 1);
    close(descriptor);
    text[length > 0 ? length : 0] = '\0';
    return length > 0;
}

bool can_see_processes(void) {
    char text[32];
    return read_short_file("/proc/self/stat", text, sizeof text) &&
           strtol(text, NULL, 10) == getpid();
}

/* The number after the last `mark` in "0.20 0.18 0.12 1/80 11206", or 0. */
static long read_load_figure(char mark) {
    char text[128];
    const char *at =
        read_short_file("/proc/loadavg", text, sizeof text) ? strrchr(text, mark) : NULL;
    return at ? strtol(at + 1, NULL, 10) : 0;
}

size_t count_system_tasks(void) {
    enum { GUESS = 1 << 14 };
    size_t count = (size_t)read_load_figure('/');
    return count != 0 ? count : GUESS;
}

static bool read_process(pid_t id, struct process *process) {
    char path[32];
    char text[1024];
    snprintf(path, sizeof path, "/proc/%d/stat", id);
    /* The name in parentheses is the program's to choose, and one letter for its state follows. */
    char *at = read_short_file(path, text, sizeof text) ? strrchr(text, ')') : NULL;
    if (!at || strlen(at) < strlen(") S")) {
        return false;
    }
    bool is_runnable = at[strlen(") ")] == 'R';
    at += strlen(") S");
    long long fields[RESIDENT_FIELD + 1];
    for (size_t i = PARENT_FIELD; i <= RESIDENT_FIELD; i++) {
        fields[i] = strtoll(at, &at, 10);
    }
    const long long *times = fields + FIRST_TIME_FIELD;
    double ticks = (double)(times[0] + times[1] + times[2] + times[3]);
    *process = (struct process){id,
                                (pid_t)fields[PARENT_FIELD],
                                (pid_t)fields[GROUP_FIELD],
                                {ticks / (double)sysconf(_SC_CLK_TCK),
                                 (size_t)(fields[RESIDENT_FIELD] * sysconf(_SC_PAGESIZE)), 1,
                                 is_runnable}};
    return true;
}

size_t stack_of_process(pid_t process) {
    static const char FIELD[] = "\nVmStk:";
    char path[32];
    char text[4096];
    snprintf(path, sizeof path, "/proc/%d/status", process);
    const char *at = read_short_file(path, text, sizeof text) ? strstr(text, FIELD) : NULL;
    return at ? 1024 * strtoul(at + strlen(FIELD), NULL, 10) : 0;
}

static struct census list_processes(pid_t lowest) {
    struct census all = {0};
    DIR *folder = opendir("/proc");
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        pid_t id = (pid_t)strtol(entry->d_name, NULL, 10);
        struct process process;
        if (id >= lowest && read_process(id, &process)) {
            all.processes = must_grow(all.processes, all.count, sizeof process);
            all.processes[all.count++] = process;
        }
    }
    if (folder) {
        closedir(folder);
    }
    return all;
}

/* Moves the children of `parent` up to join the first `found` processes. Returns the new count. */
static size_t gather_children(const struct census *all, size_t found, pid_t parent) {
    for (size_t i = found; i < all->count; i++) {
        if (all->processes[i].parent == parent) {
            struct process child = all->processes[i];
            all->processes[i] = all->processes[found];
            all->processes[found++] = child;
        }
    }
    return found;
}

static struct census list_descendants(pid_t lowest) {
    struct census all = list_processes(lowest);
    size_t found = gather_children(&all, 0, getpid());
    for (size_t i = 0; i < found && found < all.count; i++) {
        found = gather_children(&all, found, all.processes[i].id);
    }
    all.count = smaller(found, all.count);
    return all;
}

static DIR *open_threads(pid_t process) {
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/task", process);
    return opendir(path);
}

bool has_busy_thread(pid_t process) {
    DIR *folder = open_threads(process);
    bool is_busy = false;
    for (const struct dirent *entry; folder && !is_busy && (entry = readdir(folder));) {
        is_busy = usage_of_process((pid_t)strtol(entry->d_name, NULL, 10)).is_runnable;
    }
    if (folder) {
        closedir(folder);
    }
    return is_busy;
}

struct process_usage usage_of_process(pid_t process) {
    struct process found;
    return read_process(process, &found) ? found.usage : (struct process_usage){0};
}

/* Numbers are handed out in rising order, so until they wrap around, lower ones need no reading. */
static struct census census_of_family(pid_t child) {
    bool has_wrapped = read_load_figure(' ') < child;
    return list_descendants(has_wrapped ? 1 : child);
}

/* A process whose first thread has ended shows its files only under another. */
static pid_t newest_thread(pid_t process) {
    DIR *threads = open_threads(process);
    if (threads) {
        for (const char *name; (name = next_name(threads));) {
            process = (pid_t)strtol(name, NULL, 10);
        }
        closedir(threads);
    }
    return process;
}

size_t list_family(pid_t child, pid_t *threads, size_t most) {
    struct census family = census_of_family(child);
    size_t count = smaller(family.count, most);
    for (size_t i = 0; i < count; i++) {
        threads[i] = newest_thread(family.processes[i].id);
    }
    free(family.processes);
    return count;
}

struct process_usage usage_of_family(pid_t child) {
    struct census family = census_of_family(child);
    struct process_usage total = {.processes = family.count};
    for (size_t i = 0; i < family.count; i++) {
        total.seconds += family.processes[i].usage.seconds;
        total.memory += family.processes[i].usage.memory;
        total.is_runnable |= family.processes[i].usage.is_runnable;
    }
    free(family.processes);
    return total;
}

/* A whole group is killed in one step, which no chain of forks can outrun. Every group but our own
 * lies in the keeper's session or in one that a descendant began, so it holds no stranger. */
static void kill_descendants(void) {
    struct census family = list_descendants(1);
    for (size_t i = 0; i < family.count; i++) {
        const struct process *process = &family.processes[i];
        if (process->group > 1 && process->group != getpgrp()) {
            kill(-process->group, SIGKILL);
        }
        kill(process->id, SIGKILL);
    }
    free(family.processes);
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static pid_t reap(pid_t which, int options, struct process_usage *total) {
    struct rusage used;
    pid_t reaped = wait4(which, NULL, options | __WALL, &used);
    if (reaped > 0) {
        total->seconds += seconds_of(used.ru_utime) + seconds_of(used.ru_stime);
        total->memory = larger(total->memory, (size_t)used.ru_maxrss * 1024);
    }
    return reaped;
}

static struct process_usage reap_all(struct process_usage total) {
    for (pid_t reaped; (reaped = reap(-1, WNOHANG, &total)) >= 0;) {
        if (reaped == 0) {
            kill_descendants();
            nanosleep(&(struct timespec){.tv_nsec = 500000}, NULL);
        }
    }
    return total;
}

struct process_usage end_descendants(void) {
    return reap_all((struct process_usage){0});
}

struct process_usage end_family(pid_t child) {
    struct process_usage total = {0};
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    reap(child, 0, &total);
    return reap_all(total);
}
