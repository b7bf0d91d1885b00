/* The jury's decisions: reading them, finding what each is about, and saying what it did. One that
 * matches nothing is an error, since it would otherwise leave a wrong mark in silence. */
#ifndef TOOLKIT_CONTEST_DECISIONS_H
#define TOOLKIT_CONTEST_DECISIONS_H

#include "toolkit/base/yaml_tree.h"
#include "toolkit/contest/contest.h"

/* After the problems and the clock. `list` may be NULL. */
bool decisions_read(Contest *contest, const YamlNode *list, GError **error);

/* These two are asked of each file as it is collected, by its path in reports. A decision on a
 * folder holds for all in it. `contestant` may be
 * NOT_KNOWN. */
const Decision *decision_to_ignore(const Contest *contest, const char *path, int contestant);

/* Why that file is not judged. */
char *decision_ignoring_reason(const Decision *decision);

/* One that names the file's problem or its contestant. */
const Decision *decision_to_assign(const Contest *contest, const char *path);

/* Once all is collected: gives each other decision to its contestant, entry or file. */
bool decisions_apply(Contest *contest, GError **error);

/* The score that the jury gave a contestant on a problem, or NULL. */
const Decision *decision_on_cell(const Contest *contest, guint contestant, guint problem);

/* "disqualified", "the verdict is AC" and so on. It names no file and no person but that of `is`.
 */
char *decision_effect(const Contest *contest, const Decision *decision);

/* The same, with the reason after it if there is one. */
char *decision_describe(const Contest *contest, const Decision *decision);

#endif
