/* Running text and code, broken into the lines of the PDF.
 *
 * Pango breaks the lines and orders the text of both directions. A picture, or a part of a formula
 * that is not flat, is one character to Pango, of the size of the drawing that then takes its
 * place.
 */
#ifndef TOOLKIT_STATEMENT_WRITE_PDF_TEXT_H
#define TOOLKIT_STATEMENT_WRITE_PDF_TEXT_H

#include "toolkit/statement/document/document.h"
#include "toolkit/statement/write/drawing.h"

typedef struct Typesetter Typesetter;

Typesetter *typesetter_new(const Document *document);
void typesetter_free(Typesetter *typesetter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Typesetter, typesetter_free)

typedef struct {
    double size;
    bool is_bold;
    char side; /* l, c or r; anything else for the side at which its direction starts */
} TextStyle;

/* Each of these gives at least one drawing, a line each and `width` wide. */

/* `block` holds inline elements, or is a displayed formula. */
GPtrArray *typeset_text(Typesetter *typesetter, const Element *block, TextStyle style,
                        double width);

/* A line that is too long ends in ↩ and goes on below. `is_broken` is then set. */
GPtrArray *typeset_code(const Typesetter *typesetter, const char *code, double width,
                        bool *is_broken);

/* The width that it needs so that no line is broken. */
double typeset_text_width(Typesetter *typesetter, const Element *block, TextStyle style);
double typeset_code_width(const Typesetter *typesetter, const char *code);

#endif
