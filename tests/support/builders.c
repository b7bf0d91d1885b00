#include "tests/support/builders.h"

#include "gen/spec/spec.h"
#include "tests/support/unit.h"
#include "toolkit/base/file_tree.h"
#include "toolkit/formats/load.h"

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

static char *joined_lines(const GPtrArray *lines) {
    GString *const text = g_string_new(NULL);
    for (guint i = 0; lines && i < lines->len; i++)
        g_string_append_printf(text, "%s\n", (const char *)lines->pdata[i]);
    return g_string_free(text, FALSE);
}

BuiltPackage *built_new(const PackageFormat *format, Sketch sketch) {
    BuiltPackage *const built = g_new0(BuiltPackage, 1);
    built->texts = g_ptr_array_new_with_free_func(g_free);
    built->folder = g_dir_make_tmp("pushkit-package-XXXXXX", NULL);
    write_problem(built->folder, sketch);
    built->judging.languages = built->languages = languages_load(NULL, NULL);
    built->prepared =
        problem_load(built->folder, &(LoadOptions){.judging = &built->judging}, &built->error);
    if (built->prepared)
        built->statements =
            statements_load(built->prepared->problem, (StatementOptions){0}, &built->error);
    if (built->statements && sketch.options.language)
        statements_put_first(built->statements, sketch.options.language, &built->error);
    if (built->error) fail_msg("%s", built->error->message);
    built->materials = (Materials){.prepared = built->prepared,
                                   .statements = built->statements,
                                   .options = sketch.options,
                                   .judging = &built->judging};
    built->builder = package_lay_out(format, &built->materials, &built->error);
    assert_int_equal(built->builder == NULL, built->error != NULL);
    built->notes = joined_lines(built->builder ? built->builder->notes : NULL);
    built->differences = joined_lines(built->builder ? built->builder->differences : NULL);
    return built;
}

void built_free(BuiltPackage *built) {
    builder_free(built->builder);
    g_ptr_array_unref(built->statements);
    prepared_problem_free(built->prepared);
    g_ptr_array_unref(built->languages);
    file_tree_remove(built->folder);
    g_clear_error(&built->error);
    g_ptr_array_unref(built->texts);
    g_free(built->notes);
    g_free(built->differences);
    g_free(built->folder);
    g_free(built);
}

static const char *kept(BuiltPackage *built, char *text) {
    g_ptr_array_add(built->texts, text);
    return text;
}

const char *built_text(BuiltPackage *built, const char *name) {
    if (built->error) fail_msg("%s", built->error->message);
    const PackageFile *const file = builder_find(built->builder, name);
    if (!file) fail_msg("no %s among %s", name, built_names(built, "*"));
    g_assert(file);
    g_autoptr(GBytes) bytes =
        file->bytes ? g_bytes_ref(file->bytes) : bytes_of_file(file->path, SIZE_MAX, NULL);
    return kept(built, g_strndup(bytes_start(bytes), g_bytes_get_size(bytes)));
}

const char *built_names(BuiltPackage *built, const char *pattern) {
    GString *const names = g_string_new(NULL);
    for (guint i = 0; i < built->builder->files->len; i++) {
        const char *const name = builder_file(built->builder, i)->name;
        if (g_pattern_match_simple(pattern, name)) g_string_append_printf(names, "%s ", name);
    }
    return kept(built, g_string_free(names, FALSE));
}

void assert_unfit(const BuiltPackage *built, const char *words) {
    assert_true(g_error_matches(built->error, UNFIT_ERROR, 0));
    assert_contains(built->error->message, words);
}
