#include "toolkit/base/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <locale.h>

typedef struct archive Archive;
typedef struct archive_entry ArchiveEntry;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)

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

bool archive_is_zip(GBytes *bytes) {
    /* A tar begins with the name of its first file, which may be PKU/1.in. */
    const size_t size = g_bytes_get_size(bytes);
    const char *const start = bytes_start(bytes);
    return size >= 2 && memcmp(start, "PK", 2) == 0 && (size == 2 || g_ascii_iscntrl(start[2]));
}

static bool has_format(Archive *archive, int format) {
    return (archive_format(archive) & ARCHIVE_FORMAT_BASE_MASK) == format;
}

static bool fail_as_damaged(Archive *archive, const char *name, GError **error) {
    const char *const cause = archive_error_string(archive);
    g_autofree char *shown = g_strescape(cause ? cause : "its size is not as stated", NULL);
    return FAIL(error, STATUS_WRONG, "the %s is truncated or damaged%s%s: %s",
                has_format(archive, ARCHIVE_FORMAT_ZIP) ? "zip" : "archive", name ? " at " : "",
                name ? name : "", shown);
}

/* ---- One entry */

static void add_link(Unpacker *unpacker, const char *name, ArchiveEntry *entry) {
    const char *const same = archive_entry_hardlink(entry);
    /* A hard link's target starts at the top. */
    g_autofree char *plain = g_canonicalize_filename(name, "/");
    g_autoptr(GString) path = g_string_new(same ? same : archive_entry_symlink(entry));
    for (const char *slash = plain; same && (slash = strchr(slash + 1, '/'));)
        g_string_prepend(path, "../");
    unpacker_add_link(unpacker, name, path->str);
}

/* Holds a file to the size that was admitted. Reading to its end makes libarchive check its CRC.
 * The data goes to `file`, or to `memory` if that is not NULL. */
static bool read_data(Archive *archive, const char *name, la_int64_t size, Descriptor file,
                      char *memory, GError **error) {
    const void *block = NULL;
    size_t count = 0;
    la_int64_t offset = 0, end = 0;
    int status;
    while ((status = archive_read_data_block(archive, &block, &count, &offset)) == ARCHIVE_OK) {
        if (count == 0) continue;
        if (offset < end || offset > size || count > (size_t)(size - offset)) break;
        end = offset + (la_int64_t)count;
        if (memory) memcpy(memory + offset, block, count);
        else if (!descriptor_write_at(file, block, count, offset))
            return FAIL(error, STATUS_UNABLE, "%s: cannot unpack: %s", name, g_strerror(errno));
    }
    /* A tar leaves out a sparse file's holes, and the last may reach to its end. */
    if (status != ARCHIVE_EOF || (end < size && !has_format(archive, ARCHIVE_FORMAT_TAR)))
        return fail_as_damaged(archive, name, error);
    return memory || end == size || ftruncate(file, size) == 0 ||
           FAIL(error, STATUS_UNABLE, "%s: cannot unpack: %s", name, g_strerror(errno));
}

static bool take_file(Unpacker *unpacker, Archive *archive, const char *name, la_int64_t size,
                      GError **error) {
    char *const memory = unpacker->folder ? NULL : g_malloc0((size_t)size + 1);
    g_autoptr(GBytes) bytes = memory ? g_bytes_new_take(memory, (size_t)size) : NULL;
    g_auto(Descriptor) file = memory ? -1 : unpacker_create(unpacker, name, error);
    if ((!memory && file < 0) || !read_data(archive, name, size, file, memory, error)) return false;
    unpacker_list(unpacker, name, bytes);
    return true;
}

static bool is_link(ArchiveEntry *entry) {
    return archive_entry_filetype(entry) == AE_IFLNK || archive_entry_hardlink(entry);
}

static bool take_entry(Unpacker *unpacker, Archive *archive, ArchiveEntry *entry, const char *name,
                       GError **error) {
    if (is_link(entry)) {
        if (!unpacker->folder) return FAIL(error, STATUS_WRONG, "%s is a link", name);
        add_link(unpacker, name, entry);
        return true;
    }
    if (archive_entry_filetype(entry) != AE_IFREG)
        return FAIL(error, STATUS_WRONG, "%s is not an ordinary file", name);
    if (archive_entry_is_encrypted(entry))
        return FAIL(error, STATUS_WRONG, "%s is encrypted", name);
    return take_file(unpacker, archive, name, archive_entry_size(entry), error);
}

