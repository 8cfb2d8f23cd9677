#include "sim/things.h"

int64_t bomb_age_ns(const World *world, int bomb) {
    return world->lit_ns[bomb] < 0 ? -1 : world->time_ns - world->lit_ns[bomb];
}

void bombs_step(World *world, int64_t dt_ns, CueLog *cues) {
    for (int bomb = 0; bomb < world->level->bomb_count; bomb++) {
        int64_t age_ns = bomb_age_ns(world, bomb);
        if (age_ns < 0) {
            if (ef_chance(&world->rng, world->level->bomb_rate, dt_ns) > 0) {
                world->lit_ns[bomb] = world->time_ns;
                cue_add(cues, CUE_FUSE, middle_of(world->level->bombs[bomb]), 0);
            }
        } else if (age_ns >= BOMB_BLAST_NS && age_ns - dt_ns < BOMB_BLAST_NS) {
            cue_add(cues, CUE_BLAST, middle_of(world->level->bombs[bomb]), 0);
        } else if (age_ns >= BOMB_READY_NS) {
            world->lit_ns[bomb] = -1;
        }
    }
}

static bool circle_touches(Point middle, double radius, const ef_box *body) {
    double dx = middle.x - clamp(middle.x, body->left, body->right);
    double dy = middle.y - clamp(middle.y, body->top, body->bottom);
    return dx * dx + dy * dy < radius * radius;
}

static bool is_near_rail(const Mover *saw, const ef_box *body) {
    double across = TILE_SIZE + (saw->upright ? 0 : saw->length);
    return body->right > saw->low_end.x && body->left < saw->low_end.x + across;
}

bool hazards_hit(const World *world, const ef_box *body, int64_t time_ns) {
    const Level *level = world->level;
    for (int i = 0; i < level->saw_count; i++) {
        if (!is_near_rail(&level->saws[i], body)) {
            continue;
        }
        Point corner = mover_position(&level->saws[i], time_ns);
        Point middle = {corner.x + TILE_SIZE / 2.0, corner.y + TILE_SIZE / 2.0};
        if (circle_touches(middle, SAW_RADIUS, body)) {
            return true;
        }
    }
    for (int bomb = 0; bomb < level->bomb_count; bomb++) {
        int64_t age_ns = time_ns - world->lit_ns[bomb];
        if (world->lit_ns[bomb] >= 0 && age_ns >= BOMB_BLAST_NS && age_ns < BOMB_SAFE_NS &&
            circle_touches(middle_of(world->level->bombs[bomb]), BLAST_RADIUS, body)) {
            return true;
        }
    }
    return false;
}

bool hazards_ahead(const void *user, ef_box box, int64_t ahead_ns) {
    const World *world = user;
    ef_box body = {box.left + BOUNDS_HAIR, box.top + BOUNDS_HAIR, box.right - BOUNDS_HAIR,
                   box.bottom - BOUNDS_HAIR};
    for (int row = cell_at(body.top); row <= cell_at(body.bottom); row++) {
        for (int column = cell_at(body.left); column <= cell_at(body.right); column++) {
            Tile tile = level_tile(world->level, column, row);
            if ((tile == TILE_SPIKES || tile == TILE_HANGING_SPIKES) &&
                touches_tile(world->level, &body, (Cell){column, row})) {
                return true;
            }
        }
    }
    return hazards_hit(world, &body, world->time_ns + ahead_ns);
}
