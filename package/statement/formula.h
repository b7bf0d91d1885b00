/* Simple TeX formulas for readers without TeX: in HTML, which Pango reads too. */
#ifndef PACKAGE_STATEMENT_FORMULA_H
#define PACKAGE_STATEMENT_FORMULA_H

#include <stdbool.h>

/* Uses only the tags i, b, tt, sub and sup. NULL if the formula needs more than docs/statements.md
 * lists. */
char *formula_to_html(const char *tex);

/* Whether braces pair up and no bare % or # would derail TeX. */
bool formula_is_well_formed(const char *tex);

#endif
