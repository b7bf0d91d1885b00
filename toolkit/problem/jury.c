#include "toolkit/problem/jury.h"

static const struct {
    const char *folder;
    VerdictSet verdicts;
} kinds[KIND_COUNT] = {
    [KIND_ACCEPTED] = {"accepted", ONLY(AC)},
    [KIND_WRONG_ANSWER] = {"wrong_answer", ONLY(WA)},
    [KIND_TIME_LIMIT_EXCEEDED] = {"time_limit_exceeded", ONLY(TLE)},
    /* As in the ICPC format, running out of memory is a run-time error. */
    [KIND_RUN_TIME_ERROR] = {"run_time_error", ONLY(RE) | ONLY(MLE)},
    [KIND_PARTIALLY_ACCEPTED] = {"partially_accepted", ANY_FAILURE},
    [KIND_REJECTED] = {"rejected", ANY_FAILURE},
    [KIND_BRUTE_FORCE] = {"brute_force", ONLY(TLE) | ONLY(RE) | ONLY(MLE)},
    [KIND_OTHER] = {"other", ANY_VERDICT},
};

const char *jury_kind_folder(JuryKind kind) { return kinds[kind].folder; }

char *verdict_set_text(VerdictSet verdicts) {
    GString *names = g_string_new(NULL);
    for (Verdict verdict = VERDICT_AC; verdict < VERDICT_COUNT; verdict++)
        if (verdicts & 1U << verdict)
            g_string_append_printf(names, "%s%s", names->len ? " or " : "", verdict_name(verdict));
    return g_string_free(names, FALSE);
}

static void clear_expectation(gpointer item) {
    TestExpectation *expectation = item;
    g_clear_pointer(&expectation->scope, pattern_free);
    g_free(expectation->scope_text);
    g_free(expectation->message);
}

static void program_free(gpointer item) {
    JuryProgram *program = item;
    g_free(program->name);
    program_source_clear(&program->source);
    g_ptr_array_unref(program->messages);
    g_array_unref(program->on_tests);
    g_free(program->translation);
    g_free(program);
}

JuryList *jury_list_new(void) { return g_ptr_array_new_with_free_func(program_free); }

JuryProgram *jury_list_add(JuryList *list, const char *name, const char *path, JuryKind kind) {
    JuryProgram *program = g_new(JuryProgram, 1);
    *program =
        (JuryProgram){.name = g_strdup(name),
                      .source = {.path = g_strdup(path)},
                      .kind = kind,
                      .verdicts = kinds[kind].verdicts,
                      .messages = g_ptr_array_new_with_free_func((GDestroyNotify)pattern_free),
                      .on_tests = g_array_new(FALSE, FALSE, sizeof(TestExpectation)),
                      .sets_time_limit = kind == KIND_ACCEPTED,
                      .shows_margin = kind == KIND_TIME_LIMIT_EXCEEDED};
    g_array_set_clear_func(program->on_tests, clear_expectation);
    g_ptr_array_add(list, program);
    return program;
}

static void clear_validator(gpointer item) {
    InputValidator *validator = item;
    g_free(validator->name);
    program_source_clear(&validator->source);
    g_clear_pointer(&validator->files, g_ptr_array_unref);
}

GArray *validator_list_new(void) {
    GArray *list = g_array_new(FALSE, FALSE, sizeof(InputValidator));
    g_array_set_clear_func(list, clear_validator);
    return list;
}
