/* On a desktop, a run or a room is sent as its files. */
#include "app/app.h"
#include "platform/file.h"

#include <ctype.h>

void send_recording(App *app, const Script *run, const char *title) {
    Path path = saves_new_file(&app->saves, "evenfall", "recording");
    Problem problem;
    char what[3 * MAX_LABEL];
    snprintf(what, sizeof what, "Your %s, is in", title);
    tell_saved(app, &path,
               file_replace(path.text, recording_write, run, &problem) ? NULL : &problem, what,
               " A friend races it by dropping it on the window.");
}

/* The words of a room's name, between hyphens: any system takes that as a file's name. */
static Path stem_for(const char *name) {
    Path stem = {""};
    size_t length = 0;
    for (bool gap = false; *name; name++) {
        bool kept = (unsigned char)*name >= 0x80 || isalnum((unsigned char)*name);
        if (kept && gap && length > 0) {
            stem.text[length++] = '-';
        }
        if (kept) {
            stem.text[length++] = (char)lower_case(*name);
        }
        gap = !kept;
    }
    return length > 0 ? stem : path_join("room", "");
}

void send_room(App *app, int room) {
    Rooms *rooms = app->game.rooms;
    Path level = room_level_path(rooms, room);
    Path run = room_shipped_run_path(rooms, room);
    bool has_medals = room_par_ns(rooms, room) > 0;
    /* The save folder is out of sight, so its files are copied to where a run would be sent. */
    if (is_in_folder(level.text, app->saves.folder.text)) {
        Path sent =
            saves_new_file(&app->saves, stem_for(rooms->list[room].level->name).text, "level");
        Path sent_run = run_path_beside(sent.text);
        Problem problem = {""};
        if (file_exists(sent_run.text)) {
            problem_write(&problem, "%s is in the way; move it, and send again", sent_run.text);
        }
        if (*problem.text || !file_copy(level.text, sent.text, &problem) ||
            (has_medals && !file_copy(run.text, sent_run.text, &problem))) {
            notice_complain(&app->notice, &problem);
            return;
        }
        level = sent;
        run = sent_run;
    }
    char rest[sizeof run.text + 96];
    snprintf(rest, sizeof rest, " %s" KEY("%s") ". A friend drops the room on the game's window.",
             has_medals ? "For its medals, also send " : "Nobody has beaten it yet",
             has_medals ? file_name(run.text) : "");
    tell_saved(app, &level, NULL, "Your room is in", rest);
    app->notice.left_ns *= 2;
}
