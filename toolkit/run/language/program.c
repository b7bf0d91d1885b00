#include "toolkit/run/language/program.h"

#include "toolkit/base/resource.h"
#include "toolkit/run/language/complaint.h"
#include "toolkit/run/language/precompiled_header.h"
#include "toolkit/run/run_record.h"

char *program_why_unsupported(const ProgramSource *source, const LanguageTable *languages) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Sources) sources = sources_load(source, NULL, languages, &error);
    if (sources ? toolchain_is_installed(sources->language, &error)
                : error->domain != NO_LANGUAGE_ERROR)
        return NULL;
    return g_strdup(error->message);
}

/* Headers such as testlib.h define far more than one program uses. Told that there is no other
 * source, g++ drops the rest before it optimizes, which halves its time. It would then hide from
 * the libraries what a program means them to find. */
static bool is_whole_program(const Sources *sources) {
    static const char for_libraries[] = "operator\\s*(new|delete)|\\b_*asm_*\\b|extern\\s*\"C\"";
    if (!sources->is_jurys || sources->command ||
        !precompiled_header_suits_language(sources->language) ||
        g_strv_length(sources->compiled) != 1)
        return false;
    bool has_library = false;
    for (guint i = 0; i < sources->files->len; i++) {
        const NamedFile *file = file_set_at(sources->files, i);
        has_library = has_library || (!g_str_equal(file->name, sources->compiled[0]) &&
                                      g_bytes_get_size(file->bytes) >= LARGE_HEADER_BYTES);
    }
    return has_library && !sources_match(sources, for_libraries);
}

static bool find_key(const Sources *sources, const BuildOptions *options, Digest *key,
                     GError **error) {
    Digest tools;
    if (!toolchain_digest(sources->language, options->isolation, &tools, error)) return false;
    GChecksum *sum = digest_start();
    digest_add_text(sum, PUSHKIT_VERSION);
    digest_add_text(sum, sources->digest.hex);
    digest_add_text(sum, tools.hex);
    digest_add_number(sum,
                      sources->is_jurys && precompiled_header_suits_language(sources->language));
    /* A script may call any compiler. */
    for (guint i = 0; language_is_scripts(sources->language) && i < options->languages->len; i++)
        if (toolchain_digest(language_at(options->languages, i), options->isolation, &tools, NULL))
            digest_add_text(sum, tools.hex);
    *key = digest_finish(sum);
    return true;
}

/* The cache keeps one run for all of a build, whichever header and dialects were tried in it. Its
 * files are the program's, and its errors are the compile error. */
static Program *recall(const Sources *sources, const BuildOptions *options, const Digest *key) {
    g_autoptr(CacheLog) log = options->no_cache ? NULL : cache_log_open(key, options->observer);
    g_auto(Run) run = {0};
    if (!run_record_find(log, key, &run)) return NULL;
    Program *program = program_new(sources, options->isolation);
    g_ptr_array_unref(program->files);
    program->files = g_steal_pointer(&run.made);
    if (run.code != 0) program->compile_error = g_steal_pointer(&run.errors);
    program_find_start(program, sources);
    return program;
}

static void store(const Program *program, const BuildOptions *options, const Digest *key) {
    if (options->no_cache || program->lacks_something) return;
    g_autoptr(CacheLog) log = cache_log_open(key, options->observer);
    g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
    g_autofree char *errors = g_strdup(program->compile_error ? program->compile_error : "");
    run_record_store(log, key,
                     &(Run){RUN_EXITED, program->compile_error != NULL, .output = nothing,
                            .errors = errors, .made = program->files});
}

static bool is_stored(const Digest *key) {
    g_autoptr(CacheLog) log = cache_log_open(key, NULL);
    g_autoptr(json_t) record = cache_log_find(log, key->hex);
    return record;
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
        (options->no_cache || !is_stored(&key)))
        precompiled_header_foresee(sources, options);
}

/* The header and the flag only ever save time: an error stands only if it comes without them too.
 */
static Program *build(const Sources *sources, const BuildOptions *options, GError **error) {
    g_autoptr(GBytes) header = precompiled_header_for(sources, options);
    const bool is_whole = is_whole_program(sources);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (sources->flags) g_strv_builder_addv(builder, (const char **)sources->flags);
    if (is_whole) g_strv_builder_add(builder, "-fwhole-program");
    g_auto(GStrv) flags = g_strv_builder_end(builder);
    Sources hurried = *sources;
    hurried.flags = flags;
    g_autoptr(Program) quick =
        header || is_whole ? compilation_run(&hurried, options, header, NULL) : NULL;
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
    /* A jury's compile error is a JE, which is never kept. */
    const bool keeps_error = !sources->is_jurys;
    Digest key;
    if (!find_key(sources, options, &key, error)) return NULL;
    g_autoptr(Program) program = recall(sources, options, &key);
    if (program && (keeps_error || !program->compile_error)) return g_steal_pointer(&program);
    program_free(program);
    program = build(sources, options, error);
    if (!program || program->is_unsure || sources->refusal) return g_steal_pointer(&program);
    if (program->compile_error && !language_check(sources->language, options->isolation, error))
        return NULL;
    /* What is compiled alone has passed a limit, and each other dialect would take as long. */
    if (program->compile_error && !options->is_alone && !program->lacks_something)
        suggest_dialect(program, sources, options);
    if (keeps_error || !program->compile_error) store(program, options, &key);
    return g_steal_pointer(&program);
}

