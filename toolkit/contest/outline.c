#include "toolkit/contest/outline.h"

#include "toolkit/base/file_set.h"
#include "toolkit/base/text_file.h"
#include "toolkit/contest/file_names.h"

typedef enum {
    SYNTAX_C,
    SYNTAX_CPP,
    SYNTAX_JVM,
    SYNTAX_GO,
    SYNTAX_RUST,
    SYNTAX_PYTHON,
    SYNTAX_PASCAL,
    SYNTAX_OTHER
} Syntax;

static bool is_among(const char *word, const char *list) {
    const size_t length = strlen(word);
    for (const char *at = list; length && (at = strstr(at, word)); at++)
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || !at[length])) return true;
    return false;
}

static Syntax syntax_of(const char *path) {
    static const char *const extensions[] = {".c",  ".cpp .cc .cxx .c++", ".java .kt",    ".go",
                                             ".rs", ".py .py2 .py3",      ".pas .pp .dpr"};
    const char *dot = strrchr(last_part(path), '.');
    if (is_header_file(path) || g_strcmp0(dot, ".C") == 0) return SYNTAX_CPP;
    g_autofree char *extension = g_ascii_strdown(dot ? dot : "", -1);
    Syntax syntax = 0;
    while (syntax < SYNTAX_OTHER && !is_among(extension, extensions[syntax])) syntax++;
    return syntax;
}

/* ---- Tokens: words, and single marks. Comments and the insides of strings give none. */

typedef struct {
    Syntax syntax;
    const char *text, *at;
    GPtrArray *tokens;
    GArray *includes;
    int unbuilt; /* how deep we are within "#if 0" or "#ifdef TEST" */
} Lexer;

static bool is_word_byte(char byte) { return g_ascii_isalnum(byte) || byte == '_' || byte & 0x80; }

static bool skip_from(Lexer *lexer, const char *opening, const char *closing) {
    if (strncmp(lexer->at, opening, strlen(opening)) != 0) return false;
    const char *end = strstr(lexer->at + strlen(opening), closing);
    lexer->at = !end ? strchr(lexer->at, '\0') : end + (*closing == '\n' ? 0 : strlen(closing));
    return true;
}

static bool skip_comment(Lexer *lexer) {
    if (lexer->syntax == SYNTAX_PASCAL)
        return skip_from(lexer, "{", "}") || skip_from(lexer, "(*", "*)") ||
               skip_from(lexer, "//", "\n");
    if (lexer->syntax >= SYNTAX_PYTHON)
        return skip_from(lexer, "#", "\n") || skip_from(lexer, "'''", "'''") ||
               skip_from(lexer, "\"\"\"", "\"\"\"");
    return skip_from(lexer, "//", "\n") || skip_from(lexer, "/*", "*/");
}

/* A quote that its line does not close, as that of a lifetime in Rust, is only a mark. */
static bool skip_string(Lexer *lexer) {
    enum { MOST_BYTES = 1000, MOST_IN_CHARACTER = 5 };
    const char quote = *lexer->at, *end = lexer->at + 1;
    if ((quote != '"' && quote != '\'') || lexer->syntax == SYNTAX_OTHER) return false;
    const int most =
        quote == '\'' && lexer->syntax < SYNTAX_PYTHON ? MOST_IN_CHARACTER : MOST_BYTES;
    for (; *end && *end != '\n' && *end != quote && end - lexer->at < most; end++)
        if (*end == '\\' && end[1]) end++;
    if (*end == quote) lexer->at = end + 1;
    return *end == quote;
}

static void read_include(Lexer *lexer, const char *operand) {
    const char *closing = *operand == '<' ? ">\n" : "\"\n";
    if (*operand != '<' && *operand != '"') return;
    const size_t length = strcspn(operand + 1, closing), start = (size_t)(operand - lexer->text);
    if (operand[1 + length] != *closing) return;
    const Include include = {g_strndup(operand + 1, length), start, start + length + 2,
                             *operand == '<'};
    g_array_append_val(lexer->includes, include);
}

