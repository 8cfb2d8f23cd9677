#include "view/key_names.h"

#include "view/text.h"

#include <string.h>

static const char *key_name(int code) {
    static const char *const arrows[] = {"→", "←", "↓", "↑"};
    if (code >= CODE_RIGHT && code <= CODE_UP) {
        return arrows[code - CODE_RIGHT];
    }
    if (code == CODE_LEFT_SHIFT) {
        return "Shift";
    }
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)code));
    return *name ? name : "?";
}

KeyNames key_names(const Bindings *bindings, int button, int most) {
    KeyNames names = {""};
    const int *keys = bindings->keys[button];
    for (int i = 0; i < most && i < KEYS_PER_BUTTON && keys[i]; i++) {
        if (keys[i] != CODE_RIGHT_SHIFT || keys[0] != CODE_LEFT_SHIFT) {
            SDL_strlcat(names.text, i > 0 ? ", " : "", sizeof names.text);
            SDL_strlcat(names.text, key_name(keys[i]), sizeof names.text);
        }
    }
    return names;
}

KeyNames keys_spelled_in(const char *text, const Bindings *bindings) {
    KeyNames spelled = {""};
    while (*text) {
        KeyNames piece;
        size_t length = strcspn(text + 1, *text == '{' ? "}" : "{") + 1;
        bool is_key = *text == '{' && text[length] == '}';
        snprintf(piece.text, sizeof piece.text, "%.*s", (int)length - is_key, text + is_key);
        for (int button = 0; is_key && button < BUTTON_COUNT; button++) {
            if (strcmp(piece.text, button_kinds[button].name) == 0) {
                piece = key_names(bindings, button, 1);
                break;
            }
        }
        SDL_strlcat(spelled.text, is_key ? KEY_START : "", sizeof spelled.text);
        SDL_strlcat(spelled.text, piece.text, sizeof spelled.text);
        SDL_strlcat(spelled.text, is_key ? MARKUP_END : "", sizeof spelled.text);
        text += length + is_key;
    }
    return spelled;
}
