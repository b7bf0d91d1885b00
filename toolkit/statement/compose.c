#include "toolkit/statement/compose.h"

#include "toolkit/statement/fields.h"
#include "toolkit/statement/hooks.h"
#include "toolkit/statement/phrases.h"
#include "toolkit/statement/read/reader.h"

typedef struct {
    const Statement *statement;
    const Problem *problem;
    StatementStyle style;
    const Phrases *phrases;
    const char *folder;       /* NULL but in the review, which alone loads pictures */
    const Observer *observer; /* likewise */
    GError **error;
    bool has_heading[HEADING_KIND_COUNT];
    bool places_subtasks; /* with {{subtasks}} */
} Composer;

static Element *read_source(const Composer *composer, Source *source) {
    const Statement *const statement = composer->statement;
    if (!source_check(source, composer->error) ||
        !fields_fill(source, composer->problem, statement->language, composer->error))
        return NULL;
    return markdown_read(source, statement->pictures, composer->folder, composer->error);
}

/* Takes over `markdown`, which is pushkit's own and has no fault. */
static Element *read_own(const Composer *composer, char *markdown) {
    g_autoptr(Source) source = source_new("pushkit", markdown, NULL);
    g_autoptr(GError) error = NULL;
    Element *const body = markdown_read(source, composer->statement->pictures, NULL, &error);
    g_assert_no_error(error);
    g_free(markdown);
    return body;
}

static void add_own(const Composer *composer, Element *parent, char *markdown) {
    g_autoptr(Element) body = read_own(composer, markdown);
    element_move_children(body, parent);
}

static void add_heading(Element *parent, int level, const char *title) {
    Element *const heading = element_add(parent, ELEMENT_HEADING, NULL);
    heading->number = level;
    element_add(heading, ELEMENT_TEXT, title);
}

static HeadingKind kind_of(const Element *block) {
    if (block->kind != ELEMENT_HEADING) return HEADING_OTHER;
    g_autofree char *title = element_plain_text(block);
    return heading_kind(title);
}

/* ---- Subtasks and samples */

/* As paragraphs. `name` is NULL unless they are the setter's own words. */
static Element *read_constraints(const Composer *composer, const char *description,
                                 const char *name) {
    if (!name) return read_own(composer, g_strdup(description));
    g_autoptr(Source) source = source_new(name, description, composer->observer);
    g_autoptr(Element) body = read_source(composer, source);
    for (guint i = 0; body && i < body->children->len; i++) {
        if (element_child(body, i)->kind == ELEMENT_PARAGRAPH &&
            !strstr(source->text->str, MARK_SUBTASKS))
            continue;
        g_set_error(composer->error, PUSHKIT_ERROR, STATUS_UNABLE,
                    "%s goes into a table's cell, so it can hold only paragraphs", name);
        return NULL;
    }
    return g_steal_pointer(&body);
}

static char *describe_needs(const Problem *problem, const TestGroup *group,
                            const Phrases *phrases) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < group->needs->len; i++) {
        g_autofree char *name =
            source_literal(problem_group(problem, g_array_index(group->needs, guint, i))->name);
        g_string_append_printf(names, "%s`%s`", i ? phrases->comma : "", name);
    }
    return phrase_fill(names->len ? phrases->needs : "", (const char *[]){names->str});
}

static bool add_subtask_table(const Composer *composer, Element *parent) {
    const Problem *const problem = composer->problem;
    const StatementHooks *const hooks = statement_hooks(problem);
    if (!problem->is_scored) return true;
    Element *const table = element_add(parent, ELEMENT_TABLE, "-r-");
    Element *const head = element_add(table, ELEMENT_ROW, NULL);
    for (size_t k = 0; k < G_N_ELEMENTS(composer->phrases->subtask_columns); k++)
        element_add(element_add(head, ELEMENT_CELL, NULL), ELEMENT_TEXT,
                    composer->phrases->subtask_columns[k]);
    for (guint i = 0; i < problem->groups->len; i++) {
        const TestGroup *const group = problem_group(problem, i);
        g_autofree char *place = NULL;
        g_autofree char *description =
            hooks ? hooks->describe_group(problem, i, composer->statement->language, &place)
                  : g_strdup("");
        if (!description) continue;
        g_autoptr(Element) paragraphs = read_constraints(composer, description, place);
        if (!paragraphs) return false;
        add_own(composer, paragraphs, describe_needs(problem, group, composer->phrases));
        Element *const row = element_add(table, ELEMENT_ROW, NULL);
        element_add(element_add(row, ELEMENT_CELL, NULL), ELEMENT_TEXT, group->name);
        element_add(element_add(row, ELEMENT_CELL, NULL), ELEMENT_TEXT,
                    score_text(group->points).text);
        Element *const cell = element_add(row, ELEMENT_CELL, NULL);
        for (guint k = 0; k < paragraphs->children->len; k++) {
            if (k) element_add(cell, ELEMENT_LINE_BREAK, NULL);
            element_move_children(element_child(paragraphs, k), cell);
        }
    }
    return true;
}