static bool skip_directive(Lexer *lexer) {
    if (lexer->syntax > SYNTAX_CPP || *lexer->at != '#') return false;
    const char *start = lexer->at + 1 + strspn(lexer->at + 1, " \t");
    g_autofree char *word = g_strndup(start, strspn(start, "abcdefghijklmnopqrstuvwxyz"));
    const char *operand = start + strlen(word) + strspn(start + strlen(word), " \t");
    if (g_str_equal(word, "include")) read_include(lexer, operand);
    const bool is_off =
        g_str_equal(word, "ifdef")
            ? strncmp(operand, "__", 2) != 0 && strncmp(operand, "ONLINE", strlen("ONLINE")) != 0
            : g_str_equal(word, "if") && *operand == '0';
    if (is_among(word, "if ifdef ifndef")) lexer->unbuilt += lexer->unbuilt || is_off;
    else if (g_str_equal(word, "endif")) lexer->unbuilt -= lexer->unbuilt > 0;
    else if (is_among(word, "else elif") && lexer->unbuilt == 1) lexer->unbuilt = 0;
    for (lexer->at = operand; *lexer->at && *lexer->at != '\n'; lexer->at++)
        if (*lexer->at == '\\' && lexer->at[1])
            lexer->at += lexer->at[1] == '\r' && lexer->at[2] ? 2 : 1;
    return true;
}

static void read_tokens(Lexer *lexer) {
    while (*lexer->at) {
        if (skip_comment(lexer) || skip_string(lexer) || skip_directive(lexer)) continue;
        const char *start = lexer->at++;
        while (is_word_byte(*start) && is_word_byte(*lexer->at)) lexer->at++;
        const bool ends_statement = *start == '\n' && lexer->syntax == SYNTAX_PYTHON;
        if (lexer->unbuilt || (g_ascii_isspace(*start) && !ends_statement)) continue;
        g_ptr_array_add(lexer->tokens, lexer->syntax == SYNTAX_PASCAL
                                           ? g_ascii_strdown(start, lexer->at - start)
                                           : g_strndup(start, (size_t)(lexer->at - start)));
    }
}

/* "" before the first and after the last. */
static const char *token_at(const GPtrArray *tokens, guint index) {
    return index < tokens->len ? tokens->pdata[index] : "";
}

static bool has_token(const GPtrArray *tokens, const char *list) {
    for (guint i = 0; i < tokens->len; i++)
        if (strlen(tokens->pdata[i]) > 1 && is_among(tokens->pdata[i], list)) return true;
    return false;
}

static void add(GHashTable *names, const char *name) { g_hash_table_add(names, g_strdup(name)); }

static void add_member(GHashTable *names, const char *owner, const char *name) {
    g_hash_table_add(names, g_strconcat(owner, "::", name, NULL));
}

/* ---- C and C++ */

/* The tokens from `first` to `last`, which is a semicolon or an opening brace, outside any braces.
 * Gives whether the brace is one that holds more such statements. */
