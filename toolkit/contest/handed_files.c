#include "toolkit/contest/handed_files.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <sys/stat.h>

#include "toolkit/base/descriptor.h"
#include "toolkit/base/file_tree.h"

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)

enum { BLOCK_SIZE = 1 << 16 };

/* What may still be unpacked. */
typedef struct {
    int64_t bytes, files;
} Allowance;

static const Allowance outer_allowance = {(int64_t)HANDED_MAX_MIB << 20, HANDED_MAX_FILES};
static const Allowance inner_allowance = {(int64_t)HANDED_INNER_MAX_MIB << 20,
                                          HANDED_INNER_MAX_FILES};

static const char not_ordinary[] = "it is a link or a special file";

size_t archive_suffix_length(const char *name) {
    static const char *const suffixes[] = {".zip",    ".tar",     ".tgz", ".tar.gz", ".tar.bz2",
                                           ".tar.xz", ".tar.zst", ".7z",  ".rar"};
    const size_t length = strlen(name);
    for (size_t i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        const size_t size = strlen(suffixes[i]);
        if (length > size && g_ascii_strcasecmp(name + length - size, suffixes[i]) == 0)
            return size;
    }
    return 0;
}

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
                             g_strdup(fault)};
    g_array_append_val(files, file);
}

/* ---- One archive. STATUS_WRONG is a fault of the archive, and any other error is one of ours. */

static bool fail_as_damaged(Archive *archive, GError **error) {
    const char *cause = archive_error_string(archive);
    return FAIL(error, STATUS_WRONG, "the archive is damaged, or of an unknown kind: %s",
                cause ? cause : "it ends too soon");
}

static bool fail_as_too_large(GError **error) {
    return FAIL(error, STATUS_WRONG,
                "the archive unpacks to too much; the limit is %d MiB and %d files in all, and %d "
                "MiB and %d files for one submission or inner archive",
                HANDED_MAX_MIB, HANDED_MAX_FILES, HANDED_INNER_MAX_MIB, HANDED_INNER_MAX_FILES);
}

static bool fail_to_write(const char *path, GError **error) {
    return FAIL(error, STATUS_UNABLE, "%s: cannot unpack there: %s", path, g_strerror(errno));
}

/* Windows may part folders by backslashes. NULL if the name leads out of the archive. */
static char *plain_name(const char *written) {
    g_auto(GStrv) parts = g_strsplit_set(written, "/\\", -1);
    if (g_strv_contains((const char *const *)parts, "..")) return NULL;
    g_autofree char *joined = g_strjoinv("/", parts), *rooted = g_strconcat("/./", joined, NULL);
    g_autofree char *plain = g_canonicalize_filename(rooted, NULL);
    return g_strdup(plain + 1);
}

/* A file that fails its checksum gets a fault, and the files after it are still read. */
static bool copy_data(Archive *archive, const char *path, Allowance *left, const char **fault,
                      GError **error) {
    g_autofree char *parent = g_path_get_dirname(path), *block = g_malloc(BLOCK_SIZE);
    g_auto(Descriptor) file = -1;
    if (g_mkdir_with_parents(parent, S_IRWXU) == 0)
        file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRWXU);
    if (file < 0) {
        if (errno == ENAMETOOLONG) *fault = "its name is too long";
        if (errno == EEXIST || errno == ENOTDIR) *fault = "the archive has that name twice";
        return *fault || fail_to_write(path, error);
    }
    off_t offset = 0;
    la_ssize_t count = 0;
    for (; (count = archive_read_data(archive, block, BLOCK_SIZE)) > 0; offset += count) {
        if ((left->bytes -= count) < 0) return fail_as_too_large(error);
        if (!descriptor_write_at(file, block, (size_t)count, offset))
            return fail_to_write(path, error);
    }
    if (count < 0) *fault = "it is damaged in the archive";
    return count != ARCHIVE_FATAL || fail_as_damaged(archive, error);
}

static bool unpack_entry(Archive *archive, struct archive_entry *entry, const char *folder,
                         Allowance *left, GArray *files, GError **error) {
    const char *written = archive_entry_pathname(entry), *fault = NULL;
    if (--left->files < 0 || archive_entry_size(entry) > left->bytes)
        return fail_as_too_large(error);
    if (archive_entry_filetype(entry) == AE_IFDIR || (written && g_str_has_suffix(written, "\\")))
        return true;
    g_autofree char *name = written ? plain_name(written) : NULL;
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (!written) fault = "its name cannot be read";
    else if (!name) fault = "its name leads out of the archive";
    else if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry))
        fault = not_ordinary;
    else if (archive_entry_is_encrypted(entry)) fault = "it is encrypted";
    else if (!copy_data(archive, path, left, &fault, error)) return false;
    add_file(files, name ? name : written ? written : "?", path, fault);
    return true;
}

