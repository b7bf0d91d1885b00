/* What the loader makes of a good problem.yaml, and what it says of a bad one. */
#include "gen/spec/item.h"
#include "tests/support/unit.h"

#define HEAD "format: 1\nvariant: pushing-boxes\n"
#define GROUPS "groups: [{name: g, tests: [{name: a, shape: empty}]}]\n"
/* `lines` begin at line 3. */
#define TOP(lines) HEAD lines "\n" GROUPS
/* `keys` begin at line 6, column 2. */
#define ITEM(keys) HEAD "groups:\n- name: g\n  tests: [\n{" keys "}]\n"
#define SCATTER(keys) ITEM("name: a, shape: scatter,\n" keys)
/* `text` begins at line 7, column 11. */
#define GRID(text) HEAD "groups:\n- name: g\n  tests:\n  - name: a\n    grid: " text "\n"

typedef struct {
    const char *text, *place, *cause;
} Refusal;

static Spec *load(const char *text) {
    g_autoptr(GError) error = NULL;
    Spec *spec = spec_parse("p", text, strlen(text), &error);
    if (!spec) fail_msg("%s", error->message);
    return spec;
}

static void assert_bytes_refused(Refusal refusal, size_t length) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Spec) spec = spec_parse("p", refusal.text, length, &error);
    if (spec) fail_msg("accepted: %.300s", refusal.text);
    g_autofree char *start = g_strconcat("p/problem.yaml:", refusal.place, ":", NULL);
    assert_contains(error->message, start);
    assert_contains(error->message, refusal.cause);
    assert_int_equal(error->code, STATUS_UNABLE);
}

static void assert_refused(const char *text, const char *place, const char *cause) {
    assert_bytes_refused((Refusal){text, place, cause}, strlen(text));
}

TEST(three_keys_are_enough) {
    g_autoptr(Spec) spec = load("format: 1\nvariant: push\n" GROUPS);
    const JudgeLimits defaults = {2000, 256 << 20, 8 << 20};
    const MazeLimits sizes = {7, 7, 25, 0};
    assert_memory_equal(&spec->maze_limits, &sizes, sizeof sizes);
    assert_memory_equal(&spec->limits, &defaults, sizeof defaults);
    assert_string_equal(spec->id, "push");
    /* Python's uuid5(NAMESPACE_URL, "urn:pushkit:push"). */
    assert_string_equal(spec->uuid, "4167508c-83f0-5d93-80fe-c14a7e7c83b7");
    assert_int_equal(spec->ties, TIES_ANY);
    assert_false(spec->is_scored);
}

TEST(amounts_take_their_units) {
    g_autoptr(Spec) spec = load(TOP("limits: {time: 1.5 s, memory: 64mb, output: 0.5GiB}"));
    assert_int_equal(spec->limits.time_ms, 1500);
    assert_int_equal(spec->limits.memory_bytes, 64 << 20);
    assert_int_equal(spec->limits.output_bytes, 512 << 20);
    assert_refused(TOP("limits: {time: 2}"), "3:16", "with its unit");
    assert_refused(TOP("limits: {memory: 256}"), "3:18", "with its unit");
    assert_refused(TOP("limits: {time: 601s}"), "3:16", "up to 600s");
}

TEST(groups_have_points_needs_and_tighter_limits) {
    g_autoptr(Spec) spec =
        load(HEAD "groups:\n- {name: sample, tests: &tests [{name: a, shape: empty}]}\n"
                  "- {name: small, points: 30, limits: {rows: 5}, tests: *tests}\n"
                  "- {name: large, points: 70, needs: small, tests: *tests}\n");
    assert_true(spec_group(spec, 0)->is_sample);
    assert_int_equal(spec_total_points(spec), 100);
    assert_int_equal(item_part(group_item(spec_group(spec, 1), 0), 0)->shape.rows.high, 5);
    assert_int_equal(g_array_index(spec_group(spec, 2)->needs, guint, 0), 1);
    assert_refused(HEAD "groups:\n- {name: a, needs: b}", "4:20", "only groups above it");
    assert_refused(HEAD "groups:\n- {name: sample, points: 1}", "4:26", "earn no points");
    assert_refused(HEAD "groups:\n- {name: a, limits: {rows: 21}}", "4:28", "from 1 to 20");
}

