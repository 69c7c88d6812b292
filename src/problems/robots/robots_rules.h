/* The bounds and the spelling of robots. */
#ifndef PURI_ROBOTS_RULES_H
#define PURI_ROBOTS_RULES_H

#include "base/bound.h"

enum { ROBOTS_LEFT = 'L', ROBOTS_RIGHT = 'R', ROBOTS_FORWARD = 'F', ROBOTS_LONGEST_SIDE = 100 };

static const struct bound ROBOTS_WIDTH = {
    "A", N_("the width"), .min = 1, .max = ROBOTS_LONGEST_SIDE, .floor = 1, .cap = 1000000};

static const struct bound ROBOTS_HEIGHT = {
    "B", N_("the height"), .min = 1, .max = ROBOTS_LONGEST_SIDE, .floor = 1, .cap = 1000000};

static const struct bound ROBOTS_CROWD = {
    "N", N_("the number of robots"), .min = 1, .max = 100, .floor = 1, .cap = 10000};

static const struct bound ROBOTS_ORDERS = {
    "M", N_("the number of orders"), .min = 1, .max = 100, .floor = 1, .cap = 10000};

static const struct bound ROBOTS_REPEATS = {
    "count", N_("an order's count"), .min = 1, .max = 100, .floor = 1, .cap = 1000000000};

/* Clockwise, so that a right turn moves on by one. */
static const char ROBOTS_HEADINGS[] = "NESW";
static const char ROBOTS_HEADING_NAME[] = N_("a heading (N, E, S or W)");

static const char ROBOTS_ACTIONS[] = "LRF";
static const char ROBOTS_ACTION_NAME[] = N_("an action (L, R or F)");

#endif
