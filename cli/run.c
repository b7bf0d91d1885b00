/* pushkit run: runs one program on one input, and shows what it prints and its verdict. */
#include <inttypes.h>

#include "cli/commands.h"
#include "cli/setup.h"
#include "toolkit/formats/list.h"
#include "toolkit/report/terminal.h"
#include "toolkit/verify/trial.h"

/* A terminal gets it escaped, since it is a stranger's text. A file or a pipe gets its bytes. */
static void print_text(FILE *stream, const char *text, size_t length) {
    if (!isatty(fileno(stream))) fwrite(text, 1, length, stream);
    for (const char *end = text + length; isatty(fileno(stream)) && text < end;) {
        const char *line_end = memchr(text, '\n', (size_t)(end - text));
        g_autofree char *line = g_strndup(text, (gsize)((line_end ? line_end : end) - text));
        terminal_print(stream, STYLE_PLAIN, "%s\n", line);
        text = line_end ? line_end + 1 : end;
    }
    fflush(stream);
}

static Status report(const Trial *trial) {
    const Attempt *attempt = &trial->attempt;
    const Ruling *ruling = &attempt->ruling;
    g_autofree char *dialogue = transcript_text(attempt->transcript);
    if (*dialogue) print_text(stdout, dialogue, strlen(dialogue));
    else
        print_text(stdout, bytes_start(attempt->run.output),
                   attempt->run.output ? g_bytes_get_size(attempt->run.output) : 0);
    if (attempt->run.errors) print_text(stderr, attempt->run.errors, strlen(attempt->run.errors));
    const bool is_right = ruling->verdict == VERDICT_AC,
               is_unchecked = is_right && trial->unchecked;
    g_autofree char *award =
        ruling->award.kind == AWARD_FULL
            ? g_strdup("")
            : g_strdup_printf(ruling->award.kind == AWARD_POINTS ? ", %s points"
                                                                 : ", %s of its points",
                              score_text(ruling->award.value).text);
    const char *message = is_unchecked ? trial->unchecked : ruling->message;
    terminal_print(stderr,
                   is_unchecked ? STYLE_NOTICE
                   : is_right   ? STYLE_GOOD
                                : STYLE_BAD,
                   "%s on %s (%" PRId64 " ms, %.1f MiB%s)%s%s\n",
                   is_unchecked ? "Not checked" : verdict_name(ruling->verdict), trial->name,
                   attempt->run.cpu_ms, (double)attempt->run.memory_kib / KIBIBYTE, award,
                   *message ? ": " : "", message);
    return is_right ? STATUS_OK : ruling->verdict == VERDICT_JE ? STATUS_JURY_FAULT : STATUS_WRONG;
}

static bool is_package(const char *path) {
    const PackageReader *reader = reader_for(path);
    return reader && g_strcmp0(reader->name, problem_format_of(path)) == 0;
}

static Status run(Arguments *arguments, GError **error) {
    g_auto(Setup) setup = setup_start();
    const Option options[] = {OPTIONS_SETUP(&setup), OPTION_JOBS(&setup.judging.jobs), {0}};
    if (!arguments_parse(arguments, options, error)) return STATUS_UNABLE;
    const char *operand = arguments->count > 2 ? arguments->words[2] : NULL;
    /* Of a package's tests, only the one that is run is made. */
    const bool needs_tests = !trial_is_of_file(operand) && !is_package(arguments->words[0]);
    g_autoptr(PreparedProblem) prepared =
        setup_load(&setup, arguments->words[0], needs_tests, error);
    g_auto(Trial) trial = {0};
    if (prepared &&
        trial_run(prepared, &setup.judging, arguments->words[1], operand, &trial, error))
        return report(&trial);
    if ((*error)->domain != COMPILE_ERROR) return STATUS_UNABLE;
    print_text(stderr, (*error)->message, strlen((*error)->message));
    terminal_print(stderr, STYLE_BAD, "\nCE: %s does not compile\n", arguments->words[1]);
    g_clear_error(error);
    return STATUS_WRONG;
}

const Command command_run = {
    .name = "run",
    .operands = "PROBLEM SUBMISSION [TEST|FILE|-]",
    .fewest_operands = 2,
    .most_operands = 3,
    .summary = "Run one program on one input, and show its output and verdict",
    .example = "echo '3 1 4' | pushkit run sum mine.cpp -",
    .run = run,
};
