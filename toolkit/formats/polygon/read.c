/* A package exported from Polygon, by its problem.xml. Polygon publishes no loader, so what is
 * known of the file comes from real exports and from purplesyringa/problem-xml-specs. */
#include "toolkit/formats/polygon/read.h"

#include <libxml/parser.h>
#include <libxml/xpath.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlXPathContext, xmlXPathFreeContext)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlXPathObject, xmlXPathFreeObject)

/* ---- XML */

GPtrArray *xml_find_all(xmlNode *node, const char *path) {
    g_autoptr(xmlXPathContext) context = xmlXPathNewContext(node->doc);
    g_autoptr(xmlXPathObject) found = xmlXPathNodeEval(node, (const xmlChar *)path, context);
    GPtrArray *nodes = g_ptr_array_new();
    for (int i = 0; found && found->nodesetval && i < found->nodesetval->nodeNr; i++)
        g_ptr_array_add(nodes, found->nodesetval->nodeTab[i]);
    return nodes;
}

xmlNode *xml_find(xmlNode *node, const char *path) {
    g_autoptr(GPtrArray) nodes = xml_find_all(node, path);
    return nodes->len ? nodes->pdata[0] : NULL;
}

char *xml_text(xmlNode *node, const char *path) {
    const xmlNode *found = xml_find(node, path);
    xmlChar *content = found ? xmlNodeGetContent(found) : NULL;
    g_autofree char *text = g_strdup((const char *)content);
    xmlFree(content);
    return text && *g_strstrip(text) ? g_steal_pointer(&text) : NULL;
}

bool xml_has_text(xmlNode *node, const char *path, const char *wanted) {
    g_autofree char *text = xml_text(node, path);
    return g_strcmp0(text, wanted) == 0;
}

bool xml_number(xmlNode *node, const char *path, double *number, GError **error) {
    g_autofree char *text = xml_text(node, path);
    return !text || (parse_number(text, number) && *number >= 0 && *number < 1e15) ||
           FAIL_IN_XML(error, node, "%s must be a number, not '%.40s'", path, text);
}

/* The pattern is a stranger's, so it is not handed to printf. */
char *polygon_numbered_path(xmlNode *testset, const char *path, guint number) {
    g_autofree char *pattern = xml_text(testset, path);
    const char *mark = pattern ? strchr(pattern, '%') : NULL;
    const char *end = mark ? mark + 1 + strspn(mark + 1, G_CSET_DIGITS) : NULL;
    if (!mark || *end != 'd') return g_steal_pointer(&pattern);
    const int width = (int)MIN(g_ascii_strtoull(mark + 1, NULL, 10), 9);
    return g_strdup_printf("%.*s%0*u%s", (int)(mark - pattern), pattern, width, number, end + 1);
}

static xmlDoc *load_config(const Reader *reader, GError **error) {
    const char *name = reader_has(reader, POLYGON_CONFIG_FILE) ? POLYGON_CONFIG_FILE
                                                               : POLYGON_CONFIG_FILE ".polygon";
    g_autofree char *path = reader_file(reader, name, error);
    g_autoptr(GBytes) bytes = path ? bytes_of_file(path, YAML_MAX_BYTES, error) : NULL;
    if (!bytes) return NULL;
    g_autoptr(xmlDoc) document =
        xmlReadMemory(bytes_start(bytes), (int)g_bytes_get_size(bytes), NULL, NULL,
                      XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    if (document && !document->intSubset) return g_steal_pointer(&document);
    const xmlError *fault = document ? NULL : xmlGetLastError();
    g_autofree char *cause = g_strdup(fault && fault->message ? fault->message
                                      : document              ? "it may have no DOCTYPE"
                                                              : "it is empty");
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s:%d: %s", name, fault ? fault->line : 1,
                g_strchomp(cause));
    return NULL;
}

/* ---- What is known. Each row is an XPath, and the names of what it finds. */

