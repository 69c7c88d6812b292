#include "judge/runner.h"

#include "base/sizes.h"
#include "memory/must.h"
#include "os/files.h"
#include "os/terminal.h"
#include "text/language.h"

#include <errno.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

bool runner_open(struct runner *runner) {
    *runner = (struct runner){.line = -1, .far_line = -1};
    struct desk *desk = mmap(NULL, sizeof *desk, PROT_READ | PROT_WRITE,
                             MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (desk == MAP_FAILED) {
        return false;
    }
    runner->desk = desk;
    desk->input = memfd_create("input", MFD_CLOEXEC);
    desk->output = memfd_create("output", MFD_CLOEXEC);
    int ends[2];
    if (desk->input < 0 || desk->output < 0 ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return false;
    }
    runner->line = ends[0];
    runner->far_line = ends[1];
    return true;
}

void runner_close(struct runner *runner) {
    if (runner->desk) {
        close(runner->line);
        close(runner->far_line);
        close(runner->desk->input);
        close(runner->desk->output);
        munmap(runner->desk, sizeof *runner->desk);
    }
    *runner = (struct runner){0};
}

static bool record_fault(const struct runner *runner, const char *step, int failure) {
    runner->desk->run = (struct run){.failed_step = step, .failure = failure};
    return false;
}

/* What is left of a desk's pool. After the first piece that does not fit, `next` is NULL. */
struct pool {
    char *next;
    size_t room;
};

static void *pool_take(struct pool *pool, size_t size) {
    size = divided_up(size, sizeof(char *)) * sizeof(char *);
    if (!pool->next || size > pool->room) {
        *pool = (struct pool){0};
        return NULL;
    }
    char *piece = pool->next;
    *pool = (struct pool){piece + size, pool->room - size};
    return piece;
}

static const char *pool_string(struct pool *pool, const char *string) {
    size_t size = strlen(string) + 1;
    char *copy = pool_take(pool, size);
    return copy ? memcpy(copy, string, size) : NULL;
}

static const char *const *pool_list(struct pool *pool, const char *const *list) {
    size_t count = 0;
    while (list[count]) {
        count++;
    }
    const char **copy = pool_take(pool, (count + 1) * sizeof *copy);
    for (size_t i = 0; copy && i <= count; i++) {
        copy[i] = list[i] ? pool_string(pool, list[i]) : NULL;
    }
    return copy;
}

bool runner_assign(const struct runner *runner, const struct job *job) {
    struct desk *desk = runner->desk;
    struct pool pool = {desk->pool, sizeof desk->pool};
    desk->job = *job;
    desk->job.words = pool_list(&pool, job->words);
    desk->job.environment = pool_list(&pool, job->environment);
    desk->job.readable = pool_list(&pool, job->readable);
    desk->job.writable = pool_string(&pool, job->writable);
    desk->job.working_folder = pool_string(&pool, job->working_folder);
    desk->job_number++;
    return pool.next || record_fault(runner, "execve", E2BIG);
}

void runner_give_up_at(const struct runner *runner, double time) {
    runner->desk->give_up_at = time;
}

bool runner_begin(const struct runner *runner, struct text input, size_t output_allowance) {
    struct desk *desk = runner->desk;
    desk->output_allowance = output_allowance;
    if (ftruncate(desk->input, 0) != 0 || lseek(desk->input, 0, SEEK_SET) != 0 ||
        !write_fully(desk->input, input)) {
        return record_fault(runner, "write", errno);
    }
    return send(runner->line, "", 1, MSG_NOSIGNAL) == 1 || record_fault(runner, "runner", ESRCH);
}

bool runner_wait(const struct runner *runner) {
    char byte = 0;
    if (TEMP_FAILURE_RETRY(read(runner->line, &byte, 1)) != 1) {
        return record_fault(runner, "runner", ESRCH);
    }
    return !runner->desk->run.failed_step;
}

bool runner_read_output(const struct runner *runner, struct writer *output) {
    const struct desk *desk = runner->desk;
    struct stat facts;
    if (fstat(desk->output, &facts) != 0) {
        return record_fault(runner, "fstat", errno);
    }
    size_t length = smaller((size_t)facts.st_size, desk->output_allowance + 1);
    output->length = 0;
    char *room = writer_reserve(output, length);
    if (!room) {
        exit_without_memory();
    }
    if (pread(desk->output, room, length, 0) != (ssize_t)length) {
        return record_fault(runner, "read", errno);
    }
    output->length = length;
    return true;
}

struct text runner_errors(const struct runner *runner) {
    return (struct text){runner->desk->errors, runner->desk->errors_length};
}

enum exit_status report_run_fault(const struct run *run, const char *program) {
    complain(tr("cannot run %s, which is no verdict on it (%s: %s)"), program, run->failed_step,
             system_reason(run->failure));
    if (run->failure == EACCES) {
        complain("%s",
                 tr("if the temporary folder forbids running programs, set TMPDIR to another"));
    }
    return EXIT_FAULT;
}
