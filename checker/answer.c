#include "checker/answer.h"

#include <inttypes.h>
#include <stdarg.h>

static const AnswerFormat *const answer_formats[] = {&answer_format_route, &answer_format_count,
                                                     NULL};

const AnswerFormat *answer_format_of(const Variant *variant) {
    const AnswerFormat *const *format = answer_formats;
    while (*format && (*format)->variant != variant) format++;
    return *format;
}

bool finding_set(Finding *finding, Outcome outcome, const char *format, ...) {
    char *const message = finding->message;
    const int prefix =
        finding->maze ? snprintf(message, MESSAGE_SIZE, "maze %" PRId64 ": ", finding->maze) : 0;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + prefix, (size_t)(MESSAGE_SIZE - prefix), format, arguments);
    va_end(arguments);
    finding->outcome = outcome;
    return false;
}
