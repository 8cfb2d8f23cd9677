#include "progress/journey.h"

void journey_finish(Journey *journey, const Run *run, Progress *progress) {
    Result *result = &journey->latest;
    *result = (Result){.time_ns = run->finish_ns - run->attempt_start_ns,
                       .deaths = run->sim.world.deaths,
                       .crystals = world_crystal_count(&run->sim.world)};
    RoomProgress *room = progress ? progress_room(progress, room_names[journey->room]) : NULL;
    if (!room) {
        return;
    }
    room->cleared = true;
    result->to_beat_ns = room->best_ns;
    if (!journey->attempt.void_reason) {
        room->crystal |= result->crystals > 0;
        result->record = progress_offer_time(room, result->time_ns);
    }
    journey->results[journey->room] = *result;
}
