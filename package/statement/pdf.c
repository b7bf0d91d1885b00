/* Sets a statement on A4 pages. Pango breaks the lines and cairo writes the file. */
#include <cairo-pdf.h>
#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>

#include "package/statement/blocks.h"
#include "package/statement/picture.h"

/* In points. */
enum {
    PAGE_WIDTH = 595,
    PAGE_HEIGHT = 842,
    MARGIN = 64,
    PAGE_END = PAGE_HEIGHT - MARGIN,
    INDENT = 20,
    CODE_PADDING = 5,
    LEAST_ROOM = 32, /* for two lines */
    UNSPLIT_CODE = 400
};

#define TEXT_FONT "DejaVu Sans,WenQuanYi Micro Hei "
#define CODE_FONT "DejaVu Sans Mono,WenQuanYi Micro Hei Mono "

static const struct {
    const char *font;
    int space_above, line_height;
} looks[] = {
    [BLOCK_TITLE] = {TEXT_FONT "Bold 20px", 0, 28},
    [BLOCK_SECTION] = {TEXT_FONT "Bold 12px", 14, 17},
    [BLOCK_SUBSECTION] = {TEXT_FONT "Bold 10px", 10, 15},
    [BLOCK_PARAGRAPH] = {TEXT_FONT "10px", 6, 15},
    [BLOCK_CODE] = {CODE_FONT "9px", 6, 11},
    [BLOCK_PICTURE] = {TEXT_FONT "10px", 6, 0},
};

typedef struct {
    cairo_t *canvas;
    PangoContext *context;
    double y;
} Press;

static void make_room(Press *press, double height) {
    if (press->y + height <= PAGE_END) return;
    cairo_show_page(press->canvas);
    press->y = MARGIN;
}

