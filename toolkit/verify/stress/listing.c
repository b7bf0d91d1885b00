#include "toolkit/verify/stress/listing.h"

#include <inttypes.h>

#include "toolkit/base/file_set.h"

enum { NONE = -1 };

/* Counts stand on the first few lines, or lead a short line. A list begins within a few changes of
 * the lines' shape after its count, and a case has a few lines besides those that it counts. */
enum { TOP_LINES = 3, HEADER_WORDS = 6, MOST_STARTS = 4, MOST_EXTRA_LINES = 4 };
enum { MOST_WORDS_PER_ITEM = 3 };

/* ---- Documents */

static Word word_of(const char *text, int length, int line) {
    Word word = {text, length, line, false, 0};
    const int sign = *text == '-', digits = length - sign;
    if (digits < 1 || digits > 18 + 1 || (text[sign] == '0' && length > 1)) return word;
    char copy[sizeof "-9223372036854775807"] = "";
    memcpy(copy, text, (size_t)length);
    word.is_number = strspn(copy + sign, G_CSET_DIGITS) == (size_t)digits &&
                     g_ascii_string_to_signed(copy, 10, -INT64_MAX, INT64_MAX, &word.value, NULL);
    return word;
}

Document document_of(GBytes *bytes) {
    GArray *words = g_array_new(FALSE, FALSE, sizeof(Word)),
           *lines = g_array_new(FALSE, FALSE, sizeof(Line));
    const char *at = bytes_start(bytes), *end = at + g_bytes_get_size(bytes);
    while (at < end) {
        Line line = {(int)words->len, 0};
        while (at < end && *at != '\n') {
            const char *start = at;
            while (at < end && *at != ' ' && *at != '\n') at++;
            if (at > start) {
                const Word word = word_of(start, (int)(at - start), (int)lines->len);
                g_array_append_val(words, word);
                line.count++;
            }
            if (at < end && *at == ' ') at++;
        }
        g_array_append_val(lines, line);
        if (at < end) at++;
    }
    Document document = {g_bytes_ref(bytes), .word_count = (int)words->len,
                         .line_count = (int)lines->len};
    document.words = (Word *)(void *)g_array_free(words, FALSE);
    document.lines = (Line *)(void *)g_array_free(lines, FALSE);
    return document;
}

void document_clear(Document *document) {
    g_bytes_unref(document->bytes);
    g_free(document->words);
    g_free(document->lines);
}

bool document_may_count(const Document *document, int word) {
    const Word *count = &document->words[word];
    const Line *line = &document->lines[count->line];
    if (!count->is_number || count->value < 1 ||
        count->value > (int64_t)g_bytes_get_size(document->bytes))
        return false;
    if (word == line->first && count->value == line->count - 1) return true;
    return line->count <= HEADER_WORDS &&
           (count->line < TOP_LINES || line[-1].count != line->count);
}

/* ---- Writing a text without some items */

/* Edges are lines that begin with two vertices. */
typedef struct {
    int first_line, count;
    int count_word; /* the word that announces them, unless they are a tree's */
    int64_t lowest; /* the first vertex is 0 or 1 */
} Edges;

struct Listing {
    const Document *document;
    int count_word, length;
    int *item_of_line, *item_of_word; /* or NONE */
    bool *has_item_letters;           /* by word */
    Edges edges;                      /* if the items are vertices */
    bool renumbers;                   /* other numbers refer to the items by their places */
};

int listing_length(const Listing *listing) { return listing->length; }

static int root_of(int *parents, int vertex) {
    while (parents[vertex] != vertex) vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
}

/* A vertex that goes is merged into a neighbour, so a tree stays a tree. */
static void contract(const Listing *listing, const bool *is_gone, Word *words, bool *is_line_gone) {
    const Edges *edges = &listing->edges;
    g_autofree int *parents = g_new(int, (gsize)listing->length),
                   *labels = g_new(int, (gsize)listing->length);
    for (int vertex = 0, next = 0; vertex < listing->length; vertex++) {
        parents[vertex] = vertex;
        labels[vertex] = is_gone[vertex] ? NONE : next++;
    }
    for (int line = edges->first_line; line < edges->first_line + edges->count; line++) {
        const Word *ends = &words[listing->document->lines[line].first];
        const int a = root_of(parents, (int)(ends[0].value - edges->lowest));
        const int b = root_of(parents, (int)(ends[1].value - edges->lowest));
        is_line_gone[line] = is_gone[a] || is_gone[b];
        if (is_line_gone[line]) parents[is_gone[a] ? a : b] = is_gone[a] ? b : a;
        if (is_line_gone[line] && edges->count_word != NONE) words[edges->count_word].value--;
    }
    for (int line = edges->first_line; line < edges->first_line + edges->count; line++) {
        Word *ends = &words[listing->document->lines[line].first];
        for (int i = 0; i < 2; i++)
            ends[i].value =
                labels[root_of(parents, (int)(ends[i].value - edges->lowest))] + edges->lowest;
    }
}

