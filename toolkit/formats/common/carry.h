/* Fits an ordinary problem's programs to a judge, and names what that judge cannot do.
 *
 * A program that the judge can call as it is goes in as it is. Any other is adapted (adapter.h).
 * Where the judge would compare outputs differently, our comparison goes in as a checker. */
#ifndef TOOLKIT_FORMATS_COMMON_CARRY_H
#define TOOLKIT_FORMATS_COMMON_CARRY_H

#include "toolkit/formats/common/builder.h"

/* Says what the judge lacks for this kind of task. */
void carry_task(PackageBuilder *builder);

/* Each sets the builder's program of that name, and the flags that the judge is to pass to it. The
 * first also sets the interactor, the manager and the passes. */
void carry_checker(PackageBuilder *builder);
void carry_validator(PackageBuilder *builder);
void carry_solution(PackageBuilder *builder);

/* What the judge will take it for, once the programs are set. */
TaskKind builder_task_kind(const PackageBuilder *builder);

/* NULL if they cannot be read, which `error` then tells of. */
Sources *carried_sources(const PackageBuilder *builder, const ProgramSource *source,
                         GError **error);

/* A submission's files. One that is a single file, or can be made one, has the name "". NULL, after
 * a note, if it cannot be read. */
FileSet *carried_submission(PackageBuilder *builder, const JuryProgram *program);

/* Its name below its verdict's folder, without any further folder. */
char *carried_name(const JuryProgram *program);

/* Adds a submission as the file or the folder `name`. False if that is taken. */
bool builder_add_submission(PackageBuilder *builder, const FileSet *files, const char *name);

/* Adds each as FOLDER/VERDICT/NAME, or with `is_flat` those that are one file as
 * FOLDER/VERDICT_NAME. */
void builder_add_jury(PackageBuilder *builder, const char *folder, bool is_flat);

/* For a judge that takes one solution at most. */
void builder_note_jury_left_out(PackageBuilder *builder, bool has_solution);

/* Whether the flags, which may be NULL, are the same. */
bool flags_are_equal(GStrv one, GStrv other);

/* Whether all the tests, or all those of each subtask, have the same flags at this offset in a
 * TestCase. */
bool tests_share_flags(const Problem *problem, size_t offset, bool by_subtask);

#endif
