#include "maze/audit/survey.h"

#include <inttypes.h>

#include "gen/maze/maze_list.h"

void audit_range_join(AuditRange *range, AuditRange more) {
    if (more.count == 0) return;
    if (range->count == 0 || more.least < range->least) range->least = more.least;
    if (range->count == 0 || more.most > range->most) {
        range->most = more.most;
        range->most_test = more.most_test;
    }
    range->count += more.count;
}

void survey_clear(Survey *survey) {
    g_clear_pointer(&survey->digests, g_array_unref);
    g_clear_pointer(&survey->invalid, g_free);
}

static bool has_wall(const Maze *maze) {
    for (int row = 1; row <= maze->rows; row++)
        if (memchr(&maze->is_floor[maze_cell(maze, row, 1)], 0, (size_t)maze->columns)) return true;
    return false;
}

static void note_size(const Maze *maze, MazeLimits limits, Survey *survey) {
    const bool is_full = maze->rows == limits.rows && maze->columns == limits.columns;
    survey->reached[BOUNDARY_ONE_ROW] += maze->rows == 1;
    survey->reached[BOUNDARY_ONE_COLUMN] += maze->columns == 1;
    survey->reached[BOUNDARY_SMALLEST] += maze->rows * maze->columns == 3;
    survey->reached[BOUNDARY_FULL_SIZE] += is_full;
    survey->reached[BOUNDARY_NO_WALLS] += is_full && !has_wall(maze);
    survey->reached[BOUNDARY_SHRINKS] +=
        maze->rows < survey->rows.most && maze->columns < survey->columns.most;
    survey->cells += (int64_t)maze->rows * maze->columns;
    audit_range_join(&survey->rows, audit_range_of(maze->rows));
    audit_range_join(&survey->columns, audit_range_of(maze->columns));
}

static void note_traits(const Maze *maze, TraitMeter *meter, Survey *survey) {
    meter_load(meter, maze);
    for (TraitId trait = 0; trait < TRAIT_COUNT; trait++) {
        if (!trait_fits(trait, maze->rows, maze->columns, NULL)) continue;
        const int64_t value = meter_measure(meter, trait);
        if (value == TRAIT_UNDEFINED) continue;
        if (traits[trait].is_flag) survey->flagged[trait] += value;
        else audit_range_join(&survey->traits[trait], audit_range_of(value));
    }
}

static void note_digest(const Maze *maze, Survey *survey) {
    g_auto(Text) text = {0};
    variant_write_maze(&variant_pushing_boxes, maze, &text);
    const Digest digest = digest_of_bytes(text.bytes, text.length);
    g_array_append_val(survey->digests, digest);
}

static bool note_validity(const Spec *spec, const Group *group, const char *path, Survey *survey,
                          GError **error) {
    g_auto(InputFile) input = {0};
    if (!input_file_open(&input, path, error)) return false;
    InputFault fault;
    if (!validate_subtask_input(spec->variant, group ? group->limits : spec->maze_limits,
                                group ? &group->require : NULL, &input.scanner, &fault))
        survey->invalid = g_strdup_printf("line %" PRId64 ", column %" PRId64 ": %s",
                                          fault.place.line, fault.place.column, fault.message);
    return input_file_check_read(&input, error);
}

bool survey_file(const Spec *spec, const char *path, const Group *group,
                 const FingerprintList *published, const Observer *observer, Survey *survey,
                 GError **error) {
    const MazeLimits limits = spec->maze_limits;
    survey->digests = g_array_new(FALSE, FALSE, sizeof(Digest));
    g_auto(InputFile) input = {0};
    if (!input_file_open(&input, path, error)) return false;
    g_autoptr(TraitMeter) meter = meter_new();
    g_auto(Maze) maze = {0};
    MazeReader reader = reader_start(&input.scanner, spec->variant);
    ReadResult result;
    while ((result = reader_next(&reader, &maze)) == READ_MAZE) {
        note_size(&maze, limits, survey);
        note_traits(&maze, meter, survey);
        note_digest(&maze, survey);
        if (!fingerprint_list_holds(published, &maze)) continue;
        survey->published++;
        survey->published_small += maze_is_small(&maze);
    }
    survey->reached[BOUNDARY_ONE_MAZE] = reader.mazes == 1;
    survey->reached[BOUNDARY_MOST_MAZES] = reader.mazes >= limits.mazes;
    if (!input_file_check_read(&input, error)) return false;
    g_autoptr(GError) fault = NULL;
    if (maze_file_finish(&input, &reader, result, observer, &fault))
        return note_validity(spec, group, path, survey, error);
    GArray *none = g_array_set_size(survey->digests, 0);
    *survey = (Survey){.digests = none, .invalid = g_strdup(fault->message), .is_unreadable = true};
    return true;
}
