/* Holds a problem's tests to its plan. Each generator call is made again: it must give the bytes
 * that it gave before, and those of the stored test if there is one. What was found equal is
 * remembered. */
#include <stdatomic.h>
#include <sys/stat.h>

#include "toolkit/base/blob.h"
#include "toolkit/base/cache.h"
#include "toolkit/base/json_value.h"
#include "toolkit/base/parallel.h"
#include "toolkit/generate/make.h"
#include "toolkit/generate/plan_runner.h"
#include "toolkit/generate/tests_lock.h"
#include "toolkit/verify/steps.h"

/* A generator that gives one input for so many other seeds does not use them. */
enum { OTHER_SEEDS = 10 };

/* A check names so many tests, and counts the rest. */
enum { NAMED_TESTS = 5 };

typedef struct {
    const TestCase *test;
    Digest input, called; /* what it has, and what its call gave */
    bool is_in_doubt;     /* those two differ, and it is stored */
    bool is_first;        /* of the tests that share its recipe */
    bool differs;         /* what is stored, from its rule */
    GError *fault;
} Entry;

typedef struct {
    const Problem *problem;
    PlanRunner *runner;
    int round;     /* what one round gave is not taken for another's */
    CacheLog *log; /* may be NULL */
    Entry *entries;
    atomic_bool has_run; /* not all came from the cache */
} Review;

/* ---- Running again */

/* A generator that takes its seed from the clock repeats itself within one second. */
static void wait_for_next_second(time_t since) {
    const gint64 left = (since + 1) * G_USEC_PER_SEC + G_USEC_PER_SEC / 50 - g_get_real_time();
    if (left > 0 && left < 2 * (gint64)G_USEC_PER_SEC) g_usleep((gulong)left);
}

static bool digest_of_call(Review *review, const GeneratorCall *call, uint32_t seed, Digest *digest,
                           GError **error) {
    g_autoptr(GChecksum) sum = digest_start();
    if (!plan_call_add_key(review->runner, call, sum, error)) return false;
    digest_add_number(sum, seed);
    digest_add_number(sum, review->round);
    const Digest key = digest_finish(g_steal_pointer(&sum));
    g_autoptr(json_t) known = cache_log_find(review->log, key.hex);
    const char *hex = json_text_at(known, "input");
    if (hex) return g_strlcpy(digest->hex, hex, sizeof digest->hex) > 0;
    g_auto(Generated) generated = {0};
    if (!plan_call(review->runner, call, seed, &generated, error)) return false;
    review->has_run = true;
    *digest = blob_digest(generated.input);
    g_autoptr(json_t) record = json_pack("{ss}", "input", digest->hex);
    cache_log_store(review->log, key.hex, record);
    return true;
}

/* Gives false, and sets the entry's fault, if the call fails or is to blame. `before` is what the
 * call gave earlier, or NULL if that is not known. */
static bool call_again(Review *review, Entry *entry, const Digest *before, Digest *digest) {
    const GeneratorCall *call = &entry->test->recipe->call;
    if (digest_of_call(review, call, call->seed, digest, &entry->fault) && before &&
        !g_str_equal(before->hex, digest->hex)) {
        g_autofree char *text = generator_call_text(call, call->seed);
        g_set_error(
            &entry->fault, PUSHKIT_ERROR, STATUS_WRONG,
            "%s gives other bytes a second time; take all randomness from a seed in its arguments",
            text);
    }
    plan_prefix_error(&entry->fault, review->problem, entry->test);
    return !entry->fault;
}

static bool differs_from(FileOrigin origin, const char *path) {
    if (!path || (origin.kind != ORIGIN_FILE && origin.kind != ORIGIN_TEXT)) return false;
    g_autoptr(GBytes) given = origin.kind == ORIGIN_FILE
                                  ? blob_of_file(origin.text, NULL)
                                  : g_bytes_new_static(origin.text, strlen(origin.text));
    g_autoptr(GBytes) stored = blob_of_file(path, NULL);
    return given && stored && !g_str_equal(blob_digest(given).hex, blob_digest(stored).hex);
}

