#include "toolkit/statement/document/document.h"

#include <fribidi.h>

// NOLINTBEGIN(misc-no-recursion): ELEMENT_MAX_DEPTH bounds it.

static void free_child(gpointer child) { element_free(child); }

Element *element_new(ElementKind kind, const char *text) {
    Element *const element = g_new0(Element, 1);
    element->kind = kind;
    element->text = g_strdup(text);
    element->children = g_ptr_array_new_with_free_func(free_child);
    return element;
}

void element_free(Element *element) {
    if (!element) return;
    g_ptr_array_unref(element->children);
    formula_free(element->formula);
    g_free(element->text);
    g_free(element->label);
    g_free(element);
}

Element *element_last(const Element *element) {
    return element->children->len ? element_child(element, element->children->len - 1) : NULL;
}

Element *element_add(Element *parent, ElementKind kind, const char *text) {
    Element *const last = element_last(parent);
    if (kind == ELEMENT_TEXT && last && last->kind == ELEMENT_TEXT) {
        g_autofree char *before = last->text;
        last->text = g_strconcat(before, text, NULL);
        return last;
    }
    g_ptr_array_add(parent->children, element_new(kind, text));
    return element_last(parent);
}

void element_move_children(Element *from, Element *to) {
    gsize count;
    g_autofree gpointer *children = g_ptr_array_steal(from->children, &count);
    for (gsize i = 0; i < count; i++) g_ptr_array_add(to->children, children[i]);
}

static void append_plain_text(GString *text, const Element *element) {
    if (element->kind == ELEMENT_TEXT || element->kind == ELEMENT_CODE ||
        element->kind == ELEMENT_CODE_BLOCK)
        g_string_append(text, element->text);
    if (element->formula) g_string_append(text, element->formula->tex);
    for (guint i = 0; i < element->children->len; i++)
        append_plain_text(text, element_child(element, i));
}

char *element_plain_text(const Element *element) {
    GString *const text = g_string_new(NULL);
    append_plain_text(text, element);
    return g_string_free(text, FALSE);
}

char *element_printed_note(const Element *element) {
    g_autofree char *shown = element_plain_text(element);
    const char *const url = element->text;
    const bool needs_url =
        element->kind == ELEMENT_LINK && !g_str_equal(url, shown) &&
        !(g_str_has_prefix(url, "mailto:") && g_str_equal(url + strlen("mailto:"), shown));
    if (needs_url && element->label) return g_strdup_printf(" (%s, %s)", element->label, url);
    if (needs_url || element->label)
        return g_strdup_printf(" (%s)", needs_url ? url : element->label);
    return g_strdup("");
}

bool character_is_right_to_left(gunichar character) {
    const FriBidiCharType type = fribidi_get_bidi_type(character);
    return FRIBIDI_IS_LETTER(type) && FRIBIDI_IS_RTL(type);
}

typedef struct {
    size_t left_to_right, right_to_left;
} LetterCounts;

/* Code and formulas have no say. */
static void count_letters(const Element *element, LetterCounts *counts) {
    for (const char *at = element->kind == ELEMENT_TEXT ? element->text : ""; *at;
         at = g_utf8_next_char(at)) {
        if (character_is_right_to_left(g_utf8_get_char(at))) counts->right_to_left++;
        else if (g_unichar_isalpha(g_utf8_get_char(at))) counts->left_to_right++;
    }
    for (guint i = 0; i < element->children->len; i++)
        count_letters(element_child(element, i), counts);
}

// NOLINTEND(misc-no-recursion)

Document *document_new(Element *body, const char *language, const char *name) {
    LetterCounts counts = {0};
    count_letters(body, &counts);
    /* The words that pushkit adds are English, and may outnumber those of a short statement. */
    const bool by_language =
        g_regex_match_simple("^(ar|he|iw|fa|ur|ps|sd|ug|yi|dv|ckb)\\b", language, 0, 0);
    Document *const document = g_new(Document, 1);
    *document = (Document){body, language, name, counts.right_to_left > 0,
                           counts.right_to_left > (by_language ? 0 : counts.left_to_right)};
    return document;
}

void document_free(Document *document) {
    if (!document) return;
    element_free(document->body);
    g_free(document);
}

bool document_block_is_right_to_left(const Document *document, const Element *block) {
    if (!document->has_right_to_left) return false;
    LetterCounts counts = {0};
    count_letters(block, &counts);
    if (document->is_right_to_left) return counts.right_to_left || !counts.left_to_right;
    return counts.right_to_left > counts.left_to_right;
}
