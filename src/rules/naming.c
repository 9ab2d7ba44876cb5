#include "rules/naming.h"

#include "base/folding.h"
#include "base/spelling.h"

#include <string.h>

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
        at += at > 0 ? strspn(text + at, GAPS) : 0;
        if (text[at++] != (*name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name)) {
            return 0;
        }
    }
    return at;
}

/* A name ends neither within a word, nor with that of an option: "nim k=2" is not Nim-k. */
static void try_length(NameSearch *search, Name meaning, size_t length)
{
    const char *const end = search->text + length;
    if (length > search->best.length && !(is_letter(end[-1]) && is_letter(end[0])) &&
        end[strspn(end, " ")] != '=') {
        search->best = meaning;
        search->best.length = length;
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

Name naming_match(const Catalogue *catalogue, const Scanner *scanner)
{
    const char *const text = scanner->text + scanner->at;
    const Language language = naming_language(text, strcspn(text, "0123456789+="));
    NameSearch search = {text, language, {0}};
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
    Spelling spelling = {.typed = word};
    char *rest = NULL;
    for (char *name = strtok_r(names.bytes, "|", &rest); name; name = strtok_r(NULL, "|", &rest)) {
        spelling_consider(&spelling, name);
    }
    text_add(nearest, spelling.nearest != NULL ? spelling.nearest : "");
    text_free(&names);
    return nearest->length > 0;
}
