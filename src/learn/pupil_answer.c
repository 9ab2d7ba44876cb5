#include "learn/pupil_answer.h"

#include "base/folding.h"
#include "base/i18n.h"
#include "learn/cutting.h"
#include "learn/spotting.h"
#include "learn/working.h"
#include "play/phrase.h"
#include "rules/legal_moves.h"

#include <string.h>
#include <strings.h>

enum {
    MOST_LISTED = 10
};

static ChartCell *case_at_hand(const Pupil *pupil)
{
    return &pupil->chart.cells.items[pupil->item];
}

/* For a ruling on who wins on the board, which a game can settle. */
static Text *begin_ruled_feedback(Pupil *pupil)
{
    pupil->disputed = !pupil->ruling.right;
    return pupil_begin_feedback(pupil, pupil->ruling.right ? MOOD_RIGHT : MOOD_WRONG);
}

static void fill_in_case(Pupil *pupil)
{
    case_at_hand(pupil)->shown = 1;
    pupil_pose_case(pupil);
}

/* Calling a safe position unsafe is answered move by move. */
static bool word_claim(Pupil *pupil, Error *error)
{
    const Ruling *const ruling = &pupil->ruling;
    text_add(begin_ruled_feedback(pupil), text_string(&ruling->words));
    explanation_free(&pupil->why);
    return ruling->right || ruling->wins ||
           working_list_answers(pupil_solver(pupil), pupil_position(pupil), &pupil->why, error);
}

static bool judge_label(Pupil *pupil, bool claims_win, Error *error)
{
    return mark_claim(pupil_solver(pupil), pupil_position(pupil), claims_win, &pupil->ruling,
                      error) &&
           word_claim(pupil, error);
}

static bool answer_label(Pupil *pupil, bool claims_win, Error *error)
{
    Ruling *const ruling = &pupil->ruling;
    if (!judge_label(pupil, claims_win, error)) {
        return false;
    }
    if (ruling->right && ruling->has_move && pupil_step(pupil)->on_board) {
        ruling_free(ruling);
        text_add(pupil_begin_feedback(pupil, MOOD_RIGHT),
                 _("Yes, unsafe. Now prove it with a move."));
        pupil->ask = ASK_SHOW;
    } else if (ruling->right) {
        fill_in_case(pupil);
    }
    return true;
}

bool pupil_show_move(Pupil *pupil, Error *error)
{
    if (!judge_label(pupil, true, error)) {
        return false;
    }
    fill_in_case(pupil);
    return true;
}

bool pupil_answer_by_move(Pupil *pupil, const Move *move, Error *error)
{
    Position after = position_after(pupil_position(pupil), move);
    bool unsafe = false;
    const bool solved = solver_wins(pupil_solver(pupil), &after, &unsafe, error);
    if (solved && unsafe) {
        Text place = {0};
        phrase_place(&after, &place);
        text_printf(pupil_begin_feedback(pupil, MOOD_WRONG),
                    _("No, %s is unsafe too. Try another move."), text_string(&place));
        text_free(&place);
    } else if (solved) {
        pupil->ruling = (Ruling){.right = true, .wins = true, .has_move = true, .move = *move};
        mark_word_truth(pupil_position(pupil), _("Yes, %s"), &pupil->ruling);
        text_add(begin_ruled_feedback(pupil), text_string(&pupil->ruling.words));
        fill_in_case(pupil);
    }
    position_free(&after);
    return solved;
}

/* The marks that the side was chosen by stay for the game. */
static void begin_game(Pupil *pupil, bool computer_starts)
{
    const Pencil kept = pupil->game.pencil;
    pupil->game.pencil = (Pencil){0};
    pupil_begin_feedback(pupil, MOOD_PLAIN);
    pupil_put_on_board(pupil, &kept.position, computer_starts);
    pencil_free(&pupil->game.pencil);
    pupil->game.pencil = kept;
    pupil->ask = ASK_PLAY;
}

