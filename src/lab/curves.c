/* The Curves page: the jump's formulas and curves, and sliders for its tuning. */
#include "lab/pages.h"

Motion true_motion(const ef_jump_def *jump, double time) {
    double gravity = ef_jump_gravity(jump);
    double since_top = time - jump->duration;
    if (since_top >= 0) {
        gravity *= jump->fall_gravity;
    }
    double terminal_at = jump->max_fall_speed / gravity;
    if (since_top > terminal_at) {
        double fallen = jump->max_fall_speed * (since_top - terminal_at / 2);
        return (Motion){time, jump->height - fallen, -jump->max_fall_speed, 0};
    }
    return (Motion){time, jump->height - gravity * since_top * since_top / 2, -gravity * since_top,
                    -gravity};
}

double true_air_time(const ef_jump_def *jump) {
    double gravity = ef_jump_gravity(jump) * jump->fall_gravity;
    double free_fall = sqrt(2 * jump->height / gravity);
    double terminal_at = jump->max_fall_speed / gravity;
    return jump->duration + (free_fall <= terminal_at
                                 ? free_fall
                                 : jump->height / jump->max_fall_speed + terminal_at / 2);
}

static double gravity_at(const ef_jump_def *jump, double velocity) {
    if (velocity <= -jump->max_fall_speed) {
        return 0;
    }
    return -ef_jump_gravity(jump) * (velocity > 0 ? 1 : jump->fall_gravity);
}

/* A held jump takes the same steps however they are grouped, so a frame a step shows them all. */
static void measure_steps(Curves *curves, const RunDef *held, double fps) {
    Follower follower;
    follower_start(&follower, held, fps);
    const Run *run = &follower.run;
    double floor_y = run->sim.world.player.y;
    curves->steps[0] = curves->top = (Point){0, 0};
    curves->step_count = 1;
    while (curves->step_count < MAX_CURVE_STEPS && follower_next_frame(&follower, held->end_ns) &&
           run->jumps.in_air) {
        Point now = {ef_ns_to_seconds(run->sim.game_ns), floor_y - run->sim.world.player.y};
        curves->steps[curves->step_count++] = now;
        curves->top = now.y > curves->top.y + 1e-6 ? now : curves->top;
    }
}

RunDef held_jump(const RunDef *def, const Log *press) {
    RunDef held = run_def_default(def->level);
    held.tuning.player = def->tuning.player;
    held.method = def->method;
    held.log = press;
    held.end_on_ground = true;
    held.end_ns = 120 * EF_SECOND_NS;
    return held;
}

void curves_measure(Curves *curves, const RunDef *def, double fps) {
    Log press = {.events = &(ef_event){.action = EF_JUMP, .down = true}, .count = 1};
    RunDef held = held_jump(def, &press);
    const ef_jump_def *jump = &held.tuning.player.jump;

    Follower follower;
    follower_start(&follower, &held, fps);
    const Run *run = &follower.run;
    double floor_y = run->sim.world.player.y;
    Motion before = true_motion(jump, 0);
    curves->samples[0] = before;
    curves->count = 1;
    while (follower_next_frame(&follower, held.end_ns + EF_SECOND_NS)) {
        Motion now = {ef_ns_to_seconds(run->sim.game_ns), floor_y - run->sim.world.player.y,
                      -run->sim.world.player.jump.velocity, 0};
        if (now.time > before.time && run->jumps.in_air && curves->count < MAX_CURVE_SAMPLES) {
            now.acceleration = gravity_at(jump, now.velocity);
            curves->samples[curves->count++] = before = now;
        }
    }

    /* Even a perfect integrator only visits the true curve once a step. */
    Stepping stepping = methods[def->method].stepping;
    bool is_sixty = stepping == STEP_FIXED || stepping == STEP_PER_FRAME;
    double step = stepping == STEP_TICKS ? 0.001 : 1 / (is_sixty ? 60 : fps);
    measure_steps(curves, &held, 1 / step);
    double last_before_top = floor(jump->duration / step) * step;
    double best_visit = fmax(true_motion(jump, last_before_top).height,
                             true_motion(jump, last_before_top + step).height);
    curves->height = run->jumps.latest.height;
    curves->missed_top = best_visit - jump->height;
    curves->integrator_error = curves->height - best_visit;
}

enum { PLOTS_LEFT = 200, NOTES_LEFT = 172 };
enum { PLOTS_WIDTH = 140, CLOSE_UP_LEFT = 366, CLOSE_UP_TOP = 74, CLOSE_UP_HEIGHT = 106 };
enum { QUANTITY_ACCELERATION, QUANTITY_VELOCITY, QUANTITY_HEIGHT, QUANTITY_COUNT };

