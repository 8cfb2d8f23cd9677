#include "platform/read_file.h"

#include "platform/file.h"

#include <SDL.h>
#include <string.h>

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
        problem_write(problem, "this system cannot read %s; save it as UTF-8", kind);
        problem_locate(problem, path, 0);
    } else {
        parsed = read_decoded(path, (Source){file, decode, &decoder}, parse, result, problem);
        if (kind) {
            SDL_iconv_close(decoder.from_utf16);
        }
    }
    fclose(file);
    return parsed;
}
