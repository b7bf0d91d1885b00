#include "toolkit/statement/booklet.h"

#include "toolkit/statement/hooks.h"
#include "toolkit/statement/job.h"

static void entry_clear(gpointer pointer) {
    const BookletEntry *const entry = pointer;
    g_free(entry->letter);
    problem_unref(entry->problem);
}

Booklet *booklet_new(const char *title, const char *date) {
    Booklet *const booklet = g_new(Booklet, 1);
    *booklet =
        (Booklet){g_strdup(title), g_strdup(date), g_array_new(FALSE, FALSE, sizeof(BookletEntry))};
    g_array_set_clear_func(booklet->entries, entry_clear);
    return booklet;
}

void booklet_free(Booklet *booklet) {
    if (!booklet) return;
    g_free(booklet->title);
    g_free(booklet->date);
    g_array_unref(booklet->entries);
    g_free(booklet);
}

void booklet_add(Booklet *booklet, const char *letter, Problem *problem) {
    const BookletEntry entry = {g_strdup(letter), problem};
    g_array_append_val(booklet->entries, entry);
}

CodeOrigin booklet_origin(const Booklet *booklet) {
    for (guint i = 0; i < booklet->entries->len; i++)
        if (statements_origin(booklet_entry(booklet, i)->problem) == CODE_FOREIGN)
            return CODE_FOREIGN;
    return CODE_OWN;
}

/* The list has the one to print first. */
static StatementList *choose_statement(const BookletEntry *entry, const char *language,
                                       StatementOptions options, GError **error) {
    g_autoptr(StatementList) statements = statements_load(entry->problem, options, error);
    if (!statements) return NULL;
    if (!statements->len) g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "there is no statement");
    else if (!language || statements_put_first(statements, language, error))
        return g_steal_pointer(&statements);
    g_prefix_error(error, "%s: problem %s: ", entry->problem->folder, entry->letter);
    return NULL;
}

GBytes *booklet_pdf(const Booklet *booklet, const char *language, StatementOptions options,
                    GError **error) {
    g_assert(booklet->entries->len > 0);
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(Job) job = job_new("pdf", STYLE_WHOLE(MARKUP_LATEX_DOCUMENT));
    job_add_cover(job, booklet->title, booklet->date);
    for (guint i = 0; i < booklet->entries->len; i++) {
        const BookletEntry *const entry = booklet_entry(booklet, i);
        StatementList *const statements = choose_statement(entry, language, options, error);
        if (!statements) return NULL;
        g_ptr_array_add(lists, statements);
        const Statement *const statement = statement_at(statements, 0);
        /* A judge made its PDF from the text, with its own letter and looks. But a PDF beside a
         * plugin's text is the setter's choice. */
        const bool as_pdf =
            !statement->has_text || (statement->own_pdf && statement_hooks(entry->problem));
        if (!job_add(job, statement, entry->problem, entry->letter, as_pdf, error)) return NULL;
    }
    return job_run(job, error) ? g_bytes_ref(job_result(job, "0")) : NULL;
}
