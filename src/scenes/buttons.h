/* Turns keys and pad controls into the four buttons. A button is down while any of its keys is. */
#pragma once

#include "formats/save.h"
#include "platform/events.h"

/* All zero is nothing held. */
typedef struct Buttons {
    bool down[CODE_COUNT];
    unsigned sent; /* what the queue has been told */
} Buttons;

/* The button that a key or pad control is bound to, or -1. */
int button_of(const Bindings *bindings, int code);

/* Returns false if the event is not one of a bound key. */
bool buttons_handle(Buttons *buttons, const Bindings *bindings, const Event *event,
                    ef_input *queue);

void buttons_release_all(Buttons *buttons);

/* Queues what the queue does not know yet. Called once a frame, it makes good a full queue. */
void buttons_send(Buttons *buttons, const Bindings *bindings, int64_t time_ns, ef_input *queue);

/* Makes a key the only one for a button. A button that it leaves with none gets the old keys. */
void bindings_assign(Bindings *bindings, int button, int code);

typedef struct KeyNames {
    char text[96];
} KeyNames;

/* "↑, Space, Z", or only the first `most`. */
KeyNames key_names(const Bindings *bindings, int button, int most);
