#include "cli/report/picture.h"

#include "cli/report/terminal.h"
#include "cli/report/trail.h"

enum { GAP = 3, REDUCED_ROWS = 20, CLOSE_UP_ROWS = 15 };

typedef struct {
    char symbol;
    Style style;
    const char *meaning; /* NULL if the key leaves it out */
} Look;

static const Look looks[MARK_COUNT] = {
    [MARK_FLOOR] = {'.', STYLE_DIM, NULL},
    [MARK_WALL] = {'#', STYLE_PLAIN, "# wall"},
    [MARK_WALKED] = {'o', STYLE_GOOD, "o walked"},
    [MARK_PUSHED_NORTH] = {'^', STYLE_NOTICE, NULL},
    [MARK_PUSHED_SOUTH] = {'v', STYLE_NOTICE, NULL},
    [MARK_PUSHED_WEST] = {'<', STYLE_NOTICE, NULL},
    [MARK_PUSHED_EAST] = {'>', STYLE_NOTICE, "^v<> the box's path"},
    [MARK_PUSHED_TWO_WAYS] = {'+', STYLE_NOTICE, "+ pushed more than one way"},
    [MARK_PLAYER_STOPS] = {'@', STYLE_BOLD, "@ the player stops"},
    [MARK_PLAYER] = {'S', STYLE_BOLD, "S player"},
    [MARK_BOX] = {'B', STYLE_BOLD, "B box"},
    [MARK_TARGET] = {'T', STYLE_BOLD, "T target"},
    [MARK_BOX_STOPS] = {'$', STYLE_BOLD, "$ the box stops"},
    [MARK_STRAYS] = {'!', STYLE_BAD, "! the route strays"},
    [MARK_ILLEGAL] = {'X', STYLE_BAD, "X the illegal move"},
};

typedef struct {
    const Panel *panels;
    Trail trails[PICTURE_MAX_PANELS];
    int count;
    int label_width, room; /* in characters: for a row's number, and for each panel */
    bool drawn[MARK_COUNT];
} Picture;

typedef struct {
    Area area;
    int rows_a_line, columns_a_symbol;
    int pitch; /* 2 if a space follows each symbol, which keeps the cells square */
} View;

static int divide_up(int whole, int part) { return (whole + part - 1) / part; }

static int panel_width(const Picture *picture, View view) {
    int width = divide_up(view.area.columns, view.columns_a_symbol) * view.pitch - view.pitch + 1;
    for (int i = 0; i < picture->count; i++)
        width = MAX(width, (int)strlen(picture->panels[i].title));
    return width + GAP;
}

static void pad_to(GString *line, int length) {
    while ((int)line->len < length) g_string_append_c(line, ' ');
}

/* The titles, then column numbers, each of which begins above its column. */
static void print_heading(const Picture *picture, View view) {
    g_autoptr(GString) titles = g_string_new(NULL);
    g_autoptr(GString) ruler = g_string_new(NULL);
    for (int i = 0; i < picture->count; i++) {
        const int start = picture->label_width + 1 + i * panel_width(picture, view);
        pad_to(titles, start);
        g_string_append(titles, picture->panels[i].title);
        for (int x = 0; x * view.columns_a_symbol < view.area.columns; x++) {
            const int column = view.area.left + x * view.columns_a_symbol,
                      at = start + x * view.pitch;
            const bool is_round = (view.columns_a_symbol > 1 ? x : column) % (10 / view.pitch) == 0;
            const bool fits_each = view.pitch == 2 && column < 10;
            if (at <= (int)ruler->len || !(x == 0 || is_round || fits_each)) continue;
            pad_to(ruler, at);
            g_string_append_printf(ruler, "%d", column);
        }
    }
    terminal_print(stdout, STYLE_BOLD, "%s\n", titles->str);
    terminal_print(stdout, STYLE_DIM, "%s\n", ruler->str);
}

