/* contest.yaml, which docs/contest.schema.json describes. */
#ifndef JUDGE_CONTEST_CONTEST_YAML_H
#define JUDGE_CONTEST_CONTEST_YAML_H

#include "base/yaml_tree.h"
#include "judge/contest/contest.h"

/* Fills in a new contest. With `checks_paths`, each file that it names must exist. */
bool contest_yaml_read(Contest *contest, const YamlTree *tree, bool checks_paths, GError **error);

#endif
