#include "scenes/departure.h"

#include "profile/rooms.h"
#include "view/text.h"

#define CURTAIN_NS MILLISECONDS(280)

void departure_begin(Departure *departure, Shared *shared, const Run *run) {
    Journey *journey = &shared->journey;
    Saves *saves = &shared->saves;
    *departure =
        (Departure){.until_shut_ns = RESULT_NS + (*run->sim.world.level->lesson ? LESSON_NS : 0)};
    journey_finish(journey, run, saves,
                   *journey->key ? room_par_ns(shared->rooms, journey->room) : 0);
}

void departure_hurry(Departure *departure) {
    departure->until_shut_ns = SDL_min(departure->until_shut_ns, CURTAIN_NS);
}

void departure_end(Departure *departure) {
    *departure = (Departure){.until_open_ns = departure->shut ? CURTAIN_NS : 0};
}

static void announce_chapter(Shared *shared, int over, int next) {
    const Rooms *rooms = shared->rooms;
    Tally tally = chapter_tally(rooms, over, &shared->saves.progress);
    bool timed = tally.timed == tally.rooms;
    notice_say(&shared->notice, "%s is over%s" VALUE("%s") ". Now: " KEY("%s"),
               rooms->chapters[over].name, timed ? ", with best times of " : "",
               timed ? time_text(tally.best_ns).text : "", rooms->chapters[next].name);
}

static Transition go_on(Shared *shared, bool again) {
    const Rooms *rooms = shared->rooms;
    int room = shared->journey.room;
    int next = room_after(rooms, room);
    if (again || (next == NO_ROOM && room_number(rooms, room) == 0)) {
        return (Transition){.entry = ENTRY_RESTART};
    }
    if (next == NO_ROOM) {
        return room < BUILT_IN_ROOMS ? (Transition){SCENE_ENDING, ENTRY_ROOM, ROOM_PLAYGROUND}
                                     : (Transition){.to = SCENE_ROOMS, .entry = ENTRY_RESTART};
    }
    if (rooms->list[next].chapter != rooms->list[room].chapter) {
        announce_chapter(shared, rooms->list[room].chapter, rooms->list[next].chapter);
    }
    return (Transition){SCENE_SAME, ENTRY_ROOM, next};
}

Transition departure_step(Departure *departure, Shared *shared, bool waiting, bool again) {
    int64_t dt_ns = ef_clock_elapsed_ns(&shared->clock);
    departure->until_open_ns = later(departure->until_open_ns - dt_ns, 0);
    if (waiting || departure->until_shut_ns == 0) {
        return STAY;
    }
    departure->until_shut_ns = later(departure->until_shut_ns - dt_ns, 0);
    departure->shut = departure->until_shut_ns == 0;
    return departure->shut ? go_on(shared, again) : STAY;
}

double departure_curtain(const Departure *departure) {
    if (departure->shut || departure->until_shut_ns > 0) {
        return 1 - (double)departure->until_shut_ns / (double)CURTAIN_NS;
    }
    return 2 - (double)departure->until_open_ns / (double)CURTAIN_NS;
}