static bool take_or_set_aside(Unpacker *unpacker, Archive *archive, ArchiveEntry *entry,
                              const char *name, GError **error) {
    const char *const name_fault = *name ? unpacker_name_fault(unpacker, name) : "cannot be read";
    g_autofree char *reason = NULL;
    g_autoptr(GError) fault = NULL;
    if (name_fault) reason = g_strconcat("its name ", name_fault, NULL);
    else if (is_link(entry) || archive_entry_filetype(entry) != AE_IFREG)
        reason = g_strdup(NOT_ORDINARY_REASON);
    else if (take_entry(unpacker, archive, entry, name, &fault)) return true;
    else if (fault->code == STATUS_WRONG) reason = g_strdup(fault->message);
    else return FAIL(error, STATUS_UNABLE, "%s", fault->message);
    g_autoptr(GBytes) text = g_bytes_new(reason, strlen(reason) + 1);
    file_set_add(unpacker->set_aside, *name ? name + (g_str_has_prefix(name, "./") ? 2 : 0) : "?",
                 text);
    return true;
}

static bool read_entry(Unpacker *unpacker, Archive *archive, ArchiveEntry *entry, GError **error) {
    const char *const written = archive_entry_pathname(entry);
    g_autofree char *name = g_strdup(written ? written : "");
    /* Windows may part folders by backslashes, and libarchive turns only some of them. */
    if (unpacker->sets_aside || (unpacker->folder && has_format(archive, ARCHIVE_FORMAT_ZIP)))
        g_strdelimit(name, "\\", '/');
    const bool is_folder = archive_entry_filetype(entry) == AE_IFDIR || g_str_has_suffix(name, "/");
    if (!unpacker_count(unpacker, unpacker->sets_aside, archive_entry_size(entry), error))
        return false;
    if (unpacker->sets_aside)
        return is_folder || take_or_set_aside(unpacker, archive, entry, name, error);
    return unpacker_admit_name(unpacker, name, error) &&
           (is_folder || take_entry(unpacker, archive, entry, name, error));
}

static bool count_entry(Unpacker *unpacker, G_GNUC_UNUSED Archive *archive, ArchiveEntry *entry,
                        GError **error) {
    return unpacker_count(unpacker, 1, archive_entry_size(entry), error);
}

/* ---- All of them */

typedef bool (*Visitor)(Unpacker *unpacker, Archive *archive, ArchiveEntry *entry, GError **error);

static bool walk(Unpacker *unpacker, GBytes *bytes, Visitor visit, GError **error) {
    g_autoptr(Archive) archive = archive_read_new();
    const bool is_zip = archive_is_zip(bytes);
    if (is_zip) {
        /* This reader needs the directory at the zip's end, so it notices any truncation. */
        archive_read_support_format_zip_seekable(archive);
    } else {
        archive_read_support_format_tar(archive);
        archive_read_support_format_7zip(archive);
        archive_read_support_format_rar(archive);
        archive_read_support_format_rar5(archive);
        archive_read_support_filter_gzip(archive);
        archive_read_support_filter_bzip2(archive);
        archive_read_support_filter_xz(archive);
        archive_read_support_filter_zstd(archive);
    }
    if ((unpacker->archive ? archive_read_open_filename(archive, unpacker->archive, MEBIBYTE)
                           : archive_read_open_memory(archive, bytes_start(bytes),
                                                      g_bytes_get_size(bytes))) != ARCHIVE_OK)
        return FAIL(error, STATUS_WRONG,
                    is_zip ? "the zip is truncated: the directory at its end is missing"
                           : NOT_AN_ARCHIVE_MESSAGE);
    ArchiveEntry *entry;
    for (int status; (status = archive_read_next_header(archive, &entry)) != ARCHIVE_EOF;) {
        /* A tar's warnings are of a name's encoding or an unknown attribute. */
        const bool is_harmless = status == ARCHIVE_WARN &&
                                 (unpacker->sets_aside || has_format(archive, ARCHIVE_FORMAT_TAR));
        if (status != ARCHIVE_OK && !is_harmless) return fail_as_damaged(archive, NULL, error);
        if (!visit(unpacker, archive, entry, error)) return false;
    }
    return true;
}

/* Where fields lie in a zip's three kinds of record, and the sizes of their fixed parts. */
enum { END_DIRECTORY_AT = 16, END_SIZE = 22 };
enum { LISTED_LENGTHS_AT = 28, LISTED_HEADER_AT = 42, LISTED_SIZE = 46 };
enum { HEADER_NAME_LENGTH_AT = 26, HEADER_SIZE = 30 };

