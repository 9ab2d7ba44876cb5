#!/bin/sh
# The manual is well formed, and names just the commands, flags, games, rules and problems that there are.
# shellcheck source=tests/support/tap.sh
. "$NIMBER_SOURCE/tests/support/tap.sh"

english=$source/man/nimber.6
chinese=$source/man/zh_CN/nimber.6
rules=$source/man/nimber-rules.5
chinese_rules=$source/man/zh_CN/nimber-rules.5
lesson=$source/man/nimber-lesson.5
chinese_lesson=$source/man/zh_CN/nimber-lesson.5

# A page's date can only be "in the future" on a machine whose clock is behind.
lints_clean() {
    ! mandoc -Tlint "$1" 2>&1 | grep -v 'date in the future'
}

without_markup() {
    sed 's/\\f[BIR]//g; s/\\-/-/g; s/\\&//g' "$1"
}

words_after() {
    nimber --complete "$@" '' | cut -f 1
}

flags_in_help() {
    nimber help "$@" | sed -n 's/^  \(--[a-z-]*\( [^ ][^ ]*\)\{0,1\}\).*/\1/p'
}

# Each command with its usage and its own flags, after the flags that all of them share.
outline_of_program() {
    flags_in_help | tee shared
    for command in $(words_after); do
        nimber help "$command" | sed -n 's/^Usage: //p'
        flags_in_help "$command" | grep -vxFf shared
    done
}

outline_of_page() {
    without_markup "$1" | awk 'previous ~ /^\.SS [a-z]+$/ || (previous == ".TP" && /^--/)
                               { previous = $0 }'
}

# The terms of all the lists: flags, keys, JSON members, statuses, variables and files.
terms_of() {
    without_markup "$1" | awk 'previous == ".TP"; { previous = $0 }'
}

# The terms that are lines of a lesson, such as "play: POSITION". The others may be translated.
lesson_lines_of() {
    terms_of "$1" | grep '^[a-z][a-z ]*:'
}

games_of_page() {
    without_markup "$source/man/nimber-games.7" | sed -n 's/^\.SS \([a-z-]*\)$/\1/p'
}

built_in_games() {
    nimber --complete play '' | grep -v 'A rule file$' | cut -f 1 | grep -vx misere
}

shipped_rules() {
    for file in "$source"/assets/rules/*.lua; do basename "$file" .lua; done | sort
}

# Usage: section_of PAGE HEADING
section_of() {
    sed -n "/^\.S[HS] $2\$/,/^\.S[HS] /p" "$1"
}

rules_of_page() {
    section_of "$1" "$2" | terms_of - | cut -d ' ' -f 1 | sort
}

# Has the program itself say which of the page's names a rule lacks, and which others it has.
has_just_the_library() {
    names=$(section_of "$rules" Library | terms_of - | sed 's/(.*//' | tr -d , | tr '\n' ' ')
    {
        echo 'local unlisted = {}'
        echo 'for name in pairs(_ENV) do unlisted[name] = true end'
        for name in $names move split; do
            echo "assert($name, '$name is missing') unlisted.$name = nil"
        done
        echo 'assert(next(unlisted) == nil, next(unlisted)) function moves(n) end'
    } >library.lua
    nimber solve library.lua 0
}

# The examples, but for what they print and the words in their rules.
code_of() {
    sed -n '/^\.EX/,/^\.EE/p' "$1" | without_markup - |
        awk '/^\$ / { in_file = $2 == "cat" } /^\$ / || in_file' |
        sed 's/--lang zh //; /^title = /d; /^rule = /d; /^remembers = /d'
}

# Unless they are escaped, groff may print these as a hyphen, curly quotes and accents.
pastes_as_typed() {
    ! sed -n '/^\.EX/,/^\.EE/p' "$@" | sed 's/\\-//g' | grep "[-'\`^~]"
}

outline=$(outline_of_program)
check 'nimber(6) has every command and flag' same "$outline" "$(outline_of_page "$english")"
check 'so has its translation' same "$outline" "$(outline_of_page "$chinese")"
check 'the two list the same terms' same "$(terms_of "$english")" "$(terms_of "$chinese")"
check 'nimber-games(7) has every game' same "$(built_in_games)" "$(games_of_page)"
check 'nimber-rules(5) has every shipped rule' \
    same "$(shipped_rules)" "$(rules_of_page "$rules" 'SHIPPED RULES')"
check 'so has its translation' \
    same "$(shipped_rules)" "$(rules_of_page "$chinese_rules" 自带的规则)"
check 'the two have the same code' same "$(code_of "$rules")" "$(code_of "$chinese_rules")"
check 'and it pastes as typed' pastes_as_typed "$rules" "$chinese_rules"
check 'nimber-rules(5) has the whole library' has_just_the_library
check 'nimber-lesson(5) and its translation list the same lines' \
    same "$(lesson_lines_of "$lesson")" "$(lesson_lines_of "$chinese_lesson")"
check 'nimber-contest(7) has every problem' \
    same "$(words_after judge)" "$(terms_of "$source/man/nimber-contest.7" | cut -d , -f 1)"

for page in "$source"/man/*.[0-9] "$source"/man/*/*.[0-9]; do
    check_with mandoc "${page#"$source"/} passes mandoc -Tlint" lints_clean "$page"
done
finish
