/* The room that is being edited: every version of its text, each with the run that beats it.
 *
 * What is stored is always the latest version: in the room's own files if that is the saved one,
 * and otherwise in its draft. So there is nothing to lose by leaving, and another copy of the game
 * that has the same room open follows it. Hold the lock on the save folder round all that use
 * files. */
#pragma once

#include "profile/own_room.h"

enum { MAX_VERSIONS = 1000 };

typedef struct Version {
    Level *level;
    uint64_t text;     /* its hash */
    const Script *run; /* the quickest that beats it, or one that beat an earlier one, or NULL */
    int64_t par_ns;    /* 0 unless that beats it */
} Version;

typedef struct KnownRun KnownRun;

/* All zero is none. */
typedef struct Document {
    Version versions[MAX_VERSIONS]; /* oldest first */
    int count, current;
    Version step; /* the change that is under way, such as a stroke; its level is NULL if none is */
    KnownRun *runs;

    Path path, stem; /* a new room has no path until there is something to keep */
    Version saved;   /* or begun from. Of this and the next, only the text and the time count */
    Version kept;    /* which is stored */
    uint64_t saved_bytes; /* file_hash of the level, as it was last read or written */
    uint64_t base_bytes;  /* of the level that the unsaved work was done to */
    uint64_t draft_bytes;
    uint64_t seen; /* own_room_version */
    Phrase news;   /* sentences about what was done to keep something; yours to say and clear */
} Document;

/* The version that the change which is under way began from. */
static inline const Version *document_base(const Document *document) {
    return &document->versions[document->current];
}

static inline const Level *document_level(const Document *document) {
    return document->step.level ? document->step.level : document_base(document)->level;
}

/* The run that beats it, or NULL. */
static inline const Script *document_run(const Document *document) {
    return document_base(document)->par_ns > 0 ? document_base(document)->run : NULL;
}

/* Each needs a closed document. If there is nothing at the path, it begins from nothing. After
 * success, `problem` is "" unless only the level or only the draft could be read. */
bool document_open(Document *document, const char *path, Problem *problem);

/* A new room, from a copy of a level and its run. Either may be NULL. */
bool document_begin(Document *document, const char *stem, const Level *level, const Script *run,
                    Problem *problem);
void document_close(Document *document);

/* Takes over the level. All changes up to document_end_step are undone as one. */
void document_change(Document *document, Level *level);
void document_end_step(Document *document);
void document_cancel_step(Document *document);

/* -1 undoes, and 1 redoes. False if there is nothing more that way. */
bool document_travel(Document *document, int direction);

/* Keeps a run if it beats the room, and is the quickest yet. */
bool document_offer_run(Document *document, const Script *run);

bool document_is_unsaved(const Document *document);

/* Whether the latest version has yet to be stored, and storing it. */
bool document_is_due(const Document *document);
bool document_keep(Document *document, Problem *problem);

/* From now on it is another room, which has no name yet. */
void document_move(Document *document, const char *stem);

/* If the stored room has been changed from elsewhere, takes that. True if its text is another. */
bool document_follow(Document *document, Problem *problem);

/* Makes the saved level the next version. */
bool document_revert(Document *document, Problem *problem);

/* With a stem, or over a level that has changed meanwhile, it is saved as a new room. */
bool document_save(Document *document, const char *stem, Problem *problem);
