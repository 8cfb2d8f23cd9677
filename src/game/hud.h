/* The game as it is seen: the room, and all that is written over it. */
#pragma once

#include "game/game.h"
#include "view/text.h"

enum { BAR_HEIGHT = 13 };

/* `mistake` is what is wrong with a file that is being edited, or "". */
void game_draw(Canvas *canvas, Game *game, const char *mistake);

/* messages.c. Formats, and spells the keys. Only for our own words: a brace in a name that someone
 * chose would be taken for a key. */
Phrase hud_say(const Game *game, const char *format, ...) PRINTF_LIKE(2);

/* The one line that leads on through the playground, and what a tap on it does. */
Phrase hud_prompt(const Game *game, Request *request);

/* Why the game is not going on as it should, and the way out; or "". */
Phrase hud_status(const Game *game, Request *request);

/* The line of a result that compares it with the friend's time or the record, or says why it does
 * not count. */
Phrase hud_verdict(const Game *game);

/* Its heading, and its line on the medal or "". */
Phrase hud_outcome(const Game *game);
Phrase hud_medal(const Game *game);

typedef struct ResultButton {
    Request request;
    const char *key, *label;
} ResultButton;

enum { RESULT_BUTTONS = 3 };

/* Returns how many it has. */
int hud_result_buttons(const Game *game, ResultButton buttons[RESULT_BUTTONS]);

void hud_add_target(Game *game, Rect area, Request request);

/* Words that can be tapped, with their keys spelled. They end at the pen, which moves left. */
void hud_button(Canvas *canvas, Game *game, Point *pen, Request request, const char *text);

/* In the room's coordinates. Returns the area that it covers. */
Rect sign_draw(Canvas *canvas, const Game *game, const Sign *sign);

/* 7 px across, beside a line of text whose top is at y. No medal is a faint dot. */
void medal_draw(Canvas *canvas, double x, double y, Medal medal);
Ink medal_ink(Medal medal);
Medal medal_won(const Game *game);

static inline double watch_top(const Game *game) {
    return game->view.height - (shows_proof(game) ? WATCH_HEIGHT : 0);
}
