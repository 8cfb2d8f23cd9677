/* Loads rooms, when they are first wanted: the built-in ones, and the player's own. */
#pragma once

#include "formats/script.h"
#include "platform/paths.h"
#include "profile/rooms.h"

/* A room's two files, NAME.level and NAME.inputs beside it. Both are "" for a room that came inside
 * a recording. */
Path room_level_path(const Rooms *rooms, int room);
Path room_shipped_run_path(const Rooms *rooms, int room);

/* NULL if its file is missing or damaged. */
const Level *room_level(Rooms *rooms, int room, Problem *problem);

/* The script needs script_free either way. If there is no such file, `mistake` is left empty. */
bool room_shipped_run(const Rooms *rooms, int room, Script *script, Problem *mistake);

/* How long a script takes to reach the exit, played from `def`; 0 if it never does. */
int64_t script_time_ns(const Script *script, RunDef def);

/* The time of the room's shipped run, or 0 if there is none that reaches the exit. */
int64_t room_par_ns(Rooms *rooms, int room);

/* Loads each room's level, where it can. */
void rooms_load_chapter(Rooms *rooms, int chapter);

/* Adds a level file, or a folder of them in the order of their names, as a chapter. Returns its
 * first room, or NO_ROOM. */
int rooms_open(Rooms *rooms, const char *path, Problem *problem);

/* Reads one of the player's own rooms again. If that fails, it stays as it was. */
bool room_reload(Rooms *rooms, int room, Problem *problem);

/* The room that plays like a level, which is added if there is none. The level must be one that was
 * given to rooms_keep. */
int rooms_match(Rooms *rooms, const Level *level, Problem *problem);

/* Takes over a list of levels. */
void rooms_keep(Rooms *rooms, Level *levels);

void rooms_free(Rooms *rooms);
