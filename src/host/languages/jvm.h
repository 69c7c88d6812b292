/* Java's and Kotlin's own steps. They define {jdk}, {classes} and {entry}. */
#ifndef PURI_JVM_H
#define PURI_JVM_H

#include "host/program.h"

enum exit_status prepare_java(struct run_setup *setup, struct program *program);
enum exit_status prepare_kotlin(struct run_setup *setup, struct program *program);

/* Finds the class that holds main, or a function problem's solution, whatever its name. */
void find_entry_class(struct program *program);

/* Lets a command read each part of its class path. */
void allow_class_path(struct program *program);

#endif
