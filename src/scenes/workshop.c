#include "scenes/workshop.h"

#include "formats/file.h"
#include "formats/level_file.h"

static bool has_changed(const char *path, uint64_t *version) {
    /* An editor may remove the file for a moment while it saves. */
    uint64_t now = path ? file_version(path) : 0;
    bool changed = now != 0 && now != *version;
    *version = changed ? now : *version;
    return changed;
}

void workshop_start(Workshop *workshop, const char *level_path, const TuningSource *tuning) {
    *workshop = (Workshop){.level_path = level_path, .tuning = *tuning};
    has_changed(level_path, &workshop->level_version);
    has_changed(tuning_source_file(tuning), &workshop->tuning_version);
}

const Level *workshop_new_level(Workshop *workshop) {
    Level *level = NULL;
    if (has_changed(workshop->level_path, &workshop->level_version) &&
        read_file(workshop->level_path, level_parse, (void *)&level, &workshop->level_mistake)) {
        workshop->level_mistake.text[0] = '\0';
        level->next = workshop->levels;
        workshop->levels = level;
    }
    return level;
}

bool workshop_new_tuning(Workshop *workshop, Tuning *tuning) {
    Tuning loaded;
    if (!has_changed(tuning_source_file(&workshop->tuning), &workshop->tuning_version) ||
        !tuning_load(&workshop->tuning, &loaded, &workshop->tuning_mistake) ||
        !tuning_check(&loaded, &workshop->tuning_mistake)) {
        return false;
    }
    workshop->tuning_mistake.text[0] = '\0';
    *tuning = loaded;
    return true;
}

void workshop_free(Workshop *workshop) {
    level_free(workshop->levels);
    workshop->levels = NULL;
}
