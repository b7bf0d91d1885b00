#include "toolkit/formats/common/reader.h"

#include <dirent.h>
#include <math.h>

#include "toolkit/base/file_tree.h"
#include "toolkit/base/suggestion.h"
#include "toolkit/base/test_pairs.h"

/* ---- Files */

bool folder_has(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.' && !g_str_equal(entry->d_name, "__MACOSX");
}

static int compare_entries(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

GPtrArray *folder_names(const char *folder) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autofree struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_visible, compare_entries);
    for (int i = 0; i < count; i++) {
        g_ptr_array_add(names, g_strdup(entries[i]->d_name));
        free(entries[i]);
    }
    return names;
}

YamlTree *folder_yaml(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GString) text = g_file_test(path, G_FILE_TEST_IS_REGULAR)
                                  ? text_file_read(path, YAML_MAX_BYTES, NULL)
                                  : NULL;
    return text ? yaml_tree_parse_foreign(path, text->str, text->len, NULL) : NULL;
}

static char *path_of(const Reader *reader, const char *name) {
    return g_build_filename(reader->problem->folder, name, NULL);
}

/* A path that leads nowhere gives nothing to read, so it need not be refused here. */
static bool check_inside(const Reader *reader, const char *name, GError **error) {
    const Problem *problem = reader->problem;
    g_autofree char *path = path_of(reader, name);
    g_autofree char *real_path = realpath(path, NULL);
    if (!real_path || lies_in_real_folder(real_path, problem->folder)) return true;
    return FAIL(error, STATUS_UNABLE, "%s %s out of the package, so it is refused", name,
                strstr(name, "..") ? "leads" : "is a link that leads");
}

bool reader_has(const Reader *reader, const char *name) {
    return folder_has(reader->problem->folder, name);
}

bool reader_has_folder(const Reader *reader, const char *name) {
    g_autofree char *path = path_of(reader, name);
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

GPtrArray *reader_list(const Reader *reader, const char *name) {
    g_autofree char *path = path_of(reader, name);
    return check_inside(reader, name, NULL) ? folder_names(path) : g_ptr_array_new();
}

static bool check_exists(const char *path, const char *name, GError **error) {
    return g_file_test(path, G_FILE_TEST_EXISTS) ||
           FAIL(error, STATUS_WRONG, "%s is %s", name,
                g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? "a link to a missing file" : "missing");
}

char *reader_file(const Reader *reader, const char *name, GError **error) {
    g_autofree char *path = path_of(reader, name);
    if (!check_inside(reader, name, error) || !check_exists(path, name, error)) return NULL;
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) return g_steal_pointer(&path);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s is not an ordinary file", name);
    return NULL;
}

static void fill_in_constants(const Reader *reader, GString *text) {
    if (!reader->constants) return;
    GHashTableIter each;
    g_hash_table_iter_init(&each, reader->constants);
    for (gpointer name, value; g_hash_table_iter_next(&each, &name, &value);) {
        g_autofree char *field = g_strconcat("{{", name, "}}", NULL);
        g_string_replace(text, field, value, 0);
    }
}

static GString *read_small_file(const Reader *reader, const char *name, GError **error) {
    g_autofree char *path = reader_file(reader, name, error);
    g_autoptr(GString) text = path ? text_file_read(path, YAML_MAX_BYTES, error) : NULL;
    if (!text) return NULL;
    if (text->len > YAML_MAX_BYTES || text_is_utf16(text->str, text->len)) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: %s", name,
                    text->len > YAML_MAX_BYTES ? "it is over the limit of 8 MiB"
                                               : TEXT_UTF16_MESSAGE);
        return NULL;
    }
    fill_in_constants(reader, text);
    return g_steal_pointer(&text);
}

char *reader_text(const Reader *reader, const char *name, GError **error) {
    g_autoptr(GString) text = read_small_file(reader, name, error);
    if (!text) return NULL;
    const size_t mark = text_mark_length(text->str, text->len);
    return g_utf8_make_valid(text->str + mark, (gssize)(text->len - mark));
}

