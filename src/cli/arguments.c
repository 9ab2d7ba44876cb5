#include "cli/arguments.h"

#include "base/charset.h"
#include "base/i18n.h"
#include "base/random.h"
#include "base/spelling.h"
#include "games/registry.h"
#include "plain/console.h"
#include "rules/naming.h"
#include "rules/notation.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

enum {
    FRESH_SEEDS = 1000000
};

static bool point_at(Argument word, Error *error)
{
    error->offset = word.offset;
    error->length = strlen(word.text);
    return false;
}

static bool is_flag(const char *word)
{
    return word[0] == '-' && (word[1] == '-' || isalpha((unsigned char)word[1]));
}

static bool ends_the_flags(const char *word)
{
    return strcmp(word, "--") == 0;
}

/* The flag that a word such as "--to=9" names, or NULL. */
static const Flag *flag_named(const Command *command, const char *word)
{
    word = strcmp(word, "-h") == 0 ? "--help" : strcmp(word, "-V") == 0 ? "--version" : word;
    const size_t length = strcspn(word + 2, "=");
    const Flag *flag = NULL;
    for (size_t i = 0; word[1] == '-' && (flag = command_flag(command, i)) != NULL; i++) {
        if (strlen(flag->name) == length && strncmp(flag->name, word + 2, length) == 0) {
            break;
        }
    }
    return flag;
}

/* The first word that is neither a flag nor the value of any command's flag. */
static const Argument *find_command_word(const Argument *word)
{
    while (word->text != NULL && is_flag(word->text) && !ends_the_flags(word->text)) {
        bool has_value = false;
        for (const Command *const *command = all_commands; *command != NULL; command++) {
            const Flag *const flag = flag_named(*command, word->text);
            has_value |= flag != NULL && flag->value != NULL;
        }
        word += has_value && strchr(word->text, '=') == NULL && word[1].text != NULL ? 2 : 1;
    }
    return word;
}

const char *arguments_peek_language(int count, char **words)
{
    static const char joined[] = "--lang=";
    const char *language = NULL;
    for (int at = 1; at < count && !ends_the_flags(words[at]); at++) {
        if (strcmp(words[at], "--lang") == 0 && at + 1 < count) {
            language = words[++at];
        } else if (strncmp(words[at], joined, sizeof joined - 1) == 0) {
            language = words[at] + sizeof joined - 1;
        }
    }
    return language;
}

static bool refuse_flag(const Command *command, const char *word, Error *error)
{
    char *const name = memory_copy_string(word + strspn(word, "-"));
    name[strcspn(name, "=")] = '\0';
    Spelling spelling = {.typed = name};
    for (size_t i = 0; command_flag(command, i) != NULL; i++) {
        spelling_consider(&spelling, command_flag(command, i)->name);
    }
    free(name);
    if (spelling.nearest != NULL) {
        return FAIL(error, _("There is no option \"%s\". Did you mean --%s?"), EXCERPT(word),
                    spelling.nearest);
    }
    return FAIL(error, _("There is no option \"%s\" here. \"nimber %s --help\" lists the options."),
                EXCERPT(word), command->name);
}

/* An expression may begin with a minus sign. */
static bool can_be_value(const Flag *flag, const char *word)
{
    return !is_flag(word) || (word[1] != '-' && strcmp(flag->value, "EXPR") == 0);
}

/* Leaves the cursor on the flag's last word. */
static bool read_flag(Arguments *arguments, const Command *command, const Argument **cursor,
                      Error *error)
{
    const Argument *const word = *cursor;
    char *const equals = strchr(word->text, '=');
    const Flag *const flag = flag_named(command, word->text);
    Argument value = *word;
    if (flag == NULL) {
        return refuse_flag(command, word->text, error);
    }
    if (flag->value == NULL) {
        if (equals != NULL) {
            return FAIL(error, _("--%s takes no value."), flag->name);
        }
    } else if (equals != NULL && equals[1] != '\0') {
        value = (Argument){equals + 1, word->offset + (size_t)(equals + 1 - word->text),
                           strchr(word->bytes, '=') + 1};
    } else if (equals == NULL && word[1].text != NULL && can_be_value(flag, word[1].text)) {
        value = *++*cursor;
    } else {
        return FAIL(error, _("This option needs a value: --%s %s"), flag->name, flag->value);
    }
    LIST_PUSH(&arguments->flags, (GivenFlag){flag, value});
    return true;
}