/* If the items on the line are the numbers from 0 or 1 in some order, those that are left are too.
 */
static void keep_permutation(const Listing *listing, const bool *is_gone, Line line, Word *words) {
    const int length = listing->length, first = line.first + line.count - length;
    if (line.count < length || listing->item_of_word[first] != 0) return;
    g_autofree int *item_of_value = g_new0(int, (gsize)length + 1); /* from 1 */
    for (int item = 0; item < length; item++) {
        const Word *word = &words[first + item];
        if (!word->is_number || word->value < 0 || word->value > length ||
            item_of_value[word->value])
            return;
        item_of_value[word->value] = item + 1;
    }
    for (int value = 0, next = item_of_value[0] ? 0 : 1; value <= length; value++)
        if (item_of_value[value] && !is_gone[item_of_value[value] - 1])
            words[first + item_of_value[value] - 1].value = next++;
}

/* A number below the list may be a place in it, as in a query, unless it counts the lines left. */
static void renumber(const Listing *listing, const bool *is_gone, Word *words) {
    const Document *document = listing->document;
    g_autofree int *left_up_to = g_new0(int, (gsize)listing->length + 1);
    for (int item = 0; item < listing->length; item++)
        left_up_to[item + 1] = left_up_to[item] + !is_gone[item];
    for (int i = document->word_count - 1; i > listing->count_word; i--) {
        Word *word = &words[i];
        if (listing->item_of_word[i] != NONE || listing->has_item_letters[i] ||
            listing->item_of_line[word->line] != NONE)
            break;
        const bool is_count = document->lines[word->line].count == 1 &&
                              word->value == document->line_count - word->line - 1;
        if (word->is_number && !is_count && word->value >= 1 && word->value <= listing->length)
            word->value = MAX(left_up_to[word->value], 1);
    }
    for (int line = 0; line < document->line_count; line++)
        keep_permutation(listing, is_gone, document->lines[line], words);
}

static void append_word(GString *text, const Word *word) {
    if (word->is_number) g_string_append_printf(text, "%" PRId64, word->value);
    else g_string_append_len(text, word->text, word->length);
}

GBytes *document_text(const Document *document) {
    GString *text = g_string_new(NULL);
    for (const Line *line = document->lines; line < document->lines + document->line_count;
         line++) {
        for (int i = 0; i < line->count; i++) {
            if (i > 0) g_string_append_c(text, ' ');
            append_word(text, &document->words[line->first + i]);
        }
        g_string_append_c(text, '\n');
    }
    return g_string_free_to_bytes(text);
}

static void append_line(GString *text, const Listing *listing, const Word *words, Line line,
                        const bool *is_gone) {
    const gsize start = text->len;
    for (int i = line.first; i < line.first + line.count; i++) {
        if (listing->item_of_word[i] != NONE && is_gone[listing->item_of_word[i]]) continue;
        if (text->len > start) g_string_append_c(text, ' ');
        if (!listing->has_item_letters[i]) append_word(text, &words[i]);
        for (int k = 0; listing->has_item_letters[i] && k < listing->length; k++)
            if (!is_gone[k]) g_string_append_c(text, words[i].text[k]);
    }
    g_string_append_c(text, '\n');
}

GBytes *listing_text_without(const Listing *listing, const bool *is_gone) {
    const Document *document = listing->document;
    g_autofree Word *words = g_memdup2(document->words, (gsize)document->word_count * sizeof(Word));
    g_autofree bool *is_line_gone = g_new0(bool, (gsize)document->line_count);
    for (int item = 0; listing->count_word != NONE && item < listing->length; item++)
        words[listing->count_word].value -= is_gone[item];
    if (listing->edges.count > 0) contract(listing, is_gone, words, is_line_gone);
    if (listing->renumbers) renumber(listing, is_gone, words);
    GString *text = g_string_new(NULL);
    for (int line = 0; line < document->line_count; line++) {
        const int item = listing->item_of_line[line];
        if (!is_line_gone[line] && (item == NONE || !is_gone[item]))
            append_line(text, listing, words, document->lines[line], is_gone);
    }
    return g_string_free_to_bytes(text);
}

