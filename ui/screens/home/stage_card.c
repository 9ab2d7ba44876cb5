#include "ui/screens/home/stage_card.h"

#include "ui/board/board.h"

enum {
    WORDS_WIDTH = 46, /* beside the picture */
    SIDE_BY_SIDE_WIDTH = 90,
    LEAST_PICTURE_ROWS = 4,
    ROOMY_ROWS = 14,
};

const Position *stage_card_board(const Lesson *lesson)
{
    for (size_t i = 0; i < lesson->steps.count; i++) {
        if (lesson->steps.items[i].kind == STEP_PLAY) {
            return &lesson->steps.items[i].cases.cells.items[0].position;
        }
    }
    return NULL;
}

/* NULL if there is nothing to say. */
static const char *word_standing(const Lesson *lesson, const Progress *progress, Canvas *canvas)
{
    const Stage *const stage = lesson->stage;
    const Standing standing =
        progress_standing(progress, stage->taught[0] != NULL ? game_name(stage->taught[0]) : "");
    const Number step = progress_tallied(progress, TALLY_STEP, stage->name);
    const Number losses = standing.counts[STANDING_LOSSES];
    const Number best = standing.counts[STANDING_BEST_RUN];
    if (stage_is_found(stage, progress)) {
        return best == 0 ? NULL
                         : canvas_format(canvas, _("Level %s of %s. Best streak: %s."),
                                         NUMERAL(standing_level(standing)), NUMERAL(DEAL_LEVELS),
                                         NUMERAL(best));
    }
    if (step > 0 && step < (Number)lesson->steps.count) {
        return canvas_format(canvas, _("You stopped here: %s."),
                             phase_title(lesson_phase(lesson, (size_t)step)));
    }
    return losses == 0
               ? NULL
               : canvas_format(canvas,
                               P_("You have lost %s game. What did it keep leaving you?",
                                  "You have lost %s games. What does it keep leaving you?", losses),
                               NUMERAL(losses));
}

static void draw_words(const Lesson *lesson, const Progress *progress, Canvas *canvas, Rect *area)
{
    const bool found = stage_is_found(lesson->stage, progress);
    const int gap = area->height >= ROOMY_ROWS + ROOMY_ROWS / 2 || area->width == WORDS_WIDTH;
    const char *const standing = word_standing(lesson, progress, canvas);
    Rect heading = rect_cut_top(area, 1 + gap);
    if (found) {
        canvas_glyph(canvas, rect_cut_left(&heading, 2).x, heading.y, ROLE_PIECE, GLYPH_STAR);
    }
    canvas_label(canvas, heading, ALIGN_LEFT, ROLE_TITLE,
                 canvas_format(canvas, _("Stage %s: %s"), NUMERAL(lesson->stage->number),
                               words_text(&lesson->title)));
    canvas_flow(canvas, area, gap, found ? ROLE_WIN : ROLE_TEXT,
                words_text(found ? &lesson->secret : &lesson->about));
    if (standing != NULL) {
        canvas_flow(canvas, area, gap, ROLE_ACCENT, standing);
    }
}

void stage_card_draw(const Lesson *lesson, const Progress *progress, Canvas *canvas, Rect area)
{
    if (area.width >= SIDE_BY_SIDE_WIDTH) {
        Rect words = rect_cut_left(&area, WORDS_WIDTH);
        draw_words(lesson, progress, canvas, &words);
    } else {
        draw_words(lesson, progress, canvas, &area);
    }
    const Position *const board = stage_card_board(lesson);
    if (board != NULL && area.height >= LEAST_PICTURE_ROWS) {
        board_draw_picture(board, canvas, rect_inset(area, 1, area.height >= ROOMY_ROWS));
    }
}
