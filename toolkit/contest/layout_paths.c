#include "toolkit/contest/layout_paths.h"

#include "toolkit/base/file_tree.h"
#include "toolkit/contest/file_names.h"
#include "toolkit/contest/people.h"

struct PathReader {
    const Contest *contest;
    const Pattern *pattern;
    Pattern *built_in;
    GStringChunk *texts;
    size_t wrapper_length;     /* of the folders that hold every file */
    const char *source_folder; /* LemonLime's, with its slash; NULL if there is none */
    GPtrArray *problem_paths;  /* absolute */
};

/* Takes `text` over. NULL for NULL or "". */
static const char *keep(const PathReader *reader, char *text) {
    const char *kept = text && *text ? g_string_chunk_insert_const(reader->texts, text) : NULL;
    g_free(text);
    return kept;
}

static const char *group_of(const PathReader *reader, const char *path, const char *group) {
    return keep(reader, pattern_group(reader->pattern, path, group));
}

static bool is_label(const PathReader *reader, const char *word) {
    return word && contest_find_problem(reader->contest, word) != NOT_KNOWN;
}

static bool names_problem(const PathReader *reader, const char *word) {
    return word && contest_problem_of_file(reader->contest, word) != NOT_KNOWN;
}

static const char *without_archive_suffix(const PathReader *reader, const char *name) {
    return name ? keep(reader, g_strndup(name, strlen(name) - archive_suffix_length(name))) : NULL;
}

/* A file's or folder's name as a label: "A" for "A.cpp", "A.tar.gz" or "A (1).cpp". */
static const char *stem_of(const PathReader *reader, const char *part, size_t length) {
    g_autofree char *stem = g_strndup(part, length);
    for (char *cut = stem + length; cut && cut > stem;) {
        *cut = '\0';
        if (is_label(reader, stem)) break;
        char *dot = strrchr(stem, '.'), *copy = g_strrstr(stem, " (");
        cut = dot ? dot : copy;
    }
    return keep(reader, g_steal_pointer(&stem));
}

static const char *label_of_part(const PathReader *reader, const char *part, size_t length) {
    const char *stem = stem_of(reader, part, length),
               *whole = keep(reader, g_strndup(part, length));
    if (!names_problem(reader, stem) && names_problem(reader, whole)) return whole;
    return stem ? stem : "";
}

/* Looks in `rest`, which lies in the contestant's own place, for the first file or folder that is
 * named after a problem. Without one it is the last that a problem's `files` match, since hw3.zip
 * may hold all of a week's programs. */
static bool find_named_part(const PathReader *reader, const char *place, const char *rest,
                            Reading *reading) {
    bool is_found = false;
    reading->name = rest;
    for (const char *part = rest;; part += strcspn(part, "/") + 1) {
        const size_t length = strcspn(part, "/");
        const char *label = label_of_part(reader, part, length);
        if (!is_found || names_problem(reader, label)) {
            is_found = names_problem(reader, label);
            reading->label = label;
            reading->key =
                keep(reader, g_strdup_printf("%s/%.*s", place, (int)(part + length - rest), rest));
        }
        if (is_label(reader, label) || !part[length]) return is_found;
    }
}

