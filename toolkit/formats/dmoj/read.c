/* A problem's folder as DMOJ's judge reads it, by its init.yml. A batch is all or nothing. After a
 * failed case or batch that has no points, DMOJ skips all the rest, so each later group needs it.
 * The limits of time and memory are typed into the site, and few packages have them. */
#include "toolkit/base/archive.h"
#include "toolkit/formats/common/reader.h"
#include "toolkit/formats/dmoj/convention.h"

#define CONFIG_FILE "init.yml"

/* DMOJ's defaults. */
enum { OUTPUT_BYTES = (int64_t)24 * MEBIBYTE, FLOAT_DIGITS = 6 };

typedef struct {
    Reader *reader;
    const YamlNode *config;
    GArray *gates;   /* of guint: the groups so far that have no points */
    GArray *batches; /* of guint: the group of each batch so far */
} Cases;

/* A case inherits from its batch, and that from the top. */
static const YamlNode *inherited(const Cases *cases, const YamlNode *batch, const YamlNode *item,
                                 const char *key) {
    const YamlNode *node = setting(item, key);
    if (!node) node = setting(batch, key);
    return node ? node : setting(cases->config, key);
}

static bool add_case(const Cases *cases, const YamlNode *batch, const YamlNode *item,
                     guint position, GError **error) {
    Reader *reader = cases->reader;
    const YamlNode *input = inherited(cases, batch, item, "in");
    const YamlNode *answer = inherited(cases, batch, item, "out");
    if (inherited(cases, batch, item, "generator"))
        return problem_cannot_judge(reader->problem, "tests that a generator makes while judging");
    if (inherited(cases, batch, item, "checker") != setting(cases->config, "checker"))
        problem_cannot_judge(reader->problem, "a checker for only some of the tests");
    if (!input || !input->text) return FAIL_AT(error, item, "'in' is missing");
    g_autofree char *name = g_strdup_printf("%u", reader->problem->tests->len + 1);
    TestCase *test;
    if (!reader_add_test(reader, name, input->text, answer ? answer->text : NULL, &test, error))
        return false;
    g_autofree char *numbers = g_strdup_printf("%u %u", batch ? cases->batches->len : 0, position);
    if (test) test->validator_flags = g_strsplit(numbers, " ", -1);
    return true;
}

static bool read_dependencies(const Cases *cases, const YamlNode *item, GArray *needs,
                              GError **error) {
    const YamlNode *list = setting(item, "dependencies");
    for (guint i = 0; i < yaml_count(list); i++) {
        int batch = 0;
        if (cases->batches->len == 0)
            return FAIL_AT(error, list, "'dependencies' names earlier batches, but there is none");
        if (!yaml_read_int(yaml_each(list, i), 1, (int)cases->batches->len, &batch, error))
            return false;
        g_array_append_val(needs, g_array_index(cases->batches, guint, batch - 1));
    }
    return true;
}

static bool add_item(const Cases *cases, const YamlNode *item, guint position, GError **error) {
    Problem *problem = cases->reader->problem;
    const YamlNode *batch = setting(item, "batched");
    const guint index = problem->groups->len;
    g_autoptr(GArray) needs = g_array_copy(cases->gates);
    double points = 1;
    if (!setting_number(inherited(cases, NULL, item, "points"), &points, error) ||
        !read_dependencies(cases, item, needs, error))
        return false;
    if (batch) g_array_append_val(cases->batches, index);
    if (points <= 0) g_array_append_val(g_array_set_size(cases->gates, 0), index);
    g_autofree char *name = batch ? g_strdup_printf("batch%u", cases->batches->len)
                                  : g_strdup_printf("case%u", position + 1);
    TestGroup *group = problem_add_group(problem, name, MAX(points, 0), needs);
    const guint first = problem->tests->len;
    if (!batch && !add_case(cases, NULL, item, position, error)) return false;
    for (guint i = 0; i < yaml_count(batch); i++)
        if (!add_case(cases, item, yaml_each(batch, i), i, error)) return false;
    /* The least of its cases, so that a checker's partial points count. */
    group->rules.score = SCORE_MIN;
    for (guint i = first; i < problem->tests->len; i++)
        problem_test(problem, i)->points = group->points;
    return true;
}

static bool read_cases(Reader *reader, const YamlNode *config, GError **error) {
    const YamlNode *items = setting(config, "test_cases");
    if (items && items->kind == NODE_MAP)
        return problem_cannot_judge(reader->problem, "test_cases that are given by patterns");
    if (!items) {
        problem_add_group(reader->problem, "all", 0, NULL);
        if (!reader_add_pairs(reader, "", error)) return false;
        reader_share_points(reader, 0, reader->problem->tests->len);
        return true;
    }
    g_autoptr(GArray) gates = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) batches = g_array_new(FALSE, FALSE, sizeof(guint));
    const Cases cases = {reader, config, gates, batches};
    for (guint i = 0; i < yaml_count(items); i++)
        if (!add_item(&cases, yaml_each(items, i), i, error)) return false;
    return true;
}

