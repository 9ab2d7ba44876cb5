#include "rules/deal.h"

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

void part_deal(Part *part, Size size, Random *random)
{
    part->rules->presentation.deal(part, size, random);
}
