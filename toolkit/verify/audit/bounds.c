#include "toolkit/verify/audit/bounds.h"

#include "toolkit/base/blob.h"
#include "toolkit/base/parallel.h"
#include "toolkit/generate/validation.h"

enum { LOWER, UPPER, ENDS };

/* A validator that names each element of a list could report millions. */
enum { MOST_VALUES = 100, REPORT_MOST_BYTES = 1 << 16 };

static void value_free(gpointer item) {
    ValueBounds *value = item;
    g_free(value->name);
    g_free(value->bounds[LOWER]);
    g_free(value->bounds[UPPER]);
    g_free(value);
}

GPtrArray *value_bounds_new(void) { return g_ptr_array_new_with_free_func(value_free); }

/* NULL if there is no room for another. */
static ValueBounds *value_named(GPtrArray *values, const char *name) {
    for (guint i = 0; i < values->len; i++)
        if (g_str_equal(((ValueBounds *)values->pdata[i])->name, name)) return values->pdata[i];
    if (values->len == MOST_VALUES) return NULL;
    ValueBounds *value = g_new0(ValueBounds, 1);
    value->name = g_strdup(name);
    g_ptr_array_add(values, value);
    return value;
}

static void note_end(ValueBounds *value, int end, const char *hit, const char *bound) {
    if (hit && *hit && !g_str_equal(hit, "0")) value->is_reached[end] = true;
    if (!bound || !*bound) return;
    if (!value->bounds[end]) value->bounds[end] = g_strdup(bound);
    if (!g_str_equal(value->bounds[end], bound) || g_str_equal(bound, "?"))
        *value->bounds[end] = '\0';
}

void value_bounds_add_report(GPtrArray *values, GBytes *report) {
    /* Two lines of testlib's, and then BAPCtools': where, name, hits, least and most, bounds. */
    static const char forms[] =
        "^(?:\"(?<name>.+)\":(?<hit0> min-value-hit)?(?<hit1> max-value-hit)?"
        "|constant-bounds \"(?<name>.+)\": (?<bound0>\\S+) (?<bound1>\\S+)"
        "|\\S+ (?<name>\\S+) (?<hit0>[01]) (?<hit1>[01]) \\S+ \\S+ (?<bound0>\\S+) "
        "(?<bound1>\\S+))$";
    static const char *const hits[ENDS] = {"hit0", "hit1"}, *const bounds[ENDS] = {"bound0",
                                                                                   "bound1"};
    g_autofree char *text =
        g_strndup(bytes_start(report), MIN(g_bytes_get_size(report), REPORT_MOST_BYTES));
    g_autoptr(GRegex) regex =
        g_regex_new(forms, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_DUPNAMES, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch_named(match, "name");
        ValueBounds *value = value_named(values, name);
        for (int end = LOWER; value && end < ENDS; end++) {
            g_autofree char *hit = g_match_info_fetch_named(match, hits[end]);
            g_autofree char *bound = g_match_info_fetch_named(match, bounds[end]);
            note_end(value, end, hit, bound);
        }
    }
}

typedef struct {
    const Problem *problem;
    const Validation *validation;
    guint validator;
    const char *option;
    GBytes **reports; /* one for each test, or NULL */
} Asking;

static bool ask(gpointer context, guint index, G_GNUC_UNUSED GError **error) {
    const Asking *asking = context;
    const TestCase *test = problem_test(asking->problem, index);
    g_autoptr(GBytes) input = asking->reports[index] ? NULL : blob_of_file(test->input_path, NULL);
    if (input)
        asking->reports[index] =
            validation_ask(asking->validation, asking->validator, test, input, asking->option);
    return true;
}

/* The first test shows which option, if either, the validator knows. */
static void ask_validator(Asking asking, int jobs) {
    static const char *const options[] = {"--constraints_file", "--testOverviewLogFileName"};
    for (size_t i = 0; i < G_N_ELEMENTS(options) && !asking.reports[0]; i++) {
        asking.option = options[i];
        ask(&asking, 0, NULL);
    }
    if (asking.reports[0]) parallel_run(jobs, asking.problem->tests->len, ask, &asking, NULL);
}

static void add_missed(Audit *audit, int subtask, const GPtrArray *values) {
    for (guint i = 0; i < values->len; i++) {
        const ValueBounds *value = values->pdata[i];
        audit->has_bounds = true;
        for (int end = LOWER; end < ENDS; end++) {
            if (value->is_reached[end]) continue;
            const char *bound = value->bounds[end];
            const AuditMissedBound missed = {subtask, g_strdup(value->name), end == UPPER,
                                             bound && *bound ? g_strdup(bound) : NULL};
            g_array_append_val(audit->missed_bounds, missed);
        }
    }
}

void bounds_find_missed(Audit *audit, const Problem *problem, const JudgeOptions *options) {
    const guint tests = problem->tests->len;
    g_assert(tests == audit->tests->len);
    g_autoptr(CheckList) unheard = checks_new(problem->id);
    g_autoptr(Validation) validation =
        validation_new(problem, problem->validators, options, unheard);
    const guint validators = tests > 0 ? validation_count(validation) : 0;
    g_autofree GBytes **reports = g_new0(GBytes *, (size_t)validators * tests);
    for (guint i = 0; i < validators; i++)
        ask_validator((Asking){problem, validation, i, NULL, &reports[(size_t)i * tests]},
                      options->jobs);
    const int count = (int)audit->subtasks->len;
    for (int subtask = count ? 0 : NO_SUBTASK; subtask < count; subtask++) {
        g_autoptr(GPtrArray) values = value_bounds_new();
        for (size_t i = 0; i < (size_t)validators * tests; i++)
            if (reports[i] && audit_test(audit, (guint)(i % tests))->subtask == subtask)
                value_bounds_add_report(values, reports[i]);
        add_missed(audit, subtask, values);
    }
    for (size_t i = 0; i < (size_t)validators * tests; i++) g_bytes_unref(reports[i]);
}
