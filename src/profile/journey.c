#include "profile/journey.h"

#include "base/words.h"

void journey_enter(Journey *journey, const Rooms *rooms, const Level *level, bool counts) {
    journey->room = rooms_find(rooms, level);
    counts &= journey->room > ROOM_PLAYGROUND;
    copy_label(journey->key, sizeof journey->key, counts ? rooms->list[journey->room].key : "");
}

void journey_finish(Journey *journey, const Run *run, Progress *progress, int64_t par_ns) {
    Result *result = &journey->latest;
    *result = (Result){.time_ns = run->finish_ns - run->attempt_start_ns,
                       .deaths = run->sim.world.deaths,
                       .crystals = world_crystal_count(&run->sim.world)};
    journey->deaths += result->deaths;
    attempt_finish(&journey->attempt, run, &journey->finished);
    RoomProgress *room = *journey->key ? progress_room(progress, journey->key) : NULL;
    if (!room) {
        return;
    }
    room->cleared = true;
    result->to_beat_ns = room->best_ns;
    if (!journey->attempt.void_reason) {
        room->crystal |= result->crystals > 0;
        result->record = progress_offer_time(room, result->time_ns);
        result->par_ns = par_ns;
    }
}
