/* Where the assets and a player's saves are. */
#pragma once

#include <stdbool.h>

typedef struct Path {
    char text[4096];
} Path;

/* `name` inside $EVENFALL_ASSETS, or the assets beside the program, or the installed ones. */
Path asset_path(const char *name);

/* assets/levels/NAME.EXTENSION */
Path room_path(const char *name, const char *extension);

/* SDL's preference folder, made if need be, with its separator. False if there is none. */
bool save_folder(Path *folder);

Path path_join(const char *folder, const char *name);

/* Without its extension. */
Path path_stem(const char *path);

/* STEM-N with an ending, for the first N from 1 that is not taken. */
Path path_unused(const char *stem, const char *ending);

/* By their spelling alone. The folder ends with its separator. */
bool is_in_folder(const char *path, const char *folder);

#define ASSET_ADVICE "reinstall Evenfall, or set EVENFALL_ASSETS to its assets folder"
