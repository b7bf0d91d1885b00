/* Fewer tests with the same mazes, for a judge that limits their number. */
#include "gen/maze/input_file.h"
#include "gen/maze/maze_list.h"
#include "maze/package/package.h"

typedef struct {
    size_t input_bytes, answer_bytes;
    int64_t mazes, cells;
} Weight;

/* Neighbouring tests that will become one. */
typedef struct {
    guint first, end, group;
    Weight weight;
} Bundle;

/* The tests were validated when they were generated. */
static bool read_mazes(const PackageBuilder *builder, guint test, MazeList *mazes, GError **error) {
    g_autoptr(GBytes) input =
        bytes_of_file(builder_test(builder, test)->input_path, SIZE_MAX, error);
    if (!input) return false;
    g_auto(Scanner) scanner = scanner_of_gbytes(input);
    MazeReader reader = reader_start(&scanner, maze_spec(builder->source)->variant);
    g_auto(Maze) maze = {0};
    while (reader_next(&reader, &maze) == READ_MAZE) maze_list_add(mazes, &maze);
    return true;
}

/* A package may have put several groups in one subtask, but a test's name still begins with its
 * own. */
static guint group_of(const Spec *spec, const TestCase *test) {
    g_autofree char *name = g_strndup(test->name, strcspn(test->name, "/"));
    guint index = 0;
    const bool is_found = g_ptr_array_find(spec->groups, spec_group_named(spec, name), &index);
    g_assert(is_found);
    return index;
}

static GArray *bundles_of_one(const PackageBuilder *builder, Weight *most_of_group,
                              GError **error) {
    const Spec *const spec = maze_spec(builder->source);
    g_autoptr(GArray) bundles = g_array_new(FALSE, FALSE, sizeof(Bundle));
    for (guint i = 0; i < builder->problem->tests->len; i++) {
        const TestCase *const test = builder_test(builder, i);
        g_autoptr(MazeList) mazes = maze_list_new();
        if (!read_mazes(builder, i, mazes, error)) return NULL;
        const Weight weight = {(size_t)size_of_file(test->input_path),
                               (size_t)size_of_file(test->answer_path), mazes->len,
                               maze_list_cells(mazes)};
        const Bundle bundle = {i, i + 1, group_of(spec, test), weight};
        g_array_append_val(bundles, bundle);
        if (test->is_sample) continue;
        Weight *const most = &most_of_group[bundle.group];
        *most = (Weight){MAX(most->input_bytes, weight.input_bytes),
                         MAX(most->answer_bytes, weight.answer_bytes),
                         spec_group(spec, bundle.group)->limits.mazes, spec->maze_limits.cells};
    }
    return g_steal_pointer(&bundles);
}

static Weight weight_of_both(const Bundle *left, const Bundle *right) {
    return (Weight){left->weight.input_bytes + right->weight.input_bytes,
                    left->weight.answer_bytes + right->weight.answer_bytes,
                    left->weight.mazes + right->weight.mazes,
                    left->weight.cells + right->weight.cells};
}

static bool join_lightest_pair(GArray *bundles, const Weight *most_of_group) {
    Bundle *const all = &g_array_index(bundles, Bundle, 0);
    guint best = 0;
    Weight lightest = {.input_bytes = SIZE_MAX};
    for (guint i = 1; i < bundles->len; i++) {
        const Weight both = weight_of_both(&all[i - 1], &all[i]);
        const Weight *const most = &most_of_group[all[i].group];
        if (all[i - 1].group != all[i].group || both.mazes > most->mazes ||
            (most->cells && both.cells > most->cells) || both.input_bytes > most->input_bytes ||
            both.answer_bytes > most->answer_bytes || both.input_bytes >= lightest.input_bytes)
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
    for (guint i = bundle->first; i < bundle->end; i++)
        if (!read_mazes(builder, i, mazes, error)) return false;
    g_auto(Text) input = {0}, answer = {0};
    maze_list_write(mazes, maze_spec(builder->source)->variant, &input);
    if (!maze_list_answer(mazes, maze_spec(builder->source)->variant, solver, &answer, error))
        return false;
    TestCase *const joined = problem_test(builder->problem, bundle->first);
    g_free(joined->input_path);
    g_free(joined->answer_path);
    joined->input_path = builder_make_file(builder, input.bytes, input.length);
    joined->answer_path = builder_make_file(builder, answer.bytes, answer.length);
    g_array_remove_range(builder->problem->tests, bundle->first + 1,
                         bundle->end - bundle->first - 1);
    return true;
}

bool maze_join_tests(PackageBuilder *builder, guint most, GError **error) {
    if (builder->problem->tests->len <= most) return true;
    g_autofree Weight *most_of_group = g_new0(Weight, maze_spec(builder->source)->groups->len);
    g_autoptr(GArray) bundles = bundles_of_one(builder, most_of_group, error);
    if (!bundles) return false;
    while (bundles->len > most && join_lightest_pair(bundles, most_of_group)) continue;
    g_autoptr(Solver) solver = solver_new();
    for (guint i = bundles->len; i--;) {
        const Bundle *const bundle = &g_array_index(bundles, Bundle, i);
        if (bundle->end - bundle->first > 1 && !join_tests(builder, bundle, solver, error))
            return false;
    }
    return true;
}
