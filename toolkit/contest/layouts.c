#include "toolkit/contest/layouts.h"

#include "toolkit/contest/decisions.h"
#include "toolkit/contest/file_names.h"
#include "toolkit/contest/layout_paths.h"
#include "toolkit/contest/people.h"
#include "toolkit/contest/roster.h"

/* A file whose path fits the layout, or that the jury has given to a contestant. */
typedef struct {
    const HandedFile *file;
    char *shown;
    Reading reading;
    bool is_assigned;
    guint contestant;
} ClaimedFile;

static void claimed_file_clear(gpointer file) { g_free(((ClaimedFile *)file)->shown); }

/* Only its folder is told, and that once, since the name of a test may be secret. */
static void leave_organizers(Contest *contest, const HandedFile *file, const char *shown,
                             GHashTable *told) {
    char *path = strchr(file->name, '/') ? g_path_get_dirname(shown) : g_strdup(shown);
    if (g_hash_table_add(told, path))
        contest_leave_unclaimed(contest, path, "it is the organizer's own", UNJUDGED_LITTER);
}

static void leave_unclaimed(const EntryBuilder *builder, const HandedFile *file, const char *shown,
                            bool is_organizers, GHashTable *told) {
    Contest *contest = builder->contest;
    const Decision *ignored = decision_to_ignore(contest, shown, NOT_KNOWN);
    const bool may_be_program =
        archive_suffix_length(file->name) || language_of_file(builder->languages, file->name);
    if (ignored) {
        g_autofree char *reason = decision_ignoring_reason(ignored);
        contest_leave_unclaimed(contest, shown, reason, UNJUDGED_IGNORED);
    } else if (is_organizers) {
        leave_organizers(contest, file, shown, told);
    } else {
        contest_leave_unclaimed(contest, shown,
                                file->fault ? file->fault : layout_misfit_reason(contest->layout),
                                file->is_litter || is_tools_file(file->name) ? UNJUDGED_LITTER
                                : may_be_program                             ? UNJUDGED_SOURCE
                                                                             : UNJUDGED_STRAY);
    }
}

static GArray *claim_files(const EntryBuilder *builder, const PathReader *reader,
                           const GArray *files) {
    const Contest *contest = builder->contest;
    GArray *claimed = g_array_new(FALSE, FALSE, sizeof(ClaimedFile));
    g_array_set_clear_func(claimed, claimed_file_clear);
    g_autoptr(GHashTable) told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < files->len; i++) {
        const HandedFile *file = &g_array_index(files, HandedFile, i);
        g_autofree char *shown = g_build_filename(contest->submissions, file->name, NULL);
        const bool is_organizers = path_reader_is_organizers(reader, file);
        /* What is hidden, or a tool's in a folder of any name, must not make a contestant. */
        const bool is_read =
            !is_organizers && !(file->is_litter && (contest->layout == LAYOUT_PATTERN ||
                                                    g_str_equal(file->fault, HIDDEN_REASON)));
        ClaimedFile item = {.file = file};
        if (!is_read || !path_reader_read(reader, file, &item.reading)) {
            const Decision *assigned = is_read ? decision_to_assign(contest, shown) : NULL;
            if (!assigned || !assigned->contestant) {
                leave_unclaimed(builder, file, shown, is_organizers, told);
                continue;
            }
            const char *label = contest->problems->len == 1 ? contest_problem(contest, 0)->label
                                                            : last_part(file->name);
            item.reading = (Reading){assigned->contestant, .label = label, .key = assigned->file,
                                     .name = file->name};
            item.is_assigned = true;
        }
        item.shown = g_steal_pointer(&shown);
        g_array_append_val(claimed, item);
    }
    return claimed;
}

/* The organizer's own folders bear names, and any other system's bear accounts. */
static void identify(Contest *contest, GArray *claimed) {
    const bool has_accounts =
        contest->layout != LAYOUT_PATTERN && contest->layout != LAYOUT_LEMONLIME;
    g_autoptr(GArray) accounts = g_array_new(FALSE, FALSE, sizeof(Account));
    for (guint i = 0; has_accounts && i < claimed->len; i++) {
        const ClaimedFile *file = &g_array_index(claimed, ClaimedFile, i);
        const Account account = {file->reading.contestant, file->reading.account, 0};
        if (!file->is_assigned) g_array_append_val(accounts, account);
    }
    contest_identify_accounts(contest, accounts);
    for (guint i = 0, next = 0; i < claimed->len; i++) {
        ClaimedFile *file = &g_array_index(claimed, ClaimedFile, i);
        file->contestant = has_accounts && !file->is_assigned
                               ? g_array_index(accounts, Account, next++).contestant
                               : contest_identify(contest, file->reading.contestant);
    }
}

