/* A problem laid out as Polygon exports it. Polygon itself imports no zip, so this is for the tools
 * that read its exports: VNOJ, CMS, Polygon2DOMjudge and polygon2hydro. Each takes the statement
 * from a different place, so it is there in three forms. */
#include <inttypes.h>
#include <jansson.h>
#include <math.h>

#include "toolkit/formats/common/carry.h"
#include "toolkit/formats/common/graders.h"
#include "toolkit/formats/common/statements.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/common/zip.h"

enum { TITLE_MAX_LENGTH = 100 }; /* VNOJ's column, the shortest among the importers */

/* CMS looks for the checker by this name, whatever problem.xml says. */
#define CHECKER "files/check.cpp"
#define INTERACTOR "files/interactor.cpp"
#define VALIDATOR "files/validator.cpp"

/* Polygon names a language in English. NULL if it has no such language. */
static const char *language_name(const char *code) {
    static const char *const names[][2] = {
        {"af", "afrikaans"},  {"ar", "arabic"},        {"az", "azerbaijani"}, {"be", "belarusian"},
        {"bg", "bulgarian"},  {"bn", "bengali"},       {"bs", "bosnian"},     {"ca", "catalan"},
        {"cs", "czech"},      {"da", "danish"},        {"de", "german"},      {"el", "greek"},
        {"en", "english"},    {"es", "spanish"},       {"et", "estonian"},    {"fa", "persian"},
        {"fi", "finnish"},    {"fil", "filipino"},     {"fr", "french"},      {"ga", "irish"},
        {"he", "hebrew"},     {"hi", "hindi"},         {"hr", "croatian"},    {"hu", "hungarian"},
        {"hy", "armenian"},   {"id", "indonesian"},    {"is", "icelandic"},   {"it", "italian"},
        {"ja", "japanese"},   {"ka", "georgian"},      {"kk", "kazakh"},      {"ko", "korean"},
        {"ky", "kyrgyz"},     {"lb", "luxembourgish"}, {"lt", "lithuanian"},  {"lv", "latvian"},
        {"mk", "macedonian"}, {"mn", "mongolian"},     {"ms", "malay"},       {"nl", "dutch"},
        {"no", "norwegian"},  {"pl", "polish"},        {"pt", "portuguese"},  {"ro", "romanian"},
        {"ru", "russian"},    {"si", "sinhala"},       {"sk", "slovak"},      {"sl", "slovene"},
        {"sr", "serbian"},    {"sv", "swedish"},       {"ta", "tamil"},       {"tg", "tajik"},
        {"th", "thai"},       {"tk", "turkmen"},       {"tr", "turkish"},     {"uk", "ukrainian"},
        {"ur", "urdu"},       {"uz", "uzbek"},         {"vi", "vietnamese"},  {"zh", "chinese"}};
    const size_t length = strcspn(code, "-");
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (strlen(names[i][0]) == length && strncmp(names[i][0], code, length) == 0)
            return names[i][1];
    return NULL;
}

/* The name of each statement's folder. One whose language has no name, or whose name an earlier
 * statement took, as zh-TW after zh, goes by its code. */
static GPtrArray *name_languages(PackageBuilder *builder) {
    GPtrArray *const names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < builder_statement_count(builder); i++) {
        const char *const code = builder_language(builder, i);
        const char *const name = language_name(code);
        const bool is_free =
            name && !g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL);
        g_ptr_array_add(names, g_strdup(is_free ? name : code));
        if (!is_free)
            builder_note(builder,
                         "Polygon has no name for the language '%s', so an importer may pass over "
                         "that statement",
                         code);
    }
    return names;
}

static json_t *json_of_file(const char *path) {
    g_autoptr(GBytes) bytes = path ? bytes_of_file(path, MEBIBYTE, NULL) : NULL;
    g_autofree char *text =
        g_utf8_make_valid(bytes_start(bytes), bytes ? (gssize)g_bytes_get_size(bytes) : 0);
    return json_string(text);
}

