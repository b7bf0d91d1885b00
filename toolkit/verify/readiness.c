#include "toolkit/verify/readiness.h"

static void clear_tally(gpointer item) { g_free(((ProgramTally *)item)->language); }

static void count_program(GArray *tallies, const JuryProgram *program,
                          const LanguageTable *languages) {
    g_autoptr(Sources) sources = sources_load(&program->source, NULL, languages, NULL);
    const char *language = sources && sources->language ? sources->language->name : "other";
    for (guint i = 0; i < tallies->len; i++) {
        ProgramTally *tally = &g_array_index(tallies, ProgramTally, i);
        if (tally->kind != program->kind || !g_str_equal(tally->language, language)) continue;
        tally->count++;
        return;
    }
    const ProgramTally first = {program->kind, g_strdup(language), 1};
    g_array_append_val(tallies, first);
}

/* One language may have both a text and a PDF. */
static GStrv statement_languages(const Problem *problem) {
    GPtrArray *codes = g_ptr_array_new();
    for (guint i = 0; i < problem->statements->len; i++) {
        const char *code = g_array_index(problem->statements, StatementFile, i).language;
        if (!g_ptr_array_find_with_equal_func(codes, code, g_str_equal, NULL))
            g_ptr_array_add(codes, g_strdup(code));
    }
    g_ptr_array_add(codes, NULL);
    return (GStrv)g_ptr_array_free(codes, FALSE);
}

Readiness *readiness_of(const Problem *problem, const LanguageTable *languages) {
    Readiness *readiness = g_new(Readiness, 1);
    /* A plugin validates its own inputs. */
    *readiness = (Readiness){.uuid = g_strdup(problem->credits.uuid),
                             .statements = statement_languages(problem),
                             .examples = problem->examples->len,
                             .validators = problem->validators->len + (problem->plugin != NULL),
                             .programs = g_array_new(FALSE, FALSE, sizeof(ProgramTally))};
    g_array_set_clear_func(readiness->programs, clear_tally);
    for (guint i = 0; i < problem->tests->len; i++)
        readiness->samples += problem_test(problem, i)->is_sample;
    readiness->secret_tests = problem->tests->len - readiness->samples;
    for (guint i = 0; i < problem->jury->len; i++)
        count_program(readiness->programs, jury_at(problem->jury, i), languages);
    return readiness;
}

void readiness_free(Readiness *readiness) {
    if (!readiness) return;
    g_free(readiness->uuid);
    g_strfreev(readiness->statements);
    g_array_unref(readiness->programs);
    g_free(readiness);
}

void readiness_check(const Readiness *readiness, CheckList *checks) {
    if (!readiness->statements[0]) checks_warn(checks, "statement", "there is none");
    if (readiness->samples == 0 && readiness->examples == 0)
        checks_warn(checks, "samples", "no test is marked as a sample for contestants to see");
}
