#!/bin/bash
# Usage: tests/fuzz/fuzz.sh BUILD SECONDS [PATTERN]. Fuzzes, starting from the examples whose slugs
# match the pattern and from what earlier such runs found. A failing trial is saved in BUILD; give
# its file to BUILD/tests/fuzz_problems to see it again.
set -euo pipefail
build=$1
seconds=$2
pattern=${3:-.}
corpus=$build/corpus/$(printf %s "$pattern" | cksum | cut -d ' ' -f 1)
mkdir -p "$corpus"

for input in examples/*.in; do
    name=$(basename "$input" .in)
    slug=${name%-[0-9]*}
    [[ $slug =~ $pattern ]] || continue
    { echo "$slug" && cat "$input" && printf '\036' && cat "${input%.in}.ans"; } >"$corpus/$name"
    { echo "$slug" && echo 2 && cat "$input" "$input"; } >"$corpus/$name-twice"
done

exec "$build/tests/fuzz_problems" "$corpus" -dict=tests/fuzz/words.dict -artifact_prefix="$build/" \
    -max_total_time="$seconds" -max_len=4096 -len_control=20 -timeout=120 -rss_limit_mb=4096 \
    -entropic_scale_per_exec_time=1 -print_funcs=0 -print_final_stats=1
