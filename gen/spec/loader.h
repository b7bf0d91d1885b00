/* What the files that turn problem.yaml into a Spec share. Each function that takes a node
 * takes NULL for an absent key, as those of yaml_value.h do. */
#ifndef GEN_SPEC_LOADER_H
#define GEN_SPEC_LOADER_H

#include "base/yaml_value.h"
#include "gen/spec/entry.h"

#define ROUTE_KEY "route"

/* The keys of each kind of map, then NULL. A test holds the JSON Schema to them. */
extern const char *const spec_keys[],
    *const limit_keys[], *const group_keys[], *const group_limit_keys[],
                                                  *const expectation_keys[],
                                                      *const entry_keys[],
                                                          *const part_keys[],
                                                              *const drawing_keys[],
                                                                  *const source_keys[],
                                                                      *const license_words[];

/* As yaml_check_map. */
bool check_keys(const YamlNode *node, const char *const *known, GError **error);

bool load_identity(const YamlNode *root, Spec *spec, GError **error);
bool load_limits(const YamlNode *node, Spec *spec, GError **error);
/* Starts from `*limits`, and allows no more than `most`. */
bool load_maze_limits(const YamlNode *node, MazeLimits most, MazeLimits *limits, GError **error);
bool load_groups(const YamlNode *node, Spec *spec, GError **error);
bool load_expectations(const YamlNode *node, Spec *spec, GError **error);

/* Appends to the group's entries. */
bool load_entry(const YamlNode *node, const Spec *spec, Group *group, GError **error);
/* Appends to the entry's parts. `is_entry` if the node is the entry's own. */
bool load_part(const YamlNode *node, Entry *entry, bool is_entry, GError **error);
bool is_key_of_part(const char *key);
bool load_grid(const YamlNode *node, MazeLimits limits, Maze *maze, GError **error);
bool load_images(const YamlNode *node, Images *images, GError **error);
/* From `require`, `maximize` and `steps` of a part. */
bool load_goal(const YamlNode *part, Goal *goal, GError **error);

bool load_range(const YamlNode *node, Range allowed, Range *range, GError **error);

/* The name of a group or a test, which every judge must take as a file name. */
bool load_name(const YamlNode *map, char **name, GError **error);

/* Fails if two maps in a list, whose names are loaded, have the same. */
bool check_names_differ(const YamlNode *list, GError **error);

#endif
