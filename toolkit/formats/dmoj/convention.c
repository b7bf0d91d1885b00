#include "toolkit/formats/dmoj/convention.h"

enum { ACCEPTED, WRONG, BAD_FORMAT, PARTIAL = 7 };

static Ruling read_default_reply(const CheckerReply *reply) {
    if (reply->run->code == ACCEPTED) return (Ruling){.verdict = VERDICT_AC};
    return reply->run->code == WRONG ? reply_rejects(reply) : reply_fails(reply);
}

/* Even no points at all are an acceptance, after which a batch goes on. */
static Ruling accept_part(const CheckerReply *reply, AwardKind kind, double part, double whole) {
    if (!(part <= whole))
        return ruling_of(VERDICT_JE, "%s gave %g out of %g", reply->role, part, whole);
    Ruling ruling = reply_accepts(reply);
    if (part < whole) ruling.award = (Award){kind, kind == AWARD_POINTS ? part : part / whole};
    return ruling;
}

/* `form` has a group for the part, and for a fraction one for the whole. */
static Ruling read_reply_with_line(const CheckerReply *reply, const char *form,
                                   const char *example) {
    if (reply->run->code == BAD_FORMAT) return reply_rejects(reply);
    if (reply->run->code != PARTIAL) return read_default_reply(reply);
    g_autoptr(GRegex) regex = g_regex_new(form, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, reply->run->errors, 0, &match))
        return ruling_of(VERDICT_JE, "%s said '%.60s', but DMOJ needs a line such as '%s'",
                         reply->role, reply->said, example);
    g_auto(GStrv) taken = g_match_info_fetch_all(match);
    const double part = g_ascii_strtod(taken[1], NULL);
    return taken[2] ? accept_part(reply, AWARD_FRACTION, part, g_ascii_strtod(taken[2], NULL))
                    : accept_part(reply, AWARD_POINTS, part, reply->test->points);
}

static Ruling read_testlib_reply(const CheckerReply *reply) {
    return read_reply_with_line(reply, "^points (\\d+)$", "points 5");
}

static Ruling read_coci_reply(const CheckerReply *reply) {
    return read_reply_with_line(reply, "^partial (\\d+)/(\\d*[1-9]\\d*)$", "partial 2/3");
}

static bool read_line(char *line, double *number) {
    return reply_read_score(g_strstrip(line), number) && !strpbrk(line, " \t)");
}

/* The first two numbers in a row whose quotient is above 0 outrank the exit code. */
static Ruling read_peg_reply(const CheckerReply *reply) {
    if (reply->run->code != ACCEPTED && reply->run->code != WRONG) return reply_fails(reply);
    GBytes *printed = reply->run->output;
    g_autofree char *text = g_strndup(bytes_start(printed), g_bytes_get_size(printed));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (GStrv line = lines; line[0] && line[1]; line++) {
        double part = 0, whole = 0;
        if (read_line(line[0], &part) && read_line(line[1], &whole) && part * whole > 0)
            return accept_part(reply, AWARD_FRACTION, ABS(part), ABS(whole));
    }
    return read_default_reply(reply);
}

static const char *const with_output[] = {CALL_INPUT, CALL_OUTPUT, CALL_ANSWER, NULL};
static const char *const without_output[] = {CALL_INPUT, CALL_ANSWER, NULL};
static const char *const answer_first[] = {CALL_ANSWER, CALL_OUTPUT, CALL_INPUT, NULL};

const CheckerConvention dmoj_convention = {
    "dmoj",
    "2",
    with_output,
    without_output,
    .read_reply = read_default_reply,
    .form = &(const CallForm){.reply = REPLY_STATUS, .most_rejection = WRONG}};

const CheckerConvention dmoj_testlib_convention = {
    "dmoj-testlib",
    NULL,
    with_output,
    with_output,
    .read_reply = read_testlib_reply,
    .uses_points = true,
    .form = &(const CallForm){.reply = REPLY_TESTLIB, .partial = PARTIAL_POINTS}};

const CheckerConvention dmoj_coci_convention = {
    "dmoj-coci",
    NULL,
    with_output,
    without_output,
    .read_reply = read_coci_reply,
    .form = &(const CallForm){.reply = REPLY_TESTLIB, .partial = PARTIAL_FRACTION}};

const CheckerConvention dmoj_peg_convention = {"dmoj-peg", NULL, answer_first, without_output,
                                               .read_reply = read_peg_reply};
