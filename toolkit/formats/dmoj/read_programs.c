/* The checkers that are built into DMOJ, as flags of our comparison, and the programs that init.yml
 * names: a bridged checker, an interactor, a grader and a validator. */
#include "toolkit/formats/dmoj/convention.h"
#include "toolkit/formats/dmoj/dmoj.h"

enum { FLOAT_DIGITS = 6 };

/* Most of its checkers split at each CR and LF, and drop the lines that this leaves empty. */
#define LINES "case_sensitive by_lines cr_ends_line skip_empty_lines"

/* ---- Programs */

/* The first of the files that is a source starts the program. The others lie beside it, and more
 * sources among them are named to the compiler. */
static bool read_sources(Reader *reader, const YamlNode *settings, const char *key,
                         ProgramSource *source, GError **error) {
    const YamlNode *files = setting(settings, key);
    g_auto(GStrv) names =
        files && files->text ? g_strsplit(files->text, "\n", 1) : setting_words(files);
    if (!*names) return FAIL_AT(error, settings, "'%s' must name the program's source", key);
    GStrv first = names;
    while (first[1] && !language_of_file(reader->languages, *first)) first++;
    if (!reader_program(reader, *first, source, error)) return false;
    g_auto(GStrv) given = setting_words(setting(settings, "flags"));
    g_autoptr(GStrvBuilder) flags = g_strv_builder_new();
    g_strv_builder_addv(flags, (const char **)given);
    bool has_flags = *given;
    for (GStrv name = names; *name; name++) {
        if (name == first) continue;
        if (!reader_put_beside(reader, *name, source, error)) return false;
        if (!language_of_file(reader->languages, *name)) continue;
        g_autofree char *file = g_path_get_basename(*name);
        g_strv_builder_add(flags, file);
        has_flags = true;
    }
    if (has_flags) source->flags = g_strv_builder_end(flags);
    return true;
}

/* Only those that a file's extension does not tell. */
static void choose_language(const char *name, ProgramSource *source) {
    static const char *const languages[][2] = {{"PY2", "python2"},
                                               {"PYPY", "python2"},
                                               {"CPP03", "cpp98"},
                                               {"CPP20", "cpp20"},
                                               {"CPP23", "cpp23"}};
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++)
        if (g_strcmp0(name, languages[i][0]) == 0) source->language = g_strdup(languages[i][1]);
}

/* DMOJ fills in the names of the files, and then splits the line as a shell would. */
static bool read_operands(const YamlNode *node, CheckerStyle *style, GError **error) {
    if (!node || (node->text && !*node->text)) return true;
    g_autoptr(GString) line = g_string_new(node->text);
    g_string_replace(line, "{input_file}", CALL_INPUT, 0);
    g_string_replace(line, "{output_file}", CALL_OUTPUT, 0);
    g_string_replace(line, "{answer_file}", CALL_ANSWER, 0);
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(line->str, NULL, &words, NULL) ||
        (strstr(line->str, CALL_OUTPUT) &&
         !g_strv_contains((const char *const *)words, CALL_OUTPUT)))
        return FAIL_TYPE(error, node, "words such as '{input_file} {output_file}'");
    g_autofree char *joined = g_strjoinv("\n", words);
    style->operands = g_intern_string(joined);
    return true;
}

static bool read_bridged(Reader *reader, const YamlNode *settings, ProgramSource *source,
                         GError **error) {
    static const Known keys[] = {
        {REFUSED, "*+", "settings that Python code computes"},
        {HONOURED, "files lang flags type args_format_string unbuffered feedback", NULL},
        {HARMLESS, "cached time_limit memory_limit compiler_time_limit preprocessing_time", NULL},
        {REFUSED, "treat_checker_points_as_percentage", "VNOJ's points in per cent"},
        {0}};
    static const char *const types[] = {"default", "testlib", "coci", "peg", NULL};
    static const CheckerConvention *const conventions[] = {
        &dmoj_convention, &dmoj_testlib_convention, &dmoj_coci_convention, &dmoj_peg_convention};
    CheckerStyle *style = &reader->problem->checker_style;
    int type = 0;
    bool shows_feedback = true;
    if (!reader_check_keys(reader, settings, keys, error) ||
        !yaml_read_word(setting(settings, "type"), types, &type, error) ||
        !setting_flag(setting(settings, "feedback"), &shows_feedback, error) ||
        !read_operands(setting(settings, "args_format_string"), style, error) ||
        !read_sources(reader, settings, "files", source, error))
        return false;
    choose_language(setting_text(settings, "lang"), source);
    style->convention = conventions[type];
    if (style->convention != &dmoj_peg_convention) return true;
    if (source == &reader->problem->interactor)
        return problem_cannot_judge(reader->problem, "an interactor of the type 'peg'");
    if (shows_feedback) return true;
    /* DMOJ looks for the fraction in the feedback that it would show. */
    style->convention = &dmoj_convention;
    if (!style->operands)
        style->operands = g_intern_static_string(CALL_ANSWER "\n" CALL_OUTPUT "\n" CALL_INPUT);
    return true;
}

