/* Lengths here are in ems. They are TeX's, adjusted by eye to DejaVu's larger letters. */
#include "toolkit/statement/write/formula_drawing.h"

#include "toolkit/statement/write/formula_html.h"

#define AXIS 0.31 /* the height of a minus sign, on which fractions and brackets are centred */
#define GAP 0.16  /* between a part and a bar or a limit */
#define BAR 0.05  /* the thickness of a line */

/* In points: no smaller script can be read in print. */
#define SMALLEST_EM 5.5

static double script_em(double em) { return MAX(em * 0.75, SMALLEST_EM); }

static Drawing *draw_markup(PangoContext *context, const char *markup, const char *color,
                            double em) {
    g_autoptr(PangoLayout) layout = layout_of_markup(context, FORMULA_FONT, em, markup);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    return drawing_of_line(pango_layout_get_line_readonly(layout, 0), color);
}

static Drawing *centred_on_axis(Drawing *part, double em) {
    Drawing *const whole = drawing_new();
    drawing_put(whole, part, 0, (part->ascent - part->descent) / 2 - AXIS * em);
    return whole;
}

static void add_path(Drawing *drawing, const double (*points)[2], size_t count, double em) {
    for (size_t i = 1; i < count; i++)
        drawing_add_stroke(drawing, points[i - 1][0], points[i - 1][1], points[i][0], points[i][1],
                           BAR * em);
}

/* Puts `part` in the middle of `width`, over or under all that `whole` holds. */
static void stack(Drawing *whole, Drawing *part, double width, bool is_under, double gap) {
    drawing_put(whole, part, (width - part->width) / 2,
                is_under ? whole->descent + gap + part->ascent
                         : -whole->ascent - gap - part->descent);
}

// NOLINTBEGIN(misc-no-recursion): FORMULA_MAX_DEPTH bounds it.

static Drawing *draw_scripts(PangoContext *context, const Math *math, double em) {
    Drawing *const whole = drawing_new(), *const base = math_draw(context, math->base, em);
    Drawing *const above =
        math->above ? math_draw(context, math->above, script_em(em)) : drawing_new();
    Drawing *const below =
        math->below ? math_draw(context, math->below, script_em(em)) : drawing_new();
    if (math->base->has_limits) {
        const double width = MAX(base->width, MAX(above->width, below->width));
        drawing_put(whole, base, (width - base->width) / 2, 0);
        stack(whole, above, width, false, math->above ? GAP * em : 0);
        stack(whole, below, width, true, math->below ? GAP * em : 0);
        return whole;
    }
    const double x = base->width + 0.05 * em;
    const double rise = MAX(MAX(0.42 * em, base->ascent - 0.35 * em), above->descent + 0.2 * em);
    double drop = MAX(MAX(0.2 * em, base->descent), below->ascent - 0.45 * em);
    if (math->above) drop = MAX(drop, below->ascent + above->descent + GAP * em - rise);
    drawing_put(whole, base, 0, 0);
    drawing_put(whole, above, x, math->above ? -rise : 0);
    drawing_put(whole, below, x, math->below ? drop : 0);
    return whole;
}

static Drawing *draw_fraction(PangoContext *context, const Math *math, double em) {
    const double inner_em = math->is_large ? em : script_em(em), axis = -AXIS * em;
    Drawing *const whole = drawing_new();
    Drawing *const above = math_draw(context, math->above, inner_em);
    Drawing *const below = math_draw(context, math->below, inner_em);
    const double width = MAX(above->width, below->width) + 2 * GAP * em;
    drawing_put(whole, above, (width - above->width) / 2,
                axis - GAP * em - MAX(above->descent, 0.15 * inner_em));
    drawing_put(whole, below, (width - below->width) / 2,
                axis + GAP * em + MAX(below->ascent, 0.75 * inner_em));
    if (!math->has_no_bar)
        drawing_add_stroke(whole, GAP * em / 2, axis, width - GAP * em / 2, axis, BAR * em);
    whole->width = width;
    return whole;
}

