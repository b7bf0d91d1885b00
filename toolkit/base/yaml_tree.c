#include "toolkit/base/yaml_tree.h"

#include <inttypes.h>
#include <yaml.h>

#include "toolkit/base/digest.h"
#include "toolkit/base/yaml_source.h"

typedef struct {
    YamlTree *tree;
    yaml_parser_t parser;
    yaml_event_t event; /* the next to be used */
    GHashTable *anchors;
    GError **error;
} Builder;

static Place place_of(yaml_mark_t mark) {
    return (Place){(int64_t)mark.line + 1, (int64_t)mark.column + 1};
}

#define FAIL_AT_EVENT(builder, ...)                                                                \
    (yaml_set_error((builder)->error, (builder)->tree, place_of((builder)->event.start_mark),      \
                    __VA_ARGS__),                                                                  \
     false)

static bool advance(Builder *builder) {
    yaml_parser_t *parser = &builder->parser;
    yaml_event_delete(&builder->event);
    if (yaml_parser_parse(parser, &builder->event)) return true;
    yaml_set_syntax_error(builder->error, builder->tree, place_of(parser->problem_mark),
                          parser->problem ? parser->problem : "out of memory", parser->context,
                          place_of(parser->context_mark));
    return false;
}

static void node_free(gpointer data) {
    YamlNode *node = data;
    g_free(node->text);
    if (node->items) g_ptr_array_unref(node->items);
    if (node->keys) g_ptr_array_unref(node->keys);
    g_free(node);
}

static bool name_node(Builder *builder, YamlNode *node, const yaml_char_t *anchor,
                      const yaml_char_t *tag) {
    if (tag) return FAIL_AT(builder->error, node, "'!' begins a YAML tag; put this text in quotes");
    if (anchor) g_hash_table_insert(builder->anchors, g_strdup((const char *)anchor), node);
    return true;
}

static bool fill_scalar(Builder *builder, YamlNode *node) {
    const yaml_event_t *event = &builder->event;
    const yaml_scalar_style_t style = event->data.scalar.style;
    node->kind = style == YAML_PLAIN_SCALAR_STYLE     ? NODE_PLAIN
                 : style == YAML_LITERAL_SCALAR_STYLE ? NODE_LITERAL
                 : style == YAML_FOLDED_SCALAR_STYLE  ? NODE_FOLDED
                                                      : NODE_QUOTED;
    node->text = g_strdup((const char *)event->data.scalar.value);
    node->text_size = (int64_t)strlen(node->text);
    if ((size_t)node->text_size != event->data.scalar.length)
        return FAIL_AT(builder->error, node, "this text holds a NUL; remove the escape");
    const gunichar first = g_utf8_get_char(node->text);
    if (node->kind == NODE_PLAIN && first >= 0x2018 && first <= 0x201E)
        return FAIL_AT(builder->error, node, "YAML knows only the quotes ' and \"");
    return name_node(builder, node, event->data.scalar.anchor, event->data.scalar.tag);
}

static bool weigh_child(Builder *builder, YamlNode *node, const YamlNode *child, int64_t *height) {
    node->node_count += child->node_count;
    node->text_size += child->text_size;
    *height = MAX(*height, child->height);
    if (node->node_count <= YAML_MAX_NODES && node->text_size <= YAML_MAX_TEXT &&
        *height < YAML_MAX_DEPTH)
        return true;
    return FAIL_AT(builder->error, node,
                   "with its aliases written out, this is over the limit of %d values, %d MiB or "
                   "%d levels",
                   YAML_MAX_NODES, YAML_MAX_TEXT >> 20, YAML_MAX_DEPTH);
}

static bool check_key(Builder *builder, const YamlNode *key, GHashTable *seen) {
    if (!key->text) return FAIL_AT(builder->error, key, "a key must be a word");
    const YamlNode *first = g_hash_table_lookup(seen, key->text);
    if (first && builder->tree->repeated) g_ptr_array_add(builder->tree->repeated, (gpointer)key);
    else if (first)
        return FAIL_AT(builder->error, key,
                       "duplicate key '%.40s', first given on line %" PRId64 "; keep one",
                       key->text, first->place.line);
    g_hash_table_insert(seen, key->text, (gpointer)key);
    return true;
}

