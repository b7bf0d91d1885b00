/* docs/problem.schema.json and the loader know the same keys, and take the same values. */
#include <jansson.h>

#include "gen/spec/loader.h"
#include "gen/spec/notation.h"
#include "tests/support/unit.h"

#define SCHEMA "docs/problem.schema.json"

/* `path` is such as "definitions/limits/properties". */
static json_t *find(json_t *schema, const char *path) {
    g_auto(GStrv) steps = g_strsplit(path, "/", -1);
    for (char **step = steps; *step; step++) schema = json_object_get(schema, *step);
    if (!schema) fail_msg("the schema lacks %s", path);
    return schema;
}

static void assert_has_keys(json_t *schema, const char *path, const char *const *keys) {
    for (; *keys; keys++) find(find(schema, path), *keys);
}

static void assert_lists(json_t *schema, const char *path, const char *word) {
    const json_t *words = find(schema, path);
    for (size_t i = 0; i < json_array_size(words); i++)
        if (g_str_equal(json_string_value(json_array_get(words, i)), word)) return;
    fail_msg("%s lacks %s", path, word);
}

TEST(the_schema_has_every_key_and_word_of_the_loader) {
    json_auto_t *schema = json_load_file(SCHEMA, JSON_REJECT_DUPLICATES, NULL);
    assert_has_keys(schema, "properties", spec_keys);
    for (const char *const *word = license_words; *word; word++)
        assert_lists(schema, "properties/license/enum", *word);
    for (const Variant *const *variant = variants; *variant; variant++)
        assert_lists(schema, "properties/variant/enum", (*variant)->name);
    json_t *definitions = find(schema, "definitions");
    assert_has_keys(definitions, "notation/properties", notation_keys);
    assert_has_keys(definitions, "notation/properties/cells/properties", cell_keys);
    assert_has_keys(definitions, "notation/properties/moves/properties", move_keys);
    assert_has_keys(schema, "properties/io/properties", io_keys);
    g_auto(GStrv) presets = notation_presets();
    for (char **name = presets; *name; name++)
        assert_lists(definitions, "notationPreset/enum", *name);
    assert_has_keys(definitions, "limits/properties", limit_keys);
    assert_has_keys(definitions, "groupLimits/properties", group_limit_keys);
    assert_has_keys(definitions, "group/properties", group_keys);
    assert_has_keys(definitions, "expectation/properties", expectation_keys);
    const char *const *const of_items[] = {item_keys, part_keys, drawing_keys, source_keys};
    for (size_t i = 0; i < G_N_ELEMENTS(of_items); i++)
        assert_has_keys(definitions, "keys/properties", of_items[i]);
    for (int i = 0; i < SYMMETRY_COUNT; i++)
        assert_lists(definitions, "symmetry/enum", symmetry_names[i]);
    for (int i = 0; i < TRAIT_COUNT; i++) {
        find(find(definitions, "require/properties"), traits[i].name);
        if (!traits[i].is_flag)
            assert_lists(definitions, "keys/properties/maximize/enum", traits[i].name);
    }
    for (const Shape *const *shape = shapes; *shape; shape++) {
        assert_lists(definitions, "keys/properties/shape/enum", (*shape)->name);
        for (const ShapeOption *option = (*shape)->options; option->name; option++)
            find(find(definitions, "keys/properties"), option->name);
    }
}

/* What no schema can tell: it depends on another value, or on the numbers within a text. */
static bool is_beyond_a_schema(const char *message) {
    return g_regex_match_simple("over the limit of \\d+ files|only groups above it|duplicate name|"
                                "\\.\\.\\d* is too (small|large)|needs at least \\d+ rows|can be "
                                "measured on|a search takes|must leave room",
                                message, 0, 0);
}

TEST(both_take_the_same_documents) {
    g_autofree char *output = NULL;
    int status = -1;
    /* Debian's python3-jsonschema is for this interpreter, not for any other on the PATH. */
    assert_true(g_spawn_command_line_sync("/usr/bin/python3 tests/gen/spec/schema_cases.py " SCHEMA,
                                          &output, NULL, &status, NULL));
    assert_int_equal(status, 0);
    json_auto_t *cases = json_loads(output, 0, NULL);
    int taken = 0, refused = 0, disputed = 0;
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const char *text = json_string_value(json_array_get(json_array_get(cases, i), 0));
        const bool is_valid = json_is_true(json_array_get(json_array_get(cases, i), 1));
        g_autoptr(GError) error = NULL;
        g_autoptr(Spec) spec = spec_parse("p", text, strlen(text), &error);
        if (spec && is_valid) taken++;
        else if (!spec && !is_valid) refused++;
        else if (spec || !is_beyond_a_schema(error->message)) {
            print_error("%s\n  %s\n", text, spec ? "only the loader takes it" : error->message);
            disputed++;
        }
    }
    assert_int_equal(disputed, 0);
    assert_true(taken > 300 && refused > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_schema_has_every_key_and_word_of_the_loader),
        cmocka_unit_test(both_take_the_same_documents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
