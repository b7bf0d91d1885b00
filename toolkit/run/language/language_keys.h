/* Reads one language's keys from a table of languages. */
#ifndef TOOLKIT_RUN_LANGUAGE_LANGUAGE_KEYS_H
#define TOOLKIT_RUN_LANGUAGE_LANGUAGE_KEYS_H

#include "toolkit/base/yaml_tree.h"
#include "toolkit/run/language/language.h"

/* Changes only what `keys` gives. A language that is new must give all that it needs. */
bool language_read_keys(Language *language, const YamlNode *keys, GError **error);

#endif
