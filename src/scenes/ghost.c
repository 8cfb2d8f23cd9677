#include "scenes/ghost.h"

#include "profile/rooms.h"
#include "view/text.h"

/* Returns false, having complained, if the chosen ghost's file has a mistake. */
static bool load(Ghost *ghost, Shared *shared, const Level *level) {
    Problem mistake = {""};
    const Journey *journey = &shared->journey;
    Script *script = &ghost->script;
    ghost_free(ghost);
    ghost->choice = shared->saves.settings.ghost;
    ghost->follower.start_ns = -1;
    ghost->is_rival = !shared->rival->put_away && rival_is_here(shared->rival, level);
    if (ghost->is_rival) {
        ghost->label = shared->rival->attempt.void_reason ? "friend, by other rules" : "friend";
        ghost->def = attempt_as_run(&shared->rival->attempt);
    } else if (ghost->choice == GHOST_SHIPPED && journey->room != NO_ROOM &&
               room_shipped_run(shared->rooms, journey->room, script, &mistake)) {
        ghost->label = "shipped";
        ghost->def = script_attach(script, run_def_default(level));
    } else if (ghost->choice == GHOST_BEST && *journey->key &&
               saves_load_best(&shared->saves, journey->key, level, script)) {
        ghost->label = "best";
        ghost->def = script_attach(script, script->def);
    }
    ghost->def.end_at_exit = true;
    bool faulty = !ghost->label && *mistake.text;
    if (faulty) {
        notice_complain(&shared->notice, &mistake);
    }
    return !faulty;
}

void ghost_load(Ghost *ghost, Shared *shared, const Level *level) {
    load(ghost, shared, level);
}

void ghost_cycle(Ghost *ghost, Shared *shared, const Level *level) {
    static const char *const choices[GHOST_CHOICES] = {"your best run", "the room's shipped run",
                                                       "off"};
    /* A friend's comes after `off` and before the player's best. */
    int *choice = &shared->saves.settings.ghost;
    *choice = ghost->is_rival ? GHOST_BEST : wrap(*choice + 1, GHOST_CHOICES);
    shared->rival->put_away = ghost->is_rival || (shared->rival->put_away && *choice != GHOST_BEST);
    saves_store_settings(&shared->saves);
    if (!load(ghost, shared, level)) {
        return;
    }
    notice_say(&shared->notice, "Ghost: " KEY("%s") "%s",
               ghost->is_rival ? "your friend's run" : choices[*choice],
               *choice != GHOST_OFF && !ghost->label ? " (there is none here yet)" : "");
}

void ghost_catch_up(Ghost *ghost, const Run *player) {
    if (!ghost->label) {
        return;
    }
    if (ghost->follower.start_ns != player->set_off_ns) {
        follower_start(&ghost->follower, &ghost->def, 0, player->set_off_ns);
    }
    follower_catch_up(&ghost->follower, player->clock.play_ns);
}

void ghost_free(Ghost *ghost) {
    script_free(&ghost->script);
    ghost->label = NULL;
}
