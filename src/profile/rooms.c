#include "profile/rooms.h"

#include "base/words.h"

#include <inttypes.h>
#include <stdio.h>

const char *const room_names[BUILT_IN_ROOMS] = {
    "playground",
    /* Dusk */
    "first-light", "low-roof", "overshoot", "last-step", "scaffold", "ferry", "lifts", "sandstone",
    /* Twilight */
    "springs", "undershoot", "heartbeat", "turbo", "treacle", "powder", "slow-dusk", "small-steps",
    "evenfall",
    /* Night */
    "headroom", "near-miss", "short-fuse", "sawmill", "patchwork", "freight", "midnight"};

static const struct {
    const char *name;
    int count;
} built_in[BUILT_IN_CHAPTERS] = {{"Dusk", 9}, {"Twilight", 9}, {"Night", 7}};

Chapter *rooms_add_chapter(Rooms *rooms, const char *name) {
    if (rooms->chapter_count == MAX_CHAPTERS || rooms->count == MAX_ROOMS) {
        return NULL;
    }
    Chapter *chapter = &rooms->chapters[rooms->chapter_count++];
    *chapter = (Chapter){.first = rooms->count};
    copy_label(chapter->name, sizeof chapter->name, name);
    return chapter;
}

void room_set_own_level(Room *room, const Level *level) {
    room->level = level;
    room->par_ns = -1;
    snprintf(room->key, sizeof room->key, "own-%016" PRIx64, level_course(level));
}

Room *rooms_add(Rooms *rooms, const Level *level) {
    if (rooms->count == MAX_ROOMS) {
        return NULL;
    }
    Room *room = &rooms->list[rooms->count++];
    *room = (Room){.chapter = rooms->chapter_count - 1, .par_ns = -1};
    rooms->chapters[room->chapter].count++;
    if (level) {
        room_set_own_level(room, level);
    }
    return room;
}

void rooms_start(Rooms *rooms) {
    for (int chapter = 0; chapter < BUILT_IN_CHAPTERS; chapter++) {
        rooms_add_chapter(rooms, built_in[chapter].name);
        for (int i = 0; i < built_in[chapter].count; i++) {
            rooms_add(rooms, NULL);
        }
    }
    for (int room = 0; room < BUILT_IN_ROOMS; room++) {
        copy_label(rooms->list[room].key, ROOM_KEY_BYTES, room_names[room]);
    }
}

int rooms_find(const Rooms *rooms, const Level *level) {
    int room = rooms->count - 1;
    while (room >= 0 && rooms->list[room].level != level) {
        room--;
    }
    return room;
}

int room_number(const Rooms *rooms, int room) {
    if (room < BUILT_IN_ROOMS) {
        return room == NO_ROOM ? 0 : room;
    }
    const Chapter *chapter = &rooms->chapters[rooms->list[room].chapter];
    return chapter->count > 1 ? room - chapter->first + 1 : 0;
}

int room_after(const Rooms *rooms, int room) {
    bool goes_on =
        room != NO_ROOM && room + 1 < rooms->count &&
        (room + 1 < BUILT_IN_ROOMS || rooms->list[room + 1].chapter == rooms->list[room].chapter);
    return goes_on ? room + 1 : NO_ROOM;
}

int room_to_continue(const Progress *progress) {
    int first = NO_ROOM;
    bool any = false;
    for (int room = BUILT_IN_ROOMS - 1; room > ROOM_PLAYGROUND; room--) {
        if (same_word(progress->last_room, room_names[room])) {
            return room;
        }
        bool cleared = progress_of(progress, room_names[room]).cleared;
        any |= cleared;
        first = cleared ? first : room;
    }
    return any ? first : NO_ROOM;
}

Tally chapter_tally(const Rooms *rooms, int chapter, const Progress *progress) {
    const Chapter *span = &rooms->chapters[chapter];
    Tally tally = {0};
    for (int room = span->first + (chapter == 0); room < span->first + span->count; room++) {
        RoomProgress saved = progress_of(progress, rooms->list[room].key);
        tally.rooms++;
        tally.cleared += saved.cleared;
        tally.crystals += saved.crystal;
        tally.timed += saved.best_ns > 0;
        tally.best_ns += saved.best_ns;
    }
    return tally;
}
