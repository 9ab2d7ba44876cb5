#include "rules/naming.h"

#include "base/folding.h"
#include "base/spelling.h"

#include <string.h>

static const char words_for_misere[] = N_("misere");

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

/* How many bytes of the text spell the first name, whatever the spaces and hyphens; or 0. */
static size_t match_name(const char *text, const char *name)
{
    size_t length = 0;
    for (; *name != '\0' && *name != '|'; name++) {
        if (*name == ' ' || *name == '-') {
            continue;
        }
        length += length > 0 ? strspn(text + length, " -_'") : 0;
        if (text[length++] != *name) {
            return 0;
        }
    }
    return length > 0 && is_letter(text[length - 1]) && is_letter(text[length]) ? 0 : length;
}

static void try_names(const char *text, const char *names, Name meaning, Name *best)
{
    for (const char *name = names; name != NULL; name = strchr(name, '|')) {
        name += *name == '|';
        meaning.length = match_name(text, name);
        if (meaning.length > best->length) {
            *best = meaning;
        }
    }
}

Name naming_match(const Catalogue *catalogue, const Scanner *scanner)
{
    const char *const text = scanner->text + scanner->at;
    const Language language = naming_language(text, strcspn(text, "0123456789+="));
    Name best = {0};
    try_names(text, i18n_translate_into(language, words_for_misere), (Name){.misere = true}, &best);
    for (const Game *game = catalogue->games; game < catalogue->games + catalogue->count; game++) {
        try_names(text, names_of(game, language), (Name){0, game->rules, game->misere}, &best);
    }
    return best;
}

bool naming_nearest(const Catalogue *catalogue, const char *word, Text *nearest)
{
    const Language language = naming_language(word, strlen(word));
    Spelling spelling = {.typed = word};
    Text names = {0};
    for (const Game *game = catalogue->games; game < catalogue->games + catalogue->count; game++) {
        spelling_consider(&spelling, game_name(game));
        text_printf(&names, "%s|", game->misere ? "" : names_of(game, language));
    }
    text_add(&names, i18n_translate_into(language, words_for_misere));
    char *rest = NULL;
    for (char *name = strtok_r(names.bytes, "|", &rest); name; name = strtok_r(NULL, "|", &rest)) {
        spelling_consider(&spelling, name);
    }
    text_add(nearest, spelling.nearest != NULL ? spelling.nearest : "");
    text_free(&names);
    return nearest->length > 0;
}