static void add_samples(const Composer *composer, Element *body) {
    const FileSet *const files = composer->statement->samples;
    for (guint i = 0; i < files->len; i++) {
        const bool is_input = i % 2 == 0;
        if (is_input) element_add(body, ELEMENT_SAMPLE, NULL);
        g_autofree char *number = g_strdup_printf("%u", i / 2 + 1);
        g_autofree char *title = phrase_fill(is_input ? composer->phrases->sample_input
                                                      : composer->phrases->sample_output,
                                             (const char *[]){number});
        GBytes *const bytes = file_set_at(files, i)->bytes;
        add_heading(element_last(body), SECTION_LEVEL, title);
        element_add(element_last(body), ELEMENT_CODE_BLOCK, NULL)->text =
            g_utf8_make_valid(bytes_start(bytes), (gssize)g_bytes_get_size(bytes));
    }
}

/* ---- The setter's text */

/* The level of the highest heading among the blocks from `first` on; past the deepest if none. */
static int top_level(const Element *body, guint first) {
    int top = DEEPEST_LEVEL + 1;
    for (guint i = first; i < body->children->len; i++)
        if (element_child(body, i)->kind == ELEMENT_HEADING)
            top = MIN(top, element_child(body, i)->number);
    return top;
}

/* The title is the problem's name, so one in the source gives way to it. */
static void drop_title(const Composer *composer, const Source *source, Element *body) {
    const Element *const first = body->children->len ? element_child(body, 0) : NULL;
    if (!first || first->kind != ELEMENT_HEADING || kind_of(first) != HEADING_OTHER) return;
    g_autofree char *title = element_plain_text(first);
    const bool is_name =
        g_ascii_strcasecmp(title, fields_title(composer->problem, composer->statement->language)) ==
        0;
    if (!is_name && (first->number != TITLE_LEVEL || top_level(body, 1) == TITLE_LEVEL)) return;
    if (!is_name)
        source_warn(source, first->offset,
                    "this title is replaced by the name in problem.yaml; write ## for a section");
    g_ptr_array_remove_index(body->children, 0);
}

/* The highest headings become sections. A heading within a list or a quotation opens none. */
// NOLINTNEXTLINE(misc-no-recursion): ELEMENT_MAX_DEPTH bounds it.
static void level_headings(Element *parent, int top, int highest) {
    for (guint i = 0; i < parent->children->len; i++) {
        Element *const block = element_child(parent, i);
        if (block->kind == ELEMENT_HEADING)
            block->number = CLAMP(block->number - top + SECTION_LEVEL, highest, DEEPEST_LEVEL);
        else if (block->kind <= ELEMENT_ITEM) level_headings(block, top, SECTION_LEVEL + 1);
    }
}

static bool is_section(const Element *block) {
    return block->kind == ELEMENT_HEADING && block->number == SECTION_LEVEL;
}

static StatementPart part_opened_by(HeadingKind section, StatementPart current) {
    if (section == HEADING_INPUT && current < PART_INPUT) return PART_INPUT;
    if (section == HEADING_OUTPUT && current < PART_OUTPUT) return PART_OUTPUT;
    return current == PART_OUTPUT ? PART_NOTES : current;
}

/* Moves one block of the setter's into its part. */
static bool place_block(Composer *composer, const Source *source, Element *block, Element *part) {
    const HeadingKind kind = kind_of(block);
    if (kind == HEADING_SAMPLE && !composer->has_heading[kind])
        source_warn(source, block->offset,
                    "the samples are added from the group 'sample', so they may now show twice");
    composer->has_heading[kind] = true;
    g_autofree char *text = element_plain_text(block);
    if (!strstr(text, MARK_SUBTASKS)) {
        g_ptr_array_add(part->children, block);
        return true;
    }
    const bool is_alone = block->kind == ELEMENT_PARAGRAPH && g_str_equal(text, MARK_SUBTASKS);
    element_free(block);
    composer->places_subtasks = true;
    return is_alone ? add_subtask_table(composer, part)
                    : FAIL_IN_SOURCE(composer->error, source, source_find(source, MARK_SUBTASKS),
                                     "{{subtasks}} is a table, so it needs an empty line above "
                                     "and below it");
}

