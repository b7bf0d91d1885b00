/* A YAML file as a tree whose nodes know their places. What libyaml lets through but no user means
 * is refused: a key given twice, a tag, a second document, aliases that loop or multiply. */
#ifndef TOOLKIT_BASE_YAML_TREE_H
#define TOOLKIT_BASE_YAML_TREE_H

#include "toolkit/base/failure.h"
#include "toolkit/base/text_file.h"

enum {
    YAML_MAX_BYTES = 8 << 20,
    YAML_MAX_DEPTH = 32,
    /* These two count an alias as what it stands for. */
    YAML_MAX_NODES = 200000,
    YAML_MAX_TEXT = 64 << 20
};

typedef enum { NODE_PLAIN, NODE_QUOTED, NODE_LITERAL, NODE_FOLDED, NODE_LIST, NODE_MAP } NodeKind;

typedef struct YamlTree YamlTree;

typedef struct YamlNode {
    const YamlTree *tree;
    NodeKind kind;
    Place place, end;
    const struct YamlNode *key; /* the nearest above it, where it was written; NULL at the top */
    char *text;                 /* NULL for a list or a map */
    GPtrArray *items;           /* a list's items, or a map's values with `<<` merged in */
    GPtrArray *keys;            /* a map's, in the order of its values */
    int64_t node_count, text_size, height; /* of all that it holds; 0 until it is complete */
} YamlNode;

struct YamlTree {
    char *name; /* for messages */
    const YamlNode *root;
    GPtrArray *nodes, *lines;
    GPtrArray *repeated; /* of the keys that replaced an earlier one; NULL if none may */
};

YamlTree *yaml_tree_load(const char *path, GError **error);
YamlTree *yaml_tree_parse(const char *name, const char *bytes, size_t length, GError **error);

/* For another program's file, whose library lets a key be given twice. The later value counts. */
YamlTree *yaml_tree_parse_foreign(const char *name, const char *bytes, size_t length,
                                  GError **error);

void yaml_tree_free(YamlTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YamlTree, yaml_tree_free)

static inline const YamlNode *yaml_item(const YamlNode *node, guint index) {
    return g_ptr_array_index(node->items, index);
}
static inline const YamlNode *yaml_key(const YamlNode *map, guint index) {
    return g_ptr_array_index(map->keys, index);
}

/* NULL if the map lacks that key. */
const YamlNode *yaml_find(const YamlNode *map, const char *key);

/* Adds what a node means, and nothing of its layout, to a sum of digest.h. */
void yaml_add_to_digest(const YamlNode *node, GChecksum *sum);

#endif
