#include "toolkit/formats/icpc/tree.h"

#include <inttypes.h>

#include "maze/package/programs.h"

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

static const PackedTest *listed_test(const PackageBuilder *builder, const GArray *tests, guint at) {
    return packed_test_at(builder->tests, g_array_index(tests, guint, at));
}

static void add_tests(PackageBuilder *builder, const GArray *tests, const char *folder) {
    const bool is_one_group =
        listed_test(builder, tests, 0)->group == listed_test(builder, tests, tests->len - 1)->group;
    for (guint i = 0; i < tests->len; i++) {
        const PackedTest *const test = listed_test(builder, tests, i);
        g_autofree char *name = numbered_name(
            i + 1, tests->len, is_one_group ? test->file->name : test->file->full_name);
        builder_add(builder, test->input, "%s/%s.in", folder, name);
        builder_add(builder, test->answer, "%s/%s.ans", folder, name);
    }
}

void icpc_add_data(PackageBuilder *builder, FolderTests contents) {
    g_autoptr(Subtasks) subtasks = subtasks_of(builder);
    guint runs = 0;
    for (guint i = 0; i < subtasks->len; i++) {
        const Subtask *const subtask = subtask_at(subtasks, i);
        g_autofree char *folder = icpc_subtask_folder(subtasks, i);
        g_autoptr(GArray) tests = subtask_all_tests(subtasks, i);
        if (contents == OWN_TESTS)
            g_array_remove_range(tests, 0, tests->len - (subtask->end - subtask->first));
        add_tests(builder, tests, folder);
        runs += tests->len;
    }
    builder_note_repeats(builder, runs);
    builder_add_program(builder, PROGRAM_VALIDATOR, "input_validators/validator/validator.c");
}

static StatementList *choose_typeset(const PackageBuilder *builder, const char *const *languages,
                                     GError **error) {
    const StatementList *const all = builder->materials->statements;
    g_autoptr(StatementList) fitting = g_ptr_array_new(), chosen = g_ptr_array_new();
    g_autoptr(GError) cause = NULL;
    for (guint i = 0; i < all->len; i++) {
        const Statement *const statement = statement_at(all, i);
        if (!statement_fits_latex(statement, &builder->spec, ENGINE_LUALATEX,
                                  cause ? NULL : &cause))
            continue;
        g_ptr_array_add(fitting, all->pdata[i]);
        if (!languages || g_strv_contains(languages, statement->language))
            g_ptr_array_add(chosen, all->pdata[i]);
    }
    if (!fitting->len) {
        g_assert(cause); /* a problem has at least one statement */
        g_set_error(error, UNFIT_ERROR, 0, "it needs a statement in LaTeX, but %s", cause->message);
        return NULL;
    }
    if (!chosen->len) g_ptr_array_add(chosen, fitting->pdata[0]);
    return g_steal_pointer(&chosen);
}

static bool attach_statement(PackageBuilder *builder, const Statement *statement, GError **error) {
    g_autoptr(GBytes) pdf = statement_pdf(statement, &builder->spec, error);
    if (!pdf) return false;
    builder_add(builder, pdf, "attachments/problem.%s.pdf", statement->language);
    g_autoptr(GError) cause = NULL;
    const bool fits = statement_fits_latex(statement, &builder->spec, ENGINE_LUALATEX, &cause);
    builder_note(builder, "the statement in '%s' is an attachment, since %s", statement->language,
                 fits ? "BAPCtools cannot typeset it" : cause->message);
    return true;
}

StatementList *icpc_add_statements(PackageBuilder *builder, const char *const *languages,
                                   const char *folder, GError **error) {
    const StatementStyle style = {.markup = MARKUP_LATEX, .title = true, .subtasks = true};
    g_autoptr(StatementList) typeset = choose_typeset(builder, languages, error);
    if (!typeset) return NULL;
    for (guint i = 0; i < builder->materials->statements->len; i++) {
        const Statement *const statement = statement_at(builder->materials->statements, i);
        if (g_ptr_array_find(typeset, statement, NULL))
            builder_add_statement(builder, statement, style, "%sproblem.%s.tex", folder,
                                  statement->language);
        else if (!attach_statement(builder, statement, error)) return NULL;
    }
    builder_add_pictures(builder, folder);
    return g_steal_pointer(&typeset);
}

static void note_identical_inputs(PackageBuilder *builder) {
    g_autoptr(GHashTable) names = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    for (guint i = 0; i < builder->tests->len; i++) {
        const PackedTest *const test = packed_test_at(builder->tests, i);
        const char *const twin = g_hash_table_lookup(names, test->input);
        if (twin)
            builder_note(builder, "the judge's tools will warn that %s and %s are identical", twin,
                         test->file->full_name);
        else g_hash_table_insert(names, test->input, test->file->full_name);
    }
}

void icpc_note_gaps(PackageBuilder *builder) {
    if (g_str_equal(builder->spec.license, "unknown"))
        builder_note(builder, "the licence is unknown, which problemtools warns of; set 'license'");
    if (builder_sample_count(builder) == 0)
        builder_note(builder,
                     "there is no sample, which problemtools warns of; add a group 'sample'");
    note_identical_inputs(builder);
}

bool icpc_case_matters(const Spec *spec) {
    const Variant *const variant = spec->variant;
    g_autofree char *words = g_strconcat(variant->heading, variant->impossible, NULL);
    return variant->asks == ANSWER_ROUTE || strpbrk(words, G_CSET_a_2_z G_CSET_A_2_Z);
}

void icpc_append_identity(GString *yaml, const Spec *spec) {
    g_string_append_printf(yaml, "uuid: %s\nlicense: %s\n", spec->uuid, spec->license);
    append_yaml_line(yaml, "rights_owner: ", spec->rights_owner);
}

void icpc_append_limits(GString *yaml, const Spec *spec) {
    g_string_append_printf(yaml, "limits:\n  memory: %" PRId64 "\n  output: %" PRId64 "\n",
                           mebibytes_of(spec->limits.memory_bytes),
                           mebibytes_of(spec->limits.output_bytes));
}

GString *icpc_start_legacy(PackageBuilder *builder, const char *title) {
    const Spec *const spec = &builder->spec;
    GString *const yaml = g_string_new(NULL);
    append_yaml_line(yaml, "name: ", title);
    append_yaml_line(yaml, "author: ", spec->author);
    append_yaml_line(yaml, "source: ", spec->source);
    if (spec->source) append_yaml_line(yaml, "source_url: ", spec->source_url);
    icpc_append_identity(yaml, spec);
    if (builder_needs_checker(builder)) {
        g_string_append(yaml, "validation: custom\n");
        builder_add_program(builder, PROGRAM_CHECKER, "output_validators/checker/checker.c");
    } else if (icpc_case_matters(spec)) {
        g_string_append(yaml, "validator_flags: case_sensitive\n");
    }
    if (spec->is_scored)
        g_string_append(yaml, "type: scoring\ngrading:\n  show_test_data_groups: true\n");
    icpc_append_limits(yaml, spec);
    return yaml;
}