/* A map's own keys win over merged ones, and earlier merged ones over later. */
static bool merge_into(Builder *builder, YamlNode *map, const YamlNode *source, GHashTable *seen) {
    const guint count = source->kind == NODE_LIST ? source->items->len : 1;
    for (guint i = 0; i < count; i++) {
        const YamlNode *other = source->kind == NODE_LIST ? yaml_item(source, i) : source;
        if (other->kind != NODE_MAP)
            return FAIL_AT(builder->error, other, "'<<' takes a map, as in <<: *anchor");
        for (guint j = 0; j < other->keys->len; j++) {
            if (!g_hash_table_add(seen, yaml_key(other, j)->text)) continue;
            g_ptr_array_add(map->keys, g_ptr_array_index(other->keys, j));
            g_ptr_array_add(map->items, g_ptr_array_index(other->items, j));
        }
    }
    return true;
}

// NOLINTBEGIN(misc-no-recursion): YAML_MAX_DEPTH bounds it.
static bool build_node(Builder *builder, const YamlNode *key, int depth, YamlNode **built);

static bool fill_list(Builder *builder, YamlNode *list, int depth, int64_t *height) {
    list->kind = NODE_LIST;
    list->items = g_ptr_array_new();
    if (!name_node(builder, list, builder->event.data.sequence_start.anchor,
                   builder->event.data.sequence_start.tag) ||
        !advance(builder))
        return false;
    while (builder->event.type != YAML_SEQUENCE_END_EVENT) {
        YamlNode *item;
        if (!build_node(builder, list->key, depth + 1, &item) ||
            !weigh_child(builder, list, item, height))
            return false;
        g_ptr_array_add(list->items, item);
    }
    return true;
}

static bool fill_map(Builder *builder, YamlNode *map, int depth, int64_t *height) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    const YamlNode *merged = NULL;
    map->kind = NODE_MAP;
    map->items = g_ptr_array_new();
    map->keys = g_ptr_array_new();
    if (!name_node(builder, map, builder->event.data.mapping_start.anchor,
                   builder->event.data.mapping_start.tag) ||
        !advance(builder))
        return false;
    while (builder->event.type != YAML_MAPPING_END_EVENT) {
        YamlNode *key, *value;
        if (!build_node(builder, map->key, depth + 1, &key)) return false;
        const YamlNode *first = key->text ? g_hash_table_lookup(seen, key->text) : NULL;
        if (!check_key(builder, key, seen) || !weigh_child(builder, map, key, height) ||
            !build_node(builder, key, depth + 1, &value) ||
            !weigh_child(builder, map, value, height))
            return false;
        if (key->kind == NODE_PLAIN && g_strcmp0(key->text, "<<") == 0) {
            merged = value;
            continue;
        }
        guint index = map->keys->len;
        if (first && g_ptr_array_find(map->keys, first, &index)) {
            map->keys->pdata[index] = key;
            map->items->pdata[index] = value;
            continue;
        }
        g_ptr_array_add(map->keys, key);
        g_ptr_array_add(map->items, value);
    }
    return !merged || merge_into(builder, map, merged, seen);
}

static bool follow_alias(Builder *builder, YamlNode **node) {
    const char *anchor = (const char *)builder->event.data.alias.anchor;
    *node = g_hash_table_lookup(builder->anchors, anchor);
    if (!*node)
        return FAIL_AT_EVENT(builder,
                             "the alias *%.40s has no &%.40s above it; quote it if it is text",
                             anchor, anchor);
    if ((*node)->height == 0)
        return FAIL_AT_EVENT(builder, "the alias *%.40s is inside what it stands for, a loop",
                             anchor);
    return advance(builder);
}

static bool build_node(Builder *builder, const YamlNode *key, int depth, YamlNode **built) {
    const yaml_event_type_t type = builder->event.type;
    if (type == YAML_ALIAS_EVENT) return follow_alias(builder, built);
    if (depth > YAML_MAX_DEPTH)
        return FAIL_AT_EVENT(builder, "nested deeper than the limit of %d levels", YAML_MAX_DEPTH);
    YamlNode *node = *built = g_new(YamlNode, 1);
    *node = (YamlNode){.tree = builder->tree, .key = key, .node_count = 1};
    node->place = place_of(builder->event.start_mark);
    g_ptr_array_add(builder->tree->nodes, node);
    int64_t height = 0;
    const bool filled = type == YAML_SCALAR_EVENT ? fill_scalar(builder, node)
                        : type == YAML_SEQUENCE_START_EVENT
                            ? fill_list(builder, node, depth, &height)
                            : fill_map(builder, node, depth, &height);
    node->end = place_of(builder->event.end_mark);
    node->height = height + 1;
    return filled && advance(builder);
}

