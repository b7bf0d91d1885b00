/* Each layout is one function from a file's path to a Reading. Files whose readings have the same
 * key are one submission. To add a layout, write its function and give it a row in `layouts`, a
 * name in contest_yaml.c and a value of Layout. */
#include "toolkit/contest/layouts.h"

#include "toolkit/contest/handed_files.h"

/* What a path says. The strings belong to the Reader, and all but `key` and `name` may be NULL. */
typedef struct {
    const char *contestant;
    const char *account; /* the system's number for them, which tells namesakes apart */
    const char *label, *language;
    const char *time;
    int64_t order;
    bool is_marked_late;
    bool is_exact;    /* the system knew this to be one submission */
    const char *key;  /* the same for the files of one submission */
    const char *name; /* of the file within the program */
} Reading;

typedef struct {
    const Contest *contest;
    const Pattern *pattern;
    GStringChunk *texts;
} Reader;

/* Takes `text` over. NULL for NULL or "". */
static const char *keep(const Reader *reader, char *text) {
    const char *kept = text && *text ? g_string_chunk_insert_const(reader->texts, text) : NULL;
    g_free(text);
    return kept;
}

static const char *group_of(const Reader *reader, const char *path, const char *group) {
    return keep(reader, pattern_group(reader->pattern, path, group));
}

static const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool is_label(const Reader *reader, const char *word) {
    return word && contest_find_problem(reader->contest, word) != NOT_KNOWN;
}

static const char *without_archive_suffix(const Reader *reader, const char *name) {
    return name ? keep(reader, g_strndup(name, strlen(name) - archive_suffix_length(name))) : NULL;
}

/* A file's or folder's name as a label: "A" for "A.cpp", "A.tar.gz" or "A (1).cpp". */
static const char *stem_of(const Reader *reader, const char *part, size_t length) {
    g_autofree char *stem = g_strndup(part, length);
    for (char *cut = stem + length; cut && cut > stem;) {
        *cut = '\0';
        if (is_label(reader, stem)) break;
        char *dot = strrchr(stem, '.'), *copy = g_strrstr(stem, " (");
        cut = dot ? dot : copy;
    }
    return keep(reader, g_steal_pointer(&stem));
}

/* Looks in `rest`, which lies in the contestant's own place, for the first file or folder that is
 * named after a problem. That is the submission. */
static bool find_named_part(const Reader *reader, const char *place, const char *rest,
                            Reading *reading) {
    for (const char *part = rest;;) {
        const size_t length = strcspn(part, "/");
        const char *stem = stem_of(reader, part, length);
        reading->label = stem ? stem : "";
        reading->key =
            keep(reader, g_strdup_printf("%s/%.*s", place, (int)(part + length - rest), rest));
        reading->name = part[length] ? part + length + 1 : part;
        if (is_label(reader, stem) || !part[length]) return is_label(reader, stem);
        part += length + 1;
    }
}

/* Where there is only one problem, files may have any names. */
static void find_problem(const Reader *reader, const char *place, const char *rest,
                         Reading *reading) {
    if (reader->contest->problems->len > 1) {
        find_named_part(reader, place, rest, reading);
        return;
    }
    reading->label = contest_problem(reader->contest, 0)->label;
    reading->key = place;
    reading->name = rest;
}

/* ---- The organizer's pattern */

static Reading groups_in(const Reader *reader, const char *path) {
    Reading reading = {.contestant = group_of(reader, path, "contestant")};
    if (!reading.contestant) return reading;
    reading.contestant = without_archive_suffix(reader, reading.contestant);
    reading.label = without_archive_suffix(reader, group_of(reader, path, "problem"));
    reading.time = group_of(reader, path, "time");
    reading.language = group_of(reader, path, "language");
    return reading;
}

/* Reads the first `length` bytes of `path` as the submission, and what follows as a file in it. */
static Reading read_start(const Reader *reader, const char *path, size_t length) {
    const char *start = keep(reader, g_strndup(path, length));
    Reading reading = groups_in(reader, start ? start : "");
    reading.key = start;
    reading.name = path[length] ? path + length + (path[length] == '/') : last_part(path);
    return reading;
}

