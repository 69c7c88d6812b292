#include "problem/yaml_file.h"

#include "os/files.h"
#include "os/folders.h"
#include "os/terminal.h"
#include "text/language.h"

#include <yaml.h>

enum { DEEPEST = 16, LARGEST_KIBIBYTES = 64, LONGEST_KEY = 64 };

/* An open mapping or list. */
struct level {
    const char *key;
    bool is_mapping;
    const char *next_key; /* of the value that comes next; NULL where a key does */
};

struct flattening {
    struct yaml_file *file;
    struct level levels[DEEPEST];
    size_t depth; /* level 0 is the document */
};

static bool is_null(const yaml_event_t *event) {
    const char *value = (const char *)event->data.scalar.value;
    return event->data.scalar.plain_implicit &&
           (value[0] == '\0' || strcmp(value, "~") == 0 || strcmp(value, "null") == 0);
}

static void end_value(struct level *level) {
    level->next_key = level->is_mapping ? NULL : level->key;
}

static void take_scalar(struct flattening *self, const yaml_event_t *event) {
    struct level *level = &self->levels[self->depth];
    struct arena *arena = self->file->keys.arena;
    const char *scalar = (const char *)event->data.scalar.value;
    if (!level->next_key) {
        level->next_key = must_format(arena, "%s%s%.*s", level->key, self->depth > 1 ? "." : "",
                                      LONGEST_KEY, scalar);
        return;
    }
    if (!is_null(event)) {
        string_list_add(&self->file->keys, level->next_key);
        string_list_format(&self->file->values, "%s", scalar);
    }
    end_value(level);
}

/* Returns what is wrong, or NULL. */
static const char *take_event(struct flattening *self, const yaml_event_t *event) {
    const bool opens_mapping = event->type == YAML_MAPPING_START_EVENT;
    const bool opens = opens_mapping || event->type == YAML_SEQUENCE_START_EVENT;
    const bool is_scalar = event->type == YAML_SCALAR_EVENT;
    const char *key = self->levels[self->depth].next_key;
    if (self->depth == 0 && (is_scalar ? !is_null(event) : opens && !opens_mapping)) {
        return N_("expected lines of the form \"key: value\"");
    }
    if (event->type == YAML_ALIAS_EVENT) {
        return N_("an alias is not supported: write the value out");
    }
    if (opens && (!key || self->depth + 1 == DEEPEST)) {
        return N_("this is nested too deeply for a setting");
    }
    if (opens) {
        string_list_add(&self->file->keys, key);
        string_list_add(&self->file->values, NULL);
        self->levels[++self->depth] = (struct level){.key = key, .is_mapping = opens_mapping};
        end_value(&self->levels[self->depth]);
    } else if (is_scalar) {
        take_scalar(self, event);
    } else if (self->depth != 0) { /* all that is left is the end of a mapping or a list */
        end_value(&self->levels[--self->depth]);
    }
    return NULL;
}

static enum exit_status report_at(const char *path, yaml_mark_t mark, const char *fault) {
    complain("%s:%zu:%zu: %s", path, mark.line + 1, mark.column + 1, fault);
    return EXIT_USAGE;
}

static enum exit_status flatten(yaml_parser_t *parser, struct yaml_file *file) {
    struct flattening flattening = {file, {{.key = "", .next_key = ""}}, 0};
    for (bool is_done = false; !is_done;) {
        yaml_event_t event;
        if (!yaml_parser_parse(parser, &event)) {
            if (parser->error == YAML_MEMORY_ERROR) {
                exit_without_memory();
            }
            return report_at(file->path, parser->problem_mark,
                             must_format(file->keys.arena, tr("not YAML (%s)"), parser->problem));
        }
        const char *fault = take_event(&flattening, &event);
        const yaml_mark_t mark = event.start_mark;
        is_done = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
        if (fault) {
            return report_at(file->path, mark, tr(fault));
        }
    }
    return EXIT_DONE;
}

static enum exit_status parse(struct text text, struct yaml_file *file) {
    if (text.length > (size_t)LARGEST_KIBIBYTES << 10) {
        complain(tr("%s is larger than %d KiB, puri's cap for settings"), file->path,
                 LARGEST_KIBIBYTES);
        return EXIT_USAGE;
    }
    file->source = must_format(file->keys.arena, "%.*s", (int)text.length, text.bytes);
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        exit_without_memory();
    }
    yaml_parser_set_input_string(&parser, (const unsigned char *)text.bytes, text.length);
    enum exit_status status = flatten(&parser, file);
    yaml_parser_delete(&parser);
    return status;
}

enum exit_status yaml_file_read(const char *path, struct arena *arena, struct yaml_file *file) {
    *file = (struct yaml_file){path, "", string_list_new(arena), string_list_new(arena)};
    if (!is_file(path)) {
        return EXIT_DONE;
    }
    SCOPED(file) saved;
    enum exit_status status = file_load_text(path, &saved);
    if (status == EXIT_DONE) {
        status = parse(saved.text, file);
    }
    return status;
}

const char *yaml_value(const struct yaml_file *file, const char *key) {
    const size_t length = strlen(key);
    for (size_t i = 0; i < file->keys.count; i++) {
        const char *each = file->keys.items[i];
        if (file->values.items[i] && strncmp(each, key, length) == 0 &&
            (each[length] == '\0' || each[length] == '.')) {
            return file->values.items[i];
        }
    }
    return NULL;
}

bool yaml_has(const struct yaml_file *file, const char *key) {
    const char **each = file->keys.items;
    while (*each && strcmp(*each, key) != 0) {
        each++;
    }
    return *each != NULL;
}

void yaml_words(const struct yaml_file *file, const char *key, struct string_list *words) {
    bool is_list = false;
    for (size_t i = 0; i < file->keys.count; i++) {
        const char *value = file->values.items[i];
        if (strcmp(file->keys.items[i], key) != 0) {
            continue;
        }
        is_list |= !value;
        if (value && is_list) {
            string_list_add(words, value);
        } else if (value) {
            string_list_split(words, value, " \t\n");
        }
    }
}

/* In single quotes YAML takes every character as it is, but for the quote itself. */
void yaml_write(struct writer *out, const char *key, const char *value, struct arena *arena) {
    const struct text plain = text_of(harmless(arena, text_of(value)));
    write_format(out, "%s: '%s'\n", key, must_replace(arena, plain, "'", "''").bytes);
}

bool read_setting(const char *path, const char *name, const char *text, double least, double most,
                  double *number) {
    if (!text) {
        return true;
    }
    char *end = NULL;
    *number = strtod(text, &end);
    if (end == text || *end != '\0' || !(*number >= least && *number <= most)) {
        complain(tr("%s: %s must be a number from %g to %.0f, not \"%.40s\""), path, name, least,
                 most, text);
        return false;
    }
    return true;
}

bool yaml_number(const struct yaml_file *file, const char *key, double least, double most,
                 double *number) {
    const char *dot = strrchr(key, '.');
    return read_setting(file->path, dot ? dot + 1 : key, yaml_value(file, key), least, most,
                        number);
}
