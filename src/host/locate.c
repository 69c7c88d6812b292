#include "host/locate.h"

#include "os/folders.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

const char *absolute_path(const char *path, struct arena *arena) {
    char here[PATH_MAX];
    bool is_relative = path[0] != '/' && getcwd(here, sizeof here);
    return is_relative ? must_format(arena, "%s/%s", here, path) : must_format(arena, "%s", path);
}

static bool is_executable(const char *path) {
    return is_file(path) && access(path, X_OK) == 0;
}

/* The question is put from the root folder: in a folder of other people's programs, a version
 * manager would obey their settings, outside the sandbox. */
static pid_t start_question(const char *path, const struct tool *tool, int answer) {
    const char *words[COUNT_OF(tool->question) + 2] = {path};
    memcpy(words + 1, tool->question, sizeof tool->question);
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0) {
        exit_without_memory();
    }
    pid_t child = -1;
    bool is_started =
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0) == 0 &&
        posix_spawn_file_actions_adddup2(&actions, answer, STDOUT_FILENO) == 0 &&
        posix_spawn_file_actions_adddup2(&actions, answer, STDERR_FILENO) == 0 &&
        posix_spawn_file_actions_addchdir_np(&actions, "/") == 0 &&
        posix_spawn(&child, path, &actions, NULL, (char *const *)words, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    return is_started ? child : -1;
}

static const char *path_on_line(const char *line, const struct tool *tool, struct arena *arena) {
    const char *marker = strstr(line, tool->marker);
    const char *place = marker ? marker + strlen(tool->marker) : "";
    if (place[0] != '/') {
        return NULL;
    }
    const char *home = must_format(arena, "%.*s", (int)strcspn(place, "\n"), place);
    home = tool->inner && strcmp(basename(home), tool->inner) == 0 ? folder_of(home, arena) : home;
    for (size_t i = 0; i < tool->levels_up; i++) {
        home = folder_of(home, arena);
    }
    return must_format(arena, "%s%s", home, tool->suffix);
}

static const char *ask_tool(const char *path, const struct tool *tool, struct arena *arena) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return NULL;
    }
    pid_t child = start_question(path, tool, ends[1]);
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    if (!answer) {
        exit_without_memory();
    }
    const char *found = NULL;
    for (char line[PATH_MAX]; fgets(line, sizeof line, answer);) {
        found = found ? found : path_on_line(line, tool, arena);
    }
    fclose(answer);
    int status = 1;
    if (child > 0) {
        TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    }
    return status == 0 && found && is_executable(found) ? found : NULL;
}

static const char *try_candidate(const char *path, const struct tool *tool, struct arena *arena) {
    path = absolute_path(path, arena);
    if (!is_executable(path)) {
        return NULL;
    }
    const char *found = tool && tool->question[0] ? ask_tool(path, tool, arena) : path;
    if (found && tool && tool->companion &&
        !is_executable(must_format(arena, "%s/%s", folder_of(found, arena), tool->companion))) {
        return NULL;
    }
    return found;
}

const char *locate(const char *command, const struct tool *tool, struct arena *arena) {
    if (strchr(command, '/')) {
        return try_candidate(command, NULL, arena);
    }
    const char *search = getenv("PATH");
    struct string_list folders = string_list_new(arena);
    string_list_split(&folders, search ? search : "/usr/bin:/bin", ":");
    const char *found = NULL;
    for (const char **folder = folders.items; *folder && !found; folder++) {
        found = try_candidate(must_format(arena, "%s/%s", *folder, command), tool, arena);
    }
    return found;
}
