/* What is printed on the player's keys. */
#pragma once

#include "run/buttons.h"
#include "sim/level.h"

typedef struct KeyNames {
    char text[2 * MAX_LABEL];
} KeyNames;

/* "↑, Space, Z", or only the first `most`. */
KeyNames key_names(const Bindings *bindings, int button, int most);

/* A sign or a hint. {jump} and the like become the key that is bound to it, and any other {word} is
 * lit as a key. */
KeyNames keys_spelled_in(const char *text, const Bindings *bindings);
