/* The panel under the room: the settings, the frame-time graph, and each cap's last full jump. */
#pragma once

#include "run/cap.h"
#include "run/pacing.h"
#include "run/run.h"
#include "view/canvas.h"

enum { PANEL_HEIGHT = 46, GRAPH_FRAMES = 64 };

/* All zero is empty. */
typedef struct Instruments {
    int64_t deltas_ns[GRAPH_FRAMES];
    int64_t frames;
    int64_t window_frames, window_ns;
    double fps, delta_ms; /* as shown: renewed a few times a second, to be readable */
    double heights[METHOD_COUNT][CAP_COUNT];
    int64_t jumps_seen;
    int jump_cap, jump_method; /* of the jump under way; the cap is -1 if it is not for the table */
} Instruments;

void instruments_update(Instruments *instruments, const Run *run, const Pacing *pacing);
void instruments_forget_jumps(Instruments *instruments);
void instruments_draw(Canvas *canvas, const Instruments *instruments, const Run *run,
                      const Pacing *pacing, const char *key_times);
