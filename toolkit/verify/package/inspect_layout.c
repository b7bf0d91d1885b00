/* Finds a package's top and its format, and reads it by that judge's rules. */
#include "toolkit/formats/load.h"
#include "toolkit/verify/package/inspection.h"

/* What a desktop leaves in a folder, or adds to a zip. No judge minds it. */
static bool is_desktop_file(const char *name) {
    return g_str_has_prefix(name, "__MACOSX/") || g_str_has_suffix(name, ".DS_Store");
}

/* The length of the folder, with its '/', that all the files lie in. It goes no deeper than the
 * package's top. */
static size_t wrapper_length(const GPtrArray *files) {
    const char *const first = files->len ? file_set_at(files, 0)->name : "";
    size_t length = 0;
    for (const char *slash; (slash = strchr(first + length, '/'));) {
        const size_t deeper = (size_t)(slash - first) + 1;
        if (strncmp(first, file_set_at(files, files->len - 1)->name, deeper) != 0) break;
        length = deeper;
    }
    return length;
}

/* At the package's top it does no harm. `top_length` is that of the wrapper folder. */
static void warn_of_litter(Contents *contents, const FileSet *files, size_t top_length) {
    for (guint i = 0; i < files->len && !contents->warning; i++) {
        const char *const name = file_set_at(files, i)->name;
        if (is_desktop_file(name) && !g_str_has_prefix(name, "__MACOSX/") &&
            strlen(name) > top_length && strchr(name + top_length, '/'))
            contents->warning = g_strdup_printf(
                "a judge may take %s for a program or a test; zip the package again without it",
                name);
    }
}

static Contents *unwrapped(const FileSet *files) {
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    for (guint i = 0; i < files->len; i++)
        if (!is_desktop_file(file_set_at(files, i)->name)) g_ptr_array_add(kept, files->pdata[i]);
    const size_t length = wrapper_length(kept);
    FileSet *const inner = file_set_new();
    for (guint i = 0; i < kept->len; i++)
        file_set_add(inner, file_set_at(kept, i)->name + length, file_set_at(kept, i)->bytes);
    Contents *const contents =
        contents_new(inner, length ? g_strndup(file_set_at(kept, 0)->name, length - 1) : NULL);
    warn_of_litter(contents, files, length);
    return contents;
}

static bool read_manifest(Inspection *inspection, GError **error) {
    Contents *const contents = inspection->contents;
    const NamedFile *const file = contents_find(contents, MANIFEST_FILE);
    const NamedFile *const config = contents_find(contents, MANIFEST_COMMENT_FILE);
    g_autoptr(GBytes) comment = config ? manifest_in_comment(config->bytes) : NULL;
    GBytes *const json = file ? file->bytes : comment;
    if (!json)
        return FAIL(error, STATUS_WRONG,
                    MANIFEST_FILE " lies in a folder with other things beside it; a package holds "
                                  "one problem and nothing else");
    inspection->manifest = manifest_parse(bytes_start(json), g_bytes_get_size(json), error);
    if (!inspection->manifest) return false;
    contents->meant = inspection->manifest->problem;
    for (const Plugin *const *plugin = plugins; *plugin && !inspection->hooks; plugin++)
        inspection->hooks = (*plugin)->inspect;
    g_assert(inspection->hooks); /* only a plugin's packages have a manifest */
    return (inspection->rules =
                inspection->hooks->read_manifest(inspection->manifest->json, error));
}

bool inspect_format(Inspection *inspection, const FileSet *files, Container container) {
    inspection->contents = unwrapped(files);
    g_autoptr(GError) error = NULL;
    if (!read_manifest(inspection, &error))
        return checks_fail_with(inspection->checks, "manifest", error);
    const char *const format = inspection->manifest->package_format;
    inspection->importer = importer_named(format);
    if (!inspection->importer)
        return checks_fail(inspection->checks, "layout", "there is no format '%s'", format);
    checks_set_kind(inspection->checks, inspection->importer->name);
    return (container == CONTAINER_FPS) == (inspection->importer == &importer_fps) ||
           checks_fail(inspection->checks, "layout",
                       "a package of the format '%s' is not read from %s", format,
                       container == CONTAINER_FPS ? "an XML file" : "a zip or a folder");
}

