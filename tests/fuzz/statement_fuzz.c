/* Any bytes, as a problem's name and as its sample, on their way into a job for the filters. They
 * must stay inside their string of Lua. */
#include "tests/fuzz/fuzz.h"
#include "toolkit/base/scratch.h"
#include "toolkit/statement/facts.h"
#include "toolkit/statement/files.h"

/* With each string left out, the job of any bytes reads the same. */
static char *skeleton_of(const char *lua) {
    GString *const skeleton = g_string_new(NULL);
    bool is_inside = false;
    for (; *lua; lua++) {
        g_assert(!is_inside || !g_ascii_iscntrl(*lua));
        g_assert(*lua != '\\' || strspn(lua + 1, G_CSET_DIGITS) >= 3);
        if (*lua == '"') is_inside = !is_inside;
        else if (!is_inside) g_string_append_c(skeleton, *lua);
    }
    g_assert(!is_inside);
    return g_string_free(skeleton, FALSE);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Scratch *folder;
    static char *first_skeleton;
    if (size > 4096) return 0;
    if (!folder) folder = scratch_new(NULL, NULL);
    const char *const bytes = size ? (const char *)data : "";
    g_autofree char *path = scratch_path(folder, "problem.tex"), *text = g_strndup(bytes, size);
    g_assert_true(g_file_set_contents_full(path, bytes, (gssize)size, 0, 0600, NULL));
    g_autoptr(Problem) problem = problem_new("id", text, (JudgeLimits){0});
    problem->folder = g_strdup(folder->path);
    problem_add_statement(problem, "en", STATEMENT_LATEX, path);
    problem_add_group(problem, "all", 0, NULL);
    problem_add_test(problem, "1", path, path)->is_sample = true;
    g_autoptr(StatementList) list = statements_load(problem, (StatementOptions){0}, NULL);
    const Statement *const statement = statement_at(list, 0);
    /* Whatever it names, it gets nothing from outside its folder. */
    g_autoptr(FileSet) files =
        statement_files(problem, path, statement->form, statement->source, NULL);
    g_assert_cmpuint(files->len, ==, 1);
    g_autoptr(json_t) facts = statement_facts(statement, problem, NULL);
    g_autofree char *lua = facts_as_lua(facts), *skeleton = skeleton_of(lua);
    if (!first_skeleton) first_skeleton = g_strdup(skeleton);
    g_assert_cmpstr(skeleton, ==, first_skeleton);
    return 0;
}
