/* Finds the sources of the jury's programs for a reader: the tools, with the headers that they
 * need, and the submissions. Nothing is built here. */
#include "toolkit/base/file_tree.h"
#include "toolkit/base/suggestion.h"
#include "toolkit/formats/common/reader.h"

static bool is_header(const char *name) {
    return g_str_has_suffix(name, ".h") || g_str_has_suffix(name, ".hpp");
}

void source_add_headers(ProgramSource *source) {
    if (!g_file_test(source->path, G_FILE_TEST_IS_REGULAR)) return;
    g_autofree char *folder = g_path_get_dirname(source->path);
    g_autoptr(GPtrArray) names = folder_names(folder);
    g_autoptr(GStrvBuilder) headers = g_strv_builder_new();
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (is_header(path)) g_strv_builder_add(headers, path);
    }
    source->beside = g_strv_builder_end(headers);
}

/* The program is copied, so that the package itself stays as it is. One without constants in it is
 * used where it lies. */
static char *copy_with_constants(Reader *reader, const char *name, GError **error) {
    g_autofree char *path = reader_path(reader, name);
    g_autoptr(GPtrArray) names = reader_has_folder(reader, name)
                                     ? file_tree_list(path, error)
                                     : g_ptr_array_new_with_free_func(g_free);
    if (!names) return NULL;
    if (!reader_has_folder(reader, name)) g_ptr_array_add(names, g_strdup(""));
    g_autoptr(FileSet) files = file_set_new();
    bool is_changed = false;
    for (guint i = 0; i < names->len; i++) {
        const char *inner = names->pdata[i];
        g_autofree char *file = g_build_filename(name, *inner ? inner : NULL, NULL);
        g_autofree char *original = reader_file(reader, file, error);
        GString *text = original ? text_file_read(original, SOURCES_MAX_BYTES, error) : NULL;
        if (!text) return NULL;
        is_changed = problem_fill_in_constants(reader->problem, text) || is_changed;
        g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
        file_set_add(files, file, bytes);
    }
    if (!is_changed) return g_steal_pointer(&path);
    g_autofree char *top = reader_scratch_path(reader, "", error);
    g_autofree char *copy = top ? g_build_filename(top, name, NULL) : NULL;
    return copy && (g_file_test(copy, G_FILE_TEST_EXISTS) || file_set_write(files, top, error))
               ? g_steal_pointer(&copy)
               : NULL;
}

char *reader_code_path(Reader *reader, const char *name, GError **error) {
    g_autofree char *path = reader_file_or_folder(reader, name, error);
    return path && reader->problem->constants ? copy_with_constants(reader, name, error)
                                              : g_steal_pointer(&path);
}

void source_put_beside(ProgramSource *source, const char *path) {
    if (source->beside && g_strv_contains((const char *const *)source->beside, path)) return;
    g_autoptr(GStrvBuilder) files = g_strv_builder_new();
    if (source->beside) g_strv_builder_addv(files, (const char **)source->beside);
    g_strv_builder_add(files, path);
    g_strfreev(source->beside);
    source->beside = g_strv_builder_end(files);
}

bool reader_put_beside(const Reader *reader, const char *name, ProgramSource *source,
                       GError **error) {
    g_autofree char *path = reader_file(reader, name, error);
    if (path) source_put_beside(source, path);
    return path != NULL;
}

/* A header has its constants filled in too, if it is a part of the package. */
static bool put_headers_beside(Reader *reader, const char *name, ProgramSource *source,
                               GError **error) {
    g_autofree char *folder = g_path_get_dirname(name);
    g_autoptr(GPtrArray) names = reader_list(reader, folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *header =
            g_build_filename(g_str_equal(folder, ".") ? "" : folder, names->pdata[i], NULL);
        if (!is_header(header) || !reader_has(reader, header)) continue;
        g_autofree char *path = reader_code_path(reader, header, error);
        if (!path) return false;
        source_put_beside(source, path);
    }
    return true;
}

bool reader_program(Reader *reader, const char *name, ProgramSource *source, GError **error) {
    program_source_clear(source);
    *source = (ProgramSource){.path = reader_code_path(reader, name, error), .may_script = true};
    if (!source->path ||
        (!reader_has_folder(reader, name) && !put_headers_beside(reader, name, source, error)))
        return false;
    testlib_supply(reader->problem, source);
    return true;
}

bool reader_checker(Reader *reader, const char *name, GError **error) {
    return reader->replaces_checker ||
           reader_program(reader, name, &reader->problem->checker, error);
}

bool reader_cannot_check(Reader *reader, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *feature = g_strdup_vprintf(format, values);
    va_end(values);
    return reader->replaces_checker ||
           problem_cannot_judge(reader->problem, "%s; --checker or --float-tolerance can stand in",
                                feature);
}

static InputValidator *add_validator(Reader *reader, GArray *validators, const char *name,
                                     ValidatorStyle style) {
    g_autoptr(GError) error = NULL;
    InputValidator validator = {.style = style};
    if (!reader_program(reader, name, &validator.source, &error)) {
        checks_fail(reader->problem->findings, name, "%s", error->message);
    } else if (!testlib_supply(reader->problem, &validator.source)) {
        g_autofree char *advice = testlib_advice();
        checks_skip(reader->problem->findings, name, "%s", advice);
    } else {
        validator.name = g_path_get_basename(name);
        g_array_append_val(validators, validator);
        return &g_array_index(validators, InputValidator, validators->len - 1);
    }
    program_source_clear(&validator.source);
    return NULL;
}

InputValidator *reader_add_validator(Reader *reader, const char *name, ValidatorStyle style) {
    return add_validator(reader, reader->problem->validators, name, style);
}

InputValidator *reader_add_answer_validator(Reader *reader, const char *name,
                                            ValidatorStyle style) {
    return add_validator(reader, reader->problem->answer_validators, name, style);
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
