#include "toolkit/formats/common/builder.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/stat.h>

#include "toolkit/base/descriptor.h"

static void package_file_free(gpointer item) {
    PackageFile *const file = item;
    g_free(file->name);
    g_bytes_unref(file->bytes);
    g_free(file->path);
    g_free(file);
}

/* Takes over `name`. */
static void add_file(GPtrArray *files, char *name, GBytes *bytes, const char *path) {
    PackageFile *const file = g_new0(PackageFile, 1);
    file->name = name;
    if (path) file->path = g_strdup(path);
    else file->bytes = bytes ? g_bytes_ref(bytes) : g_bytes_new_static("", 0);
    g_ptr_array_add(files, file);
}

static bool has_attachment(const PackageBuilder *builder, const char *name) {
    for (guint i = 0; i < builder->attachments->len; i++)
        if (g_str_equal(((const PackageFile *)builder->attachments->pdata[i])->name, name))
            return true;
    return false;
}

/* Judges keep attachments in one folder and under plain names, so two may need a number. */
static void attach_file(PackageBuilder *builder, const char *path) {
    g_autofree char *own = g_path_get_basename(path), *safe = safe_name(own);
    char *name = g_strdup(safe);
    for (guint number = 2; has_attachment(builder, name); number++) {
        g_free(name);
        name = g_strdup_printf("%u-%s", number, safe);
    }
    if (!g_str_equal(name, own)) builder_note(builder, "the attachment %s is named %s", own, name);
    add_file(builder->attachments, name, NULL, path);
}

PackageBuilder *builder_new(const PackageFormat *format, const Materials *materials) {
    const Problem *const source = materials->prepared->problem;
    PackageBuilder *const builder = g_new(PackageBuilder, 1);
    *builder = (PackageBuilder){.format = format,
                                .materials = materials,
                                .source = source,
                                .checker = file_set_new(),
                                .interactor = file_set_new(),
                                .manager = file_set_new(),
                                .graders = g_ptr_array_new(),
                                .reply = format->call.reply,
                                .validator = file_set_new(),
                                .solution = file_set_new(),
                                .files = g_ptr_array_new_with_free_func(package_file_free),
                                .attachments = g_ptr_array_new_with_free_func(package_file_free),
                                .pictures = file_set_new(),
                                .notes = g_ptr_array_new_with_free_func(g_free),
                                .differences = g_ptr_array_new_with_free_func(g_free)};
    for (guint i = 0; i < source->attachments->len; i++)
        attach_file(builder, source->attachments->pdata[i]);
    return builder;
}

void builder_free(PackageBuilder *builder) {
    if (!builder) return;
    GPtrArray *const arrays[] = {builder->checker, builder->interactor,  builder->manager,
                                 builder->graders, builder->validator,   builder->solution,
                                 builder->files,   builder->attachments, builder->pictures,
                                 builder->notes,   builder->differences};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++) g_ptr_array_unref(arrays[i]);
    g_clear_pointer(&builder->problem, problem_unref);
    g_clear_pointer(&builder->made, scratch_free);
    g_clear_error(&builder->failure);
    g_strfreev(builder->checker_flags);
    g_free(builder);
}

/* ---- What the organizer is told */

G_GNUC_PRINTF(2, 0)
static void add_line(GPtrArray *lines, const char *format, va_list arguments) {
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    if (!g_ptr_array_find_with_equal_func(lines, line, g_str_equal, NULL))
        g_ptr_array_add(lines, g_steal_pointer(&line));
}

void builder_note(PackageBuilder *builder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_line(builder->notes, format, arguments);
    va_end(arguments);
}

void builder_differ(PackageBuilder *builder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_line(builder->differences, format, arguments);
    va_end(arguments);
}

void builder_fail(PackageBuilder *builder, GError *error) {
    g_assert(error);
    if (builder->failure) g_error_free(error);
    else builder->failure = error;
}

