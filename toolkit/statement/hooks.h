/* What a plugin adds to the statements of its problems. All text is Markdown. */
#ifndef TOOLKIT_STATEMENT_HOOKS_H
#define TOOLKIT_STATEMENT_HOOKS_H

#include "toolkit/statement/statement.h"

typedef struct StatementHooks {
    /* Whether a file of this name in the problem's folder is read as a statement. */
    bool (*is_file_name)(const char *name);

    /* Adds more {{fields}} with fields_add. */
    void (*add_fields)(const Problem *problem, const char *language, GPtrArray *fields);

    /* A rule that ends the Output section, unless the text has it already. May be "". */
    char *(*output_rule)(const Problem *problem, const char *language);

    /* What a group's tests have in common, or NULL if it is no subtask. If these are the setter's
     * own words, `place` is set to what a message calls them. */
    char *(*describe_group)(const Problem *problem, guint group, const char *language,
                            char **place);

    /* Looks over all the statements as they were loaded, and may take some out. */
    bool (*review)(const Problem *problem, StatementList *statements, const Observer *observer,
                   GError **error);
} StatementHooks;

/* NULL if the problem has none. */
static inline const StatementHooks *statement_hooks(const Problem *problem) {
    return problem->plugin ? problem->plugin->statement : NULL;
}

/* `fields` has each name followed by its value. Takes over `value`. */
static inline void fields_add(GPtrArray *fields, const char *name, char *value) {
    g_ptr_array_add(fields, g_strdup(name));
    g_ptr_array_add(fields, value);
}

#endif
