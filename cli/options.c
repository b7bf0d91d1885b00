#include "cli/options.h"

static GOptionEntry entry_of(const Option *option) {
    g_assert(!!option->flag + !!option->number + !!option->text + !!option->texts == 1);
    g_assert((option->path == PATH_WRITTEN) == (option->kind && option->text));
    GOptionEntry entry = {.long_name = option->name,
                          .short_name = option->letter,
                          .description = option->help,
                          .arg_description = option->placeholder};
    if (option->flag) entry.arg = G_OPTION_ARG_NONE, entry.arg_data = option->flag;
    if (option->number) entry.arg = G_OPTION_ARG_INT, entry.arg_data = option->number;
    if (option->text) entry.arg = G_OPTION_ARG_FILENAME, entry.arg_data = option->text;
    if (option->texts) entry.arg = G_OPTION_ARG_FILENAME_ARRAY, entry.arg_data = option->texts;
    return entry;
}

/* As a message names the option. */
static char *flag_of(const Option *option) {
    return option->letter ? g_strdup_printf("-%c", option->letter)
                          : g_strconcat("--", option->name, NULL);
}

bool options_parse(const Option *options, GOptionContext *context, GStrv *words, GError **error) {
    for (const Option *option = options; option->name; option++)
        g_option_context_add_main_entries(context, (GOptionEntry[]){entry_of(option), {0}}, NULL);
    if (!g_option_context_parse_strv(context, words, error)) return false;
    for (const Option *option = options; option->name; option++) {
        if (!option->number || *option->number >= 1) continue;
        g_autofree char *flag = flag_of(option);
        return FAIL(error, STATUS_UNABLE, "%s takes a number from 1", flag);
    }
    return true;
}

static bool check_inputs(const char *flag, const char *path, const char *const *inputs,
                         GError **error) {
    for (; inputs && *inputs; inputs++)
        if (!overwrite_check_input(flag, path, *inputs, error)) return false;
    return true;
}

static bool check_other_options(const Option *options, const Option *output, const char *flag,
                                GError **error) {
    const char *path = *output->text;
    for (const Option *other = options; other->name; other++) {
        if (other == output) continue;
        const char *const one[] = {other->text ? *other->text : NULL, NULL};
        if (other->path == PATH_READ &&
            !check_inputs(flag, path, other->texts ? (const char *const *)*other->texts : one,
                          error))
            return false;
        if (other->path == PATH_WRITTEN && one[0] && outputs_collide(path, one[0]))
            return FAIL(error, STATUS_UNABLE,
                        "%s and --%s both write to %s; give each its own file", flag, other->name,
                        one[0]);
    }
    return true;
}

bool options_check_outputs(const Option *options, const char *const *operands, GError **error) {
    for (const Option *option = options; option->name; option++) {
        if (option->path != PATH_WRITTEN || !*option->text) continue;
        const char *path = *option->text;
        g_autofree char *flag = flag_of(option);
        if ((!option->is_tried_late && !report_file_check(path, error)) ||
            !check_other_options(options, option, flag, error) ||
            (!option->may_be_an_operand && !check_inputs(flag, path, operands, error)) ||
            !overwrite_check_kind(flag, path, option->kind, error))
            return false;
    }
    return true;
}
