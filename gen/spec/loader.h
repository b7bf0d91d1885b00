/* What the files that turn problem.yaml into a Spec share. Each function that takes a node
 * takes NULL for an absent key, as those of yaml_value.h do. */
#ifndef GEN_SPEC_LOADER_H
#define GEN_SPEC_LOADER_H

#include "gen/spec/item.h"
#include "toolkit/base/yaml_value.h"

/* The one key of `require` that is not a trait. */
#define ROUTE_KEY "route"

/* The keys of each kind of map, then NULL. A test holds the JSON Schema to them. */
extern const char *const spec_keys[];        /* at the top */
extern const char *const limit_keys[];       /* under the problem's `limits` */
extern const char *const group_keys[];       /* in an item of `groups` */
extern const char *const group_limit_keys[]; /* under a group's `limits` */
extern const char *const expectation_keys[]; /* in an item of `expect` */
extern const char *const item_keys[];        /* in an item of `tests`, but not in its parts */
extern const char *const source_keys[];  /* in a part, which has one of them; indexed by Source */
extern const char *const part_keys[];    /* in any part */
extern const char *const drawing_keys[]; /* in a part that has a `shape` */

/* The values of `license`, which are those of the ICPC package format; then NULL. */
extern const char *const license_words[];

/* As yaml_check_map. */
bool check_keys(const YamlNode *node, const char *const *known, GError **error);

bool load_identity(const YamlNode *root, Spec *spec, GError **error);
bool load_limits(const YamlNode *node, Spec *spec, GError **error);
/* Starts from `*limits`, and allows no more than `most`. */
bool load_maze_limits(const YamlNode *node, MazeLimits most, MazeLimits *limits, GError **error);
bool load_groups(const YamlNode *node, Spec *spec, GError **error);
bool load_expectations(const YamlNode *node, Spec *spec, GError **error);

/* Appends to the group's items. */
bool load_item(const YamlNode *node, const Spec *spec, Group *group, GError **error);
bool is_key_of_part(const char *key);
bool load_grid(const YamlNode *node, MazeLimits limits, Maze *maze, GError **error);
/* A group's own `require`. */
bool load_group_requirements(const YamlNode *node, Group *group, GError **error);
/* From `require`, `maximize` and `steps` of a part, and what its group requires. */
bool load_goal(const YamlNode *part, const Group *group, Goal *goal, GError **error);

/* Appends a LocalName for each language of a map. A text alone is taken to be in `language`. */
bool load_local_texts(const YamlNode *node, const char *language, GPtrArray *texts, GError **error);
GPtrArray *local_texts_new(void);

/* A path that stays within the problem's folder. */
bool load_path(const YamlNode *node, char **path, GError **error);

bool load_range(const YamlNode *node, Range allowed, Range *range, GError **error);

/* The name of a group or a test, which every judge must take as a file name. */
bool load_name(const YamlNode *map, char **name, GError **error);

/* Fails if two maps in a list, whose names are loaded, have the same. */
bool check_names_differ(const YamlNode *list, GError **error);

#endif
