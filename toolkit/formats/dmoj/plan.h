/* DMOJ's `generator`, which its judge runs for each case. It prints the input on standard output,
 * and the answer on standard error. */
#ifndef TOOLKIT_FORMATS_DMOJ_PLAN_H
#define TOOLKIT_FORMATS_DMOJ_PLAN_H

#include "toolkit/formats/common/plan.h"
#include "toolkit/formats/common/plan_edit.h"
#include "toolkit/formats/dmoj/dmoj.h"

/* What a case says or inherits. All but the first two may be NULL. */
typedef struct {
    const YamlNode *item, *generator, *arguments;
    const char *input, *answer, *generator_input; /* the names of files */
    bool is_binary;
} DmojCase;

/* Plans the files of a case that has a generator, and gives their names for reader_add_test. */
bool dmoj_plan_case(const Dmoj *dmoj, const DmojCase *given, char **input, char **answer,
                    GError **error);

/* plan_edit.c */
AddTest dmoj_add_test;

#endif
