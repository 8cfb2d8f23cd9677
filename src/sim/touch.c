#include "sim/things.h"

/* In tiles, with its own. It is high enough that an ordinary jump does not miss a checkpoint. */
enum { CHECKPOINT_REACH = 6 };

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
    Point middle = middle_of(cell);
    ef_player *player = &world->player;
    if (tile == TILE_SPIKES || tile == TILE_HANGING_SPIKES) {
        die(world, feet, cues);
    } else if (tile == TILE_EXIT && is_in_play(world)) {
        world->finished = true;
        cue_add(cues, CUE_EXIT, middle, 0);
    } else if (tile == TILE_CRYSTAL) {
        uint32_t bit = UINT32_C(1)
                       << cell_index(world->level->crystals, world->level->crystal_count, cell);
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

static inline void touch(World *world, const ef_player_def *def, Point feet, int64_t time_ns,
                         CueLog *cues) {
    ef_box body = player_bounds(feet);
    int first_column = cell_at(body.left);
    int last_column = cell_at(body.right);
    int last_row = cell_at(body.bottom);
    for (int row = cell_at(body.top); row <= last_row; row++) {
        for (int column = first_column; column <= last_column; column++) {
            if (level_tile(world->level, column, row) != TILE_EMPTY &&
                touches_tile(world->level, &body, (Cell){column, row})) {
                touch_tile(world, def, (Cell){column, row}, feet, cues);
            }
        }
    }
    bool armed = world->level->saw_count + world->level->bomb_count > 0;
    if ((armed && hazards_hit(world, &body, time_ns)) ||
        body.top > world->level->height * TILE_SIZE) {
        die(world, feet, cues);
    }
}

/* A block hides a checkpoint even while it is away, since it may be back after a respawn. */
static bool is_hidden(const World *world, Cell checkpoint, int from_row) {
    const Level *level = world->level;
    for (int row = from_row; row < checkpoint.row; row++) {
        Tile tile = level_tile(level, checkpoint.column, row);
        bool bears = tile == TILE_ONE_WAY || tile == TILE_CRUMBLE || tile == TILE_BEAT_ONE ||
                     tile == TILE_BEAT_TWO;
        if (tile == TILE_SOLID || is_slope(tile) || (bears && row > from_row)) {
            return true;
        }
    }
    for (int i = 0; i < level->platform_count && from_row < checkpoint.row; i++) {
        const Mover *platform = &level->platforms[i];
        Point corner = mover_position(platform, world->time_ns);
        if (cell_at(corner.x + BOUNDS_HAIR) <= checkpoint.column &&
            cell_at(corner.x + platform->width - BOUNDS_HAIR) >= checkpoint.column &&
            cell_at(corner.y) >= from_row && cell_at(corner.y) <= checkpoint.row) {
            return true;
        }
    }
    return false;
}

/* For a checkpoint in a column that the step has crossed. A step goes across at the height where it
   began and then up or down, so that is where nothing may be in the way. */
static bool is_in_reach(const World *world, Cell checkpoint, Point from, Point to) {
    int top = cell_at(fmin(from.y, to.y) - 1);
    int bottom = cell_at(fmax(from.y, to.y) - 1);
    int row = cell_at(to.x) == checkpoint.column ? (int)clamp(checkpoint.row, top, bottom)
                                                 : cell_at(from.y - 1);
    return row <= checkpoint.row && checkpoint.row - bottom < CHECKPOINT_REACH &&
           !is_hidden(world, checkpoint, row);
}

static void use_checkpoint(World *world, int index, CueLog *cues) {
    Cell cell = world->level->checkpoints[index];
    if (index >= world->checkpoints_passed) {
        world->checkpoints_passed = index + 1;
    }
    world->kept_crystals = world->crystals;
    cue_add(cues, CUE_CHECKPOINT, middle_of(cell), 0);
}

static void touch_checkpoints(World *world, Point from, Point to, double x, CueLog *cues) {
    const Level *level = world->level;
    /* One that is lit matters only if there is a new crystal to keep. */
    int first = world->crystals == world->kept_crystals ? world->checkpoints_passed : 0;
    for (int i = level->checkpoint_count - 1; i >= first && level->rules > 2; i--) {
        if (level->checkpoints[i].column == cell_at(x) && is_in_play(world) &&
            is_in_reach(world, level->checkpoints[i], from, to)) {
            use_checkpoint(world, i, cues);
            return;
        }
    }
}

static double length_of(ef_point from, ef_point to) {
    return fabs(to.x - from.x) + fabs(to.y - from.y);
}

/* A move goes across and then up or down. In the open, the line between its ends is nearer to the
 * arc that it stands for. */
static bool is_in_the_open(const ef_map *map) {
    const ef_point *first = map->path->points;
    const ef_point *last = first + map->path->count - 1;
    for (const ef_point *at = first; at < last; at++) {
        if (at[0].x != at[1].x && at[0].y != at[1].y) {
            return false; /* it followed a slope */
        }
    }
    ef_box box = player_bounds((Point){first->x, first->y});
    return !ef_map_cast_box(map, box, last->x - first->x, last->y - first->y, EF_FOUND_GROUND)
                .contact.hit;
}

/* A long step is looked at every 4 px and 10 ms, so that no method skips a spike, a blast or a
 * checkpoint, and they are met in their order. */
void touch_along(World *world, const ef_player_def *def, const ef_map *map, int64_t dt_ns,
                 CueLog *cues) {
    ef_point *points = map->path->points;
    int legs = map->path->count - 1;
    bool is_short = length_of(points[0], points[legs]) < 4 && dt_ns < MILLISECONDS(10);
    if (is_short || legs == 0 || is_in_the_open(map)) {
        points[1] = points[legs];
        legs = 1;
    }
    double left = 0;
    for (int leg = 0; leg < legs; leg++) {
        left += length_of(points[leg], points[leg + 1]);
    }
    for (int leg = 0; leg < legs; leg++) {
        Point from = {points[leg].x, points[leg].y};
        Point to = {points[leg + 1].x, points[leg + 1].y};
        double length = length_of(points[leg], points[leg + 1]);
        int64_t leg_ns =
            leg == legs - 1 || length >= left ? dt_ns : (int64_t)((double)dt_ns * length / left);
        int64_t looks = 1 + (int64_t)(length / 4) + leg_ns / MILLISECONDS(10);
        for (int64_t look = 1; look <= looks && is_in_play(world); look++) {
            double part = (double)look / (double)looks;
            Point feet =
                look == looks ? to : (Point){lerp(from.x, to.x, part), lerp(from.y, to.y, part)};
            touch(world, def, feet, world->time_ns - dt_ns + leg_ns * look / looks, cues);
            touch_checkpoints(world, from, to, feet.x, cues);
        }
        dt_ns -= leg_ns;
        left -= length;
    }
}

void pass_checkpoints_by_rules_2(World *world, Point from, CueLog *cues) {
    const Level *level = world->level;
    Point to = feet_of(world);
    for (int i = world->checkpoints_passed; i < level->checkpoint_count && is_in_play(world); i++) {
        Cell cell = level->checkpoints[i];
        int row = cell_at(to.y - 1);
        bool lights = cell_at(fmin(from.x, to.x)) <= cell.column &&
                      cell_at(fmax(from.x, to.x)) >= cell.column && row <= cell.row &&
                      cell.row - row < CHECKPOINT_REACH;
        for (; lights && row < cell.row; row++) {
            Tile tile = level_tile(level, cell.column, row);
            lights = tile != TILE_SOLID && !is_slope(tile);
        }
        if (lights) {
            use_checkpoint(world, i, cues);
        }
    }
}
