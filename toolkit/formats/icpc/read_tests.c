/* The data/ folder of an ICPC package: its tests, the examples that the statement shows, and the
 * tests that it brings for its own validators.
 *
 * In the legacy format every folder is a group, and each key of testdata.yaml is inherited from the
 * nearest folder that has it. In 2025-09 only sample/, secret/ and those children of secret/ that
 * have a test_group.yaml are groups; arguments are inherited, and the keys about scores are not. */
#include <math.h>

#include "toolkit/formats/icpc/plan.h"
#include "toolkit/formats/icpc/read.h"

/* Folders may be links, so without a bound a link to a parent would never end. */
enum { MAX_DEPTH = 16 };

/* A file of the test with this name. */
static char *file_of(const char *name, const char *extension) {
    return g_strconcat("data/", name, extension, NULL);
}

static bool has_file(const Reader *reader, const char *name, const char *extension) {
    g_autofree char *file = file_of(name, extension);
    return reader_has(reader, file);
}

/* ---- Settings */

static const Known settings_keys[] = {
    {HONOURED,
     "on_reject grading grader_flags accept_score reject_score range scoring max_score "
     "score_aggregation require_pass args input_validator_args input_validator_flags "
     "output_validator_args output_validator_flags answer_validator_args hint description",
     NULL},
    {HARMLESS, "full_feedback static_validator_args input_visualizer_args output_visualizer_args",
     NULL},
    {REFUSED, "static_validation_score", "static validators"},
    {0}};

static YamlTree *read_settings(Reader *reader, const char *file, GError **error) {
    g_autoptr(YamlTree) settings = reader_yaml(reader, file, error);
    return settings && reader_check_keys(reader, settings->root, settings_keys, error)
               ? g_steal_pointer(&settings)
               : NULL;
}

/* The file that holds a folder's settings, whether or not it is there. */
static char *settings_name(const IcpcPackage *package, const char *name) {
    g_autofree char *file = g_build_filename("data", name, "test_group.yaml", NULL);
    const bool is_there = reader_has(package->reader, file);
    if (is_there && !package->has_legacy_groups) return g_steal_pointer(&file);
    if (is_there)
        checks_warn(package->reader->problem->findings, file,
                    "%s is not read, since problem.yaml lacks 'problem_format_version: 2025-09'",
                    file);
    return g_build_filename("data", name, "testdata.yaml", NULL);
}

const YamlNode *icpc_inherited(const IcpcLevel *level, const char *key, const char *old_key) {
    for (; level; level = level->outer) {
        const YamlNode *node = yaml_find(level->settings, key);
        if (!node && old_key) node = yaml_find(level->settings, old_key);
        if (node) return yaml_is_null(node) ? NULL : node;
    }
    return NULL;
}

bool icpc_is_sample(const char *name) {
    return g_str_equal(name, "sample") || g_str_has_prefix(name, "sample/");
}

/* A map gives each validator its own. The legacy format's names one, and its flags. */
static void add_flags_by_name(TestCase *test, const YamlNode *given) {
    if (!given || given->kind != NODE_MAP) return;
    if (!test->flags_by_validator)
        test->flags_by_validator =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_strfreev);
    if (setting_text(given, "name") && setting(given, "flags"))
        g_hash_table_insert(test->flags_by_validator, g_strdup(setting_text(given, "name")),
                            setting_words(setting(given, "flags")));
    else
        for (guint i = 0; i < given->keys->len; i++)
            g_hash_table_insert(test->flags_by_validator, g_strdup(yaml_key(given, i)->text),
                                setting_words(yaml_item(given, i)));
}

