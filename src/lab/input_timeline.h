/* The top half of the Input page: a press against frames and ticks, as each reading sees it. */
#pragma once

#include "lab/pages.h"

static const struct {
    const char *name;
    Ink ink;
} readings[READING_COUNT] = {
    {"polling", INK_EMBER}, {"key callbacks", INK_SKY}, {"stamping ✓", INK_MINT}};

/* The game knows nothing of what has happened since its latest frame. */
static inline int64_t known_ns(const InputPage *page) {
    return frame_start_ns(frame_holding(page->now_ns + 1, page->fps), page->fps);
}

void input_timeline_draw(const InputPage *page, Canvas *canvas);
