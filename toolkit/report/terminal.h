/* Text for a terminal: safe to print, coloured where that is wanted, with a progress bar. */
#ifndef TOOLKIT_REPORT_TERMINAL_H
#define TOOLKIT_REPORT_TERMINAL_H

#include <stdio.h>

#include "toolkit/base/observer.h"

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_DIM, STYLE_GOOD, STYLE_BAD, STYLE_NOTICE } Style;

/* A copy that is valid UTF-8 on one line: control characters and stray bytes become \xNN. */
char *printable_text(const char *text);

/* How many columns a printable text takes: two for a Chinese character, none for an accent. */
int terminal_text_width(const char *text);

/* The width of the terminal that `stream` goes to; 0 if it goes to none. */
int terminal_columns(FILE *stream);

/* A printable copy of at most `columns`, which ends in "..." if it was cut. */
char *terminal_fit(const char *text, int columns);

/* Prints through printable_text. Only a line break in `format` itself stays one, so no argument can
 * start a line. Colours only a terminal, and honours NO_COLOR. */
void terminal_print(FILE *stream, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);

void terminal_print_error(const char *message);

/* Warnings on standard error, and a progress bar there if it is a terminal. */
extern const Observer terminal_observer;

#endif
