#include "store/roster.h"

#include "base/i18n.h"
#include "store/document.h"
#include "store/file.h"

#include <string.h>

#define FILE_NAME "classroom"

static const Format format = {"classroom", 1};

static const char *const lineup_names[LINEUP_COUNT] = {
    [LINEUP_CHALLENGE] = "class",
    [LINEUP_TEAMS] = "teams",
    [LINEUP_COMPUTERS] = "computers",
    [LINEUP_GENTLE] = "gentle",
};

static const char *const team_keys[SEAT_COUNT] = {"team 1", "team 2"};

bool lineup_parse(const char *name, Lineup *lineup, Error *error)
{
    int choice = 0;
    const bool known = document_choose(name, lineup_names, LINEUP_COUNT, &choice, error);
    *lineup = known ? (Lineup)choice : *lineup;
    return known;
}

bool roster_parse_score(const char *typed, int score[SEAT_COUNT], Error *error)
{
    int numbers[SEAT_COUNT + 1] = {0};
    int count = 0;
    bool within = false;
    for (const char *const end = typed + strlen(typed); typed < end && count <= SEAT_COUNT;) {
        const Codepoint character = utf8_fold_to_ascii(utf8_next(&typed, end));
        const bool digit = character >= '0' && character <= '9';
        count += digit && !within;
        within = digit;
        if (digit) {
            numbers[count - 1] =
                MIN(10 * numbers[count - 1] + (int)(character - '0'), ROSTER_MAX_SCORE);
        }
    }
    if (count != SEAT_COUNT) {
        return FAIL(error, _("Type two numbers, such as 0 0."));
    }
    memcpy(score, numbers, SEAT_COUNT * sizeof *numbers);
    return true;
}

const char *roster_team_name(const Roster *roster, int seat)
{
    if (roster->teams[seat].name[0] != '\0') {
        return roster->teams[seat].name;
    }
    return seat == 0 ? _("Team Sun") : _("Team Moon");
}

void roster_seat(const Roster *roster, Match *match)
{
    static const PlayerKind kinds[LINEUP_COUNT][SEAT_COUNT] = {
        [LINEUP_CHALLENGE] = {PLAYER_HUMAN, PLAYER_PERFECT},
        [LINEUP_TEAMS] = {PLAYER_HUMAN, PLAYER_HUMAN},
        [LINEUP_COMPUTERS] = {PLAYER_PERFECT, PLAYER_PERFECT},
        [LINEUP_GENTLE] = {PLAYER_HUMAN, PLAYER_FALLIBLE},
    };
    for (int i = 0; i < SEAT_COUNT; i++) {
        Seat *const seat = &match->seats[i];
        *seat = (Seat){.kind = kinds[roster->lineup][i]};
        if (seat->kind == PLAYER_HUMAN) {
            seat_set_name(seat, roster->lineup == LINEUP_TEAMS ? roster_team_name(roster, i)
                                                               : _("The class"));
        }
    }
}

static bool read_line(const Document *document, Roster *roster, Error *error)
{
    if (document_key_is(document, "players")) {
        return lineup_parse(document->value, &roster->lineup, error);
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (document_key_is(document, team_keys[seat])) {
            seat_set_name(&roster->teams[seat], document->value);
            return true;
        }
    }
    for (Lineup lineup = 0; lineup < LINEUP_COUNT; lineup++) {
        if (document_key_is(document, lineup_names[lineup])) {
            return roster_parse_score(document->value, roster->scores[lineup], error);
        }
    }
    return FAIL(error, _("\"%s\" does not belong here."), EXCERPT(text_string(&document->key)));
}

bool roster_read(Input *input, const char *name, Roster *roster, Error *error)
{
    Document document = document_open(input, name, format, error);
    Roster found = {0};
    while (document_next(&document, error)) {
        if (!read_line(&document, &found, error)) {
            document_blame(&document, error);
        }
    }
    *roster = document.failed ? *roster : found;
    return document_close(&document);
}

void roster_write(const Roster *roster, Text *text)
{
    document_write_heading(format, text);
    text_printf(text, "players: %s\n", lineup_names[roster->lineup]);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (roster->teams[seat].name[0] != '\0') {
            text_printf(text, "%s: %s\n", team_keys[seat], roster->teams[seat].name);
        }
    }
    for (Lineup lineup = 0; lineup < LINEUP_COUNT; lineup++) {
        const int *const score = roster->scores[lineup];
        if (score[0] + score[1] > 0) {
            text_printf(text, "%s: %d %d\n", lineup_names[lineup], score[0], score[1]);
        }
    }
}

bool roster_load(Roster *roster, Error *error)
{
    Text path = {0};
    *roster = (Roster){0};
    const bool loaded = !folder_path(FOLDER_DATA, FILE_NAME, &path, error) ||
                        !file_exists(path.bytes) ||
                        roster_read(input_open(path.bytes, error), path.bytes, roster, error) ||
                        FAIL(error, _("%s The file is kept as it is."), error->message);
    text_free(&path);
    return loaded;
}

bool roster_save(const Roster *roster, Error *error)
{
    Text path = {0};
    Text text = {0};
    roster_write(roster, &text);
    const bool saved = roster_load(&(Roster){0}, error) &&
                       folder_path(FOLDER_DATA, FILE_NAME, &path, error) &&
                       folder_prepare(path.bytes, error) && file_replace(path.bytes, &text, error);
    text_free(&text);
    text_free(&path);
    return saved;
}
