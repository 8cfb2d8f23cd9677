#include "game/twins.h"

void twins_gather(Twins *twins, const Run *run, int count) {
    static const struct {
        int method;
        double fps;
    } kinds[MAX_TWINS] = {{METHOD_EULER, 10}, {METHOD_SEMI_IMPLICIT, 15}, {METHOD_FIXED_60, 30}};
    twins->count = count;
    for (int i = 0; i < count; i++) {
        Twin *twin = &twins->list[i];
        run_fork(&twin->run, run, kinds[i].method);
        twin->frames = (Frames){.fps = kinds[i].fps};
        twin->start_ns = run->clock.tick_start_ns;
    }
}

void twins_hear(Twins *twins, const ef_event *event) {
    for (int i = 0; i < twins->count && event->action != ACTION_METHOD; i++) {
        ef_input_push(&twins->list[i].run.input, *event);
    }
}

void twins_keep_up(Twins *twins, const Run *run) {
    for (int i = 0; i < twins->count; i++) {
        Twin *twin = &twins->list[i];
        while (twin->start_ns + frames_peek(&twin->frames) <= run->clock.tick_start_ns) {
            run_frame(&twin->run, twin->start_ns + frames_next(&twin->frames));
        }
    }
}
