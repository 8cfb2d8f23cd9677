/* The Race page: one input, many lanes. */
#include "lab/formulas.h"
#include "lab/pages.h"
#include "view/scenery.h"

/* Off every lane's frame boundaries, as a real press is. */
#define LEAD_IN_NS MILLISECONDS(437)
#define IDLE_NS MILLISECONDS(5000)
#define READING_NS MILLISECONDS(2000)

static void lane_start(Race *race, Lane *lane, RunDef def, int method, double fps) {
    def.log = &race->log;
    def.method = method;
    *lane = (Lane){0};
    follower_start(&lane->follower, &def, fps);
    lane->feet = run_pose(&lane->follower.run).feet;
}

static Run *run_of(Race *race, int index) {
    return &(index < race->lane_count ? &race->lanes[index] : &race->truth)->follower.run;
}

/* The log keeps to the race's own array, by dropping its oldest events. */
static void drop_events(Race *race, size_t count) {
    race->log.count -= count;
    memmove(race->events, race->events + count, race->log.count * sizeof *race->events);
    for (int i = 0; i <= race->lane_count; i++) {
        Run *run = run_of(race, i);
        run->next -= count < run->next ? count : run->next;
    }
}

static void send(Race *race, int64_t time_ns, int action, bool down) {
    if (race->log.count == race->log.capacity) {
        drop_events(race, race->log.count / 2);
    }
    log_add(&race->log, (ef_event){.time_ns = time_ns, .action = action, .down = down});
}

/* Drops what has yet to act, and puts everyone back at the start with no button down. */
static void line_up(Race *race, int64_t time_ns) {
    drop_events(race, race->log.count);
    for (int i = 0; i <= race->lane_count; i++) {
        run_of(race, i)->input = ef_input_make();
    }
    send(race, time_ns, ACTION_RESTART, false);
}

void race_press(Race *race, int64_t stamp_ns, int action, bool down) {
    race->held = down ? race->held | 1U << action : race->held & ~(1U << action);
    if (race->act != ACT_LIVE) {
        /* Bullet time alone does not take over, since its key is also half of Shift+M. */
        if (!down || action == EF_SLOW) {
            return;
        }
        line_up(race, race->now_ns);
        race->act = ACT_LIVE;
        send(race, stamp_ns, EF_SLOW, race->held & 1U << EF_SLOW);
    }
    race->next_act_ns = stamp_ns + IDLE_NS;
    send(race, stamp_ns, action, down);
}

static void begin_act(Race *race) {
    const RunDef *def = &race->truth.follower.run.def;
    const ef_jump_def *jump = &def->tuning.player.jump;
    double air = true_air_time(jump) / def->time_scale;
    int64_t air_ns = ef_seconds_to_ns(air) / EF_TICK_NS * EF_TICK_NS;
    int64_t start_ns = (race->now_ns + EF_TICK_NS - 1) / EF_TICK_NS * EF_TICK_NS;
    int64_t press_ns = start_ns + LEAD_IN_NS;
    race->act = race->act >= ACT_RUNNING_JUMP ? ACT_FULL_JUMP : race->act + 1;
    race->next_act_ns = press_ns + air_ns + READING_NS;
    line_up(race, start_ns);
    if (race->act == ACT_RUNNING_JUMP) {
        send(race, press_ns - MILLISECONDS(150), EF_RIGHT, true);
    }
    send(race, press_ns, EF_JUMP, true);
    bool hops = race->act == ACT_SHORT_HOP;
    send(race, press_ns + (hops ? RACE_HOP_NS : air_ns), hops ? EF_JUMP : EF_RIGHT, false);
}

void race_start(Race *race, const RunDef *def, double fps) {
    race->log = (Log){.events = race->events, .capacity = COUNT(race->events)};
    race->lane_count = fps > 0 ? METHOD_COUNT : RACE_RATE_COUNT;
    for (int i = 0; i < race->lane_count; i++) {
        lane_start(race, &race->lanes[i], *def, fps > 0 ? i : def->method,
                   fps > 0 ? fps : race_rates[i]);
    }
    lane_start(race, &race->truth, *def, METHOD_STEADY, 1000);
    race->now_ns = race->shown_ns = 0;
    race->shown_act = ACT_FULL_JUMP;
    race->act = ACT_LIVE;
    race->held = 0;
    begin_act(race);
}

