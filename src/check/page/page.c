#include "check/page/page.h"

#include "check/film/base64.h"
#include "formats/report.h"

#include <SDL.h>
#include <fcntl.h>
#include <unistd.h>

enum { MOST_MIB = 256 /* that one run may film */ };

#define STARTING 30.0 /* s that the browser may take */

extern const unsigned char page_script[]; /* made from the .js files by cmake/Check.cmake */

static void answer_request(WebPage *page, const char *session, const char *event) {
    Site *site = &page->site;
    const char *text = message_text(event, "url");
    Path address;
    snprintf(address.text, sizeof address.text, "%.*s", (int)strcspn(text, "\""), text);
    bool is_own = site_owns(site, address.text);
    bool is_served =
        *site->folder.text && strstr(address.text, "http://" FOLDER_HOST "/") == address.text;
    bool is_refused = !is_served && !site->online && (!is_own || *site->folder.text);
    FILE *out = browser_begin(&page->browser, session,
                              is_served    ? "Fetch.fulfillRequest"
                              : is_refused ? "Fetch.failRequest"
                                           : "Fetch.continueRequest");
    fprintf(out, "\"requestId\":\"%s\"", message_handle(event, "requestId").text);
    if (is_served) {
        const char *type = NULL;
        FILE *body = site_file(site, address.text, &type);
        /* A cached script is not compiled again. A cached image would load at another time. */
        fprintf(out,
                ",\"responseCode\":%d,\"responseHeaders\":["
                "{\"name\":\"Content-Type\",\"value\":\"%s\"},"
                "{\"name\":\"Cache-Control\",\"value\":\"max-age=%d\"}],\"body\":\"",
                body ? 200 : 404, type, body && strstr(type, "javascript") ? 3600 : 0);
        base64_copy(out, body);
        fputc('"', out);
        if (body) {
            fclose(body);
        }
    } else if (is_refused) {
        fputs(",\"errorReason\":\"InternetDisconnected\"", out);
        addresses_add(&site->refused, address.text);
    }
    browser_end(&page->browser);
}

static void hear(void *user, const char *event) {
    WebPage *page = user;
    Handle method = message_handle(event, "method");
    size_t length = strlen(event);
    /* The session comes last, after whatever the page has had a hand in. */
    Handle session = message_handle(event + (length > 64 ? length - 64 : 0), "sessionId");
    bool is_closed = strcmp(method.text, "Inspector.detached") == 0;
    if (strcmp(method.text, "Fetch.requestPaused") == 0) {
        answer_request(page, session.text, event);
    }
    for (Tab *tab = page->tabs; tab < page->tabs + page->tab_count; tab++) {
        if (!tab->take || strcmp(tab->session.text, session.text) != 0) {
            continue;
        }
        if (strcmp(method.text, "Runtime.bindingCalled") == 0) {
            tab->heard_at = real_time();
            tab_hear(tab, &page->site, message_text(event, "payload"));
        } else if (is_closed || strcmp(method.text, "Inspector.targetCrashed") == 0) {
            tab->ending = tab->take->orders.recording ? WORD_ENDED : WORD_FAILED;
            tab->why = phrase("the page's tab crashed. See whether it does so by itself.");
        }
    }
}

static const char *call(WebPage *page, const char *session, const char *method,
                        const char *members) {
    fputs(members, browser_begin(&page->browser, session, method));
    return browser_await(&page->browser, STARTING);
}

static bool open_tab(WebPage *page, Tab *tab) {
    static const char *const settings[][2] = {
        {"Page.enable", ""},
        {"Runtime.enable", ""},
        {"Inspector.enable", ""},
        {"Runtime.addBinding", "\"name\":\"evenfallFilm\""},
        {"Emulation.setFocusEmulationEnabled", "\"enabled\":true"},
        {"Fetch.enable", ""}};
    Handle context =
        message_handle(call(page, "", "Target.createBrowserContext", ""), "browserContextId");
    Handle target =
        message_handle(call(page, "", "Target.createTarget",
                            phrase("\"url\":\"about:blank\",\"browserContextId\":\"%s\","
                                   "\"newWindow\":true,\"width\":1280,\"height\":900",
                                   context.text)
                                .text),
                       "targetId");
    tab->session =
        message_handle(call(page, "", "Target.attachToTarget",
                            phrase("\"targetId\":\"%s\",\"flatten\":true", target.text).text),
                       "sessionId");
    for (int i = 0; i < COUNT(settings) && *tab->session.text; i++) {
        fputs(settings[i][1], browser_begin(&page->browser, tab->session.text, settings[i][0]));
        browser_end(&page->browser);
    }
    return *tab->session.text;
}

