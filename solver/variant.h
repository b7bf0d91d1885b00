/* A variant is one version of the puzzle: how its files spell mazes, and what it asks for. It is
 * plain data. The two classic problems are presets, which a problem.yaml may change key by key.
 *
 * The notation stops at the edge of the program. Whatever a file says, a Maze holds tiles, and a
 * route is held in the letters NSWE and nswe until it is written. So no search knows a notation,
 * and none can change a maze or an optimum. */
#ifndef SOLVER_VARIANT_H
#define SOLVER_VARIANT_H

#include "solver/solve.h"

/* How a file tells where its mazes end. */
typedef enum {
    CASES_TERMINATOR, /* the line "0 0" follows the last */
    CASES_COUNT,      /* their number comes first, on a line of its own */
    CASES_SINGLE,
    CASES_EOF
} Framing;

/* The moves of ANSWER_PUSHES_MOVES are the pushes and the walks together. */
typedef enum { ANSWER_ROUTE, ANSWER_PUSHES, ANSWER_PUSHES_MOVES } AnswerKind;

/* The four walks and then the four pushes, each in the order of Direction. */
#define CLASSIC_LETTERS "nsweNSWE"
enum { LETTER_COUNT = 2 * DIRECTION_COUNT };

/* In a heading, this stands for the maze's number. */
#define HEADING_NUMBER "{k}"

/* No two symbols are the same, nor two letters, and `impossible` begins no other answer. */
typedef struct {
    const char *name; /* of the classic problem that it starts from */
    int classic_side; /* that problem's limit on rows and columns */
    Framing cases;
    bool empty_line_between_mazes;
    bool columns_first;  /* in the header */
    const char *symbols; /* indexed by Tile */
    bool spaced;         /* a space stands between cells */
    AnswerKind asks;
    const char *letters;    /* in the order of CLASSIC_LETTERS */
    const char *impossible; /* one word or several */
    const char *heading;    /* the line before each answer; "" for none */
    bool empty_line_after_answer;
} Variant;

extern const Variant variant_pushing_boxes;
extern const Variant variant_push;

/* The classic variants, then NULL. */
extern const Variant *const variants[];

/* NULL for an unknown name. */
const Variant *variant_named(const char *name);

/* Whether it is one of `variants`, unchanged. */
bool variant_is_classic(const Variant *variant);

/* The classic variant that has this byte as a cell; if none has, the first. */
const Variant *variant_spelling(int byte);

/* "rows columns" or "columns rows". */
const char *variant_header_form(const Variant *variant);

/* The tile that a byte spells exactly, or TILE_COUNT. */
Tile variant_tile(const Variant *variant, int byte);

/* Whether a byte is one of its letters for a move. */
bool variant_has_letter(const Variant *variant, int byte);

/* Turn moves, in place, from CLASSIC_LETTERS into the variant's letters, and back. A byte that is
 * no move becomes NOT_A_MOVE, which no variant has as a letter. */
void variant_spell_moves(const Variant *variant, char *moves, size_t count);
void variant_read_moves(const Variant *variant, char *moves, size_t count);
#define NOT_A_MOVE '?'

/* The line that closes a file of CASES_TERMINATOR. */
#define MAZE_FILE_END "0 0\n"

/* Each of these appends exact text. Mazes are numbered from 1. */

/* The header and the rows. */
void variant_write_maze(const Variant *variant, const Maze *maze, Text *output);

/* Maze `number` of a file of `count`, with whatever stands before and after it there. */
void variant_write_case(const Variant *variant, const Maze *maze, int64_t number, int64_t count,
                        Text *output);

/* Without a line break. */
void variant_write_heading(const Variant *variant, int64_t number, Text *output);

/* The whole output for one maze; nothing if its route is too long. */
SolveResult variant_write_answer(const Variant *variant, Solver *solver, const Maze *maze,
                                 int64_t number, Text *output);

#endif
