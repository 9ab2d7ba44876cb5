#include "worksheet/dealt.h"

#include "learn/discovery.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "solve/fair_deal.h"
#include "solve/followers.h"
#include "solve/tidy.h"

enum {
    TRIES_FOR_A_NEW_ONE = 30,
    TRIES_FOR_AN_EASY_ONE = 150,
    EASY_ONES_COMPARED = 3,
    MOST_PIECES_KEPT = 4,
    ONE_LOSS_IN = 4,
    MOST_REPLIES = 6,

    LEAST_SAFE_CELLS = 2, /* for a chart to have a pattern to find */
};

/* How much of a chart is printed. */
typedef struct {
    size_t length; /* of a line */
    size_t side;   /* of a grid */
} Crop;

typedef struct {
    Solver *solver;
    SheetOrder order;
    Random random;
    Intern dealt;  /* the notation of each position */
    Intern tidied; /* and the same once it is tidied */
    Position positions[WORKSHEET_MAX_POSITIONS];
    size_t count;
} Dealer;

/* Some games have few small positions, or no losses to deal: then a larger one or a win will do. */
static bool deal_new(Dealer *dealer, Size size, DealKind kind, Position *position, Error *error)
{
    for (int tries = 1;; tries++) {
        if (!deal_position(dealer->solver, dealer->order.blank, size, kind, &dealer->random,
                           position, error)) {
            if (kind == DEAL_FAIR || error->status != STATUS_BAD_INPUT) {
                return false;
            }
            kind = DEAL_FAIR;
            continue;
        }
        const bool tired = tries % TRIES_FOR_A_NEW_ONE == 0;
        if (position_is_new(&dealer->dealt, position) || (tired && size == SIZE_LARGE)) {
            position_note_tidied(&dealer->tidied, position);
            return true;
        }
        position_free(position);
        size = tired ? size + 1 : size;
    }
}

/* Drops the later pieces, in games that can do without them. False if that is no position. */
static bool keep_pieces(Position *position, size_t kept)
{
    bool sound = true;
    for (size_t i = 0; i < position->parts.count; i++) {
        Part *const part = &position->parts.items[i];
        if (part->rules->piece_count == 0) {
            while (part_piece_count(part) > kept) {
                part->numbers.count -= part_view_of_piece(part, kept).numbers.count;
            }
            sound = sound && part_normalise(part, &(Error){0});
        }
    }
    position_relabel(position);
    return sound;
}

static bool is_unlike_the_rest(Dealer *dealer, const Position *position)
{
    const size_t count = intern_count(&dealer->tidied);
    const bool unlike = position_note_tidied(&dealer->tidied, position);
    intern_truncate(&dealer->tidied, count);
    return unlike;
}

/* Leaves the lightest of a few good deals that have no more pieces than that, if there are any. */
static void seek_easy(Dealer *dealer, Size size, size_t pieces, DealKind kind, Position *best)
{
    int found = 0;
    for (int tries = 0; tries < TRIES_FOR_AN_EASY_ONE && found < EASY_ONES_COMPARED; tries++) {
        Position position = position_copy(dealer->order.blank);
        const bool good = deal_blanks(&position, size, &dealer->random, &(Error){0}) &&
                          keep_pieces(&position, pieces) &&
                          deal_is_good(dealer->solver, &position, kind) &&
                          is_unlike_the_rest(dealer, &position);
        if (good && (found++ == 0 || position_weight(&position) < position_weight(best))) {
            position_free(best);
            *best = position;
        } else {
            position_free(&position);
        }
    }
}

/* A larger heap is easier than one heap more, which is what calls for XOR. */
static bool deal_easy(Dealer *dealer, DealKind kind, Position *position, Error *error)
{
    const size_t cancellations = solver_cancellations(dealer->solver);
    for (size_t pieces = 1; pieces <= MOST_PIECES_KEPT; pieces++) {
        for (Size size = SIZE_SMALL; size <= SIZE_MEDIUM; size++) {
            seek_easy(dealer, size, pieces, kind, position);
            if (solver_cancellations(dealer->solver) != cancellations) {
                position_free(position);
                return FAIL_CANCELLED(error, _("Cancelled."));
            }
            if (position->parts.count > 0) {
                position_is_new(&dealer->dealt, position);
                position_note_tidied(&dealer->tidied, position);
                return true;
            }
        }
    }
    return deal_new(dealer, SIZE_SMALL, kind, position, error);
}