/* ---- Guessing */

/* A listing that is being put together, and who is to see it. */
typedef struct {
    Listing listing;
    ListingVisitor visit;
    gpointer context;
    bool is_stopped;
} Guess;

static void guess_reset(Guess *guess) {
    Listing *listing = &guess->listing;
    for (int i = 0; i < listing->document->line_count; i++) listing->item_of_line[i] = NONE;
    for (int i = 0; i < listing->document->word_count; i++) {
        listing->item_of_word[i] = NONE;
        listing->has_item_letters[i] = false;
    }
    listing->edges = (Edges){0};
    listing->renumbers = false;
}

static Guess guess_start(const Document *document, int count_word, int length, ListingVisitor visit,
                         gpointer context) {
    Guess guess = {{document,
                    count_word,
                    length,
                    g_new(int, (gsize)document->line_count),
                    g_new(int, (gsize)document->word_count),
                    g_new(bool, (gsize)document->word_count),
                    {0},
                    false},
                   visit,
                   context,
                   false};
    guess_reset(&guess);
    return guess;
}

static bool guess_finish(const Guess *guess) {
    g_free(guess->listing.item_of_line);
    g_free(guess->listing.item_of_word);
    g_free(guess->listing.has_item_letters);
    return !guess->is_stopped;
}

/* Shows the listing if `is_sound`, and starts the next. */
static void offer(Guess *guess, bool is_sound) {
    if (is_sound && !guess->is_stopped)
        guess->is_stopped = !guess->visit(guess->context, &guess->listing);
    guess_reset(guess);
}

/* Marks up to `most` lines whose words after the count are one for each item, or one fewer if
 * `shortfall` is 1, as in a list of parents. Gives how many it marked. */
static int mark_words(Listing *listing, int shortfall, int most) {
    const Document *document = listing->document;
    const Edges *edges = &listing->edges;
    int marked = 0;
    for (int i = document->words[listing->count_word].line;
         i < document->line_count && marked < most; i++) {
        const Line line = document->lines[i];
        const int first = MAX(line.first, listing->count_word + 1),
                  count = line.first + line.count - first;
        if (count == 0 || count + shortfall != listing->length ||
            (i >= edges->first_line && i < edges->first_line + edges->count))
            continue;
        for (int k = 0; k < count; k++) listing->item_of_word[first + k] = k + shortfall;
        marked++;
    }
    return marked;
}

/* The same for the first line that has several words for each item, as with 2n numbers. */
static bool mark_word_groups(Listing *listing, int per_item) {
    const Document *document = listing->document;
    for (int i = document->words[listing->count_word].line + 1; i < document->line_count; i++) {
        const Line line = document->lines[i];
        if (line.count / per_item != listing->length || line.count % per_item != 0) continue;
        for (int k = 0; k < line.count; k++) listing->item_of_word[line.first + k] = k / per_item;
        return true;
    }
    return false;
}

/* Gives `is_sound`. */
static bool renumbering(Listing *listing, bool is_sound) {
    listing->renumbers = true;
    return is_sound;
}

static int mark_letters(Listing *listing, int most) {
    const Document *document = listing->document;
    int marked = 0;
    for (int i = listing->count_word + 1; i < document->word_count && marked < most; i++) {
        listing->has_item_letters[i] = document->words[i].length == listing->length;
        marked += listing->has_item_letters[i];
    }
    return marked;
}

static bool mark_lines(Listing *listing, int first, int shortfall) {
    const int count = listing->length - shortfall;
    if (count < 1 || first + count > listing->document->line_count) return false;
    for (int k = 0; k < count; k++) listing->item_of_line[first + k] = k + shortfall;
    return true;
}

/* Cases that fill the rest of the file. Each has `extra` lines after its first, and as many more as
 * a word of that first line says, unless `place` is NONE. */
static bool mark_cases(Listing *listing, int line, int place, int extra) {
    const Document *document = listing->document;
    for (int item = 0; item < listing->length; item++) {
        if (line >= document->line_count || place >= document->lines[line].count) return false;
        const Word *count =
            place == NONE ? NULL : &document->words[document->lines[line].first + place];
        if (count && (!count->is_number || count->value < 0 || count->value > document->line_count))
            return false;
        const int end = line + 1 + extra + (count ? (int)count->value : 0);
        if (end <= line || end > document->line_count) return false;
        for (; line < end; line++) listing->item_of_line[line] = item;
    }
    return line == document->line_count;
}

