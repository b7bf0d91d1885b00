#include "toolkit/formats/hydro/convention.h"

#include <math.h>

/* Hydro takes any score, but one that is out of range is surely the jury's mistake. */
static Ruling with_award(const CheckerReply *reply, bool is_accepted, Award award) {
    const double most = award.kind == AWARD_POINTS ? reply->test->points : 1;
    if (award.value < 0 || award.value > most)
        return ruling_of(VERDICT_JE, "%s gave %g out of %g", reply->role, award.value, most);
    Ruling ruling = is_accepted ? reply_accepts(reply) : reply_rejects(reply);
    if (is_accepted ? award.value < most : award.value > 0) ruling.award = award;
    return ruling;
}

static Ruling gave_no_score(const CheckerReply *reply, const char *text) {
    return ruling_of(VERDICT_JE, "%s gave the score '%.40s', which is no number", reply->role,
                     text);
}

/* ---- testlib */

/* What follows `start` in the text, or NULL. */
static const char *after(const char *text, const char *start) {
    return g_str_has_prefix(text, start) ? text + strlen(start) : NULL;
}

/* Hydro makes a wrong answer of testlib's FAIL too, though it says that the jury is at fault. */
static Ruling read_testlib_reply(const CheckerReply *reply) {
    const char *said = reply->run->errors;
    const char *points = after(said, "points "), *partly = after(said, "partially correct (");
    double share = 0;
    if (after(said, "ok ")) return (Ruling){.verdict = VERDICT_AC};
    if (after(said, "FAIL ") || (reply->run->code != 0 && !*reply->said)) return reply_fails(reply);
    if (reply->run->code == 0 && !points && !partly && !after(said, "wrong "))
        return ruling_of(VERDICT_WA, "%s did not begin with 'ok ', as Hydro demands%s%s",
                         reply->role, *reply->said ? ": " : "", reply->said);
    if (!points && !partly) return reply_rejects(reply);
    if (!reply_read_score(points ? points : partly, &share))
        return gave_no_score(reply, points ? points : partly);
    if (share > 1) share /= 100;
    return with_award(reply, points && share == 1, (Award){AWARD_FRACTION, share});
}

