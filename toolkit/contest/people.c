#include "toolkit/contest/people.h"

#include "toolkit/base/suggestion.h"

/* One table holds every key, after the letter of its kind. */
typedef enum {
    KEY_ID = 'i',
    KEY_NAME = 'n',
    KEY_FOLDED = 'f', /* an id, a name or an alias, without letter case and spaces */
    KEY_MOODLE = 'm', /* a name as each system writes it in a file's name */
    KEY_CANVAS = 'c',
    KEY_ACCOUNT = 'a' /* a number in the system that the submissions come from */
} KeyKind;

enum { SHARED = -2 }; /* a key that two people have */

/* Finding the nearest id reads the whole roster, so a wrong roster must not do it without end. */
enum { MOST_COMPARISONS = 2000000 };

static bool is_kept(KeyKind kind, gunichar character) {
    if (kind == KEY_CANVAS)
        return g_unichar_isalnum(character) || g_unichar_ismark(character) || character == '_';
    if (kind == KEY_MOODLE && character < 128 && strchr("_&<>\"`|':\\/", (int)character))
        return false;
    return !g_unichar_isspace(character) && g_unichar_type(character) != G_UNICODE_FORMAT;
}

static char *key_of(KeyKind kind, const char *text) {
    GString *key = g_string_append_c(g_string_new(NULL), (char)kind);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    const bool is_exact = kind == KEY_ID || kind == KEY_NAME || kind == KEY_ACCOUNT;
    g_autofree char *folded = is_exact ? NULL : g_utf8_casefold(valid, -1);
    g_autofree char *normal = text_composed(is_exact ? valid : folded);
    for (const char *at = normal; *at; at = g_utf8_next_char(at))
        if (is_exact || is_kept(kind, g_utf8_get_char(at)))
            g_string_append_unichar(key, g_utf8_get_char(at));
    return g_string_free(key, FALSE);
}

/* A contestant's index, NOT_KNOWN or SHARED. */
static int look_up(const Contest *contest, KeyKind kind, const char *text) {
    g_autofree char *key = key_of(kind, text);
    return GPOINTER_TO_INT(g_hash_table_lookup(contest->people, key)) - 1;
}

/* Gives the key to the one who was added last. */
static void add_key(Contest *contest, KeyKind kind, const char *text) {
    const int last = (int)contest->contestants->len - 1, known = look_up(contest, kind, text);
    char *key = key_of(kind, text);
    const bool is_shared = !key[1] || (known != NOT_KNOWN && known != last);
    g_hash_table_insert(contest->people, key, GINT_TO_POINTER((is_shared ? SHARED : last) + 1));
}

static Contestant *add_contestant(Contest *contest, const char *id, const char *name) {
    const Contestant contestant = {.id = text_composed(id),
                                   .name = text_composed(name && *name ? name : id),
                                   .roster_row = NOT_KNOWN};
    g_array_append_val(contest->contestants, contestant);
    add_key(contest, KEY_ID, id);
    return contest_contestant(contest, contest->contestants->len - 1);
}

/* ---- The roster */

void contest_enrol_alias(Contest *contest, const char *alias) {
    if (*alias) add_key(contest, KEY_FOLDED, alias);
}

void contest_enrol_name_parts(Contest *contest, const char *first, const char *last) {
    g_autofree char *forward = g_strconcat(first, last, NULL);
    g_autofree char *sortable = g_strconcat(last, ",", first, NULL);
    add_key(contest, KEY_MOODLE, forward);
    add_key(contest, KEY_CANVAS, sortable);
}

void contest_enrol_account(Contest *contest, Layout system, const char *account) {
    if (system == contest->layout) add_key(contest, KEY_ACCOUNT, account);
}

Contestant *contest_enrol(Contest *contest, const char *id, const char *name) {
    if (look_up(contest, KEY_ID, id) != NOT_KNOWN) return NULL;
    contest->has_roster = true;
    Contestant *contestant = add_contestant(contest, id, name);
    name = contestant->name;
    add_key(contest, KEY_FOLDED, id);
    add_key(contest, KEY_NAME, name);
    add_key(contest, KEY_FOLDED, name);
    add_key(contest, KEY_MOODLE, name);
    /* A comma follows the family name. Without one, Canvas takes the last word for it. */
    const char *comma = strchr(name, ','), *space = strrchr(name, ' ');
    const char *cut = comma ? comma : space ? space : name;
    g_autofree char *start = g_strndup(name, (size_t)(cut - name));
    if (comma) contest_enrol_name_parts(contest, comma + 1, start);
    else contest_enrol_name_parts(contest, start, cut);
    return contestant;
}

