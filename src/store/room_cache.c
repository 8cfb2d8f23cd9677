#include "store/room_cache.h"

#include "formats/level_file.h"
#include "platform/paths.h"
#include "store/read_file.h"

const Level *room_cache_get(RoomCache *cache, int room, Problem *problem) {
    if (!cache->rooms[room] && !read_file(room_path(room_names[room], "level").text, level_parse,
                                          (void *)&cache->rooms[room], problem)) {
        problem_append(problem, ", or " ASSET_ADVICE);
    }
    return cache->rooms[room];
}

int room_cache_find(const RoomCache *cache, const Level *level) {
    int room = ROOM_COUNT - 1;
    while (room >= 0 && cache->rooms[room] != level) {
        room--;
    }
    return room;
}

void room_cache_free(RoomCache *cache) {
    for (int room = 0; room < ROOM_COUNT; room++) {
        level_free(cache->rooms[room]);
        cache->rooms[room] = NULL;
    }
}
