/* What the files of the formula parser share; all others use formula.h.
 *
 * After the first fault the parser reads no further token, so every function returns a tree,
 * however incomplete, and only formula_parse looks for failure. */
#ifndef TOOLKIT_STATEMENT_DOCUMENT_FORMULA_PARSER_H
#define TOOLKIT_STATEMENT_DOCUMENT_FORMULA_PARSER_H

#include "toolkit/statement/document/formula.h"

#define LENGTH_PATTERN "-?\\d*\\.?\\d+ ?(?:em|ex|pt|mm|cm|in)"

/* Longer than any command that is known. */
enum { TOKEN_SIZE = 32 };

typedef enum {
    LETTERS_ITALIC,
    LETTERS_UPRIGHT,
    LETTERS_BOLD,
    LETTERS_BOLD_ITALIC,
    LETTERS_MONOSPACE,
    LETTERS_SLANTED, /* digits too */
    LETTERS_DOUBLE,
    LETTERS_SCRIPT,
    LETTERS_FRAKTUR
} Letters;

/* What a group inherits, and gives back unchanged at its end. */
typedef struct {
    Letters letters;
    const char *color;
    bool is_displayed, is_script;
} Style;

typedef struct {
    const char *next;
    const char *token_start; /* of the token that was taken last */
    const char *copied;      /* `tex` holds the source up to here */
    GString *tex;
    Style style;
    int depth;
    const char *fault;
    GError *error;
} Parser;

typedef struct {
    char text[TOKEN_SIZE];
} Token;

typedef struct Command Command;
struct Command {
    const char *name;
    Math *(*parse)(Parser *parser, const Command *command);
    const char *text; /* each function says what it takes from these two */
    int value;
};

/* ---- formula_tokens.c */

G_GNUC_PRINTF(3, 4) Math *parser_fail(Parser *parser, const char *at, const char *format, ...);
bool token_is(const Token *token, const char *text);
/* The token is "" at the end. */
Token parser_take_with_spaces(Parser *parser);
Token parser_take(Parser *parser);
Token parser_peek(const Parser *parser);
bool parser_take_if(Parser *parser, const char *text);
/* Judges get `text` in place of the source from `start` to the parser's position. */
void parser_respell(Parser *parser, const char *start, const char *text);
/* The characters between { and }, for an argument that is no formula. */
char *parser_take_word(Parser *parser);

/* ---- formula_atoms.c */

void math_free(gpointer pointer);
Math *math_new(MathKind kind, const char *text);
Math *math_fenced(const char *opening, Math *base, const char *closing);
Math *math_fraction(Math *above, Math *below, bool is_large, bool is_binomial);
Math *math_upright(const Parser *parser, const char *text, AtomClass atom);
Math *parse_letter_or_digit(Parser *parser, char character);
Math *parse_symbol(Parser *parser, const Token *token, const Symbol *found);
/* As in chapter 18 of The TeXbook. A binary sign that lacks an operand, as in -1, is ordinary. */
void math_space_out(Math *row, bool is_script);

/* ---- formula.c */

bool token_ends_row(const Token *token);
void parser_expect(Parser *parser, const char *closer, const char *opened_at);
/* A group, or else one token. */
Math *parse_argument(Parser *parser, Style style);
Style parser_script_style(const Parser *parser);
Math *parse_atom(Parser *parser);
/* Refuses \cancel and its like, and says what to write instead. NULL for any other token. */
Math *parser_fail_if_striking(Parser *parser, const Token *token);
/* Stops before a token that ends rows, or before `closer`, which may be NULL. */
Math *parse_row(Parser *parser, const char *closer);

/* ---- formula_commands.c */

Math *parse_font_switch(Parser *parser, const Command *command);
const char *parser_take_color(Parser *parser);
const Command *formula_command_named(const char *name);

/* ---- formula_text.c */

bool is_hebrew_or_arabic(gunichar character);
Math *parse_text(Parser *parser, const Command *command);
Math *parse_verbatim(Parser *parser, const Command *command);
Math *parse_tag(Parser *parser, const Command *command);

/* ---- formula_grids.c */

/* Rows of cells, up to whatever else ends a row. `columns` has l, c or r for each that there may
 * be, or, if `repeats`, for the first few. */
Math *parse_grid(Parser *parser, const char *columns, bool repeats, Style style);
Math *parse_substack(Parser *parser, const Command *command);
Math *parse_environment(Parser *parser, const Command *command);

#endif
