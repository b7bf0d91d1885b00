/* A formula laid out for the PDF, much as TeX would: each part is drawn by itself, and then placed
 * by its size. Its flat parts are the tags of formula_html.h, set by Pango. */
#ifndef TOOLKIT_STATEMENT_WRITE_FORMULA_DRAWING_H
#define TOOLKIT_STATEMENT_WRITE_FORMULA_DRAWING_H

#include "toolkit/statement/document/formula.h"
#include "toolkit/statement/write/drawing.h"

/* `context` runs from left to right. `em` is the font's size. */
Drawing *math_draw(PangoContext *context, const Math *math, double em);

#endif
