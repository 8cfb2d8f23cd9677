#include "profile/progress.h"

#include "formats/text.h"

/* A name has one spelling here, however it was typed. */
static RoomProgress empty_room(const char *name) {
    RoomProgress room = {.name = ""};
    copy_label(room.name, sizeof room.name, name);
    for (char *c = room.name; *c; c++) {
        *c = lower_case(*c);
        if (*c == '_' || *c == ' ') {
            *c = '-';
        }
    }
    return room;
}

/* Sets *index to where the room is, or else to where it belongs. */
static bool find(const Progress *progress, const RoomProgress *room, size_t *index) {
    size_t low = 0;
    for (size_t high = progress->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(progress->rooms[middle].name, room->name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    *index = low;
    return low < progress->count && strcmp(progress->rooms[low].name, room->name) == 0;
}

RoomProgress progress_of(const Progress *progress, const char *name) {
    RoomProgress room = empty_room(name);
    size_t index = 0;
    return find(progress, &room, &index) ? progress->rooms[index] : room;
}

RoomProgress *progress_room(Progress *progress, const char *name) {
    RoomProgress room = empty_room(name);
    size_t index = 0;
    if (!find(progress, &room, &index)) {
        RoomProgress *rooms =
            with_room(progress->rooms, &progress->capacity, progress->count + 1, sizeof room);
        if (!rooms) {
            return NULL;
        }
        memmove(rooms + index + 1, rooms + index, (progress->count++ - index) * sizeof room);
        rooms[index] = room;
        progress->rooms = rooms;
    }
    return &progress->rooms[index];
}

bool progress_offer_time(RoomProgress *room, int64_t time_ns) {
    bool better =
        time_ns > 0 && time_ns <= LONGEST_RUN_NS && (room->best_ns == 0 || time_ns < room->best_ns);
    room->best_ns = better ? time_ns : room->best_ns;
    return better;
}

void progress_free(Progress *progress) {
    free(progress->rooms);
    *progress = (Progress){.count = 0};
}

const char *const medal_names[MEDAL_COUNT] = {"no medal", "bronze", "silver", "gold"};

int64_t medal_time_ns(int64_t par_ns, Medal medal) {
    static const int percent[MEDAL_COUNT] = {0, 250, 160, 115};
    const int64_t half_second_ns = MILLISECONDS(500);
    return (par_ns * percent[medal] / 100 + half_second_ns - 1) / half_second_ns * half_second_ns;
}

Medal medal_for(int64_t par_ns, int64_t time_ns) {
    int medal = time_ns > 0 ? MEDAL_GOLD : NO_MEDAL;
    while (medal > NO_MEDAL && time_ns > medal_time_ns(par_ns, (Medal)medal)) {
        medal--;
    }
    return (Medal)medal;
}
