#include "toolkit/judge/checkers/convention.h"

#include <math.h>

#define INPUT_FILE "test.in"
#define ANSWER_FILE "test.ans"
#define FEEDBACK_FOLDER "feedback/"
#define TESTLIB_PER_CENT "partially correct ("

/* The exit codes that the ICPC format and testlib.h define. */
enum { ICPC_ACCEPTED = 42, ICPC_REJECTED = 43 };
enum {
    TESTLIB_OK,
    TESTLIB_WRONG,
    TESTLIB_BAD_FORMAT,
    TESTLIB_DIRT = 4,
    TESTLIB_POINTS = 7,
    TESTLIB_EARLY_END = 8
};

static const char *const *operands_of(CallConvention convention, bool is_interactor) {
    static const char *const with_feedback[] = {INPUT_FILE, ANSWER_FILE, FEEDBACK_FOLDER, NULL};
    static const char *const output_second[] = {INPUT_FILE, CALL_OUTPUT_FILE, ANSWER_FILE, NULL};
    static const char *const output_third[] = {INPUT_FILE, ANSWER_FILE, CALL_OUTPUT_FILE, NULL};
    static const char *const no_output[] = {INPUT_FILE, ANSWER_FILE, NULL};
    if (convention == CALL_ICPC) return with_feedback;
    if (convention == CALL_TESTLIB) return output_second;
    if (is_interactor) return no_output;
    return convention == CALL_DMOJ ? output_second : output_third;
}

CheckerInvocation convention_invoke(CheckerStyle style, bool is_interactor, const TestData *test,
                                    GBytes *output) {
    CheckerInvocation invocation = {
        {.files = {{INPUT_FILE, test->input}, {ANSWER_FILE, test->answer}}}, g_ptr_array_new()};
    RunInputs *inputs = &invocation.inputs;
    if (style.convention == CALL_ICPC) inputs->files[2].name = FEEDBACK_FOLDER;
    if (style.convention == CALL_ICPC || is_interactor) {
        inputs->input = output;
    } else {
        inputs->files[2].name = CALL_OUTPUT_FILE;
        inputs->files[2].bytes = output;
    }
    for (const char *const *word = operands_of(style.convention, is_interactor); *word; word++)
        g_ptr_array_add(invocation.arguments, (gpointer)*word);
    for (const char *const *flag = test->flags; flag && *flag; flag++)
        g_ptr_array_add(invocation.arguments, (gpointer)*flag);
    g_ptr_array_add(invocation.arguments, NULL);
    inputs->arguments = (const char *const *)invocation.arguments->pdata;
    return invocation;
}

void checker_invocation_clear(CheckerInvocation *invocation) {
    g_clear_pointer(&invocation->arguments, g_ptr_array_unref);
}

static char *start_of(GBytes *text) {
    return g_strstrip(
        g_strndup(bytes_start(text), text ? MIN(g_bytes_get_size(text), RULING_MESSAGE_SIZE) : 0));
}

/* A number that is all of the text, or its first word. */
static bool read_score(const char *text, double *score) {
    char *end = NULL;
    *score = g_ascii_strtod(text, &end);
    return end != text && (!*end || *end == ')' || g_ascii_isspace(*end)) &&
           fabs(*score) <= (double)JSON_MAX_INTEGER;
}

typedef struct {
    CheckerStyle style;
    const char *role;
    const Run *run;
    const char *said; /* its message; may be "" */
} Reply;

static Ruling rejected(const Reply *reply) {
    return *reply->said
               ? ruling_of(VERDICT_WA, "%s", reply->said)
               : ruling_of(VERDICT_WA, "%s rejected the output, and gave no reason", reply->role);
}

static Ruling failed(const Reply *reply) {
    g_autofree char *trouble = run_describe_machine_trouble(reply->run);
    g_autofree char *end = run_describe_end(reply->run);
    return ruling_of(VERDICT_JE, "%s failed: %s%s%s", reply->role, trouble ? trouble : end,
                     *reply->said ? ": " : "", reply->said);
}

/* Outside the ICPC format, nothing is a rejection. */
static Ruling awarded(const Reply *reply, Award award) {
    if (award.kind == AWARD_FRACTION && (award.value < 0 || award.value > 1))
        return ruling_of(VERDICT_JE, "%s gave a share of %g, which is not from 0 to 1", reply->role,
                         award.value);
    if (award.value <= 0 && reply->style.convention != CALL_ICPC) return rejected(reply);
    Ruling ruling = ruling_of(VERDICT_AC, "%s", reply->said);
    if (award.kind != AWARD_FRACTION || award.value < 1) ruling.award = award;
    return ruling;
}