static void set_flags(const IcpcPackage *package, const IcpcLevel *level, TestCase *test) {
    g_auto(GStrv) common = setting_words(setting(package->config, "validator_flags"));
    const YamlNode *for_checker =
        icpc_inherited(level, "output_validator_args", "output_validator_flags");
    g_auto(GStrv) own = setting_words(
        for_checker && for_checker->kind == NODE_MAP ? setting(for_checker, "flags") : for_checker);
    g_autoptr(GStrvBuilder) flags = g_strv_builder_new();
    g_strv_builder_addv(flags, (const char **)common);
    g_strv_builder_addv(flags, (const char **)own);
    test->checker_flags = g_strv_builder_end(flags);

    const YamlNode *given = icpc_inherited(level, "input_validator_args", "input_validator_flags");
    test->validator_flags = setting_words(given);
    add_flags_by_name(test, given);
    if (yaml_count(icpc_inherited(level, "args", NULL)) > 0)
        test->arguments = setting_words(icpc_inherited(level, "args", NULL));
    g_autofree char *files = file_of(level->name, ".files");
    if (reader_has_folder(package->reader, files))
        test->files_folder = reader_path(package->reader, files);
    const YamlNode *for_answers = icpc_inherited(level, "answer_validator_args", NULL);
    if (for_answers && for_answers->kind == NODE_MAP && for_answers->items->len == 1)
        for_answers = yaml_item(for_answers, 0);
    test->answer_validator_flags = setting_words(for_answers);
}

/* ---- What a folder holds */

typedef struct {
    char *name; /* below data/, and without an extension */
    char *order;
    enum { MEMBER_FOLDER, MEMBER_TEST, MEMBER_EXAMPLE } kind;
} Member;

static void clear_member(gpointer item) {
    g_free(((Member *)item)->name);
    g_free(((Member *)item)->order);
}

static int compare_members(gconstpointer a, gconstpointer b) {
    const Member *first = a, *second = b;
    const int by_name = strcmp(first->order, second->order);
    return by_name ? by_name : (int)first->kind - (int)second->kind;
}

/* The length of the extension that makes a file one of a test's or an example's, or 0. */
static size_t member_extension(const char *entry, bool *is_test) {
    static const char *const extensions[] = {".in", ".ans", ".interaction", ".in.statement"};
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++)
        if (g_str_has_suffix(entry, extensions[i])) {
            *is_test = i < 2;
            return strlen(extensions[i]);
        }
    return 0;
}

/* No judge reads 1.IN, but Windows hides from a setter that it is not 1.in. */
static void check_stray(Reader *reader, const char *file) {
    const char *extension = strrchr(file, '.');
    reader_check_stray(reader, file);
    if (extension && g_ascii_strcasecmp(extension, ".in") == 0)
        problem_add_defect(reader->problem, STATUS_UNABLE, "tests",
                           "%s must end in .in, in lower case", file);
}

/* Of Member, in the order in which they run. An answer without an input is a test too, so that it
 * is missed. problemtools sorts by the names of the answers, and the others by those of the tests.
 */
static GArray *members_of(const IcpcPackage *package, const char *folder) {
    g_autofree char *path = file_of(folder, "");
    g_autoptr(GPtrArray) entries = reader_list(package->reader, path);
    GArray *members = g_array_new(FALSE, FALSE, sizeof(Member));
    g_array_set_clear_func(members, clear_member);
    for (guint i = 0; i < entries->len; i++) {
        const char *entry = entries->pdata[i];
        g_autofree char *name = g_build_filename(folder, entry, NULL);
        g_autofree char *file = file_of(name, "");
        const bool is_folder = reader_has_folder(package->reader, file);
        bool is_test = false;
        const size_t extension = is_folder ? 0 : member_extension(entry, &is_test);
        if (!is_folder && extension == 0 && entry[0] != '-' && g_str_has_prefix(name, "secret/"))
            check_stray(package->reader, file);
        if (entry[0] == '-' || g_str_equal(entry, "__pycache__") ||
            (is_folder ? g_str_has_suffix(entry, ".files") : extension == 0))
            continue;
        name[strlen(name) - extension] = '\0';
        const Member member = {
            g_strdup(name),
            g_strconcat(name, !is_folder && package->version == ICPC_LEGACY ? ".ans" : "", NULL),
            is_folder ? MEMBER_FOLDER
            : is_test ? MEMBER_TEST
                      : MEMBER_EXAMPLE};
        g_array_append_val(members, member);
    }
    g_array_sort(members, compare_members);
    for (guint i = members->len; i-- > 1;) {
        const Member *before = &g_array_index(members, Member, i - 1);
        if (before->kind != MEMBER_FOLDER && g_str_equal(before->name, before[1].name))
            g_array_remove_index(members, i);
    }
    return members;
}

