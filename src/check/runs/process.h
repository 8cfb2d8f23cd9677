/* Starting a game where it can touch nothing, and leaving nothing of it behind. */
#pragma once

#include "base/problem.h"
#include "check/recorder/folder.h"
#include "platform/file.h"

#include <sys/types.h>

/* Makes the scratch folder, and takes over Ctrl-C. */
bool processes_open(Problem *problem);

/* Finds a way to keep a program from the real files, and the library to preload into it. */
bool processes_prepare_games(Problem *problem);

/* Kills whatever the games started, and removes the folder. It may be called twice. */
void processes_close(void);

Path scratch_folder(int number);
void scratch_remove(const char *folder);

/* The process leads a group of its own. Only one that is `seen` gets a display and sound. Returns
 * -1 with a problem if the command cannot be run. */
pid_t process_start(char *const *command, const char *folder, bool seen, Problem *problem);

/* A browser has a sandbox of its own. It gets the two files as 3 and 4. */
pid_t process_start_browser(const char *const *command, const char *folder, bool seen,
                            const int *files);

/* Keeps the last line of a file that has any text, without what SDL says of being hooked. */
void keep_last_words(const char *folder, const char *name, char *words, size_t size);

/* True once it has ended, with its status from waitpid. */
bool process_ended(pid_t process, int *status);
bool process_group_lives(pid_t process);
void process_kill_group(pid_t process);

/* Its writes outside its own folder are refused, where they would otherwise go to copies. */
bool processes_are_read_only(void);

/* Waits so long, or until a process ends. False from Ctrl-C on. */
bool processes_wait(int ms);

double real_time(void);

/* The line of progress on stderr. Set `began_at`, and count the runs. */
typedef struct Headway {
    int runs;
    double began_at;
    const char *shown; /* what it last said */
} Headway;

void headway_show(Headway *headway, const char *doing);
void headway_end(Headway *headway);
