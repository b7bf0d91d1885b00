#include "package/statement/blocks.h"

#include "package/statement/picture.h"

typedef struct {
    GArray *blocks;
    int depth;
    char *label;       /* waits for the next block */
    GString *text;     /* of the paragraph or heading that is open */
    GPtrArray *images; /* within it; they are set below it */
} Builder;

static void block_clear(gpointer pointer) {
    Block *const block = pointer;
    g_free(block->label);
    g_string_free(block->markup, TRUE);
}

static GString *add_block(Builder *builder, BlockKind kind, GBytes *picture) {
    const Block block = {kind, builder->depth, g_steal_pointer(&builder->label), g_string_new(NULL),
                         picture};
    g_array_append_val(builder->blocks, block);
    return block.markup;
}

static void append_escaped(GString *markup, const char *before, const char *text,
                           const char *after) {
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    g_string_append_printf(markup, "%s%s%s", before, escaped, after);
}

static char *label_of(cmark_node *item) {
    cmark_node *const list = cmark_node_parent(item);
    if (cmark_node_get_list_type(list) == CMARK_BULLET_LIST) return g_strdup("•");
    int number = cmark_node_get_list_start(list);
    while ((item = cmark_node_previous(item))) number++;
    return g_strdup_printf("%d.", number);
}

static void take_inline(GString *text, cmark_node *node, bool entering) {
    const char *const literal = cmark_node_get_literal(node);
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_TEXT:
        append_escaped(text, "", literal, "");
        break;
    case CMARK_NODE_CODE:
        append_escaped(text, "<tt>", literal, "</tt>");
        break;
    case CMARK_NODE_SOFTBREAK:
        g_string_append_c(text, ' ');
        break;
    case CMARK_NODE_LINEBREAK:
        g_string_append_c(text, '\n');
        break;
    case CMARK_NODE_EMPH:
        g_string_append(text, entering ? "<i>" : "</i>");
        break;
    case CMARK_NODE_STRONG:
        g_string_append(text, entering ? "<b>" : "</b>");
        break;
    case CMARK_NODE_CUSTOM_INLINE:
        if (entering) g_string_append(text, cmark_node_get_on_enter(node));
        break;
    case CMARK_NODE_LINK: {
        g_autofree char *shown = tree_plain_text(node);
        const char *const url = cmark_node_get_url(node);
        if (!entering && !g_str_has_suffix(url, shown)) append_escaped(text, " (", url, ")");
        break;
    }
    default:
        break;
    }
}

static void take_text_block(Builder *builder, cmark_node *node, bool entering) {
    if (entering) {
        const int level = cmark_node_get_heading_level(node);
        const BlockKind kind =
            level ? (BlockKind)MIN(level - 1, BLOCK_SUBSECTION) : BLOCK_PARAGRAPH;
        builder->text = add_block(builder, kind, NULL);
        return;
    }
    while (builder->images->len)
        add_block(builder, BLOCK_PICTURE, g_ptr_array_remove_index(builder->images, 0));
}

static void take_node(Builder *builder, cmark_node *node, bool entering) {
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_HEADING:
    case CMARK_NODE_PARAGRAPH:
        take_text_block(builder, node, entering);
        break;
    case CMARK_NODE_LIST:
    case CMARK_NODE_BLOCK_QUOTE:
        builder->depth += entering ? 1 : -1;
        break;
    case CMARK_NODE_ITEM:
        g_free(builder->label);
        builder->label = entering ? label_of(node) : NULL;
        break;
    case CMARK_NODE_THEMATIC_BREAK:
        g_string_append(add_block(builder, BLOCK_PARAGRAPH, NULL), "* * *");
        break;
    case CMARK_NODE_CODE_BLOCK: {
        g_autofree char *code = g_strdup(cmark_node_get_literal(node));
        append_escaped(add_block(builder, BLOCK_CODE, NULL), "", g_strchomp(code), "");
        break;
    }
    default:
        if (builder->text) take_inline(builder->text, node, entering);
    }
}

GArray *blocks_of(Tree *document, const Statement *statement) {
    g_autoptr(GPtrArray) images = g_ptr_array_new();
    Builder builder = {.blocks = g_array_new(FALSE, FALSE, sizeof(Block)), .images = images};
    g_array_set_clear_func(builder.blocks, block_clear);
    document_spell_formulas(document);
    cmark_iter *const walk = cmark_iter_new(document);
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
        cmark_node *const node = cmark_iter_get_node(walk);
        if (cmark_node_get_type(node) == CMARK_NODE_IMAGE) {
            g_ptr_array_add(images, picture_at_url(statement, cmark_node_get_url(node))->bytes);
            cmark_iter_reset(walk, node, CMARK_EVENT_EXIT);
        } else {
            take_node(&builder, node, event == CMARK_EVENT_ENTER);
        }
    }
    cmark_iter_free(walk);
    return builder.blocks;
}