static Drawing *draw_root(PangoContext *context, const Math *math, double em) {
    Drawing *const whole = drawing_new(), *const base = math_draw(context, math->base, em);
    const double top = -MAX(base->ascent, 0.6 * em) - GAP * em,
                 bottom = MAX(base->descent, 0.05 * em);
    const double hook = bottom - 0.45 * em;
    if (math->above) {
        Drawing *const degree = math_draw(context, math->above, script_em(script_em(em)));
        drawing_put(whole, degree, 0, hook - GAP * em - degree->descent);
    }
    const double x = MAX(0, whole->width - 0.35 * em), start = x + 0.7 * em;
    const double points[][2] = {{x + 0.05 * em, hook + 0.08 * em},
                                {x + 0.17 * em, hook},
                                {x + 0.36 * em, bottom},
                                {x + 0.64 * em, top},
                                {start + base->width, top}};
    add_path(whole, points, G_N_ELEMENTS(points), em);
    drawing_put(whole, base, start, 0);
    whole->ascent = MAX(whole->ascent, BAR * em - top);
    whole->width += BAR * em;
    return whole;
}

static Drawing *draw_bracket(PangoContext *context, const char *bracket, double height, double em) {
    Drawing *const glyph = draw_markup(context, bracket, NULL, em);
    const double own_height = glyph->ascent + glyph->descent;
    if (own_height > 0 && own_height < height) drawing_scale(glyph, 1, height / own_height);
    return centred_on_axis(glyph, em);
}

static Drawing *draw_fenced(PangoContext *context, const Math *math, double em) {
    Drawing *const whole = drawing_new(), *const base = math_draw(context, math->base, em);
    const double height = 2 * MAX(base->ascent - AXIS * em, base->descent + AXIS * em) + GAP * em;
    drawing_put(whole, draw_bracket(context, math->text, height, em), 0, 0);
    drawing_put(whole, base, whole->width, 0);
    drawing_put(whole, draw_bracket(context, math->closing, height, em), whole->width, 0);
    return whole;
}

/* A line, or with a `depth`, a brace that points that far down. */
static Drawing *draw_span(double width, double depth, double em) {
    Drawing *const span = drawing_new();
    const double bend = MIN(ABS(depth) / 2, width / 4), middle = width / 2;
    const double points[][2] = {{0, -depth / 2},     {bend, 0},          {middle - bend, 0},
                                {middle, depth / 2}, {middle + bend, 0}, {width - bend, 0},
                                {width, -depth / 2}};
    add_path(span, points, G_N_ELEMENTS(points), em);
    span->width = width;
    span->ascent = span->descent = (ABS(depth) + BAR * em) / 2;
    return span;
}

static Drawing *framed(Drawing *base, double em) {
    Drawing *const whole = drawing_new();
    const double margin = 1.5 * GAP * em;
    drawing_put(whole, base, margin, 0);
    const double right = whole->width += margin;
    const double top = -(whole->ascent += margin), bottom = whole->descent += margin;
    const double corners[][2] = {{0, top}, {right, top}, {right, bottom}, {0, bottom}, {0, top}};
    add_path(whole, corners, G_N_ELEMENTS(corners), em);
    return whole;
}

static Drawing *draw_accent(PangoContext *context, const Math *math, double em) {
    Drawing *const whole = math_draw(context, math->base, em);
    if (g_str_equal(math->text, ACCENT_FRAME)) return framed(whole, em);
    const double brace = math->is_under ? 0.4 * em : -0.4 * em;
    Drawing *accent;
    if (strstr(ACCENT_LINE "⏞⏟", math->text)) {
        accent = draw_span(whole->width, g_str_equal(math->text, ACCENT_LINE) ? 0 : brace, em);
    } else {
        accent =
            draw_markup(context, math->text, NULL, strstr("→←↔", math->text) ? script_em(em) : em);
        if (math->is_wide && accent->width > 0 && whole->width > accent->width)
            drawing_scale(accent, whole->width / accent->width, 1);
    }
    stack(whole, accent, whole->width, math->is_under, 0.1 * em);
    return whole;
}