TEST(an_unknown_key_gets_a_suggestion_or_its_place) {
    assert_refused(TOP("sede: 1"), "3:1", "unknown key 'sede'; did you mean 'seed'?");
    assert_refused(SCATTER("cols: 5"), "7:1", "did you mean 'columns'?");
    assert_refused(ITEM("name: a, shape: spirl"), "6:18", "did you mean 'spiral'?");
    assert_refused(TOP("time_limit: 2s"), "3:1", "under the problem's 'limits'");
    assert_refused(SCATTER("pushes: 5.."), "7:1", "it goes under 'require'");
    assert_refused(SCATTER("walks: 5"), "7:1", "under 'require'; or did you mean 'walls'?");
    assert_refused(SCATTER("points: 5"), "7:1", "in an item of 'groups'");
    assert_refused(SCATTER("loops: 5"), "7:1", "scatter has no option 'loops'; it has walls");
    assert_refused(TOP("limits: {mazes: 1,000}"), "3:19", "a ',' ends the value");
}

TEST(a_file_of_another_kind_is_named_as_such) {
    assert_refused("", "1:1", "the file is empty");
    assert_refused("format: 2\nnovelty: 1\n", "1:9", "needs a newer pushkit");
    assert_refused("name: Boxes\nvalidation: custom\n", "1:1", "a judge's package");
    assert_refused(HEAD, "1:1", "'groups' is missing");
    assert_refused(HEAD GROUPS "---\n" HEAD, "4:1", "a second YAML document");
}

TEST(duplicates_are_refused) {
    assert_refused(TOP("seed: 1\nseed: 2"), "4:1", "duplicate key 'seed', first given on line 3");
    assert_refused(ITEM("name: a, shape: empty},\n{name: A, shape: empty"), "7:8",
                   "duplicate name");
    assert_refused(SCATTER("symmetries: [flip, flip]"), "7:20", "listed twice");
    assert_refused(SCATTER("grid: SBT"), "6:18", "both 'grid' and 'shape'");
}

TEST(a_wrong_type_says_what_is_taken) {
    assert_refused(TOP("seed: many"), "3:7", "'seed' takes a whole number");
    assert_refused(TOP("seed: 99999999999999999999"), "3:7", "a whole number");
    assert_refused(TOP("limits: 2s"), "3:9", "takes keys with values");
    assert_refused(HEAD "groups: {a: 1}", "3:9", "takes a list");
    assert_refused(SCATTER("shuffle: 1"), "7:10", "true or false");
    assert_refused(SCATTER("rows: [5, 9]"), "7:7", "a range such as 5..9");
}

TEST(ranges_are_checked) {
    assert_refused(SCATTER("rows: 9..5"), "7:7", "the range 9..5 is empty; write 5..9");
    assert_refused(SCATTER("rows: 5-9"), "7:7", "write 7, 5..9");
    assert_refused(SCATTER("rows: .."), "7:7", "write 7, 5..9");
    assert_refused(SCATTER("rows: 5..21"), "7:7", "over the limit of 20");
    assert_refused(SCATTER("walls: 101"), "7:8", "the most is 100");
    assert_refused(SCATTER("rows: 1, columns: 2"), "6:1", "three cells");
    assert_refused(SCATTER("mazes: 4, symmetries: all"), "6:1", "up to 32 mazes");
}

TEST(goals_that_cannot_be_met_are_refused) {
    assert_refused(SCATTER("require: {route: 'E(W'}"), "7:22", "bad pattern: missing closing");
    assert_refused(TOP("expect: [{submission: '*', score: 1}]"), "3:24", "bad pattern");
    assert_refused(SCATTER("require: {solvable: false, pushes: 1}"), "7:10", "no maze has both");
    assert_refused(SCATTER("require: {cut-off: true, route: E}"), "7:10", "no maze has both");
    assert_refused(SCATTER("require: {cut-off: true, no-room: true}"), "7:10", "no maze has both");
    assert_refused(SCATTER("maximize: solvable"), "7:11", "not a number to raise");
    assert_refused(SCATTER("steps: 5"), "7:8", "only with a search");
    spec_free(load(SCATTER("require: {solvable: false, no-room: true, states: 9..}")));
    spec_free(load(SCATTER("require: {solvable: true, no-room: false, route: E}")));
}

