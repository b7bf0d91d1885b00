#include "toolkit/verify/verify.h"

#include "maze/manifest.h"
#include "toolkit/base/cache.h"
#include "toolkit/base/file_tree.h"
#include "toolkit/base/parallel.h"
#include "toolkit/formats/load.h"
#include "toolkit/formats/unpack.h"
#include "toolkit/run/language/toolchain.h"
#include "toolkit/run/sandbox/cores.h"
#include "toolkit/verify/package/verify.h"
#include "toolkit/verify/steps.h"

/* While one problem waits for its last slow program, the next keeps the other cores busy. */
enum { SUBJECTS_AT_ONCE = 2 };

/* ---- Telling the listener, in order */

typedef struct {
    const SubjectList *subjects;
    const VerifyOptions *options;
    const VerifyListener *listener;
    GPtrArray *specs; /* of Spec, or NULL for a subject that has none */
    Progress *progress;
    GMutex lock; /* for all below, and for each Progress */
    guint heard_subjects, heard_checks;
} VerifyRun;

struct Progress {
    VerifyRun *run;
    const Subject *subject;
    CheckList *checks;
    CheckList *waiting; /* those of submissions, until the others are done; then NULL */
    bool is_done;
};

static void tell_listener(VerifyRun *run) {
    while (run->listener && run->heard_subjects < run->subjects->len) {
        const Progress *progress = &run->progress[run->heard_subjects];
        for (; run->heard_checks < progress->checks->items->len; run->heard_checks++) {
            if (run->heard_checks == 0) run->listener->begin(progress->checks);
            run->listener->check(checks_at(progress->checks, run->heard_checks));
        }
        if (!progress->is_done) return;
        run->listener->end(progress->checks, run->subjects->len);
        run->heard_subjects++;
        run->heard_checks = 0;
    }
}

void verification_publish(const Verification *verification) {
    Progress *progress = verification->progress;
    CheckList *checks = verification->checks;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&progress->run->lock);
    const bool waits = verification->is_of_submissions && progress->waiting;
    if (checks->kind) checks_set_kind(progress->checks, checks->kind);
    checks_append(waits ? progress->waiting : progress->checks, "", checks);
    g_array_set_size(checks->items, 0);
    tell_listener(progress->run);
}

static void stop_waiting(Progress *progress, bool is_done) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&progress->run->lock);
    if (progress->waiting) checks_append(progress->checks, "", progress->waiting);
    g_clear_pointer(&progress->waiting, checks_free);
    progress->is_done = is_done;
    tell_listener(progress->run);
}

/* ---- Remembering what does not go through the judge's own cache */

#define CACHE_KIND "checks"

static bool add_compilers(GChecksum *key, const JudgeOptions *judging) {
    static const char *const names[] = {"c", "cpp"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const Language *language = language_named(judging->languages, names[i], NULL);
        Digest digest;
        if (!language || !toolchain_digest(language, judging->isolation, &digest, NULL))
            return false;
        digest_add_text(key, digest.hex);
    }
    digest_add_number(key, judging->isolation);
    digest_add_build(key);
    return true;
}

/* Only lists without a failure are kept: a kind, then a name, a state and a message for each. */
#define STORED_TYPE "(msa(ayyay))"

static void remember(const CheckList *checks, const Digest *key, const Observer *observer) {
    GVariantBuilder items;
    g_variant_builder_init(&items, G_VARIANT_TYPE("a(ayyay)"));
    for (guint i = 0; i < checks->items->len; i++) {
        const Check *check = checks_at(checks, i);
        g_variant_builder_add(&items, "(^ayy^ay)", check->name, (guchar)check->state,
                              check->message);
    }
    g_autoptr(GVariant) stored =
        g_variant_ref_sink(g_variant_new(STORED_TYPE, checks->kind, &items));
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(stored);
    cache_write(CACHE_KIND, key, bytes, observer);
}