/* The submission is the first folder at which the match is complete, or else the file. Equal
 * strings are kept once, so their pointers can be compared. */
static Reading read_whole(const Reader *reader, const char *path) {
    const Reading whole = read_start(reader, path, strlen(path));
    for (const char *slash = path; whole.contestant && (slash = strchr(slash, '/')); slash++) {
        const Reading folder = read_start(reader, path, (size_t)(slash + 1 - path));
        if (folder.contestant == whole.contestant && folder.label == whole.label &&
            folder.time == whole.time && folder.language == whole.language)
            return folder;
    }
    return whole;
}

static bool read_by_pattern(const Reader *reader, const HandedFile *file, Reading *reading) {
    const char *path = file->name;
    /* A pattern may be written for an archive's name, as for a source's, or for what is in it. */
    Reading archive = {0};
    for (const char *slash = path; !archive.contestant && (slash = strchr(slash, '/')); slash++) {
        g_autofree char *start = g_strndup(path, (size_t)(slash - path));
        if (archive_suffix_length(start)) archive = read_start(reader, path, strlen(start));
    }
    *reading = read_whole(reader, path);
    if (!pattern_has_group(reader->pattern, "problem")) {
        if (!reading->contestant) *reading = archive;
        if (reading->contestant) find_problem(reader, reading->key, reading->name, reading);
    } else if (is_label(reader, archive.label)) {
        *reading = archive;
    } else if (!is_label(reader, reading->label) && archive.contestant) {
        Reading inside = archive;
        *reading = find_named_part(reader, archive.key, archive.name, &inside) ? inside : archive;
    }
    return reading->contestant && reading->label;
}

/* ---- The exports. The last group of each pattern is `rest`, the path below the contestant's. */

static const char *place_of(const Reader *reader, const char *path, const char *rest) {
    return keep(reader, g_strndup(path, strlen(path) - strlen(rest)));
}

static const char lemonlime_pattern[] =
    "^(?:(?:[^/]+/)*?source/)?(?<contestant>[^/]+)/(?<rest>.+)$";

static bool read_lemonlime(const Reader *reader, const HandedFile *file, Reading *reading) {
    const char *rest = group_of(reader, file->name, "rest");
    if (!rest) return false;
    reading->contestant =
        without_archive_suffix(reader, group_of(reader, file->name, "contestant"));
    const char *place = place_of(reader, file->name, rest);
    /* Only the first part may name the problem, so that a backup folder does not count. */
    const size_t length = strcspn(rest, "/");
    reading->label = stem_of(reader, rest, length);
    reading->key = keep(reader, g_strdup_printf("%s%.*s", place, (int)length, rest));
    reading->name = rest[length] ? rest + length + 1 : rest;
    return reading->label != NULL;
}

static const char moodle_pattern[] =
    "(?:^|/)(?<contestant>[^/]+?)_(?<account>\\d+)_assignsubmission_[a-z]+(?:_?/|_)(?<rest>.+)$";

static bool read_moodle(const Reader *reader, const HandedFile *file, Reading *reading) {
    const char *rest = group_of(reader, file->name, "rest");
    if (!rest) return false;
    reading->contestant = group_of(reader, file->name, "contestant");
    reading->account = group_of(reader, file->name, "account");
    if (g_str_equal(reading->contestant, "Participant"))
        reading->contestant = keep(reader, g_strconcat("Participant_", reading->account, NULL));
    find_problem(reader, place_of(reader, file->name, rest), rest, reading);
    return true;
}

static const char canvas_pattern[] =
    "(?:^|/)(?:(?<contestant>[^/]*?)_){0,1}?(?<late>(?i)late_)?(?<account>anon_[A-Za-z0-9]+|\\d+)_"
    "(?<order>\\d{1,18})_(?<rest>.+)$";

