/* Ctrl-C as a flag, so that a command can finish its files before it stops. */
#pragma once

#include <stdbool.h>

void interrupt_watch(void);
bool interrupted(void);