static bool recall(CheckList *checks, const Digest *key) {
    g_autoptr(GBytes) bytes = cache_read(CACHE_KIND, key);
    if (!bytes) return false;
    g_autoptr(GVariant) stored =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(STORED_TYPE), bytes, FALSE));
    g_autoptr(GVariantIter) items = NULL;
    g_variant_get(stored, STORED_TYPE, &checks->kind, &items);
    guchar state;
    for (Check check;
         g_variant_iter_next(items, "(^ayy^ay)", &check.name, &state, &check.message);) {
        check.state = state < CHECK_STATE_COUNT ? (CheckState)state : CHECK_SKIPPED;
        g_array_append_val(checks->items, check);
    }
    return true;
}

bool verify_remembered(const Verification *verification, GChecksum *key, Step step) {
    const JudgeOptions *judging = &verification->options->judging;
    const bool uses_cache = !judging->no_cache && add_compilers(key, judging);
    const Digest digest = digest_finish(key);
    g_autoptr(CheckList) checks = checks_new(verification->checks->subject);
    if (!uses_cache || !recall(checks, &digest)) {
        Verification apart = *verification;
        apart.checks = checks;
        step(&apart);
        if (uses_cache && checks->status == STATUS_OK) remember(checks, &digest, judging->observer);
    }
    if (checks->kind) checks_set_kind(verification->checks, checks->kind);
    checks_append(verification->checks, "", checks);
    verification_publish(verification);
    return checks->status == STATUS_OK;
}

/* ---- One problem */

typedef struct {
    const Verification *verification;
    Step check_data; /* may be NULL */
} Halves;

static bool run_half(gpointer context, guint index, G_GNUC_UNUSED GError **error) {
    const Halves *halves = context;
    g_autoptr(CheckList) checks = checks_new(halves->verification->checks->subject);
    Verification half = *halves->verification;
    half.checks = checks;
    half.is_of_submissions = index == 1;
    if (half.is_of_submissions) verify_submissions(&half);
    else if (halves->check_data) halves->check_data(&half);
    verification_publish(&half);
    if (!half.is_of_submissions) stop_waiting(half.progress, false);
    return true;
}

static void check_both_halves(const Verification *verification, Step check_data) {
    const VerifyOptions *options = verification->options;
    verification_publish(verification);
    parallel_run(options->timing ? 1 : MIN(options->judging.jobs, 2), 2, run_half,
                 &(Halves){verification, check_data}, NULL);
}

static void check_points(const Problem *problem, bool are_ours, CheckList *checks) {
    const double total = problem_max_score(problem);
    if (!problem->is_scored || total <= 0 || problem->lowest_wins) return;
    if (are_ours && total != PASS_SCORE)
        checks_warn(checks, "points", "%s in all, where most judges expect %d",
                    score_text(total).text, PASS_SCORE);
    else checks_pass(checks, "points", "%s in all", score_text(total).text);
}

/* Packages are named by the id, and judges tell problems apart by the uuid. */
static void check_identity(const Progress *progress, const Spec *spec, CheckList *checks) {
    const VerifyRun *run = progress->run;
    for (guint i = 0; i < run->specs->len; i++) {
        const Spec *other = run->specs->pdata[i];
        if (!other || other == spec) continue;
        const bool shares_id = g_str_equal(other->id, spec->id);
        if (!shares_id && !g_str_equal(other->uuid, spec->uuid)) continue;
        checks_fail(checks, "id",
                    "%s has the %s '%s' too, so one would replace the other in a judge",
                    subject_at(run->subjects, i)->path, shares_id ? "id" : "uuid",
                    shares_id ? spec->id : spec->uuid);
        return;
    }
}

static LoadOptions load_options(const Verification *verification) {
    return (LoadOptions){.judging = &verification->options->judging};
}

