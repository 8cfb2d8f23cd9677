/* Each page of the lab, and the state that it keeps. */
#pragma once

#include "formats/capture/capture.h"
#include "lab/chance.h"
#include "lab/clocks.h"
#include "lab/curves.h"
#include "lab/drops.h"
#include "lab/judder.h"
#include "lab/page.h"
#include "lab/race.h"
#include "lab/spiral.h"
#include "lab/taps.h"

typedef struct RacePage {
    Race race;
    int by_method; /* 1 for a lane for each method, and 0 for a lane for each rate */
    int64_t now_ns;
} RacePage;

typedef struct CurvesPage {
    Curves curves;
    TuningCycle tunings;
} CurvesPage;

typedef struct TimePage {
    int pattern;
    double scale, clamp_ms;
    int64_t pattern_ns[PATTERN_FRAMES];
    Capture capture;
    Chart chart;
    Clocks lined_up, clocks;
    size_t frame; /* the next one that the runners will play */
    int64_t unplayed_ns;
} TimePage;

typedef struct ChancePage {
    Chance chance;
    int topic, share;
} ChancePage;

enum { KEPT_PRESSES = 16 };

typedef struct InputPage {
    double fps;
    ef_jump_def jump;
    Press press; /* the latest */
    bool live;   /* it is the player's own */
    Hop hops[READING_COUNT];
    double heights[READING_COUNT][KEPT_PRESSES]; /* of earlier hops, in a ring */
    int presses;
    int64_t now_ns, next_demo_ns;
} InputPage;

enum { TUNNEL_LANES = 5 };

typedef struct TunnelPage {
    double speed, thickness;
    Drop drops[2][TUNNEL_LANES]; /* tested for overlap, then swept */
    double through[2][TUNNEL_LANES];
    int drops_made;
    int64_t now_ns;
} TunnelPage;

typedef struct SpiralPage {
    double tick_cost_ms;
    Spiral spirals[GUARD_COUNT];
    int64_t now_ns;
} SpiralPage;

typedef struct JudderPage {
    int step_rate, frame_rate, slowdown; /* indices into the page's lists */
    Judder judder;
    int64_t now_ns;
} JudderPage;

/* What the controls can be set to. */
extern const Slider clamp_slider, scale_slider, speed_slider, platform_slider, cost_slider;
extern const double chance_shares[4];
extern const double judder_step_rates[4], judder_frame_rates[6], judder_slowdowns[2];

extern const Page race_page, curves_page, time_page, chance_page;
extern const Page input_page, tunnel_page, spiral_page, judder_page;
