/* contest.yaml, which docs/contest.schema.json describes. */
#ifndef TOOLKIT_CONTEST_CONTEST_YAML_H
#define TOOLKIT_CONTEST_CONTEST_YAML_H

#include "toolkit/base/yaml_tree.h"
#include "toolkit/contest/contest.h"

/* Fills in a new contest. With `checks_paths`, it must name its submissions, and each file that it
 * names must exist. */
bool contest_yaml_read(Contest *contest, const YamlTree *tree, bool checks_paths, GError **error);

#endif
