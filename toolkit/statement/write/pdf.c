#include "toolkit/statement/write/pdf.h"

#include <cairo-pdf.h>

#include "toolkit/statement/write/pdf_text.h"

/* In points. */
enum {
    PAGE_WIDTH = 595,
    PAGE_HEIGHT = 842,
    MARGIN = 64,
    TEXT_WIDTH = PAGE_WIDTH - 2 * MARGIN,
    PAGE_END = PAGE_HEIGHT - MARGIN,
    INDENT = 22,
    PADDING = 5, /* within a cell or around code */
    BLOCK_GAP = 6,
    SECTION_GAP = 14,
    TALLEST_UNSPLIT = 460 /* what is no taller goes to the next page whole, as a grid should */
};

#define RULE_WIDTH 0.4

static const TextStyle body_style = {.size = 10}, small_style = {.size = 8};

typedef struct {
    Drawing *drawing; /* its x counts from the left margin */
    double space_above;
    bool stays_with_next;
    int page;
    double baseline;
} Strip;

typedef struct {
    const Document *document;
    Typesetter *typesetter;
    const char *broken_line_note;
    GArray *strips;
    double space; /* is owed above the next strip */
} Galley;

/* The part of the page's width that a block has. */
typedef struct {
    double left, width;
} Frame;

static Strip *strip_at(const Galley *galley, guint index) {
    return &g_array_index(galley->strips, Strip, index);
}

static void add_strip(Galley *galley, Drawing *drawing, double left, bool stays_with_next) {
    const Strip strip = {drawing_new(), galley->space, stays_with_next, 0, 0};
    drawing_put(strip.drawing, drawing, left, 0);
    g_array_append_val(galley->strips, strip);
    galley->space = 0;
}

static Drawing *take_line(GPtrArray *lines, guint index) {
    return index < lines->len ? g_steal_pointer(&lines->pdata[index]) : drawing_new();
}

static Element *paragraph_of(const char *text) {
    Element *const paragraph = element_new(ELEMENT_PARAGRAPH, NULL);
    element_add(paragraph, ELEMENT_TEXT, text);
    return paragraph;
}

/* Neither its first line nor its last stands alone on a page. */
static void add_text(Galley *galley, const Element *block, TextStyle style, Frame frame) {
    g_autoptr(GPtrArray) lines = typeset_text(galley->typesetter, block, style, frame.width);
    for (guint i = 0; i < lines->len; i++)
        add_strip(galley, take_line(lines, i), frame.left,
                  block->kind == ELEMENT_HEADING || (i == 0 && lines->len > 1) ||
                      i + 2 == lines->len);
}

/* Sets columns of lines side by side in one ruled row, whose strips stay together. */
static void add_row(Galley *galley, GPtrArray *const *columns, const Frame *frames, guint count,
                    bool is_shaded) {
    guint height = 0;
    for (guint k = 0; k < count; k++) height = MAX(height, columns[k]->len);
    for (guint i = 0; i < height; i++) {
        Drawing *const strip = drawing_new();
        for (guint k = 0; k < count; k++)
            drawing_put(strip, take_line(columns[k], i), frames[k].left + PADDING, 0);
        const double top = -(strip->ascent += i == 0 ? PADDING / 2.0 : 0);
        const double bottom = strip->descent += i + 1 == height ? PADDING / 2.0 : 0;
        for (guint k = 0; k < count; k++) {
            const double left = frames[k].left, right = left + frames[k].width;
            if (is_shaded) drawing_add_shade(strip, left, top, frames[k].width, bottom - top);
            drawing_add_stroke(strip, left, top, left, bottom, RULE_WIDTH);
            drawing_add_stroke(strip, right, top, right, bottom, RULE_WIDTH);
            if (i == 0) drawing_add_stroke(strip, left, top, right, top, RULE_WIDTH);
            if (i + 1 == height) drawing_add_stroke(strip, left, bottom, right, bottom, RULE_WIDTH);
        }
        add_strip(galley, strip, 0, is_shaded || i + 1 < height);
    }
}

static void add_code(Galley *galley, const char *code, Frame frame) {
    bool is_broken = false;
    g_autoptr(GPtrArray) lines =
        typeset_code(galley->typesetter, code, frame.width - 2 * PADDING, &is_broken);
    add_row(galley, &lines, &frame, 1, false);
    if (!is_broken) return;
    g_autoptr(Element) note = paragraph_of(galley->broken_line_note);
    strip_at(galley, galley->strips->len - 1)->stays_with_next = true;
    add_text(galley, note, small_style, frame);
}

