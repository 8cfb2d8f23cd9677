#include "timing.h"

#include <stdlib.h>

enum { COARSE_MS = 20, FINE_MS = 4, LONGEST_WAIT_MS = 320 };

typedef struct Judge {
    const Place *start;
    const Tape *tape;
    Goal goal;
    Place before; /* the run at before_ms, which is earlier than any press that is being tried */
    int before_ms;
    /* For each cell that the run stands in, or can walk to from there: one more than the fewest
     * crystals that it had. */
    unsigned char *havens;
} Judge;

static bool is_firm(const Level *level, int column, int row) {
    Tile under = level_tile(level, column, row + 1);
    Tile tile = level_tile(level, column, row);
    return row >= 0 && (under == TILE_SOLID || under == TILE_ONE_WAY) &&
           (tile == TILE_EMPTY || tile == TILE_START || tile == TILE_CRYSTAL);
}

static bool stands_firm(const World *world, Cell *cell) {
    *cell = (Cell){cell_at(world->player.x), cell_at(world->player.y - 1)};
    return world->player.on_ground && is_firm(world->level, cell->column, cell->row);
}

static void find_havens(Judge *judge) {
    Place place = *judge->start;
    const Level *level = place.world.level;
    judge->havens = needed(calloc((size_t)level->width * (size_t)level->height, 1));
    for (int ms = 0; ms < judge->tape->count * STRIDE_MS; ms += FINE_MS) {
        Cell cell;
        play(&place, judge->tape->moves[ms / STRIDE_MS], FINE_MS);
        for (int side = -1; side <= 1 && stands_firm(&place.world, &cell); side += 2) {
            for (int x = cell.column; abs(x - cell.column) <= 2 && is_firm(level, x, cell.row);
                 x += side) {
                unsigned char *haven = &judge->havens[cell.row * level->width + x];
                *haven = *haven ? *haven : (unsigned char)(1 + world_crystal_count(&place.world));
            }
        }
    }
}

static bool is_in_haven(const void *user, const Place *place) {
    const Judge *judge = user;
    Cell cell;
    if (!stands_firm(&place->world, &cell)) {
        return false;
    }
    int haven = judge->havens[cell.row * place->world.level->width + cell.column];
    if (haven == 0 || haven > 1 + world_crystal_count(&place->world)) {
        return false;
    }
    Place waited = *place;
    play(&waited, (Move){0}, 1000);
    return waited.world.deaths == 0 && stands_firm(&waited.world, &cell);
}

/* The cheap way to know: the rest of the run still works, at its own times or moved with the press.
 */
static bool run_still_works(const Judge *judge, Place place, int from_ms) {
    for (int ms = from_ms; ms < judge->tape->count * STRIDE_MS + 500 && place.world.deaths == 0;
         ms += FINE_MS) {
        int stride = ms / STRIDE_MS < judge->tape->count ? ms / STRIDE_MS : judge->tape->count - 1;
        play(&place, judge->tape->moves[stride], FINE_MS);
    }
    return has_finished(&judge->goal, &place.world);
}

static bool is_beatable(const Judge *judge, int stride, int shift_ms) {
    const Move *moves = judge->tape->moves;
    int press_ms = stride * STRIDE_MS + shift_ms;
    Place place = judge->before;
    Move move = moves[stride];
    move.jump = false;
    for (int ms = judge->before_ms; ms < press_ms; ms += FINE_MS) {
        play(&place, ms < stride * STRIDE_MS ? moves[ms / STRIDE_MS] : move, FINE_MS);
    }
    /* Nobody can press before the start, or while the last press is still held. */
    if (press_ms < 0 || place.move.jump) {
        return false;
    }
    move.jump = true;
    Place early = place;
    play(&early, move, -shift_ms);
    if (run_still_works(judge, early, shift_ms > 0 ? press_ms : stride * STRIDE_MS) ||
        run_still_works(judge, place, stride * STRIDE_MS)) {
        return true;
    }
    /* A press may wait for the ground, or for a field's frame. */
    for (int ticks = 0; ticks < LONGEST_WAIT_MS && place.world.deaths == 0; ticks++) {
        play(&place, move, move.slow ? FINE_MS : 1);
        if (place.world.player.jump.took_off) {
            return place.world.deaths == 0 &&
                   seek(&place, &judge->goal, EFFORT_GLANCE, NULL) == FOUND;
        }
    }
    return place.world.finished;
}

/* How far the press can be moved in one direction, up to `most_ms`. */
static int reach(const Judge *judge, int stride, int direction, int most_ms) {
    int reached_ms = 0;
    for (int step_ms = COARSE_MS; step_ms >= FINE_MS; step_ms /= COARSE_MS / FINE_MS) {
        while (reached_ms < most_ms &&
               is_beatable(judge, stride, direction * (reached_ms + step_ms))) {
            reached_ms += step_ms;
        }
    }
    return reached_ms;
}

int measure_windows(const Place *start, const Tape *tape, const Goal *goal, int enough_ms,
                    bool stop_at_narrow, JumpWindow windows[MAX_STRIDES]) {
    Judge judge = {.start = start, .tape = tape, .before = *start};
    judge.goal = (Goal){.to_exit = goal->to_exit,
                        .to_crystal = goal->to_crystal,
                        .may_slow = true,
                        .is_enough = is_in_haven,
                        .user = &judge};
    find_havens(&judge);
    int count = 0;
    Place place = *start;
    for (int stride = 0; stride < tape->count; stride++) {
        if (tape->moves[stride].jump && !place.move.jump) {
            for (; judge.before_ms < stride * STRIDE_MS - 2 * WIDEST_WINDOW_MS;
                 judge.before_ms += STRIDE_MS) {
                play(&judge.before, tape->moves[judge.before_ms / STRIDE_MS], STRIDE_MS);
            }
            int width_ms = FINE_MS + reach(&judge, stride, -1, enough_ms);
            width_ms += reach(&judge, stride, 1, enough_ms - width_ms);
            windows[count++] = (JumpWindow){{place.world.player.x, place.world.player.y},
                                            stride,
                                            width_ms < enough_ms ? width_ms : enough_ms};
            if (stop_at_narrow && width_ms < enough_ms) {
                break;
            }
            enough_ms = windows[count - 1].width_ms;
        }
        play(&place, tape->moves[stride], STRIDE_MS);
    }
    free(judge.havens);
    return count;
}
