/* On a phone the picture is too small to tap, and upright it is too small to read. So after each
 * frame the widgets are offered to the page, which shows them at a finger's size: see
 * web/site/offers.js. */
#include "app/app.h"
#include "platform/page.h"

/* Only a replay's slider is dragged. A finger could not set any other to the unit. */
static void offer(const Ui *ui, const Widget *widget) {
    Request request = widget->request;
    bool steps = widget->kind != WIDGET_BUTTON && request.step != 0;
    Phrase style =
        phrase("%s%s%s%s%s", steps ? "stepper" : widget->style, widget->dim ? " dim" : "",
               widget->lit ? " lit" : "", widget->repeats ? " repeats" : "",
               widget->focusable && widget == ui_focused(ui) ? " chosen" : "");
    Phrase text =
        request.verb == DO_SEEK ? phrase("%.4f", widget->share) : phrase("%s", widget->label);
    if (*widget->value) {
        phrase_add(&text, "\t" KEY("%s") "%s%s", widget->icon ? widget->hint : "",
                   widget->icon ? " " : "", widget->value);
    }
    if (*text.text || request.verb) {
        page_offer(style.text, text.text, (int)request.verb, request.value, request.step);
    }
}

/* Offers them all, and returns the name of the layout that they need. */
FOR_PAGE const char *web_offer(App *app) {
    Ui *ui = &app->ui;
    app_describe(app);
    if (app->notice.left_ns > 0) {
        ui_words(ui, app->notice.is_trouble ? "notice trouble" : "notice", "%s",
                 app->notice.message.text);
    }
    for (const Widget *widget = ui->list; widget < ui->list + ui->count; widget++) {
        if (widget->style) {
            offer(ui, widget);
        }
    }
    return ui->layout;
}

/* Prompts name buttons and not keys from now on, until a key is pressed. */
FOR_PAGE void web_touch(App *app) {
    app->keys.device = DEVICE_TOUCH;
}

/* One has been used. `amount` is 1 or -1, or for a slider its place from 0 to 1. */
FOR_PAGE void web_use(App *app, int verb, int value, int step, double amount) {
    Request request = {(Verb)verb, value, step * (int)amount, amount};
    web_touch(app);
    app->ui.focus = request;
    app->game.paused |= request.verb == DO_SEEK; /* the page does not say when it is let go */
    app_request(app, request, app->clock.real_ns);
    app_play_or_pause(app, app->clock.real_ns);
}

/* The text in the editor's field has changed. */
FOR_PAGE void web_type(App *app, const char *text) {
    words_replace(&app->editor, text);
}

/* The buttons that are held, by their place in button_kinds. They arrive as a gamepad's, so they
 * are timed as keys are, and work whatever the keys are bound to. */
FOR_PAGE void web_hold(App *app, int button, bool down) {
    SDL_Keysym key = {.scancode = (SDL_Scancode)button_kinds[button].pad[0]};
    web_touch(app);
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = key}});
}

FOR_PAGE bool web_is_touched(const App *app) {
    return app->keys.device == DEVICE_TOUCH;
}
