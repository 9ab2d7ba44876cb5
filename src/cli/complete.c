#include "cli/complete.h"

#include "base/i18n.h"
#include "cli/arguments.h"
#include "contest/problem.h"
#include "games/registry.h"
#include "plain/output.h"
#include "rules/notation.h"

#include <string.h>

typedef struct {
    const char *stem; /* "--size=" of the word "--size=la"; mostly empty */
    const char *rest; /* "la" */
} Typed;

/* A word within a usage such as "PROBLEM [FILE]" or "small|large". */
typedef struct {
    const char *text;
    size_t length;
} Token;

static bool token_is(Token token, const char *word)
{
    return strlen(word) == token.length && strncmp(token.text, word, token.length) == 0;
}

static void offer(Typed typed, const char *word, const char *about)
{
    if (strncmp(word, typed.rest, strlen(typed.rest)) == 0) {
        output_printf("%s%s\t%s\n", typed.stem, word, about);
    }
}

static void offer_flags(Typed typed, const Flag *flags)
{
    Text word = {0};
    for (; flags != NULL && flags->name != NULL; flags++) {
        text_truncate(&word, 0);
        text_printf(&word, "--%s", flags->name);
        offer(typed, text_string(&word), _(flags->help));
    }
    text_free(&word);
}

static void offer_commands(Typed typed)
{
    for (const Command *const *command = all_commands; *command != NULL; command++) {
        offer(typed, (*command)->name, _((*command)->summary));
    }
}

static void offer_problems(Typed typed)
{
    for (const Problem *problem = all_problems; problem < all_problems + problem_count; problem++) {
        offer(typed, problem->name, problem_game(problem));
    }
}

/* A name that implies misere can only open a position. */
static void offer_games(Typed typed, bool opening)
{
    for (const Game *game = all_games.games; game < all_games.games + all_games.count; game++) {
        if (opening || !game->misere) {
            offer(typed, game_name(game), game_title(game));
        }
    }
    if (opening) {
        offer(typed, "misere", _("Whoever moves last loses."));
    }
}

static void offer_options(Typed typed, const char *game)
{
    Position position = {0};
    Error ignored;
    if (!notation_read_loosely(&all_games, game, &position, &ignored)) {
        return;
    }
    const Option *const options = position.parts.items[0].rules->options;
    Text word = {0};
    for (size_t i = 0; i < PART_MAX_OPTIONS && options[i].name != NULL; i++) {
        text_truncate(&word, 0);
        text_printf(&word, "%s=", options[i].name);
        offer(typed, text_string(&word), "");
    }
    text_free(&word);
    position_free(&position);
}

/* What may follow the first `count` words of a position. */
static void offer_notation(Typed typed, char *const *words, size_t count)
{
    size_t game = count;
    while (game > 0 && strcmp(words[game - 1], "+") != 0 &&
           strcmp(words[game - 1], "misere") != 0) {
        game--;
    }
    if (game == count) {
        offer_games(typed, count == 0);
    } else {
        offer_options(typed, words[game]);
    }
}

/* A token in lower case stands for itself. */
static void offer_token(Typed typed, Token token)
{
    if (token_is(token, "FILE")) {
        output_string(":files\n");
    } else if (token_is(token, "COMMAND")) {
        offer_commands(typed);
    } else if (token_is(token, "PROBLEM")) {
        offer_problems(typed);
    } else if (token.text[0] == '-' || (token.text[0] >= 'a' && token.text[0] <= 'z')) {
        Text word = {0};
        text_printf(&word, "%.*s", (int)token.length, token.text);
        offer(typed, text_string(&word), "");
        text_free(&word);
    }
}

/*
 * Offers what a usage allows after the first `count` operands. Each token is a place of its own,
 * unless a bar joins it to the one before; a position takes up all the places that are left.
 */
static void offer_usage(Typed typed, const char *usage, char *const *operands, size_t count)
{
    size_t place = 0;
    for (usage += strspn(usage, "["); *usage != '\0' && place <= count;) {
        const Token token = {usage, strcspn(usage, " []|")};
        if (token_is(token, "GAME") || token_is(token, "POSITION") || token_is(token, "misere")) {
            offer_notation(typed, operands, count);
            return;
        }
        if (place == count) {
            offer_token(typed, token);
        }
        const size_t gap = strspn(usage + token.length, " []|");
        place += memchr(usage + token.length, '|', gap) == NULL;
        usage += token.length + gap;
    }
}

/* `blank` is the last of the arguments, and stands in for the word being typed. */
static void offer_for_blank(Typed typed, const Arguments *arguments, const char *blank)
{
    const size_t flags = arguments->flags.count;
    const size_t operands = arguments->operands.count;
    const Command *const command = arguments->command != NULL ? arguments->command : &play_command;
    if (flags > 0 && arguments->flags.items[flags - 1].value == blank) {
        offer_usage(typed, arguments->flags.items[flags - 1].flag->value, NULL, 0);
    } else if (operands > arguments->before_dashes) {
        output_string(operands == arguments->before_dashes + 1 ? ":programs\n" : ":files\n");
    } else if (typed.rest[0] == '-') {
        offer_flags(typed, command->flags);
        offer_flags(typed, global_flags);
    } else if (operands > 0) {
        offer_usage(typed, command->operands, arguments->operands.items, operands - 1);
    } else if (arguments->command == NULL) {
        offer_commands(typed);
    }
}

void complete_print(char **words, size_t count)
{
    char blank[] = "?";
    LIST(char *) line = {0};
    LIST_PUSH(&line, blank); /* for the program's name */
    for (size_t i = 0; i + 1 < count; i++) {
        LIST_PUSH(&line, words[i]);
    }
    const char *const word = count > 0 ? words[count - 1] : "";
    const char *const equals = word[0] == '-' ? strchr(word, '=') : NULL;
    Text flag = {0};
    Text stem = {0};
    if (equals != NULL) {
        text_printf(&flag, "%.*s", (int)(equals - word), word);
        text_printf(&stem, "%s=", flag.bytes);
        LIST_PUSH(&line, flag.bytes);
    }
    LIST_PUSH(&line, blank);
    LIST_PUSH(&line, NULL);

    /* The blank is no command, so an error on it is expected; one before it leaves no clue. */
    Arguments arguments;
    Error error = {0};
    if (arguments_read(&arguments, (int)line.count - 1, line.items, &play_command, &error) ||
        error.offset + error.length == arguments.line.length) {
        offer_for_blank((Typed){text_string(&stem), word + stem.length}, &arguments, blank);
    }
    arguments_free(&arguments);
    text_free(&stem);
    text_free(&flag);
    free(line.items);
}
