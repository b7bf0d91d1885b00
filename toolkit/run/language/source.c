/* A program's files are gathered in three layers: its own; a grader or an include/ folder, which
 * replaces files of the same name; and those that go beside it, which replace none and are not
 * compiled. A file that stands alone is saved under the language's usual name, so that its own name
 * changes neither how it compiles nor its digest. Other files keep their names, since they refer
 * to each other by them. */
#include "toolkit/run/language/source.h"

#include <stdlib.h>

#include "toolkit/base/file_tree.h"
#include "toolkit/base/text_file.h"
#include "toolkit/run/language/go_module.h"
#include "toolkit/run/language/java_names.h"
#include "toolkit/run/language/placeholders.h"

/* Links to folders, one within another. More than this is a loop. */
enum { MAX_LINKED_DEPTH = 8 };

ProgramSource program_source_copy(const ProgramSource *source) {
    ProgramSource copy = *source;
    copy.path = g_strdup(source->path);
    if (copy.text) g_bytes_ref(copy.text);
    copy.language = g_strdup(source->language);
    copy.entry_point = g_strdup(source->entry_point);
    copy.beside = g_strdupv(source->beside);
    copy.macros = g_strdupv(source->macros);
    copy.flags = g_strdupv(source->flags);
    copy.started_as = g_strdup(source->started_as);
    return copy;
}

void program_source_clear(ProgramSource *source) {
    g_free(source->path);
    g_bytes_unref(source->text);
    g_free(source->language);
    g_free(source->entry_point);
    g_strfreev(source->beside);
    g_strfreev(source->macros);
    g_strfreev(source->flags);
    g_free(source->started_as);
    *source = (ProgramSource){0};
}

static Sources *sources_new(const Language *language) {
    Sources *sources = g_new(Sources, 1);
    *sources = (Sources){.language = language, .files = file_set_new()};
    return sources;
}

void sources_free(Sources *sources) {
    if (!sources) return;
    g_ptr_array_unref(sources->files);
    g_strfreev(sources->compiled);
    g_free(sources->main_class);
    g_strfreev(sources->macros);
    g_strfreev(sources->flags);
    g_strfreev(sources->command);
    g_free(sources->refusal);
    g_free(sources);
}

/* ---- Reading */

static void refuse(Sources *sources, char *cause) {
    if (sources->refusal) g_free(cause);
    else sources->refusal = cause;
}

static size_t size_of(const FileSet *files) {
    size_t size = 0;
    for (guint i = 0; i < files->len; i++) size += g_bytes_get_size(file_set_at(files, i)->bytes);
    return size;
}

/* No more is read than shows that the program is too large. */
static bool add_file(Sources *sources, const char *path, const char *name, GError **error) {
    for (guint i = 0; i < sources->files->len; i++)
        if (g_str_equal(file_set_at(sources->files, i)->name, name))
            g_ptr_array_remove_index(sources->files, i);
    if (sources->files->len >= SOURCES_MAX_FILES)
        refuse(sources,
               g_strdup_printf("the program is over the limit of %d files", SOURCES_MAX_FILES));
    if (sources->refusal) return true;
    const size_t room = SOURCES_MAX_BYTES - size_of(sources->files);
    g_autoptr(GBytes) bytes = bytes_of_file(path, room + 1, error);
    if (!bytes) return false;
    if (g_bytes_get_size(bytes) <= room) file_set_add(sources->files, name, bytes);
    else
        refuse(sources, g_strdup_printf("the program's files are over the limit of %d MiB",
                                        SOURCES_MAX_BYTES >> 20));
    return true;
}

static bool leads_into(const char *path, const char *folder) {
    g_autofree char *real = realpath(path, NULL);
    return real && lies_in_real_folder(real, folder);
}

typedef struct {
    const char *folder;
    bool trusts_links;
    GPtrArray *names;
} Listing;

