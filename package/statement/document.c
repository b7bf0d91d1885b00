#include "package/statement/document.h"

#include "package/statement/fill.h"
#include "package/statement/formula.h"
#include "package/statement/phrases.h"

enum { TITLE_LEVEL = 1, SECTION_LEVEL = 2, DEEPEST_LEVEL = 6 };

static bool is_heading(cmark_node *node) { return cmark_node_get_type(node) == CMARK_NODE_HEADING; }

static HeadingKind kind_of(cmark_node *heading) {
    g_autofree char *title = tree_plain_text(heading);
    return heading_kind(title);
}

static void remove_all(Tree *tree, cmark_node_type type) {
    g_autoptr(GPtrArray) nodes = tree_nodes(tree, type);
    for (guint i = 0; i < nodes->len; i++) cmark_node_free(nodes->pdata[i]);
}

/* Chinese has no spaces, so where the source wraps a line between its characters nothing is set. */
static void join_wrapped_lines(Tree *tree) {
    g_autoptr(GPtrArray) breaks = tree_nodes(tree, CMARK_NODE_SOFTBREAK);
    for (guint i = 0; i < breaks->len; i++) {
        cmark_node *const node = breaks->pdata[i];
        if (!cmark_node_previous(node) || !cmark_node_next(node)) continue;
        g_autofree char *before = tree_plain_text(cmark_node_previous(node));
        g_autofree char *after = tree_plain_text(cmark_node_next(node));
        if (*before && g_unichar_iswide(g_utf8_get_char(after)) &&
            g_unichar_iswide(g_utf8_get_char(g_utf8_prev_char(before + strlen(before)))))
            cmark_node_free(node);
    }
}

static bool spells(cmark_node *node, const char *text) {
    g_autofree char *own = tree_plain_text(node);
    return g_ascii_strcasecmp(own, text) == 0;
}

/* The name comes from the problem, so a title in the source is dropped: a heading at the very
 * start that outranks all others, or is the name. */
static void level_headings(Tree *tree, const char *name) {
    g_autoptr(GPtrArray) headings = tree_nodes(tree, CMARK_NODE_HEADING);
    cmark_node *const first = cmark_node_first_child(tree);
    int top = DEEPEST_LEVEL;
    for (guint i = 0; i < headings->len; i++)
        if (headings->pdata[i] != first)
            top = MIN(top, cmark_node_get_heading_level(headings->pdata[i]));
    for (guint i = 0; i < headings->len; i++) {
        cmark_node *const heading = headings->pdata[i];
        const int level = cmark_node_get_heading_level(heading);
        if (heading == first && (level < top || spells(heading, name)) &&
            kind_of(heading) == HEADING_OTHER)
            cmark_node_free(heading);
        else
            cmark_node_set_heading_level(
                heading, CLAMP(level - top + SECTION_LEVEL, SECTION_LEVEL, DEEPEST_LEVEL));
    }
}

static StatementPart part_opened_by(cmark_node *node, StatementPart current) {
    if (!is_heading(node) || cmark_node_get_heading_level(node) != SECTION_LEVEL) return current;
    const HeadingKind kind = kind_of(node);
    if (kind == HEADING_INPUT && current < PART_INPUT) return PART_INPUT;
    if (kind == HEADING_OUTPUT && current < PART_OUTPUT) return PART_OUTPUT;
    return current == PART_OUTPUT ? PART_NOTES : current;
}

/* The source may have placed it with {{ties}}; one in a comment does not count. */
static Tree *missing_tie_rule(Tree *source, const Statement *statement, const Spec *spec) {
    g_autoptr(Tree) rule = tree_parse(fill_ties(statement, spec));
    g_autofree char *words = tree_plain_text(rule), *all_words = tree_plain_text(source);
    return strstr(all_words, words) ? NULL : g_steal_pointer(&rule);
}