static bool read_parts(Composer *composer, Element *const *parts) {
    const Statement *const statement = composer->statement;
    g_autoptr(Source) source = source_new(statement->path, statement->source, composer->observer);
    g_autoptr(Element) body = read_source(composer, source);
    if (!body) return false;
    if (composer->folder && !body->children->len)
        return FAIL_IN_SOURCE(composer->error, source, 0, "the statement is empty");
    drop_title(composer, source, body);
    level_headings(body, top_level(body, 0), SECTION_LEVEL);
    /* The source may have placed the rule with a field; one in a comment does not count. */
    const StatementHooks *const hooks = statement_hooks(composer->problem);
    g_autoptr(Element) output_rule =
        read_own(composer,
                 hooks ? hooks->output_rule(composer->problem, statement->language) : g_strdup(""));
    g_autofree char *rule = element_plain_text(output_rule), *all_words = element_plain_text(body);
    StatementPart part = PART_DESCRIPTION;
    for (guint i = 0; i < body->children->len; i++) {
        Element *const block = g_steal_pointer(&body->children->pdata[i]);
        if (is_section(block)) part = part_opened_by(kind_of(block), part);
        if (!place_block(composer, source, block, parts[part])) return false;
    }
    if (!strstr(all_words, rule)) element_move_children(output_rule, parts[PART_OUTPUT]);
    return true;
}

/* ---- The whole */

/* The setter's own section replaces ours. If it opens the notes, it too precedes the samples. */
static bool add_subtasks(const Composer *composer, Element *body, Element *notes) {
    guint length = 0;
    if (notes->children->len && kind_of(element_child(notes, 0)) == HEADING_SUBTASKS) {
        do g_ptr_array_add(body->children, g_steal_pointer(&notes->children->pdata[length++]));
        while (length < notes->children->len && !is_section(element_child(notes, length)));
        g_ptr_array_remove_range(notes->children, 0, length);
    }
    if (!composer->style.subtasks || !composer->problem->is_scored || composer->places_subtasks ||
        composer->has_heading[HEADING_SUBTASKS])
        return true;
    add_heading(body, SECTION_LEVEL, composer->phrases->subtasks);
    return add_subtask_table(composer, body);
}

static bool add_part(const Composer *composer, Element *body, StatementPart part, Element *own) {
    static const HeadingKind field_names[] = {[PART_DESCRIPTION] = HEADING_DESCRIPTION,
                                              [PART_INPUT] = HEADING_INPUT,
                                              [PART_OUTPUT] = HEADING_OUTPUT,
                                              [PART_NOTES] = HEADING_NOTES};
    const StatementStyle style = composer->style;
    const char *const language = composer->statement->language;
    if (part == PART_DESCRIPTION) {
        if (style.title) add_heading(body, TITLE_LEVEL, fields_title(composer->problem, language));
        if (style.limits) add_own(composer, body, fields_limits(composer->problem, language));
    } else if (part == PART_NOTES) {
        if (!add_subtasks(composer, body, own)) return false;
        if (style.samples) add_samples(composer, body);
        else if (style.markup == MARKUP_LATEX && style.part == PART_WHOLE && own->children->len)
            element_add(body, ELEMENT_SAMPLES_PLACE, NULL);
    }
    if (style.part == part && !body->children->len && own->children->len &&
        kind_of(element_child(own, 0)) == field_names[part])
        g_ptr_array_remove_index(own->children, 0);
    element_move_children(own, body);
    return true;
}

static Element *compose(Composer *composer) {
    Element *parts[PART_NOTES + 1];
    for (StatementPart part = PART_WHOLE; part <= PART_NOTES; part++)
        parts[part] = element_new(ELEMENT_BODY, NULL);
    g_autoptr(Element) body = parts[PART_WHOLE];
    bool is_sound = read_parts(composer, parts);
    for (StatementPart part = PART_DESCRIPTION; part <= PART_NOTES; part++) {
        if (is_sound && (composer->style.part == PART_WHOLE || composer->style.part == part))
            is_sound = add_part(composer, body, part, parts[part]);
        element_free(parts[part]);
    }
    return is_sound ? g_steal_pointer(&body) : NULL;
}

Document *statement_compose(const Statement *statement, const Problem *problem,
                            StatementStyle style) {
    g_autoptr(GError) error = NULL;
    Composer composer = {statement, problem, style, phrases_or_english(statement->language),
                         .error = &error};
    Element *const body = compose(&composer);
    g_assert_no_error(error);
    return document_new(body, statement->language, fields_title(problem, statement->language));
}

bool statement_review(Statement *statement, const Problem *problem, const Observer *observer,
                      GError **error) {
    Composer composer = {
        statement,       problem,  {.subtasks = true}, phrases_or_english(statement->language),
        problem->folder, observer, .error = error};
    g_autoptr(Element) body = compose(&composer);
    if (!body) return false;
    if (!phrases_in(statement->language))
        observer_warn(observer, "%s: limits, subtasks and the tie rule are added in English",
                      statement->path);
    else if (!composer.has_heading[HEADING_INPUT] || !composer.has_heading[HEADING_OUTPUT])
        observer_warn(observer, "%s: there is no heading '## %s'", statement->path,
                      composer.has_heading[HEADING_INPUT] ? "Output" : "Input");
    return true;
}