TEST(names_and_paths_stay_in_their_folders) {
    assert_refused(ITEM("name: a/b, shape: empty"), "6:8", "cannot name a file");
    assert_refused(ITEM("name: a..b, shape: empty"), "6:8", "cannot name a file");
    assert_refused(HEAD "groups: [{name: ..}]", "3:17", "cannot name a file");
    assert_refused(ITEM("name: a, file: ../a.in"), "6:17", "leaves the problem's folder");
    assert_refused(ITEM("name: a, glob: /a/*.in"), "6:17", "leaves the problem's folder");
    assert_refused(ITEM("name: a, file: pinned\\a.in"), "6:17", "with '/'");
}

TEST(no_row_of_a_grid_is_lost_to_a_comment) {
    assert_refused(GRID("\n      #..#\n      SBT."), "8:7", "reads this row as a comment");
    assert_refused(GRID("|\n      SBT.\n     ####"), "9:6", "reads this row as a comment");
    assert_refused(GRID("SBT.\n\n      ####"), "9:7", "reads this row as a comment");
    assert_refused(GRID("| #..#\n      SBT."), "7:11", "as a comment");
    assert_refused(GRID("#SBT"), "7:10", "took its '#' for a comment");
    assert_refused(GRID("\n      SBT.\n      ...."), "8:7", "joins the rows");
    spec_free(load(GRID("| # The smallest.\n      SBT\n    # More.")));
}

TEST(a_rule_of_hashes_after_a_grid_is_a_comment) {
    spec_free(load(GRID("SBT.\n####")));
    spec_free(load(GRID("SBT.\n    ####")));
    spec_free(load(GRID("'SBT'\n\n########")));
    spec_free(load(GRID("|\n      SBT.\n      ....\n########")));
    spec_free(load(HEAD "groups:\n- {name: g, tests: [{name: a, grid: SBT}]} ###\n"
                        "                                    ###\n"));
    assert_refused(GRID("SBT #."), "7:11", "as a comment");
    assert_refused(GRID("|\n      SBT.\n####"), "9:1", "reads this row as a comment");
}

TEST(a_group_has_requirements_and_a_description) {
    g_autoptr(Spec) spec = load(HEAD "groups:\n"
                                     "- {name: a, require: {pushes: 3..}, description: Any, tests: "
                                     "&t [{name: a, shape: empty}]}\n"
                                     "- {name: b, description: {zh: 小}, tests: *t}\n");
    const Group *a = spec_group(spec, 0), *b = spec_group(spec, 1);
    assert_int_equal(a->require.of[REQUIRE_PUSHES].low, 3);
    assert_int_equal(a->require.of[REQUIRE_PUSHES].high, REQUIRE_NO_MOST);
    assert_false(requirements_are_given(&b->require));
    assert_string_equal(group_description(a, "zh"), "Any");
    assert_string_equal(group_description(b, "zh"), "小");
    assert_null(group_description(b, "en"));
}

TEST(a_malformed_grid_has_the_place_of_its_cell) {
    assert_refused(GRID("|\n      SBT\n      .x."), "9:8", "'x' is not a cell");
    assert_refused(GRID("|\n      SBT\n      .."), "9:7", "2 cells, but the first has 3");
    assert_refused(GRID("|\n      SBT\n      ..B"), "9:9", "a second 'B'");
    assert_refused(GRID("SB."), "7:11", "no 'T'");
    assert_refused(GRID("SBT.................."), "7:11", "21 columns");
}

