#include "cli/completions.h"

/* A script is three texts, with a line for each command and then the options of each between them.
 */
typedef struct {
    const char *name;
    const char *before_commands, *before_options, *end;
    void (*add_command)(GString *script, const Command *command);
    OptionsListener add_options;
} Shell;

/* ---- bash. Where it offers nothing, bash offers the names of files. */

static void add_bash_command(GString *script, const Command *command) {
    g_string_append_printf(script, " %s", command->name);
}

static void add_bash_options(GString *script, const Command *command, const Option *options) {
    g_string_append_printf(script, "        %s) words='--help", command->name);
    for (const Option *option = options; option->name; option++)
        g_string_append_printf(script, " --%s", option->name);
    g_string_append(script, "' ;;\n");
}

static const Shell bash = {"bash",
                           "# bash completion for pushkit\n"
                           "_pushkit() {\n"
                           "    local current=${COMP_WORDS[COMP_CWORD]} words=\n"
                           "    if [[ $COMP_CWORD == 1 || ${COMP_WORDS[1]} == help ]]; then\n"
                           "        words='help --help --version",
                           "'\n"
                           "    elif [[ $current == -* ]]; then\n"
                           "        case ${COMP_WORDS[1]} in\n",
                           "        esac\n"
                           "    fi\n"
                           "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
                           "}\n"
                           "complete -o default -F _pushkit pushkit\n",
                           add_bash_command,
                           add_bash_options};

/* ---- zsh */

/* Text within a quoted description. */
static void add_zsh_text(GString *script, const char *text) {
    for (; *text; text++) {
        if (strchr("[]:\\", *text)) g_string_append_c(script, '\\');
        if (*text == '\'') g_string_append(script, "'\\''");
        else g_string_append_c(script, *text);
    }
}

static void add_zsh_command(GString *script, const Command *command) {
    g_string_append_printf(script, "        '%s:", command->name);
    add_zsh_text(script, command->summary);
    g_string_append(script, "'\n");
}

static void add_zsh_option(GString *script, const Option *option, const char *flag) {
    const bool is_long = flag[1] == '-';
    g_string_append_printf(script, "        '%s%s%s[", option->texts ? "*" : "", flag,
                           option->placeholder && is_long ? "=" : "");
    add_zsh_text(script, option->help);
    g_string_append_c(script, ']');
    if (option->placeholder) {
        add_zsh_text(g_string_append_c(script, ':'), option->placeholder);
        g_string_append(script, option->path == PATH_FOLDER ? ":_files -/"
                                : option->path == PATH_NONE ? ": "
                                                            : ":_files");
    }
    g_string_append(script, "' \\\n");
}

static void add_zsh_options(GString *script, const Command *command, const Option *options) {
    g_string_append_printf(script, "    %s) _arguments \\\n", command->name);
    for (const Option *option = options; option->name; option++) {
        g_autofree char *flag = g_strconcat("--", option->name, NULL);
        add_zsh_option(script, option, flag);
        if (option->letter) add_zsh_option(script, option, (char[]){'-', option->letter, '\0'});
    }
    g_string_append(script,
                    "        '--help[Show the options and an example]' '*:file:_files' ;;\n");
}

static const Shell zsh = {"zsh",
                          "#compdef pushkit\n"
                          "if ((CURRENT == 2)) || [[ $words[2] == help ]]; then\n"
                          "    local -a subcommands=(\n",
                          "    )\n"
                          "    _describe command subcommands\n"
                          "    return\n"
                          "fi\n"
                          "shift words\n"
                          "((CURRENT--))\n"
                          "case $words[1] in\n",
                          "esac\n",
                          add_zsh_command,
                          add_zsh_options};

char *completions_script(const char *name, const Command *const *commands, size_t count,
                         GError **error) {
    const Shell *const shell = g_strcmp0(name, bash.name) == 0  ? &bash
                               : g_strcmp0(name, zsh.name) == 0 ? &zsh
                                                                : NULL;
    if (!shell) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                    "pushkit: --completions takes bash or zsh");
        return NULL;
    }
    GString *const script = g_string_new(shell->before_commands);
    for (size_t i = 0; i < count; i++) shell->add_command(script, commands[i]);
    g_string_append(script, shell->before_options);
    for (size_t i = 0; i < count; i++) {
        char *words[] = {(char *)commands[i]->name, NULL};
        commands[i]->run(&(Arguments){commands[i], words, 1, shell->add_options, script}, NULL);
    }
    return g_string_free(g_string_append(script, shell->end), FALSE);
}
