/* No parser is needed: outside comments and literals, a class is the word after `class`, and it
 * reaches from the next brace to the one that matches it. */
#include "toolkit/run/language/java_names.h"

#include <archive.h>
#include <archive_entry.h>

#include <stdbool.h>
#include <string.h>

/* A longer name is no file name, and no program nests deeper. */
enum { NAME_MAX_BYTES = 200, MAX_DEPTH = 32 };

/* Room for "(final java.lang.String... words)" with annotations. */
enum { MAX_PARAMETER_TOKENS = 40 };

static bool is_name_byte(char byte) {
    return g_ascii_isalnum(byte) || byte == '_' || byte == '$' || (byte & 0x80);
}

static const char *past(const char *text, const char *closer, bool has_escapes) {
    for (; *text && strncmp(text, closer, strlen(closer)) != 0; text++)
        if (has_escapes && text[0] == '\\' && text[1]) text++;
    return *text ? text + strlen(closer) : text;
}

/* Takes a name or a sign. NULL at the end. */
static char *take_token(const char **text) {
    for (const char *at = *text; *at;) {
        if (g_ascii_isspace(*at)) at++;
        else if (at[0] == '/' && at[1] == '/') at += strcspn(at, "\r\n");
        else if (at[0] == '/' && at[1] == '*') at = past(at + 2, "*/", false);
        else if (strncmp(at, "\"\"\"", 3) == 0) at = past(at + 3, "\"\"\"", true);
        else if (*at == '"' || *at == '\'') at = past(at + 1, *at == '"' ? "\"" : "'", true);
        else {
            for (*text = at + 1; is_name_byte(*at) && is_name_byte(**text);) ++*text;
            return g_strndup(at, (gsize)(*text - at));
        }
    }
    return NULL;
}

typedef struct {
    GString *package;
    char *classes[MAX_DEPTH]; /* the class, if any, that the brace at each depth opens */
    size_t depth;
    int parentheses;
    bool is_interface[MAX_DEPTH];
    bool in_package;
    bool is_public, is_static; /* what has been said since the last declaration ended */
    char *public_class, *main_class;
    int main_rank;
} Outline;

static void note_class(Outline *outline, const char *keyword, const char *name) {
    if (outline->depth >= MAX_DEPTH || strlen(name) > NAME_MAX_BYTES) return;
    g_free(outline->classes[outline->depth]);
    outline->classes[outline->depth] = g_strdup(name);
    outline->is_interface[outline->depth] = g_str_equal(keyword, "interface");
    if (outline->depth == 0 && outline->is_public && !outline->public_class)
        outline->public_class = g_strdup(name);
}

/* Whether the text, which follows a method's name, lists one parameter: an array of String. */
static bool takes_strings(const char *text) {
    bool has_string = false, has_array = false;
    for (int i = 0; i < MAX_PARAMETER_TOKENS; i++) {
        g_autofree char *token = take_token(&text);
        if (!token || *token == ',') return false;
        if (*token == ')' && has_string) return has_array;
        if (*token == '{') return false;
        has_array = has_array || (has_string && (*token == '[' || *token == '.'));
        has_string = has_string || g_str_equal(token, "String");
    }
    return false;
}

/* Of several, the public class's wins, then Main's, then the first. */
static void note_main(Outline *outline) {
    g_autoptr(GString) name = g_string_new(NULL);
    for (size_t i = 0; i < outline->depth; i++) {
        if (i >= MAX_DEPTH || !outline->classes[i]) return;
        g_string_append_printf(name, "%s%s", i ? "$" : "", outline->classes[i]);
    }
    const int rank = g_strcmp0(name->str, outline->public_class) == 0 ? 3
                     : g_str_equal(name->str, "Main")                 ? 2
                                                                      : 1;
    if (name->len == 0 || name->len > NAME_MAX_BYTES || rank <= outline->main_rank) return;
    if (!outline->is_public && !outline->is_interface[outline->depth - 1]) return;
    g_free(outline->main_class);
    outline->main_class = g_strdup(name->str);
    outline->main_rank = rank;
}

