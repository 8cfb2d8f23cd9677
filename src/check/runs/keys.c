#include "check/runs/keys.h"

#include "formats/text.h"
#include "platform/file.h"

#include <SDL.h>

enum { MAX_EDGES = 100000 };

typedef struct KeyFile {
    Pool *pool;
    KeyMoves keys;
    bool held[SDL_NUM_SCANCODES];
} KeyFile;

const char *key_name(int key) {
    return SDL_GetScancodeName((SDL_Scancode)key);
}

/* A name may be several words, with any white space between them. */
bool key_read(char *words, int *key, Problem *problem) {
    char name[64] = "";
    for (const char *word = NULL; *(word = next_word(&words));) {
        SDL_strlcat(name, *name ? " " : "", sizeof name);
        SDL_strlcat(name, word, sizeof name);
    }
    *key = (int)SDL_GetScancodeFromName(same_word(name, "enter") ? "Return" : name);
    copy_label(name, sizeof name, name);
    return *key != SDL_SCANCODE_UNKNOWN ||
           FAIL(problem,
                "unknown key '%s'; use SDL's names, such as Space, Right, Z, Return or Left Shift",
                name);
}

static bool read_edge(char *line, KeyFile *file, Problem *problem) {
    KeyMoves *keys = &file->keys;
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
    int key = 0;
    if (!number_read(time, "the time in ms", 0, 1000.0 * LONGEST_RUN_S, &ms, problem) ||
        !key_read(line, &key, problem)) {
        return false;
    }
    if (keys->count > 0 && ms_to_ns(ms) + 1 < keys->edges[keys->count - 1].time_ns) {
        return FAIL(problem, "%g ms is earlier than the line before; put the lines in order", ms);
    }
    if (keys->count == MAX_EDGES) {
        return FAIL(problem, "there are more than %d key moves; use a shorter run", MAX_EDGES);
    }
    if (file->held[key] != down) {
        file->held[key] = down;
        POOL_ADD(file->pool, keys->edges, keys->count) = (KeyMove){ms_to_ns(ms), 0, key, down};
    }
    return true;
}

static bool parse(Reader *reader, void *result) {
    KeyFile *file = result;
    while (reader_next(reader)) {
        char *line = without_comment(reader->line);
        if (*line && !read_edge(line, file, reader->problem)) {
            return reader_blame(reader);
        }
    }
    if (!reader->failed && file->keys.count == 0) {
        problem_write(reader->problem, "no key is pressed; add a line such as: 2000 Space down");
        return problem_locate(reader->problem, reader->name, 0);
    }
    return !reader->failed;
}

bool keys_read(Pool *pool, const char *path, KeyMoves *keys, Problem *problem) {
    KeyFile file = {.pool = pool};
    bool read = read_file(path, parse, &file, problem);
    *keys = file.keys;
    return read;
}

static void write_keys(FILE *file, const void *data) {
    const KeyMoves *keys = data;
    fputs("# Keys for evenfall check --inputs: ms from the first frame, the key, down or up.\n",
          file);
    for (const KeyMove *edge = keys->edges; edge < keys->edges + keys->count; edge++) {
        const char *name = key_name(edge->key);
        if (*name && !strchr(name, '#')) {
            fprintf(file, "%.0f %s %s\n", ns_to_ms(edge->time_ns), name,
                    edge->down ? "down" : "up");
        }
    }
}

bool keys_save(const char *path, KeyMoves keys, Problem *problem) {
    return file_replace(path, write_keys, &keys, problem);
}
