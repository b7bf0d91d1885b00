#include "maze/evidence_json.h"

#include <string.h>

static json_t *excerpt_to_json(Excerpt excerpt) {
    return json_pack("{so sb}", "text", json_of_text(excerpt.text ? excerpt.text : ""), "cut",
                     excerpt.is_cut);
}

/* Cells are numbered as in solver/maze.h, which takes only a maze's size. */
static Maze size_of(const Evidence *evidence) {
    return (Maze){.rows = evidence->rows, .columns = evidence->columns};
}

static json_t *cell_to_json(const Maze *size, Cell cell) {
    return json_pack("[ii]", maze_row(size, cell), maze_column(size, cell));
}

static json_t *position_to_json(const Maze *size, Replay position) {
    return json_pack("{so so sI sI}", "player", cell_to_json(size, position.player), "box",
                     cell_to_json(size, position.box), "pushes", (json_int_t)position.cost.pushes,
                     "walks", (json_int_t)position.cost.walks);
}

static json_t *route_to_json(const Maze *size, const RoutePart *part) {
    return json_pack("{ss sI sb so so ss? sI}", "moves", part->moves, "legal",
                     (json_int_t)part->legal, "cut", part->is_cut, "start",
                     position_to_json(size, part->start), "end", position_to_json(size, part->end),
                     "mistake", mistake_name(part->mistake), "mistake_move",
                     (json_int_t)(part->mistake ? part->skipped + part->mistake_at + 1 : 0));
}

json_t *evidence_to_json(const Evidence *evidence) {
    json_t *json = json_pack(
        "{sI sI si si so si si si si so so}", "maze", (json_int_t)evidence->maze, "move",
        (json_int_t)evidence->move, "rows", evidence->rows, "columns", evidence->columns, "grid",
        json_of_text(evidence->grid), "top", evidence->top, "left", evidence->left, "stop_row",
        evidence->stop_row, "stop_column", evidence->stop_column, "output",
        excerpt_to_json(evidence->output), "expected", excerpt_to_json(evidence->expected));
    json_object_set_new(json, "found_by", json_of_text(found_by_name(evidence->found_by)));
    json_object_set_new(json, "output_right", json_boolean(evidence->is_output_right));
    const Maze size = size_of(evidence);
    if (evidence->grid)
        json_object_set_new(json, "pieces",
                            json_pack("{so so so}", "player", cell_to_json(&size, evidence->player),
                                      "box", cell_to_json(&size, evidence->box), "target",
                                      cell_to_json(&size, evidence->target)));
    if (evidence->route.moves)
        json_object_set_new(json, "route", route_to_json(&size, &evidence->route));
    return json;
}

static bool read_excerpt(const json_t *parent, const char *key, Excerpt *excerpt, GError **error) {
    const json_t *json = json_object_get(parent, key);
    const char *text = NULL;
    if (!json_read_text(json, "text", &text, error)) {
        g_prefix_error(error, "%s: ", key);
        return false;
    }
    *excerpt = (Excerpt){g_strdup(text), json_is_true(json_object_get(json, "cut"))};
    return true;
}

static bool window_fits(int start, int side) {
    return side >= 1 && start >= 1 && start - 1 + MIN(side, EVIDENCE_MAX_SIDE) <= side;
}

static bool grid_is_whole(const Evidence *evidence) {
    const char *row = evidence->grid;
    if (!row || !evidence->maze) return !row && !evidence->maze;
    if (!window_fits(evidence->top, evidence->rows) ||
        !window_fits(evidence->left, evidence->columns))
        return false;
    const size_t width = (size_t)MIN(evidence->columns, EVIDENCE_MAX_SIDE);
    for (int i = 0; i < MIN(evidence->rows, EVIDENCE_MAX_SIDE); i++, row += width + 1)
        if (strspn(row, variant_pushing_boxes.symbols) != width || row[width] != '\n') return false;
    return *row == '\0';
}

static bool read_cell(const json_t *parent, const char *key, const Maze *size, Cell *cell,
                      GError **error) {
    const json_t *pair = json_object_get(parent, key);
    const json_int_t row = json_integer_value(json_array_get(pair, 0)),
                     column = json_integer_value(json_array_get(pair, 1));
    if (row < 1 || row > size->rows || column < 1 || column > size->columns)
        return FAIL(error, STATUS_UNABLE, "\"%s\" must be a row and a column of the maze", key);
    *cell = maze_cell(size, (int)row, (int)column);
    return true;
}

