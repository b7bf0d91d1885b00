/* The programs in a CMS task's sol/. Those named solution or soluzione are to be accepted. Any may
 * say what it gets in a comment, as task-maker reads it: "@check-wrong-answer: big huge-*". */
#include <math.h>

#include "toolkit/formats/cms/cms.h"

static const struct {
    const char *word;
    VerdictSet permitted, required;
} outcomes[] = {{"accepted", ONLY(AC), ANY_VERDICT},
                {"partial-score", ONLY(AC) | ONLY(WA), ANY_VERDICT},
                {"wrong-answer", ANY_VERDICT, ONLY(WA)},
                {"time-limit-exceeded", ANY_VERDICT, ONLY(TLE)},
                {"memory-limit-exceeded", ANY_VERDICT, ONLY(MLE)},
                {"runtime-error", ANY_VERDICT, ONLY(RE)},
                {"zero", ANY_VERDICT, ANY_FAILURE}};

enum { OUTCOME_ACCEPTED, OUTCOME_PARTIAL };

/* Matches the names of a group and of its tests. */
static Pattern *scope_of(const Problem *problem, guint group, GError **error) {
    g_autofree char *name = g_regex_escape_string(problem_group(problem, group)->name, -1);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "^(?:%s(?:/\\d+)?", name);
    for (guint i = 0; i < problem->tests->len; i++)
        if (problem_test(problem, i)->group == group &&
            !strchr(problem_test(problem, i)->name, '/'))
            g_string_append_printf(text, "|%s", problem_test(problem, i)->name);
    return pattern_new(g_string_append(text, ")$")->str, NULL, error);
}

static bool expect_in_group(const Problem *problem, JuryProgram *program, size_t outcome,
                            guint index, GError **error) {
    static const double least_part = 1e-4;
    const TestGroup *group = problem_group(problem, index);
    const bool is_partial = outcome == OUTCOME_PARTIAL;
    TestExpectation expected = {.scope = scope_of(problem, index, error),
                                .permitted = outcomes[outcome].permitted,
                                .required = outcomes[outcome].required,
                                .has_score = outcome <= OUTCOME_PARTIAL && group->points > 0,
                                .least_score = is_partial ? least_part : floor(group->points),
                                .most_score =
                                    is_partial ? group->points - least_part : ceil(group->points)};
    if (!expected.scope) return false;
    expected.scope_text = g_strdup(group->name);
    g_array_append_val(program->on_tests, expected);
    program->runs_all_tests = true;
    return true;
}

/* `check` is what follows "@check-" on its line. */
static bool read_check(const Problem *problem, JuryProgram *program, const char *check,
                       GError **error) {
    g_auto(GStrv) words = g_strsplit_set(check, ": \t\r", -1);
    size_t outcome = 0;
    while (outcome < G_N_ELEMENTS(outcomes) && g_strcmp0(*words, outcomes[outcome].word) != 0)
        outcome++;
    if (outcome == G_N_ELEMENTS(outcomes))
        return FAIL(error, STATUS_WRONG, "@check-%.40s names no result that task-maker knows",
                    check);
    for (GStrv word = words + 1; *word && !g_str_equal(*word, "*/"); word++) {
        bool is_found = !**word;
        for (guint i = 0; **word && i < problem->groups->len; i++) {
            if (!g_pattern_match_simple(*word, problem_group(problem, i)->name)) continue;
            if (!expect_in_group(problem, program, outcome, i, error)) return false;
            is_found = true;
        }
        if (!is_found)
            return FAIL(error, STATUS_WRONG, "@check-%s: no subtask has the name '%.40s'", *words,
                        *word);
    }
    return true;
}

/* task-maker lets the solutions share headers. A link that leads too far is reported elsewhere. */
static void put_headers_beside(const Reader *reader, ProgramSource *source) {
    g_autoptr(GPtrArray) files = reader_list(reader, "sol");
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *name = g_build_filename("sol", files->pdata[i], NULL);
        if (g_str_has_suffix(name, ".h") || g_str_has_suffix(name, ".hpp"))
            reader_put_beside(reader, name, source, NULL);
    }
}

static void add_solution(Reader *reader, const char *name, JuryKind kind) {
    static const char mark[] = "@check-";
    JuryProgram *program = reader_add_submission(reader, name, kind);
    if (!program) return;
    program->is_model = kind == KIND_ACCEPTED && reader->problem->jury->len == 1;
    /* Neither tool minds one that does not compile. */
    if (kind == KIND_OTHER) program->verdicts |= ONLY(CE);
    put_headers_beside(reader, &program->source);
    g_autofree char *text = reader_text(reader, name, NULL);
    for (const char *next = text; next && (next = strstr(next, mark));) {
        next += strlen(mark);
        g_autofree char *check = g_strndup(next, strcspn(next, "\n"));
        g_autoptr(GError) fault = NULL;
        program->verdicts &= ~ONLY(CE);
        if (!read_check(reader->problem, program, check, &fault))
            checks_fail(reader->problem->findings, name, "%s", fault->message);
    }
}

/* Headers, notes and what building leaves are no solutions. */
static bool is_source(const char *file) {
    return strchr(file, '.') && !cms_is_grader_part(file) &&
           !g_regex_match_simple("\\.(hpp|o|exe|class|jar|ppu|pyc|hi|in|out|txt|md|pdf|yaml)$|~$",
                                 file, G_REGEX_RAW, 0);
}

void cms_read_solutions(Reader *reader) {
    static const JuryKind kinds[] = {KIND_ACCEPTED, KIND_OTHER};
    g_autoptr(GPtrArray) files = reader_list(reader, "sol");

    for (size_t k = 0; k < G_N_ELEMENTS(kinds); k++) {
        for (guint i = 0; i < files->len; i++) {
            const char *file = files->pdata[i];
            const bool is_model =
                g_regex_match_simple("^solu(tion|zione)\\.", file, G_REGEX_RAW, 0);
            g_autofree char *name = g_build_filename("sol", file, NULL);
            if (is_source(file) && is_model == (kinds[k] == KIND_ACCEPTED))
                add_solution(reader, name, kinds[k]);
        }
        if (kinds[k] == KIND_ACCEPTED) reader_add_submissions(reader, NULL);
    }
}
