#include "lab/input_timeline.h"

#include <math.h>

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
    double y = row_top(row) + 9;
    if (lost) {
        text_left(canvas, PAGE_LEFT, y, INK_RED, "never saw it");
    } else {
        text_left(canvas, PAGE_LEFT, y, INK_SLATE, "held " VALUE("%.0f ms"),
                  ns_to_ms(span.up_ns - span.down_ns));
    }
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

void input_timeline_draw(const InputPage *page, Canvas *canvas) {
    draw_rows(page, canvas);
    draw_labels(page, canvas);
}
