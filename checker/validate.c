#include "checker/validate.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const Variant *variant;
    MazeLimits limits;
    const Requirements *require;
    Solver *solver; /* NULL if nothing is required */
    Scanner *scanner;
    InputFault *fault;
    int64_t line, line_offset;
    int64_t cells; /* of the mazes so far */
    Maze maze;
} Validation;

static InputPlace validation_place(const Validation *validation) {
    const InputPlace place = {validation->line,
                              scanner_offset(validation->scanner) - validation->line_offset + 1};
    return place;
}

#define LOST_BREAKS_HINT "; were line breaks lost?"

static bool validation_unexpected(Validation *validation, const char *expected, const char *hint) {
    const int byte = scanner_peek(validation->scanner);
    return fault_set(validation->fault, validation_place(validation), "expected %s, but found %s%s",
                     expected, byte_name(byte).text,
                     byte == '\r' ? "; lines end in LF alone" : hint);
}

static bool digit_is_near(Scanner *scanner) {
    return byte_is_digit(scanner_peek(scanner)) ||
           (scanner_has(scanner, 2) && byte_is_digit(scanner->next[1]));
}

static bool validation_expect(Validation *validation, char byte) {
    if (scanner_peek(validation->scanner) != byte)
        return validation_unexpected(
            validation, byte_name(byte).text,
            byte == '\n' && digit_is_near(validation->scanner) ? LOST_BREAKS_HINT : "");
    validation->scanner->next++;
    if (byte != '\n') return true;
    validation->line++;
    validation->line_offset = scanner_offset(validation->scanner);
    return true;
}

typedef struct {
    InputPlace place;
    int length;
} HeaderSide;

static bool validate_number(Validation *validation, const char *expected, HeaderSide *side) {
    Scanner *const scanner = validation->scanner;
    const InputPlace place = side->place = validation_place(validation);
    const int first = scanner_peek(scanner);
    if (!byte_is_digit(first))
        return validation_unexpected(validation, expected,
                                     place.line == 1 && first > ' ' ? "; " NO_TITLE_HINT : "");
    if (first == '0' && scanner_has(scanner, 2) && byte_is_digit(scanner->next[1]))
        return fault_set(validation->fault, place, "a number has a leading zero; remove it");
    side->length = scanner_take_number(scanner, INT32_MAX);
    return true;
}

static bool validate_side(Validation *validation, HeaderSide side, const char *name, int limit) {
    const int most = limit < MAZE_MAX_SIDE ? limit : MAZE_MAX_SIDE;
    return side.length <= most ||
           fault_set(validation->fault, side.place, "too many %s; the limit is %d", name, most);
}

/* The limits come last: in a line that is no header, a large number is not the fault. */
static bool validate_header(Validation *validation, int *rows, int *columns) {
    const bool columns_first = validation->variant->columns_first;
    HeaderSide sides[2] = {{{0, 0}, 0}, {{0, 0}, 0}};
    const bool may_close = validation->variant->cases == CASES_TERMINATOR;
    if (!validate_number(validation, may_close ? "a header or the closing \"0 0\"" : "a header",
                         &sides[0]) ||
        !validation_expect(validation, ' ') ||
        !validate_number(validation, "a number", &sides[1]) ||
        !validation_expect(validation, '\n') ||
        !validate_side(validation, sides[columns_first], "rows", validation->limits.rows) ||
        !validate_side(validation, sides[!columns_first], "columns", validation->limits.columns))
        return false;
    *rows = sides[columns_first].length;
    *columns = sides[!columns_first].length;
    return (*rows > 0 && *columns > 0) || (may_close && *rows == *columns) ||
           fault_set(validation->fault, sides[0].place,
                     "a maze has at least one row and one column");
}

static bool validate_width(Validation *validation, int row, int cells) {
    const Maze *const maze = &validation->maze;
    const bool swapped =
        row == 1 && (cells < maze->columns ? cells == maze->rows : maze->rows > maze->columns);
    const char *const hint = swapped ? "; rows and columns may be swapped, as a header is "
                             : cells > maze->columns && row < maze->rows ? LOST_BREAKS_HINT
                                                                         : "";
    return fault_set(validation->fault, validation_place(validation),
                     "row %d has %s than the %d cells that the header says%s%s", row,
                     cells < maze->columns ? "fewer" : "more", maze->columns, hint,
                     swapped ? variant_header_form(validation->variant) : "");
}

static bool validate_row(Validation *validation, int row) {
    const Variant *const variant = validation->variant;
    Scanner *const scanner = validation->scanner;
    Maze *const maze = &validation->maze;
    for (int column = 1; column <= maze->columns; column++) {
        if (column > 1 && scanner_peek(scanner) == '\n')
            return validate_width(validation, row, column - 1);
        if (column > 1 && variant->spaced && !validation_expect(validation, ' ')) return false;
        const int byte = scanner_peek(scanner);
        const Tile tile = variant_tile(variant, byte);
        if (tile == TILE_COUNT)
            return fault_unknown_cell(validation->fault, validation_place(validation), variant,
                                      byte);
        if (tile > TILE_FLOOR && maze_piece(maze, tile))
            return fault_second_piece(validation->fault, validation_place(validation), variant,
                                      tile);
        maze_put(maze, maze_cell(maze, row, column), tile);
        scanner->next++;
    }
    const size_t next_cell = variant->spaced ? 1 : 0;
    if (scanner_has(scanner, next_cell + 1) && (!variant->spaced || *scanner->next == ' ') &&
        variant_tile(variant, scanner->next[next_cell]) != TILE_COUNT)
        return validate_width(validation, row, maze->columns + 1);
    return validation_expect(validation, '\n');
}

