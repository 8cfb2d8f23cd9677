/* Files that go out to a friend, and that come in by being dropped on the window. */
#pragma once

#include "scenes/scene.h"

/* Saves the last attempt that reached an exit, as a recording. */
void share_last_run(Shared *shared);

/* Each opens a dropped file, or says why it cannot. */
Transition open_level(Shared *shared, const char *path);
Transition open_tuning(Shared *shared, const char *path);

/* `level` is for a script, which has no room of its own; NULL for a recording. */
Transition open_rival(Shared *shared, const char *path, const Level *level);

/* Reads the tuning and the current room again, if their files have been saved. */
Transition follow_edits(Shared *shared);
