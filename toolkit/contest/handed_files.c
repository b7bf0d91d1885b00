#include "toolkit/contest/handed_files.h"

#include <errno.h>
#include <sys/stat.h>

#include "toolkit/base/file_tree.h"
#include "toolkit/contest/file_names.h"

/* What may still be unpacked. */
typedef struct {
    int64_t bytes, files;
} Allowance;

static const Allowance outer_allowance = {(int64_t)HANDED_MAX_MIB << 20, HANDED_MAX_FILES};
static const Allowance inner_allowance = {(int64_t)HANDED_INNER_MAX_MIB << 20,
                                          HANDED_INNER_MAX_FILES};

static void file_clear(gpointer data) {
    HandedFile *file = data;
    g_free(file->name);
    g_free(file->path);
    g_free(file->fault);
}

static GArray *files_new(void) {
    GArray *files = g_array_new(FALSE, FALSE, sizeof(HandedFile));
    g_array_set_clear_func(files, file_clear);
    return files;
}

static void add_file(GArray *files, const char *name, const char *path, const char *fault) {
    g_autoptr(json_t) spelled = json_of_text(name);
    const HandedFile file = {g_strdup(json_string_value(spelled)), fault ? NULL : g_strdup(path),
                             g_strdup(fault), false};
    g_array_append_val(files, file);
}

/* Puts one item in place of all the files in a hidden folder, or in one of a tool's. */
static void fold_litter(GArray *files) {
    enum { MOST_ENVIRONMENTS = 2000 }; /* each is compared with every file */
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) markers = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < files->len && markers->len < MOST_ENVIRONMENTS; i++) {
        const char *name = g_array_index(files, HandedFile, i).name;
        if (g_str_equal(last_part(name), ENVIRONMENT_MARKER))
            g_ptr_array_add(markers, g_strdup(name));
    }
    guint kept = 0;
    for (guint i = 0; i < files->len; i++) {
        HandedFile *file = &g_array_index(files, HandedFile, i);
        const char *reason = NULL;
        size_t length = litter_length(file->name, &reason);
        for (guint k = 0; !length && k < markers->len; k++)
            length = environment_length(file->name, markers->pdata[k]);
        if (length && !g_str_has_prefix(file->name, "../") && !strstr(file->name, "/../")) {
            file->name[length] = '\0';
            if (g_hash_table_contains(seen, file->name)) continue;
            g_hash_table_add(seen, file->name);
            g_free(file->path);
            g_free(file->fault);
            *file = (HandedFile){file->name, NULL, g_strdup(reason), true};
        }
        const HandedFile passed_over = g_array_index(files, HandedFile, kept);
        g_array_index(files, HandedFile, kept++) = *file;
        *file = passed_over;
    }
    g_array_set_size(files, kept);
}

/* ---- One archive. STATUS_WRONG is a fault of the archive, and any other error is one of ours. */

static bool fail_as_too_large(Status status, GError **error) {
    return FAIL(error, status,
                "the archive unpacks to too much; the limit is %d MiB and %d files in all, and %d "
                "MiB and %d files for one submission or inner archive",
                HANDED_MAX_MIB, HANDED_MAX_FILES, HANDED_INNER_MAX_MIB, HANDED_INNER_MAX_FILES);
}

static bool unpack_into(Unpacker *unpacker, const char *path, GError **error) {
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes = archive_map(path, outer_allowance.bytes, &cause);
    if (!bytes) return FAIL(error, STATUS_WRONG, "%s", cause->message);
    if (archive_unpack(unpacker, bytes, &cause)) return true;
    file_tree_remove(unpacker->folder);
    return unpacker_is_past_limit(unpacker) ? fail_as_too_large(STATUS_WRONG, error)
                                            : FAIL(error, cause->code, "%s", cause->message);
}

static GArray *unpack(Contest *contest, const char *path, const char *folder, Allowance *left,
                      GError **error) {
    g_auto(Unpacker) unpacker = unpacker_start(left->bytes);
    unpacker.most_entries = left->files;
    unpacker.folder = folder;
    unpacker.sets_aside = true;
    if (!unpack_into(&unpacker, path, error)) return NULL;
    left->bytes -= unpacker.bytes;
    left->files -= unpacker.entries;
    contest->unpacked_bytes += unpacker.bytes;
    contest->unpacked_files += unpacker.entries;
    if (contest->unpacked_bytes > outer_allowance.bytes ||
        contest->unpacked_files > outer_allowance.files) {
        fail_as_too_large(STATUS_UNABLE, error);
        return NULL;
    }
    GArray *files = files_new();
    for (guint i = 0; i < unpacker.files->len; i++) {
        const char *name = file_set_at(unpacker.files, i)->name;
        g_autofree char *whole = g_build_filename(folder, name, NULL);
        add_file(files, name, whole, NULL);
    }
    for (guint i = 0; i < unpacker.set_aside->len; i++) {
        const NamedFile *file = file_set_at(unpacker.set_aside, i);
        add_file(files, file->name, NULL, bytes_start(file->bytes));
    }
    fold_litter(files);
    return files;
}

