/* The lab's first page: one input, many lanes. */
#include "scenes/lab.h"
#include "view/hero.h"
#include "view/plot.h"
#include "view/text.h"

#include <math.h>

enum { LANES_LEFT = 44, LANES_TOP = 69, LANES_HEIGHT = 110, TABLE_TOP = 182, CODE_TOP = 225 };

static void start(Lab *lab) {
    race_start(&lab->race, &lab->def, lab->lanes_by_method ? race_rates[lab->rate] : 0);
    lab->race_start_ns = lab->play->shell->clock.play_ns;
    lab->live = ef_input_make();
    lab->buttons = (Buttons){0};
}

static void advance(Lab *lab, int64_t delta_ns) {
    (void)delta_ns;
    const Shell *shell = lab->play->shell;
    ef_event event;
    buttons_send(&lab->buttons, &shell->saves.settings.bindings, shell->clock.real_ns, &lab->live);
    ef_input_stamp(&lab->live, &shell->clock);
    while (ef_input_pop(&lab->live, INT64_MAX, &event)) {
        race_press(&lab->race, SDL_max(event.time_ns - lab->race_start_ns, lab->race.now_ns),
                   event.action, event.down);
    }
    race_advance(&lab->race, shell->clock.play_ns - lab->race_start_ns);
}

static void flip(Lab *lab) {
    lab->lanes_by_method = !lab->lanes_by_method;
    lab->stale = true;
}

static void next_rate(Lab *lab) {
    lab->rate = wrap(lab->rate + 1, RACE_RATE_COUNT);
    lab->stale |= lab->lanes_by_method;
}

static bool handle(Lab *lab, const Event *event) {
    if (buttons_handle(&lab->buttons, &lab->play->shell->saves.settings.bindings, event,
                       &lab->live)) {
        return true;
    }
    if (event->kind == EVENT_DOWN && (event->symbol == SDLK_v || event->code == PAD_CODE(PAD_UP))) {
        flip(lab);
    } else if (event->kind == EVENT_DOWN &&
               (event->symbol == SDLK_r || event->code == PAD_CODE(PAD_DOWN))) {
        next_rate(lab);
    }
    return true;
}

static void draw_controls(Lab *lab, Canvas *canvas) {
    static const char *const acts[] = {"full jump", "short hop, 80 ms press", "running jump",
                                       "your keys, live"};
    char label[64];
    snprintf(label, sizeof label, KEY("M") " method: " VALUE("%s"), methods[lab->def.method].name);
    if (ui_tab(&lab->ui, (Rect){PAGE_LEFT, PAGE_TOP, 116, 13}, label, false)) {
        lab->def.method = wrap(lab->def.method + 1, METHOD_COUNT);
        lab->stale = true;
    }
    snprintf(label, sizeof label, KEY("V") " %s",
             lab->lanes_by_method ? "back to all rates" : "see all methods");
    if (ui_tab(&lab->ui, (Rect){PAGE_LEFT + 119, PAGE_TOP, 122, 13}, label, false)) {
        flip(lab);
    }
    snprintf(label, sizeof label, KEY("R") " at " VALUE("%g fps"), race_rates[lab->rate]);
    if (lab->lanes_by_method &&
        ui_tab(&lab->ui, (Rect){PAGE_LEFT + 244, PAGE_TOP, 70, 13}, label, false)) {
        next_rate(lab);
    }
    text_right(canvas, PAGE_RIGHT, PAGE_TOP + 1, INK_MIST, "input: " VALUE("%s"),
               acts[lab->race.act]);
}

static void draw_figures(Canvas *canvas, const Race *race, const Lane *lane, double middle) {
    const JumpRecord *jump = &lane->run.jumps.latest;
    LaneState state = lane_state(race, lane);
    if (state == LANE_WAITING || state == LANE_LOST) {
        text_centre(canvas, middle, TABLE_TOP, state == LANE_LOST ? INK_RED : INK_SLATE, "%s",
                    state == LANE_LOST ? "press lost" : "–");
        return;
    }
    text_centre(canvas, middle, TABLE_TOP, INK_CREAM, "%.2f", jump->height);
    text_centre(canvas, middle, TABLE_TOP + 3 * LINE_HEIGHT, INK_MIST, "%.1f", jump->distance);
    if (state == LANE_LANDED) {
        double error = jump->height - race->truth.run.jumps.latest.height;
        bool right = fabs(error) < 0.005;
        text_centre(canvas, middle, TABLE_TOP + LINE_HEIGHT, right ? INK_MINT : INK_EMBER,
                    right ? "0 ✓" : "%+.2f", error);
        text_centre(canvas, middle, TABLE_TOP + 2 * LINE_HEIGHT, INK_MIST, "%.0f",
                    ns_to_ms(jump->air_ns));
    }
}

/* The time that fits across a lane. */
static double lane_seconds(const Lab *lab) {
    return 1.6 * true_air_time(&lab->def.tuning.player.jump) / lab->def.time_scale;
}

