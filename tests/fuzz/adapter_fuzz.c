/* Joins a program with its headers, and wraps it. The input is its files, with a NUL between them:
 * main.c, then a.h and b.h. */
#include "tests/fuzz/fuzz.h"
#include "toolkit/formats/common/adapter.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"main.c", "a.h", "b.h"};
    g_autoptr(FileSet) files = file_set_new();
    for (size_t i = 0, start = 0; i < G_N_ELEMENTS(names); i++) {
        size_t end = start;
        while (end < size && data[end]) end++;
        g_autoptr(GBytes) text = g_bytes_new(end > start ? data + start : NULL, end - start);
        file_set_add(files, names[i], text);
        start = MIN(end + 1, size);
    }
    const Language language = {.icpc_code = (char[]){"c"}};
    const Sources sources = {
        .language = &language, .files = files, .compiled = (char *[]){(char[]){"main.c"}, NULL}};
    g_autoptr(GBytes) joined = sources_joined(&sources);
    GBytes *const own = file_set_at(files, 0)->bytes;
    const size_t length = g_bytes_get_size(own);
    /* A program that has no directive and no byte order mark is left as it is. */
    if (length && !memchr(bytes_start(own), '#', length) && g_ascii_isprint(*bytes_start(own)))
        g_assert_true(g_bytes_get_size(joined) == length + 1 &&
                      memcmp(bytes_start(joined), bytes_start(own), length) == 0);
    return 0;
}
