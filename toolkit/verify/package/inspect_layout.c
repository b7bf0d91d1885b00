/* Finds a package's top and its format, and reads it by that judge's rules. */
#include "toolkit/formats/common/format.h"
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

static bool read_manifest(Contents *contents, GError **error) {
    const NamedFile *const file = contents_find(contents, MANIFEST_FILE);
    const NamedFile *const config = contents_find(contents, LUOGU_CONFIG);
    g_autoptr(GBytes) comment = config ? manifest_in_comment(config->bytes) : NULL;
    GBytes *const json = file ? file->bytes : comment;
    if (!json)
        return FAIL(error, STATUS_WRONG,
                    MANIFEST_FILE " lies in a folder with other things beside it; a package holds "
                                  "one problem and nothing else");
    contents->manifest = manifest_parse(bytes_start(json), g_bytes_get_size(json), error);
    return contents->manifest;
}

bool inspect_format(Inspection *inspection, const FileSet *files, Container container) {
    Contents *const contents = inspection->contents = unwrapped(files);
    g_autoptr(GError) error = NULL;
    if (!read_manifest(contents, &error))
        return checks_fail_with(inspection->checks, "manifest", error);
    const char *const format = contents->manifest->package_format;
    inspection->importer = importer_named(format);
    if (!inspection->importer)
        return checks_fail(inspection->checks, "layout", "there is no format '%s'", format);
    checks_set_kind(inspection->checks, inspection->importer->name);
    contents->rules = contents->manifest->rules;
    contents->limits = contents->manifest->limits.mazes;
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

static bool read_layout(const Inspection *inspection, Container container, GError **error) {
    Contents *const contents = inspection->contents;
    const Importer *const importer = inspection->importer;
    if (!check_wrapper(inspection, container, error) || !importer->read_layout(contents, error) ||
        !contents_read(contents, error) ||
        (importer->check_tests && !importer->check_tests(contents, error)))
        return false;
    if (!contents->tests[USE_JUDGED]->len) return FAIL(error, STATUS_WRONG, "there is no test");
    if (importer->has_output_limit) contents->output_limit = contents->problem->limits.output_bytes;

    return contents->programs[ROLE_CHECKER]->len || !rules_need_checker(contents->rules) ||
           FAIL(error, STATUS_WRONG,
                "the checker is missing from %s, so %s would reject every right route but the "
                "answer's own",
                contents->checker_place, inspection->importer->judge);
}

bool inspect_layout(Inspection *inspection, Container container) {
    const Contents *const contents = inspection->contents;
    g_autoptr(GError) error = NULL;
    if (!contents_write(inspection->contents, &error))
        return checks_fail_with(inspection->checks, "layout", error);
    if (!read_layout(inspection, container, &error))
        return checks_fail(inspection->checks, "layout", "%s", error->message);
    if (contents->warning)
        return checks_warn(inspection->checks, "layout", "%s", contents->warning);
    return checks_pass(inspection->checks, "layout", "%s finds %u test%s of %s, and %s",
                       inspection->importer->judge, COUNTED(contents->tests[USE_JUDGED]->len),
                       contents->rules.variant->name,
                       contents->programs[ROLE_CHECKER]->len ? "a checker" : "needs no checker");
}
