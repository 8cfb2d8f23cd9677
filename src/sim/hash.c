/* The hashes of a room and of a world's state, on which every machine agrees. */
#include "sim/world.h"

#include "evenfall/replay.h"

uint64_t level_course(const Level *level) {
    const double numbers[] = {level->width,     level->height,        level->platform_speed,
                              level->saw_speed, level->platform_rest, level->beat,
                              level->bomb_rate, level->spring_height};
    uint64_t hash = EF_HASH_START;
    for (int i = 0; i < COUNT(numbers); i++) {
        ef_hash_double(&hash, numbers[i]);
    }
    for (int i = 0; i < level->width * level->height; i++) {
        ef_hash_int(&hash,
                    tile_kinds[level_tile(level, i % level->width, i / level->width)].symbol);
    }
    for (const Field *field = level->fields; field < level->fields + level->field_count; field++) {
        const double parts[] = {field->corner.column, field->corner.row, field->width,
                                field->height,        field->method,     field->fps};
        for (int i = 0; i < COUNT(parts); i++) {
            ef_hash_double(&hash, parts[i]);
        }
    }
    return hash;
}

/* State that release 1.0 did not have is hashed only where it is in use, so that the hashes
 * of 1.0's recordings still hold. */
static void add_later_state(uint64_t *hash, const World *world) {
    if (world->level->field_count > 0) {
        ef_hash_int(hash, world->lag.owed_ns);
        ef_hash_int(hash, world->lag.run);
        ef_hash_int(hash, world->lag.pressed_run);
        ef_hash_int(hash, world->lag.pressed_jump);
    }
    if (world->checkpoints_passed > 0 && world->deaths > 0) {
        ef_hash_int(hash, world->checkpoints_passed);
        ef_hash_int(hash, world->kept_crystals);
    }
    if (world->jump_waits) {
        ef_hash_int(hash, world->jump_waits);
    }
}

uint64_t world_hash(const World *world, uint64_t earlier) {
    uint64_t hash = EF_HASH_START;
    ef_hash_int(&hash, (int64_t)earlier);
    ef_hash_player(&hash, &world->player);
    ef_hash_int(&hash, world->time_ns);
    ef_hash_int(&hash, world->dead_ns);
    ef_hash_int(&hash, (int64_t)world->rng.state);
    for (int bomb = 0; bomb < world->level->bomb_count; bomb++) {
        ef_hash_int(&hash, world->lit_ns[bomb]);
    }
    for (int i = 0; i < world->crumbling_count; i++) {
        ef_hash_int(&hash, world->crumbling[i].cell.column);
        ef_hash_int(&hash, world->crumbling[i].cell.row);
        ef_hash_int(&hash, world->crumbling[i].touched_ns);
    }
    ef_hash_int(&hash, world->crystals);
    ef_hash_int(&hash, world->deaths);
    ef_hash_int(&hash, (int64_t)world->trail);
    ef_hash_int(&hash, world->finished);
    add_later_state(&hash, world);
    return hash;
}
