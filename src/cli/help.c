#include "cli/help.h"

#include "base/i18n.h"
#include "cli/arguments.h"
#include "games/registry.h"
#include "plain/console.h"
#include "plain/output.h"
#include "plain/print.h"
#include "rules/notation.h"

#include <string.h>

enum {
    COMMAND_WIDTH = 9,
    FLAG_WIDTH = 14,
    ALIAS_WIDTH = 22,
};

static const char *const first_steps[] = {
    "nimber daily",
    "nimber play nim 3 4 5",
    "nimber solve wythoff 8 13 --explain",
    "nimber table kayles --to 100 --period",
    "nimber help half --lua",
    NULL,
};

static void print_flags(const Flag *flags)
{
    for (; flags != NULL && flags->name != NULL; flags++) {
        Text term = {0};
        text_printf(&term, "--%s", flags->name);
        if (flags->value != NULL) {
            text_printf(&term, " %s", flags->value);
        }
        output_entry(text_string(&term), FLAG_WIDTH, _(flags->help));
        text_free(&term);
    }
}

static void print_options_and_examples(const Flag *flags, const char *const *examples)
{
    output_printf("\n%s\n", _("Options:"));
    print_flags(flags);
    print_flags(global_flags);
    output_printf("\n%s\n", _("Examples:"));
    for (; *examples != NULL; examples++) {
        output_printf("  %s\n", *examples);
    }
}

static void print_overview(void)
{
    output_printf(_("Usage: nimber %s %s\n"), "[COMMAND]", "[OPTION ...]");
    output_say(_("Play Nim and its relatives against a computer that never errs, and find its "
                 "secrets. With no command, the map opens: start there."));
    output_say(
        _("With a screen reader, start with \"nimber learn --plain\". That option gives ordinary "
          "lines in place of a screen."));
    output_printf("\n%s\n", _("Commands:"));
    for (const Command *const *command = all_commands; *command != NULL; command++) {
        output_entry((*command)->name, COMMAND_WIDTH, _((*command)->summary));
    }
    output_printf("\n%s\n  [misere] GAME [OPTION=VALUE ...] PIECE ... [+ GAME ...]\n",
                  _("A position is one line:"));
    output_string("  nim 3 4 5    bash max=4 15    misere nim 1 1 2    nim 3 + wythoff 3 5\n");
    output_say(_("A GAME may be your own, in a few lines of Lua: see \"nimber list rules\"."));
    print_options_and_examples(NULL, first_steps);
    output_string("\n");
    output_say(_("Exit status: 0 done, 1 a wrong answer was found, 2 bad usage or input, 3 beyond "
                 "a limit. \"nimber help COMMAND\" and \"man nimber\" say more."));
}

void help_print(const Command *command)
{
    if (command == NULL) {
        print_overview();
        return;
    }
    output_printf(_("Usage: nimber %s %s\n"), command->name, command->operands);
    output_say("%s", _(command->summary));
    if (command->details != NULL) {
        output_say("\n%s", _(command->details));
    }
    print_options_and_examples(command->flags, command->examples);
}

/* The game's own example would lose an option that was typed, or that a name stands for. */
static void print_example(const Position *position)
{
    const Part *const part = &position->parts.items[0];
    Text example = {0};
    if (part_has_option(part, 0) && position_is_blank(position)) {
        notation_write(position, &example);
    } else {
        text_printf(&example, "%s%s", position->misere ? "misere " : "", part->rules->example);
    }
    output_printf("\n%s\n  nimber play %s\n", _("Examples:"), text_string(&example));
    text_free(&example);
}

/* A built-in game tells of its options in its details. */
static void print_rule_file(const Part *part)
{
    const Option *const options = part->rules->options;
    for (size_t i = 0; i < PART_MAX_OPTIONS && options[i].name != NULL; i++) {
        output_printf("%s  %s=%s", i == 0 ? _("Its options:") : "", options[i].name,
                      NUMERAL(part->options[i]));
    }
    output_string(options[0].name != NULL ? "\n" : "");
    output_line(_("This is a rule file. To see its text: nimber help %s --lua"), part->rules->name);
}

