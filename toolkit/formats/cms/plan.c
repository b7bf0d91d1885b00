#include "toolkit/formats/cms/plan.h"

#include "toolkit/formats/cms/plan_constraint.h"
#include "toolkit/formats/cms/plan_programs.h"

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
    const Definition *generator; /* may be NULL */
    const char *validator;       /* a path; may be NULL */
    char *subtask_name;          /* may be NULL */
    GStrv validator_arguments;
    const char *variable; /* the one of task-maker's that the validator reads; may be NULL */
    bool always_numbers;  /* the validator gets a subtask even if there is none */

    /* For cases.gen alone. */
    GHashTable *generators, *validators; /* Definition by name */
    const Definition *default_generator, *default_validator;
    GPtrArray *constraints; /* of GStrv: those of the whole task, then those of the subtask */
    guint task_constraints; /* how many come first */
    GString *gen_text;
} Planner;

#define FAIL_ON_LINE(error, planner, format, ...)                                                  \
    FAIL(error, STATUS_UNABLE, "%s:%u: " format, (planner)->file, (planner)->line, __VA_ARGS__)

/* ---- Tests */

/* A run can be given only one variable. */
static void set_validator(Planner *planner, const char *path) {
    static const char *const variables[] = {"TM_SUBTASK_NAME", "TM_SUBTASK", "TM_TESTCASE"};
    if (g_strcmp0(path, planner->validator) == 0) return;
    planner->validator = path;
    planner->variable = NULL;
    g_autofree char *text = path ? reader_text(planner->reader, path, NULL) : NULL;
    for (size_t i = G_N_ELEMENTS(variables); text && i-- > 0;)
        if (strstr(text, variables[i])) planner->variable = variables[i];
}

static char *variable_of_test(const Planner *planner, guint number) {
    const char *name = planner->variable;
    if (!name) return NULL;
    if (g_str_has_suffix(name, "NAME"))
        return planner->subtask_name ? g_strconcat(name, "=", planner->subtask_name, NULL) : NULL;
    return g_strdup_printf("%s=%d", name,
                           g_str_has_suffix(name, "CASE") ? (int)number
                                                          : MAX(planner->subtasks - 1, 0));
}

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
        cms_add_validator(planner->reader, planner->validator);
        recipe->validator = g_strdup(planner->validator);
        recipe->validator_variable = variable_of_test(planner, planner->tests - 1);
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
static bool add_call(Planner *planner, const Definition *generator, GStrv arguments,
                     GError **error) {
    Recipe *recipe = add_test(planner, error);
    if (!recipe) {
        g_strfreev(arguments);
        return false;
    }
    recipe->call.arguments = arguments;
    if (generator) recipe->call.generator = cms_program_at(planner->reader, generator->path);
    if (generator) cms_lend_named_files(planner->reader, &recipe->call);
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
    if (!remark) return true;
    remark[strcspn(remark, "#")] = '\0';
    if (g_str_has_prefix(remark, "ST:")) planner->subtasks++;
    if (g_str_has_prefix(remark, "ST:") || g_str_has_prefix(remark, "STNAME:"))
        g_clear_pointer(&planner->subtask_name, g_free);
    if (g_str_has_prefix(remark, "STNAME:"))
        planner->subtask_name = g_strdup(g_strstrip(remark + strlen("STNAME:")));
    if (!g_str_has_prefix(remark, "COPY:")) return true;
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
    set_validator(planner, validator ? validator->path : NULL);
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
    if (planner->subtasks++ == 0) planner->task_constraints = planner->constraints->len;
    g_ptr_array_set_size(planner->constraints, (gint)planner->task_constraints);
    planner->generator = planner->default_generator;
    g_string_append_printf(planner->gen_text, "#ST: %s\n", words[0]);
    if (planner->subtask_name)
        g_string_append_printf(planner->gen_text, "#STNAME: %s\n", planner->subtask_name);
    return use_validator(planner, planner->default_validator, error);
}

static bool add_constraint(Planner *planner, const char *text, GError **error) {
    GStrv constraint = constraint_parse(text);
    if (constraint) g_ptr_array_add(planner->constraints, constraint);
    return constraint ||
           FAIL_ON_LINE(error, planner, "'%.60s' is no constraint such as 1 <= $N <= 100", text);
}