static void split_source(const Statement *statement, const Spec *spec, Tree *const *parts) {
    g_autofree char *markdown = fill_source(statement, spec);
    g_autoptr(Tree) source = tree_parse(markdown);
    remove_all(source, CMARK_NODE_HTML_BLOCK);
    remove_all(source, CMARK_NODE_HTML_INLINE);
    join_wrapped_lines(source);
    level_headings(source, spec_name(spec, statement->language));
    g_autoptr(Tree) tie_rule = missing_tie_rule(source, statement, spec);
    StatementPart part = PART_DESCRIPTION;
    for (cmark_node *node; (node = cmark_node_first_child(source));) {
        part = part_opened_by(node, part);
        cmark_node_append_child(parts[part], node);
    }
    if (tie_rule) tree_move_children(tie_rule, parts[PART_OUTPUT]);
}

static void append_markdown(Tree *document, const char *markdown) {
    g_autoptr(Tree) tree = tree_parse(markdown);
    tree_move_children(tree, document);
}

static void append_heading(Tree *document, int level, const char *title) {
    cmark_node *const heading = cmark_node_new(CMARK_NODE_HEADING);
    cmark_node_set_heading_level(heading, level);
    cmark_node_append_child(heading, tree_new_text(CMARK_NODE_TEXT, title));
    cmark_node_append_child(document, heading);
}

static void append_samples(Tree *document, const Statement *statement, Markup markup) {
    const Phrases *const phrases = phrases_or_english(statement->language);
    for (guint i = 0; i < statement->samples->len; i++) {
        const bool is_input = i % 2 == 0;
        g_autofree char *number = g_strdup_printf("%u", i / 2 + 1);
        GBytes *const bytes = file_set_at(statement->samples, i)->bytes;
        const gsize size = g_bytes_get_size(bytes);
        g_autofree char *text =
            g_utf8_make_valid(size ? g_bytes_get_data(bytes, NULL) : "", (gssize)size);
        cmark_node *const block = tree_new_text(CMARK_NODE_CODE_BLOCK, text);
        if (markup == MARKUP_HYDRO_MARKDOWN) {
            g_autofree char *tag = g_strconcat(is_input ? "input" : "output", number, NULL);
            cmark_node_set_fence_info(block, tag);
        } else {
            g_autoptr(GString) title = g_string_new(NULL);
            phrase_append(title, is_input ? phrases->sample_input : phrases->sample_output,
                          (const char *[]){number});
            append_heading(document, SECTION_LEVEL, title->str);
        }
        cmark_node_append_child(document, block);
    }
}

static void append_before_part(Tree *document, StatementPart part, const Statement *statement,
                               const Spec *spec, StatementStyle style) {
    g_autofree char *limits = fill_limits(statement, spec);
    g_autofree char *subtasks = fill_subtasks(statement, spec);
    if (part == PART_DESCRIPTION) {
        if (style.title)
            append_heading(document, TITLE_LEVEL, spec_name(spec, statement->language));
        if (style.limits) append_markdown(document, limits);
    } else if (part == PART_NOTES) {
        if (style.subtasks) append_markdown(document, subtasks);
        if (style.samples) append_samples(document, statement, style.markup);
    }
}

Tree *document_build(const Statement *statement, const Spec *spec, StatementStyle style) {
    Tree *parts[PART_NOTES + 1];
    for (StatementPart part = PART_WHOLE; part <= PART_NOTES; part++)
        parts[part] = cmark_node_new(CMARK_NODE_DOCUMENT);
    Tree *const document = parts[PART_WHOLE];
    split_source(statement, spec, parts);
    for (StatementPart part = PART_DESCRIPTION; part <= PART_NOTES; part++) {
        g_autoptr(Tree) own = parts[part];
        if (style.part != PART_WHOLE && style.part != part) continue;
        append_before_part(document, part, statement, spec, style);
        cmark_node *const first = cmark_node_first_child(own);
        if (style.part == part && !cmark_node_first_child(document) && is_heading(first))
            cmark_node_free(first);
        tree_move_children(own, document);
    }
    return document;
}

void document_spell_formulas(Tree *document) {
    g_autoptr(GPtrArray) formulas = tree_nodes(document, CMARK_NODE_CUSTOM_INLINE);
    for (guint i = 0; i < formulas->len; i++) {
        const char *const tex = tree_formula(formulas->pdata[i]);
        g_autofree char *html = formula_to_html(tex);
        tree_replace(formulas->pdata[i],
                     html ? tree_new_raw(html) : tree_new_text(CMARK_NODE_CODE, tex));
    }
}
