#include "games/common/row.h"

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

Move row_move(size_t row, Number left, Number taken)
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
        REFUSE(error, _("Take neighbours from one row only."));
    } else if (size == 0) {
        REFUSE(error, _("%s is empty."), PIECE_LABEL(part, run.row));
    } else if (run.right < 0) {
        REFUSE(error, _("That passes the end of row %s, which has only %s."),
               PIECE_LABEL(part, run.row), NUMERAL(size));
    } else if (run.left == 0 && run.taken == 0) {
        REFUSE(error, _("Take at least 1: passing is not allowed."));
    }
}

/* How many, and the first of them. */
static bool read_run(const Part *part UNUSED, const Blanks *typed, Move *move)
{
    *move = row_move(typed->pieces[0], typed->numbers[1] - 1, typed->numbers[0]);
    return typed->numbers[1] > 0;
}

/* Both ends, in either order, or a single counter. */
static bool read_ends(const Part *part UNUSED, const Blanks *typed, Move *move)
{
    *move = move_make(typed->pieces[0], typed->numbers[0]);
    move_add_pick(move, typed->pieces[0], typed->numbers[typed->number_count - 1]);
    return move->picks[0].at > 0;
}

/* The first of them, and how many. */
static bool read_onwards(const Part *part UNUSED, const Blanks *typed, Move *move)
{
    *move = row_move(typed->pieces[0], typed->numbers[0] - 1, typed->numbers[1]);
    return typed->numbers[0] > 0;
}

/* What is left before the run says where it is, unless it has room in only one place. */
static bool read_inside(const Part *part, const Blanks *typed, Move *move)
{
    const bool is_told = typed->told_count > 0;
    *move = row_move(typed->pieces[0], is_told ? typed->told[0] : 1, typed->numbers[0]);
    return typed->numbers[0] > 0 &&
           (is_told || part_number(part, typed->pieces[0]) == typed->numbers[0] + 2);
}

static bool read_right_end(const Part *part, const Blanks *typed, Move *move)
{
    const Number left = part_number(part, typed->pieces[0]) - typed->numbers[0];
    *move = row_move(typed->pieces[0], typed->numbers[0] > 0 ? MAX(left, 0) : 0, typed->numbers[0]);
    return true;
}

static bool read_whole(const Part *part, const Blanks *typed, Move *move)
{
    *move = row_move(typed->pieces[0], 0, part_number(part, typed->pieces[0]));
    return true;
}

enum {
    FORM_SPLIT,
    FORM_INSIDE,
    FORM_LEFT_END,
    FORM_RIGHT_END,
    FORM_WHOLE
};

/* Given an instruction and a report for a take from inside a row, from its left and its right. */
#define ROW_FORMS(take_inside, took_inside, take_left, took_left, take_right, took_right)          \
    {                                                                                              \
        [FORM_SPLIT] = {N_("{piece} split|/ {-n}"),                                                \
                        .instruction = N_("Split {piece} into {n} and {left}."),                   \
                        .report = N_("{who} split {piece} into {n} and {left}.")},                 \
        [FORM_INSIDE] = {N_("{pick} [starting] at|@ [place] {n}"), read_run,                       \
                         .instruction = (take_inside), .report = (took_inside),                    \
                         .read_sentence = read_inside},                                            \
        [FORM_LEFT_END] = {.instruction = (take_left), .report = (took_left)},                     \
        [FORM_RIGHT_END] = {.instruction = (take_right),                                           \
                            .report = (took_right),                                                \
                            .read_sentence = read_right_end},                                      \
        [FORM_WHOLE] = {.instruction = N_("Take all of {piece}."),                                 \
                        .report = N_("{who} took all of {piece}."),                                \
                        .read_sentence = read_whole},                                              \
        {N_("{piece} at|@ {n}"), .read = read_ends}, {N_("{pick} -|~|to {n}"), .read = read_ends}, \
        {"{pick}", .read = read_run}, {N_("{piece} [at] {n} onwards {n}"), .read = read_onwards},  \
        {                                                                                          \
            0                                                                                      \
        }                                                                                          \
    }

const MoveForm row_forms[] =
    ROW_FORMS(N_("Take {n} from inside {piece}, leaving {before} and {after}."),
              N_("{who} took {n} from inside {piece}, leaving {before} and {after}."),
              N_("Take {n} from the left of {piece}, leaving {left}."),
              N_("{who} took {n} from the left of {piece}."),
              N_("Take {n} from the right of {piece}, leaving {left}."),
              N_("{who} took {n} from the right of {piece}."));

const MoveForm row_forms_of_stones[] =
    ROW_FORMS(NC_("stones", "Take {n} from inside {piece}, leaving {before} and {after}."),
              NC_("stones", "{who} took {n} from inside {piece}, leaving {before} and {after}."),
              NC_("stones", "Take {n} from the left of {piece}, leaving {left}."),
              NC_("stones", "{who} took {n} from the left of {piece}."),
              NC_("stones", "Take {n} from the right of {piece}, leaving {left}."),
              NC_("stones", "{who} took {n} from the right of {piece}."));

const MoveForm row_forms_in_pairs[] =
    ROW_FORMS(N_("Take {n} pairs from inside {piece}, leaving {before} and {after}."),
              N_("{who} took {n} pairs from inside {piece}, leaving {before} and {after}."),
              N_("Take {n} pairs from the left of {piece}, leaving {left}."),
              N_("{who} took {n} pairs from the left of {piece}."),
              N_("Take {n} pairs from the right of {piece}, leaving {left}."),
              N_("{who} took {n} pairs from the right of {piece}."));

void row_fill_form(const Part *part, const Move *move, Blanks *blanks)
{
    const Run run = row_run_of(part, move);
    if (run.taken == 0) {
        return;
    }
    if (run.left > 0) {
        blanks->form = run.right > 0 ? FORM_INSIDE : FORM_RIGHT_END;
    } else {
        blanks->form = run.right > 0 ? FORM_LEFT_END : FORM_WHOLE;
    }
    blanks->piece_count = 1;
    blanks->numbers[0] = run.taken;
    blanks->numbers[1] = run.left + 1;
    blanks_fill(blanks, "{before}", NUMERAL(run.left));
    blanks_fill(blanks, "{after}", NUMERAL(run.right));
}
