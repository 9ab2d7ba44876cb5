#include "rules/move_text.h"

#include "base/folding.h"
#include "rules/legal_moves.h"
#include "rules/naming.h"

#include <string.h>

enum {
    SINGLE_LETTERS = 26
};

#define DIGITS "0123456789"

/* Each read_ function that takes one steps over what it reads, and returns whether it could. */
typedef struct {
    const Position *position;
    const Part *part;
    const char *text; /* folded */
    const char *at;
    Language language;
    const char *fillers;
    Blanks typed;
    Text names[BLANKS_MAX_NAMES];
    bool has_complaint; /* about a number, which says more than the move_help would */
    Error complaint;
} MoveReader;

static const MoveForm *forms_of(const Part *part)
{
    static const MoveForm usual[] = {
        {"{pick}", .instruction = N_("Play {pick}."), .report = N_("{who} played {pick}.")},
        {0},
    };
    return part->rules->forms != NULL ? part->rules->forms : usual;
}

static bool ends_forms(const MoveForm *form)
{
    return form->pattern == NULL && form->report == NULL;
}

static bool suits(const MoveForm *form, const Move *move)
{
    return form->report != NULL && form->for_several == (move->count > 1) &&
           (move->picks[0].at >= 0 || (form->pattern != NULL && strstr(form->pattern, "{-n}")));
}

/* Fills the blanks from the move, and returns its form. */
static const MoveForm *fill_form(const Part *part, const Move *move, Blanks *blanks)
{
    const MoveForm *const forms = forms_of(part);
    blanks->piece_count = blanks->number_count = move->count;
    for (size_t i = 0; i < move->count; i++) {
        blanks->pieces[i] = move->picks[i].item;
        blanks->numbers[i] = move->picks[i].at;
    }
    for (const MoveForm *form = forms; !ends_forms(form); form++) {
        if (suits(form, move)) {
            blanks->form = (size_t)(form - forms);
            break;
        }
    }
    if (part->rules->fill_form != NULL) {
        part->rules->fill_form(part, move, blanks);
    }
    return &forms[blanks->form];
}

void move_write(const Position *position, const Move *move, Text *text)
{
    const Part *const part = &position->parts.items[move->part];
    Blanks blanks = {0};
    const MoveForm *form = fill_form(part, move, &blanks);
    while (form->pattern == NULL) {
        form--;
    }
    blanks_write_pattern(&blanks, part, form->pattern, text);
}

void move_word(const Position *position, const Move *move, const char *who, Text *text)
{
    const Part *const part = &position->parts.items[move->part];
    Blanks blanks = {.for_sentence = true};
    const MoveForm *const form = fill_form(part, move, &blanks);
    if (who != NULL) {
        blanks_fill(&blanks, "{who}", who);
    }
    blanks_write_sentence(&blanks, part, _(who != NULL ? form->report : form->instruction), text);
    blanks_free(&blanks);
}

/* The length of the longest of the choices that the text begins with, as a whole word. */
static size_t match_choice(const char *text, const char *choices, size_t size)
{
    size_t longest = 0;
    for (size_t at = 0; at < size;) {
        /* A bar may be a choice itself, as in "col||". */
        const size_t length = MIN(1 + strcspn(choices + at + 1, "|"), size - at);
        if (strncmp(text, choices + at, length) == 0 &&
            !(is_letter(text[length - 1]) && is_letter(text[length]))) {
            longest = MAX(longest, length);
        }
        at += length + 1;
    }
    return longest;
}

/* What is left to read, past any filler. Among enough pieces, FROM and TAKE are labels instead. */
static const char *rest_of(const MoveReader *reader)
{
    const char *rest = reader->at;
    size_t filler = 0;
    do {
        size_t label = 0;
        rest += filler + strspn(rest + filler, " ,;:()[]");
        const bool is_label =
            label_read(rest, &label) > 0 && label < position_piece_count(reader->position);
        filler = is_label ? 0 : match_choice(rest, reader->fillers, strlen(reader->fillers));
    } while (filler > 0);
    return rest;
}

static bool step_over(MoveReader *reader, const char *start, size_t length)
{
    reader->at = length > 0 ? start + length : reader->at;
    return length > 0;
}

static bool part_holds_label(const Part *part, size_t label)
{
    return label >= part->first_label && label - part->first_label < part_piece_count(part);
}

