/* Starting a game where it can touch nothing, and leaving nothing of it behind. */
#pragma once

#include "base/problem.h"
#include "platform/file.h"

#include <sys/types.h>

/* Makes the scratch folder, and takes over Ctrl-C. */
bool processes_open(Problem *problem);

/* Kills whatever the games started, and removes the folder. It may be called twice. */
void processes_close(void);

Path scratch_folder(int number);
void scratch_remove(const char *folder);

/* The process leads a group of its own. Only one that is `seen` gets a display and sound. Returns
 * -1 with a problem if the command cannot be run. */
pid_t process_start(char *const *command, const char *folder, bool seen, Problem *problem);

/* True once it has ended, with its status from waitpid. */
bool process_ended(pid_t process, int *status);
bool process_group_lives(pid_t process);
void process_kill_group(pid_t process);

/* Its writes outside its own folder are refused, where they would otherwise go to copies. */
bool processes_are_read_only(void);

/* Waits a moment, or until a process ends. False from Ctrl-C on. */
bool processes_wait(void);
