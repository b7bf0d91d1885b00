#include "toolkit/verify/audit/guesses.h"

#include "toolkit/base/blob.h"
#include "toolkit/judge/results/score.h"
#include "toolkit/verify/audit/subtasks.h"

/* An answer of more bytes is not one that a contestant would think of. */
enum { SHORT_BYTES = 64, MOST_SAMPLES = 5, MOST_SHARED = 5 };

static const char *const usual_guesses[] = {"0", "1", "-1", "YES", "NO"};

/* A short answer's tokens, with a space between them. NULL for a long or binary one. */
static char *short_text(GBytes *answer) {
    const size_t length = g_bytes_get_size(answer);
    if (length > SHORT_BYTES || !g_utf8_validate_len(bytes_start(answer), length, NULL))
        return NULL;
    GString *text = g_string_new(NULL);
    const char *bytes = bytes_start(answer);
    bool follows_space = false;
    for (size_t i = 0; i < length; i++) {
        const bool is_space = g_ascii_isspace(bytes[i]);
        if (!is_space && follows_space && text->len > 0) g_string_append_c(text, ' ');
        if (!is_space) g_string_append_c(text, bytes[i]);
        follows_space = is_space;
    }
    return g_string_free(text, FALSE);
}

typedef struct {
    char *key; /* the same for two answers that say the same; NULL if the test has none */
    bool is_short;
} Answer;

static void clear_answer(gpointer item) { g_free(((Answer *)item)->key); }

static GArray *read_answers(const Problem *problem) {
    GArray *answers = g_array_new(FALSE, FALSE, sizeof(Answer));
    g_array_set_clear_func(answers, clear_answer);
    for (guint i = 0; i < problem->tests->len; i++) {
        const char *path = problem_test(problem, i)->answer_path;
        g_autoptr(GBytes) bytes = path ? blob_of_file(path, NULL) : NULL;
        Answer answer = {.key = bytes ? short_text(bytes) : NULL};
        answer.is_short = answer.key != NULL;
        if (bytes && !answer.is_short) answer.key = g_strdup(blob_digest(bytes).hex);
        g_array_append_val(answers, answer);
    }
    return answers;
}

static const char *key_at(const GArray *answers, guint test) {
    return g_array_index(answers, Answer, test).key;
}

/* An empty answer is left to a checker that needs none, and says nothing of the right output. */
static void find_one_answer(Audit *audit, const Problem *problem, const GArray *answers) {
    const int count = (int)audit->subtasks->len;
    g_autofree int *subtasks = g_new(int, answers->len);
    for (guint i = 0; i < answers->len; i++)
        subtasks[i] = subtask_of_group(audit, problem, problem_test(problem, i)->group);
    for (int subtask = count ? 0 : NO_SUBTASK; subtask < count; subtask++) {
        const char *first = NULL;
        guint tests = 0, alike = 0;
        for (guint i = 0; i < answers->len; i++) {
            if (subtasks[i] != subtask || problem_test(problem, i)->is_sample) continue;
            if (tests++ == 0) first = key_at(answers, i);
            alike += g_strcmp0(first, key_at(answers, i)) == 0;
        }
        if (tests > 1 && alike == tests && first && *first)
            g_array_append_val(audit->one_answer, subtask);
    }
}

typedef struct {
    Audit *audit;
    const PreparedProblem *prepared;
    const JudgeOptions *options;
    GHashTable *tried; /* the keys of the guesses so far */
    double floor;      /* what failing every secret test earns */
} Guessing;

static bool is_lost_at_a_failure(const Problem *problem, const TestGroup *group) {
    const ScoreRule rule = group->rules.score;
    return !problem->is_scored || !group->rules.goes_on || rule == SCORE_ALL_OR_NOTHING ||
           rule == SCORE_MIN || rule == SCORE_PRODUCT;
}

