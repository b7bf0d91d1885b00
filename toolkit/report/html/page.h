/* The frame of every page: style, script and data in one document. Users' text travels in the data
 * alone, the script adds it as text nodes alone, and the page's policy allows no other script, no
 * markup made from a string, and no request. */
#ifndef TOOLKIT_REPORT_HTML_PAGE_H
#define TOOLKIT_REPORT_HTML_PAGE_H

#include <glib.h>
#include <jansson.h>

typedef struct HtmlPage HtmlPage;

/* It starts with dom.js and page.css. */
HtmlPage *html_page_new(void);
void html_page_free(HtmlPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HtmlPage, html_page_free)

/* Adds those scripts and style sheets that it lacks. Each is named by its path in the source tree.
 * Scripts run in the order in which they were added, so the one that draws the page comes last. */
void html_page_use(HtmlPage *page, const char *const *assets);
#define HTML_ASSETS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Takes `data` over. If its "notice" is a string, the page opens with that, even without scripts.
 */
char *html_page_text(const HtmlPage *page, const char *title, json_t *data);

#define HTML_SECRETS_NOTICE "This page holds secret tests. Keep it from contestants."
/* For a page that is meant for the contestant. */
#define HTML_SECRETS_TRUSTED "This page holds secret tests, for you alone. Do not pass it on."

/* Any bytes as a string that keeps its line breaks and spells out other control characters. Gives
 * null for NULL. */
json_t *html_text(const char *text);

/* Bytes as a string that dom.js unpacks: deflated, in base 64. */
json_t *html_packed(const void *bytes, size_t length);

#endif
