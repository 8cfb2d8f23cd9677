#include "platform/file.h"

#include "evenfall/replay.h"

#include <SDL.h>
#include <errno.h>

#define IN_USE "another program has it open; close it there, and try again"

static bool cannot_write(const char *path, Problem *problem) {
    if (errno == EBUSY) {
        return FAIL_AT(problem, path, 0, IN_USE);
    }
    int cause = errno ? errno : EIO;
    if (IN_BROWSER && cause == ENOSPC) {
        return FAIL(problem, "the browser's storage is full; delete a room for good, under Rooms");
    }
    const char *advice = "choose a folder that exists, is yours and has room";
    if (cause == EACCES && file_exists(path)) {
        advice = "it or its folder is read-only, so choose another file";
    } else if (cause == EINVAL || cause == EISDIR) {
        advice = "choose another name";
    }
    return FAIL_AT(problem, path, 0, "cannot write it (%s); %s", strerror(cause), advice);
}

FILE *file_open(const char *path, Problem *problem) {
    FILE *file = system_open(path, "rb");
    if (!file && errno == EBUSY) {
        FAIL_AT(problem, path, 0, IN_USE);
    } else if (!file) {
        FAIL_AT(problem, path, 0, "cannot open it (%s); check the path", strerror(errno));
    }
    return file;
}

FILE *file_create(const char *path, Problem *problem) {
    FILE *file = system_open(path, "wb");
    if (!file) {
        cannot_write(path, problem);
    }
    return file;
}

bool file_finish(FILE *file, const char *path, Problem *problem) {
    bool failed = ferror(file);
    return (fclose(file) == 0 && !failed) || cannot_write(path, problem);
}

void text_write(FILE *file, const void *text) {
    fputs(text, file);
}

#define TEMPORARY ".new-"

bool file_replace(const char *path, WriteFunction write, const void *data, Problem *problem) {
    char target[MAX_PATH_BYTES];
    FILE *file = NULL;
    /* A device, a pipe or /dev/stdout is written through, and not replaced. */
    if (system_status(path).kind > FILE_REGULAR || !system_follow_links(path, target)) {
        file = file_create(path, problem);
        if (file) {
            write(file, data);
        }
        return file && file_finish(file, path, problem);
    }
    if (system_status(path).is_read_only) { /* which a rename would not mind */
        errno = EACCES;
        return cannot_write(path, problem);
    }
    /* Another copy of the game may be writing the same file, so each takes a name that is free. */
    char temporary[MAX_PATH_BYTES + 24];
    errno = EEXIST;
    for (int number = 1; !file && errno == EEXIST; number++) {
        snprintf(temporary, sizeof temporary, "%s" TEMPORARY "%d", target, number);
        file = system_create_new(temporary, target);
    }
    if (!file) {
        return cannot_write(path, problem);
    }
    write(file, data);
    bool stored = fflush(file) == 0 && system_sync(file);
    if (file_finish(file, path, problem) && stored && system_rename(temporary, target)) {
        return true;
    }
    cannot_write(path, problem);
    system_remove(temporary);
    return false;
}

static void write_rest_of(FILE *file, const void *data) {
    FILE *source = *(FILE *const *)data;
    char block[4096];
    while (!feof(source) && !ferror(source)) {
        fwrite(block, 1, fread(block, 1, sizeof block, source), file);
    }
}

bool file_copy(const char *from, const char *to, Problem *problem) {
    FILE *source = file_open(from, problem);
    if (!source) {
        return false;
    }
    bool copied = file_replace(to, write_rest_of, (const void *)&source, problem);
    if (copied && ferror(source)) {
        errno = EIO;
        copied = cannot_write(to, problem);
        system_remove(to);
    }
    fclose(source);
    return copied;
}

static Path folder_of(const char *path) {
    Path folder = path_join(path, "");
    folder.text[file_name(folder.text) - folder.text] = '\0';
    return path_join(folder.text, ".");
}

/* `user` is a folder with its separator, and then the name of the one file whose leftovers are to
 * go. With no name they all go, and so do those beside any file that a link there leads to. */
static void remove_leftover(void *user, const char *name) {
    const char *only = file_name(user);
    char path[MAX_PATH_BYTES];
    char target[MAX_PATH_BYTES];
    snprintf(path, sizeof path, "%.*s%s", (int)(only - (char *)user), (char *)user, name);
    const char *ending = file_extension(name);
    const char *number =
        strncmp(ending, TEMPORARY, strlen(TEMPORARY)) == 0 ? strchr(ending, '-') + 1 : "";
    if (*number && !number[strspn(number, "0123456789")]) {
        if (!*only || (ending == name + strlen(only) && strncmp(name, only, strlen(only)) == 0)) {
            system_remove(path);
        }
    } else if (!*only && system_status(path).is_link && system_follow_links(path, target) &&
               *file_name(target)) {
        file_remove_leftovers(target);
    }
}

