#include "toolkit/statement/write/html.h"

#include "toolkit/base/resource.h"
#include "toolkit/statement/write/formula_html.h"

typedef struct {
    const Document *document;
    GString *html;
} Writer;

static void append_attribute(GString *html, const char *name, const char *value) {
    if (!value) return;
    g_string_append_printf(html, " %s=\"", name);
    html_append_text(html, value);
    g_string_append_c(html, '"');
}

void html_append_picture(GString *html, const Element *picture, const char *url) {
    g_string_append(html, "<img");
    append_attribute(html, "src", url);
    append_attribute(html, "alt", picture->text);
    append_attribute(html, "title", picture->label);
    g_string_append_printf(html, " width=\"%d\" height=\"%d\" />", picture->picture.width,
                           picture->picture.height);
}

static void write_picture(const Writer *writer, const Element *picture) {
    GBytes *const png = picture->picture.file->bytes;
    g_autofree char *digits = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    g_autofree char *url = g_strconcat("data:image/png;base64,", digits, NULL);
    html_append_picture(writer->html, picture, url);
}

/* Code and formulas run from left to right in any text. */
static const char *left_to_right(const Writer *writer) {
    return writer->document->has_right_to_left ? " dir=\"ltr\"" : "";
}

/* A fragment lies in a page of unknown direction, so each block states its own. */
static void open_block(const Writer *writer, const Element *block, const char *tag,
                       const char *attributes) {
    g_string_append_printf(writer->html, "<%s%s%s>", tag, attributes,
                           document_block_is_right_to_left(writer->document, block)
                               ? " dir=\"rtl\""
                               : left_to_right(writer));
}

static void write_element(const Writer *writer, const Element *element);

// NOLINTBEGIN(misc-no-recursion): ELEMENT_MAX_DEPTH bounds it.

static void write_children(const Writer *writer, const Element *element) {
    for (guint i = 0; i < element->children->len; i++)
        write_element(writer, element_child(element, i));
}

static void write_block(const Writer *writer, const Element *block, const char *tag,
                        const char *attributes) {
    open_block(writer, block, tag, attributes);
    write_children(writer, block);
    g_string_append_printf(writer->html, "</%s>\n", tag);
}

static void write_list(const Writer *writer, const Element *list) {
    g_autofree char *start = g_strdup_printf(" start=\"%d\"", list->number);
    open_block(writer, list, list->is_numbered ? "ol" : "ul",
               list->is_numbered && list->number != 1 ? start : "");
    for (guint i = 0; i < list->children->len; i++) {
        const Element *const item = element_child(list, i);
        g_string_append(writer->html, "\n<li>");
        for (guint k = 0; k < item->children->len; k++) {
            const Element *const block = element_child(item, k);
            if (list->is_tight && block->kind == ELEMENT_PARAGRAPH) write_children(writer, block);
            else write_element(writer, block);
        }
        g_string_append(writer->html, "</li>");
    }
    g_string_append(writer->html, list->is_numbered ? "\n</ol>\n" : "\n</ul>\n");
}

/* The border is for a judge's page that has no style for tables. */
static void write_table(const Writer *writer, const Element *table) {
    open_block(writer, table, "table", " border=\"1\"");
    for (guint i = 0; i < table->children->len; i++) {
        g_string_append(writer->html, "\n<tr>\n");
        for (guint k = 0; table->text[k]; k++) {
            const char side = table->text[k];
            write_block(writer, element_child(element_child(table, i), k), i ? "td" : "th",
                        side == 'c'   ? " align=\"center\""
                        : side == 'r' ? " align=\"right\""
                        : side == 'l' ? " align=\"left\""
                                      : "");
        }
        g_string_append(writer->html, "</tr>");
    }
    g_string_append(writer->html, "\n</table>\n");
}

static void write_inline(const Writer *writer, const Element *element) {
    static const char *const tags[] = {
        [ELEMENT_LINK] = "a",     [ELEMENT_EMPHASIS] = "em",     [ELEMENT_STRONG] = "strong",
        [ELEMENT_STRUCK] = "del", [ELEMENT_SUPERSCRIPT] = "sup", [ELEMENT_SUBSCRIPT] = "sub"};
    GString *const html = writer->html;
    if (element->kind == ELEMENT_TEXT) {
        html_append_text(html, element->text);
    } else if (element->kind == ELEMENT_CODE) {
        /* A browser would make one space of several. */
        g_string_append_printf(html, "<code%s%s>", left_to_right(writer),
                               strstr(element->text, "  ") ? " style=\"white-space:pre-wrap\""
                                                           : "");
        html_append_text(html, element->text);
        g_string_append(html, "</code>");
    } else if (element->kind == ELEMENT_LINE_BREAK) {
        g_string_append(html, "<br />");
    } else if (element->kind == ELEMENT_FORMULA) {
        if (*left_to_right(writer)) g_string_append(html, "<bdi dir=\"ltr\">");
        formula_append_html(html, element->formula, false);
        if (*left_to_right(writer)) g_string_append(html, "</bdi>");
    } else if (element->kind == ELEMENT_PICTURE) {
        write_picture(writer, element);
    } else {
        g_string_append_printf(html, "<%s", tags[element->kind]);
        append_attribute(html, "href", element->text);
        append_attribute(html, "title", element->label);
        g_string_append_c(html, '>');
        write_children(writer, element);
        g_string_append_printf(html, "</%s>", tags[element->kind]);
    }
}

static void write_element(const Writer *writer, const Element *element) {
    GString *const html = writer->html;
    switch (element->kind) {
    case ELEMENT_QUOTE:
        write_block(writer, element, "blockquote", "");
        break;
    case ELEMENT_LIST:
        write_list(writer, element);
        break;
    case ELEMENT_TABLE:
        write_table(writer, element);
        break;
    case ELEMENT_HEADING:
        write_block(writer, element, (char[]){'h', (char)('0' + element->number), '\0'}, "");
        break;
    case ELEMENT_PARAGRAPH:
        write_block(writer, element, "p", "");
        break;
    case ELEMENT_CODE_BLOCK:
        g_string_append_printf(html, "<pre%s><code>", left_to_right(writer));
        html_append_text(html, element->text);
        g_string_append(html, "</code></pre>\n");
        break;
    case ELEMENT_DISPLAY:
        g_string_append_printf(html, "<p style=\"text-align:center\"%s>", left_to_right(writer));
        formula_append_html(html, element->formula, true);
        g_string_append(html, "</p>\n");
        break;
    case ELEMENT_RULE:
        g_string_append(html, "<hr />\n");
        break;
    default:
        if (element->kind >= ELEMENT_TEXT) write_inline(writer, element);
        else write_children(writer, element);
    }
}

// NOLINTEND(misc-no-recursion)

char *html_write(const Document *document, bool is_page) {
    const Writer writer = {document, g_string_new(NULL)};
    if (is_page) {
        g_string_append_printf(writer.html,
                               "<!DOCTYPE html>\n<html lang=\"%s\"%s>\n<head>\n"
                               "<meta charset=\"utf-8\">\n<title>",
                               document->language,
                               document->is_right_to_left ? " dir=\"rtl\"" : "");
        html_append_text(writer.html, document->name);
        g_string_append_printf(writer.html,
                               "</title>\n<meta name=\"viewport\" content=\"width=device-width\">\n"
                               "<style>\n%s</style>\n</head>\n<body>\n",
                               resource_bytes("toolkit/statement/assets/page.css", NULL));
    }
    write_children(&writer, document->body);
    if (is_page) g_string_append(writer.html, "</body>\n</html>\n");
    return g_string_free(writer.html, FALSE);
}