YamlTree *reader_yaml(const Reader *reader, const char *name, GError **error) {
    g_autoptr(GString) text =
        reader_has(reader, name) ? read_small_file(reader, name, error) : g_string_new(NULL);
    if (!text) return NULL;
    if (g_regex_match_simple("\\A(\\s++|#.*+|---)*+\\z",
                             text->str + text_mark_length(text->str, text->len), G_REGEX_RAW, 0))
        g_string_assign(text, "{}");
    g_autoptr(YamlTree) tree = yaml_tree_parse_foreign(name, text->str, text->len, error);
    if (tree && tree->repeated->len > 0) {
        const YamlNode *key = tree->repeated->pdata[0];
        checks_warn(reader->problem->findings, name,
                    "%s:%" G_GINT64_FORMAT ": '%.40s' is given twice, and this later value counts",
                    name, key->place.line, key->text);
    }
    if (!tree || (tree->root && tree->root->kind == NODE_MAP)) return g_steal_pointer(&tree);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s does not hold keys and values", name);
    return NULL;
}

/* A link to a folder in the package may hide another link, so those are entered, each once. */
// NOLINTNEXTLINE(misc-no-recursion): each folder is entered once.
static bool check_links_below(const Reader *reader, const char *name, GHashTable *entered,
                              GError **error) {
    if (!check_inside(reader, name, error)) return false;
    g_autofree char *path = path_of(reader, name);
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) return true;
    char *real_path = realpath(path, NULL);
    if (!real_path || !g_hash_table_add(entered, real_path)) return true;
    g_autoptr(GPtrArray) files = file_tree_list(path, error);
    for (guint i = 0; files && i < files->len; i++) {
        g_autofree char *inner = g_build_filename(name, files->pdata[i], NULL);
        g_autofree char *inner_path = path_of(reader, inner);
        if (g_file_test(inner_path, G_FILE_TEST_IS_SYMLINK) &&
            !check_links_below(reader, inner, entered, error))
            return false;
    }
    return files != NULL;
}

bool reader_check_links(const Reader *reader, const char *name, GError **error) {
    g_autoptr(GHashTable) entered = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    return check_links_below(reader, name, entered, error);
}

char *reader_scratch_path(Reader *reader, const char *name, GError **error) {
    Problem *problem = reader->problem;
    if (!problem->made && !(problem->made = scratch_new(NULL, error))) return NULL;
    return scratch_path(problem->made, name);
}

/* ---- Settings */

const YamlNode *setting(const YamlNode *map, const char *path) {
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    for (GStrv key = keys; *key && map; key++)
        map = map->kind == NODE_MAP ? yaml_find(map, *key) : NULL;
    return map && !yaml_is_null(map) ? map : NULL;
}

const char *setting_text(const YamlNode *map, const char *path) {
    const YamlNode *node = setting(map, path);
    return node ? node->text : NULL;
}

bool parse_number(const char *text, double *number) {
    char *end = NULL;
    const double value = text ? g_ascii_strtod(text, &end) : 0;
    if (!text || end == text || end[strspn(end, " \t\r\n")] || !isfinite(value)) return false;
    *number = value;
    return true;
}

bool setting_number(const YamlNode *node, double *number, GError **error) {
    return !node || parse_number(node->text, number) || FAIL_TYPE(error, node, "a number");
}

bool setting_flag(const YamlNode *node, bool *flag, GError **error) {
    if (!node) return true;
    const char *word = node->kind == NODE_PLAIN ? node->text : "";
    if (!g_regex_match_simple("^(true|yes|on|1|false|no|off|0)$", word, G_REGEX_CASELESS, 0))
        return FAIL_TYPE(error, node, "true or false");
    *flag = g_regex_match_simple("^(true|yes|on|1)$", word, G_REGEX_CASELESS, 0);
    return true;
}

bool setting_amount(const YamlNode *node, int64_t unit, int64_t *amount, GError **error) {
    double number = 0;
    if (!node) return true;
    if (!parse_number(node->text, &number) || number <= 0 || number > G_MAXINT)
        return FAIL_TYPE(error, node, "a number above 0");
    *amount = MAX(llround(number * (double)unit), 1);
    return true;
}

GStrv setting_words(const YamlNode *node) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_auto(GStrv) parts = g_strsplit_set(node && node->text ? node->text : "", " \t\n", -1);
    for (GStrv part = parts; *part; part++)
        if (**part) g_strv_builder_add(words, *part);
    for (guint i = 0; node && node->kind == NODE_LIST && i < node->items->len; i++)
        if (yaml_item(node, i)->text) g_strv_builder_add(words, yaml_item(node, i)->text);
    return g_strv_builder_end(words);
}

