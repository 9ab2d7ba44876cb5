#include "ui/screens/lesson/task.h"

#include "learn/pupil_answer.h"
#include "learn/pupil_game.h"
#include "ui/arena/result_card.h"
#include "ui/widgets/dialog.h"

enum {
    READING_WIDTH = 64, /* of words with no board beside them */
    PASS_CARD_ROWS = 3,
    PASS_CARD_WIDTH = 36,
    SECRET_CARD_ROWS = 12, /* at most, as a rule */
    LEAST_LOG_ROWS = 5,
    BAND_SHARE = 3,         /* of the rows, at least a third */
    ROWS_BESIDES_BAND = 17, /* the frame, and enough for a board and its words */
    ANSWER_SAFE = 1 - ANSWER_WINS,
};

void task_open(Task *task, App *app, const Lesson *lesson)
{
    task->app = app;
    task->pupil = pupil_make(lesson, app->session);
    task->arena = arena_make(app, &task->pupil.game);
    task->slate = (Slate){.pupil = &task->pupil, .board = task->arena.board};
}

void task_free(Task *task)
{
    arena_free(&task->arena);
    pupil_free(&task->pupil);
}

static StepKind kind_of(const Task *task)
{
    return pupil_step(&task->pupil)->kind;
}

static bool is_playing(const Task *task)
{
    return task->pupil.ask == ASK_PLAY;
}

/* The hints or the reasons are open, in place of the page. */
static bool is_coaching(const Task *task)
{
    return is_playing(task) && coach_is_open(&task->arena.coach);
}

static bool has_board(const Task *task)
{
    return pupil_position(&task->pupil)->parts.count > 0;
}

static bool has_just_passed(const Task *task)
{
    return task->pupil.passed && task->pupil.done && kind_of(task) == STEP_PASS;
}

/* Outside a game, which has it anyway: for working out which side to take. */
static bool offers_pencil(const Task *task)
{
    return task->pupil.ask == ASK_ANSWER && !step_has_chart(pupil_step(&task->pupil));
}

static bool is_pencilling(const Task *task)
{
    return offers_pencil(task) && pencil_tool_is_out(&task->arena.pencil);
}

/* Following the pupil. */

static void follow_cutting(Task *task)
{
    PencilTool *const tool = &task->arena.pencil;
    const Ask ask = task->pupil.ask;
    const PencilGrip grip = ask == ASK_CUT    ? PENCIL_ONLY_CUTS
                            : ask == ASK_PAIR ? PENCIL_ONLY_PAIRS
                                              : PENCIL_AWAY;
    if (tool->grip != grip) {
        pencil_tool_grip(tool, grip);
    }
    pencil_tool_show(tool);
}

static void follow_board(Task *task)
{
    const Pupil *const pupil = &task->pupil;
    Arena *const arena = &task->arena;
    slate_bring_case(&task->slate);
    arena_follow(arena);
    if (kind_of(task) == STEP_CUT) {
        follow_cutting(task);
    }
    if (pencil_tool_is_out(&arena->pencil)) {
        return;
    }
    if (!is_playing(task)) {
        const bool explains = kind_of(task) == STEP_MARK || kind_of(task) == STEP_WHY;
        board_set_marks(arena->board, explains ? &pupil->why : &pupil->game.pencil.page);
        board_set_mode(arena->board, slate_board_mode(&task->slate));
    }
    if (step_has_chart(pupil_step(pupil))) {
        slate_follow(&task->slate);
    }
    if (pupil->ruling.has_move) {
        board_point_at_move(arena->board, &pupil->ruling.move);
    }
}

void task_follow(Task *task)
{
    const Pupil *const pupil = &task->pupil;
    if (task->prose != pupil_prose(pupil) || pupil->ruling.cause != NULL) {
        task->prose = pupil_prose(pupil);
        task->page = (Page){0};
    }
    if (has_board(task)) {
        follow_board(task);
    }
}