void file_remove_leftovers(const char *path) {
    char target[MAX_PATH_BYTES];
    if (!*file_name(path) || !system_follow_links(path, target)) {
        snprintf(target, sizeof target, "%s", path);
    }
    system_list(folder_of(target).text, remove_leftover, target);
}

bool file_check_writable(const char *path, Problem *problem) {
    FileStatus status = system_status(path);
    FileKind kind = status.kind;
    /* Trying these would end the pipe's reader, or leave an empty file where the link points. */
    if (kind == FILE_PIPE || (kind == FILE_MISSING && status.is_link)) {
        return true;
    }
    FILE *file = system_open(path, "ab");
    if (!file) {
        return cannot_write(path, problem);
    }
    fclose(file);
    if (kind == FILE_MISSING) {
        system_remove(path);
    }
    return true;
}

bool file_exists(const char *path) {
    return system_status(path).kind != FILE_MISSING;
}

bool file_is_same(const char *a, const char *b) {
    FileStatus first = system_status(a);
    FileStatus second = system_status(b);
    if (first.kind > FILE_REGULAR) {
        return false; /* two outputs may well go to one terminal */
    }
    /* Files that are yet to be made are the same if their names and folders are. */
    if (first.kind == FILE_MISSING && system_names_match(file_name(a), file_name(b))) {
        first = system_status(folder_of(a).text);
        second = system_status(folder_of(b).text);
    }
    return first.id == 0 ? strcmp(a, b) == 0
                         : first.device == second.device && first.id == second.id;
}

uint64_t file_version(const char *path) {
    FileStatus status = system_status(path);
    return status.kind == FILE_REGULAR ? (status.saved_ns * 31 + status.size) * 31 + status.id : 0;
}

uint64_t file_hash(const char *path) {
    FILE *file = system_open(path, "rb");
    if (!file) {
        return file_exists(path);
    }
    uint64_t hash = EF_HASH_START;
    for (int byte = 0; (byte = getc(file)) != EOF;) {
        ef_hash_int(&hash, byte);
    }
    fclose(file);
    return hash;
}

const char *file_name(const char *path) {
    for (const char *c = path; *c; c++) {
        if (*c == '/' || *c == '\\') {
            path = c + 1;
        }
    }
    return path;
}

const char *file_extension(const char *path) {
    const char *dot = strrchr(file_name(path), '.');
    return dot ? dot : path + strlen(path);
}

typedef struct Decoder {
    SDL_iconv_t from_utf16; /* NULL if the file needs no converting */
    char bytes[8192];
    size_t count;
} Decoder;

/* UTF-16 starts with a byte order mark, or else with two characters that are half zero. */
static const char *utf16_kind(const char *start, size_t count) {
    if (count >= 2 && (memcmp(start, "\xff\xfe", 2) == 0 || memcmp(start, "\xfe\xff", 2) == 0)) {
        return start[0] == '\xff' ? "UTF-16LE" : "UTF-16BE";
    }
    if (count >= 4 && !start[0] != !start[1] && !start[0] == !start[2] && !start[1] == !start[3]) {
        return start[0] ? "UTF-16LE" : "UTF-16BE";
    }
    return NULL;
}

static size_t decode(void *user, FILE *file, char *text, size_t room) {
    static const char replacement[] = "\xef\xbf\xbd";
    Decoder *decoder = user;
    const char *from = decoder->bytes;
    char *to = text;
    decoder->count +=
        fread(decoder->bytes + decoder->count, 1, sizeof decoder->bytes - decoder->count, file);
    if (!decoder->from_utf16) {
        size_t count = decoder->count;
        decoder->count = 0;
        memcpy(text, from, count);
        return count;
    }
    SDL_iconv(decoder->from_utf16, &from, &decoder->count, &to, &room);
    if (to == text && decoder->count >= 2) { /* it stopped at half of a surrogate pair */
        to += SDL_strlcpy(text, replacement, room);
        from += 2;
        decoder->count -= 2;
    }
    memmove(decoder->bytes, from, decoder->count);
    return (size_t)(to - text);
}

bool read_file(const char *path, ParseFunction parse, void *result, Problem *problem) {
    FILE *file = file_open(path, problem);
    if (!file) {
        return false;
    }
    Decoder decoder = {.count = 0};
    _Static_assert(sizeof decoder.bytes <= LEAST_DECODE_ROOM, "plain text is passed on whole");
    decoder.count = fread(decoder.bytes, 1, 4, file);
    const char *kind = utf16_kind(decoder.bytes, decoder.count);
    decoder.from_utf16 = kind ? SDL_iconv_open("UTF-8", kind) : NULL;
    bool parsed = false;
    if ((size_t)decoder.from_utf16 == SDL_ICONV_ERROR) {
        FAIL_AT(problem, path, 0, "this system cannot read %s; save it as UTF-8", kind);
    } else {
        parsed = read_decoded(path, (Source){file, decode, &decoder}, parse, result, problem);
        if (kind) {
            SDL_iconv_close(decoder.from_utf16);
        }
    }
    fclose(file);
    return parsed;
}
