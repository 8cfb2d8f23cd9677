#include "evenfall/input.h"

ef_input ef_input_make(void) {
    return (ef_input){.latest = EF_RIGHT};
}

static ef_event *event_at(ef_input *input, int index) {
    return &input->events[(input->head + index) % EF_INPUT_CAPACITY];
}

bool ef_input_push(ef_input *input, ef_event event) {
    if (input->count == EF_INPUT_CAPACITY) {
        return false;
    }
    *event_at(input, input->count++) = event;
    input->unstamped += event.live;
    return true;
}

bool ef_input_push_live(ef_input *input, int64_t real_ns, int action, bool down) {
    return ef_input_push(
        input, (ef_event){.time_ns = real_ns, .action = action, .down = down, .live = true});
}

void ef_input_stamp(ef_input *input, const ef_clock *clock) {
    for (int i = 0; i < input->count && input->unstamped > 0; i++) {
        ef_event *event = event_at(input, i);
        /* One from after the reading belongs to a frame that has not been judged yet. */
        if (event->live && (event->time_ns <= clock->real_ns || clock->delta_ns < 0)) {
            event->time_ns = ef_clock_stamp(clock, event->time_ns);
            event->live = false;
            input->unstamped--;
        }
    }
}

static void move_button(ef_input *input, int action, bool down) {
    unsigned bit = 1U << action;
    if (!down) {
        input->held &= ~bit;
    } else if (!(input->held & bit)) {
        input->held |= bit;
        input->pressed |= bit;
        if (action == EF_LEFT || action == EF_RIGHT) {
            input->latest = action;
        }
    }
}

bool ef_input_pop(ef_input *input, int64_t until_ns, ef_event *event) {
    const ef_event *first = &input->events[input->head];
    if (input->count == 0 || first->live || first->time_ns > until_ns) {
        return false;
    }
    *event = *first;
    input->head = (input->head + 1) % EF_INPUT_CAPACITY;
    input->count--;
    if (event->action >= 0 && event->action < EF_FIRST_OWN_ACTION) {
        move_button(input, event->action, event->down);
    }
    return true;
}

ef_controls ef_input_peek(const ef_input *input) {
    /* A press that is already released still counts, for this one step. */
    unsigned down = input->held | input->pressed;
    bool left = down & (1U << EF_LEFT);
    bool right = down & (1U << EF_RIGHT);
    int later = input->latest == EF_LEFT ? -1 : 1;
    return (ef_controls){.run = left && right ? later : right - left,
                         .jump_held = down & (1U << EF_JUMP),
                         .jump_pressed = input->pressed & (1U << EF_JUMP),
                         .slow = down & (1U << EF_SLOW)};
}

ef_controls ef_input_take(ef_input *input) {
    ef_controls controls = ef_input_peek(input);
    input->pressed = 0;
    return controls;
}

bool ef_input_next_tick(ef_input *input, ef_clock *clock, double scale, double slow_scale) {
    ef_input_stamp(input, clock);
    ef_event event;
    while (ef_input_pop(input, clock->tick_start_ns, &event)) {
    }
    return ef_clock_next_tick(clock, ef_input_peek(input).slow ? scale * slow_scale : scale);
}
