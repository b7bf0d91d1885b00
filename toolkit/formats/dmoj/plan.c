#include "toolkit/formats/dmoj/plan.h"

#include "toolkit/formats/common/known.h"

static const Known generator_keys[] = {
    {HONOURED, "source flags args time_limit memory_limit language", NULL},
    {HARMLESS, "compiler_time_limit", NULL},
    {0}};

/* The judge gives each argument as Python prints its value. */
static GStrv arguments_of(const YamlNode *list) {
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    for (guint i = 0; i < yaml_count(list); i++) {
        const YamlNode *node = yaml_each(list, i);
        g_autoptr(GString) text = g_string_new(node->text);
        if (node->kind == NODE_PLAIN &&
            g_regex_match_simple("^(true|yes|on|false|no|off)$", text->str, G_REGEX_CASELESS, 0))
            g_string_assign(text,
                            g_regex_match_simple("^(true|yes|on)$", text->str, G_REGEX_CASELESS, 0)
                                ? "True"
                                : "False");
        if (node->kind == NODE_PLAIN &&
            g_regex_match_simple("^[-+]?(0[0-7_]+|0x[0-9a-fA-F_]+|[1-9][0-9_]{0,17})$", text->str,
                                 0, 0)) {
            g_string_replace(text, "_", "", 0);
            g_string_printf(text, "%" G_GINT64_FORMAT, g_ascii_strtoll(text->str, NULL, 0));
        }
        g_strv_builder_add(arguments, text->str);
    }
    return g_strv_builder_end(arguments);
}

/* NULL where the file's extension tells as much. */
static char *language_of(const char *executor, const char *file) {
    if (!executor)
        return g_regex_match_simple("\\.(cpp|cc)$", file, 0, 0) ? g_strdup("cpp20")
               : g_str_has_suffix(file, ".py2")                 ? g_strdup("python2")
                                                                : NULL;
    static const char *const names[][2] = {{"PY2", "python2"}, {"PYPY", "python2"},
                                           {"PYPY3", "pypy"},  {"CPP03", "cpp98"},
                                           {"CPP20", "cpp20"}, {"CPP23", "cpp23"}};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_str_equal(executor, names[i][0])) return g_strdup(names[i][1]);
    return NULL;
}

static const PlanProgram *read_generator(Reader *reader, const YamlNode *node, GError **error) {
    const YamlNode *map = node->kind == NODE_MAP ? node : NULL,
                   *source = map ? setting(map, "source") : node;
    g_auto(GStrv) files = arguments_of(source);
    if (!files[0] || !*files[0]) {
        yaml_set_type_error(error, node, "a source file, a list of them, or a map with 'source'");
        return NULL;
    }
    /* A header may be listed first. */
    for (GStrv file = files; *file && !language_of_file(reader->languages, files[0]); file++) {
        char *first = files[0];
        files[0] = *file;
        *file = first;
    }
    /* Cases may give one source other settings. */
    g_autofree char *name =
        map && map != setting(node->tree->root, "generator")
            ? g_strdup_printf("%s (line %" G_GINT64_FORMAT ")", files[0], node->place.line)
            : g_strdup(files[0]);
    PlanProgram *program = test_plan_find_program(reader->problem->plan, name);
    if (program) return program;
    program = reader_plan_program(reader, name, (const char *const *)files);
    program->source.language = language_of(setting_text(map, "language"), files[0]);
    program->source.flags = arguments_of(setting(map, "flags"));
    return reader_check_keys(reader, map, generator_keys, error) &&
                   setting_amount(setting(map, "time_limit"), 1000, &program->time_ms, error) &&
                   setting_amount(setting(map, "memory_limit"), KIBIBYTE, &program->memory_bytes,
                                  error)
               ? program
               : NULL;
}

static bool take_file(const Dmoj *dmoj, const DmojCase *given, const char *name, FileOrigin *origin,
                      GError **error) {
    if (!name) return true;
    *origin = (FileOrigin){ORIGIN_FILE, dmoj_file(dmoj, name, error)};
    return origin->text && (given->is_binary || reader_clean_text(dmoj->reader, &origin->text,
                                                                  CLEAN_EVERY_LINE_END, error));
}

bool dmoj_plan_case(const Dmoj *dmoj, const DmojCase *given, char **input, char **answer,
                    GError **error) {
    Reader *reader = dmoj->reader;
    Problem *problem = reader->problem;
    if (given->input && (yaml_count(given->arguments) > 0 || given->generator_input))
        return FAIL_AT(error, given->item,
                       "a case has either 'in', or 'generator_args' and 'generator_in'");
    *input = g_strdup_printf(".generated/%u.in", problem->tests->len);
    *answer = g_strdup_printf(".generated/%u.ans", problem->tests->len);
    if (!problem->plan) reader_start_plan(reader, given->item->tree->name);
    Recipe *recipe = test_plan_add_recipe(problem->plan, given->item->place.line);
    const YamlNode *arguments =
        yaml_count(given->arguments) > 0 ? given->arguments : setting(given->generator, "args");
    recipe->input.kind = recipe->answer.kind = ORIGIN_CALL;
    recipe->call = (GeneratorCall){.generator = read_generator(reader, given->generator, error),
                                   .arguments = arguments_of(arguments),
                                   .answers_on_standard_error = true,
                                   .evens_answer = !given->is_binary};
    if (!recipe->call.generator ||
        (given->generator_input &&
         !(recipe->call.standard_input = dmoj_file(dmoj, given->generator_input, error))) ||
        !take_file(dmoj, given, given->input, &recipe->input, error) ||
        !take_file(dmoj, given, given->answer, &recipe->answer, error))
        return false;
    reader_plan_test(reader, recipe, *input, *answer);
    return true;
}