TEST(loops_bombs_and_excess_are_refused) {
    assert_refused(TOP("name: &a [*a]"), "3:11", "a loop");
    g_autoptr(GString) bomb = g_string_new("a0: &a0 [x, x]\n");
    for (int i = 1; i < 30; i++)
        g_string_append_printf(bomb, "a%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
    assert_refused(bomb->str, "1:1", "with its aliases written out");
    g_autofree char *deep = g_strnfill(100000, '[');
    assert_refused(deep, "1:33", "32 levels");
    g_autofree char *huge = g_strnfill((8 << 20) + 1, ' ');
    assert_refused(huge, "1:1", "8 MiB");
    assert_refused(HEAD "limits: {rows: 2000, columns: 2000}\n"
                        "groups: [{name: g, tests: [{name: a, shape: empty, files: 251}]}]",
                   "4:28", "1000000000 cells");
}

TEST(line_ends_and_a_byte_order_mark_change_nothing) {
    static const char clean[] = GRID("|\n      #..#\n      SBT.");
    static const char *const line_ends[] = {"\r\n", "\r", " \n"};
    g_autoptr(Spec) expected = load(clean);
    const Maze *grid = &item_part(group_item(spec_group(expected, 0), 0), 0)->grid;
    for (size_t i = 0; i < G_N_ELEMENTS(line_ends); i++) {
        g_autoptr(GString) saved = g_string_new("\xEF\xBB\xBF");
        g_string_replace(g_string_append(saved, clean), "\n", line_ends[i], 0);
        g_autoptr(Spec) spec = load(saved->str);
        const Maze *found = &item_part(group_item(spec_group(spec, 0), 0), 0)->grid;
        assert_int_equal(found->rows, 2);
        assert_int_equal(found->box, grid->box);
        assert_memory_equal(found->is_floor, grid->is_floor, maze_cell_count(grid));
        g_string_replace(saved, "SBT", "SxT", 0);
        assert_refused(saved->str, "9:8", "'x' is not a cell");
    }
}

TEST(what_editors_and_typing_leave_is_named) {
    assert_bytes_refused((Refusal){"\xFF\xFE#\0\n\0", "1:1", "UTF-8"}, 6);
    assert_bytes_refused((Refusal){"f\0o\0r\0", "1:1", "UTF-16"}, 6);
    assert_refused(TOP("name: \xCD\xC6\xCF\xE4"), "3:7", "UTF-8 is expected");
    assert_refused(TOP("limits:\n\ttime: 2s"), "4:1", "indented with a tab");
    assert_refused(TOP("seed：5"), "3:1", "a full-width colon");
    assert_refused(TOP("seed:5"), "3:1", "a space after the ':'");
    assert_refused(TOP("limits:\n\u00A0\u00A0time: 2s"), "4:1", "a no-break space");
    assert_refused(SCATTER("require: {route: ‘E’}"), "7:18", "curly quotes");
    assert_refused(SCATTER("rows: 5–9"), "7:7", "a long dash");
    assert_refused("# Ours\nRound two\n\n" TOP(""), "2:1", "if it is a title");
    assert_refused("```yaml\n" TOP(""), "1:1", "a Markdown fence");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_keys_are_enough),
        cmocka_unit_test(amounts_take_their_units),
        cmocka_unit_test(groups_have_points_needs_and_tighter_limits),
        cmocka_unit_test(an_unknown_key_gets_a_suggestion_or_its_place),
        cmocka_unit_test(a_file_of_another_kind_is_named_as_such),
        cmocka_unit_test(duplicates_are_refused),
        cmocka_unit_test(a_wrong_type_says_what_is_taken),
        cmocka_unit_test(ranges_are_checked),
        cmocka_unit_test(goals_that_cannot_be_met_are_refused),
        cmocka_unit_test(names_and_paths_stay_in_their_folders),
        cmocka_unit_test(no_row_of_a_grid_is_lost_to_a_comment),
        cmocka_unit_test(a_rule_of_hashes_after_a_grid_is_a_comment),
        cmocka_unit_test(a_group_has_requirements_and_a_description),
        cmocka_unit_test(a_malformed_grid_has_the_place_of_its_cell),
        cmocka_unit_test(loops_bombs_and_excess_are_refused),
        cmocka_unit_test(line_ends_and_a_byte_order_mark_change_nothing),
        cmocka_unit_test(what_editors_and_typing_leave_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