static TextStyle heading_style(const Element *heading) {
    if (heading->number == TITLE_LEVEL) return (TextStyle){20, true, 'c'};
    return (TextStyle){heading->number == SECTION_LEVEL ? 12 : 10, true, '-'};
}

/* False if the input or the output needs more than half the width. */
static bool add_sample_side_by_side(Galley *galley, const Element *sample) {
    const double half = TEXT_WIDTH / 2.0, room = half - 2 * PADDING;
    const Frame frames[] = {{0, half}, {half, half}};
    for (guint k = 0; k < 2; k++)
        if (typeset_code_width(galley->typesetter, element_child(sample, 2 * k + 1)->text) > room)
            return false;
    Drawing *const headings = drawing_new();
    GPtrArray *columns[2];
    bool is_broken = false;
    for (guint k = 0; k < 2; k++) {
        g_autoptr(GPtrArray) heading = typeset_text(
            galley->typesetter, element_child(sample, 2 * k), (TextStyle){10, true, 'l'}, half);
        drawing_put(headings, take_line(heading, 0), frames[k].left, 0);
        columns[k] = typeset_code(galley->typesetter, element_child(sample, 2 * k + 1)->text, room,
                                  &is_broken);
    }
    galley->space = SECTION_GAP;
    add_strip(galley, headings, 0, true);
    add_row(galley, columns, frames, 2, false);
    for (guint k = 0; k < 2; k++) g_ptr_array_unref(columns[k]);
    return true;
}

/* Each column gets the width that it needs, but the widest are narrowed alike until all fit. */
static Frame *plan_columns(const Galley *galley, const Element *table, Frame frame) {
    const guint count = (guint)strlen(table->text);
    Frame *const columns = g_new0(Frame, count);
    for (guint i = 0; i < table->children->len; i++) {
        for (guint k = 0; k < count; k++) {
            const double width =
                typeset_text_width(galley->typesetter, element_child(element_child(table, i), k),
                                   (TextStyle){body_style.size, i == 0, 'l'});
            columns[k].width = MAX(columns[k].width, width + 2 * PADDING);
        }
    }
    int most = TEXT_WIDTH + 1;
    double total;
    do {
        most--;
        total = 0;
        for (guint k = 0; k < count; k++) total += MIN(columns[k].width, most);
    } while (total > frame.width);
    const bool is_mirrored = document_block_is_right_to_left(galley->document, table);
    double left = frame.left + (frame.width - total) / 2;
    for (guint k = 0; k < count; k++) {
        Frame *const column = &columns[is_mirrored ? count - 1 - k : k];
        *column = (Frame){left, MIN(column->width, most)};
        left += column->width;
    }
    return columns;
}

static void add_table(Galley *galley, const Element *table, Frame frame) {
    const guint count = (guint)strlen(table->text);
    g_autofree Frame *frames = plan_columns(galley, table, frame);
    g_autofree GPtrArray **cells = g_new(GPtrArray *, count);
    for (guint i = 0; i < table->children->len; i++) {
        for (guint k = 0; k < count; k++)
            cells[k] = typeset_text(galley->typesetter, element_child(element_child(table, i), k),
                                    (TextStyle){body_style.size, i == 0, table->text[k]},
                                    frames[k].width - 2 * PADDING);
        add_row(galley, cells, frames, count, i == 0);
        strip_at(galley, galley->strips->len - 1)->stays_with_next = i + 1 < table->children->len;
        for (guint k = 0; k < count; k++) g_ptr_array_unref(cells[k]);
    }
}

static void add_rule(Galley *galley, Frame frame) {
    Drawing *const rule = drawing_new();
    drawing_add_stroke(rule, 0, 0, frame.width, 0, RULE_WIDTH);
    rule->ascent = rule->descent = 2;
    add_strip(galley, rule, frame.left, false);
}

static Frame indented(Frame frame, double indent, bool is_right_to_left) {
    return (Frame){frame.left + (is_right_to_left ? 0 : indent), frame.width - indent};
}

