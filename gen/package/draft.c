#include "gen/package/draft.h"

#include <inttypes.h>
#include <jansson.h>

static Problem adaptable_copy(const Problem *problem, bool pass_fail) {
    Problem copy = *problem;
    copy.is_scored = problem->is_scored && !pass_fail;
    copy.groups = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < problem->groups->len; i++) {
        Group *const group = g_memdup2(problem_group(problem, i), sizeof *group);
        if (pass_fail) group->points = 0;
        g_ptr_array_add(copy.groups, group);
    }
    return copy;
}

/* Every judge counts memory in whole MiB, and none may refuse the jury's own answer. */
static void fit_sizes(Draft *draft) {
    ProblemLimits *const limits = &draft->problem.limits;
    if (limits->memory_bytes % MEBIBYTE != 0) {
        limits->memory_bytes = mebibytes_of(limits->memory_bytes) * MEBIBYTE;
        draft_note(draft, "the memory limit is rounded up to %" PRId64 " MiB",
                   limits->memory_bytes / MEBIBYTE);
    }
    const int64_t roomy = 2 * draft_longest_answer(draft);
    if (limits->output_bytes >= roomy) return;
    limits->output_bytes = mebibytes_of(roomy) * MEBIBYTE;
    draft_note(draft, "the output limit is raised to %" PRId64 " MiB, twice the longest answer",
               limits->output_bytes / MEBIBYTE);
}

Draft *draft_new(const PackageFormat *format, const Materials *materials) {
    Draft *const draft = g_new(Draft, 1);
    *draft = (Draft){.format = format,
                     .materials = materials,
                     .problem = adaptable_copy(materials->problem, materials->options.pass_fail),
                     .tests = packed_tests_new(),
                     .files = file_set_new(),
                     .notes = g_ptr_array_new_with_free_func(g_free)};
    for (guint i = 0; i < materials->tests->len; i++) {
        const PackedTest *const test = packed_test_at(materials->tests, i);
        g_bytes_ref(test->input);
        g_bytes_ref(test->answer);
        g_array_append_vals(draft->tests, test, 1);
    }
    fit_sizes(draft);
    return draft;
}

void draft_free(Draft *draft) {
    if (!draft) return;
    g_ptr_array_unref(draft->problem.groups);
    g_array_unref(draft->tests);
    g_ptr_array_unref(draft->files);
    g_ptr_array_unref(draft->notes);
    g_free(draft);
}

void draft_note(Draft *draft, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(draft->notes, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

G_GNUC_PRINTF(3, 0)
static void add_named(Draft *draft, GBytes *bytes, const char *format, va_list arguments) {
    g_autofree char *name = g_strdup_vprintf(format, arguments);
    file_set_add(draft->files, name, bytes);
}

void draft_add(Draft *draft, GBytes *bytes, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_named(draft, bytes, format, arguments);
    va_end(arguments);
}

void draft_add_text(Draft *draft, const char *text, const char *format, ...) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    va_list arguments;
    va_start(arguments, format);
    add_named(draft, bytes, format, arguments);
    va_end(arguments);
}

void draft_add_statement(Draft *draft, const Statement *statement, StatementStyle style,
                         const char *format, ...) {
    char *const text = statement_render(statement, &draft->problem, style);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    va_list arguments;
    va_start(arguments, format);
    add_named(draft, bytes, format, arguments);
    va_end(arguments);
}

void draft_add_pictures(Draft *draft, const char *folder) {
    const StatementList *const statements = draft->materials->statements;
    for (guint i = 0; i < statements->len; i++) {
        const FileSet *const pictures = statement_at(statements, i)->pictures;
        for (guint k = 0; k < pictures->len; k++) {
            const NamedFile *const picture = file_set_at(pictures, k);
            g_autofree char *name = g_strconcat(folder, picture->name, NULL);
            const GBytes *const earlier = file_set_find(draft->files, name);
            if (!earlier || !g_bytes_equal(earlier, picture->bytes))
                file_set_add(draft->files, name, picture->bytes);
        }
    }
}

guint draft_sample_count(const Draft *draft) {
    guint count = 0;
    while (draft_is_sample(draft, packed_test_at(draft->tests, count))) count++;
    return count;
}

int64_t draft_longest_answer(const Draft *draft) {
    size_t longest = 0;
    for (guint i = 0; i < draft->tests->len; i++)
        longest = MAX(longest, g_bytes_get_size(packed_test_at(draft->tests, i)->answer));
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
