#include "checker/check.h"

#include <inttypes.h>
#include <string.h>

#include "checker/answer.h"

/* The contestant's output or the jury's answer, which are judged alike. */
typedef struct {
    Scanner *scanner; /* NULL if there is none, or once it is found wrong */
    Finding finding;
} Party;

static Party party_start(Scanner *scanner) {
    Party party;
    memset(&party, 0, sizeof party);
    if (scanner && scanner_sees_utf16(scanner)) {
        finding_set(&party.finding, OUTCOME_REJECTED, UTF16_MESSAGE);
    } else if (scanner) {
        scanner_take(scanner, UTF8_BOM);
        party.scanner = scanner;
    }
    return party;
}

static inline void party_judge(Party *party, const Optimum *optimum, int64_t number) {
    if (!party->scanner) return;
    party->finding.maze = number;
    party->finding.output_offset = scanner_offset(party->scanner);
    if (!answer_judge(optimum, party->scanner, &party->finding)) party->scanner = NULL;
}

static void party_finish(Party *party, int64_t mazes) {
    if (!party->scanner) return;
    party->finding.maze = 0;
    party->finding.output_offset = scanner_offset(party->scanner);
    if (token_begin(party->scanner) != EOF)
        finding_set(&party->finding, OUTCOME_REJECTED,
                    "after maze %" PRId64 ": expected the end of the output, but found %s", mazes,
                    token_quote(party->scanner).text);
    else
        finding_set(&party->finding, OUTCOME_ACCEPTED, "%" PRId64 " maze%s", mazes,
                    mazes == 1 ? "" : "s");
}

/* Reads the input to its end, so that a fault in it is found whatever the output. */
static bool judge_all_mazes(MazeReader *reader, TieRule ties, Party *contestant, Party *jury) {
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
        party_judge(contestant, &optimum, reader->mazes);
        party_judge(jury, &optimum, reader->mazes);
    }
    optimum_free(&optimum);
    maze_free(&maze);
    solver_free(solver);
    return read == READ_END;
}

Finding check_output(CheckRules rules, Scanner *input, Scanner *output, Scanner *answer) {
    MazeReader reader = reader_start(input, rules.variant);
    Party contestant = party_start(output), jury = party_start(answer);
    Finding finding;
    memset(&finding, 0, sizeof finding);
    if (!judge_all_mazes(&reader, rules.ties, &contestant, &jury)) {
        finding.input_place = reader.fault.place;
        finding_set(&finding, OUTCOME_JURY_FAULT, "%s", reader.fault.message);
        return finding;
    }
    party_finish(&contestant, reader.mazes);
    party_finish(&jury, reader.mazes);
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
