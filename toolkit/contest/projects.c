#include "toolkit/contest/projects.h"

#include "toolkit/contest/file_names.h"

static void submitted_file_clear(gpointer data) {
    SubmittedFile *file = data;
    g_bytes_unref(file->text);
    outline_free(file->outline);
}

GArray *submitted_files_new(void) {
    GArray *files = g_array_new(FALSE, FALSE, sizeof(SubmittedFile));
    g_array_set_clear_func(files, submitted_file_clear);
    return files;
}

GBytes *submitted_file_text(SubmittedFile *file) {
    if (!file->text) file->text = bytes_of_file(file->path, SOURCES_MAX_BYTES + 1, NULL);
    if (!file->text) file->text = g_bytes_new(NULL, 0);
    return file->text;
}

const Outline *submitted_file_outline(SubmittedFile *file) {
    if (file->outline) return file->outline;
    GBytes *text = submitted_file_text(file);
    g_autoptr(GBytes) start =
        g_bytes_new_from_bytes(text, 0, MIN(g_bytes_get_size(text), SOURCE_MAX_BYTES));
    return file->outline = outline_new(file->name, start);
}

static Project *project_new(SubmittedFile *start) {
    Project *project = g_new(Project, 1);
    *project = (Project){start, g_ptr_array_new(), g_ptr_array_new(), false};
    return project;
}

void project_free(Project *project) {
    if (!project) return;
    g_ptr_array_unref(project->sources);
    g_ptr_array_unref(project->included);
    g_free(project);
}

bool project_uses(const Project *project, const SubmittedFile *file) {
    return g_ptr_array_find(project->sources, file, NULL) ||
           g_ptr_array_find(project->included, file, NULL);
}

static bool is_readable(const SubmittedFile *file) { return file->path && !file->ignored; }

/* Less is nearer. */
static int compare_nearness(const SubmittedFile *file, const SubmittedFile *other,
                            const SubmittedFile *from) {
    const size_t shared = common_folder(file->name, from->name);
    const size_t other_shared = common_folder(other->name, from->name);
    const int marks =
        (int)backup_marks(file->name + shared) - (int)backup_marks(other->name + other_shared);
    if (marks || shared != other_shared) return marks ? marks : shared > other_shared ? -1 : 1;
    return !!strchr(file->name + shared, '/') - !!strchr(other->name + shared, '/');
}

/* ---- Included files */

static char *rooted(const char *folder_of, const char *name) {
    g_autofree char *path =
        g_strdup_printf("/./%.*s%s", (int)(last_part(folder_of) - folder_of), folder_of, name);
    return g_canonicalize_filename(path, NULL);
}

/* Angle brackets mean one of the student's files only if a folder was made to be searched for it.
 */
