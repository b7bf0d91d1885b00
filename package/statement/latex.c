#include "package/statement/latex.h"

#include "base/resource.h"
#include "package/statement/picture.h"

#define TITLE_START "\\problemname{"

/* The judges' text fonts lack these, and LuaLaTeX would drop them in silence. */
static const struct {
    const char *sign, *tex;
} maths_signs[] = {
    {"≤", "\\le"},      {"⩽", "\\le"},        {"≥", "\\ge"},    {"⩾", "\\ge"},   {"≠", "\\ne"},
    {"≈", "\\approx"},  {"×", "\\times"},     {"⋅", "\\cdot"},  {"−", "-"},      {"±", "\\pm"},
    {"∈", "\\in"},      {"∞", "\\infty"},     {"∑", "\\sum"},   {"√", "\\surd"}, {"⌊", "\\lfloor"},
    {"⌋", "\\rfloor"},  {"⌈", "\\lceil"},     {"⌉", "\\rceil"}, {"→", "\\to"},   {"←", "\\gets"},
    {"↑", "\\uparrow"}, {"↓", "\\downarrow"},
};

static void replace_formula(cmark_node *formula) {
    g_autoptr(GString) latex = g_string_new(NULL);
    g_string_printf(latex, "$%s$", tree_formula(formula));
    for (size_t i = 0; i < G_N_ELEMENTS(maths_signs); i++) {
        g_autofree char *command = g_strconcat(maths_signs[i].tex, " ", NULL);
        g_string_replace(latex, maths_signs[i].sign, command, 0);
    }
    tree_replace(formula, tree_new_raw(latex->str));
}

static void replace_maths_signs(Tree *document) {
    for (size_t i = 0; i < G_N_ELEMENTS(maths_signs); i++) {
        g_autofree char *formula = g_strconcat("\\(", maths_signs[i].tex, "\\)", NULL);
        tree_respell(document, maths_signs[i].sign, formula);
    }
}

/* cmark's rule does not compile in today's LaTeX. */
static void replace_rule(cmark_node *rule) {
    cmark_node *const paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
    cmark_node_append_child(paragraph, tree_new_raw("\\begin{center}* * *\\end{center}"));
    tree_replace(rule, paragraph);
}

/* cmark sets the counter to the first number, which \item then steps past. */
static void number_items(cmark_node *list) {
    int number = cmark_node_get_list_start(list);
    if (cmark_node_get_list_type(list) != CMARK_ORDERED_LIST || number == 1) return;
    cmark_node_set_list_start(list, 1);
    for (cmark_node *item = cmark_node_first_child(list); item; item = cmark_node_next(item)) {
        g_autofree char *label = g_strdup_printf("[%d.] ", number++);
        cmark_node *const paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
        cmark_node_append_child(paragraph, tree_new_raw(label));
        cmark_node_prepend_child(item, paragraph);
    }
}

/* cmark would number the sections. */
static void replace_heading(cmark_node *heading) {
    static const char *const commands[] = {TITLE_START, "\\section*{", "\\subsection*{"};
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

/* The judges' tools warn of a title that LaTeX spells differently from the name: problemtools
 * unless a comment gives the plain name, and BAPCtools unless the title holds a command. */
static void mark_respelled_title(GString *body, const char *name) {
    g_autofree char *plain_title = g_strconcat(TITLE_START, name, "}\n", NULL);
    if (!g_str_has_prefix(body->str, TITLE_START) || g_str_has_prefix(body->str, plain_title))
        return;
    g_string_insert(body, strlen(TITLE_START), "\\relax ");
    g_autofree char *line = g_strdelimit(g_strdup(name), "\r\n", ' ');
    g_autofree char *comment = g_strconcat("%% plainproblemname: ", line, "\n", NULL);
    g_string_prepend(body, comment);
}

char *latex_render(Tree *document, const Statement *statement, const char *name) {
    g_autoptr(GPtrArray) nodes = tree_nodes(document, CMARK_NODE_NONE);
    /* Backwards, so that a node is replaced only after what it holds. */
    for (guint i = nodes->len; i--;) {
        cmark_node *const node = nodes->pdata[i];
        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_CUSTOM_INLINE:
            replace_formula(node);
            break;
        case CMARK_NODE_HEADING:
            replace_heading(node);
            break;
        case CMARK_NODE_IMAGE:
            replace_picture(node, statement);
            break;
        case CMARK_NODE_CODE_BLOCK:
            keep_verbatim_open(node);
            break;
        case CMARK_NODE_THEMATIC_BREAK:
            replace_rule(node);
            break;
        case CMARK_NODE_LIST:
            number_items(node);
            break;
        default:
            break;
        }
    }
    replace_maths_signs(document);
    g_autofree char *latex = cmark_render_latex(document, CMARK_OPT_NOBREAKS, 0);
    GString *const body = g_string_new(latex);
    mark_respelled_title(body, name);
    if (has_chinese(latex))
        g_string_prepend(body, resource_bytes("package/statement/assets/chinese.tex", NULL));
    return g_string_free(body, FALSE);
}
