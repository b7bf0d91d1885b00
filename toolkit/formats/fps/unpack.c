#include "toolkit/formats/fps/unpack.h"

#include <libxml/parser.h>

#include "toolkit/base/json_value.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

static bool is_named(const xmlNode *node, const char *name) {
    return node->type == XML_ELEMENT_NODE && xmlStrEqual(node->name, (const xmlChar *)name);
}

static xmlNode *first_named(xmlNode *node, const char *name) {
    while (node && !is_named(node, name)) node = node->next;
    return node;
}

/* "" for NULL. */
static char *take_text(xmlChar *text) {
    char *const copy = g_strdup(text ? (const char *)text : "");
    xmlFree(text);
    return copy;
}

static char *attribute(const xmlNode *node, const char *name) {
    return take_text(xmlGetProp(node, (const xmlChar *)name));
}

static bool add_text(Unpacker *unpacker, const xmlNode *node, const char *name, GError **error) {
    char *const text = take_text(xmlNodeGetContent(node));
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    return unpacker_add(unpacker, name, bytes, error);
}

/* Takes a test_input and the test_output that must follow it. */
static bool add_test(Unpacker *unpacker, xmlNode *input, guint number, GError **error) {
    const xmlNode *const output = xmlNextElementSibling(input);
    g_autofree char *name = attribute(input, "name");
    g_autofree char *output_name = output ? attribute(output, "name") : NULL;
    if (!output || !is_named(output, "test_output") || strcmp(name, output_name) != 0)
        return FAIL(error, STATUS_WRONG,
                    "line %ld: this test_input is not followed by a test_output of the same name",
                    xmlGetLineNo(input));
    g_autofree char *stem = *name ? g_strdup(name) : g_strdup_printf("test%u", number);
    g_autofree char *input_file = g_strconcat(stem, ".in", NULL);
    g_autofree char *output_file = g_strconcat(stem, ".out", NULL);
    return add_text(unpacker, input, input_file, error) &&
           add_text(unpacker, output, output_file, error);
}

/* The file that an element becomes, unless it is a test or none. */
static const char *file_of(const xmlNode *node) {
    g_autofree char *language = attribute(node, "language");
    if (is_named(node, "sample_input")) return FPS_SAMPLE ".in";
    if (is_named(node, "sample_output")) return FPS_SAMPLE ".out";
    if (is_named(node, "spj")) return strcmp(language, "C++") == 0 ? "spj.cc" : FPS_CHECKER;
    return is_named(node, "solution") && strcmp(language, "C") == 0 ? FPS_SOLUTION : NULL;
}

static bool check_field(xmlNode *item, const char *name, const char *form, const char *unit_form,
                        const char *wanted, GError **error) {
    const xmlNode *const node = first_named(item->children, name);
    if (!node) return FAIL(error, STATUS_WRONG, "the item has no <%s>", name);
    g_autofree char *text = take_text(xmlNodeGetContent(node)), *unit = attribute(node, "unit");
    return (g_regex_match_simple(form, text, 0, 0) &&
            g_regex_match_simple(unit_form, unit, 0, 0)) ||
           FAIL(error, STATUS_WRONG, "line %ld: <%s> needs %s", xmlGetLineNo(node), name, wanted);
}

static bool has_file(const Unpacker *unpacker, const char *name) {
    for (guint i = 0; i < unpacker->files->len; i++)
        if (g_str_equal(file_set_at(unpacker->files, i)->name, name)) return true;
    return false;
}

/* What HUSTOJ keeps in its database. Each limit has its unit for a key. JSON is YAML too. */
static bool add_settings(Unpacker *unpacker, xmlNode *item, GError **error) {
    static const char *const fields[] = {"title", "source", "time_limit", "memory_limit"};
    g_autoptr(json_t) settings = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        const xmlNode *const node = first_named(item->children, fields[i]);
        if (!node) continue;
        g_autofree char *text = take_text(xmlNodeGetContent(node)), *unit = attribute(node, "unit");
        json_object_set_new(settings, g_str_has_suffix(fields[i], "_limit") ? unit : fields[i],
                            json_string(g_strstrip(text)));
    }
    char *const json = json_dumps(settings, 0);
    g_autoptr(GBytes) bytes = g_bytes_new_take(json, strlen(json));
    return unpacker_add(unpacker, FPS_SETTINGS, bytes, error);
}

