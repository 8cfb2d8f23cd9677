/* For tests of the library alone: a map from text, and frames on a fake clock. */
#pragma once

#include "evenfall/evenfall.h"
#include "support.h"

#include <string.h>

/* `text` is rows of one length that each end in a newline. */
static inline int text_symbol(const char *text, int column, int row) {
    int stride = (int)strcspn(text, "\n") + 1;
    if (column < 0 || column >= stride - 1 || row < 0 || row >= (int)strlen(text) / stride) {
        return '.';
    }
    return text[row * stride + column];
}

/* "ab" rises over two tiles and "cd" falls over two. '_' is half a block. */
#define TEXT_SLOPES "/\\abcd_"

static inline ef_slope text_slope_at(const void *user, int column, int row) {
    static const ef_slope slopes[] = {{0, 1},   {1, 0},   {0, 0.5},  {0.5, 1},
                                      {1, 0.5}, {0.5, 0}, {0.5, 0.5}};
    const char *symbols = TEXT_SLOPES;
    return slopes[strchr(symbols, text_symbol(user, column, row)) - symbols];
}

/* '#' is solid and '=' is one-way. */
static inline ef_tile text_tile_at(const void *user, int column, int row) {
    int symbol = text_symbol(user, column, row);
    if (strchr(TEXT_SLOPES, symbol)) {
        return EF_TILE_SLOPE;
    }
    ef_tile open = symbol == '=' ? EF_TILE_ONE_WAY : EF_TILE_EMPTY;
    return symbol == '#' ? EF_TILE_SOLID : open;
}

static inline ef_map text_map(double tile_size, const char *text) {
    return (ef_map){.tile_size = tile_size,
                    .tile_at = text_tile_at,
                    .user = text,
                    .slope_at = strpbrk(text, TEXT_SLOPES) ? text_slope_at : NULL};
}

/* 50 px in 0.25 s, so gravity is 1600 px/s² both ways and take-off is 400 px/s. It runs at 100 px/s
 * with no ramp. */
static inline ef_player_def round_def(void) {
    ef_player_def def = ef_player_def_default();
    def.jump.height = 50;
    def.jump.duration = 0.25;
    def.jump.fall_gravity = 1;
    def.jump.max_fall_speed = 10000;
    def.run_speed = 100;
    def.run_ramp = 0;
    return def;
}

/* Holds a button between two play times in ms. Calls go in order, and do not overlap. */
static inline void press(ef_input *input, int button, int down_ms, int up_ms) {
    ef_input_push(input,
                  (ef_event){.time_ns = down_ms * EF_TICK_NS, .action = button, .down = true});
    if (up_ms >= 0) {
        ef_input_push(input, (ef_event){.time_ns = up_ms * EF_TICK_NS, .action = button});
    }
}

enum { NEVER = -1 };

typedef struct Stage {
    ef_clock clock;
    Frames frames;
} Stage;

static inline Stage stage_at(int rate) {
    Stage stage = {ef_clock_make(ef_clock_def_default()), pace_at(rate)};
    ef_clock_begin_frame(&stage.clock, 0);
    return stage;
}

/* Begins a frame, or returns false once end_ms of play time have been played. */
static inline bool next_frame(Stage *stage, int end_ms) {
    if (stage->clock.play_ns >= end_ms * EF_TICK_NS) {
        return false;
    }
    ef_clock_begin_frame(&stage->clock, frames_next(&stage->frames));
    if (stage->clock.play_ns > end_ms * EF_TICK_NS) {
        ef_clock_cut_frame(&stage->clock, end_ms * EF_TICK_NS);
    }
    return true;
}

static inline void run_ticks(ef_player *player, const ef_player_def *def, const ef_map *map,
                             ef_controls controls, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        ef_player_step(player, def, map, controls, EF_TICK_NS);
        controls.jump_pressed = false;
    }
}