void task_follow_step(Task *task)
{
    task->prose = NULL;
    slate_wipe(&task->slate);
    task_follow(task);
}

static void follow_or_complain(Task *task, bool done, const Error *error)
{
    task_follow(task);
    if (!done) {
        dialog_tell_error(task->app, error);
    }
}

/* Keys and clicks. */

static void answer(Task *task, size_t index)
{
    Error error;
    task->page.answer = index;
    follow_or_complain(task, pupil_answer(&task->pupil, index, &error), &error);
}

/* Nothing is left unread: the words scroll to their end first. */
static void go_on(Task *task)
{
    if (page_has_more(&task->page)) {
        scroll_handle(&task->page.scroll, &(Event){.action = ACTION_PAGE_DOWN});
        return;
    }
    const size_t step = task->pupil.step;
    Error error;
    const bool gone = pupil_go_on(&task->pupil, &error);
    if (task->pupil.step != step) {
        task_follow_step(task);
    }
    follow_or_complain(task, gone, &error);
}

static bool handle_reading(Task *task, const Event *event)
{
    if (event->action == ACTION_ACCEPT || event->action == ACTION_PICK ||
        (event_clicks(event, &task->page) && event->target.index == PAGE_GO_ON)) {
        go_on(task);
        return true;
    }
    return scroll_handle(&task->page.scroll, event);
}

/* A move, or the end of a game, is marked once it has been seen to the end. */
static bool handle_arena(Task *task, const Event *event)
{
    Pupil *const pupil = &task->pupil;

    /* The lesson shows what follows a move that was to be found, so a key only hurries it. */
    const bool hurried =
        kind_of(task) == STEP_FIND && pupil->game.match.cursor > 0 && event->kind != EVENT_TIMER;
    if (hurried) {
        board_skip_animation(task->arena.board);
    }
    const bool used = hurried ? event->action != ACTION_QUIT : arena_handle(&task->arena, event);
    Error error;
    if (!used && (event->action == ACTION_HINT || event->action == ACTION_WHY) &&
        !driver_allows(&pupil->game, ALLOW_HINTS, &error)) {
        arena_remark(&task->arena, ROLE_MUTED, error.message);
    }
    const bool followed = arena_is_moving(&task->arena) || pupil_follow_game(pupil, &error);
    follow_or_complain(task, followed, &error);
    return used;
}

static bool handle_label_move(Task *task, const Event *event)
{
    const int button = event_clicks(event, &task->page) ? event->target.index : PAGE_TEXT;
    if (event->action == ACTION_PICK || button == ANSWER_SAFE) {
        answer(task, ANSWER_SAFE);
        return true;
    }
    if (event->action == ACTION_VIEW) {
        return false; /* the marks are on this view's places */
    }
    const BoardResult result =
        button == ANSWER_WINS ? BOARD_CHOSEN : board_handle(task->arena.board, event);
    Move move;
    if (result == BOARD_CHOSEN && board_preview(task->arena.board, &move)) {
        Error error;
        follow_or_complain(task, pupil_answer_by_move(&task->pupil, &move, &error), &error);
    }
    return result != BOARD_IGNORED;
}

static bool handle_question(Task *task, const Event *event)
{
    const Step *const step = pupil_step(&task->pupil);
    const size_t count = step_answer_count(step);
    const size_t typed = utf8_fold_to_ascii(event->key) - '0' - step_first_digit(step);
    const Action action = event->action;
    Page *const page = &task->page;
    if (event_clicks(event, page) && event->target.index >= 0) {
        answer(task, (size_t)event->target.index);
    } else if (event->kind == EVENT_KEY && typed < count) {
        answer(task, typed);
    } else if (action == ACTION_PICK && step->kind == STEP_LABEL) {
        answer(task, ANSWER_SAFE);
    } else if (action == ACTION_ACCEPT || action == ACTION_PICK) {
        answer(task, page->answer);
    } else if (slate_handle_browsing(&task->slate, event)) {
        task_follow(task);
    } else if (action == ACTION_PENCIL && offers_pencil(task)) {
        pencil_tool_take_out(&task->arena.pencil);
    } else if (action >= ACTION_LEFT && action <= ACTION_DOWN) {
        const bool on = action == ACTION_RIGHT || action == ACTION_DOWN;
        page->answer = (page->answer + (on ? 1 : count - 1)) % count;
        page->follows = step->kind == STEP_GUESS;
    } else {
        return false;
    }
    return true;
}

