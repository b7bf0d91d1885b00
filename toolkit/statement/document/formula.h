/* A TeX formula as a tree, so that HTML and PDF can show it without TeX.
 *
 * The parser takes the part of LaTeX's maths that statements use, by TeX's own rules for arguments,
 * scripts and spacing. It refuses all else, so a formula that it takes means the same here as on a
 * judge that runs LaTeX, KaTeX or MathJax. */
#ifndef TOOLKIT_STATEMENT_DOCUMENT_FORMULA_H
#define TOOLKIT_STATEMENT_DOCUMENT_FORMULA_H

#include "toolkit/base/failure.h"
#include "toolkit/statement/document/symbols.h"

/* The depth bounds every recursion over the tree. */
enum { FORMULA_MAX_DEPTH = 32, FORMULA_MAX_BYTES = 4096 };

typedef enum {
    MATH_SYMBOL,   /* `text` */
    MATH_ROW,      /* `items`, side by side */
    MATH_SCRIPTS,  /* `base`, with `above` or `below` or both */
    MATH_FRACTION, /* `above` and `below` */
    MATH_ROOT,     /* of `base`; `above` is its degree, or NULL */
    MATH_FENCED,   /* `base` between `text` and `closing`, which grow with it; either may be "" */
    MATH_ACCENT,   /* `text` over `base`, or under it */
    MATH_GRID      /* `items` are rows of cells; `text` has l, c or r for each column */
} MathKind;

/* The accents that are drawn with lines, and not taken from a font. */
#define ACCENT_LINE "‾"
#define ACCENT_FRAME "□"

typedef struct {
    bool is_italic, is_bold, is_monospace;
    const char *color; /* a name that CSS, Pango and LaTeX share, or NULL */
} MathFont;

enum { LINE_ABOVE = 1, LINE_BELOW = 2, MAX_LINED_COLUMNS = 31 };

typedef struct Math {
    MathKind kind;
    AtomClass atom;
    int space_before; /* in eighteenths of an em, TeX's unit */
    char *text;
    const char *closing;
    MathFont font;
    struct Math *base, *above, *below;
    GPtrArray *items;
    bool has_limits; /* scripts on it stand over and under it, not beside it */
    bool is_large;   /* a fraction or an operator at its displayed size */
    bool has_no_bar; /* a fraction that is a binomial coefficient */
    bool is_under;   /* an accent */
    bool is_wide;    /* an accent that grows with its base */
    bool is_tight;   /* a grid with no space between its columns */
    /* Bit k of a grid's: a line stands before column k. Its rows have LINE_ABOVE and LINE_BELOW. */
    guint32 lines;
} Math;

static inline Math *math_item(const Math *math, guint index) {
    return g_ptr_array_index(math->items, index);
}

static inline bool math_has_line_before(const Math *grid, guint column) {
    return column <= MAX_LINED_COLUMNS && (grid->lines >> column & 1);
}

/* The colors that formulas may name and LaTeX has to be told of, each with its "red,green,blue".
 * The last is NULL. */
extern const char *const formula_other_colors[][2];

typedef struct {
    char *tex;  /* on one line, and respelled where LaTeX or KaTeX would not take the original */
    Math *root; /* a row */
} Formula;

/* On failure the error is the cause alone, and `fault` is its offset in `tex`. */
Formula *formula_parse(const char *tex, bool is_displayed, size_t *fault, GError **error);
void formula_free(Formula *formula);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Formula, formula_free)

/* Whether formulas know this command, which is given with its backslash. */
bool formula_knows(const char *command);

#endif
