/* Each page's state, and the functions that work out its figures. Those draw nothing, so that a
 * test can hold them to a formula. */
#pragma once

#include "lab/comparison.h"
#include "lab/page.h"
#include "view/plot.h"

/* Race. Lanes that take the same input, each with its own method and frame rate. */

enum { MAX_LANES = METHOD_COUNT, MAX_LANE_DOTS = 1024 };

typedef enum Act { ACT_FULL_JUMP, ACT_SHORT_HOP, ACT_RUNNING_JUMP, ACT_LIVE } Act;

#define RACE_HOP_NS MILLISECONDS(80)

typedef struct Lane {
    Follower follower;
    Point feet;                /* as its latest frame drew them */
    Point dots[MAX_LANE_DOTS]; /* the latest jump, a dot a frame: s since take-off, px above it */
    int dot_count;
    int64_t jumps_drawn;
    int64_t jumps_before; /* its count when the true jump took off */
} Lane;

typedef struct Race {
    Lane lanes[MAX_LANES];
    int lane_count;
    Log log; /* which they all read */
    ef_event events[256];
    Lane truth;               /* `steady`, kept up to date; errors are measured from it */
    int64_t now_ns, shown_ns; /* of the latest tick, and of the picture */
    Act act;
    Act shown_act; /* the one that made the jump on show */
    int64_t next_act_ns;
    unsigned held; /* live buttons */
} Race;

/* One method at every rate or, if fps is not 0, every method at that rate. */
void race_start(Race *race, const RunDef *def, double fps);

/* A live button, which stops the loop of jumps until a while after the last release. The stamp
 * must not be before race->now_ns. */
void race_press(Race *race, int64_t stamp_ns, int action, bool down);

void race_advance(Race *race, int64_t now_ns);

typedef enum LaneState { LANE_WAITING, LANE_IN_AIR, LANE_LANDED, LANE_LOST } LaneState;

/* How the lane stands with the latest true jump. */
LaneState lane_state(const Race *race, const Lane *lane);

/* Curves. A full jump in closed form, and one method's samples of it. Up is positive here. */

enum { MAX_CURVE_SAMPLES = 1024, MAX_CURVE_STEPS = 12000 };

typedef struct Motion {
    double time;                           /* s of game time since take-off */
    double height, velocity, acceleration; /* px, px/s, px/s² */
} Motion;

Motion true_motion(const ef_jump_def *jump, double time);
double true_air_time(const ef_jump_def *jump);

typedef struct Curves {
    Motion samples[MAX_CURVE_SAMPLES]; /* a frame each, while in the air */
    int count;
    Point steps[MAX_CURVE_STEPS]; /* s and px at take-off and after each step, between frames too */
    int step_count;
    Point top;               /* the highest of them */
    double height;           /* the highest simulated point */
    double missed_top;       /* px lost because no step ended on the top; 0 or less */
    double integrator_error; /* the rest of the error */
} Curves;

/* A run of def's player and method that ends with one held jump. The press must outlive it. */
RunDef held_jump(const RunDef *def, const Log *press);

/* Runs a held jump on def's level, which should be flat. */
void curves_measure(Curves *curves, const RunDef *def, double fps);

/* Time. Four ways of turning the same frame times into game time. */

/* From PATTERN_CAPTURE on, they are a capture's programs. */
typedef enum Pattern {
    PATTERN_EVEN,
    PATTERN_JITTER,
    PATTERN_HITCH,
    PATTERN_STALL,
    PATTERN_CAPTURE
} Pattern;

enum { PATTERN_FRAMES = 240, PATTERN_EVENT_FRAME = 80 };

#define HITCH_NS MILLISECONDS(400)
#define FOUR_DAYS_NS (EF_SECOND_NS * 4 * 24 * 60 * 60)

/* For all but a capture. */
void pattern_fill(int64_t frames_ns[PATTERN_FRAMES], Pattern pattern, uint64_t seed);

enum { CLOCK_RAW, CLOCK_DROPPED, CLOCK_CLAMPED, CLOCK_SMOOTHED, CLOCK_COUNT };

