/* The rows of the options page. */
#pragma once

#include "scenes/play.h"

enum {
    OPTION_CAP,
    OPTION_VOLUME,
    OPTION_FULLSCREEN,
    OPTION_EFFECTS,
    OPTION_GHOST,
    OPTION_METHOD,
    OPTION_FEEL,
    OPTION_TWINS,
    OPTION_FIRST_BUTTON,
    OPTION_RESET_KEYS = OPTION_FIRST_BUTTON + BUTTON_COUNT,
    OPTION_COUNT
};

extern const char *const option_labels[OPTION_COUNT];

KeyNames option_value(const Play *play, int option);

/* For all but the buttons. */
void option_change(Play *play, int option, int direction);

/* Returns false if the key is taken by something else. */
bool option_bind(Play *play, int button, const Event *key);
