#include "games/common/row.h"

#include "base/i18n.h"
#include "games/common/heap.h"
#include "rules/move_text.h"

Run row_run_of(const Part *part, const Move *move)
{
    const Pick first = move->picks[0];
    Run run = {.row = first.item, .left = -first.at};
    if (first.at > 0) {
        run.left = first.at - 1;
        run.taken = move->picks[move->count - 1].at - run.left;
    }
    run.right = part_number(part, run.row) - run.left - run.taken;
    return run;
}

static Move row_move(size_t row, Number left, Number taken)
{
    Move move = move_make(row, taken == 0 ? -left : left + 1);
    if (taken > 1) {
        move_add_pick(&move, row, left + taken);
    }
    return move;
}

bool row_list_add(MoveList *list, size_t row, Number left, Number taken)
{
    const Move move = row_move(row, left, taken);
    return move_list_add(list, &move);
}

void row_offer_any(const Part *part, const Move *held, size_t item, Offers *offers)
{
    const Number size = part_number(part, item);
    if (held->count == 0) {
        offers_add(offers, 1, size);
    } else if (held->count == 1 && held->picks[0].item == item) {
        offers_add(offers, 1, held->picks[0].at - 1);
        offers_add(offers, held->picks[0].at + 1, size);
    }
}

void row_take(Part *part, const Move *move)
{
    const Run run = row_run_of(part, move);
    if (run.left > 0 && run.right > 0) {
        part_replace_piece(part, run.row, (const Number[]){run.left, run.right}, 2);
    } else {
        part->numbers.items[run.row] = run.left + run.right;
    }
}

void row_refuse(const Part *part, const Move *move, Error *error)
{
    const Run run = row_run_of(part, move);
    const Number size = part_number(part, run.row);
    if (move->count > 2 || move->picks[move->count - 1].item != run.row) {
        error_set(error, STATUS_BAD_INPUT, _("Take neighbours from one row only."));
    } else if (size == 0) {
        error_set(error, STATUS_BAD_INPUT, _("%s is empty."), PIECE_LABEL(part, run.row));
    } else if (run.right < 0) {
        error_set(error, STATUS_BAD_INPUT, _("That passes the end of row %s, which has only %s."),
                  PIECE_LABEL(part, run.row), NUMERAL(size));
    } else if (run.left == 0 && run.taken == 0) {
        error_set(error, STATUS_BAD_INPUT, _("Take at least 1: passing is not allowed."));
    }
}

void row_write_move(const Part *part, const Move *move, Text *text)
{
    const Run run = row_run_of(part, move);
    if (run.taken == 0) {
        text_printf(text, "%s split %s", PIECE_LABEL(part, run.row), NUMERAL(run.left));
    } else {
        text_printf(text, "%s %s at %s", PIECE_LABEL(part, run.row), NUMERAL(run.taken),
                    NUMERAL(run.left + 1));
    }
}

bool row_read_move(const Part *part UNUSED, MoveReader *reader, Move *move)
{
    static const char at[] = "at|@|位置";
    size_t row = 0;
    Number number = 0;
    if (heap_read_phrase(reader, "split|/|分|分开", &row, &number)) {
        *move = row_move(row, number, 0);
        return true;
    }
    if (heap_read_phrase(reader, at, &row, &number)) {
        *move = move_make(row, number);
        return number > 0;
    }

    Move opening = {0};
    if (!reader_piece_and_number(reader, &opening)) {
        return false;
    }
    Number first = 1;
    Number taken = opening.picks[0].at;
    if (reader_word(reader, "-|~|to|到|至")) {
        if (!reader_number(reader, &number)) {
            return false;
        }
        first = MIN(taken, number);
        taken = MAX(taken, number) - first + 1;
    } else if (reader_word(reader, at) && !reader_number(reader, &first)) {
        return false;
    }
    *move = row_move(opening.picks[0].item, first - 1, taken);
    return first > 0;
}

static void word_middle(const char *label, Run run, const char *who, Text *text)
{
    if (who == NULL) {
        text_printf(text, _("Take %s from inside %s, leaving %s and %s."), NUMERAL(run.taken),
                    label, NUMERAL(run.left), NUMERAL(run.right));
    } else {
        text_printf(text, _("%s took %s from inside %s, leaving %s and %s."), who,
                    NUMERAL(run.taken), label, NUMERAL(run.left), NUMERAL(run.right));
    }
}

static void word_end(const char *label, Run run, const char *who, Text *text)
{
    if (who == NULL) {
        text_printf(text,
                    run.left == 0 ? _("Take %s from the left of %s, leaving %s.")
                                  : _("Take %s from the right of %s, leaving %s."),
                    NUMERAL(run.taken), label, NUMERAL(run.left + run.right));
    } else {
        text_printf(text,
                    run.left == 0 ? _("%s took %s from the left of %s.")
                                  : _("%s took %s from the right of %s."),
                    who, NUMERAL(run.taken), label);
    }
}

void row_word_move(const Part *part, const Move *move, const char *who, Text *text)
{
    const Run run = row_run_of(part, move);
    const Label label = label_of(part->first_label + run.row);
    if (run.taken == 0) {
        heap_word_split(part, run.row, run.right, who, text);
    } else if (run.left > 0 && run.right > 0) {
        word_middle(label.text, run, who, text);
    } else if (run.left > 0 || run.right > 0) {
        word_end(label.text, run, who, text);
    } else if (who == NULL) {
        text_printf(text, _("Take all of %s."), label.text);
    } else {
        text_printf(text, _("%s took all of %s."), who, label.text);
    }
}
