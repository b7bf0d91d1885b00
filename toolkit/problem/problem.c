#include "toolkit/problem/problem.h"

#include "toolkit/base/file_tree.h"
#include "toolkit/problem/test_list.h"

static void clear_group(gpointer item) {
    TestGroup *group = item;
    g_free(group->name);
    g_array_unref(group->needs);
    g_strfreev(group->scorer_flags);
}

void test_case_clear(TestCase *test) {
    g_free(test->name);
    g_free(test->input_path);
    g_free(test->answer_path);
    g_strfreev(test->arguments);
    g_free(test->files_folder);
    g_free(test->output_name);
    g_strfreev(test->checker_flags);
    g_strfreev(test->validator_flags);
    g_strfreev(test->answer_validator_flags);
    g_free(test->description);
    g_free(test->hint);
    g_clear_pointer(&test->flags_by_validator, g_hash_table_unref);
}

static void clear_self_test(gpointer item) {
    SelfTest *own = item;
    test_case_clear(&own->test);
    g_free(own->output_path);
}

static void clear_title(gpointer item) {
    LocalText *title = item;
    g_free(title->language);
    g_free(title->text);
}

static void clear_statement(gpointer item) {
    StatementFile *statement = item;
    g_free(statement->language);
    g_free(statement->path);
}

static void clear_person(gpointer item) {
    Person *person = item;
    g_free(person->language);
    g_free(person->name);
}

static void clear_example(gpointer item) {
    Example *example = item;
    g_free(example->name);
    g_free(example->input_path);
    g_free(example->output_path);
    g_free(example->dialogue_path);
}

static GArray *array_new(guint item_size, GDestroyNotify clear) {
    GArray *array = g_array_new(FALSE, FALSE, item_size);
    g_array_set_clear_func(array, clear);
    return array;
}

static void clear_credits(Credits *credits) {
    char *const texts[] = {credits->uuid,       credits->author,       credits->source,
                           credits->source_url, credits->rights_owner, credits->license,
                           credits->version,    credits->embargo_until};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
    g_strfreev(credits->keywords);
}

Problem *problem_new(const char *id, const char *name, JudgeLimits limits) {
    Problem *problem = g_atomic_rc_box_new0(Problem);
    problem->id = g_strdup(id);
    problem->name = g_strdup(name);
    problem->details = json_object();
    problem->titles = array_new(sizeof(LocalText), clear_title);
    problem->people = array_new(sizeof(Person), clear_person);
    problem->statements = array_new(sizeof(StatementFile), clear_statement);
    problem->editorials = array_new(sizeof(StatementFile), clear_statement);
    problem->examples = array_new(sizeof(Example), clear_example);
    problem->attachments = g_ptr_array_new_with_free_func(g_free);
    problem->tool_limits = jury_limits;
    problem->limits = limits;
    problem->has_language_factors = true;
    problem->root = (TestGroup){.parent = ROOT_GROUP,
                                .needs = g_array_new(FALSE, FALSE, sizeof(guint)),
                                .rules = {.score = SCORE_SUM, .goes_on = true}};
    problem->groups = g_array_new(FALSE, FALSE, sizeof(TestGroup));
    g_array_set_clear_func(problem->groups, clear_group);
    problem->tests = test_list_new();
    problem->jury = jury_list_new();
    problem->validators = validator_list_new();
    problem->answer_validators = validator_list_new();
    problem->self_tests = g_array_new(FALSE, FALSE, sizeof(SelfTest));
    g_array_set_clear_func(problem->self_tests, clear_self_test);
    problem->findings = checks_new(id);
    /* Twice on each side is the usual advice to setters. */
    problem->time_rule = (TimeRule){.above_accepted = 2, .step_ms = 1000, .below_too_slow = 2};
    return problem;
}

Problem *problem_ref(const Problem *problem) { return g_atomic_rc_box_acquire((Problem *)problem); }

