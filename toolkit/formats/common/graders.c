#include "toolkit/formats/common/graders.h"

#include "toolkit/base/file_tree.h"
#include "toolkit/formats/common/adapter.h"

static void grader_free(gpointer item) {
    CarriedGrader *const grader = item;
    g_free(grader->language);
    g_ptr_array_unref(grader->files);
    g_ptr_array_unref(grader->headers);
    g_bytes_unref(grader->entry);
    g_strfreev(grader->macros);
    g_free(grader);
}

const CarriedGrader *builder_grader_for(const PackageBuilder *builder, const char *language) {
    for (guint i = 0; i < builder->graders->len; i++)
        if (g_str_equal(builder_grader(builder, i)->language, language))
            return builder_grader(builder, i);
    return NULL;
}

/* ---- Gathering */

static bool is_allowed(const SourceRules *rules, const char *language) {
    return !rules->languages || g_str_equal(language, ANY_LANGUAGE) ||
           g_strv_contains((const char *const *)rules->languages, language);
}

static CarriedGrader *grader_for(PackageBuilder *builder, const char *language) {
    CarriedGrader *grader = (CarriedGrader *)builder_grader_for(builder, language);
    if (grader) return grader;
    grader = g_new(CarriedGrader, 1);
    *grader =
        (CarriedGrader){g_strdup(language), .files = file_set_new(), .headers = file_set_new()};
    g_ptr_array_add(builder->graders, grader);
    return grader;
}

static void add_file(PackageBuilder *builder, CarriedGrader *grader, const char *path,
                     const char *name) {
    GError *error = NULL;
    g_autoptr(GBytes) bytes = bytes_of_file(path, SOURCES_MAX_BYTES + 1, &error);
    if (bytes) file_set_put(grader->files, name, bytes);
    else builder_fail(builder, error);
}

static void gather_given(PackageBuilder *builder, const SourceRules *rules) {
    for (guint i = 0; rules->graders && i < rules->graders->len; i++) {
        const Grader *const given = &g_array_index(rules->graders, Grader, i);
        if (!is_allowed(rules, given->language)) continue;
        CarriedGrader *const grader = grader_for(builder, given->language);
        grader->given = *given;
        for (GStrv path = given->files; path && *path; path++) {
            g_autofree char *name = g_path_get_basename(*path);
            add_file(builder, grader, *path, name);
        }
    }
}

/* The reader has checked where its links lead, and may have made the folder itself. */
static void gather_included(PackageBuilder *builder, const SourceRules *rules) {
    GError *error = NULL;
    g_autoptr(GPtrArray) names = file_tree_list(rules->include_folder, &error);
    if (!names) builder_fail(builder, error);
    for (guint i = 0; names && i < names->len; i++) {
        const char *const name = names->pdata[i], *const slash = strchr(name, '/');
        g_autofree char *path = g_build_filename(rules->include_folder, name, NULL);
        if (!slash || is_hidden_path(name)) continue;
        g_autofree char *language = g_strndup(name, (gsize)(slash - name));
        if (is_allowed(rules, language))
            add_file(builder, grader_for(builder, language), path, slash + 1);
    }
}

/* ---- Restating */

static bool is_header(const char *name) {
    return g_regex_match_simple("^[^/]+\\.(h|hh|hpp|hxx)$", name, G_REGEX_RAW, 0);
}

static bool is_source(const CarriedGrader *grader, const char *name) {
    return g_regex_match_simple(g_str_equal(grader->language, "c") ? "\\.c$" : "\\.(cc|cpp|cxx|C)$",
                                name, G_REGEX_RAW, 0);
}

static bool can_be_restated(const CarriedGrader *grader) {
    bool is_code = is_c_or_cpp(grader->language) && !grader->given.command;
    for (guint i = 0; is_code && i < grader->files->len; i++) {
        const char *const name = file_set_at(grader->files, i)->name;
        is_code = is_header(name) || is_source(grader, name);
    }
    return is_code;
}

static GStrv macros_for(const SourceRules *rules, const Grader *given) {
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    if (rules->macros) g_strv_builder_addv(all, (const char **)rules->macros);
    else g_strv_builder_add(all, USUAL_MACRO);
    if (given->macros) g_strv_builder_addv(all, (const char **)given->macros);
    return g_strv_builder_end(all);
}

/* `streams` may be NULL. */
static void restate(CarriedGrader *grader, const GraderStreams *streams) {
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint i = 0; i < grader->files->len; i++) {
        const NamedFile *const file = file_set_at(grader->files, i);
        if (is_header(file->name)) file_set_add(grader->headers, file->name, file->bytes);
        else g_strv_builder_add(names, file->name);
    }
    g_auto(GStrv) compiled = g_strv_builder_end(names);
    grader->is_restated = true;
    const Sources sources = {
        .files = grader->files, .compiled = compiled, .macros = grader->macros};
    if (*compiled) grader->entry = adapter_wrap_grader(&sources, streams);
}

static bool has_source(const CarriedGrader *grader) {
    for (guint i = 0; i < grader->files->len; i++)
        if (is_source(grader, file_set_at(grader->files, i)->name)) return true;
    return false;
}

/* Whether every submission is linked with code of the jury's, and some with code that is restated.
 */
static bool may_lead_streams(const PackageBuilder *builder) {
    bool has_any = false;
    for (guint i = 0; i < builder->graders->len; i++) {
        const CarriedGrader *const grader = builder_grader(builder, i);
        if (is_c_or_cpp(grader->language) && (!can_be_restated(grader) || !has_source(grader)))
            return false;
        has_any = has_any || is_c_or_cpp(grader->language);
    }
    return has_any && !builder->problem->source_rules.are_graders_optional;
}

