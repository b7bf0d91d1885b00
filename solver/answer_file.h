/* Answers a whole file of mazes, in the memory that its largest maze needs. */
#ifndef SOLVER_ANSWER_FILE_H
#define SOLVER_ANSWER_FILE_H

#include "solver/reader.h"

/* Gives READ_END, READ_FAULT, or READ_MAZE if it stopped early because `output` failed. The answers
 * before a fault are written. */
ReadResult answer_file(MazeReader *reader, FILE *output);

#endif