// NOLINTNEXTLINE(misc-no-recursion): MAX_LINKED_DEPTH bounds it.
static bool list_below(const Listing *listing, const char *prefix, int depth, GError **error) {
    g_autofree char *folder = g_build_filename(listing->folder, prefix, NULL);
    if (depth > MAX_LINKED_DEPTH)
        return FAIL(error, STATUS_UNABLE, "%s: its links form a loop", listing->folder);
    g_autoptr(GPtrArray) names = file_tree_list(folder, error);
    if (!names) return false;
    for (guint i = 0; i < names->len && listing->names->len <= SOURCES_MAX_FILES; i++) {
        if (is_hidden_path(names->pdata[i])) continue;
        g_autofree char *name = g_build_filename(prefix, names->pdata[i], NULL);
        g_autofree char *path = g_build_filename(listing->folder, name, NULL);
        if (strstr(name, "__pycache__/")) continue;
        if (!listing->trusts_links && !is_plain_file(path) && !leads_into(path, listing->folder))
            return FAIL(error, STATUS_UNABLE, "%s: the link leads out of the program's folder",
                        path);
        if (!g_file_test(path, G_FILE_TEST_IS_DIR))
            g_ptr_array_add(listing->names, g_steal_pointer(&name));
        else if (!list_below(listing, name, depth + 1, error)) return false;
    }
    return true;
}

/* Stops one name past the limit on their number. */
static GPtrArray *list_folder(const char *folder, bool trusts_links, GError **error) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    return list_below(&(Listing){folder, trusts_links, names}, "", 0, error)
               ? g_steal_pointer(&names)
               : NULL;
}

static bool add_files(Sources *sources, const char *folder, const GPtrArray *names,
                      GError **error) {
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (!add_file(sources, path, names->pdata[i], error)) return false;
    }
    return true;
}

static bool add_included(Sources *sources, const char *folder, GError **error) {
    g_autoptr(GPtrArray) names = list_folder(folder, true, error);
    return names && add_files(sources, folder, names, error);
}

static bool add_beside(Sources *sources, char *const *paths, GError **error) {
    for (; paths && *paths; paths++) {
        g_autofree char *name = g_path_get_basename(*paths);
        if (!file_set_find(sources->files, name) && !add_file(sources, *paths, name, error))
            return false;
    }
    return true;
}

/* ---- The language */

static bool has_name(const GPtrArray *names, const char *name) {
    return g_ptr_array_find_with_equal_func((GPtrArray *)names, name, g_str_equal, NULL);
}

/* That of its entry point, or else of most of its files; of two such, the earlier in the table. */
static const Language *language_of_folder(const ProgramSource *source, const GPtrArray *names,
                                          const LanguageTable *languages, GError **error) {
    if (source->may_script && (has_name(names, "build") || has_name(names, "run")))
        return language_named(languages, SCRIPTS_LANGUAGE, error);
    if (source->language) return language_named(languages, source->language, error);
    const Language *best = source->entry_point && has_name(names, source->entry_point)
                               ? language_of_file(languages, source->entry_point)
                               : NULL;
    if (best) return best;
    for (guint i = 0, most = 0; i < languages->len; i++) {
        guint count = 0;
        for (guint j = 0; j < names->len; j++)
            count += language_of_file(languages, names->pdata[j]) == language_at(languages, i);
        if (count > most) best = language_at(languages, i);
        most = MAX(most, count);
    }
    if (!best)
        g_set_error(error, NO_LANGUAGE_ERROR, 0,
                    "%s: no file in this folder is in a known language", source->path);
    return best;
}

/* ---- What is compiled, and what starts the program */

/* Takes off the byte order mark that Windows editors write, which javac refuses. */
static void check_text(Sources *sources, NamedFile *file) {
    const char *bytes = bytes_start(file->bytes);
    const size_t length = g_bytes_get_size(file->bytes), mark = text_mark_length(bytes, length);
    if (text_is_utf16(bytes, length)) refuse(sources, g_strdup(TEXT_UTF16_MESSAGE));
    g_autoptr(GBytes) whole = file->bytes;
    file->bytes = g_bytes_new_from_bytes(whole, mark, length - mark);
}

static bool is_java_like(const Language *language) {
    for (char **word = language->run; *word; word++)
        if (strstr(*word, "{main_class}")) return true;
    for (char **word = language->compile; word && *word; word++)
        if (strstr(*word, "{main_class}")) return true;
    return strstr(language->source, "{public_class}");
}