bool dmoj_read_interactor(Reader *reader, const YamlNode *settings, GError **error) {
    ProgramSource *source = &reader->problem->interactor;
    if (!settings) return true;
    if (!read_bridged(reader, settings, source, error)) return false;
    source->is_unbuffered = true;
    return setting_flag(setting(settings, "unbuffered"), &source->is_unbuffered, error);
}

/* The entry is compiled in the submission's language, whatever its own extension. */
static bool add_signature_grader(const Dmoj *dmoj, const char *language, const char *entry,
                                 const char *header, bool allows_main, GError **error) {
    g_autofree char *name = g_strconcat("signature-grader.", language, NULL);
    g_autoptr(GString) text = text_file_read(entry, SOURCE_MAX_BYTES, error);
    g_autofree char *copy = text ? reader_make_file(dmoj->reader, name, text->str, error) : NULL;
    if (!copy) return false;
    Grader *grader = source_rules_add_grader(&dmoj->reader->problem->source_rules, language);
    grader->files = g_strdupv((char *[]){copy, (char *)header, NULL});
    grader->macros = g_strsplit("SIGNATURE_GRADER", " ", -1);
    grader->before = g_strdup_printf("#include \"%s\"\n%s", strrchr(header, '/') + 1,
                                     allows_main ? "" : "#define main main_of_the_submission\n");
    return true;
}

bool dmoj_read_grader(const Dmoj *dmoj, const YamlNode *settings, GError **error) {
    static const Known keys[] = {{HONOURED, "entry header allow_main", NULL}, {0}};
    bool allows_main = false;
    if (!settings) return true;
    if (!reader_check_keys(dmoj->reader, settings, keys, error) ||
        !setting_flag(setting(settings, "allow_main"), &allows_main, error))
        return false;
    if (!setting_text(settings, "entry") || !setting_text(settings, "header"))
        return FAIL_AT(error, settings, "a signature_grader needs an 'entry' and a 'header'");
    if (dmoj->reader->problem->interactor.path)
        problem_cannot_judge(
            dmoj->reader->problem,
            "a signature_grader together with an interactor, which DMOJ would not run");
    g_autofree char *entry = dmoj_file(dmoj, setting_text(settings, "entry"), error);
    g_autofree char *header =
        entry ? dmoj_file(dmoj, setting_text(settings, "header"), error) : NULL;
    return header && add_signature_grader(dmoj, "c", entry, header, allows_main, error) &&
           add_signature_grader(dmoj, "cpp", entry, header, allows_main, error);
}

bool dmoj_read_validator(Reader *reader, const YamlNode *settings, GError **error) {
    static const Known keys[] = {
        {HONOURED, "source language type args_format_string", NULL},
        {HARMLESS, "time_limit memory_limit compiler_time_limit read_feedback_from feedback", NULL},
        {0}};
    static const Known types[] = {{HONOURED, "default testlib", NULL}, {0}};
    if (!settings) return true;
    if (!reader_check_keys(reader, settings, keys, error) ||
        !reader_check_value(reader, setting(settings, "type"), types, error))
        return false;
    /* No verdict rests on it, so its faults are findings. */
    InputValidator validator = {.style = VALIDATOR_TESTLIB};
    g_autoptr(GError) fault = NULL;
    if (!read_sources(reader, settings, "source", &validator.source, &fault)) {
        program_source_clear(&validator.source);
        checks_fail(reader->problem->findings, "validator", "%s", fault->message);
        return true;
    }
    choose_language(setting_text(settings, "language"), &validator.source);
    validator.name = g_path_get_basename(validator.source.path);
    g_array_append_val(reader->problem->validators, validator);
    return true;
}

GStrv dmoj_validator_arguments(const YamlNode *settings, guint batch, guint position) {
    const char *given = setting_text(settings, "args_format_string");
    const bool is_testlib = g_strcmp0(setting_text(settings, "type"), "testlib") == 0;
    g_autoptr(GString) line = g_string_new(given && *given ? given
                                           : is_testlib    ? "--group st{batch_no}"
                                                           : "{batch_no} {case_no}");
    g_autofree char *batch_text = g_strdup_printf("%u", batch);
    g_autofree char *position_text = g_strdup_printf("%u", position);
    g_string_replace(line, "{batch_no}", batch_text, 0);
    g_string_replace(line, "{case_no}", position_text, 0);
    GStrv words = NULL;
    g_shell_parse_argv(line->str, NULL, &words, NULL);
    return words;
}

/* ---- Built-in checkers. Each gives its flags, or NULL with an error. */

