#include "rules/move_reader.h"

#include "base/folding.h"
#include "rules/legal_moves.h"
#include "rules/naming.h"

#include <string.h>

#define SEPARATORS " ,;:()[]"

MoveReader move_reader_make(const Position *position, const char *text)
{
    const Language language = naming_language(text, strlen(text));
    return (MoveReader){
        .position = position,
        .text = text,
        .language = language,
        .verbs = i18n_translate_into(
            language, N_("take|takes|took|remove|removes|knock down|throw|move|go|from")),
        .fillers = i18n_translate_into(language, N_("the|it|new|of|off|away")),
        .nouns = i18n_translate_into(
            language, N_("heap|heaps|pile|piles|row|step|sheet|token|stone|stones|counter|counters|"
                         "coin|coins|pin|pins|apple|apples|bead|beads|cell|cells|square|squares|"
                         "match|matches|tile|tiles|pawn|pawns|pair|pairs|turtle|turtles|queen")),
    };
}

void move_reader_free(MoveReader *reader)
{
    for (size_t i = 0; i < BLANKS_MAX_NAMES; i++) {
        text_free(&reader->names[i]);
    }
}

/* A bar may be a choice itself, as in "col||". */
static size_t choice_length(const char *choices, size_t at, size_t size)
{
    return MIN(1 + strcspn(choices + at + 1, "|"), size - at);
}

size_t choices_match(const char *text, const char *choices, size_t size)
{
    size_t longest = 0;
    for (size_t at = 0, length = 0; at < size; at += length + 1) {
        length = choice_length(choices, at, size);
        if (*text == choices[at] && strncmp(text, choices + at, length) == 0 &&
            !(is_letter(text[length - 1]) && is_letter(text[length]))) {
            longest = MAX(longest, length);
        }
    }
    return longest;
}

size_t choices_complete(const char *text, const char *choices, size_t size)
{
    size_t shortest = 0;
    for (size_t at = 0, length = 0; at < size; at += length + 1) {
        length = choice_length(choices, at, size);
        if (strlen(text) <= length && strncmp(text, choices + at, strlen(text)) == 0) {
            shortest = shortest > 0 ? MIN(shortest, length) : length;
        }
    }
    return shortest;
}

/* Most of what is read is a number or the end, which no list of words need be searched for. */
static size_t match_any(const char *text, const char *choices)
{
    return *text == '\0' || is_digit(*text) ? 0 : choices_match(text, choices, strlen(choices));
}

static size_t match_label(const MoveReader *reader, const char *text)
{
    size_t label = 0;
    const size_t length = label_read(text, &label);
    return length > 0 && label < position_piece_count(reader->position) ? length : 0;
}

/* A noun before a number is no filler: "pin 2" does not mean two pins. */
static size_t match_filler(const MoveReader *reader, const char *text)
{
    const size_t noun = match_any(text, reader->nouns);
    if (noun > 0) {
        return is_digit(text[noun + strspn(text + noun, " ")]) ? 0 : noun;
    }
    const size_t verb = match_any(text, reader->verbs);
    return verb > 0 ? verb : match_any(text, reader->fillers);
}

/*
 * What is left to read, past any filler that is not one of the choices. Among enough pieces, FROM
 * and TAKE are labels instead.
 */
static const char *seek(const MoveReader *reader, const char *choices, size_t size)
{
    const char *rest = reader->at;
    size_t filler = 0;
    do {
        rest += filler + strspn(rest + filler, SEPARATORS);
        filler = match_label(reader, rest) > 0 ? 0 : match_filler(reader, rest);
    } while (filler > 0 && choices_match(rest, choices, size) == 0);
    return rest;
}

static const char *rest_of(const MoveReader *reader)
{
    return seek(reader, "", 0);
}

/* This and each read_ function steps over what it reads, and returns whether it could. */
static bool step_over(MoveReader *reader, const char *start, size_t length)
{
    reader->at = length > 0 ? start + length : reader->at;
    return length > 0;
}

/* The label that a move opens with is never taken for a word. */
static bool read_word(MoveReader *reader, const char *choices, size_t size)
{
    const char *const rest = seek(reader, choices, size);
    size_t label = 0;
    const bool is_label = reader->at == reader->text && label_read(rest, &label) > 0 &&
                          part_holds_label(reader->part, label);
    return !is_label && step_over(reader, rest, choices_match(rest, choices, size));
}

