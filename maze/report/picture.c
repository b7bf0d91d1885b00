#include "maze/report/picture.h"

#include "toolkit/report/terminal.h"

/* Where two fall on one character, the later one shows. */
typedef enum {
    MARK_FLOOR,
    MARK_WALL,
    MARK_WALKED,
    MARK_PUSHED_NORTH, /* these four are in the order of Direction */
    MARK_PUSHED_SOUTH,
    MARK_PUSHED_WEST,
    MARK_PUSHED_EAST,
    MARK_PUSHED_TWO_WAYS,
    MARK_PLAYER_STOPS,
    MARK_PLAYER,
    MARK_BOX,
    MARK_TARGET,
    MARK_BOX_STOPS,
    MARK_STRAYS,
    MARK_ILLEGAL,
    MARK_COUNT
} Mark;

/* What a route leaves on each cell of its maze. */
typedef struct {
    const Maze *maze;
    uint8_t *marks; /* a Mark for each Cell */
    Cell focus;     /* where a close-up should look */
} Trail;

/* Rows and columns count from 1. The ring of wall around the grid may be included. */
typedef struct {
    int top, left, rows, columns;
} Area;

static bool is_push(Mark mark) { return mark >= MARK_PUSHED_NORTH && mark <= MARK_PUSHED_TWO_WAYS; }

static Mark combine(Mark a, Mark b) {
    return is_push(a) && is_push(b) && a != b ? MARK_PUSHED_TWO_WAYS : MAX(a, b);
}

static void leave(Trail *trail, Cell cell, Mark mark) {
    trail->marks[cell] = (uint8_t)combine(trail->marks[cell], mark);
}

static void leave_moves(Trail *trail, const Route *route) {
    Replay replay = replay_start(trail->maze);
    for (size_t i = 0; i < route->legal; i++) {
        const Cell box = replay.box;
        replay_move(&replay, route->moves[i]);
        if (replay.box == box) leave(trail, replay.player, MARK_WALKED);
        else leave(trail, box, (Mark)(MARK_PUSHED_NORTH + move_direction(route->moves[i])));
    }
}

/* The cell that the illegal move, or the box that it pushes, would enter. */
static Cell blocked_cell(const Route *route) {
    Replay replay = route->end;
    const char move = route->moves[route->legal];
    const MoveResult result = replay_move(&replay, move);
    if (result == MOVE_UNKNOWN_LETTER) return replay.player;
    return (result == MOVE_PUSHES_BOX_INTO_WALL ? replay.box : replay.player) +
           maze_step(replay.maze, move_direction(move));
}

static void leave_ending(Trail *trail, const Route *route) {
    const Replay end = route->end;
    if (end.box != trail->maze->target || route->mistake == MISTAKE_ILLEGAL) {
        leave(trail, end.player, MARK_PLAYER_STOPS);
        if (end.box != trail->maze->box) leave(trail, end.box, MARK_BOX_STOPS);
        trail->focus = end.box;
    }
    if (route->mistake == MISTAKE_NONE || route->mistake == MISTAKE_SHORT) return;
    const bool illegal = route->mistake == MISTAKE_ILLEGAL;
    trail->focus =
        illegal ? blocked_cell(route) : route_position(route, route->mistake_at + 1).player;
    leave(trail, trail->focus, illegal ? MARK_ILLEGAL : MARK_STRAYS);
}

static Trail trail_of(const Route *route) {
    const Maze *const maze = route->end.maze;
    Trail trail = {maze, g_new(uint8_t, maze_cell_count(maze)), maze->box};
    for (size_t cell = 0; cell < maze_cell_count(maze); cell++)
        trail.marks[cell] = maze->is_floor[cell] ? MARK_FLOOR : MARK_WALL;
    leave(&trail, maze->player, MARK_PLAYER);
    leave(&trail, maze->box, MARK_BOX);
    leave(&trail, maze->target, MARK_TARGET);
    if (!route->moves) return trail;
    leave_moves(&trail, route);
    leave_ending(&trail, route);
    return trail;
}

static void trail_clear(Trail *trail) { g_clear_pointer(&trail->marks, g_free); }

/* The one mark that stands for an area. Bare ground counts as wall if half of it is. */
static Mark trail_mark(const Trail *trail, Area area) {
    const Maze *const maze = trail->maze;
    Mark shown = MARK_FLOOR;
    int walls = 0;
    for (int row = area.top; row < area.top + area.rows; row++) {
        for (int column = area.left; column < area.left + area.columns; column++) {
            const Mark mark = trail->marks[maze_cell(maze, row, column)];
            shown = combine(shown, mark);
            walls += mark == MARK_WALL;
        }
    }
    return shown == MARK_WALL && 2 * walls < area.rows * area.columns ? MARK_FLOOR : shown;
}

/* Either picture of a large maze fits a terminal of 24 lines with its heading. */
enum { GAP = 3, REDUCED_ROWS = 20, CLOSE_UP_ROWS = 15 };

typedef struct {
    char symbol;
    Style style;
    const char *meaning; /* NULL if the key leaves it out */
} Symbol;

static const Symbol symbols[MARK_COUNT] = {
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
} Viewport;

static int divide_up(int whole, int part) { return (whole + part - 1) / part; }

static int panel_width(const Picture *picture, Viewport view) {
    int width = divide_up(view.area.columns, view.columns_a_symbol) * view.pitch - view.pitch + 1;
    for (int i = 0; i < picture->count; i++)
        width = MAX(width, (int)strlen(picture->panels[i].title));
    return width + GAP;
}

static void pad_to(GString *line, int length) {
    while ((int)line->len < length) g_string_append_c(line, ' ');
}

/* The titles, then column numbers, each of which begins above its column. */
static void print_heading(const Picture *picture, Viewport view) {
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

static void print_line(Picture *picture, Viewport view, int row) {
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
            terminal_print(stdout, symbols[mark].style, "%*c", at + 1 - printed,
                           symbols[mark].symbol);
            printed = at + 1;
            at += view.pitch;
        }
    }
    terminal_print(stdout, STYLE_PLAIN, "\n");
}

static void print_view(Picture *picture, Viewport view) {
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
        const char *const meaning = symbols[mark].meaning;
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
    const Viewport reduced = {whole, divide_up(whole.rows, REDUCED_ROWS),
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
    print_view(picture, (Viewport){near, 1, 1, 2});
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
    else
        print_view(&picture,
                   (Viewport){whole, 1, 1, 2 * whole.columns - 1 <= picture.room ? 2 : 1});
    print_key(&picture, width);
    for (int i = 0; i < count; i++) trail_clear(&picture.trails[i]);
}
