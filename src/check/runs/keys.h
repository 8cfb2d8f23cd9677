/* The names of keys, and the file of them: `MS KEY down|up` a line. The names are SDL's. */
#pragma once

#include "base/problem.h"
#include "check/film/film.h"

enum { LONGEST_RUN_S = 3600 };

bool keys_read(Pool *pool, const char *path, KeyMoves *keys, Problem *problem);
bool keys_save(const char *path, KeyMoves keys, Problem *problem);

/* It cuts `words` up. */
bool key_read(char *words, int *key, Problem *problem);
const char *key_name(int key);
