/* The Judder page: a fixed step, drawn with and without interpolation. */
#include "lab/formulas.h"
#include "lab/pages.h"
#include "view/scenery.h"

void judder_measure(Judder *judder, double steps_per_second, double fps) {
    Frames frames = {.fps = fps};
    Frames steps = {.fps = steps_per_second};
    double dt_s = 1 / steps_per_second;
    double before = -JUDDER_SPEED * dt_s;
    double x = 0;
    for (judder->count = 0;
         frames.end_ns <= MILLISECONDS(JUDDER_MS) && judder->count < MAX_JUDDER_FRAMES;
         frames_next(&frames)) {
        for (; frames_peek(&steps) <= frames.end_ns; frames_next(&steps)) {
            before = x;
            x += JUDDER_SPEED * dt_s;
        }
        int frame = judder->count++;
        double spare_s = ef_ns_to_seconds(frames.end_ns - steps.end_ns);
        const double positions[DRAWING_COUNT] = {drawn_latest(x),
                                                 drawn_between(before, x, spare_s, dt_s),
                                                 drawn_ahead(x, JUDDER_SPEED, spare_s)};
        for (int i = 0; i < DRAWING_COUNT; i++) {
            double *drawn = judder->drawn[i];
            drawn[frame] = positions[i];
            double late_ms = ns_to_ms(frames.end_ns) - 1000 * drawn[frame] / JUDDER_SPEED;
            judder->late[i] = widened(frame > 0 ? judder->late[i] : NO_RANGE, late_ms);
            judder->moved[i] =
                frame > 0 ? widened(judder->moved[i], drawn[frame] - drawn[frame - 1]) : NO_RANGE;
        }
    }
}

enum { ROWS_TOP = 60, ROW_PITCH = 66, TRACK_LEFT = 16, TRACK_WIDTH = 382 };
enum { BARS_HEIGHT = 18, NOTES_LEFT = 396, REST_MS = 1200 };

static const struct {
    const char *name;
    Ink ink;
} drawings[DRAWING_COUNT] = {{"the latest step, as it is", INK_EMBER},
                             {"between the last two steps", INK_SKY},
                             {"carried forward, as Evenfall does", INK_MINT}};

static void start(void *self, const Bench *bench) {
    judder_measure(self, bench->values[CONTROL_STEPS], bench->values[CONTROL_DISPLAY]);
}

static void advance(void *self, int64_t delta_ns) {
    Judder *judder = self;
    judder->now_ns += delta_ns;
}

static bool is_even(Range span) {
    return span.high - span.low < 0.05;
}

static Phrase span_words(Range span, const char *unit) {
    return is_even(span) ? phrase("always %.1f %s", fabs(span.high), unit)
                         : phrase("%.1f to %.1f %s", fabs(span.low), span.high, unit);
}

static void draw_span(Canvas *canvas, double y, const char *label, Range span, const char *unit) {
    text_left(canvas, NOTES_LEFT, y, INK_SLATE, "%s", label);
    text_left(canvas, NOTES_LEFT, y + LINE_HEIGHT, is_even(span) ? INK_CREAM : INK_RED, "%s",
              span_words(span, unit).text);
}

static void draw_row(const Judder *judder, const Bench *bench, Canvas *canvas, int row) {
    double slowdown = bench->values[CONTROL_SLOWDOWN];
    int64_t now_ns = judder->now_ns % ms_to_ns(JUDDER_MS * slowdown + REST_MS);
    const double *drawn = judder->drawn[row];
    double fps = bench->values[CONTROL_DISPLAY];
    double pitch = JUDDER_SPEED / fps;
    double top = ROWS_TOP + row * ROW_PITCH;
    double floor_y = top + 38;
    int now = (int)fmin(ef_ns_to_seconds(now_ns) / slowdown * fps, judder->count - 1);
    text_left(canvas, PAGE_LEFT, top + 1, drawings[row].ink, "%s", drawings[row].name);
    page_draw_code(canvas, (Rect){176, top, PAGE_LEFT + TRACK_WIDTH - 176, 13},
                   FORMULA_drawn_latest + row);
    canvas_fill(canvas, (Rect){PAGE_LEFT, floor_y, TRACK_WIDTH, 1}, INK_TEAL);
    /* A bar hangs under each frame, as long as the move that it showed. */
    for (int frame = 1; frame < judder->count; frame++) {
        double length =
            BARS_HEIGHT * (drawn[frame] - drawn[frame - 1]) / judder->moved[DRAW_LATEST].high;
        double width = fmax(1, floor(0.6 * pitch));
        canvas_fill(
            canvas,
            (Rect){TRACK_LEFT + frame * pitch - width / 2, floor_y + 3, width, fmax(length, 1)},
            frame > now ? INK_PLUM : drawings[row].ink);
    }
    const double positions[] = {now * pitch, drawn[now]};
    canvas_clip(canvas, (Rect){PAGE_LEFT, top, TRACK_WIDTH, ROW_PITCH});
    for (int i = 0; i < COUNT(positions); i++) {
        hero_draw(canvas, (Point){TRACK_LEFT + positions[i], floor_y},
                  HERO_RUN + wrap((int)(positions[i] / 20), HERO_RUN_FRAMES), 1,
                  i ? HERO_SOLID : HERO_MIST);
    }
    canvas_clip(canvas, WHOLE_SCREEN);
    draw_span(canvas, top + 12, "late by", judder->late[row], "ms");
    draw_span(canvas, top + 37, "a frame moves", judder->moved[row], "px");
}

static void draw(const void *self, const Bench *bench, Canvas *canvas) {
    for (int row = 0; row < DRAWING_COUNT; row++) {
        draw_row(self, bench, canvas, row);
    }
}

static void describe(const void *self, const Bench *bench, Ui *ui) {
    const Judder *judder = self;
    (void)bench;
    page_advise(ui, "Judder is stutter. The game moves in fixed steps, and some frames get one "
                    "more than others. Using the spare time since the latest step evens it out. A "
                    "bar is one frame's move; the pale runner is on time.");
    for (int row = 0; row < DRAWING_COUNT; row++) {
        ui_words(ui, "caption", KEY("%s") ": late by %s; a frame moves %s", drawings[row].name,
                 span_words(judder->late[row], "ms").text,
                 span_words(judder->moved[row], "px").text);
    }
}

/* clang-format off */
const Page judder_page = {
    "Judder", "a fixed step must not be drawn as it is",
    {"A step moves the runner from " VALUE("before") " to " VALUE("x") ", at speed " VALUE("v")
     ". After a frame's steps, " VALUE("spare_s") " seconds are left over, less than one step of "
     VALUE("dt_s") " seconds. Drawing the latest step ignores them, so the picture is late by "
     "an amount that changes every frame. At 50 steps and 60 frames a second, one frame in "
     "six does not move at all.",
     VALUE("Interpolating") " draws that share of the way from the step before to the latest. "
     "It is smooth and never guesses, and it is always one whole step late.",
     VALUE("Carrying forward") " is smooth and on time, but it is a guess, and wrong if the "
     "speed changes. Evenfall's step is 1 ms, so it never guesses further than that."},
    .start = start, .advance = advance, .describe = describe, .draw = draw};
