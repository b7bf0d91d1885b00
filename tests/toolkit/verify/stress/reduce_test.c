/* The reducer, against a strict validator and a made-up failure for each common shape of input. */
#include "toolkit/verify/stress/reduce.h"

#include <stdio.h>

#include "tests/support/unit.h"
#include "toolkit/base/file_set.h"

enum { SIZE = 40 };

/* Reads a text strictly, as a validator does. */
typedef struct {
    const char *at;
    bool is_valid;
} Input;

static int number(Input *input, int least, int most, char after) {
    char *end;
    const gint64 value = g_ascii_strtoll(input->at, &end, 10);
    input->is_valid &=
        g_ascii_isdigit(*input->at) && *end == after && value >= least && value <= most;
    if (!input->is_valid) return least;
    input->at = end + 1;
    return (int)value;
}

/* Reads an input, and says whether the program fails on it. */
typedef bool (*Shape)(Input *input);

typedef struct {
    Shape shape;
    char *smallest;
    int patience;
} Subject;

static TextResult try_subject(gpointer context, GBytes *bytes) {
    Subject *subject = context;
    if (subject->patience-- == 0) return TEXT_GIVE_UP;
    g_autofree char *text = g_strndup(bytes_start(bytes), g_bytes_get_size(bytes));
    Input input = {text, true};
    const bool fails = subject->shape(&input);
    if (!input.is_valid || *input.at) return TEXT_INVALID;
    if (!fails) return TEXT_PASSES;
    g_free(subject->smallest);
    subject->smallest = g_steal_pointer(&text);
    return TEXT_FAILS;
}

/* Frees `text`. */
static void assert_reduces(Shape shape, GString *text, const char *expected) {
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    Subject subject = {shape, NULL, 3000};
    assert_int_equal(try_subject(&subject, bytes), TEXT_FAILS);
    assert_true(reduce_text(bytes, try_subject, &subject));
    assert_string_equal(subject.smallest, expected);
    g_free(subject.smallest);
}

/* Distinct numbers, but for the two at `a` and `b`. */
static GString *append_list(GString *text, char between, int a, int b) {
    g_string_append_printf(text, "%d\n", SIZE);
    for (int i = 0; i < SIZE; i++)
        g_string_append_printf(text, "%d%c", i == a || i == b ? 777 : 100 + i,
                               i + 1 < SIZE ? between : '\n');
    return text;
}

static bool has_twins(Input *input, char between) {
    bool is_seen[1000] = {0}, fails = false;
    for (int left = number(input, 1, SIZE, '\n'); left > 0; left--) {
        const int value = number(input, 1, 999, (char)(left > 1 ? between : '\n'));
        fails |= is_seen[value] && value >= 500;
        is_seen[value] = true;
    }
    return fails;
}

static bool twins_in_a_row(Input *input) { return has_twins(input, ' '); }
static bool twins_in_a_column(Input *input) { return has_twins(input, '\n'); }

TEST(two_of_forty_numbers_are_left_with_their_count) {
    for (int a = 0; a < SIZE - 1; a += 7) {
        assert_reduces(twins_in_a_row, append_list(g_string_new(""), ' ', a, SIZE - 1),
                       "2\n500 500\n");
        assert_reduces(twins_in_a_column, append_list(g_string_new(""), '\n', a, a + 1),
                       "2\n500\n500\n");
    }
}

static bool twins_in_some_case(Input *input) {
    bool fails = false;
    for (int left = number(input, 1, 9, '\n'); left > 0; left--) fails |= twins_in_a_column(input);
    return fails;
}

TEST(one_case_of_several_is_left) {
    GString *text = g_string_new("4\n1\n5\n2\n6\n7\n");
    g_string_append(append_list(text, '\n', 3, 30), "3\n1\n2\n3\n");
    assert_reduces(twins_in_some_case, text, "1\n2\n500\n500\n");
}

static bool has_equal_pair(Input *input) {
    int first[SIZE];
    const int count = number(input, 1, SIZE, '\n');
    bool fails = false;
    for (int i = 0; i < count; i++) first[i] = number(input, 1, 99, i + 1 < count ? ' ' : '\n');
    for (int i = 0; i < count; i++)
        fails |= number(input, 1, 99, i + 1 < count ? ' ' : '\n') == 2 * first[i];
    return fails;
}

TEST(lists_with_one_count_lose_the_same_items) {
    assert_reduces(has_equal_pair, g_string_new("5\n9 8 1 6 5\n3 3 2 3 3\n"), "1\n1\n2\n");
}

static bool has_wall_below_wall(Input *input) {
    const int rows = number(input, 1, 9, ' '), columns = number(input, 1, 9, '\n');
    bool fails = false;
    for (int row = 0; row < rows && input->is_valid; row++) {
        input->is_valid = strspn(input->at, ".#") == (size_t)columns && input->at[columns] == '\n';
        for (int i = 0; input->is_valid && row > 0 && i < columns; i++)
            fails |= input->at[i] == '#' && input->at[i - columns - 1] == '#';
        if (input->is_valid) input->at += columns + 1;
    }
    return fails;
}

