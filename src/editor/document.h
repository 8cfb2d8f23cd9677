/* The room that is being edited: every version of its text, and its file.
 *
 * Until it is saved, the latest version is also kept in a draft, NAME.level.draft, beside where the
 * file is or will be. Opening that file again brings the draft back. */
#pragma once

#include "profile/user_files.h"
#include "sim/level.h"

enum { MAX_VERSIONS = 1000 };

typedef struct Version {
    Level *level;
    uint64_t text;       /* its hash */
    uint64_t file_bytes; /* a hash of the file that it descends from; 0 if there was none */
} Version;

/* All zero is none. */
typedef struct Document {
    Version versions[MAX_VERSIONS]; /* oldest first */
    int count, current;
    Version step; /* the change that is under way, such as a stroke; its level is NULL if none is */

    FileWatcher file;
    uint64_t saved_text;  /* a hash of the text that was last opened or saved */
    uint64_t draft_text;  /* and of the one in the draft; 0 if there is none */
    uint64_t draft_bytes; /* and of the draft itself, to tell it from another editor's */
    Problem kept;         /* sentences about files that were set aside; yours to say and clear */
} Document;

/* The version that the change which is under way began from. */
static inline const Level *document_base(const Document *document) {
    return document->versions[document->current].level;
}

static inline const Level *document_level(const Document *document) {
    return document->step.level ? document->step.level : document_base(document);
}

/* Opens a file. If there is none yet, or it is empty, the work begins from a copy of `otherwise`,
 * or if that is NULL from nothing. After a failure the document is as it was. After success,
 * `problem` is "" unless the draft could not be read, or only the draft could. */
bool document_open(Document *document, const char *path, const Level *otherwise, Problem *problem);
void document_close(Document *document);

/* Takes over the level. All changes up to document_end_step are undone as one. */
void document_change(Document *document, Level *level);
void document_end_step(Document *document);
void document_cancel_step(Document *document);

/* -1 undoes, and 1 redoes. False if there is nothing more that way. */
bool document_travel(Document *document, int direction);

bool document_is_unsaved(const Document *document);

/* Someone else has written the file since the work began from it. */
bool document_file_has_changed(const Document *document);

/* Writes it to a file, which is its own from then on. */
bool document_save_as(Document *document, const char *path, Problem *problem);

/* If the file was saved from elsewhere and nothing here is unsaved, reads it as one more version.
 * False if there was nothing to take; file.mistake may then say why. */
bool document_follow_file(Document *document);

/* Copies a file that is about to be replaced to NAME.kept-N, and adds that to `kept`. */
bool document_set_aside(Document *document, const char *path, const char *what, Problem *problem);

Path draft_path(const char *path);

/* Brings the draft up to date, or removes it if all is saved. It is due until that has worked, and
 * again if another editor removes it. */
bool document_draft_is_due(const Document *document);
bool document_keep_draft(Document *document, Problem *problem);

/* The file in a folder whose draft is the newest; "" if none has one. */
Path document_newest_draft(const char *folder);
