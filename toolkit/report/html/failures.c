#include "toolkit/report/html/failures.h"

#include <inttypes.h>

#include "maze/checker.h"
#include "maze/evidence_json.h"
#include "maze/report/replay.h"

typedef struct {
    SolvedMaze *solved; /* NULL if the whole maze is not to be had */
    json_int_t index;   /* in the page's "mazes" */
} StoredMaze;

struct FailureList {
    const Problem *problem;
    CheckRules rules;        /* without a variant if the problem has no mazes */
    GHashTable *stored;      /* of StoredMaze, by test and maze number */
    json_t *failure_indexes; /* by a digest of all that tells a failure from another */
    json_t *mazes, *failures;
    size_t bytes;
    int64_t fetched_cells;
};

static void stored_maze_free(gpointer data) {
    StoredMaze *const stored = data;
    g_clear_pointer(&stored->solved, solved_maze_free);
    g_free(stored);
}

FailureList *failure_list_new(const Problem *problem) {
    FailureList *list = g_new(FailureList, 1);
    *list = (FailureList){
        .problem = problem,
        .stored = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, stored_maze_free),
        .failure_indexes = json_object(),
        .mazes = json_array(),
        .failures = json_array(),
    };
    maze_problem_rules(problem, &list->rules);
    return list;
}

void failure_list_finish(FailureList *list, json_t *data) {
    json_object_set_new(data, "mazes", list->mazes);
    json_object_set_new(data, "failures", list->failures);
    json_decref(list->failure_indexes);
    g_hash_table_unref(list->stored);
    g_free(list);
}

static json_int_t append_counted(FailureList *list, json_t *items, json_t *item) {
    list->bytes += json_dumpb(item, NULL, 0, JSON_COMPACT);
    json_array_append_new(items, item);
    return (json_int_t)json_array_size(items) - 1;
}

static bool find_whole_maze(FailureList *list, guint test, const Evidence *evidence, Maze *maze) {
    if (MAX(evidence->rows, evidence->columns) <= EVIDENCE_MAX_SIDE) {
        g_autofree char *file =
            g_strdup_printf("%d %d\n%s", evidence->rows, evidence->columns, evidence->grid);
        Scanner scanner = scanner_of_bytes(file, strlen(file));
        return read_numbered_maze(&scanner, &variant_pushing_boxes, 1, maze);
    }
    const char *const path = problem_test(list->problem, test)->input_path;
    g_auto(InputFile) input = {0};
    list->fetched_cells += (int64_t)evidence->rows * evidence->columns;
    return path && list->fetched_cells <= HTML_MAX_FETCHED_CELLS &&
           input_file_open(&input, path, NULL) &&
           read_numbered_maze(&input.scanner, list->rules.variant, evidence->maze, maze);
}

static const StoredMaze *store_maze(FailureList *list, guint test, const Evidence *evidence) {
    g_autofree char *key = g_strdup_printf("%u %" PRId64, test, evidence->maze);
    StoredMaze *stored = g_hash_table_lookup(list->stored, key);
    if (stored) return stored;
    stored = g_new0(StoredMaze, 1);
    g_hash_table_insert(list->stored, g_steal_pointer(&key), stored);
    g_auto(Maze) maze = {0};
    if (!find_whole_maze(list, test, evidence, &maze)) return stored;
    stored->solved = solved_maze_new(list->rules, &maze);
    stored->index = append_counted(list, list->mazes, html_maze(stored->solved));
    return stored;
}

static Cell cell_at(const Evidence *evidence, int row, int column) {
    return maze_cell(&(Maze){.columns = evidence->columns}, row, column);
}

/* `recorded` is 0 in older evidence, and then the piece is known only if the window shows it. */
static Cell piece_of(const Evidence *evidence, Cell recorded, char symbol) {
    const char *const found = strchr(evidence->grid, symbol);
    if (recorded || !found) return recorded;
    const int offset = (int)(found - evidence->grid),
              width = MIN(evidence->columns, EVIDENCE_MAX_SIDE) + 1;
    return cell_at(evidence, evidence->top + offset / width, evidence->left + offset % width);
}

static json_t *window_data(const Variant *variant, const Evidence *evidence) {
    return json_pack(
        "{s:i, s:i, s:i, s:i, s:i, s:s, s:{s:s, s:i, s:i}}", "rows", evidence->rows, "columns",
        evidence->columns, "player", piece_of(evidence, evidence->player, 'S'), "box",
        piece_of(evidence, evidence->box, 'B'), "target", piece_of(evidence, evidence->target, 'T'),
        "letters", variant->letters, "window", "grid", evidence->grid, "top", evidence->top, "left",
        evidence->left);
}

/* All that older evidence holds of an illegal move beyond the start of the output. */
static json_t *bare_illegal_move_data(const Evidence *evidence) {
    char unknown[] = {NOT_A_MOVE, '\0'};
    json_t *const data = html_route_part(
        &(RoutePart){.moves = unknown,
                     .skipped = evidence->move - 1,
                     .mistake = MISTAKE_ILLEGAL,
                     .start.player = cell_at(evidence, evidence->stop_row, evidence->stop_column)});
    json_object_set_new(data, "isUnknown", json_true());
    return data;
}

