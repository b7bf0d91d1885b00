/* A test is made in up to five steps: calling its generator, copying its given files, validating
 * its input, solving it, and recording a sample's dialogue. A step has a key, which is the hash of
 * all that decides its result. The test folder remembers the sums of what each key gave, so a step
 * is done again only if no file there has those bytes. Tests that have a step in common share it.
 */
#include "toolkit/generate/make.h"

#include <dirent.h>
#include <unistd.h>

#include "toolkit/base/blob.h"
#include "toolkit/base/parallel.h"
#include "toolkit/generate/dialogue.h"
#include "toolkit/generate/plan_runner.h"
#include "toolkit/generate/test_index.h"
#include "toolkit/generate/up_to_date.h"
#include "toolkit/generate/validation.h"

typedef enum { INPUT, ANSWER, DIALOGUE, PART_COUNT } Part;
static const char *const suffixes[PART_COUNT] = {".in", ".ans", DIALOGUE_SUFFIX};

/* A file on the stage or in the folder. Without a path there is none. */
typedef struct {
    char *path;
    Digest sum;
    const TestCase *owner; /* the test whose own file it is already, or NULL */
} Product;

typedef struct {
    GMutex lock;
    bool is_done;
    GError *fault;
    Product products[PART_COUNT];
} Step;

typedef struct {
    const TestCase *test;
    FileOrigin origins[PART_COUNT]; /* their texts are borrowed */
    const Product *files[PART_COUNT];
    Digest given;      /* the sum of its given files, once they have been read; "" until then */
    bool is_self_test; /* so its input may be meant to be invalid */
    bool is_done;
} Job;

typedef struct {
    const Problem *problem;
    const JudgeOptions *options;
    PlanRunner *runner;
    Validation *validation;
    GArray *jobs;
    /* The first pass runs nothing. It finishes the jobs that are up to date, and finds the programs
     * that the others need, so that these can be compiled side by side. */
    bool is_first_pass;
    GPtrArray *needed, *pending; /* of Executable, and of Job */
    GMutex lock;                 /* for all below */
    TestFolder *folder;
    GHashTable *steps; /* by their keys */
    int64_t finished;
} Maker;

/* ---- Steps */

static void step_free(gpointer data) {
    Step *step = data;
    for (Part part = INPUT; part < PART_COUNT; part++) g_free(step->products[part].path);
    g_clear_error(&step->fault);
    g_mutex_clear(&step->lock);
    g_free(step);
}

static char *relative_path(const Job *job, Part part) {
    return g_strconcat(job->test->name, suffixes[part], NULL);
}

/* The test's input is named too, so that the note stays as long as that does. */
static void note_step(Maker *maker, const Job *job, const Digest *key, const Step *step) {
    test_folder_note(maker->folder, key,
                     (const char *[]){step->products[INPUT].sum.hex, step->products[ANSWER].sum.hex,
                                      step->products[DIALOGUE].sum.hex,
                                      job->files[INPUT] ? job->files[INPUT]->sum.hex : NULL, NULL});
}

static bool recall_step(const Maker *maker, const Job *job, const Digest *key, Step *step) {
    g_auto(GStrv) sums = test_folder_recall(maker->folder, key);
    if (!sums || g_strv_length(sums) < PART_COUNT) return false;
    for (Part part = INPUT; part < PART_COUNT; part++) {
        Product *product = &step->products[part];
        g_autofree char *likely = relative_path(job, part);
        bool is_own = false;
        g_strlcpy(product->sum.hex, sums[part], sizeof product->sum.hex);
        if (*sums[part] &&
            !(product->path = test_folder_find(maker->folder, &product->sum, likely, &is_own)))
            return false;
        if (is_own) product->owner = job->test;
    }
    return true;
}

static Step *find_step(Maker *maker, const Job *job, const Digest *key) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&maker->lock);
    Step *step = g_hash_table_lookup(maker->steps, key->hex);
    if (step) return step;
    step = g_new0(Step, 1);
    g_mutex_init(&step->lock);
    step->is_done = recall_step(maker, job, key, step);
    if (step->is_done) note_step(maker, job, key, step);
    g_hash_table_insert(maker->steps, g_strdup(key->hex), step);
    return step;
}

static char *staged_path(Maker *maker, const Job *job, Part part, GError **error) {
    g_autofree char *name = relative_path(job, part), *subfolder = g_path_get_dirname(name);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&maker->lock);
    const char *stage = test_folder_stage(maker->folder, subfolder, error);
    return stage ? g_build_filename(stage, name, NULL) : NULL;
}

