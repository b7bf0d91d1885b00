/* Markdown would take a formula's _, * and \ for its own. So each formula is hidden from cmark as
 * hexadecimal digits between two marks, and brought back afterwards: as a node of its own in
 * running text, and as the letters that it was inside code. */
#include "package/statement/tree.h"

#include <stdbool.h>

/* U+FDD0, a noncharacter. */
#define MARK "\xEF\xB7\x90"

/* "$5 or $6" is no formula: spaces may not follow the first $ or precede the last. */
#define FORMULA_PATTERN                                                                            \
    "\\\\.(*SKIP)(*FAIL)|" MARK                                                                    \
    "|\\$\\$[^$`\\n]++\\$\\$|\\$(?!\\s)[^$`\\n]++(?<![\\s\\\\])\\$(?!\\d)"

static gboolean append_hidden(const GMatchInfo *match, GString *text, gpointer unused) {
    (void)unused;
    g_autofree char *formula = g_match_info_fetch(match, 0);
    if (*formula != '$') return FALSE;
    g_string_append(text, MARK);
    for (const char *byte = formula; *byte; byte++)
        g_string_append_printf(text, "%02x", (unsigned char)*byte);
    g_string_append(text, MARK);
    return FALSE;
}

static char *decode(const char *digits) {
    GString *const text = g_string_new(NULL);
    for (; g_ascii_isxdigit(digits[0]) && g_ascii_isxdigit(digits[1]); digits += 2)
        g_string_append_c(
            text, (char)(g_ascii_xdigit_value(digits[0]) * 16 + g_ascii_xdigit_value(digits[1])));
    char *const valid = g_utf8_make_valid(text->str, -1);
    g_string_free(text, TRUE);
    return valid;
}

static char *revealed(const char *text) {
    g_auto(GStrv) pieces = g_strsplit(text, MARK, -1);
    for (guint i = 0; pieces[i]; i++) {
        if (i % 2 == 0) continue;
        g_autofree char *digits = pieces[i];
        pieces[i] = decode(digits);
    }
    return g_strjoinv("", pieces);
}

static void split_out_formulas(cmark_node *text) {
    g_auto(GStrv) pieces = g_strsplit(cmark_node_get_literal(text), MARK, -1);
    for (guint i = 0; pieces[i]; i++) {
        if (i % 2 == 0) {
            cmark_node_insert_before(text, tree_new_text(CMARK_NODE_TEXT, pieces[i]));
            continue;
        }
        g_autofree char *tex = decode(pieces[i]);
        cmark_node *const formula = cmark_node_new(CMARK_NODE_CUSTOM_INLINE);
        cmark_node_set_on_exit(formula, g_strstrip(g_strdelimit(tex, "$", ' ')));
        cmark_node_insert_before(text, formula);
    }
    cmark_node_free(text);
}

static void reveal_in(cmark_node *node, const char *(*get)(cmark_node *),
                      int (*set)(cmark_node *, const char *)) {
    const char *const hidden = get(node);
    if (!hidden || !strstr(hidden, MARK)) return;
    g_autofree char *text = revealed(hidden);
    set(node, text);
}

Tree *tree_parse(const char *markdown) {
    g_autoptr(GRegex) pattern = g_regex_new(FORMULA_PATTERN, 0, 0, NULL);
    g_autofree char *hidden =
        g_regex_replace_eval(pattern, markdown, -1, 0, 0, append_hidden, NULL, NULL);
    Tree *const tree = cmark_parse_document(hidden, strlen(hidden), CMARK_OPT_DEFAULT);
    g_autoptr(GPtrArray) nodes = tree_nodes(tree, CMARK_NODE_NONE);
    for (guint i = 0; i < nodes->len; i++) {
        cmark_node *const node = nodes->pdata[i];
        if (cmark_node_get_type(node) == CMARK_NODE_TEXT) {
            if (strstr(cmark_node_get_literal(node), MARK)) split_out_formulas(node);
            continue;
        }
        reveal_in(node, cmark_node_get_literal, cmark_node_set_literal);
        reveal_in(node, cmark_node_get_url, cmark_node_set_url);
        reveal_in(node, cmark_node_get_title, cmark_node_set_title);
    }
    return tree;
}

const char *tree_formula(cmark_node *node) {
    const bool is_formula = cmark_node_get_type(node) == CMARK_NODE_CUSTOM_INLINE;
    return is_formula ? cmark_node_get_on_exit(node) : NULL;
}

GPtrArray *tree_nodes(Tree *tree, cmark_node_type type) {
    GPtrArray *const nodes = g_ptr_array_new();
    cmark_iter *const walk = cmark_iter_new(tree);
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
        cmark_node *const node = cmark_iter_get_node(walk);
        if (event == CMARK_EVENT_ENTER &&
            (type == CMARK_NODE_NONE || cmark_node_get_type(node) == type))
            g_ptr_array_add(nodes, node);
    }
    cmark_iter_free(walk);
    return nodes;
}

char *tree_plain_text(cmark_node *node) {
    GString *const text = g_string_new(NULL);
    g_autoptr(GPtrArray) nodes = tree_nodes(node, CMARK_NODE_NONE);
    for (guint i = 0; i < nodes->len; i++) {
        const char *const literal = cmark_node_get_literal(nodes->pdata[i]);
        if (literal) g_string_append(text, literal);
    }
    return g_string_free(text, FALSE);
}

int tree_line(cmark_node *node) {
    while (cmark_node_get_type(node) >= CMARK_NODE_FIRST_INLINE) node = cmark_node_parent(node);
    return cmark_node_get_start_line(node);
}

cmark_node *tree_new_text(cmark_node_type type, const char *literal) {
    cmark_node *const node = cmark_node_new(type);
    cmark_node_set_literal(node, literal);
    return node;
}

cmark_node *tree_new_raw(const char *markup) {
    cmark_node *const node = cmark_node_new(CMARK_NODE_CUSTOM_INLINE);
    cmark_node_set_on_enter(node, markup);
    return node;
}

void tree_replace(cmark_node *node, cmark_node *replacement) {
    cmark_node_replace(node, replacement);
    cmark_node_free(node);
}

void tree_respell(Tree *tree, const char *sign, const char *markup) {
    g_autoptr(GPtrArray) texts = tree_nodes(tree, CMARK_NODE_TEXT);
    for (guint i = 0; i < texts->len; i++) {
        cmark_node *const text = texts->pdata[i];
        if (!strstr(cmark_node_get_literal(text), sign)) continue;
        g_auto(GStrv) pieces = g_strsplit(cmark_node_get_literal(text), sign, -1);
        for (guint k = 0; pieces[k]; k++) {
            if (k) cmark_node_insert_before(text, tree_new_raw(markup));
            cmark_node_insert_before(text, tree_new_text(CMARK_NODE_TEXT, pieces[k]));
        }
        cmark_node_free(text);
    }
}

void tree_move_children(cmark_node *from, cmark_node *to) {
    for (cmark_node *child; (child = cmark_node_first_child(from));)
        cmark_node_append_child(to, child);
}
