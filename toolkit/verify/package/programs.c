#include "toolkit/verify/package/programs.h"

#include "toolkit/judge/checkers/comparison.h"
#include "toolkit/run/executable.h"

/* A solution is tried for being right. Its time is for `verify PROBLEM --timing` to judge. */
enum { PATIENT_SECONDS = 120, PATIENT_MEBIBYTES = 4096, MESSAGES_MAX_BYTES = 8 << 20 };

static RunLimits limits_of(int seconds, int mebibytes, int64_t output_bytes) {
    const int64_t ms = (int64_t)seconds * 1000;
    return (RunLimits){ms, 2 * ms, (int64_t)mebibytes << 20, .output_bytes = output_bytes};
}

/* The program is added to `files`. */
static bool call_program(const Inspection *inspection, Role role, const char *operands, GStrv flags,
                         GBytes *input, RunLimits limits, FileSet *files, Run *run,
                         GError **error) {
    g_autofree char *line = g_strjoin(" ", "./" PROGRAM_NAME, operands, NULL);
    g_auto(GStrv) start = g_strsplit(line, " ", -1);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_addv(words, (const char **)start);
    if (flags) g_strv_builder_addv(words, (const char **)flags);
    g_auto(GStrv) command = g_strv_builder_end(words);
    file_set_add(files, PROGRAM_NAME, inspection->built[role]);
    const RunPlan plan = {.role = "the program",
                          .command = (const char *const *)command,
                          .limits = limits,
                          .isolation = inspection->options.isolation};
    return execute_once(&plan, &(RunInputs){.input = input, .copies = files, .wants_files = true},
                        run, error);
}

static void describe(Reply *reply, const Run *run, GBytes *message_file) {
    g_autofree char *end = run_describe_end(run);
    g_autofree char *message =
        message_file
            ? g_strndup(bytes_start(message_file), MIN(g_bytes_get_size(message_file), REPLY_SIZE))
            : g_strndup(run->errors ? run->errors : "", REPLY_SIZE);
    message[strcspn(message, "\n")] = '\0';
    for (char *byte = message; *byte; byte++)
        if (!g_ascii_isprint(*byte)) *byte = '?';
    g_snprintf(reply->said, sizeof reply->said, "%s%s%s", end, *message ? ": " : "", message);
}

bool ask_validator(const Inspection *inspection, GBytes *input, GStrv flags, Reply *reply,
                   GError **error) {
    const RunLimits limits = limits_of(PATIENT_SECONDS, PATIENT_MEBIBYTES, MESSAGES_MAX_BYTES);
    g_autoptr(FileSet) files = file_set_new();
    g_auto(Run) run = {0};
    if (!call_program(inspection, ROLE_VALIDATOR, NULL, flags, input, limits, files, &run, error))
        return false;
    const bool is_valid = run.end == RUN_EXITED && run.code == inspection->importer->valid_status;
    reply->verdict = is_valid ? VERDICT_AC : VERDICT_WA;
    describe(reply, &run, NULL);
    return true;
}

static bool compare_as_judge(const Inspection *inspection, const TestCase *test, GBytes *output,
                             Reply *reply, GError **error) {
    const Importer *const importer = inspection->importer;
    g_auto(GStrv) flags = g_strsplit(importer->comparison ? importer->comparison : "", " ", -1);
    ComparisonRules rules = {0};
    if (!comparison_read_flags((const char *const *)flags, &rules, error) ||
        !comparison_read_flags((const char *const *)test->checker_flags, &rules, error))
        return false;
    const bool same =
        compare_texts(&rules, inspected_answer(inspection, test)->bytes, output).kind ==
        DIFFERS_NOWHERE;
    reply->verdict = same ? VERDICT_AC : VERDICT_WA;
    g_snprintf(reply->said, sizeof reply->said, "there is no checker, and %s compares tokens%s",
               importer->judge, rules.minds_case ? "" : " in any case unless told case_sensitive");
    return true;
}

bool ask_checker(const Inspection *inspection, const TestCase *test, GBytes *output, Reply *reply,
                 GError **error) {
    const Importer *const importer = inspection->importer;
    const CheckerCall *const checker_call = inspection->contents->checker_call;
    if (!inspection->built[ROLE_CHECKER])
        return compare_as_judge(inspection, test, output, reply, error);
    const RunLimits limits =
        limits_of(importer->checker_seconds, importer->checker_mebibytes, MESSAGES_MAX_BYTES);
    GBytes *input = NULL;
    g_autoptr(FileSet) files = file_set_new();
    file_set_add(files, INPUT_NAME, inspected_input(inspection, test)->bytes);
    file_set_add(files, ANSWER_NAME, inspected_answer(inspection, test)->bytes);
    if (strstr(checker_call->operands, FEEDBACK_FOLDER))
        file_set_add(files, FEEDBACK_FOLDER "/", NULL);
    if (strstr(checker_call->operands, OUTPUT_NAME)) file_set_add(files, OUTPUT_NAME, output);
    else input = output;

    g_auto(Run) run = {0};
    if (!call_program(inspection, ROLE_CHECKER, checker_call->operands, test->checker_flags, input,
                      limits, files, &run, error))
        return false;
    reply->verdict = run.end == RUN_EXITED ? checker_call->read_reply(&run) : VERDICT_JE;
    describe(reply, &run, file_set_find(run.made, FEEDBACK_FOLDER "/judgemessage.txt"));
    return true;
}

bool run_solution(const Inspection *inspection, GBytes *input, Run *run, GError **error) {
    const Problem *const meant = inspection->contents->meant;
    const char *const input_file = meant->input_file;
    const char *const output_file = meant->output_file;
    const int64_t limit = inspection->contents->output_limit;
    const RunLimits limits = limits_of(PATIENT_SECONDS, PATIENT_MEBIBYTES,
                                       limit ? MIN(limit, UNPACKED_MAX_BYTES) : UNPACKED_MAX_BYTES);
    g_autoptr(FileSet) files = file_set_new();
    if (input_file) file_set_add(files, input_file, input);
    if (!call_program(inspection, ROLE_SOLUTION, NULL, NULL, input_file ? NULL : input, limits,
                      files, run, error))
        return false;
    if (!output_file) return true;
    GBytes *const written = file_set_find(run->made, output_file);
    g_bytes_unref(run->output);
    run->output = written ? g_bytes_ref(written) : g_bytes_new(NULL, 0);
    return true;
}