static bool add_item(Unpacker *unpacker, xmlNode *item, GError **error) {
    static const char whole_number[] = "^\\s*[1-9]\\d*\\s*$";
    if (!check_field(item, "title", "\\S", "", "some text", error) ||
        !check_field(item, "description", "", "", "", error) ||
        !check_field(item, "time_limit", whole_number, "^m?s$",
                     "a whole number, and unit=\"s\" or \"ms\"", error) ||
        !check_field(item, "memory_limit", whole_number, "^mb$", "a whole number, and unit=\"mb\"",
                     error))
        return false;
    guint tests = 0;
    for (xmlNode *node = xmlFirstElementChild(item); node; node = xmlNextElementSibling(node)) {
        const char *const file = file_of(node);
        if (is_named(node, "test_input")) {
            if (!add_test(unpacker, node, tests++, error)) return false;
            node = xmlNextElementSibling(node);
        } else if (is_named(node, "test_output")) {
            return FAIL(error, STATUS_WRONG, "line %ld: this test_output has no test_input",
                        xmlGetLineNo(node));
        } else if (file && !has_file(unpacker, file)) { /* HUSTOJ keeps the first */
            if (!add_text(unpacker, node, file, error)) return false;
        }
    }
    return true;
}

/* Tests are too long for libxml2's own limits, and lifting those would let entities multiply. */
static void refuse_definitions(void *context, const xmlChar *name, const xmlChar *public_id,
                               const xmlChar *system_id) {
    xmlParserCtxt *const parser = context;
    (void)name, (void)public_id, (void)system_id;
    if (*parser->input->cur != '[') return;
    *(bool *)parser->_private = true;
    xmlStopParser(parser);
}

static xmlDoc *parse(GBytes *xml, GError **error) {
    g_autoptr(xmlParserCtxt) parser = xmlNewParserCtxt();
    bool has_definitions = false;
    parser->_private = &has_definitions;
    parser->sax->internalSubset = refuse_definitions;
    g_autoptr(xmlDoc) document = xmlCtxtReadMemory(
        parser, g_bytes_get_data(xml, NULL), (int)g_bytes_get_size(xml), NULL, "UTF-8",
        XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_BIG_LINES | XML_PARSE_NOERROR |
            XML_PARSE_NOWARNING);
    const xmlError *const fault = xmlCtxtGetLastError(parser);
    if (document && !has_definitions) return g_steal_pointer(&document);
    const char *const message = fault && fault->message ? fault->message : "";
    g_autofree char *first_line = g_strndup(message, strcspn(message, "\n"));
    g_autofree char *cause = g_strescape(first_line, NULL);
    if (has_definitions)
        g_set_error(error, PUSHKIT_ERROR, STATUS_WRONG,
                    "its DOCTYPE has definitions, such as entities, which FPS does not use");
    else
        g_set_error(error, PUSHKIT_ERROR, STATUS_WRONG,
                    "the XML is truncated or damaged: line %d: %s", fault ? fault->line : 1, cause);
    return NULL;
}

bool fps_unpack(Unpacker *unpacker, GBytes *xml, GError **error) {
    Unpacker whole_file = *unpacker;
    if (!unpacker_count(&whole_file, 0, (int64_t)g_bytes_get_size(xml), error)) return false;
    g_autoptr(xmlDoc) document = parse(xml, error);
    if (!document) return false;
    xmlNode *const root = xmlDocGetRootElement(document);
    if (!is_named(root, "fps"))
        return FAIL(error, STATUS_WRONG, "it is XML, but its root is not <fps>");
    xmlNode *const item = first_named(root->children, "item");
    if (!item) return FAIL(error, STATUS_WRONG, "it has no <item>");
    if (first_named(item->next, "item"))
        return FAIL(error, STATUS_UNABLE, "it holds several problems; verify a file of one");
    for (const xmlNode *node = document->children; node; node = node->next)
        if (node->type == XML_PI_NODE &&
            xmlStrEqual(node->name, (const xmlChar *)FPS_INSTRUCTION) &&
            !add_text(unpacker, node, FPS_INSTRUCTION ".json", error))
            return false;
    return add_item(unpacker, item, error) && add_settings(unpacker, item, error);
}