/* Sets what it makes, if anything. */
typedef bool (*Producer)(const Maker *maker, const Job *job, GBytes *made[PART_COUNT],
                         GError **error);

/* A large one is read from its file, which takes no memory. */
static bool sum_up(GBytes *bytes, Product *product, GError **error) {
    if (g_bytes_get_size(bytes) > MEBIBYTE)
        return digest_of_file(product->path, &product->sum, error);
    product->sum = digest_of_bytes(bytes_start(bytes), g_bytes_get_size(bytes));
    return true;
}

static bool produce(Maker *maker, const Job *job, Producer producer, Step *step, GError **error) {
    GBytes *made[PART_COUNT] = {0};
    bool is_made = producer(maker, job, made, error);
    for (Part part = INPUT; part < PART_COUNT; part++) {
        g_autoptr(GBytes) bytes = made[part];
        Product *product = &step->products[part];
        g_free(product->path);
        *product = (Product){0};
        if (!is_made || !bytes) continue;
        product->path = staged_path(maker, job, part, error);
        product->owner = job->test;
        is_made = product->path && blob_save(bytes, product->path, error) &&
                  sum_up(bytes, product, error);
    }
    return is_made;
}

/* Gives the job the step's files, and frees `sum`. In the first pass, a step that is still to be
 * done gives false without an error. */
static bool take_step(Maker *maker, Job *job, GChecksum *sum, Producer producer, GError **error) {
    const Digest key = digest_finish(sum);
    Step *step = find_step(maker, job, &key);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&step->lock);
    if (!step->is_done && maker->is_first_pass) return false;
    if (!step->is_done && produce(maker, job, producer, step, &step->fault)) {
        g_mutex_lock(&maker->lock);
        note_step(maker, job, &key, step);
        g_mutex_unlock(&maker->lock);
    }
    step->is_done = true;
    if (step->fault) {
        g_propagate_error(error, g_error_copy(step->fault));
        return false;
    }
    for (Part part = INPUT; part < PART_COUNT; part++)
        if (step->products[part].path) job->files[part] = &step->products[part];
    return true;
}

static GChecksum *start_key(const char *kind, const Job *job) {
    GChecksum *key = digest_start();
    digest_add_text(key, PUSHKIT_VERSION);
    digest_add_text(key, kind);
    digest_add_number(key, PART_COUNT);
    digest_add_text(key, job ? job->files[INPUT]->sum.hex : "");
    return key;
}

/* ---- The five steps */

static bool is_given(FileOrigin origin) {
    return origin.kind == ORIGIN_FILE || origin.kind == ORIGIN_TEXT;
}

/* The answer that a generator writes belongs to its own input, unless the plan asks for just that.
 */
static bool is_called_for(const Job *job, Part part) {
    const bool makes_input = job->origins[INPUT].kind == ORIGIN_CALL;
    return job->origins[part].kind == ORIGIN_CALL ||
           (part == ANSWER && makes_input && !is_given(job->origins[part]));
}

static bool call(const Maker *maker, const Job *job, GBytes *made[PART_COUNT], GError **error) {
    const GeneratorCall *generator = &job->test->recipe->call;
    g_auto(Generated) generated = {0};
    if (!plan_call(maker->runner, generator, generator->seed, &generated, error)) return false;
    if (is_called_for(job, INPUT)) made[INPUT] = g_steal_pointer(&generated.input);
    if (is_called_for(job, ANSWER)) made[ANSWER] = g_steal_pointer(&generated.answer);
    return true;
}

static bool step_call(Maker *maker, Job *job, GError **error) {
    if (!is_called_for(job, INPUT) && !is_called_for(job, ANSWER)) return true;
    g_autoptr(GChecksum) key = start_key("call", NULL);
    for (Part part = INPUT; part < PART_COUNT; part++)
        digest_add_number(key, is_called_for(job, part));
    return plan_call_add_key(maker->runner, &job->test->recipe->call, key, error) &&
           take_step(maker, job, g_steal_pointer(&key), call, error);
}

static bool read_given(G_GNUC_UNUSED const Maker *maker, const Job *job, GBytes *made[PART_COUNT],
                       GError **error) {
    for (Part part = INPUT; part < PART_COUNT; part++) {
        const FileOrigin origin = job->origins[part];
        if (origin.kind == ORIGIN_TEXT)
            made[part] = g_bytes_new_static(origin.text, strlen(origin.text));
        if (origin.kind == ORIGIN_EMPTY && !job->files[part])
            made[part] = g_bytes_new_static("", 0);
        if (origin.kind == ORIGIN_FILE && !(made[part] = blob_of_file(origin.text, error)))
            return false;
    }
    return true;
}

