#include "maze/report/shown_maze.h"

#include <inttypes.h>

#include "checker/answer.h"
#include "gen/maze/maze_list.h"

/* Each file is read more than once, and either may be a pipe. */
static GBytes *read_whole(const char *path, InputFile *file, GError **error) {
    if (!input_file_open(file, path, error)) return NULL;
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    for (Scanner *scanner = &file->scanner; scanner_has(scanner, 1); scanner->next = scanner->end) {
        g_byte_array_append(bytes, (const guint8 *)scanner->next,
                            (guint)(scanner->end - scanner->next));
        if (bytes->len <= (guint)SHOW_MAX_FILE_MIB << 20) continue;
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                    "%s: over the %d MiB that show takes; check takes any size", file->name,
                    SHOW_MAX_FILE_MIB);
        return NULL;
    }
    if (!input_file_check_read(file, error)) return NULL;
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

static Scanner scanner_from(GBytes *bytes, int64_t offset) {
    size_t length = 0;
    const char *const data = g_bytes_get_data(bytes, &length);
    return scanner_of_bytes(length ? data + offset : "", length - (size_t)offset);
}

/* Reads the file to its end, so that a fault in a later maze is not passed over. */
static bool find_maze(ShownMaze *shown, const InputFile *file, Scanner input,
                      const Observer *observer, GError **error) {
    MazeReader reader = reader_start(&input, shown->request.rules.variant);
    g_auto(Maze) maze = {0};
    ReadResult result;
    while ((result = reader_next(&reader, &maze)) == READ_MAZE) {
        if (reader.mazes != shown->number) continue;
        shown->solved =
            solved_maze_new((CheckRules){reader.variant, shown->request.rules.ties}, &maze);
        if (shown->solved->result != SOLVE_ROUTE_TOO_LONG || reader.variant->asks != ANSWER_ROUTE)
            continue;
        fault_route_too_long(&reader.fault, reader.header);
        result = READ_FAULT;
        break;
    }
    if (!maze_file_finish(file, &reader, result, observer, error)) return false;

    shown->maze_count = reader.mazes;
    return shown->solved ||
           FAIL(error, STATUS_UNABLE, "%s: there is no maze %" PRId64 "; the file has %" PRId64,
                file->name, shown->number, reader.mazes);
}

/* The checker stops at the first wrong answer, so any other is found and judged by itself. */
static Finding judge_answer(const ShownMaze *shown) {
    const Finding *const whole = &shown->of_output;
    Scanner output = scanner_from(shown->output, 0);
    if (whole->maze == shown->number || scanner_sees_utf16(&output)) return *whole;

    answer_seek_maze(shown->solved->rules.variant, shown->number, &output);
    return check_answer(shown->solved->rules, &shown->solved->maze, shown->number, &output);
}

static bool check_whole_output(ShownMaze *shown, GBytes *mazes, GError **error) {
    g_auto(InputFile) file = {0};
    shown->output = read_whole(shown->request.output_path, &file, error);
    if (!shown->output) return false;
    Scanner input = scanner_from(mazes, 0), output = scanner_from(shown->output, 0);
    shown->of_output = check_output(shown->request.rules, &input, &output, NULL);
    return true;
}

bool shown_maze_load(ShownMaze *shown, const ShowRequest *request, const Observer *observer,
                     GError **error) {
    *shown = (ShownMaze){.request = *request};
    g_auto(InputFile) file = {0};
    g_autoptr(GBytes) mazes = read_whole(request->input_path, &file, error);
    if (!mazes || (request->output_path && !check_whole_output(shown, mazes, error))) return false;
    shown->number = request->maze ? request->maze : MAX(shown->of_output.maze, 1);
    if (!find_maze(shown, &file, scanner_from(mazes, 0), observer, error)) return false;
    if (!shown->output) return true;
    if (shown->of_output.input_place.line) {
        InputFault fault;
        fault_set(&fault, shown->of_output.input_place, "%s", shown->of_output.message);
        return fail_at_fault(error, STATUS_UNABLE, file.name, &fault);
    }
    shown->of_answer = judge_answer(shown);
    Scanner output = scanner_from(shown->output, shown->of_answer.output_offset);
    shown->answer = answer_split(shown->solved->rules.variant, &output);
    shown->attempt = route_of_answer(shown->solved, shown->answer);
    return true;
}

void shown_maze_clear(ShownMaze *shown) {
    route_clear(&shown->attempt);
    g_clear_pointer(&shown->solved, solved_maze_free);
    g_clear_pointer(&shown->output, g_bytes_unref);
}
