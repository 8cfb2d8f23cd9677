#include "scenes/library.h"

#include "formats/level_file.h"
#include "platform/paths.h"

const Level *library_room(Library *library, int room, Problem *problem) {
    if (!library->rooms[room] && !read_file(room_path(room_names[room], "level").text, level_parse,
                                            (void *)&library->rooms[room], problem)) {
        problem_append(problem, ", or " ASSET_ADVICE);
    }
    return library->rooms[room];
}

int library_find(const Library *library, const Level *level) {
    int room = ROOM_COUNT - 1;
    while (room >= 0 && library->rooms[room] != level) {
        room--;
    }
    return room;
}

void library_free(Library *library) {
    for (int room = 0; room < ROOM_COUNT; room++) {
        level_free(library->rooms[room]);
        library->rooms[room] = NULL;
    }
}
