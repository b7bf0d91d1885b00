/* A text as lines of tokens, and the guesses at which of its parts a number counts. This is what
 * reduce.c cuts along. */
#ifndef TOOLKIT_VERIFY_STRESS_LISTING_H
#define TOOLKIT_VERIFY_STRESS_LISTING_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *text;
    int length, line;
    bool is_number; /* a whole one, written in the usual way */
    int64_t value;
} Word;

typedef struct {
    int first, count; /* of its words */
} Line;

typedef struct {
    GBytes *bytes;
    Word *words;
    Line *lines;
    int word_count, line_count;
} Document;

Document document_of(GBytes *bytes);
void document_clear(Document *document);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Document, document_clear)

/* The text with the values that its numbers have now. */
GBytes *document_text(const Document *document);

/* A guess that certain lines, words or letters are the items of one list. */
typedef struct Listing Listing;

/* Returns false to end the visit. */
typedef bool (*ListingVisitor)(gpointer context, const Listing *listing);

/* Whether a word stands where counts do: near the top, or on a line unlike the one before. */
bool document_may_count(const Document *document, int word);

/* These give false if the visitor did. The first visits the guesses at what a word counts. The
 * others visit lists that have no count: all the lines, and the words and letters of one line. */
bool listings_counted_by(const Document *document, int word, ListingVisitor visit,
                         gpointer context);
bool listings_of_lines(const Document *document, ListingVisitor visit, gpointer context);
bool listings_in_line(const Document *document, int line, ListingVisitor visit, gpointer context);

int listing_length(const Listing *listing);

/* The text without the items that are marked, and with its counts lowered to match. */
GBytes *listing_text_without(const Listing *listing, const bool *is_gone);

#endif
