#include "evenfall/jump.h"

#include "core/range.h"

#include <stddef.h>

ef_jump_def ef_jump_def_default(void) {
    return (ef_jump_def){.height = 56.0,
                         .duration = 0.35,
                         .cut = 0.5,
                         .fall_gravity = 1.4,
                         .max_fall_speed = 360.0,
                         .coyote_time = 0.1,
                         .buffer_time = 0.12,
                         .integrator = EF_IMPROVED_EULER};
}

const char *ef_jump_def_check(const ef_jump_def *def) {
    if (!is_positive(def->height) || !is_positive(def->duration)) {
        return "the jump's height and duration must be positive";
    }
    if (!is_positive(def->fall_gravity) || !is_positive(def->max_fall_speed)) {
        return "fall_gravity and max_fall_speed must be positive";
    }
    if (!is_within(def->cut, 0, 1)) {
        return "cut must be from 0 to 1";
    }
    if (!is_within(def->coyote_time, 0, 1) || !is_within(def->buffer_time, 0, 1)) {
        return "coyote_time and buffer_time must be from 0 to 1 second";
    }
    return NULL;
}

double ef_jump_gravity(const ef_jump_def *def) {
    return 2 * def->height / (def->duration * def->duration);
}

double ef_jump_launch_speed(const ef_jump_def *def) {
    return ef_jump_gravity(def) * def->duration;
}

static int64_t count_down(int64_t left_ns, int64_t dt_ns) {
    return left_ns > dt_ns ? left_ns - dt_ns : 0;
}

static void act_on_button(ef_jump *jump, const ef_jump_def *def, ef_controls controls,
                          bool on_ground) {
    if (controls.jump_pressed) {
        jump->buffer_ns = ef_seconds_to_ns(def->buffer_time);
    }
    bool wanted = controls.jump_pressed || jump->buffer_ns > 0;
    jump->took_off = wanted && (on_ground || jump->coyote_ns > 0);
    if (jump->took_off) {
        double lent = jump->ground_velocity < 0 ? jump->ground_velocity : 0;
        jump->velocity = lent - ef_jump_launch_speed(def);
        jump->coyote_ns = 0;
        jump->buffer_ns = 0;
        jump->can_cut = true;
    }
    /* A new press in mid-air means that the button was up, if only between two steps. */
    bool released = !controls.jump_held || (controls.jump_pressed && !jump->took_off);
    if (jump->velocity >= 0) {
        jump->can_cut = false;
    } else if (jump->can_cut && released) {
        jump->velocity *= def->cut;
        jump->can_cut = false;
    }
}

double ef_jump_step(ef_jump *jump, const ef_jump_def *def, ef_controls controls, bool on_ground,
                    int64_t dt_ns) {
    act_on_button(jump, def, controls, on_ground);
    jump->buffer_ns = count_down(jump->buffer_ns, dt_ns);
    jump->coyote_ns = on_ground && !jump->took_off && jump->velocity >= 0
                          ? ef_seconds_to_ns(def->coyote_time)
                          : count_down(jump->coyote_ns, dt_ns);
    double gravity = ef_jump_gravity(def);
    ef_pull pull = {gravity, gravity * def->fall_gravity, def->max_fall_speed};
    return ef_integrate(def->integrator, pull, &jump->velocity, dt_ns);
}

void ef_jump_set_velocity(ef_jump *jump, double velocity) {
    jump->velocity = velocity;
    jump->can_cut = false;
    if (velocity < 0) {
        jump->coyote_ns = 0;
    }
}
