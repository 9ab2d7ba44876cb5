#include "plain/play.h"

#include "base/i18n.h"
#include "cli/help.h"
#include "games/registry.h"
#include "learn/career.h"
#include "learn/course.h"
#include "learn/progress_file.h"
#include "plain/output.h"
#include "plain/report.h"
#include "plain/talk.h"
#include "rules/notation.h"
#include "solve/fair_deal.h"
#include "solve/opponent.h"
#include "store/journal.h"
#include "store/settings.h"

#include <time.h>
#include <unistd.h>

typedef struct {
    Talk talk;
    Random random;
    Journal journal;
    int saved_hints;
    bool undid;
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
    /* Whoever is asked about starting has a real choice to make. */
    const bool second_wins = options->first == FIRST_ASK ? random_index(&plain->random, 2) == 0
                                                         : options->first == FIRST_COMPUTER;
    const DealKind kind = second_wins ? DEAL_LOST : DEAL_FAIR;
    const bool dealt = deal_position(plain->talk.solver, &blank, options->size, kind,
                                     &plain->random, start, error);
    position_free(&blank);
    return dealt;
}

static bool resume(Plain *plain, Error *error)
{
    const bool found = journal_resume(&plain->journal, &plain->talk.match, error);
    if (found && error->status != STATUS_OK) {
        report_error(error, "");
    }
    return found;
}

static bool begin(Plain *plain, const PlayOptions *options, Error *error)
{
    if (options->save_path != NULL &&
        !journal_copy_to(&plain->journal, options->save_path, error)) {
        return false;
    }
    if (options->resume) {
        return resume(plain, error);
    }
    Position start = {0};
    if (!choose_start(plain, options, &start, error)) {
        return false;
    }
    plain->talk.match = match_make(&start, options->opponent, options->first == FIRST_COMPUTER);
    position_free(&start);
    return true;
}

static bool is_human_against_computer(const Match *match)
{
    return (match->seats[0].kind == PLAYER_HUMAN) != (match->seats[1].kind == PLAYER_HUMAN);
}

static void introduce(const Match *match, const PlayOptions *options)
{
    static const char *const opponents[PLAYER_KIND_COUNT] = {
        [PLAYER_HUMAN] = N_("%s, for two people taking turns."),
        [PLAYER_PERFECT] = N_("%s, against the perfect computer. It never errs."),
        [PLAYER_FALLIBLE] = N_("%s, against the fallible computer. It slips now and then."),
        [PLAYER_RANDOM] = N_("%s, against the random computer. It does not think at all."),
    };
    Text title = {0};
    position_word_title(&match->start, &title);
    const PlayerKind opponent = match->seats[match->seats[0].kind == PLAYER_HUMAN].kind;
    output_line(_(opponents[opponent]), text_string(&title));
    text_free(&title);
    help_print_rules(&match->position);
    if (match->position.parts.count == 1) {
        help_print_details(&match->position);
    }
    output_line(_("You can also type hint, why, undo, help or quit."));
    if (options->resume) {
        output_line(P_("Going on after %s move.", "Going on after %s moves.", match->cursor),
                    NUMERAL(match->cursor));
    } else if (options->position == NULL) {
        output_line(_("For another game, run \"nimber play GAME\". \"nimber list\" names them."));
    }
}

static void ask_who_starts(Talk *talk)
{
    output_string("\n");
    talk_describe_board(talk);
    talk_print_position(&talk->match.position);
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
        if (!is_human_against_computer(match)) {
            output_line(_("%s to move."), match_seat_title(match, match->to_move));
        }
        talk->hints_given = 0;
        talk->changed = false;
    }
    talk_print_position(&match->position);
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
    progress_bar_end(&talk->bar);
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
    progress_bar_end(&talk->bar);
    return known && first_wins != (match_first_seat(&talk->match) == seat);
}