static void restate_all(PackageBuilder *builder) {
    Problem *const problem = builder->problem;
    const PackageFormat *const format = builder->format;
    const GraderStreams streams = {problem->input_file, problem->output_file,
                                   builder->source->task.manager.passes_names &&
                                       !format->manager.may_name_pipes};
    const bool is_wanted = streams.names_pipes ||
                           (builder_uses_files(builder) && !builder->source->also_uses_streams &&
                            format->graders == GRADERS_ON_STREAMS);
    const bool leads = is_wanted && format->graders && may_lead_streams(builder);
    for (guint i = 0; i < builder->graders->len; i++) {
        CarriedGrader *const grader = builder->graders->pdata[i];
        grader->macros = macros_for(&builder->source->source_rules, &grader->given);
        if (can_be_restated(grader)) restate(grader, leads ? &streams : NULL);
        else grader->is_stranded = leads;
    }
    if (streams.names_pipes && !leads && format->graders)
        builder_differ(builder,
                       "a submission is told the names of two pipes, and on %s it must use the "
                       "standard streams",
                       format->judge);
    if (!leads) return;
    g_clear_pointer(&problem->input_file, g_free);
    g_clear_pointer(&problem->output_file, g_free);
}

/* ---- Languages */

/* Where each allowed language has a grader, the list and the graders say the same. */
static void settle_languages(PackageBuilder *builder) {
    const SourceRules *const given = &builder->source->source_rules;
    SourceRules *const rules = &builder->problem->source_rules;
    bool all_have_one = given->languages;
    for (GStrv language = given->languages; all_have_one && *language; language++)
        all_have_one = builder_grader_for(builder, *language);
    rules->are_graders_optional = !all_have_one && (!given->graders || given->are_graders_optional);
    if (rules->are_graders_optional) {
        rules->languages = g_strdupv(given->languages);
        if (rules->languages && !builder->format->has_language_list)
            builder_differ(
                builder,
                "the problem allows only some languages, which a package for %s cannot say",
                builder->format->judge);
        return;
    }
    g_autoptr(GStrvBuilder) languages = g_strv_builder_new();
    for (guint i = 0; i < builder->graders->len; i++)
        if (!g_str_equal(builder_grader(builder, i)->language, ANY_LANGUAGE))
            g_strv_builder_add(languages, builder_grader(builder, i)->language);
    rules->languages = g_strv_builder_end(languages);
}

void carry_graders(PackageBuilder *builder) {
    const SourceRules *const rules = &builder->source->source_rules;
    g_ptr_array_set_free_func(builder->graders, grader_free);
    gather_given(builder, rules);
    if (rules->include_folder) gather_included(builder, rules);
    settle_languages(builder);
    restate_all(builder);
    if (builder->graders->len && !builder->format->graders)
        builder_differ(builder, "submissions are compiled with %s, which %s cannot do",
                       rules->graders ? "a grader" : "the files of include/",
                       builder->format->judge);
}

/* ---- For the writers */

static void append_line_of(GString *text, GBytes *bytes) {
    if (bytes) g_string_append_len(text, bytes_start(bytes), (gssize)g_bytes_get_size(bytes));
    g_string_append_c(text, '\n');
}

GBytes *text_by_language(GBytes *in_c, GBytes *in_cpp) {
    if (in_c && in_cpp && g_bytes_equal(in_c, in_cpp)) return g_bytes_ref(in_c);
    GString *const text = g_string_new("#ifdef __cplusplus\n");
    append_line_of(text, in_cpp);
    append_line_of(g_string_append(text, "#else\n"), in_c);
    return g_string_free_to_bytes(g_string_append(text, "#endif\n"));
}

FileSet *builder_grader_headers(const PackageBuilder *builder) {
    const CarriedGrader *const c = builder_grader_for(builder, "c"), *const cpp =
                                                                         builder_grader_for(builder,
                                                                                            "cpp");
    FileSet *const headers = file_set_new();
    for (guint i = 0; c && i < c->headers->len; i++)
        file_set_add(headers, file_set_at(c->headers, i)->name, file_set_at(c->headers, i)->bytes);
    for (guint i = 0; cpp && i < cpp->headers->len; i++) {
        const NamedFile *const header = file_set_at(cpp->headers, i);
        GBytes *const in_c = file_set_find(headers, header->name);
        g_autoptr(GBytes) text = text_by_language(in_c ? in_c : header->bytes, header->bytes);
        file_set_put(headers, header->name, text);
    }
    return headers;
}

void builder_leave_out_grader(PackageBuilder *builder, const CarriedGrader *grader) {
    const char *const judge = builder->format->judge;
    if (grader->given.command)
        builder_differ(
            builder, "a script of the problem's compiles submissions, which %s cannot run", judge);
    else if (g_str_equal(grader->language, ANY_LANGUAGE))
        builder_differ(builder, "every submission finds %s beside it here, and not on %s",
                       program_name(grader->files), judge);
    else
        builder_differ(builder, "the grader for %s is left out, since %s cannot take it",
                       grader->language, judge);
}

void builder_check_only_linked(PackageBuilder *builder, const CarriedGrader *grader) {
    if (grader->given.before || grader->given.after)
        builder_differ(builder,
                       "the grader puts text around each submission, and %s only links the two",
                       builder->format->judge);
}

void builder_check_other_languages(PackageBuilder *builder, bool judge_refuses_them) {
    if (builder->graders->len &&
        builder->problem->source_rules.are_graders_optional == judge_refuses_them)
        builder_differ(builder, "a language without a grader is %s here, and %s on %s",
                       judge_refuses_them ? "judged" : "refused",
                       judge_refuses_them ? "refused" : "judged", builder->format->judge);
}
