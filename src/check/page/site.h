/* Where a page comes from, and what it may reach. A folder is not put on any port: the browser asks
 * for each file through its pipe. */
#pragma once

#include "platform/file.h"

#define FOLDER_HOST "game.localhost"

enum { MOST_NOTED = 8 };

typedef struct Addresses {
    Phrase list[MOST_NOTED];
    int count;
    bool has_more;
} Addresses;

typedef struct Site {
    Path address, origin;
    Path host;   /* with its port */
    Path folder; /* its true path, with its separator; "" for a page on a server */
    bool online;
    Addresses refused, missing;
} Site;

/* Whether the command is an .html file, a folder or a URL. */
bool is_page(char *const *command);

/* A folder may be followed by the page's path in it. A file may have a ?query or a #fragment. */
bool site_open(Site *site, char *const *command, Problem *problem);

bool site_owns(const Site *site, const char *address);

/* The file that an address of the folder names, or NULL. Nothing outside it or hidden is given. */
FILE *site_file(Site *site, const char *address, const char **type);

/* It is kept without its query, which may hold a secret. */
void addresses_add(Addresses *addresses, const char *address);
