#include "toolkit/statement/facts.h"

#include "toolkit/base/file_tree.h"
#include "toolkit/statement/hooks.h"

/* Far more than fits in a printed problem set. */
enum { SAMPLE_MAX_KIB = 64 };

/* ---- Samples */

/* With Unix line ends, and U+FFFD for what no page can show. */
static json_t *shown_text(GBytes *bytes) {
    const size_t size = g_bytes_get_size(bytes), mark = text_mark_length(bytes_start(bytes), size);
    g_autofree char *valid = g_utf8_make_valid(bytes_start(bytes) + mark, (gssize)(size - mark));
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const bool is_control = g_unichar_iscntrl(character) && !strchr("\n\t", *at);
        if (!g_str_has_prefix(at, "\r\n") && !g_str_equal(at, "\r"))
            g_string_append_unichar(text, is_control ? 0xFFFD : character);
    }
    return json_string(text->str);
}

/* A file that is too large is a fault only where the sample is shown. */
static bool set_text(json_t *sample, const char *key, const char *path, GError **error) {
    g_autoptr(GBytes) bytes = path ? bytes_of_file(path, SAMPLE_MAX_KIB * KIBIBYTE + 1, error)
                                   : g_bytes_new_static("", 0);
    if (!bytes) return false;
    json_object_set_new(sample, key, shown_text(bytes));
    if (g_bytes_get_size(bytes) <= (size_t)SAMPLE_MAX_KIB * KIBIBYTE) return true;
    g_autofree char *fault = g_strdup_printf(
        "%s: a sample, which the statement shows, may hold at most %d KiB", path, SAMPLE_MAX_KIB);
    json_object_set_new(sample, "fault", json_of_text(fault));
    return true;
}

static bool add_sample(json_t *list, const Example *example, GError **error) {
    json_t *const sample = json_object();
    json_array_append_new(list, sample);
    if (example->dialogue_path) return set_text(sample, "dialogue", example->dialogue_path, error);
    return set_text(sample, "input", example->input_path, error) &&
           set_text(sample, "answer", example->output_path, error);
}

/* `samples` are the tests, and `examples` what the problem shows in their place. */
static bool set_samples(json_t *facts, const Problem *problem, GError **error) {
    json_t *const samples = json_array(), *const examples = json_array();
    json_object_set_new(facts, "samples", samples);
    json_object_set_new(facts, "examples", examples);
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *const test = problem_test(problem, i);
        const Example example = {.input_path = test->input_path, .output_path = test->answer_path};
        if (test->is_sample && !add_sample(samples, &example, error)) return false;
    }
    for (guint i = 0; i < problem->examples->len; i++)
        if (!add_sample(examples, &g_array_index(problem->examples, Example, i), error))
            return false;
    return true;
}

/* ---- Subtasks */

/* A group with points that has none below it with points. */
static bool is_subtask(const Problem *problem, guint index) {
    for (guint i = index + 1; i < problem->groups->len; i++)
        if (problem_group(problem, i)->parent == (int)index &&
            problem_group(problem, i)->points > 0)
            return false;
    return problem_group(problem, index)->points > 0;
}

static json_t *subtask_facts(const Problem *problem, guint index, const char *text,
                             const char *place) {
    const TestGroup *const group = problem_group(problem, index);
    json_t *const needs = json_array();
    for (guint i = 0; i < group->needs->len; i++) {
        const TestGroup *const needed =
            problem_group(problem, g_array_index(group->needs, guint, i));
        json_array_append_new(needs, json_of_text(needed->name));
    }
    return json_pack("{so ss so so so}", "name", json_of_text(group->name), "points",
                     score_text(group->points).text, "needs", needs, "text", json_of_text(text),
                     "place", json_of_text(place));
}

static json_t *subtasks_of(const Problem *problem, const char *language) {
    const StatementHooks *const hooks = statement_hooks(problem);
    json_t *const subtasks = json_array();
    for (guint i = 0; problem->is_scored && i < problem->groups->len; i++) {
        g_autofree char *place = NULL;
        g_autofree char *text = hooks ? hooks->describe_group(problem, i, language, &place) : NULL;
        if (hooks ? text != NULL : is_subtask(problem, i))
            json_array_append_new(subtasks, subtask_facts(problem, i, text, place));
    }
    /* One group, or one for each test, is no division that a contestant could use. */
    guint secret_tests = 0;
    for (guint i = 0; i < problem->tests->len; i++)
        secret_tests += !problem_test(problem, i)->is_sample;
    if (!hooks && (json_array_size(subtasks) == 1 || json_array_size(subtasks) == secret_tests))
        json_array_clear(subtasks);
    return subtasks;
}

