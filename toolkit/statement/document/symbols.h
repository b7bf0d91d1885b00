/* The commands and characters of TeX that stand for one sign or one word in a formula. */
#ifndef TOOLKIT_STATEMENT_DOCUMENT_SYMBOLS_H
#define TOOLKIT_STATEMENT_DOCUMENT_SYMBOLS_H

#include <stdbool.h>

/* TeX's classes of atoms, which decide the space between neighbours. */
typedef enum {
    ATOM_ORDINARY,
    ATOM_OPERATOR,
    ATOM_BINARY,
    ATOM_RELATION,
    ATOM_OPEN,
    ATOM_CLOSE,
    ATOM_PUNCTUATION,
    ATOM_INNER,
    ATOM_SPACE /* asked for by the setter; its neighbours are spaced as if it were not there */
} AtomClass;

typedef struct {
    const char *tex;  /* a spelling that both LaTeX and KaTeX know */
    const char *text; /* what the reader sees */
    AtomClass atom;
    bool is_italic;
    bool takes_limits; /* in a displayed formula its scripts stand above and below it */
} Symbol;

/* `token` is a command with its backslash, or one character. NULL if it is no symbol. */
const Symbol *symbol_find(const char *token);

#endif
