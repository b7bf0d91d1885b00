#include "gen/package/statement/latex.h"

#include "checker/batch/resource.h"
#include "gen/package/statement/picture.h"

static void replace_formula(cmark_node *formula) {
    g_autofree char *latex = g_strconcat("$", tree_formula(formula), "$", NULL);
    tree_replace(formula, tree_new_raw(latex));
}

/* cmark would number the sections. */
static void replace_heading(cmark_node *heading) {
    static const char *const commands[] = {"\\problemname{", "\\section*{", "\\subsection*{"};
    const int level = cmark_node_get_heading_level(heading);
    cmark_node *const command = tree_new_raw(commands[MIN(level, 3) - 1]);
    cmark_node *const paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
    cmark_node_set_on_exit(command, "}");
    tree_move_children(heading, command);
    cmark_node_append_child(paragraph, command);
    tree_replace(heading, paragraph);
}

static void replace_picture(cmark_node *image, const Statement *statement) {
    const NamedFile *const picture = picture_at_url(statement, cmark_node_get_url(image));
    const int percent = picture_width_percent(picture->bytes) * 9 / 10 + 1;
    g_autofree char *latex =
        g_strdup_printf("\\includegraphics[width=0.%02d\\textwidth]{%s}", percent, picture->name);
    tree_replace(image, tree_new_raw(latex));
}

/* Otherwise what follows these words in a code block would run as LaTeX. */
static void keep_verbatim_open(cmark_node *block) {
    g_autoptr(GString) code = g_string_new(cmark_node_get_literal(block));
    g_string_replace(code, "\\end{verbatim}", "\\end {verbatim}", 0);
    cmark_node_set_literal(block, code->str);
}

static bool has_chinese(const char *text) {
    for (; *text; text = g_utf8_next_char(text))
        if (g_unichar_iswide(g_utf8_get_char(text))) return true;
    return false;
}

char *latex_render(Tree *document, const Statement *statement) {
    g_autoptr(GPtrArray) nodes = tree_nodes(document, CMARK_NODE_NONE);
    /* Backwards, so that a node is replaced only after what it holds. */
    for (guint i = nodes->len; i--;) {
        cmark_node *const node = nodes->pdata[i];
        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_CUSTOM_INLINE: replace_formula(node); break;
        case CMARK_NODE_HEADING: replace_heading(node); break;
        case CMARK_NODE_IMAGE: replace_picture(node, statement); break;
        case CMARK_NODE_CODE_BLOCK: keep_verbatim_open(node); break;
        default: break;
        }
    }
    g_autofree char *body = cmark_render_latex(document, CMARK_OPT_NOBREAKS, 0);
    if (!has_chinese(body)) return g_steal_pointer(&body);
    return g_strconcat(resource_bytes("gen/package/statement/assets/chinese.tex", NULL), body, NULL);
}