/* Adds the samples to statement-sections/, and gives them for problem-properties.json. */
static json_t *add_samples(PackageBuilder *builder, const char *language) {
    json_t *const samples = json_array();
    g_autoptr(GPtrArray) tests = builder_samples(builder);
    for (guint i = 0; i < tests->len; i++) {
        const TestCase *const test = tests->pdata[i];
        builder_add_copy(builder, test->input_path, "statement-sections/%s/example.%02u", language,
                         i + 1);
        builder_add_copy(builder, test->answer_path, "statement-sections/%s/example.%02u.a",
                         language, i + 1);
        json_array_append_new(samples,
                              json_pack("{s:o, s:o}", "input", json_of_file(test->input_path),
                                        "output", json_of_file(test->answer_path)));
    }
    return samples;
}

/* polygon2hydro reads statement-sections/, and VNOJ the same texts in problem-properties.json. */
static void add_sections(PackageBuilder *builder, guint index, const char *language,
                         const char *title) {
    static const char *const sections[] = {[PART_DESCRIPTION] = "legend",
                                           [PART_INPUT] = "input",
                                           [PART_OUTPUT] = "output",
                                           [PART_NOTES] = "notes"};
    json_t *const properties = json_pack("{s:s, s:s, s:n, s:n, s:s, s:o}", "name", title,
                                         "language", language, "interaction", "scoring", "tutorial",
                                         "", "sampleTests", add_samples(builder, language));
    for (StatementPart part = PART_DESCRIPTION; part <= PART_NOTES; part++) {
        const StatementStyle style = {.markup = MARKUP_POLYGON_TEX, .part = part, .subtasks = true};
        g_autofree char *tex = builder_render(builder, index, style);
        json_object_set_new(properties, sections[part], json_string(tex));
        builder_add_text(builder, tex, "statement-sections/%s/%s.tex", language, sections[part]);
    }
    g_autofree char *json = json_dumps(properties, JSON_INDENT(2));
    json_decref(properties);
    builder_add_text(builder, json, "statements/%s/problem-properties.json", language);
}

static void add_statement(PackageBuilder *builder, guint index, const char *language,
                          const char *title) {
    g_autoptr(GBytes) pdf = builder_pdf(builder, index);
    builder_add(builder, pdf, "statements/.pdf/%s/problem.pdf", language);
    const StatementStyle style = {
        .markup = MARKUP_POLYGON_TEX, .limits = true, .subtasks = true, .samples = true};
    g_ptr_array_set_size(builder->pictures, 0);
    builder_add_statement(builder, index, style, "statements/%s/problem.tex", language);
    add_sections(builder, index, language, title);
    for (guint i = 0; i < builder->pictures->len; i++) {
        const NamedFile *const picture = file_set_at(builder->pictures, i);
        builder_add(builder, picture->bytes, "statements/%s/%s", language, picture->name);
        builder_add(builder, picture->bytes, "statement-sections/%s/%s", language, picture->name);
    }
}

static void add_statements(PackageBuilder *builder, GString *xml) {
    g_autoptr(GPtrArray) languages = name_languages(builder);
    g_autoptr(GString) paths = g_string_new(NULL);
    g_string_append(xml, "  <names>\n");
    for (guint i = 0; i < languages->len; i++) {
        const char *const language = g_ptr_array_index(languages, i);
        g_autofree char *title = builder_cut_text(
            builder, "title", builder_title_in(builder, builder_language(builder, i)),
            TITLE_MAX_LENGTH);
        add_statement(builder, i, language, title);
        g_autofree char *escaped = g_markup_escape_text(title, -1);
        g_string_append_printf(xml, "    <name language=\"%s\" value=\"%s\"/>\n", language,
                               escaped);
        g_string_append_printf(
            paths,
            "    <statement charset=\"UTF-8\" language=\"%s\" path=\"statements/%s/problem.tex\" "
            "type=\"application/x-tex\"/>\n"
            "    <statement language=\"%s\" path=\"statements/.pdf/%s/problem.pdf\" "
            "type=\"application/pdf\"/>\n",
            language, language, language, language);
    }
    g_string_append_printf(xml, "  </names>\n  <statements>\n%s  </statements>\n", paths->str);
    builder_add_attachments(builder, "attachments/");
}

