#include "toolkit/contest/copies.h"

#include "toolkit/base/text_file.h"

static int compare_digests(gconstpointer a, gconstpointer b) {
    return strcmp(((const Digest *)a)->hex, ((const Digest *)b)->hex);
}

Digest likeness_of(const FileSet *files) {
    g_autoptr(GArray) digests = g_array_new(FALSE, FALSE, sizeof(Digest));
    g_autoptr(GString) kept = g_string_new(NULL);
    for (guint i = 0; i < files->len; i++) {
        GBytes *bytes = file_set_at(files, i)->bytes;
        const char *text = bytes_start(bytes);
        const size_t length = bytes ? g_bytes_get_size(bytes) : 0;
        g_string_truncate(kept, 0);
        for (size_t at = text_mark_length(text, length); at < length; at++)
            if (!g_ascii_isspace(text[at]) && text[at] != '\v') g_string_append_c(kept, text[at]);
        const Digest digest = digest_of_bytes(kept->str, kept->len);
        if (kept->len) g_array_append_val(digests, digest);
    }
    g_array_sort(digests, compare_digests);
    return digests->len ? digest_of_bytes(digests->data, digests->len * sizeof(Digest))
                        : (Digest){""};
}

GPtrArray *contest_copies(const Contest *contest) {
    g_autoptr(GHashTable) by_likeness = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < contest->entries->len; i++) {
        char *likeness = contest_entry(contest, i)->likeness.hex;
        if (!*likeness) continue;
        GArray *alike = g_hash_table_lookup(by_likeness, likeness);
        if (!alike) {
            alike = g_array_new(FALSE, FALSE, sizeof(guint));
            g_hash_table_insert(by_likeness, likeness, alike);
            g_ptr_array_add(all, alike);
        }
        g_array_append_val(alike, i);
    }
    GPtrArray *copies = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < all->len; i++) {
        GArray *alike = all->pdata[i];
        const guint first = contest_entry(contest, g_array_index(alike, guint, 0))->contestant;
        bool is_shared = false;
        for (guint k = 1; k < alike->len && !is_shared; k++)
            is_shared = contest_entry(contest, g_array_index(alike, guint, k))->contestant != first;
        if (is_shared) g_ptr_array_add(copies, g_array_ref(alike));
    }
    return copies;
}
