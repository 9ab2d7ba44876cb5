#include "learn/summary.h"

#include "learn/calendar.h"
#include "learn/course.h"
#include "learn/daily.h"
#include "learn/drill.h"

const char *summary_headline(const Round *round)
{
    const size_t score = round_score(round);
    if (round->kind == ROUND_RUN) {
        return (Number)score > round->best ? _("A new best!") : _("Out of lives.");
    }
    if (score == round->length) {
        return _("A perfect round!");
    }
    return 2 * score >= round->length ? _("Well done.") : _("Every miss is a clue.");
}

static void word_streak(const Round *round, Text *text)
{
    const Number streak = daily_streak(&round->session->progress, round->today);
    if (round->number != round->today) {
        text_add_sentence(text, _("Only today's puzzles add to your streak."));
    } else if (streak > 1) {
        text_add_sentence(text, _("That makes %s days in a row. New puzzles come tomorrow."),
                          NUMERAL(streak));
    } else {
        text_add_sentence(text, _("Your streak has begun. New puzzles come tomorrow."));
    }
}

/* Of all the round's puzzles of the same game as this one; 0 unless it is the first of them. */
static int level_change_from(const Puzzles *puzzles, size_t first)
{
    const Game *const game = progress_game_of(&puzzles->items[first].position);
    int change = 0;
    for (size_t i = 0; i < puzzles->count; i++) {
        if (progress_game_of(&puzzles->items[i].position) != game) {
            continue;
        }
        if (i < first) {
            return 0;
        }
        change += puzzles->items[i].level_change;
    }
    return change;
}

/* In a mix, only of the games whose level has moved. */
static void word_levels(const Round *round, Text *text)
{
    for (size_t i = 0; i < round->puzzles.count; i++) {
        const Position *const position = &round->puzzles.items[i].position;
        const int change = level_change_from(&round->puzzles, i);
        if (change == 0 && (i > 0 || round->blank->parts.count == 0)) {
            continue;
        }
        Text title = {0};
        position_word_title(position, &title);
        text_add_sentence(text,
                          change > 0   ? _("%s: up to level %s.")
                          : change < 0 ? _("%s: back to level %s.")
                                       : _("%s: still level %s."),
                          text_string(&title),
                          NUMERAL(drill_level(&round->session->progress, position)));
        text_free(&title);
    }
}

static void word_best(const Round *round, Text *text)
{
    if (round->best > 0) {
        text_add_sentence(text,
                          (Number)round_score(round) > round->best ? _("Your old best was %s.")
                                                                   : _("Your best is %s."),
                          NUMERAL(round->best));
    }
}

void summary_word_news(const Round *round, Text *text)
{
    if (round->kind == ROUND_DAILY) {
        word_streak(round, text);
    } else if (round->kind == ROUND_TWISTS) {
        text_add_sentence(text, _("You have solved %s of the %s twists."),
                          NUMERAL(twists_count_solved(&round->twists, &round->session->progress)),
                          NUMERAL(round->twists.count));
    } else {
        (round->kind == ROUND_RUN ? word_best : word_levels)(round, text);
        if (puzzles_count(&round->puzzles, ANSWER_MISSED) > 0) {
            text_add_sentence(text, _("What you missed will come back in a drill."));
        }
    }
}

static size_t rank_of(const Stage *stage, const Progress *progress)
{
    return stage->number + (stage_is_found(stage, progress) ? STAGES_MAX : 0);
}

const Position *summary_miss(const Round *round)
{
    const Progress *const progress = &round->session->progress;
    const Stage *best = NULL;
    const Position *miss = NULL;
    for (size_t i = 0; i < round->puzzles.count; i++) {
        const Puzzle *const puzzle = &round->puzzles.items[i];
        const Stage *const stage = path_stage_for(&puzzle->position);
        if (puzzle->answer == ANSWER_MISSED && stage != NULL &&
            (best == NULL || rank_of(stage, progress) < rank_of(best, progress))) {
            best = stage;
            miss = &puzzle->position;
        }
    }
    return miss;
}

const Stage *summary_word_stage(const Position *miss, Text *text)
{
    const Stage *const stage = miss != NULL ? path_stage_for(miss) : NULL;
    if (stage == NULL) {
        return NULL;
    }
    const Game *const game = progress_game_of(miss);
    Text title = {0};
    position_word_title(miss, &title);
    Lesson head = course_head(stage);
    text_add_sentence(text,
                      game != NULL && stage_teaches(stage, game)
                          ? _("%s: its secret is in stage %s, \"%s\".")
                          : _("%s: the idea of stage %s, \"%s\", works here too."),
                      text_string(&title), NUMERAL(stage->number), words_text(&head.title));
    lesson_free(&head);
    text_free(&title);
    return stage;
}

void summary_word_result(const Round *round, Codepoint right, Codepoint missed, Text *text)
{
    text_printf(text, "nimber daily %s [", DATE_TEXT(round->number));
    for (size_t i = 0; i < round->puzzles.count; i++) {
        text_add_character(text, round->puzzles.items[i].answer == ANSWER_RIGHT ? right : missed);
    }
    text_printf(text, "] %s/%s", NUMERAL(round_score(round)), NUMERAL(round->length));
    const Number streak = daily_streak(&round->session->progress, round->today);
    if (round->number == round->today && streak > 1) {
        text_add(text, " ");
        text_printf(text, P_("%s day in a row", "%s days in a row", streak), NUMERAL(streak));
    }
}
