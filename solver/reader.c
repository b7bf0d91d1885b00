/* Rows are read as lines, not as a stream of cells: only so can a swapped header or a short row be
 * told from a maze of another shape. */
#include "solver/reader.h"

#include <inttypes.h>
#include <string.h>

#define UTF8_NO_BREAK_SPACE "\xC2\xA0"

static void reader_use_variant(MazeReader *reader, const Variant *variant) {
    reader->variant = variant;
    memset(reader->tile_of_byte, TILE_COUNT, sizeof reader->tile_of_byte);
    for (int tile = 0; variant && tile < TILE_COUNT; tile++) {
        const int symbol = (unsigned char)variant->symbols[tile];
        reader->tile_of_byte[symbol] = (uint8_t)tile;
        if (symbol >= 'A' && symbol <= 'Z' &&
            variant_tile(variant, symbol - 'A' + 'a') == TILE_COUNT)
            reader->tile_of_byte[symbol - 'A' + 'a'] = (uint8_t)tile;
    }
}

MazeReader reader_start(Scanner *scanner, const Variant *variant) {
    MazeReader reader;
    memset(&reader, 0, sizeof reader);
    reader.scanner = scanner;
    reader.line = 1;
    reader_use_variant(&reader, variant);
    scanner_take(scanner, UTF8_BOM);
    reader.line_offset = scanner_offset(scanner);
    return reader;
}

static inline InputPlace reader_place(const MazeReader *reader) {
    const InputPlace place = {reader->line,
                              scanner_offset(reader->scanner) - reader->line_offset + 1};
    return place;
}

static inline bool ends_line(int byte) { return byte == '\n' || byte == '\r' || byte == EOF; }

/* Both return the byte that they stop at. */
static inline int reader_skip_blanks(MazeReader *reader) {
    for (;;) {
        const int byte = scanner_peek(reader->scanner);
        if (byte == ' ' || byte == '\t') reader->scanner->next++;
        else if (byte < 0x80 || !scanner_take(reader->scanner, UTF8_NO_BREAK_SPACE)) return byte;
    }
}

static inline int reader_skip_empty_lines(MazeReader *reader) {
    int byte;
    while ((byte = reader_skip_blanks(reader)) == '\n' || byte == '\r') {
        reader->scanner->next++;
        if (byte == '\r' && scanner_peek(reader->scanner) == '\n') reader->scanner->next++;
        reader->line++;
        reader->line_offset = scanner_offset(reader->scanner);
    }
    return byte;
}

static bool reader_lacks_header(MazeReader *reader, InputPlace place, int byte,
                                bool touches_number) {
    if (scanner_sees_utf16(reader->scanner)) return fault_set(&reader->fault, place, UTF16_MESSAGE);
    const bool is_lone_number = ends_line(byte) && reader->mazes == 0 && reader->announced == 0;
    const char *const hint =
        is_lone_number
            ? "a number of mazes comes first only in a problem whose notation has \"cases: count\""
        : reader->mazes == 0 ? NO_TITLE_HINT
                             : "the maze above may have more rows than its header says";
    return fault_set(&reader->fault, place,
                     "expected a header of two numbers, such as \"5 7\", but found %s; %s%s",
                     byte_name(byte).text,
                     touches_number && !ends_line(byte) ? "part them with a plain space; " : "",
                     hint);
}

static bool reader_read_header(MazeReader *reader, int sides[2]) {
    reader->header = reader_place(reader);
    for (int i = 0; i < 2; i++) {
        const int adjacent = scanner_peek(reader->scanner), byte = reader_skip_blanks(reader);
        if (!byte_is_digit(byte))
            return reader_lacks_header(reader, reader_place(reader), byte,
                                       i == 1 && byte == adjacent);
        sides[i] = scanner_take_number(reader->scanner, MAZE_MAX_SIDE + 1);
    }
    const int byte = reader_skip_blanks(reader);
    if (!ends_line(byte))
        return fault_set(&reader->fault, reader_place(reader),
                         "a header is two numbers alone on a line, but %s follows; %s",
                         byte_name(byte).text,
                         reader->mazes == 0 ? "if the line breaks were lost, put them back"
                                            : "a line break is lost, or the maze above has more "
                                              "rows than its header says");
    if ((sides[0] == 0) != (sides[1] == 0) || sides[0] > MAZE_MAX_SIDE || sides[1] > MAZE_MAX_SIDE)
        return fault_set(&reader->fault, reader->header,
                         "a maze has 1 to %d rows and 1 to %d columns", MAZE_MAX_SIDE,
                         MAZE_MAX_SIDE);
    return true;
}