/* Anyone can pass the samples. A NULL `output` fails all else. */
static SubmissionResult *result_of(const Guessing *guessing, GBytes *output) {
    const Problem *problem = guessing->prepared->problem;
    SubmissionResult *result = submission_result_new(problem, "");
    g_autofree bool *is_lost = g_new0(bool, problem->groups->len);
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        Ruling ruling = {.verdict = test->is_sample ? VERDICT_AC : VERDICT_WA};
        if (!test->is_sample && output && !is_lost[test->group])
            ruling = prepared_check_output(guessing->prepared, guessing->options, test, output);
        /* A checker that fails on a guess is for `verify` to find. */
        result->tests[i].verdict = ruling.verdict == VERDICT_AC ? VERDICT_AC : VERDICT_WA;
        result->tests[i].award = ruling.award;
        if (ruling.verdict != VERDICT_AC && ruling.award.kind == AWARD_FULL)
            is_lost[test->group] =
                is_lost_at_a_failure(problem, problem_group(problem, test->group));
    }
    score_submission(problem, guessing->prepared->scorer, result);
    return result;
}

/* Takes over `what`. */
static void try_output(const Guessing *guessing, const char *key, GBytes *output, char *what) {
    g_autofree char *name = what;
    if (!output || !g_hash_table_add(guessing->tried, (gpointer)key)) return;
    g_autoptr(SubmissionResult) result = result_of(guessing, output);
    if (result->score <= guessing->floor) return;
    const AuditGuess guess = {g_steal_pointer(&name), result->score};
    g_array_append_val(guessing->audit->guesses, guess);
}

static void try_samples(const Guessing *guessing, const GArray *answers) {
    const Problem *problem = guessing->prepared->problem;
    for (guint i = 0, tried = 0; i < answers->len && tried < MOST_SAMPLES; i++) {
        const TestCase *test = problem_test(problem, i);
        if (!test->is_sample || !key_at(answers, i)) continue;
        g_autoptr(GBytes) output = blob_of_file(test->answer_path, NULL);
        try_output(guessing, key_at(answers, i), output,
                   g_strdup_printf("the answer of %s", test->name));
        tried++;
    }
}

/* The untried short answer that the most tests have, if several do. Gives one of those tests. */
static int commonest_answer(const Guessing *guessing, const GArray *answers) {
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    int best = NO_TEST;
    for (guint i = 0, most = 1; i < answers->len; i++) {
        const Answer answer = g_array_index(answers, Answer, i);
        if (!answer.is_short || g_hash_table_contains(guessing->tried, answer.key)) continue;
        const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, answer.key)) + 1;
        g_hash_table_insert(counts, answer.key, GUINT_TO_POINTER(count));
        if (count > most) best = (int)i;
        most = MAX(most, count);
    }
    return best;
}

static char *quoted(const char *text) {
    return *text ? g_strdup_printf("\"%s\"", text) : g_strdup("nothing");
}

static void try_constants(const Guessing *guessing, const GArray *answers) {
    for (int tried = 0; tried < MOST_SHARED; tried++) {
        const int test = commonest_answer(guessing, answers);
        if (test == NO_TEST) break;
        const char *key = key_at(answers, (guint)test);
        g_autoptr(GBytes) output =
            blob_of_file(problem_test(guessing->prepared->problem, (guint)test)->answer_path, NULL);
        try_output(guessing, key, output, quoted(key));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(usual_guesses); i++) {
        char *line = g_strconcat(usual_guesses[i], "\n", NULL);
        g_autoptr(GBytes) output = g_bytes_new_take(line, strlen(line));
        try_output(guessing, usual_guesses[i], output, quoted(usual_guesses[i]));
    }
}

void guesses_try(Audit *audit, const PreparedProblem *prepared, const JudgeOptions *options) {
    const Problem *problem = prepared->problem;
    if (!prepared_takes_outputs(prepared)) return;
    g_autoptr(GArray) answers = read_answers(problem);
    find_one_answer(audit, problem, answers);
    /* There a guess that scores at all is still a bad one. */
    if (problem->lowest_wins) return;
    g_autoptr(GHashTable) tried = g_hash_table_new(g_str_hash, g_str_equal);
    Guessing guessing = {audit, prepared, options, tried, 0};
    g_autoptr(SubmissionResult) failing = result_of(&guessing, NULL);
    guessing.floor = failing->score;
    try_samples(&guessing, answers);
    try_constants(&guessing, answers);
}
