#include "store/read_file.h"

#include "platform/file.h"

bool read_file(const char *path, ParseFunction parse, void *result, Problem *problem) {
    FILE *file = file_open(path, problem);
    if (!file) {
        return false;
    }
    bool parsed = read_stream(path, file, parse, result, problem);
    fclose(file);
    return parsed;
}
