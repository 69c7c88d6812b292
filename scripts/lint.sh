#!/bin/bash
# Usage: scripts/lint.sh BUILD [PATH...]. Lints the tracked files, or those under the paths given.
set -euo pipefail
cd "$(dirname "$0")/.."
build=$1
shift
paths=("${@:-.}")

# Runs a command on the files whose names match a pattern, if there are any.
on_files() {
    local pattern=$1
    shift
    git ls-files -z -- "${paths[@]}" | { grep -zE "$pattern" || true; } | xargs -0 -r "$@"
}

on_files '\.(c|h|cpp|java)$' clang-format --dry-run --Werror
on_files '(\.sh|\.bash|^run|^\.ci/run)$' shellcheck
on_files '\.py$' black --quiet --check --diff
on_files '\.py$' flake8
on_files '^(bench/.*|scripts/.*|src/.*_solution|src/run/.*)\.py$' mypy --strict --cache-dir="$build/mypy"

# Programs that stand alone are not in the build, and take the judge's flags.
standalone='(_solution|/harness/[^/]*|^tests/gallery/.*|^tests/cli/.*)'
tidy=(-n 4 -P "$(nproc)" sh -c 'clang-tidy --quiet "$@" 2>/dev/null' clang-tidy)
git ls-files -z -- "${paths[@]}" | { grep -zE '\.c$' || true; } |
    { grep -zvE "$standalone\.c$" || true; } | xargs -0 -r "${tidy[@]}" -p "$build"
on_files "$standalone\.c$" -n 4 -P "$(nproc)" \
    sh -c 'clang-tidy --quiet "$@" -- -std=gnu11 2>/dev/null' clang-tidy
# Half of the time would go to the standard library's templates that a program does not use.
on_files '\.cpp$' -n 1 -P "$(nproc)" \
    sh -c 'clang-tidy --quiet "$@" -- -std=gnu++17 -fdelayed-template-parsing 2>/dev/null' clang-tidy

# `scripts/install-packages.sh lint` installs these.
on_files '\.(m?js|ts)$' node_modules/.bin/eslint --max-warnings 0
on_files '\.css$' node_modules/.bin/stylelint
on_files '[jt]sconfig\.json$' -n 1 node_modules/.bin/tsc --project

scripts/check-layers.py
scripts/check-translations.sh
