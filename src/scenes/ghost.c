#include "scenes/ghost.h"

#include "game/rooms.h"

void ghost_load(Ghost *ghost, Saves *saves, int room, const Level *level) {
    ghost_free(ghost);
    if (room < 0) {
        return;
    }
    Script *script = &ghost->script;
    Problem unused;
    ghost->def = run_def_default(level);
    if (saves->settings.ghost == GHOST_SHIPPED &&
        read_file(room_path(room_names[room], "inputs").text, script_parse, script, &unused)) {
        ghost->label = "shipped";
    } else if (saves->settings.ghost == GHOST_BEST &&
               saves_load_best(saves, room_names[room], script) &&
               level_plays_like(script->def.level, level)) {
        ghost->label = "best";
        ghost->def = script->def;
    }
    ghost->def.tuning.clock.stall_limit = 10; /* the player's clock has judged each frame */
    ghost->def.script = script->events;
    ghost->def.script_count = script->count;
    ghost->def.end_at_exit = true;
}

void ghost_set_off(Ghost *ghost, int64_t play_ns) {
    if (ghost->label) {
        ghost->start_ns = play_ns;
        run_start(&ghost->run, &ghost->def);
        run_frame(&ghost->run, 0);
    }
}

void ghost_keep_up(Ghost *ghost, int64_t play_ns) {
    if (ghost->label) {
        run_frame(&ghost->run, play_ns - ghost->start_ns);
    }
}

void ghost_free(Ghost *ghost) {
    script_free(&ghost->script);
    ghost->label = NULL;
}