static bool answer_side(Pupil *pupil, bool goes_first, Error *error)
{
    Ruling *const ruling = &pupil->ruling;
    if (!mark_side(pupil_solver(pupil), pupil_position(pupil), goes_first, ruling, error)) {
        return false;
    }
    text_add(begin_ruled_feedback(pupil), text_string(&ruling->words));
    if (pupil_step(pupil)->kind == STEP_CHOOSE) {
        pupil_pause_after_case(pupil);
    } else if (ruling->right) {
        begin_game(pupil, !goes_first);
    } else {
        text_add_sentence(&pupil->feedback, _("Try another deal."));
        pupil->wins = 0;
        pupil->ask = ASK_READ;
        const Attempt side = {.game =
                                  match_make(pupil_position(pupil), PLAYER_PERFECT, !goes_first)};
        return pupil_note_attempt(pupil, side, error);
    }
    return true;
}

static bool answer_guess(Pupil *pupil, const StepChoice *rule, Error *error)
{
    const ChartCell *const against = rule->against;
    if (against == NULL) {
        pupil_look_at(pupil, (int)pupil->chart.cells.count - 1);
        text_add(pupil_begin_feedback(pupil, MOOD_RIGHT),
                 _("Yes! That rule fits every case here."));
        pupil_finish_step(pupil);
        return true;
    }
    pupil_put_on_board(pupil, &against->position, false);
    if (!mark_claim(pupil_solver(pupil), &against->position, !chart_cell_wins(against),
                    &pupil->ruling, error)) {
        return false;
    }
    mark_word_truth(&against->position, "%s", &pupil->ruling);
    text_printf(begin_ruled_feedback(pupil),
                chart_cell_wins(against) ? _("That rule calls %s safe. But %s")
                                         : _("That rule calls %s unsafe. But %s"),
                against->name, text_string(&pupil->ruling.words));
    return true;
}

/* Lists the values that the moves leave, each once, and shows a move that leaves `claimed`. */
static void list_values_reached(Pupil *pupil, Number claimed, Numbers *values)
{
    Ruling *const ruling = &pupil->ruling;
    MoveList list = {.limit = STEP_MAX_MOVES};
    position_list_moves(pupil_position(pupil), &list);
    ruling_free(ruling);
    for (size_t i = 0; i < list.moves.count; i++) {
        Position after = position_after(pupil_position(pupil), &list.moves.items[i]);
        Number value = 0;
        if (solver_value(pupil_solver(pupil), &after, &value)) {
            LIST_PUSH(values, value);
            if (value == claimed && !ruling->has_move) {
                ruling->has_move = true;
                ruling->move = list.moves.items[i];
            }
        }
        position_free(&after);
    }
    move_list_free(&list);
    numbers_sort_without_repeats(values);
}

/* Adds a sentence whose format takes the numbers as a list. A long one has its runs as ranges. */
static void word_numbers(const char *format, const Numbers *numbers, Text *feedback)
{
    const Number *const items = numbers->items;
    Text list = {0};
    size_t next = 0;
    for (size_t listed = 0; next < numbers->count && listed < MOST_LISTED; listed++) {
        const size_t first = next++;
        while (numbers->count > MOST_LISTED && next < numbers->count &&
               items[next] == items[next - 1] + 1) {
            next++;
        }
        text_add(&list, first > 0 ? C_("between the items of a list", ", ") : "");
        if (next - first > 1) {
            text_printf(&list, C_("a range of positions", "%s to %s"), NUMERAL(items[first]),
                        NUMERAL(items[next - 1]));
        } else {
            text_add(&list, NUMERAL(items[first]));
        }
    }
    text_add(&list, next < numbers->count ? " ..." : "");
    text_add_sentence(feedback, format, text_string(&list));
    text_free(&list);
}

