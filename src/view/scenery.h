/* What a room is made of. Each is drawn in the room's coordinates, and only where it is in view. */
#pragma once

#include "run/run.h"
#include "view/canvas.h"

/* terrain.c: rock with its edges and corners, and what grows on it. */
void terrain_draw(Canvas *canvas, const Level *level, Rect view, int64_t time_ns);

/* Where to draw a runner. On a slope the box rests on a corner, and its middle is in the air. */
Point terrain_footing(const World *world, Point feet);

/* props.c: blocks, hazards, rewards and what moves. time_ns animates them; without `flashes`,
 * warnings are steady instead of blinking. */
void props_draw(Canvas *canvas, const Run *run, const Pose *pose, Rect view, int64_t time_ns,
                bool flashes);

/* hero.c */
typedef enum HeroTint { HERO_SOLID, HERO_MIST, HERO_SKY, HERO_MINT, HERO_ROSE } HeroTint;

enum { HERO_IDLE = 0, HERO_RUN = 4, HERO_RUN_FRAMES = 6 };

/* Chosen from the state and from how long ago the run's cues were, so it needs no memory. */
int hero_frame(const Run *run);

void hero_draw(Canvas *canvas, Point feet, int frame, int facing, HeroTint tint);

/* backdrop.c: the sky, the sun or the moon, and two layers of scenery that scroll behind the room.
 * They are merged a row at a time, which costs far less than blending each over the whole window.
 */
typedef struct Backdrop {
    double evening;
    double scroll; /* px by which the room has scrolled */
    double slow;   /* from 0 to 1: how far the cold sky of bullet time has spread */
    double height; /* px of the screen to draw, from the top */

    /* Areas of the screen that are tinted. */
    int tint_count;
    Rect tinted[MAX_FIELDS];
    Ink tints[MAX_FIELDS];
} Backdrop;

/* Makes the sky ahead of the first frame, for a picture that is likely to be this wide. It needs no
 * renderer, so another thread may do it. */
void backdrop_prepare(Art *art, double evening, int width);

/* It also changes the art to the backdrop's hour. */
void backdrop_draw(Canvas *canvas, const Backdrop *backdrop);

/* fields.c: lag fields. Each effect has its own colour, and its own mark, which drifts the way the
 * effect goes and moves only at the field's rate. */
/* "higher", "slower" and so on. */
const char *field_effect_word(const Field *field);

/* Tints the backdrop where there are fields. */
void fields_tint(Backdrop *backdrop, const Level *level, Rect view, double zoom);

/* In the room's coordinates: the first goes behind the rock, and the second in front of it. */
void fields_draw(Canvas *canvas, const Level *level, Rect view, int64_t time_ns);
void fields_draw_labels(Canvas *canvas, const Level *level, Rect view, int current);

/* In the room's coordinates. */
void field_arc_draw(Canvas *canvas, const FieldArc *arc);

/* effects.c: dust, sparks and blasts. A burst keeps only its birth: its particles are a function of
 * its age, so they look the same at every frame rate. */
enum { MAX_BURSTS = 64 };

typedef struct Burst {
    int kind; /* a CueKind, or one of the trails */
    Point at;
    int64_t born_ns;
    int frame, facing; /* of an after-image */
} Burst;

typedef struct Effects {
    Burst bursts[MAX_BURSTS];
    int64_t count;
    ef_emitter footsteps, after_images;
} Effects;

void effects_add(Effects *effects, const Cue *cue, int64_t born_ns);

/* Leaves dust behind a runner, and after-images in bullet time, between two drawn places. */
void effects_trail(Effects *effects, const Run *run, Point from, Point to, int64_t now_ns,
                   int64_t dt_ns);

void effects_draw_behind(Canvas *canvas, const Effects *effects, int64_t now_ns);
void effects_draw_in_front(Canvas *canvas, const Effects *effects, int64_t now_ns, bool flashes);

/* Specks that drift across the view. */
void motes_draw(Canvas *canvas, Rect view, int64_t now_ns);