/* Polygon writes a whole number as "30.0". */
static ScoreText points_text(double points) {
    ScoreText text = score_text(points);
    if (!strpbrk(text.text, ".e")) g_strlcat(text.text, ".0", sizeof text.text);
    return text;
}

/* A group's points are the sum of its tests' points, so its last test carries them. */
static void add_tests(PackageBuilder *builder, GString *xml) {
    const Problem *const problem = builder->problem;
    g_string_append(xml, "      <tests>\n");
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *const test = problem_test(problem, i);
        const TestGroup *const subtask = problem_group(problem, test->group);
        const bool is_last = i + 1 == subtask_tests(problem, test->group).end;
        builder_add_copy(builder, test->input_path, "tests/%02u", i + 1);
        builder_add_copy(builder, test->answer_path, "tests/%02u.a", i + 1);
        g_string_append_printf(xml, "        <test description=\"%s\" method=\"manual\"",
                               test->name);
        if (problem->is_scored)
            g_string_append_printf(xml, " group=\"%s\" points=\"%s\"", subtask->name,
                                   points_text(is_last ? subtask->points : 0).text);
        g_string_append(xml, test->is_sample ? " sample=\"true\"/>\n" : "/>\n");
    }
    g_string_append(xml, "      </tests>\n");
}

/* Only a group that is scored test by test takes a part of the points, and it can need no other.
 * VNOJ would scale points that are not whole, but not those that the checker gives. */
static void check_partial_scores(PackageBuilder *builder) {
    for (guint i = 0; builder->gives_partial && i < builder->problem->groups->len; i++) {
        const TestGroup *const subtask = problem_group(builder->problem, i);
        const TestRange own = subtask_tests(builder->problem, i);
        if (subtask->points == 0 || (own.end - own.first == 1 && !subtask->needs->len &&
                                     fabs(remainder(subtask->points, 1)) < 1e-9))
            continue;
        builder_differ(builder,
                       "a test may earn part of its points, which Polygon's format allows only if "
                       "each has whole points of its own, and not in a subtask such as '%s'",
                       subtask->name);
        return;
    }
}

static void append_group(GString *xml, const PackageBuilder *builder, guint index) {
    const Problem *const problem = builder->problem;
    const TestGroup *const subtask = problem_group(problem, index);
    const TestRange own = subtask_tests(problem, index);
    const bool takes_parts = builder->gives_partial && subtask->points > 0 &&
                             own.end - own.first == 1 && !subtask->needs->len;
    g_string_append_printf(xml,
                           "        <group feedback-policy=\"icpc\" name=\"%s\" points=\"%s\" "
                           "points-policy=\"%s\">\n",
                           subtask->name, points_text(subtask->points).text,
                           takes_parts ? "each-test" : "complete-group");
    if (subtask->needs->len) g_string_append(xml, "          <dependencies>\n");
    for (guint i = 0; i < subtask->needs->len; i++)
        g_string_append_printf(xml, "            <dependency group=\"%s\"/>\n",
                               problem_group(problem, subtask_need(subtask, i))->name);
    if (subtask->needs->len) g_string_append(xml, "          </dependencies>\n");
    g_string_append(xml, "        </group>\n");
}

/* VNOJ runs the groups in this order, each with the tests of those that it needs, and runs no
 * more once one without points has failed. So those come last. */
static void append_groups(GString *xml, const PackageBuilder *builder) {
    const Problem *const problem = builder->problem;
    g_string_append(xml, "      <groups>\n");
    for (guint i = 0; i < problem->groups->len; i++)
        if (problem_group(problem, i)->points > 0) append_group(xml, builder, i);
    for (guint i = 0; i < problem->groups->len; i++)
        if (problem_group(problem, i)->points == 0) append_group(xml, builder, i);
    g_string_append(xml, "      </groups>\n");
}

/* CMS's loader reads no groups and gives each test an equal share, unless this file says otherwise.
 * It names the tests from 000, and a subtask is a pattern for their names. */