/* `name` is NULL for the language's usual name. */
static void add_lone_file(Sources *sources, GBytes *text, const char *name) {
    if (g_bytes_get_size(text) > SOURCE_MAX_BYTES) {
        refuse(sources,
               g_strdup_printf("the source is over the limit of %d MiB", SOURCE_MAX_BYTES >> 20));
        return;
    }
    file_set_add(sources->files, name ? name : sources->language->source, text);
    NamedFile *file = sources->files->pdata[0];
    check_text(sources, file);
    if (!strstr(sources->language->source, "{public_class}")) return;
    g_auto(JavaNames) names = java_names_of(file->bytes);
    g_free(file->name);
    file->name = placeholders_fill(sources->language->source,
                                   &(Placeholders){.public_class = names.public_class});
}

/* An entry point may be a file's name, a Python module, or a Java class. */
static bool is_entry_point(const char *name, const char *entry_point) {
    const char *dot = strrchr(name, '.');
    g_autofree char *module = g_strndup(name, dot ? (gsize)(dot - name) : strlen(name));
    return g_str_equal(name, entry_point) ||
           g_str_equal(g_strdelimit(module, "/", '.'), entry_point);
}

/* A Pascal unit, or a file in Rust or Go with no main function. */
static bool is_only_a_part(const NamedFile *file) {
    static const char unit[] =
        "(?is)\\A(\\s++|//[^\\n]*+|\\{.*?\\}|\\(\\*.*?\\*\\)){0,500}+unit\\s";
    g_autofree char *text = g_strndup(bytes_start(file->bytes), g_bytes_get_size(file->bytes));
    if (g_str_has_suffix(file->name, ".rs") || g_str_has_suffix(file->name, ".go"))
        return !g_regex_match_simple("\\b(fn|func)\\s+main\\b", text, G_REGEX_RAW, 0);
    return g_regex_match_simple("(?i)\\.(pas|pp)$", file->name, G_REGEX_RAW, 0) &&
           g_regex_match_simple(unit, text, G_REGEX_RAW, 0);
}

/* How sure it is that this file starts the program; of equals, the first does. */
static int claim_to_start(const Sources *sources, const NamedFile *file, const char *entry_point) {
    enum { NAMED_MAIN = 1, PYTHON_MAIN = 2, HAS_MAIN_METHOD = 4, WHOLE = 8, ENTRY_POINT = 16 };
    if (entry_point && is_entry_point(file->name, entry_point)) return ENTRY_POINT;
    g_auto(JavaNames) names = {0};
    if (is_java_like(sources->language)) names = java_names_of(file->bytes);
    return (is_only_a_part(file) ? 0 : WHOLE) + (names.has_main ? HAS_MAIN_METHOD : 0) +
           (g_str_has_prefix(file->name, "__main__.") ? PYTHON_MAIN : 0) +
           (g_ascii_strncasecmp(file->name, "main.", strlen("main.")) == 0 ? NAMED_MAIN : 0);
}

/* A compiler would take "-a.c" for an option, and "@a.c" for a file of options. */
static char *as_operand(const char *name) {
    return g_strconcat(strchr("-@", *name) ? "./" : "", name, NULL);
}

static void find_main_class(Sources *sources, const NamedFile *start, const char *entry_point) {
    g_auto(JavaNames) names = java_names_of(start->bytes);
    const bool names_class = entry_point && !g_str_equal(entry_point, start->name);
    sources->main_class = g_strdup(names_class ? entry_point : names.main_class);
    sources->has_main_class = names_class || names.has_main;
}

static void find_compiled(Sources *sources, const char *entry_point, bool is_lone) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    const NamedFile *start = NULL;
    int strongest = -1;
    for (guint i = 0; i < sources->files->len; i++) {
        NamedFile *file = sources->files->pdata[i];
        if (!is_lone && !language_lists_file(sources->language, file->name)) continue;
        check_text(sources, file);
        const int claim = claim_to_start(sources, file, entry_point);
        g_ptr_array_insert(names, claim > strongest ? 0 : -1, as_operand(file->name));
        if (claim > strongest) start = file;
        strongest = MAX(strongest, claim);
    }
    if (!start) refuse(sources, g_strdup_printf("no file is in %s", sources->language->name));
    else if (is_java_like(sources->language)) find_main_class(sources, start, entry_point);
    else if (entry_point && !is_lone && !is_entry_point(start->name, entry_point) &&
             language_lists_file(sources->language, entry_point))
        refuse(sources, g_strdup_printf("the entry point %s is not among its files", entry_point));
    g_ptr_array_add(names, NULL);
    sources->compiled = (GStrv)g_ptr_array_free(g_steal_pointer(&names), FALSE);
}

