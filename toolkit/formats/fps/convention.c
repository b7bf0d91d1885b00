#include "toolkit/formats/fps/convention.h"

/* HUSTOJ calls 3 a runtime error, but it is testlib's code for a fault of the jury. */
static Ruling read_reply(const CheckerReply *reply) {
    if (reply->run->code == 0) return (Ruling){.verdict = VERDICT_AC};
    return reply->run->code != 3 ? reply_rejects(reply) : reply_fails(reply);
}

const CheckerConvention hustoj_convention = {
    "hustoj",
    "4",
    (const char *const[]){CALL_INPUT, CALL_ANSWER, CALL_OUTPUT, NULL},
    (const char *const[]){CALL_INPUT, CALL_OUTPUT, NULL},
    .read_reply = read_reply,
    .form = &(const CallForm){.reply = REPLY_STATUS, .most_rejection = ANY_STATUS}};
