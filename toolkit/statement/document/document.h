/* A statement as a tree of elements, between the Markdown that was read and the markup that is
 * written. It holds only what every format can show, so a writer has nothing to refuse. */
#ifndef TOOLKIT_STATEMENT_DOCUMENT_DOCUMENT_H
#define TOOLKIT_STATEMENT_DOCUMENT_DOCUMENT_H

#include "toolkit/statement/document/formula.h"
#include "toolkit/statement/document/picture.h"

/* It bounds every recursion over the tree. */
enum { ELEMENT_MAX_DEPTH = 32 };

enum { TITLE_LEVEL = 1, SECTION_LEVEL = 2, DEEPEST_LEVEL = 6 };

typedef enum {
    /* Blocks that hold blocks. */
    ELEMENT_BODY,
    ELEMENT_QUOTE,
    ELEMENT_LIST, /* of items */
    ELEMENT_ITEM,
    ELEMENT_TABLE,  /* of rows, the first being its head; `text` has l, c, r or - for each column */
    ELEMENT_ROW,    /* of cells */
    ELEMENT_SAMPLE, /* a heading and a code block for the input, and then for the output */
    /* Blocks that hold inline elements. */
    ELEMENT_HEADING, /* of level `number` */
    ELEMENT_PARAGRAPH,
    ELEMENT_CELL,
    /* Blocks that hold nothing. */
    ELEMENT_CODE_BLOCK, /* `text`; `label` names its language, or is NULL */
    ELEMENT_DISPLAY,    /* `formula`, on a line of its own */
    ELEMENT_RULE,
    ELEMENT_SAMPLES_PLACE, /* where the judge should put the samples that it adds itself */
    /* Inline elements. */
    ELEMENT_TEXT, /* `text`, in which a newline is a space */
    ELEMENT_CODE, /* `text` */
    ELEMENT_LINE_BREAK,
    ELEMENT_FORMULA,
    ELEMENT_PICTURE, /* `text` describes it; `label` is its title, or NULL */
    ELEMENT_LINK,    /* to `text`; `label` is its title, or NULL */
    ELEMENT_EMPHASIS,
    ELEMENT_STRONG,
    ELEMENT_STRUCK,
    ELEMENT_SUPERSCRIPT,
    ELEMENT_SUBSCRIPT
} ElementKind;

typedef struct {
    ElementKind kind;
    GPtrArray *children;
    char *text, *label;
    int number;                 /* a heading's level, or that of a numbered list's first item */
    bool is_numbered, is_tight; /* a list; a tight one has no space between its items */
    size_t offset;              /* of a heading in its source, for messages */
    Formula *formula;
    Picture picture;
} Element;

/* `text` may be NULL. */
Element *element_new(ElementKind kind, const char *text);
void element_free(Element *element);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Element, element_free)

/* Appends a new child and gives it. Text joins the text before it. */
Element *element_add(Element *parent, ElementKind kind, const char *text);

/* Appends the children of `from` to those of `to`, and leaves it empty. */
void element_move_children(Element *from, Element *to);

static inline Element *element_child(const Element *element, guint index) {
    return g_ptr_array_index(element->children, index);
}

/* NULL if it has no child. */
Element *element_last(const Element *element);

/* Its words and formulas, without markup. */
char *element_plain_text(const Element *element);

/* What print shows after a link or a picture, as it cannot be pointed at: " (address)" or "". */
char *element_printed_note(const Element *element);

typedef struct {
    Element *body;
    const char *language, *name;
    bool has_right_to_left; /* some of its text runs that way */
    bool is_right_to_left;  /* most of it does */
} Document;

/* Takes over `body`, and borrows the two texts. */
Document *document_new(Element *body, const char *language, const char *name);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

bool character_is_right_to_left(gunichar character);

/* Unicode would go by a block's first letter, which in a statement is often a variable. Here a
 * block runs as the document does, unless it has no letter of that direction. */
bool document_block_is_right_to_left(const Document *document, const Element *block);

/* Unicode's marks around text that keeps its own direction, whatever surrounds it. */
// NOLINTBEGIN(misc-misleading-bidirectional): each is written with its end.
#define ISOLATE_LEFT_TO_RIGHT "\xE2\x81\xA6"
#define ISOLATE_RIGHT_TO_LEFT "\xE2\x81\xA7"
// NOLINTEND(misc-misleading-bidirectional)
#define ISOLATE_END "\xE2\x81\xA9"

#endif
