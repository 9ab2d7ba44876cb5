#include "ui/arena/move_log.h"

#include "base/i18n.h"
#include "play/phrase.h"
#include "play/seats.h"
#include "rules/legal_moves.h"
#include "ui/widgets/frame.h"

enum {
    TURNS_MEASURED = 20, /* on each side of the cursor */
    GLYPH_COLUMNS = 2,   /* a mark or a pointer, and its space */
    GAP = 2,
    LEAST_STAGGER = 2,
    LEAST_COLUMN = 5,
    MOST_START_ROWS = 3,
};

/* The seats' columns stand side by side, or if they are too wide for that, a row each. */
typedef struct {
    int left_seat;
    int width;            /* of the figures */
    int lead;             /* the columns kept for a pointer before them, */
    int trail;            /* and for a mark after them */
    int ends[SEAT_COUNT]; /* of the figures in the left and the right column, from the left */
    bool paired;
    bool whole; /* every position fits; otherwise each move shows only what it changed */
} Columns;

void move_log_free(MoveLog *log)
{
    for (size_t i = 0; i < log->entries.count; i++) {
        text_free(&log->entries.items[i].whole);
        text_free(&log->entries.items[i].change);
    }
    free(log->entries.items);
    *log = (MoveLog){0};
}

bool move_log_handle(MoveLog *log, const Event *event)
{
    return event->target.owner == log && scroll_handle(&log->scroll, event);
}

/* An entry needs its position, so only those that come into view are made. */
static const LogEntry *entry_of(MoveLog *log, const Match *match, size_t index)
{
    while (log->entries.count <= index) {
        LIST_PUSH(&log->entries, (LogEntry){0});
    }
    LogEntry *const entry = &log->entries.items[index];
    const Turn *const turn = &match->turns.items[index];
    if (entry->whole.length == 0 || entry->serial != turn->serial) {
        Position before = match_position_at(match, index);
        Position after = position_after(&before, &turn->move);
        entry->serial = turn->serial;
        text_truncate(&entry->whole, 0);
        text_truncate(&entry->change, 0);
        phrase_figures(&after, &entry->whole);
        phrase_change(&before.parts.items[turn->move.part], &after.parts.items[turn->move.part],
                      &entry->change);
        position_free(&before);
        position_free(&after);
    }
    return entry;
}

static const char *name_of(const Match *match, int seat)
{
    const bool computer =
        match->seats[seat].kind != PLAYER_HUMAN && match->seats[1 - seat].kind == PLAYER_HUMAN;
    return computer ? player_kind_title(PLAYER_PERFECT) : seat_title(match, seat);
}

static Columns plan_columns(MoveLog *log, const Match *match, const Review *review, int room)
{
    const bool reviews = log->mode != LOG_PLAYING;
    Columns columns = {.left_seat = match_first_seat(match),
                       .lead = reviews ? GLYPH_COLUMNS : 0,
                       .trail = review->moves.count > 0 ? GLYPH_COLUMNS : 0};
    const int most = room - columns.lead - (reviews ? columns.trail : 0) - LEAST_STAGGER;
    const size_t first = MAX(match->cursor, (size_t)TURNS_MEASURED) - TURNS_MEASURED;
    int whole = 0;
    int change = 0;
    for (size_t i = first; i < MIN(match->turns.count, match->cursor + TURNS_MEASURED); i++) {
        const LogEntry *const entry = entry_of(log, match, i);
        whole = MAX(whole, columns_width(text_string(&entry->whole)));
        change = MAX(change, columns_width(text_string(&entry->change)));
    }
    /* Sheets would fit for a move or two, and then change their form. */
    columns.whole =
        whole <= most && match->start.parts.items[0].rules->presentation.look.kind != SCENE_SHEETS;
    columns.width = columns.whole ? whole : MIN(change, most);
    const int cell = columns.lead + columns.width;
    columns.trail = cell + columns.trail + LEAST_STAGGER <= room ? columns.trail : 0;
    const int left_name = columns_width(name_of(match, columns.left_seat));
    const int right_name = columns_width(name_of(match, 1 - columns.left_seat));
    const int last = room - columns.trail;
    const int between = MAX(columns.trail + 1, GAP);
    columns.paired = 2 * cell + between <= last;
    columns.ends[0] = MIN(MAX(cell, MAX(left_name, LEAST_COLUMN)), last / 2);
    columns.ends[0] = MAX(MIN(columns.ends[0], last - between - cell), cell);
    columns.ends[1] = MIN(columns.ends[0] + between + GAP + MAX(cell, right_name), last);
    return columns;
}

static void draw_start(const Position *start, Canvas *canvas, Rect *area)
{
    const char *const figures = frame_words(canvas, phrase_figures, start);
    const char *line =
        canvas_format(canvas, _("Start: %s"), frame_words(canvas, phrase_position, start));
    if (columns_width(line) > area->width) {
        line = canvas_format(canvas, _("Start: %s"), figures);
    }
    if (columns_width(line) > area->width) {
        line = canvas_format(canvas, _("Start: %s"), canvas_format(canvas, "\n%s", figures));
    }
    const Rect room = {area->x, area->y, area->width, MIN(MOST_START_ROWS, area->height / 3 + 1)};
    rect_cut_top(area, canvas_paragraph(canvas, room, ALIGN_LEFT, ROLE_TEXT, line));
}