static void read_operand(Arguments *arguments, const Argument *word)
{
    LIST_PUSH(&arguments->operands, word->text);
    LIST_PUSH(&arguments->paths, word->bytes);
    LIST_PUSH(&arguments->offsets, word->offset);
    text_printf(&arguments->operand_line, "%*s",
                (int)(word->offset - arguments->operand_line.length), "");
    text_add_bytes(&arguments->operand_line, arguments->line.bytes + word->offset,
                   word[1].offset - 1 - word->offset);
}

/* The words end with one that has no text, placed where another would start. */
static bool read_words(Arguments *arguments, const Argument *word, Error *error)
{
    const Argument *const named = find_command_word(word);
    if (named->text != NULL && (arguments->command = command_find(named->text)) == NULL) {
        command_refuse(named->text, arguments->line.bytes + named->offset, error);
        return point_at(*named, error);
    }
    const Command *const command = named->text != NULL ? arguments->command : &play_command;
    for (; word->text != NULL && !ends_the_flags(word->text); word++) {
        if (is_flag(word->text)) {
            if (!read_flag(arguments, command, &word, error)) {
                return point_at(*word, error);
            }
        } else if (word != named) {
            read_operand(arguments, word);
        }
    }
    arguments->before_dashes = arguments->operands.count;
    for (word += word->text != NULL; word->text != NULL; word++) {
        read_operand(arguments, word);
    }
    LIST_PUSH(&arguments->operands, NULL);
    arguments->operands.count--;
    LIST_PUSH(&arguments->paths, NULL);
    arguments->paths.count--;
    return true;
}

/* Puts back the quotes that the shell took off NAME="a path with spaces", or off a rule file. */
static void add_word(Text *line, Argument argument)
{
    const char *const word = argument.text;
    const char *const equals = strchr(word, '=');
    const char *const space = strchr(word, ' ');
    if (equals != NULL && word[0] != '-' && space != NULL && space > equals &&
        access(strchr(argument.bytes, '=') + 1, F_OK) == 0) {
        text_printf(line, " %.*s=\"%s\"", (int)(equals - word), word, equals + 1);
    } else if (word[0] != '-' && naming_is_path(word) && access(argument.bytes, F_OK) == 0) {
        text_add(line, " ");
        naming_write_path(word, line);
    } else {
        text_printf(line, " %s", word);
    }
}

bool arguments_read(Arguments *arguments, int count, char **words, Error *error)
{
    LIST(Argument) placed = {0};
    *arguments = (Arguments){0};
    text_add(&arguments->line, "nimber");
    for (int at = 1; at < count; at++) {
        char *const decoded = charset_decode(words[at]);
        if (decoded != NULL) {
            LIST_PUSH(&arguments->decoded, decoded);
        }
        const Argument word = {decoded != NULL ? decoded : words[at], arguments->line.length + 1,
                               words[at]};
        LIST_PUSH(&placed, word);
        add_word(&arguments->line, word);
    }
    LIST_PUSH(&placed, (Argument){.offset = arguments->line.length + 1});
    const bool read = read_words(arguments, placed.items, error);
    free(placed.items);
    return read;
}

void arguments_free(Arguments *arguments)
{
    for (size_t i = 0; i < arguments->decoded.count; i++) {
        free(arguments->decoded.items[i]);
    }
    free(arguments->decoded.items);
    free(arguments->operands.items);
    free(arguments->paths.items);
    free(arguments->flags.items);
    free(arguments->offsets.items);
    text_free(&arguments->line);
    text_free(&arguments->operand_line);
}

static const GivenFlag *given_flag(const Arguments *arguments, const char *flag)
{
    for (size_t i = arguments->flags.count; i-- > 0;) {
        if (strcmp(arguments->flags.items[i].flag->name, flag) == 0) {
            return &arguments->flags.items[i];
        }
    }
    return NULL;
}