static bool read_position(const json_t *json, const Maze *size, Replay *position, GError **error) {
    return read_cell(json, "player", size, &position->player, error) &&
           read_cell(json, "box", size, &position->box, error) &&
           json_read_integer(json, "pushes", JSON_MAX_INTEGER, &position->cost.pushes, error) &&
           json_read_integer(json, "walks", JSON_MAX_INTEGER, &position->cost.walks, error);
}

static bool read_route(const json_t *json, const Maze *size, RoutePart *part, GError **error) {
    const char *moves = NULL;
    int64_t mistake_move = 0;
    if (!json_read_text(json, "moves", &moves, error) ||
        !json_read_integer(json, "legal", (int64_t)strlen(moves), &part->legal, error) ||
        !json_read_integer(json, "mistake_move", JSON_MAX_INTEGER, &mistake_move, error) ||
        !read_position(json_object_get(json, "start"), size, &part->start, error) ||
        !read_position(json_object_get(json, "end"), size, &part->end, error))
        return false;
    part->moves = g_strdup(moves);
    part->is_cut = json_is_true(json_object_get(json, "cut"));
    part->skipped = part->start.cost.pushes + part->start.cost.walks;
    for (Mistake each = MISTAKE_ILLEGAL; each < MISTAKE_COUNT; each++)
        if (g_strcmp0(json_text_at(json, "mistake"), mistake_name(each)) == 0) part->mistake = each;
    if (!part->mistake) return true;
    part->mistake_at = mistake_move - 1 - part->skipped;
    return (part->mistake == MISTAKE_ILLEGAL
                ? part->mistake_at == part->legal
                : part->mistake_at >= 0 && part->mistake_at < part->legal) ||
           FAIL(error, STATUS_UNABLE, "\"mistake_move\" does not agree with the moves");
}

/* Release 1.0 wrote none of these. */
static bool read_later_keys(const json_t *json, Evidence *evidence, GError **error) {
    for (FoundBy each = FOUND_NOWHERE; each < FOUND_COUNT; each++)
        if (g_strcmp0(json_text_at(json, "found_by"), found_by_name(each)) == 0)
            evidence->found_by = each;
    evidence->is_output_right = json_is_true(json_object_get(json, "output_right"));
    const json_t *pieces = json_object_get(json, "pieces"), *route = json_object_get(json, "route");
    const Maze size = size_of(evidence);
    return (!pieces || (read_cell(pieces, "player", &size, &evidence->player, error) &&
                        read_cell(pieces, "box", &size, &evidence->box, error) &&
                        read_cell(pieces, "target", &size, &evidence->target, error))) &&
           (!route || read_route(route, &size, &evidence->route, error));
}

static bool read_evidence(const json_t *json, Evidence *evidence, GError **error) {
    return json_read_integer(json, "maze", JSON_MAX_INTEGER, &evidence->maze, error) &&
           json_read_integer(json, "move", JSON_MAX_INTEGER, &evidence->move, error) &&
           json_read_int(json, "rows", MAZE_MAX_SIDE, &evidence->rows, error) &&
           json_read_int(json, "columns", MAZE_MAX_SIDE, &evidence->columns, error) &&
           json_read_optional_text(json, "grid", &evidence->grid, error) &&
           json_read_int(json, "top", evidence->rows, &evidence->top, error) &&
           json_read_int(json, "left", evidence->columns, &evidence->left, error) &&
           json_read_int(json, "stop_row", evidence->rows, &evidence->stop_row, error) &&
           json_read_int(json, "stop_column", evidence->columns, &evidence->stop_column, error) &&
           read_excerpt(json, "output", &evidence->output, error) &&
           read_excerpt(json, "expected", &evidence->expected, error) &&
           (grid_is_whole(evidence) ||
            FAIL(error, STATUS_UNABLE, "\"grid\" does not agree with the maze's size")) &&
           read_later_keys(json, evidence, error);
}

Evidence *evidence_from_json(const json_t *json, GError **error) {
    Evidence *evidence = g_new0(Evidence, 1);
    if (read_evidence(json, evidence, error)) return evidence;
    g_prefix_error(error, "evidence: ");
    evidence_free(evidence);
    return NULL;
}