static Sources *finish(Sources *sources) {
    GChecksum *sum = digest_start();
    digest_add_text(sum, sources->refusal ? sources->refusal : "");
    digest_add_text(sum, sources->main_class ? sources->main_class : "");
    digest_add_number(sum, g_strv_length(sources->compiled));
    for (char **name = sources->compiled; *name; name++) digest_add_text(sum, *name);
    for (guint i = 0; i < sources->files->len; i++) {
        const NamedFile *file = file_set_at(sources->files, i);
        digest_add_text(sum, file->name);
        digest_add_text(
            sum, digest_of_bytes(bytes_start(file->bytes), g_bytes_get_size(file->bytes)).hex);
    }
    if (sources->macros || sources->flags || sources->command || sources->is_unbuffered) {
        digest_add_number(sum, sources->is_unbuffered);
        digest_add_words(sum, (const char *const *)sources->command);
        digest_add_number(sum, sources->macros != NULL);
        digest_add_words(sum, (const char *const *)sources->macros);
        digest_add_words(sum, (const char *const *)sources->flags);
    }
    if (sources->compile_ms || sources->compile_bytes) {
        digest_add_number(sum, sources->compile_ms);
        digest_add_number(sum, sources->compile_bytes);
    }
    sources->digest = digest_finish(sum);
    return sources;
}

Sources *sources_of_text(const Language *language, GBytes *text) {
    Sources *sources = sources_new(language);
    add_lone_file(sources, text, NULL);
    find_compiled(sources, NULL, true);
    return finish(sources);
}

/* An included file of the same name would take the place of the whole submission, and the jury's
 * own code would be judged. Many contestants call their file main.cpp, as a driver must be. */
static void avoid_included_name(NamedFile *file, const char *included) {
    g_autofree char *path = g_build_filename(included, file->name, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) return;
    g_autofree char *name = file->name;
    file->name = g_strconcat("submission", strrchr(name, '.'), NULL);
}

static Sources *load_file(const ProgramSource *source, const char *include_folder,
                          const LanguageTable *languages, GError **error) {
    g_autoptr(GBytes) text = source->text
                                 ? g_bytes_ref(source->text)
                                 : bytes_of_file(source->path, SOURCE_MAX_BYTES + 1, error);
    if (!text) return NULL;
    const Language *language = source->language
                                   ? language_named(languages, source->language, error)
                                   : language_needed_for(languages, source->path, error);
    if (!language) return NULL;
    g_autofree char *included = included_folder(include_folder, language);
    g_autofree char *name = g_path_get_basename(source->path);
    Sources *sources = sources_new(language);
    add_lone_file(sources, text, included && language_lists_file(language, name) ? name : NULL);
    if (included && sources->files->len > 0)
        avoid_included_name(sources->files->pdata[0], included);
    return sources;
}

static Sources *load_folder(const ProgramSource *source, const LanguageTable *languages,
                            GError **error) {
    g_autoptr(GPtrArray) names =
        list_folder(source->path, source->trusts_links || source->may_script, error);
    const Language *language = names ? language_of_folder(source, names, languages, error) : NULL;
    if (!language) return NULL;
    g_autoptr(Sources) sources = sources_new(language);
    return add_files(sources, source->path, names, error) ? g_steal_pointer(&sources) : NULL;
}

