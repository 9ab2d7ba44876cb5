#include "rules/naming.h"

#include "base/folding.h"
#include "base/spelling.h"

#include <string.h>
#include <strings.h>

#define GAPS " -_'"

enum {
    MOST_ENDINGS = 2
};

static const char words_for_misere[] = N_("misere");
static const char openings[] = "the|game of";
static const char endings[] = N_("game|nim");

typedef struct {
    const char *text;
    Language language;
    bool takes_number; /* for a name, as in "21" */
    Name best;
} NameSearch;

Language naming_language(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)text[i] >= UTF8_ASCII_END) {
            return LANGUAGE_CHINESE;
        }
    }
    return LANGUAGE_ENGLISH;
}

static const char *names_of(const Game *game, Language language)
{
    const GameWords *const words = &game->rules->words;
    const char *const names = game->misere ? words->misere_name : words->names;
    return names != NULL ? i18n_translate_into(language, names) : game->rules->name;
}

static const char *title_of(const Game *game, Language language)
{
    const GameWords *const words = &game->rules->words;
    const char *const title = game->misere ? words->misere_title : words->title;
    return title != NULL ? i18n_translate_into(language, title) : game->rules->name;
}

/* NULL after the last of a list. */
static const char *next_name(const char *names)
{
    const char *const bar = strchr(names, '|');
    return bar != NULL ? bar + 1 : NULL;
}

/* Where the first of the names ends, if the text spells it from `at` on; or 0. */
static size_t spell(const char *text, size_t at, const char *name)
{
    for (; *name != '\0' && *name != '|'; name++) {
        if (*name == ' ' || *name == '-' || *name == '\'') {
            continue;
        }
        const bool is_in_number = at > 0 && is_digit(text[at - 1]) && is_digit(*name);
        at += at > 0 && !is_in_number ? strspn(text + at, GAPS) : 0;
        if (text[at++] != (*name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name)) {
            return 0;
        }
    }
    return at;
}

/* Whether what follows a name, to the end of its part, is several pieces and no option. */
static bool has_only_pieces(const char *rest)
{
    Scanner scanner = {.text = rest};
    size_t count = 0;
    Token token = scanner_next(&scanner, NULL);
    for (; token.kind == TOKEN_WORD; token = scanner_next(&scanner, NULL)) {
        const size_t length = token.whole.end - token.whole.start;
        count += memchr(rest + token.whole.start, '-', length) != NULL ? 2 : 1; /* as in 1-3-5 */
    }
    return token.kind != TOKEN_OPTION && count > 1;
}

/*
 * The longest name wins. One that two games share is the first's, unless that needs an option and
 * only pieces follow: matchsticks are one heap with a limit, but several heaps alone are Nim.
 */
static void consider(NameSearch *search, Name meaning)
{
    Name *const best = &search->best;
    if (meaning.length > best->length) {
        *best = meaning;
    } else if (meaning.length == best->length && meaning.rules != NULL && best->rules != NULL &&
               meaning.rules != best->rules) {
        if (best->rules->options[0].required && has_only_pieces(search->text + best->length)) {
            *best = meaning;
        }
        best->is_shared = true;
    }
}

/* A name ends neither within a word or number, nor with an option's: "nim k=2" is not Nim-k. */
static void try_length(NameSearch *search, Name meaning, size_t length)
{
    const char *const end = search->text + length;
    if (!(is_letter(end[-1]) && is_letter(end[0])) && !(is_digit(end[-1]) && is_digit(end[0])) &&
        end[strspn(end, " ")] != '=' &&
        (search->takes_number || length > strspn(search->text, DIGITS))) {
        meaning.length = length;
        consider(search, meaning);
    }
}

/* As in "Wythoff's Nim game". */
static void try_endings(NameSearch *search, Name meaning, size_t length)
{
    length = MAX(length, spell(search->text, length, "s"));
    try_length(search, meaning, length);
    const char *const all = i18n_translate_into(search->language, endings);
    for (int count = 0; count < MOST_ENDINGS; count++) {
        for (const char *ending = all; ending != NULL; ending = next_name(ending)) {
            length = MAX(length, spell(search->text, length, ending));
            try_length(search, meaning, length);
        }
    }
}

static void try_names(NameSearch *search, const char *names, Name meaning)
{
    for (const char *name = names; name != NULL; name = next_name(name)) {
        const size_t length = spell(search->text, 0, name);
        if (length == 0) {
            continue;
        }
        try_length(search, meaning, length);
        if (name_is_a_game(meaning) &&
            (meaning.rules == NULL || !rules_have(meaning.rules, TRAIT_NAMED_PIECES))) {
            try_endings(search, meaning, length);
        }
    }
}

static Name match(const Catalogue *catalogue, const Scanner *scanner, bool takes_number)
{
    const char *const text = scanner->text + scanner->at;
    const Language language = naming_language(text, strcspn(text, DIGITS "+="));
    NameSearch search = {text, language, takes_number, {0}};
    try_names(&search, i18n_translate_into(language, words_for_misere), (Name){.misere = true});
    if (search.best.misere) {
        return search.best; /* or a translated title could break up "misere nim-k" */
    }
    try_names(&search, openings, (Name){0});
    for (const Game *game = catalogue->games; game < catalogue->games + catalogue->count; game++) {
        const Name meaning = {.rules = game->rules, .misere = game->misere};
        try_names(&search, names_of(game, language), meaning);
        try_names(&search, title_of(game, LANGUAGE_ENGLISH), meaning);
        if (language != LANGUAGE_ENGLISH) {
            try_names(&search, title_of(game, language), meaning);
        }
    }
    for (const Alias *alias = catalogue->aliases; alias->names != NULL; alias++) {
        try_names(&search, i18n_translate_into(language, alias->names),
                  (Name){.alias = alias->notation});
    }
    return search.best;
}

