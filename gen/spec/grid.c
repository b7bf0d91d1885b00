/* `grid`: a maze drawn in problem.yaml. YAML reads '#' as the start of a comment, so a row of the
 * drawing can vanish without a trace in the tree; the source text is searched for such rows. */
#include "gen/spec/loader.h"

#define HOW_TO_DRAW "write \"grid: |\", and under it the rows, all indented alike and deeper"
#define GRID_CHARACTERS "#.SBTsbt"

typedef struct {
    const char *cells;
    Place place;
} Row;

#define FAIL_AT_PLACE(error, node, place, ...)                                                     \
    (yaml_set_error(error, (node)->tree, place, __VA_ARGS__), false)

static Place start_of_text(const YamlNode *node, int64_t line) {
    return (Place){line, 1 + (int64_t)strspn(yaml_source_line(node->tree, line), " \t")};
}

static bool check_row_not_lost(const YamlNode *node, int64_t line, GError **error) {
    g_autofree char *text = g_strstrip(g_strdup(yaml_source_line(node->tree, line)));
    if (text[0] != '#' || strspn(text, GRID_CHARACTERS) != strlen(text)) return true;
    return FAIL_AT_PLACE(error, node, start_of_text(node, line),
                         "YAML reads this row as a comment; " HOW_TO_DRAW);
}

/* What follows a grid of one line on that line. */
static const char *text_after(const YamlNode *node) {
    const char *line = yaml_source_line(node->tree, node->end.line);
    return g_utf8_offset_to_pointer(line, MIN(node->end.column - 1, g_utf8_strlen(line, -1)));
}

/* A line of '#' is also how people rule off a section. It is taken for a lost row only where a row
 * could have been meant: it is indented under the key, or it is as wide as the block above it. */
static bool check_none_lost_below(const YamlNode *node, int columns, GError **error) {
    const bool is_block = node->kind == NODE_LITERAL;
    if (!is_block && !g_regex_match_simple("^\\s*(#|$)", text_after(node), 0, 0)) return true;
    int64_t line = node->end.line + (node->end.column > 1);
    while (line < node->tree->lines->len && !*yaml_source_line(node->tree, line)) line++;
    g_autofree char *text = g_strstrip(g_strdup(yaml_source_line(node->tree, line)));
    const bool is_as_wide = strlen(text) == (size_t)columns;
    const bool is_under_key = start_of_text(node, line).column > node->key->place.column;
    const bool could_be_row =
        is_as_wide ? is_block || is_under_key : is_under_key && text[0] && text[1];
    return !could_be_row || check_row_not_lost(node, line, error);
}

/* As in "grid: | #..#", or "grid: SBT #." */
static bool check_none_lost_beside(const YamlNode *node, GError **error) {
    const bool is_lost =
        node->kind == NODE_LITERAL
            ? g_regex_match_simple(" #[#.SBT]+\\s*$",
                                   yaml_source_line(node->tree, node->place.line), 0, 0)
            : node->kind == NODE_PLAIN &&
                  g_regex_match_simple("^ +#[#.SBT]+\\s*$", text_after(node), 0, 0);
    return !is_lost ||
           FAIL_AT(error, node, "YAML reads the cells from '#' on as a comment; " HOW_TO_DRAW);
}

static bool check_style(const YamlNode *node, GError **error) {
    if (node->kind == NODE_QUOTED || (node->kind == NODE_LITERAL && *node->text)) return true;
    if (node->kind == NODE_FOLDED) return FAIL_AT(error, node, "'>' joins the rows; " HOW_TO_DRAW);
    if (!node->text) return FAIL_AT(error, node, "a grid is a block of text; " HOW_TO_DRAW);
    if (*node->text && node->end.line == node->key->place.line) return true;
    for (int64_t line = node->key->place.line + 1; line <= node->end.line + 1; line++)
        if (!check_row_not_lost(node, line, error)) return false;
    return FAIL_AT(error, node, "%s; " HOW_TO_DRAW,
                   *node->text ? "without '|', YAML joins the rows"
                               : "the grid is empty, or YAML took its '#' for a comment");
}

/* Points into `lines`, which it trims. */
static GArray *find_rows(const YamlNode *node, GStrv lines) {
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    for (int i = 0; lines[i]; i++) {
        const Row row = {g_strstrip(lines[i]), node->kind == NODE_LITERAL
                                                   ? start_of_text(node, node->place.line + 1 + i)
                                                   : node->place};
        if (*row.cells) g_array_append_val(rows, row);
    }
    return rows;
}

static bool check_row(const YamlNode *node, Row row, size_t columns, GError **error) {
    const size_t length = strspn(row.cells, GRID_CHARACTERS);
    const Place place = {row.place.line, row.place.column + (int64_t)length};
    if (row.cells[length])
        return FAIL_AT_PLACE(error, node, place,
                             "%s is not a cell; a grid is drawn in #.SBT for either variant, with "
                             "no header and no spaces",
                             byte_name((unsigned char)row.cells[length]).text);
    return length == columns ||
           FAIL_AT_PLACE(error, node, row.place, "this row has %zu cells, but the first has %zu",
                         length, columns);
}

static bool put_row(const YamlNode *node, Row row, int number, Maze *maze, GError **error) {
    const char *symbols = variant_pushing_boxes.symbols;
    for (int i = 0; i < maze->columns; i++) {
        const Tile tile = (Tile)(strchr(symbols, g_ascii_toupper(row.cells[i])) - symbols);
        const Cell pieces[TILE_COUNT] = {0, 0, maze->player, maze->box, maze->target};
        const Place place = {row.place.line, row.place.column + i};
        if (pieces[tile])
            return FAIL_AT_PLACE(error, node, place,
                                 "a second '%c'; a grid has one each of S, B and T", symbols[tile]);
        maze_put(maze, maze_cell(maze, number, i + 1), tile);
    }
    return true;
}

bool load_grid(const YamlNode *node, MazeLimits limits, Maze *maze, GError **error) {
    if (!check_style(node, error) || !check_none_lost_beside(node, error)) return false;
    g_auto(GStrv) lines = g_strsplit_set(node->text, "\n", -1);
    g_autoptr(GArray) rows = find_rows(node, lines);
    if (rows->len == 0) return FAIL_AT(error, node, "the grid is empty; " HOW_TO_DRAW);
    const size_t columns = strlen(g_array_index(rows, Row, 0).cells);
    for (guint i = 0; i < rows->len; i++)
        if (!check_row(node, g_array_index(rows, Row, i), columns, error)) return false;
    if (!check_none_lost_below(node, (int)columns, error)) return false;
    if (rows->len > (guint)limits.rows || columns > (size_t)limits.columns)
        return FAIL_AT(error, node,
                       "this grid has %u rows and %zu columns, but the limits are %d and %d",
                       rows->len, columns, limits.rows, limits.columns);
    maze_reset(maze, (int)rows->len, (int)columns, TILE_WALL);
    for (guint i = 0; i < rows->len; i++)
        if (!put_row(node, g_array_index(rows, Row, i), (int)i + 1, maze, error)) return false;
    return (maze->player && maze->box && maze->target) ||
           FAIL_AT(error, node, "this grid has no '%c'; it needs one each of S, B and T",
                   !maze->player ? 'S'
                   : !maze->box  ? 'B'
                                 : 'T');
}
