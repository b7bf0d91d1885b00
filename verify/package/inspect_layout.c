#include "package/write/format.h"
#include "verify/package/inspection.h"

/* What a desktop leaves in a folder, or adds to a zip. No judge minds it. */
static bool is_litter(const char *name) {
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

static Contents *unwrapped(const FileSet *files) {
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    for (guint i = 0; i < files->len; i++)
        if (!is_litter(file_set_at(files, i)->name)) g_ptr_array_add(kept, files->pdata[i]);
    const size_t length = wrapper_length(kept);
    FileSet *const inner = file_set_new();
    for (guint i = 0; i < kept->len; i++)
        file_set_add(inner, file_set_at(kept, i)->name + length, file_set_at(kept, i)->bytes);
    return contents_new(inner, length ? g_strndup(file_set_at(kept, 0)->name, length - 1) : NULL);
}

static bool read_manifest(Contents *contents, GError **error) {
    const NamedFile *const file = contents_find(contents, MANIFEST_FILE);
    if (!file) return true;
    contents->manifest =
        manifest_parse(bytes_start(file->bytes), g_bytes_get_size(file->bytes), error);
    return contents->manifest;
}

bool inspect_format(Inspection *inspection, const FileSet *files, Container container) {
    Contents *const contents = inspection->contents = unwrapped(files);
    g_autoptr(GError) error = NULL;
    if (!read_manifest(contents, &error))
        return checks_fail_with(inspection->checks, "manifest", error);
    inspection->importer = importer_for(contents, container);
    if (inspection->importer) {
        checks_set_kind(inspection->checks, inspection->importer->name);
        return true;
    }
    if (contents->manifest)
        return checks_fail(inspection->checks, "layout",
                           "a package of the format '%s' is not read "
                           "from a zip or a folder",
                           contents->manifest->package_format);
    const NamedFile *const inner =
        contents_match(contents, "/(" MANIFEST_FILE "|problem\\.yaml|init\\.yml|task\\.yaml)$");
    if (inner)
        return checks_fail(inspection->checks, "layout",
                           "%s lies in a folder with other things beside it; a package holds one "
                           "problem and nothing else",
                           inner->name);
    return checks_fail(inspection->checks, "layout",
                       "this is no judge's package: its top has no problem.yaml, init.yml, "
                       "task.yaml or 1.out");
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

static void settle_rules(Contents *contents) {
    if (contents->manifest) {
        contents->rules = contents->manifest->rules;
        contents->limits = contents->manifest->limits.mazes;
        return;
    }
    Scanner first = scanner_of_gbytes(found_test_at(contents->tests[USE_JUDGED], 0)->input->bytes);
    contents->rules = (CheckRules){validate_guess_variant(&first), TIES_ANY};
    contents->limits = (MazeLimits){MAZE_MAX_SIDE, MAZE_MAX_SIDE, INT64_MAX};
}

static bool read_layout(const Inspection *inspection, Container container, GError **error) {
    Contents *const contents = inspection->contents;
    if (!check_wrapper(inspection, container, error) ||
        !inspection->importer->read_layout(contents, error))
        return false;
    if (!contents->tests[USE_JUDGED]->len) return FAIL(error, STATUS_WRONG, "there is no test");
    settle_rules(contents);
    return contents->programs[ROLE_CHECKER]->len || !rules_need_checker(contents->rules) ||
           FAIL(error, STATUS_WRONG,
                "the checker is missing from %s, so %s would reject every right route but the "
                "answer's own",
                contents->checker_place, inspection->importer->judge);
}

bool inspect_layout(Inspection *inspection, Container container) {
    const Contents *const contents = inspection->contents;
    g_autoptr(GError) error = NULL;
    if (!read_layout(inspection, container, &error))
        return checks_fail(inspection->checks, "layout", "%s", error->message);
    return checks_pass(inspection->checks, "layout", "%s finds %u test%s of %s, and %s",
                       inspection->importer->judge, COUNTED(contents->tests[USE_JUDGED]->len),
                       contents->rules.variant->name,
                       contents->programs[ROLE_CHECKER]->len ? "a checker" : "needs no checker");
}