static void check_own(Verification *verification, const char *path) {
    CheckList *checks = verification->checks;
    const Progress *progress = verification->progress;
    const Spec *known = progress->run->specs->pdata[progress - progress->run->progress];
    g_autoptr(GError) error = NULL;
    g_autoptr(Spec) loaded = known ? NULL : spec_load(path, &error);
    const Spec *spec = verification->spec = known ? known : loaded;
    checks_set_kind(checks, FORMAT_OWN);
    if (!spec) {
        checks_fail_with(checks, SPEC_FILE, error);
        return;
    }
    checks_pass(checks, SPEC_FILE, "%s, variant %s", spec_name(spec, "en"), spec->variant->name);
    check_identity(progress, spec, checks);
    verification_publish(verification);
    const LoadOptions options = load_options(verification);
    g_autoptr(PreparedProblem) prepared = problem_load_top(path, path, &options, &error);
    verification->prepared = prepared;
    const Problem *problem = verification->problem = prepared ? prepared->problem : NULL;
    if (!problem) checks_fail_with(checks, "tests", error);
    if (!problem || !verify_maze_tests(verification)) return;
    check_points(problem, true, checks);
    checks_append(checks, "", problem->findings);
    check_both_halves(verification, verify_maze_materials);
}

static void check_inputs_and_checker(const Verification *verification) {
    verify_inputs(verification);
    verification_publish(verification);
    verify_checker(verification);
}

static void describe_layout(const Problem *problem, CheckList *checks) {
    g_autoptr(GString) text = g_string_new(problem->name);
    g_string_append_printf(text, ": %u test%s", COUNTED(problem->tests->len));
    if (!problem->unsupported)
        g_string_append(text, problem->interactor.path ? ", interactive"
                              : problem->checker.path  ? ", with its own checker"
                                                       : ", compared by tokens");
    if (problem->limits.time_ms)
        g_string_append_printf(text, ", %g s", (double)problem->limits.time_ms / 1000);
    checks_pass(checks, "layout", "%s, %g MiB", text->str,
                (double)problem->limits.memory_bytes / (1 << 20));
}

static void check_foreign(Verification *verification, const char *top, const char *path) {
    CheckList *checks = verification->checks;
    const LoadOptions options = load_options(verification);
    g_autoptr(GError) error = NULL;
    g_autoptr(PreparedProblem) prepared = problem_load_top(top, path, &options, &error);
    verification->prepared = prepared;
    const Problem *problem = verification->problem = prepared ? prepared->problem : NULL;
    checks_set_kind(checks, problem ? problem->format : problem_format_of(top));
    if (!problem) {
        checks_fail_with(checks, "layout", error);
        return;
    }
    describe_layout(problem, checks);
    checks_append(checks, "", problem->findings);
    check_points(problem, false, checks);
    check_both_halves(verification, check_inputs_and_checker);
}

static void inspect_package(const Verification *verification) {
    const JudgeOptions *judging = &verification->options->judging;
    g_autoptr(CheckList) checks = package_verify(
        verification->checks->subject, (PackageVerifyOptions){.isolation = judging->isolation,
                                                              .jobs = judging->jobs,
                                                              .observer = judging->observer});
    checks_set_kind(verification->checks, checks->kind);
    checks_append(verification->checks, "", checks);
}

/* NULL if it holds what only the inspection can name, such as a link. */
static GChecksum *key_of_package(const char *path) {
    g_autoptr(GPtrArray) names = file_tree_list(path, NULL);
    g_autoptr(GChecksum) key = digest_start();
    digest_add_text(key, path);
    for (guint i = 0; i < (names ? names->len : 1); i++) {
        g_autofree char *file = g_build_filename(path, names ? names->pdata[i] : NULL, NULL);
        g_autoptr(GBytes) bytes = !names || is_plain_file(file) ? map_test_file(file, NULL) : NULL;
        if (!bytes) return NULL;
        digest_add_text(key, file);
        digest_add_text(key, digest_fast(bytes).hex);
    }
    return g_steal_pointer(&key);
}

