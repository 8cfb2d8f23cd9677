#include "formats/text.h"

char *trim(char *text) {
    while (is_blank(*text)) {
        text++;
    }
    size_t length = strlen(text);
    while (length > 0 && is_blank(text[length - 1])) {
        length--;
    }
    text[length] = '\0';
    return text;
}

char *without_comment(char *text) {
    text[strcspn(text, "#")] = '\0';
    return trim(text);
}

char *next_word(char **cursor) {
    char *word = *cursor;
    while (is_blank(*word)) {
        word++;
    }
    char *end = word;
    while (*end && !is_blank(*end)) {
        end++;
    }
    *cursor = *end ? end + 1 : end;
    *end = '\0';
    return word;
}

bool is_quoted(const char *value) {
    size_t quotes = strspn(value, "\"");
    const char *end = value + quotes + strcspn(value + quotes, "\"");
    return quotes > 0 &&
           (value[quotes] ? strspn(end, "\"") == quotes && !end[quotes] : quotes % 2 == 0);
}

bool split_setting(char *line, char **key, char **value, Problem *problem) {
    char *equals = strchr(line, '=');
    if (!equals) {
        return FAIL(problem, "'%.60s' has no '='; write it as key = value", line);
    }
    *equals = '\0';
    *key = trim(line);
    *value = trim(equals + 1);
    if (is_quoted(*value)) {
        (*value)[strlen(*value) - 1] = '\0';
        ++*value;
    }
    return true;
}

static const char *name_at(Names names, int index) {
    const char *name = NULL;
    memcpy(&name, (const char *)names.first + names.stride * (size_t)index, sizeof name);
    return name;
}

int name_index(const char *word, Names names) {
    for (int i = 0; i < names.count; i++) {
        if (same_word(word, name_at(names, i))) {
            return i;
        }
    }
    return -1;
}

Phrase list_choices(Names names) {
    Phrase list = {""};
    for (int i = 0; i < names.count; i++) {
        const char *joint = i == names.count - 1 ? " or " : ", ";
        phrase_add(&list, "%s%s", i > 0 ? joint : "", name_at(names, i));
    }
    return list;
}

int find_name(const char *word, Names names, const char *what, Problem *problem) {
    int index = name_index(word, names);
    if (index < 0) {
        problem_write(problem, "unknown %s '%.60s'; use %s", what, word, list_choices(names).text);
    }
    return index;
}

bool lines_append(Lines *lines, const char *text, size_t length) {
    char *grown = with_room(lines->text, &lines->capacity, lines->length + length + 1, 1);
    if (grown) {
        lines->text = grown;
        memcpy(grown + lines->length, text, length);
        lines->length += length;
        grown[lines->length] = '\0';
    }
    return grown != NULL;
}

bool lines_add(Lines *lines, const char *line, Problem *problem) {
    return (lines_append(lines, line, strlen(line)) && lines_append(lines, "\n", 1)) ||
           FAIL(problem, OUT_OF_MEMORY);
}
