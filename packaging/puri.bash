# shellcheck shell=bash
# Completion for bash. Commands, options, problems and shapes all come from puri itself.

_puri_words() {
    local puri=$1 current=$2 previous=$3 command=${COMP_WORDS[1]} word problem=
    local problems
    problems=$("$puri" list --lang en | awk 'NR > 1 { print $1; print $2 }')
    for word in "${COMP_WORDS[@]:2:COMP_CWORD>2?COMP_CWORD-2:0}"; do
        if grep -qxF -- "$word" <<<"$problems"; then
            problem=$word
            break
        fi
    done

    if [[ $previous == --lang ]]; then
        echo ko en
    elif ((COMP_CWORD == 1)); then
        "$puri" --lang en --help | awk '/^  [a-z]/ { print $1 }'
        echo --help --version
    elif [[ $previous == --shape ]]; then
        "$puri" gen "$problem" --list | awk '{ print $1 }'
    elif [[ $previous == --hint ]]; then
        echo 1 2 3
    elif [[ $previous == --toolchain && $command == show ]]; then
        echo c c++ java python
    elif [[ $previous == --toolchain ]]; then
        echo c c++ c++20 java python pypy node rust kotlin go csharp
    elif [[ $current == -* ]]; then
        "$puri" "$command" --help | awk '/^  --/ { print $1 }'
    elif [[ $command =~ ^(judge|hunt)$ && -e $previous ]]; then
        return
    elif [[ -z $problem && $command != list ]]; then
        if [[ $current == [0-9]* ]]; then
            echo "$problems"
        else
            grep -v '^[0-9]' <<<"$problems"
        fi
    fi
}

_puri() {
    mapfile -t COMPREPLY < <(compgen -W "$(_puri_words "$@" 2>/dev/null)" -- "$2")
}

# With nothing to offer, file names are completed.
complete -o default -F _puri puri