/* Canvas makes "Main.java" into "Main-1.java" when it is handed in again. */
static const char *without_counter(const Reader *reader, const char *rest) {
    const size_t stem = strcspn(rest, "./");
    size_t start = stem;
    while (start > 0 && g_ascii_isdigit(rest[start - 1])) start--;
    if (start == stem || start < 2 || rest[start - 1] != '-' ||
        is_label(reader, stem_of(reader, rest, stem)))
        return rest;
    return keep(reader, g_strdup_printf("%.*s%s", (int)start - 1, rest, rest + stem));
}

static bool read_canvas(const Reader *reader, const HandedFile *file, Reading *reading) {
    const char *rest = group_of(reader, file->name, "rest");
    if (!rest) return false;
    reading->account = group_of(reader, file->name, "account");
    reading->contestant = group_of(reader, file->name, "contestant");
    if (!reading->contestant) reading->contestant = reading->account;
    reading->is_marked_late = group_of(reader, file->name, "late") != NULL;
    reading->order = g_ascii_strtoll(group_of(reader, file->name, "order"), NULL, 10);
    const char *place =
        keep(reader, g_strdup_printf("%s %d", reading->account, reading->is_marked_late));
    find_problem(reader, place, without_counter(reader, rest), reading);
    return true;
}

static const char hydro_pattern[] =
    "(?:^|/)U(?<contestant>\\d+)_P(?<problem>[^_/]+)_R(?<record>[0-9a-f]{24})"
    "(?:_S-?\\d+@-?\\d+(?:\\.\\d+(?=\\.))?)?\\.(?<rest>.+)$";

static bool read_hydro(const Reader *reader, const HandedFile *file, Reading *reading) {
    /* A record's id is MongoDB's: eight digits of Unix seconds, and at the end six of a counter. */
    enum { SECONDS_DIGITS = 8, COUNTER_AT = 18 };
    const char *rest = group_of(reader, file->name, "rest");
    if (!rest) return false;
    const char *record = group_of(reader, file->name, "record");
    g_autofree char *seconds = g_strndup(record, SECONDS_DIGITS);
    g_autoptr(GDateTime) sent = g_date_time_new_from_unix_utc(g_ascii_strtoll(seconds, NULL, 16));
    reading->time = keep(reader, g_date_time_format_iso8601(sent));
    reading->order = g_ascii_strtoll(record + COUNTER_AT, NULL, 16);
    reading->contestant = group_of(reader, file->name, "contestant");
    reading->account = keep(reader, g_strconcat("U", reading->contestant, NULL));
    const char *number = group_of(reader, file->name, "problem");
    reading->label =
        is_label(reader, number) ? number : keep(reader, g_strconcat("P", number, NULL));
    reading->key = place_of(reader, file->name, rest);
    reading->is_exact = true;
    /* The rest is a language, such as "cc.cc14o2" or "pas", or the name of an uploaded file. */
    const bool is_language =
        g_regex_match_simple("^([a-z]+|cc\\.cc\\d+(o2)?|py\\.py(py)?\\d|kt\\.jvm)$", rest, 0, 0);
    reading->language = is_language ? rest : NULL;
    reading->name = is_language ? last_part(file->name) : rest;
    return true;
}

/* What --add-info puts at the top of each source. */
static const char cms_pattern[] = "\\A.*\\n\\* user: +(?<contestant>.+)\\n.*\\n.*\\n\\* task: +"
                                  "(?<problem>.+)\\n.*\\n\\* date: +(?<time>.+)\\n";

static bool is_digits(const char *word) { return *word && !word[strspn(word, "0123456789")]; }

/* Takes the time, the task and the id from the words of a path. Of the others, the user is the
 * first in the file's name, or the last folder; the name's last word is usually {file}. */
