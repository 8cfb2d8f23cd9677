#include "sim/touch.h"

#include "sim/hazards.h"

#include <math.h>

void die(World *world, Point at, CueLog *cues) {
    if (is_in_play(world)) {
        world->dead_ns = RESPAWN_NS;
        world->deaths++;
        world->player.on_ground = false;
        cue_add(cues, CUE_DEATH, at, 0);
    }
}

static void touch_tile(World *world, const ef_player_def *def, Cell cell, Point feet,
                       CueLog *cues) {
    Tile tile = level_tile(world->level, cell.column, cell.row);
    Point middle = {cell_middle(cell.column), cell_middle(cell.row)};
    ef_player *player = &world->player;
    if (tile == TILE_SPIKES || tile == TILE_HANGING_SPIKES) {
        die(world, feet, cues);
    } else if (tile == TILE_EXIT && is_in_play(world)) {
        world->finished = true;
        cue_add(cues, CUE_EXIT, middle, 0);
    } else if (tile == TILE_CRYSTAL) {
        uint32_t bit = UINT32_C(1) << level_crystal_index(world->level, cell);
        if (!(world->crystals & bit)) {
            world->crystals |= bit;
            cue_add(cues, CUE_CRYSTAL, middle, 0);
        }
    } else if (tile == TILE_SPRING && player->jump.velocity >= 0) {
        /* Unlike exp or sin, sqrt is rounded the same way by every machine. */
        double speed = sqrt(2 * ef_jump_gravity(&def->jump) * world->level->spring_height);
        ef_jump_set_velocity(&player->jump, -speed);
        player->on_ground = false;
        player->platform = -1;
        player->lent_vx = 0;
        cue_add(cues, CUE_SPRING, middle, 0);
    }
}

static void touch(World *world, const ef_player_def *def, Point feet, int64_t time_ns,
                  CueLog *cues) {
    Bounds body = player_bounds(feet);
    int first_column = cell_at(body.left);
    int last_column = cell_at(body.right);
    int last_row = cell_at(body.bottom);
    for (int row = cell_at(body.top); row <= last_row; row++) {
        for (int column = first_column; column <= last_column; column++) {
            if (touches_tile(world->level, &body, (Cell){column, row})) {
                touch_tile(world, def, (Cell){column, row}, feet, cues);
            }
        }
    }
    if (hazards_hit(world, &body, time_ns) || body.top > world->level->height * TILE_SIZE) {
        die(world, feet, cues);
    }
}

/* A long step is looked at every 4 px and 10 ms, so that no method skips a spike or a blast. */
void touch_along(World *world, const ef_player_def *def, Point from, int64_t dt_ns, CueLog *cues) {
    Point to = feet_of(world);
    int64_t looks =
        1 + (int64_t)((fabs(to.x - from.x) + fabs(to.y - from.y)) / 4) + dt_ns / MILLISECONDS(10);
    for (int64_t look = 1; look < looks && is_in_play(world); look++) {
        double part = (double)look / (double)looks;
        touch(world, def, (Point){lerp(from.x, to.x, part), lerp(from.y, to.y, part)},
              world->time_ns - dt_ns + dt_ns * look / looks, cues);
    }
    if (is_in_play(world)) {
        touch(world, def, to, world->time_ns, cues);
    }
}

static bool is_open_above(const Level *level, Cell cell, int rows) {
    while (rows > 0 && level_tile(level, cell.column, cell.row - rows) != TILE_SOLID) {
        rows--;
    }
    return rows == 0;
}

/* A checkpoint reaches high enough that an ordinary jump does not miss it. */
void pass_checkpoints(World *world, Point from, CueLog *cues) {
    enum { REACH = 6 };
    const Level *level = world->level;
    Point to = feet_of(world);
    for (int i = world->checkpoints_passed; i < level->checkpoint_count && is_in_play(world); i++) {
        Cell cell = level->checkpoints[i];
        int rows_above = cell.row - cell_at(to.y - 1);
        if (cell_at(fmin(from.x, to.x)) <= cell.column &&
            cell_at(fmax(from.x, to.x)) >= cell.column && rows_above >= 0 && rows_above < REACH &&
            is_open_above(level, cell, rows_above)) {
            world->checkpoints_passed = i + 1;
            world->kept_crystals = world->crystals;
            cue_add(cues, CUE_CHECKPOINT, (Point){cell_middle(cell.column), cell_middle(cell.row)},
                    0);
        }
    }
}
