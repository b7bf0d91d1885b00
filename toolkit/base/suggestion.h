/* Helps with a mistyped word. */
#ifndef TOOLKIT_BASE_SUGGESTION_H
#define TOOLKIT_BASE_SUGGESTION_H

#include <glib.h>

/* "did you mean 'rows'?" if one of `known` is close to `word`, or else "use a, b or c". `known`
 * ends with NULL and is not empty. */
char *suggestion_for(const char *word, const char *const *known);

/* The one of `known` that is most like `word`, however far that is. */
const char *suggestion_nearest(const char *word, const char *const *known);

#endif
