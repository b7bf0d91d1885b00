/* The rules of a generators.yaml, as recipes that give the bytes that BAPCtools gives. */
#include "toolkit/formats/icpc/plan.h"

#include <inttypes.h>

#include "toolkit/formats/common/known.h"

/* What BAPCtools calls the test while it is made. */
#define WORKING_NAME "testcase"

/* Its validation.h generates, and does not validate, only where argv[0] has this word. */
#define STARTED_AS "generators/main"

enum { MOST_TRIES = 10000 };

static const Known test_keys[] = {{HONOURED,
                                   "generate input copy count match solution random_salt retries "
                                   "type in ans out yaml interaction hint desc "
                                   "in.statement ans.statement in.download ans.download",
                                   NULL},
                                  {HARMLESS, "visualizer", NULL},
                                  {0}};
static const Known folder_keys[] = {
    {HONOURED,
     "data include test_group.yaml testdata.yaml solution random_salt retries type generators",
     NULL},
    {HARMLESS, "visualizer version parallel gitignore_generated", NULL},
    {0}};

/* The files of a test besides its input and its answer. */
static const char *const other_keys[] = {
    "out",         "yaml",         "interaction", "in.statement", "ans.statement",
    "in.download", "ans.download", "hint",        "desc",         NULL};

typedef struct {
    Reader *reader;
    const YamlNode *root;
    GRegex *seed_mark;
    GHashTable *recipes; /* by the entries of the tests */
    const PlanEntry *last;
} Planner;

/* The nearest value above the entry. It may be a null, which takes an outer one back. */
static const YamlNode *inherited(const PlanEntry *entry, const char *key) {
    for (; entry; entry = entry->parent)
        if (entry->rule->kind == NODE_MAP && yaml_find(entry->rule, key))
            return yaml_find(entry->rule, key);
    return NULL;
}

static bool is_below(const PlanEntry *entry, const char *top) {
    return g_str_has_prefix(entry->name, top) && strchr("/", entry->name[strlen(top)]);
}

static bool is_judged(const PlanEntry *entry) {
    return is_below(entry, "sample") || is_below(entry, "secret");
}

static char *file_of(const PlanEntry *entry, const char *key) {
    return g_strconcat("data/", entry->name, ".", key, NULL);
}

/* ---- Settings that are written as YAML in the plan */