static bool validate_count(Validation *validation, InputPlace place, int64_t count) {
    if (count == 0) return fault_set(validation->fault, place, "a test has at least one maze");
    return count <= validation->limits.mazes ||
           fault_set(validation->fault, place, "too many mazes; the limit is %" PRId64,
                     validation->limits.mazes);
}

/* Sets how many mazes the file must hold, or leaves `*announced` if the framing does not say. */
static bool validate_opening(Validation *validation, int64_t *announced) {
    HeaderSide count = {{0, 0}, 0};
    if (validation->variant->cases == CASES_SINGLE) *announced = 1;
    if (validation->variant->cases != CASES_COUNT) return true;
    if (!validate_number(validation, "the number of mazes", &count)) return false;
    if (scanner_peek(validation->scanner) == ' ')
        return validation_unexpected(validation, "the end of the line",
                                     "; the first line is the number of mazes alone");
    *announced = count.length;
    return validation_expect(validation, '\n') &&
           validate_count(validation, count.place, *announced);
}

static bool validate_maze(Validation *validation, InputPlace header, int rows, int columns) {
    validation->cells += (int64_t)rows * columns;
    if (validation->limits.cells && validation->cells > validation->limits.cells)
        return fault_set(validation->fault, header,
                         "with this maze the file has too many cells; the limit is %" PRId64,
                         validation->limits.cells);
    maze_reset(&validation->maze, rows, columns, TILE_WALL);
    for (int row = 1; row <= rows; row++)
        if (!validate_row(validation, row)) return false;
    return fault_check_pieces(validation->fault, header, validation->variant, &validation->maze) &&
           (!validation->solver ||
            requirements_check(validation->require, validation->solver, &validation->maze, header,
                               validation->fault));
}

static bool validate_mazes(Validation *validation) {
    const Variant *const variant = validation->variant;
    int64_t announced = INT64_MAX;
    if (!validate_opening(validation, &announced)) return false;
    for (int64_t count = 0; count < announced; count++) {
        const int next = scanner_peek(validation->scanner);
        if (next == EOF && count > 0 && variant->cases == CASES_EOF) return true;
        const bool wants_gap = count > 0 && variant->empty_line_between_mazes;
        const bool has_gap = wants_gap && next == '\n' && validation_expect(validation, '\n');
        const InputPlace header = validation_place(validation);
        int rows = 0, columns = 0;
        if (!validate_header(validation, &rows, &columns)) return false;
        if (rows == 0 && has_gap)
            return fault_set(validation->fault, header,
                             "no empty line stands before the closing \"0 0\"");
        if (rows == 0) return validate_count(validation, header, count);
        if (wants_gap && !has_gap)
            return fault_set(validation->fault, header, "expected an empty line between two mazes");
        if (!validate_count(validation, header, count + 1) ||
            !validate_maze(validation, header, rows, columns))
            return false;
    }
    return true;
}

const Variant *validate_guess_variant(Scanner *input) {
    scanner_has(input, 1);
    const char *const line_end =
        (const char *)memchr(input->next, '\n', (size_t)(input->end - input->next));
    return variant_spelling(line_end && line_end + 1 < input->end ? line_end[1] : EOF);
}

bool validate_input(const Variant *variant, MazeLimits limits, Scanner *input, InputFault *fault) {
    return validate_subtask_input(variant, limits, NULL, input, fault);
}

bool validate_subtask_input(const Variant *variant, MazeLimits limits, const Requirements *require,
                            Scanner *input, InputFault *fault) {
    const InputPlace start = {1, 1};
    if (scanner_sees_utf16(input)) return fault_set(fault, start, UTF16_MESSAGE);
    if (scanner_take(input, UTF8_BOM))
        return fault_set(fault, start, "the file begins with a byte order mark (BOM); remove it");
    Validation validation;
    memset(&validation, 0, sizeof validation);
    validation.variant = variant;
    validation.limits = limits;
    validation.require = require;
    validation.solver = require && requirements_are_given(require) ? solver_new() : NULL;
    validation.scanner = input;
    validation.fault = fault;
    validation.line = 1;
    const bool valid = validate_mazes(&validation) &&
                       (scanner_peek(input) == EOF ||
                        validation_unexpected(&validation,
                                              variant->cases == CASES_TERMINATOR
                                                  ? "the end of the file after \"0 0\""
                                                  : "the end of the file after the last maze",
                                              ""));
    if (validation.solver) solver_free(validation.solver);
    maze_free(&validation.maze);
    return valid;
}