void builder_note_length(PackageBuilder *builder, const char *field, const char *text, glong most,
                         const char *outcome) {
    const glong length = g_utf8_strlen(text, -1);
    if (length > most)
        builder_note(builder, "the %s has %ld characters, and %s takes %ld, so %s", field, length,
                     builder->format->judge, most, outcome);
}

char *builder_cut_text(PackageBuilder *builder, const char *field, const char *text, glong most) {
    builder_note_length(builder, field, text, most, "it is cut there");
    return g_utf8_substring(text, 0, MIN(most, g_utf8_strlen(text, -1)));
}

void builder_note_unvalidated(PackageBuilder *builder, bool samples_too) {
    const PackageHooks *const hooks = package_hooks_of(builder->source);
    if (hooks) hooks->note_unvalidated(builder, samples_too);
}

/* ---- Files */

void builder_add(PackageBuilder *builder, GBytes *bytes, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_file(builder->files, g_strdup_vprintf(format, arguments), bytes, NULL);
    va_end(arguments);
}

void builder_add_text(PackageBuilder *builder, const char *text, const char *format, ...) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    va_list arguments;
    va_start(arguments, format);
    add_file(builder->files, g_strdup_vprintf(format, arguments), bytes, NULL);
    va_end(arguments);
}

void builder_add_copy(PackageBuilder *builder, const char *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_file(builder->files, g_strdup_vprintf(format, arguments), NULL, path);
    va_end(arguments);
}

void builder_add_files(PackageBuilder *builder, const FileSet *files, const char *folder) {
    for (guint i = 0; i < files->len; i++)
        builder_add(builder, file_set_at(files, i)->bytes, "%s%s", folder,
                    file_set_at(files, i)->name);
}

void builder_add_pictures(PackageBuilder *builder, const char *folder) {
    builder_add_files(builder, builder->pictures, folder);
}

void builder_add_attachments(PackageBuilder *builder, const char *folder) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < builder->attachments->len; i++) {
        const PackageFile *const file = builder->attachments->pdata[i];
        g_autofree char *name = folder ? g_strconcat(folder, file->name, NULL) : NULL;
        if (name && !builder_find(builder, name))
            add_file(builder->files, g_steal_pointer(&name), file->bytes, file->path);
        else g_string_append_printf(names, "%s%s", names->len ? ", " : "", file->name);
    }
    if (names->len)
        builder_note(builder, "left out, since %s: %s",
                     folder ? "another attachment has the name"
                            : "the package has no place for attachments",
                     names->str);
}

void builder_attach(PackageBuilder *builder, GBytes *bytes, const char *name) {
    if (!has_attachment(builder, name)) add_file(builder->attachments, g_strdup(name), bytes, NULL);
}

char *builder_make_file(PackageBuilder *builder, const char *bytes, size_t length) {
    GError *error = NULL;
    if (!builder->made) builder->made = scratch_new(NULL, &error);
    const Digest name = digest_of_bytes(bytes, length);
    char *const path = builder->made ? scratch_path(builder->made, name.hex) : g_strdup("");
    if (error || !g_file_set_contents_full(path, bytes, (gssize)length, G_FILE_SET_CONTENTS_NONE,
                                           S_IRUSR | S_IWUSR, &error))
        builder_fail(builder, error);
    return path;
}

PackageFile *builder_find(const PackageBuilder *builder, const char *name) {
    for (guint i = 0; i < builder->files->len; i++)
        if (g_str_equal(builder_file(builder, i)->name, name)) return builder_file(builder, i);
    return NULL;
}

int64_t package_file_size(const PackageFile *file) {
    return file->bytes ? (int64_t)g_bytes_get_size(file->bytes) : size_of_file(file->path);
}

