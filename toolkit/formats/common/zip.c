#include "toolkit/formats/common/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <elf.h>

enum { MODE_DATA = 0644, MODE_PROGRAM = 0755 };

static bool fail_in(struct archive *zip, GError **error) {
    return FAIL(error, STATUS_UNABLE, "cannot make the zip: %s",
                archive_errno(zip) > 0 ? g_strerror(archive_errno(zip))
                                       : archive_error_string(zip));
}

static bool write_block(const char *block, size_t length, gpointer zip, GError **error) {
    return archive_write_data(zip, block, length) == (la_ssize_t)length || fail_in(zip, error);
}

/* A built program, or a script that has no extension. */
static bool is_program(const PackageFile *file) {
    const char *const start = bytes_start(file->bytes);
    const char *const slash = strrchr(file->name, '/');
    if (!file->bytes || g_bytes_get_size(file->bytes) < SELFMAG) return false;
    return memcmp(start, ELFMAG, SELFMAG) == 0 ||
           (memcmp(start, "#!", 2) == 0 && !strchr(slash ? slash : file->name, '.'));
}

/* The entry gets no time, which libarchive writes as 1980 in every zone. Nor does it get a size:
 * libarchive would put that in a local header that promises to have none, which DOMjudge's
 * consistency check refuses. */
static bool add_file(struct archive *zip, const char *folder, const PackageFile *file,
                     GError **error) {
    g_autofree char *path = g_build_filename(folder, file->name, NULL);
    struct archive_entry *const entry = archive_entry_new();
    archive_entry_set_pathname(entry, path);
    archive_entry_set_mode(entry, AE_IFREG | (is_program(file) ? MODE_PROGRAM : MODE_DATA));
    const bool is_begun = archive_write_header(zip, entry) == ARCHIVE_OK;
    archive_entry_free(entry);
    return is_begun ? package_file_read(file, write_block, zip, error) : fail_in(zip, error);
}

static bool write_zip(struct archive *zip, const PackageBuilder *builder, const char *path,
                      GError **error) {
    const char *const folder = builder->format->is_wrapped ? builder->problem->id : "";
    if (archive_write_set_format_zip(zip) != ARCHIVE_OK ||
        archive_write_set_options(zip, "zip:!zip64") != ARCHIVE_OK ||
        archive_write_set_bytes_in_last_block(zip, 1) != ARCHIVE_OK ||
        archive_write_open_filename(zip, path) != ARCHIVE_OK)
        return fail_in(zip, error);
    for (guint i = 0; i < builder->files->len; i++)
        if (!add_file(zip, folder, builder_file(builder, i), error)) return false;
    return archive_write_close(zip) == ARCHIVE_OK || fail_in(zip, error);
}

bool zip_builder(PackageBuilder *builder, const char *path, GError **error) {
    struct archive *const zip = archive_write_new();
    const bool is_written = write_zip(zip, builder, path, error);
    archive_write_free(zip);
    return is_written;
}