static const struct {
    const char *path;
    Known names[4];
} known[] = {
    {"*",
     {{HONOURED, "names statements tutorials judging files assets tags", NULL},
      {HARMLESS, "properties stresses documents materials", NULL}}},
    {"judging/@* | judging/*",
     {{HONOURED, "testset input-file output-file run-count treat-points-from-checker-as-percent",
       NULL},
      {HARMLESS, "cpu-name cpu-speed", NULL}}},
    {"judging/testset/* | judging/testset/@*",
     {{HONOURED,
       "name time-limit memory-limit test-count input-path-pattern answer-path-pattern tests "
       "groups",
       NULL},
      {HARMLESS, "output-path-pattern", NULL}}},
    {"judging/testset/tests/test/@*",
     {{HONOURED, "method cmd from-file sample group points description", NULL}}},
    {"judging/testset/groups/group/@* | judging/testset/groups/group/*",
     {{HONOURED, "name points points-policy dependencies", NULL},
      {HARMLESS, "feedback-policy", NULL}}},
    {"files/*", {{HONOURED, "resources executables attachments", NULL}}},
    {"files/resources/file/@*",
     {{HONOURED, "path type for-type for-types main", NULL},
      {HARMLESS, "secure-grader", NULL},
      {REFUSED, "location", "resources that are put in a folder of their own"}}},
    {"assets/*",
     {{HONOURED, "checker interactor validator validators solutions", NULL},
      {REFUSED, "scorer arbiter strategy programs", "a package's own way of judging or scoring"}}},
};

static void check_names(Reader *reader, xmlNode *root) {
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        g_autoptr(GPtrArray) nodes = xml_find_all(root, known[i].path);
        g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
        for (guint k = 0; k < nodes->len; k++) {
            const xmlNode *node = nodes->pdata[k];
            if (!g_hash_table_add(seen, (gpointer)node->name)) continue;
            const bool is_element = node->type == XML_ELEMENT_NODE;
            g_autofree char *place = g_strdup_printf(
                POLYGON_CONFIG_FILE ":%ld", xmlGetLineNo(is_element ? node : node->parent));
            reader_check_name(reader, place, is_element ? "element" : "attribute",
                              (const char *)node->name, known[i].names);
        }
    }
}

/* ---- Names and statements */

/* Polygon names a language in English. One that is not listed keeps its name. */
static char *language_code(const char *name) {
    static const char codes[] =
        " afrikaans af arabic ar armenian hy azerbaijani az belarusian be bengali bn bosnian bs"
        " bulgarian bg catalan ca chinese zh croatian hr czech cs danish da dutch nl english en"
        " estonian et filipino fil finnish fi french fr georgian ka german de greek el hebrew he"
        " hindi hi hungarian hu icelandic is indonesian id irish ga italian it japanese ja kazakh "
        "kk"
        " korean ko kyrgyz ky latvian lv lithuanian lt macedonian mk malay ms mongolian mn"
        " norwegian no persian fa polish pl portuguese pt romanian ro russian ru serbian sr"
        " sinhala si slovak sk slovene sl spanish es swedish sv tajik tg tamil ta thai th turkish "
        "tr"
        " turkmen tk ukrainian uk urdu ur uzbek uz vietnamese vi ";
    g_autofree char *word = g_strconcat(" ", name ? name : "english", " ", NULL);
    const char *found = strlen(word) > strlen(" fil ") ? strstr(codes, word) : NULL;
    if (!found) return g_strdup(name);
    return g_strndup(found + strlen(word), strcspn(found + strlen(word), " "));
}

