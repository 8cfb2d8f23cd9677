#include "scenes/controller.h"

Controller controller_make(const RunDef *def, bool scripted) {
    return (Controller){
        .scripted = scripted, .attended = true, .method = def->method, .tuning = def->tuning};
}

bool controller_send(const Controller *controller, Run *run, Shared *shared, int64_t time_ns,
                     ef_event event) {
    if (controller->scripted) {
        notice_say(&shared->notice, "A script is playing, so the run cannot be changed.");
    }
    return !controller->scripted && run_send(run, time_ns, event);
}

static void send_setup(Controller *controller, Run *run, Shared *shared, int64_t time_ns) {
    Choices *setup = &shared->setup;
    for (int key = 0; key < TUNING_KEY_COUNT; key++) {
        ef_event event = tuning_event(ACTION_SET, key, tuning_get(&setup->tuning, key));
        if (event.value != tuning_get(&controller->tuning, key) &&
            controller_send(controller, run, shared, time_ns, event)) {
            tuning_apply(&controller->tuning, &event);
        }
    }
    if (setup->method != controller->method &&
        controller_send(controller, run, shared, time_ns,
                        (ef_event){.action = ACTION_METHOD, .value = setup->method})) {
        controller->method = setup->method;
    }
    if (controller->scripted) {
        setup->method = controller->method = run->sim.stepper.method;
        setup->tuning = controller->tuning = run->sim.tuning;
    }
}

static void send_buttons(Controller *controller, Run *run, const Shared *shared, int64_t time_ns) {
    ef_event change;
    while (!controller->scripted &&
           buttons_next(&controller->buttons, &shared->keys, &shared->saves.settings.bindings,
                        &change) &&
           run_send(run, time_ns, change)) {
        buttons_told(&controller->buttons, &change);
    }
}

void controller_attend(Controller *controller, const Keys *keys, bool attended) {
    /* The press that closes a menu belongs to the menu, so it must not jump. */
    if (!attended || !controller->attended) {
        buttons_ignore_presses(&controller->buttons, keys);
    }
    controller->attended = attended;
}

void controller_follow(Controller *controller, Run *run, Shared *shared, int64_t time_ns) {
    bool paused = controller->frozen || controller->waiting || !controller->attended;
    ef_clock_pause_at(&run->clock, time_ns, paused);
    send_setup(controller, run, shared, time_ns);
    if (!run->clock.paused) {
        send_buttons(controller, run, shared, time_ns);
    }
}

void controller_advance(Controller *controller, Run *run, Shared *shared, int64_t time_ns) {
    const Pacing *pacing = &shared->pacing;
    double fps = pacing->cap > 0 ? pacing->cap : pacing->refresh_rate;
    attempt_void(&shared->journey.attempt, "frame advance");
    send_buttons(controller, run, shared, time_ns);
    ef_clock_add_time(&run->clock, ef_seconds_to_ns(1 / fps));
}
