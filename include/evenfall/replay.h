/* Records an input into your memory, plays it back, and hashes the state to prove that it matches.
 *
 *     static ef_event memory[100000];
 *     ef_replay replay = {.events = memory, .capacity = 100000};
 *     ef_replay_record(&replay, &input);                    then play as usual
 *
 *     ef_input playback = ef_replay_play(&replay);          later, from the same first state
 *     while (!ef_replay_ended(&playback)) { step(ef_input_take(&playback)); }
 *
 * A recording is in game time: each ef_input_take is one tick. So no pause, freeze, time scale or
 * frame rate can put it out of step, and a playback needs no clock. */
#ifndef EVENFALL_REPLAY_H
#define EVENFALL_REPLAY_H

#include "evenfall/input.h"
#include "evenfall/player.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Events in time order. To store one, keep end_ns and each event's time_ns, action, down and value.
 * Between calls you may move the events to a larger block. */
typedef struct ef_replay {
    ef_event *events;
    size_t count, capacity;
    int64_t end_ns; /* how long it lasts */
    bool full;      /* recording ran out of room, and stopped at end_ns */
} ef_replay;

/* Empties the replay and records into it from the input's next tick, with the buttons and the stick
 * as they stand. Each change takes one event, and so does each action of your own. To stop, set
 * input->recording to NULL. */
void ef_replay_record(ef_replay *replay, ef_input *input);

/* An input that gives, tick for tick, what the recorded one gave, and ignores what is pushed. Use
 * it in that one's place, or beside it for a ghost. The replay must outlive it. */
ef_input ef_replay_play(const ef_replay *replay);

/* Whether a playback has given its last tick. False for any other input. */
bool ef_replay_ended(const ef_input *playback);

/* For loading a replay, or for a log with times of your own. */

/* Appends an event, at the last one's time if it is earlier. Returns false if there is no room. */
bool ef_replay_add(ef_replay *replay, ef_event event);

/* The event at *next if it is due by until_ns, and then *next moves on. Otherwise NULL. */
static inline const ef_event *ef_replay_next(const ef_replay *replay, size_t *next,
                                             int64_t until_ns) {
    bool due = *next < replay->count && replay->events[*next].time_ns <= until_ns;
    return due ? &replay->events[(*next)++] : NULL;
}

/* A hash that is the same on every machine: 64-bit FNV-1a over eight bytes a number, lowest first.
 * Start from EF_HASH_START and add your state field by field. -0 counts as 0. */
#define EF_HASH_START UINT64_C(0xcbf29ce484222325)
void ef_hash_int(uint64_t *hash, int64_t value);
void ef_hash_double(uint64_t *hash, double value);
void ef_hash_player(uint64_t *hash, const ef_player *player);

#ifdef __cplusplus
}
#endif

#endif