// NOLINTNEXTLINE(misc-no-recursion): YAML_MAX_DEPTH bounds it.
static void append_yaml(GString *text, const YamlNode *node) {
    if (node->text && node->kind == NODE_PLAIN &&
        !node->text[strspn(node->text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.+-~")]) {
        g_string_append(text, *node->text ? node->text : "~");
    } else if (node->text) {
        g_autoptr(json_t) string = json_of_text(node->text);
        g_autofree char *quoted = json_dumps(string, JSON_ENCODE_ANY);
        g_string_append(text, quoted);
    } else {
        g_string_append_c(text, node->kind == NODE_MAP ? '{' : '[');
        for (guint i = 0; i < node->items->len; i++) {
            if (i > 0) g_string_append(text, ", ");
            if (node->kind == NODE_MAP) append_yaml(text, yaml_key(node, i));
            if (node->kind == NODE_MAP) g_string_append(text, ": ");
            append_yaml(text, yaml_item(node, i));
        }
        g_string_append_c(text, node->kind == NODE_MAP ? '}' : ']');
    }
}

/* A text gets a last line break, unless it is empty. */
static char *text_of(const YamlNode *node) {
    GString *text = g_string_new(node->text);
    if (!node->text) append_yaml(text, node);
    if (text->len > 0 && !g_str_has_suffix(text->str, "\n")) g_string_append_c(text, '\n');
    return g_string_free(text, FALSE);
}

/* ---- Calls */

static const PlanProgram *generator_named(const Planner *planner, const char *name) {
    const YamlNode *listed = plan_rule_key(plan_rule_key(planner->root, "generators"), name);
    g_auto(GStrv) files = yaml_count(listed) ? setting_words(listed) : NULL;
    if (!files || !files[0]) {
        g_strfreev(files);
        files = g_strdupv((char *[]){(char *)name, NULL});
    }
    for (GStrv file = files; *file; file++) {
        g_autofree char *bare = *file;
        *file = g_build_filename("generators", bare, NULL);
    }
    PlanProgram *program = reader_plan_program(planner->reader, name, (const char *const *)files);
    if (!program->source.started_as) program->source.started_as = g_strdup(STARTED_AS);
    return program;
}

/* The last 31 bits of a SHA-512. White space within the command counts. */
static uint32_t seed_of(const char *salt, int64_t count, const char *command) {
    g_autofree char *counted = count == 1 ? g_strdup("") : g_strdup_printf(":%" PRId64, count - 1);
    g_autofree char *text = g_strconcat(salt, counted, command, NULL);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA512, text, -1);
    return (uint32_t)g_ascii_strtoull(sum + strlen(sum) - 8, NULL, 16) & SEED_MASK;
}

static void replace_in(char **word, const char *mark, const char *value) {
    GString *text = g_string_new(*word);
    g_string_replace(text, mark, value, 0);
    g_free(*word);
    *word = g_string_free(text, FALSE);
}

static bool read_call(const Planner *planner, const PlanEntry *entry, const YamlNode *node,
                      GeneratorCall *call, GError **error) {
    const YamlNode *salt = inherited(entry, "random_salt"), *retries = inherited(entry, "retries");
    int tries = 1;
    if (salt && !salt->text) return FAIL_TYPE(error, salt, "a text");
    if (!yaml_read_int(retries && !yaml_is_null(retries) ? retries : NULL, 1, MOST_TRIES, &tries,
                       error))
        return false;
    GString *filled = g_string_new(node->text);
    problem_fill_in_constants(planner->reader->problem, filled);
    g_autofree char *command = g_strstrip(g_string_free(filled, FALSE));
    g_autofree char *count = g_strdup_printf("%" PRId64, entry->count);
    if (plan_rule_key(entry->rule, "count")) replace_in(&command, "{count}", count);
    else if (strstr(command, "{count}"))
        checks_warn(planner->reader->problem->findings, entry->name,
                    ICPC_PLAN_FILE ":%" PRId64
                                   ": {count} stays as it is, since the rule has no 'count'",
                    node->place.line);
    g_autofree char *marked =
        g_regex_replace_literal(planner->seed_mark, command, -1, 0, SEED_MARK, 0, NULL);
    replace_in(&marked, "{name}", WORKING_NAME);
    g_auto(GStrv) words = command_words(marked);
    if (!words) return FAIL_AT(error, node, "a quote in this command is not closed");
    if (!words[0])
        return FAIL_AT(error, node, "this is no command; write one such as \"gen.py {seed} 5\"");
    const char *mark = strstr(marked, SEED_MARK);
    if (mark && strstr(mark + 1, SEED_MARK))
        return FAIL_AT(error, node, "a command may have {seed} only once");
    *call = (GeneratorCall){
        .generator = generator_named(planner, words[0]),
        .arguments = g_strdupv(words + 1),
        .seed_use = mark ? SEED_IN_ARGUMENT : SEED_NONE,
        .seed = seed_of(salt && !yaml_is_null(salt) ? salt->text : "", entry->count, command),
        .retries = tries - 1,
        .input_files = g_strdupv((char *[]){(char *)WORKING_NAME ".in", NULL}),
        .answer_file = g_strdup(WORKING_NAME ".ans"),
        .settings_file = WORKING_NAME ".yaml"};
    return true;
}

/* ---- Tests */

static bool choose_answer(const Planner *planner, const PlanEntry *entry, Recipe *recipe,
                          GError **error) {
    const Problem *problem = planner->reader->problem;
    const YamlNode *solution = inherited(entry, "solution");
    if (problem->interactor.path || problem->task.passes > 0) recipe->answer.kind = ORIGIN_EMPTY;
    else if (solution && yaml_is_null(solution))
        recipe->answer.kind = recipe->call.generator ? ORIGIN_CALL : ORIGIN_NONE;
    else recipe->answer.kind = ORIGIN_SOLUTION;
    if (!solution || yaml_is_null(solution)) return true;
    g_auto(GStrv) words = solution->text ? command_words(solution->text) : NULL;
    if (!words || g_strv_length(words) != 1)
        return FAIL_TYPE(error, solution, "a path such as /submissions/accepted/main.cpp");
    const char *path = words[0] + strspn(words[0], "/");
    recipe->solution = reader_plan_program(planner->reader, path, (const char *[]){path, NULL});
    return true;
}

/* The rule's command, which older files call its input. It may name a file in place of one. */
static const YamlNode *command_of(const YamlNode *rule) {
    if (rule->kind != NODE_MAP) return yaml_is_null(rule) ? NULL : rule;
    return plan_rule_key(rule, "generate") ? plan_rule_key(rule, "generate")
                                           : plan_rule_key(rule, "input");
}

static bool names_a_file(const YamlNode *command) {
    return command && command->text && g_str_has_suffix(command->text, ".in") &&
           !strpbrk(command->text, " \t");
}

/* The file that the rule copies for this key, or NULL if it copies none. */
static char *original_of(const YamlNode *rule, const char *key) {
    const YamlNode *command = command_of(rule), *copy = plan_rule_key(rule, "copy");
    const char *stem = names_a_file(command) ? command->text : copy ? copy->text : NULL;
    if (!stem) return NULL;
    const size_t length = strlen(stem) - (g_str_has_suffix(stem, ".in") ? strlen(".in") : 0);
    return g_strdup_printf("generators/%.*s.%s", (int)length, stem, key);
}

/* A text in the plan comes before a copied file. Without either, the origin stays as it was. */
static bool read_origin(const Planner *planner, const YamlNode *rule, const char *key,
                        FileOrigin *origin, GError **error) {
    const YamlNode *text = plan_rule_key(rule, key);
    if (text && !text->text) return FAIL_TYPE(error, text, "a text");
    if (text) *origin = (FileOrigin){ORIGIN_TEXT, text_of(text)};
    g_autofree char *original = text ? NULL : original_of(rule, key);
    return !original || reader_take_origin(planner->reader, original, origin, error);
}

static GStrv texts_of(const YamlNode *node) {
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
    for (guint i = 0; i < yaml_count(node); i++)
        if (yaml_each(node, i)->text) g_strv_builder_add(texts, yaml_each(node, i)->text);
    return g_strv_builder_end(texts);
}

static Recipe *read_recipe(const Planner *planner, const PlanEntry *entry, GError **error) {
    const YamlNode *rule = entry->rule, *command = command_of(rule),
                   *match = plan_rule_key(rule, "match");
    Recipe *recipe = test_plan_add_recipe(planner->reader->problem->plan, rule->place.line);
    if (command && !names_a_file(command)) {
        if (!read_call(planner, entry, command, &recipe->call, error)) return NULL;
        recipe->input.kind = ORIGIN_CALL;
    }
    if (match) {
        recipe->input_patterns =
            texts_of(match->kind == NODE_MAP ? plan_rule_key(match, "in") : match);
        recipe->answer_patterns = texts_of(plan_rule_key(match, "ans"));
    }
    if (!choose_answer(planner, entry, recipe, error) ||
        !read_origin(planner, rule, "in", &recipe->input, error) ||
        !read_origin(planner, rule, "ans", &recipe->answer, error))
        return NULL;
    if (recipe->input.kind == ORIGIN_NONE) recipe->input.text = original_of(rule, "in");
    return recipe;
}

/* Copies of a rule that has neither {count} nor {seed} are meant to be equal. */
static bool repeats_last(const Planner *planner, const PlanEntry *entry) {
    const YamlNode *command = command_of(entry->rule);
    return planner->last && planner->last->rule == entry->rule &&
           planner->last->count != entry->count &&
           !(command && command->text &&
             (strstr(command->text, "{count}") || strstr(command->text, "{seed")));
}

/* `as_key` is the file that gets what the rule has for `key`. Says whether it has anything. */
static bool plan_file(const Planner *planner, const PlanEntry *entry, const char *key,
                      const char *as_key) {
    const YamlNode *node = plan_rule_key(entry->rule, key);
    g_autofree char *name = file_of(entry, as_key), *original = original_of(entry->rule, key);
    PlannedFile file = {0};
    if (node && (node->text || g_str_equal(key, "yaml"))) file.text = text_of(node);
    else if (original && reader_stores(planner->reader, original))
        file.original = g_steal_pointer(&original);
    else return false;
    planned_files_add(planner->reader->planned, name, file);
    return true;
}

/* Gives whether there is a file for the statement to show. */
static bool plan_other_files(const Planner *planner, const PlanEntry *entry) {
    bool is_shown = false;
    for (const char *const *key = other_keys; *key; key++) {
        const YamlNode *link = plan_rule_key(plan_rule_key(entry->rule, *key), "link");
        if (plan_file(planner, entry, link && link->text ? link->text : *key, *key))
            is_shown |= g_str_has_prefix(*key, "in");
    }
    return is_shown;
}

/* A test for the validators is not validated, and no solution writes its answer. */
static void plan_self_test(const Planner *planner, const PlanEntry *entry, const Recipe *recipe) {
    g_autofree char *input = file_of(entry, "in");
    plan_file(planner, entry, "ans", "ans");
    if (plan_file(planner, entry, "in", "in") || reader_stores(planner->reader, input)) return;
    if (recipe->input.kind == ORIGIN_CALL) reader_plan_test(planner->reader, recipe, input, NULL);
    else checks_fail(planner->reader->problem->findings, entry->name, "its rule gives no input");
}

/* BAPCtools records a sample's dialogue, unless the rule gives something else to show. A sample
 * that is stored is shown as it is. */
static void plan_dialogue(const Planner *planner, const PlanEntry *entry, Recipe *recipe) {
    static const char *const shown[] = {"interaction", "out", "in.statement", "ans.statement"};
    const Reader *reader = planner->reader;
    const YamlNode *solution = inherited(entry, "solution");
    const bool has_passes = reader->problem->task.passes > 0 && reader->problem->checker.path;
    if (!is_below(entry, "sample") || !(reader->problem->interactor.path || has_passes) ||
        (solution && yaml_is_null(solution)))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(shown); i++) {
        g_autofree char *name = file_of(entry, shown[i]);
        if (planned_file(reader->planned, name) || plan_rule_key(entry->rule, shown[i])) return;
    }
    recipe->records_dialogue = true;
    g_autofree char *input = file_of(entry, "in"), *answer = file_of(entry, "ans"),
                    *dialogue = file_of(entry, "interaction");
    if (!reader_stores(reader, input) || !reader_stores(reader, answer))
        planned_files_add(reader->planned, dialogue,
                          (PlannedFile){.recipe = recipe, .role = PLANNED_DIALOGUE});
}

