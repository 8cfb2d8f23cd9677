/* Files by UTF-8 path, with failures that say what to do. */
#pragma once

#include "formats/reader.h"
#include "platform/system.h"

/* Opens a text file for one of the parsers in formats/, and converts it if it is UTF-16. */
bool read_file(const char *path, ParseFunction parse, void *result, Problem *problem);

FILE *file_open(const char *path, Problem *problem);
FILE *file_create(const char *path, Problem *problem);

/* Closes a file from file_create. False if any write to it failed. */
bool file_finish(FILE *file, const char *path, Problem *problem);

typedef void (*WriteFunction)(FILE *file, const void *data);

void text_write(FILE *file, const void *text);

/* Writes a temporary file beside `path` and then renames it, so that a crash or a full disk leaves
 * the old file, or none. A link stays, and the file that it leads to is replaced. */
bool file_replace(const char *path, WriteFunction write, const void *data, Problem *problem);
bool file_copy(const char *from, const char *to, Problem *problem);

/* Removes the temporary files that a crash left of one file, or of anything in a folder whose path
 * ends with its separator. Nothing may be writing there. */
void file_remove_leftovers(const char *path);

/* Says whether file_create would work, and changes nothing. */
bool file_check_writable(const char *path, Problem *problem);

bool file_exists(const char *path);
bool file_is_same(const char *a, const char *b);

/* A number that changes when the file is saved; 0 if there is no such file. */
uint64_t file_version(const char *path);

/* Of its bytes, since a time is too coarse on some disks; 0 if there is no such file. */
uint64_t file_hash(const char *path);

/* The part after the last separator. */
const char *file_name(const char *path);

/* The end of that, from its last dot; "" if it has none. */
const char *file_extension(const char *path);

/* paths.c: where the assets and a player's saves are. */
typedef struct Path {
    char text[4096];
} Path;

/* `name` inside $EVENFALL_ASSETS, or the assets beside the program, or the installed ones. */
Path asset_path(const char *name);

/* SDL's preference folder, made if need be, with its separator. False if there is none. */
bool save_folder(Path *folder);

Path path_join(const char *folder, const char *name);

/* Without its extension. */
Path path_stem(const char *path);

/* STEM-N with an ending, for the first N from 1 that is not taken. */
Path path_unused(const char *stem, const char *ending);

/* PATH.kept-N, for a file that is in the way and must not be lost. */
Path path_to_keep(const char *path);

/* By their spelling alone. The folder ends with its separator. */
bool is_in_folder(const char *path, const char *folder);

#define ASSET_ADVICE "reinstall Evenfall, or set EVENFALL_ASSETS to its assets folder"
