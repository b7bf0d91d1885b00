#include "toolkit/formats/dmoj/convention.h"

static Ruling read_reply(const CheckerReply *reply) {
    if (reply->run->code == 0) return (Ruling){.verdict = VERDICT_AC};
    return reply->run->code == 1 ? reply_rejects(reply) : reply_fails(reply);
}

const CheckerConvention dmoj_convention = {
    "dmoj", "2", (const char *const[]){CALL_INPUT, CALL_OUTPUT, CALL_ANSWER, NULL},
    (const char *const[]){CALL_INPUT, CALL_ANSWER, NULL}, .read_reply = read_reply};
