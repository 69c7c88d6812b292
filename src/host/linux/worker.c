#include "host/linux/worker.h"

#include "base/sizes.h"
#include "host/linux/worker_memory.h"
#include "memory/must.h"
#include "os/files.h"
#include "os/terminal.h"
#include "text/language.h"

#include <errno.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

bool worker_open(struct worker *worker) {
    *worker = (struct worker){.line = -1, .far_line = -1};
    struct worker_memory *memory = mmap(NULL, sizeof *memory, PROT_READ | PROT_WRITE,
                                        MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED) {
        return false;
    }
    worker->memory = memory;
    memory->input = memfd_create("input", MFD_CLOEXEC);
    memory->output = memfd_create("output", MFD_CLOEXEC);
    int ends[2];
    if (memory->input < 0 || memory->output < 0 ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return false;
    }
    worker->line = ends[0];
    worker->far_line = ends[1];
    return true;
}

void worker_close(struct worker *worker) {
    if (worker->memory) {
        close(worker->line);
        close(worker->far_line);
        close(worker->memory->input);
        close(worker->memory->output);
        munmap(worker->memory, sizeof *worker->memory);
    }
    *worker = (struct worker){0};
}

static bool record_fault(const struct worker *worker, const char *step, int number) {
    worker->memory->fault = (struct host_fault){step, number};
    return false;
}

/* What is left of a job's space. After the first piece that does not fit, `next` is NULL. */
struct job_space {
    char *next;
    size_t room;
};

static void *space_take(struct job_space *space, size_t size) {
    size = divided_up(size, sizeof(char *)) * sizeof(char *);
    if (!space->next || size > space->room) {
        *space = (struct job_space){0};
        return NULL;
    }
    char *piece = space->next;
    *space = (struct job_space){piece + size, space->room - size};
    return piece;
}

static const char *space_string(struct job_space *space, const char *string) {
    size_t size = strlen(string) + 1;
    char *copy = space_take(space, size);
    return copy ? memcpy(copy, string, size) : NULL;
}

static const char *const *space_list(struct job_space *space, const char *const *list) {
    size_t count = 0;
    while (list[count]) {
        count++;
    }
    const char **copy = space_take(space, (count + 1) * sizeof *copy);
    for (size_t i = 0; copy && i <= count; i++) {
        copy[i] = list[i] ? space_string(space, list[i]) : NULL;
    }
    return copy;
}

bool worker_assign(const struct worker *worker, const struct job *job) {
    struct worker_memory *memory = worker->memory;
    struct job_space space = {memory->space, sizeof memory->space};
    memory->job = *job;
    memory->job.words = space_list(&space, job->words);
    memory->job.environment = space_list(&space, job->environment);
    memory->job.readable = space_list(&space, job->readable);
    memory->job.writable = space_string(&space, job->writable);
    memory->job.working_folder = space_string(&space, job->working_folder);
    memory->job_number++;
    return space.next || record_fault(worker, "execve", E2BIG);
}

const struct job *worker_job(const struct worker *worker) {
    return &worker->memory->job;
}

void worker_set_last_word(const struct worker *worker, struct text word) {
    const char *const *last = worker->memory->job.words;
    while (last[1]) {
        last++;
    }
    char *place = worker->memory->space + (*last - worker->memory->space);
    memcpy(place, word.bytes, word.length);
    place[word.length] = '\0';
}

static bool send_request(const struct worker *worker, enum worker_request request) {
    char byte = (char)request;
    return send(worker->line, &byte, 1, MSG_NOSIGNAL) == 1 || record_fault(worker, "worker", ESRCH);
}

bool worker_begin(const struct worker *worker, struct text input, struct allowance allowance) {
    struct worker_memory *memory = worker->memory;
    memory->allowance = allowance;
    memory->is_cancelled = false;
    if (ftruncate(memory->input, 0) != 0 || lseek(memory->input, 0, SEEK_SET) != 0 ||
        !write_fully(memory->input, input)) {
        return record_fault(worker, "write", errno);
    }
    return send_request(worker, REQUEST_RUN);
}

bool worker_wait(const struct worker *worker) {
    char byte = 0;
    if (TEMP_FAILURE_RETRY(read(worker->line, &byte, 1)) != 1) {
        return record_fault(worker, "worker", ESRCH);
    }
    return !worker->memory->fault.step;
}

void worker_cancel(const struct worker *worker) {
    worker->memory->is_cancelled = true;
}

struct run worker_run(const struct worker *worker) {
    return worker->memory->run;
}

struct host_fault worker_fault(const struct worker *worker) {
    return worker->memory->fault;
}

void worker_end_server(const struct worker *worker) {
    if (send_request(worker, REQUEST_END_SERVER)) {
        worker_wait(worker);
    }
}

bool worker_read_output(const struct worker *worker, struct writer *output) {
    const struct worker_memory *memory = worker->memory;
    struct stat facts;
    if (fstat(memory->output, &facts) != 0) {
        return record_fault(worker, "fstat", errno);
    }
    size_t length = smaller((size_t)facts.st_size, memory->allowance.output + 1);
    output->length = 0;
    char *room = must_exist(writer_reserve(output, length));
    if (pread(memory->output, room, length, 0) != (ssize_t)length) {
        return record_fault(worker, "read", errno);
    }
    output->length = length;
    return true;
}

struct text worker_errors(const struct worker *worker) {
    return (struct text){worker->memory->errors, worker->memory->errors_length};
}

enum exit_status report_fault(struct host_fault fault, const char *program) {
    complain(tr("cannot run %s, which is no verdict on it (%s: %s)"), program, fault.step,
             system_reason(fault.number));
    if (fault.number == ENOSPC || fault.number == EDQUOT) {
        complain("%s", tr("make room on the disk, or set TMPDIR to a folder on another"));
    }
    if (fault.number == EACCES) {
        complain("%s",
                 tr("if the temporary folder forbids running programs, set TMPDIR to another"));
        complain(
            "%s",
            tr("if it works outside puri, the sandbox is the likely cause; --no-sandbox lifts it"));
    }
    return EXIT_FAULT;
}
