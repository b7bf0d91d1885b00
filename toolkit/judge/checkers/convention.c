#include "toolkit/judge/checkers/convention.h"

#include <math.h>

char *reply_text(GBytes *text) {
    return g_strstrip(
        g_strndup(bytes_start(text), text ? MIN(g_bytes_get_size(text), RULING_MESSAGE_SIZE) : 0));
}

bool reply_read_score(const char *text, double *score) {
    char *end = NULL;
    *score = g_ascii_strtod(text, &end);
    return end != text && (!*end || *end == ')' || g_ascii_isspace(*end)) &&
           fabs(*score) <= (double)JSON_MAX_INTEGER;
}

Ruling reply_accepts(const CheckerReply *reply) { return ruling_of(VERDICT_AC, "%s", reply->said); }

Ruling reply_rejects(const CheckerReply *reply) {
    return *reply->said
               ? ruling_of(VERDICT_WA, "%s", reply->said)
               : ruling_of(VERDICT_WA, "%s rejected the output, and gave no reason", reply->role);
}

Ruling reply_fails(const CheckerReply *reply) {
    g_autofree char *trouble = run_describe_machine_trouble(reply->run);
    g_autofree char *end = run_describe_end(reply->run);
    return ruling_of(VERDICT_JE, "%s failed: %s%s%s", reply->role, trouble ? trouble : end,
                     *reply->said ? ": " : "", reply->said);
}

static Ruling accept_with(const CheckerReply *reply, Award award) {
    if (award.kind == AWARD_FRACTION && (award.value < 0 || award.value > 1))
        return ruling_of(VERDICT_JE, "%s gave a share of %g, which is not from 0 to 1", reply->role,
                         award.value);
    Ruling ruling = reply_accepts(reply);
    if (award.kind != AWARD_FRACTION || award.value < 1) ruling.award = award;
    return ruling;
}

Ruling reply_awards(const CheckerReply *reply, Award award) {
    if (award.kind == AWARD_POINTS && award.value < 0)
        return ruling_of(VERDICT_JE, "%s gave %g points, which is less than none", reply->role,
                         award.value);
    return award.value == 0 ? reply_rejects(reply) : accept_with(reply, award);
}

/* ---- The ICPC format: exits with 42 or 43, and writes its score in the feedback folder */

static Ruling read_icpc_reply(const CheckerReply *reply) {
    enum { ACCEPTED = 42, REJECTED = 43 };
    const int code = reply->run->code;
    GBytes *points = file_set_find(reply->run->made, CALL_FEEDBACK "score.txt");
    GBytes *share = file_set_find(reply->run->made, CALL_FEEDBACK "score_multiplier.txt");
    if (code != ACCEPTED && code != REJECTED) return reply_fails(reply);
    if (!points && !share) {
        if (code == REJECTED) return reply_rejects(reply);
        if (reply->style.scores != SCORES_REQUIRED) return reply_accepts(reply);
        return ruling_of(VERDICT_JE, "%s accepted the output but wrote no score.txt", reply->role);
    }
    if (code == REJECTED && reply->style.scores != SCORES_EVEN_IF_REJECTED)
        return ruling_of(VERDICT_JE, "%s gave a score to an output that it rejected", reply->role);
    if (reply->style.scores == SCORES_REFUSED)
        return ruling_of(VERDICT_JE,
                         "%s gave a score, but the problem does not say that it may; write "
                         "'validation: custom score' in problem.yaml",
                         reply->role);
    if (points && share)
        return ruling_of(VERDICT_JE, "%s wrote both score.txt and score_multiplier.txt",
                         reply->role);
    g_autofree char *text = reply_text(points ? points : share);
    Award award = {.kind = points ? AWARD_POINTS : AWARD_FRACTION};
    if (!reply_read_score(text, &award.value))
        return ruling_of(VERDICT_JE, "%s gave the score '%.40s', which is no number", reply->role,
                         text);
    Ruling ruling = accept_with(reply, award);
    if (code == ACCEPTED || ruling.verdict == VERDICT_JE) return ruling;
    ruling = reply_rejects(reply);
    if (award.value != 0) ruling.award = award;
    return ruling;
}

static const char *const icpc_operands[] = {CALL_INPUT, CALL_ANSWER, CALL_FEEDBACK, NULL};

const CheckerConvention icpc_convention = {
    "icpc",
    "0",
    icpc_operands,
    icpc_operands,
    .read_reply = read_icpc_reply,
    .form = &(const CallForm){.reply = REPLY_42, .partial = PARTIAL_POINTS}};

/* ---- testlib: exits with a code of testlib.h, and gives its points on standard error */

static Ruling read_testlib_reply(const CheckerReply *reply) {
    enum { OK, WRONG, BAD_FORMAT, FAILED, DIRT, POINTS = 7, EARLY_END = 8 };
    static const char per_cent[] = "partially correct (", points[] = "points ";
    const int code = reply->run->code;
    const char *said = reply->said;
    double value = 0;
    /* testlib exits with that number. Beside another verdict's code the words are a quotation. */
    if (g_str_has_prefix(said, per_cent) && reply_read_score(said + strlen(per_cent), &value) &&
        (code == OK || code > FAILED || code == value))
        return reply_awards(reply, (Award){AWARD_FRACTION, value / 100});
    if (code == OK) return (Ruling){.verdict = VERDICT_AC};
    if (code == WRONG || code == BAD_FORMAT || code == DIRT || code == EARLY_END)
        return reply_rejects(reply);
    if (code != POINTS ||
        !reply_read_score(said + (g_str_has_prefix(said, points) ? strlen(points) : 0), &value))
        return reply_fails(reply);
    if (reply->style.points == POINTS_AS_GIVEN)
        return reply_awards(reply, (Award){AWARD_POINTS, value});
    return reply_awards(reply, (Award){AWARD_FRACTION, value / 100});
}

static const char *const testlib_operands[] = {CALL_INPUT, CALL_OUTPUT, CALL_ANSWER, NULL};

const CheckerConvention testlib_convention = {
    "testlib",
    "1",
    testlib_operands,
    testlib_operands,
    .read_reply = read_testlib_reply,
    .form = &(const CallForm){.reply = REPLY_TESTLIB, .partial = PARTIAL_POINTS}};
