#include "maze/translation.h"

#include "checker/answer_parts.h"
#include "gen/maze/input_file.h"
#include "gen/spec/notation.h"
#include "maze/route.h"

typedef struct {
    Translation base;
    const Variant *own, *classic;
    TieRule ties;
} MazeTranslation;

bool translation_is_possible(const Variant *variant) {
    const AnswerKind given = variant_named(variant->name)->asks;
    return given == ANSWER_ROUTE || given == variant->asks;
}

/* A malformed test is cut short here, and the checker then reports it. */
static GBytes *translate_input(const Translation *base, GBytes *input) {
    const MazeTranslation *const translation = (const MazeTranslation *)base;
    g_auto(Scanner) scanner = scanner_of_gbytes(input);
    MazeReader reader = reader_start(&scanner, translation->own);
    g_auto(Maze) maze = {0};
    g_auto(Text) text = {0};
    while (reader_next(&reader, &maze) == READ_MAZE)
        variant_write_maze(translation->classic, &maze, &text);
    text_append(&text, MAZE_FILE_END);
    return g_bytes_new(text.bytes, text.length);
}

static char *append_span(Text *text, Span span) {
    return memcpy(text_extend(text, span.length), span.bytes, span.length);
}

static void append_route(Text *text, const Variant *variant, Span route) {
    if (variant->asks == ANSWER_ROUTE) {
        variant_spell_moves(variant, append_span(text, route), route.length);
        return;
    }
    int64_t pushes = 0;
    for (size_t i = 0; i < route.length; i++) pushes += g_ascii_isupper(route.bytes[i]);
    text_append_number(text, pushes);
    if (variant->asks == ANSWER_PUSHES) return;
    text_append(text, " ");
    text_append_number(text, (int64_t)route.length);
}

static int64_t number_in(Span heading) {
    Scanner scanner = scanner_of_bytes(heading.bytes, heading.length);
    while (scanner_peek(&scanner) != EOF && !byte_is_digit(scanner_peek(&scanner))) scanner.next++;
    return scanner_take_number(&scanner, INT32_MAX);
}

/* Solves the reader's next maze, and gives it if `parts` is one of its optimal routes. */
static SolvedMaze *next_if_optimal(MazeReader *reader, AnswerParts parts) {
    g_auto(Maze) maze = {0};
    if (reader_next(reader, &maze) != READ_MAZE || !parts.is_route) return NULL;
    g_autoptr(SolvedMaze) solved = solved_maze_new((CheckRules){reader->variant, TIES_ANY}, &maze);
    g_auto(Route) route = route_of_answer(solved, parts);
    const Route *best = &solved->optimal;
    const bool is_optimal = best->moves && route.length == best->length &&
                            route.legal == route.length && route.end.box == best->end.box &&
                            route.end.cost.pushes == best->end.cost.pushes;
    return is_optimal ? g_steal_pointer(&solved) : NULL;
}

static GBytes *translate_output(const Translation *base, GBytes *input, GBytes *output) {
    const MazeTranslation *const translation = (const MazeTranslation *)base;
    const Variant *const own = translation->own;
    g_auto(Scanner) scanner = scanner_of_gbytes(output);
    g_auto(Scanner) mazes = scanner_of_gbytes(input);
    MazeReader reader = reader_start(&mazes, translation->classic);
    g_auto(Text) text = {0};
    for (int64_t index = 1; token_begin(&scanner) != EOF; index++) {
        const AnswerParts parts = answer_split(translation->classic, &scanner);
        if (*own->heading) {
            variant_write_heading(
                own, *translation->classic->heading ? number_in(parts.heading) : index, &text);
            text_append(&text, "\n");
        }
        g_autoptr(SolvedMaze) tied =
            translation->ties == TIES_CANONICAL ? next_if_optimal(&reader, parts) : NULL;
        if (tied) append_route(&text, own, (Span){tied->optimal.moves, tied->optimal.length});
        else if (parts.is_impossible) text_append(&text, own->impossible);
        else if (parts.is_route) append_route(&text, own, parts.value);
        else append_span(&text, parts.value);
        const char *const rest = parts.value.bytes + parts.value.length;
        append_span(&text,
                    (Span){rest, (size_t)MAX(parts.whole.bytes + parts.whole.length - rest, 0)});
        text_append(&text, own->empty_line_after_answer ? "\n\n" : "\n");
    }
    return g_bytes_new(text.bytes, text.length);
}

Translation *translation_from_classic(CheckRules rules) {
    const Variant *const variant = rules.variant;
    g_assert(translation_is_possible(variant));
    g_autofree char *keys = notation_text(variant);
    GChecksum *sum = digest_start();
    digest_add_text(sum, variant->name);
    digest_add_text(sum, keys ? keys : "");
    digest_add_number(sum, rules.ties);
    MazeTranslation *const translation = g_new(MazeTranslation, 1);
    *translation = (MazeTranslation){{translate_input, translate_output, digest_finish(sum)},
                                     variant,
                                     variant_named(variant->name),
                                     rules.ties};
    return &translation->base;
}
