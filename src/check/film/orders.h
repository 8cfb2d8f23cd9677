/* What a recorder is to do in one run. Times are on the made-up clock, from the first frame. */
#pragma once

#include "check/film/format.h"

typedef struct Orders {
    double fps;
    double lead_in_fps; /* the rate until lead_in_ns, where the film starts */
    int64_t lead_in_ns;
    int64_t shot_gap_ns; /* frames are filmed no oftener than this */
    int64_t hitch_at_ns, hitch_ns;
    int64_t end_ns;
    int64_t end_frame; /* if it is not 0, this ends the run too, and keys come at their frames */
    int64_t snapshot_from_ns, snapshot_gap_ns;
    uint32_t seed;
    uint32_t painting; /* images of this size are read as pixels; see RECORD_PAINTING */
    int32_t edge_count;
    bool snapshot;  /* really draw, and take pictures from then on, and of the last frame */
    bool recording; /* the clock, the window and the keys are real, and only the keys are filmed */
} Orders;