static bool read_statement(Outline *outline, const GPtrArray *tokens, guint first, guint last) {
    const bool has_body = *token_at(tokens, last) == '{';
    bool is_extern = false, is_private = false;
    guint end = first;
    for (; end < last && !strchr("(=[", *token_at(tokens, end)); end++) {
        const char *word = token_at(tokens, end);
        if (g_str_equal(word, "namespace")) return has_body;
        if (is_among(word, "class struct") && has_body)
            add(outline->wants, token_at(tokens, end + 1));
        is_extern = is_extern || g_str_equal(word, "extern");
        is_private = is_private || is_among(word, "static typedef using");
        if (g_str_equal(word, "operator")) break;
    }
    if (is_extern && last == first + 1) return has_body;
    const bool is_operator = g_str_equal(token_at(tokens, end), "operator");
    const bool is_function = is_operator || *token_at(tokens, end) == '(';
    const guint at = is_operator ? end : end - 1;
    const char *name = token_at(tokens, at);
    if (at <= first || at > last || is_private || !is_word_byte(*name)) return false;
    const guint colon = at - 1 - (*token_at(tokens, at - 1) == '~');
    if (is_function ? !has_body : is_extern && *token_at(tokens, end) != '=')
        add(outline->wants, name);
    else if (!is_function && has_body && end == last) return false;
    else if (*token_at(tokens, colon) == ':')
        add_member(outline->defines, token_at(tokens, colon - 2), name);
    else if (is_operator) add_member(outline->defines, name, token_at(tokens, at + 1));
    else add(outline->defines, name);
    return false;
}

static void read_c(Outline *outline, const GPtrArray *tokens, Syntax syntax) {
    guint depth = 0, first = 0;
    for (guint i = 0; i < tokens->len; i++) {
        const char mark = *token_at(tokens, i);
        /* In C a function may be called without having been declared. */
        if (depth > 0 && mark == '(' && syntax == SYNTAX_C)
            add(outline->wants, token_at(tokens, i - 1));
        if (!strchr("{};", mark)) continue;
        if (mark == '}') depth -= depth > 0;
        else if (depth > 0 || !read_statement(outline, tokens, first, i)) depth += mark == '{';
        first = i + 1;
    }
    outline->may_start = g_hash_table_contains(outline->defines, "main") ||
                         g_hash_table_contains(outline->defines, "_tmain");
    /* Old books leave out its type. */
    for (guint i = 0; i < tokens->len; i++)
        outline->may_start =
            outline->may_start ||
            (g_str_equal(token_at(tokens, i), "main") && *token_at(tokens, i + 1) == '(' &&
             (i == 0 || strchr(";}", *token_at(tokens, i - 1))));
    for (guint i = 0; i < outline->includes->len; i++) {
        g_autofree char *stem = file_stem(g_array_index(outline->includes, Include, i).name);
        outline->is_unit_test |=
            is_among(stem, "gtest catch catch_test_macros doctest unity CUnit");
    }
}

/* ---- The others */

static void read_keywords(Outline *outline, const GPtrArray *tokens, Syntax syntax) {
    guint depth = 0;
    for (guint i = 0; i < tokens->len; i++) {
        const char *word = token_at(tokens, i), *next = token_at(tokens, i + 1);
        if (is_word_byte(*word) &&
            (syntax != SYNTAX_RUST || g_str_equal(token_at(tokens, i - 1), "mod")))
            add(outline->wants, word);
        depth += *word == '{';
        depth -= *word == '}' && depth > 0;
        if (g_str_equal(next, "main") && is_among(word, "void fun fn func"))
            outline->may_start = true;
        if (syntax != SYNTAX_JVM || depth > 0) continue;
        if (is_among(word, "class interface enum record object val var fun") && is_word_byte(*next))
            add(outline->defines, next);
        else if (*next == '(' && *token_at(tokens, i - 1) == '.') add(outline->defines, word);
    }
    if (syntax == SYNTAX_JVM) outline->is_unit_test = has_token(tokens, "junit testng");
}

static void read_imports(Outline *outline, const GPtrArray *tokens) {
    bool is_import = false;
    for (guint i = 0, depth = 0; i < tokens->len; i++) {
        const char *word = token_at(tokens, i);
        depth += *word == '(';
        depth -= *word == ')' && depth > 0;
        if (is_among(word, "from import")) is_import = true;
        else if (*word == ';' || (*word == '\n' && depth == 0)) is_import = false;
        else if (is_import && is_word_byte(*word)) add(outline->wants, word);
    }
    outline->is_unit_test = g_hash_table_contains(outline->wants, "unittest") ||
                            g_hash_table_contains(outline->wants, "pytest");
}