static bool review_test(gpointer context, guint index, GError **error) {
    Review *review = context;
    Entry *entry = &review->entries[index];
    const TestCase *test = entry->test;
    g_autoptr(GBytes) input = blob_of_file(test->input_path, error);
    if (!input) return false;
    entry->input = blob_digest(input);
    if (!test->recipe || !entry->is_first) return true;
    entry->differs = differs_from(test->recipe->input, test->input_path) ||
                     differs_from(test->recipe->answer, test->answer_path);
    struct stat status;
    if (test->recipe->input.kind != ORIGIN_CALL) return true;
    if (stat(test->input_path, &status) == 0) wait_for_next_second(status.st_mtime);
    entry->is_in_doubt =
        call_again(review, entry, test->is_generated ? &entry->input : NULL, &entry->called) &&
        !g_str_equal(entry->called.hex, entry->input.hex);
    return true;
}

/* The stored test may be out of date, or the generator unsteady. */
static bool settle_doubt(gpointer context, guint index, G_GNUC_UNUSED GError **error) {
    Review *review = context;
    Entry *entry = &review->entries[index];
    if (entry->is_in_doubt && call_again(review, entry, &entry->called, &(Digest){""}))
        entry->differs = true;
    return true;
}

static bool review_tests(Review *review, const JudgeOptions *options, GError **error) {
    const guint count = review->problem->tests->len;
    if (!parallel_run(options->jobs, count, review_test, review, error)) return false;
    bool has_doubt = false;
    for (guint i = 0; i < count; i++) has_doubt |= review->entries[i].is_in_doubt;
    if (!has_doubt) return true;
    if (review->has_run) wait_for_next_second(time(NULL));
    g_autoptr(PlanRunner) runner = plan_runner_new(review->problem, options);
    Review second = {review->problem, runner,          review->round + 1,
                     review->log,     review->entries, false};
    return parallel_run(options->jobs, count, settle_doubt, &second, error);
}

/* ---- The checks */

typedef struct {
    GString *text;
    guint count;
} Names;

static void names_add(Names *names, const char *name) {
    if (names->count++ < NAMED_TESTS)
        g_string_append_printf(names->text, "%s%s", names->count > 1 ? ", " : "", name);
}

static const char *names_finish(Names *names) {
    if (names->count > NAMED_TESTS)
        g_string_append_printf(names->text, ", and %u more", names->count - NAMED_TESTS);
    return names->text->str;
}

static void report_calls(const Review *review, CheckList *checks) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GHashTable) blamed = g_hash_table_new(NULL, NULL);
    Names differing = {text, 0};
    guint calls = 0;
    for (guint i = 0; i < review->problem->tests->len; i++) {
        const Entry *entry = &review->entries[i];
        const Recipe *recipe = entry->test->recipe;
        calls += entry->is_first && recipe && recipe->input.kind == ORIGIN_CALL;
        if (entry->differs) names_add(&differing, entry->test->name);
        if (!recipe || !entry->fault || !g_hash_table_add(blamed, (gpointer)recipe->call.generator))
            continue;
        g_autofree char *name = g_strconcat("generator ", recipe->call.generator->name, NULL);
        if (entry->fault->domain == NO_LANGUAGE_ERROR)
            checks_skip(checks, name, "%s", entry->fault->message);
        else checks_fail_with(checks, name, entry->fault);
    }
    if (calls > 0 && g_hash_table_size(blamed) == 0)
        checks_pass(checks, "generators", "%u call%s made again, with the same bytes each time",
                    COUNTED(calls));
    if (differing.count > 0)
        checks_warn(checks, "stored tests",
                    "these are judged as they are stored, but %s gives other bytes: %s",
                    review->problem->plan->file, names_finish(&differing));
}

static bool uses_its_seed(Review *review, const Entry *entry, int seeds) {
    const GeneratorCall *call = &entry->test->recipe->call;
    Digest own, other;
    if (!digest_of_call(review, call, call->seed, &own, NULL)) return true;
    for (int i = 1; i <= seeds; i++)
        if (!digest_of_call(review, call, call->seed + (uint32_t)(call->retries + i), &other,
                            NULL) ||
            !g_str_equal(own.hex, other.hex))
            return true;
    return false;
}

/* A call may have only one possible input, so it is enough that some call of a generator varies. */
static void check_seeds(Review *review, CheckList *checks) {
    const Problem *problem = review->problem;
    for (guint k = 0; k < problem->plan->programs->len; k++) {
        const PlanProgram *generator = problem->plan->programs->pdata[k];
        int calls = 0;
        bool varies = false;
        for (guint i = 0; !varies && i < problem->tests->len; i++) {
            const Entry *entry = &review->entries[i];
            const Recipe *recipe = entry->test->recipe;
            if (recipe && entry->is_first && recipe->call.generator == generator &&
                recipe->call.seed_use == SEED_IN_ARGUMENT)
                varies = uses_its_seed(review, entry, calls++ == 0 ? OTHER_SEEDS : 1);
        }
        g_autofree char *name = g_strconcat("seed of ", generator->name, NULL);
        if (calls > 0 && !varies)
            checks_warn(checks, name, "%s ignores its seed: other seeds give the same input",
                        generator->name);
    }
}

