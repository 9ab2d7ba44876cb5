#include "rules/naming.h"

#include "base/spelling.h"

static const char *const words_for_misere[] = {"misere", "反常", "反常规则", NULL};

static void try_names(const Scanner *scanner, const char *const *names, Name meaning, Name *best)
{
    for (; names != NULL && *names != NULL; names++) {
        meaning.length = scanner_match_name(scanner, *names);
        if (meaning.length > best->length) {
            *best = meaning;
        }
    }
}

Name naming_match(const Catalogue *catalogue, const Scanner *scanner)
{
    Name best = {0};
    try_names(scanner, words_for_misere, (Name){.misere = true}, &best);
    for (size_t i = 0; i < catalogue->count; i++) {
        const Ruleset *const rules = catalogue->games[i].rules;
        const char *const own_name[] = {rules->name, NULL};
        try_names(scanner, own_name, (Name){.rules = rules}, &best);
        try_names(scanner, rules->words.aliases, (Name){.rules = rules}, &best);
        try_names(scanner, rules->words.misere_names, (Name){.rules = rules, .misere = true},
                  &best);
    }
    return best;
}

static void consider_names(Spelling *spelling, const char *const *names)
{
    for (; names != NULL && *names != NULL; names++) {
        spelling_consider(spelling, *names);
    }
}

const char *naming_nearest(const Catalogue *catalogue, const char *word)
{
    Spelling spelling = {.typed = word};
    for (size_t i = 0; i < catalogue->count; i++) {
        spelling_consider(&spelling, game_name(&catalogue->games[i]));
    }
    for (size_t i = 0; i < catalogue->count; i++) {
        consider_names(&spelling, catalogue->games[i].rules->words.aliases);
    }
    consider_names(&spelling, words_for_misere);
    return spelling.nearest;
}
