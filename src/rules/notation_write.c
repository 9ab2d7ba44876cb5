#include "rules/notation.h"

static void write_options(const Part *part, Text *text)
{
    for (size_t i = 0; i < PART_MAX_OPTIONS; i++) {
        const Option *const option = &part->rules->options[i];
        if (option->write != NULL && part->shared != NULL) {
            text_printf(text, " %s=", option->name);
            option->write(part, text);
        } else if (option->name != NULL && option->read == NULL &&
                   part->options[i] != OPTION_UNSET) {
            text_printf(text, " %s=%s", option->name, NUMERAL(part->options[i]));
        }
    }
}

void notation_write_pieces(const Part *part, Text *text)
{
    if (part->rules->write_pieces != NULL) {
        part->rules->write_pieces(part, text);
        return;
    }
    for (size_t i = 0; i < part->numbers.count; i++) {
        if (i > 0) {
            text_add(text, rules_have(part->rules, TRAIT_PAIRS) && i % 2 == 1 ? "x" : " ");
        }
        text_add(text, NUMERAL(part_number(part, i)));
    }
}

static void notation_write_part(const Part *part, Text *text)
{
    text_add(text, part->rules->name);
    write_options(part, text);
    if (part->numbers.count > 0) {
        text_add(text, " ");
        notation_write_pieces(part, text);
    }
}

void notation_write(const Position *position, Text *text)
{
    text_add(text, position->misere ? "misere " : "");
    for (size_t i = 0; i < position->parts.count; i++) {
        text_add(text, i > 0 ? " + " : "");
        notation_write_part(&position->parts.items[i], text);
    }
}

char *notation_of(const Position *position)
{
    Text text = {0};
    notation_write(position, &text);
    return text_take(&text);
}
