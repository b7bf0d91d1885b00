#include "judge/fingerprint.h"

#include <link.h>

#include "base/parallel.h"

static void add_bytes(GChecksum *sum, GBytes *bytes) {
    size_t length = 0;
    const guchar *data = bytes ? g_bytes_get_data(bytes, &length) : NULL;
    digest_add_number(sum, bytes ? (int64_t)length : -1);
    g_checksum_update(sum, data, (gssize)length);
}

bool test_bytes_load(const TestCase *test, TestBytes *bytes, GError **error) {
    bytes->input = bytes_of_file(test->input_path, SIZE_MAX, error);
    if (!bytes->input) return false;
    bytes->answer = test->answer_path ? bytes_of_file(test->answer_path, SIZE_MAX, error) : NULL;
    if (test->answer_path && !bytes->answer) return false;
    GChecksum *sum = digest_start();
    add_bytes(sum, bytes->input);
    add_bytes(sum, bytes->answer);
    bytes->digest = digest_finish(sum);
    return true;
}

void test_bytes_clear(TestBytes *bytes) {
    g_clear_pointer(&bytes->input, g_bytes_unref);
    g_clear_pointer(&bytes->answer, g_bytes_unref);
}

typedef struct {
    const Problem *problem;
    Digest *digests;
} Summing;

static bool sum_test(gpointer context, guint index, GError **error) {
    const Summing *summing = context;
    g_auto(TestBytes) bytes = {0};
    if (!test_bytes_load(problem_test(summing->problem, index), &bytes, error)) return false;
    summing->digests[index] = bytes.digest;
    return true;
}

Digest *fingerprint_tests(const Problem *problem, int jobs, GError **error) {
    g_autofree Digest *digests = g_new(Digest, problem->tests->len + 1);
    if (!parallel_run(jobs, problem->tests->len, sum_test, &(Summing){problem, digests}, error))
        return NULL;
    return g_steal_pointer(&digests);
}

static GChecksum *start_with_rules(const Checker *checker, JudgeLimits limits) {
    GChecksum *sum = digest_start();
    digest_add_text(sum, checker->digest.hex);
    digest_add_number(sum, limits.time_ms);
    digest_add_number(sum, limits.memory_bytes);
    digest_add_number(sum, limits.output_bytes);
    return sum;
}

Digest fingerprint_problem(const Problem *problem, const Digest *tests) {
    GChecksum *sum = start_with_rules(problem->checker, problem->limits);

    digest_add_number(sum, problem->groups->len);
    for (guint i = 0; i < problem->groups->len; i++) {
        const TestGroup *group = problem_group(problem, i);
        digest_add_text(sum, group->name);
        digest_add_text(sum, score_text(group->points).text);
        digest_add_number(sum, group->needs->len);
        for (guint j = 0; j < group->needs->len; j++)
            digest_add_number(sum, g_array_index(group->needs, guint, j));
    }
    for (guint i = 0; i < problem->tests->len; i++) {
        digest_add_text(sum, problem_test(problem, i)->name);
        digest_add_number(sum, problem_test(problem, i)->group);
        digest_add_text(sum, tests[i].hex);
    }
    return digest_finish(sum);
}

/* The notes hold the build ID, the linker's digest of the executable, which comes first. */
static int add_notes(struct dl_phdr_info *object, G_GNUC_UNUSED size_t size, void *sum) {
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
        const guchar *bytes = (const guchar *)(object->dlpi_addr + segment->p_vaddr);
        if (segment->p_type == PT_NOTE) g_checksum_update(sum, bytes, (gssize)segment->p_memsz);
    }
    return 1;
}

Digest fingerprint_rules(JudgeRules rules) {
    GChecksum *sum = start_with_rules(rules.problem->checker, rules.limits);
    digest_add_number(sum, rules.patience_percent);
    digest_add_text(sum, PUSHKIT_VERSION);
    dl_iterate_phdr(add_notes, sum);
    return digest_finish(sum);
}
