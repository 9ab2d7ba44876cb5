#include "cli/arguments.h"

#include "base/folding.h"
#include "base/i18n.h"
#include "base/random.h"
#include "base/spelling.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    FRESH_SEEDS = 1000000
};

static bool point(Error *error, size_t offset, size_t length)
{
    error->offset = offset;
    error->length = length;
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

/* The flag of this list that a word such as "--to=9" names, or NULL. */
static const Flag *flag_among(const Flag *flags, const char *word)
{
    if (strcmp(word, "-h") == 0) {
        word = "--help";
    } else if (strcmp(word, "-V") == 0) {
        word = "--version";
    }
    if (strncmp(word, "--", 2) != 0) {
        return NULL;
    }
    const size_t length = strcspn(word + 2, "=");
    for (; flags != NULL && flags->name != NULL; flags++) {
        if (strlen(flags->name) == length && strncmp(flags->name, word + 2, length) == 0) {
            return flags;
        }
    }
    return NULL;
}

static const Flag *flag_of(const Command *command, const char *word)
{
    const Flag *const global = flag_among(global_flags, word);
    return global != NULL ? global : flag_among(command->flags, word);
}

static bool takes_next_word(const Flag *flag, const char *word)
{
    return flag != NULL && flag->value != NULL && strchr(word, '=') == NULL;
}

/* The index of the first word that is neither a flag nor the value of any command's flag. */
static int find_command_word(int count, char **words)
{
    int at = 1;
    while (at < count && is_flag(words[at]) && !ends_the_flags(words[at])) {
        bool has_value = false;
        for (const Command *const *command = all_commands; *command != NULL; command++) {
            has_value |= takes_next_word(flag_of(*command, words[at]), words[at]);
        }
        at += has_value ? 2 : 1;
    }
    return at;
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

static void consider_flags(Spelling *spelling, const Flag *flags)
{
    for (; flags != NULL && flags->name != NULL; flags++) {
        spelling_consider(spelling, flags->name);
    }
}

static void refuse_flag(const Command *command, const char *word, Error *error)
{
    char *const name = memory_copy_string(word + strspn(word, "-"));
    name[strcspn(name, "=")] = '\0';
    Spelling spelling = {.typed = name};
    consider_flags(&spelling, command->flags);
    consider_flags(&spelling, global_flags);
    free(name);
    if (spelling.nearest != NULL) {
        error_set(error, STATUS_BAD_INPUT, _("There is no option \"%s\". Did you mean --%s?"),
                  EXCERPT(word), spelling.nearest);
    } else {
        error_set(error, STATUS_BAD_INPUT,
                  _("There is no option \"%s\" here. \"nimber %s --help\" lists the options."),
                  EXCERPT(word), command->name);
    }
}

/* The words still to be read, and where each starts in the line, as would one after the last. */
typedef struct {
    char **words;
    const size_t *offsets;
} Cursor;

/* Puts back the quotes that the shell took off NAME="a path with spaces". */
static void add_word(Text *line, const char *word)
{
    const char *const equals = strchr(word, '=');
    const char *const space = strchr(word, ' ');
    if (equals != NULL && word[0] != '-' && space != NULL && space > equals &&
        access(equals + 1, F_OK) == 0) {
        text_printf(line, "%.*s=\"%s\"", (int)(equals - word), word, equals + 1);
    } else {
        text_add(line, word);
    }
}

static void advance(Cursor *cursor)
{
    cursor->words++;
    cursor->offsets++;
}

static bool read_flag(Arguments *arguments, const Command *command, Cursor *cursor, Error *error)
{
    const char *const word = *cursor->words;
    const char *const equals = strchr(word, '=');
    GivenFlag given = {flag_of(command, word), NULL, *cursor->offsets, strlen(word)};
    advance(cursor);
    if (given.flag == NULL) {
        refuse_flag(command, word, error);
        return point(error, given.offset, given.length);
    }
    if (given.flag->value == NULL) {
        if (equals != NULL) {
            error_set(error, STATUS_BAD_INPUT, _("--%s takes no value."), given.flag->name);
            return point(error, given.offset, given.length);
        }
    } else if (equals != NULL && equals[1] != '\0') {
        const size_t start = (size_t)(equals + 1 - word);
        given = (GivenFlag){given.flag, equals + 1, given.offset + start, given.length - start};
    } else if (equals == NULL && *cursor->words != NULL && !is_flag(*cursor->words)) {
        given = (GivenFlag){given.flag, *cursor->words, *cursor->offsets, strlen(*cursor->words)};
        advance(cursor);
    } else {
        error_set(error, STATUS_BAD_INPUT, _("This option needs a value: --%s %s"),
                  given.flag->name, given.flag->value);
        return point(error, given.offset, given.length);
    }
    LIST_PUSH(&arguments->flags, given);
    return true;
}

static void read_operand(Arguments *arguments, Cursor *cursor)
{
    const size_t start = cursor->offsets[0];
    LIST_PUSH(&arguments->operands, *cursor->words);
    LIST_PUSH(&arguments->offsets, start);
    text_printf(&arguments->operand_line, "%*s", (int)(start - arguments->operand_line.length), "");
    text_add_bytes(&arguments->operand_line, text_string(&arguments->line) + start,
                   cursor->offsets[1] - 1 - start);
    advance(cursor);
}

static bool read_command(Arguments *arguments, const char *word, size_t offset, Error *error)
{
    arguments->command = command_find(word);
    if (arguments->command != NULL) {
        return true;
    }
    command_refuse(word, text_string(&arguments->line) + offset, error);
    return point(error, offset, strlen(word));
}

static bool read_words(Arguments *arguments, int count, char **words, const size_t *offsets,
                       const Command *implied, Error *error)
{
    const int named = find_command_word(count, words);
    if (named < count && !read_command(arguments, words[named], offsets[named], error)) {
        return false;
    }
    const Command *const command = named < count ? arguments->command : implied;
    Cursor cursor = {words + MIN(count, 1), offsets + MIN(count, 1)};
    while (*cursor.words != NULL && !ends_the_flags(*cursor.words)) {
        if (cursor.words - words == named) {
            advance(&cursor);
        } else if (!is_flag(*cursor.words)) {
            read_operand(arguments, &cursor);
        } else if (!read_flag(arguments, command, &cursor, error)) {
            return false;
        }
    }
    arguments->before_dashes = arguments->operands.count;
    if (*cursor.words != NULL) {
        advance(&cursor);
    }
    while (*cursor.words != NULL) {
        read_operand(arguments, &cursor);
    }
    LIST_PUSH(&arguments->operands, NULL);
    arguments->operands.count--;
    return true;
}

bool arguments_read(Arguments *arguments, int count, char **words, const Command *implied,
                    Error *error)
{
    size_t *const offsets = memory_alloc((size_t)count + 1, sizeof *offsets);
    *arguments = (Arguments){0};
    text_add(&arguments->line, "nimber");
    for (int at = 1; at < count; at++) {
        text_add(&arguments->line, " ");
        offsets[at] = arguments->line.length;
        add_word(&arguments->line, words[at]);
    }
    offsets[count] = arguments->line.length + 1;
    const bool read = read_words(arguments, count, words, offsets, implied, error);
    free(offsets);
    return read;
}

void arguments_free(Arguments *arguments)
{
    free(arguments->operands.items);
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

const char *arguments_value(const Arguments *arguments, const char *flag)
{
    const GivenFlag *const given = given_flag(arguments, flag);
    return given != NULL ? given->value : NULL;
}

bool arguments_number(const Arguments *arguments, const char *flag, Number least, Number most,
                      Number *number, Error *error)
{
    const char *const value = arguments_value(arguments, flag);
    if (value == NULL) {
        return true;
    }
    Text folded = {0};
    fold_text(value, &folded);
    bool read = number_parse(text_string(&folded), folded.length, number, error);
    text_free(&folded);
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
    const char *name = given->flag->value;
    for (int index = 0; *name != '\0'; index++) {
        const size_t length = strcspn(name, "|");
        if (length == given->length && strncasecmp(name, given->value, length) == 0) {
            *choice = index;
            return true;
        }
        name += length + (name[length] == '|');
    }
    error_set(error, STATUS_BAD_INPUT, _("\"%s\" is not a choice here: --%s %s"),
              EXCERPT(given->value), flag, given->flag->value);
    return arguments_blame_flag(arguments, flag, error);
}

bool arguments_seed(const Arguments *arguments, uint64_t *seed, Error *error)
{
    Random random = {random_fresh_seed()};
    Number number = random_between(&random, 1, FRESH_SEEDS - 1);
    const bool read = arguments_number(arguments, "seed", 0, NUMBER_MAX, &number, error);
    *seed = (uint64_t)number;
    return read;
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
    return point(error, arguments->offsets.items[operand],
                 strlen(arguments->operands.items[operand]));
}

bool arguments_blame_flag(const Arguments *arguments, const char *flag, Error *error)
{
    const GivenFlag *const given = given_flag(arguments, flag);
    return given != NULL && point(error, given->offset, given->length);
}