/* Takes a row spelt exactly as pushkit writes it, with no branch for a cell. If it is anything
 * else, takes nothing and leaves the pieces as they were. Returns how many cells it took. */
static inline int reader_take_plain_row(MazeReader *reader, Maze *maze, int row) {
    const int columns = maze->columns;
    const size_t pitch = reader->variant->spaced ? 2 : 1,
                 length = (size_t)(columns - 1) * pitch + 1;
    if (!scanner_has(reader->scanner, length + 1)) return 0;
    const unsigned char *const bytes = (const unsigned char *)reader->scanner->next;
    const Cell first = maze_cell(maze, row, 1);
    uint8_t *const is_floor = maze->is_floor + first;
    Cell last_of[TILE_COUNT + 1] = {0, 0, maze->player, maze->box, maze->target, 0};
    int pieces = (maze->player != 0) + (maze->box != 0) + (maze->target != 0);
    int strays = bytes[length] > ' ';
    for (int i = 0; i < columns; i++) {
        const int tile = reader->tile_of_byte[bytes[(size_t)i * pitch]];
        is_floor[i] = tile != TILE_WALL;
        last_of[tile] = first + i;
        pieces += tile > TILE_FLOOR;
    }
    for (size_t i = 1; pitch == 2 && i < length; i += 2) strays |= bytes[i] ^ ' ';
    if (strays || pieces != (last_of[TILE_PLAYER] != 0) + (last_of[TILE_BOX] != 0) +
                                (last_of[TILE_TARGET] != 0))
        return 0;
    maze->player = last_of[TILE_PLAYER];
    maze->box = last_of[TILE_BOX];
    maze->target = last_of[TILE_TARGET];
    reader->scanner->next += length;
    return columns;
}

static bool reader_take_cell(MazeReader *reader, Maze *maze, int row, int64_t column, int byte) {
    const Variant *const variant = reader->variant;
    const InputPlace place = reader_place(reader);
    const Tile tile = (Tile)reader->tile_of_byte[byte];
    if (tile == TILE_COUNT && column == 1 && row > 1 && byte_is_digit(byte) && !variant->spaced)
        return fault_set(&reader->fault, place,
                         "the header on line %" PRId64 " says %d rows, but a number follows row %d",
                         reader->header.line, maze->rows, row - 1);
    if (tile == TILE_COUNT && column > maze->columns && byte_is_digit(byte))
        return fault_set(&reader->fault, place,
                         "row %d runs on past the %d columns that the header on line %" PRId64
                         " says; were line breaks lost?",
                         row, maze->columns, reader->header.line);
    if (tile == TILE_COUNT) return fault_unknown_cell(&reader->fault, place, variant, byte);
    reader->scanner->next++;
    if (variant->spaced && byte_is_digit(byte) && byte_is_digit(scanner_peek(reader->scanner)))
        return fault_set(&reader->fault, place,
                         "a cell is one digit, but two stand together; put back the space or the "
                         "line break between them");
    if (column > maze->columns) return true;
    if (tile > TILE_FLOOR && maze_piece(maze, tile))
        return fault_second_piece(&reader->fault, place, variant, tile);
    maze_put(maze, maze_cell(maze, row, (int)column), tile);
    return true;
}

static bool reader_wrong_width(MazeReader *reader, const Maze *maze, int row, int64_t cells) {
    const InputPlace place = {reader->line, 1};
    if (row == 1 && cells == maze->rows)
        return fault_set(&reader->fault, reader->header,
                         "the header's rows and columns look swapped: it says %d columns, but the "
                         "first row has %" PRId64 " cells; a %s header is \"%s\"",
                         maze->columns, cells,
                         variant_is_classic(reader->variant) ? reader->variant->name : "maze's",
                         variant_header_form(reader->variant));
    return fault_set(&reader->fault, place,
                     "row %d has %" PRId64 " cells, but the header on line %" PRId64
                     " says %d columns%s",
                     row, cells, reader->header.line, maze->columns,
                     cells >= 2 * (int64_t)maze->columns ? "; were line breaks lost?" : "");
}

