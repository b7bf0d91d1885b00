#include "cli/report/html/failures.h"

#include "package/maze/checker.h"
#include "package/maze/evidence_json.h"

#include <inttypes.h>

typedef struct {
    SolvedMaze *solved; /* NULL if the whole maze is not to be had */
    json_int_t index;
} Staged;

struct Exhibits {
    const Problem *problem;
    CheckRules rules;
    GHashTable *staged;  /* of Staged, by test and maze number */
    json_t *failure_ids; /* a failure's index, by all that tells it from another */
    json_t *scenes, *failures;
    size_t bytes;
    int64_t fetched_cells;
};

static void staged_free(gpointer data) {
    Staged *const staged = data;
    g_clear_pointer(&staged->solved, solved_maze_free);
    g_free(staged);
}

Exhibits *exhibits_new(const Problem *problem) {
    Exhibits *exhibits = g_new(Exhibits, 1);
    *exhibits = (Exhibits){
        .problem = problem,
        .staged = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, staged_free),
        .failure_ids = json_object(),
        .scenes = json_array(),
        .failures = json_array(),
    };
    maze_problem_rules(problem, &exhibits->rules);
    return exhibits;
}

void exhibits_finish(Exhibits *exhibits, json_t *data) {
    json_object_set_new(data, "scenes", exhibits->scenes);
    json_object_set_new(data, "failures", exhibits->failures);
    json_decref(exhibits->failure_ids);
    g_hash_table_unref(exhibits->staged);
    g_free(exhibits);
}

static bool is_window(const Evidence *evidence) {
    return MAX(evidence->rows, evidence->columns) > EVIDENCE_MAX_SIDE;
}

static bool read_maze(Scanner *scanner, const Variant *variant, int64_t number, Maze *maze) {
    MazeReader reader = reader_start(scanner, variant);
    while (reader.mazes < number)
        if (reader_next(&reader, maze) != READ_MAZE) return false;
    return true;
}

static bool find_whole_maze(Exhibits *exhibits, guint test, const Evidence *evidence, Maze *maze) {
    if (!is_window(evidence)) {
        g_autofree char *file =
            g_strdup_printf("%d %d\n%s", evidence->rows, evidence->columns, evidence->grid);
        Scanner scanner = scanner_of_bytes(file, strlen(file));
        return read_maze(&scanner, &variant_pushing_boxes, 1, maze);
    }
    const char *const path = problem_test(exhibits->problem, test)->input_path;
    g_auto(InputFile) input = {0};
    exhibits->fetched_cells += (int64_t)evidence->rows * evidence->columns;
    return path && exhibits->fetched_cells <= HTML_MAX_FETCHED_CELLS &&
           input_file_open(&input, path, NULL) &&
           read_maze(&input.scanner, exhibits->rules.variant, evidence->maze, maze);
}

static json_int_t append_counted(Exhibits *exhibits, json_t *list, json_t *item) {
    exhibits->bytes += json_dumpb(item, NULL, 0, JSON_COMPACT);
    json_array_append_new(list, item);
    return (json_int_t)json_array_size(list) - 1;
}

static const Staged *stage(Exhibits *exhibits, guint test, const Evidence *evidence) {
    g_autofree char *key = g_strdup_printf("%u %" PRId64, test, evidence->maze);
    Staged *staged = g_hash_table_lookup(exhibits->staged, key);
    if (staged) return staged;
    staged = g_new0(Staged, 1);
    g_hash_table_insert(exhibits->staged, g_steal_pointer(&key), staged);
    g_auto(Maze) maze = {0};
    if (!evidence->grid || !find_whole_maze(exhibits, test, evidence, &maze)) return staged;
    staged->solved = solved_maze_new(&maze);
    staged->index = append_counted(exhibits, exhibits->scenes, html_maze(staged->solved));
    return staged;
}

static json_t *excerpt_data(Excerpt excerpt) {
    const char *const text = excerpt.text ? excerpt.text : "";
    return html_excerpt(text, strlen(text), excerpt.is_cut);
}

static json_t *route_data(const SolvedMaze *solved, const Variant *variant, Excerpt output) {
    if (!output.text) return json_null();
    const Route route =
        route_of_answer(solved, variant, scanner_of_bytes(output.text, strlen(output.text)));
    json_t *const data = html_route(&route);
    if (route.moves && output.is_cut && route.moves[route.length] == '\0')
        json_object_set_new(data, "isCut", json_true());
    return data;
}

static json_t *window_data(const Evidence *evidence) {
    return json_pack("{s:o, s:i, s:i, s:i, s:i}", "grid", html_text(evidence->grid), "top",
                     evidence->top, "left", evidence->left, "stopRow", evidence->stop_row,
                     "stopColumn", evidence->stop_column);
}

static json_t *failure_data(Exhibits *exhibits, guint test, const Evidence *evidence) {
    json_t *const data =
        json_pack("{s:I, s:i, s:i, s:o, s:o}", "maze", (json_int_t)evidence->maze, "rows",
                  evidence->rows, "columns", evidence->columns, "output",
                  excerpt_data(evidence->output), "expected", excerpt_data(evidence->expected));
    const Staged *const staged = stage(exhibits, test, evidence);
    if (staged->solved) {
        json_object_set_new(data, "scene", json_integer(staged->index));
        json_object_set_new(data, "route",
                            route_data(staged->solved, exhibits->rules.variant, evidence->output));
    }
    /* The illegal move of a long route may lie beyond the part of the output that was kept. */
    if (evidence->grid && (!staged->solved || (evidence->move && evidence->output.is_cut)))
        json_object_set_new(data, "window", window_data(evidence));
    return data;
}

json_t *exhibits_add(Exhibits *exhibits, guint test, const json_t *json, bool is_decisive) {
    g_autoptr(Evidence) evidence = exhibits->rules.variant ? evidence_from_json(json, NULL) : NULL;
    if (!evidence) return json_null();
    g_autofree char *key = g_strdup_printf("%u %" PRId64 " %" PRId64 " %d %d %d %s", test,
                                           evidence->maze, evidence->move, evidence->stop_row,
                                           evidence->stop_column, evidence->output.is_cut,
                                           evidence->output.text ? evidence->output.text : "");
    json_t *index = json_object_get(exhibits->failure_ids, key);
    if (index) return json_incref(index);
    if (!is_decisive && exhibits->bytes > (size_t)HTML_MAX_EVIDENCE_MIB << 20) return json_null();
    index = json_integer(
        append_counted(exhibits, exhibits->failures, failure_data(exhibits, test, evidence)));
    json_object_set_nocheck(exhibits->failure_ids, key, index);
    return index;
}
