/* Holds a problem's inputs and answers to its validators, and the validators to the tests that the
 * package brings for them. */
#include "toolkit/base/parallel.h"
#include "toolkit/generate/validation.h"
#include "toolkit/verify/steps.h"

typedef struct {
    const Verification *verification;
    const Validation *validation;
    bool are_all;     /* every validator can run here */
    bool are_answers; /* they are validators of answers */
    const GArray *tests;
} Validating;

static bool validate(const Validating *validating, const TestCase *test, GError **error) {
    g_autoptr(GBytes) input = map_test_file(test->input_path, error);
    if (!input) return false;
    if (validating->are_answers && !test->answer_path) return true;
    g_autoptr(GBytes) answer =
        validating->are_answers ? map_test_file(test->answer_path, error) : NULL;
    const bool is_valid =
        validating->are_answers
            ? answer && validation_check_answer(validating->validation, test, input, answer, error)
            : validation_check(validating->validation, test, input, error);
    g_prefix_error(error, "%s: ", test->name);
    return is_valid;
}

static bool validate_test(gpointer context, guint index, GError **error) {
    const Validating *validating = context;
    return validate(validating,
                    problem_test(validating->verification->problem,
                                 g_array_index(validating->tests, guint, index)),
                    error);
}

static bool check_tests(Validating validating, const char *name) {
    const Verification *verification = validating.verification;
    g_autoptr(GArray) tests = distinct_tests(verification->problem);
    validating.tests = tests;
    g_autoptr(GError) error = NULL;
    if (!parallel_run(verification->options->judging.jobs, tests->len, validate_test, &validating,
                      &error))
        return checks_fail_with(verification->checks, name, error);
    return checks_pass(verification->checks, name, "all valid, by %u validator%s",
                       COUNTED(validation_count(validating.validation)));
}

static bool is_rejection(const GError *error) {
    return g_error_matches(error, PUSHKIT_ERROR, STATUS_WRONG);
}

/* An invalid answer may be left to the checker, which must then be as strict as it can. */
static bool checker_rejects_answer(const Verification *verification, TestCase test) {
    if (!verification->problem->checker.path || !prepared_takes_outputs(verification->prepared))
        return false;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (test.checker_flags) g_strv_builder_addv(builder, (const char **)test.checker_flags);
    g_strv_builder_add_many(builder, "case_sensitive", "space_change_sensitive", NULL);
    G_GNUC_UNUSED g_auto(GStrv) strict = test.checker_flags = g_strv_builder_end(builder);
    return prepared_check_output(verification->prepared, &verification->options->judging, &test,
                                 NULL)
               .verdict != VERDICT_AC;
}

static void check_self_test(const Validating *validating, const SelfTest *own) {
    CheckList *checks = validating->verification->checks;
    const char *name = own->test.name;
    g_autoptr(GError) error = NULL;
    const bool is_accepted = validate(validating, &own->test, &error);
    if (!is_accepted && (own->use == SELF_TEST_VALID_INPUT || !is_rejection(error)))
        checks_fail_with(checks, name, error);
    else if (!is_accepted || (validating->are_answers &&
                              checker_rejects_answer(validating->verification, own->test)))
        checks_pass(checks, name, "rejected");
    else if (!validating->are_all) checks_skip(checks, name, "not every validator can run here");
    else if (own->use == SELF_TEST_VALID_INPUT) checks_pass(checks, name, "accepted");
    else checks_fail(checks, name, "no validator rejects it");
}

static void check_self_tests(const Validating *validating) {
    const GArray *self_tests = validating->verification->problem->self_tests;
    for (guint i = 0; i < self_tests->len; i++) {
        const SelfTest *own = &g_array_index(self_tests, SelfTest, i);
        if (validating->are_answers
                ? own->use == SELF_TEST_INVALID_ANSWER
                : own->use == SELF_TEST_INVALID_INPUT || own->use == SELF_TEST_VALID_INPUT)
            check_self_test(validating, own);
    }
}

static void check_junk(const Validating *validating) {
    static const char junk[] = "\x01\xff junk\0-99999999999999999999 \n\n";
    g_autoptr(GBytes) bytes = g_bytes_new_static(junk, sizeof junk - 1);
    if (validation_check(validating->validation, problem_test(validating->verification->problem, 0),
                         bytes, NULL))
        checks_warn(validating->verification->checks, "validator",
                    "no validator rejects binary junk");
}

void verify_inputs(const Verification *verification) {
    const Problem *problem = verification->problem;
    CheckList *checks = verification->checks;
    g_autoptr(Validation) validation =
        validation_new(problem, problem->validators, &verification->options->judging, checks);
    const guint count = validation_count(validation);
    const Validating validating = {verification, validation,
                                   .are_all = count == problem->validators->len};
    if (problem->validators->len == 0)
        checks_warn(checks, "inputs", "there is no usable input validator to check them with");
    /* A validator that does not build has failed already, and that is not for want of anything
     * here. */
    else if (count == 0 && checks->status == STATUS_OK)
        checks_skip(checks, "inputs", "no validator can run here");
    if (count > 0 && problem->tests->len > 0 && check_tests(validating, "inputs") &&
        validating.are_all)
        check_junk(&validating);
    check_self_tests(&validating);
}

void verify_answers(const Verification *verification) {
    const Problem *problem = verification->problem;
    g_autoptr(Validation) validation = validation_new(
        problem, problem->answer_validators, &verification->options->judging, verification->checks);
    const guint count = validation_count(validation);
    const Validating validating = {verification, validation,
                                   .are_all = count == problem->answer_validators->len,
                                   .are_answers = true};
    if (count > 0) check_tests(validating, "answer validators");
    check_self_tests(&validating);
}
