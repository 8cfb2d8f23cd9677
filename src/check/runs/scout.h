/* Finding out how a game is played: what gets past its titles, and which keys do something. */
#pragma once

#include "check/runs/studio.h"

enum { MAX_TRIED_KEYS = 20, MAX_SCENES = MAX_TRIED_KEYS };

/* What the user has said. */
typedef struct Wishes {
    KeyMoves inputs;          /* or none */
    int keys[MAX_TRIED_KEYS]; /* to try in place of the usual ones */
    int key_count;
    double duration; /* or 0 */
    double rates[MAX_RATES];
    int rate_count;
    bool rates_given;
} Wishes;

/* Each key has a short scene of its own, with its opposite. So nothing has time to drift apart, and
 * a game that is soon lost is still tried with every key. A jump and a run come first. */
typedef struct Scenes {
    Routine list[MAX_SCENES];
    int count;
} Scenes;

/* It notes in the verdict what each key does. */
bool scout(Studio *studio, const Wishes *wishes, Scenes *scenes, Verdict *verdict,
           Problem *problem);

/* It is one of the keys that get past titles. */
bool is_starter(int key);

Role role_of(const Baseline *baseline, const Leg *answer);
void note_role(Verdict *verdict, int key, Role role);

/* It fails if two takes with the same orders differ. */
bool check_repeats(const Take *take, const Take *again, Problem *problem);