static void clear_problem(gpointer data) {
    Problem *problem = data;
    g_free(problem->id);
    g_free(problem->name);
    json_decref(problem->details);
    g_free(problem->input_file);
    g_free(problem->output_file);
    g_array_unref(problem->titles);
    clear_credits(&problem->credits);
    g_array_unref(problem->people);
    g_array_unref(problem->statements);
    g_array_unref(problem->editorials);
    g_array_unref(problem->examples);
    g_clear_pointer(&problem->constants, g_hash_table_unref);
    g_ptr_array_unref(problem->attachments);
    program_source_clear(&problem->checker);
    program_source_clear(&problem->interactor);
    program_source_clear(&problem->scorer);
    g_free(problem->comparison);
    if (problem->plugin_data) problem->plugin_data->free(problem->plugin_data);
    clear_group(&problem->root);
    g_clear_pointer(&problem->unpacked, scratch_free);
    g_array_unref(problem->groups);
    g_free(problem->folder);
    source_rules_clear(&problem->source_rules);
    program_source_clear(&problem->task.manager.source);
    g_ptr_array_unref(problem->jury);
    g_array_unref(problem->validators);
    g_array_unref(problem->answer_validators);
    g_free(problem->testlib);
    g_free(problem->link_root);
    g_clear_error(&problem->defect);
    checks_free(problem->findings);
    test_plan_free(problem->plan);
    g_array_unref(problem->self_tests);
    g_free(problem->unsupported);
    g_clear_pointer(&problem->made, scratch_free);
    g_array_unref(problem->tests);
}

void problem_unref(Problem *problem) {
    if (problem) g_atomic_rc_box_release_full(problem, clear_problem);
}

TestGroup *problem_add_group(Problem *problem, const char *name, double points,
                             const GArray *needs) {
    const TestGroup group = {.name = g_strdup(name),
                             .parent = ROOT_GROUP,
                             .points = points,
                             .needs = g_array_new(FALSE, FALSE, sizeof(guint))};
    if (needs) g_array_append_vals(group.needs, needs->data, needs->len);
    g_array_append_val(problem->groups, group);
    if (points > 0) problem->is_scored = true;
    return problem_group(problem, problem->groups->len - 1);
}

TestCase *problem_add_test(Problem *problem, const char *name, const char *input_path,
                           const char *answer_path) {
    g_assert(problem->groups->len > 0);
    const TestCase test = {.name = g_strdup(name),
                           .group = problem->groups->len - 1,
                           .input_path = g_strdup(input_path),
                           .answer_path = g_strdup(answer_path)};
    g_array_append_val(problem->tests, test);
    return problem_test(problem, problem->tests->len - 1);
}

void problem_add_title(Problem *problem, const char *language, const char *text) {
    const LocalText title = {g_strdup(language), g_strdup(text)};
    g_array_append_val(problem->titles, title);
}

const char *problem_title(const Problem *problem, const char *language) {
    for (guint i = problem->titles->len; i-- > 0;) {
        const LocalText *title = &g_array_index(problem->titles, LocalText, i);
        if (i == 0 || g_strcmp0(title->language, language) == 0) return title->text;
    }
    return NULL;
}

void problem_add_statement(Problem *problem, const char *language, StatementForm form,
                           const char *path) {
    const StatementFile statement = {g_strdup(language), form, g_strdup(path)};
    g_array_append_val(problem->statements, statement);
}

TaskKind problem_task_kind(const Problem *problem) {
    if (problem->task.is_output_only) return TASK_OUTPUT_ONLY;
    if (problem->task.manager.source.path) return TASK_MANAGED;
    if (problem->task.passes > 0) return TASK_MULTI_PASS;
    return problem->interactor.path ? TASK_INTERACTIVE : TASK_BATCH;
}

bool problem_cannot_judge(Problem *problem, const char *format, ...) {
    if (problem->unsupported) return true;
    va_list values;
    va_start(values, format);
    problem->unsupported = g_strdup_vprintf(format, values);
    va_end(values);
    return true;
}

void problem_add_defect(Problem *problem, Status status, const char *check, const char *format,
                        ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    checks_fail(problem->findings, check, "%s", message);
    if (!problem->defect)
        problem->defect = g_error_new_literal(PUSHKIT_ERROR, (int)status, message);
}