/* Code is left out, since a working folder that holds files costs each run a new sandbox. */
FileSet *program_data_files(const Program *program, const char *include_folder) {
    FileSet *files = file_set_new();
    g_autofree char *folder = included_folder(include_folder, program->language);
    for (guint i = 0; folder && i < program->files->len; i++) {
        const NamedFile *file = file_set_at(program->files, i);
        g_autofree char *path = g_build_filename(folder, file->name, NULL);
        const bool is_code = language_lists_file(program->language, file->name) ||
                             g_str_has_suffix(path, ".h") || g_str_has_suffix(path, ".hpp");
        if (!is_code && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            file_set_add(files, file->name, file->bytes);
    }
    return files;
}

/* ---- The jury's programs */

typedef struct {
    Builder base;
    Sources *sources;
    char *started_as; /* may be NULL */
    bool marks_crash;
    int64_t memory_bytes;
    BuildOptions options;
    Program *program;
    GStrv command;
} SourceBuilder;

/* Which word of the command is a Python 3 script; 0 if none is. */
static guint script_word(const SourceBuilder *self) {
    const guint last = g_strv_length(self->command) - 1;
    return g_str_equal(self->base.language, "python3") &&
                   g_str_has_prefix(self->command[last], SANDBOX_PROGRAM_FOLDER "/")
               ? last
               : 0;
}

static void add_crash_guard(SourceBuilder *self) {
    const guint script = script_word(self);
    if (!self->marks_crash || script == 0) return;
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    for (guint i = 0; i < script; i++) g_strv_builder_add(command, self->command[i]);
    g_strv_builder_add_many(command, "-c",
                            resource_bytes("toolkit/run/language/assets/crash_guard.py", NULL),
                            self->command[script], NULL);
    g_strfreev(self->command);
    self->command = g_strv_builder_end(command);
}

static void offer_zygote(SourceBuilder *self, RunPlan *plan) {
    const guint last = script_word(self);
    if (last == 0 || self->program->files->len >= SANDBOX_MAX_FILES) return;
    size_t length = 0;
    const char *text = resource_bytes("toolkit/run/language/assets/zygote.py", &length);
    g_autoptr(GBytes) script = g_bytes_new_static(text, length);
    file_set_put(self->program->files, ZYGOTE_NAME, script);
    plan->script_word = last;
}

static bool build_from_source(Builder *builder, RunPlan *plan, GError **error) {
    SourceBuilder *self = (SourceBuilder *)builder;
    g_autoptr(GError) cause = NULL;
    self->program = program_compile(self->sources, &self->options, &cause);
    if (!self->program)
        return FAIL(error, STATUS_JURY_FAULT, "%s cannot be built: %s", plan->role, cause->message);
    if (self->program->compile_error) {
        g_autofree char *complaint = first_complaint(self->program->compile_error);
        return FAIL(error, STATUS_JURY_FAULT, "%s does not compile: %s", plan->role, complaint);
    }
    self->command = program_command(self->program, self->memory_bytes);
    add_crash_guard(self);
    plan->command = (const char *const *)self->command;
    /* An interpreter finds its own library by its name. */
    if (g_str_has_prefix(self->command[0], SANDBOX_PROGRAM_FOLDER))
        plan->started_as = self->started_as;
    plan->mounts = (const char *const *)self->sources->language->mounts;
    plan->program_files = self->program->files;
    offer_zygote(self, plan);
    return true;
}

static void free_builder(Builder *builder) {
    SourceBuilder *self = (SourceBuilder *)builder;
    g_strfreev(self->command);
    program_free(self->program);
    sources_free(self->sources);
    g_free(self->started_as);
    g_ptr_array_unref((LanguageTable *)self->options.languages);
    g_free(self);
}

static Executable *new_unbuilt(const char *role, Sources *sources, const ProgramSource *source,
                               RunLimits limits, const BuildOptions *options) {
    const char *started_as = source->started_as;
    sources->is_jurys = true;
    GChecksum *sum = digest_start();
    digest_add_text(sum, sources->digest.hex);
    digest_add_text(sum, sources->language->name);
    digest_add_number(sum, limits.cpu_ms);
    digest_add_number(sum, limits.memory_bytes);
    digest_add_number(sum, limits.output_bytes);
    if (started_as) digest_add_text(sum, started_as);
    SourceBuilder *self = g_new(SourceBuilder, 1);
    *self = (SourceBuilder){{build_from_source, free_builder, .digest = digest_finish(sum),
                             .language = sources->language->icpc_code},
                            sources,
                            g_strdup(started_as),
                            source->marks_crash,
                            limits.memory_bytes,
                            .options = *options};
    g_ptr_array_ref((LanguageTable *)options->languages);
    /* If the toolchain is missing, the first run says so. */
    find_key(sources, options, &self->base.toolchain, NULL);
    const RunPlan plan = {.role = role,
                          .limits = language_limits(sources->language, limits),
                          .scratch_bytes = PROGRAM_SCRATCH_BYTES + 2 * limits.output_bytes,
                          .isolation = options->isolation,
                          .no_cache = options->no_cache,
                          .observer = options->observer};
    return executable_new_unbuilt(&plan, &self->base);
}

Executable *executable_of_sources(const char *role, Sources *sources, RunLimits limits,
                                  const BuildOptions *options) {
    return new_unbuilt(role, sources, &(ProgramSource){0}, limits, options);
}

Executable *executable_of_source(const char *role, const ProgramSource *source, RunLimits limits,
                                 const BuildOptions *options, GError **error) {
    Sources *sources = sources_load(source, NULL, options->languages, error);
    return sources ? new_unbuilt(role, sources, source, limits, options) : NULL;
}
