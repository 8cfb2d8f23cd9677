#include "check/film.h"

#include "check/pool.h"
#include "check/process.h"
#include "formats/number.h"
#include "formats/text.h"

#define SAME_PLACE 0.05

static void make_room(Scene *scene, int count) {
    scene->things = pool_grow(scene->things, &scene->capacity, count, sizeof(Thing));
}

void scene_copy(Scene *to, Scene from) {
    make_room(to, from.count);
    for (to->count = 0; to->count < from.count; to->count++) {
        to->things[to->count] = from.things[to->count];
    }
}

static int in_order(const void *first, const void *second) {
    const Thing *a = first;
    const Thing *b = second;
    if (a->kind != b->kind) {
        return a->kind < b->kind ? -1 : 1;
    }
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

/* Reads a line of the game's stdout. If it is `evenfall: NAME X Y`, that is the thing. */
static bool read_printed(FILE *output, Thing *thing, char name[MAX_NAME]) {
    char line[512];
    char *rest = fgets(line, sizeof line, output) ? strstr(line, "evenfall:") : NULL;
    if (!rest) {
        return false;
    }
    rest[strcspn(rest, "\r\n")] = '\0';
    rest += strlen("evenfall:");
    copy_label(name, MAX_NAME, next_word(&rest));
    uint32_t hash = 0;
    for (const char *at = name; *at; at++) {
        hash = mix(hash, (uint8_t)*at);
    }
    Point at = {0};
    bool read = number_scan(next_word(&rest), &at.x) && number_scan(next_word(&rest), &at.y) &&
                fabs(at.x) + fabs(at.y) < 1e12;
    *thing = (Thing){hash, hash, .medium = MEDIUM_PRINTED};
    if (read) {
        thing->x = (float)at.x;
        thing->y = (float)at.y;
    }
    return read;
}

void printed_name(const Trial *trial, const Thing *thing, char name[MAX_NAME]) {
    FILE *output = fopen(trial_file(trial, OUTPUT_FILE).text, "rb");
    Thing found = {0};
    while (output && !feof(output) && !ferror(output) &&
           !(read_printed(output, &found, name) && found.kind == thing->kind)) {
    }
    if (output) {
        fclose(output);
    }
}

/* Of a name that is printed twice in a frame, the later place counts. */
static void read_lines(Film *film, long end) {
    Scene *scene = &film->now;
    char name[MAX_NAME];
    Thing thing;
    while (film->output && ftell(film->output) < end && !feof(film->output)) {
        if (read_printed(film->output, &thing, name)) {
            int i = 0;
            while (i < scene->count && scene->things[i].kind != thing.kind) {
                i++;
            }
            make_room(scene, i + 1);
            scene->things[i] = thing;
            scene->count += i == scene->count;
        }
    }
}

static void read_things(Film *film, int count) {
    Scene *scene = &film->now;
    make_room(scene, count);
    size_t read = fread(scene->things, sizeof(Thing), (size_t)count, film->trace);
    for (size_t i = 0; i < read; i++) {
        if (scene->things[i].medium == film->medium) {
            scene->things[i].order = (uint16_t)scene->count;
            scene->things[scene->count++] = scene->things[i];
        }
    }
}

static bool read_frame(Film *film) {
    Record record = {.type = RECORD_ATTACHED};
    while (record.type != RECORD_FRAME && record.type != RECORD_SAME_FRAME) {
        if (!film->trace || film->index == film->trial->frame_count ||
            fread(&record, sizeof record, 1, film->trace) != 1) {
            return false;
        }
    }
    film->length = film->trial->frames[film->index].time - film->moment.time;
    film->moment = film->trial->frames[film->index++];
    film->unchanged = record.type == RECORD_SAME_FRAME && film->medium != MEDIUM_PRINTED;
    scene_copy(&film->before, film->now);
    if (!film->unchanged) {
        film->now.count = 0;
        read_things(film, record.type == RECORD_FRAME ? record.count : 0);
        read_lines(film, record.printed);
    }
    return true;
}

static void sort(Scene scene) {
    if (scene.count > 1) {
        qsort(scene.things, (size_t)scene.count, sizeof(Thing), in_order);
    }
}

Film film_open(const Trial *trial, Medium medium, double from) {
    Film film = {.trial = trial, .medium = medium};
    film.trace = fopen(trial_file(trial, TRACE_FILE).text, "rb");
    film.output =
        medium == MEDIUM_PRINTED ? fopen(trial_file(trial, OUTPUT_FILE).text, "rb") : NULL;
    make_room(&film.now, 0);
    while (read_frame(&film) && film.moment.time < from) {
    }
    sort(film.now);
    scene_copy(&film.before, film.now);
    return film;
}

bool film_next(Film *film) {
    exit_if_interrupted();
    bool read = read_frame(film);
    if (read && !film->unchanged) {
        sort(film->now);
    }
    return read;
}

void film_close(Film *film) {
    if (film->trace) {
        fclose(film->trace);
    }
    if (film->output) {
        fclose(film->output);
    }
}

Scene scene_at(const Trial *trial, Medium medium, double time) {
    Film film = film_open(trial, medium, time);
    film_close(&film);
    return film.now;
}

/* The index of the first thing that is not before a kind and a height. */
static int place_of(Scene scene, uint32_t kind, double y) {
    int low = 0;
    for (int high = scene.count; low < high;) {
        int middle = (low + high) / 2;
        const Thing *thing = &scene.things[middle];
        if (thing->kind < kind || (thing->kind == kind && (double)thing->y < y)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Scene scene_of_kind(Scene scene, uint32_t kind) {
    int first = place_of(scene, kind, -HUGE_VAL);
    return (Scene){scene.things + first, place_of(scene, kind, HUGE_VAL) - first, 0};
}

bool scene_has(Scene scene, const Thing *thing, Point shift) {
    Point at = {(double)thing->x + shift.x, (double)thing->y + shift.y};
    for (int i = place_of(scene, thing->kind, at.y - SAME_PLACE); i < scene.count; i++) {
        const Thing *other = &scene.things[i];
        if (other->kind != thing->kind || (double)other->y > at.y + SAME_PLACE) {
            break;
        }
        if (fabs((double)other->x - at.x) <= SAME_PLACE) {
            return true;
        }
    }
    return false;
}
