#include "host/build_cache.h"

#include "host/cache.h"
#include "host/machine.h"
#include "host/program_jobs.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LOWEST_PRIORITY = 19 };

static char *path_in(struct program *program, const char *name) {
    return must_format(&program->arena, "%s/%s", program->folder, name);
}

/* Each one's name and bytes; a link is the language's own doing. False if one cannot be read. */
static bool write_files(struct writer *out, const char *folder) {
    SCOPED(arena) arena = {0};
    struct string_list paths = string_list_new(&arena);
    bool is_whole = list_files_below(folder, NULL, &paths);
    string_list_sort(&paths);
    for (const char **path = paths.items; *path && is_whole; path++) {
        struct stat facts;
        if (lstat(*path, &facts) == 0 && S_ISREG(facts.st_mode)) {
            const struct text bytes = THIS_MACHINE.load(*path, &arena);
            is_whole = bytes.bytes;
            write_field(out, text_of(*path + strlen(folder) + 1));
            write_field(out, bytes);
        }
    }
    return is_whole;
}

/* NULL bytes if it has none. */
static struct text key_of(struct program *program) {
    struct writer out = {0};
    write_field(&out, text_of(PURI_VERSION));
    write_field(&out, text_of(program->tool));
    write_stamp(&out, program->tool);
    write_stamp(&out, program->base_tool);
    write_field(&out, text_of(program->recipe->build));
    write_field(&out, text_of(program->options ? program->options : ""));
    for (const char **word = program->definitions.items; *word; word++) {
        write_field(&out, text_of(*word));
    }
    const bool is_whole = write_files(&out, program->folder);
    const struct text key = must_keep(&program->arena, &out);
    return is_whole ? key : (struct text){0};
}

/* The absolute paths in the rule for make that the compiler has written, if any. */
static struct string_list take_needs(struct program *program) {
    struct string_list needs = string_list_new(&program->arena);
    const char *rule = path_in(program, NEEDS_FILE);
    const char *at = THIS_MACHINE.load(rule, &program->arena).bytes;
    unlink(rule);
    SCOPED(writer) path = {0};
    for (; at && *at != '\0'; at++) {
        if (*at != ' ' && *at != '\n') {
            at += (*at == '\\' && (at[1] == ' ' || at[1] == '#')) || (*at == '$' && at[1] == '$');
            write_char(&path, *at);
            continue;
        }
        if (text_opens_with(must_text(&path), "/")) {
            string_list_add(&needs, must_string(needs.arena, must_text(&path)));
        }
        path.length = 0;
    }
    return needs;
}

/* The sources are among them, and must stay whole even if the disk is full. */
static bool restore_files(const char *folder, struct text files, struct arena *arena) {
    bool is_whole = true;
    for (struct text name; is_whole && (name = take_field(&files)).bytes;) {
        const int failure =
            create_file(folder, must_string(arena, name), take_field(&files), S_IRWXU);
        is_whole = failure == 0 || failure == EEXIST;
    }
    return is_whole;
}

/* The entry of a header holds only the path of its file, which is too large to copy; should that
 * file go, the compiler passes over the link. A compiler that writes to its library gets a copy. */
static bool supply_header(struct program *program, struct text kept, struct arena *arena) {
    if (program->cache) {
        return restore_files(program->cache, kept, arena);
    }
    char *link = path_in(program, program->header);
    const char *target = must_string(&program->arena, kept);
    cache_touch(target);
    string_list_add(&program->readable, target);
    return make_folders_above(link, strlen(program->folder) + 1) == 0 && symlink(target, link) == 0;
}

/* NULL bytes if the program has none. `header` is to be released either way. */
static struct text key_of_header(struct run_setup *setup, const struct program *program,
                                 struct program *header) {
    const bool has_one = program_variant(setup, program, VARIANT_HEADER, (struct text){0}, header);
    return has_one ? key_of(header) : (struct text){0};
}

bool restore_build(struct run_setup *setup, struct program *program) {
    if (program->header_link) {
        unlink(program->header_link);
        program->header_link = NULL;
    }
    /* The empty program is there to show that the compiler works now. */
    const bool may_be_kept = setup->is_guarded && program->variant != VARIANT_EMPTY;
    program->key = may_be_kept ? key_of(program) : (struct text){0};
    if (!program->key.bytes) {
        return false;
    }
    struct text kept = cache_fetch(program->key, &program->arena);
    program->diagnostics = take_field(&kept);
    if (program->diagnostics.bytes && restore_files(program->folder, kept, &program->arena)) {
        return true;
    }
    SCOPED(program) header;
    const struct text key = key_of_header(setup, program, &header);
    kept = key.bytes ? cache_fetch(key, &header.arena) : key;
    if (kept.bytes && supply_header(program, kept, &header.arena)) {
        program->header_link = path_in(program, program->header);
    }
    return false;
}