static bool plan_test(Planner *planner, const PlanEntry *entry, GError **error) {
    Reader *reader = planner->reader;
    const PlanEntry *same = entry->original                ? entry->original
                            : repeats_last(planner, entry) ? planner->last
                                                           : NULL;
    const bool is_new_rule = !same && !(planner->last && planner->last->rule == entry->rule);
    if (is_new_rule && entry->rule->kind == NODE_MAP &&
        !reader_check_keys(reader, entry->rule, test_keys, error))
        return false;
    Recipe *recipe = same ? g_hash_table_lookup(planner->recipes, same) : NULL;
    if (!recipe &&
        !(recipe = read_recipe(planner, entry->original ? entry->original : entry, error)))
        return false;
    g_hash_table_insert(planner->recipes, (gpointer)entry, recipe);
    planner->last = entry;
    const bool is_shown = plan_other_files(planner, entry);
    g_autofree char *input = file_of(entry, "in"), *answer = file_of(entry, "ans");
    /* A rule that says nothing stands for a test that is kept in data/. */
    if (recipe->input.kind == ORIGIN_NONE && !recipe->input.text &&
        (!reader_take_origin(reader, input, &recipe->input, error) ||
         (recipe->answer.kind != ORIGIN_TEXT &&
          !reader_take_origin(reader, answer, &recipe->answer, error))))
        return false;
    if (!is_judged(entry)) plan_self_test(planner, entry, recipe);
    else if (recipe->input.kind != ORIGIN_NONE || !is_shown)
        reader_plan_test(reader, recipe, input, answer);
    if (recipe->input.kind != ORIGIN_NONE) plan_dialogue(planner, entry, recipe);
    return true;
}