static size_t number_at(const guint8 *bytes, size_t width) {
    size_t number = 0;
    while (width--) number = number << 8 | bytes[width];
    return number;
}

static bool is_record(GBytes *zip, size_t at, size_t size, const char *signature) {
    const guint8 *const record = g_bytes_get_region(zip, 1, at, size);
    return record && memcmp(record, signature, strlen(signature)) == 0;
}

/* A zip spells each name twice. libarchive reads the one before the file, but most other tools go
 * by the one in the directory, so an unsafe name could hide there. An offset that Zip64 keeps
 * elsewhere points at no record, and is passed over. */
static bool check_listed_names(Unpacker *unpacker, GBytes *zip, GError **error) {
    size_t end;
    const guint8 *const bytes = g_bytes_get_data(zip, &end);
    while (end > 0 && !is_record(zip, end, END_SIZE, "PK\5\6")) end--;
    for (size_t at = end ? number_at(bytes + end + END_DIRECTORY_AT, 4) : 0;
         is_record(zip, at, LISTED_SIZE, "PK\1\2");) {
        const guint8 *const lengths = bytes + at + LISTED_LENGTHS_AT;
        const size_t length = number_at(lengths, 2);
        const size_t header = number_at(bytes + at + LISTED_HEADER_AT, 4);
        const guint8 *const listed = g_bytes_get_region(zip, 1, at + LISTED_SIZE, length);
        const guint8 *const own = g_bytes_get_region(zip, 1, header + HEADER_SIZE, length);
        if (is_record(zip, header, HEADER_SIZE, "PK\3\4") &&
            (!listed || !own || number_at(bytes + header + HEADER_NAME_LENGTH_AT, 2) != length ||
             memcmp(listed, own, length) != 0))
            return FAIL(error, STATUS_WRONG,
                        "the zip is damaged: its directory gives a file another name than the "
                        "file's own header does");
        /* libarchive hides these, but a judge that unpacks with another tool finds no folders. */
        if (listed && memchr(listed, '\\', length)) unpacker->has_backslashes = true;
        at += LISTED_SIZE + length + number_at(lengths + 2, 2) + number_at(lengths + 4, 2);
    }
    return !unpacker->has_backslashes || unpacker->folder ||
           FAIL(error, STATUS_WRONG, BACKSLASH_MESSAGE);
}

/* A zip lists its files, so one that is too large is refused before the first is read. */
static bool check_zip(Unpacker *unpacker, GBytes *zip, GError **error) {
    Unpacker trial = *unpacker;
    if (walk(&trial, zip, count_entry, error))
        return unpacker->sets_aside || check_listed_names(unpacker, zip, error);
    *unpacker = trial;
    return false;
}

bool archive_unpack(Unpacker *unpacker, GBytes *bytes, GError **error) {
    g_assert(unpacker->folder || !unpacker->sets_aside);
    /* libarchive gives names in the locale's encoding. */
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL), before = uselocale(utf8);
    const bool is_done = (!archive_is_zip(bytes) || check_zip(unpacker, bytes, error)) &&
                         walk(unpacker, bytes, read_entry, error);
    uselocale(before);
    if (utf8) freelocale(utf8);
    return is_done;
}

GBytes *archive_map(const char *path, int64_t most_bytes, GError **error) {
    g_autoptr(GError) fault = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, &fault);
    const size_t size = file ? g_mapped_file_get_length(file) : 0;
    if (!file) g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "cannot read: %s", fault->message);
    else if (size == 0) g_set_error(error, PUSHKIT_ERROR, STATUS_WRONG, "the file is empty");
    else if (size > (size_t)most_bytes)
        g_set_error(error, PUSHKIT_ERROR, STATUS_WRONG,
                    "it is larger than the limit of %d GiB; unpack it first",
                    (int)(most_bytes >> 30));
    else return g_mapped_file_get_bytes(file);
    return NULL;
}

bool archive_unpack_file(const char *path, const char *folder, GError **error) {
    g_autoptr(GBytes) bytes = archive_map(path, UNPACKED_MAX_BYTES, error);
    g_auto(Unpacker) unpacker = unpacker_start(UNPACKED_MAX_BYTES);
    unpacker.folder = folder;
    g_autoptr(FileSet) files =
        bytes && archive_unpack(&unpacker, bytes, error) ? unpacker_finish(&unpacker, error) : NULL;
    return files != NULL;
}
