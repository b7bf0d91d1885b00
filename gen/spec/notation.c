#include "gen/spec/notation.h"

#include "toolkit/base/resource.h"
#include "toolkit/base/yaml_value.h"

#define PRESET_FOLDER "gen/spec/assets/notations/"
#define PRESET_SUFFIX ".yaml"
#define GAP_KEY "empty_line_between_mazes"
#define AFTER_KEY "empty_line_after_answer"

const char *const notation_keys[] = {"cases",  "header",     "cells",   "separator",
                                     "answer", "impossible", "heading", "moves",
                                     GAP_KEY,  AFTER_KEY,    NULL};
/* In the order of Tile. */
const char *const cell_keys[] = {"wall", "floor", "player", "box", "target", NULL};
const char *const move_keys[] = {"walk", "push", NULL};
const char *const io_keys[] = {"input", "output", NULL};

static const char *const framing_words[] = {[CASES_TERMINATOR] = "terminator",
                                            [CASES_COUNT] = "count",
                                            [CASES_SINGLE] = "single",
                                            [CASES_EOF] = "eof",
                                            NULL};
static const char *const answer_words[] = {[ANSWER_ROUTE] = "route",
                                           [ANSWER_PUSHES] = "pushes",
                                           [ANSWER_PUSHES_MOVES] = "pushes moves",
                                           NULL};
/* Indexed by Variant.columns_first. */
static const char *const header_words[] = {"rows columns", "columns rows", NULL};

static json_t *notation_json(const Variant *variant) {
    json_t *cells = json_object();
    for (int tile = 0; tile < TILE_COUNT; tile++)
        json_object_set_new(cells, cell_keys[tile], json_stringn(variant->symbols + tile, 1));
    return json_pack(
        "{s:s, s:s, s:o, s:s, s:s, s:s, s:s, s:{s:s#, s:s}, s:b, s:b}", "cases",
        framing_words[variant->cases], "header", header_words[variant->columns_first], "cells",
        cells, "separator", variant->spaced ? " " : "", "answer", answer_words[variant->asks],
        "impossible", variant->impossible, "heading", variant->heading, "moves", "walk",
        variant->letters, (int)DIRECTION_COUNT, "push", variant->letters + DIRECTION_COUNT, GAP_KEY,
        variant->empty_line_between_mazes, AFTER_KEY, variant->empty_line_after_answer);
}

static char *json_line(const json_t *json) {
    char *dumped = json_dumps(json, JSON_ENCODE_ANY);
    char *line = g_strdup(dumped);
    free(dumped);
    return line;
}

static char *all_keys(const Variant *variant) {
    g_autoptr(json_t) json = notation_json(variant);
    return json_line(json);
}

char *notation_text(const Variant *variant) {
    return variant_is_classic(variant) ? NULL : all_keys(variant);
}

/* The variant's strings must be static or interned. */
static const Variant *intern(const Variant *variant) {
    static GMutex lock;
    static GHashTable *kept;
    const Variant *const classic = variant_named(variant->name);
    g_autofree char *keys = all_keys(variant), *classic_keys = all_keys(classic);
    if (g_str_equal(keys, classic_keys)) return classic;
    g_autofree char *key = g_strconcat(variant->name, keys, NULL);
    g_mutex_lock(&lock);
    if (!kept) kept = g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_contains(kept, key))
        g_hash_table_insert(kept, g_strdup(key), g_memdup2(variant, sizeof *variant));
    variant = g_hash_table_lookup(kept, key);
    g_mutex_unlock(&lock);
    return variant;
}

static bool is_visible_ascii(const YamlNode *node, size_t length) {
    if (!node->text || yaml_is_null(node) || strlen(node->text) != length) return false;
    for (size_t i = 0; i < length; i++)
        if (!g_ascii_isgraph(node->text[i])) return false;
    return true;
}

