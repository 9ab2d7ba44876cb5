#include "worksheet/typed.h"

#include "games/registry.h"
#include "rules/notation.h"

enum {
    MOST_LINE_BYTES = 4000
};

typedef struct {
    Position position;
    Number line;
} Entry;

typedef LIST(Entry) Entries;

static bool is_passed_over(const Text *line)
{
    const char *next = text_string(line);
    for (const char *const end = next + line->length; next < end;) {
        const Codepoint character = utf8_fold_to_ascii(utf8_next(&next, end));
        if (character != ' ' && character != '\t') {
            return character == '#';
        }
    }
    return true;
}

static bool add_entry(Entries *entries, const char *text, Number line, Error *error)
{
    if (entries->count == WORKSHEET_MAX_POSITIONS) {
        return FAIL_LIMIT(error, _("A worksheet has at most %s positions."),
                          NUMERAL(WORKSHEET_MAX_POSITIONS));
    }
    Entry entry = {.line = line};
    if (!notation_read(&all_games, text, &entry.position, error)) {
        return false;
    }
    notation_warn(&entry.position);
    LIST_PUSH(entries, entry);
    return true;
}

/* All are read before any is solved, so that a slip in the last is not waited for. */
static bool read_entries(Input *input, Entries *entries, Error *error)
{
    Text line = {0};
    ReadResult read = READ_OK;
    while (read == READ_OK) {
        read = input_line(input, MOST_LINE_BYTES, &line, error);
        if (read == READ_OK && !is_passed_over(&line) &&
            !add_entry(entries, text_string(&line), input_line_number(input), error)) {
            read = READ_FAILED;
        }
    }
    text_free(&line);
    if (read == READ_FAILED) {
        return input_locate(input, error);
    }
    return entries->count > 0 ||
           FAIL(error, _("There are no positions to print. Give one a line, such as: nim 3 4 5"));
}

bool worksheet_read(Worksheet *sheet, Solver *solver, Input *input, Error *error)
{
    Entries entries = {0};
    bool made = read_entries(input, &entries, error);
    for (size_t i = 0; made && i < entries.count; i++) {
        solver_make_room(solver);
        worksheet_add(sheet, QUESTION_POSITION, i + 1, 0);
        made = worksheet_pose(sheet, solver, &entries.items[i].position, error);
        if (!made && error->status != STATUS_CANCELLED) {
            input_locate_at(entries.items[i].line, error);
        }
    }
    sheet->instructions = worksheet_usual_instructions();
    for (size_t i = 0; i < entries.count; i++) {
        position_free(&entries.items[i].position);
    }
    free(entries.items);
    return made;
}
