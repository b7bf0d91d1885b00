#include "toolkit/run/language/compilation.h"

#include <elf.h>

#include "toolkit/run/language/complaint.h"
#include "toolkit/run/language/java_names.h"
#include "toolkit/run/language/placeholders.h"
#include "toolkit/run/language/precompiled_header.h"
#include "toolkit/run/sandbox/cores.h"
#include "toolkit/run/sandbox/mounts.h"

/* Where the command of SCRIPTS_LANGUAGE looks for the files. */
#define SCRIPTS_FOLDER ".source/"

static void add_runtime_option(Program *program, const char *option) {
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add_many(command, program->run[0], option, NULL);
    g_strv_builder_addv(command, (const char **)program->run + 1);
    g_strfreev(program->run);
    program->run = g_strv_builder_end(command);
}

Program *program_new(const Sources *sources, Isolation isolation) {
    const Language *language = sources->language;
    char *const start[] = {sources->compiled[0], NULL};
    Program *program = g_new(Program, 1);
    *program = (Program){language, isolation, .files = file_set_new()};
    if (language->run)
        program->run = placeholders_fill_all(
            language->run, &(Placeholders){.sources = start,
                                           .main_class = sources->main_class,
                                           .macros = sources->macros,
                                           .keeps_own_macro = language->is_users_choice});
    if (!program->run) return program;
    if (sources->is_unbuffered && g_str_has_prefix(language->icpc_code, "python"))
        add_runtime_option(program, "-u");
    if (sources->has_banned_classes)
        add_runtime_option(program, "--patch-module=java.base=" SANDBOX_PROGRAM_FOLDER
                                    "/" BANNED_CLASSES_FOLDER);
    return program;
}

void program_free(Program *program) {
    if (!program) return;
    g_free(program->compile_error);
    g_free(program->warnings);
    g_ptr_array_unref(program->files);
    g_strfreev(program->run);
    g_free(program);
}

/* ---- What the compiler let through, but cannot be started */

/* The program's file that a word of its command names, or NULL. */
static const char *file_named_by(const char *word) {
    static const char folder[] = SANDBOX_PROGRAM_FOLDER "/";
    return word && g_str_has_prefix(word, folder) ? word + strlen(folder) : NULL;
}

static bool starts_with(GBytes *bytes, const char *start) {
    return bytes && g_bytes_get_size(bytes) >= strlen(start) &&
           memcmp(bytes_start(bytes), start, strlen(start)) == 0;
}

/* Kotlin names no main class in a jar whose main function is in an object. */
static char *start_jar(Program *program) {
    guint at = 0;
    while (program->run[at] && !g_str_equal(program->run[at], "-jar")) at++;
    const char *name = program->run[at] ? file_named_by(program->run[at + 1]) : NULL;
    GBytes *jar = name ? file_set_find(program->files, name) : NULL;
    if (!jar || jar_names_main_class(jar)) return NULL;
    g_autofree char *main_class = jar_find_main_class(jar);
    if (!main_class) return g_strdup("it has no main function");
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    for (guint i = 0; program->run[i]; i++) {
        g_strv_builder_add(command, i == at ? "-cp" : program->run[i]);
        if (i == at + 1) g_strv_builder_add(command, main_class);
    }
    g_strfreev(program->run);
    program->run = g_strv_builder_end(command);
    return NULL;
}

/* NULL if all is well. */
static char *find_flaw(Program *program, const Sources *sources) {
    const Language *language = program->language;
    if (program->files->len > SANDBOX_MAX_FILES)
        return g_strdup_printf("the compiled program is over the limit of %d files",
                               SANDBOX_MAX_FILES);
    if (language_is_scripts(language) && !file_set_find(program->files, "run"))
        return g_strdup("the build script left no ordinary file called run");
    if (g_str_has_suffix(language->compile[0], "javac") && sources->main_class &&
        !sources->has_main_class)
        return g_strdup("no class has the method public static void main(String[])");
    const char *started = file_named_by(program->run[0]);
    GBytes *file = started ? file_set_find(program->files, started) : NULL;
    if (started && !starts_with(file, ELFMAG) && !starts_with(file, "#!"))
        return g_strdup("it compiles to a library or a unit, and not to a main program");
    return start_jar(program);
}

void program_find_start(Program *program, const Sources *sources) {
    if (!program->compile_error && program->run && program->language->compile)
        program->compile_error = find_flaw(program, sources);
}

/* ---- Compiling */

static void copy_files(FileSet *to, const FileSet *from, const char *prefix) {
    for (guint i = 0; i < from->len; i++) {
        g_autofree char *name = g_strconcat(prefix, file_set_at(from, i)->name, NULL);
        file_set_add(to, name, file_set_at(from, i)->bytes);
    }
}

/* The sandbox's HOME is ".", and only a shell inside it knows the absolute path. */
static bool start_with_home(GStrvBuilder *command, Mounts *visible, const char *name,
                            GError **error) {
    g_autofree char *tool = mounts_find_tool(visible, name, error);
    if (tool)
        g_strv_builder_add_many(command, "sh", "-c", "HOME=$PWD; exec \"$0\" \"$@\"", tool, NULL);
    return tool;
}

