/* The reader behind --since and a contest's parts. What it accepts, Jansson must read the same. */
#include "tests/fuzz/fuzz.h"
#include "toolkit/base/text_file.h"
#include "toolkit/judge/results/result_stream.h"

typedef struct {
    SubmissionVisitor visitor;
    json_t *list;
} Collector;

static bool collect(SubmissionVisitor *visitor, const json_t *submission,
                    G_GNUC_UNUSED GError **error) {
    json_array_append_new(((Collector *)visitor)->list, json_deep_copy(submission));
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = size ? fmemopen((void *)data, size, "r") : NULL;
    if (!file) return 0;
    g_autoptr(json_t) list = json_array();
    Collector collector = {{collect}, list};
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) rest = result_stream_read(file, "old.json", &collector.visitor, &error);
    fclose(file);
    g_assert_true((rest == NULL) == (error != NULL));
    const size_t mark = text_mark_length((const char *)data, size);
    g_autoptr(json_t) whole =
        json_loadb((const char *)data + mark, size - mark, JSON_REJECT_DUPLICATES, NULL);
    if (!rest || !whole) return 0;
    json_object_set(rest, "submissions", list);
    g_assert_true(json_equal(rest, whole));
    return 0;
}