static bool alias_is_of(const Alias *alias, const Ruleset *rules)
{
    Position position = {0};
    Error error;
    const bool is_of = notation_read_game(&all_games, alias->notation, &position, &error) &&
                       position.parts.items[0].rules == rules;
    position_free(&position);
    return is_of;
}

static void print_aliases(const Ruleset *rules)
{
    size_t count = 0;
    for (const Alias *alias = all_games.aliases; alias->names != NULL; alias++) {
        if (!alias_is_of(alias, rules)) {
            continue;
        }
        if (count++ == 0) {
            output_printf("\n%s\n", _("These have names of their own:"));
        }
        Text names = {0};
        for (const char *at = _(alias->names); *at != '\0'; at++) {
            if (*at == '|') {
                text_add(&names, C_("between the items of a list", ", "));
            } else {
                text_add_bytes(&names, at, 1);
            }
        }
        output_entry(alias->notation, ALIAS_WIDTH, text_string(&names));
        text_free(&names);
    }
}

static void print_notation(const Part *part)
{
    if (part->rules->words.notation_help != NULL) {
        output_line(_("To type a position: %s"), _(part->rules->words.notation_help));
    }
    print_aliases(part->rules);
}

static void print_game(const Position *position)
{
    Text title = {0};
    position_word_title(position, &title);
    output_take_line(&title);
    output_string("\n");
    print_rules(position);
    print_details(position);
    if (position->parts.count == 1 && position_has_rule_file(position)) {
        print_rule_file(&position->parts.items[0]);
    } else if (position->parts.count == 1) {
        print_notation(&position->parts.items[0]);
    }
    print_example(position);
}

/* Only a terminal needs guarding from it: a copy must be the same rule. */
static bool print_lua(const Position *position, Error *error)
{
    if (position->parts.count != 1 || !position_has_rule_file(position)) {
        return FAIL(error, _("--lua needs one rule file. \"nimber list rules\" names them."));
    }
    const bool is_shown = console_is_terminal(stdout);
    Text lua = {0};
    const char *cursor = position->parts.items[0].rules->file->text;
    for (const char *const end = cursor + strlen(cursor); cursor < end;) {
        const Codepoint character = utf8_next(&cursor, end);
        const bool stays = !is_shown || character == '\n' || character == '\t';
        text_add_character(&lua, stays ? character : utf8_printable(character));
    }
    output_take(&lua);
    return true;
}

bool help_with_game(const Arguments *arguments, Error *error)
{
    Position position = {0};
    bool helped = arguments_position(arguments, &position, error);
    if (helped && arguments_has(arguments, "lua")) {
        helped = print_lua(&position, error);
    } else if (helped) {
        print_game(&position);
    }
    position_free(&position);
    return helped;
}

static bool run(const Arguments *arguments, Error *error)
{
    if (arguments_has(arguments, "lua")) {
        return help_with_game(arguments, error);
    }
    if (arguments->operands.count == 0) {
        help_print(NULL);
        return true;
    }
    const char *const name = arguments->operands.items[0];
    const Command *const command = command_find(name);
    if (command != NULL) {
        help_print(command);
        return true;
    }
    if (help_with_game(arguments, error)) {
        return true;
    }
    if (arguments->operands.count == 1 && command_nearest(name) != NULL &&
        !word_names_a_game(name)) {
        command_refuse(name, name, error);
        arguments_blame_operand(arguments, 0, error);
    }
    return false;
}

const Command help_command = {
    .name = "help",
    .operands = "[COMMAND | GAME]",
    .summary = N_("Explain a command, or the rules of a game."),
    .flags =
        (const Flag[]){
            {"lua", NULL, N_("Print the text of a rule file, to read or to copy from.")},
            {0},
        },
    .examples = (const char *const[]){"nimber help table", "nimber help wythoff",
                                      "nimber help half --lua", NULL},
    .run = run,
};
