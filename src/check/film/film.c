#include "check/film/film.h"

#include "check/film/reel.h"

#include <math.h>

/* s. Times that should be equal may differ by a rounded nanosecond. */
#define INSTANT 1e-7

uint32_t thing_hash(const Thing *thing) {
    return hash_bytes(0, thing, offsetof(Thing, view_width));
}

static bool read_shot(Film *film, FILE *file, Record record) {
    Shot shot = film->count > 0 ? film->shots[film->count - 1] : (Shot){0};
    if (record.type != RECORD_SAME_FRAME) {
        size_t count = record.value <= MOST_THINGS ? record.value : 0;
        size_t size = count * sizeof(Thing) + (record.type == RECORD_GREY_FRAME ? GREY_CELLS : 0);
        Thing *things = pool_take(&film->pool, 1, size);
        if (fread(things, 1, size, file) != size) {
            return false;
        }
        shot = (Shot){.things = things, .count = (int)count};
        if (record.type == RECORD_GREY_FRAME) {
            shot.grey = (const uint8_t *)(things + count);
            shot.hash = hash_bytes(0, shot.grey, GREY_CELLS);
        }
        for (int i = 0; i < shot.count; i++) {
            shot.hash += thing_hash(&things[i]);
        }
    }
    shot.time = (double)record.time_ns / 1e9;
    shot.frame = record.frame;
    POOL_ADD(&film->pool, film->shots, film->count) = shot;
    return true;
}

static bool read_record(Film *film, FILE *file, Record record) {
    switch (record.type) {
    case RECORD_PRESS:
    case RECORD_RELEASE:
        POOL_ADD(&film->pool, film->keys.edges, film->keys.count) = (KeyMove){
            record.time_ns, record.frame, (int32_t)record.value, record.type == RECORD_PRESS};
        return true;
    case RECORD_NAME: {
        PrintedName *name = &POOL_ADD(&film->pool, film->names, film->name_count);
        name->sheet = record.value;
        bool whole = fread(name->text, MAX_NAME, 1, file) == 1;
        name->text[MAX_NAME - 1] = '\0';
        return whole;
    }
    case RECORD_PAINTING:
        film->painting = record.value;
        return true;
    case RECORD_SNAPSHOT: {
        Snapshot picture = {(double)record.time_ns / 1e9,
                            (int)(record.value >> 16) % (SNAPSHOT_SIDE + 1),
                            (int)(record.value & 0xffff) % (SNAPSHOT_SIDE + 1), NULL};
        size_t size = (size_t)picture.width * (size_t)picture.height;
        picture.pixels = POOL_NEW(&film->pool, uint32_t, size);
        POOL_ADD(&film->pool, film->snapshots, film->snapshot_count) = picture;
        return fread(picture.pixels, sizeof(uint32_t), size, file) == size;
    }
    case RECORD_CLUE:
        film->clues[record.value % CLUE_COUNT] = true;
        return true;
    default:
        return read_shot(film, file, record);
    }
}

/* A game may rest between frames while nothing changes, and such a gap is not a frame. */
static double mean_gap(const Film *film, bool of_frames) {
    enum { GAP = 3 }; /* times the mean */
    double mean = HUGE_VAL;
    for (int pass = 0; pass < GAP; pass++) {
        double seconds = 0;
        double frames = 0;
        for (int i = 2; i < film->count; i++) {
            double length = film->shots[i].time - film->shots[i - 1].time;
            double shown = (double)(film->shots[i].frame - film->shots[i - 1].frame);
            shown = of_frames ? shown : fmin(shown, 1);
            if (shown > 0 && length < GAP * mean * shown) {
                seconds += length;
                frames += shown;
            }
        }
        mean = seconds > 0 ? seconds / frames : mean;
    }
    return isfinite(mean) ? mean : 1;
}

Film film_read(FILE *file) {
    Film film = {0};
    for (Record record; file && fread(&record, sizeof record, 1, file) == 1;) {
        if (!read_record(&film, file, record)) {
            break;
        }
    }
    film.fps = 1 / mean_gap(&film, true);
    film.shot_gap = mean_gap(&film, false);
    return film;
}

void film_free(Film *film) {
    pool_empty(&film->pool);
    *film = (Film){0};
}

int film_shot_at(const Film *film, double time) {
    int low = 0;
    for (int high = film->count - 1; low < high;) {
        int middle = (low + high + 1) / 2;
        if (film->shots[middle].time <= time + INSTANT) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

double film_end(const Film *film) {
    return film->count > 0 ? film->shots[film->count - 1].time : 0;
}

double films_part_at(const Film *a, const Film *b) {
    double end = fmin(film_end(a), film_end(b));
    double parted = HUGE_VAL;
    for (int side = 0; side < 2 && a->count > 0 && b->count > 0; side++) {
        const Film *one = side ? b : a;
        const Film *other = side ? a : b;
        for (const Shot *shot = one->shots; shot < one->shots + one->count; shot++) {
            bool was_shown =
                shot == &one->shots[film_shot_at(one, shot->time)]; /* not replaced at once */
            if (was_shown && shot->time <= end &&
                shot->hash != other->shots[film_shot_at(other, shot->time)].hash) {
                parted = fmin(parted, shot->time);
            }
        }
    }
    return parted;
}

static const Thing *first_from(const Shot *shot, uint32_t picture, double x) {
    int low = 0;
    for (int high = shot->count; low < high;) {
        int middle = (low + high) / 2;
        const Thing *thing = &shot->things[middle];
        if (thing->picture < picture || (thing->picture == picture && (double)thing->x < x)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return shot->things + low;
}

int shot_find(const Shot *shot, uint32_t picture, const Thing **first) {
    *first = first_from(shot, picture, -HUGE_VAL);
    return (int)(first_from(shot, picture, HUGE_VAL) - *first);
}

const Thing *shot_find_near(const Shot *shot, const Thing *like, Point shift, double reach) {
    Point at = {(double)like->x + shift.x, (double)like->y + shift.y};
    for (const Thing *thing = first_from(shot, like->picture, at.x - reach);
         thing < shot->things + shot->count && thing->picture == like->picture &&
         (double)thing->x <= at.x + reach;
         thing++) {
        if (fabs((double)thing->y - at.y) <= reach) {
            return thing;
        }
    }
    return NULL;
}