/* Older evidence has no route of its own, so it is read from the start of the output. */
static json_t *older_route_data(const SolvedMaze *solved, const Evidence *evidence) {
    if (!solved) return evidence->move ? bare_illegal_move_data(evidence) : json_null();
    Scanner output = scanner_of_bytes(evidence->output.text, strlen(evidence->output.text));
    const AnswerParts answer = answer_split(solved->rules.variant, &output);
    g_auto(Route) route = route_of_answer(solved, answer);
    const bool goes_on = route.moves && evidence->output.is_cut &&
                         route.mistake != MISTAKE_ILLEGAL &&
                         answer.value.bytes + answer.value.length == output.end;
    if (!goes_on) return html_route(&route);
    if (evidence->move) return bare_illegal_move_data(evidence);
    route.mistake = MISTAKE_NONE;
    json_t *const data = html_route(&route);
    json_object_set_new(data, "isCut", json_true());
    json_object_set_new(data, "isStart", json_true());
    return data;
}

static json_t *excerpt_data(Excerpt excerpt) {
    return html_excerpt(excerpt.text, strlen(excerpt.text), excerpt.is_cut);
}

static json_t *maze_failure_data(FailureList *list, guint test, Verdict verdict,
                                 const Evidence *evidence) {
    /* Release 1.0 blamed the first maze without an answer, and kept the output from there on. With
     * no such maze and nothing left over, every answer was right. */
    const bool is_older = evidence->found_by == FOUND_UNRECORDED;
    if (is_older && verdict != VERDICT_WA)
        return json_pack("{s:b}", "outputRight", !evidence->maze && !*evidence->output.text);

    json_t *const data = json_pack(
        "{s:I, s:s?, s:b, s:o, s:o}", "maze", (json_int_t)evidence->maze, "foundBy",
        found_by_name(evidence->found_by), "outputRight", evidence->is_output_right, "output",
        excerpt_data(evidence->output), "expected", excerpt_data(evidence->expected));
    if (!evidence->grid) return data;
    const StoredMaze *const stored = store_maze(list, test, evidence);
    json_object_set_new(
        data, "board",
        json_integer(stored->solved ? stored->index
                                    : append_counted(list, list->mazes,
                                                     window_data(list->rules.variant, evidence))));
    json_object_set_new(data, "route",
                        is_older ? older_route_data(stored->solved, evidence)
                                 : html_route_part(&evidence->route));
    return data;
}

static json_t *text_piece(const json_t *excerpt, const char *key) {
    return html_text(json_string_value(json_object_get(excerpt, key)));
}

/* An excerpt of toolkit/judge/checkers/text_evidence.h. A key that is missing or damaged counts as
 * empty.
 */
static json_t *text_data(const json_t *evidence, const char *key) {
    const json_t *excerpt = json_object_get(evidence, key);
    if (!json_is_object(excerpt)) return json_null();
    return json_pack("{s:I, s:b, s:o, s:o, s:o, s:b}", "line",
                     json_integer_value(json_object_get(excerpt, "line")), "skipped",
                     json_is_true(json_object_get(excerpt, "skipped")), "before",
                     text_piece(excerpt, "before"), "marked", text_piece(excerpt, "marked"),
                     "after", text_piece(excerpt, "after"), "cut",
                     json_is_true(json_object_get(excerpt, "cut")));
}

/* Null for a kind of evidence that this release does not know. */
static json_t *failure_data(FailureList *list, guint test, const TestResult *result) {
    const json_t *json = result->evidence;
    if (g_strcmp0(json_string_value(json_object_get(json, "kind")), "text") == 0)
        return json_pack("{s:s, s:o, s:o, s:o, s:b}", "kind", "text", "input",
                         text_data(json, "input"), "expected", text_data(json, "expected"),
                         "output", text_data(json, "output"), "exact",
                         json_is_true(json_object_get(json, "exact")));
    g_autoptr(Evidence) evidence = list->rules.variant ? evidence_from_json(json, NULL) : NULL;
    return evidence ? maze_failure_data(list, test, result->verdict, evidence) : json_null();
}

static int add_to_checksum(const char *bytes, size_t length, void *sum) {
    g_checksum_update(sum, (const guchar *)bytes, (gssize)length);
    return 0;
}

json_t *failure_list_add(FailureList *list, guint test, const TestResult *result,
                         bool is_decisive) {
    GChecksum *sum = digest_start();
    digest_add_number(sum, test);
    digest_add_number(sum, result->verdict);
    json_dump_callback(result->evidence, add_to_checksum, sum, JSON_COMPACT | JSON_ENCODE_ANY);
    const Digest key = digest_finish(sum);
    json_t *index = json_object_get(list->failure_indexes, key.hex);
    if (index) return json_incref(index);
    if (!is_decisive && list->bytes > (size_t)HTML_MAX_EVIDENCE_MIB << 20) return json_null();
    index = json_integer(append_counted(list, list->failures, failure_data(list, test, result)));
    json_object_set_nocheck(list->failure_indexes, key.hex, index);
    return index;
}