/* ---- Folders */

/* An input that is kept in data/ gets an answer too, though no rule lists it. */
static bool plan_unlisted(const Planner *planner, const PlanEntry *folder, GError **error) {
    Reader *reader = planner->reader;
    g_autofree char *path = g_build_filename("data", folder->name, NULL);
    g_autoptr(GPtrArray) names = reader_list(reader, path);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *input = g_build_filename(path, names->pdata[i], NULL);
        if (!g_str_has_suffix(input, ".in") || planned_file(reader->planned, input)) continue;
        g_autofree char *answer =
            g_strdup_printf("%.*sans", (int)(strlen(input) - strlen("in")), input);
        if (reader_stores(reader, answer)) continue;
        Recipe *recipe = test_plan_add_recipe(reader->problem->plan, 0);
        if (!choose_answer(planner, folder, recipe, error) ||
            !reader_take_origin(reader, input, &recipe->input, error))
            return false;
        reader_plan_test(reader, recipe, input, answer);
    }
    return true;
}

static bool plan_folder(const Planner *planner, const PlanEntry *folder, GError **error) {
    static const char *const files[] = {"test_group.yaml", "testdata.yaml"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        const YamlNode *settings = plan_rule_key(folder->rule, files[i]);
        g_autofree char *name = g_build_filename("data", folder->name, files[i], NULL);
        if (settings)
            planned_files_add(planner->reader->planned, name,
                              (PlannedFile){.text = text_of(settings)});
    }
    return reader_check_keys(planner->reader, folder->rule, folder_keys, error);
}

