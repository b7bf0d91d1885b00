#include "maze/new/template.h"

#include "gen/maze/fingerprint.h"
#include "gen/spec/notation.h"
#include "gen/spec/spec.h"
#include "toolkit/base/new_folder.h"
#include "toolkit/base/resource.h"
#include "toolkit/base/suggestion.h"

const Variant *variant_in_preset(const Variant *variant, const char *name, GError **error) {
    g_auto(GStrv) presets = notation_presets();
    if (!g_strv_contains((const char *const *)presets, name)) {
        g_autofree char *advice = suggestion_for(name, (const char *const *)presets);
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "unknown notation '%.40s'; %s", name,
                    advice);
        return NULL;
    }
    const char *text = notation_preset_text(name);
    g_autoptr(YamlTree) tree = yaml_tree_parse("--notation", text, strlen(text), error);
    return tree ? notation_load(tree->root, variant, error) : NULL;
}

static void put_text(FileSet *files, const char *name, const char *text, size_t length) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, length);
    file_set_put(files, name, bytes);
}

static void put_resource(FileSet *files, const char *name, const char *resource) {
    size_t length = 0;
    const char *text = resource_bytes(resource, &length);
    put_text(files, name, text, length);
}

/* `only` lists the names to take, unless it is NULL. */
static void put_resources(FileSet *files, const char *parent, const Variant *variant,
                          const char *const *only) {
    g_autofree char *folder = g_strconcat(parent, variant->name, "/", NULL);
    g_autoptr(FileSet) found = resource_files(folder);
    for (guint i = 0; i < found->len; i++) {
        const NamedFile *file = file_set_at(found, i);
        if (!only || g_strv_contains(only, file->name))
            file_set_put(files, file->name, file->bytes);
    }
}

bool template_write(const NewProblem *problem, const Observer *observer, GError **error) {
    static const char *const minimal[] = {"statement.md", "pinned/sample.in",
                                          "submissions/accepted/sides.c", NULL};
    static const char ignored[] = "build/\n";
    g_autofree char *spec = spec_text_of(problem, observer, error);
    if (!spec) return false;
    g_autoptr(FileSet) files = file_set_new();
    put_resources(files, "problems/", problem->variant, problem->is_minimal ? minimal : NULL);
    if (!problem->is_minimal) put_resource(files, SCHEMA_FILE, "docs/" SCHEMA_FILE);
    if (problem->has_subtasks) put_resources(files, SUBTASKS_RESOURCES, problem->variant, NULL);
    if (problem->is_fresh) put_resource(files, PUBLISHED_FILE, PUBLISHED_RESOURCE);
    put_text(files, SPEC_FILE, spec, strlen(spec));
    put_text(files, ".gitignore", ignored, strlen(ignored));
    for (guint i = 0; problem->adoption && i < problem->adoption->files->len; i++)
        file_set_put(files, adoption_file(problem->adoption, i)->copy,
                     adoption_file(problem->adoption, i)->bytes);
    return new_folder_write(problem->folder, files, error);
}
