#include "toolkit/formats/common/checker_call.h"

static Verdict verdict_of(bool accepted, bool rejected) {
    return accepted ? VERDICT_AC : rejected ? VERDICT_WA : VERDICT_JE;
}

static Verdict read_42_or_43(const Run *run) {
    return verdict_of(run->code == 42, run->code == 43);
}

static Verdict read_0_or_1(const Run *run) { return verdict_of(run->code == 0, run->code == 1); }

/* 2 is a fault of format, which is a rejection too. */
static Verdict read_0_to_2(const Run *run) { return verdict_of(run->code == 0, run->code <= 2); }

/* Hydro takes anything but "ok " for a wrong answer, even a silent success. */
static Verdict read_first_words(const Run *run) {
    const char *const said = run->errors ? run->errors : "";
    const bool gave_up = (run->code != 0 && !*said) || g_str_has_prefix(said, "FAIL");
    return verdict_of(g_str_has_prefix(said, "ok "), !gave_up);
}

static Verdict read_score(const Run *run) {
    gsize size;
    const char *const bytes = g_bytes_get_data(run->output, &size);
    g_autofree char *text = g_strndup(size ? bytes : "", size);
    char *end;
    const double score = g_ascii_strtod(text, &end);
    const bool is_score = run->code == 0 && end != text && (!*end || g_ascii_isspace(*end));
    return verdict_of(is_score && score >= 1, is_score && score <= 0);
}

#define TESTLIB_ORDER INPUT_NAME " " OUTPUT_NAME " " ANSWER_NAME
#define ANSWER_FIRST INPUT_NAME " " ANSWER_NAME " "

const CheckerCall checker_call_icpc = {ANSWER_FIRST FEEDBACK_FOLDER "/", read_42_or_43};
const CheckerCall checker_call_hydro_kattis = {ANSWER_FIRST FEEDBACK_FOLDER, read_42_or_43};
const CheckerCall checker_call_testlib = {TESTLIB_ORDER, read_0_to_2};
const CheckerCall checker_call_dmoj_default = {TESTLIB_ORDER, read_0_or_1};
const CheckerCall checker_call_hydro_testlib = {TESTLIB_ORDER, read_first_words};
const CheckerCall checker_call_cms = {ANSWER_FIRST OUTPUT_NAME, read_score};
const CheckerCall checker_call_hustoj = {ANSWER_FIRST OUTPUT_NAME, read_0_to_2};
