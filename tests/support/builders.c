#include "tests/support/builders.h"

#include "tests/support/unit.h"
#include "toolkit/base/file_tree.h"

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
    add_text(files, SPEC_FILE, spec);
    add_text(files, "statement.md",
             "Push in {{time}}.\n\n## Input\n\nMazes.\n\n## Output\n\nAll.\n");
    for (const char *const *file = sketch.files; file && *file; file += 2)
        add_text(files, file[0], file[1]);
    assert_true(file_set_write(files, folder, NULL));
}

BuiltPackage *built_new(const PackageFormat *format, Sketch sketch) {
    BuiltPackage *const built = g_new0(BuiltPackage, 1);
    built->texts = g_ptr_array_new_with_free_func(g_free);
    built->folder = g_dir_make_tmp("pushkit-package-XXXXXX", NULL);
    write_problem(built->folder, sketch);
    built->spec = spec_load(built->folder, &built->error);
    if (built->spec)
        built->materials = materials_gather(built->spec, sketch.options, &built->error);
    if (built->error) fail_msg("%s", built->error->message);
    built->builder = builder_new(format, built->materials);
    const bool is_held = format->add_files(built->builder, &built->error);
    assert_int_equal(is_held, built->error == NULL);
    GString *const notes = g_string_new(NULL);
    for (guint i = 0; i < built->builder->notes->len; i++)
        g_string_append_printf(notes, "%s\n", (const char *)built->builder->notes->pdata[i]);
    built->notes = g_string_free(notes, FALSE);
    return built;
}

void built_free(BuiltPackage *built) {
    builder_free(built->builder);
    materials_free(built->materials);
    spec_free(built->spec);
    file_tree_remove(built->folder);
    g_clear_error(&built->error);
    g_ptr_array_unref(built->texts);
    g_free(built->notes);
    g_free(built->folder);
    g_free(built);
}

static const char *kept(BuiltPackage *built, char *text) {
    g_ptr_array_add(built->texts, text);
    return text;
}

const char *built_text(BuiltPackage *built, const char *name) {
    GBytes *const bytes = file_set_find(built->builder->files, name);
    if (!bytes) fail_msg("no %s among %s", name, built_names(built, "*"));
    return kept(built, g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)));
}

const char *built_names(BuiltPackage *built, const char *pattern) {
    GString *const names = g_string_new(NULL);
    for (guint i = 0; i < built->builder->files->len; i++) {
        const char *const name = file_set_at(built->builder->files, i)->name;
        if (g_pattern_match_simple(pattern, name)) g_string_append_printf(names, "%s ", name);
    }
    return kept(built, g_string_free(names, FALSE));
}

void assert_unfit(const BuiltPackage *built, const char *words) {
    assert_true(g_error_matches(built->error, UNFIT_ERROR, 0));
    assert_contains(built->error->message, words);
}
