/* A queue that gives each input its own tick, however long the frame was.
 *
 *     ef_input input = ef_input_make();
 *     ef_input_push_live(&input, now_ns, EF_JUMP, true);      as each key moves
 *     while (ef_input_next_tick(&input, &clock, 1.0, 0.25)) { once a frame
 *         step(ef_input_take(&input));
 *     }
 *
 * A press lasts at least one tick. A release and a press at the same time make a new press. An
 * event that would not change its button is ignored. If left and right are both held, the one that
 * was pressed later wins. While neither is, the stick steers. */
#ifndef EVENFALL_INPUT_H
#define EVENFALL_INPUT_H

#include "evenfall/clock.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    EF_LEFT,
    EF_RIGHT,
    EF_JUMP,
    EF_SLOW,
    /* From here to 31 are buttons of your own: see ef_button_held and ef_button_pressed. */
    EF_FIRST_OWN_BUTTON = 16,
    /* From here up, actions move no button, and only ef_input_pop shows them. */
    EF_FIRST_OWN_ACTION = 32,
    /* Not a button: the event's value is the stick's position, from -1 (left) to 1. */
    EF_STICK = -2
};

/* When this many events wait, those that change nothing are dropped, and then the stick's positions
 * are thinned out. If it is still full, a press or an action of your own is refused. A release and
 * a live stick never are. */
enum { EF_INPUT_CAPACITY = 256 };

enum { EF_MAX_KEYS_DOWN = 32 };

typedef struct ef_event {
    int64_t time_ns;
    int action;
    bool down;
    bool live;        /* time_ns is still real time; ef_input_stamp turns it into play time */
    double value;     /* yours */
    const void *data; /* yours */
} ef_event;

/* What the buttons say for one step. */
typedef struct ef_controls {
    int run; /* -1 left, 0, 1 right */
    bool jump_held;
    bool jump_pressed; /* went down since the step before */
    bool slow;
    /* A bit for every button, your own too. They are for you: the library's steps ignore them. */
    unsigned held, pressed;
    double tilt; /* how hard `run` is pushed: up to 1, as a key is. With a `run`, 0 counts as 1. */
} ef_controls;

typedef struct ef_input {
    unsigned held;    /* a bit for each button: 1U << EF_JUMP */
    unsigned pressed; /* likewise, those that went down since the last take */
    int latest;       /* EF_LEFT or EF_RIGHT */

    /* Private. */
    int head, count, unstamped;
    /* With a slot for each button's release, for the stick, and for the event being pushed. */
    ef_event events[EF_INPUT_CAPACITY + EF_FIRST_OWN_ACTION + 2];
    struct {
        int button, key;
    } keys[EF_MAX_KEYS_DOWN];
    int key_count;
    const struct ef_replay *playing;
    size_t next;
    int64_t played_ns;

    /* Public again. */
    double stick;                /* -1 to 1 */
    struct ef_replay *recording; /* or NULL; see replay.h */
} ef_input;

/* Nothing queued, held or being recorded. */
ef_input ef_input_make(void);

/* Queues a button that moved at real_ns, on the same time line as the clock's readings. Returns
 * false if the queue is full. What is pushed during a pause acts when the pause ends. */
bool ef_input_push_live(ef_input *input, int64_t real_ns, int action, bool down);

/* The same, for a button with several keys: it is down from the first press to the last release.
 * `key` is any number that tells them apart, such as a scancode. A repeat is ignored, unless
 * ef_input_release_all has let go of that key. */
bool ef_input_push_key(ef_input *input, int64_t real_ns, int button, int key, bool down);

/* Queues a stick's position, from -1 (left) to 1. Within dead_zone of the middle it counts as 0,
 * and from there it rises evenly to 1. */
bool ef_input_push_stick(ef_input *input, int64_t real_ns, double position, double dead_zone);

/* Lets go of every button, key and the stick at real_ns, as when a menu opens. */
void ef_input_release_all(ef_input *input, int64_t real_ns);

/* Applies what is due, then spends a tick as ef_clock_next_tick does: at `scale`, multiplied by
 * `slow_scale` while EF_SLOW is held. A slow_scale of 0 stops time until the release. A playback
 * gives no tick after its last. */
bool ef_input_next_tick(ef_input *input, ef_clock *clock, double scale, double slow_scale);

/* Like ef_input_next_tick, for several players: each has a queue in the array, and all get the same
 * tick. Time is slow while any of them holds EF_SLOW. */
bool ef_input_next_shared_tick(ef_input *inputs, int count, ef_clock *clock, double scale,
                               double slow_scale);

/* The controls for the next step. Taking them uses up the presses; peeking does not. */
ef_controls ef_input_take(ef_input *input);
ef_controls ef_input_peek(const ef_input *input);

/* Whether a button is down for this step, and whether it went down since the step before. */
bool ef_button_held(ef_controls controls, int button);
bool ef_button_pressed(ef_controls controls, int button);

/* For scripts, recordings and actions of your own: the parts of ef_input_next_tick. */

/* Queues any event, after those already queued. Later events wait behind it until its time comes,
 * so if live keys share the queue, push it only once it is due. Returns false if the queue is full.
 */
bool ef_input_push(ef_input *input, ef_event event);

/* Stamps the live events in play time. Call it once a frame, after ef_clock_begin_frame and any
 * ef_clock_pause_at. */
void ef_input_stamp(ef_input *input, const ef_clock *clock);

/* Applies the first event and hands it over, if it is stamped at or before until_ns. */
bool ef_input_pop(ef_input *input, int64_t until_ns, ef_event *event);

/* Moves a button or the stick at once, whatever the event's time: for a queue of your own. */
void ef_input_apply(ef_input *input, ef_event event);

#ifdef __cplusplus
}
#endif

#endif
