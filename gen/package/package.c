#include "gen/package/package.h"

#include "gen/package/draft.h"
#include "gen/package/manifest.h"
#include "gen/package/verify/verify.h"

static void add_manifest(Draft *draft) {
    g_autoptr(Manifest) manifest =
        manifest_new(draft->format->name, draft->materials->problem, draft->files);
    g_autofree char *json = manifest_to_json(manifest);
    draft_add_text(draft, json, MANIFEST_FILE);
}

static bool verify(Draft *draft, GBytes *bytes, const char *path, GError **error) {
    const PackageOptions *const options = &draft->materials->options;
    g_autoptr(CheckList) checks = package_verify_bytes(
        path, bytes, (PackageVerifyOptions){options->isolation, options->jobs, options->observer});
    const Check *const failure = checks_first_failure(checks);
    if (failure)
        return FAIL(error, (int)checks->status, "the package failed its check '%s': %s",
                    failure->name, failure->message);
    for (guint i = 0; i < checks->items->len; i++)
        if (checks_at(checks, i)->state == CHECK_WARNED)
            draft_note(draft, "%s", checks_at(checks, i)->message);
    return true;
}

static char *instructions_for(const Draft *draft, const char *path) {
    g_autofree char *usual_name = g_strconcat(draft->problem.id, draft->format->suffix, NULL);
    if (g_str_equal(path, "-")) path = usual_name;
    const bool is_plain =
        path[strspn(path, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_./+-")] == '\0';
    g_autofree char *word = is_plain ? g_strdup(path) : g_shell_quote(path);
    return draft->format->instructions(draft, word);
}

Package *package_make(const PackageFormat *format, const Materials *materials, const char *path,
                      GError **error) {
    g_autoptr(Draft) draft = draft_new(format, materials);
    if (!format->add_files(draft, error)) return NULL;
    add_manifest(draft);
    g_autoptr(GBytes) bytes = format->pack(draft, error);
    if (!bytes || !verify(draft, bytes, path, error)) return NULL;
    Package *const package = g_new(Package, 1);
    *package = (Package){g_steal_pointer(&bytes), draft->tests->len, g_ptr_array_ref(draft->notes),
                         instructions_for(draft, path)};
    return package;
}

void package_free(Package *package) {
    if (!package) return;
    g_bytes_unref(package->bytes);
    g_ptr_array_unref(package->notes);
    g_free(package->instructions);
    g_free(package);
}