static bool handle_marking(Task *task, const Event *event)
{
    if (event->action != ACTION_ACCEPT) {
        const bool used = slate_handle_marking(&task->slate, event);
        task_follow(task);
        return used;
    }
    Error error;
    follow_or_complain(task, pupil_test_marks(&task->pupil, &error), &error);
    return true;
}

static bool handle_cutting(Task *task, const Event *event)
{
    Pupil *const pupil = &task->pupil;
    const bool pairs = pupil->ask == ASK_PAIR;
    const Event space = {.kind = EVENT_KEY, .action = ACTION_PICK};
    const bool accepts = event->action == ACTION_ACCEPT;
    if (accepts && !pairs) {
        pupil_test_cuts(pupil);
    } else if (event->action == ACTION_SHOW && !pairs) {
        pupil_show_cuts(pupil);
    } else if (!pencil_tool_handle(&task->arena.pencil, accepts ? &space : event)) {
        return false;
    } else if (pairs) {
        pupil_follow_pairs(pupil);
    }
    task_follow(task);
    return true;
}

bool task_handle(Task *task, const Event *event)
{
    if (!is_coaching(task) && scroll_handle_panel(&task->page.scroll, &task->page, event)) {
        return true;
    }
    if (is_pencilling(task)) {
        const bool used = pencil_tool_handle(&task->arena.pencil, event);
        task_follow(task);
        return used;
    }
    if (event->action == ACTION_PLAY_ON && pupil_may_play(&task->pupil)) {
        pupil_play(&task->pupil);
        task_follow(task);
        return true;
    }
    switch (task->pupil.ask) {
    case ASK_PLAY:
        return handle_arena(task, event);
    case ASK_ANSWER:
        return slate_takes_moves(&task->slate) ? handle_label_move(task, event)
                                               : handle_question(task, event);
    case ASK_MARK:
        return handle_marking(task, event);
    case ASK_CUT:
    case ASK_PAIR:
        return handle_cutting(task, event);
    default:
        return handle_reading(task, event);
    }
}

/* Drawing. */

static void add_question_keys(const Task *task, KeyBar *keys)
{
    if (is_pencilling(task)) {
        pencil_tool_add_keys(&task->arena.pencil, keys);
        keys->sealed = true;
    } else if (slate_takes_moves(&task->slate)) {
        board_add_keys(task->arena.board, keys);
        keys->count -= keys->hints[keys->count - 1].action == ACTION_VIEW;
        key_bar_add(keys, ACTION_PICK, _("safe"));
    } else {
        key_bar_add(keys, kind_of(task) == STEP_GUESS ? ACTION_UP : ACTION_LEFT, _("choose"));
        key_bar_add(keys, ACTION_ACCEPT, C_("verb", "answer"));
        key_bar_add_if(keys, offers_pencil(task), ACTION_PENCIL, _("pencil"));
        key_bar_add_if(keys, slate_is_browsing(&task->slate), ACTION_LEFT, _("look at another"));
    }
}

