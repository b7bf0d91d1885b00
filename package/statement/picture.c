#include "package/statement/picture.h"

enum { WIDTH_AT = 16, HEIGHT_AT = 20, HEADER_SIZE = 24, PIXELS_IN_A_LINE = 620 };

static guint32 header_number(GBytes *png, size_t at) {
    guint32 number;
    memcpy(&number, (const char *)g_bytes_get_data(png, NULL) + at, sizeof number);
    return GUINT32_FROM_BE(number);
}

typedef struct {
    const unsigned char *next;
    gsize left;
} Unread;

static cairo_status_t read_png(void *context, unsigned char *bytes, unsigned count) {
    Unread *const unread = context;
    if (count > unread->left) return CAIRO_STATUS_READ_ERROR;
    memcpy(bytes, unread->next, count);
    unread->next += count;
    unread->left -= count;
    return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *picture_decode(GBytes *png) {
    Unread unread = {g_bytes_get_data(png, NULL), g_bytes_get_size(png)};
    return cairo_image_surface_create_from_png_stream(read_png, &unread);
}

static bool check_png(GBytes *png, GError **error) {
    const gsize size = g_bytes_get_size(png);
    if (size < HEADER_SIZE || memcmp(g_bytes_get_data(png, NULL), "\x89PNG", 4) != 0)
        return FAIL(error, STATUS_UNABLE, "it is not a PNG file; save it as one");
    if (size > PICTURE_MAX_BYTES || header_number(png, WIDTH_AT) > PICTURE_MAX_SIDE ||
        header_number(png, HEIGHT_AT) > PICTURE_MAX_SIDE)
        return FAIL(error, STATUS_UNABLE, "it is over %d MiB or %d pixels a side; scale it down",
                    PICTURE_MAX_BYTES >> 20, PICTURE_MAX_SIDE);
    cairo_surface_t *const surface = picture_decode(png);
    const bool is_sound = cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(surface);
    return is_sound || FAIL(error, STATUS_UNABLE, "the PNG file is damaged");
}

bool picture_load(Statement *statement, const char *folder, const char *url, GError **error) {
    /* Such a name needs no quoting in LaTeX or in an address, and every judge takes it. */
    if (!g_regex_match_simple("^(\\./)?([\\w-]+/)*[A-Za-z0-9][A-Za-z0-9_-]*\\.png$", url, 0, 0))
        return FAIL(error, STATUS_UNABLE,
                    "it must be a .png file within the problem's folder, named with ASCII letters, "
                    "digits, - and _");
    g_autofree char *path = g_build_filename(folder, url, NULL);
    g_autofree char *name = g_path_get_basename(url);
    g_autoptr(GBytes) png = bytes_of_file(path, PICTURE_MAX_BYTES + 1, error);
    if (!png) return false;
    GBytes *const earlier = file_set_find(statement->pictures, name);
    if (earlier)
        return g_bytes_equal(earlier, png) ||
               FAIL(error, STATUS_UNABLE, "another picture is also named %s; rename one", name);
    if (!check_png(png, error)) return false;
    file_set_add(statement->pictures, name, png);
    return true;
}

const NamedFile *picture_at_url(const Statement *statement, const char *url) {
    g_autofree char *name = g_path_get_basename(url);
    guint index = 0;
    while (strcmp(file_set_at(statement->pictures, index)->name, name) != 0) index++;
    return file_set_at(statement->pictures, index);
}

int picture_width_percent(GBytes *png) {
    const int percent = (int)header_number(png, WIDTH_AT) * 100 / PIXELS_IN_A_LINE;
    return CLAMP(percent, 1, 100);
}
