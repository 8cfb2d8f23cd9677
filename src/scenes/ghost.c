#include "scenes/ghost.h"

#include "progress/rooms.h"
#include "store/read_file.h"

void ghost_load(Ghost *ghost, Saves *saves, int room, const Level *level) {
    ghost_free(ghost);
    ghost->choice = saves->settings.ghost;
    ghost->follower.start_ns = -1;
    Script *script = &ghost->script;
    Problem unused;
    if (room >= 0 && ghost->choice == GHOST_SHIPPED &&
        read_file(room_path(room_names[room], "inputs").text, script_parse, script, &unused)) {
        ghost->label = "shipped";
        ghost->def = script_attach(script, run_def_default(level));
    } else if (room >= 0 && ghost->choice == GHOST_BEST &&
               saves_load_best(saves, room_names[room], script) &&
               level_plays_like(script->def.level, level)) {
        ghost->label = "best";
        ghost->def = script_attach(script, script->def);
    }
    ghost->def.end_at_exit = true;
}

void ghost_catch_up(Ghost *ghost, const Run *player) {
    if (!ghost->label) {
        return;
    }
    if (ghost->follower.start_ns != player->spawn_ns) {
        follower_start(&ghost->follower, &ghost->def, 0, player->spawn_ns);
    }
    follower_catch_up(&ghost->follower, player->clock.play_ns);
}

void ghost_free(Ghost *ghost) {
    script_free(&ghost->script);
    ghost->label = NULL;
}
