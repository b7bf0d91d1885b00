/* A formula in HTML.
 *
 * Most formulas in statements are flat: they run along one line, with at most one script at a time.
 * Those are written in the tags i, b, tt, sub and sup, which every judge's filter lets through and
 * which Pango reads too. The others are written in MathML, which browsers set by themselves. */
#ifndef TOOLKIT_STATEMENT_WRITE_FORMULA_HTML_H
#define TOOLKIT_STATEMENT_WRITE_FORMULA_HTML_H

#include "toolkit/statement/document/formula.h"

bool math_is_flat(const Math *math);

/* `math` must be flat. The space before it is not written. */
void math_append_tags(GString *html, const Math *math);

/* The space before an item of a formula's outermost row. A line may break there only in a long
 * formula, so that a bound such as 1 ≤ n ≤ 100 stays whole. */
const char *math_space_before(const Math *row, guint index);

void formula_append_html(GString *html, const Formula *formula, bool is_displayed);

/* Appends text with its &, <, > and " escaped. */
void html_append_text(GString *html, const char *text);

#endif
