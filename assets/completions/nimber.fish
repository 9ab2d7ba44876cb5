# Completion for fish. The program itself knows the words: see --complete in nimber(6).

function __nimber_complete
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l typed (commandline --current-token --cut-at-cursor)
    set -l program (string replace --regex '^~/' $HOME/ -- $words[1])
    for line in ($program --complete $words[2..-1] "$typed" 2>/dev/null)
        switch $line
            case :files
                set -l flag (string match --regex '^--[^=]*=' -- "$typed")
                set -l start (string replace --regex '^--[^=]*=' '' -- "$typed")
                printf '%s\n' "$flag"(__fish_complete_path "$start")
            case :programs
                __fish_complete_command
            case '*'
                printf '%s\n' $line
        end
    end
end

complete --command nimber --no-files --arguments '(__nimber_complete)'