/* Plays and draws the lane's next frame, if it has ended by now. */
static bool lane_frame(Lane *lane, int64_t now_ns) {
    const JumpLog *jumps = &lane->follower.run.jumps;
    bool was_in_air = jumps->in_air;
    if (!follower_next_frame(&lane->follower, now_ns)) {
        return false;
    }
    lane->feet = run_pose(&lane->follower.run).feet;
    if (jumps->count != lane->jumps_drawn) {
        lane->jumps_drawn = jumps->count;
        lane->dots[0] = (Point){0, 0};
        lane->dot_count = 1;
        was_in_air = true;
    }
    const JumpRecord *jump = &jumps->latest;
    if (was_in_air && (jumps->in_air || jump->air_ns >= 0)) {
        if (lane->dot_count == MAX_LANE_DOTS) {
            lane->dot_count /= 2;
            memmove(lane->dots, lane->dots + lane->dot_count, sizeof lane->dots / 2);
        }
        lane->dots[lane->dot_count++] =
            (Point){ef_ns_to_seconds(lane->follower.run.clock.play_ns - jump->start_ns),
                    jump->start.y - lane->feet.y};
    }
    return true;
}

void race_advance(Race *race, int64_t now_ns) {
    /* The truth runs a frame a tick and leads, so no lane can be ahead of it. */
    while (frames_peek(&race->truth.follower.frames) <= now_ns) {
        if (race->now_ns >= race->next_act_ns && (race->act != ACT_LIVE || race->held == 0)) {
            begin_act(race);
        }
        int64_t jumps = race->truth.follower.run.jumps.count;
        lane_frame(&race->truth, now_ns);
        race->now_ns = race->truth.follower.frames.end_ns;
        for (int i = 0; i < race->lane_count; i++) {
            Lane *lane = &race->lanes[i];
            if (race->truth.follower.run.jumps.count != jumps) {
                lane->jumps_before = lane->follower.run.jumps.count;
                lane->dot_count = 0;
                race->shown_act = race->act;
            }
            while (lane_frame(lane, race->now_ns - 1)) {
            }
            if (lane->follower.run.jumps.in_air) { /* the slowest lane is waited for */
                race->next_act_ns = later(race->next_act_ns, race->now_ns + READING_NS);
            }
        }
    }
}

LaneState lane_state(const Race *race, const Lane *lane) {
    const JumpLog *truth = &race->truth.follower.run.jumps;
    const JumpLog *jumps = &lane->follower.run.jumps;
    if (truth->count == 0) {
        return LANE_WAITING;
    }
    if (jumps->count == lane->jumps_before) {
        bool had_its_chance =
            !truth->in_air && lane->follower.frames.end_ns > truth->latest.start_ns;
        return had_its_chance ? LANE_LOST : LANE_WAITING;
    }
    return jumps->latest.air_ns < 0 ? LANE_IN_AIR : LANE_LANDED;
}

enum { LANES_LEFT = 44, LANES_TOP = 69, LANES_HEIGHT = 89, TABLE_TOP = 160, CODE_TOP = 203 };
enum { CODE_WIDTH = 262, NOTES_LEFT = PAGE_LEFT + CODE_WIDTH + 6 };

static void start(void *self, const Bench *bench) {
    race_start(self, &bench->def,
               bench->values[CONTROL_LANES] > 0 ? bench->values[CONTROL_RATE] : 0);
}

static void advance(void *self, int64_t delta_ns) {
    Race *race = self;
    race->shown_ns += delta_ns;
    race_advance(race, race->shown_ns);
}

static void press(void *self, const ef_event *change) {
    race_press(self, change->time_ns, change->action, change->down);
}

static void draw_figures(Canvas *canvas, const Race *race, const Lane *lane, double middle) {
    const JumpRecord *jump = &lane->follower.run.jumps.latest;
    LaneState state = lane_state(race, lane);
    if (state == LANE_WAITING || state == LANE_LOST) {
        text_centre(canvas, middle, TABLE_TOP, state == LANE_LOST ? INK_RED : INK_SLATE, "%s",
                    state == LANE_LOST ? "press lost" : "–");
        return;
    }
    text_centre(canvas, middle, TABLE_TOP, INK_CREAM, "%.2f", jump->height);
    text_centre(canvas, middle, TABLE_TOP + 3 * LINE_HEIGHT, INK_MIST, "%.1f", jump->distance);
    if (state == LANE_LANDED) {
        double error = jump->height - race->truth.follower.run.jumps.latest.height;
        bool right = fabs(error) < 0.005;
        text_centre(canvas, middle, TABLE_TOP + LINE_HEIGHT, right ? INK_MINT : INK_EMBER,
                    right ? "0 ✓" : "%+.2f", error);
        text_centre(canvas, middle, TABLE_TOP + 2 * LINE_HEIGHT, INK_MIST, "%.0f",
                    ns_to_ms(jump->air_ns));
    }
}

