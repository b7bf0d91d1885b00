/* What is printed for the hall: a cover with the list of problems, and then each under its letter.
 * All of it is one run of XeTeX, so problems from any judges look alike. */
#ifndef TOOLKIT_STATEMENT_BOOKLET_H
#define TOOLKIT_STATEMENT_BOOKLET_H

#include "toolkit/statement/statement.h"

typedef struct {
    char *letter;
    Problem *problem;
} BookletEntry;

typedef struct {
    char *title;
    char *date;      /* may be NULL */
    GArray *entries; /* of BookletEntry */
} Booklet;

Booklet *booklet_new(const char *title, const char *date);
void booklet_free(Booklet *booklet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Booklet, booklet_free)

/* Takes over the problem. */
void booklet_add(Booklet *booklet, const char *letter, Problem *problem);

static inline const BookletEntry *booklet_entry(const Booklet *booklet, guint index) {
    return &g_array_index(booklet->entries, BookletEntry, index);
}

/* As statements_origin, of all its problems. */
CodeOrigin booklet_origin(const Booklet *booklet);

/* Fails if a problem has no statement in `language`. Without one, each has its first. */
GBytes *booklet_pdf(const Booklet *booklet, const char *language, StatementOptions options,
                    GError **error);

#endif