/* ---- One test */

/* The first of these files that the test has, or NULL. */
static char *first_file(const Reader *reader, const char *name, const char *const *extensions) {
    for (; *extensions; extensions++) {
        g_autofree char *file = file_of(name, *extensions);
        char *path = reader_file(reader, file, NULL);
        if (path) return path;
    }
    return NULL;
}

static void add_example(const Reader *reader, const char *name) {
    static const char *const inputs[] = {".in.statement", ".in", NULL};
    static const char *const outputs[] = {".out", ".ans.statement", ".ans", NULL};
    static const char *const dialogues[] = {".interaction", NULL};
    Example example = {g_strdup(name), .dialogue_path = first_file(reader, name, dialogues)};
    /* An interactor's files are not to be shown. */
    const bool is_hidden =
        reader->problem->interactor.path && !has_file(reader, name, ".in.statement");
    if (!example.dialogue_path && !is_hidden) example.input_path = first_file(reader, name, inputs);
    if (example.input_path) example.output_path = first_file(reader, name, outputs);
    if (example.dialogue_path || example.input_path)
        g_array_append_val(reader->problem->examples, example);
    else g_free(example.name);
}

/* The legacy format keeps it in a file of its own. */
static char *read_note(const Reader *reader, const IcpcLevel *level, const char *key,
                       const char *extension) {
    if (setting_text(level->settings, key)) return g_strdup(setting_text(level->settings, key));
    g_autofree char *file = file_of(level->name, extension);
    char *text = reader_has(reader, file) ? reader_text(reader, file, NULL) : NULL;
    return text ? g_strstrip(text) : NULL;
}

/* A .out file is an output that the statement shows, and it must be right. */
static void add_shown_output(const IcpcPackage *package, const IcpcLevel *level) {
    Reader *reader = package->reader;
    if ((package->version == ICPC_LEGACY && !icpc_is_sample(level->name)) ||
        !has_file(reader, level->name, ".out") || reader->problem->interactor.path ||
        icpc_says(package, "multi-pass"))
        return;
    g_autofree char *input = file_of(level->name, ".in"), *answer = file_of(level->name, ".ans");
    g_autofree char *output = file_of(level->name, ".out");
    SelfTest *added = reader_add_self_test(reader, SELF_TEST_VALID_OUTPUT, output + strlen("data/"),
                                           input, answer, output);
    if (added) set_flags(package, level, &added->test);
}

static bool add_test(const IcpcPackage *package, const IcpcLevel *folder, const char *name,
                     GError **error) {
    Reader *reader = package->reader;
    g_autofree char *input = file_of(name, ".in"), *answer = file_of(name, ".ans");
    g_autofree char *own_file = file_of(name, ".yaml");
    g_autoptr(YamlTree) settings = read_settings(reader, own_file, error);
    TestCase *test;
    if (!settings || !reader_add_test(reader, name, input, answer, &test, error)) return false;
    if (!test) return true;
    const IcpcLevel level = {.outer = folder, .settings = settings->root, .name = name};
    test->group = (guint)folder->group;
    test->is_sample = icpc_is_sample(name);
    test->description = read_note(reader, &level, "description", ".desc");
    test->hint = read_note(reader, &level, "hint", ".hint");
    set_flags(package, &level, test);
    add_shown_output(package, &level);
    return icpc_read_test_points(package, folder, test, error);
}

