/* How a Polygon package makes its tests. A standard export has only the manual ones, and perhaps no
 * answers. The others have a command of its script: one of the package's executables, and
 * arguments. */
#include "toolkit/formats/common/plan.h"
#include "toolkit/formats/polygon/plan_port.h"
#include "toolkit/formats/polygon/read.h"

/* The script knows an executable by its file's name, without the extension. */
static bool is_called(xmlNode *executable, const char *name) {
    g_autofree char *path = xml_text(executable, "source/@path");
    g_autofree char *base = path ? g_path_get_basename(path) : NULL;
    if (base && strrchr(base, '.') && !g_str_equal(base, name)) *strrchr(base, '.') = '\0';
    return base && g_str_equal(base, name);
}

/* Polygon's 64-bit compilers say so in their names, as cpp.gcc13-64-winlibs-g++20 does. */
static bool read_generator(Reader *reader, xmlNode *node, ProgramSource *source, GError **error) {
    return polygon_read_tool(reader, node, source, error) &&
           (xml_find(node, "source[contains(@type, '64')]") ||
            polygon_port_testlib(reader, source, error));
}

static const PlanProgram *generator_named(Reader *reader, xmlNode *test, const char *name) {
    PlanProgram *program = test_plan_find_program(reader->problem->plan, name);
    if (program) return program;
    program = test_plan_add_program(reader->problem->plan, name);
    g_autoptr(GPtrArray) executables = xml_find_all(test, "/problem/files/executables/executable");
    g_autoptr(GError) error = NULL;
    for (guint i = 0; i < executables->len && !program->source.path && !error; i++)
        if (is_called(executables->pdata[i], name))
            read_generator(reader, executables->pdata[i], &program->source, &error);
    if (error) program->fault = g_strdup(error->message);
    else if (!program->source.path)
        program->fault = g_strdup_printf("the package has no executable called %s", name);
    return program;
}

/* A command that writes several tests names each file by its number, with zeros in front or not. */
static GStrv files_for(const char *from_file, guint number) {
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_strv_builder_add(names, from_file);
    for (int width = 1; width <= 3; width++) {
        g_autofree char *name = g_strdup_printf("%0*u", width, number);
        g_strv_builder_add(names, name);
    }
    return g_strv_builder_end(names);
}

static bool read_call(Reader *reader, xmlNode *test, const char *command, guint number,
                      GeneratorCall *call) {
    g_auto(GStrv) words = command_words(command);
    if (!words || !words[0]) return false;
    g_autofree char *from_file = xml_text(test, "@from-file");
    *call = (GeneratorCall){.generator = generator_named(reader, test, words[0]),
                            .arguments = g_strdupv(words + 1),
                            .seed_use = from_file ? SEED_NONE : SEED_BY_ARGUMENTS,
                            .input_files = from_file ? files_for(from_file, number) : NULL,
                            .never_prints_input = from_file != NULL};
    return true;
}

/* Without a solution that can write it, a stored answer stays. */
static OriginKind origin_of_answer(const Problem *problem) {
    for (guint i = 0; problem->task.passes == 0 && i < problem->jury->len; i++)
        if (jury_at(problem->jury, i)->is_model) return ORIGIN_SOLUTION;
    return ORIGIN_NONE;
}

bool polygon_plan_test(Reader *reader, xmlNode *test, guint number, const char *input,
                       const char *answer, GError **error) {
    Problem *problem = reader->problem;
    if (!problem->plan) reader_start_plan(reader, POLYGON_CONFIG_FILE)->port = polygon_port;
    g_autofree char *command = xml_text(test, "@cmd");
    const OriginKind answer_kind = origin_of_answer(problem);
    const bool has_answer = reader_stores(reader, answer);
    /* What nothing can make is left to the reader, which says that it is missing. */
    if ((!command && !reader_stores(reader, input)) ||
        (answer_kind == ORIGIN_NONE && !has_answer && !problem->interactor.path))
        return true;
    Recipe *recipe = test_plan_add_recipe(problem->plan, xmlGetLineNo(test));
    recipe->answer.kind = answer_kind == ORIGIN_NONE && !has_answer ? ORIGIN_EMPTY : answer_kind;
    if (command && read_call(reader, test, command, number, &recipe->call))
        recipe->input.kind = ORIGIN_CALL;
    else if (!reader_stores(reader, input))
        return FAIL_IN_XML(error, test, "a quote in '%.80s' is not closed", command);
    reader_plan_test(reader, recipe, input, answer);
    return true;
}
