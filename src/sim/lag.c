#include "sim/lag.h"

#include "sim/things.h"

int field_at(const Level *level, Point feet) {
    int column = cell_at(feet.x);
    int row = cell_at(feet.y - PLAYER_HEIGHT / 2.0);
    for (int i = level->field_count - 1; i >= 0; i--) {
        const Field *field = &level->fields[i];
        if (column >= field->corner.column && column < field->corner.column + field->width &&
            row >= field->corner.row && row < field->corner.row + field->height) {
            return i;
        }
    }
    return NO_FIELD;
}

bool lag_pass(Lag *lag, const Level *level, Point feet, ef_controls controls, int64_t dt_ns) {
    lag->field = field_at(level, feet);
    if (lag->field == NO_FIELD) {
        lag->owed_ns = 0;
        return false;
    }
    lag->owed_ns += dt_ns;
    lag->pressed_jump |= controls.jump_pressed;
    lag->pressed_run =
        controls.run != 0 && controls.run != lag->run ? controls.run : lag->pressed_run;
    lag->run = controls.run;
    return true;
}

ef_controls lag_take_controls(Lag *lag, ef_controls controls) {
    ef_controls taken = controls;
    taken.run = controls.run != 0 ? controls.run : lag->pressed_run;
    taken.jump_pressed |= lag->pressed_jump;
    taken.jump_held |= lag->pressed_jump;
    lag->run = controls.run;
    lag->pressed_run = 0;
    lag->pressed_jump = false;
    return taken;
}

bool lag_next_frame(Lag *lag, const Level *level, Point feet, ef_controls controls,
                    double bullet_time, FieldFrame *frame) {
    /* Out of the field, less than a tick is not worth a step of its own. */
    int64_t length_ns = later(lag->owed_ns, EF_TICK_NS);
    int64_t dt_ns = length_ns;
    lag->field = field_at(level, feet);
    if (lag->field != NO_FIELD) {
        /* A slowed game takes smaller steps on the same machine. */
        const Field *field = &level->fields[lag->field];
        double second_ns = (controls.slow ? bullet_time : 1) * (double)EF_SECOND_NS;
        length_ns = nearest(second_ns / field->fps);
        dt_ns =
            methods[field->method].stepping == STEP_PER_FRAME ? nearest(second_ns / 60) : length_ns;
        frame->integrator = methods[field->method].integrator;
    }
    if (lag->owed_ns < length_ns) {
        return false;
    }
    lag->owed_ns -= length_ns;
    controls.jump_pressed = false; /* it is among those that are waiting, for one frame only */
    frame->controls = lag_take_controls(lag, controls);
    frame->dt_ns = dt_ns;
    frame->length_ns = length_ns;
    return true;
}
