/* Moving through a lesson. study_marks.c has the marking, and study_words.c the questions. */
#include "learn/study.h"

#include "learn/study_parts.h"
#include "solve/explain.h"
#include "solve/fair_deal.h"

enum {
    DEALS_PER_LOSS = 3,
    DEAL_ATTEMPTS = 8, /* to find one that is not the last again */
};

void study_free(Study *study)
{
    position_free(&study->position);
    explanation_free(&study->why);
    text_free(&study->feedback);
}

const Step *study_step(const Study *study)
{
    return &study->lesson->steps.items[study->step];
}

const Prose *study_prose(const Study *study)
{
    const Step *const step = study_step(study);
    return study->done && step->after.count > 0 ? &step->after : &step->before;
}

Match study_match(const Study *study)
{
    return match_make(&study->position, PLAYER_PERFECT, study->computer_starts);
}

bool study_may_skip(const Study *study)
{
    return study->step + 1 < study->lesson->steps.count &&
           (study->done || study_step(study)->kind != STEP_PASS);
}

void study_post(Study *study, const Position *position)
{
    const Position copy = position_copy(position);
    position_free(&study->position);
    study->position = copy;
    study->postings++;
    study->has_move = false;
}

void study_finish_step(Study *study)
{
    const size_t count = study->lesson->steps.count;
    bool last = study_step(study)->kind == STEP_PASS || study->step + 1 == count;
    for (size_t i = study->step + 1; i < count; i++) {
        last &= study->lesson->steps.items[i].kind != STEP_PASS;
    }
    study->passed |= last;
    study->done = true;
    study->ask = ASK_READ;
}

void study_pose_case(Study *study)
{
    const Step *const step = study_step(study);
    const size_t count = step->cases.list.count;
    while (study->item < count && step->cases.list.items[study->item].given) {
        study->item++;
    }
    study_post(study, &step->cases.list.items[MIN(study->item, count - 1)].position);
    study->ask = step->kind == STEP_FIND ? ASK_MOVE : ASK_ANSWER;
    if (study->item == count) {
        study_finish_step(study);
    }
}

/* One with that outcome if there is any, at random. */
static const Case *draw_case(const Cases *cases, bool wins, Random *random)
{
    const Case *drawn = &cases->list.items[random_index(random, cases->list.count)];
    size_t fitting = 0;
    for (size_t i = 0; i < cases->list.count; i++) {
        if (cases->list.items[i].wins == wins && random_index(random, ++fitting) == 0) {
            drawn = &cases->list.items[i];
        }
    }
    return drawn;
}

static bool deal(Study *study, Error *error)
{
    const Step *const step = study_step(study);
    const bool wins = random_index(study->random, DEALS_PER_LOSS) > 0;
    if (step->cases.list.count > 0) {
        const Case *const last = study->dealt;
        for (int i = 0; i < DEAL_ATTEMPTS && study->dealt == last; i++) {
            study->dealt = draw_case(&step->cases, wins, study->random);
        }
        study_post(study, &study->dealt->position);
        return true;
    }
    Position dealt;
    if (!deal_position(study->solver, &step->blank, step->size, wins ? DEAL_FAIR : DEAL_LOST,
                       study->random, &dealt, error) &&
        /* Some games have no start that is a loss. */
        (error->status != STATUS_BAD_INPUT ||
         !deal_position(study->solver, &step->blank, step->size, DEAL_FAIR, study->random, &dealt,
                        error))) {
        return false;
    }
    study_post(study, &dealt);
    position_free(&dealt);
    return true;
}

static bool pose(Study *study, Error *error)
{
    const Step *const step = study_step(study);
    const Case *const first = step->cases.list.items;
    text_truncate(&study->feedback, 0);
    study->mood = MOOD_PLAIN;
    study->computer_starts = step->kind == STEP_WIN && !first->wins;
    study->ask = ASK_READ;
    switch (step->kind) {
    case STEP_SAY:
    case STEP_MARK:
    case STEP_WHY:
        study_post(study, first != NULL ? &first->position : &(Position){0});
        study_finish_step(study);
        return step->kind == STEP_SAY ||
               explain_position(study->solver, &study->position, &study->why, error);
    case STEP_PLAY:
    case STEP_WIN:
        study_post(study, &first->position);
        study->ask = ASK_GAME;
        return true;
    case STEP_PASS:
        study->ask = deal(study, error) ? ASK_ANSWER : ASK_READ;
        return study->ask == ASK_ANSWER;
    case STEP_GUESS:
        study_post(study, &first[step->cases.list.count / 2].position);
        study->item = step->cases.list.count;
        study->ask = ASK_ANSWER;
        return true;
    default:
        study_pose_case(study);
        return true;
    }
}

bool study_seek(Study *study, size_t step, Error *error)
{
    explanation_free(&study->why);
    study->why = (Explanation){0};
    study->step = step;
    study->item = 0;
    study->wins = 0;
    study->done = false;
    study_post(study, &(Position){0});
    return pose(study, error);
}

bool study_go_on(Study *study, Error *error)
{
    if (!study->done) {
        return pose(study, error);
    }
    if (study->step + 1 < study->lesson->steps.count) {
        return study_seek(study, study->step + 1, error);
    }
    study->ask = ASK_NOTHING;
    return true;
}
