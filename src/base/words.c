#include "base/words.h"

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