static bool is_found_by_search(const SubmittedFile *file, const char *name) {
    if (!g_str_has_suffix(file->name, name) || g_str_has_prefix(name, "bits/")) return false;
    g_autofree char *folder = g_strndup(file->name, strlen(file->name) - strlen(name));
    return g_regex_match_simple("(^|/)(inc|includes?|headers?)/$", folder,
                                G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* The file that the line means, or NULL. */
static SubmittedFile *find_included(const GArray *files, const SubmittedFile *from,
                                    const Include *include) {
    g_autofree char *name = g_strdelimit(g_strdup(include->name), "\\", '/');
    g_autofree char *meant = rooted(from->name, name);
    SubmittedFile *nearest = NULL;
    for (guint i = 0; i < files->len; i++) {
        SubmittedFile *file = submitted_file_at(files, i);
        if (!is_readable(file) || g_ascii_strcasecmp(last_part(file->name), last_part(name)) != 0)
            continue;
        if (include->is_angled ? !is_found_by_search(file, name) : file == from) continue;
        if (!include->is_angled && g_str_equal(file->name, meant + 1)) return file;
        if (!nearest || compare_nearness(file, nearest, from) < 0) nearest = file;
    }
    return nearest;
}

/* ---- Sources */

typedef struct {
    Project *project;
    const GArray *files;
    GHashTable *wants, *defines; /* of all its files so far */
} Assembly;

static void add_names(GHashTable *all, GHashTable *names) {
    GHashTableIter each;
    gpointer name;
    for (g_hash_table_iter_init(&each, names); g_hash_table_iter_next(&each, &name, NULL);)
        g_hash_table_add(all, name);
}

static void add_source(Assembly *assembly, SubmittedFile *source) {
    Project *project = assembly->project;
    guint next = project->included->len;
    g_ptr_array_add(project->sources, source);
    for (SubmittedFile *file = source; file;) {
        const Outline *outline = submitted_file_outline(file);
        add_names(assembly->wants, outline->wants);
        add_names(assembly->defines, outline->defines);
        for (guint i = 0; i < outline->includes->len && project->included->len <= SOURCES_MAX_FILES;
             i++) {
            SubmittedFile *included =
                find_included(assembly->files, file, &g_array_index(outline->includes, Include, i));
            if (included && !project_uses(project, included))
                g_ptr_array_add(project->included, included);
        }
        file = next < project->included->len ? project->included->pdata[next++] : NULL;
    }
}

/* Something that it defines and the program still lacks, or NULL. */
static const char *find_supplied(const Assembly *assembly, SubmittedFile *file) {
    GHashTable *defines = submitted_file_outline(file)->defines;
    /* Two of C's main functions cannot be linked. */
    if (file->outline->may_start && g_hash_table_contains(defines, "main") &&
        g_hash_table_contains(assembly->defines, "main"))
        return NULL;
    GHashTableIter each;
    gpointer name;
    for (g_hash_table_iter_init(&each, defines); g_hash_table_iter_next(&each, &name, NULL);) {
        g_autofree char *owner = g_strndup(name, strcspn(name, ":"));
        if (g_hash_table_contains(assembly->wants, owner) &&
            !g_hash_table_contains(assembly->defines, name))
            return name;
    }
    return NULL;
}

/* Whether the program includes util.h, for util.c. */
static bool has_own_header(const Project *project, const SubmittedFile *file) {
    g_autofree char *start =
        g_strndup(last_part(file->name), strcspn(last_part(file->name), ".") + 1);
    for (guint i = 0; i < project->included->len; i++)
        if (g_str_has_prefix(last_part(((const SubmittedFile *)project->included->pdata[i])->name),
                             start))
            return true;
    return false;
}

/* Of the sources that are as near as the one at `index` and define that name too, the one to take.
 */
static SubmittedFile *choose_supplier(Project *project, const GPtrArray *pool, guint index,
                                      const char *name) {
    SubmittedFile *first = pool->pdata[index];
    bool has_rival = false;
    if (first->outline->is_module) return first;
    for (guint i = index;
         i < pool->len && compare_nearness(pool->pdata[i], first, project->start) == 0; i++) {
        SubmittedFile *file = pool->pdata[i];
        if (!g_hash_table_contains(submitted_file_outline(file)->defines, name) ||
            project_uses(project, file) || (file != first && file->outline->may_start))
            continue;
        if (has_own_header(project, file)) return file;
        has_rival = has_rival || !g_bytes_equal(file->text, first->text);
    }
    project->has_rival_part |= has_rival;
    return first;
}

static int compare_in_pool(gconstpointer a, gconstpointer b, gpointer start) {
    return compare_nearness(*(const SubmittedFile *const *)a, *(const SubmittedFile *const *)b,
                            start);
}

/* Another problem's program is no part of this one, though its helpers may be. Go builds all the
 * files of one folder together, and no others. */
static bool may_join(const SubmittedFile *start, SubmittedFile *file) {
    if (file == start || file->language != start->language ||
        (file->problem != NOT_KNOWN && file->problem != start->problem &&
         submitted_file_outline(file)->may_start))
        return false;
    if (!g_str_has_suffix(start->name, ".go")) return true;
    const size_t shared = common_folder(file->name, start->name);
    return !strchr(file->name + shared, '/') && !strchr(start->name + shared, '/') &&
           !submitted_file_outline(file)->may_start && backup_marks(last_part(file->name)) == 0;
}

Project *project_of_start(const GArray *files, SubmittedFile *start) {
    g_autoptr(GHashTable) wants = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) defines = g_hash_table_new(g_str_hash, g_str_equal);
    Assembly assembly = {project_new(start), files, wants, defines};
    add_source(&assembly, start);
    g_autoptr(GPtrArray) pool = g_ptr_array_new();
    for (guint i = 0; i < files->len; i++)
        if (may_join(start, submitted_file_at(files, i)))
            g_ptr_array_add(pool, submitted_file_at(files, i));
    g_ptr_array_sort_with_data(pool, compare_in_pool, start);
    g_ptr_array_set_size(pool, (gint)MIN(pool->len, SOURCES_MAX_FILES));
    for (guint i = 0; i < pool->len;) {
        SubmittedFile *file = pool->pdata[i];
        const char *name =
            project_uses(assembly.project, file) || submitted_file_outline(file)->is_unit_test
                ? NULL
                : find_supplied(&assembly, file);
        if (name) add_source(&assembly, choose_supplier(assembly.project, pool, i, name));
        i = name ? 0 : i + 1;
    }
    return assembly.project;
}

Project *project_of_all(const GArray *files, SubmittedFile *start) {
    Project *project = project_new(start);
    for (guint i = 0; i < files->len; i++) {
        SubmittedFile *file = submitted_file_at(files, i);
        if (file->language) g_ptr_array_add(project->sources, file);
        else if (is_readable(file) && is_header_file(file->name))
            g_ptr_array_add(project->included, file);
    }
    return project;
}

/* ---- The files to compile */

/* An included source must not be compiled a second time, so it gets another extension. */
static const char *added_suffix(const Project *project, const SubmittedFile *file) {
    return file->language && g_ptr_array_find(project->included, file, NULL) ? ".inc" : "";
}

static GBytes *mended_text(const Project *project, const GArray *files, SubmittedFile *file) {
    const GArray *includes = submitted_file_outline(file)->includes;
    const char *text = bytes_start(file->text);
    GString *mended = g_string_new(NULL);
    size_t done = 0;
    for (guint i = 0; i < includes->len; i++) {
        const Include *include = &g_array_index(includes, Include, i);
        const SubmittedFile *included = find_included(files, file, include);
        if (!included) continue;
        g_autofree char *written = rooted(file->name, include->name);
        const char *suffix = added_suffix(project, included);
        if (!include->is_angled && !*suffix && g_str_equal(written + 1, included->name)) continue;
        const size_t shared = common_folder(file->name, included->name);
        g_string_append_len(mended, text + done, (gssize)(include->start - done));
        g_string_append_c(mended, '"');
        for (const char *at = file->name + shared; (at = strchr(at, '/')); at++)
            g_string_append(mended, "../");
        g_string_append_printf(mended, "%s%s\"", included->name + shared, suffix);
        done = include->end;
    }
    g_string_append_len(mended, text + done, (gssize)(g_bytes_get_size(file->text) - done));
    return g_string_free_to_bytes(mended);
}

/* How much of the start's name lies above a package of Python's, or SIZE_MAX. That is a folder that
 * a source imports, or that has a __main__.py. */
static size_t above_imported_folder(const Project *project) {
    const char *name = project->start->name;
    for (const char *part = name, *slash; (slash = strchr(part, '/')); part = slash + 1) {
        if (g_str_equal(slash, "/__main__.py")) return (size_t)(part - name);
        g_autofree char *folder = g_strndup(part, (size_t)(slash - part));
        for (guint i = 0; i < project->sources->len; i++)
            if (g_hash_table_contains(submitted_file_outline(project->sources->pdata[i])->wants,
                                      folder))
                return (size_t)(part - name);
    }
    return SIZE_MAX;
}

/* PyCharm looks for modules at the project's top, as well as beside the file that it starts. */
static const char *add_python_launcher(FileSet *set, const char *start) {
    static const char name[] = "start-from-the-top.py";
    g_autoptr(json_t) text = json_of_text(start);
    g_autofree char *literal = json_dumps(text, JSON_ENCODE_ANY);
    char *launcher = g_strdup_printf("import os, runpy, sys\n"
                                     "path = os.path.join(sys.path[0], %s)\n"
                                     "folder, name = os.path.split(path)\n"
                                     "sys.path.insert(0, folder)\n"
                                     "if name == '__main__.py':\n"
                                     "    top, package = os.path.split(folder)\n"
                                     "    sys.path.insert(0, top)\n"
                                     "    runpy.run_module(package, run_name='__main__')\n"
                                     "else:\n"
                                     "    runpy.run_path(path, run_name='__main__')\n",
                                     literal);
    g_autoptr(GBytes) bytes = g_bytes_new_take(launcher, strlen(launcher));
    file_set_add(set, name, bytes);
    return name;
}

FileSet *project_files(const Project *project, const GArray *files, const char **start_name) {
    g_autoptr(GPtrArray) all = g_ptr_array_copy(project->sources, NULL, NULL);
    g_ptr_array_extend(all, project->included, NULL, NULL);
    g_ptr_array_set_size(all, (gint)MIN(all->len, SOURCES_MAX_FILES + 1));
    const bool mends_python = files && g_str_has_suffix(project->start->name, ".py");
    size_t skipped = mends_python ? above_imported_folder(project) : SIZE_MAX;
    for (guint i = 0; i < all->len; i++)
        skipped = MIN(skipped,
                      common_folder(project->start->name, ((SubmittedFile *)all->pdata[i])->name));
    FileSet *set = file_set_new();
    for (guint i = 0; i < all->len; i++) {
        SubmittedFile *file = all->pdata[i];
        g_autofree char *name =
            g_strconcat(file->name + skipped, added_suffix(project, file), NULL);
        g_autoptr(GBytes) text =
            files ? mended_text(project, files, file) : g_bytes_ref(submitted_file_text(file));
        if (!file_set_find(set, name)) file_set_add(set, name, text);
    }
    *start_name = project->start->name + skipped;
    if (mends_python && strchr(*start_name, '/'))
        *start_name = add_python_launcher(set, *start_name);
    return set;
}
