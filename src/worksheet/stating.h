/* Tells the pupils of a worksheet the rules of its games, each as seldom as will do. */
#ifndef NIMBER_WORKSHEET_STATING_H
#define NIMBER_WORKSHEET_STATING_H

#include "worksheet/worksheet.h"

/* Once all the questions are added: says each rule, in the heading if that can. */
void worksheet_state_rules(Worksheet *sheet);

#endif
