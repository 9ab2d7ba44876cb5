#include "cli/plain.h"

#include "base/i18n.h"
#include "cli/help.h"
#include "cli/output.h"
#include "cli/talk.h"
#include "core/deal.h"
#include "core/notation.h"
#include "games/registry.h"

#include <unistd.h>

typedef struct {
    Talk talk;
    Random random;
} Plain;

static bool choose_start(Plain *plain, const PlayOptions *options, Position *start, Error *error)
{
    Position blank = {0};
    if (options->position != NULL) {
        blank = position_copy(options->position);
    } else if (!notation_read_loosely(&all_games, "nim", &blank, error)) {
        return false;
    }
    if (!position_is_blank(&blank)) {
        *start = blank;
        return true;
    }
    const DealKind kind = options->first == FIRST_COMPUTER ? DEAL_LOST : DEAL_FAIR;
    const bool dealt = deal_position(plain->talk.solver, &blank, options->size, kind,
                                     &plain->random, start, error);
    position_free(&blank);
    return dealt;
}

static bool begin(Plain *plain, const PlayOptions *options, Error *error)
{
    Position start = {0};
    if (!choose_start(plain, options, &start, error)) {
        return false;
    }
    plain->talk.match = match_make(&start, options->opponent, options->first == FIRST_COMPUTER);
    position_free(&start);
    return true;
}

static void introduce(const Match *match)
{
    static const char *const opponents[PLAYER_KIND_COUNT] = {
        [PLAYER_HUMAN] = N_("%s, for two people taking turns."),
        [PLAYER_PERFECT] = N_("%s, against the perfect computer. It never errs."),
        [PLAYER_FALLIBLE] = N_("%s, against the fallible computer. It slips now and then."),
        [PLAYER_RANDOM] = N_("%s, against the random computer. It does not think at all."),
    };
    Text title = {0};
    position_word_title(&match->start, &title);
    output_line(_(opponents[match->seats[1].kind]), text_string(&title));
    text_free(&title);
    help_print_rules(&match->position);
    help_print_details(&match->position);
    output_line(_("You can also type hint, why, undo, help or quit."));
}

static void print_position(const Match *match)
{
    char *const notation = notation_of(&match->position);
    output_printf(_("position: %s\n"), notation);
    free(notation);
}

static void ask_who_starts(Talk *talk)
{
    output_string("\n");
    talk_describe_board(talk);
    print_position(&talk->match);
    while (!talk->leaving) {
        talk_ask(talk, _("go first? (yes or no)> "));
        talk->leaving |= talk_heard(talk, "quit|exit|退出");
        if (talk_heard(talk, "yes|y|you|me|first|是|先手")) {
            return;
        }
        if (talk_heard(talk, "no|n|computer|second|否|不|后手")) {
            match_swap_sides(&talk->match);
            return;
        }
    }
}

static void take_human_turn(Talk *talk)
{
    const Match *const match = &talk->match;
    if (talk->changed) {
        output_string("\n");
        talk_describe_board(talk);
        if (match->seats[0].kind == match->seats[1].kind) {
            output_line(_("%s to move."), match_seat_title(match, match->to_move));
        }
        talk->hints_given = 0;
        talk->changed = false;
    }
    print_position(match);
    if (talk_ask(talk, _("your move> "))) {
        talk_obey(talk);
    }
}

static bool take_computer_turn(Plain *plain, Error *error)
{
    Talk *const talk = &plain->talk;
    const Match *const match = &talk->match;
    Move move;
    const bool chosen =
        opponent_choose(talk->solver, &match->position, match->seats[match->to_move].kind,
                        &plain->random, &move, error);
    progress_end(&talk->progress);
    if (chosen) {
        talk_move(talk, &move);
    }
    return chosen;
}

static bool lost_from_the_start(Talk *talk, int seat)
{
    bool first_wins = false;
    Error ignored;
    const bool known = solver_wins(talk->solver, &talk->match.start, &first_wins, &ignored);
    progress_end(&talk->progress);
    return known && first_wins != (match_first_seat(&talk->match) == seat);
}

static void print_result(Talk *talk)
{
    const Match *const match = &talk->match;
    const int winner = match_winner(match);
    const bool two_people = match->seats[0].kind == match->seats[1].kind;
    const bool human_won = match->seats[winner].kind == PLAYER_HUMAN;
    const bool hopeless = lost_from_the_start(talk, 1 - winner);
    output_string("\n");
    if (two_people) {
        output_line(hopeless ? _("%s wins a game that was won from the start.") : _("%s wins."),
                    match_seat_title(match, winner));
    } else if (human_won) {
        output_line(_("You win. Well played!"));
    } else if (hopeless) {
        output_line(_("The computer wins. The game was lost from the start: against perfect play, "
                      "no move would have saved it."));
    } else {
        output_line(_("The computer wins, but you could have won this one."));
    }
    if (match->hints > 0) {
        output_line(P_("%s hint was used.", "%s hints were used.", match->hints),
                    NUMERAL(match->hints));
    }
    if (two_people) {
        output_printf(_("winner: player %s\n"), NUMERAL(winner + 1));
    } else {
        output_string(human_won ? _("winner: you\n") : _("winner: computer\n"));
    }
}

static bool play(Plain *plain, Error *error)
{
    Talk *const talk = &plain->talk;
    while (!talk->leaving) {
        if (match_winner(&talk->match) != SEAT_NONE) {
            print_result(talk);
            break;
        }
        if (!match_computer_to_move(&talk->match)) {
            take_human_turn(talk);
        } else if (!take_computer_turn(plain, error)) {
            return false;
        }
    }
    return true;
}

bool plain_play(const PlayOptions *options, uint64_t seed, Error *error)
{
    Plain plain = {
        .talk = {.solver = solver_new(),
                 .progress = {.label = _("Solving")},
                 .input = input_of_descriptor(STDIN_FILENO),
                 .changed = true},
        .random = {seed},
    };
    Talk *const talk = &plain.talk;
    solver_set_watcher(talk->solver, progress_watcher(&talk->progress));
    bool wins = false;
    bool done = begin(&plain, options, error) &&
                solver_wins(talk->solver, &talk->match.start, &wins, error);
    progress_end(&talk->progress);
    if (done) {
        introduce(&talk->match);
        if (options->first == FIRST_ASK) {
            ask_who_starts(talk);
        }
        done = play(&plain, error);
    }
    match_free(&talk->match);
    text_free(&talk->line);
    input_close(talk->input);
    solver_free(talk->solver);
    return done;
}
