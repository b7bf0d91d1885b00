/* What the three formats of the ICPC family share. */
#ifndef TOOLKIT_FORMATS_ICPC_TREE_H
#define TOOLKIT_FORMATS_ICPC_TREE_H

#include "toolkit/formats/common/statements.h"
#include "toolkit/formats/common/subtasks.h"

/* Where a subtask's tests go: "data/sample", "data/secret", or a numbered folder in that. */
char *icpc_subtask_folder(const Problem *problem, guint index);

/* What a subtask's folder holds. */
typedef enum { OWN_TESTS, OWN_TESTS_AND_NEEDED_SAMPLES, OWN_AND_NEEDED_TESTS } FolderTests;

/* The tests, named so that they run in our order, and the input validator. */
void icpc_add_data(PackageBuilder *builder, FolderTests contents);

/* Writes folder/problem.LANGUAGE.tex, with the pictures, for each statement that LaTeX can set and
 * whose language is among `languages` (NULL for any). The others are attached as PDFs. The format
 * demands one in LaTeX, so if no language is among them, the first that can be set is taken.
 * Gives the indices, as guint, of those in LaTeX. */
GArray *icpc_add_statements(PackageBuilder *builder, const char *const *languages,
                            const char *folder, GError **error);

/* Notes what the format's own tools will warn of, which only the organizer can mend. */
void icpc_note_gaps(PackageBuilder *builder);

/* The validator's flags for a subtask's tests, or NULL. */
GStrv icpc_validator_flags(const Problem *problem, guint index);

/* Appends "KEY: FLAG FLAG" and a line break, unless there are no flags. */
void icpc_append_flags(GString *yaml, const char *key, GStrv flags);

/* The same as a list, which is the form of 2025-09. */
void icpc_append_arguments(GString *yaml, const char *key, GStrv words);

/* The lines of problem.yaml for the uuid and the licence. */
void icpc_append_identity(GString *yaml, const PackageBuilder *builder);

/* "limits:" with memory, output, code and passes. More limits may follow it. */
void icpc_append_limits(GString *yaml, const PackageBuilder *builder);

/* Adds the checker or the interactor to the folder, which ends in '/', and the included files. */
void icpc_add_programs(PackageBuilder *builder, const char *folder);

/* Adds the checker in the legacy layout, and gives that layout's problem.yaml up to its limits. */
GString *icpc_start_legacy(PackageBuilder *builder, const char *title);

#endif
