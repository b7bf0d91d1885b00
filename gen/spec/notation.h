/* A problem's `notation`: the changes that it makes to a classic variant. The same keys stand in
 * problem.yaml, in result files and in a package's manifest, and one loader reads them all.
 *
 * Each distinct variant is made once and kept until the program ends, as g_intern_string keeps
 * strings. So a variant needs no owner, and two are the same exactly if their addresses are. */
#ifndef GEN_SPEC_NOTATION_H
#define GEN_SPEC_NOTATION_H

#include "solver/variant.h"
#include "toolkit/base/json_value.h"
#include "toolkit/base/yaml_tree.h"

/* A heading or the words for impossible are printed once for each maze, and quoted in messages. */
enum { NOTATION_MAX_PHRASE_BYTES = 60 };

/* The keys of each map, then NULL. A test holds the JSON Schema to them. */
extern const char *const notation_keys[];
extern const char *const cell_keys[];
extern const char *const move_keys[];
extern const char *const io_keys[];

/* `classic` as `node` changes it. The node is a map of keys, a preset's name, or NULL. */
const Variant *notation_load(const YamlNode *node, const Variant *classic, GError **error);

/* The two names of `io`, which stay NULL if the node is. */
bool notation_load_io(const YamlNode *node, char **input_file, char **output_file, GError **error);

/* The names of the presets, which are the files of gen/spec/assets/notations. */
GStrv notation_presets(void);

/* The keys of the preset of this name, as lines of YAML. */
const char *notation_preset_text(const char *name);

/* Every key of the notation, on one line. NULL for a classic variant. */
char *notation_text(const Variant *variant);

/* Sets "variant", and "notation" too unless the variant is classic. */
void notation_add_to_json(const Variant *variant, json_t *object);
const Variant *notation_from_json(const json_t *object, GError **error);

#endif
