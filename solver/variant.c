#include "solver/variant.h"

#include <assert.h>
#include <string.h>

/* C++ before 2020 has no designated initializers, so comments name the fields. */
const Variant variant_pushing_boxes = {
    "pushing-boxes",
    /* classic_side */ 20,
    CASES_TERMINATOR,
    /* empty_line_between_mazes */ false,
    /* columns_first */ false,
    "#.SBT",
    /* spaced */ false,
    ANSWER_ROUTE,
    CLASSIC_LETTERS,
    "Impossible.",
    "Maze #" HEADING_NUMBER,
    /* empty_line_after_answer */ true,
};

const Variant variant_push = {
    "push",
    /* classic_side */ 7,
    CASES_TERMINATOR,
    /* empty_line_between_mazes */ false,
    /* columns_first */ true,
    "10423",
    /* spaced */ true,
    ANSWER_PUSHES,
    CLASSIC_LETTERS,
    "-1",
    /* heading */ "",
    /* empty_line_after_answer */ false,
};

const Variant *const variants[] = {&variant_pushing_boxes, &variant_push, NULL};

const Variant *variant_named(const char *name) {
    const Variant *const *variant = variants;
    while (*variant && strcmp((*variant)->name, name) != 0) variant++;
    return *variant;
}

bool variant_is_classic(const Variant *variant) { return variant == variant_named(variant->name); }

Tile variant_tile(const Variant *variant, int byte) {
    const char *const symbol = (const char *)memchr(variant->symbols, byte, TILE_COUNT);
    return symbol ? (Tile)(symbol - variant->symbols) : TILE_COUNT;
}

const Variant *variant_spelling(int byte) {
    for (const Variant *const *variant = variants; *variant; variant++)
        if (variant_tile(*variant, byte) != TILE_COUNT) return *variant;
    return variants[0];
}

const char *variant_header_form(const Variant *variant) {
    return variant->columns_first ? "columns rows" : "rows columns";
}

bool variant_has_letter(const Variant *variant, int byte) {
    return memchr(variant->letters, byte, LETTER_COUNT) != NULL;
}

static void change_letters(const char *from, const char *to, char *moves, size_t count) {
    char changed[256];
    memset(changed, NOT_A_MOVE, sizeof changed);
    for (int i = 0; i < LETTER_COUNT; i++) changed[(unsigned char)from[i]] = to[i];
    for (size_t i = 0; i < count; i++) moves[i] = changed[(unsigned char)moves[i]];
}

void variant_spell_moves(const Variant *variant, char *moves, size_t count) {
    change_letters(CLASSIC_LETTERS, variant->letters, moves, count);
}

void variant_read_moves(const Variant *variant, char *moves, size_t count) {
    change_letters(variant->letters, CLASSIC_LETTERS, moves, count);
}

void variant_write_maze(const Variant *variant, const Maze *maze, Text *output) {
    text_append_number(output, variant->columns_first ? maze->columns : maze->rows);
    text_append(output, " ");
    text_append_number(output, variant->columns_first ? maze->rows : maze->columns);
    text_append(output, "\n");
    const size_t columns = (size_t)maze->columns;
    for (int row = 1; row <= maze->rows; row++) {
        char *out = text_extend(output, variant->spaced ? 2 * columns : columns + 1);
        for (int column = 1; column <= maze->columns; column++) {
            if (variant->spaced && column > 1) *out++ = ' ';
            *out++ = variant->symbols[maze_tile(maze, maze_cell(maze, row, column))];
        }
        *out = '\n';
    }
}

void variant_write_case(const Variant *variant, const Maze *maze, int64_t number, int64_t count,
                        Text *output) {
    assert(number >= 1 && number <= count);
    if (number == 1 && variant->cases == CASES_COUNT) {
        text_append_number(output, count);
        text_append(output, "\n");
    }
    if (number > 1 && variant->empty_line_between_mazes) text_append(output, "\n");
    variant_write_maze(variant, maze, output);
    if (number == count && variant->cases == CASES_TERMINATOR) text_append(output, MAZE_FILE_END);
}

void variant_write_heading(const Variant *variant, int64_t number, Text *output) {
    const char *rest = variant->heading;
    for (const char *mark; (mark = strstr(rest, HEADING_NUMBER)) != NULL;) {
        const size_t length = (size_t)(mark - rest);
        memcpy(text_extend(output, length), rest, length);
        text_append_number(output, number);
        rest = mark + strlen(HEADING_NUMBER);
    }
    text_append(output, rest);
}

/* Appends nothing unless the maze can be solved. */
static SolveResult write_optimum(const Variant *variant, Solver *solver, const Maze *maze,
                                 Text *output) {
    Cost cost;
    if (variant->asks == ANSWER_PUSHES) {
        cost.pushes = solver_pushes(solver, maze);
        if (cost.pushes == PUSHES_IMPOSSIBLE) return SOLVE_IMPOSSIBLE;
        text_append_number(output, cost.pushes);
        return SOLVE_FOUND;
    }
    const size_t start = output->length;
    const SolveResult result =
        solver_route(solver, maze, &cost, variant->asks == ANSWER_ROUTE ? output : NULL);
    if (result != SOLVE_FOUND) return result;
    if (variant->asks == ANSWER_PUSHES_MOVES) {
        text_append_number(output, cost.pushes);
        text_append(output, " ");
        text_append_number(output, cost.pushes + cost.walks);
    } else if (memcmp(variant->letters, CLASSIC_LETTERS, LETTER_COUNT) != 0) {
        variant_spell_moves(variant, output->bytes + start, output->length - start);
    }
    return SOLVE_FOUND;
}

SolveResult variant_write_answer(const Variant *variant, Solver *solver, const Maze *maze,
                                 int64_t number, Text *output) {
    const size_t start = output->length;
    if (*variant->heading) {
        variant_write_heading(variant, number, output);
        *text_extend(output, 1) = '\n';
    }
    const SolveResult result = write_optimum(variant, solver, maze, output);
    if (result == SOLVE_IMPOSSIBLE) text_append(output, variant->impossible);
    *text_extend(output, 1) = '\n';
    if (variant->empty_line_after_answer) *text_extend(output, 1) = '\n';
    if (result == SOLVE_ROUTE_TOO_LONG) output->length = start;
    return result;
}
