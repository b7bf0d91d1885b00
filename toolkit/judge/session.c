#include "toolkit/judge/session.h"

#include <stdlib.h>

#include "toolkit/judge/jury_faults.h"
#include "toolkit/run/language/icpc_dialect.h"
#include "toolkit/run/language/toolchain.h"
#include "toolkit/run/sandbox/mounts.h"

typedef struct {
    Mounts *visible; /* resolved */
    Digest digest;
    GError *fault;
} KnownTools;

static void known_tools_free(gpointer data) {
    KnownTools *tools = data;
    g_ptr_array_unref(tools->visible);
    g_clear_error(&tools->fault);
    g_free(tools);
}

static void find_twins(Session *session) {
    const guint count = session->problem->tests->len;
    g_autoptr(GHashTable) last_seen = g_hash_table_new(g_str_hash, g_str_equal);
    session->first_twins = g_new(guint, count);
    session->next_twins = g_new0(guint, count);
    for (guint i = 0; i < count; i++) {
        char *digest = (char *)test_files_digest(session->tests, i)->hex;
        guint *link = g_hash_table_lookup(last_seen, digest);
        session->first_twins[i] = link ? session->first_twins[link - session->next_twins] : i;
        if (link) *link = i;
        g_hash_table_insert(last_seen, digest, &session->next_twins[i]);
    }
}

/* All that decides a run's verdict but the program and the test. */
static GChecksum *start_with_rules(const Session *session) {
    const Problem *problem = session->problem;
    GChecksum *sum = digest_start();
    digest_add_text(sum, session->prepared->checker->digest.hex);
    digest_add_number(sum, session->rules.limits.time_ms);
    digest_add_number(sum, session->rules.limits.memory_bytes);
    digest_add_number(sum, session->rules.limits.output_bytes);
    digest_add_number(sum, problem->has_language_factors);
    digest_add_number(sum, problem->is_scored);
    digest_add_text(sum, problem->input_file ? problem->input_file : "");
    digest_add_text(sum, problem->output_file ? problem->output_file : "");
    const Task *task = &problem->task;
    const int64_t ways[] = {problem->also_uses_streams, task->passes,
                            task->pass_style,           task->manager.processes,
                            task->manager.passes_names, task->manager.passes_index,
                            task->manager.sums_time,    task->ignores_crash,
                            problem->forbids_writing,   problem->has_total_time_limit};
    /* Only those in use, so that other problems keep the fingerprints in their result files. */
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++)
        if (ways[i]) digest_add_number(sum, ways[i] * (int64_t)G_N_ELEMENTS(ways) + (int64_t)i);
    if (problem->wall_percent) digest_add_number(sum, -problem->wall_percent);
    return sum;
}

Session *session_new(const PreparedProblem *prepared, JudgeOptions options, GError **error) {
    const Problem *problem = prepared->problem;
    TestFiles *tests = test_files_new(problem, options.jobs, error);
    if (!tests) return NULL;
    JudgeLimits limits = problem->limits;
    if (options.time_limit_ms) limits.time_ms = options.time_limit_ms;
    Session *session = g_new(Session, 1);
    *session = (Session){.prepared = prepared,
                         .problem = problem,
                         .options = options,
                         .rules = {problem, prepared->checker, limits,
                                   .patience_percent = MAX(options.margin_percent, NARROW_PERCENT)},
                         .tests = tests,
                         .toolchains = g_hash_table_new_full(NULL, NULL, NULL, known_tools_free)};
    g_mutex_init(&session->lock);
    g_mutex_init(&session->checker_lock);
    find_twins(session);
    GChecksum *sum = start_with_rules(session);
    digest_add_number(sum, session->rules.patience_percent);
    digest_add_number(sum, options.keeps_all_messages);
    digest_add_text(sum, prepared->checker->cache_key.hex);
    digest_add_number(sum, options.time_limit_ms);
    digest_add_build(sum);
    session->rules_digest = digest_finish(sum);
    return session;
}

void session_free(Session *session) {
    if (!session) return;
    g_mutex_clear(&session->lock);
    g_mutex_clear(&session->checker_lock);
    g_clear_error(&session->checker_fault);
    g_hash_table_unref(session->toolchains);
    test_files_free(session->tests);
    g_free(session->first_twins);
    g_free(session->next_twins);
    g_free(session);
}

static void add_group(GChecksum *sum, const TestGroup *group) {
    const GroupRules rules = group->rules;
    const int64_t numbers[] = {group->parent,        rules.score,   rules.verdict,
                               rules.accepts_if_any, rules.goes_on, rules.is_left_out,
                               group->needs->len};
    digest_add_text(sum, group->name ? group->name : "");
    digest_add_text(sum, score_text(group->points).text);
    digest_add_words(sum, (const char *const *)group->scorer_flags);
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) digest_add_number(sum, numbers[i]);
    for (guint i = 0; i < group->needs->len; i++)
        digest_add_number(sum, g_array_index(group->needs, guint, i));
}

