/* Reads one language's keys from a table of languages. */
#ifndef CHECKER_BATCH_LANGUAGE_KEYS_H
#define CHECKER_BATCH_LANGUAGE_KEYS_H

#include "checker/batch/language.h"
#include "checker/batch/yaml_tree.h"

/* Changes only what `keys` gives. A language that is new must give all that it needs. */
bool language_read_keys(Language *language, const YamlNode *keys, GError **error);

#endif
