#include "toolkit/formats/package.h"

#include "toolkit/formats/common/carry.h"
#include "toolkit/formats/common/graders.h"
#include "toolkit/formats/common/subtasks.h"

/* A plugin's own programs are made for its files, so its package cannot do without them. */
static bool fit_io(PackageBuilder *builder, GError **error) {
    const char *const judge = builder->format->judge;
    if (builder->format->has_file_io || !builder_uses_files(builder)) return true;
    if (package_hooks_of(builder->source))
        return FAIL_UNFIT(
            error,
            "programs on %s use standard input and output, and 'io' names a file; remove 'io'",
            judge);
    builder_differ(builder, "programs on %s use standard input and output, and here they use %s",
                   judge,
                   builder->problem->input_file ? builder->problem->input_file
                                                : builder->problem->output_file);
    g_clear_pointer(&builder->problem->input_file, g_free);
    g_clear_pointer(&builder->problem->output_file, g_free);
    return true;
}

static void add_programs(PackageBuilder *builder) {
    const PackageHooks *const hooks = package_hooks_of(builder->source);
    carry_task(builder);
    if (hooks) {
        hooks->add_programs(builder);
        return;
    }
    carry_checker(builder);
    carry_validator(builder);
    carry_solution(builder);
}

/* What changes no result, but an organizer may miss. */
static void note_left_out(PackageBuilder *builder) {
    const Problem *const source = builder->source;
    const bool drops_credits = !builder->format->has_credits && !package_hooks_of(source);
    bool has_hints = false;
    for (guint i = 0; i < source->tests->len; i++)
        has_hints |= problem_test(source, i)->hint != NULL;
    const char *const license = source->credits.license;
    const char *const parts[] = {
        drops_credits && (source->credits.author || source->people->len) ? "the credits" : NULL,
        drops_credits && license && !g_str_equal(license, "unknown") ? "the licence" : NULL,
        source->editorials->len ? "the editorial" : NULL,
        source->answer_validators->len ? "the answer validators" : NULL,
        has_hints ? "the tests' hints" : NULL};
    g_autoptr(GString) list = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i]) g_string_append_printf(list, "%s%s", list->len ? ", " : "", parts[i]);
    if (list->len) builder_note(builder, "the package does not hold %s", list->str);
}

PackageBuilder *package_lay_out(const PackageFormat *format, const Materials *materials,
                                GError **error) {
    g_autoptr(PackageBuilder) builder = builder_new(format, materials);
    if (!builder_restate(builder, error)) return NULL;
    carry_graders(builder);
    if (!fit_io(builder, error)) return NULL;
    add_programs(builder);
    if (!format->add_files(builder, error)) return NULL;
    note_left_out(builder);
    if (!builder->failure) return g_steal_pointer(&builder);
    g_propagate_error(error, g_steal_pointer(&builder->failure));
    return NULL;
}

static bool add_manifest(PackageBuilder *builder, const PackageHooks *hooks, GError **error) {
    g_auto(StatedProblem) stated = builder_stated_problem(builder);
    stated.limits = builder->source->limits;
    g_autoptr(Manifest) manifest = manifest_new(builder->format->name, &stated);
    Digest digest;
    for (guint i = 0; i < builder->files->len; i++) {
        const PackageFile *const file = builder_file(builder, i);
        if (file->bytes)
            digest = digest_of_bytes(bytes_start(file->bytes), g_bytes_get_size(file->bytes));
        else if (!digest_of_file(file->path, &digest, error)) return false;
        manifest_add_file(manifest, file->name, digest);
    }
    for (guint i = 0; stated.is_scored && i < builder->problem->tests->len; i++) {
        const TestCase *const test = builder_test(builder, i);
        if (!digest_of_file(test->input_path, &digest, error)) return false;
        manifest_add_test(manifest, problem_group(builder->problem, test->group)->name, test->name,
                          digest);
    }
    g_autofree char *json = manifest_to_json(manifest, hooks->manifest_keys, builder->source);
    builder_add_text(builder, json, MANIFEST_FILE);
    return true;
}

char *package_pack(PackageBuilder *builder, GError **error) {
    const PackageHooks *const hooks = package_hooks_of(builder->source);
    if ((hooks && !add_manifest(builder, hooks, error)) ||
        (!builder->made && !(builder->made = scratch_new(NULL, error))))
        return NULL;
    g_autofree char *name = g_strconcat("package", builder->format->suffix, NULL);
    g_autofree char *path = scratch_path(builder->made, name);
    if (!builder->format->pack(builder, path, error)) return NULL;
    if (!builder->failure) return g_steal_pointer(&path);
    g_propagate_error(error, g_steal_pointer(&builder->failure));
    return NULL;
}

/* A judge's time factors are settings of the site, which a package cannot change. */
static void append_time_factors(GString *text, const PackageBuilder *builder) {
    enum { BASE_MS = 1000 };
    const LanguageTable *const languages = builder->materials->judging->languages;
    guint count = 0;
    for (guint i = 0; i < languages->len; i++) {
        const Language *const language = language_at(languages, i);
        const int64_t time_ms = problem_time_limit(builder->source, language, BASE_MS);
        if (time_ms == BASE_MS) continue;
        g_string_append_printf(text, "%s%s x%g",
                               count++ ? ", " : "Time limits here: ", language->name,
                               (double)time_ms / BASE_MS);
    }
    if (count) g_string_append_printf(text, ".\n%s\n", builder->format->slow_languages);
}

char *package_instructions(const PackageBuilder *builder, const char *path) {
    g_autofree char *usual_name = g_strconcat(builder->problem->id, builder->format->suffix, NULL);
    if (g_str_equal(path, "-")) path = usual_name;
    const bool is_plain =
        path[strspn(path, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_./+-")] == '\0';
    g_autofree char *word = is_plain ? g_strdup(path) : g_shell_quote(path);
    g_autofree char *steps = builder->format->instructions(builder, word);
    GString *const text = g_string_new(steps);
    append_time_factors(text, builder);
    return g_string_free(text, FALSE);
}
