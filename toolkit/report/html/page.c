#include "toolkit/report/html/page.h"

#include <gio/gio.h>

#include "toolkit/base/json_value.h"
#include "toolkit/base/resource.h"
#include "toolkit/report/terminal.h"

/* Deflate runs from level 1, the fastest, to 9, the smallest. */
enum { SHA256_SIZE = 32, DEFLATE_LEVEL = 4 };

struct HtmlPage {
    GPtrArray *assets; /* their paths, which are constants */
};

json_t *html_text(const char *text) {
    if (!text) return json_null();
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *raw = *line;
        if (line[1] && g_str_has_suffix(raw, "\r")) raw[strlen(raw) - 1] = '\0';
        *line = printable_text(raw);
    }
    g_autofree char *joined = g_strjoinv("\n", lines);
    return json_string(joined);
}

json_t *html_packed(const void *bytes, size_t length) {
    g_autoptr(GZlibCompressor) deflate =
        g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, DEFLATE_LEVEL);
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(deflate));
    g_output_stream_write_all(stream, length ? bytes : "", length, NULL, NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);
    g_autofree char *text =
        g_base64_encode(g_memory_output_stream_get_data(G_MEMORY_OUTPUT_STREAM(memory)),
                        g_memory_output_stream_get_data_size(G_MEMORY_OUTPUT_STREAM(memory)));
    return json_string(text);
}

HtmlPage *html_page_new(void) {
    HtmlPage *page = g_new(HtmlPage, 1);
    page->assets = g_ptr_array_new();
    html_page_use(page, HTML_ASSETS("toolkit/report/html/assets/dom.js",
                                    "toolkit/report/html/assets/page.css"));
    return page;
}

void html_page_free(HtmlPage *page) {
    g_ptr_array_unref(page->assets);
    g_free(page);
}

void html_page_use(HtmlPage *page, const char *const *assets) {
    for (; *assets; assets++)
        if (!g_ptr_array_find_with_equal_func(page->assets, *assets, g_str_equal, NULL))
            g_ptr_array_add(page->assets, (gpointer)*assets);
}

/* How a Content-Security-Policy names an inline script or style. */
static char *policy_hash(const char *text) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[SHA256_SIZE];
    gsize length = sizeof digest;
    g_checksum_update(checksum, (const guchar *)text, -1);
    g_checksum_get_digest(checksum, digest, &length);
    return g_base64_encode(digest, length);
}

/* Without a '<', nothing in the data can end its element or open a comment. */
static void append_data(GString *page, json_t *data) {
    char *const text = json_dumps(data, JSON_COMPACT);
    for (const char *at = text; *at; at++) {
        if (*at == '<') g_string_append(page, "\\u003c");
        else g_string_append_c(page, *at);
    }
    free(text);
}

char *html_page_text(const HtmlPage *page, const char *title, json_t *data) {
    g_autoptr(GString) script = g_string_new("'use strict';\n"), style = g_string_new(NULL);
    for (guint i = 0; i < page->assets->len; i++) {
        const char *path = page->assets->pdata[i];
        g_string_append(g_str_has_suffix(path, ".css") ? style : script,
                        resource_bytes(path, NULL));
    }
    const char *words = json_text_at(data, "notice");
    g_autofree char *notice =
        words ? g_markup_printf_escaped("<p class=\"secrets\" role=\"note\">%s</p>\n", words)
              : g_strdup("");
    g_autofree char *script_hash = policy_hash(script->str), *style_hash = policy_hash(style->str);
    g_autofree char *printable = printable_text(title);
    g_autofree char *escaped = g_markup_escape_text(printable, -1);

    GString *text = g_string_new(NULL);
    g_string_append_printf(
        text,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
        "script-src 'sha256-%s'; style-src 'sha256-%s'; base-uri 'none'; form-action 'none'; "
        "require-trusted-types-for 'script'\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<title>%s</title>\n<style>%s</style>\n</head>\n<body>\n%s"
        "<main><p>If this text stays, the file was cut short, or the browser cannot run the page. "
        "It needs JavaScript, and Chrome 80, Firefox 113, Safari 16.4 or a later one.</p></main>\n"
        "<footer>Written by pushkit " PUSHKIT_VERSION "</footer>\n"
        "<script type=\"application/json\" id=\"data\">",
        script_hash, style_hash, escaped, style->str, notice);
    append_data(text, data);
    json_decref(data);
    g_string_append_printf(text, "</script>\n<script>%s</script>\n</body>\n</html>\n", script->str);
    return g_string_free(text, FALSE);
}