static void check_our_package(Verification *verification, const char *top, const char *path) {
    GChecksum *key = key_of_package(path);
    if (key) verify_remembered(verification, key, inspect_package);
    else inspect_package(verification);
    if (verification->checks->status != STATUS_OK) return;
    const LoadOptions options = load_options(verification);
    g_autoptr(GError) error = NULL;
    g_autoptr(PreparedProblem) prepared = problem_load_top(top, path, &options, &error);
    verification->prepared = prepared;
    const Problem *problem = verification->problem = prepared ? prepared->problem : NULL;
    if (!problem) checks_skip(verification->checks, SUBMISSIONS_FOLDER, "%s", error->message);
    else if (problem->jury->len > 0) check_both_halves(verification, NULL);
}

static void check_folder(Verification *verification, const char *folder, const Unpacked *unpacked) {
    const char *path = verification->progress->subject->path;
    g_autofree char *top = problem_top_of(folder);
    if (package_has_manifest(top)) {
        check_our_package(verification, top, path);
        return;
    }
    if (unpacked && unpacked->has_backslashes)
        checks_warn(verification->checks, "archive", BACKSLASH_MESSAGE);
    else if (unpacked)
        checks_pass(verification->checks, "archive", "%u file%s, whole and safely named",
                    COUNTED(unpacked->file_count));
    if (g_strcmp0(problem_format_of(top), FORMAT_OWN) == 0) check_own(verification, top);
    else check_foreign(verification, top, path);
}

static void check_archive(Verification *verification, const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Scratch) scratch = scratch_new(NULL, &error);
    Unpacked unpacked;
    if (scratch && unpack_to_folder(path, scratch->path, &unpacked, &error))
        check_folder(verification, scratch->path, &unpacked);
    else checks_fail_with(verification->checks, "archive", error);
}

static bool verify_subject(gpointer context, guint index, G_GNUC_UNUSED GError **error) {
    VerifyRun *run = context;
    const Subject *subject = subject_at(run->subjects, index);
    g_autoptr(CheckList) checks = checks_new(subject->path);
    Verification verification = {
        .options = run->options, .checks = checks, .progress = &run->progress[index]};
    if (!subject->is_package) check_own(&verification, subject->path);
    else if (g_file_test(subject->path, G_FILE_TEST_IS_DIR))
        check_folder(&verification, subject->path, NULL);
    else check_archive(&verification, subject->path);
    verification_publish(&verification);
    stop_waiting(verification.progress, true);
    return true;
}

static void free_spec(gpointer spec) {
    if (spec) spec_free(spec);
}

GPtrArray *verify_subjects(const SubjectList *subjects, const VerifyOptions *options,
                           const VerifyListener *listener) {
    GPtrArray *lists = g_ptr_array_new_with_free_func((GDestroyNotify)checks_free);
    g_autoptr(GPtrArray) specs = g_ptr_array_new_with_free_func(free_spec);
    g_autofree Progress *progress = g_new(Progress, subjects->len);
    VerifyRun run = {subjects, options, listener, specs, .progress = progress};
    for (guint i = 0; i < subjects->len; i++) {
        const Subject *subject = subject_at(subjects, i);
        progress[i] =
            (Progress){&run, subject, checks_new(subject->path), checks_new(subject->path), false};
        g_ptr_array_add(lists, progress[i].checks);
        g_ptr_array_add(specs, subject->is_package ? NULL : spec_load(subject->path, NULL));
    }
    const int jobs = options->judging.jobs;
    cores_set_count(jobs);
    g_mutex_init(&run.lock);
    parallel_run(options->timing ? 1 : MIN(jobs, SUBJECTS_AT_ONCE), subjects->len, verify_subject,
                 &run, NULL);
    g_mutex_clear(&run.lock);
    return lists;
}
