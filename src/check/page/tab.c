#include "check/page/tab.h"

#include "check/film/base64.h"

enum { HEADER_WORDS = 6, MOST_WORDS = 1 << 22, TEXT_WORDS = 128 };
enum { AS_IT_WAS, ONE_WORD, ALL_WORDS };

/* Lays spans over the last data, until it has `size` words. Returns where they end, or NULL. */
static const uint32_t *read_spans(const uint32_t *at, const uint32_t *end, Words32 *data,
                                  size_t size) {
    size_t had = data->capacity;
    uint32_t *words = size < MOST_WORDS ? with_room(data->words, &data->capacity, size + TEXT_WORDS,
                                                    sizeof *words)
                                        : NULL;
    if (!words) {
        return NULL;
    }
    data->words = words;
    memset(words + had, 0, (data->capacity - had) * sizeof *words);
    for (size_t filled = 0; filled < size;) {
        size_t length = at < end ? *at / 4 : 0;
        uint32_t kind = length > 0 ? *at++ % 4 : AS_IT_WAS;
        size_t sent = kind == AS_IT_WAS ? 0 : kind == ONE_WORD ? 1 : length;
        if (length == 0 || filled + length > size || sent > (size_t)(end - at)) {
            return NULL;
        }
        for (size_t i = 0; sent > 0 && i < length; i++) {
            words[filled + i] = at[kind == ONE_WORD ? 0 : i];
        }
        at += sent;
        filled += length;
    }
    return at;
}

static void take_record(Tab *tab, Site *site, Record record, uint32_t *words, size_t size) {
    int width = (int)(record.value >> 16);
    Image image = {(const uint8_t *)words, width, (int)(record.value & 0xffff), 4 * width, 4};
    bool is_picture = size > 0 && (size_t)image.width * (size_t)image.height == size;
    if (record.type == RECORD_FRAME) {
        for (size_t i = 0; i < size * sizeof *words / sizeof(Thing); i++) {
            Thing thing;
            memcpy(&thing, (const char *)words + i * sizeof thing, sizeof thing);
            thing.medium %= MEDIUM_COUNT;
            reel_add(&tab->reel, thing);
        }
        reel_end_frame(&tab->reel, record.frame, record.time_ns);
    } else if (record.type == WORD_PIXELS && is_picture) {
        reel_add_image(&tab->reel, image);
    } else if (record.type == RECORD_SNAPSHOT && is_picture) {
        reel_add_snapshot(&tab->reel, image, true, record.time_ns);
    } else if (record.type == WORD_REFUSED) {
        Phrase address = phrase("%.500s", (const char *)words);
        if (!site->online && (!site_owns(site, address.text) || *site->folder.text)) {
            addresses_add(&site->refused, address.text);
        }
    } else if (record.type > WORD_PIXELS) {
        tab->ending = (Word)record.type;
        tab->needs = record.value;
        copy_label(tab->why.text, sizeof tab->why.text, phrase("%.500s", (const char *)words).text);
    } else if (record.type >= RECORD_SAME_FRAME && record.type <= RECORD_CLUE) {
        reel_write(&tab->reel, record, words, record.type == RECORD_NAME ? MAX_NAME : 0);
    }
}

void tab_hear(Tab *tab, Site *site, const char *film) {
    size_t length = strcspn(film, "\"");
    uint32_t *all = malloc(length + sizeof *all);
    const uint32_t *end =
        all ? all + base64_read(film, length, (uint8_t *)all) / sizeof *all : NULL;
    for (const uint32_t *at = all; at && end - at >= HEADER_WORDS && !tab->ending;) {
        Record record = {(int32_t)at[0], at[1], at[2], (int64_t)(at[3] & INT32_MAX) << 32 | at[4]};
        size_t size = at[HEADER_WORDS - 1];
        Words32 *data = record.type == RECORD_FRAME      ? &tab->things
                        : record.type == WORD_PIXELS     ? &tab->pixels
                        : record.type == RECORD_SNAPSHOT ? &tab->snapshot
                                                         : &tab->other;
        at = read_spans(at + HEADER_WORDS, end, data, size);
        if (at) {
            take_record(tab, site, record, data->words, size);
        } else {
            tab->ending = WORD_FAILED;
            tab->why = phrase("a frame of the page is too large to film. Check a smaller scene.");
        }
    }
    free(all);
}

void tab_free(Tab *tab) {
    free(tab->things.words);
    free(tab->pixels.words);
    free(tab->snapshot.words);
    free(tab->other.words);
}
