#include "base/words.h"

Phrase phrase(const char *format, ...) {
    Phrase made;
    FORMAT_INTO(made.text, format);
    return made;
}

void phrase_add(Phrase *to, const char *format, ...) {
    Phrase more;
    FORMAT_INTO(more.text, format);
    *to = phrase("%s%s", to->text, more.text);
}

static char folded(char c) {
    return (char)(c == '-' || c == ' ' ? '_' : lower_case(c));
}

bool same_word(const char *a, const char *b) {
    while (*a && folded(*a) == folded(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

void copy_label(char *to, size_t size, const char *from) {
    size_t length = 0;
    size_t used = 0;
    for (size_t left = strlen(from); left > 0; left -= used, from += used) {
        long code = utf8_decode((const unsigned char *)from, left, &used);
        char bytes[4];
        size_t count = utf8_encode(is_control_character(code) ? ' ' : code, bytes);
        if (length + count >= size) {
            break;
        }
        memcpy(to + length, bytes, count);
        length += count;
    }
    to[length] = '\0';
}

long utf8_decode(const unsigned char *bytes, size_t left, size_t *used) {
    static const long least[] = {0, 0, 0x80, 0x800, 0x10000};
    *used = 1;
    size_t count = 2U + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || count > left) {
        return bytes[0];
    }
    long code = bytes[0] & 0x7f >> count;
    for (size_t i = 1; i < count; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return bytes[0];
        }
        code = code << 6 | (bytes[i] & 0x3f);
    }
    if (code < least[count] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) {
        return bytes[0];
    }
    *used = count;
    return code;
}

size_t utf8_encode(long code, char *to) {
    static const long leads[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t count = 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = count - 1; i > 0; i--, code >>= 6) {
        to[i] = (char)(0x80 | (code & 0x3f));
    }
    to[0] = (char)(leads[count] | code);
    return count;
}

Digits number_exact(double value) {
    Digits digits;
    for (int precision = 15; precision <= 17; precision++) {
        snprintf(digits.text, sizeof digits.text, "%.*g", precision, value);
        if (strtod(digits.text, NULL) == value) {
            break;
        }
    }
    return digits;
}

Digits number_plain(double value) {
    Digits digits;
    snprintf(digits.text, sizeof digits.text, "%.6f", fabs(value) <= 5e-7 ? 0 : value);
    char *end = digits.text + strlen(digits.text) - 1;
    while (*end == '0') {
        *end-- = '\0';
    }
    if (*end == '.') {
        *end = '\0';
    }
    return digits;
}

Digits time_text(int64_t ns) {
    long ms = (long)(ns / 1000000 % 360000000);
    Digits digits;
    snprintf(digits.text, sizeof digits.text, "%ld:%02ld.%03ld", ms / 60000, ms / 1000 % 60,
             ms % 1000);
    return digits;
}