static Drawing *draw_words(const Galley *galley, const char *text, TextStyle style, double width) {
    g_autoptr(Element) paragraph = paragraph_of(text);
    g_autoptr(GPtrArray) lines = typeset_text(galley->typesetter, paragraph, style, width);
    Drawing *const words = drawing_new();
    for (guint i = 0; i < lines->len; i++)
        drawing_put(words, take_line(lines, i), 0, (i + 1.0 - lines->len) * style.size * 1.2);
    return words;
}

static void add_block(Galley *galley, const Element *block, Frame frame);

// NOLINTBEGIN(misc-no-recursion): ELEMENT_MAX_DEPTH bounds it.

static void add_blocks(Galley *galley, const Element *parent, Frame frame, double gap) {
    for (guint i = 0; i < parent->children->len; i++) {
        if (i) galley->space = gap;
        add_block(galley, element_child(parent, i), frame);
    }
}

static void add_list(Galley *galley, const Element *list, Frame frame) {
    const bool is_mirrored = document_block_is_right_to_left(galley->document, list);
    const double gap = list->is_tight ? 1 : BLOCK_GAP;
    /* Each digit past the first widens the indent by its own width. */
    const int digits = g_snprintf(NULL, 0, "%u", (guint)list->number + list->children->len);
    const double indent = INDENT + (list->is_numbered ? (digits - 1) * 6.4 : 0);
    for (guint i = 0; i < list->children->len; i++) {
        const guint first = galley->strips->len;
        if (i) galley->space = gap;
        add_blocks(galley, element_child(list, i), indented(frame, indent, is_mirrored), gap);
        if (galley->strips->len == first) add_strip(galley, drawing_new(), 0, false);
        g_autofree char *label =
            list->is_numbered ? g_strdup_printf("%u.", (guint)list->number + i) : g_strdup("•");
        const TextStyle style = {body_style.size, false, is_mirrored ? 'l' : 'r'};
        drawing_put(strip_at(galley, first)->drawing,
                    draw_words(galley, label, style, indent - PADDING),
                    frame.left + (is_mirrored ? frame.width - indent + PADDING : 0), 0);
    }
}

static void add_block(Galley *galley, const Element *block, Frame frame) {
    const bool is_picture =
        block->children->len == 1 && element_last(block)->kind == ELEMENT_PICTURE;
    if (block->kind == ELEMENT_HEADING) {
        galley->space = SECTION_GAP;
        add_text(galley, block, heading_style(block), frame);
    } else if (block->kind == ELEMENT_PARAGRAPH || block->kind == ELEMENT_DISPLAY) {
        add_text(galley, block,
                 (TextStyle){body_style.size, false, block->formula || is_picture ? 'c' : '-'},
                 frame);
    } else if (block->kind == ELEMENT_CODE_BLOCK) {
        add_code(galley, block->text, frame);
    } else if (block->kind == ELEMENT_LIST) {
        add_list(galley, block, frame);
    } else if (block->kind == ELEMENT_TABLE) {
        add_table(galley, block, frame);
    } else if (block->kind == ELEMENT_RULE) {
        add_rule(galley, frame);
    } else if (block->kind == ELEMENT_QUOTE) {
        add_blocks(galley, block, (Frame){frame.left + INDENT, frame.width - 2 * INDENT},
                   BLOCK_GAP);
    } else if (block->kind != ELEMENT_SAMPLE || !add_sample_side_by_side(galley, block)) {
        add_blocks(galley, block, frame, BLOCK_GAP);
    }
}

// NOLINTEND(misc-no-recursion)

static void add_document(Galley *galley) {
    const Element *const body = galley->document->body;
    const Frame page = {0, TEXT_WIDTH};
    add_block(galley, element_child(body, 0), page);
    add_text(galley, element_child(body, 1), (TextStyle){body_style.size, false, 'c'}, page);
    galley->space = BLOCK_GAP;
    add_rule(galley, page);
    for (guint i = 2; i < body->children->len; i++) {
        galley->space = BLOCK_GAP;
        add_block(galley, element_child(body, i), page);
    }
}

static double height_of(const Strip *strip) {
    return strip->space_above + strip->drawing->ascent + strip->drawing->descent;
}