char *handed_files_unpack(Contest *contest, const char *path, GError **error) {
    Allowance left = outer_allowance;
    g_autofree char *folder = contest_new_folder(contest, error);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GArray) files = folder ? unpack(contest, path, folder, &left, &cause) : NULL;
    for (guint i = 0; files && !cause && i < files->len; i++) {
        const HandedFile *file = &g_array_index(files, HandedFile, i);
        if (file->fault && !file->is_litter && !g_str_equal(file->fault, NOT_ORDINARY_REASON))
            g_set_error(&cause, PUSHKIT_ERROR, STATUS_WRONG, "%s: %s", file->name, file->fault);
    }
    if (cause) g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: %s", path, cause->message);
    return cause ? NULL : g_steal_pointer(&folder);
}

/* ---- The whole tree */

/* A file that is still to be looked at, and the archives around it. */
typedef struct {
    int depth;
    Allowance *left; /* shared by all within one inner archive; NULL outside any */
} Nesting;

typedef struct {
    Contest *contest;
    GArray *files;
    GArray *nestings;      /* of Nesting, one for each file */
    GPtrArray *allowances; /* owns those of the nestings */
    Allowance top;
} Listing;

/* Puts the archive's files at the end of the list, and leaves it without a name or with a fault. */
static bool open_inner(Listing *listing, guint index, GError **error) {
    HandedFile *archive = &g_array_index(listing->files, HandedFile, index);
    Nesting nesting = g_array_index(listing->nestings, Nesting, index);
    g_autofree char *path = g_steal_pointer(&archive->path);
    if (++nesting.depth > HANDED_MAX_DEPTH) {
        archive->fault = g_strdup_printf("it lies within more than %d archives", HANDED_MAX_DEPTH);
        return true;
    }
    if (!nesting.left) {
        nesting.left = g_memdup2(&inner_allowance, sizeof inner_allowance);
        g_ptr_array_add(listing->allowances, nesting.left);
    }
    g_autofree char *folder = contest_new_folder(listing->contest, error);
    if (!folder) return false;
    g_autoptr(GError) cause = NULL;
    g_autoptr(GArray) inner = unpack(listing->contest, path, folder, nesting.left, &cause);
    if (cause && cause->code != STATUS_WRONG)
        return FAIL(error, STATUS_UNABLE, "%s", cause->message);
    if (cause || inner->len == 0) {
        archive->fault = g_strdup(cause ? cause->message : "the archive is empty");
        return true;
    }
    g_autofree char *prefix = g_steal_pointer(&archive->name);
    for (guint i = 0; i < inner->len; i++) {
        const HandedFile *file = &g_array_index(inner, HandedFile, i);
        g_autofree char *name = g_strconcat(prefix, "/", file->name, NULL);
        add_file(listing->files, name, file->path, file->fault);
        g_array_index(listing->files, HandedFile, listing->files->len - 1).is_litter =
            file->is_litter;
        g_array_append_val(listing->nestings, nesting);
    }
    return true;
}

static GArray *list_folder(const char *folder, GError **error) {
    g_autoptr(GPtrArray) names = file_tree_list(folder, error);
    if (!names) return NULL;
    GArray *files = files_new();
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        /* A link could lead to the jury's solution. */
        add_file(files, names->pdata[i], path, is_plain_file(path) ? NULL : NOT_ORDINARY_REASON);
    }
    fold_litter(files);
    return files;
}

static GArray *list_top(Listing *listing, const char *path, bool is_one_submission,
                        GError **error) {
    struct stat status;
    if (stat(path, &status) != 0) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_WRONG, "cannot open it: %s", g_strerror(errno));
        return NULL;
    }
    if (S_ISDIR(status.st_mode)) return list_folder(path, error);
    if (S_ISREG(status.st_mode) && (!is_one_submission || archive_suffix_length(path))) {
        g_autofree char *folder = contest_new_folder(listing->contest, error);
        return folder ? unpack(listing->contest, path, folder, &listing->top, error) : NULL;
    }
    GArray *files = files_new();
    g_autofree char *name = g_path_get_basename(path);
    add_file(files, name, path, S_ISREG(status.st_mode) ? NULL : NOT_ORDINARY_REASON);
    return files;
}

/* Those without a name come last. */
static int compare_files(gconstpointer a, gconstpointer b) {
    const char *name = ((const HandedFile *)a)->name, *other = ((const HandedFile *)b)->name;
    return name && other ? strverscmp(name, other) : !name - !other;
}

GArray *handed_files_list(Contest *contest, const char *path, bool is_one_submission,
                          GError **error) {
    g_autoptr(GArray) nestings = g_array_new(FALSE, TRUE, sizeof(Nesting));
    g_autoptr(GPtrArray) allowances = g_ptr_array_new_with_free_func(g_free);
    Listing listing = {contest, NULL, nestings, allowances,
                       is_one_submission ? inner_allowance : outer_allowance};
    g_autoptr(GArray) files = listing.files = list_top(&listing, path, is_one_submission, error);
    if (!files) return NULL;
    g_array_set_size(nestings, files->len);
    guint named = 0;
    for (guint i = 0; i < files->len; i++) {
        const HandedFile *file = &g_array_index(files, HandedFile, i);
        if (file->path && archive_suffix_length(file->name) && !open_inner(&listing, i, error))
            return NULL;
        named += g_array_index(files, HandedFile, i).name != NULL;
    }
    g_array_sort(files, compare_files);
    g_array_set_size(files, named);
    return g_steal_pointer(&files);
}
