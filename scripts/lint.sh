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
on_files '^(bench/.*|scripts/.*|src/.*_solution|src/host/.*)\.py$' mypy --strict --cache-dir="$build/mypy"

# The analyzer's budget of paths for each function. `make test-slow` gives it more.
nodes=5000
[ -z "${PURI_THOROUGH:-}" ] || nodes=20000
tidy=(-P "$(nproc)" sh -c 'clang-tidy --quiet "$@" 2>/dev/null' clang-tidy
    "--extra-arg="{-Xclang,-analyzer-config,-Xclang,"max-nodes=$nodes"})

# Programs that stand alone are not in the build, and take the judge's flags.
standalone='(_solution|/harnesses/[^/]*|^tests/gallery/.*|^tests/cli/.*)'
git ls-files -z -- "${paths[@]}" | { grep -zE '\.c$' || true; } |
    { grep -zvE "$standalone\.c$|^web/" || true; } | xargs -0 -r -n 4 "${tidy[@]}" -p "$build"
on_files "$standalone\.c$" -I{} "${tidy[@]}" {} -- -std=gnu11
on_files '^web/.*\.c$' -I{} "${tidy[@]}" {} -- -std=gnu11 --target=wasm32-wasi
# The C++ in web/ is written against the browser's libc++, which is too new for this clang-tidy.
# Half of the time would go to the standard library's templates that a program does not use.
git ls-files -z -- "${paths[@]}" ':!web' | { grep -zE '\.cpp$' || true; } |
    xargs -0 -r -I{} "${tidy[@]}" {} -- -std=gnu++17 -fdelayed-template-parsing

# `scripts/install-packages.sh lint` installs these.
on_files '\.(m?js|ts)$' node_modules/.bin/eslint --max-warnings 0
on_files '\.css$' node_modules/.bin/stylelint
on_files '[jt]sconfig\.json$' -n 1 node_modules/.bin/tsc --project

scripts/check-layers.py
scripts/check-translations.sh