/* ---- The tests that a package brings for its own validators */

/* Drafts had the names in the plural. */
static bool is_for_validators(const char *name, SelfTestUse *use) {
    static const struct {
        const char *pattern;
        SelfTestUse use;
    } folders[] = {{"^invalid_inputs?(/|$)", SELF_TEST_INVALID_INPUT},
                   {"^invalid_answers?(/|$)", SELF_TEST_INVALID_ANSWER},
                   {"^valid_outputs?(/|$)", SELF_TEST_VALID_OUTPUT},
                   {"^invalid_outputs?(/|$)", SELF_TEST_INVALID_OUTPUT}};
    for (size_t i = 0; strchr("iv", *name) && i < G_N_ELEMENTS(folders); i++)
        if (g_regex_match_simple(folders[i].pattern, name, G_REGEX_RAW, 0)) {
            *use = folders[i].use;
            return true;
        }
    return false;
}

static bool add_self_test(const IcpcPackage *package, const IcpcLevel *folder, const char *name,
                          SelfTestUse use, GError **error) {
    g_autofree char *input = file_of(name, ".in"), *answer = file_of(name, ".ans");
    g_autofree char *output = file_of(name, ".out"), *own_file = file_of(name, ".yaml");
    g_autoptr(YamlTree) settings = read_settings(package->reader, own_file, error);
    if (!settings) return false;
    const bool has_output = use == SELF_TEST_VALID_OUTPUT || use == SELF_TEST_INVALID_OUTPUT;
    SelfTest *added = reader_add_self_test(package->reader, use, name, input,
                                           use == SELF_TEST_INVALID_INPUT ? NULL : answer,
                                           has_output ? output : NULL);
    if (added)
        set_flags(package, &(IcpcLevel){.outer = folder, .settings = settings->root, .name = name},
                  &added->test);
    return true;
}

/* ---- Folders */

static bool read_folder(const IcpcPackage *package, const IcpcLevel *outer, const char *name,
                        GError **error);

// NOLINTNEXTLINE(misc-no-recursion): MAX_DEPTH bounds it.
static bool read_member(const IcpcPackage *package, const IcpcLevel *level, const Member *member,
                        GError **error) {
    const char *name = member->name;
    SelfTestUse use = SELF_TEST_INVALID_INPUT;
    const bool is_self_test = is_for_validators(name, &use);
    const bool is_known = is_self_test || icpc_is_sample(name) || g_str_equal(name, "secret");
    if (level->depth == 0 && (member->kind != MEMBER_FOLDER || !is_known))
        return checks_warn(package->reader->problem->findings, name,
                           "data/%s is left out; tests belong in data/sample and data/secret",
                           name);
    if (member->kind == MEMBER_FOLDER) return read_folder(package, level, name, error);
    if (icpc_is_sample(name)) add_example(package->reader, name);
    if (member->kind == MEMBER_EXAMPLE) return true;
    return is_self_test ? add_self_test(package, level, name, use, error)
                        : add_test(package, level, name, error);
}

/* A group without tests is dropped. Git keeps a folder's settings when its tests are not stored. */
static void drop_group(const IcpcPackage *package, const IcpcLevel *level, bool has_settings) {
    Problem *problem = package->reader->problem;
    g_autofree char *check = g_strconcat("group ", level->name, NULL);
    g_array_set_size(problem->groups, (guint)level->group);
    if (icpc_is_sample(level->name) || level->depth == 1) return;
    if (problem->is_scored || has_settings)
        problem_add_defect(problem, STATUS_UNABLE, check, "data/%s has no test", level->name);
    else checks_warn(problem->findings, check, "data/%s has no test", level->name);
}

