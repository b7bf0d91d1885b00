/* Greedy delta debugging: the items of a list are dropped in halves, then quarters and so on, so
 * that a large input with a small cause takes few runs. */
#include "toolkit/verify/stress/reduce.h"

#include "toolkit/base/digest.h"
#include "toolkit/verify/stress/listing.h"

/* Some items go only together, such as two brackets, or the lines of a case that has no count. In a
 * short list, each run of a few items is tried. */
enum { LONGEST_RUN = 4, SHORT_LIST = 64 };

typedef struct {
    TextTest test;
    gpointer context;
    Document document;
    GBytes *smaller;   /* a text that fails, and that the document is yet to become; or NULL */
    GHashTable *tried; /* TextResult by a text's digest */
    bool has_changed, gave_up;
    bool drops_runs; /* as a last resort */
} Reducer;

/* Takes `text`. */
static TextResult try_text(Reducer *reducer, GBytes *text) {
    g_autoptr(GBytes) candidate = text;
    if (reducer->gave_up) return TEXT_GIVE_UP;
    const Digest digest = digest_fast(candidate);
    gpointer known;
    if (g_hash_table_lookup_extended(reducer->tried, digest.hex, NULL, &known))
        return (TextResult)GPOINTER_TO_INT(known);
    const TextResult result = reducer->test(reducer->context, candidate);
    /* One that failed is never taken again, which is why reducing ends. */
    g_hash_table_insert(reducer->tried, g_strdup(digest.hex),
                        GINT_TO_POINTER(result == TEXT_FAILS ? TEXT_PASSES : result));
    reducer->gave_up = result == TEXT_GIVE_UP;
    if (result != TEXT_FAILS) return result;
    g_bytes_unref(reducer->smaller);
    reducer->smaller = g_steal_pointer(&candidate);
    reducer->has_changed = true;
    return result;
}

/* False if there is nothing new. */
static bool move_on(Reducer *reducer) {
    if (!reducer->smaller) return false;
    document_clear(&reducer->document);
    reducer->document = document_of(reducer->smaller);
    g_clear_pointer(&reducer->smaller, g_bytes_unref);
    return true;
}

/* ---- Dropping items */

/* `left` holds the items that are still there. Drops `count` of them from `first` on. */
static TextResult try_without(Reducer *reducer, const Listing *listing, GArray *left, guint first,
                              guint count) {
    const gsize length = (gsize)listing_length(listing);
    g_autofree bool *is_gone = g_new(bool, length);
    for (gsize item = 0; item < length; item++) is_gone[item] = true;
    for (guint i = 0; i < left->len; i++)
        is_gone[g_array_index(left, int, i)] = i >= first && i < first + count;
    const TextResult result = try_text(reducer, listing_text_without(listing, is_gone));
    if (result == TEXT_FAILS) g_array_remove_range(left, first, count);
    return result;
}

/* A right guess gives a valid input for one of these cuts at least. */
static bool is_plausible(Reducer *reducer, const Listing *listing, GArray *left) {
    const guint length = left->len;
    return try_without(reducer, listing, left, length - 1, 1) != TEXT_INVALID ||
           try_without(reducer, listing, left, 0, 1) != TEXT_INVALID ||
           try_without(reducer, listing, left, length / 2, 1) != TEXT_INVALID ||
           (length > 2 && try_without(reducer, listing, left, length - 2, 2) != TEXT_INVALID);
}

static void drop_runs(Reducer *reducer, const Listing *listing, GArray *left) {
    for (guint count = 2; count <= LONGEST_RUN && left->len <= SHORT_LIST; count++)
        for (guint end = left->len; end >= count; end--)
            if (try_without(reducer, listing, left, end - count, count) == TEXT_FAILS)
                end -= count - 1;
}

/* From the end, as earlier items are the ones that others refer to. */
static void drop_halves(Reducer *reducer, const Listing *listing, GArray *left) {
    for (guint count = MAX(left->len / 2, 1); count > 0; count /= 2)
        for (guint end = left->len; end > 0 && !reducer->gave_up; end -= MIN(count, end))
            try_without(reducer, listing, left, end - MIN(count, end), MIN(count, end));
}

