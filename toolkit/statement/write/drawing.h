/* Something to be printed, with its size known and its place still open: a symbol, a fraction, a
 * line of text, a row of a table. Small drawings are put into larger ones, and painted last.
 *
 * Lengths are in points. The origin is the left end of the baseline, and y runs down. */
#ifndef TOOLKIT_STATEMENT_WRITE_DRAWING_H
#define TOOLKIT_STATEMENT_WRITE_DRAWING_H

#include <pango/pangocairo.h>
#include <stdbool.h>

typedef struct {
    double width, ascent, descent;
    GArray *marks;
    gunichar missing; /* a character in it that no font has, or 0 */
} Drawing;

Drawing *drawing_new(void);
void drawing_free(Drawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Drawing, drawing_free)

/* A GPtrArray that frees its drawings. */
GPtrArray *drawings_new(void);

/* As high and deep as its ink. `color` is a name, or NULL for black. */
Drawing *drawing_of_line(PangoLayoutLine *line, const char *color);

/* It stands on the baseline. */
Drawing *drawing_of_picture(cairo_surface_t *picture, double width, double height);

/* Frees `part`, and makes `whole` large enough to hold it. */
void drawing_put(Drawing *whole, Drawing *part, double x, double y);

/* These two leave its size as it is. Shading lies behind all else. */
void drawing_add_stroke(Drawing *drawing, double x, double y, double to_x, double to_y,
                        double width);
void drawing_add_shade(Drawing *drawing, double x, double y, double width, double height);

void drawing_scale(Drawing *drawing, double across, double down);

void drawing_paint(const Drawing *drawing, cairo_t *canvas, double x, double y);

#define TEXT_FONT "DejaVu Sans,WenQuanYi Micro Hei"
#define CODE_FONT "DejaVu Sans Mono,WenQuanYi Micro Hei Mono"
#define FORMULA_FONT "DejaVu Serif,DejaVu Sans,DejaVu Math TeX Gyre,WenQuanYi Micro Hei"

/* Text in Pango's markup, in which <tt> stands for CODE_FONT. It is not yet wrapped. */
PangoLayout *layout_of_markup(PangoContext *context, const char *font, double size,
                              const char *markup);

#endif