/* The time that fits across a lane. */
static double lane_seconds(const Bench *bench) {
    return 1.6 * true_air_time(&bench->def.tuning.player.jump) / bench->def.time_scale;
}

/* The runner stays at the right while the ground scrolls, and leaves a trace of height in time. */
static void draw_runner(const Bench *bench, Plot plot, const Lane *lane) {
    Canvas *canvas = plot.canvas;
    double latest = lane->dot_count > 0 ? lane->dots[lane->dot_count - 1].x : 0;
    double floor_y = (bench->def.level->start.row + 1.0) * TILE_SIZE;
    canvas_clip(canvas,
                (Rect){plot.area.x + 1, plot.area.y, plot.area.width - 2, plot.area.height + 3});
    for (int mark = 0; mark < 8; mark++) {
        double x = plot.area.x + mark * 10 - fmod(lane->feet.x / 2, 10);
        canvas_fill(canvas, (Rect){x, plot.area.y + plot.area.height + 1, 4, 1}, INK_TEAL);
    }
    plot.area.width -= 10;
    plot.x = (Range){latest - lane_seconds(bench), latest};
    for (int i = 0; i < lane->dot_count; i++) {
        Point at = plot_point(&plot, lane->dots[i]);
        if (i > 0 && lane->follower.frames.fps <= 30) {
            canvas_line(canvas, plot_point(&plot, lane->dots[i - 1]), at, 0.5, INK_SKY);
        }
        canvas_dot(canvas, at, lane->follower.frames.fps <= 30 ? 2 : 1, INK_SKY);
    }
    hero_draw(canvas, plot_point(&plot, (Point){latest, floor_y - lane->feet.y}),
              hero_frame(&lane->follower.run), lane->follower.run.sim.world.player.facing,
              HERO_SOLID);
    canvas_clip(canvas, WHOLE_SCREEN);
    if (lane->dot_count > 0 && lane->follower.run.jumps.latest.height > plot.y.high) {
        text_left(canvas, plot.area.x + 2, plot.area.y + LINE_HEIGHT, INK_EMBER, "↑ higher");
    }
}

static Phrase lane_name(const Bench *bench, const Race *race, const Lane *lane) {
    return bench->values[CONTROL_LANES] > 0 ? phrase("%s", methods[lane - race->lanes].name)
                                            : phrase("%g fps", lane->follower.frames.fps);
}

static void draw_lane(const Race *race, const Bench *bench, Plot plot, int index) {
    Canvas *canvas = plot.canvas;
    const Lane *lane = &race->lanes[index];
    plot.area.width = floor(plot.area.width / race->lane_count);
    plot.area.x += index * plot.area.width;
    double middle = floor(plot.area.x + plot.area.width / 2);
    if (index > 0) {
        canvas_fill(canvas, (Rect){plot.area.x - 1, plot.area.y, 2, plot.area.height}, INK_NIGHT);
    }
    bool is_chosen = bench->values[CONTROL_LANES] > 0 && index == bench->def.method;
    text_centre(canvas, middle, LANES_TOP - 12, is_chosen ? INK_GOLD : INK_CREAM, "%s",
                lane_name(bench, race, lane).text);
    draw_runner(bench, plot, lane);
    draw_figures(canvas, race, lane, middle);
}

static void draw_notes(const Bench *bench, Canvas *canvas) {
    page_draw_code(canvas, (Rect){PAGE_LEFT, CODE_TOP, CODE_WIDTH, 53},
                   FORMULA_step_steady + bench->def.method);
    text_wrapped(canvas, (Rect){NOTES_LEFT, CODE_TOP, PAGE_RIGHT - NOTES_LEFT, 20}, INK_CREAM,
                 formula_about(FORMULA_step_steady + bench->def.method));
    text_left(canvas, NOTES_LEFT, CODE_TOP + 21, INK_MIST,
              VALUE("frame_s") ", the delta: seconds that a frame took");
    text_left(canvas, NOTES_LEFT, CODE_TOP + 31, INK_MIST,
              VALUE("dt_s") ": a step, or tick  " VALUE("v") ": speed  " VALUE("g") ": gravity");
    canvas_dot(canvas, (Point){NOTES_LEFT + 2, CODE_TOP + 47}, 2, INK_SKY);
    text_left(canvas, NOTES_LEFT + 7, CODE_TOP + 41, INK_MIST,
              "is a frame; a lane is " VALUE("%.1f s") " wide", lane_seconds(bench));
}

