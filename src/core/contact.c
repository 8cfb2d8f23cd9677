/* What is beside, above and under a player. It is worked out when asked, so a step pays nothing. */
#include "core/sweep.h"
#include "evenfall/player.h"

/* The least that counts as being inside a cell. */
#define HAIR (4 * SKIN)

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
    bool left = touches(map, box, SIDE_LEFT);
    bool right = touches(map, box, SIDE_RIGHT);
    return left && right ? player->facing : right - left;
}

bool ef_player_at_ceiling(const ef_player *player, const ef_player_def *def, const ef_map *map) {
    return touches(map, ef_player_box(player, def), SIDE_TOP);
}

bool ef_player_drop(ef_player *player, const ef_player_def *def, const ef_map *map) {
    ef_box soles = ef_player_box(player, def);
    soles.top = player->y;
    soles.bottom = player->y + HAIR;
    if (!player->on_ground || ef_map_query(map, soles) != EF_FOUND_ONE_WAY_TILE) {
        return false;
    }
    /* A one-way tile stops only what is wholly above it, so there is nothing to remember. */
    player->y += HAIR;
    player->on_ground = false;
    player->jump.coyote_ns = 0;
    return true;
}
