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

/* The text of an element's first child of that name; "" if it has none. */
static char *field(const xmlNode *parent, const char *name) {
    const xmlNode *const node = first_named(parent->children, name);
    return take_text(node ? xmlNodeGetContent(node) : NULL);
}

static bool is_blank(const char *text) { return !text[strspn(text, " \t\r\n")]; }

static bool add_string(Unpacker *unpacker, const char *name, GString *text, GError **error) {
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    return unpacker_add(unpacker, name, bytes, error);
}

/* The XML parser has turned CRLF into LF, unless the CR was escaped. HUSTOJ then does. */
static bool add_text(Unpacker *unpacker, const xmlNode *node, const char *name, GError **error) {
    char *const text = take_text(xmlNodeGetContent(node)), *end = text;
    for (const char *next = text; *next; next++)
        if (next[0] != '\r' || next[1] != '\n') *end++ = *next;
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, (size_t)(end - text));
    return unpacker_add(unpacker, name, bytes, error);
}

/* ---- Tests */

/* Inputs and outputs without names are each counted from 0. The first sample is a test too, unless
 * it is empty or a test has its name. */
static bool add_tests(Unpacker *unpacker, const xmlNode *item, const char *side,
                      const char *extension, GError **error) {
    g_autofree char *test = g_strconcat("test_", side, NULL);
    g_autofree char *sample = g_strconcat("sample_", side, NULL);
    bool has_sample = false;
    guint number = 0;
    for (xmlNode *node = item->children; (node = first_named(node, test)); node = node->next) {
        g_autofree char *name = attribute(node, "name");
        g_autofree char *file = *name ? g_strconcat(name, extension, NULL)
                                      : g_strdup_printf("test%u%s", number, extension);
        if (!add_text(unpacker, node, file, error)) return false;
        has_sample = has_sample || g_str_equal(name, FPS_SAMPLE);
        number++;
    }
    g_autofree char *input = field(item, "sample_input"), *text = field(item, sample);
    g_autofree char *file = g_strconcat(FPS_SAMPLE, extension, NULL);
    return has_sample || !*input || !*text ||
           add_text(unpacker, first_named(item->children, sample), file, error);
}

/* ---- Programs */

/* HUSTOJ takes a language's name, or its extension. */
static const char *extension_of(const xmlNode *node) {
    static const char *const languages[][2] = {
        {"C", "c"},     {"C++", "cc"},     {"Pascal", "pas"}, {"Java", "java"},     {"Ruby", "rb"},
        {"Bash", "sh"}, {"Python", "py"},  {"PHP", "php"},    {"Perl", "pl"},       {"C#", "cs"},
        {"Clang", "c"}, {"Clang++", "cc"}, {"Lua", "lua"},    {"JavaScript", "js"}, {"Go", "go"}};
    g_autofree char *language = attribute(node, "language");
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++)
        if (g_str_equal(language, languages[i][0]) || g_str_equal(language, languages[i][1]))
            return languages[i][1];
    return "other";
}

/* The file that an element becomes if it is a program, or NULL. A checker in the language Text
 * stands for a quiz. */
static char *program_file(const xmlNode *node, guint *solutions) {
    const char *const name = (const char *)node->name;
    g_autofree char *language = attribute(node, "language");
    if (is_named(node, "interactor")) return g_strdup("interactor.cc");
    if (is_named(node, "spj") || is_named(node, "tpj"))
        return g_strconcat(name,
                           g_str_equal(language, "C++")    ? ".cc"
                           : g_str_equal(language, "Text") ? ".txt"
                                                           : ".c",
                           NULL);
    if (is_named(node, "solution") && ++*solutions > 1)
        return g_strdup_printf("%s%u.%s", name, *solutions, extension_of(node));
    if (is_named(node, "solution") || is_named(node, "prepend") || is_named(node, "append"))
        return g_strconcat(name, ".", extension_of(node), NULL);
    return NULL;
}

static bool add_programs(Unpacker *unpacker, xmlNode *item, GError **error) {
    g_autoptr(GHashTable) added = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint solutions = 0;
    for (xmlNode *node = xmlFirstElementChild(item); node; node = xmlNextElementSibling(node)) {
        char *const file = program_file(node, &solutions);
        if (!file || !g_hash_table_add(added, file)) continue;
        g_autofree char *text = take_text(xmlNodeGetContent(node));
        if ((!is_blank(text) || g_str_has_suffix(file, ".txt")) &&
            !add_text(unpacker, node, file, error))
            return false;
    }
    return true;
}

/* ---- What HUSTOJ keeps in its database */

/* Pictures come in <img> elements, each under the address by which the text knows it. They may
 * stand in it several times, so they count against the limit as it grows. */
static bool embed_picture(const Unpacker *unpacker, const xmlNode *node, GString *page,
                          GError **error) {
    g_autofree char *address = g_strstrip(field(node, "src")), *data = field(node, "base64");
    g_autofree char *type =
        g_ascii_strdown(strrchr(address, '.') ? strrchr(address, '.') + 1 : "", -1);
    if (!g_regex_match_simple("^(jpe?g|png|gif|bmp|svg)$", type, 0, 0)) return true;
    gsize size = 0;
    g_autofree guchar *bytes = g_base64_decode(data, &size);
    g_autofree char *tidy = g_base64_encode(bytes, size);
    g_autofree char *url = g_strdup_printf("data:image/%s;base64,%s",
                                           *type == 'j'   ? "jpeg"
                                           : *type == 's' ? "svg+xml"
                                                          : type,
                                           tidy);
    Unpacker counter = *unpacker;
    for (const char *next = page->str; (next = strstr(next, address)); next += strlen(address))
        if (!unpacker_count(&counter, 0, (int64_t)strlen(url), error)) return false;
    g_string_replace(page, address, url, 0);
    return unpacker_count(&counter, 0, (int64_t)page->len, error);
}