/* Ends the visit once the text has changed, since the other guesses are then out of date. */
static bool drop_items(gpointer context, const Listing *listing) {
    Reducer *reducer = context;
    g_autoptr(GArray) left = g_array_new(FALSE, FALSE, sizeof(int));
    for (int item = 0; item < listing_length(listing); item++) g_array_append_val(left, item);
    if (reducer->drops_runs) drop_runs(reducer, listing, left);
    else if (is_plausible(reducer, listing, left)) drop_halves(reducer, listing, left);
    return !reducer->smaller && !reducer->gave_up;
}

static void drop_counted(Reducer *reducer) {
    const Document *document = &reducer->document;
    for (int word = 0; word < document->word_count && !reducer->gave_up; word++) {
        if (document_may_count(document, word))
            listings_counted_by(document, word, drop_items, reducer);
        move_on(reducer);
    }
}

static void drop_uncounted(Reducer *reducer) {
    const Document *document = &reducer->document;
    listings_of_lines(document, drop_items, reducer);
    move_on(reducer);
    for (int line = 0; line < document->line_count && !reducer->gave_up; line++) {
        listings_in_line(document, line, drop_items, reducer);
        move_on(reducer);
    }
}

/* ---- Lowering numbers */

/* `words` are indices of numbers that have one value. */
static TextResult try_value(Reducer *reducer, const GArray *words, int64_t value) {
    Word *all = reducer->document.words;
    const int64_t before = all[g_array_index(words, int, 0)].value;
    for (guint i = 0; i < words->len; i++) all[g_array_index(words, int, i)].value = value;
    const TextResult result = try_text(reducer, document_text(&reducer->document));
    for (guint i = 0; result != TEXT_FAILS && i < words->len; i++)
        all[g_array_index(words, int, i)].value = before;
    return result;
}

/* Towards zero: the least values first, and then by halving the range that is left. */
static void lower(Reducer *reducer, const GArray *words) {
    enum { FIRST_VALUES = 3 };
    const int64_t value = reducer->document.words[g_array_index(words, int, 0)].value;
    const int64_t sign = value < 0 ? -1 : 1;
    for (int64_t low = 0, high = value * sign; low < high && !reducer->gave_up;) {
        const int64_t middle = low < FIRST_VALUES ? low : low + (high - low) / 2;
        if (try_value(reducer, words, middle * sign) == TEXT_FAILS) high = middle;
        else low = middle + 1;
    }
}

/* Equal numbers go down together first, as the failure may need them equal. */
static void lower_numbers(Reducer *reducer) {
    const Document *document = &reducer->document;
    g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(int));
    for (int word = 0; word < document->word_count && !reducer->gave_up; word++) {
        const Word *number = &document->words[word];
        if (!number->is_number || number->value == 0) continue;
        g_array_set_size(words, 0);
        for (int other = word; other < document->word_count; other++)
            if (document->words[other].is_number && document->words[other].value == number->value)
                g_array_append_val(words, other);
        if (words->len > 1) lower(reducer, words);
        lower(reducer, g_array_set_size(words, 1));
    }
    move_on(reducer);
}

bool reduce_text(GBytes *text, TextTest test, gpointer context) {
    g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reducer reducer = {test, context, document_of(text), .tried = tried, .has_changed = true};
    g_hash_table_insert(tried, g_strdup(digest_fast(text).hex), GINT_TO_POINTER(TEXT_PASSES));
    /* The later steps cost more, and are tried only where the earlier ones give nothing. */
    while (reducer.has_changed && !reducer.gave_up) {
        reducer.has_changed = false;
        drop_counted(&reducer);
        if (!reducer.has_changed) drop_uncounted(&reducer);
        if (!reducer.has_changed) lower_numbers(&reducer);
        reducer.drops_runs = !reducer.has_changed;
        if (!reducer.has_changed) drop_counted(&reducer);
        if (!reducer.has_changed) drop_uncounted(&reducer);
        reducer.drops_runs = false;
    }
    document_clear(&reducer.document);
    return !reducer.gave_up;
}
