/* The things to be judged, and how they are found on disk. */
#ifndef TOOLKIT_JUDGE_SUBMISSION_H
#define TOOLKIT_JUDGE_SUBMISSION_H

#include "toolkit/base/observer.h"
#include "toolkit/base/scratch.h"
#include "toolkit/problem/translation.h"
#include "toolkit/run/language/source.h"

typedef enum { SUBMISSION_SOURCE, SUBMISSION_OUTPUTS } SubmissionKind;

typedef struct {
    SubmissionKind kind;
    char *path;                 /* as reports show it */
    ProgramSource source;       /* its `path` is where the program, or the folder of outputs, is */
    char *contestant, *problem; /* NULL unless a pattern named them */
    const Translation *translation; /* NULL but for a program in another spelling; not its own */
    Scratch *unpacked;              /* holds outputs that came as an archive; may be NULL */
    char *refusal;                  /* why that archive cannot be opened, or NULL */
} Submission;

/* A GPtrArray of Submission that frees its elements. */
typedef GPtrArray SubmissionList;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SubmissionList, g_ptr_array_unref)

SubmissionList *submission_list_new(void);
/* Gives the new submission, which lies at `path`, for the caller to complete. */
Submission *submission_list_add(SubmissionList *list, SubmissionKind kind, const char *path);

static inline const Submission *submission_list_at(const SubmissionList *list, guint index) {
    return g_ptr_array_index(list, index);
}

/* Adds a file, or every source file at any depth in a folder, sorted. In a folder, hidden files are
 * passed over; so, with a warning, are links and files in no language. */
bool submission_list_search(SubmissionList *list, const char *path, const LanguageTable *languages,
                            const Observer *observer, GError **error);

/* For --language: each program whose extension one of the named languages lists is in that
 * language. `sources` is a GPtrArray of ProgramSource. The jury's programs are not among them, so
 * they keep their languages. `names` may be NULL. */
bool program_sources_choose_languages(const GPtrArray *sources, char *const *names,
                                      const LanguageTable *languages, const Observer *observer,
                                      GError **error);

/* The same for the programs of a list. */
bool submission_list_choose_languages(SubmissionList *list, char *const *names,
                                      const LanguageTable *languages, const Observer *observer,
                                      GError **error);

/* Drops each submission whose path stands earlier in the list. */
void submission_list_drop_repeats(SubmissionList *list);

/* Fills in contestant and problem from the pattern's groups of those names. Drops, with a warning,
 * what does not match; and, if any is for a problem in `problem_names`, those for other problems.
 * If none is, it warns and keeps them all. */
bool submission_list_name(SubmissionList *list, const Pattern *pattern,
                          const char *const *problem_names, const Observer *observer,
                          GError **error);

#endif
