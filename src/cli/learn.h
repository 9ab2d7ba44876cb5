/* What `nimber list` needs of `nimber learn`. */
#ifndef NIMBER_CLI_LEARN_H
#define NIMBER_CLI_LEARN_H

void learn_list_lessons(void);

#endif