/* ---- Names without accounts */

static int find_by_word(const Contest *contest, const char *word) {
    int found = look_up(contest, KEY_ID, word);
    if (found == NOT_KNOWN) found = look_up(contest, KEY_NAME, word);
    return found == NOT_KNOWN ? look_up(contest, KEY_FOLDED, word) : found;
}

int contest_find_contestant(const Contest *contest, const char *word) {
    return MAX(find_by_word(contest, word), NOT_KNOWN);
}

const char *contest_nearest_contestant(const Contest *contest, const char *word) {
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (guint i = 0; i < contest->contestants->len; i++) {
        const Contestant *contestant = contest_contestant(contest, i);
        if (contestant->is_stranger) break;
        g_ptr_array_add(words, contestant->id);
        g_ptr_array_add(words, contestant->name);
    }
    const guint strangers = contest->contestants->len - words->len / 2;
    if (words->len == 0 || (guint64)words->len * strangers > MOST_COMPARISONS) return NULL;
    g_ptr_array_add(words, NULL);
    guint index = 0;
    g_ptr_array_find(words, suggestion_nearest(word, (const char *const *)words->pdata), &index);
    return contest_contestant(contest, index / 2)->id;
}

static guint add_newcomer(Contest *contest, const char *id) {
    Contestant *contestant = add_contestant(contest, id, NULL);
    if (look_up(contest, KEY_FOLDED, id) == NOT_KNOWN) add_key(contest, KEY_FOLDED, id);
    contestant->is_stranger = contest->has_roster;
    if (contestant->is_stranger)
        contestant->nearest = g_strdup(contest_nearest_contestant(contest, contestant->id));
    return contest->contestants->len - 1;
}

static bool are_alike(KeyKind kind, const char *one, const char *other) {
    g_autofree char *key = key_of(kind, one), *other_key = key_of(kind, other);
    return g_str_equal(key, other_key);
}

static Decision *decision_on_name(const Contest *contest, const char *word) {
    for (guint i = 0; i < contest->decisions->len; i++) {
        Decision *decision = contest_decision(contest, i);
        if (decision->kind == DECISION_IS && are_alike(KEY_FOLDED, decision->contestant, word))
            return decision;
    }
    return NULL;
}

static guint find_or_add(Contest *contest, const char *word) {
    const int found = contest_find_contestant(contest, word);
    return found == NOT_KNOWN ? add_newcomer(contest, word) : (guint)found;
}

guint contest_identify(Contest *contest, const char *word) {
    Decision *decision = decision_on_name(contest, word);
    if (!decision) return find_or_add(contest, word);
    decision->is_used = true;
    decision->concerns = (int)find_or_add(contest, decision->person);
    return (guint)decision->concerns;
}

/* ---- Accounts */

/* Whom on the roster an account would be, if it were the only one. */
typedef struct {
    const Account *account;
    int person; /* or NOT_KNOWN */
    bool is_by_number;
} Claim;

/* Two ways of reading a name must not give two people. */
static int agreed(int one, int other) {
    return one == NOT_KNOWN ? other : other == NOT_KNOWN || other == one ? one : SHARED;
}

static int find_by_export_rule(const Contest *contest, const char *name) {
    if (contest->layout == LAYOUT_CANVAS)
        return agreed(look_up(contest, KEY_CANVAS, name), look_up(contest, KEY_FOLDED, name));
    const int exact = look_up(contest, KEY_NAME, name);
    return exact != NOT_KNOWN
               ? exact
               : agreed(look_up(contest, KEY_MOODLE, name), look_up(contest, KEY_FOLDED, name));
}

