#include "package/statement/review.h"

#include "package/statement/fill.h"
#include "package/statement/formula.h"
#include "package/statement/phrases.h"
#include "package/statement/picture.h"
#include "package/statement/place.h"
#include "package/statement/tree.h"

/* LaTeX sets no deeper list. */
enum { MAX_LIST_DEPTH = 4 };

typedef struct {
    Statement *statement;
    const Spec *spec;
    const Observer *observer;
    bool has_heading[HEADING_SAMPLE + 1];
} Review;

static const char *find(const Review *review, cmark_node *node, const char *text) {
    return statement_find(review->statement, tree_line(node), text);
}

static void warn_at(const Review *review, const char *at, const char *message) {
    g_autofree char *place = statement_place(review->statement, at);
    observer_warn(review->observer, "%s: %s", place, message);
}

static bool review_html(const Review *review, cmark_node *node, GError **error) {
    const char *const html = cmark_node_get_literal(node);
    if (g_regex_match_simple("^\\s*<!--((?!-->).)*+-->\\s*$", html, G_REGEX_DOTALL, 0)) return true;
    g_autofree char *start = g_strndup(html, strcspn(html, "\n{"));
    return FAIL_IN_STATEMENT(error, review->statement, find(review, node, start),
                             "HTML cannot go into LaTeX or a PDF; use Markdown or a $formula$, or "
                             "write \\< for the sign itself");
}

static bool review_text(const Review *review, cmark_node *node, GError **error) {
    const char *const text = cmark_node_get_literal(node);
    if (strstr(text, "$$"))
        return FAIL_IN_STATEMENT(error, review->statement, find(review, node, "$$"),
                                 "a $$formula$$ must begin and end on one line");
    if (strchr(text, '|') && g_regex_match_simple("^[ :|]*+-[ :|-]*+$", text, 0, 0))
        return FAIL_IN_STATEMENT(error, review->statement, find(review, node, text),
                                 "CommonMark has no tables; use a list or a code block");
    if (strchr(text, '$') && g_regex_match_simple("\\$[^$]*\\\\[a-z]{2}", text, 0, 0))
        warn_at(review, find(review, node, "$"),
                "this is shown as text; a formula stands on one line, with no space after its "
                "first $ or before its last");
    if (g_regex_match_simple("\\*\\*\\pP|\\pP\\*\\*", text, 0, 0) && !strstr(text, "***"))
        warn_at(review, find(review, node, "**"),
                "these stars are shown as text; move the punctuation outside the **bold** part");
    return true;
}

static bool review_formula(const Review *review, cmark_node *node, GError **error) {
    const char *const tex = tree_formula(node);
    g_autofree char *start = g_strndup(tex, strcspn(tex, "{0123456789"));
    if (!formula_is_well_formed(tex))
        return FAIL_IN_STATEMENT(error, review->statement, find(review, node, start),
                                 "this formula has an unpaired brace, or a %% or # without \\");
    g_autofree char *html = formula_to_html(tex);
    if (!html)
        warn_at(review, find(review, node, start),
                "this formula is not a simple one, so HTML and PDF show its TeX source");
    return true;
}

static bool review_picture(const Review *review, cmark_node *node, GError **error) {
    const char *const url = cmark_node_get_url(node);
    g_autoptr(GError) cause = NULL;
    return picture_load(review->statement, review->spec->folder, url, &cause) ||
           FAIL_IN_STATEMENT(error, review->statement, find(review, node, url),
                             "cannot show this picture: %s", cause->message);
}

static bool review_nesting(const Review *review, cmark_node *node, GError **error) {
    int depth = 0;
    for (cmark_node *outer = node; outer; outer = cmark_node_parent(outer)) {
        const cmark_node_type type = cmark_node_get_type(outer);
        depth += type == CMARK_NODE_LIST || type == CMARK_NODE_BLOCK_QUOTE;
    }
    return depth <= MAX_LIST_DEPTH ||
           FAIL_IN_STATEMENT(error, review->statement, find(review, node, ""),
                             "lists and quotations nest at most %d deep", MAX_LIST_DEPTH);
}

static void review_heading(Review *review, cmark_node *node) {
    g_autofree char *title = tree_plain_text(node);
    const HeadingKind kind = heading_kind(title);
    if (kind == HEADING_SAMPLE && !review->has_heading[kind])
        warn_at(review, find(review, node, ""),
                "the samples are added from the group 'sample', so they may now show twice");
    review->has_heading[kind] = true;
}

static bool review_node(Review *review, cmark_node *node, GError **error) {
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_HTML_BLOCK:
    case CMARK_NODE_HTML_INLINE:
        return review_html(review, node, error);
    case CMARK_NODE_TEXT:
        return review_text(review, node, error);
    case CMARK_NODE_CUSTOM_INLINE:
        return review_formula(review, node, error);
    case CMARK_NODE_IMAGE:
        return review_picture(review, node, error);
    case CMARK_NODE_LIST:
    case CMARK_NODE_BLOCK_QUOTE:
        return review_nesting(review, node, error);
    case CMARK_NODE_HEADING:
        review_heading(review, node);
        return true;
    default:
        return true;
    }
}

/* Any HTML that has come this far is a comment. */
static bool is_blank(Tree *tree) {
    cmark_node *node = cmark_node_first_child(tree);
    while (cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK) node = cmark_node_next(node);
    return !node;
}

/* cmark writes each of these two as a single byte, which is not UTF-8. */
static bool review_noncharacters(const Statement *statement, GError **error) {
    g_autoptr(GRegex) pattern =
        g_regex_new("[\\x{FFFE}\\x{FFFF}]|&#(x0*FFF[EF]|0*6553[45]);", G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    if (!g_regex_match(pattern, statement->source, 0, &match)) return true;
    g_match_info_fetch_pos(match, 0, &start, NULL);
    return FAIL_IN_STATEMENT(error, statement, statement->source + start,
                             "U+FFFE and U+FFFF are not characters; remove this one");
}

bool statement_review(Statement *statement, const Spec *spec, const Observer *observer,
                      GError **error) {
    if (!review_noncharacters(statement, error) || !fill_check(statement, error)) return false;
    g_autofree char *markdown = fill_source(statement, spec);
    g_autoptr(Tree) tree = tree_parse(markdown);
    g_autoptr(GPtrArray) nodes = tree_nodes(tree, CMARK_NODE_NONE);
    Review review = {statement, spec, observer, {false}};
    for (guint i = 0; i < nodes->len; i++)
        if (!review_node(&review, nodes->pdata[i], error)) return false;
    if (is_blank(tree))
        return FAIL_IN_STATEMENT(error, statement, statement->source, "the statement is empty");
    if (statement->own_pdf && spec->ties == TIES_CANONICAL && spec->variant->prints_route)
        observer_warn(observer,
                      "%s: the PDF beside it goes in as it is; see that it gives the "
                      "rule of 'ties: canonical'",
                      statement->path);
    if (!phrases_in(statement->language))
        observer_warn(observer, "%s: limits, subtasks and the tie rule are added in English",
                      statement->path);
    else if (!review.has_heading[HEADING_INPUT] || !review.has_heading[HEADING_OUTPUT])
        observer_warn(observer, "%s: there is no heading '## %s'", statement->path,
                      review.has_heading[HEADING_INPUT] ? "Output" : "Input");
    return true;
}