static void start(void *self, const Bench *bench) {
    curves_measure(self, &bench->def, bench->values[CONTROL_RATE]);
}

static Point value_of(Motion motion, int quantity) {
    double values[QUANTITY_COUNT] = {motion.acceleration, motion.velocity, motion.height};
    return (Point){motion.time, values[quantity]};
}

static Range range_of(const Curves *curves, const Bench *bench, int quantity) {
    const ef_jump_def *jump = &bench->def.tuning.player.jump;
    double launch = ef_jump_launch_speed(jump);
    if (quantity == QUANTITY_ACCELERATION) {
        double strongest = ef_jump_gravity(jump) * fmax(1, jump->fall_gravity);
        return (Range){-1.25 * strongest, 0.15 * strongest};
    }
    if (quantity == QUANTITY_VELOCITY) {
        return (Range){1.3 * fmin(true_motion(jump, true_air_time(jump)).velocity, -launch),
                       1.3 * launch};
    }
    return (Range){0, 1.12 * fmax(jump->height, curves->height)};
}

/* A stalk under each step. Those closer than a pixel, as ticks are, become a shade. */
static void draw_steps(const Curves *curves, const Plot *plot) {
    double bottom = plot->area.y + plot->area.height;
    double drawn_x = -1;
    canvas_clip(plot->canvas, plot->area);
    for (int i = 1; i < curves->step_count; i++) {
        Point at = plot_point(plot, curves->steps[i]);
        if (floor(at.x) > drawn_x && at.y < bottom) {
            drawn_x = floor(at.x);
            canvas_fill(plot->canvas, (Rect){drawn_x, at.y, 0.5, bottom - at.y}, INK_SLATE);
        }
    }
    canvas_clip(plot->canvas, WHOLE_SCREEN);
}

static void draw_plot(const Curves *curves, const Bench *bench, const Plot *plot, int quantity) {
    enum { SEGMENTS = 270 };
    const ef_jump_def *jump = &bench->def.tuning.player.jump;
    double from = fmax(0, plot->x.low);
    double to = fmin(true_air_time(jump), plot->x.high);
    plot_axes(plot, quantity == QUANTITY_HEIGHT);
    if (quantity == QUANTITY_HEIGHT) {
        draw_steps(curves, plot);
    }
    for (int i = 0; i < SEGMENTS; i++) {
        plot_line(plot, value_of(true_motion(jump, lerp(from, to, (double)i / SEGMENTS)), quantity),
                  value_of(true_motion(jump, lerp(from, to, (i + 1.0) / SEGMENTS)), quantity),
                  INK_TEAL);
    }
    for (int i = 0; i < curves->count; i++) {
        Point value = value_of(curves->samples[i], quantity);
        if (curves->samples[1].time * 60 > to - from) {
            plot_marker(plot, value, 0);
        } else {
            plot_line(plot, value, value, series_ink(0));
        }
    }
}

/* The top of the jump, wide enough for the frames on each side of it and the highest step. */
static void draw_close_up(const Curves *curves, const Bench *bench, Canvas *canvas) {
    const ef_jump_def *jump = &bench->def.tuning.player.jump;
    double frame = curves->count > 1 ? curves->samples[1].time : jump->duration;
    double reach =
        fmax(fmax(0.7 * frame, 0.03 * jump->duration), 1.3 * fabs(curves->top.x - jump->duration));
    double low = fmin(true_motion(jump, jump->duration - fmin(reach, jump->duration)).height,
                      curves->height);
    double high = fmax(jump->height, curves->height);
    double margin = 0.2 * (high - low);
    Plot plot = {canvas,
                 {CLOSE_UP_LEFT, CLOSE_UP_TOP, PAGE_RIGHT - CLOSE_UP_LEFT, CLOSE_UP_HEIGHT},
                 {jump->duration - reach, jump->duration + reach},
                 {low - margin, high + margin}};
    text_left(canvas, CLOSE_UP_LEFT, CLOSE_UP_TOP - 11, INK_CREAM, "the top, close up");
    draw_plot(curves, bench, &plot, QUANTITY_HEIGHT);
    canvas_dashes(canvas, CLOSE_UP_LEFT, PAGE_RIGHT,
                  plot_point(&plot, (Point){0, curves->height}).y - 1, INK_GOLD);
}

