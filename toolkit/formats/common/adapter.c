#include "toolkit/formats/common/adapter.h"

#include <inttypes.h>

#include "toolkit/base/resource.h"
#include "toolkit/base/text_file.h"
#include "toolkit/formats/common/builder.h"

#define ASSETS "toolkit/formats/common/assets/"

const char *adapter_extension(const Sources *sources) {
    const char *const code = sources->language->icpc_code;
    if (sources->refusal || !sources->compiled || !*sources->compiled) return NULL;
    if (g_strcmp0(code, "c") == 0) return "c";
    if (g_strcmp0(code, "cpp") == 0) return "cpp";
    return g_strcmp0(code, "python3") == 0 ? "py" : NULL;
}

/* ---- Joining */

typedef struct {
    const FileSet *files;
    GRegex *directive;
    GPtrArray *open; /* the files that are being read, or that may be read only once */
    GString *text;
} Joining;

/* By its path from the file that includes it, or else by its last name alone. */
static const NamedFile *find_header(const FileSet *files, const char *from, const char *name,
                                    bool is_quoted) {
    g_autofree char *folder = g_path_get_dirname(from), *base = g_path_get_basename(name);
    g_autofree char *relative = g_build_filename("/", folder, name, NULL);
    g_autofree char *path = g_canonicalize_filename(relative, "/");
    const char *const choices[] = {path + 1, name, is_quoted ? base : name};
    for (size_t k = 0; k < G_N_ELEMENTS(choices); k++)
        for (guint i = 0; i < files->len; i++)
            if (g_str_equal(file_set_at(files, i)->name, choices[k])) return file_set_at(files, i);
    return NULL;
}

/* No file includes itself, so the depth is at most their number. */
// NOLINTNEXTLINE(misc-no-recursion)
static void join_file(Joining *joining, const NamedFile *file) {
    if (g_ptr_array_find(joining->open, file, NULL)) return;
    g_ptr_array_add(joining->open, (gpointer)file);
    const char *const text = bytes_start(file->bytes);
    const size_t size = g_bytes_get_size(file->bytes);
    int done = (int)text_mark_length(text, size);
    bool is_read_once = false;
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match_full(joining->directive, text + done, (gssize)size - done, 0, 0, &match,
                            NULL);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
        const int mark = (int)text_mark_length(text, size);
        g_autofree char *sign = g_match_info_fetch(match, 1), *name = g_match_info_fetch(match, 2);
        const bool is_pragma = !name || !*name;
        const NamedFile *const header =
            is_pragma ? NULL : find_header(joining->files, file->name, name, *sign == '"');
        /* Headers that all include each other would go on for ever, and then fail to compile. */
        if (!is_pragma && (!header || joining->text->len > SOURCES_MAX_BYTES)) continue;
        int start, end;
        g_match_info_fetch_pos(match, 0, &start, &end);
        g_string_append_len(joining->text, text + done, mark + start - done);
        done = mark + end;
        if (header) join_file(joining, header);
        else is_read_once = true;
    }
    g_string_append_c(g_string_append_len(joining->text, text + done, (gssize)size - done), '\n');
    if (!is_read_once) g_ptr_array_remove(joining->open, (gpointer)file);
}

static void define_macro(GString *text, const char *macro) {
    const size_t length = strcspn(macro, "=");
    g_string_append_printf(text, "#undef %.*s\n#define %.*s %s\n", (int)length, macro, (int)length,
                           macro, macro[length] ? macro + length + 1 : "1");
}

