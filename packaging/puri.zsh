#compdef puri
# Completion for zsh. Commands, options, problems and shapes all come from puri itself.

local puri=$words[1] command=$words[2] previous=$words[CURRENT-1]
local -a slugs numbers before named choices

slugs=(${(f)"$($puri list | awk 'NR > 1 { print $1 }')"})
numbers=(${(f)"$($puri list | awk 'NR > 1 { print $2 }')"})
before=($words[3,CURRENT-1])
named=(${before:*slugs} ${before:*numbers})

if [[ $previous == --lang ]]; then
    compadd ko en
elif ((CURRENT == 2)); then
    choices=(${(f)"$($puri --help | sed -n 's/^  \([a-z][a-z]*\)  */\1:/p')"})
    _describe command choices
elif [[ $previous == --shape ]]; then
    compadd ${(f)"$($puri gen $named[1] --list 2>/dev/null | awk '{ print $1 }')"}
elif [[ $previous == --hint ]]; then
    compadd 1 2 3
elif [[ $previous == --toolchain && $command == show ]]; then
    compadd c c++ java python
elif [[ $previous == --toolchain ]]; then
    compadd c c++ c++20 java python pypy node rust kotlin go csharp
elif [[ $PREFIX == -* ]]; then
    choices=(${(f)"$($puri $command --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*   */\1:/p')"})
    _describe option choices
elif (($#named)); then
    _files
elif [[ $command == (judge|hunt) && -e $previous ]]; then
    _files
elif [[ $PREFIX == [0-9]* ]]; then
    compadd -a numbers || _files
elif [[ $command != list ]]; then
    compadd -a slugs || _files
fi
