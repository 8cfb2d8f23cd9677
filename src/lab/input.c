/* The Input page: one press on a timeline, and the three hops that come of it. */
#include "lab/pages.h"
#include "view/scenery.h"

static int64_t frame_start_ns(int64_t frame, double fps) {
    return llround((double)frame * 1e9 / fps);
}

/* The number of the frame in which a time falls. A frame includes its end and not its start. */
static int64_t frame_holding(int64_t time_ns, double fps) {
    int64_t frame = llround(ef_ns_to_seconds(time_ns) * fps);
    return frame_start_ns(frame, fps) < time_ns ? frame : frame - 1;
}

/* What is read at the end of a frame counts for the whole of that frame's step. */
static int64_t heard_ns(Reading reading, int64_t time_ns, double fps) {
    bool as_it_is = reading == READ_STAMPS || time_ns == STILL_DOWN;
    return as_it_is ? time_ns : frame_start_ns(frame_holding(time_ns, fps), fps);
}

void hop_measure(Hop *hop, Reading reading, Press press, double fps, const ef_jump_def *def) {
    Press heard = {heard_ns(reading, press.down_ns, fps), heard_ns(reading, press.up_ns, fps)};
    int64_t sample_ticks = 1 + (int64_t)(1000 * true_air_time(def) / (HOP_SAMPLES - 2));
    *hop = (Hop){.lost = reading == READ_POLLING && heard.up_ns == heard.down_ns,
                 .heard = heard,
                 .sample_ns = sample_ticks * EF_TICK_NS};
    ef_jump jump = {0};
    double up = 0;
    for (int64_t tick = 0; !hop->lost && up >= 0 && tick / sample_ticks < HOP_SAMPLES; tick++) {
        if (tick % sample_ticks == 0) {
            hop->path[tick / sample_ticks] = up;
        }
        int64_t middle_ns = heard.down_ns + tick * EF_TICK_NS + EF_TICK_NS / 2;
        ef_controls controls = {.jump_pressed = tick == 0, .jump_held = middle_ns < heard.up_ns};
        up -= ef_jump_step(&jump, def, controls, tick == 0, EF_TICK_NS);
        hop->height = fmax(hop->height, up);
        hop->air_ns += EF_TICK_NS;
    }
}

static const struct {
    const char *name;
    Ink ink;
} readings[READING_COUNT] = {
    {"polling", INK_EMBER}, {"key callbacks", INK_SKY}, {"stamping ✓", INK_MINT}};

/* The game knows nothing of what has happened since its latest frame. */
static int64_t known_ns(const InputPage *page) {
    return frame_start_ns(frame_holding(page->now_ns + 1, page->fps), page->fps);
}

/* A millisecond is a pixel, so that ticks can be told apart. */
enum { LINE_LEFT = 74, LINE_MS = PAGE_RIGHT - LINE_LEFT, LINE_TOP = 69, ROW_PITCH = 21 };
enum { ROWS_HEIGHT = (READING_COUNT + 1) * ROW_PITCH, BAR_HEIGHT = 7 };

/* The timeline starts a little before the frame in which the key went down. */
static int64_t line_start_ns(const InputPage *page) {
    return frame_start_ns(frame_holding(page->press.down_ns, page->fps), page->fps) / EF_TICK_NS *
               EF_TICK_NS -
           MILLISECONDS(40);
}

static double x_at(const InputPage *page, int64_t time_ns) {
    return LINE_LEFT + fmin(ns_to_ms(time_ns) - ns_to_ms(line_start_ns(page)), LINE_MS + 10);
}

static int64_t frame_end_ns(const InputPage *page, int64_t time_ns) {
    return frame_start_ns(frame_holding(time_ns, page->fps) + 1, page->fps);
}

static double row_top(int row) {
    return LINE_TOP + row * ROW_PITCH;
}

static void draw_bar(const InputPage *page, Canvas *canvas, int row, Press span, int64_t until_ns,
                     Ink ink) {
    double left = x_at(page, span.down_ns);
    if (until_ns > span.down_ns) {
        double width = fmax(1, x_at(page, SDL_min(span.up_ns, until_ns)) - left);
        canvas_fill(canvas, (Rect){left, row_top(row) + 11, width, BAR_HEIGHT}, ink);
    }
}