static void draw_legend(const Curves *curves, Canvas *canvas) {
    enum { LEFT = CLOSE_UP_LEFT - 12, TOP = CLOSE_UP_TOP + CLOSE_UP_HEIGHT + 12 };
    canvas_fill(canvas, (Rect){LEFT, TOP + 5, 8, 1}, INK_TEAL);
    text_left(canvas, CLOSE_UP_LEFT, TOP, INK_MIST, "true curve");
    series_marker(canvas, (Point){LEFT + 4.5, TOP + 15.5}, 0);
    text_left(canvas, CLOSE_UP_LEFT, TOP + 10, INK_MIST, VALUE("%d") " frame%s", curves->count - 1,
              plural_s(curves->count - 1));
    canvas_fill(canvas, (Rect){LEFT + 4, TOP + 22, 0.5, 7}, INK_SLATE);
    text_left(canvas, CLOSE_UP_LEFT, TOP + 20, INK_MIST, VALUE("%d") " step%s of %.3g ms",
              curves->step_count - 1, plural_s(curves->step_count - 1),
              curves->step_count > 1 ? 1000 * curves->steps[1].x : 0);
    canvas_dashes(canvas, LEFT, LEFT + 8, TOP + 35.5, INK_GOLD);
    text_left(canvas, CLOSE_UP_LEFT, TOP + 30, INK_MIST, "the highest step");
}

static double shown(double px) {
    return fabs(px) < 0.005 ? 0 : px;
}

static void draw(const void *self, const Bench *bench, Canvas *canvas) {
    const Curves *curves = self;
    static const struct {
        const char *title;
        double top, height;
    } plots[QUANTITY_COUNT] = {{"acceleration, px/s²", 74, 28},
                               {"velocity, px/s", 114, 36},
                               {"height, px, over time, s", 162, 60}};
    const ef_jump_def *jump = &bench->def.tuning.player.jump;
    double span = 1.04 * fmax(true_air_time(jump), curves->samples[curves->count - 1].time);
    for (int i = 0; i < QUANTITY_COUNT; i++) {
        Plot plot = {
            canvas, {PLOTS_LEFT, plots[i].top, PLOTS_WIDTH, plots[i].height}, .x = {0, span}};
        plot.y = range_of(curves, bench, i);
        text_left(canvas, PLOTS_LEFT, plots[i].top - 11, INK_CREAM, "%s", plots[i].title);
        draw_plot(curves, bench, &plot, i);
    }
    draw_close_up(curves, bench, canvas);
    draw_legend(curves, canvas);
}

static void describe(const void *self, const Bench *bench, Ui *ui) {
    const Curves *curves = self;
    const ef_jump_def *jump = &bench->def.tuning.player.jump;
    page_note(ui, NOTES_LEFT, 235, "The top is " VALUE("%.2f px") ", off by " VALUE("%+.2f px") ":",
              curves->height, shown(curves->height - jump->height));
    page_note(ui, NOTES_LEFT, 245,
              KEY("%+.2f") " from the integrator, " KEY("%+.2f") " from stepping over the top",
              shown(curves->integrator_error), shown(curves->missed_top));
    page_note(ui, NOTES_LEFT, PAGE_TOP - 1,
              "gravity = 2 × jump_height / jump_duration² = " VALUE("%.1f px/s²"),
              ef_jump_gravity(jump));
    page_note(ui, NOTES_LEFT, PAGE_TOP + 9,
              "launch speed = gravity × jump_duration = " VALUE("%.1f px/s"),
              ef_jump_launch_speed(jump));
    page_advise(
        ui,
        "The integrator is the code that moves the player by one step. Dots off the line are its "
        "error (try euler). Dots on the line can still step over the top (try verlet). " VALUE(
            "The game keeps what you set here."));
}

/* clang-format off */
const Page curves_page = {
    "Curves", "where a jump's error comes from",
    {"A height h and a time to the top T fix the whole curve: " VALUE("gravity = 2h / T²")
     " and " VALUE("launch speed = gravity · T") ".",
     "A dot is a frame, and a stalk is a step of the simulation. The game knows only of the "
     "places where a step ended. If the nearest is e seconds from the top, even a perfect "
     "integrator reads " VALUE("h · (e/T)²") " low, and misses a ledge at that height. If "
     "fall_gravity is not 1, a long step across the top also misses the change of gravity.",
     "The sliders are the game's tuning, and stay as they are when you leave. " VALUE("Try it")
     " plays them, " VALUE("Save a file") " keeps them for another day, and " VALUE("copy code")
     " puts them on the clipboard as C."},
    .start = start, .describe = describe, .draw = draw};
