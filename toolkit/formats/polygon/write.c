/* A problem laid out as Polygon exports it. Polygon itself imports no zip, so this is for the tools
 * that read its exports: VNOJ, CMS, Polygon2DOMjudge and polygon2hydro. Each takes the statement
 * from a different place, so it is there in three forms. */
#include <inttypes.h>
#include <jansson.h>

#include "maze/package/programs.h"
#include "maze/package/testlib_checker.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/formats/list.h"

enum { TITLE_MAX_LENGTH = 100 }; /* VNOJ's column, the shortest among the importers */

/* CMS looks for the checker by this name, whatever problem.xml says. */
#define CHECKER "files/check.cpp"
#define VALIDATOR "files/validator.cpp"
#define SOLUTION "solutions/pushkit_reference.c"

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
    const StatementList *const statements = builder->materials->statements;
    GPtrArray *const names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < statements->len; i++) {
        const char *const code = statement_at(statements, i)->language;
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

static json_t *json_of_bytes(GBytes *bytes) {
    return json_stringn(bytes_start(bytes), g_bytes_get_size(bytes));
}

/* Adds the samples to statement-sections/, and gives them for problem-properties.json. */
static json_t *add_samples(PackageBuilder *builder, const char *language) {
    json_t *const samples = json_array();
    for (guint i = 0; i < builder_sample_count(builder); i++) {
        const PackedTest *const test = packed_test_at(builder->tests, i);
        builder_add(builder, test->input, "statement-sections/%s/example.%02u", language, i + 1);
        builder_add(builder, test->answer, "statement-sections/%s/example.%02u.a", language, i + 1);
        json_array_append_new(samples, json_pack("{s:o, s:o}", "input", json_of_bytes(test->input),
                                                 "output", json_of_bytes(test->answer)));
    }
    return samples;
}

/* polygon2hydro reads statement-sections/, and VNOJ the same texts in problem-properties.json. */
static void add_sections(PackageBuilder *builder, const Statement *statement, const char *language,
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
        g_autofree char *tex = statement_render(statement, &builder->spec, style);
        json_object_set_new(properties, sections[part], json_string(tex));
        builder_add_text(builder, tex, "statement-sections/%s/%s.tex", language, sections[part]);
    }
    g_autofree char *json = json_dumps(properties, JSON_INDENT(2));
    json_decref(properties);
    builder_add_text(builder, json, "statements/%s/problem-properties.json", language);
}

static bool add_statement(PackageBuilder *builder, const Statement *statement, const char *language,
                          const char *title, GError **error) {
    g_autoptr(GBytes) pdf = statement_pdf(statement, &builder->spec, error);
    if (!pdf) return false;
    builder_add(builder, pdf, "statements/.pdf/%s/problem.pdf", language);
    const StatementStyle style = {
        .markup = MARKUP_POLYGON_TEX, .limits = true, .subtasks = true, .samples = true};
    builder_add_statement(builder, statement, style, "statements/%s/problem.tex", language);
    add_sections(builder, statement, language, title);
    for (guint i = 0; i < statement->pictures->len; i++) {
        const NamedFile *const picture = file_set_at(statement->pictures, i);
        builder_add(builder, picture->bytes, "statements/%s/%s", language, picture->name);
        builder_add(builder, picture->bytes, "statement-sections/%s/%s", language, picture->name);
    }
    return true;
}

