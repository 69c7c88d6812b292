#include "host/languages/python.h"

#include "host/toolchains/installation.h"

/* A judge has only the standard library, and packages installed here can slow every start tenfold.
 * A link to the interpreter beside pyvenv.cfg is a virtual environment without them. An interpreter
 * that was copied into another finds its library only through `home`. */
enum exit_status prepare_python(struct run_setup *setup, struct program *program) {
    (void)setup;
    if (program->recipe->harness) {
        return EXIT_DONE;
    }
    const char *settings = "include-system-site-packages = false\n";
    const char *base = base_of_environment(program->tool, &program->arena);
    if (base) {
        settings = must_format(&program->arena, "home = %s\n%s", base, settings);
    }
    enum exit_status status = program_link(program, "interpreter", program->tool);
    return status == EXIT_DONE ? program_save(program, "pyvenv.cfg", text_of(settings)) : status;
}
