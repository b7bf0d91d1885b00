#include "toolkit/statement/write/pdf_text.h"

#include <fontconfig/fontconfig.h>

#include "toolkit/statement/write/formula_drawing.h"
#include "toolkit/statement/write/formula_html.h"

/* Unicode's character for an object in text. */
#define OBJECT "\xEF\xBF\xBC"

#define POINTS_PER_PIXEL 0.75

/* In points. Code shrinks before a line of it is broken, so that a wide grid keeps its shape. */
#define CODE_SIZE 9.0
#define SMALLEST_CODE_SIZE 6.5

/* In points: more than any line needs, and the most that a line may be high. */
enum { UNBOUNDED_WIDTH = 100000, TALLEST_OBJECT = 600 };

/* Code in running text stays on one line up to this many bytes. */
enum { UNBROKEN_CODE = 24 };

struct Typesetter {
    const Document *document;
    PangoContext *left_to_right, *right_to_left;
    GHashTable *pictures; /* each file's decoded surface, so that the PDF holds it once */
};

/* Neither the user's own fonts and settings nor the locale may change the file. */
static PangoContext *new_context(const char *language, PangoDirection direction) {
    FcConfigEnableHome(FcFalse);
    PangoContext *const context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *const options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_language(context, pango_language_from_string(language));
    pango_context_set_base_dir(context, direction);
    return context;
}

static void destroy_surface(gpointer surface) { cairo_surface_destroy(surface); }

Typesetter *typesetter_new(const Document *document) {
    Typesetter *const typesetter = g_new(Typesetter, 1);
    *typesetter = (Typesetter){document, new_context(document->language, PANGO_DIRECTION_LTR),
                               new_context(document->language, PANGO_DIRECTION_RTL),
                               g_hash_table_new_full(NULL, NULL, NULL, destroy_surface)};
    return typesetter;
}

void typesetter_free(Typesetter *typesetter) {
    g_object_unref(typesetter->left_to_right);
    g_object_unref(typesetter->right_to_left);
    g_hash_table_unref(typesetter->pictures);
    g_free(typesetter);
}

typedef struct {
    Typesetter *typesetter;
    GString *markup;
    GPtrArray *objects; /* a drawing for each OBJECT in the markup */
    double size;
} Paragraph;

static void add_text(const Paragraph *paragraph, const char *text) {
    g_autofree char *line = g_strdelimit(g_strdup(text), "\n\t", ' ');
    g_autoptr(GString) escaped = g_string_new(NULL);
    html_append_text(escaped, line);
    g_string_replace(escaped, OBJECT, "", 0);
    g_string_append(paragraph->markup, escaped->str);
}

static void add_object(const Paragraph *paragraph, Drawing *object) {
    g_ptr_array_add(paragraph->objects, object);
    g_string_append(paragraph->markup, OBJECT);
}

static void add_formula(const Paragraph *paragraph, const Math *row) {
    g_string_append(paragraph->markup, "<span face='" FORMULA_FONT "'>");
    for (guint i = 0; i < row->items->len; i++) {
        const Math *const item = math_item(row, i);
        g_string_append(paragraph->markup, math_space_before(row, i));
        if (math_is_flat(item)) math_append_tags(paragraph->markup, item);
        else
            add_object(paragraph,
                       math_draw(paragraph->typesetter->left_to_right, item, paragraph->size));
    }
    g_string_append(paragraph->markup, "</span>");
}

static void add_picture(const Paragraph *paragraph, Picture picture) {
    GHashTable *const decoded = paragraph->typesetter->pictures;
    GBytes *const png = picture.file->bytes;
    if (!g_hash_table_contains(decoded, png))
        g_hash_table_insert(decoded, png, picture_decode(png));
    add_object(paragraph, drawing_of_picture(g_hash_table_lookup(decoded, png),
                                             picture.width * POINTS_PER_PIXEL,
                                             picture.height * POINTS_PER_PIXEL));
}