/* `settings` is the `args` of a bridged checker, or `interactive`. */
static bool read_bridged(Reader *reader, const YamlNode *settings, ProgramSource *source,
                         GError **error) {
    const YamlNode *files = setting(settings, "files");
    const char *type = setting_text(settings, "type");
    if (yaml_count(files) == 0 || !yaml_each(files, 0)->text)
        return FAIL(error, STATUS_UNABLE, CONFIG_FILE ": 'files' must name the checker's source");
    if (setting(settings, "args_format_string"))
        return problem_cannot_judge(reader->problem, "a checker with an args_format_string");
    if (type && !g_str_equal(type, "testlib") && !g_str_equal(type, "default"))
        return problem_cannot_judge(reader->problem, "checkers of the type '%s'", type);
    reader->problem->checker_style.convention =
        g_strcmp0(type, "testlib") == 0 ? &testlib_convention : &dmoj_convention;
    guint main_file = 0;
    while (main_file + 1 < yaml_count(files) && yaml_each(files, main_file + 1)->text &&
           !language_of_file(reader->languages, yaml_each(files, main_file)->text))
        main_file++;
    return reader_program(reader, yaml_each(files, main_file)->text, source, error);
}

static bool read_floats(Reader *reader, const YamlNode *checker, const char *name, GError **error) {
    const char *mode = setting_text(checker, "args.error_mode");
    int digits = FLOAT_DIGITS;
    if (!yaml_read_int(setting(checker, "args.precision"), 0, 30, &digits, error)) return false;
    const bool is_absolute = g_str_equal(name, "floatsabs") || g_strcmp0(mode, "absolute") == 0;
    const bool is_relative = g_str_equal(name, "floatsrel") || g_strcmp0(mode, "relative") == 0;
    reader->problem->comparison =
        g_strdup_printf("case_sensitive line_sensitive float_%stolerance 1e-%d",
                        is_absolute   ? "absolute_"
                        : is_relative ? "relative_"
                                      : "",
                        digits);
    return true;
}

static bool read_checker(Reader *reader, const YamlNode *config, GError **error) {
    static const char *const unsupported[] = {"custom_judge", "signature_grader", "output_only"};
    for (size_t i = 0; i < G_N_ELEMENTS(unsupported); i++)
        if (setting(config, unsupported[i]))
            problem_cannot_judge(reader->problem, "DMOJ's %s", unsupported[i]);
    if (setting(config, "interactive"))
        return read_bridged(reader, setting(config, "interactive"), &reader->problem->interactor,
                            error);
    const YamlNode *checker = setting(config, "checker");
    const char *name = checker && checker->text ? checker->text : setting_text(checker, "name");
    if (!name) name = "standard";
    if (g_str_equal(name, "bridged"))
        return read_bridged(reader, setting(checker, "args"), &reader->problem->checker, error);
    if (g_str_has_prefix(name, "floats")) return read_floats(reader, checker, name, error);
    if (g_str_equal(name, "standard") || g_str_equal(name, "linecount"))
        reader->problem->comparison = g_strdup("case_sensitive line_sensitive");
    else if (g_str_equal(name, "identical"))
        reader->problem->comparison = g_strdup("case_sensitive space_change_sensitive");
    else problem_cannot_judge(reader->problem, "DMOJ's checker '%s'", name);
    return true;
}

/* The tests of an inner zip are read as if it had been unpacked in the package. */
static bool read_archived_cases(Reader *reader, const YamlNode *config, GError **error) {
    g_autofree char *archive = reader_file(reader, setting_text(config, "archive"), error);
    g_autofree char *folder = archive ? reader_scratch_path(reader, "archive", error) : NULL;
    if (!folder || !archive_unpack_file(archive, folder, error)) return false;
    char *top = reader->problem->folder;
    reader->problem->folder = folder;
    const bool is_read = read_cases(reader, config, error);
    reader->problem->folder = top;
    return is_read;
}

static bool read_dmoj(Reader *reader, GError **error) {
    JudgeLimits *limits = &reader->problem->limits;
    g_autoptr(YamlTree) tree = reader_yaml(reader, CONFIG_FILE, error);
    if (!tree) return false;
    const YamlNode *config = tree->root;
    limits->output_bytes = OUTPUT_BYTES;
    if (!setting_amount(setting(config, "time_limit"), 1000, &limits->time_ms, error) ||
        !setting_amount(setting(config, "memory_limit"), 1024, &limits->memory_bytes, error) ||
        !setting_amount(setting(config, "output_limit_length"), 1, &limits->output_bytes, error) ||
        !read_checker(reader, config, error))
        return false;
    reader->problem->input_file = g_strdup(setting_text(config, "file_io.input"));
    reader->problem->output_file = g_strdup(setting_text(config, "file_io.output"));
    if (setting_text(config, "validator.source"))
        reader_add_validator(reader, setting_text(config, "validator.source"), VALIDATOR_TESTLIB);
    reader_add_submissions(reader, NULL);
    return setting_text(config, "archive") ? read_archived_cases(reader, config, error)
                                           : read_cases(reader, config, error);
}

static bool recognises(const char *folder) { return folder_has(folder, CONFIG_FILE); }

const PackageReader reader_dmoj = {"dmoj", recognises, read_dmoj};
