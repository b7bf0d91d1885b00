#include "toolkit/formats/cms/plan.h"

#include <errno.h>

#define GEN_FILE "gen/GEN"
#define CASES_FILE "gen/cases.gen"
#define FOUND_FOLDER "gen/found"

/* A generator or a validator of cases.gen, with the names of its arguments. */
typedef struct {
    char *path;
    GStrv parameters;
} Definition;

typedef struct {
    Reader *reader;
    const char *file;
    guint line, tests;
    int subtasks;
    const PlanProgram *solution; /* may be NULL */
    /* What the tests of the subtask under way get. */
    const char *generator, *validator; /* paths; may be NULL */
    GStrv validator_arguments;
    bool always_numbers; /* the validator gets a subtask even if there is none */

    /* For cases.gen alone. */
    GHashTable *generators, *validators; /* Definition by name */
    const Definition *default_generator, *default_validator;
    char *subtask_name;
    GString *gen_text;
} Planner;

#define FAIL_ON_LINE(error, planner, format, ...)                                                  \
    FAIL(error, STATUS_UNABLE, "%s:%u: " format, (planner)->file, (planner)->line, __VA_ARGS__)

/* ---- Programs */

/* The file of a folder that has one of these stems, and that can be run. */
static char *find_program(const Reader *reader, const char *folder, const char *const *stems) {
    g_autoptr(GPtrArray) names = reader_list(reader, folder);
    for (; *stems; stems++) {
        for (guint i = 0; i < names->len; i++) {
            const char *name = names->pdata[i];
            if (g_str_has_prefix(name, *stems) && name + strlen(*stems) == strrchr(name, '.') &&
                (language_of_file(reader->languages, name) || g_str_has_suffix(name, ".sh")))
                return g_build_filename(folder, name, NULL);
        }
    }
    return NULL;
}

/* Python 2 draws other random numbers than Python 3, and most older tasks are written in it. */
static bool is_python_2(const Reader *reader, const char *name) {
    g_autofree char *text = g_str_has_suffix(name, ".py") ? reader_text(reader, name, NULL) : NULL;
    return text && !g_regex_match_simple("\\A#!.*(python|pypy)3", text, 0, 0) &&
           g_regex_match_simple(
               "\\A#!.*(python2|pypy\\b|pypy2)|^\\s*print\\s+[^\\s(=]|\\b(xrange|raw_input)\\(",
               text, G_REGEX_MULTILINE, 0);
}

/* It may import the modules beside it, and read the task's limits. */
static PlanProgram *program_at(Reader *reader, const char *name) {
    static const char *const limits[] = {"limiti.yaml", "constraints.yaml"};
    PlanProgram *program = test_plan_find_program(reader->problem->plan, name);
    if (program) return program;
    program = reader_plan_program(reader, name, (const char *[]){name, NULL});
    if (is_python_2(reader, name)) program->source.language = g_strdup("python2");
    program->source.macros = g_strsplit("EVAL", " ", -1);
    g_autofree char *folder = g_path_get_dirname(name);
    g_autoptr(GPtrArray) names = reader_list(reader, folder);
    for (guint i = 0; g_str_has_suffix(name, ".py") && i < names->len; i++) {
        g_autofree char *module = g_build_filename(folder, names->pdata[i], NULL);
        if (g_str_has_suffix(module, ".py") && !g_str_has_suffix(module, "/main.py"))
            reader_put_beside(reader, module, &program->source, NULL);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_autofree char *file = g_build_filename("gen", limits[i], NULL),
                        *path = reader_file(reader, file, NULL);
        g_autoptr(GBytes) bytes = path ? bytes_of_file(path, SOURCE_MAX_BYTES, NULL) : NULL;
        if (bytes && !program->files) program->files = file_set_new();
        if (bytes) file_set_add(program->files, limits[i], bytes);
    }
    return program;
}

static void add_validator(Reader *reader, const char *name) {
    GArray *validators = reader->problem->validators;
    for (guint i = 0; i < validators->len; i++)
        if (g_str_equal(g_array_index(validators, InputValidator, i).name, name)) return;
    const PlanProgram *program = program_at(reader, name);
    if (program->fault) {
        checks_fail(reader->problem->findings, name, "%s", program->fault);
        return;
    }
    const InputValidator validator = {.name = g_strdup(name),
                                      .source = program_source_copy(&program->source),
                                      .style = VALIDATOR_ON_FILE,
                                      .files =
                                          program->files ? g_ptr_array_ref(program->files) : NULL};
    g_array_append_val(validators, validator);
}

/* ---- Tests */

