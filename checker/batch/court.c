#include "checker/batch/court.h"

#include "checker/batch/toolchain.h"
#include "checker/batch/view.h"

typedef struct {
    View *view;
    Digest digest;
    GError *fault;
} KnownTools;

static void known_tools_free(gpointer data) {
    KnownTools *tools = data;
    g_ptr_array_unref(tools->view);
    g_clear_error(&tools->fault);
    g_free(tools);
}

Court *court_new(const Batch *batch, const JudgeOptions *options, GError **error) {
    Digest *digests = fingerprint_tests(batch, options->jobs, error);
    if (!digests) return NULL;
    Court *court = g_new(Court, 1);
    *court = (Court){
        .batch = batch,
        .options = options,
        .rules = {batch->check, batch->limits, MAX(options->margin_percent, NARROW_PERCENT)},
        .test_digests = digests,
        .toolchains = g_hash_table_new_full(NULL, NULL, NULL, known_tools_free),
        .machine = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP};
    g_mutex_init(&court->lock);
    return court;
}

void court_free(Court *court) {
    pthread_rwlock_destroy(&court->machine);
    g_mutex_clear(&court->lock);
    g_hash_table_unref(court->toolchains);
    g_free(court->test_digests);
    g_free(court);
}

static bool check_hidden(const Court *court, const View *view, const char *path, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    return court->options->isolation == ISOLATION_NONE || !view_shows(view, folder) ||
           FAIL(error, STATUS_JURY_FAULT,
                "submissions could read %s; move it out of the system's folders and the "
                "language's mounts",
                folder);
}

static const KnownTools *tools_of(Court *court, const Language *language) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&court->lock);
    KnownTools *tools = g_hash_table_lookup(court->toolchains, language);
    if (tools) return tools;
    tools = g_new0(KnownTools, 1);
    tools->view = view_new((const char *const *)language->mounts);
    if (court->batch->tests->len == 0 ||
        check_hidden(court, tools->view, batch_test(court->batch, 0)->input_path, &tools->fault))
        toolchain_digest(language, court->options->isolation, &tools->digest, &tools->fault);
    g_hash_table_insert(court->toolchains, (gpointer)language, tools);
    return tools;
}

bool court_admit(Court *court, const Language *language, const char *path, GBytes *source,
                 Digest *key, GError **error) {
    const KnownTools *tools = tools_of(court, language);
    if (tools->fault) return FAIL(error, STATUS_JURY_FAULT, "%s", tools->fault->message);
    if (!check_hidden(court, tools->view, path, error)) return false;
    GChecksum *sum = digest_start();
    digest_add_text(sum, fingerprint_rules(court->rules).hex);
    digest_add_text(sum, tools->digest.hex);
    g_checksum_update(sum, g_bytes_get_data(source, NULL), (gssize)g_bytes_get_size(source));
    *key = digest_finish(sum);
    return true;
}

bool court_load_test(const Court *court, guint test, TestBytes *bytes, GError **error) {
    const BatchTest *files = batch_test(court->batch, test);
    if (!test_bytes_load(files, bytes, error)) return false;
    return g_str_equal(bytes->digest.hex, court->test_digests[test].hex) ||
           FAIL(error, STATUS_JURY_FAULT, "%s or its answer changed while the batch ran",
                files->input_path);
}