static void read_cms_words(const Reader *reader, const char *path, const char *separators,
                           Reading *reading) {
    g_autofree char *folder = g_strndup(path, (size_t)(last_part(path) - path));
    g_autofree char *stem = g_strdup(last_part(path));
    if (strchr(stem, '.')) *strrchr(stem, '.') = '\0';
    g_auto(GStrv) folders = g_strsplit(folder, "/", -1);
    g_auto(GStrv) words = g_strsplit_set(stem, separators, -1);
    const char *in_folders = NULL, *in_name = NULL, *last = NULL, *id = NULL;
    *reading = (Reading){0};
    for (int pass = 0; pass < 2; pass++)
        for (char **each = pass ? words : folders; *each; each++) {
            const char *word = keep(reader, g_strdup(*each));
            if (!word) continue;
            if (g_regex_match_simple("^\\d{8}T\\d{6}$", word, 0, 0)) reading->time = word;
            else if (is_label(reader, word))
                reading->label = reading->label ? reading->label : word;
            else if (is_digits(word) && (pass || (in_folders && reading->label))) id = word;
            else if (!pass) in_folders = word;
            else if (!each[1]) last = word;
            else if (!in_name) in_name = word;
        }
    reading->contestant = in_name          ? in_name
                          : in_folders     ? in_folders
                          : reading->label ? last
                                           : NULL;
    if (!reading->label && last) reading->label = last;
    if (!reading->label && reading->contestant) reading->label = "";
    /* In user/task/12.task.c with a task that is not ours, the last folder is no user. */
    const guint depth = g_strv_length(folders);
    if (!in_name && depth > 2 && g_strcmp0(in_folders, reading->label) == 0)
        reading->contestant = keep(reader, g_strdup(folders[depth - 3]));
    reading->order = id ? g_ascii_strtoll(id, NULL, 10) : 0;
    reading->key = id ? keep(reader, g_strconcat(folder, id, NULL)) : path;
    const char *name = last_part(path), *dot = strrchr(name, '.');
    for (reading->name = dot ? dot : name; reading->name > name && reading->name[-1] != '.';)
        reading->name--;
}

/* The export's --filename may put {user}, {task}, {time} and {id} in any order. */
static bool read_cms(const Reader *reader, const HandedFile *file, Reading *reading) {
    enum { HEADER_BYTES = 1024 };
    read_cms_words(reader, file->name, ".", reading);
    if (!is_label(reader, reading->label)) {
        Reading finer;
        read_cms_words(reader, file->name, "._-", &finer);
        if (finer.contestant && is_label(reader, finer.label)) *reading = finer;
    }
    /* Only now, since a contestant could write such a header in another's name. */
    if (!reading->contestant && file->path) {
        g_autoptr(GBytes) bytes = bytes_of_file(file->path, HEADER_BYTES, NULL);
        g_autofree char *top =
            g_utf8_make_valid(bytes_start(bytes), bytes ? (gssize)g_bytes_get_size(bytes) : 0);
        const Reading header = groups_in(reader, top);
        reading->contestant = header.contestant;
        reading->label = header.label;
        reading->time = header.time;
    }
    /* CMS keeps its times in UTC. */
    if (reading->time) reading->time = keep(reader, g_strconcat(reading->time, "Z", NULL));
    reading->is_exact = true;
    return reading->contestant != NULL;
}

static const struct {
    bool (*read)(const Reader *reader, const HandedFile *file, Reading *reading);
    const char *pattern;
    const char *misfit; /* why a file that it cannot read is not judged */
} layouts[] = {
    [LAYOUT_PATTERN] = {read_by_pattern, NULL, "the 'name' pattern does not match it"},
    [LAYOUT_CMS] = {read_cms, cms_pattern,
                    "its path names no user; export from CMS with --filename "
                    "'{user}/{task}/{time}.{id}.{file}{ext}'"},
    [LAYOUT_HYDRO] = {read_hydro, hydro_pattern, "its name is not Hydro's U1_P1_R....LANGUAGE"},
    [LAYOUT_LEMONLIME] = {read_lemonlime, lemonlime_pattern, "it is in no contestant's folder"},
    [LAYOUT_MOODLE] = {read_moodle, moodle_pattern,
                       "its path is not Moodle's NAME_ID_assignsubmission_file/FILE"},
    [LAYOUT_CANVAS] = {read_canvas, canvas_pattern, "its name is not Canvas's NAME_ID_ID_FILE"},
};

/* ---- From readings to submissions */

