#include "toolkit/base/unpacker.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

Unpacker unpacker_start(int64_t most_bytes) {
    return (Unpacker){.most_bytes = most_bytes,
                      .most_entries = UNPACKED_MAX_FILES,
                      .files = file_set_new(),
                      .links = file_set_new(),
                      .set_aside = file_set_new()};
}

void unpacker_clear(Unpacker *unpacker) {
    g_clear_pointer(&unpacker->files, g_ptr_array_unref);
    g_ptr_array_unref(unpacker->links);
    g_ptr_array_unref(unpacker->set_aside);
}

bool unpacker_count(Unpacker *unpacker, int64_t entries, int64_t bytes, GError **error) {
    const int64_t too_many = unpacker->most_bytes + 1;
    unpacker->entries += entries;
    unpacker->bytes += bytes < 0 ? too_many : MIN(bytes, too_many);
    if (!unpacker_is_past_limit(unpacker)) return true;
    if (unpacker->entries > unpacker->most_entries)
        return FAIL(error, STATUS_WRONG, "it has more than %" PRId64 " files",
                    unpacker->most_entries);
    g_autofree char *limit =
        g_format_size_full((guint64)unpacker->most_bytes, G_FORMAT_SIZE_IEC_UNITS);
    return FAIL(error, STATUS_WRONG, "it unpacks to more than the limit of %s", limit);
}

static bool has_control_character(const char *name, bool is_utf8) {
    for (const char *at = name; *at; at = is_utf8 ? g_utf8_next_char(at) : at + 1)
        if (is_utf8 ? g_unichar_iscntrl(g_utf8_get_char(at)) : g_ascii_iscntrl(*at)) return true;
    return false;
}

const char *unpacker_name_fault(const Unpacker *unpacker, const char *name) {
    if (strlen(name) > UNPACKED_MAX_NAME) return "is longer than 1024 bytes";
    g_auto(GStrv) parts = g_strsplit_set(name, "/\\", -1);
    if (!*name) return "is empty";
    if (g_strv_contains((const char *const *)parts, ".."))
        return unpacker->sets_aside ? "leads out of the archive"
                                    : "leads out of the package by '..'";
    /* A file is only ever made below the folder, so the rest is no reason to lose one. */
    if (unpacker->sets_aside) return NULL;
    if (!*parts[0] || (g_ascii_isalpha(name[0]) && name[1] == ':')) return "is an absolute path";
    if (strchr(name, '\\')) return "has a backslash, where folders are separated by '/'";
    const bool is_utf8 = g_utf8_validate(name, -1, NULL);
    const bool is_printable =
        (is_utf8 || unpacker->folder) && !has_control_character(name, is_utf8);
    return is_printable ? NULL : "is not printable UTF-8";
}

bool unpacker_admit_name(Unpacker *unpacker, const char *name, GError **error) {
    enum { MOST_SHOWN = 200 };
    if (!unpacker_count(unpacker, 1, 0, error)) return false;
    const char *const fault = unpacker_name_fault(unpacker, name);
    if (!fault) return true;
    g_autofree char *shown = g_strescape(name, "\\");
    return FAIL(error, STATUS_WRONG, "the name '%.*s' %s", MOST_SHOWN, shown, fault);
}

/* "./a//b" is "a/b". */
static char *plain_name(const char *name) {
    g_autofree char *rooted = g_strconcat("/./", name, NULL);
    g_autofree char *plain = g_canonicalize_filename(rooted, NULL);
    return g_strdup(plain + 1);
}

void unpacker_list(Unpacker *unpacker, const char *name, GBytes *bytes) {
    g_autofree char *plain = plain_name(name);
    file_set_add(unpacker->files, plain, bytes);
}

/* Makes its folder. */
static char *path_for(const Unpacker *unpacker, const char *name) {
    g_assert(unpacker->folder);
    char *path = g_build_filename(unpacker->folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_mkdir_with_parents(parent, S_IRWXU);
    return path;
}

static bool fail_to_write(const char *name, GError **error) {
    if (!*name) return FAIL(error, STATUS_WRONG, "a file is named '.', which is a folder");
    if (errno == ENOTDIR) return FAIL(error, STATUS_WRONG, "%s lies below a file", name);
    if (errno == EEXIST) return FAIL(error, STATUS_WRONG, "the name '%s' is there twice", name);
    if (errno == ENAMETOOLONG) return FAIL(error, STATUS_WRONG, "the name '%s' is too long", name);
    return FAIL(error, STATUS_UNABLE, "%s: cannot unpack: %s", name, g_strerror(errno));
}

Descriptor unpacker_create(const Unpacker *unpacker, const char *name, GError **error) {
    g_autofree char *plain = plain_name(name), *path = path_for(unpacker, plain);
    const Descriptor file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRWXU);
    if (file < 0) fail_to_write(plain, error);
    return file;
}