// NOLINTNEXTLINE(misc-no-recursion): ELEMENT_MAX_DEPTH bounds it.
static void add_element(const Paragraph *paragraph, const Element *element) {
    static const char *const tags[] = {[ELEMENT_EMPHASIS] = "i",
                                       [ELEMENT_STRONG] = "b",
                                       [ELEMENT_STRUCK] = "s",
                                       [ELEMENT_SUPERSCRIPT] = "sup",
                                       [ELEMENT_SUBSCRIPT] = "sub"};
    GString *const markup = paragraph->markup;
    const bool is_isolated = paragraph->typesetter->document->has_right_to_left &&
                             (element->formula || element->kind == ELEMENT_CODE);
    if (is_isolated) g_string_append(markup, ISOLATE_LEFT_TO_RIGHT);
    if (element->formula) add_formula(paragraph, element->formula->root);
    if (element->kind == ELEMENT_TEXT) add_text(paragraph, element->text);
    if (element->kind == ELEMENT_LINE_BREAK) g_string_append(markup, "\u2028");
    if (element->kind == ELEMENT_PICTURE) add_picture(paragraph, element->picture);
    if (element->kind == ELEMENT_CODE) {
        g_string_append_printf(markup, "<span background='#eee' allow_breaks='%s'><tt>",
                               strlen(element->text) > UNBROKEN_CODE ? "true" : "false");
        add_text(paragraph, element->text);
        g_string_append(markup, "</tt></span>");
    }
    if (is_isolated) g_string_append(markup, ISOLATE_END);
    const char *const tag = tags[element->kind];
    if (tag) g_string_append_printf(markup, "<%s>", tag);
    for (guint i = 0; i < element->children->len; i++)
        add_element(paragraph, element_child(element, i));
    if (tag) g_string_append_printf(markup, "</%s>", tag);
    if (element->kind == ELEMENT_LINK || element->kind == ELEMENT_PICTURE) {
        g_autofree char *note = element_printed_note(element);
        add_text(paragraph, note);
    }
}

/* Tells Pango the size of each object, after shrinking one that is too large for a line. */
static void reserve_objects(PangoLayout *layout, const GPtrArray *objects, double width) {
    PangoAttrList *const attributes = pango_attr_list_copy(pango_layout_get_attributes(layout));
    const char *const text = pango_layout_get_text(layout), *at = text;
    for (guint i = 0; i < objects->len; i++, at += strlen(OBJECT)) {
        Drawing *const object = objects->pdata[i];
        const double excess =
            MAX(object->width / width, (object->ascent + object->descent) / TALLEST_OBJECT);
        if (excess > 1) drawing_scale(object, 1 / excess, 1 / excess);
        const PangoRectangle room = {.width = pango_units_from_double(object->width)};
        PangoAttribute *const shape = pango_attr_shape_new(&room, &room);
        at = strstr(at, OBJECT);
        shape->start_index = (guint)(at - text);
        shape->end_index = shape->start_index + (guint)strlen(OBJECT);
        pango_attr_list_insert(attributes, shape);
    }
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
}

/* Moves into a line's drawing the objects that stand in it. `next` counts those that were moved. */
static void put_objects(Drawing *drawing, PangoLayoutLine *line, const GPtrArray *objects,
                        guint *next) {
    const char *const text = pango_layout_get_text(line->layout);
    for (int index = line->start_index; index < line->start_index + line->length; index++) {
        if (*next == objects->len || strncmp(text + index, OBJECT, strlen(OBJECT)) != 0) continue;
        int leading, trailing;
        pango_layout_line_index_to_x(line, index, FALSE, &leading);
        pango_layout_line_index_to_x(line, index, TRUE, &trailing);
        drawing_put(drawing, objects->pdata[(*next)++],
                    pango_units_to_double(MIN(leading, trailing)), 0);
    }
}

/* `spacing` is the least distance between baselines, of which a quarter lies below. */
static Drawing *line_around(Drawing *content, double x, double spacing) {
    Drawing *const line = drawing_new();
    drawing_put(line, content, x, 0);
    line->ascent = MAX(line->ascent + 1, spacing * 0.75);
    line->descent = MAX(line->descent + 0.5, spacing * 0.25);
    return line;
}