typedef struct Clocks {
    ef_clock_def rules[CLOCK_COUNT];
    Smoother smoother;
    double scale;
    double real;               /* s */
    double game[CLOCK_COUNT];  /* s */
    double speed[CLOCK_COUNT]; /* game time over real time, in the latest frame that took any */
} Clocks;

/* The limits are in seconds. */
Clocks clocks_make(double stall_limit, double clamp_limit, double scale);

void clocks_frame(Clocks *clocks, int64_t delta_ns);

/* A whole pattern, in at most CHART_COLUMNS groups of frames. */
enum { CHART_COLUMNS = 240 };

typedef struct Chart {
    int count;
    double longest[CHART_COLUMNS]; /* s, the group's longest frame */
    /* Game time less real time in s, where it is furthest from 0 in the group. */
    double lead[CLOCK_COUNT][CHART_COLUMNS];
} Chart;

void chart_measure(Chart *chart, Clocks clocks, const int64_t *frames_ns, size_t count);

/* The frames that the control of that name has chosen. */
typedef struct Played {
    int64_t pattern_ns[PATTERN_FRAMES];
    Capture capture; /* borrowed; it has no format if they are a pattern */
} Played;

void played_choose(Played *played, const Bench *bench);

/* A line under the controls, on what was read or what is wrong with it. */
void played_describe(const Played *played, Ui *ui);

typedef struct TimePage {
    Played played;
    Chart chart;
    Clocks lined_up, clocks;
    size_t frame; /* the next one that the runners will play */
    int64_t unplayed_ns;
} TimePage;

/* Camera. A camera, bombs and an animation, each written in three ways, at several frame rates. All
 * three ways are tuned from the same share `p` a frame at 60 fps. */

enum { CHANCE_RATE_COUNT = 5, CHANCE_BOMBS = 1000 };

typedef enum Topic { TOPIC_CAMERA, TOPIC_BOMBS, TOPIC_ANIMATION, TOPIC_COUNT } Topic;
typedef enum Way { PER_FRAME, HALF_FIX, PER_SECOND, WAY_COUNT } Way;

#define CAMERA_GAP 100.0 /* px by which the target leaps */

/* One way at one rate. Once a second the target leaps, and the bombs are set again. */
typedef struct Trial {
    double camera;
    bool blown[CHANCE_BOMBS];
    int64_t blown_in_time, bombs_set;
    int sprite;
    double timer_s;
    /* Half a second after the leap: the px that the camera had left to go, and the percentage of
     * all bombs so far that had gone off by then. And the sprite frames a second so far. */
    double measured[TOPIC_COUNT];
} Trial;

typedef struct ChanceLane {
    Frames frames;
    ef_rng rng;
    double target;
    Trial trials[WAY_COUNT];
} ChanceLane;

typedef struct Chance {
    ChanceLane lanes[CHANCE_RATE_COUNT];
    double p, k; /* the share that goes in a frame at 60 fps, and the same as a rate per second */
    int64_t now_ns;
} Chance;

void chance_start(Chance *chance, double p, uint64_t seed);
void chance_advance(void *self, int64_t delta_ns);

/* What `measured` should be, from the closed form. */
double chance_expected(const Chance *chance, double fps, Topic topic, Way way);

/* Input. One press of the jump key, what three ways of reading the keyboard make of it, and the hop
 * that each gives. All three hops are stepped in the same ticks, so only the input differs. */

typedef enum Reading { READ_POLLING, READ_CALLBACKS, READ_STAMPS, READING_COUNT } Reading;

enum { HOP_SAMPLES = 128 };

#define STILL_DOWN INT64_MAX

typedef struct Press {
    int64_t down_ns, up_ns;
} Press;

typedef struct Hop {
    bool lost;
    Press heard;   /* the time for which the game takes the key to be down */
    double height; /* px */
    int64_t air_ns;
    double path[HOP_SAMPLES]; /* px above the floor, every sample_ns from take-off */
    int64_t sample_ns;
} Hop;

