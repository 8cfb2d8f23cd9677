#include "check/keys.h"

#include "check/pool.h"
#include "formats/number.h"
#include "formats/text.h"
#include "platform/file.h"

enum { MAX_EDGES = 100000 };

void keys_add(Keys *keys, double time, SDL_Scancode key, bool down) {
    keys->edges = pool_grow(keys->edges, &keys->capacity, keys->count + 1, sizeof(KeyEdge));
    keys->edges[keys->count++] = (KeyEdge){nearest(time * 1e9), (int32_t)key, down};
}

void keys_hold(Keys *keys, double time, SDL_Scancode key, double seconds) {
    keys_add(keys, time, key, true);
    keys_add(keys, time + seconds, key, false);
}

Keys keys_first(Keys keys, int count) {
    Keys copy = {pool_take((size_t)count, sizeof(KeyEdge)), count, count};
    for (int i = 0; i < count; i++) {
        copy.edges[i] = keys.edges[i];
    }
    return copy;
}

double keys_time(Keys keys, int edge) {
    return (double)keys.edges[edge].time_ns / 1e9;
}

double keys_end(Keys keys) {
    return keys.count > 0 ? keys_time(keys, keys.count - 1) : 0;
}

int keys_release_of(Keys keys, int press) {
    int edge = press + 1;
    while (edge < keys.count && keys.edges[edge].scancode != keys.edges[press].scancode) {
        edge++;
    }
    return edge;
}

const char *key_name(int scancode) {
    return SDL_GetScancodeName((SDL_Scancode)scancode);
}

/* A name may be several words, with any white space between them. */
static bool read_key(char *words, SDL_Scancode *key, Problem *problem) {
    char name[64] = "";
    for (const char *word = NULL; *(word = next_word(&words));) {
        SDL_strlcat(name, *name ? " " : "", sizeof name);
        SDL_strlcat(name, word, sizeof name);
    }
    *key = same_word(name, "enter") ? SDL_SCANCODE_RETURN : SDL_GetScancodeFromName(name);
    copy_label(name, sizeof name, name);
    return *key != SDL_SCANCODE_UNKNOWN ||
           FAIL(problem,
                "unknown key '%s'; use SDL's names, such as Space, Right, Z, Return or Left Shift",
                name);
}

static bool read_edge(char *line, Keys *keys, bool *held, Problem *problem) {
    const char *time = next_word(&line);
    char *direction = line + strlen(line);
    while (direction > line && !is_blank(direction[-1])) {
        direction--;
    }
    bool down = same_word(direction, "down");
    if (direction == line || (!down && !same_word(direction, "up"))) {
        return FAIL(problem, "a line is MS KEY down, or MS KEY up, as in: 2000 Space down");
    }
    direction[-1] = '\0';
    double ms = 0;
    SDL_Scancode key = SDL_SCANCODE_UNKNOWN;
    if (!number_read(time, "the time in ms", 0, 1000.0 * LONGEST_RUN_S, &ms, problem) ||
        !read_key(line, &key, problem)) {
        return false;
    }
    if (keys->count > 0 && ms_to_ns(ms) + 1 < keys->edges[keys->count - 1].time_ns) {
        return FAIL(problem, "%g ms is earlier than the line before; put the lines in order", ms);
    }
    if (keys->count == MAX_EDGES) {
        return FAIL(problem, "there are more than %d key moves; use a shorter run", MAX_EDGES);
    }
    if (held[key] != down) {
        held[key] = down;
        keys_add(keys, ms / 1000, key, down);
    }
    return true;
}

static bool parse(Reader *reader, void *result) {
    Keys *keys = result;
    bool held[SDL_NUM_SCANCODES] = {0};
    while (reader_next(reader)) {
        char *line = without_comment(reader->line);
        if (*line && !read_edge(line, keys, held, reader->problem)) {
            return reader_blame(reader);
        }
    }
    if (!reader->failed && keys->count == 0) {
        problem_write(reader->problem, "no key is pressed; add a line such as: 2000 Space down");
        return problem_locate(reader->problem, reader->name, 0);
    }
    return !reader->failed;
}

bool keys_read(const char *path, Keys *keys, Problem *problem) {
    *keys = (Keys){0};
    return read_file(path, parse, keys, problem);
}

static void write_keys(FILE *file, const void *data) {
    const Keys *keys = data;
    fputs("# Keys for evenfall check --inputs: ms from the first frame, the key, down or up.\n",
          file);
    for (const KeyEdge *edge = keys->edges; edge < keys->edges + keys->count; edge++) {
        const char *name = key_name(edge->scancode);
        if (*name && !strchr(name, '#')) {
            fprintf(file, "%.0f %s %s\n", ns_to_ms(edge->time_ns), name,
                    edge->down ? "down" : "up");
        }
    }
}

bool keys_save(const char *path, Keys keys, Problem *problem) {
    return file_replace(path, write_keys, &keys, problem);
}
