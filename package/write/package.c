#include "package/write/package.h"

#include "package/maze/manifest.h"
#include "package/write/builder.h"

static void add_manifest(PackageBuilder *builder) {
    g_autoptr(Manifest) manifest =
        manifest_new(builder->format->name, builder->materials->spec, builder->files);
    g_autofree char *json = manifest_to_json(manifest);
    builder_add_text(builder, json, MANIFEST_FILE);
}

static char *instructions_for(const PackageBuilder *builder, const char *path) {
    g_autofree char *usual_name = g_strconcat(builder->spec.id, builder->format->suffix, NULL);
    if (g_str_equal(path, "-")) path = usual_name;
    const bool is_plain =
        path[strspn(path, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_./+-")] == '\0';
    g_autofree char *word = is_plain ? g_strdup(path) : g_shell_quote(path);
    return builder->format->instructions(builder, word);
}

Package *package_make(const PackageFormat *format, const Materials *materials, const char *path,
                      GError **error) {
    g_autoptr(PackageBuilder) builder = builder_new(format, materials);
    if (!format->add_files(builder, error)) return NULL;
    add_manifest(builder);
    g_autoptr(GBytes) bytes = format->pack(builder, error);
    if (!bytes) return NULL;
    Package *const package = g_new(Package, 1);
    *package = (Package){g_steal_pointer(&bytes), builder->tests->len,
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