/* Fills `text` from a map whose values are `width` characters each, and refuses a repeated one. */
static bool load_characters(const YamlNode *map, const char *const *keys, size_t width,
                            const char *wanted, const char **text, GError **error) {
    if (!map) return true;
    if (!yaml_check_map(map, keys, error)) return false;
    g_autofree char *changed = g_strdup(*text);
    for (size_t i = 0; keys[i]; i++) {
        const YamlNode *node = yaml_find(map, keys[i]);
        if (node && !is_visible_ascii(node, width)) return FAIL_TYPE(error, node, wanted);
        if (node) memcpy(changed + i * width, node->text, width);
    }
    for (size_t i = 0; changed[i]; i++) {
        const size_t first = (size_t)(strchr(changed, changed[i]) - changed);
        if (first == i) continue;
        const char *const one = keys[first / width], *const other = keys[i / width];
        const YamlNode *const node = yaml_find(map, yaml_find(map, other) ? other : one);
        if (one == other)
            return FAIL_AT(error, node,
                           "'%c' stands for two directions in '%s'; each needs its own letter",
                           changed[i], one);
        return FAIL_AT(error, node,
                       "'%c' stands for both '%s' and '%s'; each needs its own symbol%s",
                       changed[i], one, other,
                       yaml_find(map, one) && yaml_find(map, other)
                           ? ""
                           : ", and a key that is not given keeps the variant's");
    }
    *text = g_intern_string(changed);
    return true;
}

static bool load_letters(const YamlNode *map, Variant *variant, GError **error) {
    return load_characters(map, move_keys, DIRECTION_COUNT,
                           "four ASCII letters, for north, south, west and east, such as udlr",
                           &variant->letters, error) &&
           (!variant_has_letter(variant, NOT_A_MOVE) ||
            FAIL_AT(error, map, "'%c' cannot stand for a move", NOT_A_MOVE));
}

static bool load_separator(const YamlNode *node, Variant *variant, GError **error) {
    if (!node) return true;
    variant->spaced = g_strcmp0(node->text, " ") == 0;
    return variant->spaced || (node->kind == NODE_QUOTED && !*node->text) ||
           FAIL_TYPE(error, node, "'' or ' ', with the quotes");
}

/* Outputs are compared as tokens, so only a single plain space can be told from any other. */
static bool is_phrase(const char *text) {
    for (const char *next = text; *next; next = g_utf8_next_char(next)) {
        const gunichar character = g_utf8_get_char(next);
        if (character == ' ' ? next == text || next[1] == ' ' || !next[1]
                             : !g_unichar_isgraph(character) || g_unichar_isspace(character))
            return false;
    }
    return strlen(text) <= NOTATION_MAX_PHRASE_BYTES;
}

static bool load_phrase(const YamlNode *node, bool may_be_empty, const char **phrase,
                        GError **error) {
    if (!node) return true;
    if (!node->text || yaml_is_null(node) || !is_phrase(node->text) ||
        (!may_be_empty && !*node->text)) {
        g_autofree char *wanted =
            g_strdup_printf("words in 'quotes', parted by single spaces, of at most %d bytes%s",
                            NOTATION_MAX_PHRASE_BYTES, may_be_empty ? ", or '' for none" : "");
        return FAIL_TYPE(error, node, wanted);
    }
    /* YAML reads `Maze #{k}` as "Maze" and a comment. */
    const char *const line = yaml_source_line(node->tree, node->end.line);
    if (node->kind == NODE_PLAIN && strstr(line, " #" HEADING_NUMBER))
        return FAIL_AT(error, node, "'#' begins a comment unless it is in quotes");
    *phrase = g_intern_string(node->text);
    return true;
}

static bool load_heading(const YamlNode *node, Variant *variant, GError **error) {
    if (!load_phrase(node, true, &variant->heading, error)) return false;
    return !node ||
           !g_regex_match_simple("\\{(?!k\\})|(?<!\\{k)\\}|%d|\\{k\\}(\\d|\\{)", node->text, 0,
                                 0) ||
           FAIL_AT(error, node,
                   "write the maze's number as " HEADING_NUMBER
                   ", with no digit after it; a heading has no other braces");
}

/* The box never starts on the target, so 0 is no count of pushes, and is free to mean impossible.
 */
static bool check_impossible(const YamlNode *map, const Variant *variant, GError **error) {
    const char *const word = variant->impossible;
    const bool is_route = variant->asks == ANSWER_ROUTE;
    if (strspn(word, is_route ? variant->letters : "0123456789") != strcspn(word, " ") ||
        (!is_route && *word == '0'))
        return true;
    const YamlNode *node = yaml_find(map, "impossible");
    if (!node) node = yaml_find(map, "moves");
    return FAIL_AT(error, node ? node : map,
                   "'%s' stands for impossible, but could also be %s; choose another word", word,
                   is_route ? "a route" : "a number of pushes");
}