static void apply_rules(Sources *sources, const SourceRules *rules) {
    sources->compile_ms = rules->compile_ms;
    sources->compile_bytes = rules->compile_bytes;
    if (rules->max_bytes && (int64_t)size_of(sources->files) > rules->max_bytes)
        refuse(sources, g_strdup_printf("the source is over the problem's limit of %g KiB",
                                        (double)rules->max_bytes / 1024));
    const char *const *allowed = (const char *const *)rules->languages;
    if (!allowed || g_strv_contains(allowed, sources->language->icpc_code)) return;
    g_autofree char *list = g_strjoinv(", ", rules->languages);
    refuse(sources, g_strdup_printf("the problem does not allow %s, only: %s",
                                    sources->language->icpc_code, list));
}

/* ---- Graders */

static void refuse_for_lack_of_grader(Sources *sources, const GArray *graders) {
    g_autoptr(GString) known = g_string_new(NULL);
    for (guint i = 0; i < graders->len; i++)
        g_string_append_printf(known, "%s%s", i ? ", " : "",
                               g_array_index(graders, Grader, i).language);
    refuse(sources, g_strdup_printf("the problem has no grader for %s, only for: %s",
                                    sources->language->icpc_code, known->str));
}

static void put_text_around(NamedFile *file, const Grader *grader) {
    const char *bytes = bytes_start(file->bytes);
    const size_t length = g_bytes_get_size(file->bytes), mark = text_mark_length(bytes, length);
    GString *text = g_string_new(grader->before);
    if (text->len > 0 && text->str[text->len - 1] != '\n') g_string_append_c(text, '\n');
    g_string_append_len(text, bytes + mark, (gssize)(length - mark));
    if (grader->after) g_string_append_printf(text, "\n%s", grader->after);
    g_bytes_unref(file->bytes);
    file->bytes = g_string_free_to_bytes(text);
}

/* The one file of the submission's that is in its language; NULL if there are more. */
static NamedFile *only_source(const Sources *sources) {
    NamedFile *found = sources->files->len == 1 ? sources->files->pdata[0] : NULL;
    for (guint i = 0; sources->files->len > 1 && i < sources->files->len; i++) {
        if (!language_lists_file(sources->language, file_set_at(sources->files, i)->name)) continue;
        if (found) return NULL;
        found = sources->files->pdata[i];
    }
    return found;
}

/* Unless the grader says otherwise, the submission is not called main, which the grader may be. */
static char *name_for_grader(const Sources *sources, const NamedFile *own, const Grader *grader) {
    const Language *language = sources->language;
    if (strstr(language->source, "{public_class}")) {
        g_auto(JavaNames) names = java_names_of(own->bytes);
        return placeholders_fill(language->source,
                                 &(Placeholders){.public_class = names.public_class});
    }
    if (grader->submission_name) return g_strdup(grader->submission_name);
    return grader->files ? g_strconcat("submission", strrchr(own->name, '.'), NULL)
                         : g_strdup(own->name);
}

static bool add_grader(Sources *sources, const Grader *grader, GError **error) {
    NamedFile *own = only_source(sources);
    if (!own && (grader->before || grader->after))
        refuse(sources, g_strdup("the problem adds code to a submission, which must be one file"));
    if (own && (grader->before || grader->after)) put_text_around(own, grader);
    if (own) {
        G_GNUC_UNUSED g_autofree char *old_name = own->name;
        own->name = name_for_grader(sources, own, grader);
    }
    sources->command = g_strdupv(grader->command);
    for (char **path = grader->files; path && *path; path++) {
        g_autofree char *name = g_path_get_basename(*path);
        if (!add_file(sources, *path, name, error)) return false;
    }
    return true;
}

/* ---- All of it */

static GStrv macros_of(const ProgramSource *source, const SourceRules *rules,
                       const Grader *grader) {
    GStrv judges = rules && rules->macros ? rules->macros : source->macros;
    if (!grader || !grader->macros) return g_strdupv(judges);
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    if (judges) g_strv_builder_addv(all, (const char **)judges);
    else g_strv_builder_add(all, USUAL_MACRO);
    g_strv_builder_addv(all, (const char **)grader->macros);
    return g_strv_builder_end(all);
}

