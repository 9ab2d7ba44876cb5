/* nimber review: where a recorded game was thrown away, on screen, in plain lines or as JSON. */
#include "play/review.h"

#include "base/i18n.h"
#include "cli/arguments.h"
#include "cli/json.h"
#include "plain/output.h"
#include "plain/progress_bar.h"
#include "play/critique.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "solve/opponent.h"
#include "store/record.h"
#include "ui/ui.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    Critique critique;
    Move better;
} Blunder;

/* Everything is worked out first, so that a failure prints nothing. */
typedef struct {
    const Match *match;
    Review review;
    LIST(Blunder) blunders; /* one for each mistake, in order */
} Findings;

static bool study(Solver *solver, Findings *findings, Error *error)
{
    const Match *const match = findings->match;
    bool solved = review_make(solver, match, &findings->review, error);
    Position position = position_copy(&match->start);
    for (size_t i = 0; i < match->cursor && solved; i++) {
        const Move *const move = &match->turns.items[i].move;
        if (findings->review.moves.items[i].grade == GRADE_MISTAKE) {
            Blunder blunder = {0};
            solved = critique_move(solver, &position, move, &blunder.critique, error) &&
                     opponent_best(solver, &position, &blunder.better, error);
            LIST_PUSH(&findings->blunders, blunder);
        }
        position_apply(&position, move);
    }
    position_free(&position);
    return solved;
}

static void print_blunder(const Position *position, const Blunder *blunder)
{
    Text text = {0};
    notation_write(position, &text);
    output_line(_("   That threw the win away. The position was %s."), text_string(&text));
    if (blunder->critique.cause != NULL) {
        output_line("   %s", blunder->critique.cause);
    }
    text_truncate(&text, 0);
    move_word(position, &blunder->better, NULL, &text);
    output_line(_("   This would have won: %s"), text_string(&text));
    text_free(&text);
}

static void print_ending(const Findings *findings)
{
    const Match *const match = findings->match;
    const int winner = match_winner(match);
    if (match->resigned != SEAT_NONE) {
        output_line(_("%s resigned."), match_seat_title(match, match->resigned));
    } else if (winner != SEAT_NONE) {
        output_line(_("%s won."), match_seat_title(match, winner));
    } else {
        output_line(_("The game was left here."));
    }
    const size_t count = findings->blunders.count;
    if (count == 0) {
        output_line(_("No move threw a win away."));
    } else {
        output_line(P_("%s move threw a win away.", "%s moves threw a win away.", count),
                    NUMERAL(count));
    }
}

static void print_lines(const Findings *findings)
{
    const Match *const match = findings->match;
    const Blunder *blunder = findings->blunders.items;
    Position position = position_copy(&match->start);
    Text text = {0};
    notation_write(&position, &text);
    output_line(_("Review of %s"), text_string(&text));
    output_line(_("%s could force a win from the start."),
                match_seat_title(match, review_leader(&findings->review, 0)));
    output_string("\n");
    for (size_t i = 0; i < match->cursor; i++) {
        const Turn *const turn = &match->turns.items[i];
        const Grade grade = findings->review.moves.items[i].grade;
        text_truncate(&text, 0);
        move_word(&position, &turn->move, match_seat_title(match, turn->seat), &text);
        if (grade == GRADE_MISTAKE) {
            output_line("%s. %s", NUMERAL(i + 1), text_string(&text));
            print_blunder(&position, blunder++);
        } else {
            output_line(C_("a move and its grade", "%s. %s (%s)"), NUMERAL(i + 1),
                        text_string(&text), grade_title(grade));
        }
        position_apply(&position, &turn->move);
    }
    output_string(match->cursor > 0 ? "\n" : "");
    print_ending(findings);
    text_free(&text);
    position_free(&position);
}