static size_t match_number_word(const MoveReader *reader, const char *text, Number *number)
{
    static const char *const words[] = {N_("one|a stone"), N_("two"), N_("three"), N_("four"),
                                        N_("five"),        N_("six"), N_("seven"), N_("eight"),
                                        N_("nine"),        N_("ten")};
    for (size_t i = 0; i < LENGTH(words) && *text != '\0'; i++) {
        const size_t length = match_any(text, i18n_translate_into(reader->language, words[i]));
        if (length > 0) {
            *number = (Number)i + 1;
            return length;
        }
    }
    return 0;
}

/* "One" is a number, unless there are so many pieces that it is a label. */
static bool read_number_word(MoveReader *reader, Number *number)
{
    const char *const rest = rest_of(reader);
    Number value = 0;
    const size_t length = match_number_word(reader, rest, &value);
    if (length == 0 || length == match_label(reader, rest)) {
        return false;
    }
    *number = value;
    return step_over(reader, rest, length);
}

static bool read_label(MoveReader *reader, size_t *piece)
{
    const char *const rest = rest_of(reader);
    size_t label = 0;
    const size_t length = label_read(rest, &label);
    *piece = label - reader->part->first_label;
    const bool is_article = rest[length] == ' ' && is_letter(rest[length + 1]) &&
                            match_number_word(reader, rest, &(Number){0}) > length;
    return part_holds_label(reader->part, label) && !is_article && step_over(reader, rest, length);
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
        return read_number_word(reader, number);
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

static bool read_pick(MoveReader *reader, BlankKind kind, size_t *piece, Number *number)
{
    if (read_label(reader, piece)) {
        if (kind == BLANK_SQUARE) {
            const char *const words = i18n_translate_into(reader->language, N_("column|col"));
            read_word(reader, words, strlen(words));
        }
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

/* A name also ends at the pattern's next words, if they are Chinese and so need no space. */
static size_t name_length(const char *name, const char *words)
{
    const size_t most = strcspn(name, " ,-");
    words += strspn(words, " ");
    const size_t size = *words != '\0' ? pattern_element_length(words) : 0;
    size_t length = MIN(most, 1);
    while (length < most && ((unsigned char)name[length] < UTF8_ASCII_END ||
                             choices_match(name + length, words, size) == 0)) {
        length++;
    }
    return length;
}

static bool read_name(MoveReader *reader, BlankKind kind, const char *next_words)
{
    const char *const rest = reader->at + strspn(reader->at, " ,");
    const size_t length = kind == BLANK_RESULT ? strlen(rest) : name_length(rest, next_words);
    const size_t index = reader->typed.names[0] != NULL;
    text_truncate(&reader->names[index], 0);
    text_add_bytes(&reader->names[index], rest, length);
    reader->typed.names[index] = text_string(&reader->names[index]);
    return step_over(reader, rest, length);
}

static bool read_blank(MoveReader *reader, const char *blank)
{
    const BlankKind kind = blank_kind(blank);
    Blanks *const typed = &reader->typed;
    if (MAX(typed->piece_count, typed->number_count) == MOVE_MAX_PICKS) {
        return false;
    }
    size_t *const piece = &typed->pieces[typed->piece_count];
    Number *const number = &typed->numbers[typed->number_count];
    if (kind == BLANK_NAME || kind == BLANK_RESULT) {
        return read_name(reader, kind, blank + pattern_element_length(blank));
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
        return read_pick(reader, kind, piece, number);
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
            read = read_blank(reader, at);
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

static void begin(MoveReader *reader, size_t skipped)
{
    reader->at = reader->text + skipped;
    reader->typed = (Blanks){.is_bracketed = reader->at[strspn(reader->at, " ")] == '('};
    for (size_t i = 0; i < MOVE_MAX_PICKS; i++) {
        reader->typed.numbers[i] = 1;
    }
}

static bool is_at_end(const MoveReader *reader)
{
    return *rest_of(reader) == '\0';
}

size_t move_reader_find_label(MoveReader *reader)
{
    Number amount = 0;
    size_t label = 0;
    begin(reader, 0);
    read_number(reader, &amount);
    reader->has_complaint = false;
    return label_read(rest_of(reader), &label) > 0 ? label : SIZE_MAX;
}

bool move_reader_fit_pattern(MoveReader *reader, const MoveForm *form, size_t skipped)
{
    const char *const pattern = i18n_translate_into(reader->language, form->pattern);
    begin(reader, skipped);
    if (form->between == NULL) {
        return read_pattern(reader, pattern, false) && is_at_end(reader);
    }
    /* The pattern is tried first, since a word such as AND may be a label. */
    const char *const words = i18n_translate_into(reader->language, form->between);
    while (read_pattern(reader, pattern, true) || read_word(reader, words, strlen(words))) {
    }
    return reader->typed.piece_count > 0 && is_at_end(reader);
}

/* A run of letters, a run of digits, or any other character. */
static size_t token_length(const char *text)
{
    const char *end = text;
    while (is_letter(*end)) {
        end++;
    }
    if (end == text && !is_digit(*text)) {
        utf8_next(&end, text + strnlen(text, UTF8_MAX_BYTES));
    }
    return end > text ? (size_t)(end - text) : strspn(text, DIGITS);
}

static bool opens_with_token(const char *text, const char *token, size_t length)
{
    return strncmp(text, token, length) == 0 &&
           !(is_letter(token[length - 1]) && is_letter(text[length])) &&
           !(is_digit(token[length - 1]) && is_digit(text[length]));
}

/* How much of a sentence's next words need not be typed: a filler, or a mark of punctuation. */
static size_t match_needless(const MoveReader *reader, const char *words)
{
    return strchr(SEPARATORS ".-", *words) != NULL ? 1 : match_filler(reader, words);
}

/* Reads the next of a sentence's words if it is there, and moves on in the sentence either way. */
static bool read_token(MoveReader *reader, const char **words)
{
    const char *const token = *words;
    const size_t needless = match_needless(reader, token);
    const size_t length = needless > 0 ? needless : token_length(token);
    const char *const rest =
        needless > 0 ? reader->at + strspn(reader->at, SEPARATORS) : seek(reader, token, length);
    *words += length;
    const bool is_there = opens_with_token(rest, token, length) &&
                          (needless == 0 || match_filler(reader, rest) <= length);
    return step_over(reader, rest, is_there ? length : 0) || needless > 0;
}

/* Reads whatever comes before the sentence's next needful word, and notes the numbers in it. */
static bool read_any_outcome(MoveReader *reader, const char *words)
{
    while (*words != '\0' && match_needless(reader, words) > 0) {
        words += match_needless(reader, words);
    }
    Blanks *const typed = &reader->typed;
    const char *const start = reader->at;
    for (const char *rest; *(rest = rest_of(reader)) != '\0';) {
        if (reader->at > start && *words != '\0' &&
            opens_with_token(rest, words, token_length(words))) {
            break;
        }
        Error not_a_number;
        if (typed->told_count < BLANKS_MAX_TOLD) {
            typed->told_count += number_parse(rest, token_length(rest),
                                              &typed->told[typed->told_count], &not_a_number);
        }
        step_over(reader, rest, token_length(rest));
    }
    /* A name may be one of the words that are passed over. */
    return reader->at > start || start[strspn(start, SEPARATORS)] != '\0';
}

static bool read_true_outcome(MoveReader *reader, const char *blank, const Blanks *truth)
{
    Text outcome = {0};
    Text folded = {0};
    blanks_write_outcome(truth, reader->part, blank, &outcome);
    fold_text(text_string(&outcome), &folded);
    bool read = true;
    for (const char *words = text_string(&folded); read && *words != '\0';) {
        read = read_token(reader, &words);
    }
    text_free(&folded);
    text_free(&outcome);
    return read;
}

bool move_reader_fit_sentence(MoveReader *reader, const char *sentence, const Blanks *truth)
{
    /* It may be headed with its part's label. */
    size_t label = 0;
    const size_t heading = label_read(reader->text, &label);
    const bool is_headed =
        heading > 0 && reader->text[heading] == ':' && part_holds_label(reader->part, label);
    begin(reader, is_headed ? heading : 0);
    bool read = true;
    for (const char *at = sentence; read && *at != '\0';) {
        if (strchr(",;", *at) != NULL && is_at_end(reader)) {
            return true;
        }
        if (*at != '{') {
            read = read_token(reader, &at);
            continue;
        }
        const char *const blank = at;
        at += pattern_element_length(blank);
        read = blank_kind(blank) < BLANK_SIZE ? read_blank(reader, blank)
               : truth != NULL                ? read_true_outcome(reader, blank, truth)
                                              : read_any_outcome(reader, at);
    }
    return read && is_at_end(reader);
}