static bool add_statement(Unpacker *unpacker, const xmlNode *item, GError **error) {
    static const char *const parts[][2] = {{"description", ""},
                                           {"input", "<h2>Input</h2>\n"},
                                           {"output", "<h2>Output</h2>\n"},
                                           {"hint", "<h2>Notes</h2>\n"}};
    g_autoptr(GString) page = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_autofree char *text = field(item, parts[i][0]);
        if (!is_blank(text)) g_string_append_printf(page, "%s%s\n", parts[i][1], text);
    }
    for (xmlNode *node = item->children; (node = first_named(node, "img")); node = node->next)
        if (!embed_picture(unpacker, node, page, error)) return false;
    return page->len == 0 || add_string(unpacker, FPS_STATEMENT, g_steal_pointer(&page), error);
}

/* A limit has its unit for a key. The first of the two units goes without saying. */
static bool add_limit(json_t *settings, const xmlNode *item, const char *name, const char *usual,
                      const char *other, GError **error) {
    const xmlNode *const node = first_named(item->children, name);
    if (!node) return FAIL(error, STATUS_WRONG, "the item has no <%s>", name);
    g_autofree char *text = g_strstrip(field(item, name)), *unit = attribute(node, "unit");
    const bool is_usual = !*unit || g_ascii_strcasecmp(unit, usual) == 0;
    if (!g_regex_match_simple("^(?=.*[1-9])\\d+(\\.\\d*)?$", text, 0, 0) ||
        !(is_usual || g_str_equal(unit, other)))
        return FAIL(error, STATUS_WRONG,
                    "line %ld: <%s> needs a number above 0, and unit=\"%s\" or \"%s\"",
                    xmlGetLineNo(node), name, usual, other);
    json_object_set_new(settings, is_usual ? usual : other, json_string(text));
    return true;
}

/* JSON is YAML too. */
static bool add_settings(Unpacker *unpacker, xmlNode *item, GError **error) {
    static const char *const fields[] = {"title", "source", "url", "remote_oj"};
    json_t *const elements = json_object();
    g_autoptr(json_t) settings = json_pack("{so}", "elements", elements);
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        g_autofree char *text = g_strstrip(field(item, fields[i]));
        if (*text) json_object_set_new(settings, fields[i], json_string(text));
    }
    for (xmlNode *node = xmlLastElementChild(item); node; node = xmlPreviousElementSibling(node))
        json_object_set_new(elements, (const char *)node->name, json_integer(xmlGetLineNo(node)));
    if (!json_object_get(settings, "title"))
        return FAIL(error, STATUS_WRONG, "the item has no <title>, or an empty one");
    if (!add_limit(settings, item, "time_limit", "s", "ms", error) ||
        !add_limit(settings, item, "memory_limit", "mb", "kb", error))
        return false;
    g_autofree char *json = json_dumps(settings, 0);
    return add_string(unpacker, FPS_SETTINGS, g_string_new(json), error);
}

/* ---- The file */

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

static guint count_items(const xmlNode *root) {
    guint count = 0;
    for (const xmlNode *node = root->children; node; node = node->next)
        count += is_named(node, "item");
    return count;
}

static bool is_instruction(const xmlNode *node, const char *name) {
    return node->type == XML_PI_NODE && xmlStrEqual(node->name, (const xmlChar *)name);
}

guint fps_count_problems(GBytes *xml) {
    g_autoptr(xmlDoc) document = parse(xml, NULL);
    const xmlNode *const root = document ? xmlDocGetRootElement(document) : NULL;
    if (!root || !is_named(root, "fps")) return 0;
    for (const xmlNode *node = document->children; node; node = node->next)
        if (is_instruction(node, FPS_INSTRUCTION)) return 1;
    return count_items(root);
}

bool fps_unpack(Unpacker *unpacker, GBytes *xml, guint number, GError **error) {
    Unpacker whole_file = *unpacker;
    if (!unpacker_count(&whole_file, 0, (int64_t)g_bytes_get_size(xml), error)) return false;
    g_autoptr(xmlDoc) document = parse(xml, error);
    if (!document) return false;
    xmlNode *const root = xmlDocGetRootElement(document);
    if (!is_named(root, "fps"))
        return FAIL(error, STATUS_WRONG, "it is XML, but its root is not <fps>");
    const guint count = count_items(root);
    if (count == 0) return FAIL(error, STATUS_WRONG, "it has no <item>");
    if (number == 0 && count > 1)
        return FAIL(error, STATUS_UNABLE,
                    "it holds several problems; choose one by adding #1 to #%u to its name", count);
    if (number > count) return FAIL(error, STATUS_UNABLE, "its last problem is #%u", count);
    xmlNode *item = first_named(root->children, "item");
    for (guint i = 1; i < number; i++) item = first_named(item->next, "item");
    for (const xmlNode *node = document->children; node; node = node->next)
        if ((is_instruction(node, FPS_INSTRUCTION) &&
             !add_text(unpacker, node, FPS_INSTRUCTION ".json", error)) ||
            (is_instruction(node, FPS_EACH_TEST) &&
             !add_text(unpacker, node, FPS_EACH_TEST, error)))
            return false;
    return add_settings(unpacker, item, error) && add_statement(unpacker, item, error) &&
           add_tests(unpacker, item, "input", ".in", error) &&
           add_tests(unpacker, item, "output", ".out", error) &&
           add_programs(unpacker, item, error);
}
