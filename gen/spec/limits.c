/* The `limits` of a problem and of a group. */
#include "solver/limits.h"
#include "gen/spec/loader.h"

enum { SECOND = 1000, KIB = 1 << 10, MIB = 1 << 20, GIB = 1 << 30, DEFAULT_MAZES = 25 };

const char *const limit_keys[] = {"time", "memory", "output", "rows", "columns", "mazes", NULL};
const char *const group_limit_keys[] = {"rows", "columns", "mazes", NULL};

typedef struct {
    const char *name;
    int64_t size;
} Unit;

typedef struct {
    const Unit *units;
    Range allowed;
    const char *wanted;
} Measure;

static const Unit time_units[] = {{"ms", 1},          {"s", SECOND},       {"sec", SECOND},
                                  {"second", SECOND}, {"seconds", SECOND}, {0}};
/* Judges that say MB mean MiB. */
static const Unit size_units[] = {{"KiB", KIB}, {"KB", KIB}, {"K", KIB},   {"MiB", MIB},
                                  {"MB", MIB},  {"M", MIB},  {"GiB", GIB}, {"GB", GIB},
                                  {"G", GIB},   {0}};

static const Measure time_measure = {
    time_units, {1, 600L * SECOND}, "a time with its unit, such as 2s, 1.5s or 500ms, up to 600s"};
static const Measure memory_measure = {
    size_units, {MIB, 64L * GIB}, "a size with its unit, such as 256MiB, from 1MiB to 64GiB"};
static const Measure output_measure = {
    size_units, {KIB, GIB}, "a size with its unit, such as 8MiB, from 1KiB to 1GiB"};

/* -1 unless it is digits, perhaps with a decimal point, and a unit. */
static int64_t parse_amount(const char *text, const Unit *units) {
    enum { MOST_DIGITS = 9 };
    int64_t value = 0, divisor = 1;
    int digits = 0;
    for (; g_ascii_isdigit(*text) && digits < MOST_DIGITS; text++, digits++)
        value = 10 * value + (*text - '0');
    if (digits > 0 && text[0] == '.' && g_ascii_isdigit(text[1]))
        for (text++; g_ascii_isdigit(*text) && digits < MOST_DIGITS; text++, digits++) {
            value = 10 * value + (*text - '0');
            divisor *= 10;
        }
    text += strspn(text, " ");
    for (; digits > 0 && units->name; units++)
        if (g_ascii_strcasecmp(text, units->name) == 0) return value * units->size / divisor;
    return -1;
}

static bool load_amount(const YamlNode *node, const Measure *measure, int64_t *amount,
                        GError **error) {
    if (!node) return true;
    *amount = node->text ? parse_amount(node->text, measure->units) : -1;
    return range_holds(measure->allowed, *amount) || FAIL_TYPE(error, node, measure->wanted);
}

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
           load_amount(yaml_find(node, "time"), &time_measure, &limits->time_ms, error) &&
           load_amount(yaml_find(node, "memory"), &memory_measure, &limits->memory_bytes, error) &&
           load_amount(yaml_find(node, "output"), &output_measure, &limits->output_bytes, error) &&
           load_maze_limits(node, most, &limits->mazes, error);
}