static void json_blunder(const Position *position, const Blunder *blunder, Json *json)
{
    Text text = {0};
    notation_write(position, &text);
    json_string(json, "before", text_string(&text));
    text_truncate(&text, 0);
    move_write(position, &blunder->better, &text);
    json_string(json, "best", text_string(&text));
    if (blunder->critique.cause != NULL) {
        json_string(json, "cause", blunder->critique.cause);
    } else {
        json_null(json, "cause");
    }
    text_free(&text);
}

static void print_json(const Findings *findings)
{
    static const char *const grades[GRADE_COUNT] = {"winning", "mistake", "lost"};
    const Match *const match = findings->match;
    const GradedMove *const moves = findings->review.moves.items;
    const Blunder *blunder = findings->blunders.items;
    Position position = position_copy(&match->start);
    char *const start = notation_of(&position);
    Json json = {0};
    json_open(&json, NULL, '{');
    json_open(&json, "mistakes", '[');
    for (size_t i = 0; i < match->cursor; i++) {
        if (moves[i].grade == GRADE_MISTAKE) {
            json_number(&json, NULL, (Number)i + 1);
        }
    }
    json_close(&json, ']');
    json_string(&json, "start", start);
    json_number_if(&json, "winner", match_winner(match) != SEAT_NONE, match_winner(match) + 1);
    json_open(&json, "moves", '[');
    for (size_t i = 0; i < match->cursor; i++) {
        json_open(&json, NULL, '{');
        json_number(&json, "player", moves[i].seat + 1);
        json_string(&json, "move", moves[i].text);
        json_string(&json, "grade", grades[moves[i].grade]);
        if (moves[i].grade == GRADE_MISTAKE) {
            json_blunder(&position, blunder++, &json);
        }
        json_close(&json, '}');
        position_apply(&position, &match->turns.items[i].move);
    }
    json_close(&json, ']');
    json_close(&json, '}');
    json_finish(&json);
    free(start);
    position_free(&position);
}

static bool print_review(const Match *match, bool as_json, Error *error)
{
    Findings findings = {.match = match};
    ProgressBar bar = {.label = _("Solving")};
    Solver *const solver = solver_new();
    solver_set_watcher(solver, progress_bar_watcher(&bar));
    const bool solved = study(solver, &findings, error);
    progress_bar_end(&bar);
    if (solved) {
        (as_json ? print_json : print_lines)(&findings);
    }
    free(findings.blunders.items);
    review_free(&findings.review);
    solver_free(solver);
    return solved;
}

static bool run(const Arguments *arguments, Error *error)
{
    UiOptions options = {.ascii = arguments_has(arguments, "ascii")};
    if (!arguments_expect(arguments, 1, 1, error) ||
        !arguments_exclude(arguments, "json", "plain", error) ||
        !arguments_seed(arguments, &options.seed, error)) {
        return false;
    }
    const char *const path = arguments->operands.items[0];
    const bool piped = strcmp(path, "-") == 0;
    Match match;
    if (piped ? !record_read(input_of_descriptor(STDIN_FILENO), path, &match, error)
              : !record_load(path, &match, error)) {
        return false;
    }
    const bool as_json = arguments_has(arguments, "json");
    const bool on_screen =
        !piped && !as_json && !arguments_has(arguments, "plain") && ui_is_available();
    const bool done =
        on_screen ? ui_review(&options, &match, error) : print_review(&match, as_json, error);
    match_free(&match);
    return done;
}

const Command review_command = {
    .name = "review",
    .operands = "FILE",
    .summary = N_("See where a recorded game was thrown away."),
    .details = N_("The file is a game from \"nimber play --save\", or one that you typed; - is "
                  "standard input. On screen you can try each mistake again."),
    .flags =
        (const Flag[]){
            {"plain", NULL, N_("Print the review in ordinary lines.")},
            {"json", NULL, N_("Print the review as JSON.")},
            {0},
        },
    .examples =
        (const char *const[]){"nimber review game.txt", "nimber review game.txt --json", NULL},
    .run = run,
};
