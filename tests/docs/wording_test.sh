#!/bin/sh
# What is shown keeps to a school's words.
# shellcheck source=tests/support/tap.sh
. "$NIMBER_SOURCE/tests/support/tap.sh"

# Usage: never_says PATTERN [EXCEPTION]. Lists of words that may be typed are more lenient.
never_says() {
    cd "$source" || return
    ! grep -nE "$1" assets/po/zh_CN.po assets/*.txt assets/lessons/*.txt assets/rules/*.lua \
        man/*.[0-9] man/zh_CN/*.[0-9] | grep -vE "${2:-^$}|msgstr .*[a-z]\|[a-z]"
}

# Usage: counts_without WORDS LANGUAGE
counts_without() {
    printf '%s\n' 9 1 hint hint hint hint why help | nimber play count max=2 10 --lang "$2" >played &&
        nimber worksheet count --lang "$2" >>played &&
        ! grep -iE "$1" played
}

check 'a sum is 游戏的和' never_says 组合游戏 公平组合游戏
check 'stones are counted in 颗' never_says '(个|枚|块|粒)石(子|头)|石子的?个数'
check '必胜态 and 必败态 come only where they are introduced' never_says '必(胜|败)态' 'P 态'
check 'counting has no bids' counts_without 'bid|price|raise|\$' en
check 'nor in Chinese' counts_without '价|元' zh
finish
