#include "game/proof.h"

#include "run/frames.h"
#include "view/plot.h"

#define SAME_PX 0.05
#define SAME_S 0.002 /* a landing is found to the tick */

const double proof_rates[PROOF_RATES] = {10, 30, 60, 240};

static int method_of(const Proof *proof, int row) {
    return row == 0 ? METHOD_STEADY : proof->faulty;
}

/* One standing jump, on a floor with nothing over it. */
static void replay(Replayed *replayed, JumpPress press, Setup setup, double fps) {
    static const uint8_t rock[] = {TILE_SOLID};
    static TileRow rows[] = {{rock, 0}, {rock, 1}};
    static const Level floor = {.rules = RULES_VERSION, .width = 1, .height = 2, .rows = rows};
    int64_t down_ns = press.phase_ns % ef_seconds_to_ns(1 / fps) / EF_TICK_NS * EF_TICK_NS;
    bool released = press.held_ns != NO_END;
    ef_event events[] = {{.time_ns = down_ns, .action = EF_JUMP, .down = true},
                         {.time_ns = down_ns + (released ? press.held_ns : 0), .action = EF_JUMP}};
    Log log = {.events = events, .count = released ? 2 : 1};
    RunDef def = run_def_default(&floor);
    def.method = setup.method;
    def.tuning = setup.tuning;
    def.log = &log;
    def.end_on_ground = true;

    Follower follower;
    follower_start(&follower, &def, fps);
    const Run *run = &follower.run;
    const ef_jump_def *jump = &setup.tuning.player.jump;
    double least_gap =
        jump->duration * (1 + 1 / sqrt(jump->fall_gravity)) / 48; /* of its air time */
    *replayed = (Replayed){.dot_count = 1};
    while (follower_next_frame(&follower, 150 * EF_SECOND_NS)) {
        Point dot = {ef_ns_to_seconds(run->clock.play_ns - down_ns),
                     TILE_SIZE - run_pose(run).feet.y};
        bool apart = dot.x - replayed->dots[replayed->dot_count - 1].x >= least_gap;
        if (run->jumps.count > 0 && (apart || !run->jumps.in_air) &&
            replayed->dot_count < MAX_PROOF_DOTS) {
            replayed->dots[replayed->dot_count++] = dot;
        }
    }
    replayed->height = run->jumps.latest.height;
    replayed->air_s = ef_ns_to_seconds(run->jumps.latest.air_ns);
}

/* Returns true once a press has ended, or has been held for as long as can matter. */
static bool follow_press(Proof *proof, const Run *run) {
    const JumpLog *jumps = &run->jumps;
    bool polled = run->sim.stepper.method != METHOD_STEADY;
    for (; proof->next < run->next; proof->next++) {
        const ef_event *event = &run->def.log->events[proof->next];
        if (event->action == EF_JUMP && event->down && !proof->was_in_air) {
            /* Counted from a few frames back, so that it falls anywhere in a slower rate's. */
            proof->phase_ns = later(event->time_ns - run->clock.frame_start_ns, 0) +
                              run->frames % 6 * run->clock.delta_ns;
            proof->down_ns = event->time_ns;
            proof->up_ns = NO_END;
            proof->pending |= polled; /* even if it makes no jump: that is the fault */
        } else if (event->action == EF_JUMP && !event->down && proof->up_ns == NO_END) {
            proof->up_ns = event->time_ns;
        }
    }
    proof->pending |= !polled && jumps->count != proof->jumps_seen;
    proof->jumps_seen = jumps->count;
    proof->was_in_air = jumps->in_air;

    /* `steady` knows for how much of the jump the key was down, in bullet time too. A method that
       polls knows only to the frame, so there the log says. */
    bool released = polled ? proof->up_ns != NO_END : jumps->latest.released;
    int64_t held_ns =
        polled ? SDL_min(proof->up_ns, run->clock.play_ns) - proof->down_ns : jumps->latest.held_ns;
    bool past_top = ef_ns_to_seconds(held_ns) > run->sim.tuning.player.jump.duration + 0.1;
    if (!proof->pending || !(released || past_top || (!polled && !jumps->in_air))) {
        return false;
    }
    proof->pending = false;
    proof->press = (JumpPress){proof->phase_ns, released && !past_top ? held_ns : NO_END};
    return true;
}

static Lesson next_lesson(Lesson lesson, bool pressed, bool rate_changed, bool faulty) {
    if (faulty && lesson < LESSON_JUMP_BY_METHOD) {
        return LESSON_JUMP_BY_METHOD;
    }
    const bool learnt[LESSON_DONE + 1] = {[LESSON_JUMP] = pressed,
                                          [LESSON_RATE] = rate_changed,
                                          [LESSON_JUMP_AT_RATE] = pressed,
                                          [LESSON_JUMP_BY_METHOD] = pressed || !faulty};
    return (Lesson)(lesson + learnt[lesson]);
}

