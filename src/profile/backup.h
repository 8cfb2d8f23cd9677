/* All of a player's rooms and records, as one file. See docs/formats.md. */
#pragma once

#include "profile/saves.h"

bool backup_write(const Saves *saves, const char *path, Problem *problem);

/* Adds what the backup has to what is there, and replaces nothing but a slower time. `added` counts
 * the rooms that were not there. */
bool backup_restore(Saves *saves, const char *path, int *added, Problem *problem);
