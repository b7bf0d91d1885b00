#include "toolkit/formats/icpc/listing.h"

#include "toolkit/formats/common/reader.h"

#define LISTING_FILE "problems.yaml"
#define CONTEST_FILE "contest.yaml"

static void listed_problem_clear(gpointer item) {
    const ListedProblem *const listed = item;
    g_free(listed->id);
    g_free(listed->label);
    g_free(listed->colour);
}

/* Older tools spelt some keys in another way. */
static const char *either(const YamlNode *map, const char *key, const char *other) {
    return setting_text(map, key) ? setting_text(map, key) : setting_text(map, other);
}

static bool add_problem(GArray *listing, const YamlNode *item, GError **error) {
    const char *const id = either(item, "id", "short-name"), *const label =
                                                                 either(item, "label", "letter");
    if (!id) return FAIL_TYPE(error, item, "a problem with an id");
    for (guint i = 0; label && i < listing->len; i++)
        if (g_strcmp0(g_array_index(listing, ListedProblem, i).label, label) == 0)
            return FAIL_AT(error, item, "another problem has the label '%.40s'", label);
    const ListedProblem listed = {g_strdup(id), g_strdup(label),
                                  g_strdup(either(item, "rgb", "color"))};
    g_array_append_val(listing, listed);
    return true;
}

GArray *icpc_read_listing(const char *folder, GError **error) {
    g_autoptr(GArray) listing = g_array_new(FALSE, FALSE, sizeof(ListedProblem));
    g_array_set_clear_func(listing, listed_problem_clear);
    if (!folder_has(folder, LISTING_FILE)) return g_steal_pointer(&listing);
    g_autofree char *path = g_build_filename(folder, LISTING_FILE, NULL);
    g_autoptr(GString) text = text_file_read(path, YAML_MAX_BYTES, error);
    /* BAPCtools begins a contest with a list that is all comments. */
    if (text &&
        !g_regex_match_simple("^\\h*[^#\\s]", text->str, G_REGEX_MULTILINE | G_REGEX_RAW, 0))
        return g_steal_pointer(&listing);
    g_autoptr(YamlTree) tree =
        text ? yaml_tree_parse_foreign(path, text->str, text->len, error) : NULL;
    if (!tree) return NULL;
    const YamlNode *const items =
        setting(tree->root, "problems") ? setting(tree->root, "problems") : tree->root;
    for (guint i = 0; i < yaml_count(items); i++)
        if (!add_problem(listing, yaml_each(items, i), error)) return NULL;
    return g_steal_pointer(&listing);
}

char *icpc_contest_settings(const char *folder) {
    g_autoptr(YamlTree) tree = folder_yaml(folder, CONTEST_FILE);
    const YamlNode *const map = tree ? tree->root : NULL;
    if (!either(map, "start_time", "start-time") || !setting_text(map, "duration") ||
        !either(map, "name", "formal_name") ||
        !(either(map, "id", "short_name") || setting(map, "short-name")))
        return NULL;
    g_autofree char *path = g_build_filename(folder, CONTEST_FILE, NULL);
    GString *const text = text_file_read(path, YAML_MAX_BYTES, NULL);
    return text ? g_string_free(text, FALSE) : NULL;
}
