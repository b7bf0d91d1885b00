/* One run of pandoc, with the filters of assets/, on one statement or on a booklet's. It is in the
 * sandbox and cached, and the filters start XeTeX there too. */
#ifndef TOOLKIT_STATEMENT_JOB_H
#define TOOLKIT_STATEMENT_JOB_H

#include "toolkit/base/json_value.h"
#include "toolkit/statement/statement.h"

typedef struct Job Job;

/* `target` is a name that assets/main.lua knows. */
Job *job_new(const char *target, StatementStyle style);
void job_free(Job *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

/* The statement must outlive the job. `letter` is NULL but in a booklet. With `as_pdf`, its own PDF
 * is taken in place of its text. */
bool job_add(Job *job, const Statement *statement, const Problem *problem, const char *letter,
             bool as_pdf, GError **error);

/* Makes it a booklet. `date` may be NULL. */
void job_add_cover(Job *job, const char *title, const char *date);

/* Runs it with the options of its first statement, and passes its warnings on. */
bool job_run(Job *job, GError **error);

/* What a run made: "0" is the whole and "1" to "4" are its parts. NULL if there is no such thing.
 * The job keeps the reference. */
GBytes *job_result(const Job *job, const char *name);

/* The same for a message, which names the user's own paths. */
char *job_message(const Job *job, const char *name);

/* Adds the pictures that belong beside the text. Fails if another has one's name. */
bool job_take_pictures(const Job *job, FileSet *pictures, GError **error);

#endif
