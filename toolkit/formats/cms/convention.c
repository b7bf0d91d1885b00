#include "toolkit/formats/cms/convention.h"

static Ruling read_reply(const CheckerReply *reply) {
    if (reply->run->code != 0) return reply_fails(reply);
    g_autofree char *text = reply_text(reply->run->output);
    Award award = {.kind = AWARD_FRACTION};
    return reply_read_score(text, &award.value)
               ? reply_awards(reply, award)
               : ruling_of(VERDICT_JE,
                           "%s printed '%.40s', where a number from 0 to 1 was expected",
                           reply->role, text);
}

const CheckerConvention cms_convention = {
    "cms",
    "3",
    (const char *const[]){CALL_INPUT, CALL_ANSWER, CALL_OUTPUT, NULL},
    (const char *const[]){CALL_INPUT, CALL_ANSWER, NULL},
    .read_reply = read_reply,
    .form = &(const CallForm){.reply = REPLY_SHARE, .partial = PARTIAL_SHARE}};
