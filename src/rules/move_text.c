#include "rules/move_text.h"

#include "base/folding.h"
#include "base/i18n.h"
#include "rules/legal_moves.h"

#include <string.h>

enum {
    LETTERS = 26,
    LONGEST_LABEL = 6,
};

#define FILLER_WORDS "take|from|从|取走|取|拿走|拿|个"

struct MoveReader {
    const Position *position;
    const Part *part;
    const char *text;
    size_t at;
    bool has_complaint; /* about a number, which says more than the move_help would */
    Error complaint;
};

void move_write(const Position *position, const Move *move, Text *text)
{
    const Part *const part = &position->parts.items[move->part];
    if (part->rules->write_move != NULL) {
        part->rules->write_move(part, move, text);
        return;
    }
    for (size_t i = 0; i < move->count; i++) {
        text_printf(text, "%s%s %s", i > 0 ? " " : "", PIECE_LABEL(part, move->picks[i].item),
                    NUMERAL(move->picks[i].at));
    }
}

void move_word(const Position *position, const Move *move, const char *who, Text *text)
{
    const Part *const part = &position->parts.items[move->part];
    part->rules->word_move(part, move, who, text);
}

/* The length of the longest of the choices that the text begins with, as a whole word. */
static size_t match_choice(const char *text, const char *choices)
{
    size_t longest = 0;
    while (*choices != '\0') {
        /* A bar may be a choice itself, as in "col||". */
        const size_t length = 1 + strcspn(choices + 1, "|");
        if (strncmp(text, choices, length) == 0 &&
            !(is_letter(text[length - 1]) && is_letter(text[length]))) {
            longest = MAX(longest, length);
        }
        choices += length + (choices[length] == '|');
    }
    return longest;
}

/* Reads letters as a label's index, and returns how many there were; 0 if they are no label. */
static size_t read_letters(const char *text, size_t *index)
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

/* In a position of so many pieces, FROM and TAKE are labels like any other. */
static bool is_label(const Position *position, const char *text)
{
    size_t label = 0;
    return read_letters(text, &label) > 0 && label < position_piece_count(position);
}

/* What is left to read, past any filler. */
static const char *rest_of(const MoveReader *reader)
{
    const char *rest = reader->text + reader->at;
    size_t filler = 0;
    do {
        rest += filler + strspn(rest + filler, " ,;:()[]");
        filler = is_label(reader->position, rest) ? 0 : match_choice(rest, FILLER_WORDS);
    } while (filler > 0);
    return rest;
}

/* Steps to `end`. Always true. */
static bool step_to(MoveReader *reader, const char *end)
{
    reader->at = (size_t)(end - reader->text);
    return true;
}

static bool part_holds_label(const Part *part, size_t label)
{
    return label >= part->first_label && label - part->first_label < part_piece_count(part);
}

bool reader_label(MoveReader *reader, size_t *piece)
{
    const char *const rest = rest_of(reader);
    size_t label = 0;
    const size_t length = read_letters(rest, &label);
    if (length == 0 || !part_holds_label(reader->part, label)) {
        return false;
    }
    *piece = label - reader->part->first_label;
    return step_to(reader, rest + length);
}

static bool only_live_piece(const Part *part, size_t *piece)
{
    *piece = 0;
    if (part_piece_count(part) == 1) {
        return true;
    }
    Offers offers = {0};
    size_t live = 0;
    for (size_t item = 0; item < part_item_count(part) && live < 2; item++) {
        part_offers(part, NULL, item, &offers);
        if (offers.count > 0) {
            *piece = item;
            live++;
        }
    }
    free(offers.items);
    return live == 1 && *piece < part_piece_count(part);
}

bool reader_piece(MoveReader *reader, size_t *piece)
{
    return reader_label(reader, piece) ||
           (position_only_live_part(reader->position) < reader->position->parts.count &&
            only_live_piece(reader->part, piece));
}

bool reader_number(MoveReader *reader, Number *number)
{
    const char *const rest = rest_of(reader);
    size_t length = strspn(rest, "0123456789");
    if (length == 0) {
        return false;
    }
    /* After a letter, as in "a1e2", an e is the next label. */
    const bool after_letter = rest > reader->text && is_letter(rest[-1]);
    const char sign = rest[length];
    if ((sign == '^' || sign == '.' || (sign == 'e' && !after_letter)) &&
        is_digit(rest[length + 1])) {
        length += 1 + strspn(rest + length + 1, "0123456789");
    }
    if (!number_parse(rest, length, number, &reader->complaint)) {
        reader->has_complaint = true;
        return false;
    }
    return step_to(reader, rest + length);
}