static bool sum_given(const Maker *maker, Job *job, GError **error) {
    GBytes *given[PART_COUNT] = {0};
    const bool is_read = read_given(maker, job, given, error);
    GChecksum *sum = digest_start();
    for (Part part = INPUT; part < PART_COUNT; part++) {
        g_autoptr(GBytes) bytes = given[part];
        digest_add_text(sum, bytes && is_read ? blob_digest(bytes).hex : "");
    }
    job->given = digest_finish(sum);
    return is_read;
}

static bool step_copy(Maker *maker, Job *job, GError **error) {
    if (!is_given(job->origins[INPUT]) && !is_given(job->origins[ANSWER]) &&
        (job->origins[ANSWER].kind != ORIGIN_EMPTY || job->files[ANSWER]))
        return true;
    if (!*job->given.hex && !sum_given(maker, job, error)) return false;
    GChecksum *key = start_key("copy", NULL);
    digest_add_text(key, job->given.hex);
    return take_step(maker, job, key, read_given, error);
}

static bool validate(const Maker *maker, const Job *job, G_GNUC_UNUSED GBytes *made[PART_COUNT],
                     GError **error) {
    g_autoptr(GBytes) input = blob_of_file(job->files[INPUT]->path, error);
    if (input && validation_check(maker->validation, job->test, input, error)) return true;
    if (job->origins[INPUT].kind == ORIGIN_CALL) {
        const GeneratorCall *generator = &job->test->recipe->call;
        g_autofree char *text = generator_call_text(generator, generator->seed);
        g_prefix_error(error, "the input from %s: ", text);
    }
    return false;
}

static bool step_validate(Maker *maker, Job *job, GError **error) {
    if (job->is_self_test) return true;
    GChecksum *key = start_key("validate", job);
    validation_add_key(maker->validation, job->test, key);
    return take_step(maker, job, key, validate, error);
}

static bool solve(const Maker *maker, const Job *job, GBytes *made[PART_COUNT], GError **error) {
    g_autoptr(GBytes) input = blob_of_file(job->files[INPUT]->path, error);
    return input && (made[ANSWER] = plan_solve(maker->runner, job->test->recipe->solution,
                                               job->test, input, error));
}

static bool step_solve(Maker *maker, Job *job, GError **error) {
    if (job->files[ANSWER]) return true;
    if (job->origins[ANSWER].kind != ORIGIN_SOLUTION)
        return FAIL(error, STATUS_WRONG, "it has no answer, and no solution is named to write one");
    g_autoptr(GChecksum) key = start_key("solve", job);
    return plan_solve_add_key(maker->runner, job->test->recipe->solution, job->test, key, error) &&
           take_step(maker, job, g_steal_pointer(&key), solve, error);
}

static bool record(const Maker *maker, const Job *job, GBytes *made[PART_COUNT], GError **error) {
    g_autoptr(GBytes) input = blob_of_file(job->files[INPUT]->path, error);
    g_autoptr(GBytes) answer = input ? blob_of_file(job->files[ANSWER]->path, error) : NULL;
    g_autoptr(json_t) transcript =
        answer ? plan_record(maker->runner, job->test, input, answer, error) : NULL;
    if (transcript && !(made[DIALOGUE] = dialogue_of_transcript(transcript)))
        observer_warn(maker->options->observer, "%s: its dialogue is too long to be recorded",
                      job->test->name);
    return transcript != NULL;
}

/* Only the statement needs it, so the tests are made without it if need be. */
static bool step_record(Maker *maker, Job *job) {
    if (!job->test->recipe || !job->test->recipe->records_dialogue || !job->test->is_sample)
        return true;
    g_autoptr(GChecksum) key = start_key("record", job);
    digest_add_text(key, job->files[ANSWER]->sum.hex);
    g_autoptr(GError) fault = NULL;
    if (!plan_record_add_key(maker->runner, job->test, key, NULL) ||
        take_step(maker, job, g_steal_pointer(&key), record, &fault))
        return true;
    if (fault)
        observer_warn(maker->options->observer, "%s: its dialogue is not recorded: %s",
                      job->test->name, fault->message);
    return fault != NULL;
}

/* ---- Tests */

