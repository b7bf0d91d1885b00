/* BAPCtools' generators/generators.yaml, in today's form and in that of 2022.
 *
 * plan_outline.c finds what its tests and groups are called, plan.c turns their rules into recipes,
 * and plan_edit.c adds a test to the file. */
#ifndef TOOLKIT_FORMATS_ICPC_PLAN_H
#define TOOLKIT_FORMATS_ICPC_PLAN_H

#include "toolkit/formats/common/plan.h"
#include "toolkit/formats/common/plan_edit.h"

#define ICPC_PLAN_FILE "generators/generators.yaml"

/* Does nothing for a package without that file. `config` is its problem.yaml. The problem's checker
 * and task must be known. */
bool icpc_read_plan(Reader *reader, const YamlNode *config, GError **error);

AddTest icpc_add_test;

/* ---- The outline */

/* A test or a folder of data/. */
typedef struct PlanEntry PlanEntry;
struct PlanEntry {
    char *name;              /* below data/; "" for data/ itself */
    const PlanEntry *parent; /* NULL for that */
    const YamlNode *rule;
    bool is_folder;
    int64_t count;             /* its value of {count} */
    const PlanEntry *original; /* of a test that is included from elsewhere; otherwise NULL */
};

typedef enum {
    NUMBERED_THROUGH, /* the tests in all lists share one count */
    NUMBERED_BY_LIST  /* until 2023, each list counted from 1 */
} Numbering;

/* A GPtrArray of PlanEntry, each after its folder and its original. */
GPtrArray *plan_outline(const YamlNode *root, Numbering numbering, GError **error);

/* The numbering that the file's keys suggest. */
Numbering plan_likely_numbering(const YamlNode *root);

bool plan_rule_is_test(const YamlNode *rule);

/* A key's value; NULL if it is absent or null, or if the rule is no map. */
const YamlNode *plan_rule_key(const YamlNode *rule, const char *key);

#endif