static const Variant *load_keys(const YamlNode *map, const Variant *classic, GError **error) {
    Variant variant = *classic;
    int cases = (int)variant.cases, header = variant.columns_first, asks = (int)variant.asks;
    if (!yaml_check_map(map, notation_keys, error) ||
        !yaml_read_word(yaml_find(map, "cases"), framing_words, &cases, error) ||
        !yaml_read_word(yaml_find(map, "header"), header_words, &header, error) ||
        !load_characters(yaml_find(map, "cells"), cell_keys, 1,
                         "one visible ASCII character, such as '#'", &variant.symbols, error) ||
        !load_separator(yaml_find(map, "separator"), &variant, error) ||
        !yaml_read_word(yaml_find(map, "answer"), answer_words, &asks, error) ||
        !load_phrase(yaml_find(map, "impossible"), false, &variant.impossible, error) ||
        !load_heading(yaml_find(map, "heading"), &variant, error) ||
        !load_letters(yaml_find(map, "moves"), &variant, error))
        return NULL;
    variant.cases = (Framing)cases;
    variant.columns_first = header;
    variant.asks = (AnswerKind)asks;
    /* By this default, either classic variant can be spelt as the other without naming the key. */
    variant.empty_line_after_answer = variant.asks == ANSWER_ROUTE && *variant.heading;
    const bool loaded =
        yaml_read_flag(yaml_find(map, GAP_KEY), &variant.empty_line_between_mazes, error) &&
        yaml_read_flag(yaml_find(map, AFTER_KEY), &variant.empty_line_after_answer, error) &&
        check_impossible(map, &variant, error);
    return loaded ? intern(&variant) : NULL;
}

GStrv notation_presets(void) {
    GStrv names = resource_list(PRESET_FOLDER);
    for (char **name = names; *name; name++) (*name)[strlen(*name) - strlen(PRESET_SUFFIX)] = '\0';
    return names;
}

const char *notation_preset_text(const char *name) {
    g_autofree char *path = g_strconcat(PRESET_FOLDER, name, PRESET_SUFFIX, NULL);
    return resource_bytes(path, NULL);
}

static const Variant *load_text(const char *name, const char *text, const Variant *classic,
                                GError **error) {
    g_autoptr(YamlTree) tree = yaml_tree_parse(name, text, strlen(text), error);
    return tree ? load_keys(tree->root, classic, error) : NULL;
}

const Variant *notation_load(const YamlNode *node, const Variant *classic, GError **error) {
    if (!node) return classic;
    if (!node->text || yaml_is_null(node) || strchr(node->text, ':'))
        return load_keys(node, classic, error);
    g_auto(GStrv) presets = notation_presets();
    int index = 0;
    if (!yaml_read_word(node, (const char *const *)presets, &index, error)) return NULL;
    return load_text(presets[index], notation_preset_text(presets[index]), classic, error);
}

/* Every judge and file system takes such a name, and it needs no escape in a program's source. */
static bool load_file_name(const YamlNode *node, char **name, GError **error) {
    if (!yaml_read_text(node, name, error)) return false;
    return !node || g_regex_match_simple("^[A-Za-z0-9_][A-Za-z0-9_.-]{0,63}$", *name, 0, 0) ||
           FAIL_TYPE(error, node,
                     "a file's name with no folder, such as box.in, of at most 64 letters, digits, "
                     "'.', '_' and '-'");
}

bool notation_load_io(const YamlNode *node, char **input_file, char **output_file, GError **error) {
    if (!node) return true;
    if (!yaml_check_map(node, io_keys, error) ||
        !load_file_name(yaml_find(node, "input"), input_file, error) ||
        !load_file_name(yaml_find(node, "output"), output_file, error))
        return false;
    return !*input_file || !*output_file || g_ascii_strcasecmp(*input_file, *output_file) != 0 ||
           FAIL_AT(error, yaml_find(node, "output"),
                   "the input and the output need different files");
}

void notation_add_to_json(const Variant *variant, json_t *object) {
    json_object_set_new(object, "variant", json_string(variant->name));
    if (!variant_is_classic(variant))
        json_object_set_new(object, "notation", notation_json(variant));
}

const Variant *notation_from_json(const json_t *object, GError **error) {
    const char *name = NULL;
    if (!json_read_text(object, "variant", &name, error)) return NULL;
    const Variant *const classic = variant_named(name);
    if (!classic) g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "unknown variant '%.40s'", name);
    const json_t *const keys = json_object_get(object, "notation");
    if (!classic || !keys) return classic;
    /* JSON is YAML too. */
    g_autofree char *text = json_line(keys);
    return load_text("notation", text, classic, error);
}