/* ---- The whole */

static void set_fields(json_t *facts, const Problem *problem, const char *language) {
    json_t *const fields = json_object();
    json_object_set_new(facts, "fields", fields);
    if (problem->constants) {
        GHashTableIter each;
        gpointer name, value;
        for (g_hash_table_iter_init(&each, problem->constants);
             g_hash_table_iter_next(&each, &name, &value);)
            json_object_set_new(fields, name, json_of_text(value));
    }
    const StatementHooks *const hooks = statement_hooks(problem);
    if (!hooks) return;
    g_autoptr(GPtrArray) added = g_ptr_array_new_with_free_func(g_free);
    hooks->add_fields(problem, language, added);
    for (guint i = 0; i < added->len; i += 2)
        json_object_set_new(fields, added->pdata[i], json_of_text(added->pdata[i + 1]));
    g_autofree char *rule = hooks->output_rule(problem, language);
    json_object_set_new(facts, "output_rule", *rule ? json_of_text(rule) : json_null());
}

json_t *statement_facts(const Statement *statement, const Problem *problem, GError **error) {
    const char *const language = statement->language;
    const char *const title = problem_title(problem, language);
    g_autoptr(json_t) facts = json_pack(
        "{so so sI sI sI so so sb so}", "language", json_of_text(language), "title",
        json_of_text(title ? title : problem->name), "time_ms", (json_int_t)problem->limits.time_ms,
        "memory_bytes", (json_int_t)problem->limits.memory_bytes, "output_bytes",
        (json_int_t)problem->limits.output_bytes, "input_file", json_of_text(problem->input_file),
        "output_file", json_of_text(problem->output_file), "is_interactive",
        problem_has_dialogue(problem), "subtasks", subtasks_of(problem, language));
    set_fields(facts, problem, language);
    return set_samples(facts, problem, error) ? g_steal_pointer(&facts) : NULL;
}

static void append_string(GString *lua, const char *text) {
    g_string_append_c(lua, '"');
    for (; *text; text++) {
        if (g_ascii_iscntrl(*text) || *text == '"' || *text == '\\')
            g_string_append_printf(lua, "\\%03d", *text);
        else g_string_append_c(lua, *text);
    }
    g_string_append_c(lua, '"');
}

// NOLINTNEXTLINE(misc-no-recursion): the facts nest four deep.
static void append_value(GString *lua, const json_t *value) {
    if (json_is_string(value)) {
        append_string(lua, json_string_value(value));
    } else if (json_is_integer(value)) {
        g_string_append_printf(lua, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    } else if (json_is_array(value) || json_is_object(value)) {
        g_string_append_c(lua, '{');
        for (size_t i = 0; i < json_array_size(value); i++) {
            append_value(lua, json_array_get(value, i));
            g_string_append_c(lua, ',');
        }
        /* In order, so that equal facts find the same run in the cache. */
        g_autoptr(GPtrArray) keys = g_ptr_array_new();
        for (void *each = json_object_iter((json_t *)value); each;
             each = json_object_iter_next((json_t *)value, each))
            g_ptr_array_add(keys, (char *)json_object_iter_key(each));
        g_ptr_array_sort(keys, compare_listed_names);
        for (guint i = 0; i < keys->len; i++) {
            append_string(g_string_append_c(lua, '['), keys->pdata[i]);
            append_value(g_string_append(lua, "]="), json_object_get(value, keys->pdata[i]));
            g_string_append(lua, ",\n");
        }
        g_string_append_c(lua, '}');
    } else {
        g_assert(json_is_boolean(value) || json_is_null(value));
        g_string_append(lua, json_is_true(value) ? "true" : json_is_null(value) ? "nil" : "false");
    }
}

char *facts_as_lua(const json_t *facts) {
    GString *const lua = g_string_new("return ");
    append_value(lua, facts);
    return g_string_free(lua, FALSE);
}
