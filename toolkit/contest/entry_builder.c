#include "toolkit/contest/entry_builder.h"

#include "toolkit/base/file_tree.h"
#include "toolkit/contest/copies.h"
#include "toolkit/contest/handed_files.h"

/* One submission on its way in. The lists hold pointers to SubmittedFile. */
typedef struct {
    EntryBuilder *builder;
    const Submitted *submitted;
    int problem;
    const char *language; /* a name in our table; NULL if the extensions are to tell */
    GPtrArray *sources, *headers;
} SortedFiles;

const char *hidden_file_reason(const char *name) {
    g_autofree char *base = g_path_get_basename(name);
    const bool is_hidden = is_hidden_path(name) || strstr(name, "__MACOSX/") ||
                           g_ascii_strcasecmp(base, "Thumbs.db") == 0 ||
                           g_ascii_strcasecmp(base, "desktop.ini") == 0;
    return is_hidden ? "it is a hidden file" : NULL;
}

static bool is_header(const char *name) {
    static const char *const extensions[] = {".h", ".hh", ".hpp", ".hxx", ".h++", ".inc", ".tpp"};
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < G_N_ELEMENTS(extensions); i++)
        if (g_ascii_strcasecmp(extension, extensions[i]) == 0) return true;
    return false;
}

static const char *in_table(const LanguageTable *table, const char *name) {
    const Language *language = language_named(table, name, NULL);
    return language ? language->name : NULL;
}

/* Our language for one that CLICS or Hydro names, or NULL to go by the extensions. A standard of
 * C++ that the table lacks is compiled as the nearest that it has. */
static const char *find_language(const LanguageTable *table, const char *word) {
    static const struct {
        const char *start, *name;
    } spellings[] = {{"cc.cc98", "cpp98"}, {"cc.cc11", "cpp11"},  {"cc.cc14", "cpp14"},
                     {"cc.cc23", "cpp23"}, {"cc.cc2", "cpp20"},   {"cc", "cpp"},
                     {"c++", "cpp"},       {"py.py2", "python2"}, {"py2", "python2"},
                     {"py.pypy", "pypy"},  {"pypy", "pypy"},      {"py.py3", "python"},
                     {"kt", "kotlin"}};
    const char *language = in_table(table, word);
    for (size_t i = 0; !language && i < G_N_ELEMENTS(spellings); i++)
        if (g_ascii_strncasecmp(word, spellings[i].start, strlen(spellings[i].start)) == 0)
            language = in_table(table, spellings[i].name);
    return language;
}

static void leave(const SortedFiles *sorted, const char *path, const char *reason, bool is_whole) {
    Contest *contest = sorted->builder->contest;
    const Submitted *submitted = sorted->submitted;
    const bool counts = contest_timing(contest, submitted->moment.time_ms,
                                       submitted->is_marked_late) == TIMING_COUNTS;
    contest_leave_unjudged(contest,
                           (Unjudged){(char *)path, (char *)reason, (int)submitted->contestant,
                                      sorted->problem, is_whole && counts});
}

static void leave_all(const SortedFiles *sorted, const GPtrArray *files, const char *reason) {
    for (guint i = 0; i < files->len; i++)
        leave(sorted, ((const SubmittedFile *)files->pdata[i])->shown, reason, false);
}

/* How much of the two paths is the same folders, with the last slash. */
static size_t common_folder(const char *path, const char *other, size_t most) {
    size_t length = 0;
    for (size_t i = 0; i < most && path[i] && path[i] == other[i]; i++)
        if (path[i] == '/') length = i + 1;
    return length;
}

/* Copies the files to a folder of their own, without the first `skipped` bytes of their names. */
static char *gather(Contest *contest, const GPtrArray *files, size_t skipped, GError **error) {
    const SubmittedFile *const *each = (const SubmittedFile *const *)files->pdata;
    g_autofree char *folder = contest_new_folder(contest, error);
    for (guint i = 0; folder && i < files->len; i++) {
        g_autoptr(FileSet) copy = file_set_new();
        /* No more is kept than shows that a program is too long. */
        g_autoptr(GBytes) bytes = bytes_of_file(each[i]->path, SOURCES_MAX_BYTES + 1, error);
        if (bytes) file_set_add(copy, each[i]->name + skipped, bytes);
        if (!bytes || !file_set_write(copy, folder, error)) return NULL;
    }
    return g_steal_pointer(&folder);
}

static char *shown_path(const GPtrArray *sources) {
    const SubmittedFile *const *each = (const SubmittedFile *const *)sources->pdata;
    size_t length = SIZE_MAX;
    bool is_flat = false;
    for (guint i = 0; i < sources->len; i++) {
        length = common_folder(each[0]->shown, each[i]->shown, length);
        g_autofree char *ending = g_strconcat("/", each[i]->name, NULL);
        is_flat = is_flat || !g_str_has_suffix(each[i]->shown, ending);
    }
    return sources->len == 1 || is_flat || length == 0 ? g_strdup(each[0]->shown)
                                                       : g_strndup(each[0]->shown, length - 1);
}

