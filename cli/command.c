#include "cli/command.h"

#include <errno.h>
#include <stdio.h>

#include "toolkit/formats/load.h"
#include "toolkit/formats/unpack.h"
#include "toolkit/report/report_file.h"

int default_jobs(void) { return (int)g_get_num_processors(); }

/* GLib takes "-j 2" but not make's "-j2". */
static GStrv with_jobs_split(const Arguments *arguments) {
    GPtrArray *words = g_ptr_array_new();
    bool in_options = true;
    for (int i = 0; i < arguments->count; i++) {
        const char *word = arguments->words[i];
        in_options = in_options && !g_str_equal(word, "--");
        if (in_options && g_str_has_prefix(word, "-j") && g_ascii_isdigit(word[2])) {
            g_ptr_array_add(words, g_strdup("-j"));
            word += 2;
        }
        g_ptr_array_add(words, g_strdup(word));
    }
    g_ptr_array_add(words, NULL);
    return (GStrv)g_ptr_array_free(words, FALSE);
}

/* Drops the command's name, and the "--" that GLib leaves before an operand with a dash. */
static void keep_operands(Arguments *arguments, GStrv words) {
    bool separator_seen = false;
    arguments->count = 0;
    for (char **word = words + 1; *word; word++) {
        if (!separator_seen && g_str_equal(*word, "--")) separator_seen = true;
        else arguments->words[arguments->count++] = (char *)g_intern_string(*word);
    }
    arguments->words[arguments->count] = NULL;
}

bool arguments_parse(Arguments *arguments, const Option *options, GError **error) {
    const Command *command = arguments->command;
    if (arguments->listener) {
        arguments->listener(arguments->listener_text, command, options);
        return false;
    }
    g_autofree char *program = g_strconcat("pushkit ", command->name, NULL);
    g_autofree char *example = g_strdup_printf("Example:\n  %s\n", command->example);
    g_autoptr(GOptionContext) context = g_option_context_new(command->operands);
    g_autoptr(GError) cause = NULL;
    g_auto(GStrv) words = with_jobs_split(arguments);
    g_set_prgname(program);
    g_option_context_set_summary(context, command->summary);
    g_option_context_set_description(context, example);
    if (!options_parse(options, context, &words, &cause))
        return FAIL(error, STATUS_UNABLE, "%s: %s; see %s --help", program, cause->message,
                    program);
    keep_operands(arguments, words);
    if (arguments->count < command->fewest_operands || arguments->count > command->most_operands)
        return FAIL(error, STATUS_UNABLE, "%s: too %s arguments; usage: %s [OPTION...] %s", program,
                    arguments->count < command->fewest_operands ? "few" : "many", program,
                    command->operands);
    return options_check_outputs(options, (const char *const *)arguments->words, error);
}

bool arguments_share_stdin(const Arguments *arguments, GError **error) {
    int readers = 0;
    for (int i = 0; i < arguments->count; i++) readers += g_str_equal(arguments->words[i], "-");
    return readers <= 1 || FAIL(error, STATUS_UNABLE, "only one file can be \"-\", standard input");
}

Spec *load_maze_problem(const char *path, GError **error) {
    g_autofree char *folder = is_settings_file(path) ? g_path_get_dirname(path) : g_strdup(path);
    const char *format = problem_format_of(folder);
    const bool is_archive =
        g_file_test(folder, G_FILE_TEST_IS_REGULAR) &&
        g_regex_match_simple("\\.(zip|kpp|tar|t?gz|7z)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    const bool is_foreign = format && !g_str_equal(format, FORMAT_OWN) &&
                            !(is_settings_file(path) && g_str_equal(format, FORMAT_PLAIN));
    if (!is_archive && !is_foreign) return spec_load(path, error);
    g_set_error(
        error, PUSHKIT_ERROR, STATUS_UNABLE,
        "%s: this command works only on maze problems, as folders with pushkit's own " SPEC_FILE
        "; judge, verify and audit take any problem",
        path);
    return NULL;
}

bool parse_variant(const char *name, const Variant **variant, GError **error) {
    *variant = name ? variant_named(name) : NULL;
    if (!name || *variant) return true;
    g_autoptr(GString) known = g_string_new(NULL);
    for (const Variant *const *each = variants; *each; each++)
        g_string_append_printf(known, "%s%s", known->len ? " or " : "", (*each)->name);
    return FAIL(error, STATUS_UNABLE, "unknown variant '%s'; use %s", name, known->str);
}

static bool parse_limit(const char *command, const char *option, const char *text, Quantity kind,
                        int64_t *amount, GError **error) {
    return !text || quantity_parse(text, kind, amount) ||
           FAIL(error, STATUS_UNABLE, "pushkit %s: %s takes %s, not '%s'", command, option,
                quantity_wanted(kind), text);
}

bool parse_limits(const char *command, const char *time, const char *memory, JudgeLimits *limits,
                  GError **error) {
    return parse_limit(command, "--time-limit", time, QUANTITY_TIME, &limits->time_ms, error) &&
           parse_limit(command, "--memory-limit", memory, QUANTITY_MEMORY, &limits->memory_bytes,
                       error);
}

bool parse_max_tests(const char *text, guint *most, GError **error) {
    guint64 number = 0;
    if (text && !g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT, &number, NULL))
        return FAIL(error, STATUS_UNABLE, "--max-tests takes a whole number from 1, not '%.40s'",
                    text);
    *most = (guint)number;
    return true;
}

static bool parse_ties(const char *name, TieRule *ties, GError **error) {
    if (!name) return true;
    *ties = g_str_equal(name, "canonical") ? TIES_CANONICAL : TIES_ANY;
    if (*ties == TIES_CANONICAL || g_str_equal(name, "any")) return true;
    return FAIL(error, STATUS_UNABLE, "unknown tie rule '%s'; use any or canonical", name);
}

void rule_options_clear(RuleOptions *options) {
    g_free(options->variant);
    g_free(options->ties);
    g_free(options->problem);
}

bool parse_rules(const RuleOptions *options, CheckRules *rules, MazeLimits *limits,
                 GError **error) {
    *rules = (CheckRules){NULL, TIES_ANY};
    if (!parse_variant(options->variant, &rules->variant, error)) return false;
    if (options->problem) {
        if (rules->variant)
            return FAIL(error, STATUS_UNABLE, "%s: give --variant or --problem, not both",
                        g_get_prgname());
        g_autoptr(Spec) spec = load_maze_problem(options->problem, error);
        if (!spec) return false;
        *rules = spec_check_rules(spec);
        if (limits) *limits = spec->maze_limits;
    }
    return parse_ties(options->ties, &rules->ties, error);
}

bool write_result(const char *path, const char *bytes, size_t length, GError **error) {
    if (g_str_equal(path, "-")) {
        if (length == 0 || fwrite(bytes, 1, length, stdout) == length) return true;
        return FAIL(error, STATUS_UNABLE, "cannot write the output: %s", g_strerror(errno));
    }
    FILE *const stream = fmemopen((void *)bytes, length, "r");
    if (!stream) return FAIL(error, STATUS_UNABLE, "%s: cannot write: %s", path, g_strerror(errno));
    return report_file_finish(stream, path, error);
}
