#include "formats/text.h"

#include <errno.h>
#include <float.h>
#include <inttypes.h>

#define DIGITS "0123456789"

/* The length of a whole part with its thousands marked, as in 1,234.5 or 1.234.567; else 0. */
static size_t grouped_length(const char *text) {
    size_t length = strspn(text, DIGITS);
    char mark = text[length];
    if (length < 1 || length > 3 || text[0] == '0' || !mark || !strchr(",. '", mark)) {
        return 0;
    }
    int groups = 0;
    for (; text[length] == mark && strspn(text + length + 1, DIGITS) == 3; length += 4) {
        groups++;
    }
    bool has_fraction = text[length] != mark && (text[length] == '.' || text[length] == ',');
    return groups > 0 && (has_fraction || (groups > 1 && !text[length])) ? length : 0;
}

NumberForm number_scan(const char *text, double *value) {
    char plain[400];
    if (strlen(text) >= sizeof plain) {
        return NUMBER_NONE;
    }
    size_t length = 0;
    if (*text == '-' || *text == '+') {
        plain[length++] = *text++;
    }
    size_t grouped = grouped_length(text);
    size_t whole = grouped ? grouped : strspn(text, DIGITS);
    for (size_t i = 0; i < whole; i++) {
        if (is_digit(text[i])) {
            plain[length++] = text[i];
        }
    }
    const char *rest = text + whole;
    NumberForm form = NUMBER_WHOLE;
    if (*rest == '.' || *rest == ',') {
        bool like_thousands = !grouped && whole >= 1 && whole <= 3 && text[0] != '0' &&
                              strspn(rest + 1, DIGITS) == 3 && !rest[4];
        NumberForm comma = like_thousands ? NUMBER_COMMA_OR_THOUSANDS : NUMBER_COMMA;
        form = *rest++ == '.' ? NUMBER_POINT : comma;
        plain[length++] = '.';
    }
    if (rest[strspn(rest, DIGITS "eE+-")]) {
        return NUMBER_NONE; /* also keeps strtod from hex, nan and inf */
    }
    memcpy(plain + length, rest, strlen(rest) + 1);
    char *end = NULL;
    *value = strtod(plain, &end) + 0.0; /* the sum turns -0 into 0 */
    return end == plain || *end || fabs(*value) > DBL_MAX ? NUMBER_NONE : form;
}

bool number_read(const char *text, const char *what, double low, double high, double *value,
                 Problem *problem) {
    double number = 0;
    NumberForm form = number_scan(text, &number);
    if (form == NUMBER_COMMA_OR_THOUSANDS && number * 1000 >= low && number * 1000 <= high) {
        return FAIL(problem, "%s '%s' could be read two ways; write %s or %s", what, text,
                    number_plain(number).text, number_plain(number * 1000).text);
    }
    if (form == NUMBER_NONE || number < low || number > high) {
        return FAIL(problem, "%s must be a number from %s to %s, not '%.60s'", what,
                    number_plain(low).text, number_plain(high).text, text);
    }
    *value = number;
    return true;
}

bool seed_read(const char *text, uint64_t *seed, Problem *problem) {
    char *end = NULL;
    errno = 0;
    *seed = strtoull(text, &end, 10);
    if (!is_digit(*text) || *end || errno) {
        return FAIL(problem, "seed must be a whole number from 0 to %" PRIu64 ", not '%.60s'",
                    UINT64_MAX, text);
    }
    return true;
}