void proof_update(Proof *proof, const Run *run, bool rate_changed) {
    Setup setup = run_setup(run);
    bool pressed = follow_press(proof, run);
    bool anew = pressed || !tuning_equal(&proof->tuning, &setup.tuning);
    int faulty = setup.method != METHOD_STEADY ? setup.method : proof->faulty;
    faulty = faulty != METHOD_STEADY ? faulty : METHOD_EULER;
    bool other_method = faulty != proof->faulty;
    proof->faulty = faulty;
    proof->tuning = setup.tuning;
    proof->presses += pressed;
    proof->shown_ns = pressed ? run->clock.play_ns : proof->shown_ns;
    for (int row = 0; row < PROOF_ROWS && proof->presses > 0; row++) {
        for (int i = 0; i < PROOF_RATES && (anew || (row == 1 && other_method)); i++) {
            replay(&proof->rows[row][i], proof->press,
                   (Setup){method_of(proof, row), proof->tuning}, proof_rates[i]);
        }
    }
    proof->lesson =
        next_lesson(proof->lesson, pressed, rate_changed, setup.method != METHOD_STEADY);
}

static Range range_of(const Proof *proof, int row, bool of_air) {
    Range range = NO_RANGE;
    for (const Replayed *cell = proof->rows[row]; cell < proof->rows[row] + PROOF_RATES; cell++) {
        range = widened(range, of_air ? cell->air_s : cell->height);
    }
    return range;
}

double proof_spread(const Proof *proof, int row) {
    return range_of(proof, row, false).high - range_of(proof, row, false).low;
}

bool proof_agrees(const Proof *proof, int row) {
    Range air = range_of(proof, row, true);
    return proof_spread(proof, row) < SAME_PX && air.high - air.low < SAME_S;
}

enum { TOP = SCREEN_HEIGHT - PROOF_HEIGHT, HEADER = 14, ROW_HEIGHT = 38 };
enum { CELLS_LEFT = 106, CELL_WIDTH = 74, ARC_WIDTH = 38, ARC_HEIGHT = 30 };
enum { VERDICT_LEFT = CELLS_LEFT + PROOF_RATES * CELL_WIDTH + 4 };

static Rect cell_at_rate(int row, int rate) {
    return (Rect){CELLS_LEFT + rate * CELL_WIDTH, TOP + HEADER + row * ROW_HEIGHT, CELL_WIDTH - 2,
                  ROW_HEIGHT - 2};
}

static bool is_true(const Proof *proof, const Replayed *replayed) {
    return fabs(replayed->height - proof->rows[0][0].height) < SAME_PX &&
           fabs(replayed->air_s - proof->rows[0][0].air_s) < SAME_S;
}

/* `traced` is how much of it has been drawn, in s. All arcs share one scale. */
static void draw_cell(Canvas *canvas, const Proof *proof, int row, int rate, double traced) {
    Point most = {0.01, 1};
    for (const Replayed *other = proof->rows[0]; other < proof->rows[0] + PROOF_RATES; other++) {
        most.x = fmax(most.x, 1.2 * other->dots[other->dot_count - 1].x);
        most.y = fmax(most.y, fmax(other->height, proof->rows[1][other - proof->rows[0]].height));
    }
    const Replayed *replayed = &proof->rows[row][rate];
    Rect cell = cell_at_rate(row, rate);
    Ink ink = is_true(proof, replayed) ? INK_MINT : INK_EMBER;
    Point origin = {cell.x + 4, cell.y + cell.height - 3};
    Point scale = {ARC_WIDTH / most.x, ARC_HEIGHT / most.y};
    canvas_dashes(canvas, origin.x - 2, origin.x + ARC_WIDTH,
                  origin.y - proof->rows[0][0].height * scale.y, INK_SLATE);
    Point before = origin;
    for (const Point *dot = replayed->dots;
         dot < replayed->dots + replayed->dot_count && dot->x <= fmin(traced, most.x * 1.7);
         dot++) {
        Point at = {origin.x + dot->x * scale.x, origin.y - dot->y * scale.y};
        canvas_line(canvas, before, at, 0.5, ink);
        canvas_dot(canvas, at, rate == 0 ? 2.5 : rate == 1 ? 1.5 : 1, ink);
        before = at;
    }
    double right = cell.x + cell.width - 3;
    bool lost = replayed->height == 0;
    text_right(canvas, right, cell.y + 7, lost ? INK_RED : ink, lost ? "no" : "%.1f",
               replayed->height);
    text_right(canvas, right, cell.y + 16, lost ? INK_RED : INK_SLATE, lost ? "jump" : "px");
}

