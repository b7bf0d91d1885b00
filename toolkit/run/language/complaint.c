#include "toolkit/run/language/complaint.h"

#include <inttypes.h>
#include <signal.h>
#include <sys/statvfs.h>

/* About a screenful. */
enum { COMPILE_ERROR_MAX_LINES = 20, COMPILE_ERROR_MAX_COLUMNS = 200 };

/* A shell exits with this plus the signal that killed its command. */
enum { SHELL_SIGNAL_BASE = 128 };

static const char *earlier(const char *a, const char *b) { return a && (!b || a < b) ? a : b; }

/* Go heads its errors with "# PACKAGE". */
static const char *first_words(const char *output) {
    const char *words = output + strspn(output, " \t\r\n");
    const char *next = strchr(words, '\n');
    return *words == '#' && next && g_ascii_isgraph(next[1]) ? next + 1 : words;
}

char *first_complaint(const char *output) {
    if (!output) output = "";
    /* The linker's own "error:" says only that it failed. */
    const char *line = strcasestr(output, "undefined reference");
    /* Rust writes "error[E0425]:", and Free Pascal "Fatal:". */
    if (!line)
        line = earlier(strcasestr(output, "error:"),
                       earlier(strstr(output, "error["), strstr(output, "Fatal:")));
    if (!line) line = strcasestr(output, "warning:");
    if (!line) line = first_words(output);
    while (line > output && line[-1] != '\n') line--;
    return g_strndup(line, strcspn(line, "\r\n"));
}

char *first_lines(const char *text) {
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

/* ---- Why it failed */

/* Searches only the lines that a tool writes in its own name, as in "g++: fatal error: ...". The
 * others have a place in the source or are indented, and may quote whatever the source says. */
static bool tool_says(const Run *run, const char *words) {
    g_autofree char *pattern =
        g_strconcat("^(?![^\\s]*:\\d|.*:\\d+:\\d+: )[^\\s\\d].*(?:", words, ")", NULL);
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
        return g_strdup_printf("compiling took over %g s", (double)limits->cpu_ms / 1000);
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

/* Without a sandbox the compiler works in TMPDIR. A source could quote the words, so the disk must
 * also have less room than a compiler may use. */
static bool filled_the_disk(const Run *run, const RunPlan *plan) {
    struct statvfs disk;
    if (plan->isolation == ISOLATION_SANDBOX) return false;
    if (tool_says(run, "Disk quota exceeded")) return true;
    return strcasestr(run->errors, "no space left") && statvfs(g_get_tmp_dir(), &disk) == 0 &&
           (int64_t)(disk.f_bavail * disk.f_frsize) < 3 * plan->limits.output_bytes;
}

CompilerFailure compiler_failure(const Run *run, const RunPlan *plan, bool is_alone) {
    if (filled_the_disk(run, plan))
        return (CompilerFailure){
            g_strdup_printf("%s is too full to compile in; make room, or set TMPDIR",
                            g_get_tmp_dir()),
            .is_unsure = true};
    const bool is_too_large = made_too_much(run), is_killed = was_killed(run),
               is_strained = was_strained(run);
    /* A syntax error is one under any ulimit. */
    char *trouble =
        is_too_large || is_killed || is_strained ? run_describe_machine_trouble(run) : NULL;
    return (CompilerFailure){trouble ? trouble : describe_failure(run, &plan->limits),
                             trouble ||
                                 (!is_too_large && (is_killed || (is_strained && !is_alone)))};
}
