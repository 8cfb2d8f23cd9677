/* FNV-1a over the state, least significant byte first, so that every machine agrees. */
#include "sim/world.h"

#include <string.h>

#define EMPTY_HASH UINT64_C(0xcbf29ce484222325)

static void add_bits(uint64_t *hash, uint64_t bits) {
    for (int byte = 0; byte < 8; byte++) {
        *hash = (*hash ^ (bits >> 8 * byte & 0xff)) * UINT64_C(0x100000001b3);
    }
}

static void add_integer(uint64_t *hash, int64_t value) {
    add_bits(hash, (uint64_t)value);
}

static void add_real(uint64_t *hash, double value) {
    uint64_t bits = 0;
    if (value != 0) { /* so that -0 counts as 0 */
        memcpy(&bits, &value, sizeof bits);
    }
    add_bits(hash, bits);
}

static void add_player(uint64_t *hash, const ef_player *player) {
    add_real(hash, player->x);
    add_real(hash, player->y);
    add_real(hash, player->vx);
    add_real(hash, player->lent_vx);
    add_real(hash, player->jump.velocity);
    add_real(hash, player->jump.ground_velocity);
    add_integer(hash, player->jump.coyote_ns);
    add_integer(hash, player->jump.buffer_ns);
    add_integer(hash, player->jump.can_cut);
    add_integer(hash, player->jump.took_off);
    add_integer(hash, player->facing);
    add_integer(hash, player->platform);
    add_integer(hash, player->on_ground);
    add_integer(hash, player->crushed);
}

uint64_t level_course(const Level *level) {
    const double numbers[] = {level->width,     level->height,        level->platform_speed,
                              level->saw_speed, level->platform_rest, level->beat,
                              level->bomb_rate, level->spring_height};
    uint64_t hash = EMPTY_HASH;
    for (int i = 0; i < COUNT(numbers); i++) {
        add_real(&hash, numbers[i]);
    }
    for (int i = 0; i < level->width * level->height; i++) {
        add_integer(&hash,
                    tile_kinds[level_tile(level, i % level->width, i / level->width)].symbol);
    }
    for (const Field *field = level->fields; field < level->fields + level->field_count; field++) {
        const double parts[] = {field->corner.column, field->corner.row, field->width,
                                field->height,        field->method,     field->fps};
        for (int i = 0; i < COUNT(parts); i++) {
            add_real(&hash, parts[i]);
        }
    }
    return hash;
}

/* State that release 1.0 did not have is hashed only where it is in use, so that the hashes
 * of 1.0's recordings still hold. */
static void add_later_state(uint64_t *hash, const World *world) {
    if (world->level->field_count > 0) {
        add_integer(hash, world->lag.owed_ns);
        add_integer(hash, world->lag.run);
        add_integer(hash, world->lag.pressed_run);
        add_integer(hash, world->lag.pressed_jump);
    }
    if (world->checkpoints_passed > 0 && world->deaths > 0) {
        add_integer(hash, world->checkpoints_passed);
        add_integer(hash, world->kept_crystals);
    }
    if (world->jump_waits) {
        add_integer(hash, world->jump_waits);
    }
}

uint64_t world_hash(const World *world, uint64_t earlier) {
    uint64_t hash = EMPTY_HASH;
    add_bits(&hash, earlier);
    add_player(&hash, &world->player);
    add_integer(&hash, world->time_ns);
    add_integer(&hash, world->dead_ns);
    add_bits(&hash, world->rng.state);
    for (int bomb = 0; bomb < world->level->bomb_count; bomb++) {
        add_integer(&hash, world->lit_ns[bomb]);
    }
    for (int i = 0; i < world->crumbling_count; i++) {
        add_integer(&hash, world->crumbling[i].cell.column);
        add_integer(&hash, world->crumbling[i].cell.row);
        add_integer(&hash, world->crumbling[i].touched_ns);
    }
    add_integer(&hash, world->crystals);
    add_integer(&hash, world->deaths);
    add_bits(&hash, world->trail);
    add_integer(&hash, world->finished);
    add_later_state(&hash, world);
    return hash;
}