/* Files that were handed in together. */
typedef struct {
    const ClaimedFile *first;
    GArray *files; /* of SubmittedFile */
} Bundle;

static void bundle_free(gpointer data) {
    g_clear_pointer(&((Bundle *)data)->files, g_array_unref);
    g_free(data);
}

static GPtrArray *bundle_files(const GArray *claimed) {
    GPtrArray *bundles = g_ptr_array_new_with_free_func(bundle_free);
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < claimed->len; i++) {
        const ClaimedFile *item = &g_array_index(claimed, ClaimedFile, i);
        const Reading *reading = &item->reading;
        g_autofree char *key =
            g_strdup_printf("%u %d %p %p %p", item->contestant, reading->is_marked_late,
                            (const void *)reading->time, (const void *)reading->language,
                            reading->is_exact ? (const void *)reading->key : NULL);
        Bundle *bundle = g_hash_table_lookup(by_key, key);
        if (!bundle) {
            bundle = g_new(Bundle, 1);
            *bundle = (Bundle){item, submitted_files_new()};
            g_hash_table_insert(by_key, g_steal_pointer(&key), bundle);
            g_ptr_array_add(bundles, bundle);
        }
        const SubmittedFile member = {item->shown,           reading->name,
                                      item->file->path,      item->file->fault,
                                      item->file->is_litter, reading->label,
                                      reading->key,          .is_placed = reading->is_placed};
        g_array_append_val(bundle->files, member);
    }
    return bundles;
}

/* Moodle's files bear no times, but its worksheet has them, in the language of whoever saved it. */
static Moment moment_on_worksheet(const Contest *contest, guint contestant) {
    const char *text = roster_worksheet_text(contest, contestant, "last modified (submission)");
    Moment moment = {0};
    const bool is_known =
        *text && clock_has_end(&contest->clock) && clock_read(&contest->clock, text, &moment, NULL);
    return is_known ? moment : (Moment){.time_ms = NO_TIME};
}

static bool add_bundle(EntryBuilder *builder, Bundle *bundle, GError **error) {
    const Contest *contest = builder->contest;
    const Reading *reading = &bundle->first->reading;
    Submitted submitted = {.contestant = bundle->first->contestant,
                           .holding = reading->is_exact                   ? HOLDS_PROGRAM
                                      : contest->layout == LAYOUT_PATTERN ? HOLDS_ATTEMPTS
                                                                          : HOLDS_WORK,
                           .moment = {.time_ms = NO_TIME},
                           .language = reading->language};
    if (contest->layout == LAYOUT_MOODLE)
        submitted.moment = moment_on_worksheet(contest, submitted.contestant);
    if (reading->time && !clock_read(&contest->clock, reading->time, &submitted.moment, error)) {
        g_prefix_error(error, "%s: ", bundle->first->shown);
        return false;
    }
    submitted.moment.order = reading->order;
    submitted.moment.is_marked_late = reading->is_marked_late;
    /* Their texts are let go as soon as they have been looked at. */
    g_autoptr(GArray) files = g_steal_pointer(&bundle->files);
    return entry_builder_add(builder, &submitted, files, error);
}

bool layout_read_files(EntryBuilder *builder, const GArray *files, GError **error) {
    Contest *contest = builder->contest;
    g_autoptr(PathReader) reader = path_reader_new(contest, files);
    g_autoptr(GArray) claimed = claim_files(builder, reader, files);
    identify(contest, claimed);
    g_autoptr(GPtrArray) bundles = bundle_files(claimed);
    g_autoptr(GPtrArray) times = g_ptr_array_new();
    for (guint i = 0; i < bundles->len; i++) {
        const char *time = ((const Bundle *)bundles->pdata[i])->first->reading.time;
        if (time) g_ptr_array_add(times, (gpointer)time);
    }
    clock_study(&contest->clock, times, contest->submissions, builder->observer);
    for (guint i = 0; i < bundles->len; i++)
        if (!add_bundle(builder, bundles->pdata[i], error)) return false;
    return true;
}

bool layout_read_submissions(EntryBuilder *builder, const char *path, GError **error) {
    g_autoptr(GError) cause = NULL;
    g_autoptr(GArray) files = handed_files_list(builder->contest, path, false, &cause);
    if (cause) return FAIL(error, STATUS_UNABLE, "%s: %s", path, cause->message);
    for (guint i = 0; i < files->len; i++) {
        const char *name = g_array_index(files, HandedFile, i).name;
        if (!strstr(name, "\\x")) continue;
        observer_warn(builder->observer,
                      "%s: some names are not UTF-8, so their bytes are spelled out, "
                      "as in %s",
                      path, name);
        break;
    }
    return layout_read_files(builder, files, error);
}
