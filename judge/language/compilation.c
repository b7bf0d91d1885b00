#include "judge/language/compilation.h"

#include <inttypes.h>
#include <signal.h>

#include "base/text_file.h"
#include "judge/language/java_names.h"
#include "judge/language/placeholders.h"

enum { RUN_SCRATCH_BYTES = 16 << 20 };

static void append_first_lines(GString *message, const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", COMPILE_ERROR_MAX_LINES + 1);
    for (size_t i = 0; lines[i]; i++) {
        const glong most = i < COMPILE_ERROR_MAX_LINES ? COMPILE_ERROR_MAX_COLUMNS : 0;
        const glong columns = g_utf8_strlen(lines[i], -1);
        g_string_append_len(message, lines[i],
                            g_utf8_offset_to_pointer(lines[i], MIN(columns, most)) - lines[i]);
        g_string_append(message, columns > most ? "...\n" : "\n");
    }
}

static bool ran_out_of_time(const Run *run) {
    return run->end == RUN_OUT_OF_TIME || run->end == RUN_OUT_OF_WALL_TIME;
}

static char *describe_failure(const Run *run, const RunLimits *limits) {
    GString *message = g_string_new(NULL);
    if (ran_out_of_time(run))
        g_string_printf(message, "compiling took over %" PRId64 " s\n", limits->cpu_ms / 1000);
    else if (run->end == RUN_OUT_OF_MEMORY)
        g_string_printf(message, "compiling took over %" PRId64 " MiB of memory\n",
                        limits->memory_bytes >> 20);
    else if (run->end == RUN_OUT_OF_OUTPUT || run->end == RUN_OUT_OF_SCRATCH ||
             strstr(run->errors, sigdescr_np(SIGXFSZ)))
        g_string_printf(message, "the compiled program is over the limit of %" PRId64 " MiB\n",
                        limits->output_bytes >> 20);
    /* Some compilers complain on standard output. */
    size_t length = 0;
    const char *bytes = g_bytes_get_data(run->output, &length);
    g_autofree char *output = g_utf8_make_valid(bytes, (gssize)MIN(length, ERRORS_SIZE));
    append_first_lines(message, *run->errors ? run->errors : output);
    if (*g_strchomp(message->str)) return g_string_free(message, FALSE);
    g_string_free(message, TRUE);
    g_autofree char *end = run_describe_end(run);
    return g_strconcat("the compiler failed in silence: ", end, NULL);
}

static bool call_compiler(Program *program, GError **error) {
    const Language *language = program->language;
    const Placeholders values = {.source = program->source_name, .main_class = program->main_class};
    g_auto(GStrv) command = placeholders_fill_all(language->compile, &values);
    Call call = {.isolation = program->isolation,
                 .command = (const char *const *)command,
                 .files = program->files,
                 .limits = compile_limits,
                 .mounts = (const char *const *)language->mounts};
    call.limits.cpu_ms = call.limits.wall_ms = language->compile_ms;
    g_auto(Run) run = {0};
    g_autoptr(FileSet) made = NULL;
    if (!call_run(&call, &run, &made, error)) return false;
    program->is_unsure = ran_out_of_time(&run);
    if (!run_succeeded(&run)) program->compile_error = describe_failure(&run, &call.limits);
    else if (made->len > SANDBOX_MAX_FILES)
        program->compile_error = g_strdup_printf(
            "the compiled program is over the limit of %d files", SANDBOX_MAX_FILES);
    else g_ptr_array_extend_and_steal(program->files, g_steal_pointer(&made));
    return true;
}

Program *compilation_run(const Language *language, GBytes *source, Isolation isolation,
                         GError **error) {
    g_autoptr(Program) program = g_new(Program, 1);
    *program = (Program){.language = language, .isolation = isolation, .files = file_set_new()};
    size_t length = 0;
    const char *bytes = g_bytes_get_data(source, &length);

    if (length > SOURCE_MAX_BYTES)
        program->compile_error =
            g_strdup_printf("the source is over the limit of %d MiB", SOURCE_MAX_BYTES >> 20);
    else if (text_is_utf16(bytes, length)) program->compile_error = g_strdup(TEXT_UTF16_MESSAGE);
    if (program->compile_error) return g_steal_pointer(&program);

    /* javac refuses the mark that Windows editors write. */
    const size_t mark = text_mark_length(bytes, length);
    g_autoptr(GBytes) text = g_bytes_new_from_bytes(source, mark, length - mark);
    g_auto(JavaNames) names = java_names_of(text);
    program->main_class = g_steal_pointer(&names.main_class);
    program->source_name =
        placeholders_fill(language->source, &(Placeholders){.public_class = names.public_class});
    file_set_add(program->files, program->source_name, text);
    return !language->compile || call_compiler(program, error) ? g_steal_pointer(&program) : NULL;
}

Sandbox *compilation_sandbox(const Program *program, RunLimits limits) {
    const Language *language = program->language;
    const Placeholders values = {.source = program->source_name,
                                 .main_class = program->main_class,
                                 .memory_bytes = limits.memory_bytes};
    g_auto(GStrv) command = placeholders_fill_all(language->run, &values);
    limits.memory_bytes += language->headroom_bytes;
    limits.may_fork = language->may_fork;
    return sandbox_new((SandboxPlan){.isolation = program->isolation,
                                     .command = (const char *const *)command,
                                     .mounts = (const char *const *)language->mounts,
                                     .program_files = program->files,
                                     .limits = limits,
                                     .scratch_bytes = RUN_SCRATCH_BYTES});
}

void program_free(Program *program) {
    if (!program) return;
    g_free(program->compile_error);
    g_ptr_array_unref(program->files);
    g_free(program->source_name);
    g_free(program->main_class);
    g_free(program);
}
