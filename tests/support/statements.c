#include "tests/support/statements.h"

#include "maze/plugin.h"
#include "maze/spec_problem.h"
#include "maze/statements.h"
#include "tests/support/unit.h"

static GString *complaints;

static void hear_warning(const char *message) {
    assert_non_null(complaints);
    g_string_append_printf(complaints, "warning: %s\n", message);
}

Desk desk_open(const char *keys, const char *groups) {
    g_autofree char *spec =
        g_strdup_printf("format: 1\nid: box\nvariant: pushing-boxes\n%s\ngroups:\n"
                        "- {name: sample, tests: [{name: one, grid: SBT}]}\n%s",
                        keys, groups);
    g_autoptr(GError) error = NULL;
    Desk desk = {.folder = scratch_new(NULL, NULL)};
    desk.spec = spec_parse(desk.folder->path, spec, strlen(spec), &error);
    if (error) fail_msg("%s", error->message);
    desk.problem = problem_without_tests(desk.spec);
    desk.problem->folder = g_strdup(desk.folder->path);
    maze_keep_spec(desk.problem, desk.spec);
    for (guint i = 0; i < desk.spec->names->len; i++) {
        const LocalName *const name = desk.spec->names->pdata[i];
        problem_add_title(desk.problem, name->language, name->text);
    }
    g_autofree char *input = scratch_path(desk.folder, "sample/one.in");
    g_autofree char *answer = scratch_path(desk.folder, "sample/one.ans");
    for (guint i = 0; i < desk.spec->groups->len; i++) {
        const Group *const group = spec_group(desk.spec, i);
        problem_add_group(desk.problem, group->name, group->points, group->needs);
        problem_add_test(desk.problem, group->name, input, answer)->is_sample = group->is_sample;
    }
    desk_put(&desk, "sample/one.in", SAMPLE_INPUT);
    desk_put(&desk, "sample/one.ans", SAMPLE_ANSWER);
    return desk;
}

void desk_close(Desk *desk) {
    g_clear_pointer(&desk->statements, g_ptr_array_unref);
    problem_unref(desk->problem);
    scratch_free(desk->folder);
}

void desk_put(const Desk *desk, const char *name, const char *text) {
    g_autoptr(FileSet) files = file_set_new();
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    file_set_add(files, name, bytes);
    assert_true(file_set_write(files, desk->folder->path, NULL));
}

char *desk_load(Desk *desk) {
    static const Observer observer = {.warn = hear_warning};
    g_autoptr(GError) error = NULL;
    g_autofree char *prefix = g_strconcat(desk->folder->path, "/", NULL);
    complaints = g_string_new(NULL);
    g_clear_pointer(&desk->statements, g_ptr_array_unref);
    g_array_set_size(desk->problem->statements, 0);
    maze_list_statements(desk->problem);
    desk->statements = statements_load(
        desk->problem, (StatementOptions){ISOLATION_NONE, &observer, false}, &error);
    if (error) {
        assert_int_equal(error->code, STATUS_UNABLE);
        g_string_append_printf(complaints, "error: %s\n", error->message);
    }
    g_string_replace(complaints, prefix, "", 0);
    return g_string_free(g_steal_pointer(&complaints), FALSE);
}

const Statement *desk_write(Desk *desk, const char *source) {
    desk_put(desk, "statement.md", source);
    g_autofree char *said = desk_load(desk);
    assert_string_equal(said, "");
    return statement_at(desk->statements, 0);
}
