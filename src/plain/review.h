/* A review in plain lines. */
#ifndef NIMBER_PLAIN_REVIEW_H
#define NIMBER_PLAIN_REVIEW_H

#include "play/review.h"

/* The review must come from review_make_in_full. */
void plain_review(const Match *match, const Review *review);

#endif