bool problem_check_whole(const Problem *problem, GError **error) {
    if (problem->unsupported)
        return FAIL(error, STATUS_UNABLE, "pushkit does not support %s", problem->unsupported);
    if (!problem->defect) return true;
    const guint others = checks_tally(problem->findings, CHECK_FAILED) - 1;
    if (others == 0) return FAIL(error, problem->defect->code, "%s", problem->defect->message);
    return FAIL(error, problem->defect->code, "%s; `pushkit verify` lists %u more fault%s",
                problem->defect->message, COUNTED(others));
}

/* A path that leads nowhere gives nothing to read, so it need not be refused. */
bool problem_may_read(const Problem *problem, const char *path) {
    g_autofree char *real_path = realpath(path, NULL);
    return !real_path || lies_in_real_folder(real_path, problem->folder) ||
           (problem->link_root && lies_in_real_folder(real_path, problem->link_root));
}

bool problem_fill_in_constants(const Problem *problem, GString *text) {
    bool is_changed = false;
    for (size_t at = 0; problem->constants && at + 1 < text->len; at++) {
        const char *start = text->str + at;
        if (start[0] != '{' || start[1] != '{') continue;
        const size_t length = strspn(start + 2, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_.");
        g_autofree char *name = g_strndup(start + 2, length);
        const char *value = g_hash_table_lookup(problem->constants, name);
        if (!value || !g_str_has_prefix(start + 2 + length, "}}")) continue;
        g_string_erase(text, (gssize)at, (gssize)length + 4);
        g_string_insert(text, (gssize)at, value);
        at += strlen(value) - 1;
        is_changed = true;
    }
    return is_changed;
}

bool problem_generates_tests(const Problem *problem) {
    for (guint i = 0; i < problem->tests->len; i++) {
        const Recipe *recipe = problem_test(problem, i)->recipe;
        if (recipe && recipe->line > 0 && recipe->input.kind != ORIGIN_NONE) return true;
    }
    return false;
}

bool problem_pick_tests(Problem *problem, const Pattern *pattern, GError **error) {
    g_autoptr(GArray) picked = test_list_new();
    for (guint i = 0; i < problem->tests->len; i++) {
        TestCase *test = &g_array_index(problem->tests, TestCase, i);
        if (!pattern_matches(pattern, test->name)) continue;
        g_array_append_val(picked, *test);
        *test = (TestCase){0};
    }
    if (picked->len == 0)
        return FAIL(error, STATUS_UNABLE, "no test matches '%s'; their names are like '%s'",
                    pattern_source(pattern),
                    problem->tests->len ? problem_test(problem, 0)->name : "group/name");
    g_array_unref(problem->tests);
    problem->tests = g_steal_pointer(&picked);
    return true;
}

bool problem_group_is_within(const Problem *problem, int group, int ancestor) {
    while (group > ancestor) group = problem_group(problem, (guint)group)->parent;
    return group == ancestor;
}

double problem_max_score(const Problem *problem) {
    if (!problem->is_scored) return PASS_SCORE;
    if (problem->root.points > 0) return problem->root.points;
    double total = 0;
    for (guint i = 0; i < problem->groups->len; i++) {
        const TestGroup *group = problem_group(problem, i);
        if (group->parent != ROOT_GROUP || group->rules.is_left_out) continue;
        total += problem->scoring.rounding == ROUND_GROUPS_FIRST
                     ? scoring_round(problem->scoring, group->points)
                     : group->points;
    }
    return scoring_round(problem->scoring, total);
}

void problem_set_time_factor(Problem *problem, const char *language, int64_t percent) {
    TimeFactor *factor = problem->time_factors;
    while (factor->language && !g_str_equal(factor->language, language)) factor++;
    g_assert(factor < problem->time_factors + MAX_TIME_FACTORS - 1);
    *factor = (TimeFactor){language, .percent = MAX(factor->percent, percent)};
}

int64_t problem_time_limit(const Problem *problem, const Language *language, int64_t time_ms) {
    for (const TimeFactor *factor = problem->time_factors; factor->language; factor++)
        if (g_str_equal(factor->language, language->name))
            return MAX(time_ms * factor->percent / 100 + factor->extra_ms, 1);
    return problem->has_language_factors ? MAX(time_ms * language->time_percent / 100, 1) : time_ms;
}

ScoreText score_text(double score) {
    ScoreText written;
    g_ascii_formatd(written.text, sizeof written.text, "%.10g", score);
    return written;
}
