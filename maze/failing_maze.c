#include "maze/failing_maze.h"

#include "gen/maze/input_file.h"
#include "solver/reader.h"

typedef enum { ENDS_PROPERLY, FAILS_ALIKE, TELLS_NOTHING } RerunOutcome;

/* A run that hangs costs hundreds that end, so for a timeout k is found digit by digit in this
 * base, with one hang for each digit. No run starts once they have cost this many timeouts. */
enum { TIMEOUT_BASE = 16, MOST_TIMEOUTS = 3 };

int64_t count_mazes(const Variant *variant, GBytes *input) {
    g_auto(Scanner) scanner = scanner_of_gbytes(input);
    MazeReader reader = reader_start(&scanner, variant);
    g_auto(Maze) maze = {0};
    while (reader_next(&reader, &maze) == READ_MAZE) continue;
    return reader.mazes;
}

static void write_first_mazes(const Variant *variant, GBytes *input, int64_t count, Text *text) {
    g_auto(Scanner) scanner = scanner_of_gbytes(input);
    MazeReader reader = reader_start(&scanner, variant);
    g_auto(Maze) maze = {0};
    while (reader.mazes < count && reader_next(&reader, &maze) == READ_MAZE)
        variant_write_case(variant, &maze, reader.mazes, count, text);
}

/* One push across an open floor of the least size that both classic problems allow. */
static void write_trivial_maze(const Variant *variant, Text *text) {
    g_auto(Maze) maze = {0};
    maze_reset(&maze, 3, 3, TILE_FLOOR);
    maze_put(&maze, maze_cell(&maze, 2, 1), TILE_PLAYER);
    maze_put(&maze, maze_cell(&maze, 2, 2), TILE_BOX);
    maze_put(&maze, maze_cell(&maze, 2, 3), TILE_TARGET);
    variant_write_case(variant, &maze, 1, 1, text);
}

/* A count of 0 stands for the trivial maze. Adds its cost, as a share of the failed run's. */
static RerunOutcome rerun_on_first(const Variant *variant, const Failure *failure, int64_t count,
                                   double *spent) {
    if (failure->verdict == VERDICT_TLE && *spent >= MOST_TIMEOUTS) return TELLS_NOTHING;
    g_auto(Text) text = {0};
    if (count > 0) write_first_mazes(variant, failure->test->input, count, &text);
    else write_trivial_maze(variant, &text);
    g_autoptr(GBytes) input = g_bytes_new(text.bytes, text.length);
    g_auto(Run) run = {0};
    const Verdict verdict = failure->rerun->run(failure->rerun, &(TestData){.input = input}, &run);
    /* A program that slept until it was stopped used next to no CPU time to compare with. */
    const bool has_slept = failure->run->end == RUN_OUT_OF_WALL_TIME;
    if (verdict == failure->verdict) *spent += 1;
    else if (!has_slept) *spent += (double)run.cpu_ms / (double)MAX(failure->run->cpu_ms, 1);
    if (verdict == failure->verdict) return FAILS_ALIKE;
    if (verdict != VERDICT_AC && verdict != VERDICT_WA) return TELLS_NOTHING;
    /* If the mazes before it took most of the time, the next is only where the time ran out. */
    const bool is_slow_throughout =
        failure->verdict == VERDICT_TLE && !has_slept && 2 * run.cpu_ms > failure->run->cpu_ms;
    return is_slow_throughout ? TELLS_NOTHING : ENDS_PROPERLY;
}

/* It ends properly on the first `passed` mazes, and fails on the first `failed`, if that is not 0.
 */
static int64_t next_count(Verdict verdict, int64_t passed, int64_t failed, int64_t count) {
    if (verdict != VERDICT_TLE)
        return failed ? passed + (failed - passed) / 2 : CLAMP(2 * passed, 1, count);
    int64_t step = 1;
    while (step * TIMEOUT_BASE < count) step *= TIMEOUT_BASE;
    while (step > 1 && passed + step >= (failed ? failed : count)) step /= TIMEOUT_BASE;
    return passed + step;
}

int64_t find_failing_maze(const Variant *variant, const Failure *failure, int64_t count) {
    double spent = 0;
    if (!failure->rerun || rerun_on_first(variant, failure, 0, &spent) != ENDS_PROPERLY) return 0;
    int64_t passed = 0, failed = 0;
    while (failed != passed + 1) {
        if (passed == count) return 0;
        const int64_t tried = next_count(failure->verdict, passed, failed, count);
        const RerunOutcome outcome = rerun_on_first(variant, failure, tried, &spent);
        if (outcome == TELLS_NOTHING) return 0;
        if (outcome == FAILS_ALIKE) failed = tried;
        else passed = tried;
    }
    return failed;
}
