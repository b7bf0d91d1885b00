#include "maze/package/merge.h"

#include "gen/maze/maze_list.h"

typedef struct {
    size_t input_bytes, answer_bytes;
    int64_t mazes;
} Weight;

/* Neighbouring tests that will become one. */
typedef struct {
    guint first, end, group;
    Weight weight;
} Bundle;

/* The tests were validated when they were generated. */
static void read_mazes(const PackageBuilder *builder, guint test, MazeList *mazes) {
    size_t size;
    const char *const bytes = g_bytes_get_data(packed_test_at(builder->tests, test)->input, &size);
    g_auto(Scanner) scanner = scanner_of_bytes(bytes, size);
    MazeReader reader = reader_start(&scanner, builder->spec.variant);
    g_auto(Maze) maze = {0};
    while (reader_next(&reader, &maze) == READ_MAZE) maze_list_add(mazes, &maze);
}

static GArray *bundles_of_one(const PackageBuilder *builder, Weight *most_of_group) {
    GArray *const bundles = g_array_new(FALSE, FALSE, sizeof(Bundle));
    for (guint i = 0; i < builder->tests->len; i++) {
        const PackedTest *const test = packed_test_at(builder->tests, i);
        g_autoptr(MazeList) mazes = maze_list_new();
        read_mazes(builder, i, mazes);
        const Weight weight = {g_bytes_get_size(test->input), g_bytes_get_size(test->answer),
                               mazes->len};
        const Bundle bundle = {i, i + 1, test->group, weight};
        g_array_append_val(bundles, bundle);
        if (builder_is_sample(builder, test)) continue;
        Weight *const most = &most_of_group[test->group];
        *most = (Weight){MAX(most->input_bytes, weight.input_bytes),
                         MAX(most->answer_bytes, weight.answer_bytes),
                         spec_group(&builder->spec, test->group)->limits.mazes};
    }
    return bundles;
}

static Weight weight_of_both(const Bundle *left, const Bundle *right) {
    return (Weight){left->weight.input_bytes + right->weight.input_bytes,
                    left->weight.answer_bytes + right->weight.answer_bytes,
                    left->weight.mazes + right->weight.mazes};
}

static bool join_lightest_pair(GArray *bundles, const Weight *most_of_group) {
    Bundle *const all = &g_array_index(bundles, Bundle, 0);
    guint best = 0;
    Weight lightest = {.input_bytes = SIZE_MAX};
    for (guint i = 1; i < bundles->len; i++) {
        const Weight both = weight_of_both(&all[i - 1], &all[i]);
        const Weight *const most = &most_of_group[all[i].group];
        if (all[i - 1].group != all[i].group || both.mazes > most->mazes ||
            both.input_bytes > most->input_bytes || both.answer_bytes > most->answer_bytes ||
            both.input_bytes >= lightest.input_bytes)
            continue;
        best = i;
        lightest = both;
    }
    if (best == 0) return false;
    all[best - 1].end = all[best].end;
    all[best - 1].weight = lightest;
    g_array_remove_index(bundles, best);
    return true;
}

/* Answers number their mazes, so they are made anew. */
static bool join_tests(PackageBuilder *builder, const Bundle *bundle, Solver *solver,
                       GError **error) {
    g_autoptr(MazeList) mazes = maze_list_new();
    for (guint i = bundle->first; i < bundle->end; i++) read_mazes(builder, i, mazes);
    g_auto(Text) input = {0}, answer = {0};
    maze_list_write(mazes, builder->spec.variant, &input);
    if (!maze_list_answer(mazes, builder->spec.variant, solver, &answer, error)) return false;
    const PackedTest joined = {{*packed_test_at(builder->tests, bundle->first)->file},
                               bundle->group,
                               g_bytes_new(input.bytes, input.length),
                               g_bytes_new(answer.bytes, answer.length)};
    g_array_remove_range(builder->tests, bundle->first, bundle->end - bundle->first);
    g_array_insert_val(builder->tests, bundle->first, joined);
    return true;
}

bool builder_merge_tests(PackageBuilder *builder, guint most, GError **error) {
    if (builder->tests->len <= most) return true;
    g_autofree Weight *most_of_group = g_new0(Weight, builder->spec.groups->len);
    g_autoptr(GArray) bundles = bundles_of_one(builder, most_of_group);
    while (bundles->len > most && join_lightest_pair(bundles, most_of_group)) continue;
    g_autoptr(Solver) solver = solver_new();
    for (guint i = bundles->len; i--;) {
        const Bundle *const bundle = &g_array_index(bundles, Bundle, i);
        if (bundle->end - bundle->first > 1 && !join_tests(builder, bundle, solver, error))
            return false;
    }
    return true;
}
