#!/bin/sh
# Fails on a message with no Korean translation, a translation that nothing uses, a format that
# does not match, or two different translations of one message.
set -eu
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

awk -f scripts/solution-comments.awk src/problems/*/show/*_solution.* >"$scratch/comments.c"
find src "$scratch/comments.c" -name '*.[ch]' | sort |
    xgettext --files-from=- --from-code=UTF-8 --language=C \
        --keyword --keyword=N_ --keyword=tr --output="$scratch/puri.pot"
msgcat --output-file="$scratch/ko.po" po/*.po src/problems/*/show/*.po

# msgcat marks disagreeing translations as fuzzy.
msgmerge --quiet --no-fuzzy-matching --output-file="$scratch/merged.po" \
    "$scratch/ko.po" "$scratch/puri.pot"
msgfmt --check-format --output-file=/dev/null "$scratch/merged.po"
status=0
for fault in untranslated only-fuzzy only-obsolete; do
    msgattrib "--$fault" --no-wrap "$scratch/merged.po" | sed '1,/^$/d' >"$scratch/faults"
    if [ -s "$scratch/faults" ]; then
        echo "Messages that are ${fault#only-}:"
        cat "$scratch/faults"
        status=1
    fi
done
# The small ordinals are words (첫 번째), which only ordinal() writes.
if grep -nE '(%[0-9$]*[lz]*[du]|\})번째' po/*.po web/page/labels.ts; then
    echo "These put a figure before 번째. Use ordinal(), or write 번."
    status=1
fi
exit $status
