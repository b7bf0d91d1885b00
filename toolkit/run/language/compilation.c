#include "toolkit/run/language/compilation.h"

#include <inttypes.h>
#include <signal.h>

#include "toolkit/run/language/placeholders.h"
#include "toolkit/run/language/precompiled_header.h"
#include "toolkit/run/sandbox/call.h"
#include "toolkit/run/sandbox/mounts.h"

/* The working folder is in memory, and no contest program needs more than a log file there. */
enum { RUN_SCRATCH_BYTES = 16 << 20 };

/* A shell exits with this plus the signal that killed its command. */
enum { SHELL_SIGNAL_BASE = 128 };

/* Where the command of SCRIPTS_LANGUAGE looks for the files. */
#define SCRIPTS_FOLDER ".source/"

/* ---- Why it failed */

static char *first_lines(const char *text) {
    GString *message = g_string_new(NULL);
    g_auto(GStrv) lines =
        g_strsplit(text + strspn(text, "\r\n"), "\n", COMPILE_ERROR_MAX_LINES + 1);
    for (size_t i = 0; lines[i]; i++) {
        const glong most = i < COMPILE_ERROR_MAX_LINES ? COMPILE_ERROR_MAX_COLUMNS : 0;
        const glong columns = g_utf8_strlen(lines[i], -1);
        g_string_append_len(message, lines[i],
                            g_utf8_offset_to_pointer(lines[i], MIN(columns, most)) - lines[i]);
        g_string_append(message, columns > most ? "...\n" : "\n");
    }
    return g_strchomp(g_string_free(message, FALSE));
}

/* Searches only the lines that a tool writes in its own name, as in "g++: fatal error: ...". The
 * others have a place in the source or are indented, and may quote whatever the source says. */
static bool tool_says(const Run *run, const char *words) {
    g_autofree char *pattern = g_strconcat("^(?![^\\s]*:\\d)[^\\s\\d].*(?:", words, ")", NULL);
    return g_regex_match_simple(pattern, run->errors, G_REGEX_MULTILINE, 0);
}

static bool ran_out_of_time(const Run *run) {
    return run->end == RUN_OUT_OF_TIME || run->end == RUN_OUT_OF_WALL_TIME;
}

static bool made_too_much(const Run *run) {
    return run->end == RUN_OUT_OF_OUTPUT || run->end == RUN_OUT_OF_SCRATCH ||
           tool_says(run, "File size limit exceeded|File too large|file too large");
}

/* By a signal that no compiler brings on itself; perhaps only its child was, as gcc, rustc and go
 * each tell in their own words. */
static bool was_killed(const Run *run) {
    if (run->end != RUN_EXITED && run->end != RUN_SIGNALLED) return false;
    const int number = run->end == RUN_SIGNALLED ? run->code : run->code - SHELL_SIGNAL_BASE;
    return number == SIGKILL || number == SIGTERM || number == SIGHUP || number == SIGINT ||
           tool_says(run, "(Killed|Terminated|Hangup|Interrupt) (signal terminated|\\(program)|"
                          "terminated with signal (1|2|9|15) |signal: (9|15|killed|terminated)|"
                          "command failed: (Killed|Terminated)");
}

/* Whether a busy machine could be why it failed. */
static bool was_strained(const Run *run) {
    return ran_out_of_time(run) || run->end == RUN_OUT_OF_MEMORY || run->end == RUN_STARVED ||
           run->end == RUN_SIGNALLED ||
           tool_says(run, "(?i)out of memory|memory exhausted|cannot allocate memory|"
                          "OutOfMemoryError|insufficient memory|memory allocation|failed to map|"
                          "temporarily unavailable|no space left|internal compiler error");
}

static char *describe_failure(const Run *run, const RunLimits *limits) {
    if (ran_out_of_time(run))
        return g_strdup_printf("compiling took over %" PRId64 " s", limits->cpu_ms / 1000);
    if (run->end == RUN_OUT_OF_MEMORY)
        return g_strdup_printf("compiling took over %" PRId64 " MiB of memory",
                               limits->memory_bytes >> 20);
    if (made_too_much(run))
        return g_strdup_printf("the compiled program is over the limit of %" PRId64 " MiB",
                               limits->output_bytes >> 20);
    /* Some compilers complain on standard output. */
    g_autofree char *output = g_utf8_make_valid(
        bytes_start(run->output), (gssize)MIN(g_bytes_get_size(run->output), ERRORS_SIZE));
    g_autofree char *text = g_strconcat(run->errors, output, NULL);
    g_autofree char *message = first_lines(text), *end = run_describe_end(run);
    if (was_killed(run))
        return g_strconcat("the compiler was killed from outside: ", *message ? message : end,
                           NULL);
    return *message ? g_steal_pointer(&message)
                    : g_strconcat("the compiler failed in silence: ", end, NULL);
}

