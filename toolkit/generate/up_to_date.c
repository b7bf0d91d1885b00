#include "toolkit/generate/up_to_date.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "toolkit/base/cache.h"

#define CACHE_KIND "generated"

enum { MOST_DEPTH = 32 };

/* Two changes this close may have one time: a tick of the kernel's clock, or the two seconds of a
 * file system that keeps no fractions. */
enum { TICK_US = 20000, COARSE_TICK_US = 2 * G_USEC_PER_SEC };

typedef struct {
    GByteArray *stamps;
    int64_t settled_us; /* from then on, a change is sure to show */
    bool is_whole;
} Walk;

static void add_stamp(Walk *walk, int folder, const char *name, int flags, struct stat *status) {
    if (fstatat(folder, name, status, flags) != 0) *status = (struct stat){0};
    /* A folder's own times also change with what is passed over in it. */
    const struct stat file = S_ISDIR(status->st_mode) ? (struct stat){0} : *status;
    const int64_t stamp[] = {status->st_mode,     (int64_t)status->st_dev, (int64_t)status->st_ino,
                             file.st_size,        file.st_mtim.tv_sec,     file.st_mtim.tv_nsec,
                             file.st_ctim.tv_sec, file.st_ctim.tv_nsec};
    g_byte_array_append(walk->stamps, (const guint8 *)name, (guint)strlen(name) + 1);
    g_byte_array_append(walk->stamps, (const guint8 *)stamp, sizeof stamp);
    const int64_t changed_us = file.st_ctim.tv_sec * G_USEC_PER_SEC + file.st_ctim.tv_nsec / 1000;
    walk->settled_us =
        MAX(walk->settled_us, changed_us + (file.st_ctim.tv_nsec ? TICK_US : COARSE_TICK_US));
}

/* A link to a folder leads to one that is walked anyway. */
// NOLINTNEXTLINE(misc-no-recursion): MOST_DEPTH bounds it.
static void add_folder(Walk *walk, int parent, const char *name, int depth) {
    static const char *const passed_over[] = {".", "..", ".git", NULL};
    const int folder =
        depth < MOST_DEPTH ? openat(parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    DIR *listing = folder >= 0 ? fdopendir(folder) : NULL;
    walk->is_whole &= listing != NULL;
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        if (g_strv_contains(passed_over, entry->d_name) ||
            (depth == 0 && g_str_equal(entry->d_name, "build")))
            continue;
        struct stat status;
        add_stamp(walk, folder, entry->d_name, AT_SYMLINK_NOFOLLOW, &status);
        if (S_ISDIR(status.st_mode)) add_folder(walk, folder, entry->d_name, depth + 1);
        else if (S_ISLNK(status.st_mode)) add_stamp(walk, folder, entry->d_name, 0, &status);
    }
    g_byte_array_append(walk->stamps, (const guint8 *)"/", 1);
    if (listing) closedir(listing);
    else if (folder >= 0) close(folder);
}

static Digest finish(Walk *walk) {
    g_autoptr(GBytes) stamps = g_byte_array_free_to_bytes(g_steal_pointer(&walk->stamps));
    return digest_fast(stamps);
}

static void add_languages(GChecksum *key, const JudgeOptions *options) {
    for (guint i = 0; i < options->languages->len; i++) {
        const Language *language = language_at(options->languages, i);
        Digest tools;
        digest_add_number(key, toolchain_digest(language, options->isolation, &tools, NULL));
        digest_add_text(key, tools.hex);
        digest_add_text(key, language->name);
        digest_add_text(key, language->icpc_code);
        digest_add_words(key, (const char *const *)language->extensions);
        digest_add_number(key, language->rank);
        digest_add_number(key, language->is_users_choice);
    }
}

SourceState source_state_of(const char *problem_folder, const char *tests, const char *testlib,
                            const JudgeOptions *options) {
    const int64_t start_us = g_get_real_time();
    Walk walk = {g_byte_array_new(), 0, true};
    add_folder(&walk, AT_FDCWD, problem_folder, 0);
    if (testlib) add_stamp(&walk, AT_FDCWD, testlib, 0, &(struct stat){0});
    g_autofree char *here = g_get_current_dir();
    GChecksum *key = digest_start();
    digest_add_build(key);
    digest_add_words(key, (const char *[]){here, problem_folder, tests, NULL});
    digest_add_text(key, finish(&walk).hex);
    add_languages(key, options);
    return (SourceState){digest_finish(key), walk.is_whole && walk.settled_us <= start_us,
                         observer_message_count()};
}

/* "" if it cannot be told. */
static Digest state_of_tests(const char *folder) {
    Walk walk = {g_byte_array_new(), 0, true};
    add_folder(&walk, AT_FDCWD, folder, 1);
    const Digest state = finish(&walk);
    return walk.is_whole ? state : (Digest){""};
}

char *up_to_date_folder(const SourceState *sources, guint *count) {
    g_autoptr(GBytes) bytes = cache_read(CACHE_KIND, &sources->key);
    g_autofree char *text = g_strndup(bytes_start(bytes), bytes ? g_bytes_get_size(bytes) : 0);
    g_auto(GStrv) record = g_strsplit(text, " ", 3);
    if (g_strv_length(record) != 3 || !g_str_equal(record[0], state_of_tests(record[2]).hex))
        return NULL;
    *count = (guint)g_ascii_strtoull(record[1], NULL, 10);
    return g_strdup(record[2]);
}

/* Its interpreter is in no table of languages, so a new one would go unseen. */
static bool uses_checktestdata(const Problem *problem) {
    for (guint i = 0; i < problem->validators->len; i++)
        if (g_array_index(problem->validators, InputValidator, i).style == VALIDATOR_CHECKTESTDATA)
            return true;
    return false;
}

void up_to_date_remember(const SourceState *sources, const Problem *problem, const char *tests,
                         const Observer *observer) {
    if (!sources->is_settled || sources->messages != observer_message_count() ||
        uses_checktestdata(problem))
        return;
    const Digest state = state_of_tests(tests);
    char *text = g_strdup_printf("%s %u %s", state.hex, problem->tests->len, tests);
    g_autoptr(GBytes) record = g_bytes_new_take(text, strlen(text));
    if (*state.hex) cache_write(CACHE_KIND, &sources->key, record, observer);
}