/* Languages in which a file is known to the others by its name. */
static void read_module(Outline *outline, const char *path, const GPtrArray *tokens,
                        Syntax syntax) {
    g_autofree char *stem = g_strndup(last_part(path), strcspn(last_part(path), "."));
    g_autofree char *folder = g_path_get_dirname(path), *lower = g_ascii_strdown(stem, -1);
    const bool is_program = syntax == SYNTAX_PASCAL && !g_str_equal(token_at(tokens, 0), "unit");
    outline->is_module = true;
    if (syntax == SYNTAX_GO) add_member(outline->defines, "package", stem);
    else if (!is_program) add(outline->defines, syntax == SYNTAX_PASCAL ? lower : stem);
    if (syntax == SYNTAX_PYTHON || syntax == SYNTAX_RUST)
        add_member(outline->defines, last_part(folder), stem);
    if (syntax == SYNTAX_GO) outline->is_unit_test = g_str_has_suffix(stem, "_test");
    if (syntax >= SYNTAX_PYTHON)
        outline->may_start = syntax == SYNTAX_PASCAL ? is_program : !g_str_equal(stem, "__init__");
}

/* Whether a module of Python has a statement that does more than to define a name. */
static bool does_something(const char *text) {
    return g_regex_match_simple("^(?!(def|class|import|from)\\b[^;\\n]*$|\\w+( *, *\\w+)* *(: "
                                "*\\w[^=\\n]*)?=[^;\\n]*$)[^\\s#@\"')\\]}]",
                                text, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

static bool is_template(const char *text, const GPtrArray *tokens) {
    if (!text[strspn(text, " \t\r\n")]) return true;
    g_autofree char *lower = g_ascii_strdown(text, -1);
    const bool greets = strstr(lower, "hello, world") || strstr(lower, "hello world") ||
                        strstr(lower, "print_hi('pycharm')") || strstr(lower, "hello and welcome");
    /* A real program may have kept the greeting in a comment, and leave its reading to a helper. */
    enum { MOST_TOKENS = 100 };
    return greets && tokens->len < MOST_TOKENS &&
           has_token(tokens, "printf puts cout print println Println writeln") &&
           !has_token(tokens, "scanf getchar fgets cin freopen input stdin Scanner BufferedReader "
                              "read readln readLine Scan");
}

static void include_clear(gpointer include) { g_free(((Include *)include)->name); }

Outline *outline_new(const char *path, GBytes *bytes) {
    Outline *outline = g_new(Outline, 1);
    *outline = (Outline){.wants = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                         .defines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                         .includes = g_array_new(FALSE, FALSE, sizeof(Include))};
    g_array_set_clear_func(outline->includes, include_clear);
    g_autofree char *text = g_strndup(bytes_start(bytes), g_bytes_get_size(bytes));
    g_autoptr(GPtrArray) tokens = g_ptr_array_new_with_free_func(g_free);
    const Syntax syntax = syntax_of(path);
    read_tokens(&(Lexer){syntax, text, text + text_mark_length(text, strlen(text)), tokens,
                         outline->includes, 0});
    if (syntax <= SYNTAX_CPP) read_c(outline, tokens, syntax);
    else if (syntax == SYNTAX_PYTHON) read_imports(outline, tokens);
    else read_keywords(outline, tokens, syntax);
    if (syntax > SYNTAX_JVM) read_module(outline, path, tokens, syntax);
    if (syntax == SYNTAX_PYTHON)
        outline->may_start =
            outline->may_start && does_something(text + text_mark_length(text, strlen(text)));
    outline->is_template = is_template(text, tokens);
    return outline;
}

void outline_free(Outline *outline) {
    if (!outline) return;
    g_hash_table_unref(outline->wants);
    g_hash_table_unref(outline->defines);
    g_array_unref(outline->includes);
    g_free(outline);
}
