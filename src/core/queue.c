/* The ways into an input's queue, and what gives way when it is full. */
#include "core/queue.h"

#include <math.h>

static void remove_event(ef_input *input, int index) {
    input->unstamped -= event_at(input, index)->live;
    input->count--;
    for (int i = index; i < input->count; i++) {
        *event_at(input, i) = *event_at(input, i + 1);
    }
}

/* The last event that can be spared, or -1. That is one that would not change its button, or else a
   stick's position that a later one replaces. A script loses a position only to another at the same
   time, since its caller can wait for room. */
static int find_spare(ef_input *input, bool live) {
    unsigned held = input->held;
    unsigned known = ~0U;
    int needless = -1;
    int replaced = -1;
    int stick = -1;
    for (int i = 0; i < input->count; i++) {
        const ef_event *event = event_at(input, i);
        if (is_button(event->action)) {
            unsigned bit = 1U << event->action;
            needless =
                known & bit && event->down == !!(held & bit) && is_bare(event) ? i : needless;
            held = event->down ? held | bit : held & ~bit;
            known |= bit;
        } else if (event->action != EF_STICK) {
            known = 0; /* the caller's own action, such as a restart, may change what is held */
        } else {
            if (stick >= 0 && (live || event_at(input, stick)->time_ns == event->time_ns)) {
                replaced = stick;
            }
            stick = i;
        }
    }
    return needless >= 0 ? needless : replaced;
}

/* Whether the last event may have one of the slots past EF_INPUT_CAPACITY. No press gets in while
   they are in use, so each button needs only one for its release, and the stick one. */
static bool has_reserved_slot(ef_input *input) {
    const ef_event *last = event_at(input, input->count - 1);
    bool release = is_button(last->action) && !last->down;
    for (int i = EF_INPUT_CAPACITY; i < input->count - 1; i++) {
        if (event_at(input, i)->action == last->action) {
            return false;
        }
    }
    return (release || last->action == EF_STICK) && input->count < QUEUE_SLOTS;
}

bool ef_input_push(ef_input *input, ef_event event) {
    if (input->playing) {
        return true;
    }
    *event_at(input, input->count++) = event;
    input->unstamped += event.live;
    while (input->count > EF_INPUT_CAPACITY) {
        int spare = find_spare(input, event.live);
        if (spare < 0) {
            bool kept = has_reserved_slot(input);
            if (!kept) {
                remove_event(input, input->count - 1);
            }
            return kept;
        }
        remove_event(input, spare);
        if (spare == input->count) {
            break; /* it was this one */
        }
    }
    return true;
}

bool ef_input_push_live(ef_input *input, int64_t real_ns, int action, bool down) {
    return ef_input_push(
        input, (ef_event){.time_ns = real_ns, .action = action, .down = down, .live = true});
}

bool ef_input_push_key(ef_input *input, int64_t real_ns, int button, int key, bool down) {
    int found = -1;
    bool others = false;
    for (int i = 0; i < input->key_count; i++) {
        if (input->keys[i].button == button) {
            found = input->keys[i].key == key ? i : found;
            others |= input->keys[i].key != key;
        }
    }
    if (down == (found >= 0)) {
        return true;
    }
    if (down && input->key_count == EF_MAX_KEYS_DOWN) {
        return false;
    }
    if (!others && !ef_input_push_live(input, real_ns, button, down)) {
        return false;
    }
    if (down) {
        input->keys[input->key_count].button = button;
        input->keys[input->key_count++].key = key;
    } else {
        input->keys[found] = input->keys[--input->key_count];
    }
    return true;
}

bool ef_input_push_stick(ef_input *input, int64_t real_ns, double position, double dead_zone) {
    double beyond = fabs(position) - dead_zone;
    double value = beyond > 0 ? copysign(beyond / (1 - dead_zone), position) : 0;
    return ef_input_push(
        input, (ef_event){.time_ns = real_ns, .action = EF_STICK, .live = true, .value = value});
}

void ef_input_release_all(ef_input *input, int64_t real_ns) {
    input->key_count = 0;
    ef_input_push_stick(input, real_ns, 0, 0);
    for (int button = 0; button < EF_FIRST_OWN_ACTION; button++) {
        ef_input_push_live(input, real_ns, button, false);
    }
}
