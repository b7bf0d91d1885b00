/* Reads one language's keys from a table of languages. */
#ifndef JUDGE_LANGUAGE_LANGUAGE_KEYS_H
#define JUDGE_LANGUAGE_LANGUAGE_KEYS_H

#include "base/yaml_tree.h"
#include "judge/language/language.h"

/* Changes only what `keys` gives. A language that is new must give all that it needs. */
bool language_read_keys(Language *language, const YamlNode *keys, GError **error);

#endif
