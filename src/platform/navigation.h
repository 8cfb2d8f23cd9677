/* What a key or pad control means in a menu or the lab. These are never rebound. */
#pragma once

#include "platform/events.h"

typedef struct Navigation {
    int move, adjust; /* down and right are 1 */
    bool confirm, back;
} Navigation;

Navigation navigation_of(const Event *event);