/* Tests that share a recipe or a file are meant to be equal. */
static void check_equal_tests(const Review *review, CheckList *checks) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    Names equal = {text, 0};
    for (guint i = 0; i < review->problem->tests->len; i++) {
        Entry *entry = &review->entries[i];
        if (!entry->is_first || g_file_test(entry->test->input_path, G_FILE_TEST_IS_SYMLINK) ||
            entry->test->arguments)
            continue;
        const Entry *earlier = g_hash_table_lookup(seen, entry->input.hex);
        g_autofree char *pair =
            earlier ? g_strdup_printf("%s equals %s", entry->test->name, earlier->test->name)
                    : NULL;
        if (earlier) names_add(&equal, pair);
        else g_hash_table_insert(seen, entry->input.hex, entry);
    }
    if (equal.count > 0) checks_warn(checks, "equal tests", "%s", names_finish(&equal));
}

static void check_patterns(const TestCase *test, const char *path, GStrv patterns,
                           CheckList *checks) {
    g_autoptr(GBytes) bytes = path && patterns && *patterns ? blob_of_file(path, NULL) : NULL;
    for (; bytes && *patterns; patterns++) {
        g_autofree char *source = g_strconcat("(?ms)", *patterns, NULL);
        g_autoptr(GError) fault = NULL;
        g_autoptr(Pattern) pattern = pattern_new(source, NULL, &fault);
        if (!pattern ||
            pattern_search(pattern, bytes_start(bytes), g_bytes_get_size(bytes)) == PATTERN_MISSED)
            checks_warn(checks, test->name, "its %s does not match '%s'%s%s",
                        path == test->input_path ? "input" : "answer", *patterns, fault ? ": " : "",
                        fault ? fault->message : "");
    }
}

/* The lock is of what `gen` makes, which stored tests need not be. */
static void check_lock(const Problem *problem, const JudgeOptions *options, CheckList *checks) {
    if (!tests_lock_exists(problem->folder)) return;
    g_autoptr(GError) error = NULL;
    g_autoptr(Scratch) scratch =
        access(problem->folder, W_OK) == 0 ? NULL : scratch_new(NULL, NULL);
    g_autofree char *folder = scratch ? scratch_path(scratch, "tests") : NULL;
    g_autoptr(TestList) tests =
        make_all_tests(problem, folder, options, NULL, &(GenerateCounts){0}, &error);
    if (tests && tests_lock_check(problem->folder, tests, &error))
        checks_pass(checks, TESTS_LOCK_FILE, "the tests are as they were locked");
    else checks_fail_with(checks, TESTS_LOCK_FILE, error);
}

void verify_generators(const Verification *verification) {
    const Problem *problem = verification->problem;
    const JudgeOptions *options = &verification->options->judging;
    CheckList *checks = verification->checks;
    check_lock(problem, options, checks);
    if (!problem_generates_tests(problem)) return;
    const Digest log_name = digest_of_bytes(problem->folder, strlen(problem->folder));
    g_autoptr(CacheLog) log =
        options->no_cache ? NULL : cache_log_open(&log_name, options->observer);
    g_autoptr(PlanRunner) runner = plan_runner_new(problem, options);
    g_autofree Entry *entries = g_new0(Entry, problem->tests->len);
    g_autoptr(GHashTable) recipes = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = entries[i].test = problem_test(problem, i);
        entries[i].is_first = !test->recipe || g_hash_table_add(recipes, (gpointer)test->recipe);
        if (!test->recipe || !entries[i].is_first) continue;
        check_patterns(test, test->input_path, test->recipe->input_patterns, checks);
        check_patterns(test, test->answer_path, test->recipe->answer_patterns, checks);
    }
    Review review = {problem, runner, 0, log, entries, false};
    g_autoptr(GError) error = NULL;
    if (review_tests(&review, options, &error)) {
        report_calls(&review, checks);
        check_seeds(&review, checks);
        check_equal_tests(&review, checks);
    } else {
        checks_fail_with(checks, "generators", error);
    }
    for (guint i = 0; i < problem->tests->len; i++) g_clear_error(&entries[i].fault);
}
