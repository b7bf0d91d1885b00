/* Archives, through libarchive. Every entry is admitted before the first is read. */
#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <locale.h>

#include "toolkit/formats/common/unpacker.h"

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)

static bool fail_as_damaged(Archive *archive, const char *name, GError **error) {
    const char *const cause = archive_error_string(archive);
    g_autofree char *shown = g_strescape(cause ? cause : "its size is not as stated", NULL);
    return FAIL(error, STATUS_WRONG, "the %s is truncated or damaged%s%s: %s",
                (archive_format(archive) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP
                    ? "zip"
                    : "archive",
                name ? " at " : "", name ? name : "", shown);
}

static bool admit_entry(Unpacker *unpacker, struct archive_entry *entry, GError **error) {
    const char *const name = archive_entry_pathname(entry);
    const mode_t type = archive_entry_filetype(entry);
    if (!unpacker_admit_name(unpacker, name ? name : "", error)) return false;
    if (type == AE_IFLNK || archive_entry_hardlink(entry))
        return unpacker->folder || FAIL(error, STATUS_WRONG, "%s is a link", name);
    if (type != AE_IFREG && type != AE_IFDIR)
        return FAIL(error, STATUS_WRONG, "%s is not an ordinary file", name);
    if (archive_entry_is_encrypted(entry))
        return FAIL(error, STATUS_WRONG, "%s is encrypted", name);
    return unpacker_admit_bytes(unpacker, archive_entry_size(entry), error);
}

static void add_link(Unpacker *unpacker, struct archive_entry *entry) {
    const char *const name = archive_entry_pathname(entry), *const same =
                                                                archive_entry_hardlink(entry);
    const char *const target = same ? same : archive_entry_symlink(entry);
    /* A hard link's target starts at the top. */
    g_autofree char *plain = g_canonicalize_filename(name, "/");
    g_autoptr(GString) path = g_string_new(target);
    for (const char *slash = plain; same && (slash = strchr(slash + 1, '/'));)
        g_string_prepend(path, "../");
    unpacker_add_link(unpacker, name, path->str);
}

static bool write_entry(Unpacker *unpacker, Archive *archive, struct archive_entry *entry,
                        GError **error) {
    const char *const name = archive_entry_pathname(entry);
    g_auto(Descriptor) file = unpacker_create(unpacker, name, error);
    if (file < 0) return false;
    char block[1 << 16];
    la_ssize_t count;
    off_t length = 0;
    for (; (count = archive_read_data(archive, block, sizeof block)) > 0 &&
           count <= archive_entry_size(entry) - length;
         length += count)
        if (!descriptor_write_at(file, block, (size_t)count, length))
            return FAIL(error, STATUS_UNABLE, "%s: cannot unpack: %s", name, g_strerror(errno));
    return (count == 0 && length == archive_entry_size(entry)) ||
           fail_as_damaged(archive, name, error);
}

/* Holds a file to the size that was admitted. Reading to its end makes libarchive check its CRC. */
static bool read_entry(Unpacker *unpacker, Archive *archive, struct archive_entry *entry,
                       GError **error) {
    if (archive_entry_filetype(entry) == AE_IFLNK || archive_entry_hardlink(entry)) {
        add_link(unpacker, entry);
        return true;
    }
    if (archive_entry_filetype(entry) == AE_IFDIR) return true;
    if (unpacker->folder) return write_entry(unpacker, archive, entry, error);
    const char *const name = archive_entry_pathname(entry);
    const size_t size = (size_t)archive_entry_size(entry);
    char *const data = g_malloc(size + 1);
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
    size_t length = 0;
    la_ssize_t count = 0;
    while (length <= size &&
           (count = archive_read_data(archive, data + length, size + 1 - length)) > 0)
        length += (size_t)count;
    if (count < 0 || length != size) return fail_as_damaged(archive, name, error);
    return unpacker_add(unpacker, name, bytes, error);
}

typedef enum { PASS_ADMIT, PASS_READ } Pass;

static bool walk(Unpacker *unpacker, GBytes *bytes, Pass pass, GError **error) {
    g_autoptr(Archive) archive = archive_read_new();
    /* This reader needs the directory at the zip's end, so it notices any truncation. */
    const bool is_zip = container_of(bytes) == CONTAINER_ZIP;
    if (is_zip) {
        archive_read_support_format_zip_seekable(archive);
    } else {
        archive_read_support_format_tar(archive);
        archive_read_support_format_7zip(archive);
        archive_read_support_filter_gzip(archive);
        archive_read_support_filter_bzip2(archive);
        archive_read_support_filter_xz(archive);
        archive_read_support_filter_zstd(archive);
    }
    if (archive_read_open_memory(archive, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) !=
        ARCHIVE_OK)
        return FAIL(error, STATUS_WRONG,
                    is_zip ? "the zip is truncated: the directory at its end is missing"
                           : "it is neither a zip, a tar, a 7z nor an FPS file");
    struct archive_entry *entry;
    for (int status; (status = archive_read_next_header(archive, &entry)) != ARCHIVE_EOF;) {
        if (status != ARCHIVE_OK) return fail_as_damaged(archive, NULL, error);
        if (pass == PASS_ADMIT ? !admit_entry(unpacker, entry, error)
                               : !read_entry(unpacker, archive, entry, error))
            return false;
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

bool unpack_archive(Unpacker *unpacker, GBytes *bytes, GError **error) {
    /* libarchive gives names in the locale's encoding. */
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL), before = uselocale(utf8);
    const bool done =
        walk(unpacker, bytes, PASS_ADMIT, error) &&
        (container_of(bytes) != CONTAINER_ZIP || check_listed_names(unpacker, bytes, error)) &&
        walk(unpacker, bytes, PASS_READ, error);
    uselocale(before);
    if (utf8) freelocale(utf8);
    return done;
}
