#include "toolkit/judge/runner.h"

#include "toolkit/base/json_value.h"

#include <inttypes.h>

struct Runner {
    const Program *program;
    JudgeRules rules;
    FileSet *data_files; /* in the working folder of each run */
    GMutex lock;
    GArray *contenders; /* of Contender: one for each of the limits that tests have had */
};

static void clear_contender(gpointer item) { executable_unref(((Contender *)item)->executable); }

Runner *runner_new(const Program *program, JudgeRules rules) {
    Runner *runner = g_new(Runner, 1);
    *runner = (Runner){program, rules,
                       program_data_files(program, rules.problem->source_rules.include_folder),
                       .contenders = g_array_new(FALSE, FALSE, sizeof(Contender))};
    g_array_set_clear_func(runner->contenders, clear_contender);
    g_mutex_init(&runner->lock);
    return runner;
}

void runner_free(Runner *runner) {
    if (!runner) return;
    g_array_unref(runner->contenders);
    g_ptr_array_unref(runner->data_files);
    g_mutex_clear(&runner->lock);
    g_free(runner);
}

/* The user's flags may have given the problem files to read and write after all. */
static bool starts_read_only(const Program *program, const Problem *problem) {
    return problem->forbids_writing && program->isolation == ISOLATION_SANDBOX &&
           !problem->input_file && !problem->output_file;
}

static Contender contender_new(const Program *program, JudgeRules rules) {
    const int64_t time_ms =
        problem_time_limit(rules.problem, program->language, rules.limits.time_ms);
    const int64_t stop_ms = time_ms * MAX(rules.patience_percent, 100) / 100;
    const int64_t stated_wall_ms = time_ms * rules.problem->wall_percent / 100;
    const RunLimits limits = {.cpu_ms = stop_ms,
                              .wall_ms = MAX(stop_ms + WALL_SLACK_MS, stated_wall_ms),
                              .memory_bytes = rules.limits.memory_bytes,
                              .output_bytes = rules.limits.output_bytes,
                              .starts_read_only = starts_read_only(program, rules.problem)};
    const bool answers_in_file = rules.problem->output_file && !rules.translation;
    return (Contender){
        rules, program,
        submission_executable(program, limits, answers_in_file ? limits.output_bytes : 0), time_ms,
        limits.wall_ms};
}

static Contender contender_for(Runner *runner, const TestData *test) {
    JudgeRules rules = runner->rules;
    if (test->time_ms) rules.limits.time_ms = test->time_ms;
    if (test->memory_bytes) rules.limits.memory_bytes = test->memory_bytes;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&runner->lock);
    for (guint i = 0; i < runner->contenders->len; i++) {
        const Contender *known = &g_array_index(runner->contenders, Contender, i);
        if (known->rules.limits.time_ms == rules.limits.time_ms &&
            known->rules.limits.memory_bytes == rules.limits.memory_bytes)
            return *known;
    }
    const Contender contender = contender_new(runner->program, rules);
    g_array_append_val(runner->contenders, contender);
    return contender;
}

static FileSet *files_laid_over(const FileSet *under, const FileSet *over) {
    FileSet *files = file_set_new();
    const FileSet *const layers[] = {under, over};
    for (size_t layer = 0; layer < G_N_ELEMENTS(layers); layer++)
        for (guint i = 0; layers[layer] && i < layers[layer]->len; i++)
            file_set_put(files, file_set_at(layers[layer], i)->name,
                         file_set_at(layers[layer], i)->bytes);
    return files;
}

static Attempt try_test(Runner *runner, TestData test, bool records) {
    Contender contender = contender_for(runner, &test);
    contender.rules.records = records;
    /* A program that starts in its own folder must find the test's files there. */
    Program with_files = *runner->program;
    const bool moves_files = test.files && starts_read_only(&with_files, contender.rules.problem);
    g_autoptr(FileSet) files =
        files_laid_over(moves_files ? with_files.files : runner->data_files, test.files);
    with_files.files = files;
    test.files = moves_files ? NULL : files;
    if (moves_files) contender = contender_new(&with_files, contender.rules);
    Attempt attempt = task_type_of(runner->rules.problem)->attempt(&contender, &test);
    attempt.time_limit_ms = contender.time_limit_ms;
    if (moves_files) clear_contender(&contender);
    return attempt;
}

Attempt runner_try(Runner *runner, const TestData *test) {
    return try_test(runner, *test, runner->rules.records);
}

Attempt runner_record(Runner *runner, const TestData *test) {
    return try_test(runner, *test, true);
}

/* ---- The transcript as text */

static void add_lines(GString *out, const char *mark, const char *text) {
    for (const char *line = text; line && *line;) {
        const size_t length = strcspn(line, "\n");
        g_string_append_printf(out, "%s %.*s\n", mark, (int)length, line);
        line += length + (line[length] == '\n');
    }
}

static void add_excerpt(GString *out, const char *mark, const json_t *excerpt) {
    add_lines(out, mark, json_text_at(excerpt, "after"));
    if (json_is_true(json_object_get(excerpt, "cut"))) g_string_append(out, "...\n");
}

static void add_dialogue(GString *out, const json_t *dialogue) {
    for (size_t i = 0; i < json_array_size(dialogue); i++) {
        const json_t *turn = json_array_get(dialogue, i);
        const json_t *process = json_object_get(turn, "process"),
                     *skipped = json_object_get(turn, "skipped");
        if (skipped)
            g_string_append_printf(out, "... %" PRId64 " bytes left out\n",
                                   (int64_t)json_integer_value(skipped));
        const bool is_jury = g_strcmp0(json_text_at(turn, "from"), "jury") == 0;
        g_autofree char *mark =
            process ? g_strdup_printf("%d%c", (int)json_integer_value(process), is_jury ? '<' : '>')
                    : g_strdup(is_jury ? "<" : ">");
        add_lines(out, mark, json_text_at(turn, "text"));
    }
}

char *transcript_text(const json_t *transcript) {
    GString *out = g_string_new(NULL);
    add_dialogue(out, json_object_get(transcript, "dialogue"));
    const json_t *passes = json_object_get(transcript, "passes");
    for (size_t i = 0; i < json_array_size(passes); i++) {
        const json_t *pass = json_array_get(passes, i),
                     *dialogue = json_object_get(pass, "dialogue");
        g_string_append_printf(out, "pass %d\n",
                               (int)json_integer_value(json_object_get(pass, "pass")));
        if (dialogue) add_dialogue(out, dialogue);
        else add_excerpt(out, "<", json_object_get(pass, "input"));
        add_excerpt(out, ">", json_object_get(pass, "output"));
    }
    return g_string_free(out, FALSE);
}