static void add_cms_settings(PackageBuilder *builder, const Problem *problem) {
    g_autoptr(GString) text = g_string_new(
        "# The subtasks, for CMS's Polygon loader.\n"
        "general = {\"score_mode\": \"max_subtask\"}\n"
        "datasets = {\"tests\": {\"score_type\": \"GroupMin\", \"score_type_parameters\": [\n");
    for (guint i = 0; i < problem->groups->len; i++) {
        g_autoptr(GArray) tests = subtask_all_tests(problem, i);
        g_string_append_printf(text, "    [%s, \"(",
                               score_text(problem_group(problem, i)->points).text);
        for (guint k = 0; k < tests->len; k++)
            g_string_append_printf(text, "%s%03u", k ? "|" : "", g_array_index(tests, guint, k));
        g_string_append(text, ")$\"],\n");
    }
    g_string_append(text, "]}}\n");
    builder_add_text(builder, text->str, "files/cms_conf.py");
}

static void add_judging(PackageBuilder *builder, GString *xml) {
    const Problem *const problem = builder->problem;
    g_string_append_printf(xml,
                           "  <judging input-file=\"%s\" output-file=\"%s\"%s>\n"
                           "    <testset name=\"tests\">\n"
                           "      <time-limit>%" PRId64 "</time-limit>\n"
                           "      <memory-limit>%" PRId64 "</memory-limit>\n"
                           "      <test-count>%u</test-count>\n"
                           "      <input-path-pattern>tests/%%02d</input-path-pattern>\n"
                           "      <answer-path-pattern>tests/%%02d.a</answer-path-pattern>\n",
                           name_or_empty(problem->input_file), name_or_empty(problem->output_file),
                           problem->task.passes ? " run-count=\"2\"" : "", problem->limits.time_ms,
                           problem->limits.memory_bytes, builder->problem->tests->len);
    add_tests(builder, xml);
    if (problem->is_scored) append_groups(xml, builder);
    check_partial_scores(builder);
    g_string_append(xml, "    </testset>\n  </judging>\n");
    add_cms_settings(builder, problem);
}

/* NULL if Polygon has no such language. */
static const char *source_type(const PackageBuilder *builder, const char *name,
                               const ProgramSource *source) {
    static const char *const types[][2] = {
        {"c", "c.gcc"},          {"cpp", "cpp.g++17"},    {"java", "java11"},
        {"python3", "python.3"}, {"python2", "python.2"}, {"pascal", "pas.fpc"},
        {"kotlin", "kotlin"},    {"rust", "rust"},        {"go", "go"}};
    const LanguageTable *const languages = builder->materials->judging->languages;
    const Language *const language = source && source->language
                                         ? language_named(languages, source->language, NULL)
                                         : language_of_file(languages, name);
    if (language && g_str_has_prefix(language->name, "cpp2")) return "cpp.gcc13-64-winlibs-g++20";
    for (size_t i = 0; language && i < G_N_ELEMENTS(types); i++)
        if (g_strcmp0(language->icpc_code, types[i][0]) == 0) return types[i][1];
    return NULL;
}

static void add_solution(PackageBuilder *builder, GString *xml, const char *tag, const char *name,
                         GBytes *text, const char *type) {
    builder_add(builder, text, "solutions/%s", name);
    g_string_append_printf(xml,
                           "      <solution tag=\"%s\">\n        <source path=\"solutions/%s\" "
                           "type=\"%s\"/>\n      </solution>\n",
                           tag, name, type);
}

