#include "toolkit/statement/document/picture.h"

#include <math.h>

/* The most for one file. Decoded, a picture of that side takes 64 MiB. */
enum { MAX_BYTES = 4 << 20, MAX_SIDE = 4096 };

/* The most for all the files of a statement, which the PDF holds decoded at once. */
enum { MAX_MEGAPIXELS = 128 };

/* Offsets in a PNG file. */
enum { WIDTH_AT = 16, HEIGHT_AT = 20, HEADER_SIZE = 24 };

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
    if (size > MAX_BYTES || header_number(png, WIDTH_AT) > MAX_SIDE ||
        header_number(png, HEIGHT_AT) > MAX_SIDE)
        return FAIL(error, STATUS_UNABLE, "it is over %d MiB or %d pixels a side; scale it down",
                    MAX_BYTES >> 20, MAX_SIDE);
    cairo_surface_t *const surface = picture_decode(png);
    const bool is_sound = cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(surface);
    return is_sound || FAIL(error, STATUS_UNABLE, "the PNG file is damaged");
}

/* Editors write a space in an address as %20. */
static char *path_in(const char *url) {
    char *const path = g_uri_unescape_string(url, NULL);
    if (path && g_utf8_validate(path, -1, NULL)) return path;
    g_free(path);
    return g_strdup(url);
}

/* A name that needs no quoting in LaTeX or in an address, and that every judge takes. */
static char *packaged_name(const char *url) {
    g_autofree char *path = path_in(url), *name = g_path_get_basename(path);
    name[strlen(name) - strlen(".png")] = '\0';
    g_strdelimit(name, " ", '-');
    if (g_regex_match_simple("^[A-Za-z0-9][A-Za-z0-9_-]*\\z", name, 0, 0))
        return g_strconcat(name, ".png", NULL);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, name, -1);
    return g_strdup_printf("picture-%.8s.png", digest);
}

static bool check_total_pixels(const FileSet *pictures, GError **error) {
    guint64 pixels = 0;
    for (guint i = 0; i < pictures->len; i++) {
        GBytes *const png = file_set_at(pictures, i)->bytes;
        pixels += (guint64)header_number(png, WIDTH_AT) * header_number(png, HEIGHT_AT);
    }
    return pixels <= (guint64)MAX_MEGAPIXELS << 20 ||
           FAIL(error, STATUS_UNABLE, "with it the pictures pass %d megapixels; scale them down",
                MAX_MEGAPIXELS);
}

bool picture_load(FileSet *pictures, const char *folder, const char *url, GError **error) {
    g_autofree char *relative = path_in(url);
    if (g_regex_match_simple("^/|^[A-Za-z][\\w+.-]*:|(^|/)\\.\\./", relative, 0, 0))
        return FAIL(error, STATUS_UNABLE,
                    "it must be a file within the problem's folder; copy it there");
    if (!g_regex_match_simple("[^/]\\.png\\z", relative, G_REGEX_CASELESS, 0))
        return FAIL(error, STATUS_UNABLE, "it must be a .png file; save it as one");
    g_autofree char *path = g_build_filename(folder, relative, NULL), *name = packaged_name(url);
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return FAIL(error, STATUS_UNABLE, "%s is not a file", path);
    g_autoptr(GBytes) png = bytes_of_file(path, MAX_BYTES + 1, error);
    if (!png) return false;
    GBytes *const earlier = file_set_find(pictures, name);
    if (earlier)
        return g_bytes_equal(earlier, png) ||
               FAIL(error, STATUS_UNABLE, "another picture is also named %s; rename one", name);
    if (!check_png(png, error)) return false;
    file_set_add(pictures, name, png);
    return check_total_pixels(pictures, error);
}

static void scale_within_room(Picture *picture, double scale) {
    const double width = header_number(picture->file->bytes, WIDTH_AT);
    const double height = header_number(picture->file->bytes, HEIGHT_AT);
    scale = fmin(scale, fmin(PICTURE_ROOM_WIDTH / width, PICTURE_ROOM_HEIGHT / height));
    picture->width = (int)fmax(1, round(width * scale));
    picture->height = (int)fmax(1, round(height * scale));
    picture->is_scaled = picture->width != (int)width || picture->height != (int)height;
}

Picture picture_at_url(const FileSet *pictures, const char *url) {
    g_autofree char *name = packaged_name(url);
    guint index = 0;
    while (!g_str_equal(file_set_at(pictures, index)->name, name)) index++;
    Picture picture = {.file = file_set_at(pictures, index)};
    scale_within_room(&picture, 1);
    return picture;
}

bool picture_resize(Picture *picture, const char *size, GError **error) {
    static const struct {
        const char *name;
        double pixels;
    } units[] = {
        {"%", PICTURE_ROOM_WIDTH / 100.0}, {"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4}};
    g_auto(GStrv) parts = g_regex_split_simple(
        "^ *(width|height(?!.*%)) *= *\"?([0-9]+(?:\\.[0-9]+)?)(%|px|in|cm|mm|)\"? *\\z", size, 0,
        0);
    if (g_strv_length(parts) < 4)
        return FAIL(error, STATUS_UNABLE,
                    "give one size, such as {width=50%%}, {width=200px} or {height=3cm}");
    const bool is_width = g_str_equal(parts[1], "width");
    const int room = is_width ? PICTURE_ROOM_WIDTH : PICTURE_ROOM_HEIGHT;
    double pixels = g_ascii_strtod(parts[2], NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
        if (g_str_equal(parts[3], units[i].name)) pixels *= units[i].pixels;
    if (pixels < 1 || round(pixels) > room)
        return FAIL(error, STATUS_UNABLE, "its %s must be from 1px to %dpx%s", parts[1], room,
                    is_width ? ", which is 100%" : "");
    scale_within_room(
        picture, pixels / header_number(picture->file->bytes, is_width ? WIDTH_AT : HEIGHT_AT));
    return true;
}
