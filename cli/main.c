/* Picks the subcommand, and turns its result into an exit status. */
#include <errno.h>
#include <locale.h>
#include <stdio.h>

#include "cli/commands.h"
#include "cli/completions.h"
#include "toolkit/base/suggestion.h"
#include "toolkit/report/terminal.h"

#define LIST_COMMAND(name) &command_##name,
static const Command *const commands[] = {FOR_EACH_COMMAND(LIST_COMMAND)};

static void print_usage(FILE *stream) {
    fputs("Usage: pushkit COMMAND [OPTION...] [ARGUMENT...]\n\n"
          "A batch judge and test-data toolkit for programming contests.\n\nCommands:\n",
          stream);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(stream, "  %-9s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\n'pushkit COMMAND --help' gives its options and an example; "
          "'pushkit --version' the version.\n",
          stream);
}

static Status dispatch(int count, char **words, GError **error) {
    if (count == 0) {
        print_usage(stderr);
        return STATUS_UNABLE;
    }
    char *asking_for_help[] = {words[1], (char *)"--help", NULL};
    if (g_str_equal(words[0], "help") && count > 1) {
        words = asking_for_help;
        count = 2;
    }
    if (g_str_equal(words[0], "help") || g_str_equal(words[0], "--help") ||
        g_str_equal(words[0], "-h")) {
        print_usage(stdout);
        return STATUS_OK;
    }
    if (g_str_equal(words[0], "--version")) {
        puts("pushkit " PUSHKIT_VERSION);
        return STATUS_OK;
    }
    if (g_str_equal(words[0], "--completions")) {
        g_autofree char *script =
            completions_script(words[1], commands, G_N_ELEMENTS(commands), error);
        if (script) fputs(script, stdout);
        return script ? STATUS_OK : STATUS_UNABLE;
    }
    const char *names[G_N_ELEMENTS(commands) + 1] = {NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        names[i] = commands[i]->name;
        if (g_str_equal(words[0], names[i]))
            return commands[i]->run(
                &(Arguments){.command = commands[i], .words = words, .count = count}, error);
    }
    g_autofree char *suggestion = suggestion_for(words[0], names);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "pushkit: unknown command '%s'; %s", words[0],
                suggestion);
    return STATUS_UNABLE;
}

int main(int argc, char **argv) {
    /* The user's locale must not decide a byte, and GLib's messages need UTF-8. */
    setlocale(LC_CTYPE, "C.UTF-8");
    g_autoptr(GError) error = NULL;
    const Status status = dispatch(argc - 1, argv + 1, &error);
    if (!error && (fflush(stdout) != 0 || ferror(stdout))) {
        /* A command with files to tidy up dies of its SIGPIPE only on the way out. */
        if (errno == EPIPE) return STATUS_UNABLE;
        g_set_error(&error, PUSHKIT_ERROR, STATUS_UNABLE, "cannot write the output: %s",
                    g_strerror(errno));
    }
    if (!error) return (int)status;
    terminal_print_error(error->message);
    return error->domain == PUSHKIT_ERROR ? error->code : STATUS_UNABLE;
}