/* Also says where the game was lost, if a person lost it to the computer. */
static void note_ending(Plain *plain)
{
    const Match *const match = &plain->talk.match;
    Review review;
    Progress progress;
    Error error;
    review_make(plain->talk.solver, match, &review, &error);
    progress_bar_end(&plain->talk.bar);
    const size_t slip = review_find_mistake(&review, match, 0);
    const bool lost = match->seats[match_winner(match)].kind != PLAYER_HUMAN;
    if (lost && slip < review.moves.count) {
        output_line(_("Move %s (%s) threw the win away. \"nimber drill\" lets you try it again."),
                    NUMERAL(slip + 1), review.moves.items[slip].text);
    }
    const bool loaded = progress_load(&progress, &error);
    career_note_match(&progress, match, &review, plain->undid, time(NULL));
    if (!loaded || !progress_save(&progress, &error)) {
        output_flush();
        report_error(&error, "");
    }
    Text lesson = {0};
    if (lost && course_find_remedy(&progress, &match->start, &lesson)) {
        output_line(_("Stuck? \"nimber learn %s\" teaches this game."), text_string(&lesson));
    }
    text_free(&lesson);
    progress_free(&progress);
    review_free(&review);
}

static void print_result(Plain *plain)
{
    Talk *const talk = &plain->talk;
    const Match *const match = &talk->match;
    const int winner = match_winner(match);
    const bool by_seat = !is_human_against_computer(match);
    const bool human_won = match->seats[winner].kind == PLAYER_HUMAN;
    const bool hopeless = lost_from_the_start(talk, 1 - winner);
    output_string("\n");
    if (by_seat) {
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
    note_ending(plain);
    if (match->hints > 0) {
        output_line(P_("%s hint was used.", "%s hints were used.", match->hints),
                    NUMERAL(match->hints));
    }
    if (by_seat) {
        output_printf(_("winner: player %s\n"), NUMERAL(winner + 1));
    } else {
        output_string(human_won ? _("winner: you\n") : _("winner: computer\n"));
    }
}

static void save(Plain *plain)
{
    const Talk *const talk = &plain->talk;
    Error notice;
    if ((talk->changed || talk->match.hints != plain->saved_hints) &&
        !journal_save(&plain->journal, &talk->match, &notice)) {
        output_flush();
        report_error(&notice, "");
    }
    plain->saved_hints = talk->match.hints;
}

static bool play(Plain *plain, Error *error)
{
    Talk *const talk = &plain->talk;
    while (!talk->leaving) {
        save(plain);
        plain->undid |= talk->match.cursor < talk->match.turns.count;
        if (match_winner(&talk->match) != SEAT_NONE) {
            print_result(plain);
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

/* Other commands pass over unreadable settings in silence, but a player would want to know. */
static void check_settings(void)
{
    Settings settings = {0};
    Error error;
    if (!settings_load(&settings, &error)) {
        report_error(&error, "");
    }
}

bool plain_play(const PlayOptions *options, uint64_t seed, Error *error)
{
    Plain plain = {
        .talk = {.solver = solver_new(),
                 .bar = {.label = _("Solving")},
                 .input = input_of_descriptor(STDIN_FILENO),
                 .changed = true},
        .random = {seed},
    };
    Talk *const talk = &plain.talk;
    solver_set_watcher(talk->solver, progress_bar_watcher(&talk->bar));
    bool wins = false;
    bool done = begin(&plain, options, error) &&
                solver_wins(talk->solver, &talk->match.start, &wins, error);
    progress_bar_end(&talk->bar);
    if (done) {
        check_settings();
        introduce(&talk->match, options);
        if (options->first == FIRST_ASK) {
            ask_who_starts(talk);
        }
        done = play(&plain, error);
    }
    journal_free(&plain.journal);
    match_free(&talk->match);
    text_free(&talk->line);
    input_close(talk->input);
    solver_free(talk->solver);
    return done;
}
