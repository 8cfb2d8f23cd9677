/* `evenfall check`: whether another SDL2 game depends on the frame rate. docs/check.md is its
 * manual, and examine.h is where a reader starts. */
#pragma once

/* argv[1] is "check". Returns the exit status. */
int check_main(int argc, char **argv);
