/* The portable core's Scanner and its faults, joined to paths and GError. */
#ifndef GEN_MAZE_INPUT_FILE_H
#define GEN_MAZE_INPUT_FILE_H

#include "solver/reader.h"
#include "toolkit/base/failure.h"
#include "toolkit/base/file_set.h"
#include "toolkit/base/text_file.h"

typedef struct {
    const char *name; /* for messages: the path, or "<stdin>" */
    FILE *file;
    Scanner scanner;
} InputFile;

/* "-" is standard input. `path` must outlive the file. */
bool input_file_open(InputFile *input, const char *path, GError **error);

/* Fails if the file seemed to end only because reading it failed. */
bool input_file_check_read(const InputFile *input, GError **error);

/* Harmless on a zeroed InputFile. */
void input_file_close(InputFile *input);

static inline Place place_of(InputPlace place) { return (Place){place.line, place.column}; }

static inline Scanner scanner_of_gbytes(GBytes *bytes) {
    return scanner_of_bytes(bytes_start(bytes), bytes ? g_bytes_get_size(bytes) : 0);
}

/* Sets `error` to "name:line:column: message" and returns false. */
bool fail_at_fault(GError **error, Status status, const char *name, const InputFault *fault);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InputFile, input_file_close)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scanner, scanner_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Maze, maze_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Text, text_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solver, solver_free)

#endif
