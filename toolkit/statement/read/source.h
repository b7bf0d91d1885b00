/* A statement's text with values filled in, which still knows where each byte stood in the file, so
 * that every message has the line and column that the setter's editor shows. */
#ifndef TOOLKIT_STATEMENT_READ_SOURCE_H
#define TOOLKIT_STATEMENT_READ_SOURCE_H

#include "toolkit/base/failure.h"
#include "toolkit/base/observer.h"

/* Noncharacters, which Unicode keeps for a program's own use and source_check refuses in a file. */
#define MARK_FORMULA "\xEF\xB7\x90"   /* on both sides of a formula's number */
#define MARK_ESCAPED "\xEF\xB7\x91"   /* after a sign that was escaped, and so is no markup */
#define MARK_FILLED_IN "\xEF\xB7\x92" /* before a sign in a value, which must not become markup */
#define MARK_SUBTASKS "\xEF\xB7\x93"  /* where the table of subtasks goes */

typedef struct {
    const char *path, *original;
    const Observer *observer; /* may be NULL */
    GString *text;
    GArray *replacements;
} Source;

/* Borrows its arguments. `original` is UTF-8. */
Source *source_new(const char *path, const char *original, const Observer *observer);
void source_free(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)

/* Refuses characters that no format can show, typed or as an entity. Call it before any change. */
bool source_check(const Source *source, GError **error);

/* Replaces a stretch of the original. Stretches must come in order. */
void source_replace(Source *source, size_t start, size_t end, const char *markdown);

/* Markdown that shows `text` as it is, in running text and in code alike. */
char *source_literal(const char *text);

/* "path:line:column" of an offset in `text`. Within a value, it is where the value was put in. */
char *source_place(const Source *source, size_t offset);

/* The offset at which `text` first stands, or 0. */
size_t source_find(const Source *source, const char *text);

void source_warn(const Source *source, size_t offset, const char *message);
void source_set_error(GError **error, const Source *source, size_t offset, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
#define FAIL_IN_SOURCE(...) (source_set_error(__VA_ARGS__), false)

/* Where a group of a match begins. */
size_t match_start(const GMatchInfo *match, int group);

#endif
