#include "toolkit/formats/common/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <elf.h>

enum { MODE_DATA = 0644, MODE_PROGRAM = 0755 };

static la_ssize_t append_block(struct archive *zip, void *bytes, const void *block, size_t size) {
    (void)zip;
    g_string_append_len(bytes, block, (gssize)size);
    return (la_ssize_t)size;
}

/* The entry gets no time, which libarchive writes as 1980 in every zone. Nor does it get a size:
 * libarchive would put that in a local header that promises to have none, which DOMjudge's
 * consistency check refuses. */
static bool add_file(struct archive *zip, const char *folder, const NamedFile *file) {
    size_t size;
    const char *const bytes = g_bytes_get_data(file->bytes, &size);
    const bool is_program = size >= SELFMAG && memcmp(bytes, ELFMAG, SELFMAG) == 0;
    g_autofree char *path = g_build_filename(folder, file->name, NULL);
    struct archive_entry *const entry = archive_entry_new();
    archive_entry_set_pathname(entry, path);
    archive_entry_set_mode(entry, AE_IFREG | (is_program ? MODE_PROGRAM : MODE_DATA));
    const bool is_written = archive_write_header(zip, entry) == ARCHIVE_OK &&
                            archive_write_data(zip, bytes, size) == (la_ssize_t)size;
    archive_entry_free(entry);
    return is_written;
}

static bool write_zip(struct archive *zip, const FileSet *files, const char *folder,
                      GString *bytes) {
    if (archive_write_set_format_zip(zip) != ARCHIVE_OK ||
        archive_write_set_options(zip, "zip:!zip64") != ARCHIVE_OK ||
        archive_write_set_bytes_in_last_block(zip, 1) != ARCHIVE_OK ||
        archive_write_open(zip, bytes, NULL, append_block, NULL) != ARCHIVE_OK)
        return false;
    for (guint i = 0; i < files->len; i++)
        if (!add_file(zip, folder, file_set_at(files, i))) return false;
    return archive_write_close(zip) == ARCHIVE_OK;
}

GBytes *zip_of_files(const FileSet *files, const char *folder, GError **error) {
    g_autoptr(GString) bytes = g_string_new(NULL);
    struct archive *const zip = archive_write_new();
    const bool is_written =
        write_zip(zip, files, folder, bytes) ||
        FAIL(error, STATUS_JURY_FAULT, "cannot make the zip: %s", archive_error_string(zip));
    archive_write_free(zip);
    return is_written ? g_string_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}

GBytes *zip_of_builder(PackageBuilder *builder, GError **error) {
    return zip_of_files(builder->files, builder->format->is_wrapped ? builder->spec.id : "", error);
}