static void note_token(Outline *outline, const char *before, const char *token, const char *rest) {
    static const char *const declarers[] = {"class", "interface", "enum", "record", NULL};
    const bool is_name = is_name_byte(*token);
    if (outline->in_package) {
        outline->in_package = is_name || *token == '.';
        if (is_name && outline->package->len + strlen(token) < NAME_MAX_BYTES)
            g_string_append_printf(outline->package, "%s.", token);
    } else if (*token == '{') {
        outline->depth++;
    } else if (*token == '}' && outline->depth > 0) {
        if (outline->depth < MAX_DEPTH) g_clear_pointer(&outline->classes[outline->depth], g_free);
        if (--outline->depth < MAX_DEPTH)
            g_clear_pointer(&outline->classes[outline->depth], g_free);
    } else if (is_name && g_strv_contains(declarers, before)) {
        note_class(outline, before, token);
    } else if (g_str_equal(before, "void") && g_str_equal(token, "main")) {
        if (outline->is_static && takes_strings(rest)) note_main(outline);
    } else {
        outline->in_package = outline->depth == 0 && g_str_equal(token, "package");
        outline->is_public = outline->is_public || g_str_equal(token, "public");
        outline->is_static = outline->is_static || g_str_equal(token, "static");
    }
    /* The braces in an annotation such as @SuppressWarnings({"a"}) end no declaration. */
    outline->parentheses += (*token == '(') - (*token == ')');
    if (strchr(";{}", *token) && outline->parentheses <= 0)
        outline->is_public = outline->is_static = false;
}

JavaNames java_names_of(GBytes *source) {
    size_t length = 0;
    const char *bytes = g_bytes_get_data(source, &length);
    g_autofree char *text = g_strndup(length ? bytes : "", length);
    g_autoptr(GString) package = g_string_new(NULL);
    g_autofree char *before = g_strdup("");
    Outline outline = {.package = package};
    const char *rest = text;
    for (char *token; (token = take_token(&rest)); before = token) {
        note_token(&outline, before, token, rest);
        g_free(before);
    }
    JavaNames names = {outline.public_class ? outline.public_class : g_strdup("Main"), NULL,
                       outline.main_class != NULL};
    names.main_class = g_strconcat(
        package->str, outline.main_class ? outline.main_class : names.public_class, NULL);
    g_free(outline.main_class);
    for (size_t i = 0; i < MAX_DEPTH; i++) g_free(outline.classes[i]);
    return names;
}

void java_names_clear(JavaNames *names) {
    g_clear_pointer(&names->public_class, g_free);
    g_clear_pointer(&names->main_class, g_free);
}

/* ---- Jars */

/* A class's names and strings come first in its file. */
enum { MEMBER_READ_BYTES = 1 << 20 };

typedef bool (*MemberTest)(const char *bytes, size_t length);

/* Of the members whose names match and that pass, the one with the shortest name, or NULL. */
static char *find_member(GBytes *jar, const char *pattern, MemberTest passes) {
    struct archive *archive = archive_read_new();
    archive_read_support_format_zip(archive);
    g_autoptr(GRegex) wanted = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autofree char *bytes = g_malloc(MEMBER_READ_BYTES);
    char *found = NULL;
    const bool is_open = archive_read_open_memory(archive, g_bytes_get_data(jar, NULL),
                                                  g_bytes_get_size(jar)) == ARCHIVE_OK;
    for (struct archive_entry *entry;
         is_open && archive_read_next_header(archive, &entry) == ARCHIVE_OK;) {
        const char *name = archive_entry_pathname(entry);
        if (!name || !g_regex_match(wanted, name, 0, NULL) ||
            (found && strlen(found) <= strlen(name)))
            continue;
        const la_ssize_t length = archive_read_data(archive, bytes, MEMBER_READ_BYTES);
        if (length <= 0 || !passes(bytes, (size_t)length)) continue;
        g_free(found);
        found = g_strdup(name);
    }
    archive_read_free(archive);
    return found;
}

#define HOLDS(text) (memmem(bytes, length, text, sizeof(text) - 1) != NULL)

static bool names_main_class(const char *bytes, size_t length) { return HOLDS("Main-Class:"); }

/* Each is a constant of the class: a tag, a length of two bytes, and the text. */
static bool has_main_method(const char *bytes, size_t length) {
    return HOLDS("\1\0\4main") && HOLDS("\1\0\26([Ljava/lang/String;)V");
}

bool jar_names_main_class(GBytes *jar) {
    g_autofree char *manifest = find_member(jar, "^META-INF/MANIFEST\\.MF$", names_main_class);
    return manifest;
}

char *jar_find_main_class(GBytes *jar) {
    char *name = find_member(jar, "^(?!kotlin/|META-INF/|[-@]).*\\.class$", has_main_method);
    if (!name) return NULL;
    *strrchr(name, '.') = '\0';
    return g_strdelimit(name, "/", '.');
}
