#include "run/twins.h"

void twins_gather(Twins *twins, const Run *run, int count) {
    static const struct {
        int method;
        double fps;
    } kinds[MAX_TWINS] = {{METHOD_EULER, 10}, {METHOD_SEMI_IMPLICIT, 15}, {METHOD_FIXED_60, 30}};
    twins->count = count;
    for (int i = 0; i < count; i++) {
        follower_fork(&twins->list[i], run, kinds[i].method, kinds[i].fps);
    }
}

void twins_hear(Twins *twins, const ef_event *event) {
    for (int i = 0; i < twins->count && event->action != ACTION_METHOD; i++) {
        follower_hear(&twins->list[i], *event);
    }
}

void twins_catch_up(Twins *twins, const Run *run) {
    for (int i = 0; i < twins->count; i++) {
        follower_catch_up(&twins->list[i], run->clock.tick_start_ns);
    }
}
