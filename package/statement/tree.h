/* Markdown as a cmark tree, with formulas, which cmark does not know. */
#ifndef PACKAGE_STATEMENT_TREE_H
#define PACKAGE_STATEMENT_TREE_H

#include <cmark.h>
#include <glib.h>

typedef cmark_node Tree;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tree, cmark_node_free)

/* What stands between $ and $ becomes a custom inline node that has that TeX as its `on_exit`. */
Tree *tree_parse(const char *markdown);

/* NULL for any other node. Ask before a renderer has put custom nodes of its own in the tree. */
const char *tree_formula(cmark_node *node);

/* The nodes of a type, or all for CMARK_NODE_NONE, in the order of the text. */
GPtrArray *tree_nodes(Tree *tree, cmark_node_type type);

/* The letters in a node, without their markup. */
char *tree_plain_text(cmark_node *node);

/* Where the block around a node begins. */
int tree_line(cmark_node *node);

cmark_node *tree_new_text(cmark_node_type type, const char *literal);

/* An inline node that every renderer copies as it is. */
cmark_node *tree_new_raw(const char *markup);

/* Frees `node`. */
void tree_replace(cmark_node *node, cmark_node *replacement);

/* Puts raw markup wherever running text has `sign`. */
void tree_respell(Tree *tree, const char *sign, const char *markup);

void tree_move_children(cmark_node *from, cmark_node *to);

#endif
