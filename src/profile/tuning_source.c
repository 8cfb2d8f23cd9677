#include "profile/tuning_source.h"

#include "formats/text.h"
#include "platform/file.h"

static int preset_called(const char *name) {
    return name_index(name, NAMES(preset_names));
}

const char *tuning_source_file(const TuningSource *source) {
    return source->name && preset_called(source->name) < 0 ? source->name : NULL;
}

bool tuning_load(const TuningSource *source, Tuning *tuning, Problem *problem) {
    const char *path = tuning_source_file(source);
    if (source->name) {
        *tuning = tuning_preset(path ? PRESET_DEFAULT : preset_called(source->name));
    }
    if (path && !read_file(path, tuning_parse, tuning, problem)) {
        return false;
    }
    for (int key = 0; key < TUNING_KEY_COUNT; key++) {
        if (source->given[key]) {
            tuning_set(tuning, key, source->values[key]);
        }
    }
    return true;
}
