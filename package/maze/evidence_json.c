#include "package/maze/evidence_json.h"

#include <string.h>

static json_t *excerpt_to_json(Excerpt excerpt) {
    return json_pack("{so sb}", "text", json_of_text(excerpt.text ? excerpt.text : ""), "cut",
                     excerpt.is_cut);
}

json_t *evidence_to_json(const Evidence *evidence) {
    return json_pack("{sI sI si si so si si si si so so}", "maze", (json_int_t)evidence->maze,
                     "move", (json_int_t)evidence->move, "rows", evidence->rows, "columns",
                     evidence->columns, "grid", json_of_text(evidence->grid), "top", evidence->top,
                     "left", evidence->left, "stop_row", evidence->stop_row, "stop_column",
                     evidence->stop_column, "output", excerpt_to_json(evidence->output), "expected",
                     excerpt_to_json(evidence->expected));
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
            FAIL(error, STATUS_UNABLE, "\"grid\" does not agree with the maze's size"));
}

Evidence *evidence_from_json(const json_t *json, GError **error) {
    Evidence *evidence = g_new0(Evidence, 1);
    if (read_evidence(json, evidence, error)) return evidence;
    g_prefix_error(error, "evidence: ");
    evidence_free(evidence);
    return NULL;
}
