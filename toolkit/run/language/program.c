#include "toolkit/run/language/program.h"

#include "toolkit/base/cache.h"
#include "toolkit/run/language/compilation.h"
#include "toolkit/run/language/complaint.h"
#include "toolkit/run/language/precompiled_header.h"
#include "toolkit/run/language/toolchain.h"

/* An entry in the cache: the compile error if there is one, and each file's name and bytes. */
static const char cache_kind[] = "programs", entry_type[] = "(msa(ayay))";

char *program_why_unsupported(const ProgramSource *source, const LanguageTable *languages) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Sources) sources = sources_load(source, NULL, languages, &error);
    if (sources ? toolchain_is_installed(sources->language, &error)
                : error->domain != NO_LANGUAGE_ERROR)
        return NULL;
    return g_strdup(error->message);
}

static bool find_key(const Sources *sources, const BuildOptions *options, Digest *key,
                     GError **error) {
    Digest tools;
    if (!toolchain_digest(sources->language, options->isolation, &tools, error)) return false;
    GChecksum *sum = digest_start();
    digest_add_text(sum, PUSHKIT_VERSION);
    digest_add_text(sum, sources->digest.hex);
    digest_add_text(sum, tools.hex);
    /* A script may call any compiler. */
    for (guint i = 0; language_is_scripts(sources->language) && i < options->languages->len; i++)
        if (toolchain_digest(language_at(options->languages, i), options->isolation, &tools, NULL))
            digest_add_text(sum, tools.hex);
    *key = digest_finish(sum);
    return true;
}

static Program *recall(const Sources *sources, Isolation isolation, const Digest *key) {
    g_autoptr(GBytes) bytes = cache_read(cache_kind, key);
    if (!bytes) return NULL;
    g_autoptr(GVariant) entry = g_variant_new_from_bytes(G_VARIANT_TYPE(entry_type), bytes, FALSE);
    g_autoptr(GVariantIter) files = NULL;
    Program *program = compilation_new_program(sources, isolation);
    g_variant_get(entry, entry_type, &program->compile_error, &files);
    const char *name = NULL;
    for (GVariant *data = NULL; g_variant_iter_next(files, "(^&ay@ay)", &name, &data);) {
        g_autoptr(GBytes) content = g_variant_get_data_as_bytes(data);
        file_set_add(program->files, name, content);
        g_variant_unref(data);
    }
    return program;
}

static void store(const Program *program, const Digest *key, const Observer *observer) {
    GVariantBuilder files;
    g_variant_builder_init(&files, G_VARIANT_TYPE("a(ayay)"));
    for (guint i = 0; i < program->files->len; i++) {
        const NamedFile *file = file_set_at(program->files, i);
        g_variant_builder_add(
            &files, "(^ay@ay)", file->name,
            g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, file->bytes, TRUE));
    }
    g_autofree char *message =
        program->compile_error ? g_utf8_make_valid(program->compile_error, -1) : NULL;
    g_autoptr(GVariant) entry = g_variant_ref_sink(g_variant_new(entry_type, message, &files));
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(entry);
    cache_write(cache_kind, key, bytes, observer);
}

void program_foresee(const ProgramSource *source, const SourceRules *rules,
                     const BuildOptions *options) {
    /* Where a name tells the language, most sources need not be read. */
    const Language *language = source->language
                                   ? language_named(options->languages, source->language, NULL)
                                   : language_of_file(options->languages, source->path);
    if (language && !precompiled_header_suits_language(language)) return;
    g_autoptr(Sources) sources = sources_load(source, rules, options->languages, NULL);
    Digest key;
    if (sources && precompiled_header_suits(sources) && find_key(sources, options, &key, NULL) &&
        (options->no_cache || !cache_has(cache_kind, &key)))
        precompiled_header_foresee(sources, options);
}

/* The header only ever saves time: an error stands only if it comes without the header too. */
static Program *build(const Sources *sources, const BuildOptions *options, GError **error) {
    g_autoptr(GBytes) header = precompiled_header_for(sources, options);
    g_autoptr(Program) quick = header ? compilation_run(sources, options, header, NULL) : NULL;
    if (quick && (!quick->compile_error || (quick->is_unsure && !options->is_alone)))
        return g_steal_pointer(&quick);
    return compilation_run(sources, options, NULL, error);
}

/* Old C++ often fails only for its age. If another dialect takes the source, the error says so. */
static void suggest_dialect(Program *program, const Sources *sources, const BuildOptions *options) {
    for (guint i = 0; options->languages && i < options->languages->len; i++) {
        Sources other = *sources;
        other.language = language_at(options->languages, i);
        if (other.language == sources->language || !other.language->compile ||
            !g_str_equal(other.language->icpc_code, sources->language->icpc_code))
            continue;
        g_autoptr(Program) attempt = compilation_run(&other, options, NULL, NULL);
        if (!attempt || attempt->compile_error) continue;
        g_autofree char *message = program->compile_error, *complaint = first_complaint(message);
        program->compile_error =
            g_strdup_printf("it compiles with --language %s, but not as %s: %s\n%s",
                            other.language->name, sources->language->name, complaint, message);
        return;
    }
}

Program *program_compile(const Sources *sources, const BuildOptions *options, GError **error) {
    Digest key;
    if (!find_key(sources, options, &key, error)) return NULL;
    g_autoptr(Program) program =
        options->no_cache ? NULL : recall(sources, options->isolation, &key);
    if (program) return g_steal_pointer(&program);
    program = build(sources, options, error);
    if (!program || program->is_unsure || sources->refusal) return g_steal_pointer(&program);
    if (program->compile_error && !toolchain_check(sources->language, options->isolation, error))
        return NULL;
    /* What is compiled alone has passed a limit, and each other dialect would take as long. */
    if (program->compile_error && !options->is_alone) suggest_dialect(program, sources, options);
    if (!options->no_cache) store(program, &key, options->observer);
    return g_steal_pointer(&program);
}

void program_free(Program *program) {
    if (!program) return;
    g_free(program->compile_error);
    g_free(program->warnings);
    g_ptr_array_unref(program->files);
    g_free(program->source_name);
    g_free(program->main_class);
    g_free(program);
}
