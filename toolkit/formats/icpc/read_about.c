/* What an ICPC package says of itself: its names, credits, statements and attachments. None of it
 * can change a verdict, so a value of the wrong shape is passed over and stops nobody from judging.
 */
#include "toolkit/formats/icpc/read.h"

/* ---- Statements */

static void read_statements(Reader *reader) {
    const Problem *problem = reader->problem;
    reader_find_texts(reader, "statement", "problem", reader_add_statement);
    if (problem->statements->len == 0)
        reader_find_texts(reader, "problem_statement", "problem", reader_add_statement);
    /* DOMjudge's place. Beside a source, it is only what some tool last built from it. */
    if (problem->statements->len == 0)
        reader_find_texts(reader, "", "problem", reader_add_statement);
    reader_find_texts(reader, "solution", "solution", reader_add_editorial);
    if (problem->editorials->len == 0)
        reader_find_texts(reader, "problem_statement", "solution", reader_add_editorial);
}

/* ---- Names */

/* NULL if it has none, or one that is more than plain text. */
static char *name_in_statement(const StatementFile *statement) {
    static const char *const patterns[] = {"^%%\\h*plainproblemname:\\h*(.*\\S)",
                                           "^[^%\\n]*\\\\problemname\\s*\\{([^{}\\\\$]+)\\}"};
    g_autoptr(GString) text = statement->form == STATEMENT_LATEX
                                  ? text_file_read(statement->path, YAML_MAX_BYTES, NULL)
                                  : NULL;
    for (size_t i = 0; text && i < G_N_ELEMENTS(patterns); i++) {
        g_autoptr(GRegex) regex =
            g_regex_new(patterns[i], G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(regex, text->str, 0, &match)) continue;
        g_autofree char *name = g_strstrip(g_match_info_fetch(match, 1));
        if (*name && g_utf8_validate(name, -1, NULL)) return g_steal_pointer(&name);
    }
    return NULL;
}

static void read_names(const IcpcPackage *package) {
    Problem *problem = package->reader->problem;
    const YamlNode *given = setting(package->config, "name");
    for (guint i = 0; given && given->kind == NODE_MAP && i < given->keys->len; i++)
        if (yaml_item(given, i)->text && *yaml_item(given, i)->text)
            problem_add_title(problem, yaml_key(given, i)->text, yaml_item(given, i)->text);
    /* The legacy format keeps a name in each statement. */
    for (guint i = 0; package->version == ICPC_LEGACY && !(given && given->kind == NODE_MAP) &&
                      i < problem->statements->len;
         i++) {
        const StatementFile *statement = &g_array_index(problem->statements, StatementFile, i);
        g_autofree char *name = name_in_statement(statement);
        if (name) problem_add_title(problem, statement->language, name);
    }
    const char *name = given && given->text && *given->text ? given->text : NULL;
    if (name && problem->titles->len == 0)
        problem_add_title(problem,
                          problem->statements->len == 1
                              ? g_array_index(problem->statements, StatementFile, 0).language
                              : "en",
                          name);
    reader_set_name(package->reader, name ? name : problem_title(problem, "en"));
}

/* ---- Credits */

/* Each is "Name", "Name <email>", or a map with those. */
static void add_people(Problem *problem, const char *role, const char *language,
                       const YamlNode *people) {
    for (guint i = 0; i < yaml_count(people); i++) {
        const YamlNode *person = yaml_each(people, i);
        const char *name = person->text ? person->text : setting_text(person, "name");
        const char *email = setting_text(person, "email");
        if (!name || !*name) continue;
        g_autofree char *whole = email ? g_strdup_printf("%s <%s>", name, email) : g_strdup(name);
        const Person added = {role, g_strdup(language), g_steal_pointer(&whole)};
        g_array_append_val(problem->people, added);
    }
}

static void read_people(Problem *problem, const YamlNode *credits) {
    static const char *const roles[] = {"authors", "contributors", "testers", "packagers",
                                        "acknowledgements"};
    if (credits && credits->kind != NODE_MAP) add_people(problem, roles[0], NULL, credits);
    for (size_t i = 0; i < G_N_ELEMENTS(roles); i++)
        add_people(problem, roles[i], NULL, setting(credits, roles[i]));
    const YamlNode *translators = setting(credits, "translators");
    for (guint i = 0; translators && translators->kind == NODE_MAP && i < translators->keys->len;
         i++)
        add_people(problem, "translators", yaml_key(translators, i)->text,
                   yaml_item(translators, i));
}

static void append_to_list(char **list, const char *item) {
    g_autofree char *old = *list;
    *list = old ? g_strjoin(", ", old, item, NULL) : g_strdup(item);
}

static void read_credits(Problem *problem, const YamlNode *config) {
    Credits *credits = &problem->credits;
    *credits = (Credits){.uuid = g_strdup(setting_text(config, "uuid")),
                         .version = g_strdup(setting_text(config, "version")),
                         .author = g_strdup(setting_text(config, "author")),
                         .source_url = g_strdup(setting_text(config, "source_url")),
                         .rights_owner = g_strdup(setting_text(config, "rights_owner")),
                         .license = g_strdup(setting_text(config, "license")),
                         .embargo_until = g_strdup(setting_text(config, "embargo_until")),
                         .keywords = setting_words(setting(config, "keywords"))};
    read_people(problem, setting(config, "credits"));
    for (guint i = 0; !setting_text(config, "author") && i < problem->people->len; i++) {
        const Person *person = &g_array_index(problem->people, Person, i);
        if (g_str_equal(person->role, "authors")) append_to_list(&credits->author, person->name);
    }
    const YamlNode *sources = setting(config, "source");
    for (guint i = 0; i < yaml_count(sources); i++) {
        const YamlNode *source = yaml_each(sources, i);
        const char *name = source->text ? source->text : setting_text(source, "name");
        if (name) append_to_list(&credits->source, name);
        if (!credits->source_url) credits->source_url = g_strdup(setting_text(source, "url"));
    }
}

void icpc_read_about(const IcpcPackage *package) {
    read_statements(package->reader);
    read_names(package);
    read_credits(package->reader->problem, package->config);
    reader_add_attachments(package->reader, "attachments");
}
