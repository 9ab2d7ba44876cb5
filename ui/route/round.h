/* The round of puzzles that a route asks for, in either front end. */
#ifndef NIMBER_UI_ROUTE_ROUND_H
#define NIMBER_UI_ROUTE_ROUND_H

#include "learn/daily.h"
#include "learn/round.h"
#include "ui/route.h"

/* For GO_DAILY, GO_DRILL, GO_RUN and GO_TWIST. It has yet to be begun, and borrows the route. */
static inline Round route_round(const Route *route, Session *session)
{
    static const RoundKind kinds[GO_COUNT] = {
        [GO_DAILY] = ROUND_DAILY,
        [GO_DRILL] = ROUND_DRILL,
        [GO_RUN] = ROUND_RUN,
        [GO_TWIST] = ROUND_TWISTS,
    };
    return (Round){.session = session,
                   .kind = kinds[route->to],
                   .blank = &route->position,
                   .number = route->number,
                   .today = calendar_today()};
}

#endif