/* Where there is only one problem, files may have any names. */
static void find_problem(const PathReader *reader, const char *place, const char *rest,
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

static Reading groups_in(const PathReader *reader, const char *path) {
    Reading reading = {.contestant = group_of(reader, path, "contestant")};
    if (!reading.contestant) return reading;
    reading.contestant = without_archive_suffix(reader, reading.contestant);
    reading.label = without_archive_suffix(reader, group_of(reader, path, "problem"));
    reading.time = group_of(reader, path, "time");
    reading.language = group_of(reader, path, "language");
    return reading;
}

/* Reads the first `length` bytes of `path` as the submission, and what follows as a file in it. */
static Reading read_start(const PathReader *reader, const char *path, size_t length) {
    const char *start = keep(reader, g_strndup(path, length));
    Reading reading = groups_in(reader, start ? start : "");
    reading.key = start;
    reading.name = path[length] ? path + length + (path[length] == '/') : last_part(path);
    return reading;
}

/* The submission is the first folder at which the match is complete, or else the file. Equal
 * strings are kept once, so their pointers can be compared. */
static Reading read_whole(const PathReader *reader, const char *path) {
    const Reading whole = read_start(reader, path, strlen(path));
    for (const char *slash = path; whole.contestant && (slash = strchr(slash, '/')); slash++) {
        const Reading folder = read_start(reader, path, (size_t)(slash + 1 - path));
        if (folder.contestant == whole.contestant && folder.label == whole.label &&
            folder.time == whole.time && folder.language == whole.language)
            return folder;
    }
    return whole;
}

/* Where the folder or the archive that bears the contestant's name begins in the path, or NULL. */
static const char *find_own_folder(const PathReader *reader, const char *path,
                                   const char *contestant) {
    for (const char *part = path, *slash; (slash = strchr(part, '/')); part = slash + 1) {
        g_autofree char *folder = g_strndup(part, (size_t)(slash - part));
        if (without_archive_suffix(reader, folder) == contestant) return part;
    }
    return NULL;
}

static Reading match_pattern(const PathReader *reader, const char *path) {
    /* A pattern may be written for an archive's name, as for a source's, or for what is in it. */
    Reading archive = {0};
    for (const char *slash = path; !archive.contestant && (slash = strchr(slash, '/')); slash++) {
        g_autofree char *start = g_strndup(path, (size_t)(slash - path));
        if (archive_suffix_length(start)) archive = read_start(reader, path, strlen(start));
    }
    Reading reading = read_whole(reader, path);
    if (!pattern_has_group(reader->pattern, "problem")) {
        if (!reading.contestant) reading = archive;
        if (reading.contestant) find_problem(reader, reading.key, reading.name, &reading);
    } else if (names_problem(reader, archive.label)) {
        reading = archive;
    } else if (!names_problem(reader, reading.label) && archive.contestant) {
        Reading inside = archive;
        reading = find_named_part(reader, archive.key, archive.name, &inside) ? inside : archive;
    }
    return reading;
}

/* A pattern for ann/A.c also matches the end of ann/old/A.c, whose "old" is no contestant. */
static bool is_inner_folder(const PathReader *reader, const char *word) {
    return contest_find_contestant(reader->contest, word) == NOT_KNOWN &&
           (backup_marks(word) || is_label(reader, word) ||
            g_regex_match_simple("^(src|include|lib|tests?|code)$", word, G_REGEX_CASELESS, 0));
}

static bool read_by_pattern(const PathReader *reader, const HandedFile *file, Reading *reading) {
    const char *path = file->name, *folder = NULL;
    for (;;) {
        *reading = match_pattern(reader, path);
        if (!reading->contestant || !reading->label) return false;
        folder = find_own_folder(reader, path, reading->contestant);
        if (!folder || folder == path || !is_inner_folder(reader, reading->contestant)) break;
        const char *shorter = keep(
            reader, g_strdup_printf("%.*s%s", (int)(folder - path), path, strchr(folder, '/') + 1));
        /* In handed-in/A/A.c, where the first folder holds everything, the team is called A. */
        const char *outer = match_pattern(reader, shorter).contestant;
        if (!outer || ((size_t)(folder - path) <= reader->wrapper_length &&
                       !backup_marks(reading->contestant) &&
                       contest_find_contestant(reader->contest, outer) == NOT_KNOWN))
            break;
        path = shorter;
    }
    if (!folder) return true;
    const char *rest = file->name + (strchr(folder, '/') + 1 - path);
    Reading inside = *reading;
    if (path != file->name && find_named_part(reader, reading->contestant, rest, &inside))
        *reading = inside;
    reading->name = rest;
    return true;
}

/* ---- The exports. The last group of each pattern is `rest`, the path below the contestant's. */

static const char *place_of(const PathReader *reader, const char *path, const char *rest) {
    return keep(reader, g_strndup(path, strlen(path) - strlen(rest)));
}

static const char lemonlime_pattern[] =
    "^(?:(?:[^/]+/)*?source/)?(?<contestant>[^/]+)/(?<rest>.+)$";

static bool read_lemonlime(const PathReader *reader, const HandedFile *file, Reading *reading) {
    const char *rest = group_of(reader, file->name, "rest");
    if (!rest) return false;
    reading->contestant =
        without_archive_suffix(reader, group_of(reader, file->name, "contestant"));
    /* Only the first part may name the problem, so that a backup folder does not count. */
    const size_t length = strcspn(rest, "/");
    reading->label = label_of_part(reader, rest, length);
    reading->key = keep(reader, g_strndup(file->name, strlen(file->name) - strlen(rest + length)));
    reading->name = rest;
    /* LemonLime itself looks only for PROBLEM.EXT, and no deeper than in the folder PROBLEM. */
    g_autofree char *named = g_strconcat(reading->label, strrchr(last_part(rest), '.'), NULL);
    reading->is_placed = g_str_equal(rest[length] ? rest + length + 1 : rest, named);
    return true;
}

static const char moodle_pattern[] =
    "(?:^|/)(?<contestant>[^/]+?)_(?<account>\\d+)_assignsubmission_[a-z]+(?:_?/|_)(?<rest>.+)$";

static bool read_moodle(const PathReader *reader, const HandedFile *file, Reading *reading) {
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
    "(?:^|/)(?:(?=(?i:late_)?anon_)|(?<contestant>[^/]*?)_)(?<late>(?i)late_)?"
    "(?<account>anon_[A-Za-z0-9]+|\\d+)_(?:\\d+_|(?=(?:text|link)\\.html$))(?<rest>.+)$";

/* Canvas makes "Main.java" into "Main-1.java" when it is handed in again. */
static const char *without_counter(const PathReader *reader, const char *rest) {
    const size_t stem = strcspn(rest, "./");
    size_t start = stem;
    while (start > 0 && g_ascii_isdigit(rest[start - 1])) start--;
    if (start == stem || start < 2 || rest[start - 1] != '-' ||
        is_label(reader, stem_of(reader, rest, stem)))
        return rest;
    return keep(reader, g_strdup_printf("%.*s%s", (int)start - 1, rest, rest + stem));
}

static bool read_canvas(const PathReader *reader, const HandedFile *file, Reading *reading) {
    const char *rest = group_of(reader, file->name, "rest");
    if (!rest) return false;
    reading->account = group_of(reader, file->name, "account");
    reading->contestant = group_of(reader, file->name, "contestant");
    if (!reading->contestant) reading->contestant = reading->account;
    reading->is_marked_late = group_of(reader, file->name, "late") != NULL;
    const char *place =
        keep(reader, g_strdup_printf("%s %d", reading->account, reading->is_marked_late));
    find_problem(reader, place, without_counter(reader, rest), reading);
    return true;
}

static const char hydro_pattern[] =
    "(?:^|/)U(?<contestant>\\d+)_P(?<problem>[^_/]+)_R(?<record>[0-9a-f]{24})"
    "(?:_S-?\\d+@-?\\d+(?:\\.\\d+(?=\\.))?)?\\.(?<rest>.+)$";

static bool read_hydro(const PathReader *reader, const HandedFile *file, Reading *reading) {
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
static void read_cms_words(const PathReader *reader, const char *path, const char *separators,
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
static bool read_cms(const PathReader *reader, const HandedFile *file, Reading *reading) {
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
    bool (*read)(const PathReader *reader, const HandedFile *file, Reading *reading);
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

/* ---- The reader */

/* The folders that hold every file, such as the one that an archive was made of. */
static char *find_wrapper(const GArray *files) {
    const char *first = NULL;
    size_t length = SIZE_MAX;
    for (guint i = 0; i < files->len; i++) {
        const HandedFile *file = &g_array_index(files, HandedFile, i);
        if (file->is_litter) continue;
        if (!first) first = file->name;
        length = MIN(length, common_folder(first, file->name));
    }
    return first ? g_strndup(first, length) : g_strdup("");
}

/* LemonLime's own folder has data/ and more beside source/. */
static const char *find_source_folder(const PathReader *reader, const GArray *files,
                                      const char *wrapper) {
    const char *folder = keep(reader, g_strconcat(wrapper, "source/", NULL));
    for (guint i = 0; i < files->len; i++)
        if (g_str_has_prefix(g_array_index(files, HandedFile, i).name, folder)) return folder;
    return NULL;
}

PathReader *path_reader_new(const Contest *contest, const GArray *files) {
    const char *source = layouts[contest->layout].pattern;
    g_autofree char *wrapper = find_wrapper(files);
    PathReader *reader = g_new(PathReader, 1);
    *reader = (PathReader){.contest = contest,
                           .built_in = source ? pattern_new(source, NULL, NULL) : NULL,
                           .texts = g_string_chunk_new(BUFSIZ),
                           .wrapper_length = strlen(wrapper),
                           .problem_paths = g_ptr_array_new_with_free_func(g_free)};
    reader->pattern = source ? reader->built_in : contest->naming;
    if (contest->layout == LAYOUT_LEMONLIME)
        reader->source_folder = find_source_folder(reader, files, wrapper);
    g_autofree char *top = contest_path(contest, contest->submissions);
    g_autofree char *whole_top = g_canonicalize_filename(top, NULL);
    for (guint i = 0; i < contest->problems->len; i++) {
        const char *path = contest_problem(contest, i)->path;
        g_autofree char *whole = path ? g_canonicalize_filename(path, NULL) : NULL;
        if (whole && !lies_in(whole_top, whole))
            g_ptr_array_add(reader->problem_paths, g_steal_pointer(&whole));
    }
    return reader;
}

void path_reader_free(PathReader *reader) {
    if (!reader) return;
    pattern_free(reader->built_in);
    g_string_chunk_free(reader->texts);
    g_ptr_array_unref(reader->problem_paths);
    g_free(reader);
}

bool path_reader_read(const PathReader *reader, const HandedFile *file, Reading *reading) {
    *reading = (Reading){0};
    return layouts[reader->contest->layout].read(reader, file, reading);
}

const char *layout_misfit_reason(Layout layout) { return layouts[layout].misfit; }

bool path_reader_is_organizers(const PathReader *reader, const HandedFile *file) {
    if (reader->source_folder) return !g_str_has_prefix(file->name, reader->source_folder);
    g_autofree char *path = file->path ? g_canonicalize_filename(file->path, NULL) : NULL;
    for (guint i = 0; path && i < reader->problem_paths->len; i++)
        if (lies_in(path, reader->problem_paths->pdata[i])) return true;
    return false;
}
