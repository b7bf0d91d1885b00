/* A task's folder as CMS's italy_yaml loader reads it. Tests are numbered from 0. Subtasks come
 * from the #ST: lines of gen/GEN, or from score_type_parameters; without them each test has an
 * equal share of 100. A subtask earns its points times the least share that one of its tests
 * earned. */
#include "toolkit/formats/cms/convention.h"
#include "toolkit/formats/common/reader.h"

#define CONFIG_FILE "task.yaml"

enum { TOTAL_POINTS = 100, MAX_TESTS = 100000 };

/* CMS lets a program write a file of up to 1 GiB; no answer is near that. */
enum { OUTPUT_MIB = 256 };

typedef struct {
    double points;
    guint count;
} Subtask;

static bool add_tests(Reader *reader, guint *next, guint count, double points, GError **error) {
    for (const guint end = *next + count; *next < end; ++*next) {
        g_autofree char *name = g_strdup_printf("%03u", *next);
        g_autofree char *input = g_strdup_printf("input/input%u.txt", *next);
        g_autofree char *answer = g_strdup_printf("output/output%u.txt", *next);
        TestCase *test;
        if (!reader_add_test(reader, name, input, answer, &test, error)) return false;
        if (test) test->points = points;
    }
    return true;
}

/* Gives the number of tests. */
static bool read_gen_file(const Reader *reader, GArray *subtasks, int *count, GError **error) {
    g_autofree char *text = reader_text(reader, "gen/GEN", error);
    if (!text) return false;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    *count = 0;
    for (guint i = 0; lines[i]; i++) {
        const char *line = g_strstrip(lines[i]);
        const char *remark = *line == '#' ? line + 1 + strspn(line + 1, " \t") : "";
        Subtask subtask = {0};
        if (g_str_has_prefix(remark, "ST:")) {
            if (!parse_number(remark + strlen("ST:"), &subtask.points) ||
                (subtasks->len == 0 && *count > 0))
                return FAIL(error, STATUS_UNABLE,
                            "gen/GEN:%u: #ST: takes a number, and comes before the first test",
                            i + 1);
            g_array_append_val(subtasks, subtask);
        } else if ((*line && *line != '#') || g_str_has_prefix(remark, "COPY:")) {
            ++*count;
            if (subtasks->len) g_array_index(subtasks, Subtask, subtasks->len - 1).count++;
        }
    }
    return *count <= MAX_TESTS ||
           FAIL(error, STATUS_UNABLE, "gen/GEN has over %d tests", MAX_TESTS);
}

static bool read_parameters(Reader *reader, const YamlNode *list, GArray *subtasks, int most,
                            GError **error) {
    g_array_set_size(subtasks, 0);
    for (guint i = 0; i < yaml_count(list); i++) {
        const YamlNode *pair = yaml_each(list, i);
        Subtask subtask = {0};
        int count = 0;
        if (yaml_count(pair) < 2) return FAIL_TYPE(error, pair, "pairs such as [40, 10]");
        if (!parse_number(yaml_each(pair, 1)->text, &(double){0}))
            return problem_cannot_judge(reader->problem, "subtasks that are given by patterns");
        if (!setting_number(yaml_each(pair, 0), &subtask.points, error) ||
            !yaml_read_int(yaml_each(pair, 1), 0, most, &count, error))
            return false;
        most -= count;
        subtask.count = (guint)count;
        g_array_append_val(subtasks, subtask);
    }
    return true;
}

static bool read_tests(Reader *reader, const YamlNode *config, GError **error) {
    Problem *problem = reader->problem;
    const char *type = setting_text(config, "score_type");
    const YamlNode *parameters = setting(config, "score_type_parameters");
    const bool multiplies = g_strcmp0(type, "GroupMul") == 0;
    const bool is_grouped = multiplies || g_strcmp0(type, "GroupMin") == 0;
    g_autoptr(GArray) subtasks = g_array_new(FALSE, FALSE, sizeof(Subtask));
    int count = 0;
    double total = TOTAL_POINTS, each = 0;
    if (type && !is_grouped && !g_str_equal(type, "Sum"))
        problem_cannot_judge(reader->problem, "the score type %s", type);
    if ((reader_has(reader, "gen/GEN") && !read_gen_file(reader, subtasks, &count, error)) ||
        !yaml_read_int(count ? NULL : setting(config, "n_input"), 1, MAX_TESTS, &count, error) ||
        !setting_number(setting(config, "total_value"), &total, error) ||
        (g_strcmp0(type, "Sum") == 0 && !setting_number(parameters, &each, error)) ||
        (is_grouped && parameters && !read_parameters(reader, parameters, subtasks, count, error)))
        return false;
    guint next = 0;
    if (subtasks->len == 0 || each > 0) {
        problem_add_group(problem, "all", 0, NULL);
        if (!add_tests(reader, &next, (guint)count, 0, error)) return false;
        reader_share_points(reader, 0, each > 0 ? each * count : total);
        return true;
    }
    for (guint i = 0; i < subtasks->len; i++) {
        const Subtask subtask = g_array_index(subtasks, Subtask, i);
        g_autofree char *name = g_strdup_printf("subtask%u", i + 1);
        problem_add_group(problem, name, subtask.points, NULL)->rules.score =
            multiplies ? SCORE_PRODUCT : SCORE_MIN;
        if (!add_tests(reader, &next, subtask.count, subtask.points, error)) return false;
    }
    return true;
}