/* A file that is wanted under another name than it has is linked there. */
static bool put_in_place(Maker *maker, const Job *job, Part part, GError **error) {
    const Product *product = job->files[part];
    g_assert(product || part == DIALOGUE);
    if (!product || product->owner == job->test) return true;
    g_autofree char *name = relative_path(job, part);
    Digest there;
    if (test_folder_holds(maker->folder, name, &there) && g_str_equal(there.hex, product->sum.hex))
        return true;
    g_autofree char *path = staged_path(maker, job, part, error);
    if (!path) return false;
    if (link(product->path, path) == 0) return true;
    g_autoptr(GBytes) bytes = blob_of_file(product->path, error);
    return bytes && blob_save(bytes, path, error);
}

static void need(Maker *maker, Executable *executable) {
    if (executable && !g_ptr_array_find(maker->needed, executable, NULL))
        g_ptr_array_add(maker->needed, executable);
}

static bool check_job(const Job *job, GError **error) {
    g_autofree char *name = relative_path(job, INPUT);
    const FileOrigin input = job->origins[INPUT];
    if (!is_path_of_test_file(name))
        return FAIL(error, STATUS_UNABLE, "no file can have this name");
    return input.kind != ORIGIN_NONE ||
           FAIL(error, STATUS_WRONG, "%s is missing",
                input.text ? input.text : "its input has no rule, and");
}

static bool do_job(Maker *maker, Job *job, GError **error) {
    job->files[INPUT] = job->files[ANSWER] = NULL;
    job->is_done = check_job(job, error) && step_call(maker, job, error) &&
                   step_copy(maker, job, error) && step_validate(maker, job, error) &&
                   step_solve(maker, job, error) && step_record(maker, job);
    for (Part part = INPUT; job->is_done && part < PART_COUNT; part++)
        job->is_done = put_in_place(maker, job, part, error);
    plan_prefix_error(error, maker->problem, job->test);
    return job->is_done;
}

static bool first_pass(Maker *maker, GError **error) {
    maker->is_first_pass = true;
    for (guint i = 0; i < maker->jobs->len; i++) {
        Job *job = &g_array_index(maker->jobs, Job, i);
        const Recipe *recipe = job->test->recipe;
        g_autoptr(GError) fault = NULL;
        if (do_job(maker, job, &fault)) continue;
        if (fault) {
            g_propagate_error(error, g_steal_pointer(&fault));
            return false;
        }
        g_ptr_array_add(maker->pending, job);
        if (!job->files[INPUT] && job->origins[INPUT].kind == ORIGIN_CALL)
            need(maker, plan_generator(maker->runner, recipe->call.generator, NULL));
        for (guint k = 0; k < validation_count(maker->validation); k++)
            need(maker, validation_program(maker->validation, k));
        if (job->origins[ANSWER].kind == ORIGIN_SOLUTION)
            need(maker, plan_solution(maker->runner, recipe->solution, NULL));
    }
    maker->is_first_pass = false;
    return true;
}

/* A program that does not compile is reported by the first test that needs it. */
static bool work(gpointer context, guint index, GError **error) {
    Maker *maker = context;
    const guint builds = maker->needed->len;
    if (index < builds) executable_build(maker->needed->pdata[index], NULL);
    else if (!do_job(maker, maker->pending->pdata[index - builds], error)) return false;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&maker->lock);
    observer_progress(maker->options->observer, "generating", ++maker->finished,
                      builds + maker->pending->len);
    return true;
}

/* Makes the jobs' tests, and adds them to the folder. */
static bool make_jobs(const Problem *problem, const JudgeOptions *options, GArray *jobs,
                      TestFolder *folder, GError **error) {
    g_autoptr(Validation) validation = validation_of_inputs(problem, options, error);
    if (!validation) return false;
    g_autoptr(PlanRunner) runner = plan_runner_new(problem, options);
    g_autoptr(GPtrArray) needed = g_ptr_array_new(), pending = g_ptr_array_new();
    g_autoptr(GHashTable) steps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, step_free);
    Maker maker = {problem,
                   options,
                   runner,
                   validation,
                   jobs,
                   .needed = needed,
                   .pending = pending,
                   .folder = folder,
                   .steps = steps};
    g_mutex_init(&maker.lock);
    const bool is_made =
        first_pass(&maker, error) &&
        parallel_run(options->jobs, needed->len + pending->len, work, &maker, error);
    g_mutex_clear(&maker.lock);
    for (guint i = 0; is_made && i < jobs->len; i++) {
        const Job *job = &g_array_index(jobs, Job, i);
        g_assert(job->is_done);
        test_folder_add(folder, job->test->name, &job->files[INPUT]->sum, &job->files[ANSWER]->sum);
        if (job->files[DIALOGUE]) test_folder_add_dialogue(folder, &job->files[DIALOGUE]->sum);
    }
    return is_made;
}

