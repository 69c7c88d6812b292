#!/bin/sh
# Without a script of this name, DOMjudge would compile only one of the files here.
cd "$(dirname "$0")" && exec "${CC:-cc}" -std=c11 -O2 -o run ./*.c -lm
