/* The limits, credits and comparison of an exported package. */
#ifndef PURI_SETTINGS_H
#define PURI_SETTINGS_H

#include "export/staging.h"
#include "judge/suite.h"

/* False, with a complaint, if the problem's own settings cannot be read. */
bool add_settings(struct staging *staging, const struct problem *problem,
                  const struct suite *suite);

#endif