/* ---- The file */

static guint count_stored(const Reader *reader, const GPtrArray *entries) {
    guint count = 0;
    for (guint i = 0; i < entries->len; i++) {
        g_autofree char *input = file_of(entries->pdata[i], "in");
        count += reader_stores(reader, input);
    }
    return count;
}

/* A file has no version, but the tests that are stored show how they were numbered. */
static GPtrArray *best_outline(const Reader *reader, const YamlNode *root, GError **error) {
    const Numbering likely = plan_likely_numbering(root);
    g_autoptr(GPtrArray) entries = plan_outline(root, likely, error);
    if (!entries || !reader_stores(reader, "data/secret")) return g_steal_pointer(&entries);
    g_autoptr(GPtrArray) others =
        plan_outline(root, likely == NUMBERED_THROUGH ? NUMBERED_BY_LIST : NUMBERED_THROUGH, NULL);
    return others && count_stored(reader, others) > count_stored(reader, entries)
               ? g_steal_pointer(&others)
               : g_steal_pointer(&entries);
}

/* These folders are for BAPCtools' own commands. */
static bool is_passed_over(const PlanEntry *entry) {
    return is_below(entry, "fuzz") || is_below(entry, "testing_tool_test") ||
           is_below(entry, "bad");
}

static bool set_time_limit(TestPlan *plan, const YamlNode *seconds, GError **error) {
    for (guint i = 0; i < plan->programs->len; i++)
        if (!setting_amount(seconds, 1000, &((PlanProgram *)plan->programs->pdata[i])->time_ms,
                            error))
            return false;
    return true;
}

bool icpc_read_plan(Reader *reader, const YamlNode *config, GError **error) {
    if (!reader_has(reader, ICPC_PLAN_FILE)) return true;
    /* Constants are filled in only where there is a command, and not in the text of a test. */
    GHashTable *constants = g_steal_pointer(&reader->problem->constants);
    g_autoptr(YamlTree) tree = reader_yaml(reader, ICPC_PLAN_FILE, error);
    reader->problem->constants = constants;
    g_autoptr(GPtrArray) entries = tree ? best_outline(reader, tree->root, error) : NULL;
    if (!entries) return false;
    reader_start_plan(reader, ICPC_PLAN_FILE);
    g_autoptr(GRegex) seed_mark = g_regex_new("\\{seed(:[0-9]+)?\\}", G_REGEX_RAW, 0, NULL);
    g_autoptr(GHashTable) recipes = g_hash_table_new(NULL, NULL);
    Planner planner = {reader, tree->root, seed_mark, recipes, NULL};
    for (guint i = 0; i < entries->len; i++) {
        const PlanEntry *entry = entries->pdata[i];
        if (!is_passed_over(entry) && !(entry->is_folder ? plan_folder(&planner, entry, error)
                                                         : plan_test(&planner, entry, error)))
            return false;
    }
    for (guint i = 0; i < entries->len; i++) {
        const PlanEntry *entry = entries->pdata[i];
        if (entry->is_folder && is_judged(entry) && !plan_unlisted(&planner, entry, error))
            return false;
    }
    return set_time_limit(reader->problem->plan, setting(config, "limits.generator_time"), error);
}