/* The first of these that is there with the extension of a source, or NULL. */
static char *find_source(const Reader *reader, const char *const *stems) {
    static const char *const extensions[] = {".cpp", ".cc", ".c", ".pas", ".py"};
    for (; *stems; stems++) {
        for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++) {
            g_autofree char *name = g_strconcat(*stems, extensions[i], NULL);
            if (reader_has(reader, name)) return g_steal_pointer(&name);
        }
    }
    return NULL;
}

/* A built checker becomes a folder whose `run` it is. */
static bool take_built_checker(Reader *reader, const char *name, GError **error) {
    g_autofree char *path = reader_file(reader, name, error);
    g_autoptr(GBytes) bytes = path ? bytes_of_file(path, SOURCES_MAX_BYTES + 1, error) : NULL;
    g_autofree char *folder = bytes ? reader_scratch_path(reader, "checker", error) : NULL;
    if (!folder) return false;
    g_autoptr(FileSet) files = file_set_new();
    file_set_add(files, "run", bytes);
    program_source_clear(&reader->problem->checker);
    reader->problem->checker = (ProgramSource){.path = g_strdup(folder), .may_script = true};
    return file_set_write(files, folder, error);
}

/* CMS runs only the built one. The source is taken first, since it runs on any machine. */
static bool read_checker(Reader *reader, GError **error) {
    static const char *const names[] = {"check/checker", "cor/correttore", NULL};
    g_autofree char *source = find_source(reader, names);
    reader->problem->checker_style.convention = &cms_convention;
    if (source) return reader_program(reader, source, &reader->problem->checker, error);
    for (const char *const *name = names; *name; name++)
        if (reader_has(reader, *name)) return take_built_checker(reader, *name, error);
    reader->problem->comparison = g_strdup("case_sensitive line_sensitive");
    return true;
}

static void read_programs(Reader *reader, const YamlNode *config) {
    g_autofree char *grader = find_source(reader, (const char *[]){"sol/grader", "sol/stub", NULL});
    g_autofree char *solution =
        find_source(reader, (const char *[]){"sol/solution", "sol/soluzione", NULL});
    const char *output_only = setting_text(config, "output_only");
    if (grader || reader_has(reader, "check/manager") || reader_has(reader, "cor/manager"))
        problem_cannot_judge(reader->problem, "CMS tasks with a grader or a manager");
    if (output_only && g_ascii_strcasecmp(output_only, "true") == 0)
        problem_cannot_judge(reader->problem, "output-only tasks");
    if (solution) reader_add_submission(reader, solution, KIND_ACCEPTED);
    reader_add_submissions(reader, NULL);
}

/* Without the key, CMS has programs use a file. */
static char *file_name(const YamlNode *config, const char *key, const char *usual) {
    const char *name = yaml_find(config, key) ? setting_text(config, key) : usual;
    return name && *name ? g_strdup(name) : NULL;
}

static const YamlNode *either(const YamlNode *config, const char *key, const char *old_key) {
    return setting(config, key) ? setting(config, key) : setting(config, old_key);
}

static bool read_cms(Reader *reader, GError **error) {
    Problem *problem = reader->problem;
    g_autoptr(YamlTree) tree = reader_yaml(reader, CONFIG_FILE, error);
    if (!tree) return false;
    const YamlNode *config = tree->root, *title = either(config, "title", "nome");
    reader_set_name(reader, title ? title->text : NULL);
    problem->input_file = file_name(config, "infile", "input.txt");
    problem->output_file = file_name(config, "outfile", "output.txt");
    problem->limits.output_bytes = (int64_t)OUTPUT_MIB * MEBIBYTE;
    read_programs(reader, config);
    return setting_amount(either(config, "time_limit", "timeout"), 1000, &problem->limits.time_ms,
                          error) &&
           setting_amount(either(config, "memory_limit", "memlimit"), MEBIBYTE,
                          &problem->limits.memory_bytes, error) &&
           read_checker(reader, error) && read_tests(reader, config, error);
}

static bool recognises(const char *folder) { return folder_has(folder, CONFIG_FILE); }

const PackageReader reader_cms = {"cms", recognises, read_cms};