/* ---- Tests */

void reader_set_name(Reader *reader, const char *name) {
    if (!name || !*name) return;
    g_free(reader->problem->name);
    reader->problem->name = g_strdup(name);
}

bool reader_find_group(const Reader *reader, const char *name, guint *index) {
    for (*index = 0; *index < reader->problem->groups->len; ++*index)
        if (g_strcmp0(problem_group(reader->problem, *index)->name, name) == 0) return true;
    return false;
}

bool reader_add_test(Reader *reader, const char *name, const char *input, const char *answer,
                     TestCase **test, GError **error) {
    g_autoptr(GError) fault = NULL;
    g_autofree char *input_path = reader_file(reader, input, &fault);
    g_autofree char *answer_path =
        input_path && answer ? reader_file(reader, answer, &fault) : NULL;
    *test = fault ? NULL : problem_add_test(reader->problem, name, input_path, answer_path);
    if (!fault) return true;
    if (fault->code != STATUS_WRONG) return FAIL(error, fault->code, "%s", fault->message);
    g_autofree char *check = g_strconcat("test ", name, NULL);
    checks_fail(reader->problem->findings, check, "%s, so the test is left out", fault->message);
    return true;
}

bool reader_add_pairs(Reader *reader, const char *folder, GError **error) {
    g_autofree char *path = path_of(reader, folder);
    g_autoptr(GArray) pairs =
        reader_check_links(reader, folder, error) ? test_pairs_find(path, error) : NULL;
    for (guint i = 0; pairs && i < pairs->len; i++) {
        const TestPair *pair = test_pair_at(pairs, i);
        g_autofree char *input = pair->input ? g_build_filename(folder, pair->input, NULL)
                                             : g_strconcat(folder, pair->name, ".in", NULL);
        g_autofree char *answer = pair->answer ? g_build_filename(folder, pair->answer, NULL)
                                               : g_strconcat(folder, pair->name, ".ans", NULL);
        TestCase *test;
        const bool needs_answer =
            pair->answer || !(reader->problem->checker.path || reader->problem->interactor.path);
        if (!reader_add_test(reader, pair->name, input, needs_answer ? answer : NULL, &test, error))
            return false;
    }
    return pairs != NULL;
}

void reader_share_points(Reader *reader, guint first, double points) {
    Problem *problem = reader->problem;
    TestGroup *group = problem_group(problem, problem->groups->len - 1);
    group->points = points;
    group->rules = (GroupRules){.score = SCORE_SUM, .goes_on = true};
    problem->is_scored = true;
    for (guint i = first; i < problem->tests->len; i++)
        problem_test(problem, i)->points = points / (problem->tests->len - first);
}

/* ---- Programs */

void source_add_headers(ProgramSource *source) {
    if (!g_file_test(source->path, G_FILE_TEST_IS_REGULAR)) return;
    g_autofree char *folder = g_path_get_dirname(source->path);
    g_autoptr(GPtrArray) names = folder_names(folder);
    g_autoptr(GStrvBuilder) headers = g_strv_builder_new();
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (g_str_has_suffix(path, ".h") || g_str_has_suffix(path, ".hpp"))
            g_strv_builder_add(headers, path);
    }
    source->beside = g_strv_builder_end(headers);
}

/* The program is copied, so that the package itself stays as it is. */
static char *copy_with_constants(Reader *reader, const char *name, GError **error) {
    g_autofree char *path = path_of(reader, name);
    g_autoptr(GPtrArray) names = reader_has_folder(reader, name)
                                     ? file_tree_list(path, error)
                                     : g_ptr_array_new_with_free_func(g_free);
    g_autofree char *top = names ? reader_scratch_path(reader, "", error) : NULL;
    if (!top) return NULL;
    if (names->len == 0) g_ptr_array_add(names, g_strdup(""));
    g_autoptr(FileSet) files = file_set_new();
    for (guint i = 0; i < names->len; i++) {
        const char *inner = names->pdata[i];
        g_autofree char *file = g_build_filename(name, *inner ? inner : NULL, NULL);
        GString *text = read_small_file(reader, file, error);
        if (!text) return NULL;
        g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
        file_set_add(files, file, bytes);
    }
    return file_set_write(files, top, error) ? g_build_filename(top, name, NULL) : NULL;
}