/* What the recipe leaves open is taken from the stored files. */
static Job job_of(const TestCase *test) {
    Job job = {.test = test};
    if (test->recipe)
        job.origins[INPUT] = test->recipe->input, job.origins[ANSWER] = test->recipe->answer;
    if (job.origins[INPUT].kind == ORIGIN_NONE && test->input_path)
        job.origins[INPUT] = (FileOrigin){ORIGIN_FILE, test->input_path};
    if (job.origins[ANSWER].kind == ORIGIN_NONE && (test->answer_path || !test->recipe))
        job.origins[ANSWER] =
            (FileOrigin){test->answer_path ? ORIGIN_FILE : ORIGIN_EMPTY, test->answer_path};
    return job;
}

/* ---- Where they go */

// NOLINTNEXTLINE(misc-no-recursion): it follows no link, and PATH_MAX bounds it.
static bool holds_link(const char *folder) {
    DIR *listing = opendir(folder);
    bool has_link = false;
    for (const struct dirent *entry; listing && !has_link && (entry = readdir(listing));) {
        if (entry->d_type == DT_REG || entry->d_name[0] == '.') continue;
        g_autofree char *path = g_build_filename(folder, entry->d_name, NULL);
        has_link = g_file_test(path, G_FILE_TEST_IS_SYMLINK) || holds_link(path);
    }
    if (listing) closedir(listing);
    return has_link;
}

/* A package is a stranger's, and a link in its build/ could lead our writing anywhere. */
static bool check_has_no_link(const char *problem_folder, const char *tests, GError **error) {
    g_autofree char *build = g_build_filename(problem_folder, "build", NULL);
    const bool has_link = g_file_test(build, G_FILE_TEST_IS_SYMLINK) ||
                          g_file_test(tests, G_FILE_TEST_IS_SYMLINK) || holds_link(tests);
    return !has_link ||
           FAIL(error, STATUS_UNABLE,
                "%s is a link or holds one, so no test is written there; name a folder with -o",
                build);
}

/* A plan is carried out though the problem cannot be judged here, or has only samples so far. */
static bool check_can_be_made(const Problem *problem, const JudgeOptions *options, GError **error) {
    g_autoptr(GError) fault = NULL;
    if (problem_check_whole(problem, &fault)) return true;
    guint samples = 0;
    for (guint i = 0; i < problem->tests->len; i++) samples += problem_test(problem, i)->is_sample;
    const bool has_only_samples =
        samples == problem->tests->len && checks_tally(problem->findings, CHECK_FAILED) == 1;
    if (!problem->plan || problem->tests->len == 0 || (problem->defect && !has_only_samples))
        return FAIL(error, fault->code, "%s", fault->message);
    observer_warn(options->observer, "%s", fault->message);
    return true;
}

TestList *make_all_tests(const Problem *problem, const char *folder_path,
                         const JudgeOptions *options, const SourceState *sources,
                         GenerateCounts *counts, GError **error) {
    if (problem->plugin)
        return problem->plugin->generate->make_all(problem, folder_path, options, counts, error);
    if (!check_can_be_made(problem, options, error)) return NULL;
    g_autofree char *path =
        folder_path ? g_strdup(folder_path) : default_tests_folder(problem->folder);
    if (!folder_path && !check_has_no_link(problem->folder, path, error)) return NULL;
    g_autoptr(GArray) jobs = g_array_new(FALSE, FALSE, sizeof(Job));
    g_autoptr(TestList) tests = test_list_new();
    for (guint i = 0; i < problem->tests->len; i++) {
        const Job job = job_of(problem_test(problem, i));
        g_array_append_val(jobs, job);
        test_list_add(tests, path, job.test->name);
    }
    g_autoptr(TestFolder) folder = test_folder_open(path, error);
    if (!folder || !make_jobs(problem, options, jobs, folder, error) ||
        !test_folder_commit(folder, counts, options->observer, error))
        return NULL;
    /* While the folder is still locked. */
    if (sources) up_to_date_remember(sources, problem, path, options->observer);
    return g_steal_pointer(&tests);
}

/* All the tests, unless one of these narrows them. */
typedef struct {
    const TestCase *only;
    bool only_samples;
} Wanted;

