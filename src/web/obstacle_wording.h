/* Why a browser cannot judge a program, in the current language. */
#ifndef PURI_OBSTACLE_WORDING_H
#define PURI_OBSTACLE_WORDING_H

#include "base/annotations.h"
#include "judge/run.h"

NEVER_NULL const char *obstacle_sentences(enum obstacle obstacle);

#endif