static Ruling read_icpc_reply(const Reply *reply, const FileSet *made) {
    const int code = reply->run->code;
    GBytes *points = file_set_find(made, FEEDBACK_FOLDER "score.txt");
    GBytes *share = file_set_find(made, FEEDBACK_FOLDER "score_multiplier.txt");
    if (code != ICPC_ACCEPTED && code != ICPC_REJECTED) return failed(reply);
    if (!points && !share) {
        if (code == ICPC_REJECTED) return rejected(reply);
        if (reply->style.scores != SCORES_REQUIRED) return ruling_of(VERDICT_AC, "%s", reply->said);
        return ruling_of(VERDICT_JE, "%s accepted the output but wrote no score.txt", reply->role);
    }
    if (code == ICPC_REJECTED)
        return ruling_of(VERDICT_JE, "%s gave a score to an output that it rejected", reply->role);
    if (reply->style.scores == SCORES_REFUSED)
        return ruling_of(VERDICT_JE, "%s gave a score, but the problem does not say that it may",
                         reply->role);
    if (points && share)
        return ruling_of(VERDICT_JE, "%s wrote both score.txt and score_multiplier.txt",
                         reply->role);
    g_autofree char *text = start_of(points ? points : share);
    Award award = {.kind = points ? AWARD_POINTS : AWARD_FRACTION};
    return read_score(text, &award.value)
               ? awarded(reply, award)
               : ruling_of(VERDICT_JE, "%s gave the score '%.40s', which is no number", reply->role,
                           text);
}

static Ruling read_testlib_reply(const Reply *reply) {
    static const char points[] = "points ";
    const int code = reply->run->code;
    const char *said = reply->said;
    double value = 0;
    if (g_str_has_prefix(said, TESTLIB_PER_CENT) &&
        read_score(said + strlen(TESTLIB_PER_CENT), &value))
        return awarded(reply, (Award){AWARD_FRACTION, value / 100});
    if (code == TESTLIB_OK) return (Ruling){.verdict = VERDICT_AC};
    if (code == TESTLIB_WRONG || code == TESTLIB_BAD_FORMAT || code == TESTLIB_DIRT ||
        code == TESTLIB_EARLY_END)
        return rejected(reply);
    if (code != TESTLIB_POINTS ||
        !read_score(said + (g_str_has_prefix(said, points) ? strlen(points) : 0), &value))
        return failed(reply);
    if (reply->style.points == POINTS_AS_GIVEN) return awarded(reply, (Award){AWARD_POINTS, value});
    const bool is_per_cent = reply->style.points == POINTS_AS_PER_CENT || value > 1;
    return awarded(reply, (Award){AWARD_FRACTION, is_per_cent ? value / 100 : value});
}

static Ruling read_cms_reply(const Reply *reply) {
    if (reply->run->code != 0) return failed(reply);
    g_autofree char *text = start_of(reply->run->output);
    Award award = {.kind = AWARD_FRACTION};
    return read_score(text, &award.value)
               ? awarded(reply, award)
               : ruling_of(VERDICT_JE,
                           "%s printed '%.40s', where a number from 0 to 1 was expected",
                           reply->role, text);
}

static char *message_of(const Run *run, const FileSet *made) {
    static const char *const files[] = {FEEDBACK_FOLDER "judgeerror.txt",
                                        FEEDBACK_FOLDER "judgemessage.txt",
                                        FEEDBACK_FOLDER "teammessage.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *text = start_of(file_set_find(made, files[i]));
        if (*text) return g_steal_pointer(&text);
    }
    return g_strstrip(g_strdup(run->errors));
}

/* Where exit codes 1 and 2 are rejections, a crash in Python, Java, Go or Pascal would pass for
 * one. A checker may quote the output, but not at the start of a line. */
static bool is_uncaught_exception(const Run *run) {
    static const char reports[] = "^(Traceback \\(most recent call last\\):\\n  File |"
                                  "Exception in thread \"|goroutine \\d+ \\[running\\]:$|"
                                  "Runtime error \\d+ at \\$)";
    return (run->code == 1 || run->code == 2) &&
           g_regex_match_simple(reports, run->errors, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

Ruling convention_read_reply(CheckerStyle style, const Tool *tool, const Run *run,
                             const FileSet *made) {
    g_autofree char *said = message_of(run, made);
    const Reply reply = {style, tool_role(tool), run, said};
    if (run->end != RUN_EXITED || is_uncaught_exception(run)) return failed(&reply);
    if (style.convention == CALL_ICPC) return read_icpc_reply(&reply, made);
    if (style.convention == CALL_TESTLIB) return read_testlib_reply(&reply);
    if (style.convention == CALL_CMS) return read_cms_reply(&reply);
    if (run->code == 0) return (Ruling){.verdict = VERDICT_AC};
    return run->code <= (style.convention == CALL_DMOJ ? 1 : 2) ? rejected(&reply) : failed(&reply);
}

Digest convention_digest(CheckerStyle style, bool is_interactor, const Tool *tool) {
    GChecksum *sum = digest_start();
    digest_add_text(sum, tool_digest(tool).hex);
    digest_add_number(sum, is_interactor);
    digest_add_number(sum, style.convention);
    digest_add_number(sum, style.scores);
    digest_add_number(sum, style.points);
    return digest_finish(sum);
}

bool convention_may_accept(const Run *run) {
    return run->end == RUN_EXITED &&
           (run->code == TESTLIB_OK || run->code == TESTLIB_POINTS || run->code == ICPC_ACCEPTED ||
            g_str_has_prefix(run->errors, TESTLIB_PER_CENT));
}