static void draw(const void *self, const Bench *bench, Canvas *canvas) {
    static const char *const acts[] = {"full jump", "short hop, 80 ms press", "running jump",
                                       "your keys, live"};
    const Race *race = self;
    static const char *const rows[] = {"top, px", "error", "air, ms", "run, px"};
    const JumpLog *truth = &race->truth.follower.run.jumps;
    double asked = bench->def.tuning.player.jump.height;
    double target = truth->latest.released && truth->latest.held_ns <= truth->latest.rise_ns
                        ? truth->latest.height
                        : asked;
    Plot plot = {canvas,
                 {LANES_LEFT, LANES_TOP, PAGE_RIGHT - LANES_LEFT, LANES_HEIGHT},
                 {0, 0},
                 {0, 1.9 * asked}};
    plot.area.width = floor(plot.area.width / race->lane_count) * race->lane_count;
    plot_axes(&plot, false);
    text_left(canvas, PAGE_LEFT, LANES_TOP - 12, INK_SLATE, "up, px");
    canvas_fill(canvas, (Rect){LANES_LEFT, LANES_TOP + LANES_HEIGHT, plot.area.width, 1}, INK_TEAL);
    canvas_dashes(canvas, LANES_LEFT, LANES_LEFT + plot.area.width,
                  plot_point(&plot, (Point){0, target}).y, INK_GOLD);
    for (int i = 0; i < race->lane_count; i++) {
        draw_lane(race, bench, plot, i);
    }
    for (int row = 0; row < COUNT(rows); row++) {
        text_left(canvas, PAGE_LEFT, TABLE_TOP + row * LINE_HEIGHT, INK_SLATE, "%s", rows[row]);
    }
    text_right(canvas, LANES_LEFT + plot.area.width - 2, LANES_TOP, INK_MIST, "input: " VALUE("%s"),
               acts[race->shown_act]);
    text_left(canvas, LANES_LEFT + 2, LANES_TOP, INK_MIST,
              KEY("dashes") ": the true height, " VALUE("%.2f px"), target);
    draw_notes(bench, canvas);
}

static void describe(const void *self, const Bench *bench, Ui *ui) {
    const Race *race = self;
    page_advise(ui, bench->values[CONTROL_LANES] > 0
                        ? "Each lane is one method, a way of turning a frame's time into "
                          "movement, and all get the same keys at one frame rate. Watch which "
                          "peak on the dashes, and which lose the short hop."
                        : "Each lane is the game at one frame rate, and all get the same keys. A "
                          "method is a way of turning a frame's time into movement. With a right "
                          "one, every lane peaks on the dashes. Try them all.");
    ui_words(ui, "cells", "\ttop, px\terror");
    for (const Lane *lane = race->lanes; lane < race->lanes + race->lane_count; lane++) {
        double height = lane->follower.run.jumps.latest.height;
        double error = height - race->truth.follower.run.jumps.latest.height;
        LaneState state = lane_state(race, lane);
        Phrase figures =
            state != LANE_LANDED
                ? phrase(state == LANE_LOST ? "lost\t" : "…\t")
                : phrase(fabs(error) < 0.005 ? "%.2f\t0 ✓" : "%.2f\t%+.2f", height, error);
        ui_words(ui, "cells", "%s\t%s", lane_name(bench, race, lane).text, figures.text);
    }
}

/* clang-format off */
const Page race_page = {
    "Race", "the same keys at every frame rate",
    {"Each lane is the whole game at its own frame rate, and all get the same keys at the "
     "same moments. A dot is a frame, and the error is measured from the jump that those keys "
     "should give.",
     "A jump should rise h px in T seconds. With frames of dt seconds, " VALUE("euler")
     " uses the speed at the start of a frame for all of it, and peaks at "
     VALUE("h · (1 + dt/T)") ". " VALUE("semi-implicit") " is low by as much. " VALUE("verlet")
     " and " VALUE("rk4") " follow the true arc, but can step over its top.",
     "Every method but " VALUE("steady") " reads the keys once a frame, so the short hop is "
     "wrong even where the arc is right. The Input page shows why. The game keeps the "
     "method that you choose here."},
    .keys = "Run and jump as in the game to take over",
    .start = start, .advance = advance, .describe = describe, .draw = draw, .press = press};
