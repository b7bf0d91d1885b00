#include "toolkit/verify/verify.h"

#include "toolkit/base/file_tree.h"
#include "toolkit/base/parallel.h"
#include "toolkit/formats/load.h"
#include "toolkit/formats/unpack.h"
#include "toolkit/run/sandbox/cores.h"
#include "toolkit/verify/package/verify.h"
#include "toolkit/verify/steps.h"

/* While one problem waits for a header or for its last slow program, others keep the cores busy. */
enum { SUBJECTS_AT_ONCE = 4 };

/* ---- Telling the listener, in order */

typedef struct {
    const SubjectList *subjects;
    const VerifyOptions *options;
    const VerifyListener *listener;
    Progress *progress;
    GMutex lock; /* for all below, and for each Progress */
    guint heard_subjects, heard_checks;
} VerifyRun;

struct Progress {
    VerifyRun *run;
    const Subject *subject;
    Identity identity; /* of a plugin's problem, which is known before any is verified */
    SubjectReport *report;
    CheckList *waiting; /* those of submissions, until the others are done; then NULL */
    bool is_done;
};

/* A package's uuid is known only once it is read, so the later of two is the one to be told. */
static void check_uuid(const VerifyRun *run, guint index) {
    const SubjectReport *report = run->progress[index].report;
    for (guint i = 0; report->readiness && report->readiness->uuid && i < index; i++) {
        const Readiness *other = run->progress[i].report->readiness;
        const bool were_compared =
            run->progress[i].identity.uuid && run->progress[index].identity.uuid;
        if (were_compared || !other || !other->uuid ||
            g_ascii_strcasecmp(other->uuid, report->readiness->uuid) != 0)
            continue;
        checks_warn(report->checks, "uuid",
                    "%s has the uuid '%s' too, so a judge would take them for one problem",
                    subject_at(run->subjects, i)->path, other->uuid);
        return;
    }
}

static void conclude(const VerifyRun *run, guint index) {
    CheckList *checks = run->progress[index].report->checks;
    check_uuid(run, index);
    if (!run->options->allows_unchecked && checks_tally(checks, CHECK_SKIPPED) > 0)
        checks->status = MAX(checks->status, STATUS_JURY_FAULT);
}

static void tell_listener(VerifyRun *run) {
    const VerifyListener *listener = run->listener;
    for (; run->heard_subjects < run->subjects->len; run->heard_subjects++, run->heard_checks = 0) {
        const Progress *progress = &run->progress[run->heard_subjects];
        const CheckList *checks = progress->report->checks;
        if (progress->is_done) conclude(run, run->heard_subjects);
        for (; listener && run->heard_checks < checks->items->len; run->heard_checks++) {
            if (run->heard_checks == 0) listener->begin(checks);
            listener->check(checks_at(checks, run->heard_checks));
        }
        if (!progress->is_done) return;
        if (listener) listener->end(checks, run->subjects->len);
    }
}

void verification_publish(const Verification *verification) {
    Progress *progress = verification->progress;
    CheckList *checks = verification->checks;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&progress->run->lock);
    const bool waits = verification->is_of_submissions && progress->waiting;
    if (checks->kind) checks_set_kind(progress->report->checks, checks->kind);
    checks_append(waits ? progress->waiting : progress->report->checks, "", checks);
    g_array_set_size(checks->items, 0);
    tell_listener(progress->run);
}

static void stop_waiting(Progress *progress, bool is_done) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&progress->run->lock);
    if (progress->waiting) checks_append(progress->report->checks, "", progress->waiting);
    g_clear_pointer(&progress->waiting, checks_free);
    progress->is_done = is_done;
    tell_listener(progress->run);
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
static void check_identity(const Progress *progress, Identity own, CheckList *checks) {
    const VerifyRun *run = progress->run;
    for (guint i = 0; i < run->subjects->len; i++) {
        const Identity other = run->progress[i].identity;
        if (!other.id || &run->progress[i] == progress) continue;
        const bool shares_id = g_str_equal(other.id, own.id);
        if (!shares_id && !g_str_equal(other.uuid, own.uuid)) continue;
        checks_fail(checks, "id",
                    "%s has the %s '%s' too, so one would replace the other in a judge",
                    subject_at(run->subjects, i)->path, shares_id ? "id" : "uuid",
                    shares_id ? own.id : own.uuid);
        return;
    }
}

static void identity_clear(Identity *identity) {
    g_free(identity->id);
    g_free(identity->uuid);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Identity, identity_clear)

/* Gives the problem for the caller to free, and leaves it in `verification` until then. */
static PreparedProblem *load(Verification *verification, const char *top, const char *path,
                             GError **error) {
    const JudgeOptions *judging = &verification->options->judging;
    LoadOptions options = {.judging = judging, .outside = verification->options->outside};
    if (!options.outside.root) options.outside.root = verification->progress->subject->root;
    PreparedProblem *prepared = problem_load_top(top, path, &options, error);
    verification->prepared = prepared;
    verification->problem = prepared ? prepared->problem : NULL;
    if (prepared)
        verification->progress->report->readiness =
            readiness_of(prepared->problem, judging->languages);
    return prepared;
}

