#include "toolkit/run/language/source_rules.h"

void source_rules_clear(SourceRules *rules) {
    g_free(rules->include_folder);
    g_strfreev(rules->languages);
    g_strfreev(rules->macros);
    g_clear_pointer(&rules->graders, g_array_unref);
    *rules = (SourceRules){0};
}

static void grader_clear(gpointer item) {
    Grader *grader = item;
    g_free(grader->language);
    g_strfreev(grader->files);
    g_free(grader->entry_point);
    g_free(grader->submission_name);
    g_free(grader->before);
    g_free(grader->after);
    g_strfreev(grader->macros);
    g_strfreev(grader->command);
}

Grader *source_rules_add_grader(SourceRules *rules, const char *language) {
    if (!rules->graders) {
        rules->graders = g_array_new(FALSE, FALSE, sizeof(Grader));
        g_array_set_clear_func(rules->graders, grader_clear);
    }
    const Grader grader = {.language = g_strdup(language)};
    g_array_append_val(rules->graders, grader);
    return &g_array_index(rules->graders, Grader, rules->graders->len - 1);
}

const Grader *source_rules_grader(const SourceRules *rules, const Language *language) {
    for (guint i = 0; rules && rules->graders && i < rules->graders->len; i++) {
        const Grader *grader = &g_array_index(rules->graders, Grader, i);
        if (g_str_equal(grader->language, language->icpc_code)) return grader;
    }
    return NULL;
}

char *included_folder(const char *include_folder, const Language *language) {
    const char *const names[] = {language->icpc_code, "default"};
    for (size_t i = 0; include_folder && i < G_N_ELEMENTS(names); i++) {
        g_autofree char *folder = g_build_filename(include_folder, names[i], NULL);
        if (g_file_test(folder, G_FILE_TEST_IS_DIR)) return g_steal_pointer(&folder);
    }
    return NULL;
}
