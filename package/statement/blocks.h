/* A document as a flat list of things to set one below the other. */
#ifndef PACKAGE_STATEMENT_BLOCKS_H
#define PACKAGE_STATEMENT_BLOCKS_H

#include "package/statement/document.h"

typedef enum {
    BLOCK_TITLE,
    BLOCK_SECTION,
    BLOCK_SUBSECTION,
    BLOCK_PARAGRAPH,
    BLOCK_CODE,
    BLOCK_PICTURE
} BlockKind;

typedef struct {
    BlockKind kind;
    int depth;       /* in lists and quotations */
    char *label;     /* the bullet or number of the item that it opens, or NULL */
    GString *markup; /* Pango's */
    GBytes *picture; /* the statement's own */
} Block;

/* A GArray of Block that frees its elements. Changes the document. */
GArray *blocks_of(Tree *document, const Statement *statement);

#endif