static Recipe *add_test(Planner *planner, GError **error) {
    Problem *problem = planner->reader->problem;
    if (planner->tests == PLAN_MAX_TESTS) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s has over %d tests", planner->file,
                    PLAN_MAX_TESTS);
        return NULL;
    }
    Recipe *recipe = test_plan_add_recipe(problem->plan, planner->line);
    g_autofree char *input = g_strdup_printf("input/input%u.txt", planner->tests);
    g_autofree char *answer = g_strdup_printf("output/output%u.txt", planner->tests++);
    recipe->solution = planner->solution;
    /* A manager knows the answer itself. */
    if (problem->task.manager.source.path)
        recipe->answer.kind = reader_stores(planner->reader, answer) ? ORIGIN_NONE : ORIGIN_EMPTY;
    else if (planner->solution) recipe->answer.kind = ORIGIN_SOLUTION;
    if (planner->validator) {
        add_validator(planner->reader, planner->validator);
        recipe->validator = g_strdup(planner->validator);
        recipe->validator_arguments = g_strdupv(planner->validator_arguments);
    }
    reader_plan_test(planner->reader, recipe, input, answer);
    return recipe;
}

static bool add_copy(Planner *planner, const char *name, GError **error) {
    Recipe *recipe = add_test(planner, error);
    if (recipe) recipe->input.text = g_strdup(name);
    return recipe && reader_take_origin(planner->reader, name, &recipe->input, error);
}

/* Takes `arguments`. Without a generator, the test must be stored. */
static bool add_call(Planner *planner, const char *generator, GStrv arguments, GError **error) {
    Recipe *recipe = add_test(planner, error);
    if (!recipe) {
        g_strfreev(arguments);
        return false;
    }
    recipe->call.arguments = arguments;
    if (generator) recipe->call.generator = program_at(planner->reader, generator);
    recipe->input =
        generator
            ? (FileOrigin){ORIGIN_CALL, NULL}
            : (FileOrigin){ORIGIN_NONE, g_strdup_printf("input/input%u.txt, like gen/generator.*,",
                                                        planner->tests - 1)};
    return true;
}

static GStrv split_at_blanks(const char *text) {
    g_autofree char *bare = g_strstrip(g_strdup(text));
    return g_regex_split_simple("\\s+", bare, 0, 0);
}

/* ---- gen/GEN */

/* cmsMake gives no number to a task without subtasks, and task-maker gives 1. A validator is for
 * task-maker if its name is English, or if it reads the number without asking whether there is one.
 */
static bool always_takes_number(const Reader *reader, const char *validator) {
    g_autofree char *text = reader_text(reader, validator, NULL);
    return strstr(validator, "validator") ||
           (text && strstr(text, "argv[2]") &&
            !g_regex_match_simple("\\bif\\b.*(argv\\)|argc)\\s*(==|>)", text, 0, 0));
}

static void set_gen_validator_arguments(Planner *planner) {
    const bool is_numbered = planner->subtasks > 0 || planner->always_numbers;
    g_autofree char *number = is_numbered ? g_strdup_printf("%d", MAX(planner->subtasks, 1)) : NULL;
    g_strfreev(planner->validator_arguments);
    planner->validator_arguments = g_strdupv((char *[]){(char *)VALIDATED_FILE, number, NULL});
}

static bool read_gen_line(Planner *planner, char *line, GError **error) {
    char *remark = strchr(line, '#');
    if (remark) *remark++ = '\0';
    remark = remark ? g_strstrip(remark) : NULL;
    set_gen_validator_arguments(planner);
    if (*g_strstrip(line))
        return add_call(planner, planner->generator, split_at_blanks(line), error);
    if (remark && g_str_has_prefix(remark, "ST:")) planner->subtasks++;
    if (!remark || !g_str_has_prefix(remark, "COPY:")) return true;
    remark[strcspn(remark, "#")] = '\0';
    return add_copy(planner, g_strstrip(remark + strlen("COPY:")), error);
}

/* ---- gen/cases.gen */

static void definition_free(gpointer data) {
    Definition *definition = data;
    g_free(definition->path);
    g_strfreev(definition->parameters);
    g_free(definition);
}

/* `words` are a name, a path and the parameters. The first one is the default, until one is called
 * so. */
static bool define(Planner *planner, GHashTable *table, const Definition **first, GStrv words,
                   GError **error) {
    if (g_hash_table_contains(table, words[0]))
        return FAIL_ON_LINE(error, planner, "'%.40s' is defined twice", words[0]);
    Definition *definition = g_new(Definition, 1);
    *definition = (Definition){g_strdup(words[1]), g_strdupv(words + 2)};
    g_hash_table_insert(table, g_strdup(words[0]), definition);
    if (!*first || g_str_equal(words[0], "default")) *first = definition;
    return true;
}

