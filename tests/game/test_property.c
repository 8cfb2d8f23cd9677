/* Random levels, tunings, scripts and frame series, from fixed seeds. */
#include "sim/things.h"
#include "support.h"

#include <math.h>

enum { CASES = 400, COLUMNS = 24, ROWS = 12, EVENTS = 80, SERIES = 31 };

static int below(ef_rng *rng, int limit) {
    return (int)(ef_rng_next(rng) % (uint32_t)limit);
}

/* With up to three fields, which may overlap. */
static const char *random_header(ef_rng *rng) {
    static const char *const kinds[] = {"euler", "semi-implicit", "verlet", "per-frame"};
    const char *header = "platform_rest = 0.1\nbeat = 0.7\n";
    for (int fields = below(rng, 4); fields > 0; fields--) {
        char line[64];
        int column = below(rng, COLUMNS / 2);
        int row = below(rng, ROWS / 2);
        int size = 1 + below(rng, ROWS);
        const char *kind = kinds[below(rng, COUNT(kinds))];
        snprintf(line, sizeof line, "field = %d %d %d %d %s %.2f\n", column, row, 2 * size, size,
                 kind,
                 LEAST_FIELD_FPS *
                     pow((double)MOST_FIELD_FPS / LEAST_FIELD_FPS, ef_rng_between(rng, 0, 1)));
        header = repeated(header, line, 1, "");
    }
    return header;
}

/* Half of them have slopes. */
static const Level *random_level(ef_rng *rng) {
    static const char tiles[] = "...........................######===%%12S^vCB.....////\\\\\\\\";
    int kinds = COUNT(tiles) - 1 - 13 * below(rng, 2);
    char grid[ROWS][COLUMNS + 1];
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            grid[row][column] = (char)(row == ROWS - 1 ? '#' : tiles[below(rng, kinds)]);
        }
        grid[row][COLUMNS] = '\n';
    }
    int ferry_row = 2 + below(rng, 8);
    int lift_column = 12 + below(rng, 4);
    for (int i = 0; i < 8; i++) {
        grid[ferry_row][2 + i] = (char)(i < 2 ? 'M' : '~');
        grid[2 + i][lift_column] = (char)(i < 7 ? '|' : 'M');
        grid[1 + i][19] = (char)(i > 0 ? '|' : '*');
    }
    grid[below(rng, 2) ? ferry_row - 1 : 1][below(rng, 2) ? 3 : lift_column] = '@';
    grid[ROWS - 1][COLUMNS] = '\0';
    return level_of(repeated(random_header(rng), "---\n", 1, (const char *)grid));
}

static RunDef random_run(ef_rng *rng, Log *log) {
    RunDef def = run_def_default(random_level(rng));
    int64_t time_ns = 0;
    for (int i = 0; i < EVENTS; i++) {
        time_ns += MILLISECONDS(below(rng, 4) ? below(rng, 150) : 0);
        log->events[i] =
            (ef_event){.time_ns = time_ns,
                       .action = below(rng, 60) ? below(rng, BUTTON_COUNT) : ACTION_RESTART,
                       .down = below(rng, 2)};
    }
    def.tuning = tuning_preset(below(rng, PRESET_COUNT));
    def.tuning.player.run_speed *= ef_rng_between(rng, 0.5, 4);
    def.tuning.bullet_time = ef_rng_between(rng, 0.1, 1);
    def.time_scale = below(rng, 2) ? 1 : ef_rng_between(rng, 0.3, 2);
    def.seed = ef_rng_next(rng);
    def.log = log;
    def.end_ns = time_ns + below(rng, 1000000000);
    return def;
}

static void assert_outside_solids(const World *world) {
    ef_box body = player_bounds((Point){world->player.x, world->player.y});
    assert_true(isfinite(body.left) && isfinite(body.top));
    for (int row = cell_at(body.top); row <= cell_at(body.bottom); row++) {
        for (int column = cell_at(body.left); column <= cell_at(body.right); column++) {
            Tile tile = level_tile(world->level, column, row);
            assert_int_not_equal(tile, TILE_SOLID);
            /* A slope is as high as it is far from its thin end. */
            double height = tile == TILE_SLOPE_UP ? body.right - column * TILE_SIZE
                                                  : (column + 1) * TILE_SIZE - body.left;
            assert_false(is_slope(tile) && body.bottom > (row + 1) * TILE_SIZE - height);
        }
    }
    for (int i = 0; i < world->level->platform_count && world->dead_ns == 0; i++) {
        const Mover *mover = &world->level->platforms[i];
        Point at = mover_position(mover, world->time_ns);
        assert_false(body.right > at.x && body.left < at.x + mover->width && body.bottom > at.y &&
                     body.top < at.y + mover->height);
    }
}

static uint64_t play_on_random_frames(const RunDef *def, ef_rng *rng) {
    int64_t series_ns[SERIES];
    double longest = pow(10, ef_rng_between(rng, 6.5, 9.2)); /* from 3 ms to past the stall limit */
    for (int i = 0; i < SERIES; i++) {
        series_ns[i] = below(rng, 10) ? (int64_t)ef_rng_between(rng, 0, longest) : 0;
    }
    Run *run = begin(def);
    for (Frames frames = {.list_ns = series_ns, .list_count = SERIES}; !run->over;) {
        run_frame(run, frames_next(&frames));
        assert_outside_solids(&run->sim.world);
    }
    return run_hash(run);
}

TEST(any_frame_series_gives_one_hash_and_nobody_is_ever_inside_a_solid) {
    for (uint64_t seed = 0; seed < CASES; seed++) {
        ef_rng rng = {seed};
        ef_event events[EVENTS];
        Log log = {.events = events, .count = EVENTS};
        RunDef def = random_run(&rng, &log);
        uint64_t hash = play_on_random_frames(&def, &rng);
        assert_int_equal(play_on_random_frames(&def, &rng), hash);
        assert_int_equal(play_on_random_frames(&def, &rng), hash);
        for (def.method = METHOD_EULER; def.method < METHOD_COUNT; def.method++) {
            play_on_random_frames(&def, &rng);
        }
    }
}

TEST_MAIN(RUN(any_frame_series_gives_one_hash_and_nobody_is_ever_inside_a_solid))