static bool check_constraints(const Planner *planner, const Definition *generator, GStrv arguments,
                              GError **error) {
    g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *subtask = g_strdup_printf("%d", planner->subtasks - 1);
    g_hash_table_insert(values, (char *)"ST_NUM", subtask);
    for (guint i = 0; generator->parameters[i] && arguments[i]; i++)
        g_hash_table_insert(values, generator->parameters[i], arguments[i]);
    for (guint i = 0; i < planner->constraints->len; i++) {
        if (!constraint_is_broken(planner->constraints->pdata[i], values)) continue;
        g_autofree char *text = g_strjoinv(" ", planner->constraints->pdata[i]),
                        *call = g_strjoinv(" ", arguments);
        return FAIL_ON_LINE(error, planner, "'%.80s' breaks the constraint %.80s", call, text);
    }
    return true;
}

static bool add_case(Planner *planner, const Definition *generator, const char *arguments,
                     GError **error) {
    if (planner->subtasks == 0 || !generator)
        return FAIL_ON_LINE(error, planner, "a test needs a %s line above it",
                            planner->subtasks ? ":GEN" : ":SUBTASK");
    g_auto(GStrv) words = command_words(arguments);
    if (!words) return FAIL_ON_LINE(error, planner, "%s", "a quote is not closed");
    g_string_append(planner->gen_text, "generated\n");
    return check_constraints(planner, generator, words, error) &&
           add_call(planner, generator, g_steal_pointer(&words), error);
}

static bool read_command(Planner *planner, const char *name, const char *rest, GError **error) {
    g_auto(GStrv) words = split_at_blanks(rest);
    const bool is_generator = g_str_equal(name, "GEN");
    if (g_str_equal(name, "STDEP")) g_string_append_printf(planner->gen_text, "#STDEP: %s\n", rest);
    if (g_str_equal(name, "STDEP")) return true;
    if (g_str_equal(name, "CONSTRAINT")) return add_constraint(planner, rest, error);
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
    if (definition && is_generator) planner->generator = definition;
    if (!definition || is_generator) return definition != NULL;
    return table == planner->validators
               ? use_validator(planner, definition, error)
               : add_case(planner, definition, rest + strlen(words[0]), error);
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

/* ---- The task */

static bool read_lines(Planner *planner, bool (*read_line)(Planner *, char *, GError **),
                       GError **error) {
    g_autofree char *text = reader_text(planner->reader, planner->file, error);
    g_auto(GStrv) lines = text ? g_regex_split_simple("\r\n?|\n", text, G_REGEX_RAW, 0) : NULL;
    for (planner->line = 1; lines && lines[planner->line - 1]; planner->line++)
        if (!read_line(planner, lines[planner->line - 1], error)) return false;
    return text != NULL;
}

static bool read_cases(Planner *planner, GError **error) {
    g_autoptr(GHashTable) generators = planner->generators =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, definition_free);
    G_GNUC_UNUSED g_autoptr(GHashTable) validators = planner->validators =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, definition_free);
    G_GNUC_UNUSED g_autoptr(GPtrArray) constraints = planner->constraints =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_autoptr(GString) gen_text = planner->gen_text = g_string_new(NULL);
    if (!read_lines(planner, read_cases_line, error)) return false;
    planned_files_add(planner->reader->planned, CMS_GEN_FILE,
                      (PlannedFile){.text = g_strdup(gen_text->str), .replaces_stored = true});
    GHashTableIter each;
    g_hash_table_iter_init(&each, generators);
    for (gpointer definition; g_hash_table_iter_next(&each, NULL, &definition);)
        cms_program_at(planner->reader, ((Definition *)definition)->path);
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
    const bool has_cases = reader_has(reader, CMS_CASES_FILE),
               has_gen = reader_has(reader, CMS_GEN_FILE);
    g_autofree char *generator =
        cms_find_program(reader, "gen", (const char *[]){"generator", "generatore", NULL});
    g_autofree char *validator =
        cms_find_program(reader, "gen", (const char *[]){"validator", "valida", NULL});
    g_autofree char *solution =
        cms_find_program(reader, "sol", (const char *[]){"solution", "soluzione", NULL});
    Planner planner = {.reader = reader, .file = has_cases ? CMS_CASES_FILE : CMS_GEN_FILE};
    const Definition only_generator = {generator, NULL};
    reader_start_plan(reader, planner.file);
    if (solution) planner.solution = cms_program_at(reader, solution);
    if (!has_cases && generator) planner.generator = &only_generator;
    if (!has_cases) set_validator(&planner, validator);
    planner.always_numbers = validator && always_takes_number(reader, validator);
    const bool is_read = has_cases ? read_cases(&planner, error)
                         : has_gen ? read_lines(&planner, read_gen_line, error)
                                   : read_stored(&planner, error);
    g_strfreev(planner.validator_arguments);
    g_free(planner.subtask_name);
    return is_read;
}
