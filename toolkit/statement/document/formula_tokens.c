/* Reads a formula's tokens and keeps its first fault. On the way it copies the source for judges,
 * respelled where LaTeX or KaTeX would not take it. */
#include "toolkit/statement/document/formula_parser.h"

Math *parser_fail(Parser *parser, const char *at, const char *format, ...) {
    if (!parser->error) {
        va_list values;
        va_start(values, format);
        parser->error = g_error_new_valist(PUSHKIT_ERROR, STATUS_UNABLE, format, values);
        va_end(values);
        parser->fault = at;
    }
    return math_new(MATH_ROW, NULL);
}

bool token_is(const Token *token, const char *text) { return g_str_equal(token->text, text); }

Token parser_take_with_spaces(Parser *parser) {
    Token token = {""};
    const char *const start = parser->token_start = parser->next;
    if (parser->error || !*start) return token;
    const char *end = g_utf8_next_char(start);
    if (*start == '\\' && g_ascii_isalpha(*end))
        while (g_ascii_isalpha(*end)) end++;
    else if (*start == '\\' && *end) end = g_utf8_next_char(end);
    g_strlcpy(token.text, start, MIN(sizeof token.text, (size_t)(end - start) + 1));
    parser->next = end;
    return token;
}

Token parser_take(Parser *parser) {
    parser->next += strspn(parser->next, " ");
    return parser_take_with_spaces(parser);
}

Token parser_peek(const Parser *parser) {
    Parser copy = *parser;
    return parser_take(&copy);
}

bool parser_take_if(Parser *parser, const char *text) {
    const Token token = parser_peek(parser);
    if (token_is(&token, text)) parser_take(parser);
    return token_is(&token, text);
}

void parser_respell(Parser *parser, const char *start, const char *text) {
    if (parser->error) return;
    g_assert(start >= parser->copied);
    g_string_append_len(parser->tex, parser->copied, start - parser->copied);
    g_string_append(parser->tex, text);
    if (*text == '\\' && g_ascii_isalpha(text[strlen(text) - 1]) && *parser->next != ' ')
        g_string_append_c(parser->tex, ' ');
    parser->copied = parser->next;
}

char *parser_take_word(Parser *parser) {
    const char *const end = parser_take_if(parser, "{") ? strchr(parser->next, '}') : NULL;
    if (!end) {
        math_free(parser_fail(parser, parser->next, "a word between { and } is missing here"));
        return g_strdup("");
    }
    char *const word = g_strndup(parser->next, (gsize)(end - parser->next));
    parser->next = end + 1;
    return word;
}