static Ruling read_overriding_reply(const CheckerReply *reply) {
    enum { HYDRO_AC = 1, HYDRO_LAST_FAILURE = 7 };
    const Ruling ruling = read_testlib_reply(reply);
    g_autoptr(GRegex) regex =
        g_regex_new("(?:\\A(?:wrong answer|wrong output format|partially correct \\(\\w*\\))|^|\\G)"
                    "\\s*(status|score)\\((\\d+)\\)",
                    G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (ruling.verdict == VERDICT_JE || !g_regex_match(regex, reply->run->errors, 0, &match))
        return ruling;
    bool is_accepted = ruling.verdict == VERDICT_AC;
    Award award = ruling.award.kind ? ruling.award : (Award){AWARD_FRACTION, is_accepted};
    do {
        g_auto(GStrv) taken = g_match_info_fetch_all(match);
        const double value = g_ascii_strtod(taken[2], NULL);
        if (g_str_equal(taken[1], "score")) award = (Award){AWARD_POINTS, value};
        else if (value >= HYDRO_AC && value <= HYDRO_LAST_FAILURE) is_accepted = value == HYDRO_AC;
    } while (g_match_info_next(match, NULL));
    return with_award(reply, is_accepted, award);
}

/* ---- The conventions of other judges */

static Ruling read_kattis_reply(const CheckerReply *reply) {
    enum { ACCEPTED = 42, REJECTED = 43 };
    if (reply->run->code == ACCEPTED) return reply_accepts(reply);
    if (reply->run->code != REJECTED) return reply_fails(reply);
    g_autofree char *text = reply_text(file_set_find(reply->run->made, CALL_FEEDBACK "score.txt"));
    Award award = {.kind = AWARD_POINTS};
    return !*text || reply_read_score(text, &award.value) ? with_award(reply, false, award)
                                                          : gave_no_score(reply, text);
}

static Ruling read_exit_code(const CheckerReply *reply) {
    return reply->run->code == 0 ? (Ruling){.verdict = VERDICT_AC} : reply_rejects(reply);
}

static Ruling read_lemon_reply(const CheckerReply *reply) {
    if (reply->run->code != 0) return reply_fails(reply);
    g_autofree char *text = reply_text(file_set_find(reply->run->made, "score"));
    g_autofree char *message = reply_text(file_set_find(reply->run->made, "message"));
    CheckerReply told = *reply;
    told.said = message;
    double points = 0;
    if (*text && !reply_read_score(text, &points)) return gave_no_score(reply, text);
    return with_award(&told, floor(points) == reply->test->points,
                      (Award){AWARD_POINTS, floor(points)});
}

static Ruling read_syzoj_reply(const CheckerReply *reply) {
    if (reply->run->code != 0) return reply_fails(reply);
    g_autofree char *text = reply_text(reply->run->output);
    double percent = 0;
    if (*text && !reply_read_score(text, &percent)) return gave_no_score(reply, text);
    return with_award(reply, percent == 100,
                      (Award){AWARD_POINTS, floor(percent * reply->test->points / 100)});
}

static Ruling read_manager_reply(const CheckerReply *reply) {
    g_autofree char *text = reply_text(reply->run->output);
    double share = 0;
    if (!reply_read_score(text, &share))
        return reply->run->code == 0 ? gave_no_score(reply, text) : reply_fails(reply);
    const double points = floor(reply->test->points * share);
    return with_award(reply, points == reply->test->points, (Award){AWARD_POINTS, points});
}

static const char *const testlib_operands[] = {CALL_INPUT, CALL_OUTPUT, CALL_ANSWER, NULL};
static const char *const no_operands[] = {NULL};

const CheckerConvention hydro_testlib_convention = {
    "hydro-testlib",
    NULL,
    testlib_operands,
    testlib_operands,
    .read_reply = read_testlib_reply,
    .pass_variable = HYDRO_PASS_VARIABLE,
    .form = &(const CallForm){
        .reply = REPLY_WORDS, .partial = PARTIAL_SHARE_OR_PER_CENT, .partial_fails = true}};

const CheckerConvention hydro_overriding_convention = {"hydro-overriding",
                                                       NULL,
                                                       testlib_operands,
                                                       testlib_operands,
                                                       .read_reply = read_overriding_reply,
                                                       .pass_variable = HYDRO_PASS_VARIABLE,
                                                       .uses_points = true};

const CheckerConvention hydro_kattis_convention = {
    "hydro-kattis",
    NULL,
    (const char *const[]){CALL_INPUT, CALL_ANSWER, CALL_FEEDBACK, NULL},
    no_operands,
    .read_reply = read_kattis_reply,
    .pass_variable = HYDRO_PASS_VARIABLE,
    .uses_points = true,
    .form = &(const CallForm){
        .reply = REPLY_42, .partial = PARTIAL_ON_REJECTION, .partial_fails = true}};

const CheckerConvention hydro_hustoj_convention = {
    "hydro-hustoj",
    NULL,
    (const char *const[]){CALL_INPUT, CALL_ANSWER, CALL_OUTPUT, NULL},
    no_operands,
    .read_reply = read_exit_code,
    .form = &(const CallForm){.reply = REPLY_STATUS, .most_rejection = ANY_STATUS}};

const CheckerConvention hydro_qduoj_convention = {
    "hydro-qduoj",
    NULL,
    (const char *const[]){CALL_INPUT, CALL_OUTPUT, NULL},
    no_operands,
    .read_reply = read_exit_code,
    .form = &(const CallForm){.reply = REPLY_STATUS, .most_rejection = ANY_STATUS}};

const CheckerConvention hydro_lemon_convention = {
    "hydro-lemon",
    NULL,
    (const char *const[]){CALL_INPUT, CALL_OUTPUT, CALL_ANSWER, CALL_POINTS, "score", "message",
                          NULL},
    no_operands,
    .read_reply = read_lemon_reply,
    .uses_points = true,
    .form = &(const CallForm){"ioapsm", NULL, REPLY_POINTS_FILE, PARTIAL_POINTS,
                              .partial_fails = true}};

const CheckerConvention hydro_syzoj_convention = {
    "hydro-syzoj",
    NULL,
    no_operands,
    no_operands,
    .read_reply = read_syzoj_reply,
    .uses_points = true,
    .fixed_names = {"input", "answer", "user_out"},
    .form = &(const CallForm){"", NULL, REPLY_SHARE, PARTIAL_PER_CENT, .partial_fails = true}};

const CheckerConvention hydro_manager_convention = {
    "hydro-manager",
    NULL,
    no_operands,
    no_operands,
    .read_reply = read_manager_reply,
    .uses_points = true,
    .form = &(const CallForm){.reply = REPLY_SHARE,
                              .partial = PARTIAL_SHARE,
                              .partial_fails = true,
                              .most_rejection = ANY_STATUS}};
