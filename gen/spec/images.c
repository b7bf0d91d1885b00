/* `symmetries`: all, random, none, or some by name. */
#include "gen/spec/loader.h"

enum { WORD_ALL = SYMMETRY_COUNT, WORD_RANDOM, WORD_NONE, WORD_COUNT };

static bool load_list(const YamlNode *node, Images *images, GError **error) {
    if (!yaml_check_list(node, error)) return false;
    images->count = 0;
    for (guint i = 0; i < node->items->len; i++) {
        int index = 0;
        if (!yaml_read_word(yaml_item(node, i), symmetry_names, &index, error)) return false;
        for (int j = 0; j < images->count; j++)
            if (images->list[j] == (Symmetry)index)
                return FAIL_AT(error, yaml_item(node, i), "'%s' is listed twice; keep one",
                               symmetry_names[index]);
        images->list[images->count++] = (Symmetry)index;
    }
    return true;
}

bool load_images(const YamlNode *node, Images *images, GError **error) {
    *images = (Images){.rule = IMAGES_LISTED, .count = 1, .list = {SYMMETRY_IDENTITY}};
    if (!node) return true;
    images->place = node->place;
    if (node->kind == NODE_LIST) return load_list(node, images, error);
    const char *words[WORD_COUNT + 1] = {
        [WORD_ALL] = "all", [WORD_RANDOM] = "random", [WORD_NONE] = "none"};
    for (int i = 0; i < SYMMETRY_COUNT; i++) words[i] = symmetry_names[i];
    int word = WORD_NONE;
    if (!yaml_read_word(node, words, &word, error)) return false;
    if (word < SYMMETRY_COUNT) images->list[0] = (Symmetry)word;
    if (word != WORD_ALL && word != WORD_RANDOM) return true;
    images->rule = word == WORD_ALL ? IMAGES_ALL : IMAGES_RANDOM;
    images->count = SYMMETRY_COUNT;
    for (int i = 0; i < SYMMETRY_COUNT; i++) images->list[i] = (Symmetry)i;
    return true;
}
