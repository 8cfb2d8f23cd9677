/* CapFrameX keeps each run's frames in an array called MsBetweenPresents, and may write the whole
 * file as one line, so this scans tokens instead of building a tree. */
#include "formats/capture/parts.h"
#include "formats/text.h"

#include <ctype.h>

typedef struct Scanner {
    Reader *reader;
    long next;
    char text[128]; /* of a string or a bare word, cut to fit */
} Scanner;

enum { TOKEN_END = -1, TOKEN_STRING = '"', TOKEN_WORD = 'w' };
enum { REPLACEMENT = 0xfffd };

static long take(Scanner *scanner) {
    long code = scanner->next;
    scanner->reader->number += code == '\n';
    scanner->next = reader_character(scanner->reader);
    return code;
}

static bool is_mark(long code) {
    return code > 0 && code < 128 && strchr("{}[]:,", (int)code);
}

/* What follows a backslash, as a character or as half of a surrogate pair. */
static long take_escape(Scanner *scanner) {
    long code = take(scanner);
    if (code != 'u') {
        return code > 0 && code < 128 && strchr("bfnrt", (int)code) ? ' ' : code;
    }
    char digits[5] = "";
    for (int i = 0;
         i < 4 && scanner->next > 0 && scanner->next < 128 && isxdigit((int)scanner->next); i++) {
        digits[i] = (char)take(scanner);
    }
    return digits[3] ? strtol(digits, NULL, 16) : REPLACEMENT;
}

/* JSON writes a character beyond U+FFFF as two escapes. */
static long take_escaped_character(Scanner *scanner) {
    long code = take_escape(scanner);
    if ((code & ~0x3ffL) == 0xd800 && scanner->next == '\\') {
        take(scanner);
        long low = take_escape(scanner);
        code = (low & ~0x3ffL) == 0xdc00 ? 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff)) : code;
    }
    return (code & ~0x7ffL) == 0xd800 ? REPLACEMENT : code;
}

static long next_token(Scanner *scanner) {
    while (scanner->next >= 0 && scanner->next <= ' ') {
        take(scanner);
    }
    if (scanner->next < 0 || is_mark(scanner->next)) {
        return take(scanner);
    }
    bool quoted = scanner->next == '"';
    size_t length = 0;
    if (quoted) {
        take(scanner);
    }
    while (quoted ? scanner->next >= 0 : scanner->next > ' ' && !is_mark(scanner->next)) {
        long code = take(scanner);
        if (quoted && code == '"') {
            break;
        }
        code = quoted && code == '\\' ? take_escaped_character(scanner) : code;
        if (code > 0 && length + 4 < sizeof scanner->text) {
            length += utf8_encode(code, scanner->text + length);
        }
    }
    scanner->text[length] = '\0';
    return quoted ? TOKEN_STRING : TOKEN_WORD;
}

static bool read_array(Scanner *scanner, Streams *streams) {
    Problem *problem = scanner->reader->problem;
    for (long token = next_token(scanner); token != ']'; token = next_token(scanner)) {
        double ms = 0;
        if (token == ',') {
            continue;
        }
        if (token != TOKEN_WORD || number_scan(scanner->text, &ms) == NUMBER_NONE) {
            return FAIL(problem, "MsBetweenPresents is cut short or holds something that is not a "
                                 "number; save the capture again");
        }
        if (!streams_add(streams, (Present){"", "", "", .ms = ms}, problem)) {
            return false;
        }
    }
    return true;
}

bool capture_read_json(Reader *reader, Streams *streams, Capture *capture) {
    Scanner scanner = {.reader = reader, .next = ' '};
    char process[sizeof scanner.text] = "";
    reader->number = 1;
    for (long token = next_token(&scanner); token != TOKEN_END; token = next_token(&scanner)) {
        bool is_frames = token == TOKEN_STRING && same_word(scanner.text, "MsBetweenPresents");
        bool is_process = token == TOKEN_STRING && same_word(scanner.text, "ProcessName");
        if ((!is_frames && !is_process) || next_token(&scanner) != ':') {
            continue;
        }
        long value = next_token(&scanner);
        if (is_process && value == TOKEN_STRING && (streams->count == 0 || !*process)) {
            memcpy(process, scanner.text, sizeof process);
        } else if (is_frames && value == '[' && !read_array(&scanner, streams)) {
            return reader_blame(reader);
        }
    }
    if (streams->count > 0) { /* only now, since the name may come after the frames */
        copy_label(streams->list[0].name, sizeof streams->list[0].name, process);
    }
    capture->format = "CapFrameX JSON";
    copy_label(capture->column, sizeof capture->column, "MsBetweenPresents");
    if (!reader->failed && streams->count == 0) {
        return REFUSE_FILE(reader, "there are no frame times in it; JSON must be a CapFrameX "
                                   "capture, with a MsBetweenPresents array");
    }
    return !reader->failed;
}
