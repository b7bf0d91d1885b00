#include "maze/package/probes.h"

#include "checker/answer_parts.h"
#include "gen/maze/input_file.h"
#include "gen/maze/symmetry.h"

/* Changes what is printed for a maze that can be solved: its counts, or its route, which it gets
 * and leaves in the classic letters. False if it cannot. */
typedef bool (*Change)(const Maze *maze, GString *token);

static bool is_route(const GString *token) {
    return strspn(token->str, CLASSIC_LETTERS) == token->len;
}

/* The answer, changed for the first maze that allows it. A NULL `change` gives up on that maze. */
static GBytes *with_change(const Variant *variant, const FoundTest *test, Change change) {
    Scanner input = scanner_of_gbytes(test->input->bytes);
    Scanner answer = scanner_of_gbytes(test->answer->bytes);
    const char *const start = answer.next;
    MazeReader reader = reader_start(&input, variant);
    g_auto(Maze) maze = {0};
    while (reader_next(&reader, &maze) == READ_MAZE) {
        const AnswerParts parts = answer_split(variant, &answer);
        if (parts.is_impossible || parts.value.length == 0) continue;
        g_autoptr(GString) value = g_string_new_len(parts.value.bytes, (gssize)parts.value.length);
        if (parts.is_route) variant_read_moves(variant, value->str, value->len);
        if (change && !change(&maze, value)) continue;
        if (parts.is_route) variant_spell_moves(variant, value->str, value->len);
        const char *const rest = parts.value.bytes + parts.value.length;
        GString *const output = g_string_new_len(start, parts.value.bytes - start);
        g_string_append(output, change ? value->str : variant->impossible);
        return g_string_free_to_bytes(g_string_append_len(output, rest, answer.end - rest));
    }
    return NULL;
}

/* The solver breaks ties by an order of directions. Half a turn reverses that order within each
 * axis and a transposition swaps the axes, so wherever two optimal routes part, some image of the
 * maze prefers the other one. */
static bool take_other_route(const Maze *maze, GString *route) {
    static const struct {
        Symmetry symmetry;
        const char *letters; /* what NSWEnswe in the image are in the maze */
    } images[] = {{SYMMETRY_IDENTITY, "NSWEnswe"},
                  {SYMMETRY_ROTATE_180, "SNEWsnew"},
                  {SYMMETRY_TRANSPOSE, "WENSwens"}};
    g_autoptr(Solver) solver = solver_new();
    g_auto(Maze) image = {0};
    for (size_t i = 0; is_route(route) && i < G_N_ELEMENTS(images); i++) {
        g_auto(Text) other = {0};
        Cost cost;
        symmetry_apply(images[i].symmetry, maze, &image);
        if (solver_route(solver, &image, &cost, &other) != SOLVE_FOUND) return false;
        for (size_t k = 0; k < other.length; k++)
            other.bytes[k] =
                images[i].letters[strchr(images[0].letters, other.bytes[k]) - images[0].letters];
        if (other.length == route->len && memcmp(other.bytes, route->str, route->len) == 0)
            continue;
        g_string_overwrite_len(route, 0, other.bytes, (gssize)other.length);
        return true;
    }
    return false;
}

/* After any move, the cell that the player came from is free. */
static bool step_back_once(const Maze *maze, GString *route) {
    (void)maze;
    if (!is_route(route) || route->len < 2) return false;
    const Direction first = move_direction(route->str[0]);
    const char detour[] = {direction_walk_letter(direction_opposite(first)),
                           direction_walk_letter(first), '\0'};
    g_string_insert(route, 1, detour);
    return true;
}

/* It costs as much as the answer, but its last push has no box ahead. */
static bool turn_last_push(const Maze *maze, GString *route) {
    (void)maze;
    if (!is_route(route)) return false;
    char *const last = &route->str[route->len - 1];
    *last = g_ascii_toupper(direction_walk_letter(direction_opposite(move_direction(*last))));
    return true;
}

static bool lower_case(const Maze *maze, GString *route) {
    (void)maze;
    return is_route(route) && g_string_ascii_down(route);
}

static bool count_two_more(const Maze *maze, GString *counts) {
    (void)maze;
    if (!g_ascii_isdigit(counts->str[0])) return false;
    char *rest = NULL;
    const gint64 pushes = g_ascii_strtoll(counts->str, &rest, 10);
    g_autofree char *moves = g_strdup(rest);
    g_string_printf(counts, "%" G_GINT64_FORMAT "%s", pushes + 2, moves);
    return true;
}

static GBytes *tied(const Variant *variant, const FoundTest *test) {
    return with_change(variant, test, take_other_route);
}

static GBytes *longer(const Variant *variant, const FoundTest *test) {
    return with_change(variant, test, step_back_once);
}

static GBytes *illegal(const Variant *variant, const FoundTest *test) {
    return with_change(variant, test, turn_last_push);
}

static GBytes *in_lower_case(const Variant *variant, const FoundTest *test) {
    return with_change(variant, test, lower_case);
}

static GBytes *too_high(const Variant *variant, const FoundTest *test) {
    return with_change(variant, test, count_two_more);
}

static GBytes *given_up(const Variant *variant, const FoundTest *test) {
    return with_change(variant, test, NULL);
}

static GBytes *nothing(const Variant *variant, const FoundTest *test) {
    (void)variant, (void)test;
    return g_bytes_new_static("", 0);
}

static GBytes *every_byte(const Variant *variant, const FoundTest *test) {
    (void)variant, (void)test;
    guint8 bytes[256];
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (guint8)i;
    return g_bytes_new(bytes, sizeof bytes);
}

static GBytes *huge_number(const Variant *variant, const FoundTest *test) {
    enum { DIGITS = 100000 };
    (void)variant, (void)test;
    return g_bytes_new_take(g_strnfill(DIGITS, '9'), DIGITS);
}

static GBytes *one_token_more(const Variant *variant, const FoundTest *test) {
    (void)variant;
    GString *const output = g_string_new_len(bytes_start(test->answer->bytes),
                                             (gssize)g_bytes_get_size(test->answer->bytes));
    return g_string_free_to_bytes(g_string_append(output, "\n1\n"));
}

const Probe probes[] = {
    {PROBE_TIE, "a different optimal route", tied},
    {PROBE_WORSE, "a legal but longer route", longer},
    {PROBE_WORSE, "an illegal route of the right length", illegal},
    {PROBE_WORSE, "pushes in lower case", in_lower_case},
    {PROBE_WORSE, "too many pushes", too_high},
    {PROBE_WORSE, "giving up on a maze with a solution", given_up},
    {PROBE_JUNK, "empty output", nothing},
    {PROBE_JUNK, "all 256 bytes", every_byte},
    {PROBE_JUNK, "a huge number", huge_number},
    {PROBE_JUNK, "a trailing token", one_token_more},
    {PROBE_JUNK, NULL, NULL},
};