/* The files that are one submission. */
typedef struct {
    Reading reading; /* of the first */
    GArray *files;   /* of SubmittedFile */
} Bundle;

static void bundle_free(gpointer data) {
    g_array_unref(((Bundle *)data)->files);
    g_free(data);
}

static GPtrArray *bundle_files(Contest *contest, const Reader *reader, const GArray *files) {
    GPtrArray *bundles = g_ptr_array_new_with_free_func(bundle_free);
    g_autoptr(GHashTable) by_key = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < files->len; i++) {
        const HandedFile *file = &g_array_index(files, HandedFile, i);
        const char *shown = keep(reader, g_build_filename(contest->submissions, file->name, NULL));
        const char *reason = hidden_file_reason(file->name);
        Reading reading = {0};
        if (reason || !layouts[contest->layout].read(reader, file, &reading)) {
            if (file->fault || !reason)
                reason = file->fault ? file->fault : layouts[contest->layout].misfit;
            contest_leave_unjudged(
                contest, (Unjudged){(char *)shown, (char *)reason, NOT_KNOWN, NOT_KNOWN, false});
            continue;
        }
        Bundle *bundle = g_hash_table_lookup(by_key, reading.key);
        if (!bundle) {
            bundle = g_new(Bundle, 1);
            *bundle = (Bundle){reading, g_array_new(FALSE, FALSE, sizeof(SubmittedFile))};
            g_hash_table_insert(by_key, (gpointer)reading.key, bundle);
            g_ptr_array_add(bundles, bundle);
        }
        const SubmittedFile member = {shown, reading.name, file->path, file->fault};
        g_array_append_val(bundle->files, member);
    }
    return bundles;
}

/* The names that more than one account has. */
static GHashTable *find_namesakes(const GPtrArray *bundles) {
    g_autoptr(GHashTable) accounts = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTable *namesakes = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < bundles->len; i++) {
        const Reading *reading = &((const Bundle *)bundles->pdata[i])->reading;
        const char *known = g_hash_table_lookup(accounts, reading->contestant);
        if (known && g_strcmp0(known, reading->account) != 0)
            g_hash_table_add(namesakes, (gpointer)reading->contestant);
        g_hash_table_insert(accounts, (gpointer)reading->contestant, (gpointer)reading->account);
    }
    return namesakes;
}

static bool add_bundle(EntryBuilder *builder, const Bundle *bundle, GHashTable *namesakes,
                       GError **error) {
    const Reading *reading = &bundle->reading;
    g_autofree char *who = g_hash_table_contains(namesakes, reading->contestant)
                               ? g_strconcat(reading->contestant, "_", reading->account, NULL)
                               : g_strdup(reading->contestant);
    Submitted submitted = {.contestant = contest_identify(builder->contest, who, reading->account),
                           .label = reading->label,
                           .moment = {.time_ms = NO_TIME},
                           .is_marked_late = reading->is_marked_late,
                           .language = reading->language,
                           .may_split = !reading->is_exact};
    if (reading->time &&
        !clock_read(&builder->contest->clock, reading->time, &submitted.moment, error)) {
        g_prefix_error(error, "%s: ", g_array_index(bundle->files, SubmittedFile, 0).shown);
        return false;
    }
    if (!submitted.moment.order) submitted.moment.order = reading->order;
    return entry_builder_add(builder, &submitted, bundle->files, error);
}

bool layout_read_files(EntryBuilder *builder, const GArray *files, GError **error) {
    Contest *contest = builder->contest;
    const char *source = layouts[contest->layout].pattern;
    g_autoptr(Pattern) built_in = source ? pattern_new(source, NULL, NULL) : NULL;
    g_autoptr(GStringChunk) texts = g_string_chunk_new(BUFSIZ);
    const Reader reader = {contest, source ? built_in : contest->naming, texts};
    g_autoptr(GPtrArray) bundles = bundle_files(contest, &reader, files);
    g_autoptr(GHashTable) namesakes = find_namesakes(bundles);
    for (guint i = 0; i < bundles->len; i++)
        if (!add_bundle(builder, bundles->pdata[i], namesakes, error)) return false;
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