static char *floats_flags(const char *name, const YamlNode *args, GError **error) {
    static const char *const modes[] = {"default", "absolute", "relative", NULL};
    static const char *const kinds[] = {"", "absolute_", "relative_"};
    int digits = FLOAT_DIGITS, mode = g_str_equal(name, "floatsabs")   ? 1
                                      : g_str_equal(name, "floatsrel") ? 2
                                                                       : 0;
    if (!yaml_read_int(setting(args, "precision"), -30, 30, &digits, error) ||
        !yaml_read_word(mode ? NULL : setting(args, "error_mode"), modes, &mode, error))
        return NULL;
    return g_strdup_printf(LINES " float_python float_%stolerance 1e%d", kinds[mode], -digits);
}

static char *weights_flags(const YamlNode *args, GError **error) {
    const YamlNode *weights = setting(args, "point_distribution");
    bool needs_all = true;
    if (!setting_flag(setting(args, "filler_lines_required"), &needs_all, error)) return NULL;
    g_autoptr(GString) flags = g_string_new(LINES " line_weights ");
    double sum = 0;
    for (guint i = 0; i < yaml_count(weights); i++) {
        double weight = 0;
        if (!setting_number(yaml_each(weights, i), &weight, error)) return NULL;
        g_string_append_printf(flags, "%s%s", i ? "," : "", score_text(weight).text);
        sum = weight < 0 ? -G_MAXDOUBLE : sum + weight;
    }
    if (!weights || sum > 0)
        return g_strconcat(flags->str, weights ? "" : "1", needs_all ? "" : " any_line_count",
                           NULL);
    yaml_set_type_error(error, weights, "numbers from 0, of which some are above it");
    return NULL;
}

static char *built_in_flags(const char *name, const YamlNode *args, GError **error) {
    static const char *const units[] = {"lines", "whitespace", NULL};
    int unit = g_str_equal(name, "unordered");
    bool skips_empty = false;
    if (g_str_has_prefix(name, "floats")) return floats_flags(name, args, error);
    if (g_str_equal(name, "linematches")) return weights_flags(args, error);
    if (g_str_equal(name, "standard")) return g_strdup(DMOJ_COMPARISON);
    if (g_str_equal(name, "easy")) return g_strdup("by_letters");
    if (g_str_equal(name, "identical")) return g_strdup("case_sensitive space_change_sensitive");
    if (g_str_equal(name, "linecount"))
        return g_strdup(LINES " trim_start trim_end share_by_lines");
    if (g_str_equal(name, "rstripped")) {
        if (!setting_flag(setting(args, "filter_new_line"), &skips_empty, error)) return NULL;
        return g_strconcat("case_sensitive by_lines cr_ends_line trim_end ",
                           skips_empty ? "skip_empty_lines" : "final_break_sensitive", NULL);
    }
    if (!yaml_read_word(unit ? NULL : setting(args, "split_on"), units, &unit, error)) return NULL;
    return g_strdup(unit ? "case_sensitive sorted" : LINES " sorted");
}

bool dmoj_read_checker(Reader *reader, const YamlNode *checker, char **flags, GError **error) {
    static const Known keys[] = {
        {REFUSED, "*+", "settings that Python code computes"}, {HONOURED, "name args", NULL}, {0}};
    static const Known names[] = {{HONOURED,
                                   "standard easy floats floatsabs floatsrel identical linecount "
                                   "linematches rstripped sorted unordered bridged",
                                   NULL},
                                  {0}};
    static const Known arguments[] = {
        {REFUSED, "*+", "settings that Python code computes"},
        {HONOURED,
         "precision error_mode point_distribution filler_lines_required filter_new_line split_on",
         NULL},
        {HARMLESS, "pe_allowed feedback", NULL},
        {0}};
    if (!checker || (checker->text && !*checker->text)) return (*flags = g_strdup(DMOJ_COMPARISON));
    if (!checker->text && (!reader_check_keys(reader, checker, keys, error) ||
                           !yaml_check_has(checker, "name", "floats", error)))
        return false;
    const YamlNode *name = checker->text ? checker : yaml_find(checker, "name");
    const YamlNode *args = setting(checker, "args");
    if (!name->text || yaml_is_null(name)) return FAIL_TYPE(error, name, "a word");
    if (strchr(name->text, '.')) return dmoj_read_checker_module(reader, name->text, args, error);
    if (!reader_check_value(reader, name, names, error)) return false;
    if (g_str_equal(name->text, "bridged"))
        return args ? read_bridged(reader, args, &reader->problem->checker, error)
                    : FAIL_AT(error, checker, "a bridged checker needs 'args' with its 'files'");
    return reader_check_keys(reader, args, arguments, error) &&
           (*flags = built_in_flags(name->text, args, error));
}
