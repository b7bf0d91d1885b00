#include "toolkit/base/pattern.h"

#include <pcre2.h>

/* PCRE2 starts its count of steps afresh at each starting position, so its limit alone lets a match
 * take the square of the subject's length. Callouts count the work of the whole match. */
enum {
    MATCH_STEP_LIMIT = 10000000,
    MATCH_HEAP_LIMIT_KIB = 64 * 1024,
    WHOLE_STEP_LIMIT = 50000000, /* about half a second */
    WHOLE_STEPS_PER_BYTE = 16,   /* more, so that a long subject may be read in a few passes */
    BYTES_PER_STEP = 8           /* running over bytes is that much cheaper than a step */
};

typedef struct {
    int64_t bytes_left;
    size_t position;
} Budget;

static int spend(pcre2_callout_block *step, void *data) {
    Budget *budget = data;
    const size_t here = step->current_position;
    budget->bytes_left -=
        BYTES_PER_STEP + (here > budget->position ? (int64_t)(here - budget->position) : 0);
    budget->position = here;
    return budget->bytes_left < 0 ? PCRE2_ERROR_MATCHLIMIT : 0;
}

struct Pattern {
    char *source;
    pcre2_code *code;
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(pcre2_match_data, pcre2_match_data_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(pcre2_match_context, pcre2_match_context_free)

Pattern *pattern_new(const char *source, size_t *error_offset, GError **error) {
    int cause = 0;
    size_t offset = 0;
    pcre2_code *code =
        pcre2_compile((PCRE2_SPTR)source, PCRE2_ZERO_TERMINATED,
                      PCRE2_UTF | PCRE2_UCP | PCRE2_MATCH_INVALID_UTF | PCRE2_AUTO_CALLOUT, &cause,
                      &offset, NULL);
    if (!code) {
        PCRE2_UCHAR message[256];
        pcre2_get_error_message(cause, message, sizeof message);
        g_set_error_literal(error, PUSHKIT_ERROR, STATUS_UNABLE, (const char *)message);
        if (error_offset) *error_offset = offset;
        return NULL;
    }
    Pattern *pattern = g_new(Pattern, 1);
    *pattern = (Pattern){g_strdup(source), code};
    return pattern;
}

Pattern *pattern_of_option(const char *option, const char *source, GError **error) {
    size_t offset = 0;
    Pattern *pattern = pattern_new(source, &offset, error);
    if (!pattern) g_prefix_error(error, "%s '%s': column %zu: ", option, source, offset + 1);
    return pattern;
}

void pattern_free(Pattern *pattern) {
    if (!pattern) return;

    pcre2_code_free(pattern->code);
    g_free(pattern->source);
    g_free(pattern);
}

const char *pattern_source(const Pattern *pattern) { return pattern->source; }

static PatternResult search(const Pattern *pattern, const char *subject, size_t length,
                            pcre2_match_data *match) {
    Budget budget = {.bytes_left = (WHOLE_STEP_LIMIT + WHOLE_STEPS_PER_BYTE * (int64_t)length) *
                                   BYTES_PER_STEP};
    g_autoptr(pcre2_match_context) limits = pcre2_match_context_create(NULL);
    pcre2_set_match_limit(limits, MATCH_STEP_LIMIT);
    pcre2_set_heap_limit(limits, MATCH_HEAP_LIMIT_KIB);
    pcre2_set_callout(limits, spend, &budget);
    const int result = pcre2_match(pattern->code, (PCRE2_SPTR)(length ? subject : ""), length, 0, 0,
                                   match, limits);
    if (result >= 0) return PATTERN_FOUND;
    return result == PCRE2_ERROR_NOMATCH ? PATTERN_MISSED : PATTERN_TOO_COSTLY;
}

PatternResult pattern_search(const Pattern *pattern, const char *subject, size_t length) {
    g_autoptr(pcre2_match_data) match = pcre2_match_data_create(1, NULL);
    return search(pattern, subject, length, match);
}

bool pattern_matches(const Pattern *pattern, const char *subject) {
    return pattern_search(pattern, subject, strlen(subject)) == PATTERN_FOUND;
}

bool pattern_has_group(const Pattern *pattern, const char *name) {
    return pcre2_substring_number_from_name(pattern->code, (PCRE2_SPTR)name) !=
           PCRE2_ERROR_NOSUBSTRING;
}

char *pattern_group(const Pattern *pattern, const char *subject, const char *name) {
    g_autoptr(pcre2_match_data) match = pcre2_match_data_create_from_pattern(pattern->code, NULL);
    PCRE2_UCHAR *taken = NULL;
    size_t length = 0;
    if (search(pattern, subject, strlen(subject), match) != PATTERN_FOUND ||
        pcre2_substring_get_byname(match, (PCRE2_SPTR)name, &taken, &length) != 0)
        return NULL;
    char *copy = g_strndup((const char *)taken, length);
    pcre2_substring_free(taken);
    return copy;
}
