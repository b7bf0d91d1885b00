#include "toolkit/formats/cms/plan_programs.h"

#include "toolkit/base/blob.h"
#include "toolkit/base/file_tree.h"

/* Of a folder that a program reads from, it gets at most so many files. */
enum { MOST_FOLDER_FILES = 200 };

static char *find_with_stem(const Reader *reader, const char *folder, const GPtrArray *names,
                            const char *stem) {
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (g_str_has_prefix(name, stem) && name + strlen(stem) == strrchr(name, '.') &&
            (language_of_file(reader->languages, name) || g_str_has_suffix(name, ".sh")))
            return g_build_filename(folder, name, NULL);
    }
    return NULL;
}

/* One without an extension comes last, since cmsMake leaves such a file beside each source. */
char *cms_find_program(const Reader *reader, const char *folder, const char *const *stems) {
    g_autoptr(GPtrArray) names = reader_list(reader, folder);
    char *found = NULL;
    for (const char *const *stem = stems; !found && *stem; stem++)
        found = find_with_stem(reader, folder, names, *stem);
    for (const char *const *stem = stems; !found && *stem; stem++) {
        g_autofree char *name = g_build_filename(folder, *stem, NULL),
                        *path = reader_file(reader, name, NULL);
        if (path && file_is_script(reader, path)) found = g_steal_pointer(&name);
    }
    return found;
}

/* ---- What lies around a program */

static bool has(const char *text, const char *format, const char *word) {
    g_autofree char *quoted = g_regex_escape_string(word, -1);
    g_autoptr(GString) pattern = g_string_new(format);
    g_string_replace(pattern, "WORD", quoted, 0);
    return g_regex_match_simple(pattern->str, text, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

/* Python 2 draws other random numbers than Python 3, and most older tasks are written in it. */
static bool is_python_2(const char *text) {
    return !g_regex_match_simple("\\A#!.*(python|pypy)3", text, 0, 0) &&
           g_regex_match_simple(
               "\\A#!.*(python2|pypy\\b|pypy2)|^\\s*print\\s+[^\\s(=]|\\b(xrange|raw_input)\\(",
               text, G_REGEX_MULTILINE, 0);
}

/* Puts the modules of its folder beside it. The text of each that it imports is added to `code`. */
static void add_modules(const Reader *reader, PlanProgram *program, GString *code) {
    g_autofree char *folder = g_path_get_dirname(program->name);
    g_autoptr(GPtrArray) names = reader_list(reader, folder);
    for (guint i = 0; i < names->len; i++) {
        const char *base = names->pdata[i];
        if (!g_str_has_suffix(base, ".py") || g_str_equal(base, "main.py")) continue;
        g_autofree char *module = g_build_filename(folder, base, NULL),
                        *stem = g_strndup(base, strlen(base) - strlen(".py"));
        g_autoptr(GError) fault = NULL;
        reader_put_beside(reader, module, &program->source, &fault);
        if (!has(code->str, "^\\h*(from|import\\b[^#\\n]*?)\\h*\\bWORD\\b", stem)) continue;
        g_autofree char *text = fault ? NULL : reader_text(reader, module, NULL);
        if (text) g_string_append_printf(code, "\n%s", text);
        if (fault && !program->fault) program->fault = g_strdup(fault->message);
    }
}

/* Does nothing if it is no file of the task's. */
static void lend(const Reader *reader, const char *name, const char *as_name, FileSet **files) {
    g_autofree char *path = reader_stores(reader, name) ? reader_file(reader, name, NULL) : NULL;
    g_autoptr(GBytes) bytes = path ? blob_of_file(path, NULL) : NULL;
    if (bytes && !*files) *files = file_set_new();
    if (bytes) file_set_put(*files, as_name, bytes);
}

/* task-maker puts the task's limits beside a program. cmsMake runs it in the task's folder, where
 * many a generator takes the samples out of the statement. */
static void add_files(const Reader *reader, PlanProgram *program, const char *code) {
    static const char *const limits[] = {"limiti.yaml", "constraints.yaml"};
    static const char *const folders[] = {"testo", "statement", "att", "gen"};
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_autofree char *name = g_build_filename("gen", limits[i], NULL);
        lend(reader, name, limits[i], &program->files);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        if (!has(code, "(['\"](\\./)?|\\h)WORD/|['\"]WORD['\"]", folders[i])) continue;
        g_autoptr(GPtrArray) names = reader_list(reader, folders[i]);
        for (guint k = 0; k < MIN(names->len, MOST_FOLDER_FILES); k++) {
            g_autofree char *name = g_build_filename(folders[i], names->pdata[k], NULL);
            lend(reader, name, name, &program->files);
        }
    }
}

PlanProgram *cms_program_at(Reader *reader, const char *name) {
    PlanProgram *program = test_plan_find_program(reader->problem->plan, name);
    if (program) return program;
    program = reader_plan_program(reader, name, (const char *[]){name, NULL});
    program->source.macros = g_strsplit("EVAL", " ", -1);
    g_autofree char *text = reader_text(reader, name, NULL);
    g_autoptr(GString) code = g_string_new(text);
    if (g_str_has_suffix(name, ".py")) {
        if (is_python_2(code->str)) program->source.language = g_strdup("python2");
        add_modules(reader, program, code);
    }
    add_files(reader, program, code->str);
    return program;
}

void cms_add_validator(Reader *reader, const char *name) {
    GArray *validators = reader->problem->validators;
    for (guint i = 0; i < validators->len; i++)
        if (g_str_equal(g_array_index(validators, InputValidator, i).name, name)) return;
    const PlanProgram *program = cms_program_at(reader, name);
    if (program->fault) {
        checks_fail(reader->problem->findings, name, "%s", program->fault);
        return;
    }
    const InputValidator validator = {.name = g_strdup(name),
                                      .source = program_source_copy(&program->source),
                                      .style = VALIDATOR_ON_FILE,
                                      .files =
                                          program->files ? g_ptr_array_ref(program->files) : NULL};
    g_array_append_val(validators, validator);
}

void cms_lend_named_files(const Reader *reader, GeneratorCall *call) {
    for (GStrv word = call->arguments; *word; word++) {
        const char *name = *word + (g_str_has_prefix(*word, "./") ? strlen("./") : 0);
        if (!g_path_is_absolute(name) && !is_hidden_path(name))
            lend(reader, name, name, &call->files);
    }
    const FileSet *shared = call->generator->files;
    for (guint i = 0; call->files && shared && i < shared->len; i++)
        file_set_put(call->files, file_set_at(shared, i)->name, file_set_at(shared, i)->bytes);
}