/* The runner stays at the right while the ground scrolls, and leaves a trace of height in time. */
static void draw_runner(const Lab *lab, Plot plot, const Lane *lane) {
    Canvas *canvas = plot.canvas;
    double latest = lane->dot_count > 0 ? lane->dots[lane->dot_count - 1].x : 0;
    double floor_y = (lab->floor->start.row + 1.0) * TILE_SIZE;
    canvas_clip(canvas,
                (Rect){plot.area.x + 1, plot.area.y, plot.area.width - 2, plot.area.height + 3});
    for (int mark = 0; mark < 8; mark++) {
        double x = plot.area.x + mark * 10 - fmod(lane->feet.x / 2, 10);
        canvas_fill(canvas, (Rect){x, plot.area.y + plot.area.height + 1, 4, 1}, INK_TEAL);
    }
    plot.area.width -= 10;
    plot.x = (Range){latest - lane_seconds(lab), latest};
    for (int i = 0; i < lane->dot_count; i++) {
        Point at = plot_point(&plot, lane->dots[i]);
        if (i > 0 && lane->frames.fps <= 30) {
            canvas_line(canvas, plot_point(&plot, lane->dots[i - 1]), at, 0.5, INK_SKY);
        }
        canvas_dot(canvas, at, lane->frames.fps <= 30 ? 2 : 1, INK_SKY);
    }
    hero_draw(canvas, plot_point(&plot, (Point){latest, floor_y - lane->feet.y}),
              hero_frame(&lane->run), lane->run.world.player.facing, HERO_SOLID);
    canvas_clip(canvas, WHOLE_SCREEN);
    if (lane->dot_count > 0 && lane->run.jumps.latest.height > plot.y.high) {
        text_left(canvas, plot.area.x + 2, plot.area.y, INK_EMBER, "↑ higher");
    }
}

static void draw_lane(const Lab *lab, Plot plot, int index) {
    Canvas *canvas = plot.canvas;
    const Lane *lane = &lab->race.lanes[index];
    plot.area.width = floor(plot.area.width / lab->race.lane_count);
    plot.area.x += index * plot.area.width;
    double middle = floor(plot.area.x + plot.area.width / 2);
    if (index > 0) {
        canvas_fill(canvas, (Rect){plot.area.x - 1, plot.area.y, 2, plot.area.height}, INK_NIGHT);
    }
    if (lab->lanes_by_method) {
        text_centre(canvas, middle, LANES_TOP - 12, index == lab->def.method ? INK_GOLD : INK_CREAM,
                    "%s", methods[index].name);
    } else {
        text_centre(canvas, middle, LANES_TOP - 12, INK_CREAM, "%g fps", lane->frames.fps);
    }
    draw_runner(lab, plot, lane);
    draw_figures(canvas, &lab->race, lane, middle);
}

static void draw_notes(const Lab *lab, Canvas *canvas, double target) {
    const Method *method = &methods[lab->def.method];
    canvas_fill(canvas, (Rect){PAGE_LEFT, CODE_TOP, 190, 33}, INK_SHADOW);
    for (int line = 0; line < COUNT(method->code); line++) {
        text_left(canvas, PAGE_LEFT + 4, CODE_TOP + line * LINE_HEIGHT, INK_MINT, "%s",
                  method->code[line]);
    }
    text_left(canvas, 200, CODE_TOP, INK_CREAM, "← %s", method->summary);
    canvas_dashes(canvas, 200, 213, CODE_TOP + 16.5, INK_GOLD);
    text_left(canvas, 218, CODE_TOP + LINE_HEIGHT, INK_MIST,
              "the true height for this input, " VALUE("%.2f px"), target);
    canvas_dot(canvas, (Point){206, CODE_TOP + 26}, 2, INK_SKY);
    text_left(canvas, 218, CODE_TOP + 2 * LINE_HEIGHT, INK_MIST,
              "one frame; time runs across each lane, " VALUE("%.1f s") " wide", lane_seconds(lab));
}

static void draw(Lab *lab, Canvas *canvas) {
    static const char *const rows[] = {"top, px", "error", "air, ms", "run, px"};
    const JumpLog *truth = &lab->race.truth.run.jumps;
    double asked = lab->def.tuning.player.jump.height;
    double target = truth->count > 0 && !truth->latest.full ? truth->latest.height : asked;
    lab_draw_advice(
        canvas,
        lab->lanes_by_method
            ? "Every method gets the same keys at one frame rate. Watch which peak on the dashed "
              "line, and which lose the short hop. " KEY("R") " changes the rate, and " KEY(
                  "M") " whose code is shown."
            : "Every lane gets the same keys, and redraws at its own rate. Watch whether they all "
              "peak on the dashed line. Then press " KEY(
                  "M") " for another method, and see them spread, miss together or lose a tap.");
    draw_controls(lab, canvas);
    Plot plot = {canvas, {LANES_LEFT, LANES_TOP, 434, LANES_HEIGHT}, {0, 0}, {0, 1.9 * asked}};
    plot.area.width = floor(plot.area.width / lab->race.lane_count) * lab->race.lane_count;
    plot_axes(&plot, false);
    text_left(canvas, PAGE_LEFT, LANES_TOP - 12, INK_SLATE, "up, px");
    canvas_fill(canvas, (Rect){LANES_LEFT, LANES_TOP + LANES_HEIGHT, plot.area.width, 1}, INK_TEAL);
    canvas_dashes(canvas, LANES_LEFT, LANES_LEFT + plot.area.width,
                  plot_point(&plot, (Point){0, target}).y, INK_GOLD);
    for (int i = 0; i < lab->race.lane_count; i++) {
        draw_lane(lab, plot, i);
    }
    for (int row = 0; row < COUNT(rows); row++) {
        text_left(canvas, PAGE_LEFT, TABLE_TOP + row * LINE_HEIGHT, INK_SLATE, "%s", rows[row]);
    }
    draw_notes(lab, canvas, target);
}

const LabPage race_page = {
    "Race",
    "Run and jump as in the game to take over. Let go, and the loop of three jumps resumes.",
    start,
    advance,
    draw,
    handle};
