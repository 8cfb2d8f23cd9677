/* What each operating system does its own way. One of system_posix.c and system_windows.c is built.
 * Paths are UTF-8, and a failure leaves its cause in errno, which is EBUSY for a file that another
 * program holds. None of it needs SDL. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { MAX_PATH_BYTES = 4096 };

typedef enum FileKind { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_PIPE, FILE_OTHER } FileKind;

typedef struct FileStatus {
    FileKind kind;
    bool is_link, is_read_only;
    uint64_t device, id; /* together they name the file, by whatever path; 0 if they are unknown */
    uint64_t saved_ns, size;
} FileStatus;

FileStatus system_status(const char *path);
FILE *system_open(const char *path, const char *mode);

/* The file that a path leads to, which need not exist. False if it has no name of its own, as with
 * /dev/stdout or a loop of links. */
bool system_follow_links(const char *path, char target[MAX_PATH_BYTES]);

/* For writing, with the permissions of the file `like` if there is one. It fails with EEXIST if the
 * path is taken. */
FILE *system_create_new(const char *path, const char *like);

/* Waits until what was flushed is on the disk. */
bool system_sync(FILE *file);

/* Replaces `to` in one step. */
bool system_rename(const char *from, const char *to);
void system_remove(const char *path);

/* True if two names in one folder would be the same file. */
bool system_names_match(const char *a, const char *b);

/* Calls `visit` with the name of each thing in a folder, in no order. */
void system_list(const char *folder, void (*visit)(void *user, const char *name), void *user);

enum { NOT_LOCKED = -1 };

/* Keeps other copies of the game out of a folder. It gives up waiting for them after a second, and
 * returns NOT_LOCKED. */
intptr_t system_lock(const char *folder);
void system_unlock(intptr_t lock);

/* Drops what is written to stderr between the two. */
int system_mute_errors(void);
void system_unmute_errors(int muted);

/* True if there is no device for a GPU, for a video driver that would need one. */
bool system_lacks_gpu(void);

/* An environment variable in UTF-8, which lasts until the next call. NULL if it is not set. */
const char *system_variable(const char *name);

/* Older SDL takes an empty XDG_DATA_HOME for the root of the file system. */
void system_drop_empty_variable(const char *name);

/* Where the program's text goes. Call the first before printing anything. */
void console_open(void);

/* Whether stderr is one. */
bool console_is_terminal(void);

/* Tells the user why the program is ending: on stderr, or in a message box if there is none. */
void console_report_failure(const char *text);

/* Ctrl-C as a flag, so that a command can finish its files before it stops. */
void interrupt_watch(void);
bool interrupted(void);
