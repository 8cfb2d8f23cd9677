/* The log of a run: every button that moved and every command that was given, in the order of their
 * play times. It is kept once. A live run reads it as a queue, a recording is the log written down,
 * an attempt is a stretch of it, and a ghost or a twin is another run that reads it. */
#pragma once

#include "base/codes.h"
#include "base/util.h"
#include "evenfall/replay.h"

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
    /* clang-format off */
    [EF_LEFT] = {"left", "Run left", "run left", {CODE_LEFT}, {PAD_LEFT}, false},
    [EF_RIGHT] = {"right", "Run right", "run right", {CODE_RIGHT}, {PAD_RIGHT}, false},
    [EF_JUMP] = {"jump", "Jump", "jump; hold for height", {CODE_UP, CODE_SPACE, CODE_Z}, {PAD_A}, true},
    [EF_SLOW] = {"slow", "Bullet time", "hold for bullet time",
                 {CODE_LEFT_SHIFT, CODE_X, CODE_RIGHT_SHIFT}, {PAD_X, PAD_SHOULDER}, false},
    /* clang-format on */
};

enum { BUTTON_COUNT = COUNT(button_kinds) };

enum {
    ACTION_RESTART = EF_FIRST_OWN_ACTION,
    ACTION_LEVEL,  /* data: the Level, which must outlive the run */
    ACTION_READY,  /* as an attempt begins: the room stands still until a button goes down */
    ACTION_WAIT,   /* a script lasts until it; data: NULL, or why the attempt stops counting */
    ACTION_METHOD, /* value: its index */
    ACTION_SET,    /* data: the row of tuning_keys; value: its new value */
};

/* The library's replay, in play time and on the heap. All zero is empty. */
typedef ef_replay Log;

/* ef_replay_add, never before time 0 and with room made for it. False if memory runs out. */
static inline bool log_add(Log *log, ef_event event) {
    ef_event *events = with_room(log->events, &log->capacity, log->count + 1, sizeof event);
    log->events = events ? events : log->events;
    event.time_ns = later(event.time_ns, 0);
    return ef_replay_add(log, event);
}

static inline void log_free(Log *log) {
    free(log->events);
    *log = (Log){0};
}

static inline bool is_button(const ef_event *event) {
    return event->action < BUTTON_COUNT;
}

static inline bool begins_attempt(const ef_event *event) {
    return event->action == ACTION_RESTART || event->action == ACTION_LEVEL;
}