static void append_joined(GString *text, const Sources *sources) {
    for (GStrv macro = sources->macros; macro && *macro; macro++) define_macro(text, *macro);
    for (GStrv flag = sources->flags; flag && *flag; flag++)
        if (g_str_has_prefix(*flag, "-D")) define_macro(text, *flag + 2);
    g_autoptr(GRegex) directive = g_regex_new(
        "^[ \\t]*#[ \\t]*(?:include[ \\t]*([\"<])([^\">\\n]+)[\">]|pragma[ \\t]+once\\b)",
        G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    Joining joining = {sources->files, directive, open, text};
    for (GStrv name = sources->compiled; *name; name++) {
        const NamedFile *const file = find_header(sources->files, "", *name, true);
        g_assert(file);
        join_file(&joining, file);
    }
}

GBytes *sources_joined(const Sources *sources) {
    GString *const text = g_string_new(NULL);
    append_joined(text, sources);
    return g_string_free_to_bytes(text);
}

/* ---- The lines that set the adapter up. C and Python spell them almost alike. */

/* In octal, no character can end the literal, make a trigraph, or mean anything to a judge. Python
 * takes a long text in pieces, with `line_end` between them. */
static void append_literal(GString *text, const char *bytes, size_t length, const char *line_end) {
    g_string_append_c(text, '"');
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '\n' && line_end) g_string_append(text, line_end);
        else if (g_ascii_isprint(bytes[i]) && !strchr("\"\\?", bytes[i]) &&
                 !(bytes[i] == '{' && i > 0 && bytes[i - 1] == '{'))
            g_string_append_c(text, bytes[i]);
        else g_string_append_printf(text, "\\%03o", (unsigned char)bytes[i]);
    }
    g_string_append_c(text, '"');
}

static void append_calls(GString *text, const Adaptation *how, bool is_python) {
    static const char *const roles[] = {"PK_CHECKER", "PK_INTERACTOR", "PK_VALIDATOR"};
    static const char *const replies[] = {"PK_BY_42", "PK_BY_STATUS", "PK_BY_TESTLIB",
                                          "PK_BY_WORDS", "PK_BY_SHARE"};
    static const char *const partials[] = {
        "PK_WHOLE",    "PK_POINTS",       "PK_PER_CENT",  "PK_SHARE", "PK_SHARE_OR_PER_CENT",
        "PK_FRACTION", "PK_ON_REJECTION", "PK_EITHER_WAY"};
    const bool interacts = how->role == ADAPT_INTERACTOR;
    const char *const from = how->role == ADAPT_VALIDATOR ? ""
                             : interacts                  ? how->from.interactor_operands
                                                          : how->from.operands;
    const char *const to = how->role == ADAPT_VALIDATOR ? ""
                           : interacts                  ? how->to.interactor_operands
                                                        : how->to.operands;
    const char *const start = is_python ? "" : "#define ", *const is = is_python ? " = " : " ";
    const char *const quote = is_python ? "\"" : "";
    const char *const words[][2] = {{"ROLE", roles[how->role]},
                                    {"FROM_REPLY", replies[how->from.reply]},
                                    {"FROM_PARTIAL", partials[how->from.partial]},
                                    {"TO_REPLY", replies[how->to.reply]},
                                    {"TO_PARTIAL", partials[how->to.partial]}};
    const struct {
        const char *name;
        int value;
    } numbers[] = {{"FROM_FEEDBACK", strchr(from, 'f') != NULL},
                   {"FROM_MOST_REJECTION", how->from.most_rejection},
                   {"FROM_FLOORS", how->from.floors},
                   {"FROM_IS_UNBUFFERED", how->is_unbuffered},
                   {"TO_IS_CONVERTED", how->is_converted},
                   {"IS_TOLD_SETTING", how->is_told_setting}};
    g_string_append_printf(text, "%sPK_FROM_OPERANDS%s\"%s\"\n%sPK_TO_OPERANDS%s\"%s\"\n", start,
                           is, from, start, is, to);
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        g_string_append_printf(text, "%sPK_%s%s%s%s%s\n", start, words[i][0], is, quote,
                               words[i][1], quote);
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        g_string_append_printf(text, "%sPK_%s%s%d\n", start, numbers[i].name, is, numbers[i].value);
}