/* What the compiler let through, but cannot be run. NULL if all is well. */
static char *find_flaw(const Program *program, const Sources *sources) {
    const Language *language = program->language;
    if (program->files->len > SANDBOX_MAX_FILES)
        return g_strdup_printf("the compiled program is over the limit of %d files",
                               SANDBOX_MAX_FILES);
    if (language_is_scripts(language) && !file_set_find(program->files, "run"))
        return g_strdup("the build script left no ordinary file called run");
    if (g_str_has_suffix(language->compile[0], "javac") && sources->main_class &&
        !sources->has_main_class)
        return g_strdup("no class has the method public static void main(String[])");
    return NULL;
}

/* ---- Compiling */

Program *compilation_new_program(const Sources *sources, Isolation isolation) {
    Program *program = g_new(Program, 1);
    *program = (Program){.language = sources->language,
                         .isolation = isolation,
                         .files = file_set_new(),
                         .source_name = g_strdup(sources->compiled[0]),
                         .main_class = g_strdup(sources->main_class)};
    return program;
}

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

static bool call_compiler(const Sources *sources, Call call, GBytes *header, Run *run,
                          FileSet **made, GError **error) {
    const Language *language = sources->language;
    g_auto(GStrv) words = placeholders_fill_all(
        language->compile,
        &(Placeholders){.sources = sources->compiled, .main_class = sources->main_class});
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (language->needs_home) {
        g_autoptr(Mounts) visible = mounts_new(call.mounts);
        if (!start_with_home(builder, visible, words[0], error)) return false;
    }
    g_strv_builder_addv(builder, (const char **)words + language->needs_home);
    g_autoptr(FileSet) files = file_set_new();
    copy_files(files, sources->files, language_is_scripts(language) ? SCRIPTS_FOLDER : "");
    if (header) precompiled_header_offer(header, &call, files, builder);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    call.command = (const char *const *)command;
    call.files = files;
    return call_run(&call, run, made, error);
}

/* A compiler's own cache and settings, which it keeps in its home, are no part of the program. */
static void add_made_files(Program *program, const FileSet *made) {
    for (guint i = 0; i < made->len; i++) {
        const NamedFile *file = file_set_at(made, i);
        if (!program->language->needs_home ||
            !(g_str_has_prefix(file->name, ".cache/") || g_str_has_prefix(file->name, ".config/")))
            file_set_add(program->files, file->name, file->bytes);
    }
}

static void note_failure(Program *program, const Run *run, const RunLimits *limits, bool is_alone) {
    const bool is_too_large = made_too_much(run), is_killed = was_killed(run),
               is_strained = was_strained(run);
    /* A syntax error is one under any ulimit. */
    char *trouble =
        is_too_large || is_killed || is_strained ? run_describe_machine_trouble(run) : NULL;
    program->compile_error = trouble ? trouble : describe_failure(run, limits);
    program->is_unsure = trouble || (!is_too_large && (is_killed || (is_strained && !is_alone)));
}

Program *compilation_run(const Sources *sources, const BuildOptions *options, GBytes *header,
                         GError **error) {
    const Language *language = sources->language;
    g_autoptr(Program) program = compilation_new_program(sources, options->isolation);
    program->compile_error = g_strdup(sources->refusal);
    if (sources->refusal) return g_steal_pointer(&program);
    if (!language_is_scripts(language)) copy_files(program->files, sources->files, "");
    if (!language->compile) return g_steal_pointer(&program);

    Call call = {.isolation = options->isolation,
                 .limits = compile_limits,
                 .mounts = (const char *const *)language->mounts};
    call.limits.cpu_ms = call.limits.wall_ms = language->compile_ms;
    g_auto(Run) run = {0};
    g_autoptr(FileSet) made = NULL;
    if (!call_compiler(sources, call, header, &run, &made, error)) return NULL;
    if (run_succeeded(&run)) {
        add_made_files(program, made);
        program->compile_error = find_flaw(program, sources);
        if (run.errors && *run.errors) program->warnings = first_lines(run.errors);
    } else {
        note_failure(program, &run, &call.limits, options->is_alone);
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

static GStrv compilation_run_command(const Program *program, int64_t memory_bytes) {
    char *const sources[] = {program->source_name, NULL};
    return placeholders_fill_all(program->language->run,
                                 &(Placeholders){.sources = sources,
                                                 .main_class = program->main_class,
                                                 .memory_bytes = memory_bytes});
}

Sandbox *compilation_sandbox(const Program *program, RunLimits limits) {
    const Language *language = program->language;
    g_auto(GStrv) command = compilation_run_command(program, limits.memory_bytes);
    limits.memory_bytes += language->headroom_bytes;
    limits.may_fork = language->may_fork;
    return sandbox_new((SandboxPlan){.isolation = program->isolation,
                                     .command = (const char *const *)command,
                                     .mounts = (const char *const *)language->mounts,
                                     .program_files = program->files,
                                     .limits = limits,
                                     .scratch_bytes = RUN_SCRATCH_BYTES});
}