static bool reader_read_row(MazeReader *reader, Maze *maze, int row) {
    if (reader_skip_empty_lines(reader) == EOF)
        return fault_set(&reader->fault, reader_place(reader),
                         "the file ends after %d of the %d rows that the header on line %" PRId64
                         " says",
                         row - 1, maze->rows, reader->header.line);
    int64_t cells = reader_take_plain_row(reader, maze, row);
    for (int byte; !ends_line(byte = reader_skip_blanks(reader));)
        if (!reader_take_cell(reader, maze, row, ++cells, byte)) return false;
    return cells == maze->columns || reader_wrong_width(reader, maze, row, cells);
}

static bool reader_read_maze(MazeReader *reader, Maze *maze, const int sides[2]) {
    if (!reader->variant)
        reader_use_variant(reader, variant_spelling(reader_skip_empty_lines(reader)));
    const bool columns_first = reader->variant->columns_first;
    maze_reset(maze, sides[columns_first], sides[!columns_first], TILE_WALL);
    for (int row = 1; row <= maze->rows; row++)
        if (!reader_read_row(reader, maze, row)) return false;
    return fault_check_pieces(&reader->fault, reader->header, reader->variant, maze);
}

static bool reader_close(MazeReader *reader) {
    const int64_t line = reader->line;
    reader->closed = true;
    const int byte = reader_skip_empty_lines(reader);
    if (byte == EOF) return true;
    return fault_set(&reader->fault, reader_place(reader),
                     "text follows the closing \"0 0\" on line %" PRId64
                     ", beginning with %s; remove the text, or that line if more mazes follow",
                     line, byte_name(byte).text);
}

static bool reader_read_count(MazeReader *reader) {
    if (scanner_sees_utf16(reader->scanner))
        return fault_set(&reader->fault, reader_place(reader), UTF16_MESSAGE);
    int byte = scanner_peek(reader->scanner);
    if (!byte_is_digit(byte))
        return fault_set(&reader->fault, reader_place(reader),
                         "expected the number of mazes, but found %s", byte_name(byte).text);
    reader->announced = scanner_take_number(reader->scanner, INT32_MAX);
    byte = reader_skip_blanks(reader);
    return ends_line(byte) ||
           fault_set(&reader->fault, reader_place(reader),
                     "the first line is the number of mazes alone, but %s follows",
                     byte_name(byte).text);
}

/* Whether the file may end here, before `byte`, and whether it must. READ_MAZE if it goes on. */
static ReadResult reader_check_end(MazeReader *reader, Framing cases, int byte) {
    const bool is_counted = cases == CASES_COUNT || cases == CASES_SINGLE;
    const bool is_due = is_counted && reader->mazes == reader->announced;
    if (byte != EOF && !is_due) return READ_MAZE;
    if (byte == EOF && (is_due || !is_counted)) {
        reader->closed = reader->closed || cases != CASES_TERMINATOR;
        return READ_END;
    }
    if (byte == EOF)
        fault_set(&reader->fault, reader_place(reader),
                  "the file ends after %" PRId64 " of the %" PRId64
                  " mazes that its first line says",
                  reader->mazes, reader->announced);
    else
        fault_set(&reader->fault, reader_place(reader),
                  "text follows maze %" PRId64 ", beginning with %s, but %s", reader->mazes,
                  byte_name(byte).text,
                  cases == CASES_COUNT ? "the first line says that there are no more"
                                       : "a file has only one maze");
    return READ_FAULT;
}

static bool reader_open(MazeReader *reader, Framing cases) {
    if (reader_skip_empty_lines(reader) == EOF)
        return fault_set(&reader->fault, reader_place(reader), "the file is empty; expected mazes");
    if (cases == CASES_SINGLE) reader->announced = 1;
    return cases != CASES_COUNT || reader_read_count(reader);
}

ReadResult reader_next(MazeReader *reader, Maze *maze) {
    const Framing cases = reader->variant ? reader->variant->cases : CASES_TERMINATOR;
    if (reader->mazes == 0 && !reader->closed && !reader_open(reader, cases)) return READ_FAULT;
    const ReadResult ahead = reader_check_end(reader, cases, reader_skip_empty_lines(reader));
    if (ahead != READ_MAZE) return ahead;
    int sides[2] = {0, 0};
    if (!reader_read_header(reader, sides)) return READ_FAULT;
    if (sides[0] == 0 && cases != CASES_TERMINATOR) {
        fault_set(&reader->fault, reader->header,
                  "expected a maze, but found \"0 0\"; this problem's files have no such line");
        return READ_FAULT;
    }
    if (sides[0] == 0) return reader_close(reader) ? READ_END : READ_FAULT;
    if (!reader_read_maze(reader, maze, sides)) return READ_FAULT;
    reader->mazes++;
    return READ_MAZE;
}