static const Definition *look_up(const Planner *planner, GHashTable *table, const char *name,
                                 GError **error) {
    const Definition *definition = g_hash_table_lookup(table, name);
    return definition || FAIL_ON_LINE(error, planner, "'%.40s' is not defined above", name)
               ? definition
               : NULL;
}

/* Subtasks count from 0 here. */
static bool use_validator(Planner *planner, const Definition *validator, GError **error) {
    static const char *const usual[] = {"INPUT", "ST_NUM", NULL};
    planner->validator = validator ? validator->path : NULL;
    if (!validator) return true;
    g_autofree char *number = g_strdup_printf("%d", planner->subtasks - 1);
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    for (const char *const *name =
             *validator->parameters ? (const char *const *)validator->parameters : usual;
         *name; name++) {
        const char *bare = *name + (**name == '$');
        const char *value = g_str_equal(bare, "INPUT")     ? VALIDATED_FILE
                            : g_str_equal(bare, "ST_NUM")  ? number
                            : g_str_equal(bare, "ST_NAME") ? planner->subtask_name
                                                           : NULL;
        if (!value)
            return FAIL_ON_LINE(error, planner, "the validator's argument $%.40s has no value",
                                bare);
        g_strv_builder_add(arguments, value);
    }
    g_strfreev(planner->validator_arguments);
    planner->validator_arguments = g_strv_builder_end(arguments);
    return true;
}

static bool start_subtask(Planner *planner, GStrv words, GError **error) {
    g_free(planner->subtask_name);
    planner->subtask_name = words[1] ? g_strjoinv("", words + 1) : NULL;
    planner->subtasks++;
    planner->generator = planner->default_generator ? planner->default_generator->path : NULL;
    g_string_append_printf(planner->gen_text, "#ST: %s\n", words[0]);
    if (planner->subtask_name)
        g_string_append_printf(planner->gen_text, "#STNAME: %s\n", planner->subtask_name);
    return use_validator(planner, planner->default_validator, error);
}

static bool add_case(Planner *planner, const char *generator, const char *arguments,
                     GError **error) {
    if (planner->subtasks == 0 || !generator)
        return FAIL_ON_LINE(error, planner, "a test needs a %s line above it",
                            planner->subtasks ? ":GEN" : ":SUBTASK");
    GStrv words = command_words(arguments);
    g_string_append(planner->gen_text, "generated\n");
    return words ? add_call(planner, generator, words, error)
                 : FAIL_ON_LINE(error, planner, "%s", "a quote is not closed");
}

/* :CONSTRAINT holds the arguments to limits, and so changes no test. */
static bool read_command(Planner *planner, const char *name, const char *rest, GError **error) {
    g_auto(GStrv) words = split_at_blanks(rest);
    const bool is_generator = g_str_equal(name, "GEN");
    if (g_str_equal(name, "STDEP")) g_string_append_printf(planner->gen_text, "#STDEP: %s\n", rest);
    if (g_str_equal(name, "STDEP") || g_str_equal(name, "CONSTRAINT")) return true;
    if (!words[0]) return FAIL_ON_LINE(error, planner, "something must follow :%.40s", name);
    if (g_str_equal(name, "SUBTASK")) return start_subtask(planner, words, error);
    if (g_str_equal(name, "COPY")) {
        g_string_append_printf(planner->gen_text, "#COPY: %s\n", rest);
        return add_copy(planner, rest, error);
    }
    if (!is_generator && !g_str_equal(name, "VAL") && !g_str_equal(name, "RUN"))
        return FAIL_ON_LINE(
            error, planner,
            "unknown command :%.40s; use GEN, VAL, SUBTASK, STDEP, COPY, RUN or CONSTRAINT", name);
    GHashTable *table = g_str_equal(name, "VAL") ? planner->validators : planner->generators;
    if (words[1] && !g_str_equal(name, "RUN"))
        return define(planner, table,
                      is_generator ? &planner->default_generator : &planner->default_validator,
                      words, error);
    const Definition *definition = look_up(planner, table, words[0], error);
    if (definition && is_generator) planner->generator = definition->path;
    if (!definition || is_generator) return definition != NULL;
    return table == planner->validators
               ? use_validator(planner, definition, error)
               : add_case(planner, definition->path, rest + strlen(words[0]), error);
}

static bool read_cases_line(Planner *planner, char *line, GError **error) {
    line[strcspn(line, "#")] = '\0';
    if (*g_strstrip(line) != ':')
        return !*line || add_case(planner, planner->generator, line, error);
    const char *start = g_strchug(line + 1);
    g_autofree char *name = g_strndup(start, strcspn(start, " \t"));
    return read_command(planner, name, start + strlen(name) + strspn(start + strlen(name), " \t"),
                        error);
}

