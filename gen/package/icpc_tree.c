#include "gen/package/icpc_tree.h"

#include <inttypes.h>

#include "gen/package/programs.h"

static int digits_of(guint number) { return g_snprintf(NULL, 0, "%u", number); }

/* The tools take all from a name's first dot for its extension. */
static char *numbered_name(guint number, guint count, const char *name) {
    return g_strdelimit(g_strdup_printf("%0*u-%s", MAX(digits_of(count), 2), number, name), "./",
                        '-');
}

char *icpc_subtask_folder(const Subtasks *subtasks, guint index) {
    const Group *const group = subtask_at(subtasks, index)->group;
    if (!group || group->is_sample) return g_strdup(group ? "data/sample" : "data/secret");
    const guint number = subtask_at(subtasks, 0)->group->is_sample ? index : index + 1;
    g_autofree char *name = numbered_name(number, subtasks->len, group->name);
    return g_strconcat("data/secret/", name, NULL);
}

static void add_tests(Draft *draft, const Subtask *subtask, const char *folder) {
    const bool is_one_group = packed_test_at(draft->tests, subtask->first)->group ==
                              packed_test_at(draft->tests, subtask->end - 1)->group;
    for (guint i = subtask->first; i < subtask->end; i++) {
        const PackedTest *const test = packed_test_at(draft->tests, i);
        g_autofree char *name =
            numbered_name(i - subtask->first + 1, subtask->end - subtask->first,
                          is_one_group ? test->file->name : test->file->full_name);
        draft_add(draft, test->input, "%s/%s.in", folder, name);
        draft_add(draft, test->answer, "%s/%s.ans", folder, name);
    }
}

void icpc_add_data(Draft *draft) {
    g_autoptr(Subtasks) subtasks = subtasks_of(draft);
    for (guint i = 0; i < subtasks->len; i++) {
        g_autofree char *folder = icpc_subtask_folder(subtasks, i);
        add_tests(draft, subtask_at(subtasks, i), folder);
    }
    draft_add_program(draft, PROGRAM_VALIDATOR, "input_validators/validator/validator.c");
}

void icpc_add_statements(Draft *draft, const StatementList *statements, const char *folder) {
    const StatementStyle style = {.markup = MARKUP_LATEX, .title = true, .subtasks = true};
    for (guint i = 0; i < statements->len; i++) {
        const Statement *const statement = statement_at(statements, i);
        draft_add_statement(draft, statement, style, "%sproblem.%s.tex", folder,
                            statement->language);
    }
    draft_add_pictures(draft, folder);
}

static void note_identical_inputs(Draft *draft) {
    g_autoptr(GHashTable) names = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    for (guint i = 0; i < draft->tests->len; i++) {
        const PackedTest *const test = packed_test_at(draft->tests, i);
        const char *const twin = g_hash_table_lookup(names, test->input);
        if (twin)
            draft_note(draft, "the judge's tools will warn that %s and %s are identical", twin,
                       test->file->full_name);
        else g_hash_table_insert(names, test->input, test->file->full_name);
    }
}

void icpc_note_gaps(Draft *draft) {
    if (g_str_equal(draft->problem.license, "unknown"))
        draft_note(draft, "the licence is unknown, which problemtools warns of; set 'license'");
    if (draft_sample_count(draft) == 0)
        draft_note(draft, "there is no sample, which problemtools warns of; add a group 'sample'");
    note_identical_inputs(draft);
}

void icpc_append_identity(GString *yaml, const Problem *problem) {
    g_string_append_printf(yaml, "uuid: %s\nlicense: %s\n", problem->uuid, problem->license);
    append_yaml_line(yaml, "rights_owner: ", problem->rights_owner);
}

void icpc_append_limits(GString *yaml, const Problem *problem) {
    g_string_append_printf(yaml, "limits:\n  memory: %" PRId64 "\n  output: %" PRId64 "\n",
                           mebibytes_of(problem->limits.memory_bytes),
                           mebibytes_of(problem->limits.output_bytes));
}

GString *icpc_start_legacy(Draft *draft) {
    const Problem *const problem = &draft->problem;
    GString *const yaml = g_string_new(NULL);
    append_yaml_line(yaml, "name: ", draft_title(draft));
    append_yaml_line(yaml, "author: ", problem->author);
    append_yaml_line(yaml, "source: ", problem->source);
    if (problem->source) append_yaml_line(yaml, "source_url: ", problem->source_url);
    icpc_append_identity(yaml, problem);
    if (draft_needs_checker(draft)) {
        g_string_append(yaml, "validation: custom\n");
        draft_add_program(draft, PROGRAM_CHECKER, "output_validators/checker/checker.c");
    } else if (problem->variant->prints_route) {
        g_string_append(yaml, "validator_flags: case_sensitive\n");
    }
    if (problem->is_scored)
        g_string_append(yaml, "type: scoring\ngrading:\n  show_test_data_groups: true\n");
    icpc_append_limits(yaml, problem);
    return yaml;
}

bool icpc_check_pass_fail(const Draft *draft, GError **error) {
    return !draft->problem.is_scored ||
           FAIL_UNFIT(error, "the problem has points, and this judge knows only pass and fail; "
                             "--pass-fail drops the points");
}
