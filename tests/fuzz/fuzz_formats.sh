#!/bin/bash
# Usage: tests/fuzz/fuzz_formats.sh BUILD SECONDS. As fuzz.sh, for descriptions.
set -euo pipefail
corpus=$1/corpus/formats
mkdir -p "$corpus"

for description in examples/formats/*.format tests/formats/*.format; do
    name=$(basename "$description" .format)
    { cat "$description" && printf '\036'; } >"$corpus/$name"
    for input in {examples,tests/formats}/"$name.in"; do
        [[ ! -f $input ]] || cat "$input" >>"$corpus/$name"
    done
done

for page in tests/pages/*.txt; do
    { printf '\036' && cat "$page"; } >"$corpus/page-$(basename "$page")"
done

exec "$1/tests/fuzz_formats" "$corpus" -artifact_prefix="$1/" -max_total_time="$2" -max_len=1024 \
    -timeout=120 -rss_limit_mb=4096 -entropic_scale_per_exec_time=1 -print_funcs=0 -print_final_stats=1