static void draw_names(const Match *match, const Columns *columns, Canvas *canvas, Rect row)
{
    const char *const left = name_of(match, columns->left_seat);
    const int end =
        MIN(MAX(columns_width(left), columns->paired ? columns->ends[0] : 0), row.width / 2);
    const char *const right = name_of(match, 1 - columns->left_seat);
    row.width = MIN(row.width, MAX(columns->ends[1], end + 1 + columns_width(right)));
    canvas_label(canvas, rect_cut_left(&row, end), ALIGN_RIGHT, seat_role(columns->left_seat),
                 left);
    rect_cut_left(&row, 1);
    canvas_label(canvas, row, ALIGN_RIGHT, seat_role(1 - columns->left_seat), right);
}

static void draw_mark(Grade grade, Canvas *canvas, int x, int y)
{
    if (grade == GRADE_WINNING) {
        canvas_glyph(canvas, x, y, ROLE_WIN, GLYPH_TICK);
    } else if (grade == GRADE_MISTAKE) {
        canvas_glyph(canvas, x, y, ROLE_LOSS | STYLE_BOLD, GLYPH_CROSS);
    }
}

static void draw_turn(MoveLog *log, const Match *match, const Review *review, size_t turn,
                      const Columns *columns, Canvas *canvas, Rect row)
{
    const int seat = match->turns.items[turn].seat;
    const bool playing = log->mode == LOG_PLAYING;
    const bool undone = playing && turn >= match->cursor;
    const bool veiled = log->mode == LOG_VEILED && turn > match->cursor;
    const bool chosen = turn + playing == match->cursor;
    const int end = row.x + columns->ends[seat != columns->left_seat];
    const Rect cell = {end - columns->width, row.y, columns->width, 1};
    const bool graded = !veiled && turn < review->moves.count;
    const bool safe = graded && review->moves.items[turn].grade == GRADE_WINNING;
    const Style role = safe ? ROLE_WIN : seat_role(seat);
    const Style style = undone || veiled ? ROLE_LINE : role | (chosen ? STYLE_BOLD : 0);
    const LogEntry *const entry = entry_of(log, match, turn);
    const char *const text =
        veiled ? "?" : text_string(columns->whole ? &entry->whole : &entry->change);
    const Rect used = canvas_label(canvas, cell, ALIGN_RIGHT, style, text);
    if (chosen && !playing) {
        canvas_glyph(canvas, used.x - GLYPH_COLUMNS, row.y, ROLE_ACCENT | STYLE_BOLD,
                     GLYPH_POINT_RIGHT);
    }
    if (undone) {
        canvas_glyph(canvas, end, row.y, ROLE_LINE, GLYPH_DOT);
    } else if (columns->trail > 0 && graded) {
        draw_mark(review->moves.items[turn].grade, canvas, end + 1, row.y);
    }
    canvas_add_target(canvas, rect_inset(cell, -GLYPH_COLUMNS / 2, 0), log, (int)turn);
}

/* Only a move in the right column, which answers one in the left, shares its row. */
static bool opens_row(const Match *match, const Columns *columns, size_t turn)
{
    const Turn *const turns = match->turns.items;
    return !columns->paired || turn == 0 || turns[turn].seat == columns->left_seat ||
           turns[turn - 1].seat != columns->left_seat;
}

static int count_rows(const Match *match, const Columns *columns, size_t turns)
{
    int rows = 0;
    for (size_t turn = 0; turn < MIN(turns, match->turns.count); turn++) {
        rows += opens_row(match, columns, turn);
    }
    return rows;
}

void move_log_draw(MoveLog *log, const Match *match, const Review *review, Canvas *canvas,
                   Rect area)
{
    canvas_add_target(canvas, area, log, -1);
    frame_draw_heading(canvas, &area, phrase_heading(&match->start));
    draw_start(&match->start, canvas, &area);
    Columns columns = plan_columns(log, match, review, area.width);
    if (count_rows(match, &columns, SIZE_MAX) >= area.height) {
        columns = plan_columns(log, match, review, area.width - SCROLL_BAR_COLUMNS);
    }
    draw_names(match, &columns, canvas, rect_cut_top(&area, 1));

    Scroll *const scroll = &log->scroll;
    const bool changed = log->cursor != match->cursor || scroll->page != area.height;
    scroll_fit(scroll, count_rows(match, &columns, SIZE_MAX), area.height);
    if (changed) {
        const size_t turns = match->cursor + (log->mode != LOG_PLAYING);
        scroll_reveal(scroll, count_rows(match, &columns, turns) - 1);
        log->cursor = match->cursor;
    }
    scroll_draw_bar(scroll, canvas, area);
    int row = -1 - scroll->top;
    for (size_t turn = 0; turn < match->turns.count && row < area.height; turn++) {
        row += opens_row(match, &columns, turn);
        if (row >= 0 && row < area.height) {
            draw_turn(log, match, review, turn, &columns, canvas,
                      (Rect){area.x, area.y + row, area.width, 1});
        }
    }
}
