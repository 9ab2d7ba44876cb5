#include "rules/deal.h"

#include "rules/notation.h"

#include <strings.h>

static const char *const size_names[SIZE_COUNT] = {"small", "medium", "large"};

const char *size_name(Size size)
{
    return size_names[size];
}

bool size_parse(const char *name, Size *size)
{
    for (Size each = 0; each < SIZE_COUNT; each++) {
        if (strcasecmp(name, size_names[each]) == 0) {
            *size = each;
            return true;
        }
    }
    return false;
}

void deal_numbers(Part *part, Number count, Number low, Number high, Random *random)
{
    for (Number i = 0; i < count; i++) {
        LIST_PUSH(&part->numbers, random_between(random, low, high));
    }
}

void deal_option(Part *part, size_t option, Number low, Number high, Random *random)
{
    if (part->options[option] == OPTION_UNSET) {
        part->options[option] = random_between(random, low, high);
    }
}

/* For a ruleset that says nothing of deals. */
static void deal_as_usual(Part *part, Size size, Random *random)
{
    static const Number pieces[SIZE_COUNT] = {2, 3, 4};
    static const Number largest[SIZE_COUNT] = {6, 10, 15};
    const Ruleset *const rules = part->rules;
    const Number count = rules->piece_count != 0 ? (Number)rules->piece_count : pieces[size];
    deal_numbers(part, count * (Number)rules_numbers_per_piece(rules), 1, largest[size], random);
}

static bool start_pieces(Part *part, Error *error)
{
    const Numbers dealt = part->numbers;
    part->numbers = (Numbers){0};
    bool started = true;
    for (size_t i = 0; i < dealt.count && started; i++) {
        started = part_start_piece(part, dealt.items[i], error);
    }
    free(dealt.items);
    return started;
}

bool part_deal(Part *part, Size size, Random *random, Error *error)
{
    const DealTable *const table = &part->rules->presentation.deals;
    for (Number i = 0; i < table->count[size]; i++) {
        deal_numbers(part, 1, table->range[size][0], table->range[size][1], random);
        if (table->second[size][1] > 0) {
            deal_numbers(part, 1, table->second[size][0], table->second[size][1], random);
        }
    }
    if (part->rules->presentation.deal != NULL) {
        part->rules->presentation.deal(part, size, random);
    } else if (table->count[size] == 0) {
        deal_as_usual(part, size, random);
    }
    return start_pieces(part, error) && part_normalise(part, error);
}

Position position_blank_of(const Position *position)
{
    if (position_is_blank(position)) {
        return position_copy(position);
    }
    Position blank = {.misere = position->misere, .byname = position->byname};
    for (size_t i = 0; i < position->parts.count; i++) {
        const Part *old = &position->parts.items[i];
        Part part = part_make(old->rules);
        for (size_t k = 0; k < PART_MAX_OPTIONS; k++) {
            const Option *option = &old->rules->options[k];
            part.options[k] =
                option->name != NULL && !option->varies ? old->options[k] : OPTION_UNSET;
            if (option->required && option->read != NULL && part.shared == NULL) {
                part.shared = shared_retain(old->shared);
            }
        }
        position_add(&blank, part);
    }
    return blank;
}