static void answer_value(Pupil *pupil, Number answer)
{
    const ChartCell *const one = case_at_hand(pupil);
    const bool right = answer == one->entry.value;
    Text *const feedback = pupil_begin_feedback(pupil, right ? MOOD_RIGHT : MOOD_WRONG);
    Numbers values = {0};
    list_values_reached(pupil, answer, &values);
    text_printf(feedback, right ? _("Yes, %s is worth %s.") : _("No, %s is not worth %s."),
                one->name, NUMERAL(answer));
    if (values.count > 0) {
        word_numbers(_("The values that its moves reach: %s."), &values, feedback);
    } else {
        text_add_sentence(feedback, _("It has no move that counts, so no value is reached."));
    }
    free(values.items);
    if (right) {
        fill_in_case(pupil);
    } else {
        text_add_sentence(feedback, _("Which is the least number missing, counting from 0?"));
        explanation_free(&pupil->why);
        working_list_values(pupil_solver(pupil), pupil_position(pupil), &pupil->why);
    }
}

static void answer_question(Pupil *pupil, Number answer)
{
    const bool right = step_answer_is_right(pupil_step(pupil), 0, answer);
    text_add(pupil_begin_feedback(pupil, right ? MOOD_RIGHT : MOOD_WRONG),
             right ? _("Yes!") : _("No, that is not it. Try again."));
    if (right) {
        pupil_finish_step(pupil);
    }
}

bool pupil_may_be_shown(const Pupil *pupil)
{
    const bool is_question = pupil->ask == ASK_ANSWER && pupil_step(pupil)->kind == STEP_QUESTION;
    return pupil->is_class ? is_question || pupil->ask == ASK_MARK : is_question && pupil->slipped;
}

void pupil_show_answer(Pupil *pupil)
{
    const Step *const step = pupil_step(pupil);
    if (step->kind == STEP_SPOT) {
        spotting_settle(&pupil->chart);
        text_add(pupil_begin_feedback(pupil, MOOD_PLAIN), _("These are the safe ones."));
        pupil_finish_step(pupil);
        return;
    }
    const Number answer = step_right_answer(step, 0);
    text_printf(pupil_begin_feedback(pupil, MOOD_PLAIN), _("The answer: %s"),
                step_takes_number(step) ? NUMERAL(answer)
                                        : step_answer_words(step, (size_t)answer));
    pupil_finish_step(pupil);
}

bool pupil_answer(Pupil *pupil, Number answer, Error *error)
{
    const Step *const step = pupil_step(pupil);
    if (step->kind != STEP_PASS) {
        Attempt noted = {0};
        LIST_PUSH(&noted.given, answer);
        pupil->slipped |= !step_answer_is_right(step, pupil->item, answer);
        if (!pupil_note_attempt(pupil, noted, error)) {
            return false;
        }
    }
    switch (step->kind) {
    case STEP_QUESTION:
        answer_question(pupil, answer);
        return true;
    case STEP_LABEL:
        return answer_label(pupil, answer == ANSWER_WINS, error);
    case STEP_GUESS:
        return answer_guess(pupil, &step->choices.items[answer], error);
    case STEP_VALUE:
        answer_value(pupil, answer);
        return true;
    default:
        return answer_side(pupil, answer == ANSWER_WINS, error);
    }
}

static void add_numbers(const char *name, size_t length, Text *numbers)
{
    for (size_t i = 0; i < length; i++) {
        if (is_digit(name[i])) {
            text_printf(numbers, "%s%c", i > 0 && is_digit(name[i - 1]) ? "" : " ", name[i]);
        }
    }
}

/* As "3 4" and "(3,4)" have. */
static bool have_same_numbers(const char *own, const char *name, size_t length)
{
    Text wanted = {0};
    Text given = {0};
    add_numbers(own, strlen(own), &wanted);
    add_numbers(name, length, &given);
    const bool same = given.length > 0 && strcmp(text_string(&wanted), text_string(&given)) == 0;
    text_free(&wanted);
    text_free(&given);
    return same;
}

/* By its very name, or failing that by its numbers. */
static int find_named(const Chart *chart, const char *name, size_t length)
{
    while (name[length - 1] == ' ') {
        length--;
    }
    int found = CHART_NOWHERE;
    for (size_t i = 0; i < chart->cells.count; i++) {
        const char *const own = chart->cells.items[i].name;
        if (strlen(own) == length && strncasecmp(own, name, length) == 0) {
            return (int)i;
        }
        found = have_same_numbers(own, name, length) ? (int)i : found;
    }
    return found;
}

