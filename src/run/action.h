/* What an event on a run's timeline can do: move a button, or give a command. */
#pragma once

#include "base/codes.h"
#include "base/util.h"
#include "evenfall/input.h"

enum { KEYS_PER_BUTTON = 3 };

typedef struct ButtonKind {
    const char *name;  /* in scripts, settings and signs */
    const char *label; /* in Options */
    const char *help;
    int keys[KEYS_PER_BUTTON]; /* unless they are rebound */
    int pad[2];
    /* True if it acts once, when it is pressed. The other buttons act for as long as they are held.
     * So a press made in a menu, or before a restart, must not count as one in the game. */
    bool fires;
} ButtonKind;

/* Every button, at the number of its action. Scripts, settings, Options and the help page are all
 * made from this table. */
static const ButtonKind button_kinds[] = {
    [EF_LEFT] = {"left", "Run left", "run left", {CODE_LEFT}, {PAD_LEFT}, false},
    [EF_RIGHT] = {"right", "Run right", "run right", {CODE_RIGHT}, {PAD_RIGHT}, false},
    [EF_JUMP] =
        {"jump", "Jump", "jump; hold for height", {CODE_UP, CODE_SPACE, CODE_Z}, {PAD_A}, true},
    [EF_SLOW] = {"slow",
                 "Bullet time",
                 "hold for bullet time",
                 {CODE_LEFT_SHIFT, CODE_X, CODE_RIGHT_SHIFT},
                 {PAD_X, PAD_SHOULDER},
                 false},
};

enum { BUTTON_COUNT = COUNT(button_kinds) };

enum {
    ACTION_RESTART = EF_FIRST_OWN_ACTION,
    ACTION_LEVEL,  /* data: the Level, which must outlive the run */
    ACTION_WAIT,   /* does nothing, but a script lasts until it */
    ACTION_METHOD, /* value: its index */
    ACTION_SET,    /* data: the row of tuning_keys; value: its new value */
};

static inline bool is_button(const ef_event *event) {
    return event->action < BUTTON_COUNT;
}

static inline bool begins_attempt(const ef_event *event) {
    return event->action == ACTION_RESTART || event->action == ACTION_LEVEL;
}
