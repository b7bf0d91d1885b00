/* A contestant's output files, in an output-only round. */
#ifndef TOOLKIT_JUDGE_OUTPUT_FOLDER_H
#define TOOLKIT_JUDGE_OUTPUT_FOLDER_H

#include "toolkit/judge/submission.h"
#include "toolkit/problem/problem.h"

/* For each of the problem's tests, the path of its output, or NULL. That of "secret/big" is
 * its `output_name`, or
 * secret/big.out, or big.out if no other test is called big; .ans and .txt do as well, in any
 * letter case. Links are not followed, since one could lead to the answer. */
GPtrArray *output_folder_match(const char *folder, const Problem *problem, GError **error);

/* Whether a path that was named as a submission to an output-only task holds outputs, and is no
 * program. */
bool is_handed_in_outputs(const char *path, const Problem *problem, const LanguageTable *languages);

/* Adds a folder, an archive or one output file. If a folder's outputs are one level further down,
 * it adds each folder and archive in it. */
bool output_folder_search(SubmissionList *list, const char *folder, const Problem *problem,
                          GError **error);

/* Fails if the problem is output-only and `path` is a program other than one in its own folder,
 * which its judge would not take. */
bool check_takes_program(const char *path, const Problem *problem, GError **error);

#endif
