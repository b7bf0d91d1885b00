#include "judge/session.h"

#include "judge/language/toolchain.h"
#include "judge/sandbox/mounts.h"

typedef struct {
    Mounts *visible;
    Digest digest;
    GError *fault;
} KnownTools;

static void known_tools_free(gpointer data) {
    KnownTools *tools = data;
    g_ptr_array_unref(tools->visible);
    g_clear_error(&tools->fault);
    g_free(tools);
}

Session *session_new(const Problem *problem, const JudgeOptions *options, GError **error) {
    Digest *digests = fingerprint_tests(problem, options->jobs, error);
    if (!digests) return NULL;
    JudgeLimits limits = problem->limits;
    if (options->time_limit_ms) limits.time_ms = options->time_limit_ms;
    Session *session = g_new(Session, 1);
    *session = (Session){.problem = problem,
                         .options = options,
                         .rules = {problem, limits, MAX(options->margin_percent, NARROW_PERCENT)},
                         .test_digests = digests,
                         .toolchains = g_hash_table_new_full(NULL, NULL, NULL, known_tools_free),
                         .machine = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP};
    g_mutex_init(&session->lock);
    return session;
}

void session_free(Session *session) {
    pthread_rwlock_destroy(&session->machine);
    g_mutex_clear(&session->lock);
    g_hash_table_unref(session->toolchains);
    g_free(session->test_digests);
    g_free(session);
}

static bool check_hidden(const Session *session, const Mounts *visible, const char *path,
                         GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    return session->options->isolation == ISOLATION_NONE || !mounts_show(visible, folder) ||
           FAIL(error, STATUS_JURY_FAULT,
                "submissions could read %s; move it out of the system's folders and the "
                "language's mounts",
                folder);
}

static const KnownTools *tools_of(Session *session, const Language *language) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&session->lock);
    KnownTools *tools = g_hash_table_lookup(session->toolchains, language);
    if (tools) return tools;
    tools = g_new0(KnownTools, 1);
    tools->visible = mounts_new((const char *const *)language->mounts);
    if (session->problem->tests->len == 0 ||
        check_hidden(session, tools->visible, problem_test(session->problem, 0)->input_path,
                     &tools->fault))
        toolchain_digest(language, session->options->isolation, &tools->digest, &tools->fault);
    g_hash_table_insert(session->toolchains, (gpointer)language, tools);
    return tools;
}

bool submission_cache_key(Session *session, const char *path, const Sources *sources, Digest *key,
                          GError **error) {
    const KnownTools *tools = tools_of(session, sources->language);
    if (tools->fault) return FAIL(error, STATUS_JURY_FAULT, "%s", tools->fault->message);
    if (!check_hidden(session, tools->visible, path, error)) return false;
    GChecksum *sum = digest_start();
    digest_add_text(sum, fingerprint_rules(session->rules).hex);
    digest_add_text(sum, tools->digest.hex);
    digest_add_text(sum, sources->digest.hex);
    *key = digest_finish(sum);
    return true;
}

bool session_load_test(const Session *session, guint test, TestBytes *bytes, GError **error) {
    const TestCase *files = problem_test(session->problem, test);
    if (!test_bytes_load(files, bytes, error)) return false;
    return g_str_equal(bytes->digest.hex, session->test_digests[test].hex) ||
           FAIL(error, STATUS_JURY_FAULT, "%s or its answer changed while the batch ran",
                files->input_path);
}