/* Where they rise, half are small, most of the rest medium, and the last few large. */
static Size size_of_place(SheetOrder order, size_t index)
{
    if (order.difficulty != DIFFICULTY_RISING) {
        return (Size)order.difficulty;
    }
    return 2 * index < order.count       ? SIZE_SMALL
           : 8 * index < 7 * order.count ? SIZE_MEDIUM
                                         : SIZE_LARGE;
}

/* Those of one size are put in order of how many moves there are to choose from. */
static bool deal_all(Dealer *dealer, Error *error)
{
    const SheetOrder order = dealer->order;
    Position *const positions = dealer->positions;
    const size_t loss_at = random_index(&dealer->random, ONE_LOSS_IN);
    for (; dealer->count < order.count; dealer->count++) {
        size_t place = dealer->count;
        const Size size = size_of_place(order, place);
        const DealKind kind = place % ONE_LOSS_IN == loss_at ? DEAL_LOST : DEAL_FAIR;
        Position position = {0};
        if (order.difficulty == DIFFICULTY_EASY ? !deal_easy(dealer, kind, &position, error)
                                                : !deal_new(dealer, size, kind, &position, error)) {
            return false;
        }
        for (; place > 0 && size_of_place(order, place - 1) == size &&
               position_breadth(&positions[place - 1]) > position_breadth(&position);
             place--) {
            positions[place] = positions[place - 1];
        }
        positions[place] = position;
    }
    return true;
}

static bool is_on_paper(const Chart *chart, Crop crop, size_t cell)
{
    const size_t columns = (size_t)chart->columns;
    return chart->cells.items[cell].entry.outcome != ENTRY_NONE &&
           (columns == 0 ? cell < crop.length
                         : cell % columns < crop.side && cell / columns < crop.side);
}

/* Less is asked where moves lead off the chart, since each box then needs working of its own. */
static Crop choose_crop(Chart *chart)
{
    static const Crop usual = {14, 6};
    static const Crop small = {10, 4};
    size_t last = chart->cells.count - 1;
    while (last > 0 && !is_on_paper(chart, usual, last)) {
        last--;
    }
    return chart_mark_reached(chart, (int)last) ? usual : small;
}

static bool has_pattern(const Chart *chart, Crop crop)
{
    int safe = 0;
    for (size_t i = 0; i < chart->cells.count; i++) {
        const ChartCell *const cell = &chart->cells.items[i];
        safe += is_on_paper(chart, crop, i) && chart_cell_is_safe(cell) &&
                !position_is_over(&cell->position);
    }
    return safe >= LEAST_SAFE_CELLS;
}

/* Those where the game is over are given, to start from. False if it has nothing to show. */
static bool ask_chart(Worksheet *sheet, Chart *chart)
{
    const Crop crop = choose_crop(chart);
    if (!has_pattern(chart, crop)) {
        return false;
    }
    SheetQuestion *const question =
        worksheet_add(sheet, QUESTION_CHART, sheet->questions.count + 1, 0);
    const ChartCell *example = NULL;
    for (size_t i = 0; i < chart->cells.count; i++) {
        const ChartCell *const cell = &chart->cells.items[i];
        if (is_on_paper(chart, crop, i)) {
            question_add_box(question, cell, false, position_is_over(&cell->position));
            example = example == NULL || cell->across != cell->up ? cell : example;
        }
    }
    question->columns = MIN((size_t)chart->columns, crop.side);
    text_add(&question->words, _("Fill in the chart, from the end of the game backwards."));
    worksheet_explain_boxes(sheet, chart, example, false);
    return true;
}