static bool check_wrapper(const Inspection *inspection, Container container, GError **error) {
    const char *const wrapper = inspection->contents->wrapper;
    const Importer *const importer = inspection->importer;
    if (wrapper && importer->wrapper == WRAPPER_FORBIDDEN)
        return FAIL(error, STATUS_WRONG,
                    "everything lies in the wrapper folder '%s', but %s reads only the top",
                    wrapper, importer->judge);
    if (wrapper && strchr(wrapper, '/') && container == CONTAINER_ZIP)
        return FAIL(error, STATUS_WRONG, "'%s' is one wrapper folder too many", wrapper);
    return wrapper || importer->wrapper != WRAPPER_REQUIRED || container != CONTAINER_ZIP ||
           FAIL(error, STATUS_WRONG,
                "the files lie at the top of the zip, but %s needs them in one "
                "folder, named for the problem",
                importer->judge);
}

/* The reader's errors begin with this name for the package. */
#define SHOWN_NAME "the package"

static bool read_problem(Contents *contents, GError **error) {
    const char *const top = contents->folder->path;
    for (const Plugin *const *plugin = plugins; *plugin; plugin++)
        if (g_strcmp0(problem_format_of(top), (*plugin)->format) == 0)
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

/* A reader may have made a file elsewhere, as out of an inner zip. */
static bool check_test_files(const Inspection *inspection, const TestCase *test, bool needs_answer,
                             GError **error) {
    const bool has_input = inspected_input(inspection, test);
    return (has_input && (!needs_answer || inspected_answer(inspection, test))) ||
           FAIL(error, STATUS_WRONG, "the %s of the test %s is not among the package's files",
                has_input ? "answer" : "input", test->name);
}

static bool find_tests(const Inspection *inspection, GError **error) {
    const Problem *const problem = inspection->contents->problem;
    for (guint i = 0; i < problem->tests->len; i++)
        if (!check_test_files(inspection, problem_test(problem, i), true, error)) return false;
    for (guint i = 0; i < problem->self_tests->len; i++) {
        const SelfTest *const each = &g_array_index(problem->self_tests, SelfTest, i);
        if (!check_test_files(inspection, &each->test, each->output_path, error)) return false;
        if (each->output_path && !inspected_file(inspection, each->output_path))
            return FAIL(error, STATUS_WRONG, "the output of %s is missing", each->test.name);
    }
    return problem->tests->len || FAIL(error, STATUS_WRONG, "there is no test");
}

static void find_validator(Contents *contents) {
    const GArray *const validators = contents->problem->validators;
    const char *const path =
        validators->len ? g_array_index(validators, InputValidator, 0).source.path : "";
    if (!g_str_has_prefix(path, contents->folder->path)) return;
    const char *const name = path + strlen(contents->folder->path) + 1;
    g_autofree char *folder = g_strconcat(name, "/", NULL);
    if (!contents_add_program(contents, ROLE_VALIDATOR, name))
        contents_add_program(contents, ROLE_VALIDATOR, folder);
}

static bool read_layout(const Inspection *inspection, Container container, GError **error) {
    Contents *const contents = inspection->contents;
    const Importer *const importer = inspection->importer;
    if (!check_wrapper(inspection, container, error) || !importer->read_layout(contents, error) ||
        !read_problem(contents, error) || !find_tests(inspection, error) ||
        (importer->check_tests && !importer->check_tests(contents, error)))
        return false;
    find_validator(contents);
    if (importer->has_output_limit) contents->output_limit = contents->problem->limits.output_bytes;

    return contents->programs[ROLE_CHECKER]->len ||
           !inspection->hooks->needs_checker(inspection->rules) ||
           FAIL(error, STATUS_WRONG,
                "the checker is missing from %s, so %s would reject every right output but the "
                "answer's own",
                contents->checker_place, inspection->importer->judge);
}

bool inspect_layout(Inspection *inspection, Container container) {
    Contents *const contents = inspection->contents;
    g_autoptr(GError) error = NULL;
    if (!(contents->languages = languages_load(NULL, &error)) ||
        !(contents->folder = scratch_new(NULL, &error)) ||
        !file_set_write(contents->files, contents->folder->path, &error))
        return checks_fail_with(inspection->checks, "layout", error);
    if (!read_layout(inspection, container, &error))
        return checks_fail(inspection->checks, "layout", "%s", error->message);
    if (contents->warning)
        return checks_warn(inspection->checks, "layout", "%s", contents->warning);
    return checks_pass(inspection->checks, "layout", "%s finds %u test%s of %s, and %s",
                       inspection->importer->judge, COUNTED(inspected_test_count(inspection)),
                       inspection->hooks->problem_kind(inspection->rules),
                       contents->programs[ROLE_CHECKER]->len ? "a checker" : "needs no checker");
}
