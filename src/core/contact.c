/* What is beside, above and under a player. It is worked out when asked, so a step pays nothing. */
#include "core/body.h"
#include "evenfall/player.h"

typedef enum Side { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP } Side;

ef_box ef_player_box(const ef_player *player, const ef_player_def *def) {
    double half = def->width / 2;
    return (ef_box){player->x - half, player->y - def->height, player->x + half, player->y};
}

/* A strip just outside one side, which stops `inset` short of each corner. */
static ef_box strip(ef_box box, Side side, double depth, double inset) {
    if (side == SIDE_TOP) {
        return (ef_box){box.left + inset, box.top - depth, box.right - inset, box.top};
    }
    double left = side == SIDE_LEFT ? box.left - depth : box.right;
    return (ef_box){left, box.top + inset, left + depth, box.bottom - inset};
}

static bool touches(const ef_map *map, ef_box box, Side side) {
    return ef_map_query(map, strip(box, side, HAIR, 0)) & EF_FOUND_SOLID_TILE ||
           ef_map_query(map, strip(box, side, PLATFORM_SLACK, PLATFORM_SLACK)) & EF_FOUND_PLATFORM;
}

int ef_player_wall(const ef_player *player, const ef_player_def *def, const ef_map *map) {
    ef_box box = ef_player_box(player, def);
    box.bottom -= map->slope_at ? 2 * HAIR : 0; /* the slope underfoot is no wall */
    bool left = touches(map, box, SIDE_LEFT);
    bool right = touches(map, box, SIDE_RIGHT);
    return left && right ? player->facing : right - left;
}

bool ef_player_at_ceiling(const ef_player *player, const ef_player_def *def, const ef_map *map) {
    return touches(map, ef_player_box(player, def), SIDE_TOP);
}

ef_contact ef_player_floor(const ef_player *player, const ef_player_def *def, const ef_map *map) {
    Box box = by_axis(ef_player_box(player, def));
    Contact floor = no_contact(0);
    if (player->on_ground && player->platform >= 0) {
        /* It may already have moved for the next step. */
        floor = (Contact){.platform = player->platform, .hit = true};
    } else if (player->on_ground) {
        floor = sweep(map, &box, AXIS_Y, 0, NO_PLATFORM);
    }
    return ef_internal_describe(map, &box, &floor, AXIS_Y, 1);
}

bool ef_player_drop(ef_player *player, const ef_player_def *def, const ef_map *map) {
    ef_box soles = ef_player_box(player, def);
    soles.top = player->y;
    soles.bottom = player->y + HAIR;
    unsigned found = ef_map_query(map, soles);
    bool riding = player->platform >= 0 && player->platform >= solid_platform_count(map) &&
                  player->platform < map->platform_count;
    if (!player->on_ground || found & EF_FOUND_SOLID ||
        !(riding || found & EF_FOUND_ONE_WAY_TILE)) {
        return false;
    }
    /* What is one-way stops only what is wholly above it, so there is nothing to remember. */
    player->y += HAIR;
    player->on_ground = false;
    player->jump.coyote_ns = 0;
    if (riding) {
        /* One that is going down would get under the feet again, so the player starts ahead of
           it, at its speed. */
        Body body = BODY_OF(player, def, map);
        double sinking = fmax(map->platforms[player->platform].dy, 0);
        slide(&body, AXIS_Y, PLATFORM_SLACK + 2 * sinking, player->platform);
        player->platform = NO_PLATFORM;
        ef_jump_set_velocity(&player->jump, fmax(player->jump.ground_velocity, 0));
    }
    return true;
}
