#include "toolkit/verify/packaging/read_back.h"

#include "toolkit/base/blob.h"
#include "toolkit/base/file_tree.h"
#include "toolkit/formats/load.h"
#include "toolkit/formats/unpack.h"

static int by_name(gconstpointer a, gconstpointer b) {
    return strcmp((*(const NamedFile *const *)a)->name, (*(const NamedFile *const *)b)->name);
}

/* The rules read a package's settings and programs, and only the names of its tests. */
static bool list_files(FileSet *files, const char *top, GError **error) {
    g_autoptr(GPtrArray) names = file_tree_list(top, error);
    g_autoptr(GRegex) test =
        g_regex_new("\\.(in|out|ans)$|^(tests|input|output)/", G_REGEX_RAW, 0, NULL);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = g_build_filename(top, names->pdata[i], NULL);
        g_autoptr(GBytes) bytes = g_regex_match(test, names->pdata[i], 0, NULL)
                                      ? g_bytes_new_static("", 0)
                                      : blob_of_file(path, error);
        if (!bytes) return false;
        file_set_add(files, names->pdata[i], bytes);
    }
    g_ptr_array_sort(files, by_name);
    return names;
}

static bool use_judges_compilers(Contents *contents, const Importer *importer, GError **error) {
    if (!(contents->languages = languages_load(NULL, error))) return false;
    for (guint i = 0; i < contents->languages->len; i++) {
        Language *const language = contents->languages->pdata[i];
        const char *const cpp_line = contents->cpp_line ? contents->cpp_line : importer->cpp_line;
        const char *const line = g_strcmp0(language->icpc_code, "c") == 0     ? importer->c_line
                                 : g_strcmp0(language->icpc_code, "cpp") == 0 ? cpp_line
                                                                              : NULL;
        if (!line) continue;
        g_autoptr(GString) own = g_string_new(line);
        g_string_replace(own, "-o " PROGRAM_NAME, "-o main", 1);
        g_strfreev(language->compile);
        language->compile = g_strsplit(own->str, " ", -1);
    }
    return true;
}

static bool read_problem(Contents *contents, const PackageBuilder *builder,
                         const Importer *importer, const char *top, GError **error) {
    const Problem *const meant = builder->problem;
    LoadOptions options = {.judging = builder->materials->judging};
    if (importer->by_hand & HAND_SETS_TIME) options.limits.time_ms = meant->limits.time_ms;
    if (importer->by_hand & HAND_SETS_MEMORY)
        options.limits.memory_bytes = meant->limits.memory_bytes;
    if (importer->by_hand & HAND_SETS_FILES) {
        options.input_file = meant->input_file;
        options.output_file = meant->output_file;
    }
    contents->problem = problem_read_top(top, "the package", &options, error);
    if (!contents->problem || !problem_check_whole(contents->problem, error)) return false;
    contents->problem->checker_style.is_guessed = false;
    return g_str_equal(contents->problem->format, importer->name) ||
           FAIL(error, STATUS_WRONG, "it would be taken for the format %s",
                contents->problem->format);
}

Contents *package_read_back(const PackageBuilder *builder, const char *path, GError **error) {
    const Importer *const importer = importer_named(builder->format->name);
    g_assert(importer);
    const char *const wrapper = builder->format->is_wrapped ? builder->problem->id : NULL;
    g_autoptr(Contents) contents = contents_new(file_set_new(), g_strdup(wrapper));
    contents->meant = builder->problem;
    if (!(contents->folder = scratch_new(NULL, error))) return NULL;
    g_autofree char *top = g_build_filename(contents->folder->path, wrapper, NULL);
    const bool is_read = unpack_own_package(path, contents->folder->path, error) &&
                         list_files(contents->files, top, error) &&
                         importer->read_layout(contents, error) &&
                         read_problem(contents, builder, importer, top, error) &&
                         (!importer->check_tests || importer->check_tests(contents, error)) &&
                         use_judges_compilers(contents, importer, error);
    if (!is_read) g_prefix_error(error, "%s could not read it: ", importer->judge);
    return is_read ? g_steal_pointer(&contents) : NULL;
}