static Claim claim_of(const Contest *contest, const Account *account) {
    const bool has_names = contest->layout == LAYOUT_MOODLE || contest->layout == LAYOUT_CANVAS;
    if (!has_names) {
        int exact = look_up(contest, KEY_ID, account->name);
        if (exact < 0 && account->number) exact = look_up(contest, KEY_ID, account->number);
        return (Claim){account,
                       exact >= 0 ? exact : contest_find_contestant(contest, account->name),
                       exact >= 0};
    }
    const int by_name = find_by_export_rule(contest, account->name);
    const int listed = look_up(contest, KEY_ACCOUNT, account->number);
    if (listed >= 0) {
        /* Moodle numbers the students anew in each assignment, and the worksheet may be another's.
         * Under blind marking one of the two has no names. */
        const Contestant *person = contest_contestant(contest, (guint)listed);
        const bool is_sure = contest->layout == LAYOUT_CANVAS ||
                             g_str_equal(person->name, person->id) ||
                             are_alike(KEY_MOODLE, person->name, account->name) ||
                             are_alike(KEY_MOODLE, person->id, account->name);
        if (is_sure) return (Claim){account, listed, true};
    }
    /* Canvas's gradebook lists every account, so one that it lacks is someone else's. */
    if (contest->layout == LAYOUT_CANVAS && contest->roster_kind == ROSTER_CANVAS)
        return (Claim){account, NOT_KNOWN, false};
    /* A roster's own ids may be any numbers, so they only tell namesakes apart. */
    const int numbered = look_up(contest, KEY_ID, account->number);
    const bool both_agree =
        numbered >= 0 &&
        (by_name == numbered ||
         are_alike(KEY_MOODLE, contest_contestant(contest, (guint)numbered)->name, account->name));
    return (Claim){account, both_agree ? numbered : MAX(by_name, NOT_KNOWN), both_agree};
}

static void count_up(GHashTable *counts, char *key) {
    const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key));
    g_hash_table_insert(counts, key, GUINT_TO_POINTER(count + 1));
}

static char *claim_key(int person, bool is_by_number) {
    return g_strdup_printf("%d %d", person, is_by_number);
}

/* Whether no other account has as good a claim to that person. */
static bool stands_alone(const Claim *claim, GHashTable *counts) {
    g_autofree char *own = claim_key(claim->person, claim->is_by_number);
    g_autofree char *better = claim_key(claim->person, true);
    return claim->person != NOT_KNOWN && GPOINTER_TO_UINT(g_hash_table_lookup(counts, own)) == 1 &&
           (claim->is_by_number || !g_hash_table_contains(counts, better));
}

/* What an account is called if it is no one on the roster: its name, with its number if need be. */
static char *own_id(const Contest *contest, const Account *account, GHashTable *counts) {
    g_autofree char *key = key_of(KEY_FOLDED, account->name);
    const bool has_namesake = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key)) > 1;
    GString *id = g_string_new(account->name);
    if (account->number && has_namesake) g_string_append_printf(id, "_%s", account->number);
    while (look_up(contest, KEY_ID, id->str) != NOT_KNOWN)
        g_string_append_printf(id, "_%s", account->number ? account->number : "");
    return g_string_free(id, FALSE);
}

static char *account_key(const Account *account) {
    return g_strconcat(account->number ? account->number : "", "/", account->name, NULL);
}

void contest_identify_accounts(Contest *contest, GArray *accounts) {
    g_autoptr(GHashTable) answers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) claims = g_array_new(FALSE, FALSE, sizeof(Claim));
    for (guint i = 0; i < accounts->len; i++) {
        const Account *account = &g_array_index(accounts, Account, i);
        if (!g_hash_table_insert(answers, account_key(account), NULL)) continue;
        const Claim claim = claim_of(contest, account);
        g_array_append_val(claims, claim);
        count_up(counts, claim_key(claim.person, claim.is_by_number));
        count_up(counts, key_of(KEY_FOLDED, account->name));
    }
    /* Those on whom the jury has decided come last, since they may be one of the others. */
    g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < 2 * claims->len; i++) {
        const Claim *claim = &g_array_index(claims, Claim, i % claims->len);
        if (i < claims->len) g_ptr_array_add(ids, own_id(contest, claim->account, counts));
        const char *id = ids->pdata[i % claims->len];
        const bool is_decided = decision_on_name(contest, id) != NULL;
        if (is_decided != (i >= claims->len)) continue;
        const guint person = is_decided                    ? contest_identify(contest, id)
                             : stands_alone(claim, counts) ? (guint)claim->person
                                                           : add_newcomer(contest, id);
        g_hash_table_insert(answers, account_key(claim->account), GUINT_TO_POINTER(person));
    }
    for (guint i = 0; i < accounts->len; i++) {
        Account *account = &g_array_index(accounts, Account, i);
        g_autofree char *key = account_key(account);
        account->contestant = GPOINTER_TO_UINT(g_hash_table_lookup(answers, key));
    }
}
