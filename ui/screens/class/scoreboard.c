#include "ui/screens/class/scoreboard.h"

#include "base/i18n.h"
#include "play/seats.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/numerals.h"

#include <string.h>

enum {
    SET_SCORE = LINEUP_COUNT,
    START_AFRESH,
    NAME_MAX_COLUMNS = 20,
    FLATNESS = 3, /* columns to a row, from which the seats stand side by side */
};

static bool accept_name(void *context, const char *answer, Error *error)
{
    answer += strspn(answer, " ");
    if (columns_width(answer) > NAME_MAX_COLUMNS) {
        return FAIL(error, _("That name is too long for the scoreboard."));
    }
    if (*answer != '\0') {
        seat_set_name(context, answer);
    }
    return true;
}

static void ask_names(App *app, Roster *roster)
{
    bool answered = true;
    for (int seat = 0; seat < SEAT_COUNT && answered; seat++) {
        answered = dialog_ask(
            app, &(Question){.title = seat == 0 ? _("The first team") : _("The second team"),
                             .message = _("Type its name, or press Enter to keep this one."),
                             .placeholder = roster_team_name(roster, seat),
                             .accept = accept_name,
                             .context = &roster->teams[seat]});
    }
}

static bool accept_score(void *context, const char *answer, Error *error)
{
    return roster_parse_score(answer, context, error);
}

void scoreboard_ask(App *app, Roster *roster)
{
    const char *const answers[] = {
        [LINEUP_CHALLENGE] = _("The class against the computer"),
        [LINEUP_TEAMS] = _("Two teams"),
        [LINEUP_COMPUTERS] = _("The computer against itself"),
        [LINEUP_GENTLE] = _("The class against a computer that can err"),
        [SET_SCORE] = _("Change the score"),
        [START_AFRESH] = _("A new class: clear the names and scores"),
    };
    const int answer =
        dialog_choose_from(app, _("Who plays?"), "", answers, LENGTH(answers), (int)roster->lineup);
    if (answer == START_AFRESH) {
        *roster = (Roster){.lineup = roster->lineup};
    } else if (answer == SET_SCORE) {
        dialog_ask(app, &(Question){.title = answers[SET_SCORE],
                                    .message = _("Type two numbers, such as 0 0."),
                                    .accept = accept_score,
                                    .context = roster->scores[roster->lineup]});
    } else if (answer != DIALOG_CANCELLED) {
        roster->lineup = (Lineup)answer;
    }
    if (answer == LINEUP_TEAMS) {
        ask_names(app, roster);
    }
}

static void draw_seat(const Match *match, int seat, int score, Canvas *canvas, Rect area)
{
    const int winner = match_winner(match);
    const bool lit = seat == (winner != SEAT_NONE ? winner : match->to_move);
    const Style style = seat_role(seat) | STYLE_BOLD | (lit ? STYLE_REVERSE : 0);
    const int height = numerals_height(canvas->glyphs);
    const int gap = area.height > height + 2;
    area = rect_centre(area, area.width, 1 + gap + height);

    const Rect name = rect_cut_top(&area, 1);
    canvas_fill(canvas, name, style, ' ');
    if (lit) {
        canvas_glyph(canvas, name.x, name.y, style,
                     winner != SEAT_NONE ? GLYPH_STAR : GLYPH_POINT_RIGHT);
    }
    canvas_label(canvas, rect_inset(name, 1, 0), ALIGN_CENTRE, style,
                 seat_short_title(match, seat));

    rect_cut_top(&area, gap);
    if (area.height < height) {
        canvas_label(canvas, area, ALIGN_CENTRE, seat_role(seat) | STYLE_BOLD, NUMERAL(score));
    } else {
        numerals_draw_centred(canvas, area, seat_role(seat), NUMERAL(score));
    }
}

void scoreboard_draw(const Roster *roster, const Match *match, Canvas *canvas, Rect area)
{
    const Rect whole = area;
    const bool abreast = whole.width >= FLATNESS * whole.height;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Rect place = abreast
                               ? rect_inset(rect_cut_left(&area, whole.width / SEAT_COUNT), 1, 0)
                               : rect_cut_top(&area, whole.height / SEAT_COUNT);
        draw_seat(match, seat, roster->scores[roster->lineup][seat], canvas, place);
    }
}
