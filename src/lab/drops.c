#include "lab/drops.h"

#include "evenfall/player.h"
#include "lab/snippets.h"

static bool overlaps_after_step(ef_player *player, double height, DropDef def) {
    double y = player->y;
    double v = def.speed;
    double dt_s = 1 / def.fps;
    double top = DROP_PLATFORM_Y;
    double bottom = top + def.thickness;
    bool landed = false;
    CODE_OVERLAP(AS_CODE)
    player->y = landed ? top : y;
    return landed;
}

void drop_measure(Drop *drop, DropDef def, double lead) {
    ef_platform platform = {-50, DROP_PLATFORM_Y, 100, def.thickness, 0, 0};
    ef_map map = {.tile_size = 16, .platforms = &platform, .platform_count = 1};
    ef_player_def body = ef_player_def_default();
    body.jump.max_fall_speed = def.speed;
    ef_player player = ef_player_make(&body, &map, 0, -lead * def.speed / def.fps);
    ef_jump_set_velocity(&player.jump, def.speed);
    *drop = (Drop){.y = {player.y}, .count = 1};
    while (!drop->landed && player.y < DROP_BOTTOM_Y + body.height &&
           drop->count < MAX_DROP_FRAMES) {
        if (def.swept) {
            ef_player_step(&player, &body, &map, (ef_controls){0}, ef_seconds_to_ns(1 / def.fps));
        }
        drop->landed =
            def.swept ? player.on_ground : overlaps_after_step(&player, body.height, def);
        drop->y[drop->count++] = player.y;
    }
}

double drop_share_through(DropDef def) {
    enum { DROPS = 200 };
    int through = 0;
    for (int i = 0; i < DROPS; i++) {
        Drop drop;
        drop_measure(&drop, def, (i + 0.5) / DROPS);
        through += !drop.landed;
    }
    return (double)through / DROPS;
}