void yaml_add_to_digest(const YamlNode *node, GChecksum *sum) {
    digest_add_number(sum, node->items ? (int64_t)node->items->len : -1);
    digest_add_text(sum, node->text ? node->text : "");
    for (guint i = 0; node->items && i < node->items->len; i++) {
        digest_add_text(sum, node->keys ? yaml_key(node, i)->text : "");
        yaml_add_to_digest(yaml_item(node, i), sum);
    }
}
// NOLINTEND(misc-no-recursion)

static bool skip(Builder *builder, yaml_event_type_t type) {
    return builder->event.type != type || advance(builder);
}

static bool build_document(Builder *builder) {
    YamlNode *root;
    if (!advance(builder) || !skip(builder, YAML_STREAM_START_EVENT)) return false;
    if (builder->event.type == YAML_STREAM_END_EVENT)
        return FAIL(builder->error, STATUS_UNABLE, "%s:1:1: the file is empty, or all comments",
                    builder->tree->name);
    if (!skip(builder, YAML_DOCUMENT_START_EVENT) || !build_node(builder, NULL, 1, &root) ||
        !skip(builder, YAML_DOCUMENT_END_EVENT))
        return false;
    builder->tree->root = root;
    return builder->event.type == YAML_STREAM_END_EVENT ||
           FAIL_AT_EVENT(builder, "a second YAML document begins here; remove this line");
}

static YamlTree *parse(const char *name, const char *bytes, size_t length, GPtrArray *repeated,
                       GError **error) {
    g_autoptr(YamlTree) tree = g_new0(YamlTree, 1);
    tree->repeated = repeated;
    tree->name = g_strdup(name);
    tree->nodes = g_ptr_array_new_with_free_func(node_free);
    tree->lines = g_ptr_array_new_with_free_func(g_free);
    if (length > YAML_MAX_BYTES) {
        yaml_set_error(error, tree, (Place){1, 1}, "the file is over the limit of %d MiB",
                       YAML_MAX_BYTES >> 20);
        return NULL;
    }
    if (length == 0) bytes = "";
    if (!yaml_source_take(tree, bytes, length, error)) return NULL;
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Builder builder = {.tree = tree, .anchors = anchors, .error = error};
    yaml_parser_initialize(&builder.parser);
    yaml_parser_set_input_string(&builder.parser, (const unsigned char *)bytes, length);
    const bool built = build_document(&builder);
    yaml_event_delete(&builder.event);
    yaml_parser_delete(&builder.parser);
    return built ? g_steal_pointer(&tree) : NULL;
}

YamlTree *yaml_tree_parse(const char *name, const char *bytes, size_t length, GError **error) {
    return parse(name, bytes, length, NULL, error);
}

YamlTree *yaml_tree_parse_foreign(const char *name, const char *bytes, size_t length,
                                  GError **error) {
    return parse(name, bytes, length, g_ptr_array_new(), error);
}

YamlTree *yaml_tree_load(const char *path, GError **error) {
    g_autoptr(GString) bytes = text_file_read(path, YAML_MAX_BYTES, error);
    return bytes ? yaml_tree_parse(path, bytes->str, bytes->len, error) : NULL;
}

void yaml_tree_free(YamlTree *tree) {
    if (!tree) return;
    g_ptr_array_unref(tree->nodes);
    g_ptr_array_unref(tree->lines);
    g_clear_pointer(&tree->repeated, g_ptr_array_unref);
    g_free(tree->name);
    g_free(tree);
}

const YamlNode *yaml_find(const YamlNode *map, const char *key) {
    for (guint i = 0; i < map->keys->len; i++)
        if (g_str_equal(yaml_key(map, i)->text, key)) return yaml_item(map, i);
    return NULL;
}