static bool add_statements(PackageBuilder *builder, GString *xml, GError **error) {
    g_autoptr(GPtrArray) languages = name_languages(builder);
    g_autoptr(GString) paths = g_string_new(NULL);
    g_string_append(xml, "  <names>\n");
    for (guint i = 0; i < languages->len; i++) {
        const Statement *const statement = statement_at(builder->materials->statements, i);
        const char *const language = g_ptr_array_index(languages, i);
        g_autofree char *title = builder_cut_text(
            builder, "title", spec_name(&builder->spec, statement->language), TITLE_MAX_LENGTH);
        if (!add_statement(builder, statement, language, title, error)) return false;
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
    return true;
}

/* A group's points are the sum of its tests' points, so its last test carries them. */
static void add_tests(PackageBuilder *builder, GString *xml, const Subtasks *subtasks) {
    g_string_append(xml, "      <tests>\n");
    for (guint i = 0; i < subtasks->len; i++) {
        const Subtask *const subtask = subtask_at(subtasks, i);
        for (guint k = subtask->first; k < subtask->end; k++) {
            const PackedTest *const test = packed_test_at(builder->tests, k);
            builder_add(builder, test->input, "tests/%02u", k + 1);
            builder_add(builder, test->answer, "tests/%02u.a", k + 1);
            g_string_append_printf(xml, "        <test description=\"%s\" method=\"manual\"",
                                   test->file->full_name);
            if (builder->spec.is_scored)
                g_string_append_printf(xml, " group=\"%s\" points=\"%d.0\"", subtask->name,
                                       k + 1 == subtask->end ? subtask->points : 0);
            g_string_append(xml,
                            builder_is_sample(builder, test) ? " sample=\"true\"/>\n" : "/>\n");
        }
    }
    g_string_append(xml, "      </tests>\n");
}

static void append_group(GString *xml, const Subtasks *subtasks, const Subtask *subtask) {
    g_string_append_printf(xml,
                           "        <group feedback-policy=\"icpc\" name=\"%s\" points=\"%d.0\" "
                           "points-policy=\"complete-group\">\n",
                           subtask->name, subtask->points);
    if (subtask->needs->len) g_string_append(xml, "          <dependencies>\n");
    for (guint i = 0; i < subtask->needs->len; i++)
        g_string_append_printf(xml, "            <dependency group=\"%s\"/>\n",
                               subtask_at(subtasks, subtask_need(subtask, i))->name);
    if (subtask->needs->len) g_string_append(xml, "          </dependencies>\n");
    g_string_append(xml, "        </group>\n");
}

/* VNOJ runs the groups in this order, each with the tests of those that it needs, and runs no
 * more once one without points has failed. So those come last. */
static void append_groups(GString *xml, const Subtasks *subtasks) {
    g_string_append(xml, "      <groups>\n");
    for (guint i = 0; i < subtasks->len; i++)
        if (subtask_at(subtasks, i)->points > 0)
            append_group(xml, subtasks, subtask_at(subtasks, i));
    for (guint i = 0; i < subtasks->len; i++)
        if (subtask_at(subtasks, i)->points == 0)
            append_group(xml, subtasks, subtask_at(subtasks, i));
    g_string_append(xml, "      </groups>\n");
}

/* CMS's loader reads no groups and gives each test an equal share, unless this file says otherwise.
 * It names the tests from 000, and a subtask is a pattern for their names. */
static void add_cms_settings(PackageBuilder *builder, const Subtasks *subtasks) {
    g_autoptr(GString) text = g_string_new(
        "# The subtasks, for CMS's Polygon loader.\n"
        "general = {\"score_mode\": \"max_subtask\"}\n"
        "datasets = {\"tests\": {\"score_type\": \"GroupMin\", \"score_type_parameters\": [\n");
    for (guint i = 0; i < subtasks->len; i++) {
        g_autoptr(GArray) tests = subtask_all_tests(subtasks, i);
        g_string_append_printf(text, "    [%d, \"(", subtask_at(subtasks, i)->points);
        for (guint k = 0; k < tests->len; k++)
            g_string_append_printf(text, "%s%03u", k ? "|" : "", g_array_index(tests, guint, k));
        g_string_append(text, ")$\"],\n");
    }
    g_string_append(text, "]}}\n");
    builder_add_text(builder, text->str, "files/cms_conf.py");
}

static void add_judging(PackageBuilder *builder, GString *xml) {
    const Spec *const spec = &builder->spec;
    g_autoptr(Subtasks) subtasks = subtasks_of(builder);
    g_string_append_printf(xml,
                           "  <judging input-file=\"%s\" output-file=\"%s\">\n"
                           "    <testset name=\"tests\">\n"
                           "      <time-limit>%" PRId64 "</time-limit>\n"
                           "      <memory-limit>%" PRId64 "</memory-limit>\n"
                           "      <test-count>%u</test-count>\n"
                           "      <input-path-pattern>tests/%%02d</input-path-pattern>\n"
                           "      <answer-path-pattern>tests/%%02d.a</answer-path-pattern>\n",
                           name_or_empty(spec->input_file), name_or_empty(spec->output_file),
                           spec->limits.time_ms, spec->limits.memory_bytes, builder->tests->len);
    add_tests(builder, xml, subtasks);
    if (spec->is_scored) append_groups(xml, subtasks);
    g_string_append(xml, "    </testset>\n  </judging>\n");
    add_cms_settings(builder, subtasks);
}

/* Two of the importers refuse a package without a checker, so it is there even if none is needed.
 * It has no `name`, which would make VNOJ take it for one of testlib's own. */
static void add_programs(PackageBuilder *builder, GString *xml) {
    builder_add_testlib_checker(builder, CHECKER);
    builder_add_program(builder, PROGRAM_VALIDATOR, VALIDATOR);
    if (!builder->spec.is_scored) builder_note_unenforced(builder, true);
    builder_add_program(builder, PROGRAM_SOLUTION, SOLUTION);
    g_string_append(xml, "  <assets>\n"
                         "    <checker type=\"testlib\">\n"
                         "      <source path=\"" CHECKER "\" type=\"cpp.g++17\"/>\n"
                         "    </checker>\n"
                         "    <validators>\n"
                         "      <validator>\n"
                         "        <source path=\"" VALIDATOR "\" type=\"cpp.g++17\"/>\n"
                         "      </validator>\n"
                         "    </validators>\n"
                         "    <solutions>\n"
                         "      <solution tag=\"main\">\n"
                         "        <source path=\"" SOLUTION "\" type=\"c.gcc\"/>\n"
                         "      </solution>\n"
                         "    </solutions>\n"
                         "  </assets>\n");
}

static bool add_files(PackageBuilder *builder, GError **error) {
    g_autoptr(GString) xml = g_string_new("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n");
    g_string_append_printf(xml, "<problem revision=\"1\" short-name=\"%s\">\n", builder->spec.id);
    if (!add_statements(builder, xml, error)) return false;
    if (builder_uses_files(builder))
        builder_note(builder, "p2d and p2h drop the files that 'io' names, and VNOJ does unless it "
                              "names both; programs must then use the standard streams");
    add_judging(builder, xml);
    add_programs(builder, xml);
    g_string_append(xml, "</problem>\n");
    builder_add_text(builder, xml->str, "problem.xml");
    return true;
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    const char *const id = builder->spec.id;
    return g_strdup_printf(
        "Polygon itself imports no zip. These read it:\n"
        "  VNOJ:      ./manage.py import_polygon_package %s %s\n"
        "  CMS:       unzip %s -d %s && cmsImportTask -L polygon_task -c CONTEST_ID %s\n"
        "  DOMjudge:  p2d --code A --with-statement --output-limit %" PRId64 " -o domjudge.zip %s\n"
        "  Hydro:     p2h convert --no-run-doall --pid-start P1000 -o hydro CONTEST.zip\n"
        "             (CONTEST.zip has the files in problems/%s/)\n"
        "%sp2h loses the statement's tables, and shows some of its TeX as text. Neither tool\n"
        "fits the limits to its judge; the formats domjudge and hydro do better.\n",
        path, id, path, id, id, mebibytes_of(builder->spec.limits.output_bytes), path, id,
        builder->spec.is_scored
            ? "p2d and p2h drop the groups' points, so a partial score is lost there.\n"
            : "");
}

const PackageFormat format_polygon = {
    .name = "polygon",
    .judge = "VNOJ",
    .suffix = ".zip",
    .convention = "testlib",
    .has_file_io = true,
    .slow_languages = "The package has one limit for every language.",
    .add_files = add_files,
    .pack = zip_of_builder,
    .instructions = instructions,
};