static void add_solutions(PackageBuilder *builder, GString *xml) {
    static const char *const tags[KIND_COUNT] = {[KIND_ACCEPTED] = "accepted",
                                                 [KIND_WRONG_ANSWER] = "wrong-answer",
                                                 [KIND_TIME_LIMIT_EXCEEDED] = "time-limit-exceeded",
                                                 [KIND_RUN_TIME_ERROR] = "rejected",
                                                 [KIND_PARTIALLY_ACCEPTED] = "rejected",
                                                 [KIND_REJECTED] = "rejected",
                                                 [KIND_BRUTE_FORCE] = "rejected"};
    const JuryList *const jury = builder->source->jury;
    const bool is_plugins = package_hooks_of(builder->source);
    if (is_plugins)
        add_solution(builder, xml, "main", "pushkit_reference.c", program_text(builder->solution),
                     "c.gcc");
    bool has_main = false;
    for (guint i = 0; !is_plugins && i < jury->len; i++) {
        const JuryProgram *const program = jury_at(jury, i);
        g_autoptr(FileSet) files = carried_submission(builder, program);
        if (!files) continue;
        g_autofree char *name = carried_name(program),
                        *path = g_strconcat("solutions/", name, NULL);
        const char *const type = source_type(builder, name, &program->source);
        if (*program_name(files) || !type || !tags[program->kind] || builder_find(builder, path)) {
            builder_note(builder, "%s is left out, since Polygon has no place for it",
                         program->name);
            continue;
        }
        const bool is_main = !has_main && program->kind == KIND_ACCEPTED;
        has_main = has_main || is_main;
        add_solution(builder, xml, is_main ? "main" : tags[program->kind], name,
                     program_text(files), type);
    }
}

/* Two of the importers refuse a package without a checker, so it is there even if none is needed.
 * It has no `name`, which would make VNOJ take it for one of testlib's own. */
static void add_programs(PackageBuilder *builder, GString *xml) {
    const char *const type = builder->needs_cpp20 ? "cpp.gcc13-64-winlibs-g++20" : "cpp.g++17";
    builder_add(builder, program_text(builder->checker), CHECKER);
    g_string_append_printf(xml,
                           "  <assets>\n    <checker type=\"testlib\">\n"
                           "      <source path=\"" CHECKER "\" type=\"%s\"/>\n    </checker>\n",
                           type);
    if (builder->interactor->len) {
        builder_add(builder, program_text(builder->interactor), INTERACTOR);
        g_string_append_printf(xml,
                               "    <interactor>\n      <source path=\"" INTERACTOR
                               "\" type=\"%s\"/>\n%s    </interactor>\n",
                               type,
                               builder->problem->task.pass_style == PASS_BY_OUTPUT_INTERACTIVE
                                   ? "      <runs><run>1</run><run>2</run></runs>\n"
                                   : "");
    }
    if (builder->validator->len) {
        builder_add(builder, program_text(builder->validator), VALIDATOR);
        g_string_append_printf(
            xml,
            "    <validators>\n      <validator>\n        <source path=\"" VALIDATOR
            "\" type=\"%s\"/>\n"
            "      </validator>\n    </validators>\n",
            type);
    }
    if (!builder->problem->is_scored) builder_note_unvalidated(builder, true);
    g_string_append(xml, "    <solutions>\n");
    add_solutions(builder, xml);
    g_string_append(xml, "    </solutions>\n  </assets>\n");
}

/* ---- Graders, which are resources that are compiled with a solution */

static void add_resource(PackageBuilder *builder, GString *xml, const char *mask, const char *name,
                         GBytes *bytes, const char *type) {
    g_autofree char *path = g_strconcat("files/", name, NULL);
    if (!builder_find(builder, path)) builder_add(builder, bytes, "%s", path);
    g_autofree char *element = g_markup_printf_escaped(
        "      <file for-types=\"%s.*\" path=\"%s\" type=\"%s\">\n"
        "        <stages><stage name=\"compile\"/></stages>\n"
        "        <assets><asset name=\"solution\"/></assets>\n      </file>\n",
        mask, path, type);
    g_string_append(xml, element);
}

/* In other languages than C and C++, Polygon has its own names for a grader and a submission. */
static void add_given_grader(PackageBuilder *builder, GString *xml, const CarriedGrader *grader) {
    const char *const name = grader->given.submission_name;
    const char *const type =
        grader->given.entry_point ? source_type(builder, grader->given.entry_point, NULL) : NULL;
    if (!type || grader->is_stranded || grader->given.command ||
        (name && !g_str_has_prefix(name, "solution.") && !g_str_has_prefix(type, "java"))) {
        builder_leave_out_grader(builder, grader);
        return;
    }
    g_autofree char *mask = g_strndup(type, strspn(type, G_CSET_a_2_z));
    for (guint i = 0; i < grader->files->len; i++)
        if (!g_str_has_suffix(file_set_at(grader->files, i)->name, ".h"))
            add_resource(builder, xml, mask, file_set_at(grader->files, i)->name,
                         file_set_at(grader->files, i)->bytes, type);
}

