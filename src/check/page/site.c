#include "check/page/site.h"

#include "formats/text.h"

#include <ctype.h>

static size_t scheme_length(const char *word) {
    return strncmp(word, "http://", 7) == 0 ? 7 : strncmp(word, "https://", 8) == 0 ? 8 : 0;
}

static Path decoded(const char *text) {
    Path path = {""};
    for (size_t length = 0; *text && !strchr("?#", *text) && length + 1 < sizeof path.text;
         text++) {
        bool is_escape =
            *text == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2]);
        path.text[length++] =
            (char)(is_escape ? strtol((char[]){text[1], text[2], 0}, NULL, 16) : *text);
        text += is_escape ? 2 : 0;
    }
    return path;
}

/* The file or folder that a word names, and in `rest` what follows that. */
static Path local_part(const char *word, const char **rest) {
    *rest = word + (file_exists(word) ? strlen(word) : strcspn(word, "?#"));
    Path path = strncmp(word, "file://", 7) == 0 ? decoded(word + 7) : path_join(word, "");
    path.text[strncmp(word, "file://", 7) == 0 || *rest - word >= (int)sizeof path.text
                  ? strlen(path.text)
                  : (size_t)(*rest - word)] = '\0';
    return path;
}

static bool is_html(const char *word) {
    const char *rest = NULL;
    Path path = local_part(word, &rest);
    return same_word(file_extension(path.text), ".html") ||
           same_word(file_extension(path.text), ".htm");
}

bool is_page(char *const *command) {
    const char *rest = NULL;
    Path path = local_part(*command, &rest);
    /* A folder may have the name of a program, as in `love .` */
    bool is_folder = system_status(path.text).kind == FILE_FOLDER &&
                     (!command[1] || is_html(command[1]) || strchr(*command, '/') ||
                      file_exists(path_join(path.text, "/index.html").text));
    return scheme_length(*command) > 0 || is_folder || is_html(*command);
}

static bool open_server(Site *site, const char *word, Problem *problem) {
    const char *host = word + scheme_length(word);
    int length = (int)strcspn(host, "/?#");
    if (length == 0 || length > 250 ||
        strspn(host, "abcdefghijklmnopqrstuvwxyz0123456789.-_:[]") < (size_t)length) {
        return FAIL(
            problem,
            "%.200s has no plain host in it. Write it in lower case, as in http://localhost:8000/",
            word);
    }
    Phrase name = phrase("%.*s", length, host);
    const char *usual = scheme_length(word) == 7 ? ":80" : ":443";
    char *port = strrchr(name.text, ':');
    bool has_port = port && !strchr(port, ']');
    site->host = path_join(name.text, has_port ? "" : usual);
    if (has_port && strcmp(port, usual) == 0) {
        *port = '\0'; /* as the browser writes it */
    }
    site->origin = path_join(phrase("%.*s", (int)scheme_length(word), word).text, name.text);
    site->address = path_join(word, "");
    return true;
}

bool site_open(Site *site, char *const *command, Problem *problem) {
    const char *rest = NULL;
    Path path = local_part(*command, &rest);
    Path root;
    bool is_folder = system_status(path.text).kind == FILE_FOLDER && realpath(path.text, root.text);
    if (scheme_length(*command) > 0) {
        return open_server(site, *command, problem);
    }
    if (is_folder) {
        Path inside =
            path_join(path_join(path.text, "/").text, command[1] ? command[1] : "index.html");
        size_t length = strlen(path.text) + 1;
        rest = command[1] ? command[1] + strcspn(command[1], "?#") : rest;
        inside.text[length + strcspn(inside.text + length, "?#")] = '\0';
        path = inside;
    }
    Path whole;
    if (is_folder && !file_exists(path.text) &&
        file_exists(path_join(root.text, "/main.lua").text)) {
        return FAIL(problem, "%.300s is a LÖVE game. Put `love` before it.", *command);
    }
    if (system_status(path.text).kind != FILE_REGULAR || !realpath(path.text, whole.text)) {
        return FAIL(
            problem,
            "there is no %.300s. Name a page's .html file, a folder with an index.html, or a URL.",
            path.text);
    }
    site->folder = is_folder ? path_join(root.text, root.text[1] ? "/" : "") : whole;
    strrchr(site->folder.text, '/')[1] = '\0';
    if (strstr(whole.text, site->folder.text) != whole.text) {
        return FAIL(problem, "%.300s is outside the folder. Name a folder that holds it.",
                    path.text);
    }
    site->origin = path_join("http://" FOLDER_HOST, "");
    site->address = path_join(site->origin.text, "/");
    for (const char *at = whole.text + strlen(site->folder.text); *at; at++) {
        site->address =
            path_join(site->address.text,
                      phrase(isalnum((unsigned char)*at) || strchr("/.-_", *at) ? "%c" : "%%%02X",
                             (unsigned char)*at)
                          .text);
    }
    site->address = path_join(site->address.text, rest);
    return true;
}

bool site_owns(const Site *site, const char *address) {
    const char *host = strstr(address, "://");
    const char *own = strstr(site->origin.text, "://");
    return !host || (strncmp(host, own, strlen(own)) == 0 && strchr("/?", host[strlen(own)]));
}

void addresses_add(Addresses *addresses, const char *address) {
    Phrase plain;
    copy_label(plain.text, strcspn(address, "?#") < 200 ? strcspn(address, "?#") + 1 : 200,
               address);
    for (int i = 0; i < addresses->count; i++) {
        if (strcmp(addresses->list[i].text, plain.text) == 0) {
            return;
        }
    }
    addresses->has_more |= addresses->count == MOST_NOTED;
    if (addresses->count < MOST_NOTED) {
        addresses->list[addresses->count++] = plain;
    }
}

FILE *site_file(Site *site, const char *address, const char **type) {
    /* The browser works out any other type for itself. */
    static const struct {
        const char *name, *type;
    } types[] = {
        {".html", "text/html"},        {".htm", "text/html"},     {".js", "text/javascript"},
        {".mjs", "text/javascript"},   {".css", "text/css"},      {".wasm", "application/wasm"},
        {".json", "application/json"}, {".svg", "image/svg+xml"}, {".xml", "text/xml"}};
    Path name = decoded(address + strlen(site->origin.text) + 1);
    Path path = path_join(site->folder.text, name.text);
    path = path_join(path.text, *file_name(path.text) ? "" : "index.html");
    Path whole;
    size_t length = strlen(site->folder.text);
    bool is_given =
        realpath(path.text, whole.text) && strncmp(whole.text, site->folder.text, length) == 0 &&
        !strstr(whole.text + length - 1, "/.") && system_status(whole.text).kind == FILE_REGULAR;
    int known = name_index(file_extension(path.text), NAMES_IN(types));
    *type = known >= 0 ? types[known].type : "application/octet-stream";
    if (!is_given && strcmp(name.text, "favicon.ico") != 0) {
        addresses_add(&site->missing, name.text);
    }
    return is_given ? fopen(whole.text, "rb") : NULL;
}
