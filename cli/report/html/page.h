/* The frame of every page: style, script and data in one document. Users' text travels in the data
 * alone, the script adds it as text nodes alone, and the page's policy allows no other script, no
 * markup made from a string, and no request. */
#ifndef CLI_REPORT_HTML_PAGE_H
#define CLI_REPORT_HTML_PAGE_H

#include <glib.h>
#include <jansson.h>

/* `scripts` names files of assets/, then NULL; they follow dom.js. Takes `data` over. */
char *html_page(const char *title, const char *const *scripts, json_t *data);

/* Any bytes as a string that keeps its line breaks and spells out other control characters. Gives
 * null for NULL. */
json_t *html_text(const char *text);

/* Bytes as a string that dom.js unpacks: deflated, in base 64. */
json_t *html_packed(const void *bytes, size_t length);

#endif
