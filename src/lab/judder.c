#include "lab/judder.h"

#include "lab/snippets.h"

#include <math.h>

static double position(Drawing drawing, double before, double x, double acc_s, double dt_s) {
    double v = JUDDER_SPEED;
    double drawn = 0;
    if (drawing == DRAW_LATEST) {
        CODE_DRAW_LATEST(AS_CODE)
    } else if (drawing == DRAW_BETWEEN) {
        CODE_DRAW_BETWEEN(AS_CODE)
    } else {
        CODE_DRAW_AHEAD(AS_CODE)
    }
    return drawn;
}

static void widen(Span *span, double value, bool first) {
    *span =
        first ? (Span){value, value} : (Span){fmin(span->least, value), fmax(span->most, value)};
}

void judder_measure(Judder *judder, double steps_per_second, double fps) {
    Frames frames = {.fps = fps};
    Frames steps = {.fps = steps_per_second};
    double dt_s = 1 / steps_per_second;
    double before = -JUDDER_SPEED * dt_s;
    double x = 0;
    for (judder->count = 0;
         frames.end_ns <= MILLISECONDS(JUDDER_MS) && judder->count < MAX_JUDDER_FRAMES;
         frames_next(&frames)) {
        for (; frames_peek(&steps) <= frames.end_ns; frames_next(&steps)) {
            before = x;
            x += JUDDER_SPEED * dt_s;
        }
        int frame = judder->count++;
        double acc_s = ef_ns_to_seconds(frames.end_ns - steps.end_ns);
        for (int i = 0; i < DRAWING_COUNT; i++) {
            double *drawn = judder->drawn[i];
            drawn[frame] = position((Drawing)i, before, x, acc_s, dt_s);
            widen(&judder->late[i], ns_to_ms(frames.end_ns) - 1000 * drawn[frame] / JUDDER_SPEED,
                  frame == 0);
            if (frame > 0) {
                widen(&judder->moved[i], drawn[frame] - drawn[frame - 1], frame == 1);
            }
        }
    }
}