static Drawing *draw_grid(PangoContext *context, const Math *grid, double em) {
    const guint columns = (guint)strlen(grid->text);
    g_autofree double *widths = g_new0(double, columns);
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (guint i = 0; i < grid->items->len; i++) {
        for (guint k = 0; k < math_item(grid, i)->items->len; k++) {
            Drawing *const cell = math_draw(context, math_item(math_item(grid, i), k), em);
            widths[k] = MAX(widths[k], cell->width);
            g_ptr_array_add(cells, cell);
        }
    }
    Drawing *const whole = drawing_new();
    const double gap = grid->is_tight ? 0 : em, margin = grid->lines ? gap / 2 : 0;
    double width = 2 * margin - gap;
    for (guint k = 0; k < columns; k++) width += widths[k] + gap;
    for (guint i = 0, next = 0; i < grid->items->len; i++) {
        Drawing *const row = drawing_new();
        double x = margin;
        for (guint k = 0; k < math_item(grid, i)->items->len; k++) {
            Drawing *const cell = cells->pdata[next++];
            const double share = grid->text[k] == 'l' ? 0 : grid->text[k] == 'r' ? 1 : 0.5;
            drawing_put(row, cell, x + (widths[k] - cell->width) * share, 0);
            x += widths[k] + gap;
        }
        row->descent = MAX(row->descent, 0.2 * em);
        const guint32 lines = math_item(grid, i)->lines;
        const double top = whole->descent + (i ? GAP * em : 0);
        const double baseline = top + (i || lines ? GAP * em : 0) + MAX(row->ascent, 0.75 * em);
        drawing_put(whole, row, 0, baseline);
        if (lines & LINE_ABOVE) drawing_add_stroke(whole, 0, top, width, top, BAR * em);
        if (!(lines & LINE_BELOW)) continue;
        whole->descent += GAP * em;
        drawing_add_stroke(whole, 0, whole->descent, width, whole->descent, BAR * em);
    }
    whole->width = MAX(whole->width, width);
    double x = 0;
    for (guint k = 0; k <= columns; k++) {
        if (math_has_line_before(grid, k))
            drawing_add_stroke(whole, x, 0, x, whole->descent, BAR * em);
        if (k < columns) x += widths[k] + gap;
    }
    return centred_on_axis(whole, em);
}

Drawing *math_draw(PangoContext *context, const Math *math, double em) {
    if (math->kind == MATH_SYMBOL || math_is_flat(math)) {
        g_autoptr(GString) tags = g_string_new(NULL);
        math_append_tags(tags, math);
        Drawing *const text =
            draw_markup(context, tags->str, math->font.color, math->is_large ? 1.6 * em : em);
        return math->is_large ? centred_on_axis(text, em) : text;
    }
    if (math->kind == MATH_SCRIPTS) return draw_scripts(context, math, em);
    if (math->kind == MATH_FRACTION) return draw_fraction(context, math, em);
    if (math->kind == MATH_ROOT) return draw_root(context, math, em);
    if (math->kind == MATH_FENCED) return draw_fenced(context, math, em);
    if (math->kind == MATH_ACCENT) return draw_accent(context, math, em);
    if (math->kind == MATH_GRID) return draw_grid(context, math, em);
    Drawing *const row = drawing_new();
    for (guint i = 0; i < math->items->len; i++) {
        const Math *const item = math_item(math, i);
        drawing_put(row, math_draw(context, item, em), row->width + item->space_before * em / 18,
                    0);
    }
    return row;
}

// NOLINTEND(misc-no-recursion)
