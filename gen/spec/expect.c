/* `expect`: what the submissions must get, beyond what their folders say. */
#include "gen/spec/loader.h"

const char *const expectation_keys[] = {"submission", "verdicts", "message", "score", NULL};

static void expectation_free(gpointer data) {
    Expectation *expectation = data;
    g_free(expectation->submission);
    g_free(expectation->message);
    g_strfreev(expectation->verdicts);
    g_free(expectation);
}

static bool load_pattern_source(const YamlNode *node, char **source, GError **error) {
    g_autoptr(Pattern) pattern = NULL;
    if (!yaml_read_pattern(node, &pattern, error)) return false;
    if (pattern) *source = g_strdup(pattern_source(pattern));
    return true;
}

static bool load_verdicts(const YamlNode *node, GStrv *verdicts, GError **error) {
    if (!node) return true;
    if (yaml_count(node) == 0) return FAIL_TYPE(error, node, "a list such as [WA, RE]");
    static const char *const words[] = {"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", NULL};
    *verdicts = g_new0(char *, yaml_count(node) + 1);
    for (guint i = 0; i < yaml_count(node); i++) {
        int index = 0;
        if (!yaml_read_word(yaml_each(node, i), words, &index, error)) return false;
        (*verdicts)[i] = g_strdup(words[index]);
    }
    return true;
}

static bool load_expectation(const YamlNode *node, Spec *spec, GError **error) {
    Expectation *expectation = g_new0(Expectation, 1);
    g_ptr_array_add(spec->expectations, expectation);
    expectation->place = node->place;
    if (!check_keys(node, expectation_keys, error) ||
        !yaml_check_has(node, "submission", "'small-queue'", error))
        return false;
    if (node->keys->len == 1)
        return FAIL_AT(error, node, "this expects nothing; add verdicts, message or score");
    const YamlNode *score = yaml_find(node, "score");
    expectation->has_score = score != NULL;
    return load_pattern_source(yaml_find(node, "submission"), &expectation->submission, error) &&
           load_pattern_source(yaml_find(node, "message"), &expectation->message, error) &&
           load_verdicts(yaml_find(node, "verdicts"), &expectation->verdicts, error) &&
           yaml_read_int(score, 0, G_MAXINT, &expectation->score, error);
}

bool load_expectations(const YamlNode *node, Spec *spec, GError **error) {
    spec->expectations = g_ptr_array_new_with_free_func(expectation_free);
    if (yaml_count(node) > 0 && !yaml_check_list(node, error)) return false;
    for (guint i = 0; i < yaml_count(node); i++)
        if (!load_expectation(yaml_item(node, i), spec, error)) return false;
    return true;
}
