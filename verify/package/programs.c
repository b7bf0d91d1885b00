#include "verify/package/programs.h"

#include "judge/sandbox/call.h"

/* A solution is tried for being right. Its time is for `verify PROBLEM --timing` to judge. */
enum { PATIENT_SECONDS = 120, PATIENT_MEBIBYTES = 4096, MESSAGES_MAX_BYTES = 8 << 20 };

static RunLimits limits_of(int seconds, int mebibytes, int64_t output_bytes) {
    const int64_t ms = (int64_t)seconds * 1000;
    return (RunLimits){ms, 2 * ms, (int64_t)mebibytes << 20, output_bytes, false};
}

/* `call` lacks its command and isolation. The program is added to `files`. */
static bool call_program(const Inspection *inspection, Role role, const char *words, Call call,
                         FileSet *files, Run *run, FileSet **made, GError **error) {
    g_autofree char *line = g_strjoin(" ", "./" PROGRAM_NAME, words, NULL);
    g_auto(GStrv) command = g_regex_split_simple("\\s+", g_strchomp(line), 0, 0);
    file_set_add(files, PROGRAM_NAME, inspection->built[role]);
    call.isolation = inspection->options.isolation;
    call.command = (const char *const *)command;
    call.files = files;
    return call_run(&call, run, made, error);
}

static void describe(Reply *reply, const Run *run, GBytes *message_file) {
    g_autofree char *end = run_describe_end(run);
    g_autofree char *message = message_file
                                   ? g_strndup(bytes_start(message_file),
                                               MIN(g_bytes_get_size(message_file), MESSAGE_SIZE))
                                   : g_strndup(run->errors ? run->errors : "", MESSAGE_SIZE);
    message[strcspn(message, "\n")] = '\0';
    for (char *byte = message; *byte; byte++)
        if (!g_ascii_isprint(*byte)) *byte = '?';
    g_snprintf(reply->said, sizeof reply->said, "%s%s%s", end, *message ? ": " : "", message);
}

bool ask_validator(const Inspection *inspection, GBytes *input, const char *flags, Reply *reply,
                   GError **error) {
    const Call call = {.input = input,
                       .limits = limits_of(PATIENT_SECONDS, PATIENT_MEBIBYTES, MESSAGES_MAX_BYTES)};
    g_autoptr(FileSet) files = file_set_new();
    g_auto(Run) run = {0};
    if (!call_program(inspection, ROLE_VALIDATOR, flags, call, files, &run, NULL, error))
        return false;
    const bool is_valid = run.end == RUN_EXITED && run.code == inspection->importer->valid_status;
    reply->outcome = is_valid ? OUTCOME_ACCEPTED : OUTCOME_REJECTED;
    describe(reply, &run, NULL);
    return true;
}

/* The next byte, with any white space between two tokens as one ' ', or EOF. */
static int take_squeezed(Scanner *text, bool ignore_case) {
    const int byte = scanner_peek(text);
    if (byte == EOF) return EOF;
    text->next++;
    if (!g_ascii_isspace(byte)) return ignore_case ? (guchar)g_ascii_tolower((char)byte) : byte;
    while (scanner_peek(text) != EOF && g_ascii_isspace(*text->next)) text->next++;
    return scanner_peek(text) == EOF ? EOF : ' ';
}

/* The judges differ in which white space they forgive, but no output that we try turns on that. */
static bool have_same_tokens(GBytes *a, GBytes *b, bool ignore_case) {
    Scanner texts[] = {scanner_of_gbytes(a), scanner_of_gbytes(b)};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        while (scanner_peek(&texts[i]) != EOF && g_ascii_isspace(*texts[i].next)) texts[i].next++;
    for (int byte = 0; byte != EOF;) {
        byte = take_squeezed(&texts[0], ignore_case);
        if (byte != take_squeezed(&texts[1], ignore_case)) return false;
    }
    return true;
}

static Reply compare_as_judge(const Importer *importer, const FoundTest *test, GBytes *output) {
    const char *const flags = test->checker_flags ? test->checker_flags : "";
    const bool ignore_case =
        importer->ignores_case && !g_regex_match_simple("\\bcase_sensitive\\b", flags, 0, 0);
    const bool same = have_same_tokens(test->answer->bytes, output, ignore_case);
    Reply reply = {same ? OUTCOME_ACCEPTED : OUTCOME_REJECTED, ""};
    g_snprintf(reply.said, sizeof reply.said, "there is no checker, and %s compares tokens%s",
               importer->judge, ignore_case ? " in any case unless told case_sensitive" : "");
    return reply;
}

bool ask_checker(const Inspection *inspection, const FoundTest *test, GBytes *output, Reply *reply,
                 GError **error) {
    const Importer *const importer = inspection->importer;
    const CheckerCall *const checker_call = inspection->contents->checker_call;
    if (!inspection->built[ROLE_CHECKER]) {
        *reply = compare_as_judge(importer, test, output);
        return true;
    }
    Call call = {.limits = limits_of(importer->checker_seconds, importer->checker_mebibytes,
                                     MESSAGES_MAX_BYTES)};
    g_autoptr(FileSet) files = file_set_new(), made = NULL;
    file_set_add(files, INPUT_NAME, test->input->bytes);
    file_set_add(files, ANSWER_NAME, test->answer->bytes);
    if (strstr(checker_call->operands, FEEDBACK_FOLDER))
        file_set_add(files, FEEDBACK_FOLDER "/", NULL);
    if (strstr(checker_call->operands, OUTPUT_NAME)) file_set_add(files, OUTPUT_NAME, output);
    else call.input = output;
    g_autofree char *words = g_strjoin(" ", checker_call->operands, test->checker_flags, NULL);
    g_auto(Run) run = {0};
    if (!call_program(inspection, ROLE_CHECKER, words, call, files, &run, &made, error))
        return false;
    reply->outcome = run.end == RUN_EXITED ? checker_call->hear(&run) : OUTCOME_JURY_FAULT;
    describe(reply, &run, file_set_find(made, FEEDBACK_FOLDER "/judgemessage.txt"));
    return true;
}

bool run_solution(const Inspection *inspection, GBytes *input, Run *run, GError **error) {
    const int64_t limit = inspection->contents->output_limit;
    const Call call = {.input = input,
                       .limits =
                           limits_of(PATIENT_SECONDS, PATIENT_MEBIBYTES,
                                     limit ? MIN(limit, UNPACKED_MAX_BYTES) : UNPACKED_MAX_BYTES)};
    g_autoptr(FileSet) files = file_set_new();
    return call_program(inspection, ROLE_SOLUTION, NULL, call, files, run, NULL, error);
}
