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

double ef_jump_speed_for(const ef_jump_def *def, double height) {
    /* Unlike exp or sin, sqrt is rounded the same way by every machine. */
    double squared = 2 * ef_jump_gravity(def) * height;
    return is_positive(squared) ? sqrt(squared) : 0;
}

static void act_on_button(ef_jump *jump, const ef_jump_def *def, ef_controls controls,
                          bool on_ground) {
    if (controls.jump_pressed) {
        jump->buffer_ns = ef_seconds_to_ns(def->buffer_time);
    }
    bool wanted = controls.jump_pressed || jump->buffer_ns > 0;
    if (wanted && (on_ground || jump->coyote_ns > 0) && !jump->launched) {
        double lent = jump->ground_velocity < 0 ? jump->ground_velocity : 0;
        ef_jump_launch(jump, ef_jump_launch_speed(def) - lent);
    }
    jump->took_off = jump->launched;
    if (jump->took_off) {
        jump->launched = false;
        jump->coyote_ns = 0;
        jump->buffer_ns = 0;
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
    double distance = 0;
    if (jump->hold_ns > 0) {
        int64_t held_ns = spend(&jump->hold_ns, dt_ns);
        distance = jump->velocity * to_seconds(held_ns);
        dt_ns -= held_ns;
        if (dt_ns == 0) {
            return distance;
        }
    }
    double gravity = ef_jump_gravity(def);
    ef_pull pull = {gravity, gravity * def->fall_gravity, def->max_fall_speed};
    distance += ef_integrate(def->integrator, pull, &jump->velocity, dt_ns);
    /* A def that fails its check, such as one with no duration, must not spread NaN. */
    if (!is_sane(distance) || !is_sane(jump->velocity)) {
        jump->velocity = distance = 0;
    }
    return distance;
}

void ef_jump_set_velocity(ef_jump *jump, double velocity) {
    /* A floor sets the speed to 0 on every step, which must not end a dash along it. */
    jump->hold_ns = velocity == jump->velocity ? jump->hold_ns : 0;
    jump->velocity = velocity;
    jump->can_cut = false;
    jump->launched = false;
    if (velocity < 0) {
        jump->coyote_ns = 0;
    }
}

void ef_jump_hold_velocity(ef_jump *jump, double velocity, int64_t duration_ns) {
    ef_jump_set_velocity(jump, sane_or_zero(velocity));
    jump->hold_ns = duration_ns > 0 ? duration_ns : 0;
}

void ef_jump_launch(ef_jump *jump, double speed) {
    jump->velocity = -speed;
    jump->hold_ns = 0;
    jump->can_cut = true;
    jump->launched = true;
}

bool ef_jump_wanted_in_air(const ef_jump *jump, ef_controls controls, bool on_ground) {
    bool wanted = controls.jump_pressed || jump->buffer_ns > 0;
    return wanted && !on_ground && jump->coyote_ns == 0 && !jump->launched;
}
