#include "evenfall/input.h"

#include "core/queue.h"
#include "core/range.h"
#include "evenfall/replay.h"

#include <math.h>

ef_input ef_input_make(void) {
    return (ef_input){.latest = EF_RIGHT};
}

void ef_input_stamp(ef_input *input, const ef_clock *clock) {
    for (int i = 0; i < input->count && input->unstamped > 0; i++) {
        ef_event *event = event_at(input, i);
        /* An event from after the reading belongs to the next frame, which may turn out to be a
         * stall. */
        if (event->live && (event->time_ns <= clock->real_ns || clock->delta_ns < 0)) {
            event->time_ns = ef_clock_stamp(clock, event->time_ns);
            event->live = false;
            input->unstamped--;
        }
    }
}

/* Each of these two returns whether anything moved. */
static bool move_button(ef_input *input, int button, bool down) {
    unsigned bit = 1U << button;
    if (down == !!(input->held & bit)) {
        return false;
    }
    input->held ^= bit;
    if (down) {
        input->pressed |= bit;
        input->latest = button == EF_LEFT || button == EF_RIGHT ? button : input->latest;
    }
    return true;
}

static bool move_stick(ef_input *input, double position) {
    double was = input->stick;
    input->stick = fabs(position) > 0 ? fmax(-1, fmin(position, 1)) : 0; /* NaN is 0 too */
    return input->stick != was;
}

void ef_input_apply(ef_input *input, ef_event event) {
    bool matters = true;
    if (event.action == EF_STICK) {
        matters = move_stick(input, event.value);
    } else if (is_button(event.action)) {
        matters = move_button(input, event.action, event.down) || !is_bare(&event);
    }
    ef_replay *replay = input->recording;
    if (replay && matters) {
        event.time_ns = replay->end_ns;
        replay->full = replay->full || !ef_replay_add(replay, event);
    }
}

bool ef_input_pop(ef_input *input, int64_t until_ns, ef_event *event) {
    const ef_event *first = &input->events[input->head];
    if (input->playing) {
        first = ef_replay_next(input->playing, &input->next, input->played_ns);
    } else if (input->count > 0 && !first->live && first->time_ns <= until_ns) {
        input->head = (input->head + 1) % QUEUE_SLOTS;
        input->count--;
    } else {
        return false;
    }
    if (first) {
        *event = *first;
        ef_input_apply(input, *event);
    }
    return first != NULL;
}

static void apply_due(ef_input *input, int64_t until_ns) {
    for (ef_event event; ef_input_pop(input, until_ns, &event);) {
    }
}

ef_controls ef_input_peek(const ef_input *input) {
    /* A press that is already released still counts, for this one step. */
    unsigned down = input->held | input->pressed;
    bool left = down & (1U << EF_LEFT);
    bool right = down & (1U << EF_RIGHT);
    int later = input->latest == EF_LEFT ? -1 : 1;
    ef_controls controls = {.run = left && right ? later : right - left,
                            .jump_held = down & (1U << EF_JUMP),
                            .jump_pressed = input->pressed & (1U << EF_JUMP),
                            .slow = down & (1U << EF_SLOW),
                            .held = down,
                            .pressed = input->pressed,
                            .tilt = left || right};
    if (controls.run == 0 && input->stick != 0) {
        controls.run = input->stick < 0 ? -1 : 1;
        controls.tilt = fabs(input->stick);
    }
    return controls;
}

ef_controls ef_input_take(ef_input *input) {
    if (input->playing) {
        apply_due(input, 0);
        input->played_ns += EF_TICK_NS;
    }
    if (input->recording && !input->recording->full) {
        input->recording->end_ns += EF_TICK_NS;
    }
    ef_controls controls = ef_input_peek(input);
    input->pressed = 0;
    return controls;
}

bool ef_button_held(ef_controls controls, int button) {
    return is_button(button) && controls.held >> button & 1U;
}

bool ef_button_pressed(ef_controls controls, int button) {
    return is_button(button) && controls.pressed >> button & 1U;
}

/* The time at which EF_SLOW next moves, or until_ns if that is sooner. */
static int64_t next_slow_ns(ef_input *input, int64_t until_ns) {
    int64_t due_ns = 0; /* an event holds up those behind it */
    for (int i = 0; i < input->count && !event_at(input, i)->live; i++) {
        const ef_event *event = event_at(input, i);
        due_ns = event->time_ns > due_ns ? event->time_ns : due_ns;
        if (event->action == EF_SLOW) {
            return due_ns < until_ns ? due_ns : until_ns;
        }
    }
    return until_ns;
}

static bool has_own_action_due(ef_input *input, int64_t until_ns) {
    for (int i = 0; i < input->count; i++) {
        const ef_event *event = event_at(input, i);
        if (event->live || event->time_ns > until_ns) {
            return false;
        }
        if (!is_button(event->action) && event->action != EF_STICK) {
            return true;
        }
    }
    return false;
}

/* Lets play time pass with no tick until EF_SLOW next moves. Returns false if the caller's loop
   should end: at the end of the frame, or so that it can pop an action of its own. The rest of the
   frame is then kept for the next. */
static bool stand_still(ef_input *inputs, int count, ef_clock *clock) {
    if (clock->tick_start_ns >= clock->play_ns) {
        return false;
    }
    int64_t until_ns = clock->play_ns;
    for (int i = 0; i < count; i++) {
        until_ns = next_slow_ns(&inputs[i], until_ns);
    }
    ef_clock_start_tick_at(clock, until_ns);
    for (int i = 0; i < count; i++) {
        if (has_own_action_due(&inputs[i], until_ns)) {
            return false;
        }
    }
    return true;
}

bool ef_input_next_shared_tick(ef_input *inputs, int count, ef_clock *clock, double scale,
                               double slow_scale) {
    /* A press lasts at least one tick, but not where that tick would never come. */
    bool stops = is_standstill(scale * slow_scale);
    do {
        unsigned down = 0;
        for (int i = 0; i < count; i++) {
            ef_input_stamp(&inputs[i], clock);
            apply_due(&inputs[i], clock->tick_start_ns);
            down |= inputs[i].held | (stops ? 0 : inputs[i].pressed);
        }
        bool slow = down & (1U << EF_SLOW);
        if (!slow || !stops) {
            return ef_clock_next_tick(clock, slow ? scale * slow_scale : scale);
        }
    } while (stand_still(inputs, count, clock));
    return false;
}

bool ef_input_next_tick(ef_input *input, ef_clock *clock, double scale, double slow_scale) {
    return !ef_replay_ended(input) && ef_input_next_shared_tick(input, 1, clock, scale, slow_scale);
}
