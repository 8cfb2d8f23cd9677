/* Keeping a game from the real files. The kernel does it, so it holds however the game writes. */
#pragma once

#include <stdbool.h>

typedef enum Sandbox {
    SANDBOX_NONE,
    SANDBOX_COPIES,   /* in a mount namespace: it may write anywhere, on copies that go with it */
    SANDBOX_READ_ONLY /* by Landlock and seccomp: it may write only in its folder */
} Sandbox;

/* In a run's folder: for the game's home, and all else that it writes. */
#define OWN_FOLDER "/own"

/* The best that this system allows. `folder` is an empty one to try it on. */
Sandbox sandbox_choose(const char *folder);

/* For this process and all that it starts. */
bool sandbox_enter(Sandbox sandbox, const char *folder);
