#include "toolkit/formats/package.h"

#include "maze/manifest.h"
#include "toolkit/formats/common/builder.h"

static void add_manifest(PackageBuilder *builder) {
    g_autoptr(Manifest) manifest =
        manifest_new(builder->format->name, builder->materials->spec, builder->files);
    manifest_set_groups(manifest, &builder->spec);
    for (guint i = 0; builder->spec.is_scored && i < builder->tests->len; i++) {
        const PackedTest *const test = packed_test_at(builder->tests, i);
        manifest_add_test(manifest, test->group, test->file->full_name, test->input);
    }
    g_autofree char *json = manifest_to_json(manifest);
    builder_add_text(builder, json, MANIFEST_FILE);
}

/* A judge's time factors are settings of the site, which a package cannot change. */
static void append_time_factors(GString *text, const PackageBuilder *builder) {
    const LanguageTable *const languages = builder->materials->languages;
    guint count = 0;
    for (guint i = 0; i < languages->len; i++) {
        const Language *const language = g_ptr_array_index(languages, i);
        if (language->time_percent == 100) continue;
        g_string_append_printf(text, "%s%s x%g",
                               count++ ? ", " : "Time limits here: ", language->name,
                               (double)language->time_percent / 100);
    }
    if (count) g_string_append_printf(text, ".\n%s\n", builder->format->slow_languages);
}

static char *instructions_for(const PackageBuilder *builder, const char *path) {
    g_autofree char *usual_name = g_strconcat(builder->spec.id, builder->format->suffix, NULL);
    if (g_str_equal(path, "-")) path = usual_name;
    const bool is_plain =
        path[strspn(path, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_./+-")] == '\0';
    g_autofree char *word = is_plain ? g_strdup(path) : g_shell_quote(path);
    g_autofree char *steps = builder->format->instructions(builder, word);
    GString *const text = g_string_new(steps);
    append_time_factors(text, builder);
    return g_string_free(text, FALSE);
}

static bool check_io(const PackageBuilder *builder, GError **error) {
    return builder->format->has_file_io || !builder_uses_files(builder) ||
           FAIL_UNFIT(
               error,
               "programs on %s use standard input and output, and 'io' names a file; remove 'io'",
               builder->format->judge);
}

Package *package_make(const PackageFormat *format, const Materials *materials, const char *path,
                      GError **error) {
    g_autoptr(PackageBuilder) builder = builder_new(format, materials);
    if (!check_io(builder, error) || !format->add_files(builder, error)) return NULL;
    if (format->compares_lines && !builder_needs_checker(builder))
        builder_note(builder,
                     "%s compares outputs line by line, so it rejects a right answer with its "
                     "lines broken elsewhere, which is accepted here",
                     format->judge);
    add_manifest(builder);
    g_autoptr(GBytes) bytes = format->pack(builder, error);
    if (!bytes) return NULL;
    Package *const package = g_new(Package, 1);
    *package = (Package){g_steal_pointer(&bytes), builder->tests->len, builder->repeats,
                         g_ptr_array_ref(builder->notes), instructions_for(builder, path)};
    return package;
}

void package_free(Package *package) {
    if (!package) return;
    g_bytes_unref(package->bytes);
    g_ptr_array_unref(package->notes);
    g_free(package->instructions);
    g_free(package);
}