static bool unpack_entries(const char *path, const char *folder, Allowance *left, GArray *files,
                           GError **error) {
    g_autoptr(Archive) archive = archive_read_new();
    /* This reader needs the directory at a zip's end, so it notices a download that was cut. */
    archive_read_support_format_zip_seekable(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_7zip(archive);
    archive_read_support_format_rar(archive);
    archive_read_support_format_rar5(archive);
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_xz(archive);
    archive_read_support_filter_zstd(archive);
    if (archive_read_open_filename(archive, path, BLOCK_SIZE) != ARCHIVE_OK)
        return fail_as_damaged(archive, error);
    struct archive_entry *entry = NULL;
    for (int status; (status = archive_read_next_header(archive, &entry)) != ARCHIVE_EOF;) {
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN) return fail_as_damaged(archive, error);
        if (!unpack_entry(archive, entry, folder, left, files, error)) return false;
    }
    return true;
}

static GArray *unpack(const char *path, const char *folder, Allowance *left, GError **error) {
    g_autoptr(GArray) files = files_new();
    /* libarchive gives names in the locale's encoding. */
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL), before = uselocale(utf8);
    const bool is_whole = unpack_entries(path, folder, left, files, error);
    uselocale(before);
    if (utf8) freelocale(utf8);
    if (!is_whole) file_tree_remove(folder);
    return is_whole ? g_steal_pointer(&files) : NULL;
}

char *handed_files_unpack(Contest *contest, const char *path, GError **error) {
    Allowance left = outer_allowance;
    g_autofree char *folder = contest_new_folder(contest, error);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GArray) files = folder ? unpack(path, folder, &left, &cause) : NULL;
    for (guint i = 0; files && !cause && i < files->len; i++) {
        const HandedFile *file = &g_array_index(files, HandedFile, i);
        if (file->fault && !g_str_equal(file->fault, not_ordinary))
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
    Allowance total;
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
    const Allowance before = *nesting.left;
    g_autoptr(GError) cause = NULL;
    g_autoptr(GArray) inner = unpack(path, folder, nesting.left, &cause);
    if (cause && cause->code != STATUS_WRONG)
        return FAIL(error, STATUS_UNABLE, "%s", cause->message);
    if (cause || inner->len == 0) {
        archive->fault = g_strdup(cause ? cause->message : "the archive is empty");
        return true;
    }
    listing->total.bytes -= before.bytes - nesting.left->bytes;
    listing->total.files -= before.files - nesting.left->files;
    g_autofree char *prefix = g_steal_pointer(&archive->name);
    for (guint i = 0; i < inner->len; i++) {
        const HandedFile *file = &g_array_index(inner, HandedFile, i);
        g_autofree char *name = g_strconcat(prefix, "/", file->name, NULL);
        add_file(listing->files, name, file->path, file->fault);
        g_array_append_val(listing->nestings, nesting);
    }
    return (listing->total.bytes >= 0 && listing->total.files >= 0) || fail_as_too_large(error);
}

static GArray *list_folder(const char *folder, GError **error) {
    g_autoptr(GPtrArray) names = file_tree_list(folder, error);
    if (!names) return NULL;
    GArray *files = files_new();
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        /* A link could lead to the jury's solution. */
        add_file(files, names->pdata[i], path, is_plain_file(path) ? NULL : not_ordinary);
    }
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
        return folder ? unpack(path, folder, &listing->total, error) : NULL;
    }
    GArray *files = files_new();
    g_autofree char *name = g_path_get_basename(path);
    add_file(files, name, path, S_ISREG(status.st_mode) ? NULL : not_ordinary);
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
        if (file->path && archive_suffix_length(file->name) && !is_hidden_path(file->name) &&
            !open_inner(&listing, i, error))
            return NULL;
        named += g_array_index(files, HandedFile, i).name != NULL;
    }
    g_array_sort(files, compare_files);
    g_array_set_size(files, named);
    return g_steal_pointer(&files);
}