TEST(a_grid_loses_rows_and_columns) {
    assert_reduces(has_wall_below_wall, g_string_new("4 4\n#...\n..#.\n.##.\n#..#\n"),
                   "2 1\n#\n#\n");
}

static bool tree_forks(Input *input) {
    const int count = number(input, 1, SIZE, '\n');
    int part[SIZE + 1], degree[SIZE + 1] = {0};
    bool fails = false;
    for (int i = 0; i <= count; i++) part[i] = i;
    for (int edge = 1; edge < count; edge++) {
        const int a = number(input, 1, count, ' '), b = number(input, 1, count, '\n'),
                  joined = part[b];
        input->is_valid &= part[a] != joined;
        for (int i = 0; i <= count; i++) part[i] = part[i] == joined ? part[a] : part[i];
        degree[a]++, degree[b]++;
        fails |= degree[a] > 2 || degree[b] > 2;
    }
    return fails;
}

TEST(a_tree_stays_a_tree) {
    GString *text = g_string_new("40\n");
    for (int i = 1; i < SIZE - 1; i++) g_string_append_printf(text, "%d %d\n", i + 1, i + 2);
    assert_reduces(tree_forks, g_string_append(text, "1 17\n"), "4\n2 3\n2 4\n1 2\n");
}

static bool word_has_ab(Input *input) {
    const size_t length = strspn(input->at, G_CSET_a_2_z);
    const bool fails = strstr(input->at, "ab") != NULL;
    input->is_valid = length > 0 && input->at[length] == '\n';
    if (input->is_valid) input->at += length + 1;
    return fails;
}

TEST(a_word_without_a_count_loses_letters) {
    assert_reduces(word_has_ab, g_string_new("thealphabetsoup\n"), "ab\n");
}

static bool permutation_falls_by_one(Input *input) {
    const int count = number(input, 1, SIZE, '\n');
    bool is_seen[SIZE + 1] = {0}, fails = false;
    for (int i = 0, last = 0; i < count; i++) {
        const int value = number(input, 1, count, i + 1 < count ? ' ' : '\n');
        input->is_valid &= !is_seen[value];
        fails |= value == last - 1;
        is_seen[last = value] = true;
    }
    return fails;
}

TEST(a_permutation_stays_one) {
    assert_reduces(permutation_falls_by_one, g_string_new("8\n8 2 7 5 4 1 3 6\n"), "2\n2 1\n");
}

/* The numbers are distinct, so the query cannot get smaller by itself. */
static bool query_has_large_ends(Input *input) {
    int values[SIZE + 1] = {0};
    const int count = number(input, 1, SIZE, '\n');
    for (int i = 1; i <= count; i++) values[i] = number(input, 1, 99, i < count ? ' ' : '\n');
    const int left = number(input, 1, count, ' '), right = number(input, left, count, '\n');
    return values[left] == 50 && values[right] == 60;
}

TEST(a_query_follows_its_items) {
    assert_reduces(query_has_large_ends, g_string_new("7\n11 12 50 13 14 60 15\n3 6\n"),
                   "2\n50 60\n1 2\n");
}

static bool twice_as_many_has_large(Input *input) {
    bool fails = false;
    for (int left = 2 * number(input, 1, SIZE, '\n'); left > 0; left--)
        fails |= number(input, 1, 99, left > 1 ? ' ' : '\n') >= 50;
    return fails;
}

TEST(a_count_may_be_of_pairs) {
    assert_reduces(twice_as_many_has_large, g_string_new("4\n5 6 7 8 70 9 8 7\n"), "1\n50 1\n");
}

static bool some_case_before_zero_has_large(Input *input) {
    bool fails = false;
    for (int left; input->is_valid && (left = number(input, 0, 9, '\n')) > 0;)
        for (; left > 0; left--) {
            fails |= number(input, 1, 99, ' ') >= 50;
            number(input, 1, 1, '\n');
        }
    return fails;
}

TEST(cases_without_a_count_are_dropped_whole) {
    assert_reduces(some_case_before_zero_has_large,
                   g_string_new("1\n3 1\n2\n4 1\n5 1\n2\n6 1\n70 1\n1\n8 1\n0\n"), "1\n50 1\n0\n");
}

TEST(reducing_stops_when_the_test_gives_up) {
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(append_list(g_string_new(""), ' ', 0, 1));
    Subject subject = {twins_in_a_row, NULL, 3};
    assert_false(reduce_text(bytes, try_subject, &subject));
    assert_int_equal(subject.patience, -1);
    g_free(subject.smallest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_of_forty_numbers_are_left_with_their_count),
        cmocka_unit_test(one_case_of_several_is_left),
        cmocka_unit_test(lists_with_one_count_lose_the_same_items),
        cmocka_unit_test(a_grid_loses_rows_and_columns),
        cmocka_unit_test(a_tree_stays_a_tree),
        cmocka_unit_test(a_word_without_a_count_loses_letters),
        cmocka_unit_test(a_permutation_stays_one),
        cmocka_unit_test(a_query_follows_its_items),
        cmocka_unit_test(a_count_may_be_of_pairs),
        cmocka_unit_test(cases_without_a_count_are_dropped_whole),
        cmocka_unit_test(reducing_stops_when_the_test_gives_up)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