bool unpacker_add(Unpacker *unpacker, const char *name, GBytes *bytes, GError **error) {
    const size_t size = g_bytes_get_size(bytes);
    if (!unpacker_admit_name(unpacker, name, error) ||
        !unpacker_count(unpacker, 0, (int64_t)size, error))
        return false;
    unpacker_list(unpacker, name, unpacker->folder ? NULL : bytes);
    if (!unpacker->folder) return true;
    g_auto(Descriptor) file = unpacker_create(unpacker, name, error);
    return file >= 0 &&
           (descriptor_write_at(file, bytes_start(bytes), size, 0) || fail_to_write(name, error));
}

void unpacker_add_link(Unpacker *unpacker, const char *name, const char *target) {
    g_autoptr(GBytes) bytes = g_bytes_new(target, strlen(target) + 1);
    unpacker_list(unpacker, name, NULL);
    file_set_add(unpacker->links, file_set_at(unpacker->files, unpacker->files->len - 1)->name,
                 bytes);
}

/* A target climbs only at its start, and no higher than the top. Since no name lies below a link,
 * it climbs through true folders, and from there it can only descend or meet another such link. */
static bool stays_inside(const char *name, const char *target) {
    int depth = 0;
    for (; *name; name++) depth += *name == '/';
    g_auto(GStrv) parts = g_strsplit(target, "/", -1);
    bool has_descended = false;
    for (GStrv part = parts; *part; part++) {
        if (g_str_equal(*part, "..") && (has_descended || --depth < 0)) return false;
        has_descended = has_descended || strspn(*part, ".") < strlen(*part) || strlen(*part) > 2;
    }
    return *target && *target != '/';
}

static bool make_links(const Unpacker *unpacker, GError **error) {
    for (guint i = 0; i < unpacker->links->len; i++) {
        const NamedFile *link = file_set_at(unpacker->links, i);
        if (!stays_inside(link->name, bytes_start(link->bytes)))
            return FAIL(error, STATUS_WRONG, "%s is a link that leads out of the package",
                        link->name);
        g_autofree char *path = path_for(unpacker, link->name);
        if (symlink(bytes_start(link->bytes), path) != 0) return fail_to_write(link->name, error);
    }
    return true;
}

static int compare_files(gconstpointer a, gconstpointer b) {
    return strcmp((*(const NamedFile *const *)a)->name, (*(const NamedFile *const *)b)->name);
}

const NamedFile *sorted_files_find(const FileSet *files, const char *name) {
    const NamedFile wanted = {(char *)name, NULL}, *const key = &wanted;
    const NamedFile *const *const found =
        files->len ? bsearch(&key, files->pdata, files->len, sizeof key, compare_files) : NULL;
    return found ? *found : NULL;
}

FileSet *unpacker_finish(Unpacker *unpacker, GError **error) {
    g_ptr_array_sort(unpacker->files, compare_files);
    if (sorted_files_find(unpacker->files, "")) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_WRONG, "a file is named '.', which is a folder");
        return NULL;
    }
    for (guint i = 0; i < unpacker->files->len; i++) {
        g_autofree char *name = g_strdup(file_set_at(unpacker->files, i)->name);
        bool clashes = i > 0 && strcmp(file_set_at(unpacker->files, i - 1)->name, name) == 0;
        for (char *slash; !clashes && (slash = strrchr(name, '/'));) {
            *slash = '\0';
            clashes = sorted_files_find(unpacker->files, name);
        }
        if (!clashes) continue;
        g_set_error(error, PUSHKIT_ERROR, STATUS_WRONG, "the name '%s' is there twice", name);
        return NULL;
    }
    return make_links(unpacker, error) ? g_steal_pointer(&unpacker->files) : NULL;
}
