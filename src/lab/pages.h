/* Each page of the lab, and the state that it keeps. */
#pragma once

#include "formats/capture/capture.h"
#include "lab/chance.h"
#include "lab/clocks.h"
#include "lab/curves.h"
#include "lab/page.h"
#include "lab/race.h"

typedef struct RacePage {
    Race race;
    bool by_method; /* a lane for each method, and not for each rate */
    int64_t now_ns;
} RacePage;

typedef struct CurvesPage {
    Curves curves;
    TuningCycle tunings;
} CurvesPage;

typedef struct TimePage {
    int pattern;
    double scale;
    int64_t pattern_ns[PATTERN_FRAMES];
    Capture capture;
    Chart chart;
    Clocks lined_up, clocks;
    size_t frame; /* the next one that the runners will play */
    int64_t unplayed_ns;
} TimePage;

typedef struct ChancePage {
    Chance chance;
    int topic, speed;
} ChancePage;

extern const Page race_page, curves_page, time_page, chance_page;
