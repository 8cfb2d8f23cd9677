/* The Race page: one input, many lanes. */
#include "lab/pages.h"
#include "lab/snippets.h"
#include "view/hero.h"
#include "view/plot.h"

#include <math.h>

enum { LANES_LEFT = 44, LANES_TOP = 69, LANES_HEIGHT = 89, TABLE_TOP = 160, CODE_TOP = 203 };
enum { CODE_WIDTH = 252, NOTES_LEFT = PAGE_LEFT + CODE_WIDTH + 6 };

static const char *const method_code[METHOD_COUNT] = {[METHOD_STEADY] = CODE_STEADY(AS_TEXT),
                                                      [METHOD_EULER] = CODE_EULER(AS_TEXT),
                                                      [METHOD_SEMI_IMPLICIT] =
                                                          CODE_SEMI_IMPLICIT(AS_TEXT),
                                                      [METHOD_VERLET] = CODE_VERLET(AS_TEXT),
                                                      [METHOD_RK4] = CODE_RK4(AS_TEXT),
                                                      [METHOD_FIXED_60] = CODE_FIXED_60(AS_TEXT),
                                                      [METHOD_SMOOTHED] = CODE_SMOOTHED(AS_TEXT),
                                                      [METHOD_PER_FRAME] = CODE_PER_FRAME(AS_TEXT)};

static void start(void *self, const Bench *bench) {
    RacePage *page = self;
    race_start(&page->race, &bench->def, page->by_method ? race_rates[bench->rate] : 0);
    page->now_ns = 0;
}

static void advance(void *self, int64_t delta_ns) {
    RacePage *page = self;
    page->now_ns += delta_ns;
    race_advance(&page->race, page->now_ns);
}

static void press(void *self, const ef_event *change) {
    RacePage *page = self;
    race_press(&page->race, change->time_ns, change->action, change->down);
}

static void flip(RacePage *page, Bench *bench) {
    page->by_method = !page->by_method;
    bench->stale = true;
}

static void next_rate(const RacePage *page, Bench *bench) {
    bench->rate = wrap(bench->rate + 1, RACE_RATE_COUNT);
    bench->stale |= page->by_method;
}

static void handle(void *self, Bench *bench, const Event *event) {
    if (event->symbol == SDLK_v || event->code == PAD_UP) {
        flip(self, bench);
    } else if (event->symbol == SDLK_r || event->code == PAD_DOWN) {
        next_rate(self, bench);
    }
}

static void controls(void *self, Bench *bench, Ui *ui) {
    RacePage *page = self;
    char label[64];
    snprintf(label, sizeof label, KEY("M") " method: " VALUE("%s"),
             methods[bench->def.method].name);
    if (ui_tab(ui, (Rect){PAGE_LEFT, PAGE_TOP, 116, 13}, label, false)) {
        bench->def.method = wrap(bench->def.method + 1, METHOD_COUNT);
        bench->stale = true;
    }
    snprintf(label, sizeof label, KEY("V") " %s",
             page->by_method ? "back to all rates" : "see all methods");
    if (ui_tab(ui, (Rect){PAGE_LEFT + 119, PAGE_TOP, 122, 13}, label, false)) {
        flip(page, bench);
    }
    snprintf(label, sizeof label, KEY("R") " at " VALUE("%g fps"), race_rates[bench->rate]);
    if (page->by_method && ui_tab(ui, (Rect){PAGE_LEFT + 244, PAGE_TOP, 70, 13}, label, false)) {
        next_rate(page, bench);
    }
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
        text_left(canvas, plot.area.x + 2, plot.area.y, INK_EMBER, "↑ higher");
    }
}

static void draw_lane(const RacePage *page, const Bench *bench, Plot plot, int index) {
    Canvas *canvas = plot.canvas;
    const Lane *lane = &page->race.lanes[index];
    plot.area.width = floor(plot.area.width / page->race.lane_count);
    plot.area.x += index * plot.area.width;
    double middle = floor(plot.area.x + plot.area.width / 2);
    if (index > 0) {
        canvas_fill(canvas, (Rect){plot.area.x - 1, plot.area.y, 2, plot.area.height}, INK_NIGHT);
    }
    if (page->by_method) {
        text_centre(canvas, middle, LANES_TOP - 12,
                    index == bench->def.method ? INK_GOLD : INK_CREAM, "%s", methods[index].name);
    } else {
        text_centre(canvas, middle, LANES_TOP - 12, INK_CREAM, "%g fps", lane->follower.frames.fps);
    }
    draw_runner(bench, plot, lane);
    draw_figures(canvas, &page->race, lane, middle);
}