Phrase proof_verdict(const Proof *proof, int row) {
    const Replayed *cells = proof->rows[row];
    Range air = range_of(proof, row, true);
    double error = fabs(cells->height - proof->rows[0][0].height);
    if (cells[0].height == 0) {
        return phrase("A slow frame lost the press");
    }
    if (proof_spread(proof, row) >= SAME_PX) {
        return phrase("Differs by up to %.1f px", proof_spread(proof, row));
    }
    if (!proof_agrees(proof, row)) {
        return phrase("As high, but %.2f to %.2f s in the air", air.low, air.high);
    }
    return error >= SAME_PX ? phrase("The same, but %.1f px off", error)
                            : phrase("✓ The same at every rate");
}

void proof_describe(const Proof *proof, Ui *ui) {
    Phrase line = {"fps"};
    for (int rate = 0; rate < PROOF_RATES; rate++) {
        phrase_add(&line, "\t%g", proof_rates[rate]);
    }
    ui_words(ui, "cells", "%s", line.text);
    for (int row = 0; row < PROOF_ROWS; row++) {
        line = phrase("%s", methods[method_of(proof, row)].name);
        for (int rate = 0; rate < PROOF_RATES; rate++) {
            double height = proof->rows[row][rate].height;
            phrase_add(&line, height > 0 ? "\t%.1f" : proof->presses ? "\tlost" : "\t?", height);
        }
        ui_words(ui, row == 0 ? "cells sound" : "cells faulty", "%s", line.text);
    }
    if (proof->presses > 0) {
        ui_words(ui, "caption", "Heights in px. " KEY("%s") ": %s", methods[proof->faulty].name,
                 proof_verdict(proof, 1).text);
    } else {
        ui_words(ui, "caption", "The same jump at every frame rate");
    }
}

static const char *const who_uses[METHOD_COUNT] = {
    "how Evenfall jumps", "how tutorials jump", "how many games jump", "better maths",
    "the best maths",     "a fixed time step",  "averaged frames",     "no delta time at all"};

static void draw_row(Canvas *canvas, const Proof *proof, int row, const Run *run, double fps) {
    int method = method_of(proof, row);
    bool in_force = method == run->sim.stepper.method;
    double traced = 2 * ef_ns_to_seconds(run->clock.play_ns - proof->shown_ns);
    double y = cell_at_rate(row, 0).y;
    text_left(canvas, 6, y + 2, row == 0 ? INK_MINT : INK_EMBER, "%s", methods[method].name);
    text_left(canvas, 6, y + 12, INK_MIST, "%s", who_uses[method]);
    text_left(canvas, 6, y + 22, INK_GOLD, "%s", in_force ? "▶ you play this one" : "");
    for (int rate = 0; rate < PROOF_RATES; rate++) {
        Rect cell = cell_at_rate(row, rate);
        bool reached = fabs(fps / proof_rates[rate] - 1) < 0.1;
        canvas_fill(canvas, cell, INK_SHADOW);
        if (reached && in_force) {
            canvas_outline(canvas, cell, INK_GOLD);
        }
        if (row == 0) {
            text_centre(canvas, cell.x + cell.width / 2, TOP + 2, reached ? INK_GOLD : INK_CREAM,
                        "%g fps", proof_rates[rate]);
        }
        if (proof->presses > 0) {
            draw_cell(canvas, proof, row, rate, traced);
        } else {
            text_centre(canvas, cell.x + cell.width / 2, cell.y + 12, INK_SLATE, "?");
        }
    }
    if (proof->presses > 0) {
        bool right = proof_agrees(proof, row) && is_true(proof, proof->rows[row]);
        text_wrapped(canvas, (Rect){VERDICT_LEFT, y + 2, 72, 30}, right ? INK_MINT : INK_EMBER,
                     proof_verdict(proof, row).text);
    }
}

void proof_draw(Canvas *canvas, const Proof *proof, const Run *run, double fps) {
    canvas_fill(canvas, (Rect){0, TOP, SCREEN_WIDTH, PROOF_HEIGHT}, INK_NIGHT);
    int64_t held_ns = proof->press.held_ns;
    if (proof->presses == 0) {
        text_left(canvas, 6, TOP + 2, INK_MIST, "Frames a second:");
    } else {
        text_left(canvas, 6, TOP + 2, INK_MIST, "Key held " VALUE("%s"),
                  held_ns == NO_END ? "all the way" : phrase("%.0f ms", ns_to_ms(held_ns)).text);
        canvas_dashes(canvas, VERDICT_LEFT, VERDICT_LEFT + 13, TOP + 8, INK_SLATE);
        text_left(canvas, VERDICT_LEFT + 16, TOP + 2, INK_SLATE, "true height");
    }
    for (int row = 0; row < PROOF_ROWS; row++) {
        draw_row(canvas, proof, row, run, fps);
    }
}
