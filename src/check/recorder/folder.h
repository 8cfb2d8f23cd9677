/* The command and the library that it preloads meet in a folder, which is new for each run. */
#pragma once

#define FOLDER_VARIABLE "EVENFALL_CHECK_FOLDER"
#define ORDERS_FILE "orders" /* Orders, and then its key edges */
#define FILM_FILE "film"
#define ENDED_FILE "ended"   /* made when the run is over; empty */
#define OUTPUT_FILE "output" /* the game's stdout */
#define ERRORS_FILE "errors" /* and its stderr */