static char *text_of(const SubmittedFile *file) {
    g_autoptr(GBytes) bytes = bytes_of_file(file->path, SOURCE_MAX_BYTES, NULL);
    return g_utf8_make_valid(bytes_start(bytes), bytes ? (gssize)g_bytes_get_size(bytes) : 0);
}

static char *stem_of(const SubmittedFile *file) {
    char *stem = g_path_get_basename(file->name);
    stem[strcspn(stem, ".")] = '\0';
    return stem;
}

static bool is_named_for_problem(const SortedFiles *sorted, const SubmittedFile *file) {
    g_autofree char *stem = stem_of(file);
    return contest_find_problem(sorted->builder->contest, stem) == sorted->problem;
}

/* A student's unit tests import the program, and are not its start. */
static bool is_unit_test(const SubmittedFile *file) {
    return g_regex_match_simple("(^|/)(tests?|test_[^/]*|[^/]*_tests?|conftest)\\.py$", file->name,
                                G_REGEX_RAW, 0);
}

/* The sources in Python that none of the others imports, unit tests aside. */
static GPtrArray *find_unimported(const GPtrArray *sources) {
    g_autoptr(GRegex) import =
        g_regex_new("^[ \\t]*(from|import)\\b.*", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GHashTable) words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(words, g_strdup("__init__"));
    for (guint i = 0; i < sources->len; i++) {
        if (is_unit_test(sources->pdata[i])) continue;
        g_autofree char *text = text_of(sources->pdata[i]);
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(import, text, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            g_autofree char *line = g_match_info_fetch(match, 0);
            g_auto(GStrv) parts = g_strsplit_set(line, " \t\r.,;()#", -1);
            for (char **part = parts; *part; part++) g_hash_table_add(words, g_strdup(*part));
        }
    }
    GPtrArray *unimported = g_ptr_array_new();
    for (guint i = 0; i < sources->len; i++) {
        g_autofree char *stem = stem_of(sources->pdata[i]);
        if (!g_hash_table_contains(words, stem) && !is_unit_test(sources->pdata[i]))
            g_ptr_array_add(unimported, sources->pdata[i]);
    }
    return unimported;
}

static bool is_python(const SubmittedFile *file) { return g_str_has_suffix(file->name, ".py"); }

/* Nothing marks the file that starts a program in Python, except that no other imports it. NULL
 * leaves the choice to the language. */
static const SubmittedFile *find_start(const SortedFiles *sorted, const GPtrArray *sources) {
    if (sources->len == 1 || !is_python(sources->pdata[0])) return NULL;
    g_autoptr(GPtrArray) unimported = find_unimported(sources);
    for (guint i = 0; i < unimported->len; i++)
        if (unimported->len == 1 || is_named_for_problem(sorted, unimported->pdata[i]))
            return unimported->pdata[i];
    return NULL;
}

/* Adds the entry that `sources` and the headers make, or says why they make none. */
static bool add_entry(const SortedFiles *sorted, GPtrArray *sources, GError **error) {
    Contest *contest = sorted->builder->contest;
    const Submitted *submitted = sorted->submitted;
    const SubmittedFile *first = sources->pdata[0], *start = find_start(sorted, sources);
    g_autoptr(GPtrArray) files = g_ptr_array_copy(sources, NULL, NULL);
    g_ptr_array_extend(files, sorted->headers, NULL, NULL);
    size_t skipped = SIZE_MAX;
    for (guint i = 0; i < files->len; i++)
        skipped = common_folder(first->name, ((SubmittedFile *)files->pdata[i])->name, skipped);
    g_autofree char *path =
        files->len == 1 ? g_strdup(first->path) : gather(contest, files, skipped, error);
    if (!path) return false;
    ProgramSource source = {.path = path, .language = (char *)sorted->language};
    if (sources->len > 1) source.entry_point = (char *)submitted->entry_point;
    if (start && !source.entry_point) source.entry_point = (char *)start->name + skipped;

    g_autoptr(GError) refusal = NULL;
    g_autoptr(Sources) loaded = sources_load(&source, NULL, sorted->builder->languages, &refusal);
    g_autofree char *shown = submitted->path ? g_strdup(submitted->path) : shown_path(sources);
    if (!loaded) {
        /* The message may begin with a temporary path. */
        const char *cause = refusal->message;
        if (g_str_has_prefix(cause, path))
            cause += strlen(path) + strspn(cause + strlen(path), ": ");
        leave(sorted, shown, cause, true);
        return true;
    }
    const Entry entry = {.path = g_steal_pointer(&shown),
                         .contestant = submitted->contestant,
                         .problem = (guint)sorted->problem,
                         .time_ms = submitted->moment.time_ms,
                         .order = submitted->moment.order,
                         .is_marked_late = submitted->is_marked_late,
                         .source = program_source_copy(&source),
                         .digest = loaded->digest,
                         .likeness = likeness_of(loaded->files)};
    g_array_append_val(contest->entries, entry);
    return true;
}

/* Sources are separate programs if they are in two languages, or share a name, or if two of them
 * define main, or if no file of Python imports another. Any class of Java may have a main. */
