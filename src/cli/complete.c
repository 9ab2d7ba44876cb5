#include "cli/complete.h"

#include "base/charset.h"
#include "base/folding.h"
#include "base/i18n.h"
#include "cli/arguments.h"
#include "contest/problem.h"
#include "games/registry.h"
#include "learn/course.h"
#include "learn/twist.h"
#include "plain/output.h"
#include "rules/naming.h"
#include "rules/notation.h"

#include <glob.h>
#include <string.h>

#define USUAL_ENCODINGS "utf-8|utf-16le|utf-16be|gbk|big5|windows-1252"
#define SHELL_SIGNS " !\"#$&'()*:;<>?[\\]`{|}" /* that bash would not quote for us */

/* The word that is being typed. */
typedef struct {
    const char *word;
    int stem; /* the length of "--size=" in "--size=la"; mostly 0 */
} Unfinished;

static PRINTF_LIKE(3, 4) void offer(Unfinished typed, const char *about, const char *format, ...)
{
    Text word = {0};
    text_add_bytes(&word, typed.word, (size_t)typed.stem);
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&word, format, arguments);
    va_end(arguments);
    if (strncmp(word.bytes, typed.word, strlen(typed.word)) == 0) {
        output_printf("%s\t%s\n", word.bytes, about);
    }
    text_free(&word);
}

static void offer_commands(Unfinished typed)
{
    for (const Command *const *command = all_commands; *command != NULL; command++) {
        offer(typed, _((*command)->summary), "%s", (*command)->name);
    }
}

/* Its title is not known until it is run. */
static void offer_rule_file(void *context, const char *name)
{
    Text word = {0};
    text_add_printable(&word, name);
    if (strcmp(text_string(&word), name) == 0 && strpbrk(name, SHELL_SIGNS) == NULL) {
        offer(*(const Unfinished *)context, _("A rule file"), "%s", name);
    }
    text_free(&word);
}

/* The shell follows a path into other folders. */
static void offer_rule_files(Unfinished typed)
{
    if (strchr(typed.word, '/') != NULL || typed.word[0] == '.' || typed.word[0] == '~') {
        output_string(":files\n");
        return;
    }
    registry_visit_rules(offer_rule_file, &typed);
    glob_t here = {0};
    glob("*" RULE_FILE_ENDING, 0, NULL, &here);
    for (size_t i = 0; i < here.gl_pathc; i++) {
        offer_rule_file(&typed, SHOWN_PATH(here.gl_pathv[i]));
    }
    globfree(&here);
}

/* A name that implies misere can only open a position. */
static void offer_games(Unfinished typed, bool opening)
{
    for (const Game *game = all_games.games; game < all_games.games + all_games.count; game++) {
        if (opening || !game->misere) {
            offer(typed, game_title(game), "%s", game_name(game));
        }
    }
    offer_rule_files(typed);
    if (opening) {
        offer(typed, _("Whoever moves last loses."), "misere");
    }
}

static void offer_stages(Unfinished typed)
{
    const SecretPath *const path = the_path();
    for (const Stage *stage = path->stages; stage < path->stages + path->count; stage++) {
        Lesson head = course_head(stage);
        offer(typed, words_text(&head.title), "%s", stage->name);
        lesson_free(&head);
    }
}

static void offer_lessons(Unfinished typed)
{
    for (int i = 0; course_class_names[i] != NULL; i++) {
        Lesson head;
        course_open_class(i, NULL, &head, &(Error){0});
        offer(typed, words_text(&head.title), "%s", course_class_names[i]);
        lesson_free(&head);
    }
    output_string(":files\n");
}

static void offer_twists(Unfinished typed)
{
    Twists twists = twists_load();
    for (const Twist *twist = twists.items; twist < twists.items + twists.count; twist++) {
        offer(typed, words_text(&twist->title), "%s", twist->name);
    }
    twists_free(&twists);
}

static void offer_options(Unfinished typed, const char *game)
{
    Position position = {0};
    Error ignored;
    if (!notation_read_loosely(&all_games, game, &position, &ignored)) {
        return;
    }
    const Option *const options = position.parts.items[0].rules->options;
    for (size_t i = 0; i < PART_MAX_OPTIONS && options[i].name != NULL; i++) {
        offer(typed, "", "%s=", options[i].name);
    }
    position_free(&position);
}