static PangoLayout *lay_out(const Press *press, BlockKind kind, const char *markup, int width) {
    PangoLayout *const layout = pango_layout_new(press->context);
    PangoFontDescription *const font = pango_font_description_from_string(looks[kind].font);
    g_autoptr(GString) text = g_string_new(NULL);
    /* A hyphen or a ligature would change what a route or a sample says. */
    g_string_printf(text, "<span insert_hyphens='false' font_features='liga=0'>%s</span>", markup);
    g_string_replace(text, "<tt>", "<span face='" CODE_FONT "' background='#eee'>", 0);
    g_string_replace(text, "</tt>", "</span>", 0);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_width(layout, width * PANGO_SCALE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_markup(layout, text->str, -1);
    return layout;
}

/* 0 if some font has each character of the line. */
static gunichar missing_character(const PangoLayoutLine *line) {
    for (const GSList *run = line->runs; run; run = run->next) {
        const PangoGlyphString *const glyphs = ((const PangoGlyphItem *)run->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs; i++)
            if (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                return glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
    }
    return 0;
}

static void shade(const Press *press, int left, double top, double height) {
    cairo_set_source_rgb(press->canvas, 0.95, 0.95, 0.95);
    cairo_rectangle(press->canvas, left, top, PAGE_WIDTH - MARGIN - left, height);
    cairo_fill(press->canvas);
    cairo_set_source_rgb(press->canvas, 0, 0, 0);
}

static void set_line(const Press *press, PangoLayoutLine *line, double left, int height) {
    cairo_move_to(press->canvas, left, press->y + height * 0.75);
    pango_cairo_show_layout_line(press->canvas, line);
}

static void set_label(const Press *press, const char *label, int right) {
    g_autoptr(PangoLayout) layout = lay_out(press, BLOCK_PARAGRAPH, label, PAGE_WIDTH);
    int width;
    pango_layout_get_pixel_size(layout, &width, NULL);
    set_line(press, pango_layout_get_line_readonly(layout, 0), right - width - CODE_PADDING,
             looks[BLOCK_PARAGRAPH].line_height);
}

/* Gives a character that no font has, or 0. */
static gunichar set_text(Press *press, const Block *block, int left) {
    const int padding = block->kind == BLOCK_CODE ? CODE_PADDING : 0;
    const int height = looks[block->kind].line_height;
    g_autoptr(PangoLayout) layout =
        lay_out(press, block->kind, block->markup->str, PAGE_WIDTH - MARGIN - left - 2 * padding);
    GSList *line = pango_layout_get_lines_readonly(layout);
    for (int lines_left = pango_layout_get_line_count(layout); line;) {
        make_room(press, height + 2 * padding);
        const int count = MIN(lines_left, (int)(PAGE_END - press->y - 2 * padding) / height);
        if (padding) shade(press, left, press->y, count * height + 2 * padding);
        press->y += padding;
        for (int i = 0; i < count && line; i++, line = line->next, press->y += height) {
            if (missing_character(line->data)) return missing_character(line->data);
            set_line(press, line->data, left + padding, height);
        }
        press->y += padding;
        lines_left -= count;
    }
    return 0;
}

static void set_picture(Press *press, GBytes *png, int left) {
    cairo_surface_t *const picture = picture_decode(png);
    const double width = cairo_image_surface_get_width(picture);
    const double height = cairo_image_surface_get_height(picture);
    const double room = PAGE_WIDTH - MARGIN - left;
    const double scale =
        MIN(room * picture_width_percent(png) / 100 / width, (PAGE_END - MARGIN - 1) / height);
    make_room(press, height * scale);
    cairo_save(press->canvas);
    cairo_translate(press->canvas, left + (room - width * scale) / 2, press->y);
    cairo_scale(press->canvas, scale, scale);
    cairo_set_source_surface(press->canvas, picture, 0, 0);
    cairo_paint(press->canvas);
    cairo_restore(press->canvas);
    cairo_surface_destroy(picture);
    press->y += height * scale;
}

/* Code that is short enough is not split, since a maze across two pages is hard to read. */
static int room_for(const Block *block) {
    int height = looks[BLOCK_CODE].line_height + 2 * CODE_PADDING;
    for (const char *at = block->markup->str; height <= UNSPLIT_CODE && *at; at++)
        if (*at == '\n') height += looks[BLOCK_CODE].line_height;
    return block->kind == BLOCK_CODE && height <= UNSPLIT_CODE ? height : LEAST_ROOM;
}

/* A heading stays with the start of what follows it. `next` may be NULL. */
static int room_to_start(const Block *block, const Block *next) {
    if (block->kind > BLOCK_SUBSECTION || !next) return room_for(block);
    return looks[block->kind].line_height + looks[next->kind].space_above + room_for(next);
}

static gunichar set_blocks(Press *press, const GArray *blocks) {
    gunichar missing = 0;
    for (guint i = 0; i < blocks->len && !missing; i++) {
        const Block *const block = &((const Block *)(const void *)blocks->data)[i];
        const int left = MARGIN + block->depth * INDENT;
        press->y += looks[block->kind].space_above;
        make_room(press, room_to_start(block, i + 1 < blocks->len ? block + 1 : NULL));
        if (block->label) set_label(press, block->label, left);
        if (block->picture) set_picture(press, block->picture, left);
        else if (block->markup->len) missing = set_text(press, block, left);
    }
    return missing;
}

/* Neither the user's own fonts and settings nor the locale may change the file. */
static PangoContext *new_context(const char *language) {
    FcConfigEnableHome(FcFalse);
    PangoContext *const context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *const options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_language(context, pango_language_from_string(language));
    return context;
}

static cairo_status_t append_bytes(void *file, const unsigned char *bytes, unsigned count) {
    g_byte_array_append(file, bytes, count);
    return CAIRO_STATUS_SUCCESS;
}

GBytes *statement_pdf(const Statement *statement, const Spec *spec, GError **error) {
    if (statement->own_pdf) return g_bytes_ref(statement->own_pdf);
    const StatementStyle whole = {MARKUP_HTML, PART_WHOLE, true, true, true, true};
    g_autoptr(Tree) document = document_build(statement, spec, whole);
    g_autoptr(GArray) blocks = blocks_of(document, statement);
    g_autoptr(GByteArray) file = g_byte_array_new();
    cairo_surface_t *const pdf =
        cairo_pdf_surface_create_for_stream(append_bytes, file, PAGE_WIDTH, PAGE_HEIGHT);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE,
                                   spec_name(spec, statement->language));
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
    Press press = {cairo_create(pdf), new_context(statement->language), MARGIN};
    const gunichar missing = set_blocks(&press, blocks);
    cairo_destroy(press.canvas);
    g_object_unref(press.context);
    cairo_surface_finish(pdf);
    const cairo_status_t status = cairo_surface_status(pdf);
    cairo_surface_destroy(pdf);
    if (missing)
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                    "%s: no font has U+%04X; install one (fonts-dejavu-core and fonts-wqy-microhei "
                    "cover English and Chinese), or put your own PDF beside this file",
                    statement->path, missing);
    else if (status != CAIRO_STATUS_SUCCESS)
        g_set_error(error, PUSHKIT_ERROR, STATUS_JURY_FAULT, "%s: cannot make a PDF: %s",
                    statement->path, cairo_status_to_string(status));
    else return g_bytes_new(file->data, file->len);
    return NULL;
}
