/* Patterns that users write: PCRE2, with limits so that none can hang a match. Patterns are UTF-8,
 * and subjects may hold any bytes. A Pattern may be shared between threads. */
#ifndef TOOLKIT_BASE_PATTERN_H
#define TOOLKIT_BASE_PATTERN_H

#include <stdbool.h>

#include "toolkit/base/failure.h"

typedef struct Pattern Pattern;

typedef enum { PATTERN_MISSED, PATTERN_FOUND, PATTERN_TOO_COSTLY } PatternResult;

/* On failure `error` is the cause alone, and `error_offset`, unless NULL, its byte in `source`. */
Pattern *pattern_new(const char *source, size_t *error_offset, GError **error);

/* For the value of a command-line option; the message names the option and the column. */
Pattern *pattern_of_option(const char *option, const char *source, GError **error);

void pattern_free(Pattern *pattern);

const char *pattern_source(const Pattern *pattern);

/* Searches anywhere in the subject. */
PatternResult pattern_search(const Pattern *pattern, const char *subject, size_t length);

/* For short strings such as names, where a search that is too costly counts as a miss. */
bool pattern_matches(const Pattern *pattern, const char *subject);

bool pattern_has_group(const Pattern *pattern, const char *name);

/* A copy of what the named group took in the first match, or NULL. */
char *pattern_group(const Pattern *pattern, const char *subject, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pattern, pattern_free)

#endif
