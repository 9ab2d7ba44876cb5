#include "plain/play.h"

#include "base/layout.h"
#include "games/registry.h"
#include "learn/course.h"
#include "plain/output.h"
#include "plain/print.h"
#include "plain/report.h"
#include "plain/turn.h"
#include "play/result.h"
#include "play/seats.h"
#include "rules/notation.h"
#include "solve/graded_deal.h"
#include "store/settings.h"

static bool begin(Driver *driver, const Route *route, Error *error)
{
    if (route->to != GO_HOME) {
        return route->to == GO_RESUME
                   ? driver_resume(driver, error)
                   : driver_begin_dealt(driver, &route->position, route->options, error);
    }
    Position nim = {0};
    PlayOptions options = route->options;
    options.size = options.size == SIZE_COUNT ? SIZE_MEDIUM : options.size;
    const bool begun = notation_read_loosely(&all_games, "nim", &nim, error) &&
                       driver_begin_dealt(driver, &nim, options, error);
    position_free(&nim);
    return begun;
}

static void introduce(const Match *match, Destination to)
{
    static const char *const opponents[PLAYER_KIND_COUNT] = {
        [PLAYER_HUMAN] = N_("%s, for two people taking turns."),
        [PLAYER_PERFECT] = N_("%s, against the perfect computer. It never errs."),
        [PLAYER_FALLIBLE] = N_("%s, against the fallible computer. It slips now and then."),
        [PLAYER_RANDOM] = N_("%s, against the random computer. It does not think at all."),
    };
    Text title = {0};
    position_word_title(&match->start, &title);
    const PlayerKind opponent = match->seats[match->seats[0].kind == PLAYER_HUMAN ? 1 : 0].kind;
    output_line(_(opponents[opponent]), text_string(&title));
    text_free(&title);
    print_rules(&match->position);
    if (match->position.parts.count == 1) {
        print_details(&match->position);
    }
    output_line(_("You can also type hint, why, undo, help or quit."));
    if (to == GO_RESUME) {
        output_line(P_("Going on after %s move.", "Going on after %s moves.", match->cursor),
                    NUMERAL(match->cursor));
    } else if (to == GO_HOME) {
        output_line(_("For another game, run \"nimber play GAME\". \"nimber list\" names them."));
        output_line(_("To be led to the secrets one by one, run \"nimber learn --plain\"."));
    }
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

static void ask_who_starts(Prompt *prompt, Driver *driver)
{
    output_string("\n");
    print_board(&driver->match.position);
    print_position(&driver->match.position);
    while (!prompt->leaving) {
        prompt_ask(prompt, _("go first? (yes or no)> "));
        const bool yes = prompt_heard(prompt, NC_("typed", "yes|y|you|me|first"));
        if (yes || prompt_heard(prompt, NC_("typed", "no|n|computer|second"))) {
            driver_rematch(driver, yes ? 0 : 1);
            return;
        }
        if (layout_shows_in(text_string(&prompt->line))) {
            output_line("%s", layout_advice());
        }
    }
}

static void print_way_on(const Driver *driver)
{
    const Match *const match = &driver->match;
    const Stage *const stage = result_stage(match);
    Text text = {0};
    if (stage != NULL) {
        output_line(_("\"nimber notebook\" shows what it keeps leaving you, and \"nimber learn "
                      "%s\" leads you to its secret."),
                    stage->name);
    } else if (driver->gain.found_secret) {
        course_word_secret(driver->session->solver, &match->start, &text);
        output_line("%s %s", _("Secret found!"), text_string(&text));
    }
    const Size larger = level_size(driver->gain.level) + 1;
    if (driver->gain.level > 0 && larger < SIZE_COUNT) {
        output_line(_("For a harder board, add \"--size %s\"."), size_name(larger));
    }
    text_free(&text);
}

static void print_result(const Driver *driver)
{
    const Match *const match = &driver->match;
    const int winner = match_winner(match);
    Text text = {0};
    seat_word_victory(match, &text);
    result_word(driver, _("\"nimber drill\" lets you try it again."), &text);
    output_line("\n%s", text_string(&text));
    text_free(&text);
    print_way_on(driver);

    const bool human_won = match->seats[winner].kind == PLAYER_HUMAN;
    if (human_won == (match->seats[1 - winner].kind == PLAYER_HUMAN)) {
        output_printf(_("winner: player %s\n"), NUMERAL(winner + 1));
    } else {
        output_string(human_won ? _("winner: you\n") : _("winner: computer\n"));
    }
}

static bool play(Prompt *prompt, Driver *driver, Error *error)
{
    /* Here nobody merely looks at a game, and "quit" promises to save it. */
    session_keep_game(prompt->session, &driver->match);
    for (prompt_save(prompt); !driver_is_over(driver); prompt_save(prompt)) {
        if (!driver_awaits_person(driver)) {
            if (!turn_reply(driver, error)) {
                return false;
            }
        } else if (turn_ask(prompt, driver)) {
            turn_obey(prompt, driver);
        } else if (prompt->leaving) {
            return true;
        }
    }
    print_result(driver);
    return true;
}

bool plain_play(Prompt *prompt, const Route *route, Error *error)
{
    Driver driver = {.session = prompt->session, .policy = policy_of_free_play};
    bool done = begin(&driver, route, error);
    if (done) {
        prompt_save(prompt); /* tells of any saved game that was passed over */
        check_settings();
        prompt_load(prompt);
        introduce(&driver.match, route->to);
        if (route->options.first == FIRST_ASK) {
            ask_who_starts(prompt, &driver);
        }
        done = prompt->leaving || play(prompt, &driver, error);
    }
    driver_free(&driver);
    return done;
}
