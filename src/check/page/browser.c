#include "check/page/browser.h"

#include "check/runs/process.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

enum { COMMANDS_FILE = 3, REPLIES_FILE = 4 }; /* as Chromium wants them */

static bool find_program(const char *name, Path *found) {
    const char *path = strchr(name, '/') ? "" : getenv("PATH");
    for (; path; path = path[strcspn(path, ":")] ? path + strcspn(path, ":") + 1 : NULL) {
        int length = (int)strcspn(path, ":");
        *found = path_join(phrase("%.*s%s", length, path, length ? "/" : "").text, name);
        if (access(found->text, X_OK) == 0 && system_status(found->text).kind == FILE_REGULAR) {
            Path here = {""};
            *found = path_join(*found->text != '/' && getcwd(here.text, sizeof here.text)
                                   ? path_join(here.text, "/").text
                                   : "",
                               found->text);
            return true;
        }
    }
    return false;
}

static bool find_browser(Path *found, Problem *problem) {
    static const char *const names[] = {"chromium", "chromium-browser", "google-chrome",
                                        "google-chrome-stable", "chrome"};
    const char *named = getenv(BROWSER_VARIABLE);
    if (named && *named) {
        return find_program(named, found) ||
               FAIL(problem,
                    BROWSER_VARIABLE
                    " is %.200s, which is no program. Set it to Chromium's or Chrome's path.",
                    named);
    }
    for (int i = 0; i < COUNT(names); i++) {
        if (find_program(names[i], found)) {
            return true;
        }
    }
    return FAIL(problem,
                "a page needs Chromium or Chrome, and neither is on the PATH. Install one, as with "
                "`sudo apt install chromium`, or set " BROWSER_VARIABLE " to its path.");
}

/* No name or address can be looked up but the page's own, which stops even what cannot be
 * intercepted. */
static Phrase resolver_rules(const Site *site) {
    Phrase rules = {"--host-resolver-rules=MAP " FOLDER_HOST " ~NOTFOUND"};
    if (!*site->folder.text) {
        rules = phrase("--host-resolver-rules=MAP %s %s", site->host.text, site->host.text);
    }
    phrase_add(&rules, "%s", site->online ? "" : ", MAP * ~NOTFOUND");
    return rules;
}

bool browser_open(Browser *browser, const Site *site, bool seen, Problem *problem) {
    Path program;
    int commands[2];
    int replies[2];
    if (!find_browser(&program, problem)) {
        return false;
    }
    if (pipe2(commands, O_CLOEXEC) != 0 || pipe2(replies, O_CLOEXEC) != 0) {
        return FAIL(problem, "too many files are open to start the browser.");
    }
    Path profile =
        path_join("--user-data-dir=", path_join(scratch_folder(0).text, "/profile").text);
    Phrase rules = resolver_rules(site);
    /* clang-format off */
    const char *words[40] = {
        program.text, profile.text, rules.text, "--remote-debugging-pipe", "--no-startup-window",
        "--no-first-run", "--no-default-browser-check", "--disable-background-networking",
        "--disable-component-update", "--disable-sync", "--disable-quic", "--disable-extensions",
        "--disable-breakpad", "--password-store=basic", "--disable-background-timer-throttling",
        "--disable-renderer-backgrounding", "--disable-ipc-flooding-protection",
        "--disable-features=BackForwardCache,RenderDocument,Translate,MediaRouter,OptimizationHints",
        seen ? "--test-type" : "--headless"};
    /* clang-format on */
    static const char *const unseen[] = {"--mute-audio",
                                         "--autoplay-policy=document-user-activation-required",
                                         "--use-angle=swiftshader",
                                         "--enable-unsafe-swiftshader",
                                         "--disable-accelerated-2d-canvas",
                                         "--disable-gpu-compositing"};
    const char **end = words;
    while (*end) {
        end++;
    }
    for (int i = 0; i < COUNT(unseen) && !seen; i++) {
        *end++ = unseen[i];
    }
    if (!site->online) {
        *end++ = "--no-proxy-server";
        *end++ = "--webrtc-ip-handling-policy=disable_non_proxied_udp";
        *end++ = "--force-webrtc-ip-handling-policy=disable_non_proxied_udp";
    }
    *end = geteuid() == 0 ? "--no-sandbox" : NULL; /* or it would not start */
    browser->process = process_start_browser(words, scratch_folder(0).text, seen,
                                             (int[]){commands[0], replies[1]});
    close(commands[0]);
    close(replies[1]);
    browser->commands = fdopen(commands[1], "w");
    browser->replies = replies[0];
    return (browser->process > 0 && browser->commands) ||
           FAIL(problem, "cannot start %.200s.", program.text);
}

void browser_close(Browser *browser) {
    if (browser->process > 0) {
        process_kill_group(browser->process);
    }
    if (browser->commands) {
        fclose(browser->commands);
        processes_wait(0); /* which takes any SIGPIPE from that */
        close(browser->replies);
    }
    free(browser->unread.text);
    *browser = (Browser){.gone = true};
}

FILE *browser_begin(Browser *browser, const char *session, const char *method) {
    fprintf(browser->commands, "{\"id\":%d,\"method\":\"%s\",", ++browser->last_id, method);
    if (*session) {
        fprintf(browser->commands, "\"sessionId\":\"%s\",", session);
    }
    fputs("\"params\":{", browser->commands);
    return browser->commands;
}

void browser_end(Browser *browser) {
    fwrite("}}", 1, sizeof "}}", browser->commands); /* with the zero that ends a message */
    browser->gone |= fflush(browser->commands) != 0;
}

bool browser_listen(Browser *browser) {
    static char block[1 << 20];
    Lines *unread = &browser->unread;
    size_t looked = unread->length;
    if (poll(&(struct pollfd){browser->replies, POLLIN, 0}, 1, 50) > 0) {
        ssize_t size = read(browser->replies, block, sizeof block);
        browser->gone |= size <= 0 || !lines_append(unread, block, (size_t)size);
    }
    size_t start = 0;
    for (const char *end = NULL; looked < unread->length &&
                                 (end = memchr(unread->text + looked, 0, unread->length - looked));
         looked = start = (size_t)(end + 1 - unread->text)) {
        const char *message = unread->text + start;
        if (strncmp(message, "{\"id\":", strlen("{\"id\":")) != 0) {
            browser->hear(browser->user, message);
        } else if (strtol(strchr(message, ':') + 1, NULL, 10) == browser->awaited_id) {
            browser->reply = phrase("%s", message);
        }
    }
    if (start > 0) {
        memmove(unread->text, unread->text + start, unread->length -= start);
    }
    return processes_wait(0) && !browser->gone;
}

const char *browser_await(Browser *browser, double patience) {
    double until = real_time() + patience;
    browser->awaited_id = browser->last_id;
    browser->reply.text[0] = '\0';
    browser_end(browser);
    while (browser_listen(browser) && !*browser->reply.text && real_time() < until) {
    }
    return browser->reply.text;
}

const char *message_text(const char *message, const char *name) {
    Phrase key = phrase("\"%s\":\"", name);
    const char *found = strstr(message, key.text);
    return found ? found + strlen(key.text) : "";
}

Handle message_handle(const char *message, const char *name) {
    const char *text = message_text(message, name);
    Handle handle;
    snprintf(handle.text, sizeof handle.text, "%.*s", (int)strcspn(text, "\"\\"), text);
    return handle;
}
