/* A multi-pass task: the program is run several times on one test, and the jury makes each input
 * from what it said in the pass before. The limits hold for each pass. Each has a clean sandbox, so
 * the program can carry nothing over but what the jury hands on. */
#include "toolkit/judge/checkers/text_evidence.h"
#include "toolkit/judge/tasks/task_type.h"

#define NEXT_INPUT "nextpass.in"
#define STATE "state.txt"

/* Of a test with more, the evidence shows the first of them and the last. */
enum { PASSES_SHOWN = 8 };

typedef struct {
    Contender contender;
    OwnPrograms programs;
    const TestData *test;
    GBytes *input;                  /* of the next pass; NULL if there is none */
    FileSet *checker_files, *files; /* that the jury and the program find in it */
} Passes;

static void copy_into(FileSet *to, const FileSet *from, const char *prefix) {
    for (guint i = 0; from && i < from->len; i++) {
        const NamedFile *file = file_set_at(from, i);
        if (g_str_has_prefix(file->name, prefix) &&
            !g_str_equal(file->name, CALL_FEEDBACK NEXT_INPUT))
            file_set_put(to, file->name, file->bytes);
    }
}

static GBytes *find_either(const FileSet *files, const char *name, const char *other) {
    GBytes *bytes = file_set_find(files, name);
    return bytes ? bytes : file_set_find(files, other);
}

static void hand_on_state(Passes *passes, const Run *reply) {
    static const char *const names[] = {STATE, CALL_FEEDBACK STATE};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        GBytes *state = file_set_find(reply->made, names[i]);
        if (!state) continue;
        file_set_put(passes->checker_files, names[i], state);
        file_set_put(passes->files, names[i], state);
    }
}

/* The input that the jury's reply gives the next pass, or NULL. */
static GBytes *next_input(Passes *passes, const Run *reply, int pass, bool has_talked) {
    switch (passes->contender.rules.problem->task.pass_style) {
    case PASS_BY_FEEDBACK:
        copy_into(passes->checker_files, reply->made, CALL_FEEDBACK);
        return file_set_find(reply->made, CALL_FEEDBACK NEXT_INPUT);
    case PASS_BY_STATE:
        hand_on_state(passes, reply);
        return find_either(reply->made, NEXT_INPUT, CALL_FEEDBACK NEXT_INPUT);
    case PASS_BY_OUTPUT:
    case PASS_BY_OUTPUT_INTERACTIVE:
        break;
    }
    if (pass > 1) return NULL;
    GBytes *written = has_talked ? file_set_find(reply->made, CALL_OUTPUT) : NULL;
    /* An interactor's own output is empty, since it went to the program. */
    return written ? written : reply->output;
}

/* The jury's last word may be in a file that it wrote in an earlier pass. */
static Ruling rule_with_earlier_files(const Passes *passes, const TestData *test, Run *reply,
                                      bool has_talked) {
    FileSet *all = file_set_new();
    copy_into(all, passes->checker_files, "");
    copy_into(all, reply->made, "");
    g_ptr_array_unref(reply->made);
    reply->made = all;
    const OwnPrograms *programs = &passes->programs;
    return own_program_ruling(programs, has_talked ? programs->interactor : programs->checker, test,
                              reply);
}

static Ruling conclude(const Passes *passes, const TestData *test, Run *reply, bool has_talked) {
    g_auto(Run) checker = {0};
    Ruling ruling = rule_with_earlier_files(passes, test, reply, has_talked);
    if (has_talked) ruling = own_checker_follow(&passes->programs, test, reply, ruling, &checker);
    return whole_or_nothing(passes->contender.rules.problem, ruling);
}

static Attempt run_pass(Passes *passes, int pass) {
    const Task *task = &passes->contender.rules.problem->task;
    g_autoptr(GBytes) input = g_steal_pointer(&passes->input);
    TestData test = *passes->test;
    test.input = input;
    test.pass = pass;
    test.files = passes->files;
    test.checker_files = passes->checker_files;
    const bool talks =
        passes->programs.interactor && (pass == 1 || task->pass_style != PASS_BY_OUTPUT);
    g_auto(Run) reply = {0};
    Attempt attempt = (talks ? interactive_pass : batch_pass)(&passes->contender, &test, &reply);
    if (!attempt.transcript) attempt.transcript = json_object();
    json_object_set_new(attempt.transcript, "input", text_excerpt(input));
    json_object_set_new(attempt.transcript, "output",
                        text_excerpt(talks ? NULL : attempt.run.output));
    if (!reply.made) return attempt;
    GBytes *next = next_input(passes, &reply, pass, talks);
    const Verdict verdict = attempt.ruling.verdict;
    if (verdict == VERDICT_WA && next && task->pass_style == PASS_BY_FEEDBACK)
        attempt.ruling =
            ruling_of(VERDICT_JE, "the jury rejected the output, but wrote " NEXT_INPUT);
    if (verdict != VERDICT_AC) return attempt;
    if (!next) attempt.ruling = conclude(passes, &test, &reply, talks);
    else if (pass < task->passes) passes->input = g_bytes_ref(next);
    else
        attempt.ruling = ruling_of(VERDICT_JE, "the jury asks for more than the %d passes allowed",
                                   task->passes);
    return attempt;
}

static Attempt attempt(const Contender *contender, const TestData *test) {
    const OwnPrograms *programs = checker_own_programs(contender->rules.checker);
    g_assert(programs && !programs->manager);
    g_autoptr(FileSet) checker_files = file_set_new(), files = file_set_new();
    copy_into(files, test->files, "");
    Passes passes = {*contender, *programs, test, g_bytes_ref(test->input), checker_files, files};
    json_t *shown = json_array();
    Attempt last = {0};
    int pass = 0;
    while (passes.input) {
        const int64_t cpu_ms = last.run.cpu_ms, memory_kib = last.run.memory_kib;
        attempt_clear(&last);
        last = run_pass(&passes, ++pass);
        last.run.cpu_ms = MAX(last.run.cpu_ms, cpu_ms);
        last.run.memory_kib = MAX(last.run.memory_kib, memory_kib);
        json_object_set_new(last.transcript, "pass", json_integer(pass));
        if (json_array_size(shown) == PASSES_SHOWN) json_array_remove(shown, PASSES_SHOWN - 1);
        json_array_append(shown, last.transcript);
    }
    json_t *transcript = json_pack("{so sO*}", "passes", shown, "stalled",
                                   json_object_get(last.transcript, "stalled"));
    json_decref(last.transcript);
    last.transcript = transcript;
    const Ruling ruling = last.ruling;
    if (ruling.verdict != VERDICT_AC)
        last.ruling = ruling_of(ruling.verdict, "pass %d: %s", pass, ruling.message);
    last.ruling.award = ruling.award;
    return last;
}

const TaskType multi_pass_task = {"multi-pass", attempt};
