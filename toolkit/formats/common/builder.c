/* The builder holds copies of the problem's limits, points and list of tests, so that one format
 * can adapt them without the next one seeing it. */
#include "toolkit/formats/common/builder.h"

#include <inttypes.h>
#include <jansson.h>

static Spec adaptable_copy(const Spec *spec, bool pass_fail) {
    Spec copy = *spec;
    copy.is_scored = spec->is_scored && !pass_fail;
    copy.groups = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < spec->groups->len; i++) {
        Group *const group = g_memdup2(spec_group(spec, i), sizeof *group);
        if (pass_fail) group->points = 0;
        g_ptr_array_add(copy.groups, group);
    }
    return copy;
}

/* Every judge counts memory in whole MiB, and none may refuse the jury's own answer. */
static void fit_sizes(PackageBuilder *builder) {
    SpecLimits *const limits = &builder->spec.limits;
    if (limits->memory_bytes % MEBIBYTE != 0) {
        limits->memory_bytes = mebibytes_of(limits->memory_bytes) * MEBIBYTE;
        builder_note(builder, "the memory limit is rounded up to %" PRId64 " MiB",
                     limits->memory_bytes / MEBIBYTE);
    }
    const int64_t roomy = 2 * builder_longest_answer(builder);
    if (limits->output_bytes >= roomy) return;
    limits->output_bytes = mebibytes_of(roomy) * MEBIBYTE;
    builder_note(builder, "the output limit is raised to %" PRId64 " MiB, twice the longest answer",
                 limits->output_bytes / MEBIBYTE);
}

PackageBuilder *builder_new(const PackageFormat *format, const Materials *materials) {
    PackageBuilder *const builder = g_new(PackageBuilder, 1);
    *builder =
        (PackageBuilder){.format = format,
                         .materials = materials,
                         .spec = adaptable_copy(materials->spec, materials->options.pass_fail),
                         .tests = packed_tests_new(),
                         .files = file_set_new(),
                         .notes = g_ptr_array_new_with_free_func(g_free)};
    for (guint i = 0; i < materials->tests->len; i++) {
        const PackedTest *const test = packed_test_at(materials->tests, i);
        g_bytes_ref(test->input);
        g_bytes_ref(test->answer);
        g_array_append_vals(builder->tests, test, 1);
    }
    fit_sizes(builder);
    return builder;
}

void builder_free(PackageBuilder *builder) {
    if (!builder) return;
    g_ptr_array_unref(builder->spec.groups);
    g_array_unref(builder->tests);
    g_ptr_array_unref(builder->files);
    g_ptr_array_unref(builder->notes);
    g_free(builder);
}

void builder_note(PackageBuilder *builder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(builder->notes, g_strdup_vprintf(format, arguments));
    va_end(arguments);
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

G_GNUC_PRINTF(3, 0)
static void add_named(PackageBuilder *builder, GBytes *bytes, const char *format,
                      va_list arguments) {
    g_autofree char *name = g_strdup_vprintf(format, arguments);
    file_set_add(builder->files, name, bytes);
}

void builder_add(PackageBuilder *builder, GBytes *bytes, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_named(builder, bytes, format, arguments);
    va_end(arguments);
}

void builder_add_text(PackageBuilder *builder, const char *text, const char *format, ...) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    va_list arguments;
    va_start(arguments, format);
    add_named(builder, bytes, format, arguments);
    va_end(arguments);
}

void builder_add_statement(PackageBuilder *builder, const Statement *statement,
                           StatementStyle style, const char *format, ...) {
    char *const text = statement_render(statement, &builder->spec, style);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    va_list arguments;
    va_start(arguments, format);
    add_named(builder, bytes, format, arguments);
    va_end(arguments);
}

void builder_add_pictures(PackageBuilder *builder, const char *folder) {
    const StatementList *const statements = builder->materials->statements;
    for (guint i = 0; i < statements->len; i++) {
        const FileSet *const pictures = statement_at(statements, i)->pictures;
        for (guint k = 0; k < pictures->len; k++) {
            const NamedFile *const picture = file_set_at(pictures, k);
            g_autofree char *name = g_strconcat(folder, picture->name, NULL);
            const GBytes *const earlier = file_set_find(builder->files, name);
            if (!earlier || !g_bytes_equal(earlier, picture->bytes))
                file_set_add(builder->files, name, picture->bytes);
        }
    }
}

guint builder_sample_count(const PackageBuilder *builder) {
    guint count = 0;
    while (builder_is_sample(builder, packed_test_at(builder->tests, count))) count++;
    return count;
}

int64_t builder_longest_answer(const PackageBuilder *builder) {
    size_t longest = 0;
    for (guint i = 0; i < builder->tests->len; i++)
        longest = MAX(longest, g_bytes_get_size(packed_test_at(builder->tests, i)->answer));
    return (int64_t)longest;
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
