/* A document as Markdown or HTML. */
#include "base/resource.h"
#include "package/statement/latex.h"
#include "package/statement/picture.h"

typedef struct {
    const char *formula_sign, *picture_prefix;
} Dialect;

static const Dialect dialects[] = {
    [MARKUP_MARKDOWN] = {"$", ""},
    [MARKUP_DMOJ_MARKDOWN] = {"~", ""},
    [MARKUP_HYDRO_MARKDOWN] = {"$", "file://"},
};

/* With no prefix, the address holds the picture itself. */
static void address_pictures(Tree *document, const Statement *statement, const char *prefix) {
    g_autoptr(GPtrArray) images = tree_nodes(document, CMARK_NODE_IMAGE);
    for (guint i = 0; i < images->len; i++) {
        const NamedFile *const picture =
            picture_at_url(statement, cmark_node_get_url(images->pdata[i]));
        g_autofree char *digits = g_base64_encode(g_bytes_get_data(picture->bytes, NULL),
                                                  g_bytes_get_size(picture->bytes));
        g_autofree char *url = prefix ? g_strconcat(prefix, picture->name, NULL)
                                      : g_strconcat("data:image/png;base64,", digits, NULL);
        cmark_node_set_url(images->pdata[i], url);
    }
}

/* TeX ignores the space, which keeps a reader without formulas from seeing a tag. */
static void replace_formula(cmark_node *formula, const char *sign) {
    g_autoptr(GRegex) tag_start = g_regex_new("<(?=[A-Za-z/!?])", 0, 0, NULL);
    g_autofree char *tex =
        g_regex_replace_literal(tag_start, tree_formula(formula), -1, 0, "< ", 0, NULL);
    g_autoptr(GString) markup = g_string_new(tex);
    g_string_replace(markup, "~", "\\ ", 0); /* the same space, but DMOJ's formulas end at ~ */
    g_string_append(g_string_prepend(markup, sign), sign);
    tree_replace(formula, tree_new_raw(markup->str));
}

static char *render_markdown(Tree *document, const Statement *statement, Dialect dialect) {
    g_autoptr(GPtrArray) nodes = tree_nodes(document, CMARK_NODE_NONE);
    for (guint i = 0; i < nodes->len; i++) {
        cmark_node *const node = nodes->pdata[i];
        if (tree_formula(node)) replace_formula(node, dialect.formula_sign);
        else if (g_strcmp0(cmark_node_get_fence_info(node), "") == 0)
            cmark_node_set_fence_info(node, "text"); /* or cmark indents the code */
    }
    /* cmark leaves the sign bare, where the judge would take it for the start of a formula. */
    g_autofree char *escaped_sign = g_strconcat("\\", dialect.formula_sign, NULL);
    tree_respell(document, dialect.formula_sign, escaped_sign);
    address_pictures(document, statement, dialect.picture_prefix);
    return cmark_render_commonmark(document, CMARK_OPT_NOBREAKS, 0);
}

static char *without_what_dmoj_refuses(const char *markdown) {
    static const char *const changes[][2] = {{"“", "\""},  {"”", "\""}, {"‘", "'"},  {"’", "'"},
                                             {"−", "-"},   {"ﬀ", "ff"}, {"ﬁ", "fi"}, {"ﬂ", "fl"},
                                             {"ﬃ", "ffi"}, {"ﬄ", "ffl"}};
    GString *const text = g_string_new(markdown);
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++)
        g_string_replace(text, changes[i][0], changes[i][1], 0);
    return g_string_free(text, FALSE);
}

static char *render_html(Tree *document, const Statement *statement) {
    document_spell_formulas(document);
    address_pictures(document, statement, NULL);
    return cmark_render_html(document, CMARK_OPT_DEFAULT);
}

static char *page_around(const char *body, const Statement *statement, const Spec *spec) {
    g_autofree char *title = g_markup_escape_text(spec_name(spec, statement->language), -1);
    return g_strdup_printf("<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                           "<title>%s</title>\n<style>\n%s</style>\n</head>\n<body>\n%s</body>\n"
                           "</html>\n",
                           statement->language, title,
                           resource_bytes("package/statement/assets/page.css", NULL), body);
}

char *statement_render(const Statement *statement, const Spec *spec, StatementStyle style) {
    g_autoptr(Tree) document = document_build(statement, spec, style);
    if (!cmark_node_first_child(document)) return g_strdup("");
    if (style.markup == MARKUP_LATEX)
        return latex_render(document, statement, spec_name(spec, statement->language));
    g_autofree char *text = style.markup < G_N_ELEMENTS(dialects)
                                ? render_markdown(document, statement, dialects[style.markup])
                                : render_html(document, statement);
    if (style.markup == MARKUP_DMOJ_MARKDOWN) return without_what_dmoj_refuses(text);
    if (style.markup == MARKUP_HTML_PAGE) return page_around(text, statement, spec);
    return g_steal_pointer(&text);
}