Name naming_match(const Catalogue *catalogue, const Scanner *scanner)
{
    return match(catalogue, scanner, false);
}

static bool ends_as_path(const char *text, size_t length)
{
    const size_t ending = strlen(RULE_FILE_ENDING);
    return length >= ending && strncasecmp(text + length - ending, RULE_FILE_ENDING, ending) == 0;
}

bool naming_is_path(const char *name)
{
    return ends_as_path(name, strlen(name));
}

void naming_write_path(const char *path, Text *text)
{
    Text folded = {0};
    fold_text(path, &folded);
    const bool is_plain = strpbrk(text_string(&folded), SCANNER_SEPARATORS "+=") == NULL;
    const char *const quote = is_plain ? "" : strchr(path, '"') == NULL ? "\"" : "'";
    text_printf(text, "%s%s%s", quote, path, quote);
    text_free(&folded);
}

/* Of the word at the scanner, or of a path in quotes. */
static size_t word_length(const Scanner *scanner)
{
    const char *const text = scanner->text + scanner->at;
    const char *const closer =
        scanner->at > 0 && strchr(SCANNER_QUOTES, text[-1]) != NULL ? strchr(text, text[-1]) : NULL;
    if (closer != NULL && ends_as_path(text, (size_t)(closer - text))) {
        return (size_t)(closer - text);
    }
    return strcspn(text, SCANNER_SEPARATORS "+=");
}

static const Ruleset *find_carried(const Catalogue *catalogue, const char *word)
{
    for (size_t i = 0; i < catalogue->carried.count; i++) {
        if (strcmp(catalogue->carried.items[i].name, word) == 0) {
            return catalogue->carried.items[i].rules;
        }
    }
    for (size_t i = 0; i < catalogue->carried.count; i++) {
        if (strcasecmp(catalogue->carried.items[i].rules->file->stem, word) == 0) {
            return catalogue->carried.items[i].rules;
        }
    }
    return NULL;
}

static bool open_rule(const Catalogue *catalogue, const char *word, const Ruleset **rules,
                      Error *error)
{
    Text path = {0};
    if (catalogue->folder != NULL && naming_is_path(word) && word[0] != '/') {
        text_add(&path, catalogue->folder);
    }
    text_add(&path, word);
    *rules = find_carried(catalogue, word);
    const bool opened = *rules != NULL || catalogue->open_rule(text_string(&path), rules, error);
    text_free(&path);
    return opened;
}

static bool is_only_word(const Scanner *scanner, size_t length)
{
    const char *const end = scanner->text + scanner->at + length;
    return strspn(scanner->text, " ") == scanner->at && end[strspn(end, " ")] == '\0';
}

bool naming_find(const Catalogue *catalogue, const Scanner *scanner, const char *typed, Name *name,
                 Error *error)
{
    const char *const text = scanner->text + scanner->at;
    const size_t length = word_length(scanner);
    const bool is_path = ends_as_path(text, length);
    *name = match(catalogue, scanner, is_only_word(scanner, length));
    /* In "nim3" the pieces have begun. */
    const bool is_whole_name =
        length <= name->length || (!is_path && memchr(text, EXACT_MARK, length) == NULL &&
                                   name->length > 0 && is_digit(text[name->length]));
    if (is_whole_name && !(name->is_shared && length >= name->length)) {
        return true;
    }
    const size_t start = is_path ? fold_origin(typed, scanner->at) : 0;
    Text word = {0};
    text_add_bytes(&word, is_path ? typed + start : text,
                   is_path ? fold_origin(typed, scanner->at + length) - start : length);
    const Ruleset *rules = NULL;
    const bool opened = open_rule(catalogue, text_string(&word), &rules, error);
    if (!opened || rules != NULL) {
        *name = (Name){.length = length, .rules = rules};
    }
    text_free(&word);
    return opened;
}

bool naming_nearest(const Catalogue *catalogue, const char *word, Text *nearest)
{
    const Language language = naming_language(word, strlen(word));
    Text names = {0};
    text_add(&names, i18n_translate_into(language, words_for_misere));
    for (const Game *game = catalogue->games; game < catalogue->games + catalogue->count; game++) {
        text_printf(&names, "|%s", names_of(game, language));
        if (language != LANGUAGE_ENGLISH) {
            /* With no spaces to part them, a name and its ending are one word. */
            text_printf(&names, "|%s", title_of(game, language));
        }
    }
    for (const Alias *alias = catalogue->aliases; alias->names != NULL; alias++) {
        text_printf(&names, "|%s", i18n_translate_into(language, alias->names));
    }
    catalogue->name_rules(&names);
    Spelling spelling = {.typed = word};
    char *rest = NULL;
    for (char *name = strtok_r(names.bytes, "|", &rest); name; name = strtok_r(NULL, "|", &rest)) {
        spelling_consider(&spelling, name);
    }
    text_add(nearest, spelling.nearest != NULL ? spelling.nearest : "");
    text_free(&names);
    return nearest->length > 0;
}
