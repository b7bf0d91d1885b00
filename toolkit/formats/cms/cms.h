/* What the parts of CMS's reader share, and what its writer must know of them. */
#ifndef TOOLKIT_FORMATS_CMS_CMS_H
#define TOOLKIT_FORMATS_CMS_CMS_H

#include "toolkit/formats/common/known.h"

/* Its "white diff". */
#define CMS_COMPARISON "case_sensitive line_sensitive"

typedef struct {
    Reader *reader;
    const YamlNode *config;
    /* The settings are those of task.yaml.orig, from which task-maker writes CMS's task.yaml. */
    bool is_original;
} Cms;

/* The kind of task, its checker or manager, and its graders. */
bool cms_read_task(const Cms *cms, GError **error);

bool cms_read_tests(const Cms *cms, GError **error);

/* The programs in sol/. What they are to get may name the subtasks, so those are read first. */
void cms_read_solutions(Reader *reader);

/* Whether CMS compiles a file of sol/ with each submission, as a grader or as one of its headers.
 */
bool cms_is_grader_part(const char *name);

#endif