static void add_keys(const Task *task, KeyBar *keys)
{
    const Pupil *const pupil = &task->pupil;
    if (pupil->ask == ASK_ANSWER) {
        add_question_keys(task, keys);
    } else if (pupil->ask == ASK_MARK) {
        key_bar_add(keys, ACTION_LEFT, _("choose"));
        key_bar_add_if(keys, pupil->chart.columns > 0, ACTION_UP, _("choose"));
        key_bar_add(keys, ACTION_PICK, C_("pencil", "mark"));
        key_bar_add(keys, ACTION_ACCEPT, _("test my marks"));
    } else if (pupil->ask == ASK_CUT || pupil->ask == ASK_PAIR) {
        key_bar_add_if(keys, pupil->ask == ASK_CUT, ACTION_ACCEPT, C_("verb", "check"));
        pencil_tool_add_keys(&task->arena.pencil, keys);
        key_bar_add_if(keys, pupil->ask == ASK_CUT && pupil->feedback.length > 0, ACTION_SHOW,
                       _("show me"));
    } else {
        key_bar_add(keys, ACTION_ACCEPT, _("go on"));
    }
    key_bar_add_if(keys, pupil_may_play(pupil), ACTION_PLAY_ON,
                   pupil->disputed ? _("play it out") : _("play again"));
}

static bool shows_card_alone(const Task *task)
{
    return has_just_passed(task) && pupil_step(&task->pupil)->after.count == 0;
}

static int band_rows(const Task *task, const Canvas *canvas)
{
    return slate_band_rows(&task->slate, frame_inner_width(canvas));
}

static bool has_band(const Task *task, const Canvas *canvas)
{
    return band_rows(task, canvas) > 0 &&
           band_rows(task, canvas) + ROWS_BESIDES_BAND <= canvas->height;
}

void task_fill_frame(Task *task, Canvas *canvas, Frame *frame)
{
    if (is_playing(task)) {
        arena_fill_frame(&task->arena, canvas, frame);
    } else {
        frame->status_rows = page_status_rows(&task->pupil, frame_inner_width(canvas));
        add_keys(task, &frame->keys);
    }
    if (has_board(task) && !is_playing(task)) {
        frame->rule =
            frame_words(canvas, position_word_rule_and_goal, pupil_position(&task->pupil));
    }
    const bool has_panel = has_board(task) && !shows_card_alone(task) && !has_band(task, canvas);
    frame->panel = has_panel ? PANEL_WIDE : PANEL_NONE;
}

static const char *word_onward(const Task *task)
{
    const Pupil *const pupil = &task->pupil;
    if (page_has_more(&task->page)) {
        return _("Press Enter to read on.");
    }
    if (pupil->done && pupil->step + 1 == pupil->lesson->steps.count) {
        return pupil->lesson->stage != NULL ? _("Press Enter to go back to the map.")
                                            : _("Press Enter to finish.");
    }
    if (pupil_may_play(pupil)) {
        return pupil->disputed ? _("Not convinced? Press p to play it out, or Enter to go on.")
                               : _("Press p to try again, or Enter to go on.");
    }
    const bool again =
        pupil->mood == MOOD_WRONG && (kind_of(task) == STEP_FIND || kind_of(task) == STEP_WIN);
    return again ? _("Press Enter to try again.") : _("Press Enter to go on.");
}

static PageStatus word_status(const Task *task, Canvas *canvas)
{
    const Pupil *const pupil = &task->pupil;
    if (pupil->ask == ASK_READ || pupil->ask == ASK_NOTHING) {
        return (PageStatus){.prompt = word_onward(task), .buttons = BUTTONS_GO_ON};
    }
    if (pupil->ask == ASK_CUT || pupil->ask == ASK_PAIR) {
        return (PageStatus){
            .prompt = pencil_tool_guide(&task->arena.pencil, canvas),
            .guide =
                _("Choose a size with up and down, or a digit. When all is cut, press Enter.")};
    }
    if (is_pencilling(task)) {
        return (PageStatus){.prompt = pencil_tool_guide(&task->arena.pencil, canvas),
                            .guide = _("Your own notes: nothing is checked.")};
    }
    Text *const question = canvas_scratch(canvas);
    step_word_question(pupil_step(pupil), pupil->item, question);
    PageStatus status = {.prompt = text_string(question), .buttons = BUTTONS_ANSWERS};
    if (pupil->ask == ASK_MARK) {
        status.guide = _("Mark your guesses with Space. Then press Enter to have them tested.");
        status.buttons = BUTTONS_NONE;
    } else if (slate_takes_moves(&task->slate)) {
        status.guide = _("Can the computer move from here to a safe place? Then show how: choose "
                         "the move, and press Enter. If it cannot, press Space.");
        status.buttons = BUTTONS_MOVE;
    } else if (kind_of(task) == STEP_GUESS) {
        status.buttons = BUTTONS_NONE;
    }
    return status;
}

