/* What the pages show of a failure on a maze: the data of failure.js. Each maze is solved once and
 * stored once, however many programs fail on it. */
#include <inttypes.h>

#include "maze/checker.h"
#include "maze/evidence_json.h"
#include "maze/report/replay.h"
#include "toolkit/report/html/failures.h"

/* Past this, a maze too large for its evidence is not fetched from its test file. */
enum { MAX_FETCHED_CELLS = 20000000 };

typedef struct {
    SolvedMaze *solved; /* NULL if the whole maze is not to be had */
    json_int_t index;   /* among what the page's failures share */
} StoredMaze;

typedef struct {
    FailureViews base;
    FailureList *list;
    const Problem *problem;
    CheckRules rules;
    GHashTable *stored; /* of StoredMaze, by test and maze number */
    int64_t fetched_cells;
} MazeViews;

static void stored_maze_free(gpointer data) {
    StoredMaze *const stored = data;
    g_clear_pointer(&stored->solved, solved_maze_free);
    g_free(stored);
}

static bool find_whole_maze(MazeViews *views, guint test, const Evidence *evidence, Maze *maze) {
    if (MAX(evidence->rows, evidence->columns) <= EVIDENCE_MAX_SIDE) {
        g_autofree char *file =
            g_strdup_printf("%d %d\n%s", evidence->rows, evidence->columns, evidence->grid);
        Scanner scanner = scanner_of_bytes(file, strlen(file));
        return read_numbered_maze(&scanner, &variant_pushing_boxes, 1, maze);
    }
    const char *const path = problem_test(views->problem, test)->input_path;
    g_auto(InputFile) input = {0};
    views->fetched_cells += (int64_t)evidence->rows * evidence->columns;
    return path && views->fetched_cells <= MAX_FETCHED_CELLS &&
           input_file_open(&input, path, NULL) &&
           read_numbered_maze(&input.scanner, views->rules.variant, evidence->maze, maze);
}

static const StoredMaze *store_maze(MazeViews *views, guint test, const Evidence *evidence) {
    g_autofree char *key = g_strdup_printf("%u %" PRId64, test, evidence->maze);
    StoredMaze *stored = g_hash_table_lookup(views->stored, key);
    if (stored) return stored;
    stored = g_new0(StoredMaze, 1);
    g_hash_table_insert(views->stored, g_steal_pointer(&key), stored);
    g_auto(Maze) maze = {0};
    if (!find_whole_maze(views, test, evidence, &maze)) return stored;
    stored->solved = solved_maze_new(views->rules, &maze);
    stored->index = failure_list_share(views->list, html_maze(stored->solved));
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

static json_t *evidence_data(MazeViews *views, guint test, Verdict verdict,
                             const Evidence *evidence) {
    /* Release 1.0 blamed the first maze without an answer, and kept the output from there on. With
     * no such maze and nothing left over, every answer was right. */
    const bool is_older = evidence->found_by == FOUND_UNRECORDED;
    if (is_older && verdict != VERDICT_WA)
        return json_pack("{s:s, s:b}", "kind", "maze", "outputRight",
                         !evidence->maze && !*evidence->output.text);

    json_t *const data = json_pack(
        "{s:s, s:I, s:s?, s:b, s:o, s:o}", "kind", "maze", "maze", (json_int_t)evidence->maze,
        "foundBy", found_by_name(evidence->found_by), "outputRight", evidence->is_output_right,
        "output", excerpt_data(evidence->output), "expected", excerpt_data(evidence->expected));
    if (!evidence->grid) return data;
    const StoredMaze *const stored = store_maze(views, test, evidence);
    json_object_set_new(
        data, "board",
        json_integer(
            stored->solved
                ? stored->index
                : failure_list_share(views->list, window_data(views->rules.variant, evidence))));
    json_object_set_new(data, "route",
                        is_older ? older_route_data(stored->solved, evidence)
                                 : html_route_part(&evidence->route));
    return data;
}

static json_t *describe(FailureViews *views, guint test, const TestResult *result) {
    g_autoptr(Evidence) evidence = evidence_from_json(result->evidence, NULL);
    return evidence ? evidence_data((MazeViews *)views, test, result->verdict, evidence)
                    : json_null();
}

static void free_views(FailureViews *views) {
    g_hash_table_unref(((MazeViews *)views)->stored);
    g_free(views);
}

static FailureViews *failure_views(const Problem *problem, FailureList *list, HtmlPage *page) {
    CheckRules rules;
    if (!maze_problem_rules(problem, &rules)) return NULL;
    html_page_use(page, player_assets);
    html_page_use(page, HTML_ASSETS("maze/report/assets/failure.js"));
    MazeViews *views = g_new(MazeViews, 1);
    *views = (MazeViews){
        .base = {describe, free_views},
        .list = list,
        .problem = problem,
        .rules = rules,
        .stored = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, stored_maze_free),
    };
    return &views->base;
}

const ReportHooks maze_report_hooks = {.failure_views = failure_views};
