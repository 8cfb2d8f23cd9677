#include "scenes/journey.h"

RoomProgress journey_progress(const Play *play, int room) {
    const Progress *progress = &play->shell->saves.progress;
    int index = progress_find(progress, room_names[room]);
    return index >= 0 ? progress->rooms[index] : (RoomProgress){.name = ""};
}

static void save_result(Play *play) {
    Saves *saves = &play->shell->saves;
    const char *name = room_names[play->room];
    RoomProgress *progress = progress_room(&saves->progress, name);
    if (!progress) {
        return;
    }
    progress->cleared = true;
    play->result.to_beat_ns = progress->best_ns;
    if (!play->attempt.void_reason) {
        progress->crystal |= play->result.crystals > 0;
        play->result.record = progress_offer_time(progress, play->result.time_ns);
    }
    if (play->result.record) {
        RunDef best = attempt_as_run(&play->attempt, &play->run);
        saves_store_best(saves, name, &best, world_hash(&play->run.world, 0));
    }
    saves_store_progress(saves);
}

static void note_result(Play *play) {
    const Run *run = &play->run;
    play->left_ns = play->shell->clock.play_ns;
    play->result = (Result){.time_ns = run->finish_ns - run->try_start_ns,
                            .deaths = run->world.deaths,
                            .crystals = world_crystal_count(&run->world)};
    if (play->room > ROOM_PLAYGROUND && !play->scripted) {
        save_result(play);
        play->results[play->room] = play->result;
    }
}

void journey_follow_exit(Play *play, bool paused) {
    if (play->left_ns < 0) {
        note_result(play);
    }
    if (paused) {
        play->left_ns += ef_clock_elapsed_ns(&play->shell->clock);
    }
    if (play->leaving || play->scripted || play->shell->clock.play_ns - play->left_ns < RESULT_NS) {
        return;
    }
    play->leaving = true;
    play->ending_due = play->room == ROOM_COUNT - 1;
    if (play->room < 0) {
        play_restart(play);
    } else {
        play_enter_room(play, (play->room + 1) % ROOM_COUNT);
    }
}