bool arguments_has(const Arguments *arguments, const char *flag)
{
    return given_flag(arguments, flag) != NULL;
}

GlyphSet arguments_glyphs(const Arguments *arguments)
{
    return arguments_has(arguments, "ascii") ? GLYPHS_ASCII : console_glyphs(stdout);
}

const char *arguments_value(const Arguments *arguments, const char *flag)
{
    const GivenFlag *const given = given_flag(arguments, flag);
    if (given == NULL || given->flag->value == NULL) {
        return NULL;
    }
    return strcmp(given->flag->value, "FILE") == 0 ? given->word.bytes : given->word.text;
}

bool arguments_number(const Arguments *arguments, const char *flag, Number least, Number most,
                      Number *number, Error *error)
{
    const char *const value = arguments_value(arguments, flag);
    if (value == NULL) {
        return true;
    }
    bool read = number_parse_typed(value, number, error);
    if (read && (*number < least || *number > most)) {
        error_set(error, *number < least ? STATUS_BAD_INPUT : STATUS_BEYOND_LIMIT,
                  _("--%s goes from %s to %s."), flag, NUMERAL(least), NUMERAL(most));
        read = false;
    }
    return read || arguments_blame_flag(arguments, flag, error);
}

bool arguments_choice(const Arguments *arguments, const char *flag, int *choice, Error *error)
{
    const GivenFlag *const given = given_flag(arguments, flag);
    if (given == NULL) {
        return true;
    }
    *choice = spelling_find(given->word.text, given->flag->value);
    if (*choice >= 0) {
        return true;
    }
    error_set(error, STATUS_BAD_INPUT, _("\"%s\" is not a choice here: --%s %s"),
              EXCERPT(given->word.text), flag, given->flag->value);
    return point_at(given->word, error);
}

bool arguments_seed(const Arguments *arguments, uint64_t *seed, Error *error)
{
    Random random = {random_fresh_seed()};
    Number number = random_between(&random, 1, FRESH_SEEDS - 1);
    const bool read = arguments_number(arguments, "seed", 0, NUMBER_MAX, &number, error);
    *seed = (uint64_t)number;
    return read;
}

bool arguments_check_seed(const Arguments *arguments, Error *error)
{
    return arguments_seed(arguments, &(uint64_t){0}, error);
}

bool arguments_position(const Arguments *arguments, Position *position, Error *error)
{
    return arguments->operands.count == 0 ||
           notation_read_loosely(&all_games, text_string(&arguments->operand_line), position,
                                 error);
}

bool arguments_game(const Arguments *arguments, Position *position, Error *error)
{
    return arguments->operands.count == 0 ||
           notation_read_game(&all_games, text_string(&arguments->operand_line), position, error);
}

bool arguments_exclude(const Arguments *arguments, const char *one, const char *other, Error *error)
{
    if (!arguments_has(arguments, one) || !arguments_has(arguments, other)) {
        return true;
    }
    error_set(error, STATUS_BAD_INPUT, _("--%s and --%s do not go together. Choose one."), one,
              other);
    return arguments_blame_flag(arguments, other, error);
}

bool arguments_expect(const Arguments *arguments, size_t least, size_t most, Error *error)
{
    const Command *const command = arguments->command;
    if (arguments->operands.count < least) {
        return FAIL(error, _("Something is missing after \"%s\". For example: %s"), command->name,
                    command->examples[0]);
    }
    if (arguments->operands.count > most) {
        error_set(error, STATUS_BAD_INPUT, _("\"%s\" is one word too many. Usage: nimber %s %s"),
                  EXCERPT(arguments->operands.items[most]), command->name, command->operands);
        return arguments_blame_operand(arguments, most, error);
    }
    return true;
}

bool arguments_blame_operand(const Arguments *arguments, size_t operand, Error *error)
{
    return point_at((Argument){.text = arguments->operands.items[operand],
                               .offset = arguments->offsets.items[operand]},
                    error);
}

bool arguments_blame_flag(const Arguments *arguments, const char *flag, Error *error)
{
    const GivenFlag *const given = given_flag(arguments, flag);
    return given != NULL && point_at(given->word, error);
}