static bool call_compiler(const Sources *sources, RunPlan plan, GBytes *header, Run *run,
                          GError **error) {
    const Language *language = sources->language;
    g_auto(GStrv) words = placeholders_compile_command(sources);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (language->needs_home) {
        g_autoptr(Mounts) visible = mounts_new(plan.mounts);
        if (!start_with_home(builder, visible, words[0], error)) return false;
    }
    g_strv_builder_addv(builder, (const char **)words + language->needs_home);
    g_autoptr(FileSet) files = file_set_new();
    copy_files(files, sources->files, language_is_scripts(language) ? SCRIPTS_FOLDER : "");
    RunInputs inputs = {.copies = files, .wants_files = true};
    if (header) inputs.files[0] = precompiled_header_offer(sources, header, files, builder);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    plan.command = (const char *const *)command;
    return execute_once(&plan, &inputs, run, error);
}

/* A compiler's own cache and settings, which it keeps in its home, are no part of the program. */
static void add_made_files(Program *program, const FileSet *made) {
    for (guint i = 0; i < made->len; i++) {
        const NamedFile *file = file_set_at(made, i);
        if (!program->language->needs_home ||
            !(g_str_has_prefix(file->name, ".cache/") || g_str_has_prefix(file->name, ".config/")))
            file_set_put(program->files, file->name, file->bytes);
    }
}

Program *compilation_run(const Sources *sources, const BuildOptions *options, GBytes *header,
                         GError **error) {
    const Language *language = sources->language;
    g_autoptr(Program) program = program_new(sources, options->isolation);
    program->compile_error = g_strdup(sources->refusal);
    if (sources->refusal) return g_steal_pointer(&program);
    if (!language_is_scripts(language)) copy_files(program->files, sources->files, "");
    if (!language->compile) return g_steal_pointer(&program);

    RunPlan plan = {.isolation = options->isolation,
                    .limits = compile_limits,
                    .mounts = (const char *const *)language->mounts};
    plan.limits.cpu_ms = plan.limits.wall_ms =
        sources->compile_ms ? sources->compile_ms : language->compile_ms;
    if (sources->compile_bytes) plan.limits.memory_bytes = sources->compile_bytes;
    g_auto(Run) run = {0};
    if (!call_compiler(sources, plan, header, &run, error)) return NULL;
    if (run_succeeded(&run)) {
        add_made_files(program, run.made);
        program_find_start(program, sources);
        if (*run.errors) program->warnings = first_lines(run.errors);
    } else {
        const CompilerFailure failure = compiler_failure(&run, &plan, options->is_alone);
        program->compile_error = failure.message;
        program->is_unsure = failure.is_unsure;
        program->lacks_something = run_lacked_something(&run);
    }
    return g_steal_pointer(&program);
}

Program *compilation_run_line(const char *line, FileSet *files, GStrv sources, Isolation isolation,
                              GError **error) {
    char name[] = "";
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    const Language language = {.name = name, .compile = words, .compile_ms = compile_limits.cpu_ms};
    const Sources given = {.language = &language, .files = files, .compiled = sources};
    Program *program =
        compilation_run(&given, &(BuildOptions){.isolation = isolation}, NULL, error);
    if (program) program->language = NULL;
    return program;
}

/* ---- Running */

RunLimits language_limits(const Language *language, RunLimits limits) {
    limits.memory_bytes += language->headroom_bytes;
    limits.may_fork = limits.may_fork || language->may_fork;
    return limits;
}

GStrv program_command(const Program *program, int64_t memory_bytes) {
    return placeholders_fill_all(program->run, &(Placeholders){.memory_bytes = memory_bytes});
}

Executable *submission_executable(const Program *program, RunLimits limits, int64_t more_room) {
    g_assert(!program->compile_error);
    g_auto(GStrv) command = program_command(program, limits.memory_bytes);
    return executable_new(&(RunPlan){.role = "the program",
                                     .command = (const char *const *)command,
                                     .mounts = (const char *const *)program->language->mounts,
                                     .program_files = program->files,
                                     .limits = language_limits(program->language, limits),
                                     .scratch_bytes = PROGRAM_SCRATCH_BYTES + more_room,
                                     .isolation = program->isolation,
                                     .is_submission = true});
}

/* ---- Whether a language works at all */

/* Ample for a program that does nothing, in any language. */
static const RunLimits probe_limits = {
    .cpu_ms = 30000, .wall_ms = 60000, .memory_bytes = 256 << 20, .output_bytes = 1 << 20};

/* NULL if all is well. */
static char *try_probe(const Language *language, Isolation isolation) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) source = g_bytes_new(language->probe, strlen(language->probe));
    g_autoptr(Sources) sources = sources_of_text(language, source);
    g_autoptr(Program) program =
        compilation_run(sources, &(BuildOptions){.isolation = isolation}, NULL, &error);
    if (!program) return g_strdup(error->message);
    if (program->compile_error) return g_strdup(program->compile_error);
    g_autoptr(Executable) executable = submission_executable(program, probe_limits, 0);
    g_auto(Run) run = {0};
    if (!execute(executable, &(RunInputs){0}, &run, &error)) return g_strdup(error->message);
    if (run_succeeded(&run)) return NULL;
    return *run.errors ? g_strdup(run.errors) : run_describe_end(&run);
}

bool language_check(const Language *language, Isolation isolation, GError **error) {
    static GMutex lock;
    static GHashTable *faults;
    if (!language->probe) return true;
    const Digest key = toolchain_settings(language, isolation);
    core_take_with_lock(&lock);
    if (!faults) faults = g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_contains(faults, key.hex))
        g_hash_table_insert(faults, g_strdup(key.hex), try_probe(language, isolation));
    const char *fault = g_hash_table_lookup(faults, key.hex);
    g_mutex_unlock(&lock);
    core_release();
    return !fault || FAIL(error, STATUS_JURY_FAULT, "even an empty %s program fails here: %.*s",
                          language->name, (int)strcspn(fault, "\n"), fault);
}