/* The height of the strips that stay together from this one on. Of too many, only a few count. */
static double room_needed(const Galley *galley, guint first) {
    enum { FEW = 3 };
    double height = 0, height_of_few = 0;
    for (guint i = first; i < galley->strips->len; i++) {
        height += height_of(strip_at(galley, i));
        if (i < first + FEW) height_of_few = height;
        if (!strip_at(galley, i)->stays_with_next) break;
        if (height > TALLEST_UNSPLIT && i >= first + FEW) return height_of_few;
    }
    return height;
}

/* Gives the number of pages. */
static int deal_onto_pages(const Galley *galley) {
    int page = 1;
    double y = MARGIN;
    for (guint i = 0; i < galley->strips->len; i++) {
        Strip *const strip = strip_at(galley, i);
        const bool is_first = i == 0 || !strip_at(galley, i - 1)->stays_with_next;
        if (i > 0 && y + (is_first ? room_needed(galley, i) : height_of(strip)) > PAGE_END) {
            page++;
            y = MARGIN;
        }
        if (y > MARGIN) y += strip->space_above;
        strip->page = page;
        strip->baseline = y + strip->drawing->ascent;
        y = strip->baseline + strip->drawing->descent;
    }
    return page;
}

static void paint_margins(const Galley *galley, cairo_t *canvas, int page, int pages) {
    const double size = small_style.size, name_width = TEXT_WIDTH * 0.4;
    g_autofree char *number =
        g_strdup_printf(ISOLATE_LEFT_TO_RIGHT "%d / %d" ISOLATE_END, page, pages);
    g_autoptr(Drawing) foot = draw_words(galley, number, (TextStyle){size, false, 'c'}, TEXT_WIDTH);
    drawing_paint(foot, canvas, MARGIN, PAGE_END + MARGIN / 2.0);
    if (page == 1) return;
    g_autofree char *limits = element_plain_text(element_child(galley->document->body, 1));
    g_autoptr(Drawing) head =
        draw_words(galley, galley->document->name, (TextStyle){size, true, 'l'}, name_width);
    drawing_put(head,
                draw_words(galley, limits, (TextStyle){size, false, 'r'}, TEXT_WIDTH - name_width),
                name_width, 0);
    drawing_add_stroke(head, 0, PADDING, TEXT_WIDTH, PADDING, RULE_WIDTH);
    drawing_paint(head, canvas, MARGIN, MARGIN - SECTION_GAP - PADDING);
}

static cairo_status_t append_bytes(void *file, const unsigned char *bytes, unsigned count) {
    g_byte_array_append(file, bytes, count);
    return CAIRO_STATUS_SUCCESS;
}

static GBytes *paint_pages(const Galley *galley) {
    const int pages = deal_onto_pages(galley);
    GByteArray *const file = g_byte_array_new();
    cairo_surface_t *const pdf =
        cairo_pdf_surface_create_for_stream(append_bytes, file, PAGE_WIDTH, PAGE_HEIGHT);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, galley->document->name);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
    cairo_t *const canvas = cairo_create(pdf);
    guint next = 0;
    for (int page = 1; page <= pages; page++) {
        for (; next < galley->strips->len && strip_at(galley, next)->page == page; next++)
            drawing_paint(strip_at(galley, next)->drawing, canvas, MARGIN,
                          strip_at(galley, next)->baseline);
        paint_margins(galley, canvas, page, pages);
        cairo_show_page(canvas);
    }
    const bool is_painted = cairo_status(canvas) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(canvas);
    cairo_surface_finish(pdf);
    const bool is_written = is_painted && cairo_surface_status(pdf) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(pdf);
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(file);
    return is_written ? g_steal_pointer(&bytes) : NULL;
}

GBytes *pdf_write(const Document *document, const char *broken_line_note, gunichar *missing) {
    g_autoptr(Typesetter) typesetter = typesetter_new(document);
    g_autoptr(GArray) strips = g_array_new(FALSE, FALSE, sizeof(Strip));
    Galley galley = {document, typesetter, broken_line_note, strips, 0};
    add_document(&galley);
    *missing = 0;
    for (guint i = 0; i < strips->len && !*missing; i++)
        *missing = strip_at(&galley, i)->drawing->missing;
    GBytes *const pdf = *missing ? NULL : paint_pages(&galley);
    for (guint i = 0; i < strips->len; i++) drawing_free(strip_at(&galley, i)->drawing);
    return pdf;
}