static void add_graders(PackageBuilder *builder, GString *xml) {
    if (!builder->graders->len) return;
    g_autoptr(FileSet) headers = builder_grader_headers(builder);
    g_string_append(xml, "  <files>\n    <resources>\n");
    for (guint i = 0; i < builder->graders->len; i++) {
        const CarriedGrader *const grader = builder_grader(builder, i);
        g_autofree char *name = g_strconcat("grader.", grader->language, NULL);
        builder_check_only_linked(builder, grader);
        if (!grader->is_restated) add_given_grader(builder, xml, grader);
        if (grader->entry)
            add_resource(builder, xml, grader->language, name, grader->entry,
                         source_type(builder, name, NULL));
        for (guint k = 0; k < grader->headers->len; k++) {
            const char *const header = file_set_at(grader->headers, k)->name;
            add_resource(builder, xml, grader->language, header, file_set_find(headers, header),
                         "h.g++");
        }
    }
    g_string_append(xml, "    </resources>\n  </files>\n");
    builder_differ(builder,
                   "the grader goes in as Polygon's resources, but VNOJ and the other importers "
                   "pass over those, so it must be set up there by hand");
}

static bool add_files(PackageBuilder *builder, GError **error) {
    g_autoptr(GString) xml = g_string_new("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n");
    g_string_append_printf(xml, "<problem revision=\"1\" short-name=\"%s\">\n",
                           builder->problem->id);
    (void)error;
    add_statements(builder, xml);
    if (builder_uses_files(builder))
        builder_note(builder, "p2d and p2h drop the files that 'io' names, and VNOJ does unless it "
                              "names both; programs must then use the standard streams");
    add_judging(builder, xml);
    add_graders(builder, xml);
    if (builder->problem->task.passes)
        builder_differ(builder, "the two runs go in as Polygon writes them, but VNOJ and the other "
                                "importers run a submission once");
    add_programs(builder, xml);
    g_string_append(xml, "</problem>\n");
    builder_add_text(builder, xml->str, "problem.xml");
    return true;
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    const char *const id = builder->problem->id;
    return g_strdup_printf(
        "Polygon itself imports no zip. These read it:\n"
        "  VNOJ:      ./manage.py import_polygon_package %s %s\n"
        "  CMS:       unzip %s -d %s && cmsImportTask -L polygon_task -c CONTEST_ID %s\n"
        "  DOMjudge:  p2d --code A --with-statement --output-limit %" PRId64 " -o domjudge.zip %s\n"
        "  Hydro:     p2h convert --no-run-doall --pid-start P1000 -o hydro CONTEST.zip\n"
        "             (CONTEST.zip has the files in problems/%s/)\n"
        "%s%sp2h loses the statement's tables, and shows some of its TeX as text. Neither tool\n"
        "fits the limits to its judge; the formats domjudge and hydro do better.\n",
        path, id, path, id, id, mebibytes_of(builder->problem->limits.output_bytes), path, id,
        builder->problem->is_scored
            ? "p2d and p2h drop the groups' points, so a partial score is lost there.\n"
            : "",
        builder->interactor->len ? "CMS's loader drops the interactor; the format cms keeps it.\n"
                                 : "");
}

const PackageFormat format_polygon = {
    .name = "polygon",
    .judge = "VNOJ",
    .suffix = ".zip",
    .has_file_io = true,
    .call = {"ioa", "ioa", .reply = REPLY_TESTLIB},
    .partial_call = {"ioa", "ioa", .reply = REPLY_TESTLIB, .partial = PARTIAL_POINTS},
    .comparison = "",
    .gives_no_file = true,
    .graders = GRADERS_AS_GIVEN,
    .has_passes = true,
    .pass_style = PASS_BY_OUTPUT,
    .needs_checker = true,
    .lends_testlib = true,
    .is_converted = true,
    .has_needs = true,
    .has_validator = true,
    .slow_languages = "The package has one limit for every language.",
    .add_files = add_files,
    .pack = zip_builder,
    .instructions = instructions,
};
