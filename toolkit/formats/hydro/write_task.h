/* The part of Hydro's config.yaml that says how a submission is built, run and checked. */
#ifndef TOOLKIT_FORMATS_HYDRO_WRITE_TASK_H
#define TOOLKIT_FORMATS_HYDRO_WRITE_TASK_H

#include "toolkit/formats/common/builder.h"

/* Its `type`. */
const char *hydro_type_of(const PackageBuilder *builder);

/* Appends the keys for the jury's programs, the graders and the languages, and adds their files. */
void hydro_add_task(PackageBuilder *builder, GString *yaml);

/* For an output-only task: appends the keys that name the outputs, and gives each test's id, as
 * guint. NULL for any other task. */
GArray *hydro_name_outputs(PackageBuilder *builder, GString *yaml);

#endif
