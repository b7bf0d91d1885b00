/* Version 2025-09 of the ICPC package, for BAPCtools. */
#include "gen/package/icpc_tree.h"
#include "gen/package/programs.h"
#include "gen/package/self_tests.h"
#include "gen/package/submissions.h"
#include "gen/package/zip.h"

/* BAPCtools has headings for these languages, and fails to build a PDF in any other. */
static bool can_be_typeset(const Statement *statement) {
    static const char *const languages[] = {"da", "de", "en", "es", "fr", "id", "is", "nl", NULL};
    return g_strv_contains(languages, statement->language);
}

/* Those that go in as LaTeX; the format demands at least one. The list owns none of them. */
static StatementList *typeset_statements(Draft *draft) {
    const StatementList *const all = draft->materials->statements;
    StatementList *const chosen = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++)
        if (can_be_typeset(statement_at(all, i))) g_ptr_array_add(chosen, all->pdata[i]);
    if (chosen->len > 0) return chosen;
    g_ptr_array_add(chosen, all->pdata[0]);
    draft_note(draft, "'bt pdf' will need a file latex/lang/%s.tex in the contest's folder",
               statement_at(all, 0)->language);
    return chosen;
}

static bool attach_other_statements(Draft *draft, StatementList *typeset, GError **error) {
    for (guint i = 0; i < draft->materials->statements->len; i++) {
        const Statement *const statement = statement_at(draft->materials->statements, i);
        if (g_ptr_array_find(typeset, statement, NULL)) continue;
        g_autoptr(GBytes) pdf = statement_pdf(statement, &draft->problem, error);
        if (!pdf) return false;
        draft_add(draft, pdf, "attachments/problem.%s.pdf", statement->language);
        draft_note(draft,
                   "the statement in '%s' is an attachment, since BAPCtools cannot typeset it",
                   statement->language);
    }
    return true;
}

/* BAPCtools pastes names and authors from problem.yaml into its TeX unescaped. Escaping them there
 * would garble them for every other reader. */
static void note_tex_signs(Draft *draft, const char *text) {
    const char *const sign = text ? strpbrk(text, "%#\\{}") : NULL;
    if (sign) draft_note(draft, "'bt pdf' may fail on the '%c' in \"%s\"", *sign, text);
}

/* The languages of the names must be those of the statements. */
static void append_names(GString *yaml, Draft *draft, const StatementList *statements) {
    g_string_append(yaml, "name:\n");
    for (guint i = 0; i < statements->len; i++) {
        const char *const language = statement_at(statements, i)->language;
        const char *const name = problem_name(&draft->problem, language);
        g_string_append_printf(yaml, "  \"%s\"", language);
        append_yaml_line(yaml, ": ", name);
        note_tex_signs(draft, name);
    }
}

static void append_credits(GString *yaml, const Problem *problem) {
    if (problem->author) {
        g_auto(GStrv) authors =
            g_regex_split_simple(" *(?:(?:,|&| and ) *(?:and )?)+", problem->author, 0, 0);
        g_string_append(yaml, "credits:\n  authors:\n");
        for (GStrv author = authors; *author; author++)
            if (**author) append_yaml_line(yaml, "    - ", *author);
    }
    append_yaml_line(yaml, "source:\n  name: ", problem->source);
    if (problem->source) append_yaml_line(yaml, "  url: ", problem->source_url);
}

/* The limit must be a multiple of the resolution. */
static void append_time_limit(GString *yaml, int64_t time_ms) {
    int64_t resolution_ms = MS_PER_SECOND;
    while (time_ms % resolution_ms != 0) resolution_ms /= 10;
    g_string_append_printf(yaml, "  time_limit: %s\n", seconds_text(time_ms).text);
    if (resolution_ms < MS_PER_SECOND)
        g_string_append_printf(yaml, "  time_resolution: %s\n", seconds_text(resolution_ms).text);
}

/* The judge's own comparison ignores case unless told, and BAPCtools expects ours to as well. */
static void add_case_rule(Draft *draft) {
    static const char *const folders[] = {"sample", "secret", "valid_output", "invalid_output"};
    for (size_t i = draft_sample_count(draft) ? 0 : 1; i < G_N_ELEMENTS(folders); i++)
        draft_add_text(draft, "output_validator_args: [case_sensitive]\n",
                       "data/%s/test_group.yaml", folders[i]);
}

static bool add_files(Draft *draft, GError **error) {
    if (!icpc_check_pass_fail(draft, error)) return false;
    const Problem *const problem = &draft->problem;
    g_autoptr(GString) yaml = g_string_new("problem_format_version: 2025-09\ntype: pass-fail\n");
    g_autoptr(StatementList) typeset = typeset_statements(draft);
    append_names(yaml, draft, typeset);
    append_credits(yaml, problem);
    note_tex_signs(draft, problem->author);
    icpc_append_identity(yaml, problem);
    icpc_append_limits(yaml, problem);
    append_time_limit(yaml, problem->limits.time_ms);
    draft_add_text(draft, yaml->str, "problem.yaml");
    if (draft_needs_checker(draft))
        draft_add_program(draft, PROGRAM_CHECKER, "output_validator/checker.c");
    icpc_add_statements(draft, typeset, "statement/");
    icpc_add_data(draft);
    icpc_note_gaps(draft);
    draft_add_self_tests(draft);
    if (problem->variant->prints_route) add_case_rule(draft);
    return attach_other_statements(draft, typeset, error) &&
           draft_add_submissions(draft, LANGUAGES_NATIVE, error);
}

static char *instructions(const Draft *draft, const char *path) {
    return g_strdup_printf("Unpack it into a contest's folder, and check it with BAPCtools:\n"
                           "  unzip %s && cd %s && bt validate && bt run\n",
                           path, draft->problem.id);
}

const PackageFormat format_icpc_2025 = {
    .name = "icpc-2025",
    .suffix = ".zip",
    .convention = "icpc",
    .is_wrapped = true,
    .add_files = add_files,
    .pack = zip_of_draft,
    .instructions = instructions,
};
