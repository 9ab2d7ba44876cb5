#include "rules/position.h"

#include "base/folding.h"
#include "base/i18n.h"

#include <string.h>

enum {
    LETTERS = 26,
    LONGEST_LABEL = 6,
};

Shared *shared_retain(Shared *shared)
{
    if (shared != NULL) {
        shared->references++;
    }
    return shared;
}

void shared_release(Shared *shared)
{
    if (shared != NULL && --shared->references == 0) {
        shared->destroy(shared);
    }
}

Part part_make(const Ruleset *rules)
{
    Part part = {.rules = rules};
    for (size_t i = 0; i < PART_MAX_OPTIONS; i++) {
        part.options[i] = OPTION_UNSET;
    }
    return part;
}

Part part_copy(const Part *part)
{
    Part copy = {0};
    part_assign(&copy, part);
    return copy;
}

void part_free(Part *part)
{
    shared_release(part->shared);
    free(part->numbers.items);
    *part = (Part){0};
}

void part_assign(Part *to, const Part *from)
{
    Numbers numbers = to->numbers;
    numbers.count = 0;
    numbers_append(&numbers, from->numbers.items, from->numbers.count);
    shared_retain(from->shared);
    shared_release(to->shared);
    *to = *from;
    to->numbers = numbers;
}

static size_t count_lists(const Part *part)
{
    size_t count = part->numbers.count > 0;
    for (size_t i = 0; i < part->numbers.count; i++) {
        count += part_number(part, i) == PIECE_BREAK;
    }
    return count;
}

size_t part_piece_count(const Part *part)
{
    /* The search asks this for every offer, and a division by a variable is slow. */
    const size_t size = rules_numbers_per_piece(part->rules);
    if (size <= 2) {
        return part->numbers.count >> (size - 1);
    }
    return size == PIECE_ANY_SIZE ? count_lists(part) : part->numbers.count / size;
}

size_t part_find_number(const Part *part, Number number)
{
    size_t index = 0;
    while (index < part->numbers.count && part_number(part, index) != number) {
        index++;
    }
    return index;
}

/* They borrow from the part. */
static Numbers numbers_of_piece(const Part *part, size_t piece)
{
    const size_t size = rules_numbers_per_piece(part->rules);
    if (size != PIECE_ANY_SIZE) {
        return (Numbers){part->numbers.items + piece * size, size, 0};
    }
    size_t start = 0;
    size_t end = 0;
    for (; end < part->numbers.count && (piece > 0 || part_number(part, end) != PIECE_BREAK);
         end++) {
        if (part_number(part, end) == PIECE_BREAK) {
            piece--;
            start = end + 1;
        }
    }
    return (Numbers){part->numbers.items + start, end - start, 0};
}

Part part_view_of_piece(const Part *part, size_t piece)
{
    Part view = *part;
    view.numbers = numbers_of_piece(part, piece);
    view.first_label += piece;
    return view;
}

void part_add_piece(Part *part, const Number *numbers, size_t count)
{
    if (rules_numbers_per_piece(part->rules) == PIECE_ANY_SIZE && part->numbers.count > 0 &&
        LIST_LAST(&part->numbers) != PIECE_BREAK) {
        LIST_PUSH(&part->numbers, PIECE_BREAK);
    }
    numbers_append(&part->numbers, numbers, count);
}

void part_replace_piece(Part *part, size_t piece, const Number *numbers, size_t count)
{
    LIST_RESERVE(&part->numbers, count);
    const Numbers old = numbers_of_piece(part, piece);
    const size_t end = (size_t)(old.items - part->numbers.items) + old.count;
    memmove(old.items + count, old.items + old.count,
            (part->numbers.count - end) * sizeof *old.items);
    for (size_t i = 0; i < count; i++) {
        old.items[i] = numbers[i];
    }
    part->numbers.count = part->numbers.count - old.count + count;
}

Position position_copy(const Position *position)
{
    Position copy = {.misere = position->misere, .byname = position->byname};
    for (size_t i = 0; i < position->parts.count; i++) {
        position_add(&copy, part_copy(&position->parts.items[i]));
    }
    return copy;
}

void position_free(Position *position)
{
    for (size_t i = 0; i < position->parts.count; i++) {
        part_free(&position->parts.items[i]);
    }
    free(position->parts.items);
    *position = (Position){0};
}

void position_add(Position *position, Part part)
{
    part.first_label = position_piece_count(position);
    LIST_PUSH(&position->parts, part);
}

void position_relabel(Position *position)
{
    size_t label = 0;
    for (size_t i = 0; i < position->parts.count; i++) {
        position->parts.items[i].first_label = label;
        label += part_piece_count(&position->parts.items[i]);
    }
}

bool position_has_same_games(const Position *one, const Position *other)
{
    bool same = one->misere == other->misere && one->parts.count == other->parts.count;
    for (size_t i = 0; i < one->parts.count && same; i++) {
        same = one->parts.items[i].rules == other->parts.items[i].rules;
    }
    return same;
}

size_t position_piece_count(const Position *position)
{
    if (position->parts.count == 0) {
        return 0;
    }
    const Part *const last = &LIST_LAST(&position->parts);
    return last->first_label + part_piece_count(last);
}

bool position_fits_screen(const Position *position, size_t most_pieces, Error *error)
{
    return position_piece_count(position) <= most_pieces ||
           FAIL_LIMIT(error, _("The screen holds up to %s pieces, and this position has %s."),
                      NUMERAL(most_pieces), NUMERAL(position_piece_count(position)));
}

Position position_view_of_part(Part *part, bool misere)
{
    return (Position){.misere = misere, .parts = {part, 1, 0}};
}

Label label_of(size_t index)
{
    size_t length = 1;
    for (size_t rest = index; rest >= LETTERS; rest = rest / LETTERS - 1) {
        length++;
    }
    Label label = {{0}};
    for (; length > 0; index = index / LETTERS - 1) {
        label.text[--length] = (char)('A' + index % LETTERS);
    }
    return label;
}

size_t label_read(const char *text, size_t *index)
{
    size_t length = 0;
    size_t ordinal = 0;
    for (; is_letter(text[length]); length++) {
        if (length == LONGEST_LABEL) {
            return 0;
        }
        ordinal = ordinal * LETTERS + (size_t)(text[length] - 'a') + 1;
    }
    *index = ordinal - 1;
    return length;
}