static void append_tables(GString *text, const Adaptation *how, bool is_python) {
    const char *const next = is_python ? "\n    " : " \\\n    ";
    g_string_append(text, is_python ? "PK_SETTINGS = [" : "#define PK_SETTINGS");
    for (guint i = 0; i < how->settings->len; i++) {
        const AdapterSetting *const setting = &g_array_index(how->settings, AdapterSetting, i);
        g_string_append_printf(text, "%s%s%s, %s, %s", next, is_python ? "(" : "{",
                               score_text(setting->out_of).text, score_text(setting->worth).text,
                               is_python ? "[" : "{");
        for (GStrv flag = setting->flags; flag && *flag; flag++) {
            append_literal(text, *flag, strlen(*flag), NULL);
            g_string_append(text, ", ");
        }
        g_string_append(text, is_python ? "])," : "0} },");
    }
    g_string_append(text, is_python ? "\n]\nPK_INPUTS = {" : "\n#define PK_INPUTS {~0ULL, 0},");
    for (guint i = 0; how->inputs && i < how->inputs->len; i++) {
        const AdapterInput input = g_array_index(how->inputs, AdapterInput, i);
        g_string_append_printf(text, is_python ? "%s%" PRIu64 ": %u," : "%s{%" PRIu64 "ULL, %u},",
                               next, input.hash, input.setting);
    }
    g_string_append(text, is_python ? "}\n" : "\n");
}

static void append_python_files(GString *text, const Sources *sources) {
    g_string_append(text, "PK_MAIN = ");
    append_literal(text, *sources->compiled, strlen(*sources->compiled), NULL);
    g_string_append(text, "\nPK_FILES = {\n");
    for (guint i = 0; i < sources->files->len; i++) {
        const NamedFile *const file = file_set_at(sources->files, i);
        if (!g_str_has_suffix(file->name, ".py") && !g_str_equal(file->name, *sources->compiled))
            continue;
        append_literal(text, file->name, strlen(file->name), NULL);
        g_string_append(text, ":\nb");
        append_literal(text, bytes_start(file->bytes), g_bytes_get_size(file->bytes), "\\n\"\nb\"");
        g_string_append(text, ",\n");
    }
    g_string_append(text, "}\n\n");
}

GBytes *adapter_wrap(const Sources *sources, const Adaptation *adaptation) {
    g_assert(adapter_extension(sources) && adaptation->settings->len > 0);
    const bool is_python = g_str_equal(adapter_extension(sources), "py");
    GString *const text = g_string_new(is_python ? "#!/usr/bin/python3\n" : "");
    append_calls(text, adaptation, is_python);
    append_tables(text, adaptation, is_python);
    if (is_python) append_python_files(text, sources);
    g_string_append(text,
                    resource_bytes(is_python ? ASSETS "adapter.py" : ASSETS "adapter.h", NULL));
    if (!is_python) {
        append_joined(text, sources);
        g_string_append(text, "\nPK_START\n");
    }
    return g_string_free_to_bytes(text);
}

/* ---- Knowing a test by its input */

typedef struct {
    uint32_t table[256], crc;
    uint64_t count;
} Hashing;

static bool hash_block(const char *block, size_t length, gpointer context, GError **error) {
    (void)error;
    Hashing *const hashing = context;
    for (size_t i = 0; i < length; i++) {
        const unsigned char byte = (unsigned char)block[i];
        if (byte <= ' ') continue;
        hashing->count++;
        hashing->crc = hashing->table[(hashing->crc ^ byte) & 0xFF] ^ hashing->crc >> 8;
    }
    return true;
}

/* Their number and their CRC-32, which Python has built in. */
bool adapter_hash(const char *path, uint64_t *hash, GError **error) {
    Hashing hashing = {.crc = UINT32_MAX};
    for (uint32_t i = 0; i < G_N_ELEMENTS(hashing.table); i++) {
        uint32_t value = i;
        for (int bit = 0; bit < 8; bit++) value = value >> 1 ^ (value & 1 ? 0xEDB88320U : 0);
        hashing.table[i] = value;
    }
    g_autofree char *own = g_strdup(path);
    if (!package_file_read(&(PackageFile){.path = own}, hash_block, &hashing, error)) return false;
    *hash = hashing.count << 32 | (uint32_t)~hashing.crc;
    return true;
}