/* A line for each frame, and on it what polling saw: a ring for up, and a square for down. */
static void draw_frames(const InputPage *page, Canvas *canvas) {
    int64_t frame = frame_holding(line_start_ns(page), page->fps) + 1;
    for (; x_at(page, frame_start_ns(frame, page->fps)) < PAGE_RIGHT; frame++) {
        int64_t time_ns = frame_start_ns(frame, page->fps);
        Point at = {x_at(page, time_ns), row_top(1 + READ_POLLING) + 5.5};
        double size = page->fps > 60 ? 3 : 5;
        canvas_fill(canvas, (Rect){at.x - 0.25, LINE_TOP, 0.5, ROWS_HEIGHT},
                    page->fps > 60 ? INK_PLUM : INK_SLATE);
        if (time_ns <= page->now_ns) {
            bool down = time_ns >= page->press.down_ns && time_ns < page->press.up_ns;
            canvas_dot(canvas, at, size, INK_EMBER);
            canvas_dot(canvas, at, down ? 0 : size - 2, INK_SHADOW);
        }
    }
}

/* A callback waits from the moment when the key moves to the end of that frame. */
static void draw_wait(const InputPage *page, Canvas *canvas, int64_t time_ns, double drop,
                      const char *arrow) {
    if (time_ns > page->now_ns) {
        return;
    }
    int64_t end_ns = frame_end_ns(page, time_ns);
    double y = row_top(1 + READ_CALLBACKS) + drop;
    canvas_dashes(canvas, x_at(page, time_ns), x_at(page, SDL_min(end_ns, page->now_ns)), y,
                  INK_SKY);
    if (end_ns <= page->now_ns) {
        bool second =
            time_ns > page->press.down_ns && end_ns == frame_end_ns(page, page->press.down_ns);
        text_left(canvas, x_at(page, end_ns) + (second ? 9 : 2), row_top(1 + READ_CALLBACKS) - 1,
                  INK_SKY, "%s", arrow);
    }
}

static void draw_verdict(Canvas *canvas, int row, Press span, bool lost) {
    text_left(canvas, PAGE_LEFT, row_top(row) + 9, lost ? INK_RED : INK_SLATE,
              lost ? "never saw it" : "held " VALUE("%.0f ms"),
              ns_to_ms(span.up_ns - span.down_ns));
}

static void draw_rows(const InputPage *page, Canvas *canvas) {
    Rect area = {LINE_LEFT, LINE_TOP, LINE_MS, ROWS_HEIGHT};
    Press press = page->press;
    canvas_clip(canvas, area);
    for (int row = 0; row <= READING_COUNT; row++) {
        canvas_fill(canvas, (Rect){LINE_LEFT, row_top(row), LINE_MS, ROW_PITCH - 1}, INK_SHADOW);
    }
    if (page->now_ns > press.down_ns) { /* the true press, behind every row */
        double left = x_at(page, press.down_ns);
        double right = x_at(page, SDL_min(press.up_ns, page->now_ns));
        canvas_tint(canvas, (Rect){left, LINE_TOP, right - left, ROWS_HEIGHT}, INK_GOLD, 0.12);
    }
    for (int ms = 0; ms < LINE_MS; ms++) {
        int64_t tick_ns = line_start_ns(page) + MILLISECONDS(ms);
        bool held = tick_ns >= press.down_ns && tick_ns < press.up_ns && tick_ns < known_ns(page);
        canvas_fill(canvas, (Rect){LINE_LEFT + ms, row_top(1 + READ_STAMPS) + 3, 0.5, 6},
                    held ? INK_MINT : INK_DUSK);
    }
    draw_frames(page, canvas);
    draw_wait(page, canvas, press.down_ns, 2.5, "↓");
    draw_wait(page, canvas, press.up_ns, 6.5, "↑");
    draw_bar(page, canvas, 0, press, page->now_ns, INK_GOLD);
    for (int i = 0; i < READING_COUNT; i++) {
        if (!page->hops[i].lost) {
            draw_bar(page, canvas, 1 + i, page->hops[i].heard, known_ns(page), readings[i].ink);
        }
    }
    canvas_fill(canvas, (Rect){x_at(page, page->now_ns), LINE_TOP, 1, ROWS_HEIGHT}, INK_CREAM);
    canvas_clip(canvas, WHOLE_SCREEN);
}