static void print_line(Picture *picture, View view, int row) {
    const int bottom = view.area.top + view.area.rows, right = view.area.left + view.area.columns;
    terminal_print(stdout, STYLE_DIM, "%*d", picture->label_width, row);
    int printed = -1;
    for (int i = 0; i < picture->count; i++) {
        int at = i * panel_width(picture, view);
        for (int column = view.area.left; column < right; column += view.columns_a_symbol) {
            const Area block = {row, column, MIN(view.rows_a_line, bottom - row),
                                MIN(view.columns_a_symbol, right - column)};
            const Mark mark = trail_mark(&picture->trails[i], block);
            picture->drawn[mark] = true;
            terminal_print(stdout, looks[mark].style, "%*c", at + 1 - printed, looks[mark].symbol);
            printed = at + 1;
            at += view.pitch;
        }
    }
    terminal_print(stdout, STYLE_PLAIN, "\n");
}

static void print_view(Picture *picture, View view) {
    print_heading(picture, view);
    for (int row = 0; row < view.area.rows; row += view.rows_a_line)
        print_line(picture, view, view.area.top + row);
    terminal_print(stdout, STYLE_PLAIN, "\n");
}

static void print_key(Picture *picture, int width) {
    for (Mark push = MARK_PUSHED_NORTH; push < MARK_PUSHED_EAST; push++)
        picture->drawn[MARK_PUSHED_EAST] |= picture->drawn[push];
    int used = 0;
    for (Mark mark = MARK_FLOOR; mark < MARK_COUNT; mark++) {
        const char *const meaning = looks[mark].meaning;
        if (!picture->drawn[mark] || !meaning) continue;
        const bool wraps = used + GAP + (int)strlen(meaning) > width;
        if (used) fputs(wraps ? "\n" : "   ", stdout);
        terminal_print(stdout, STYLE_DIM, "%s", meaning);
        used = (wraps ? 0 : used + GAP) + (int)strlen(meaning);
    }
    terminal_print(stdout, STYLE_PLAIN, "\n");
}

/* The grid, and the side of the surrounding wall that an illegal move runs into. */
static Area whole_area(const Maze *maze, Cell focus) {
    const int row = maze_row(maze, focus), column = maze_column(maze, focus);
    const int top = MIN(row, 1), left = MIN(column, 1);
    return (Area){top, left, MAX(row, maze->rows) - top + 1, MAX(column, maze->columns) - left + 1};
}

static void print_large_maze(Picture *picture, Area whole) {
    const Trail *const first = &picture->trails[0];
    const View reduced = {whole, divide_up(whole.rows, REDUCED_ROWS),
                          divide_up(whole.columns, picture->room), 1};
    terminal_print(stdout, STYLE_PLAIN, "The whole maze, %d x %d cells to a character:\n",
                   reduced.rows_a_line, reduced.columns_a_symbol);
    print_view(picture, reduced);

    const int row = maze_row(first->maze, first->focus);
    const int column = maze_column(first->maze, first->focus);
    Area near = {0, 0, MIN(whole.rows, CLOSE_UP_ROWS), MIN(whole.columns, picture->room / 2)};
    near.top = CLAMP(row - near.rows / 2, whole.top, whole.top + whole.rows - near.rows);
    near.left =
        CLAMP(column - near.columns / 2, whole.left, whole.left + whole.columns - near.columns);
    terminal_print(stdout, STYLE_PLAIN, "Around row %d, column %d:\n", row, column);
    print_view(picture, (View){near, 1, 1, 2});
}

void picture_print(const Panel *panels, int count, int width) {
    g_assert(count >= 1 && count <= PICTURE_MAX_PANELS);
    Picture picture = {.panels = panels, .count = count};
    for (int i = 0; i < count; i++) picture.trails[i] = trail_of(panels[i].route);
    const Area whole = whole_area(panels[0].route->end.maze, picture.trails[0].focus);
    picture.label_width = g_snprintf(NULL, 0, "%d", whole.rows);
    picture.room = (width - picture.label_width - 1) / count - GAP;
    if (whole.rows > PICTURE_MAX_ROWS || whole.columns > picture.room)
        print_large_maze(&picture, whole);
    else print_view(&picture, (View){whole, 1, 1, 2 * whole.columns - 1 <= picture.room ? 2 : 1});
    print_key(&picture, width);
    for (int i = 0; i < count; i++) trail_clear(&picture.trails[i]);
}