char *reader_code_path(Reader *reader, const char *name, GError **error) {
    g_autofree char *path = path_of(reader, name);
    if (!reader_check_links(reader, name, error) || !check_exists(path, name, error)) return NULL;
    return reader->constants ? copy_with_constants(reader, name, error) : g_steal_pointer(&path);
}

bool reader_program(Reader *reader, const char *name, ProgramSource *source, GError **error) {
    program_source_clear(source);
    *source = (ProgramSource){.path = reader_code_path(reader, name, error), .may_script = true};
    if (!source->path) return false;
    g_autofree char *original = path_of(reader, name);
    ProgramSource in_place = {.path = original};
    source_add_headers(&in_place);
    source->beside = in_place.beside;
    g_autofree char *folder = g_path_get_dirname(name);
    for (GStrv header = source->beside; header && *header; header++) {
        g_autofree char *inner = g_build_filename(folder, strrchr(*header, '/') + 1, NULL);
        if (!check_inside(reader, inner, error)) return false;
    }
    return true;
}

bool reader_put_beside(const Reader *reader, const char *name, ProgramSource *source,
                       GError **error) {
    g_autofree char *path = reader_file(reader, name, error);
    if (!path) return false;
    g_autoptr(GStrvBuilder) files = g_strv_builder_new();
    if (source->beside) g_strv_builder_addv(files, (const char **)source->beside);
    g_strv_builder_add(files, path);
    g_strfreev(source->beside);
    source->beside = g_strv_builder_end(files);
    return true;
}

InputValidator *reader_add_validator(Reader *reader, const char *name, ValidatorStyle style) {
    GArray *validators = reader->problem->validators;
    g_autoptr(GError) error = NULL;
    InputValidator validator = {.style = style};
    if (!reader_program(reader, name, &validator.source, &error)) {
        program_source_clear(&validator.source);
        checks_fail(reader->problem->findings, name, "%s", error->message);
        return NULL;
    }
    validator.name = g_path_get_basename(name);
    g_array_append_val(validators, validator);
    return &g_array_index(validators, InputValidator, validators->len - 1);
}

JuryProgram *reader_add_submission(Reader *reader, const char *name, JuryKind kind) {
    const char *shown =
        g_str_has_prefix(name, SUBMISSIONS_FOLDER "/") ? strchr(name, '/') + 1 : name;
    g_autoptr(GError) error = NULL;
    g_autofree char *path = reader_code_path(reader, name, &error);
    if (!path) {
        checks_fail(reader->problem->findings, shown, "%s", error->message);
        return NULL;
    }
    JuryProgram *program = jury_list_add(reader->problem->jury, shown, path, kind);
    program->source.trusts_links = true;
    return program;
}

static void add_folder_of_submissions(Reader *reader, const char *folder, JuryKind kind) {
    g_autofree char *path = g_build_filename(SUBMISSIONS_FOLDER, folder, NULL);
    g_autoptr(GPtrArray) names = reader_list(reader, path);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *name = g_build_filename(path, names->pdata[i], NULL);
        if (!g_regex_match_simple("^-|^__pycache__$|\\.h$", names->pdata[i], G_REGEX_RAW, 0))
            reader_add_submission(reader, name, kind);
    }
}

void reader_add_submissions(Reader *reader, const char *const *also) {
    const char *known[KIND_OTHER + 1] = {0};
    for (JuryKind kind = KIND_ACCEPTED; kind < KIND_OTHER; kind++) {
        known[kind] = jury_kind_folder(kind);
        add_folder_of_submissions(reader, known[kind], kind);
    }
    g_autoptr(GPtrArray) names = reader_list(reader, SUBMISSIONS_FOLDER);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (g_strv_contains(known, name) || g_str_equal(name, "submissions.yaml")) continue;
        if (also && g_strv_contains(also, name)) {
            add_folder_of_submissions(reader, name, KIND_OTHER);
            continue;
        }
        g_autofree char *advice = suggestion_for(name, known);
        checks_warn(reader->problem->findings, name,
                    SUBMISSIONS_FOLDER "/%s is left out, as its place names no verdict; %s", name,
                    advice);
    }
}