/* ---- Adding a test, which joins the last subtask */

static char *append_copy(const char *problem_folder, const char *file, const char *command,
                         const NewTest *test, GError **error) {
    g_autofree char *plan = g_build_filename(problem_folder, file, NULL);
    g_autofree char *folder = g_build_filename(problem_folder, FOUND_FOLDER, NULL);
    g_autofree char *path = g_strdup_printf("%s/%s.txt", folder, test->name);
    g_autofree char *line = g_strdup_printf("%s " FOUND_FOLDER "/%s.txt\n", command, test->name);
    g_autoptr(GString) text = text_file_read(plan, YAML_MAX_BYTES, error);
    if (!text || (g_mkdir_with_parents(folder, 0777) != 0 &&
                  !FAIL(error, STATUS_UNABLE, "%s: %s", folder, g_strerror(errno))))
        return NULL;
    if (text->len > 0 && !g_str_has_suffix(text->str, "\n")) g_string_append_c(text, '\n');
    if (!strstr(text->str, line)) g_string_append(text, line);
    return g_file_set_contents(path, bytes_start(test->input),
                               (gssize)g_bytes_get_size(test->input), error) &&
                   g_file_set_contents(plan, text->str, (gssize)text->len, error)
               ? g_steal_pointer(&path)
               : NULL;
}

static char *add_to_gen(const char *folder, const NewTest *test, GError **error) {
    return append_copy(folder, GEN_FILE, "#COPY:", test, error);
}

static char *add_to_cases(const char *folder, const NewTest *test, GError **error) {
    return append_copy(folder, CASES_FILE, ": COPY", test, error);
}

/* ---- The task */

static bool read_lines(Planner *planner, bool (*read_line)(Planner *, char *, GError **),
                       GError **error) {
    g_autofree char *text = reader_text(planner->reader, planner->file, error);
    g_auto(GStrv) lines = text ? g_strsplit(text, "\n", -1) : NULL;
    for (planner->line = 1; lines && lines[planner->line - 1]; planner->line++)
        if (!read_line(planner, lines[planner->line - 1], error)) return false;
    return text != NULL;
}

static bool read_cases(Planner *planner, GError **error) {
    g_autoptr(GHashTable) generators = planner->generators =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, definition_free);
    G_GNUC_UNUSED g_autoptr(GHashTable) validators = planner->validators =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, definition_free);
    g_autoptr(GString) gen_text = planner->gen_text = g_string_new(NULL);
    if (!read_lines(planner, read_cases_line, error)) return false;
    planned_files_add(planner->reader->planned, GEN_FILE,
                      (PlannedFile){.text = g_strdup(gen_text->str), .replaces_stored = true});
    GHashTableIter each;
    g_hash_table_iter_init(&each, generators);
    for (gpointer definition; g_hash_table_iter_next(&each, NULL, &definition);)
        program_at(planner->reader, ((Definition *)definition)->path);
    return true;
}

/* Inputs that are only stored still get their answers. */
static bool read_stored(Planner *planner, GError **error) {
    set_gen_validator_arguments(planner);
    for (;;) {
        g_autofree char *input = g_strdup_printf("input/input%u.txt", planner->tests);
        if (!reader_stores(planner->reader, input)) return true;
        if (!add_copy(planner, input, error)) return false;
    }
}

bool cms_read_plan(Reader *reader, GError **error) {
    const bool has_cases = reader_has(reader, CASES_FILE), has_gen = reader_has(reader, GEN_FILE);
    g_autofree char *generator =
        find_program(reader, "gen", (const char *[]){"generator", "generatore", NULL});
    g_autofree char *validator =
        find_program(reader, "gen", (const char *[]){"validator", "valida", NULL});
    g_autofree char *solution =
        find_program(reader, "sol", (const char *[]){"solution", "soluzione", NULL});
    Planner planner = {.reader = reader, .file = has_cases ? CASES_FILE : GEN_FILE};
    TestPlan *plan = reader_start_plan(reader, planner.file);
    if (has_cases || has_gen) plan->add_test = has_cases ? add_to_cases : add_to_gen;
    if (solution) planner.solution = program_at(reader, solution);
    if (!has_cases) planner.generator = generator, planner.validator = validator;
    planner.always_numbers = validator && always_takes_number(reader, validator);
    const bool is_read = has_cases ? read_cases(&planner, error)
                         : has_gen ? read_lines(&planner, read_gen_line, error)
                                   : read_stored(&planner, error);
    g_strfreev(planner.validator_arguments);
    g_free(planner.subtask_name);
    return is_read;
}
