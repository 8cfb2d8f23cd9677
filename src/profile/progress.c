#include "profile/progress.h"

#include "base/words.h"
#include "run/run.h"

#include <string.h>

static int find(const Progress *progress, const char *name) {
    int index = progress->count - 1;
    while (index >= 0 && !same_word(progress->rooms[index].name, name)) {
        index--;
    }
    return index;
}

RoomProgress progress_of(const Progress *progress, const char *name) {
    int index = find(progress, name);
    return index >= 0 ? progress->rooms[index] : (RoomProgress){.name = ""};
}

RoomProgress *progress_room(Progress *progress, const char *name) {
    int index = find(progress, name);
    if (index >= 0) {
        return &progress->rooms[index];
    }
    /* NOLINTNEXTLINE(*NullDereference): it takes a NULL result to mean that `progress` is NULL */
    if (progress->count == MAX_SAVED_ROOMS || strlen(name) >= sizeof progress->rooms[0].name) {
        return NULL;
    }
    RoomProgress *room = &progress->rooms[progress->count++];
    *room = (RoomProgress){0};
    copy_label(room->name, sizeof room->name, name);
    return room;
}

bool progress_offer_time(RoomProgress *room, int64_t time_ns) {
    bool better =
        time_ns > 0 && time_ns <= LONGEST_RUN_NS && (room->best_ns == 0 || time_ns < room->best_ns);
    room->best_ns = better ? time_ns : room->best_ns;
    return better;
}

void progress_merge(Progress *progress, const Progress *other) {
    for (const RoomProgress *theirs = other->rooms; theirs < other->rooms + other->count;
         theirs++) {
        RoomProgress *ours = progress_room(progress, theirs->name);
        if (ours) {
            ours->cleared |= theirs->cleared;
            ours->crystal |= theirs->crystal;
            progress_offer_time(ours, theirs->best_ns);
        }
    }
}
