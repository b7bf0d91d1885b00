#include "checker/check.h"

#include <inttypes.h>
#include <string.h>

#include "checker/answer.h"

/* The contestant's output or the jury's answer, which are judged alike. */
typedef struct {
    Scanner *scanner; /* NULL if there is none, or once it is found wrong */
    Finding finding;
} JudgedFile;

static JudgedFile judged_file_start(Scanner *scanner) {
    JudgedFile file;
    memset(&file, 0, sizeof file);
    if (scanner && scanner_sees_utf16(scanner)) {
        finding_set(&file.finding, OUTCOME_REJECTED, UTF16_MESSAGE);
    } else if (scanner) {
        scanner_take(scanner, UTF8_BOM);
        file.scanner = scanner;
    }
    return file;
}

static inline void judged_file_check(JudgedFile *file, const Optimum *optimum, int64_t number) {
    if (!file->scanner) return;
    file->finding.maze = number;
    file->finding.output_offset = scanner_offset(file->scanner);
    if (!answer_judge(optimum, file->scanner, &file->finding)) file->scanner = NULL;
}

static void judged_file_finish(JudgedFile *file, int64_t mazes) {
    if (!file->scanner) return;
    file->finding.maze = 0;
    file->finding.output_offset = scanner_offset(file->scanner);
    if (token_begin(file->scanner) != EOF)
        finding_set(&file->finding, OUTCOME_REJECTED,
                    "after maze %" PRId64 ": expected the end of the output, but found %s", mazes,
                    token_quote(file->scanner).text);
    else
        finding_set(&file->finding, OUTCOME_ACCEPTED, "%" PRId64 " maze%s", mazes,
                    mazes == 1 ? "" : "s");
}

/* Reads the input to its end, so that a fault in it is found whatever the output. */
static bool judge_all_mazes(MazeReader *reader, TieRule ties, JudgedFile *contestant,
                            JudgedFile *jury) {
    Solver *const solver = solver_new();
    Maze maze;
    Optimum optimum;
    memset(&maze, 0, sizeof maze);
    memset(&optimum, 0, sizeof optimum);
    optimum.rules.ties = ties;
    ReadResult read;
    while ((read = reader_next(reader, &maze)) == READ_MAZE) {
        if (!contestant->scanner && !jury->scanner) continue;
        optimum.rules.variant = reader->variant;
        optimum_find(&optimum, solver, &maze, reader->mazes);
        if (optimum.result == SOLVE_ROUTE_TOO_LONG) {
            fault_route_too_long(&reader->fault, reader->header);
            break;
        }
        judged_file_check(contestant, &optimum, reader->mazes);
        judged_file_check(jury, &optimum, reader->mazes);
    }
    optimum_free(&optimum);
    maze_free(&maze);
    solver_free(solver);
    return read == READ_END;
}

Finding check_output(CheckRules rules, Scanner *input, Scanner *output, Scanner *answer) {
    MazeReader reader = reader_start(input, rules.variant);
    JudgedFile contestant = judged_file_start(output), jury = judged_file_start(answer);
    Finding finding;
    memset(&finding, 0, sizeof finding);
    if (!judge_all_mazes(&reader, rules.ties, &contestant, &jury)) {
        finding.input_place = reader.fault.place;
        finding_set(&finding, OUTCOME_JURY_FAULT, "%s", reader.fault.message);
        return finding;
    }
    judged_file_finish(&contestant, reader.mazes);
    judged_file_finish(&jury, reader.mazes);
    if (jury.finding.outcome == OUTCOME_ACCEPTED) {
        finding = contestant.finding;
    } else {
        finding_set(&finding, OUTCOME_JURY_FAULT, "the jury's answer is wrong: %s",
                    jury.finding.message);
        finding.maze = jury.finding.maze;
    }
    finding.input_unclosed = !reader.closed;
    return finding;
}