bool reader_word(MoveReader *reader, const char *choices)
{
    const char *const rest = rest_of(reader);
    const size_t length = match_choice(rest, choices);
    size_t label = 0;
    const bool opens_with_label =
        reader->at == 0 && read_letters(rest, &label) > 0 && part_holds_label(reader->part, label);
    return length > 0 && !opens_with_label && step_to(reader, rest + length);
}

bool reader_name(MoveReader *reader, Text *name)
{
    const char *const rest = reader->text + reader->at + strspn(reader->text + reader->at, " ,");
    const size_t length = strcspn(rest, " ,-");
    text_add_bytes(name, rest, length);
    return length > 0 && step_to(reader, rest + length);
}

bool reader_at_end(MoveReader *reader)
{
    return *rest_of(reader) == '\0';
}

size_t reader_place(const MoveReader *reader)
{
    return reader->at;
}

void reader_return(MoveReader *reader, size_t place)
{
    reader->at = place;
}

/* "3 from B", "3" alone, or "2 3". */
static bool read_number_first(MoveReader *reader, size_t *piece, Number *number)
{
    Number first = 0;
    if (!reader_number(reader, &first)) {
        return false;
    }
    const size_t place = reader->at;
    if (reader_number(reader, number)) {
        /* "2 from 3" would mean the other order, so only bare numbers will do. */
        const char *const between = reader->text + place;
        *piece = (size_t)first - 1 - reader->part->first_label;
        return is_digit(between[strspn(between, " ,")]) &&
               part_holds_label(reader->part, (size_t)first - 1);
    }
    *number = first;
    return reader_piece(reader, piece);
}

bool reader_piece_and_number(MoveReader *reader, Move *move)
{
    const size_t place = reader->at;
    size_t piece = 0;
    Number number = 0;
    if (reader_label(reader, &piece) ? reader_number(reader, &number)
                                     : read_number_first(reader, &piece, &number)) {
        if (move_add_pick(move, piece, number)) {
            return true;
        }
    }
    reader->at = place;
    return false;
}

/* The label that opens a move, or that follows its opening amount. */
static bool find_label(const MoveReader *start, size_t *label)
{
    MoveReader reader = *start;
    Number amount = 0;
    reader_number(&reader, &amount);
    return read_letters(rest_of(&reader), label) > 0;
}

static bool find_part(const MoveReader *reader, size_t *index, Error *error)
{
    const Position *const position = reader->position;
    size_t label = 0;
    const bool labelled = find_label(reader, &label);
    for (*index = 0; labelled && *index < position->parts.count; ++*index) {
        if (part_holds_label(&position->parts.items[*index], label)) {
            return true;
        }
    }
    *index = position->parts.count == 1 ? 0 : position_only_live_part(position);
    return *index < position->parts.count ||
           FAIL(error, _("Begin with the label of a piece, from A to %s."),
                label_of(position_piece_count(position) - 1).text);
}

static bool refuse_text(const MoveReader *start, const MoveReader *stopped, Error *error)
{
    const size_t pieces = position_piece_count(start->position);
    size_t label = 0;
    if (stopped->has_complaint) {
        return FAIL(error, "%s", stopped->complaint.message);
    }
    if (find_label(start, &label) && label >= pieces && label < LETTERS) {
        return FAIL(error, _("There is no piece %s: the last one is %s."), label_of(label).text,
                    label_of(pieces - 1).text);
    }
    return FAIL(error, _("\"%s\" is not a move. %s"), EXCERPT(start->text),
                _(stopped->part->rules->words.move_help));
}

static bool read_folded(const Position *position, const char *text, Move *move, Error *error)
{
    const MoveReader start = {.position = position, .text = text};
    size_t index = 0;
    if (!find_part(&start, &index, error)) {
        return false;
    }
    MoveReader reader = start;
    reader.part = &position->parts.items[index];
    *move = (Move){0};
    const bool read = reader.part->rules->read_move != NULL
                          ? reader.part->rules->read_move(reader.part, &reader, move)
                          : reader_piece_and_number(&reader, move);
    move->part = index;
    return read && reader_at_end(&reader) ? position_check_move(position, move, error)
                                          : refuse_text(&start, &reader, error);
}

bool move_read(const Position *position, const char *text, Move *move, Error *error)
{
    if (position_is_over(position)) {
        return FAIL(error, _("The game is over."));
    }
    Text folded = {0};
    fold_text(text, &folded);
    const bool read = read_folded(position, text_string(&folded), move, error);
    text_free(&folded);
    return read;
}
