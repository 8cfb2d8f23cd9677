/* The clock turns one counter reading a frame into 1 ms ticks.
 *
 *     ef_clock_begin_frame(&clock, ef_counter_to_ns(start, counter(), frequency));
 *     while (ef_clock_next_tick(&clock, scale)) { step(EF_TICK_NS); }
 *
 * Real time is what the counter says. Play time is real time without stalls and pauses. Game time
 * counts the ticks that have run. A time scale changes how much play time passes between two ticks,
 * and never the length of a tick. */
#ifndef EVENFALL_CLOCK_H
#define EVENFALL_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define EF_TICK_NS INT64_C(1000000)
#define EF_SECOND_NS INT64_C(1000000000)

typedef struct ef_clock_def {
    double stall_limit;  /* s; a longer frame is a stall. Infinity turns the rule off. */
    double stall_credit; /* s that a stall counts for, at most stall_limit */
} ef_clock_def;

/* How many pauses a clock remembers, for what happened before them and is stamped afterwards. */
enum { EF_CLOCK_PAUSES = 8 };

typedef struct ef_clock {
    /* Yours to change between frames. */
    ef_clock_def def;
    bool paused;

    /* Yours to read. */
    bool started;           /* a frame has begun */
    bool skipped;           /* this frame is the first, a stall or paused */
    int64_t real_ns;        /* this frame's reading */
    int64_t delta_ns;       /* real time since the reading before, as measured */
    int64_t frame_start_ns; /* play time at the reading before */
    int64_t play_ns;        /* play time at this reading */
    int64_t tick_start_ns;  /* play time at which the next tick starts */
    int64_t stalls;
    double tick_fraction; /* how much of the next tick has passed, 0 to 1; for drawing */

    /* Private. */
    int64_t played_until_ns; /* the real time at which play time reached play_ns */
    int64_t frozen_ns;       /* how far a freeze has put off the next tick */
    int pause_count;
    struct {
        int64_t from_ns, until_ns;       /* real time */
        int64_t play_ns, frame_start_ns; /* as they were at from_ns */
    } pauses[EF_CLOCK_PAUSES];
} ef_clock;

/* By default, a frame that lasts over one second is dropped. */
ef_clock_def ef_clock_def_default(void);

ef_clock ef_clock_make(ef_clock_def def);

/* Ends one frame and begins the next. The first call only starts the clock, so the time spent
 * loading is never played. If the counter goes backwards, no time passes. */
void ef_clock_begin_frame(ef_clock *clock, int64_t now_ns);

/* The play time that this frame is worth: its delta, unless it was a stall or paused. */
int64_t ef_clock_elapsed_ns(const ef_clock *clock);

/* Returns true if this frame has time for one more tick, and uses that time up. Otherwise it
 * returns false, and what is left over goes to the next frame. The scale may differ from call to
 * call. At 0 the rest of the frame passes with no tick; to stop for a set time, use
 * ef_clock_freeze. */
bool ef_clock_next_tick(ef_clock *clock, double scale);

/* Hit-stop: puts off the next tick by exactly this much play time, whatever the scale. Presses made
 * meanwhile act on that tick. If several freezes are asked for at once, the longest counts. */
void ef_clock_freeze(ef_clock *clock, int64_t duration_ns);

/* The play time that a freeze still has to run at the end of this frame, or 0; for drawing. */
int64_t ef_clock_freeze_left_ns(const ef_clock *clock);

/* The play time of something that happened at real_ns during this frame, rounded up to a whole
 * millisecond. In a frame that was skipped, everything gets the play time at which the frame
 * started. */
int64_t ef_clock_stamp(const ef_clock *clock, int64_t real_ns);

/* Starts or ends a pause at real_ns, inside the frame that has just begun, so that the part before
 * the pause is still played. Call it before the frame's ticks. Live events may be pushed before or
 * after it; a call of ef_clock_stamp knows only of the pauses that it follows. */
void ef_clock_pause_at(ef_clock *clock, int64_t real_ns, bool paused);

/* Adds play time to this frame, whatever the stall rule or a pause say: to advance one frame while
 * paused, or to follow another clock. */
void ef_clock_add_time(ef_clock *clock, int64_t delta_ns);

/* Ends this frame early, at a play time, and drops the rest of it and of any freeze. */
void ef_clock_cut_frame(ef_clock *clock, int64_t play_ns);

/* Makes the next tick start at a play time that has been reached: to line ticks up with a restart,
 * or to pass over time that was spent in some other way. It ends a freeze. */
void ef_clock_start_tick_at(ef_clock *clock, int64_t play_ns);

/* Nanoseconds from one counter value to another, without overflow, even across a wrap. */
int64_t ef_counter_to_ns(uint64_t start, uint64_t now, uint64_t frequency);

double ef_ns_to_seconds(int64_t ns);
int64_t ef_seconds_to_ns(double seconds); /* the nearest that fits */

#ifdef __cplusplus
}
#endif

#endif