static bool is_missing(const TestCase *test, Wanted wanted) {
    if (wanted.only_samples && !test->is_sample) return false;
    return (!wanted.only || test == wanted.only) && test->recipe &&
           (!test->input_path || !test->answer_path);
}

/* Takes `wanted`, which is a folder in build/. */
static char *folder_for_missing(Problem *problem, char *wanted, GError **error) {
    g_autofree char *path = wanted,
                    *name = g_strconcat(".generated-", strrchr(path, '/') + 1, NULL);
    if (check_has_no_link(problem->folder, path, NULL) && g_mkdir_with_parents(path, 0777) == 0 &&
        access(path, W_OK) == 0)
        return g_steal_pointer(&path);
    if (!problem->made && !(problem->made = scratch_new(NULL, error))) return NULL;
    return scratch_path(problem->made, name);
}

static bool make_missing(Problem *problem, Wanted wanted, const JudgeOptions *options,
                         GError **error) {
    g_autoptr(GArray) jobs = g_array_new(FALSE, FALSE, sizeof(Job));
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        Job job = job_of(test);
        if (test->input_path) job.origins[INPUT] = (FileOrigin){ORIGIN_FILE, test->input_path};
        if (is_missing(test, wanted)) g_array_append_val(jobs, job);
    }
    if (jobs->len == 0) return true;
    g_autofree char *path =
        folder_for_missing(problem, default_tests_folder(problem->folder), error);
    g_autoptr(TestFolder) folder = path ? test_folder_open(path, error) : NULL;
    if (!folder || !make_jobs(problem, options, jobs, folder, error)) return false;
    for (guint i = 0; i < problem->tests->len; i++)
        if (!is_missing(problem_test(problem, i), wanted))
            test_folder_leave(folder, problem_test(problem, i)->name);
    if (!test_folder_commit(folder, &(GenerateCounts){0}, options->observer, error)) return false;
    for (guint i = 0; i < problem->tests->len; i++) {
        TestCase *test = problem_test(problem, i);
        if (!is_missing(test, wanted)) continue;
        g_free(test->answer_path);
        test->answer_path = g_strconcat(path, "/", test->name, suffixes[ANSWER], NULL);
        test->is_generated = !test->input_path;
        if (!test->input_path)
            test->input_path = g_strconcat(path, "/", test->name, suffixes[INPUT], NULL);
    }
    return true;
}

bool make_missing_tests(Problem *problem, const JudgeOptions *options, GError **error) {
    return make_missing(problem, (Wanted){0}, options, error);
}

bool make_missing_samples(Problem *problem, const JudgeOptions *options, GError **error) {
    return make_missing(problem, (Wanted){.only_samples = true}, options, error);
}

bool make_missing_test(Problem *problem, const TestCase *test, const JudgeOptions *options,
                       GError **error) {
    return make_missing(problem, (Wanted){.only = test}, options, error);
}

bool make_self_tests(Problem *problem, const JudgeOptions *options, GError **error) {
    g_autoptr(GArray) jobs = g_array_new(FALSE, FALSE, sizeof(Job));
    for (guint i = 0; i < problem->self_tests->len; i++) {
        const TestCase *test = &g_array_index(problem->self_tests, SelfTest, i).test;
        const Job job = {test, {{ORIGIN_CALL, NULL}, {ORIGIN_EMPTY, NULL}}, .is_self_test = true};
        if (test->recipe) g_array_append_val(jobs, job);
    }
    if (jobs->len == 0) return true;
    g_autofree char *path = folder_for_missing(
        problem, g_build_filename(problem->folder, "build", "self-tests", NULL), error);
    g_autoptr(TestFolder) folder = path ? test_folder_open(path, error) : NULL;
    if (!folder || !make_jobs(problem, options, jobs, folder, error) ||
        !test_folder_commit(folder, &(GenerateCounts){0}, options->observer, error))
        return false;
    for (guint i = 0; i < problem->self_tests->len; i++) {
        TestCase *test = &g_array_index(problem->self_tests, SelfTest, i).test;
        if (test->recipe)
            test->input_path = g_strconcat(path, "/", test->name, suffixes[INPUT], NULL);
    }
    return true;
}

char *made_dialogue_path(const TestCase *test) {
    const char *suffix = strrchr(test->answer_path, '.');
    return g_strdup_printf("%.*s%s", (int)(suffix - test->answer_path), test->answer_path,
                           suffixes[DIALOGUE]);
}