/* A statement in TeX is best read from its parts. Its HTML is only what Polygon made of those. */
static void read_text(Reader *reader, xmlNode *node) {
    g_autofree char *name = xml_text(node, "@language"), *path = xml_text(node, "@path");
    g_autofree char *language = language_code(name);
    const bool is_statement = xmlStrEqual(node->name, (const xmlChar *)"statement");
    if (!path) return;
    const StatementForm form = xml_has_text(node, "@type", "application/pdf") ? STATEMENT_PDF
                               : xml_has_text(node, "@type", "text/html")     ? STATEMENT_HTML
                                                                              : STATEMENT_LATEX;
    const GArray *texts = is_statement ? reader->problem->statements : reader->problem->editorials;
    for (guint i = 0; form == STATEMENT_HTML && i < texts->len; i++) {
        const StatementFile *other = &g_array_index(texts, StatementFile, i);
        if (other->form == STATEMENT_LATEX && g_str_equal(other->language, language)) return;
    }
    if (!is_statement) {
        reader_add_editorial(reader, language, form, path);
        return;
    }
    g_autofree char *sections =
        g_build_filename("statement-sections", name ? name : "english", NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *properties = g_build_filename(folder, "problem-properties.json", NULL);
    reader_add_statement(reader, language, form,
                         form != STATEMENT_LATEX               ? path
                         : reader_has_folder(reader, sections) ? sections
                         : reader_has(reader, properties)      ? folder
                                                               : path);
}

/* A setter may show other text for a sample than its test has, as for an interactive problem. */
static void read_examples(Reader *reader, xmlNode *root) {
    g_autofree char *language =
        xml_text(root, "statements/statement[@language = 'english']/@language");
    if (!language) language = xml_text(root, "statements/statement/@language");
    for (guint number = 1; language; number++) {
        g_autofree char *input = g_strdup_printf("statements/%s/example.%02u", language, number);
        g_autofree char *output = g_strconcat(input, ".a", NULL);
        Example example = {.input_path = reader_file(reader, input, NULL)};
        if (!example.input_path) return;
        example.name = g_strdup_printf("%02u", number);
        example.output_path = reader_file(reader, output, NULL);
        g_array_append_val(reader->problem->examples, example);
    }
}

static void read_about(Reader *reader, xmlNode *root) {
    Problem *problem = reader->problem;
    g_autoptr(GPtrArray) names = xml_find_all(root, "names/name[normalize-space(@value)]");
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *name = xml_text(names->pdata[i], "@language");
        g_autofree char *language = language_code(name),
                        *title = xml_text(names->pdata[i], "@value");
        if (title) problem_add_title(problem, language, title);
    }
    reader_set_name(reader, problem_title(problem, "en"));
    char *id = xml_text(root, "@short-name");
    if (id) {
        g_free(problem->id);
        problem->id = id;
    }
    problem->credits.version = xml_text(root, "@revision");
    g_autoptr(GPtrArray) tags = xml_find_all(root, "tags/tag/@value");
    g_autoptr(GStrvBuilder) keywords = g_strv_builder_new();
    for (guint i = 0; i < tags->len; i++) {
        g_autofree char *tag = xml_text(tags->pdata[i], ".");
        if (tag) g_strv_builder_add(keywords, tag);
    }
    problem->credits.keywords = g_strv_builder_end(keywords);
    static const char *const kinds[] = {"[@type != 'text/html']", "[@type = 'text/html']"};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autofree char *path =
            g_strconcat("(statements/statement | tutorials/tutorial)", kinds[i], NULL);
        g_autoptr(GPtrArray) texts = xml_find_all(root, path);
        for (guint k = 0; k < texts->len; k++) read_text(reader, texts->pdata[k]);
    }
    g_autoptr(GPtrArray) attachments = xml_find_all(root, "files/attachments/file");
    for (guint i = 0; i < attachments->len; i++) {
        g_autofree char *path = xml_text(attachments->pdata[i], "@path");
        if (path) reader_add_attachments(reader, path);
    }
    read_examples(reader, root);
}

/* ---- The package */

/* Polygon runs on Windows, where the C library takes the CR out of what a program reads. */
static bool read_polygon(Reader *reader, GError **error) {
    g_autoptr(xmlDoc) document = load_config(reader, error);
    if (!document) return false;
    xmlNode *root = xmlDocGetRootElement(document);
    check_names(reader, root);
    read_about(reader, root);
    return polygon_read_programs(reader, root, error) && polygon_read_tests(reader, root, error) &&
           reader_clean_tests(reader, error);
}

static bool recognises(const char *folder) {
    return folder_has(folder, POLYGON_CONFIG_FILE) ||
           folder_has(folder, POLYGON_CONFIG_FILE ".polygon");
}

const PackageReader reader_polygon = {"polygon", recognises, read_polygon};
