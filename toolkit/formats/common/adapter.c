#include "toolkit/formats/common/adapter.h"

#include <inttypes.h>

#include "toolkit/base/resource.h"
#include "toolkit/formats/common/builder.h"

#define ASSETS "toolkit/formats/common/assets/"

const char *adapter_extension(const Sources *sources) {
    const char *const code = sources->language->icpc_code;
    if (sources->refusal || !sources->compiled || !*sources->compiled) return NULL;
    if (g_strcmp0(code, "c") == 0) return "c";
    if (g_strcmp0(code, "cpp") == 0) return "cpp";
    return g_strcmp0(code, "python3") == 0 ? "py" : NULL;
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

static void append_word(GString *text, const char *name, const char *word, bool is_python) {
    g_string_append_printf(text, is_python ? "PK_%s = \"PK_%s\"\n" : "#define PK_%s PK_%s\n", name,
                           word);
}

static void append_text(GString *text, const char *name, const char *value, bool is_python) {
    g_string_append_printf(text, is_python ? "PK_%s = " : "#define PK_%s ", name);
    append_literal(text, name_or_empty(value), strlen(name_or_empty(value)), NULL);
    g_string_append_c(text, '\n');
}

static void append_number(GString *text, const char *name, int value, bool is_python) {
    g_string_append_printf(text, is_python ? "PK_%s = %d\n" : "#define PK_%s %d\n", name, value);
}

const char *adapter_operands(CallForm form, AdaptedRole role) {
    return role == ADAPT_CHECKER      ? form.operands
           : role == ADAPT_INTERACTOR ? form.interactor_operands
                                      : "";
}

static void append_calls(GString *text, const Adaptation *how, bool is_python) {
    static const char *const roles[] = {"CHECKER", "INTERACTOR", "MANAGER", "VALIDATOR"};
    static const char *const replies[] = {"BY_42",    "BY_STATUS", "BY_TESTLIB",
                                          "BY_WORDS", "BY_SHARE",  "BY_POINTS_FILE"};
    static const char *const partials[] = {
        "WHOLE",    "POINTS",       "PER_CENT",  "SHARE", "SHARE_OR_PER_CENT",
        "FRACTION", "ON_REJECTION", "EITHER_WAY"};
    static const char *const passes[] = {"BY_FEEDBACK", "BY_STATE", "BY_OUTPUT",
                                         "BY_OUTPUT_INTERACTIVE"};
    const PackageFormat format = how->format ? *how->format : (PackageFormat){0};
    const CheckerConvention own = how->convention ? *how->convention : (CheckerConvention){0};
    const Task task = how->task ? *how->task : (Task){0};
    const char *const from = adapter_operands(how->from, how->role);
    const char *const words[][2] = {{"ROLE", roles[how->role]},
                                    {"TO_ROLE", roles[how->to_role]},
                                    {"FROM_REPLY", replies[how->from.reply]},
                                    {"FROM_PARTIAL", partials[how->from.partial]},
                                    {"FROM_PASSES", passes[task.pass_style]},
                                    {"TO_REPLY", replies[how->to.reply]},
                                    {"TO_PARTIAL", partials[how->to.partial]}};
    const struct {
        const char *name;
        int value;
    } numbers[] = {{"FROM_FEEDBACK", strpbrk(from, "fs") != NULL},
                   {"FROM_MOST_REJECTION", how->from.most_rejection},
                   {"FROM_FLOORS", how->from.floors},
                   {"TO_IS_CONVERTED", format.is_converted},
                   {"TO_GIVES_NO_FILE", format.gives_no_file},
                   {"TO_ENDS_SUBMISSION", format.ends_submission},
                   {"TO_NAMES_PIPES", task.manager.passes_names && format.manager.may_name_pipes},
                   {"HAS_PASSES", task.passes > 0},
                   {"HAS_CHECKER", how->checker != NULL},
                   {"HOLDS_ANSWERS", how->holds_answers},
                   {"RELAYS", how->to_role == ADAPT_INTERACTOR &&
                                  (how->role == ADAPT_CHECKER || how->checker)},
                   {"LENDS_STREAMS", how->role == ADAPT_MANAGER || own.fixed_names.output},
                   {"IS_TOLD_SETTING", how->is_told_setting}};
    append_text(text, "FROM_OPERANDS", from, is_python);
    append_text(text, "FROM_CHECKER_OPERANDS", how->from.operands, is_python);
    append_text(text, "FROM_PASS_VARIABLE", own.pass_variable, is_python);
    append_text(text, "FROM_INPUT", own.fixed_names.input, is_python);
    append_text(text, "FROM_ANSWER", own.fixed_names.answer, is_python);
    append_text(text, "FROM_OUTPUT", own.fixed_names.output, is_python);
    append_text(text, "TO_OPERANDS", adapter_operands(how->to, how->to_role), is_python);
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        append_word(text, words[i][0], words[i][1], is_python);
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        append_number(text, numbers[i].name, numbers[i].value, is_python);
}

static void append_answer(GString *text, GBytes *answer, bool is_python) {
    const size_t size = answer ? g_bytes_get_size(answer) : 0;
    if (!answer) g_string_append(text, is_python ? "None" : "0");
    else
        append_literal(g_string_append(text, is_python ? "b" : ""), bytes_start(answer), size,
                       NULL);
    if (!is_python) g_string_append_printf(text, ", %zu", size);
}

static void append_tables(GString *text, const Adaptation *how, bool is_python) {
    const char *const next = is_python ? "\n    " : " \\\n    ";
    g_string_append(text, is_python ? "PK_SETTINGS = [" : "#define PK_SETTINGS");
    for (guint i = 0; i < how->settings->len; i++) {
        const AdapterSetting *const setting = &g_array_index(how->settings, AdapterSetting, i);
        g_string_append_printf(text, "%s%s%s, %s, ", next, is_python ? "(" : "{",
                               score_text(setting->out_of).text, score_text(setting->worth).text);
        append_answer(text, setting->answer, is_python);
        g_string_append(text, is_python ? ", [" : ", {");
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

/* ---- A program that has an adapter already, from a package of ours. The new one takes other
 * names, starts first, and stands between the old one and the judge. */

/* A pattern for the start of the outermost adapter. Its group is the prefix of its names. */
#define ADAPTER_START                                                                              \
    "__attribute__\\(\\(constructor\\(101\\)\\)\\) static void (pk\\d*)_begin\\(int argc, char "   \
    "\\*\\*argv\\) \\{"

static void replace_all(GString *text, const char *pattern, const char *replacement) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autofree char *replaced =
        g_regex_replace(regex, text->str, (gssize)text->len, 0, replacement, 0, NULL);
    g_string_assign(text, replaced);
}

static void nest(GString *outer, GString *inner) {
    enum { FIRST_PRIORITY = 101 };
    int depth = 1;
    for (const char *at = inner->str; (at = strstr(at, "_begin(")); at++)
        depth += at[-1] == 'k' || g_ascii_isdigit(at[-1]);
    g_autofree char *names = g_strdup_printf("\\g<1>%d_", depth),
                    *leave = g_strdup_printf("__asm__(\"pk%d_quit_inner\")", depth),
                    *lend = g_strdup_printf("__asm__(\"pk%d_lend_inner\")", depth);
    g_autofree char *start =
        g_strdup_printf("__attribute__((constructor(%d))) static void \\1_begin(void) {\n"
                        "    const int argc = pk%d_count;\n    char **const argv = pk%d_words;",
                        FIRST_PRIORITY, depth, depth);
    g_string_append(outer, resource_bytes(ASSETS "nesting.h", NULL));
    replace_all(outer, "\\b(pk|PK)_", names);
    replace_all(inner, ADAPTER_START, start);
    g_string_replace(inner, "__asm__(\"_exit\")", leave, 1);
    g_string_replace(inner, "__asm__(\"__open\")", lend, 1);
    for (int priority = FIRST_PRIORITY + depth; priority >= FIRST_PRIORITY; priority--) {
        g_autofree char *old = g_strdup_printf("constructor(%d)", priority),
                        *later = g_strdup_printf("constructor(%d)", priority + 1);
        g_string_replace(inner, old, later, 0);
    }
    g_string_append_len(outer, inner->str, (gssize)inner->len);
}

/* ---- The whole */

/* No contestant has the program's text, so its digest will do. */
static void append_key(GString *text, const Sources *sources, bool is_python) {
    g_string_append_printf(text, is_python ? "PK_KEY = 0x%.16s\n" : "#define PK_KEY 0x%.16sULL\n",
                           sources->digest.hex);
}

GBytes *adapter_wrap(const Sources *sources, const Adaptation *adaptation) {
    g_assert(adapter_extension(sources) && adaptation->settings->len > 0);
    const bool is_python = g_str_equal(adapter_extension(sources), "py");
    const bool has_passes = adaptation->task && adaptation->task->passes;
    g_assert(!is_python || !adaptation->checker);
    GString *const text = g_string_new(is_python ? "#!/usr/bin/python3\n" : "");
    append_calls(text, adaptation, is_python);
    append_number(text, "FROM_IS_UNBUFFERED", sources->is_unbuffered, is_python);
    if (has_passes) append_key(text, sources, is_python);
    append_tables(text, adaptation, is_python);
    if (is_python) {
        append_python_files(text, sources);
        return g_string_free_to_bytes(
            g_string_append(text, resource_bytes(ASSETS "adapter.py", NULL)));
    }
    g_autoptr(GString) code = g_string_new(NULL);
    if (adaptation->checker) sources_append_chain(code, sources, adaptation->checker);
    else sources_append_joined(code, sources);
    const bool is_adapted = g_regex_match_simple(ADAPTER_START, code->str, G_REGEX_RAW, 0) &&
                            strstr(code->str, "__asm__(\"_exit\")");
    append_number(text, "IS_OUTER", is_adapted, false);
    g_string_append(text, resource_bytes(ASSETS "libc.h", NULL));
    g_string_append(text, resource_bytes(ASSETS "adapter.h", NULL));
    if (has_passes) g_string_append(text, resource_bytes(ASSETS "passes.h", NULL));
    if (is_adapted) nest(text, code);
    else g_string_append(g_string_append_len(text, code->str, (gssize)code->len), "\nPK_START\n");
    return g_string_free_to_bytes(text);
}

GBytes *adapter_wrap_grader(const Sources *sources, const GraderStreams *streams) {
    GString *const text = g_string_new(NULL);
    if (streams) {
        append_text(text, "INPUT_FILE", streams->input_file, false);
        append_text(text, "OUTPUT_FILE", streams->output_file, false);
        append_number(text, "NAMES_PIPES", streams->names_pipes, false);
        append_number(text, "LENDS_STREAMS", true, false);
        append_number(text, "IS_OUTER", false, false);
        g_string_append(text, resource_bytes(ASSETS "libc.h", NULL));
        g_string_append(text, resource_bytes(ASSETS "streams.h", NULL));
    }
    sources_append_joined(g_string_append(text, "#undef " USUAL_MACRO "\n"), sources);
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
