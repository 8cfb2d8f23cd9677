#include "profile/journey.h"

#include "base/words.h"

void journey_enter(Journey *journey, const Rooms *rooms, const Level *level, bool counts) {
    journey->room = rooms_find(rooms, level);
    counts &= journey->room > ROOM_PLAYGROUND;
    copy_label(journey->key, sizeof journey->key, counts ? rooms->list[journey->room].key : "");
}

void journey_finish(Journey *journey, const Run *run, Saves *saves, int64_t par_ns) {
    Result *result = &journey->latest;
    *result = (Result){.time_ns = run->finish_ns - run->attempt_start_ns,
                       .deaths = run->sim.world.deaths,
                       .crystals = world_crystal_count(&run->sim.world)};
    journey->deaths += result->deaths;
    attempt_finish(&journey->attempt, run, &journey->finished);
    if (!*journey->key) {
        return;
    }
    Attempt *attempt = &journey->finished;
    Script recording = {.events = attempt->events,
                        .count = attempt->count,
                        .def = attempt->def,
                        .hash = attempt->hash};
    bool counts = !attempt->void_reason;
    Standing standing =
        saves_finish_room(saves, journey->key, counts ? &recording : NULL, result->crystals > 0);
    result->to_beat_ns = standing.to_beat_ns;
    result->record = standing.record;
    result->par_ns = counts ? par_ns : 0;
}
