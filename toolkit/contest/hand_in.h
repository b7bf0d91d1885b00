/* Files that a contestant handed in together, and the listing of those that no entry takes. Each of
 * them gets its reason, and a kind that says how likely it is to have been the submission. */
#ifndef TOOLKIT_CONTEST_HAND_IN_H
#define TOOLKIT_CONTEST_HAND_IN_H

#include "toolkit/contest/projects.h"

/* What the files are known to be. */
typedef enum {
    HOLDS_PROGRAM,    /* a judge took them in as one program, so every source is part of it */
    HOLDS_SUBMISSION, /* one submission, perhaps with other things around its program */
    HOLDS_WORK,       /* a contestant's folder, with at most one program for each problem */
    HOLDS_ATTEMPTS    /* the same, but several programs may be several submissions */
} Holding;

/* What is known of the files besides their names. */
typedef struct {
    const char *path; /* for reports; if NULL, its only source's, or the folder of its sources */
    guint contestant;
    Holding holding;
    Moment moment;
    const char *language;    /* as another judge calls it; may be NULL */
    const char *entry_point; /* may be NULL */
} Submitted;

typedef struct {
    Contest *contest;
    const LanguageTable *languages;
    const Submitted *submitted;
    GArray *files;        /* of SubmittedFile */
    const char *language; /* a name in our table; NULL if the extensions are to tell */
} HandIn;

static inline bool is_one_submission(const HandIn *hand_in) {
    return hand_in->submitted->holding <= HOLDS_SUBMISSION;
}

void hand_in_leave(const HandIn *hand_in, const char *path, int problem, const char *reason,
                   UnjudgedKind kind);

/* The same for each file that is not used. */
void hand_in_leave_unused(const HandIn *hand_in);

/* What is known to be a submission must be judged or decided on, whatever is in it. This makes the
 * likeliest of its files pending; they stand in the contest's list from `first_unjudged` on. */
void hand_in_keep_pending(const HandIn *hand_in, guint first_unjudged);

#endif