Digest session_fingerprint(const Session *session) {
    const Problem *problem = session->problem;
    GChecksum *sum = start_with_rules(session);
    const Executable *scorer = session->prepared->scorer;
    digest_add_text(sum, scorer ? executable_digest(scorer).hex : "");
    digest_add_number(sum, problem->groups->len);
    add_group(sum, &problem->root);
    for (guint i = 0; i < problem->groups->len; i++) add_group(sum, problem_group(problem, i));
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        digest_add_text(sum, test->name);
        digest_add_number(sum, test->group);
        digest_add_text(sum, test_files_digest(session->tests, i)->hex);
        if (!problem->is_scored) continue;
        digest_add_text(sum, score_text(test->points).text);
        digest_add_text(sum, score_text(test->points_on_failure).text);
    }
    return digest_finish(sum);
}

static bool check_hidden(const Mounts *visible, const char *path, GError **error) {
    g_autofree char *real = realpath(path, NULL);
    return !real || !mounts_hold(visible, real) ||
           FAIL(error, STATUS_JURY_FAULT,
                "submissions could read %s; move it out of the system's folders and the language's "
                "mounts",
                path);
}

/* The file itself too, since it may be a link or a mount of its own. */
static bool check_hidden_with_folder(const Mounts *visible, const char *path, GError **error) {
    if (!path) return true;
    g_autofree char *folder = g_path_get_dirname(path);
    return check_hidden(visible, folder, error) && check_hidden(visible, path, error);
}

/* In a folder that is hidden, only a link or a file that is a mount of its own can be seen. That
 * spares resolving each of thousands of paths. */
static bool may_be_shown(const Mounts *visible, const char *path) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    for (guint i = 0; i < visible->len; i++)
        if (g_str_has_suffix(visible->pdata[i], name)) return true;
    return g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

static bool check_tests_hidden(const Problem *problem, const Mounts *visible, GError **error) {
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < 2 * problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i / 2);
        const char *path = i % 2 ? test->answer_path : test->input_path;
        if (!path) continue;
        const bool is_new_folder = g_hash_table_add(folders, g_path_get_dirname(path));
        if ((is_new_folder || may_be_shown(visible, path)) &&
            !check_hidden_with_folder(visible, path, error))
            return false;
    }
    return true;
}

static const KnownTools *tools_of(Session *session, const Language *language) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&session->lock);
    KnownTools *tools = g_hash_table_lookup(session->toolchains, language);
    if (tools) return tools;
    const Isolation isolation = session->options.isolation;
    g_autoptr(Mounts) visible = mounts_new((const char *const *)language->mounts);
    tools = g_new0(KnownTools, 1);
    tools->visible = mounts_resolved(visible);
    if (isolation == ISOLATION_NONE ||
        check_tests_hidden(session->problem, tools->visible, &tools->fault))
        toolchain_digest(language, isolation, &tools->digest, &tools->fault);
    g_hash_table_insert(session->toolchains, (gpointer)language, tools);
    return tools;
}

bool submission_cache_key(Session *session, const char *path, const Sources *sources,
                          const Translation *translation, Digest *key, GError **error) {
    const KnownTools *tools = tools_of(session, sources->language);
    if (tools->fault) return FAIL(error, STATUS_JURY_FAULT, "%s", tools->fault->message);
    if (session->options.isolation == ISOLATION_SANDBOX &&
        !check_hidden_with_folder(tools->visible, path, error))
        return false;
    GChecksum *sum = digest_start();
    digest_add_text(sum, session->rules_digest.hex);
    digest_add_text(sum, tools->digest.hex);
    digest_add_text(sum, sources->digest.hex);
    digest_add_text(sum, translation ? translation->digest.hex : "");
    *key = digest_finish(sum);
    return true;
}

bool session_try_checker(Session *session, GError **error) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&session->checker_lock);
    if (!session->has_tried_checker)
        try_checker(session->prepared, session->tests, &session->options, &session->checker_fault);
    session->has_tried_checker = true;
    if (session->checker_fault) g_propagate_error(error, g_error_copy(session->checker_fault));
    return !session->checker_fault;
}

ProgramSource session_source_of(const Session *session, const ProgramSource *given) {
    ProgramSource source = program_source_copy(given);
    if (session->problem->uses_icpc_dialects)
        icpc_dialect_choose(&source, session->options.languages, session->options.observer);
    return source;
}
