/* The frame of every page: style, script and data in one document. Users' text travels in the data
 * alone, the script adds it as text nodes alone, and the page's policy allows no other script, no
 * markup made from a string, and no request. */
#ifndef TOOLKIT_REPORT_HTML_PAGE_H
#define TOOLKIT_REPORT_HTML_PAGE_H

#include <glib.h>
#include <jansson.h>

/* `assets` names scripts and style sheets in assets/, then NULL; they follow dom.js and page.css.
 * Takes `data` over. If its "holdsSecrets" is true, the page opens with a notice of that. */
char *html_page(const char *title, const char *const *assets, json_t *data);

#define PLAYER_ASSETS                                                                              \
    "maze/report/assets/player.css", "maze/report/assets/track.js", "maze/report/assets/board.js", \
        "maze/report/assets/player.js"

/* Any bytes as a string that keeps its line breaks and spells out other control characters. Gives
 * null for NULL. */
json_t *html_text(const char *text);

/* Bytes as a string that dom.js unpacks: deflated, in base 64. */
json_t *html_packed(const void *bytes, size_t length);

#endif