static void draw_labels(const InputPage *page, Canvas *canvas) {
    int64_t first = frame_holding(page->press.down_ns, page->fps);
    int stride = (int)ceil(page->fps / 15);
    for (int frames = 0; frames * 1000 / page->fps < LINE_MS - 60; frames += stride) {
        text_centre(canvas, x_at(page, frame_start_ns(first + frames, page->fps)), LINE_TOP - 11,
                    INK_SLATE, "%.0f ms", frames * 1000 / page->fps);
    }
    text_left(canvas, PAGE_LEFT, LINE_TOP - 11, INK_SLATE, "frames at");
    text_left(canvas, PAGE_LEFT, LINE_TOP - 1, INK_GOLD, "%s", page->live ? "your key" : "the key");
    if (page->press.up_ns <= page->now_ns) {
        draw_verdict(canvas, 0, page->press, false);
    }
    for (int i = 0; i < READING_COUNT; i++) {
        text_left(canvas, PAGE_LEFT, row_top(1 + i) - 1, readings[i].ink, "%s", readings[i].name);
        if (page->press.up_ns <= known_ns(page)) {
            draw_verdict(canvas, 1 + i, page->hops[i].heard, page->hops[i].lost);
        }
    }
}

enum { HOPS_TOP = 158, HOPS_HEIGHT = 96, HOPS_WIDTH = 152, HOPS_PITCH = 158 };

#define DEMO_PRESS_NS MILLISECONDS(80)
#define DEMO_GAP_NS MILLISECONDS(2500)
#define IDLE_NS MILLISECONDS(10000)

static void measure(InputPage *page) {
    for (int i = 0; i < READING_COUNT; i++) {
        Hop *hop = &page->hops[i];
        hop_measure(hop, (Reading)i, page->press, page->fps, &page->jump);
        if (page->press.up_ns != STILL_DOWN) {
            page->heights[i][page->presses % KEPT_PRESSES] = hop->height;
        }
    }
    page->presses += page->press.up_ns != STILL_DOWN;
}

/* Each press falls at another place in its frame, as a player's do. The first is early in it. */
static void press_for_demo(InputPage *page) {
    int64_t frame = frame_holding(page->now_ns + MILLISECONDS(60), page->fps) + 1;
    double place = fmod(0.1 + 0.382 * page->presses, 1);
    int64_t down_ns = MILLISECONDS(ceil(((double)frame + place) * 1000 / page->fps));
    page->press = (Press){down_ns, down_ns + DEMO_PRESS_NS};
    page->live = false;
    page->next_demo_ns = down_ns + ef_seconds_to_ns(true_air_time(&page->jump)) + DEMO_GAP_NS;
    measure(page);
}

static void start(void *self, const Bench *bench) {
    InputPage *page = self;
    *page = (InputPage){.fps = bench->values[CONTROL_RATE], .jump = bench->def.tuning.player.jump};
    press_for_demo(page);
}

static void advance(void *self, int64_t delta_ns) {
    InputPage *page = self;
    page->now_ns += delta_ns;
    if (page->now_ns >= page->next_demo_ns && page->press.up_ns != STILL_DOWN) {
        press_for_demo(page);
    }
}

static void press(void *self, const ef_event *change) {
    InputPage *page = self;
    if (change->action != EF_JUMP || (!change->down && page->press.up_ns != STILL_DOWN)) {
        return;
    }
    /* A press lasts at least one tick. */
    page->press = change->down ? (Press){change->time_ns, STILL_DOWN}
                               : (Press){page->press.down_ns,
                                         later(change->time_ns, page->press.down_ns + EF_TICK_NS)};
    page->live = true;
    page->next_demo_ns = change->time_ns + IDLE_NS;
    measure(page);
}

