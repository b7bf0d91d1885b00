#include "toolkit/formats/common/contents.h"

#include "toolkit/base/unpacker.h"
#include "toolkit/formats/load.h"

Contents *contents_new(FileSet *files, char *wrapper) {
    Contents *const contents = g_new0(Contents, 1);
    contents->files = files;
    contents->wrapper = wrapper;
    for (TestUse use = USE_JUDGED; use < USE_COUNT; use++)
        contents->tests[use] = g_ptr_array_new_with_free_func(g_free);
    for (Role role = ROLE_CHECKER; role < ROLE_COUNT; role++)
        contents->programs[role] = file_set_new();
    return contents;
}

void contents_free(Contents *contents) {
    for (TestUse use = USE_JUDGED; use < USE_COUNT; use++) g_ptr_array_unref(contents->tests[use]);
    for (Role role = ROLE_CHECKER; role < ROLE_COUNT; role++)
        g_ptr_array_unref(contents->programs[role]);
    g_clear_pointer(&contents->manifest, manifest_free);
    g_ptr_array_unref(contents->files);
    g_clear_pointer(&contents->problem, problem_unref);
    g_clear_pointer(&contents->languages, g_ptr_array_unref);
    g_clear_pointer(&contents->folder, scratch_free);
    g_free(contents->warning);
    g_free(contents->wrapper);
    g_free(contents);
}

const NamedFile *contents_find(const Contents *contents, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *name = g_strdup_vprintf(format, values);
    va_end(values);
    return sorted_files_find(contents->files, name);
}

const NamedFile *contents_need(const Contents *contents, const char *name, GError **error) {
    const NamedFile *const file = sorted_files_find(contents->files, name);
    if (!file) g_set_error(error, PUSHKIT_ERROR, STATUS_WRONG, "%s is missing", name);
    return file;
}

const NamedFile *contents_match(const Contents *contents, const char *pattern) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    for (guint i = 0; i < contents->files->len; i++)
        if (g_regex_match(regex, file_set_at(contents->files, i)->name, 0, NULL))
            return file_set_at(contents->files, i);
    return NULL;
}

YamlTree *contents_yaml(const Contents *contents, const char *name, GError **error) {
    const NamedFile *const file = contents_need(contents, name, error);
    if (!file) return NULL;
    g_autoptr(YamlTree) tree =
        yaml_tree_parse(name, bytes_start(file->bytes), g_bytes_get_size(file->bytes), error);
    if (!tree || (tree->root && tree->root->kind == NODE_MAP)) return g_steal_pointer(&tree);
    g_set_error(error, PUSHKIT_ERROR, STATUS_WRONG, "%s does not hold keys and values", name);
    return NULL;
}

/* The reader's errors begin with this name for the package. */
#define SHOWN_NAME "the package"

bool contents_write(Contents *contents, GError **error) {
    return (contents->languages = languages_load(NULL, error)) &&
           (contents->folder = scratch_new(NULL, error)) &&
           file_set_write(contents->files, contents->folder->path, error);
}

static bool load_problem(Contents *contents, GError **error) {
    const char *const top = contents->folder->path;
    if (g_strcmp0(problem_format_of(top), FORMAT_OWN) == 0)
        return FAIL(error, STATUS_WRONG,
                    "it has the files of a problem's own folder, not those of a package");
    const JudgeOptions judging = {.languages = contents->languages};
    g_autoptr(GError) fault = NULL;
    contents->problem =
        problem_read_top(top, SHOWN_NAME, &(LoadOptions){.judging = &judging}, &fault);
    if (fault) {
        const bool is_named = g_str_has_prefix(fault->message, SHOWN_NAME ": ");
        return FAIL(error, STATUS_WRONG, "%s",
                    fault->message + (is_named ? strlen(SHOWN_NAME ": ") : 0));
    }
    const Check *const missing = checks_first_failure(contents->problem->findings);
    return !missing || FAIL(error, STATUS_WRONG, "%s", missing->message);
}

/* NULL for NULL, and for a file that the reader made elsewhere, as out of an inner zip. */
static const char *name_of_path(const Contents *contents, const char *path) {
    const size_t length = strlen(contents->folder->path);
    return path && strncmp(path, contents->folder->path, length) == 0 ? path + length + 1 : NULL;
}

static bool add_test(Contents *contents, TestUse use, const TestCase *test, const char *output_path,
                     GError **error) {
    FoundTest found = {.validator_flags = test->validator_flags,
                       .checker_flags = test->checker_flags};
    const char *const paths[] = {test->input_path, test->answer_path, output_path};
    const NamedFile **const files[] = {&found.input, &found.answer, &found.output};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        const char *const name = name_of_path(contents, paths[i]);
        if (name && !(*files[i] = contents_need(contents, name, error))) return false;
    }
    if (!found.input || (!found.answer && use != USE_INVALID_INPUT))
        return FAIL(error, STATUS_WRONG, "the %s of the test %s is not among the package's files",
                    found.input ? "answer" : "input", test->name);
    g_ptr_array_add(contents->tests[use], g_memdup2(&found, sizeof found));
    return true;
}

static void add_validator(Contents *contents) {
    const GArray *const validators = contents->problem->validators;
    const char *const name =
        validators->len
            ? name_of_path(contents, g_array_index(validators, InputValidator, 0).source.path)
            : NULL;
    if (!name || contents_add_program(contents, ROLE_VALIDATOR, name)) return;
    g_autofree char *folder = g_strconcat(name, "/", NULL);
    contents_add_program(contents, ROLE_VALIDATOR, folder);
}

bool contents_read(Contents *contents, GError **error) {
    static const TestUse uses[] = {[SELF_TEST_INVALID_INPUT] = USE_INVALID_INPUT,
                                   [SELF_TEST_VALID_OUTPUT] = USE_VALID_OUTPUT,
                                   [SELF_TEST_INVALID_OUTPUT] = USE_INVALID_OUTPUT};
    if (!load_problem(contents, error)) return false;
    const Problem *const problem = contents->problem;
    for (guint i = 0; i < problem->tests->len; i++)
        if (!add_test(contents, USE_JUDGED, problem_test(problem, i), NULL, error)) return false;
    for (guint i = 0; i < problem->self_tests->len; i++) {
        const SelfTest *const each = &g_array_index(problem->self_tests, SelfTest, i);
        if (!add_test(contents, uses[each->use], &each->test, each->output_path, error))
            return false;
    }
    add_validator(contents);
    return true;
}

bool contents_add_program(Contents *contents, Role role, const char *path) {
    const guint before = contents->programs[role]->len;
    const bool is_folder = g_str_has_suffix(path, "/");
    for (guint i = 0; i < contents->files->len; i++) {
        const NamedFile *const file = file_set_at(contents->files, i);
        if (is_folder ? g_str_has_prefix(file->name, path) : strcmp(file->name, path) == 0)
            file_set_add(contents->programs[role], file->name, file->bytes);
    }
    return contents->programs[role]->len > before;
}

void contents_add_solution(Contents *contents, const char *pattern) {
    const NamedFile *const file = contents_match(contents, pattern);
    if (file) contents_add_program(contents, ROLE_SOLUTION, file->name);
}

char *file_text(const NamedFile *file) {
    return g_utf8_make_valid(bytes_start(file->bytes), (gssize)g_bytes_get_size(file->bytes));
}