static bool check_may_run(const Verification *verification) {
    const JuryList *jury = verification->problem->jury;
    for (guint i = 0; verification->options->runs_only_shipped && i < jury->len; i++) {
        g_autoptr(GError) error = NULL;
        if (jury_at(jury, i)->is_shipped || sandbox_check(&error)) continue;
        g_prefix_error(&error, "%s is not one of pushkit's own programs, and ",
                       jury_at(jury, i)->name);
        return checks_fail_with(verification->checks, SUBMISSIONS_FOLDER, error);
    }
    return true;
}

static void check_by_plugin(Verification *verification, const Plugin *plugin, const char *path) {
    CheckList *checks = verification->checks;
    checks_set_kind(checks, plugin->format);
    g_auto(Identity) identity = {0};
    if (!plugin->verify->check_settings(path, checks, &identity)) return;
    check_identity(verification->progress, identity, checks);
    verification_publish(verification);
    g_autoptr(GError) error = NULL;
    g_autoptr(PreparedProblem) prepared = load(verification, path, path, &error);
    if (!prepared) checks_fail_with(checks, "tests", error);
    if (!prepared || !plugin->verify->check_tests(verification)) return;
    check_points(prepared->problem, true, checks);
    checks_append(checks, "", prepared->problem->findings);
    readiness_check(verification->progress->report->readiness, checks);
    if (check_may_run(verification))
        check_both_halves(verification, plugin->verify->check_materials);
}

/* Statements need no compiler, so they can go on while the header of C++ is being precompiled. */
static void check_materials(const Verification *verification) {
    verify_statements(verification);
    verification_publish(verification);
    verify_inputs(verification);
    verification_publish(verification);
    verify_answers(verification);
    verify_checker(verification);
    verify_generators(verification);
}

static void describe_layout(const Problem *problem, CheckList *checks) {
    g_autoptr(GString) text = g_string_new(problem->name);
    g_string_append_printf(text, ": %u test%s", COUNTED(problem->tests->len));
    if (!problem->unsupported)
        g_string_append(text, problem->interactor.path            ? ", interactive"
                              : problem->task.manager.source.path ? ", with a manager"
                              : problem->checker.path             ? ", with its own checker"
                                                                  : ", compared by tokens");
    if (problem->limits.time_ms)
        g_string_append_printf(text, ", %g s", (double)problem->limits.time_ms / 1000);
    checks_pass(checks, "layout", "%s, %g MiB", text->str,
                (double)problem->limits.memory_bytes / (1 << 20));
}

static void check_foreign(Verification *verification, const char *top, const char *path) {
    CheckList *checks = verification->checks;
    g_autoptr(GError) error = NULL;
    G_GNUC_UNUSED g_autoptr(PreparedProblem) prepared = load(verification, top, path, &error);
    const Problem *problem = verification->problem;
    checks_set_kind(checks, problem ? problem->format : problem_format_of(top));
    if (!problem) {
        checks_fail_with(checks, "layout", error);
        return;
    }
    describe_layout(problem, checks);
    checks_append(checks, "", problem->findings);
    check_points(problem, false, checks);
    readiness_check(verification->progress->report->readiness, checks);
    /* Whatever passed on a part of the problem would say nothing of the whole. */
    if (!problem->defect) check_both_halves(verification, check_materials);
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
    g_autoptr(GError) error = NULL;
    G_GNUC_UNUSED g_autoptr(PreparedProblem) prepared = load(verification, top, path, &error);
    const Problem *problem = verification->problem;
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
    const Plugin *plugin = plugin_of_folder(top);
    if (plugin) check_by_plugin(verification, plugin, top);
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
    if (subject->plugin) check_by_plugin(&verification, subject->plugin, subject->path);
    else if (g_file_test(subject->path, G_FILE_TEST_IS_DIR))
        check_folder(&verification, subject->path, NULL);
    else check_archive(&verification, subject->path);
    verification_publish(&verification);
    stop_waiting(verification.progress, true);
    return true;
}

static void clear_report(gpointer item) {
    const SubjectReport *report = item;
    checks_free(report->checks);
    readiness_free(report->readiness);
}

SubjectReports *verify_subjects(const SubjectList *subjects, const VerifyOptions *options,
                                const VerifyListener *listener) {
    SubjectReports *reports = g_array_new(FALSE, TRUE, sizeof(SubjectReport));
    g_array_set_clear_func(reports, clear_report);
    g_array_set_size(reports, subjects->len);
    g_autofree Progress *progress = g_new(Progress, subjects->len);
    VerifyRun run = {subjects, options, listener, .progress = progress};
    for (guint i = 0; i < subjects->len; i++) {
        const Subject *subject = subject_at(subjects, i);
        progress[i] = (Progress){&run, subject, .report = &g_array_index(reports, SubjectReport, i),
                                 .waiting = checks_new(subject->path)};
        progress[i].report->checks = checks_new(subject->path);
        g_autoptr(CheckList) unheard = checks_new(subject->path);
        if (subject->plugin)
            subject->plugin->verify->check_settings(subject->path, unheard, &progress[i].identity);
    }
    const int jobs = options->judging.jobs;
    cores_set_count(jobs);
    g_mutex_init(&run.lock);
    parallel_run(options->timing || jobs == 1 ? 1 : SUBJECTS_AT_ONCE, subjects->len, verify_subject,
                 &run, NULL);
    g_mutex_clear(&run.lock);
    for (guint i = 0; i < subjects->len; i++) identity_clear(&progress[i].identity);
    return reports;
}