static bool mark_edges(Listing *listing, int first, int64_t count, int count_word) {
    const Document *document = listing->document;
    if (count < 1 || count > document->line_count - first) return false;
    int64_t least = 1, most = 0;
    for (const Line *line = document->lines + first; line < document->lines + first + count;
         line++) {
        if (line->count < 2) return false;
        const Word *ends = &document->words[line->first];
        if (!ends[0].is_number || !ends[1].is_number) return false;
        least = MIN(least, MIN(ends[0].value, ends[1].value));
        most = MAX(most, MAX(ends[0].value, ends[1].value));
    }
    listing->edges = (Edges){first, (int)count, count_word, least};
    return least >= 0 && most - least < listing->length;
}

/* The vertices may each have a value, in a line before or after the edges. */
static void guess_graph(Guess *guess, int first, int64_t count, int count_word) {
    Listing *listing = &guess->listing;
    offer(guess, mark_edges(listing, first, count, count_word) && mark_words(listing, 0, G_MAXINT));
    offer(guess, mark_edges(listing, first, count, count_word));
}

/* The lists that may begin on the line `first`. A square has its items as rows and as columns. */
static void guess_lines_from(Guess *guess, int first) {
    Listing *listing = &guess->listing;
    const Document *document = listing->document;
    offer(guess, mark_lines(listing, first, 0));
    offer(guess, mark_lines(listing, first, 0) && mark_words(listing, 0, G_MAXINT));
    offer(guess, mark_lines(listing, first, 0) && mark_letters(listing, G_MAXINT));
    guess_graph(guess, first, listing->length - 1, NONE);
    const Line header = document->lines[document->words[listing->count_word].line];
    for (int i = header.first; i < header.first + MIN(header.count, HEADER_WORDS); i++)
        if (i != listing->count_word && document->words[i].is_number)
            guess_graph(guess, first, document->words[i].value, i);
    offer(guess, mark_lines(listing, first, 1));
}

bool listings_counted_by(const Document *document, int word, ListingVisitor visit,
                         gpointer context) {
    g_assert(document_may_count(document, word));
    Guess guess = guess_start(document, word, (int)document->words[word].value, visit, context);
    Listing *listing = &guess.listing;
    const int next = document->words[word].line + 1;
    for (int place = NONE; word == 0 && place < HEADER_WORDS; place++)
        for (int extra = -1; extra <= MOST_EXTRA_LINES; extra++)
            offer(&guess, mark_cases(listing, next, place, extra));
    offer(&guess, mark_words(listing, 0, G_MAXINT));
    offer(&guess, mark_words(listing, 0, 1));
    offer(&guess, mark_words(listing, 1, G_MAXINT) + mark_words(listing, 0, G_MAXINT) > 0);
    offer(&guess, mark_letters(listing, G_MAXINT));
    offer(&guess, mark_letters(listing, 1));
    offer(&guess, renumbering(listing, mark_words(listing, 0, G_MAXINT)));
    offer(&guess, renumbering(listing, mark_words(listing, 0, 1)));
    offer(&guess, renumbering(listing, mark_letters(listing, 1)));
    for (int per_item = 2; per_item <= MOST_WORDS_PER_ITEM; per_item++)
        offer(&guess, mark_word_groups(listing, per_item));
    for (int line = next, starts = 0; line < document->line_count && starts < MOST_STARTS; line++) {
        if (line > next + 1 && document->lines[line].count == document->lines[line - 1].count)
            continue;
        guess_lines_from(&guess, line);
        starts++;
    }
    /* A list that ends the file may follow lines of its own shape. */
    const int last_start = document->line_count - listing->length;
    offer(&guess, last_start > next && mark_lines(listing, last_start, 0));
    return guess_finish(&guess);
}

bool listings_of_lines(const Document *document, ListingVisitor visit, gpointer context) {
    Guess guess = guess_start(document, NONE, document->line_count, visit, context);
    offer(&guess, mark_lines(&guess.listing, 0, 0));
    return guess_finish(&guess);
}

bool listings_in_line(const Document *document, int line, ListingVisitor visit, gpointer context) {
    const Line words = document->lines[line];
    Guess guess = guess_start(document, NONE, words.count, visit, context);
    for (int i = 0; i < words.count; i++) guess.listing.item_of_word[words.first + i] = i;
    offer(&guess, words.count > 1);
    for (int i = words.first; i < words.first + MIN(words.count, HEADER_WORDS); i++) {
        guess.listing.length = document->words[i].length;
        guess.listing.has_item_letters[i] = true;
        offer(&guess, !document->words[i].is_number && guess.listing.length > 1);
    }
    return guess_finish(&guess);
}