/* The path has room for a full jump. */
void hop_measure(Hop *hop, Reading reading, Press press, double fps, const ef_jump_def *def);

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

/* Tunnel. A fall at a constant speed on to a thin platform, with and without a swept test. y is the
 * feet, in px down from the top of the picture. */

enum { DROP_PLATFORM_Y = 76, DROP_BOTTOM_Y = 126, MAX_DROP_FRAMES = 96 };

typedef struct DropDef {
    double speed;     /* px/s */
    double thickness; /* px, of the platform */
    double fps;
    bool swept; /* by the game's own collision, and not by a test for overlap */
} DropDef;

typedef struct Drop {
    double y[MAX_DROP_FRAMES]; /* at each frame, until it has landed or is out of the picture */
    int count;
    bool landed;
} Drop;

/* It starts `lead` of a frame's step above the picture, from 0 to 1. */
void drop_measure(Drop *drop, DropDef def, double lead);

/* The share of evenly spread drops that go through the platform. */
double drop_share_through(DropDef def);

enum { TUNNEL_LANES = 5 };

typedef struct TunnelPage {
    double speed, thickness;
    Drop drops[2][TUNNEL_LANES]; /* tested for overlap, then swept */
    double through[2][TUNNEL_LANES];
    int drops_made;
    int64_t now_ns;
} TunnelPage;

/* Spiral. A loop with a fixed step, where each 1 ms tick takes real time to compute. */

typedef enum Guard { GUARD_NONE, GUARD_CLAMP, GUARD_STALL_RULE, GUARD_COUNT } Guard;

enum { SPIRAL_MS = 8000, SPIRAL_DRAW_MS = 10, MAX_SPIRAL_FRAMES = SPIRAL_MS / SPIRAL_DRAW_MS };

typedef struct SpiralFrame {
    int64_t start_ns, end_ns; /* real time */
    int64_t ticks;            /* that it ran */
    int64_t game_ns;          /* as drawn at its end */
} SpiralFrame;

/* The frames that start in the first SPIRAL_MS. */
typedef struct Spiral {
    SpiralFrame frames[MAX_SPIRAL_FRAMES];
    int count;
} Spiral;

void spiral_measure(Spiral *spiral, Guard guard, double tick_cost_ms);

typedef struct SpiralPage {
    Spiral spirals[GUARD_COUNT];
    int64_t now_ns;
} SpiralPage;

/* Judder. A runner at a constant speed, moved by a fixed step and drawn at another rate in three
 * ways. */

typedef enum Drawing { DRAW_LATEST, DRAW_BETWEEN, DRAW_AHEAD, DRAWING_COUNT } Drawing;

enum { JUDDER_MS = 600, JUDDER_SPEED = 600 /* px/s */, MAX_JUDDER_FRAMES = 160 };

typedef struct Judder {
    double drawn[DRAWING_COUNT][MAX_JUDDER_FRAMES]; /* px at each frame, from the one at time 0 */
    int count;
    int64_t now_ns;
    Range moved[DRAWING_COUNT]; /* px from one frame to the next */
    Range late[DRAWING_COUNT];  /* ms behind the true position */
} Judder;

void judder_measure(Judder *judder, double steps_per_second, double fps);

/* Capture. A held jump under every method, with the longest frame on its way up. */
typedef struct HitchJump {
    size_t worst, stalls;
    int64_t worst_ns; /* 0 if no whole jump can be played */
    double worst_at;  /* s into the capture */
    int64_t lead_ns;  /* from take-off to the start of that frame */
    int64_t usual_ns; /* the mean of the other frames */
    Outcome outcomes[METHOD_COUNT];
    double even_heights[METHOD_COUNT]; /* of the same jump on nothing but those */
} HitchJump;

void hitch_measure(HitchJump *hitch, const RunDef *def, const Capture *capture);
Phrase hitch_verdict(const HitchJump *hitch);

typedef struct CapturePage {
    Played played;
    HitchJump hitch;
} CapturePage;

extern const Page race_page, curves_page, time_page, camera_page;
extern const Page input_page, tunnel_page, spiral_page, judder_page, capture_page;
