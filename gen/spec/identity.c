/* What a problem is called and whose it is. No default depends on the folder's name or place. */
#include "gen/spec/loader.h"

enum { UUID_BYTES = 16, SHA1_BYTES = 20 };

const char *const license_words[] = {"unknown",  "public domain", "cc0",        "cc by",
                                     "cc by-sa", "educational",   "permission", NULL};

char *spec_id_from(const char *text) {
    GString *id = g_string_new(NULL);
    for (; *text && id->len < SPEC_ID_MAX_LENGTH; text++)
        if (g_ascii_isalnum(*text)) g_string_append_c(id, g_ascii_tolower(*text));
    return g_string_free(id, id->len == 0);
}

static void local_name_free(gpointer data) {
    LocalName *name = data;
    g_free(name->language);
    g_free(name->text);
    g_free(name);
}

GPtrArray *local_texts_new(void) { return g_ptr_array_new_with_free_func(local_name_free); }

static LocalName *add_text(GPtrArray *texts, const char *language, const char *text) {
    LocalName *name = g_new(LocalName, 1);
    *name = (LocalName){g_strdup(language), g_strdup(text)};
    g_ptr_array_add(texts, name);
    return name;
}

bool load_local_texts(const YamlNode *node, const char *language, GPtrArray *texts,
                      GError **error) {
    if (!node) return true;
    if (node->kind != NODE_MAP || node->keys->len == 0)
        return yaml_read_text(node, &add_text(texts, language, NULL)->text, error);
    for (guint i = 0; i < node->keys->len; i++) {
        const YamlNode *key = yaml_key(node, i);
        if (!g_regex_match_simple("^[a-z]{2,3}(-[A-Z]{2})?\\z", key->text, 0, 0))
            return FAIL_AT(error, key, "'%.40s' is not a language code such as en, zh or pt-BR",
                           key->text);
        if (!yaml_read_text(yaml_item(node, i), &add_text(texts, key->text, NULL)->text, error))
            return false;
    }
    return true;
}

static bool load_names(const YamlNode *node, Spec *spec, GError **error) {
    spec->names = local_texts_new();
    if (!node) add_text(spec->names, "en", spec->id ? spec->id : spec->variant->name);
    return load_local_texts(node, "en", spec->names, error);
}

static bool load_id(const YamlNode *node, Spec *spec, GError **error) {
    if (!node) return true;
    if (!yaml_read_text(node, &spec->id, error)) return false;
    g_autofree char *clean = spec_id_from(spec->id);
    return g_strcmp0(clean, spec->id) == 0 ||
           FAIL_AT(
               error, node,
               "judges take only lower-case letters and digits in an id, at most %d; write '%s'",
               SPEC_ID_MAX_LENGTH, clean ? clean : "boxes");
}

/* Version 5 of RFC 4122, for "urn:pushkit:ID" in the name space of URLs. */
static char *uuid_of_id(const char *id) {
    static const guchar url_space[UUID_BYTES] = {0x6b, 0xa7, 0xb8, 0x11, 0x9d, 0xad, 0x11, 0xd1,
                                                 0x80, 0xb4, 0x00, 0xc0, 0x4f, 0xd4, 0x30, 0xc8};
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
    g_autofree char *name = g_strconcat("urn:pushkit:", id, NULL);
    guint8 bytes[SHA1_BYTES];
    gsize length = sizeof bytes;
    g_checksum_update(sum, url_space, UUID_BYTES);
    g_checksum_update(sum, (const guchar *)name, -1);
    g_checksum_get_digest(sum, bytes, &length);
    bytes[6] = (bytes[6] & 0x0F) | 0x50;
    bytes[8] = (bytes[8] & 0x3F) | 0x80;
    GString *uuid = g_string_new(NULL);
    for (int i = 0; i < UUID_BYTES; i++)
        g_string_append_printf(uuid, "%s%02x", i >= 4 && i <= 10 && i % 2 == 0 ? "-" : "",
                               bytes[i]);
    return g_string_free(uuid, FALSE);
}

static bool load_uuid(const YamlNode *node, Spec *spec, GError **error) {
    spec->uuid = uuid_of_id(spec->id);
    if (!node) return true;
    return yaml_read_text(node, &spec->uuid, error) &&
           (g_uuid_string_is_valid(spec->uuid) ||
            FAIL_TYPE(error, node, "hex digits in groups of 8-4-4-4-12, as uuidgen prints them"));
}

static bool load_credits(const YamlNode *root, Spec *spec, GError **error) {
    int license = 0;
    if (!yaml_read_word(yaml_find(root, "license"), license_words, &license, error)) return false;
    spec->license = license_words[license];
    return yaml_read_text(yaml_find(root, "author"), &spec->author, error) &&
           yaml_read_text(yaml_find(root, "source"), &spec->source, error) &&
           yaml_read_text(yaml_find(root, "source_url"), &spec->source_url, error) &&
           yaml_read_text(yaml_find(root, "rights_owner"), &spec->rights_owner, error);
}

bool load_identity(const YamlNode *root, Spec *spec, GError **error) {
    if (!load_id(yaml_find(root, "id"), spec, error) ||
        !load_names(yaml_find(root, "name"), spec, error))
        return false;
    if (!spec->id) spec->id = spec_id_from(spec_name(spec, "en"));
    if (!spec->id) spec->id = spec_id_from(spec->variant->name);
    return load_uuid(yaml_find(root, "uuid"), spec, error) && load_credits(root, spec, error);
}