static bool explain_silence(const WebPage *page, Problem *problem) {
    if (!processes_wait(0)) {
        return FAIL(problem, "it was interrupted.");
    }
    Phrase words = {""};
    keep_last_words(scratch_folder(0).text, "/" ERRORS_FILE, words.text, 300);
    return FAIL(problem, "the browser %s. It said: %s",
                page->browser.gone ? "ended" : "does not answer",
                *words.text ? words.text : "nothing.");
}

bool page_open(WebPage *page, char *const *command, bool seen, Problem *problem) {
    page->headway.began_at = real_time();
    page->browser = (Browser){hear, page, .process = 0};
    if (!site_open(&page->site, command, problem) || !processes_open(problem) ||
        !browser_open(&page->browser, &page->site, seen, problem)) {
        return false;
    }
    for (int tabs = seen ? 1 : SDL_min(SDL_GetCPUCount() + 1, MAX_TABS); page->tab_count < tabs;) {
        if (!open_tab(page, &page->tabs[page->tab_count++])) {
            return explain_silence(page, problem);
        }
    }
    return true;
}

void page_close(WebPage *page) {
    browser_close(&page->browser);
    for (; page->tab_count > 0; page->tab_count--) {
        tab_free(&page->tabs[page->tab_count - 1]);
    }
    headway_end(&page->headway);
    processes_close();
}

static void write_script(FILE *file, const Take *take, uint32_t needs) {
    const Orders *orders = &take->orders;
    fprintf(
        file,
        "window.evenfallOrders = {fps: %.17g, leadInFps: %.17g, leadIn: %.6f, shotGap: %.6f, "
        "hitchAt: %.6f, hitch: %.6f, end: %.6f, endFrame: %ld, seed: %u, painting: %u, snapshot: "
        "%d, snapshotFrom: %.6f, snapshotGap: %.6f, recording: %d, needs: %u, keys: [",
        orders->fps, orders->lead_in_fps, ns_to_ms(orders->lead_in_ns),
        ns_to_ms(orders->shot_gap_ns), ns_to_ms(orders->hitch_at_ns), ns_to_ms(orders->hitch_ns),
        ns_to_ms(orders->end_ns), (long)orders->end_frame, orders->seed, orders->painting,
        orders->snapshot, ns_to_ms(orders->snapshot_from_ns), ns_to_ms(orders->snapshot_gap_ns),
        orders->recording, orders->recording ? UINT32_MAX : needs);
    for (const KeyMove *edge = take->keys.edges; edge < take->keys.edges + take->keys.count;
         edge++) {
        fprintf(file, "[%.6f, %ld, %d, %d],", ns_to_ms(edge->time_ns), (long)edge->frame, edge->key,
                edge->down);
    }
    /* A game may have a class of its own by any of these names. */
    fprintf(file,
            "]}; (({Map, Set, WeakMap, Promise, Proxy, Node, Path2D, ImageData, KeyboardEvent, "
            "MouseEvent, PointerEvent}) => (() => {\"use strict\";\n%s})())(window);",
            (const char *)page_script);
}

