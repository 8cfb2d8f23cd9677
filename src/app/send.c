/* On a desktop, a run or a room is sent as its files. */
#include "app/app.h"
#include "formats/level_file.h"

void send_recording(App *app, const Script *run, const char *title) {
    Path path = saves_new_file(&app->saves, "evenfall", "recording");
    Problem problem;
    tell_saved(
        app, &path, file_replace(path.text, recording_write, run, &problem) ? NULL : &problem,
        phrase("Your %s, is in", title).text, " A friend races it by dropping it on the window.");
}

void send_room(App *app, const Level *level, const Script *run) {
    Path path = saves_new_file(&app->saves, stem_for(level->name).text, "level");
    Phrase rest = run ? phrase(" For its medals, also send " KEY("%s") ".",
                               file_name(room_part(path.text, PART_RUN).text))
                      : phrase(" Nobody has beaten it yet.");
    Problem problem;
    bool sent = file_replace(path.text, text_write, level->source, &problem) &&
                (!run || own_room_keep_run(path.text, level, run, &rest, &problem));
    phrase_add(&rest, " A friend drops the room on the game's window.");
    tell_saved(app, &path, sent ? NULL : &problem, "Your room is in", rest.text);
    app->notice.left_ns *= 2;
}
