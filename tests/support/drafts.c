#include "tests/support/drafts.h"

#include "checker/batch/file_tree.h"
#include "tests/support/unit.h"

static void add_text(FileSet *files, const char *name, const char *text) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    file_set_add(files, name, bytes);
}

static void write_problem(const char *folder, Sketch sketch) {
    const char *const keys = sketch.keys ? sketch.keys : "";
    g_autofree char *spec = g_strdup_printf("format: 1\nvariant: %s\n%s%s\ngroups: [%s]\n",
                                            sketch.variant ? sketch.variant : "pushing-boxes",
                                            g_str_has_prefix(keys, "id:") ? "" : "id: boxes\n",
                                            keys, sketch.groups ? sketch.groups : PASS_FAIL_GROUPS);
    g_autoptr(FileSet) files = file_set_new();
    add_text(files, PROBLEM_FILE, spec);
    add_text(files, "statement.md",
             "Push in {{time}}.\n\n## Input\n\nMazes.\n\n## Output\n\nAll.\n");
    for (const char *const *file = sketch.files; file && *file; file += 2)
        add_text(files, file[0], file[1]);
    assert_true(file_set_write(files, folder, NULL));
}

Drafted *drafted_new(const PackageFormat *format, Sketch sketch) {
    Drafted *const drafted = g_new0(Drafted, 1);
    drafted->texts = g_ptr_array_new_with_free_func(g_free);
    drafted->folder = g_dir_make_tmp("pushkit-draft-XXXXXX", NULL);
    write_problem(drafted->folder, sketch);
    drafted->problem = problem_load(drafted->folder, &drafted->error);
    if (drafted->problem)
        drafted->materials = materials_gather(drafted->problem, sketch.options, &drafted->error);
    if (drafted->error) fail_msg("%s", drafted->error->message);
    drafted->draft = draft_new(format, drafted->materials);
    const bool is_held = format->add_files(drafted->draft, &drafted->error);
    assert_int_equal(is_held, drafted->error == NULL);
    GString *const notes = g_string_new(NULL);
    for (guint i = 0; i < drafted->draft->notes->len; i++)
        g_string_append_printf(notes, "%s\n", (const char *)drafted->draft->notes->pdata[i]);
    drafted->notes = g_string_free(notes, FALSE);
    return drafted;
}

void drafted_free(Drafted *drafted) {
    draft_free(drafted->draft);
    materials_free(drafted->materials);
    problem_free(drafted->problem);
    file_tree_remove(drafted->folder);
    g_clear_error(&drafted->error);
    g_ptr_array_unref(drafted->texts);
    g_free(drafted->notes);
    g_free(drafted->folder);
    g_free(drafted);
}

static const char *kept(Drafted *drafted, char *text) {
    g_ptr_array_add(drafted->texts, text);
    return text;
}

const char *drafted_text(Drafted *drafted, const char *name) {
    GBytes *const bytes = file_set_find(drafted->draft->files, name);
    if (!bytes) fail_msg("no %s among %s", name, drafted_names(drafted, "*"));
    return kept(drafted, g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)));
}

const char *drafted_names(Drafted *drafted, const char *pattern) {
    GString *const names = g_string_new(NULL);
    for (guint i = 0; i < drafted->draft->files->len; i++) {
        const char *const name = file_set_at(drafted->draft->files, i)->name;
        if (g_pattern_match_simple(pattern, name)) g_string_append_printf(names, "%s ", name);
    }
    return kept(drafted, g_string_free(names, FALSE));
}

void assert_unfit(const Drafted *drafted, const char *words) {
    assert_true(g_error_matches(drafted->error, UNFIT_ERROR, 0));
    assert_contains(drafted->error->message, words);
}
