/* Reads a contest from its files. */
#ifndef TOOLKIT_CONTEST_LOAD_H
#define TOOLKIT_CONTEST_LOAD_H

#include "toolkit/base/observer.h"
#include "toolkit/contest/contest.h"

/* `path` is a folder with a contest.yaml, that file itself, or a CLICS contest package as a folder
 * or an archive. It gives the rules and says where the problems are. */
Contest *contest_load(const char *path, const Observer *observer, GError **error);

/* From the text of folder/contest.yaml. No other file is read. */
Contest *contest_parse(const char *folder, const char *bytes, size_t length, GError **error);

/* Reads the roster, finds every submission, and applies the jury's decisions. It fails if the
 * organizer's own files are wrong, and never for what a contestant handed in. */
bool contest_collect(Contest *contest, const LanguageTable *languages, const Observer *observer,
                     GError **error);

/* Those of contest.yaml, and then those of --language, which may be NULL. */
bool contest_choose_languages(Contest *contest, char *const *names, const LanguageTable *languages,
                              const Observer *observer, GError **error);

#endif