/* Of two heaps, if one shows nothing. A game that has no chart within reach goes without. */
static bool add_chart(Worksheet *sheet, Solver *solver, const Position *game, Error *error)
{
    Discovery discovery = {0};
    bool found = false;
    bool cancelled = false;
    for (int heaps = 1; heaps <= 2 && !found && !cancelled; heaps++) {
        if (discovery_suits(game, heaps == 2)) {
            const bool opened = discovery_open(&discovery, solver, game, heaps == 2, error);
            found = opened && ask_chart(sheet, &discovery.chart);
            cancelled = !opened && error->status == STATUS_CANCELLED;
        }
    }

    chart_free(&discovery.chart);
    return !cancelled;
}

/* A reply to each move from a loss, but for moves that leave the same: a proof with no theory. */
static bool add_replies(Solver *solver, const Position *position, Text *answer, Error *error)
{
    MoveList list = {.limit = MOST_MOVES_TRIED};
    position_list_moves(position, &list);
    Intern seen = {0};
    Text replies = {0};
    bool solved = true;
    for (size_t i = 0; solved && i < list.moves.count; i++) {
        Position after = position_after(position, &list.moves.items[i]);
        Move reply;
        if (position_note_tidied(&seen, &after) && !position_is_over(&after)) {
            solved = solver_first_win(solver, &after, &reply, error);
            if (solved) {
                text_add(&replies, "\n");
                move_word(position, &list.moves.items[i], NULL, &replies);
                text_add(&replies, " -> ");
                move_word(&after, &reply, NULL, &replies);
            }
        }
        position_free(&after);
    }
    if (replies.length > 0 && !list.overflowed && intern_count(&seen) <= MOST_REPLIES) {
        text_add_sentence(answer, "%s%s", _("Each kind of move has a reply that wins:"),
                          replies.bytes);
    }
    text_free(&replies);
    intern_free(&seen);
    move_list_free(&list);
    return solved;
}

/* A loss takes more saying than a move does. The pupil is not told that it is one. */
static bool add_why(Worksheet *sheet, Dealer *dealer, Error *error)
{
    Position position = {0};
    const bool is_easy = size_of_place(dealer->order, 0) == SIZE_SMALL;
    if (is_easy ? !deal_easy(dealer, DEAL_LOST, &position, error)
                : !deal_new(dealer, SIZE_SMALL, DEAL_LOST, &position, error)) {
        return false;
    }
    SheetQuestion *const question =
        worksheet_add(sheet, QUESTION_WHY, sheet->questions.count + 1, 0);
    text_add(&question->words, _("Would you rather go first or second here? Say why, and how you "
                                 "would go on to win."));
    bool posed = worksheet_pose(sheet, dealer->solver, &position, error);
    text_add(&question->answer, question->why.wins ? _("Go first.") : _("Go second."));
    if (posed && !question->why.wins) {
        posed = add_replies(dealer->solver, &position, &question->answer, error);
    }
    position_free(&position);
    return posed;
}

static void name_edition(SheetOrder order, Text *edition)
{
    text_printf(edition,
                order.difficulty == DIFFICULTY_EASY     ? _("%s (easy)")
                : order.difficulty == DIFFICULTY_MEDIUM ? _("%s (medium)")
                : order.difficulty == DIFFICULTY_HARD   ? _("%s (hard)")
                                                        : "%s",
                NUMERAL(order.seed));
}

bool worksheet_deal(Worksheet *sheet, Solver *solver, SheetOrder order, Error *error)
{
    Dealer dealer = {.solver = solver, .order = order, .random = {order.seed}};
    bool made = deal_all(&dealer, error);
    for (size_t i = 0; made && i < dealer.count; i++) {
        worksheet_add(sheet, QUESTION_POSITION, i + 1, 0);
        made = worksheet_pose(sheet, solver, &dealer.positions[i], error);
    }
    made = made && add_chart(sheet, solver, &dealer.positions[0], error) &&
           add_why(sheet, &dealer, error);
    name_edition(order, &sheet->edition);
    sheet->instructions = worksheet_usual_instructions();
    for (size_t i = 0; i < dealer.count; i++) {
        position_free(&dealer.positions[i]);
    }
    intern_free(&dealer.dealt);
    intern_free(&dealer.tidied);
    return made;
}
