#include "maze/checker.h"

#include <inttypes.h>

#include "gen/maze/input_file.h"
#include "gen/spec/notation.h"
#include "maze/evidence_json.h"
#include "maze/plugin.h"
#include "toolkit/base/resource.h"
#include "toolkit/judge/prepared.h"

typedef struct {
    Checker base;
    CheckRules rules;
} MazeChecker;

static const char *const tie_names[] = {[TIES_ANY] = "any", [TIES_CANONICAL] = "canonical"};

static Ruling check(const Checker *checker, const TestData *test, GBytes *output) {
    g_auto(Scanner) mazes = scanner_of_gbytes(test->input);
    g_auto(Scanner) printed = scanner_of_gbytes(output);
    g_auto(Scanner) answer = scanner_of_gbytes(test->answer);
    const Finding finding = check_output(((const MazeChecker *)checker)->rules, &mazes, &printed,
                                         test->answer ? &answer : NULL);
    if (finding.input_place.line)
        return ruling_of(VERDICT_JE,
                         "the test is malformed at line %" PRId64 ", column %" PRId64 ": %s",
                         finding.input_place.line, finding.input_place.column, finding.message);
    if (finding.outcome == OUTCOME_ACCEPTED) return (Ruling){.verdict = VERDICT_AC};
    return ruling_of(finding.outcome == OUTCOME_REJECTED ? VERDICT_WA : VERDICT_JE, "%s",
                     finding.message);
}

static json_t *evidence(const Checker *checker, const Failure *failure) {
    g_autoptr(Evidence) gathered =
        evidence_of_failure(((const MazeChecker *)checker)->rules, failure);
    return evidence_to_json(gathered);
}

static const CheckerKind maze_kind = {
    .check = check, .evidence = evidence, .validates_tests = true, .uses_rerun = true};

static void write_rules(CheckRules rules, json_t *details) {
    json_object_clear(details);
    notation_add_to_json(rules.variant, details);
    json_object_set_new(details, "ties", json_string(tie_names[rules.ties]));
}

Checker *maze_checker_new(CheckRules rules) {
    GChecksum *sum = digest_start();
    digest_add_text(sum, rules.variant->name);
    g_autofree char *notation = notation_text(rules.variant);
    if (notation) digest_add_text(sum, notation);
    digest_add_number(sum, rules.ties);
    digest_add_text(sum, resource_bytes("standalone/checker.c", NULL));
    Checker *checker = checker_new(&maze_kind, sizeof(MazeChecker), digest_finish(sum));
    ((MazeChecker *)checker)->rules = rules;
    return checker;
}

Problem *maze_problem_new(const char *id, const char *name, CheckRules rules, JudgeLimits limits) {
    Problem *problem = problem_new(id, name, limits);
    problem->plugin = &maze_plugin;
    write_rules(rules, problem->details);
    return problem;
}

static bool read_rules(const json_t *details, CheckRules *rules, GError **error) {
    const char *ties = NULL;
    rules->variant = notation_from_json(details, error);
    if (!rules->variant || !json_read_text(details, "ties", &ties, error)) return false;
    rules->ties = g_str_equal(ties, tie_names[TIES_CANONICAL]) ? TIES_CANONICAL : TIES_ANY;
    return g_str_equal(ties, tie_names[rules->ties]) ||
           FAIL(error, STATUS_UNABLE, "unknown tie rule '%.40s'", ties);
}

bool maze_problem_rules(const Problem *problem, CheckRules *rules) {
    return read_rules(problem->details, rules, NULL);
}

static Checker *checker_of(const Problem *problem) {
    CheckRules rules;
    return maze_problem_rules(problem, &rules) ? maze_checker_new(rules) : NULL;
}

const JudgeHooks maze_judge_hooks = {.checker = checker_of};

/* Puts its keys back in their usual order, however an editor left them, and adds none. */
static json_t *in_usual_order(const json_t *json, const Evidence *read) {
    json_t *usual = evidence_to_json(read), *value = NULL;
    const char *key = NULL;
    void *next = NULL;
    json_object_foreach_safe(usual, next, key, value) if (!json_object_get(json, key))
        json_object_del(usual, key);
    return usual;
}

static bool check_evidence(const SubmissionResult *result, GError **error) {
    for (guint i = 0, listed = 0; i < result->test_count; i++) {
        json_t *json = result->tests[i].evidence;
        /* Evidence that names its kind is another checker's. */
        if (json_object_get(json, "kind")) json = NULL;
        g_autoptr(Evidence) read = json ? evidence_from_json(json, error) : NULL;
        if (json && !read) {
            g_prefix_error(error, "tests[%u]: ", listed);
            return false;
        }
        if (read) {
            result->tests[i].evidence = in_usual_order(json, read);
            json_decref(json);
        }
        listed += result->tests[i].verdict != VERDICT_SKIPPED;
    }
    return true;
}

bool maze_results_check(Results *results, GError **error) {
    CheckRules rules;
    json_t *details = results_problem(results)->details;
    if (!json_object_get(details, "variant")) return true;
    if (!read_rules(details, &rules, error)) {
        g_prefix_error(error, "problem: ");
        return false;
    }
    write_rules(rules, details);
    for (guint i = 0; i < results_count(results); i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        if (check_evidence(result, error) && results_put(results, i, result, error)) continue;
        g_prefix_error(error, "submissions[%u]: ", i);
        return false;
    }
    return true;
}