static void draw_card(const Task *task, Canvas *canvas, Rect area)
{
    const Lesson *const lesson = task->pupil.lesson;
    if (lesson->stage != NULL) {
        rect_cut_top(&area, MAX(area.height - SECRET_CARD_ROWS, 0) / 2);
        secret_card_draw(words_text(&lesson->secret), &task->app->session->progress, canvas, &area);
        return;
    }
    const Rect card = rect_centre(area, PASS_CARD_WIDTH, PASS_CARD_ROWS);
    canvas_box(canvas, card, ROLE_WIN);
    const Rect used = canvas_label(canvas, rect_inset(card, 1, 1), ALIGN_CENTRE,
                                   ROLE_WIN | STYLE_BOLD, _("Lesson passed!"));
    canvas_glyph(canvas, used.x - 2, used.y, ROLE_PIECE, GLYPH_STAR);
    canvas_glyph(canvas, used.x + used.width + 1, used.y, ROLE_PIECE, GLYPH_STAR);
    area.height -= card.y + card.height + 1 - area.y;
    area.y = card.y + card.height + 1;
    canvas_paragraph(canvas, area, ALIGN_CENTRE, ROLE_TEXT, words_text(&lesson->secret));
}

/* What each move has left goes below the words, where there is room. */
static void draw_panel(Task *task, Canvas *canvas, Rect area)
{
    if (!is_coaching(task)) {
        rect_cut_top(&area, page_draw_panel(&task->page, &task->pupil, canvas, area) + 1);
    }
    const bool has_moves = task->pupil.game.match.cursor > 0 && kind_of(task) != STEP_FIND;
    if (is_coaching(task) || (has_moves && has_board(task) && area.height >= LEAST_LOG_ROWS)) {
        arena_draw_panel(&task->arena, canvas, area);
    }
}

/* Returns the area for the words. */
static Rect draw_with_band(Task *task, Canvas *canvas, Rect area)
{
    const int rows = MAX(band_rows(task, canvas), area.height / BAND_SHARE);
    slate_draw_band(&task->slate, canvas, rect_cut_bottom(&area, rows));
    canvas_fill_glyph(canvas, rect_cut_bottom(&area, 1), ROLE_LINE, GLYPH_HORIZONTAL);
    const int words = MIN(area.width / 2 + 2, READING_WIDTH);
    board_draw(task->arena.board, canvas, frame_split(canvas, &area, area.width - words));
    return area;
}

void task_draw(Task *task, Canvas *canvas, FrameAreas areas)
{
    if (!has_board(task)) {
        areas.panel = rect_inset(rect_centre(areas.body, READING_WIDTH, areas.body.height), 0, 1);
    } else if (has_just_passed(task)) {
        draw_card(task, canvas, areas.body);
    } else if (has_band(task, canvas)) {
        areas.panel = draw_with_band(task, canvas, areas.body);
    } else {
        slate_draw(&task->slate, canvas, areas.body);
    }
    if (!shows_card_alone(task)) {
        draw_panel(task, canvas, areas.panel);
    } else {
        task->page.scroll = (Scroll){0};
    }
    if (is_playing(task)) {
        arena_draw_status(&task->arena, canvas, areas.status);
    } else {
        page_draw_status(&task->page, &task->pupil, word_status(task, canvas), canvas,
                         areas.status);
    }
}