static void draw_notes(const Bench *bench, Canvas *canvas, double target) {
    const char *code = method_code[bench->def.method];
    page_draw_code(canvas, (Rect){PAGE_LEFT, CODE_TOP, CODE_WIDTH, 53}, code ? code : "");
    text_wrapped(canvas, (Rect){NOTES_LEFT, CODE_TOP, PAGE_RIGHT - NOTES_LEFT, 20}, INK_CREAM,
                 methods[bench->def.method].summary);
    text_left(canvas, NOTES_LEFT, CODE_TOP + 21, INK_MIST,
              "_s is seconds; y is px, v px/s and g px/s²");
    canvas_dashes(canvas, NOTES_LEFT, NOTES_LEFT + 13, CODE_TOP + 37.5, INK_GOLD);
    text_left(canvas, NOTES_LEFT + 18, CODE_TOP + 31, INK_MIST,
              "the true height for this input, " VALUE("%.2f px"), target);
    canvas_dot(canvas, (Point){NOTES_LEFT + 6, CODE_TOP + 47}, 2, INK_SKY);
    text_left(canvas, NOTES_LEFT + 18, CODE_TOP + 41, INK_MIST,
              "one frame; each lane is " VALUE("%.1f s") " wide", lane_seconds(bench));
}

static void draw(const void *self, const Bench *bench, Canvas *canvas) {
    static const char *const acts[] = {"full jump", "short hop, 80 ms press", "running jump",
                                       "your keys, live"};
    const RacePage *page = self;
    static const char *const rows[] = {"top, px", "error", "air, ms", "run, px"};
    const JumpLog *truth = &page->race.truth.follower.run.jumps;
    double asked = bench->def.tuning.player.jump.height;
    double target = truth->count > 0 && !truth->latest.full ? truth->latest.height : asked;
    page_draw_advice(
        canvas,
        page->by_method
            ? "Every method gets the same keys at one frame rate. Watch which peak on the dashed "
              "line, and which lose the short hop. " KEY("R") " changes the rate, and " KEY(
                  "M") " whose code is shown."
            : "Every lane gets the same keys, and redraws at its own rate. Watch whether they all "
              "peak on the dashed line. Then press " KEY(
                  "M") " for another method, and see them spread, miss together or lose a tap.");
    text_right(canvas, PAGE_RIGHT, PAGE_TOP + 1, INK_MIST, "input: " VALUE("%s"),
               acts[page->race.act]);
    Plot plot = {canvas,
                 {LANES_LEFT, LANES_TOP, PAGE_RIGHT - LANES_LEFT, LANES_HEIGHT},
                 {0, 0},
                 {0, 1.9 * asked}};
    plot.area.width = floor(plot.area.width / page->race.lane_count) * page->race.lane_count;
    plot_axes(&plot, false);
    text_left(canvas, PAGE_LEFT, LANES_TOP - 12, INK_SLATE, "up, px");
    canvas_fill(canvas, (Rect){LANES_LEFT, LANES_TOP + LANES_HEIGHT, plot.area.width, 1}, INK_TEAL);
    canvas_dashes(canvas, LANES_LEFT, LANES_LEFT + plot.area.width,
                  plot_point(&plot, (Point){0, target}).y, INK_GOLD);
    for (int i = 0; i < page->race.lane_count; i++) {
        draw_lane(page, bench, plot, i);
    }
    for (int row = 0; row < COUNT(rows); row++) {
        text_left(canvas, PAGE_LEFT, TABLE_TOP + row * LINE_HEIGHT, INK_SLATE, "%s", rows[row]);
    }
    draw_notes(bench, canvas, target);
}

const Page race_page =
    {.name = "Race",
     .idea = "the same keys at every frame rate",
     /* clang-format off */
    .help = {
        "Each lane is the whole game at its own frame rate, and all get the same keys at the "
        "same moments. A dot is a frame, and the error is measured from the jump that those keys "
        "should give.",

        VALUE("euler") " uses the speed at the start of a frame for all of it, and peaks at "
        VALUE("h · (1 + dt/T)") ". " VALUE("semi-implicit") " is low by as much. " VALUE("verlet")
        " and " VALUE("rk4") " follow the true arc, but can step over its top.",

        "Every method but " VALUE("steady") " reads the keys once a frame, so the short hop is "
        "wrong even where the arc is right. The Input page shows why. " KEY("V") " gives each "
        "method a lane, and " KEY("R") " then changes the rate."},
     /* clang-format on */
     .keys = "Run and jump as in the game to take over. Let go, and the three jumps resume.",
     .shows_method = true,
     .start = start,
     .advance = advance,
     .controls = controls,
     .draw = draw,
     .press = press,
     .handle = handle};
