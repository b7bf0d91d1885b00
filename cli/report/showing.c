#include "cli/report/showing.h"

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
        if (bytes->len <= (guint)SHOWING_MAX_FILE_MIB << 20) continue;
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                    "%s: over the %d MiB that show takes; check takes any size", file->name,
                    SHOWING_MAX_FILE_MIB);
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

Scanner showing_answer(const Showing *showing) {
    return scanner_from(showing->output, showing->of_answer.output_offset);
}

/* Reads the file to its end, so that a fault in a later maze is not passed over. */
static bool pick_maze(Showing *showing, const InputFile *file, Scanner input,
                      const Observer *observer, GError **error) {
    MazeReader reader = reader_start(&input, showing->request.rules.variant);
    g_auto(Maze) maze = {0};
    ReadResult result;
    while ((result = reader_next(&reader, &maze)) == READ_MAZE) {
        if (reader.mazes != showing->number) continue;
        showing->scene = scene_new(&maze);
        if (showing->scene->result != SOLVE_ROUTE_TOO_LONG || !reader.variant->prints_route)
            continue;
        fault_route_too_long(&reader.fault, reader.header);
        result = READ_FAULT;
        break;
    }
    if (!maze_file_finish(file, &reader, result, observer, error)) return false;
    showing->variant = reader.variant;
    showing->maze_count = reader.mazes;
    return showing->scene ||
           FAIL(error, STATUS_UNABLE, "%s: there is no maze %" PRId64 "; the file has %" PRId64,
                file->name, showing->number, reader.mazes);
}

/* The checker stops at the first wrong answer, so any other is found and judged by itself. */
static Finding judge_answer(const Showing *showing) {
    const Finding *const whole = &showing->of_output;
    Scanner output = scanner_from(showing->output, 0);
    if (whole->maze == showing->number || scanner_sees_utf16(&output)) return *whole;

    answer_seek(showing->variant, showing->number, &output);
    Finding finding = {.maze = showing->number, .output_offset = scanner_offset(&output)};
    Optimum optimum = {.maze = &showing->scene->maze,
                       .number = showing->number,
                       .ties = showing->request.rules.ties};
    g_autoptr(Solver) solver = solver_new();
    const AnswerFormat *const format = answer_format_of(showing->variant);
    format->solve(solver, &optimum);
    if (format->judge(&optimum, &output, &finding))
        finding_set(&finding, OUTCOME_ACCEPTED, "the answer is right");
    text_free(&optimum.route);
    text_free(&optimum.word);
    return finding;
}

static bool check_whole_output(Showing *showing, GBytes *mazes, GError **error) {
    g_auto(InputFile) file = {0};
    showing->output = read_whole(showing->request.output_path, &file, error);
    if (!showing->output) return false;
    Scanner input = scanner_from(mazes, 0), output = scanner_from(showing->output, 0);
    showing->of_output = check_output(showing->request.rules, &input, &output, NULL);
    return true;
}

bool showing_load(Showing *showing, const ShowRequest *request, const Observer *observer,
                  GError **error) {
    *showing = (Showing){.request = *request};
    g_auto(InputFile) file = {0};
    g_autoptr(GBytes) mazes = read_whole(request->input_path, &file, error);
    if (!mazes || (request->output_path && !check_whole_output(showing, mazes, error)))
        return false;
    showing->number = request->maze ? request->maze : MAX(showing->of_output.maze, 1);
    if (!pick_maze(showing, &file, scanner_from(mazes, 0), observer, error)) return false;
    if (!showing->output) return true;
    if (showing->of_output.input_place.line) {
        InputFault fault;
        fault_set(&fault, showing->of_output.input_place, "%s", showing->of_output.message);
        return fail_at_fault(error, STATUS_UNABLE, file.name, &fault);
    }
    showing->of_answer = judge_answer(showing);
    showing->attempt = scene_attempt(showing->scene, showing->variant, showing_answer(showing));
    return true;
}

void showing_clear(Showing *showing) {
    g_clear_pointer(&showing->scene, scene_free);
    g_clear_pointer(&showing->output, g_bytes_unref);
}