static bool read_label(MoveReader *reader, size_t *piece)
{
    const char *const rest = rest_of(reader);
    size_t label = 0;
    const size_t length = label_read(rest, &label);
    *piece = label - reader->part->first_label;
    return part_holds_label(reader->part, label) && step_over(reader, rest, length);
}

static bool read_piece(MoveReader *reader, size_t *piece)
{
    const size_t count = part_piece_count(reader->part);
    if (read_label(reader, piece)) {
        return true;
    }
    *piece = 0;
    return position_only_live_part(reader->position) < reader->position->parts.count &&
           (count == 1 || (part_find_lone_item(reader->part, piece) && *piece < count));
}

static bool read_number(MoveReader *reader, Number *number)
{
    const char *const rest = rest_of(reader);
    size_t length = strspn(rest, DIGITS);
    if (length == 0) {
        return false;
    }
    /* After a letter, as in "a1e2", an e is the next label. */
    const bool after_letter = rest > reader->text && is_letter(rest[-1]);
    const char sign = rest[length];
    if ((sign == '^' || sign == '.' || (sign == 'e' && !after_letter)) &&
        is_digit(rest[length + 1])) {
        length += 1 + strspn(rest + length + 1, DIGITS);
    }
    const bool read = number_parse(rest, length, number, &reader->complaint);
    reader->has_complaint = reader->has_complaint || !read;
    return read && step_over(reader, rest, length);
}

static bool read_coin(MoveReader *reader, size_t *piece)
{
    Number place = 0;
    if (read_label(reader, piece)) {
        return true;
    }
    const bool read = read_number(reader, &place);
    *piece = (size_t)place - 1;
    return read && *piece < part_piece_count(reader->part);
}

static bool read_pick(MoveReader *reader, size_t *piece, Number *number)
{
    if (read_label(reader, piece)) {
        return read_number(reader, number);
    }
    if (!read_number(reader, number)) {
        return false;
    }
    const size_t label = (size_t)*number - 1;
    const char *const between = reader->at;
    if (!read_number(reader, number)) {
        return read_piece(reader, piece);
    }
    /* "2 from 3" would mean the other order, so only bare numbers will do. */
    *piece = label - reader->part->first_label;
    return is_digit(between[strspn(between, " ,")]) && part_holds_label(reader->part, label);
}

static bool read_name(MoveReader *reader)
{
    const char *const rest = reader->at + strspn(reader->at, " ,");
    const size_t length = strcspn(rest, " ,-");
    const size_t index = reader->typed.names[0] != NULL;
    text_truncate(&reader->names[index], 0);
    text_add_bytes(&reader->names[index], rest, length);
    reader->typed.names[index] = text_string(&reader->names[index]);
    return step_over(reader, rest, length);
}

/* The label that a move opens with is never taken for a word. */
static bool read_word(MoveReader *reader, const char *choices, size_t size)
{
    const char *const rest = rest_of(reader);
    size_t label = 0;
    const bool is_label = reader->at == reader->text && label_read(rest, &label) > 0 &&
                          part_holds_label(reader->part, label);
    return !is_label && step_over(reader, rest, match_choice(rest, choices, size));
}

static bool read_blank(MoveReader *reader, BlankKind kind)
{
    Blanks *const typed = &reader->typed;
    if (MAX(typed->piece_count, typed->number_count) == MOVE_MAX_PICKS) {
        return false;
    }
    size_t *const piece = &typed->pieces[typed->piece_count];
    Number *const number = &typed->numbers[typed->number_count];
    if (kind == BLANK_NAME) {
        return read_name(reader);
    }
    if (kind == BLANK_NUMBER || kind == BLANK_NEGATIVE || kind == BLANK_MAYBE_NUMBER) {
        const bool read = read_number(reader, number);
        *number = kind == BLANK_NEGATIVE ? -*number : *number;
        typed->number_count += read;
        return read || kind == BLANK_MAYBE_NUMBER;
    }
    typed->piece_count++;
    if (kind == BLANK_PICK || kind == BLANK_SQUARE) {
        typed->number_count++;
        return read_pick(reader, piece, number);
    }
    return kind == BLANK_PIECE  ? read_piece(reader, piece)
           : kind == BLANK_COIN ? read_coin(reader, piece)
                                : read_label(reader, piece);
}

static bool last_is_new(const Blanks *typed)
{
    const size_t last = typed->piece_count - 1;
    for (size_t i = 0; i < last; i++) {
        if (typed->pieces[i] == typed->pieces[last] && typed->numbers[i] == typed->numbers[last]) {
            return false;
        }
    }
    return true;
}

