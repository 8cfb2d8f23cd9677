/* The game as it is seen: the room, and all that is written over it. */
#pragma once

#include "game/game.h"

enum { BAR_HEIGHT = 13 };

/* `mistake` is what is wrong with a file that is being edited, or "". */
void game_describe(Game *game, Ui *ui, const char *mistake);

/* All that is under the widgets. */
void game_draw(Canvas *canvas, const Game *game);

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

/* In the room's coordinates. Returns the area that it covers. */
Rect sign_draw(Canvas *canvas, const Game *game, const Sign *sign);

/* 7 px across. No medal is a faint dot. */
void medal_draw(Canvas *canvas, Point middle, int medal);
Ink medal_ink(Medal medal);
Medal medal_won(const Game *game);
