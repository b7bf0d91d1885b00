/* The `limits` of a problem and of a group. */
#include "solver/limits.h"
#include "gen/spec/loader.h"
#include "toolkit/base/quantity.h"

enum { SECOND = 1000, MIB = 1 << 20 };

/* Few enough that a plain search solves a file of the largest classic mazes well within 2 s. */
enum { DEFAULT_MAZES = 25 };

const char *const limit_keys[] = {"time", "memory", "output", "rows", "columns", "mazes", NULL};
const char *const group_limit_keys[] = {"rows", "columns", "mazes", NULL};

bool load_maze_limits(const YamlNode *node, MazeLimits most, MazeLimits *limits, GError **error) {
    if (!node) return true;
    if (!yaml_read_int(yaml_find(node, "rows"), 1, most.rows, &limits->rows, error) ||
        !yaml_read_int(yaml_find(node, "columns"), 1, most.columns, &limits->columns, error) ||
        !yaml_read_integer(yaml_find(node, "mazes"), 1, most.mazes, &limits->mazes, error))
        return false;
    return limits->rows * limits->columns >= 3 ||
           FAIL_AT(error, node, "no maze fits these limits; the three pieces need three cells");
}

bool load_limits(const YamlNode *node, Spec *spec, GError **error) {
    const int side = spec->variant->classic_side;
    const MazeLimits most = {MAZE_MAX_SIDE, MAZE_MAX_SIDE, SPEC_MAX_MAZES};
    SpecLimits *limits = &spec->limits;
    *limits = (SpecLimits){2L * SECOND, 256L * MIB, 8L * MIB, {side, side, DEFAULT_MAZES}};
    if (!node) return true;
    return check_keys(node, limit_keys, error) &&
           yaml_read_quantity(yaml_find(node, "time"), QUANTITY_TIME, &limits->time_ms, error) &&
           yaml_read_quantity(yaml_find(node, "memory"), QUANTITY_MEMORY, &limits->memory_bytes,
                              error) &&
           yaml_read_quantity(yaml_find(node, "output"), QUANTITY_OUTPUT, &limits->output_bytes,
                              error) &&
           load_maze_limits(node, most, &limits->mazes, error);
}