/* Reads all of it or nothing. A repeat must give a new pick. */
static bool read_pattern(MoveReader *reader, const char *pattern, bool repeats)
{
    const char *const start = reader->at;
    const Blanks before = reader->typed;
    bool read = true;
    for (const char *at = pattern; read && *at != '\0'; at += pattern_element_length(at)) {
        const size_t bracket = *at == '(' || *at == '[';
        if (*at == '{') {
            read = read_blank(reader, blank_kind(at));
        } else if (*at != ' ') {
            read = read_word(reader, at + bracket, pattern_element_length(at) - 2 * bracket) ||
                   *at == '[';
        }
    }
    read = read && (!repeats || last_is_new(&reader->typed));
    if (!read) {
        reader->at = start;
        reader->typed = before;
    }
    return read;
}

static bool pair_up(const Part *part UNUSED, const Blanks *typed, Move *move)
{
    for (size_t i = 0; i < typed->piece_count; i++) {
        move_add_pick(move, typed->pieces[i], typed->numbers[i]);
    }
    return move->count == typed->piece_count;
}

static bool read_form(MoveReader *reader, const MoveForm *form, Move *move)
{
    const char *const pattern = i18n_translate_into(reader->language, form->pattern);
    reader->at = reader->text;
    reader->typed = (Blanks){.form = (size_t)(form - forms_of(reader->part))};
    for (size_t i = 0; i < MOVE_MAX_PICKS; i++) {
        reader->typed.numbers[i] = 1;
    }
    bool read = false;
    if (form->between == NULL) {
        read = read_pattern(reader, pattern, false);
    } else {
        /* The pattern is tried first, since a word such as AND may be a label. */
        const char *const words = i18n_translate_into(reader->language, form->between);
        while (read_pattern(reader, pattern, true) || read_word(reader, words, strlen(words))) {
            read = reader->typed.piece_count > 0;
        }
    }
    *move = (Move){0};
    return read && *rest_of(reader) == '\0' &&
           (form->read != NULL ? form->read : pair_up)(reader->part, &reader->typed, move);
}

/* The label that opens a move, or that follows its opening amount; SIZE_MAX if there is none. */
static size_t find_label(MoveReader *reader)
{
    Number amount = 0;
    size_t label = 0;
    read_number(reader, &amount);
    reader->has_complaint = false;
    return label_read(rest_of(reader), &label) > 0 ? label : SIZE_MAX;
}

/* The count of parts if it is not clear. */
static size_t find_part(const Position *position, size_t label)
{
    for (size_t i = 0; i < position->parts.count; i++) {
        if (position->parts.count == 1 || part_holds_label(&position->parts.items[i], label)) {
            return i;
        }
    }
    return position_only_live_part(position);
}

static bool read_move(MoveReader *reader, Move *move, Error *error)
{
    const Position *const position = reader->position;
    const size_t last = position_piece_count(position) - 1;
    const size_t label = find_label(reader);
    const size_t part = find_part(position, label);
    if (part == position->parts.count) {
        return FAIL(error, _("Begin with the label of a piece, from A to %s."),
                    label_of(last).text);
    }
    reader->part = &position->parts.items[part];
    for (const MoveForm *form = forms_of(reader->part); !ends_forms(form); form++) {
        if (form->pattern != NULL && read_form(reader, form, move)) {
            move->part = part;
            return position_check_move(position, move, error);
        }
    }
    if (reader->has_complaint) {
        return FAIL(error, "%s", reader->complaint.message);
    }
    if (label > last && label < SINGLE_LETTERS) {
        return FAIL(error, _("There is no piece %s: the last one is %s."), label_of(label).text,
                    label_of(last).text);
    }
    return FAIL(error, _("\"%s\" is not a move. %s"), EXCERPT(reader->text),
                rules_move_help(reader->part->rules));
}

bool move_read(const Position *position, const char *text, Move *move, Error *error)
{
    if (position_is_over(position)) {
        return FAIL(error, _("The game is over."));
    }
    Text folded = {0};
    fold_text(text, &folded);
    MoveReader reader = {position, .text = text_string(&folded), .at = text_string(&folded)};
    reader.language = naming_language(reader.text, folded.length);
    reader.fillers = i18n_translate_into(reader.language, N_("take|from"));
    const bool read = read_move(&reader, move, error);
    for (size_t i = 0; i < BLANKS_MAX_NAMES; i++) {
        text_free(&reader.names[i]);
    }
    text_free(&folded);
    return read;
}