/* What may follow the first `count` words of a position. */
static void offer_notation(Unfinished typed, char *const *words, size_t count)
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

static bool token_is(const char *token, size_t length, const char *word)
{
    return strlen(word) == length && strncmp(token, word, length) == 0;
}

/* A token is a word of a usage such as "PROBLEM [FILE]". One in lower case stands for itself. */
static void offer_token(Unfinished typed, const char *token, size_t length)
{
    if (token_is(token, length, "FILE")) {
        output_string(":files\n");
    } else if (token_is(token, length, "COMMAND")) {
        offer_commands(typed);
    } else if (token_is(token, length, "STAGE")) {
        offer_stages(typed);
    } else if (token_is(token, length, "LESSON")) {
        offer_lessons(typed);
    } else if (token_is(token, length, "NAME")) {
        offer_twists(typed);
    } else if (token_is(token, length, "PROBLEM")) {
        for (size_t i = 0; i < problem_count; i++) {
            offer(typed, problem_game(&all_problems[i]), "%s", all_problems[i].name);
        }
    } else if (token[0] == '-' || is_letter(token[0])) {
        offer(typed, "", "%.*s", (int)length, token);
    }
}

/*
 * Offers what a usage allows after the first `count` operands. Each token is a place of its own,
 * unless a bar joins it to the one before; a position takes up all the places that are left.
 */
static void offer_usage(Unfinished typed, const char *usage, char *const *operands, size_t count)
{
    size_t place = 0;
    for (usage += strspn(usage, "["); *usage != '\0' && place <= count;) {
        const size_t length = strcspn(usage, " []|");
        if (token_is(usage, length, "GAME") || token_is(usage, length, "POSITION") ||
            token_is(usage, length, "misere")) {
            offer_notation(typed, operands, count);
            return;
        }
        if (place == count) {
            offer_token(typed, usage, length);
        }
        const size_t gap = strspn(usage + length, " []|");
        const bool repeats = strcmp(usage + length + gap, "...") == 0;
        place += memchr(usage + length, '|', gap) == NULL;
        usage += repeats ? 0 : length + gap;
    }
}

/* `blank` is the last of the arguments, and stands in for the word being typed. */
static void offer_for_blank(Unfinished typed, const Arguments *arguments, const char *blank)
{
    const size_t flags = arguments->flags.count;
    const size_t operands = arguments->operands.count;
    const Command *const command = arguments->command != NULL ? arguments->command : &play_command;
    const Flag *flag = NULL;
    if (flags > 0 && arguments->flags.items[flags - 1].word.text == blank) {
        flag = arguments->flags.items[flags - 1].flag;
        offer_usage(typed, strcmp(flag->name, "encoding") == 0 ? USUAL_ENCODINGS : flag->value,
                    NULL, 0);
    } else if (typed.stem > 0) {
        return;
    } else if (operands > arguments->before_dashes) {
        output_string(operands == arguments->before_dashes + 1 ? ":programs\n" : ":files\n");
    } else if (typed.word[0] == '-') {
        for (size_t i = 0; (flag = command_flag(command, i)) != NULL; i++) {
            offer(typed, _(flag->help), "--%s", flag->name);
        }
    } else if (operands > 0) {
        offer_usage(typed, command->operands, arguments->operands.items, operands - 1);
    } else if (arguments->command == NULL) {
        offer_commands(typed);
    }
}

void complete_print(int count, char **words)
{
    const char *const word = count > 1 ? words[count - 1] : "";
    const char *const equals = word[0] == '-' ? strchr(word, '=') : NULL;
    const Unfinished typed = {word, equals != NULL ? (int)(equals + 1 - word) : 0};
    Text blank = {0};
    text_printf(&blank, "%.*s?", typed.stem, word);
    count = MAX(count, 2);
    char **const line = memory_copy(words, (size_t)count, sizeof *line);
    line[count - 1] = blank.bytes;

    /* The blank is no command, so an error on it is expected; one before it leaves no clue. */
    Arguments arguments;
    Error error = {0};
    if (arguments_read(&arguments, count, line, &error) ||
        error.offset + error.length == arguments.line.length) {
        offer_for_blank(typed, &arguments, blank.bytes + typed.stem);
    }
    arguments_free(&arguments);
    text_free(&blank);
    free(line);
}
