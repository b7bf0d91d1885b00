#include "toolkit/formats/icpc/write_lookup.h"

#include <inttypes.h>

#include "toolkit/base/resource.h"
#include "toolkit/formats/common/adapter.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/icpc/write_submissions.h"

#define TOO_LONG "its answers are too long for a program to hold"

/* For the code around the answers. */
enum { SPARE_BYTES = 4 << 10 };

/* `answers` has the text that each hash so far stands for. */
static const char *add_test(GString *table, GHashTable *answers, const TestCase *test) {
    if (size_of_file(test->answer_path) > ICPC_CODE_BYTES) return TOO_LONG;
    uint64_t hash = 0;
    g_autoptr(GBytes) bytes =
        bytes_of_file(test->answer_path ? test->answer_path : "/dev/null", ICPC_CODE_BYTES, NULL);
    if (!bytes || !adapter_hash(test->input_path, &hash, NULL)) return "a test cannot be read";
    g_autofree char *answer = g_strndup(bytes_start(bytes), g_bytes_get_size(bytes));
    if (strlen(answer) != g_bytes_get_size(bytes)) return "an answer is not text";
    const char *const known = g_hash_table_lookup(answers, &hash);
    if (known) return g_str_equal(known, answer) ? NULL : "two like inputs have other answers";
    g_autofree char *literal = g_strescape(answer, NULL);
    g_string_append_printf(table, " \\\n{%" PRIu64 "ULL, \"%s\"},", hash, literal);
    g_hash_table_insert(answers, g_memdup2(&hash, sizeof hash), g_steal_pointer(&answer));
    return NULL;
}

/* With a checker, an answer may be only a hint, or a placeholder. */
static bool answers_are_right(const PackageBuilder *builder) {
    const Problem *const source = builder->source;
    for (guint i = 0; source->checker.path && i < source->tests->len; i++) {
        const Ruling ruling =
            prepared_check_output(builder->materials->prepared, builder->materials->judging,
                                  problem_test(source, i), NULL);
        if (ruling.verdict != VERDICT_AC || award_is_part(source, i, ruling.award)) return false;
    }
    return true;
}

const char *builder_make_lookup(PackageBuilder *builder) {
    const Problem *const source = builder->source;
    const SourceRules *const rules = &source->source_rules;
    if (problem_task_kind(source) != TASK_BATCH || rules->graders || rules->include_folder ||
        rules->languages)
        return "a program in C that prints its answers might not pass";
    g_autoptr(GHashTable) answers =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    g_autoptr(GString) text = g_string_new("#define PK_TESTS");
    for (guint i = 0; i < builder->problem->tests->len; i++) {
        const char *const obstacle = add_test(text, answers, builder_test(builder, i));
        if (obstacle) return obstacle;
        if ((int64_t)text->len + SPARE_BYTES > icpc_code_bytes(builder)) return TOO_LONG;
    }
    if (!answers_are_right(builder))
        return "its checker does not take the answers for right outputs";
    g_string_append_printf(text, "\n%s",
                           resource_bytes("toolkit/formats/icpc/assets/lookup.c", NULL));
    g_autoptr(GBytes) program = g_string_free_to_bytes(g_steal_pointer(&text));
    file_set_add(builder->solution, "solution.c", program);
    builder_note(builder, "the format demands an accepted submission, so it gets one that looks "
                          "up the answers; replace it before you add a test");
    return NULL;
}