static bool are_separate(const SortedFiles *sorted) {
    const GPtrArray *sources = sorted->sources;
    const LanguageTable *languages = sorted->builder->languages;
    const SubmittedFile *first = sources->pdata[0];
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    guint mains = 0;
    for (guint i = 0; i < sources->len; i++) {
        const SubmittedFile *file = sources->pdata[i];
        if (!g_hash_table_add(names, (gpointer)file->name) ||
            language_of_file(languages, file->name) != language_of_file(languages, first->name))
            return true;
        g_autofree char *text = text_of(file);
        if (g_regex_match_simple("^[^/\"\\n]*\\bmain\\s*\\([^;{}]*\\{", text, G_REGEX_MULTILINE, 0))
            mains++;
    }
    if (!is_python(first)) return mains > 1 && !g_str_has_suffix(first->name, ".java");
    g_autoptr(GPtrArray) unimported = find_unimported(sources);
    return unimported->len == sources->len;
}

/* Each source is a submission, unless some are named after the problem: the others are then drafts
 * and tools that were left in the folder. */
static bool add_one_by_one(const SortedFiles *sorted, GError **error) {
    bool some_are_named = false;
    for (guint i = 0; i < sorted->sources->len; i++)
        some_are_named = some_are_named || is_named_for_problem(sorted, sorted->sources->pdata[i]);
    for (guint i = 0; i < sorted->sources->len; i++) {
        SubmittedFile *file = sorted->sources->pdata[i];
        g_autoptr(GPtrArray) alone = g_ptr_array_new();
        g_ptr_array_add(alone, file);
        if (some_are_named && !is_named_for_problem(sorted, file))
            leave(sorted, file->shown,
                  "it is a program of its own, beside the one that is named after the problem",
                  false);
        else if (!add_entry(sorted, alone, error)) return false;
    }
    return true;
}

/* Fills the lists of sources and headers, and leaves every other file unjudged. */
static void sort_files(SortedFiles *sorted, const GArray *files) {
    const Submitted *submitted = sorted->submitted;
    const bool is_alone = files->len == 1 && !submitted->may_split;
    for (guint i = 0; i < files->len; i++) {
        SubmittedFile *file = &g_array_index(files, SubmittedFile, i);
        const char *reason = file->fault ? file->fault
                             : is_alone  ? NULL
                                         : hidden_file_reason(file->name);
        const bool is_source = (is_alone && sorted->language) ||
                               language_of_file(sorted->builder->languages, file->name);
        /* A damaged archive that stands alone was the submission, so its cell is pending. */
        if (reason) leave(sorted, file->shown, reason, file->fault && files->len == 1);
        else if (is_source) g_ptr_array_add(sorted->sources, file);
        else if (is_header(file->name)) g_ptr_array_add(sorted->headers, file);
        else leave(sorted, file->shown, "its extension is that of no known language", is_alone);
    }
}

bool entry_builder_add(EntryBuilder *builder, const Submitted *submitted, const GArray *files,
                       GError **error) {
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    g_autoptr(GPtrArray) headers = g_ptr_array_new();
    SortedFiles sorted = {
        builder, submitted, contest_find_problem(builder->contest, submitted->label),
        NULL,    sources,   headers};
    if (submitted->language)
        sorted.language = find_language(builder->languages, submitted->language);
    sort_files(&sorted, files);
    if (sorted.problem != NOT_KNOWN && sources->len > 0)
        return submitted->may_split && sources->len > 1 && are_separate(&sorted)
                   ? add_one_by_one(&sorted, error)
                   : add_entry(&sorted, sources, error);
    g_autofree char *reason = sorted.problem == NOT_KNOWN
                                  ? contest_unknown_label(builder->contest, submitted->label)
                                  : NULL;
    for (guint i = 0; i < sources->len; i++)
        leave(&sorted, ((const SubmittedFile *)sources->pdata[i])->shown, reason, i == 0);
    leave_all(&sorted, headers, reason ? reason : "it is a header, and no source came with it");
    if (files->len == 0) leave(&sorted, submitted->path, "there is no file in it", true);
    return true;
}

bool entry_builder_add_path(EntryBuilder *builder, const Submitted *submitted, const char *path,
                            GError **error) {
    g_autoptr(GError) fault = NULL;
    g_autoptr(GArray) handed = handed_files_list(builder->contest, path, true, &fault);
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(SubmittedFile));
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    if (fault) {
        const SubmittedFile whole = {submitted->path, "", NULL, fault->message};
        g_array_append_val(files, whole);
    }
    const bool is_one_file = !g_file_test(path, G_FILE_TEST_IS_DIR) && !archive_suffix_length(path);
    for (guint i = 0; handed && i < handed->len; i++) {
        const HandedFile *each = &g_array_index(handed, HandedFile, i);
        char *shown = g_build_filename(submitted->path, is_one_file ? NULL : each->name, NULL);
        const SubmittedFile file = {shown, each->name, each->path, each->fault};
        g_ptr_array_add(names, shown);
        g_array_append_val(files, file);
    }
    if (fault && fault->code != STATUS_WRONG)
        return FAIL(error, STATUS_UNABLE, "%s", fault->message);
    return entry_builder_add(builder, submitted, files, error);
}