/* Commas part names too, and so do blanks unless a name has one. The longest name is taken. */
static int find_first_named(const Chart *chart, const char *names, size_t *length)
{
    const char *separators = ", ";
    for (size_t i = 0; i < chart->cells.count; i++) {
        separators = strchr(chart->cells.items[i].name, ' ') != NULL ? "," : separators;
    }
    for (size_t end = *length; end > 0; end--) {
        const bool parts = end == *length || strchr(separators, names[end]) != NULL;
        const int cell = parts ? find_named(chart, names, end) : CHART_NOWHERE;
        if (cell != CHART_NOWHERE) {
            *length = end;
            return cell;
        }
    }
    return CHART_NOWHERE;
}

bool pupil_read_marks(Pupil *pupil, const char *typed, Error *error)
{
    Chart marked = chart_copy(&pupil->chart);
    Text folded = {0};
    fold_text(typed, &folded);
    const char *name = text_string(&folded);
    for (size_t i = 0; *name != '\0' && i < marked.cells.count; i++) {
        if (marked.cells.items[i].guess == GUESS_PENCILLED) {
            spotting_toggle(&marked, (int)i);
        }
    }
    bool read = true;
    for (name += strspn(name, ";, "); read && *name != '\0'; name += strspn(name, ";, ")) {
        size_t length = strcspn(name, ";");
        const int cell = find_first_named(&marked, name, &length);
        read = cell != CHART_NOWHERE ||
               FAIL(error,
                    _("\"%s\" is not among this step's positions. Put semicolons between them."),
                    excerpt_of(name, length).text);
        if (read && marked.cells.items[cell].guess == GUESS_NONE) {
            spotting_toggle(&marked, cell);
        }
        name += length;
    }
    for (size_t i = 0; read && i < marked.cells.count; i++) {
        pupil->chart.cells.items[i].guess = marked.cells.items[i].guess;
    }
    chart_free(&marked);
    text_free(&folded);
    return read;
}

static bool has_guessed(const Chart *chart)
{
    bool any = false;
    for (size_t i = 0; i < chart->cells.count; i++) {
        any |= chart->cells.items[i].guess != GUESS_NONE;
    }
    return any;
}

static void warn_of_hidden(Pupil *pupil, int hidden, bool some_right)
{
    Text *const feedback = pupil_begin_feedback(pupil, MOOD_PLAIN);
    text_add(feedback, some_right ? _("Right so far.") : "");
    text_add_sentence(feedback,
                      P_("%s more is hiding. Look again, or press Enter to be shown it.",
                         "%s more are hiding. Look again, or press Enter to be shown one.", hidden),
                      NUMERAL(hidden));
}

static bool note_marks(Pupil *pupil, Error *error)
{
    Attempt marks = {0};
    for (size_t i = 0; i < pupil->chart.cells.count; i++) {
        const ChartGuess guess = pupil->chart.cells.items[i].guess;
        if (guess == GUESS_PENCILLED || guess == GUESS_RIGHT) {
            LIST_PUSH(&marks.given, (Number)i);
        }
    }
    return pupil_note_attempt(pupil, marks, error);
}