static void draw_hop(const InputPage *page, Canvas *canvas, int reading) {
    const Hop *hop = &page->hops[reading];
    double truth = page->hops[READ_STAMPS].height;
    Rect area = {PAGE_LEFT + reading * HOPS_PITCH, HOPS_TOP, HOPS_WIDTH, HOPS_HEIGHT};
    Plot plot = {canvas,
                 {area.x + 26, area.y, area.width - 38, area.height - 3},
                 {0, HOP_SAMPLES},
                 {0, 1.6 * page->jump.height}};
    bool ended = page->press.up_ns <= known_ns(page);
    canvas_fill(canvas, area, INK_SHADOW);
    canvas_fill(canvas, (Rect){area.x, area.y + plot.area.height, area.width, 1}, INK_TEAL);
    /* The latest press is kept as soon as it is known, and shown only once it is over. */
    int shown = page->presses - (!ended && page->press.up_ns != STILL_DOWN);
    for (int i = SDL_max(0, page->presses - KEPT_PRESSES); i < shown; i++) {
        double y = plot_point(&plot, (Point){0, page->heights[reading][i % KEPT_PRESSES]}).y;
        canvas_tint(canvas, (Rect){area.x + 2, y - 1, 9, 1}, readings[reading].ink, 0.7);
    }
    if (ended) {
        canvas_dashes(canvas, area.x + 14, area.x + area.width,
                      plot_point(&plot, (Point){0, truth}).y, INK_GOLD);
    }
    int64_t flown_ns =
        SDL_min(later(0, known_ns(page) - hop->heard.down_ns), hop->air_ns + hop->sample_ns - 1);
    int last = (int)SDL_min(flown_ns / hop->sample_ns, HOP_SAMPLES - 1);
    for (int i = 0; i < last; i++) {
        plot_line(&plot, (Point){i, hop->path[i]}, (Point){i + 1, hop->path[i + 1]},
                  readings[reading].ink);
    }
    hero_draw(canvas, plot_point(&plot, (Point){last, hop->path[last]}),
              hop->path[last] > 0 ? HERO_RUN + 1 : HERO_IDLE, 1, HERO_SOLID);
    text_left(canvas, area.x + 4, HOPS_TOP + 2, readings[reading].ink, "%s",
              readings[reading].name);
    if (ended && hop->lost) {
        text_right(canvas, area.x + area.width - 3, HOPS_TOP + 2, INK_RED, "no jump");
    } else if (ended) {
        double error = hop->height - truth;
        text_right(canvas, area.x + area.width - 3, HOPS_TOP + 2, INK_RED, VALUE("%.2f px") "%s",
                   hop->height, fabs(error) < 0.005 ? "" : phrase("  %+.2f", error).text);
    }
}

static void draw(const void *self, const Bench *bench, Canvas *canvas) {
    const InputPage *page = self;
    (void)bench;
    draw_rows(page, canvas);
    draw_labels(page, canvas);
    for (int reading = 0; reading < READING_COUNT; reading++) {
        draw_hop(page, canvas, reading);
    }
}

static void describe(const void *self, const Bench *bench, Ui *ui) {
    const InputPage *page = self;
    page_advise(ui, "A key moves between frames. Polling looks once a frame, and can miss "
                    "a tap. Callbacks hear every tap, but not when it was. Stamping keeps "
                    "its time, to the ms, so only that hop is the one you asked for.");
    page_note(ui, PAGE_RIGHT, PAGE_TOP + 1, "%s",
              bench->def.tuning.player.jump.cut == 1
                  ? KEY("This tuning has no short hop: lower jump_cut on Curves")
              : page->live ? "input: " VALUE("your jump key, live")
                           : "input: " VALUE("the same 80 ms tap, at a new moment each time"));
    for (int i = 0; i < READING_COUNT && page->press.up_ns != STILL_DOWN; i++) {
        ui_words(ui, "cells", page->hops[i].lost ? "%s\tno jump" : "%s\t%.2f px", readings[i].name,
                 page->hops[i].height);
    }
}

/* clang-format off */
const Page input_page = {
    "Input", "a press has a time of its own",
    {VALUE("Polling") " asks at each frame whether the key is down: a filled square is yes. "
     "The answer counts for the whole frame that has just ended, so a press becomes a whole "
     "number of frames, and perhaps none.",
     VALUE("Key callbacks") " queue each ↓ and ↑ until the frame ends. No tap is lost, but "
     "one that fits inside a frame is down and up at once, and gives the lowest hop that "
     "there is.",
     VALUE("Stamping") " keeps the time at which the key moved, and gives it to that tick, "
     "one of the 1 ms steps in its row. Nothing else differs between the hops. The dashed line is the true "
     "height, and the marks at the left are earlier hops."},
    .keys = "Tap " KEY("jump") " to see your own press",
    .start = start, .advance = advance, .describe = describe, .draw = draw, .press = press};
