/* The game's view of the file system: the real files, overlaid by this run's changes to them. */
#pragma once

#include <limits.h>
#include <stdbool.h>

typedef struct Copy {
    char path[PATH_MAX];
} Copy;

/* What a call does with a path. Those that say "name" act on a symbolic link, not on its target. */
typedef enum Use { READ, READ_NAME, CHANGE, CHANGE_NAME, REPLACE, REPLACE_NAME, MAKE_NAME } Use;

/* Returns the path for the call to use in place of `path`, which is relative to the open `folder`
 * or AT_FDCWD. That is `path` itself, or a full path in `copy`. */
const char *redirect(int folder, const char *path, Use use, Copy *copy);

/* The path that a copy stands for, which is the end of `path`. Any other path is returned whole. */
const char *original_of(const char *path);

/* Whether a folder of this full path is there outside the run. */
bool is_real_folder(const char *path);