bool pupil_test_marks(Pupil *pupil, Error *error)
{
    if (!has_guessed(&pupil->chart)) {
        text_add(pupil_begin_feedback(pupil, MOOD_PLAIN),
                 pupil->homework != NULL ? _("Mark some first.")
                                         : _("Mark one first. A wrong guess costs nothing."));
        return true;
    }
    Spotting spotting = {0};
    const bool has_new_marks = spotting_count_pencilled(&pupil->chart) > 0;
    const bool gives_up = pupil->warned && !has_new_marks;
    if ((has_new_marks && !note_marks(pupil, error)) ||
        !spotting_test(&pupil->chart, pupil_solver(pupil), gives_up, &spotting, error)) {
        ruling_free(&spotting.ruling);
        return false;
    }
    const int hidden = spotting_count_hidden(&pupil->chart);
    pupil->warned = spotting.fault == CHART_NOWHERE && hidden > 0;
    if (pupil->warned) {
        pupil->slipped |= pupil->homework != NULL; /* whose first test is the one that counts */
        warn_of_hidden(pupil, hidden, spotting.right > 0);
        return true;
    }
    if (spotting.fault == CHART_NOWHERE) {
        pupil_finish_spotting(pupil);
        return true;
    }
    pupil_look_at(pupil, spotting.fault);
    pupil->ruling = spotting.ruling;
    pupil->slipped = true;
    pupil->ask = ASK_READ;
    return word_claim(pupil, error);
}

static bool has_twins(const Numbers *sorted)
{
    bool any = false;
    for (size_t i = 1; i < sorted->count; i++) {
        any |= sorted->items[i] == sorted->items[i - 1];
    }
    return any;
}

static void reverse(Numbers *numbers)
{
    for (size_t i = 0, j = numbers->count; i + 1 < j; i++, j--) {
        const Number first = numbers->items[i];
        numbers->items[i] = numbers->items[j - 1];
        numbers->items[j - 1] = first;
    }
}

/* Only what the blocks come to: what that has to do with safety is for the pupil to guess. */
static void word_blocks(Pupil *pupil, const Numbers *unpaired, bool pairs)
{
    const Pencil *const pencil = &pupil->game.pencil;
    Text *const feedback = pupil_begin_feedback(pupil, MOOD_RIGHT);
    const Number over =
        pencil_heap_size(pencil, (PencilPoint){0}) - pencil_cut_height(pencil, (PencilPoint){0});
    if (pairs && unpaired->count == 0) {
        text_add(feedback, _("Every block has a twin."));
    } else {
        word_numbers(pairs ? _("Left without a twin: %s.") : _("The blocks: %s."), unpaired,
                     feedback);
    }
    if (!pairs && over > 0) {
        text_add_sentence(feedback, _("Left over: %s."), NUMERAL(over));
    }
}

void pupil_follow_pairs(Pupil *pupil)
{
    const bool pairs = position_piece_count(pupil_position(pupil)) > 1;
    Numbers unpaired = {0};
    pencil_list_unpaired(&pupil->game.pencil, &unpaired);
    if (!pairs || !has_twins(&unpaired)) {
        reverse(&unpaired);
        word_blocks(pupil, &unpaired, pairs);
        pupil_pause_after_case(pupil);
    }
    free(unpaired.items);
}

static void begin_pairing(Pupil *pupil, Mood mood, const char *words)
{
    cutting_copy(&pupil->game.pencil, &pupil->why);
    text_add(pupil_begin_feedback(pupil, mood), words);
    pupil->ask = ASK_PAIR;
    pupil_follow_pairs(pupil);
}

void pupil_test_cuts(Pupil *pupil)
{
    const Pencil *const pencil = &pupil->game.pencil;
    CuttingFault fault;
    if (!cutting_find_fault(pencil, &pupil->why, &fault)) {
        begin_pairing(pupil, MOOD_RIGHT, _("Well cut. Now pair off the blocks of equal size."));
        return;
    }
    const Numeral size = numeral_of(pencil_heap_size(pencil, fault.heap));
    if (fault.block == 0) {
        text_printf(pupil_begin_feedback(pupil, MOOD_PLAIN), _("The heap of %s needs more cuts."),
                    size.text);
    } else {
        text_printf(pupil_begin_feedback(pupil, MOOD_WRONG),
                    fault.too_small ? _("In the heap of %s, a larger block than that %s fits.")
                                    : _("In the heap of %s, a block of %s does not belong."),
                    size.text, NUMERAL(fault.block));
    }
}

void pupil_show_cuts(Pupil *pupil)
{
    pupil->slipped = true;
    begin_pairing(pupil, MOOD_PLAIN, _("These are the blocks. Now pair off those of equal size."));
}
