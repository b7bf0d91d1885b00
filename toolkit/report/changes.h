/* The option --since, and what it found: as the lines that follow a table, and as JSON. */
#ifndef TOOLKIT_REPORT_CHANGES_H
#define TOOLKIT_REPORT_CHANGES_H

#include <stdio.h>

#include "toolkit/judge/results/changes.h"

/* Both are NULL without the option. */
typedef struct {
    char *path;
    Baseline *baseline;
} Since;

/* Call it before the work, so that a wrong file costs none. */
bool since_load(Since *since, BaselineKind kind, GError **error);
void since_clear(Since *since);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Since, since_clear)

/* `changes` is from baseline_changes, and may have a contest's "changed_ranks". */
void changes_write_text(const json_t *changes, const char *since, FILE *stream);

/* Writes ",\n" and then `key` with its list, an item a line, within an object of JSON. */
void json_write_list(const char *key, const json_t *list, FILE *stream);

/* Each key of `changes` in that way. It may be NULL. */
void changes_write_json(const json_t *changes, FILE *stream);

#endif
