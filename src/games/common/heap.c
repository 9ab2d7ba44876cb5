#include "games/common/heap.h"

#include "base/i18n.h"
#include "rules/move_text.h"

void heap_offer_any(const Part *part, const Move *held UNUSED, size_t item, Offers *offers)
{
    offers_add(offers, 1, part_number(part, item));
}

void heap_take(Part *part, const Move *move)
{
    for (size_t i = 0; i < move->count; i++) {
        part->numbers.items[move->picks[i].item] -= move->picks[i].at;
    }
}

void heap_refuse(const Part *part, const Move *move, Error *error)
{
    for (size_t i = 0; i < move->count; i++) {
        const Pick pick = move->picks[i];
        const Number size = part_number(part, pick.item);
        if (size == 0) {
            error_set(error, STATUS_BAD_INPUT, _("%s is empty."), PIECE_LABEL(part, pick.item));
        } else if (pick.at > size) {
            error_set(error, STATUS_BAD_INPUT, _("%s has only %s."), PIECE_LABEL(part, pick.item),
                      NUMERAL(size));
        } else if (pick.at < 1) {
            error_set(error, STATUS_BAD_INPUT, _("Take at least 1: passing is not allowed."));
        }
    }
}

void heap_word_take(const Part *part, const Move *move, const char *who, Text *text)
{
    const Pick pick = move->picks[0];
    const Number left = part_number(part, pick.item) - pick.at;
    if (who == NULL) {
        text_printf(text, _("Take %s from %s, leaving %s."), NUMERAL(pick.at),
                    PIECE_LABEL(part, pick.item), NUMERAL(left));
    } else {
        text_printf(text, _("%s took %s from %s."), who, NUMERAL(pick.at),
                    PIECE_LABEL(part, pick.item));
    }
}

void heap_split(Part *part, size_t heap, Number amount)
{
    const Number heaps[] = {part_number(part, heap) - amount, amount};
    part_replace_piece(part, heap, heaps, LENGTH(heaps));
}

void heap_word_split(const Part *part, size_t heap, Number amount, const char *who, Text *text)
{
    const Number rest = part_number(part, heap) - amount;
    if (who == NULL) {
        text_printf(text, _("Split %s into %s and %s."), PIECE_LABEL(part, heap), NUMERAL(rest),
                    NUMERAL(amount));
    } else {
        text_printf(text, _("%s split %s into %s and %s."), who, PIECE_LABEL(part, heap),
                    NUMERAL(rest), NUMERAL(amount));
    }
}

bool heap_size_as_value(Solver *solver UNUSED, const Part *part, size_t term, Number *value)
{
    *value = part_number(part, term);
    return true;
}

bool heap_total_fits(const Part *part)
{
    Number total = 0;
    for (size_t i = 0; i < part->numbers.count && total <= NUMBER_MAX; i++) {
        total += part_number(part, i);
    }
    return total <= NUMBER_MAX;
}

void heap_sort(Part *part)
{
    size_t kept = 0;
    for (size_t i = 0; i < part->numbers.count; i++) {
        if (part_number(part, i) > 0) {
            part->numbers.items[kept++] = part_number(part, i);
        }
    }
    part->numbers.count = kept;
    number_sort(part->numbers.items, kept);
}

bool heap_read_phrase(MoveReader *reader, const char *words, size_t *piece, Number *number)
{
    const size_t start = reader_place(reader);
    if (reader_piece(reader, piece) && reader_word(reader, words) &&
        reader_number(reader, number)) {
        return true;
    }
    reader_return(reader, start);
    return false;
}
