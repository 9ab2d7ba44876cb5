/* The case of tokens on a graph, for answer.c. */
#ifndef NIMBER_CONTEST_ANSWER_GRAPH_H
#define NIMBER_CONTEST_ANSWER_GRAPH_H

#include "contest/sitting.h"

bool answer_graph(Sitting *sitting, Number vertices);

#endif