static bool is_group(const IcpcPackage *package, const IcpcLevel *level, bool has_settings) {
    SelfTestUse use;
    if (is_for_validators(level->name, &use)) return false;
    return package->has_legacy_groups || level->depth < 2 ||
           (level->depth == 2 && !icpc_is_sample(level->name) && has_settings);
}

// NOLINTNEXTLINE(misc-no-recursion): MAX_DEPTH bounds it.
static bool read_folder(const IcpcPackage *package, const IcpcLevel *outer, const char *name,
                        GError **error) {
    Problem *problem = package->reader->problem;
    g_autofree char *file = settings_name(package, name);
    g_autoptr(YamlTree) settings = read_settings(package->reader, file, error);
    if (!settings) return false;
    IcpcLevel level = {outer, settings->root, name, outer ? outer->depth + 1 : 0,
                       outer ? outer->group : ROOT_GROUP};
    if (level.depth > MAX_DEPTH)
        return FAIL(error, STATUS_UNABLE,
                    "data/%s: folders are nested more than %d deep; is one a link to its parent?",
                    name, MAX_DEPTH);
    const bool has_settings = reader_has(package->reader, file);
    const bool opens_group = is_group(package, &level, has_settings);
    const guint first = problem->tests->len, first_finding = problem->findings->items->len;
    if (opens_group && outer) {
        problem_add_group(problem, name, 0, NULL)->parent = level.group;
        level.group = (int)problem->groups->len - 1;
    }
    if (opens_group ? !icpc_open_group(package, &level, error)
                    : !icpc_check_is_no_group(package, &level, error))
        return false;
    g_autoptr(GArray) members = members_of(package, name);
    for (guint i = 0; i < members->len; i++)
        if (!read_member(package, &level, &g_array_index(members, Member, i), error)) return false;
    if (!opens_group) return true;
    if (!outer || problem->tests->len > first)
        return icpc_close_group(package, &level, first, error);
    if (problem->defect && problem->findings->items->len > first_finding)
        g_array_set_size(problem->groups, (guint)level.group);
    else drop_group(package, &level, has_settings);
    return true;
}

/* We run no free-form script, but can say which one seems to make the tests. NULL if none does. */
static char *hint_of_script(const Reader *reader) {
    static const char *const folders[] = {"data", "generators", ""};
    /* The likeliest come first. */
    static const char *const patterns[] = {"(^|/)(gen|generator|generate)\\.(ba)?sh$",
                                           "(^|/)(gen|make|create)[^/]*\\.(ba)?sh$",
                                           "^data/(generator|generate)(\\.py)?$", "/.*\\.(ba)?sh$"};
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autoptr(GPtrArray) names = reader_list(reader, folders[i]);
        for (guint k = 0; k < names->len; k++)
            g_ptr_array_add(files, g_build_filename(folders[i], names->pdata[k], NULL));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(patterns); i++)
        for (guint k = 0; k < files->len; k++)
            if (g_regex_match_simple(patterns[i], files->pdata[k], G_REGEX_RAW, 0))
                return g_strdup_printf(
                    "%s seems to make the tests, and pushkit runs no such script",
                    (const char *)files->pdata[k]);
    return NULL;
}

bool icpc_read_tests(IcpcPackage *package, GError **error) {
    Reader *reader = package->reader;
    Problem *problem = reader->problem;
    if (!icpc_read_plan(reader, package->config, error)) return false;
    package->has_legacy_groups = package->version == ICPC_LEGACY ||
                                 (package->version == ICPC_DRAFT && icpc_has_legacy_scores(reader));
    problem->checker_style.is_unbounded = package->has_legacy_groups;
    if (!reader_check_links(reader, "data", error) || !read_folder(package, NULL, "", error))
        return false;
    problem->least_score = problem->root.range.is_given ? problem->root.range.least : -INFINITY;
    g_autofree char *hint = hint_of_script(reader);
    reader_require_secret_test(reader, hint);
    return true;
}
