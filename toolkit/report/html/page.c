#include "toolkit/report/html/page.h"

#include <gio/gio.h>

#include "toolkit/base/resource.h"
#include "toolkit/report/terminal.h"

/* Deflate runs from level 1, the fastest, to 9, the smallest. */
enum { SHA256_SIZE = 32, DEFLATE_LEVEL = 4 };

static const char secrets_notice[] = "<p class=\"secrets\" role=\"note\">This page holds secret "
                                     "tests. Keep it from contestants.</p>\n";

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

static const char *asset(const char *name) {
    g_autofree char *path =
        g_strconcat(strchr(name, '/') ? "" : "toolkit/report/html/assets/", name, NULL);
    return resource_bytes(path, NULL);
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

char *html_page(const char *title, const char *const *assets, json_t *data) {
    g_autoptr(GString) script = g_string_new("'use strict';\n");
    g_string_append(script, asset("dom.js"));
    g_autoptr(GString) style = g_string_new(asset("page.css"));
    for (; *assets; assets++)
        g_string_append(g_str_has_suffix(*assets, ".css") ? style : script, asset(*assets));
    g_autofree char *script_hash = policy_hash(script->str), *style_hash = policy_hash(style->str);
    g_autofree char *printable = printable_text(title);
    g_autofree char *escaped = g_markup_escape_text(printable, -1);

    GString *page = g_string_new(NULL);
    g_string_append_printf(
        page,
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
        script_hash, style_hash, escaped, style->str,
        json_is_true(json_object_get(data, "holdsSecrets")) ? secrets_notice : "");
    append_data(page, data);
    json_decref(data);
    g_string_append_printf(page, "</script>\n<script>%s</script>\n</body>\n</html>\n", script->str);
    return g_string_free(page, FALSE);
}