static void keep_header(struct program *header, struct text key, const char *scratch) {
    struct string_list needs = take_needs(header);
    SCOPED(writer) value = {0};
    bool is_whole = false;
    if (header->cache) {
        scratch_remove(header->folder);
        is_whole = write_files(&value, header->cache);
    } else {
        const char *made = path_in(header, HEADER_FILE);
        const char *kept = must_format(&header->arena, "%s-header", scratch);
        is_whole =
            fsync(open(made, O_RDONLY | O_NOFOLLOW | O_CLOEXEC)) == 0 && rename(made, kept) == 0;
        string_list_add(&needs, kept);
        write_string(&value, kept);
    }
    if (is_whole) {
        cache_store(key, &needs, must_text(&value));
    }
}

/* With workers and a scratch folder of its own, since puri's have gone. That folder is in the
 * cache, from where the header need only be renamed. */
static void precompile(struct run_setup *setup, const struct program *program, const char *folder) {
    memset((void *)setup->caches, 0, sizeof setup->caches);
    if (setenv("TMPDIR", folder, 1) != 0) {
        return;
    }
    struct program header = {0};
    const bool is_started = pool_start(&setup->pool, true, false) == EXIT_DONE;
    const struct text key = is_started ? key_of_header(setup, program, &header) : (struct text){0};
    if (key.bytes) {
        const struct worker *builder = &setup->pool.lanes[0].of_role[ROLE_BUILDS];
        const struct job job = build_job(setup, &header, header.recipe->build);
        const bool has_ended = worker_assign(builder, &job) &&
                               worker_begin(builder, text_of(""), build_allowance(&header)) &&
                               worker_wait(builder);
        const struct run run = worker_run(builder);
        if (has_ended && run_succeeded(&run)) {
            keep_header(&header, key, setup->pool.scratch);
        }
    }
    program_release(&header);
    pool_stop(&setup->pool);
}

/* It holds on to nothing of puri's but the lock, lest a pipe's reader or the keeper wait for it. */
static _Noreturn void stay_behind(struct run_setup *setup, struct program *program, int lock,
                                  int lifeline) {
    enum { LOCK = STDERR_FILENO + 1 };
    setsid();
    setpriority(PRIO_PROCESS, 0, LOWEST_PRIORITY);
    dup2(lifeline, STDIN_FILENO);
    dup2(lock, LOCK);
    fcntl(LOCK, F_SETFD, FD_CLOEXEC);
    closefrom(LOCK + 1);
    const int nothing = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nothing, STDOUT_FILENO);
    dup2(nothing, STDERR_FILENO);
    char byte = 0;
    TEMP_FAILURE_RETRY(read(STDIN_FILENO, &byte, 1));
    const char *folder = cache_folder(&program->arena);
    if (folder && chdir("/") == 0) {
        precompile(setup, program, folder);
    }
    _exit(0);
}

/* The lock is that of one header, which many programs and calls may lack at once. */
static void order_header(struct run_setup *setup, struct program *program) {
    struct program header;
    const struct text key = key_of_header(setup, program, &header);
    const char *path =
        key.bytes && !cache_fetch(key, &header.arena).bytes ? cache_path(key, &header.arena) : NULL;
    const int lock = path ? open(must_format(&header.arena, "%s-lock", path),
                                 O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)
                          : -1;
    program_release(&header);
    int lifeline[2]; /* puri's end closes when puri does */
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0 && pipe2(lifeline, O_CLOEXEC) == 0) {
        if (fork() == 0) {
            stay_behind(setup, program, lock, lifeline[0]);
        }
        close(lifeline[0]);
    }
    close(lock);
}

void keep_build(struct run_setup *setup, struct program *program) {
    if (!program->key.bytes) {
        return;
    }
    const struct string_list needs = take_needs(program);
    SCOPED(writer) value = {0};
    write_field(&value, program->diagnostics);
    if (write_files(&value, program->folder)) {
        cache_store(program->key, &needs, must_text(&value));
    }
    if (!program->header_link) {
        order_header(setup, program);
    }
}
