#include "toolkit/base/quantity.h"

#include "toolkit/base/yaml_value.h"

enum { SECOND = 1000, KIB = 1 << 10, MIB = 1 << 20, GIB = 1 << 30 };

typedef struct {
    const char *name;
    int64_t size;
} Unit;

static const Unit time_units[] = {{"ms", 1},          {"s", SECOND},       {"sec", SECOND},
                                  {"second", SECOND}, {"seconds", SECOND}, {0}};
/* Judges that say MB mean MiB. */
static const Unit size_units[] = {{"KiB", KIB}, {"KB", KIB}, {"K", KIB},   {"MiB", MIB},
                                  {"MB", MIB},  {"M", MIB},  {"GiB", GIB}, {"GB", GIB},
                                  {"G", GIB},   {0}};

static const struct {
    const Unit *units;
    int64_t least, most;
    const char *wanted;
} kinds[] = {
    [QUANTITY_TIME] = {time_units, 1, 600L * SECOND,
                       "a time with its unit, such as 2s, 1.5s or 500ms, up to 600s"},
    [QUANTITY_MEMORY] = {size_units, MIB, 64L * GIB,
                         "a size with its unit, such as 256MiB, from 1MiB to 64GiB"},
    [QUANTITY_OUTPUT] = {size_units, KIB, GIB,
                         "a size with its unit, such as 8MiB, from 1KiB to 1GiB"},
};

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

bool quantity_parse(const char *text, Quantity kind, int64_t *amount) {
    *amount = parse_amount(text, kinds[kind].units);
    return *amount >= kinds[kind].least && *amount <= kinds[kind].most;
}

const char *quantity_wanted(Quantity kind) { return kinds[kind].wanted; }

bool yaml_read_quantity(const YamlNode *node, Quantity kind, int64_t *amount, GError **error) {
    return !node || (node->text && quantity_parse(node->text, kind, amount)) ||
           FAIL_TYPE(error, node, quantity_wanted(kind));
}
