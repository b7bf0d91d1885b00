#include "toolkit/statement/write/drawing.h"

typedef enum { MARK_SHADE, MARK_STROKE, MARK_TEXT, MARK_PICTURE } MarkKind;

typedef struct {
    MarkKind kind;
    double x, y;
    double across, down; /* the size of a shade or a stroke; the scale of text or a picture */
    double stroke_width;
    PangoLayoutLine *line; /* it lives as long as its layout, which the mark holds */
    const char *color;
    cairo_surface_t *picture;
} Mark;

static Mark *mark_at(const Drawing *drawing, guint index) {
    return &g_array_index(drawing->marks, Mark, index);
}

Drawing *drawing_new(void) {
    Drawing *const drawing = g_new0(Drawing, 1);
    drawing->marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    return drawing;
}

void drawing_free(Drawing *drawing) {
    if (!drawing) return;
    for (guint i = 0; i < drawing->marks->len; i++) {
        const Mark *const mark = mark_at(drawing, i);
        if (mark->line) g_object_unref(mark->line->layout);
        if (mark->picture) cairo_surface_destroy(mark->picture);
    }
    g_array_unref(drawing->marks);
    g_free(drawing);
}

static void free_element(gpointer drawing) { drawing_free(drawing); }

GPtrArray *drawings_new(void) { return g_ptr_array_new_with_free_func(free_element); }

static gunichar missing_character(const PangoLayoutLine *line) {
    for (const GSList *run = line->runs; run; run = run->next) {
        const PangoGlyphString *const glyphs = ((const PangoGlyphItem *)run->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs; i++)
            if (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                return glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
    }
    return 0;
}

Drawing *drawing_of_line(PangoLayoutLine *line, const char *color) {
    Drawing *const drawing = drawing_new();
    PangoRectangle ink, logical;
    pango_layout_line_get_extents(line, &ink, &logical);
    drawing->width = pango_units_to_double(logical.width);
    drawing->ascent = pango_units_to_double(-ink.y);
    drawing->descent = pango_units_to_double(ink.y + ink.height);
    drawing->missing = missing_character(line);
    const Mark mark = {MARK_TEXT, .across = 1, .down = 1, .line = line, .color = color};
    g_object_ref(line->layout);
    g_array_append_val(drawing->marks, mark);
    return drawing;
}

Drawing *drawing_of_picture(cairo_surface_t *picture, double width, double height) {
    Drawing *const drawing = drawing_new();
    const Mark mark = {MARK_PICTURE, .y = -height,
                       .across = width / cairo_image_surface_get_width(picture),
                       .down = height / cairo_image_surface_get_height(picture),
                       .picture = cairo_surface_reference(picture)};
    g_array_append_val(drawing->marks, mark);
    drawing->width = width;
    drawing->ascent = height;
    return drawing;
}

void drawing_put(Drawing *whole, Drawing *part, double x, double y) {
    for (guint i = 0; i < part->marks->len; i++) {
        Mark mark = *mark_at(part, i);
        mark.x += x;
        mark.y += y;
        g_array_append_val(whole->marks, mark);
    }
    whole->width = MAX(whole->width, x + part->width);
    whole->ascent = MAX(whole->ascent, part->ascent - y);
    whole->descent = MAX(whole->descent, part->descent + y);
    if (!whole->missing) whole->missing = part->missing;
    g_array_set_size(part->marks, 0);
    drawing_free(part);
}

void drawing_add_stroke(Drawing *drawing, double x, double y, double to_x, double to_y,
                        double width) {
    const Mark mark = {MARK_STROKE, x, y, to_x - x, to_y - y, .stroke_width = width};
    g_array_append_val(drawing->marks, mark);
}

void drawing_add_shade(Drawing *drawing, double x, double y, double width, double height) {
    const Mark mark = {MARK_SHADE, x, y, width, height, .color = "#f2f2f2"};
    g_array_prepend_val(drawing->marks, mark);
}

void drawing_scale(Drawing *drawing, double across, double down) {
    for (guint i = 0; i < drawing->marks->len; i++) {
        Mark *const mark = mark_at(drawing, i);
        mark->x *= across;
        mark->across *= across;
        mark->y *= down;
        mark->down *= down;
    }
    drawing->width *= across;
    drawing->ascent *= down;
    drawing->descent *= down;
}

static void paint_mark(const Mark *mark, cairo_t *canvas) {
    PangoColor color = {0};
    if (mark->color) pango_color_parse(&color, mark->color);
    cairo_set_source_rgb(canvas, color.red / 65535.0, color.green / 65535.0, color.blue / 65535.0);
    cairo_new_path(canvas);
    cairo_move_to(canvas, 0, 0);
    if (mark->kind == MARK_SHADE) {
        cairo_rectangle(canvas, 0, 0, mark->across, mark->down);
        cairo_fill(canvas);
    } else if (mark->kind == MARK_STROKE) {
        cairo_line_to(canvas, mark->across, mark->down);
        cairo_set_line_width(canvas, mark->stroke_width);
        cairo_set_line_cap(canvas, CAIRO_LINE_CAP_ROUND);
        cairo_stroke(canvas);
    } else if (mark->kind == MARK_TEXT) {
        cairo_scale(canvas, mark->across, mark->down);
        pango_cairo_show_layout_line(canvas, mark->line);
    } else {
        cairo_scale(canvas, mark->across, mark->down);
        cairo_set_source_surface(canvas, mark->picture, 0, 0);
        cairo_paint(canvas);
    }
}

void drawing_paint(const Drawing *drawing, cairo_t *canvas, double x, double y) {
    for (guint i = 0; i < drawing->marks->len; i++) {
        const Mark *const mark = mark_at(drawing, i);
        cairo_save(canvas);
        cairo_translate(canvas, x + mark->x, y + mark->y);
        paint_mark(mark, canvas);
        cairo_restore(canvas);
    }
}

PangoLayout *layout_of_markup(PangoContext *context, const char *font, double size,
                              const char *markup) {
    PangoLayout *const layout = pango_layout_new(context);
    PangoFontDescription *const description = pango_font_description_new();
    pango_font_description_set_family(description, font);
    pango_font_description_set_absolute_size(description, size * PANGO_SCALE);
    pango_layout_set_font_description(layout, description);
    pango_font_description_free(description);
    g_autoptr(GString) text = g_string_new(NULL);
    /* A hyphen or a ligature would change what a sample says. */
    g_string_printf(text, "<span insert_hyphens='false' font_features='liga=0'>%s</span>", markup);
    g_string_replace(text, "<tt>", "<span face='" CODE_FONT "'>", 0);
    g_string_replace(text, "</tt>", "</span>", 0);
    PangoAttrList *attributes = NULL;
    g_autofree char *plain = NULL;
    g_autoptr(GError) error = NULL;
    pango_parse_markup(text->str, -1, 0, &attributes, &plain, NULL, &error);
    g_assert_no_error(error);
    pango_layout_set_text(layout, plain, -1);
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    pango_layout_set_auto_dir(layout, FALSE);
    return layout;
}
