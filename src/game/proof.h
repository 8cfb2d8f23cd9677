/* The first screen's argument. The press that was just made is played again at four frame rates,
 * under `steady` and under a faulty method, and one prompt at a time says what to try next. */
#pragma once

#include "run/run.h"
#include "ui/ui.h"

enum { PROOF_HEIGHT = 90, PROOF_RATES = 4, PROOF_ROWS = 2, MAX_PROOF_DOTS = 96 };

extern const double proof_rates[PROOF_RATES];

typedef struct JumpPress {
    int64_t phase_ns; /* how long after a frame began */
    int64_t held_ns;  /* or NO_END if it was held past the top */
} JumpPress;

/* What one method made of the press at one rate. */
typedef struct Replayed {
    double height;              /* px; 0 if the press was lost */
    Point dots[MAX_PROOF_DOTS]; /* as its frames drew it: s since the press, px above the floor */
    int dot_count;
    double air_s;
} Replayed;

typedef enum Lesson {
    LESSON_JUMP,
    LESSON_RATE,
    LESSON_JUMP_AT_RATE,
    LESSON_METHOD,
    LESSON_JUMP_BY_METHOD,
    LESSON_DONE
} Lesson;

/* All zero is before the first press. */
typedef struct Proof {
    int presses;
    JumpPress press;
    int faulty; /* the second row's method */
    Tuning tuning;
    Replayed rows[PROOF_ROWS][PROOF_RATES];
    int64_t shown_ns; /* the play time from which the arcs are traced */
    Lesson lesson;

    /* The press that is under way. */
    size_t next; /* in the run's log */
    int64_t jumps_seen, down_ns, up_ns, phase_ns;
    bool pending, was_in_air;
} Proof;

/* Call after each frame of the playground. `rate_changed` says that the frames are not the usual
 * ones. */
void proof_update(Proof *proof, const Run *run, bool rate_changed);

/* The highest of a row's jumps less the lowest. */
double proof_spread(const Proof *proof, int row);

/* They are as high as each other, and as long in the air. */
bool proof_agrees(const Proof *proof, int row);

/* What a row shows, in a few words. */
Phrase proof_verdict(const Proof *proof, int row);

void proof_describe(const Proof *proof, Ui *ui);

/* `fps` is the rate that the game itself has reached. */
void proof_draw(Canvas *canvas, const Proof *proof, const Run *run, double fps);