/* Programs are linked statically, so stdbuf cannot do this for them. */
static void add_unbuffering(Sources *sources) {
    static const char text[] = "#include <stdio.h>\n__attribute__((constructor(101))) static void\n"
                               "unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }\n";
    g_autofree char *name =
        g_strconcat("unbuffered-output", sources->language->extensions[0], NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    file_set_put(sources->files, name, bytes);
    g_autoptr(GStrvBuilder) compiled = g_strv_builder_new();
    g_strv_builder_addv(compiled, (const char **)sources->compiled);
    g_strv_builder_add(compiled, name);
    g_strfreev(sources->compiled);
    sources->compiled = g_strv_builder_end(compiled);
}

static bool mentions(const Sources *sources, const char *word) {
    for (guint i = 0; i < sources->files->len; i++) {
        GBytes *bytes = file_set_at(sources->files, i)->bytes;
        if (memmem(bytes_start(bytes), g_bytes_get_size(bytes), word, strlen(word))) return true;
    }
    return false;
}

/* A program fails only once it loads such a class, so code that never runs does no harm. Replacing
 * classes slows Java's start, which the programs that never name them are spared. */
static void ban_big_numbers(Sources *sources) {
    static const char *const classes[] = {"BigInteger", "BigDecimal"};
    char *const *run = sources->language->run;
    if (sources->refusal || !run || !g_str_has_suffix(run[0], "java")) return;
    static const char junk[] = "This class is banned.";
    g_autoptr(GBytes) no_class = g_bytes_new_static(junk, strlen(junk));
    for (size_t i = 0; i < G_N_ELEMENTS(classes); i++) {
        if (!mentions(sources, classes[i])) continue;
        g_autofree char *name =
            g_strconcat(BANNED_CLASSES_FOLDER "/java/math/", classes[i], ".class", NULL);
        file_set_put(sources->files, name, no_class);
        sources->has_banned_classes = true;
    }
}

Sources *sources_load(const ProgramSource *source, const SourceRules *rules,
                      const LanguageTable *languages, GError **error) {
    const char *include_folder = rules ? rules->include_folder : NULL;
    const bool is_folder = g_file_test(source->path, G_FILE_TEST_IS_DIR);
    g_autoptr(Sources) sources = is_folder ? load_folder(source, languages, error)
                                           : load_file(source, include_folder, languages, error);
    if (!sources) return NULL;
    const Language *language = sources->language;
    const Grader *grader = source_rules_grader(rules, language);
    if (rules) apply_rules(sources, rules);
    if (rules && rules->graders && !rules->are_graders_optional && !grader)
        refuse_for_lack_of_grader(sources, rules->graders);
    g_autofree char *included = included_folder(include_folder, language);
    if ((grader && !add_grader(sources, grader, error)) ||
        (included && !add_included(sources, included, error)))
        return NULL;
    const char *entry_point =
        grader && grader->entry_point ? grader->entry_point : source->entry_point;
    if (language_is_scripts(language)) sources->compiled = g_new0(char *, 1);
    else find_compiled(sources, entry_point, !is_folder && !included && !(grader && grader->files));
    if (is_folder && g_str_equal(language->icpc_code, "go")) go_module_arrange(sources);
    sources->macros = macros_of(source, rules, grader);
    sources->is_unbuffered = source->is_unbuffered || (rules && rules->is_unbuffered);
    if (language_is_c_or_cpp(language)) sources->flags = g_strdupv(source->flags);
    if (language_is_c_or_cpp(language) && sources->is_unbuffered && !sources->refusal)
        add_unbuffering(sources);
    if (rules && rules->bans_big_numbers) ban_big_numbers(sources);
    return add_beside(sources, source->beside, error) ? finish(g_steal_pointer(&sources)) : NULL;
}

GBytes *sources_main_text(const Sources *sources) {
    const char *name = sources->refusal ? NULL : sources->compiled[0];
    if (!name) return NULL;
    return file_set_find(sources->files, g_str_has_prefix(name, "./") ? name + 2 : name);
}

bool sources_match(const Sources *sources, const char *pattern) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    for (guint i = 0; i < sources->files->len; i++) {
        GBytes *bytes = file_set_at(sources->files, i)->bytes;
        if (g_regex_match_full(regex, bytes_start(bytes), (gssize)g_bytes_get_size(bytes), 0, 0,
                               NULL, NULL))
            return true;
    }
    return false;
}