static bool start(WebPage *page, Tab *tab, Take *take, Problem *problem) {
    Browser *browser = &page->browser;
    const char *session = tab->session.text;
    char *script = NULL;
    size_t size = 0;
    FILE *text = open_memstream(&script, &size);
    if (!text) {
        return FAIL(problem, "there is not enough memory.");
    }
    write_script(text, take, page->needs);
    fclose(text);
    if (*tab->script.text) {
        fprintf(browser_begin(browser, session, "Page.removeScriptToEvaluateOnNewDocument"),
                "\"identifier\":\"%s\"", tab->script.text);
        browser_end(browser);
        fprintf(browser_begin(browser, session, "Storage.clearDataForOrigin"),
                "\"origin\":\"%s\",\"storageTypes\":\"cookies,local_storage,indexeddb,service_"
                "workers,cache_storage\"",
                page->site.origin.text);
        browser_end(browser);
    }
    if (strchr(page->site.address.text, '#')) { /* or it would only scroll there */
        call(page, session, "Page.navigate", "\"url\":\"about:blank\"");
    }
    fputs("\"source\":", browser_begin(browser, session, "Page.addScriptToEvaluateOnNewDocument"));
    json_string(browser->commands, script);
    free(script);
    tab->script = message_handle(browser_await(browser, STARTING), "identifier");

    memset(&tab->reel, 0, sizeof tab->reel);
    tab->reel.file = open(scratch_folder(0).text, O_RDWR | O_TMPFILE | O_CLOEXEC, 0600);
    tab->take = take;
    tab->ending = 0;
    tab->heard_at = real_time();
    page->headway.runs++;
    fputs("\"url\":", browser_begin(browser, session, "Page.navigate"));
    json_string(browser->commands, page->site.address.text);
    const char *reply = *tab->script.text ? browser_await(browser, page->patience) : "";
    if (*message_text(reply, "errorText")) {
        return FAIL(problem, "the browser could not load the page (%s). %s",
                    message_handle(reply, "errorText").text,
                    *page->site.folder.text ? "See whether it opens by itself."
                                            : "See that its server is running.");
    }
    return *reply || explain_silence(page, problem);
}

static bool finish(WebPage *page, Tab *tab, Problem *problem) {
    Take *take = tab->take;

    reel_clue(&tab->reel, CLUE_PAGE);
    FILE *file = fdopen(tab->reel.file, "rb");
    if (file) {
        rewind(file);
    }
    tab->take = NULL;
    take->film = film_read(tab->ending == WORD_NEEDS ? NULL : file);
    if (file) {
        fclose(file);
    }
    if (tab->ending == WORD_NEEDS) {
        page->needs |= tab->needs;
        return start(page, tab, take, problem);
    }
    if (tab->ending == WORD_ENDED && *tab->why.text && !take->orders.recording) {
        page->error = tab->why;
    }
    take->quit = tab->ending == WORD_QUIT;
    if (take->quit && !page->threw) {
        page->threw = take->film.clues[CLUE_THREW];
        problem_write(problem,
                      "the page %s, %.1f s into a run at %g fps. Give a --duration, or --inputs, "
                      "that it lasts through.",
                      tab->why.text, film_end(&take->film), take->orders.fps);
    }
    return tab->ending != WORD_FAILED || FAIL(problem, "%s", tab->why.text);
}

static void watch(const WebPage *page, Tab *tab, bool stopped) {
    if (tab->take->orders.recording) { /* Ctrl-C is one way to end that */
        tab->ending = stopped ? WORD_ENDED : tab->ending;
    } else if (lseek(tab->reel.file, 0, SEEK_CUR) > (off_t)MOST_MIB << 20) {
        tab->ending = WORD_FAILED;
        tab->why = phrase(
            "what the page drew in one run took over %d MiB. Try a shorter --duration or --inputs.",
            MOST_MIB);
    } else if (!tab->ending && real_time() - tab->heard_at > page->patience) {
        tab->ending = WORD_FAILED;
        tab->why = phrase("the page hung in a run at %g fps: it stopped showing frames. If it was "
                          "only busy, raise --timeout, which is %g s.",
                          tab->take->orders.fps, page->patience);
    }
}

bool page_play(void *recorder, Take *const *takes, int count, const char *doing, Problem *problem) {
    WebPage *page = recorder;
    bool going = !page->browser.gone || FAIL(problem, "the browser has ended.");
    for (int started = 0, busy = 1; going && busy > 0;) {
        busy = 0;
        for (Tab *tab = page->tabs; going && tab < page->tabs + page->tab_count; tab++) {
            going = (!tab->take || !tab->ending || finish(page, tab, problem)) &&
                    (tab->take || started == count || start(page, tab, takes[started++], problem));
            busy += tab->take != NULL;
        }
        bool stopped = going && busy > 0 && !browser_listen(&page->browser);
        for (Tab *tab = page->tabs; tab < page->tabs + page->tab_count; tab++) {
            if (tab->take) {
                watch(page, tab, stopped);
            }
        }
        going = going && (!stopped || takes[0]->orders.recording || explain_silence(page, problem));
        headway_show(&page->headway, doing);
    }
    page->browser.gone |= !going; /* other tabs are in the middle of their runs */
    return going;
}