bool package_file_read(const PackageFile *file, BlockSink sink, gpointer context, GError **error) {
    enum { BLOCK_BYTES = 1 << 18 };
    if (file->bytes)
        return sink(bytes_start(file->bytes), g_bytes_get_size(file->bytes), context, error);
    FILE *const stream = fopen(file->path, "re");
    if (!stream)
        return FAIL(error, STATUS_UNABLE, "%s: cannot open: %s", file->path, g_strerror(errno));
    g_autofree char *block = g_malloc(BLOCK_BYTES);
    bool is_read = true;
    for (size_t length; is_read && (length = fread(block, 1, BLOCK_BYTES, stream)) > 0;)
        is_read = sink(block, length, context, error);
    if (is_read && ferror(stream))
        is_read = FAIL(error, STATUS_UNABLE, "%s: cannot read: %s", file->path, g_strerror(errno));
    fclose(stream);
    return is_read;
}

/* ---- The problem */

Digest builder_digest(PackageBuilder *builder, const char *path) {
    Digest digest = {0};
    g_auto(Descriptor) file = open(path ? path : "/dev/null", O_RDONLY | O_CLOEXEC);
    if (file < 0 || !digest_fast_of_file(file, &digest))
        builder_fail(builder, g_error_new(PUSHKIT_ERROR, STATUS_UNABLE, "%s: cannot read: %s",
                                          name_or_empty(path), g_strerror(errno)));
    return digest;
}

const char *builder_title_in(const PackageBuilder *builder, const char *language) {
    const GArray *const titles = builder->source->titles;
    for (guint i = 0; i < titles->len; i++)
        if (g_str_equal(g_array_index(titles, LocalText, i).language, language))
            return g_array_index(titles, LocalText, i).text;
    return builder->source->name;
}

GPtrArray *builder_samples(const PackageBuilder *builder) {
    GPtrArray *const samples = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < builder->problem->tests->len; i++) {
        TestCase *const test = problem_test(builder->problem, i);
        if (test->is_sample && g_hash_table_add(seen, test->input_path))
            g_ptr_array_add(samples, test);
    }
    return samples;
}

guint builder_sample_count(const PackageBuilder *builder) {
    g_autoptr(GPtrArray) samples = builder_samples(builder);
    return samples->len;
}

int64_t builder_longest_answer(const PackageBuilder *builder) {
    int64_t longest = 0;
    for (guint i = 0; i < builder->problem->tests->len; i++) {
        const int64_t size = size_of_file(builder_test(builder, i)->answer_path);
        longest = MAX(longest, size);
    }
    return longest;
}

bool builder_assumes(const PackageBuilder *builder, const char *name) {
    const CheckList *const findings = builder->source->findings;
    if (builder->source->leaves_memory_to_judge && g_str_equal(name, "memory limit")) return true;
    for (guint i = 0; i < findings->items->len; i++)
        if (g_str_equal(checks_at(findings, i)->name, name) &&
            strstr(checks_at(findings, i)->message, "is assumed"))
            return true;
    return false;
}

/* ---- Spelling */

int64_t size_of_file(const char *path) {
    struct stat status;
    return path && stat(path, &status) == 0 ? status.st_size : 0;
}

char *safe_name(const char *name) {
    char *const safe =
        g_strcanon(g_strdup(name), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.-/", '_');
    for (char *at = safe; *at; at++)
        if ((at == safe || at[-1] == '/') && !g_ascii_isalnum(*at)) *at = '_';
    return safe;
}

SecondsText seconds_text(int64_t ms) {
    SecondsText seconds;
    int length = g_snprintf(seconds.text, sizeof seconds.text, "%" PRId64 ".%03" PRId64,
                            ms / MS_PER_SECOND, ms % MS_PER_SECOND);
    while (seconds.text[length - 1] == '0') length--;
    seconds.text[seconds.text[length - 1] == '.' ? length - 1 : length] = '\0';
    return seconds;
}

/* A JSON string is a YAML string too. */
void append_yaml_line(GString *yaml, const char *before, const char *text) {
    if (!text) return;
    json_t *const string = json_string(text);
    g_autofree char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    json_decref(string);
    g_string_append_printf(yaml, "%s%s\n", before, quoted);
}