static GSList *wrapped_lines(PangoLayout *layout, double width, PangoWrapMode mode) {
    pango_layout_set_width(layout, pango_units_from_double(width));
    pango_layout_set_wrap(layout, mode);
    return pango_layout_get_lines_readonly(layout);
}

GPtrArray *typeset_text(Typesetter *typesetter, const Element *block, TextStyle style,
                        double width) {
    g_autoptr(GString) markup = g_string_new(style.is_bold ? "<b>" : "");
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    add_element(&(Paragraph){typesetter, markup, objects, style.size}, block);
    if (style.is_bold) g_string_append(markup, "</b>");
    const bool is_right_to_left = document_block_is_right_to_left(typesetter->document, block);
    g_autoptr(PangoLayout) layout =
        layout_of_markup(is_right_to_left ? typesetter->right_to_left : typesetter->left_to_right,
                         TEXT_FONT, style.size, markup->str);
    reserve_objects(layout, objects, width);
    const double share =
        style.side == 'c' ? 0.5 : style.side == 'r' || (style.side != 'l' && is_right_to_left);
    GPtrArray *const lines = drawings_new();
    guint next = 0;
    for (GSList *line = wrapped_lines(layout, width, PANGO_WRAP_WORD_CHAR); line;
         line = line->next) {
        Drawing *const content = drawing_of_line(line->data, NULL);
        put_objects(content, line->data, objects, &next);
        g_ptr_array_add(lines,
                        line_around(content, (width - content->width) * share, style.size * 1.45));
    }
    g_assert(next == objects->len);
    return lines;
}

double typeset_text_width(Typesetter *typesetter, const Element *block, TextStyle style) {
    style.side = 'l';
    g_autoptr(GPtrArray) lines = typeset_text(typesetter, block, style, UNBOUNDED_WIDTH);
    double width = 0;
    for (guint i = 0; i < lines->len; i++) width = MAX(width, ((Drawing *)lines->pdata[i])->width);
    return width + 1; /* against rounding */
}

static PangoLayout *lay_out_code(const Typesetter *typesetter, const char *code, double size) {
    g_autoptr(GString) markup = g_string_new(NULL);
    html_append_text(markup, code);
    if (g_str_has_suffix(code, "\n")) g_string_truncate(markup, markup->len - 1);
    return layout_of_markup(typesetter->left_to_right, CODE_FONT, size, markup->str);
}

double typeset_code_width(const Typesetter *typesetter, const char *code) {
    g_autoptr(PangoLayout) layout = lay_out_code(typesetter, code, CODE_SIZE);
    int width;
    pango_layout_get_size(layout, &width, NULL);
    return pango_units_to_double(width) + 1; /* against rounding */
}

GPtrArray *typeset_code(const Typesetter *typesetter, const char *code, double width,
                        bool *is_broken) {
    const double fitting_size = CODE_SIZE * width / typeset_code_width(typesetter, code);
    const bool fits = fitting_size >= SMALLEST_CODE_SIZE;
    const double size = fits ? MIN(fitting_size, CODE_SIZE) : CODE_SIZE;
    g_autoptr(PangoLayout) layout = lay_out_code(typesetter, code, size);
    g_autoptr(PangoLayout) mark = lay_out_code(typesetter, "↩", size);
    GPtrArray *const lines = drawings_new();
    for (GSList *line =
             wrapped_lines(layout, fits ? UNBOUNDED_WIDTH : width - size, PANGO_WRAP_CHAR);
         line; line = line->next) {
        Drawing *const content = drawing_of_line(line->data, NULL);
        if (line->next && !((PangoLayoutLine *)line->next->data)->is_paragraph_start) {
            drawing_put(content, drawing_of_line(pango_layout_get_line_readonly(mark, 0), NULL),
                        width - size / 2, 0);
            *is_broken = true;
        }
        content->ascent = content->descent = 0; /* all lines are alike, so that a grid is regular */
        g_ptr_array_add(lines, line_around(content, 0, size * 1.22));
    }
    return lines;
}
