/* Counts the fewest pushes in a maze that fits in a 64-bit word, with one bit for each cell and
 * eight bits for each row.
 *
 * It is a breadth-first search over (box, side), so the first layer that puts the box on the
 * target gives the answer. But it moves a whole layer at once. For each side, one word holds
 * every cell where the box can be with the player on that side, and a push of all those boxes is
 * one shift.
 *
 * Between pushes, the player must be given every side that can be reached. Going round the free
 * corners of the box takes a few ANDs for all cells together, and nearly always settles it.
 * Where it leaves a side in doubt from which a new push could be made, the floor is flooded for
 * that one cell of the box. So no side is missed, and none is added that cannot be reached. */
#include "solver/bitboard.h"

typedef uint64_t Board;

/* Box cells, by the side on which the player stands. */
typedef struct {
    Board north, south, west, east;
} Stands;

/* Box cells that the player can pass round at that corner. */
typedef struct {
    Board north_west, north_east, south_west, south_east;
} Corners;

static inline Board board_north(Board board) { return board >> 8; }
static inline Board board_south(Board board) { return board << 8; }
static inline Board board_west(Board board) { return board >> 1; }
static inline Board board_east(Board board) { return board << 1; }

static inline Board board_of_cell(const Maze *maze, Cell cell) {
    return (Board)1 << ((maze_row(maze, cell) - 1) * 8 + maze_column(maze, cell) - 1);
}

/* Each byte is 0 or 1. The factor has bit 56 - 7i set for each i from 0 to 7, which moves byte i's
 * bit from place 8i to place 56 + i. No two bits of the product meet, so its top byte is the row.
 */
static Board board_of_floor(const Maze *maze) {
    const Board row_mask = ((Board)1 << maze->columns) - 1;
    Board board = 0;
    for (int row = 0; row < maze->rows; row++) {
        const uint8_t *const at = maze->is_floor + maze_cell(maze, row + 1, 1);
        const Board bytes = (Board)at[0] | (Board)at[1] << 8 | (Board)at[2] << 16 |
                            (Board)at[3] << 24 | (Board)at[4] << 32 | (Board)at[5] << 40 |
                            (Board)at[6] << 48 | (Board)at[7] << 56;
        board |= (bytes * 0x0102040810204080U >> 56 & row_mask) << 8 * row;
    }
    return board;
}

static inline Board board_spread(Board board, Board floor) {
    return (board | board_north(board) | board_south(board) | board_west(board) |
            board_east(board)) &
           floor;
}

/* Stops early once it holds all of `wanted`. Four steps a test cost less than guessing the end. */
static inline Board board_flood(Board reached, Board floor, Board wanted) {
    for (;;) {
        const Board before = board_spread(board_spread(board_spread(reached, floor), floor), floor);
        reached = board_spread(before, floor);
        if (((reached ^ before) == 0) | ((wanted & ~reached) == 0)) return reached;
    }
}

static inline Stands stands_beside(Board players, Board boxes) {
    const Stands stands = {board_south(players) & boxes, board_north(players) & boxes,
                           board_east(players) & boxes, board_west(players) & boxes};
    return stands;
}

static inline Board stands_players(Stands stands, Board box) {
    return board_north(stands.north & box) | board_south(stands.south & box) |
           board_west(stands.west & box) | board_east(stands.east & box);
}

static inline Board stands_boxes(Stands stands) {
    return stands.north | stands.south | stands.west | stands.east;
}

static inline Stands stands_union(Stands a, Stands b) {
    const Stands stands = {a.north | b.north, a.south | b.south, a.west | b.west, a.east | b.east};
    return stands;
}

static inline Stands stands_without(Stands a, Stands b) {
    const Stands stands = {a.north & ~b.north, a.south & ~b.south, a.west & ~b.west,
                           a.east & ~b.east};
    return stands;
}

/* Two laps are enough, since no side is more than three corners away. */
static inline Stands stands_round_corners(Stands at, Corners clear) {
    for (int lap = 0; lap < 2; lap++) {
        at.west |= (at.north & clear.north_west) | (at.south & clear.south_west);
        at.east |= (at.north & clear.north_east) | (at.south & clear.south_east);
        at.north |= (at.west & clear.north_west) | (at.east & clear.north_east);
        at.south |= (at.west & clear.south_west) | (at.east & clear.south_east);
    }
    return at;
}

/* Adds the stands among `unused` that the player can walk to. */
static inline Stands stands_walked_to(Stands at, Stands unused, Corners clear, Board floor) {
    at = stands_round_corners(at, clear);
    const Stands doubtful = stands_without(unused, at);
    for (Board boxes = stands_boxes(doubtful) & stands_boxes(at); boxes; boxes &= boxes - 1) {
        const Board box = boxes & (0 - boxes);
        const Board reached =
            board_flood(stands_players(at, box), floor ^ box, stands_players(doubtful, box));
        at = stands_union(at, stands_beside(reached, box));
    }
    return at;
}

int64_t bitboard_pushes(const Maze *maze) {
    const Board floor = board_of_floor(maze);
    const Board box = board_of_cell(maze, maze->box), target = board_of_cell(maze, maze->target);
    const Stands room = stands_beside(floor, floor);
    const Corners clear = {room.north & room.west & board_south(room.west),
                           room.north & room.east & board_south(room.east),
                           room.south & room.west & board_north(room.west),
                           room.south & room.east & board_north(room.east)};
    const Board upright = room.north & room.south, level = room.west & room.east;
    Stands unused = {upright, upright, level, level};
    Stands at = stands_beside(
        board_flood(board_of_cell(maze, maze->player), floor ^ box, stands_players(unused, box)),
        box);
    for (int64_t pushes = 1;; pushes++) {
        const Stands pushed = {
            board_south(at.north & unused.north), board_north(at.south & unused.south),
            board_east(at.west & unused.west), board_west(at.east & unused.east)};
        if (stands_boxes(pushed) & target) return pushes;
        if (stands_boxes(pushed) == 0) return PUSHES_IMPOSSIBLE;
        unused = stands_without(unused, at);
        at = stands_walked_to(pushed, unused, clear, floor);
    }
}
