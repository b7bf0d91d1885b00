#include "toolkit/formats/list.h"

#include "toolkit/formats/plain/foreign.h"

#define AS_WRITER(name, turn) &format_##name,
const PackageFormat *const package_formats[] = {EACH_FORMAT(AS_WRITER) NULL};

#define AS_ROW(name, turn) {&reader_##name, &importer_##name, turn},
static const struct {
    const PackageReader *reader;
    const Importer *importer;
    size_t turn;
} rows[] = {EACH_FORMAT(AS_ROW)};

const PackageFormat *package_format_named(const char *name) {
    for (const PackageFormat *const *format = package_formats; *format; format++)
        if (g_str_equal((*format)->name, name)) return *format;
    return NULL;
}

const Importer *importer_named(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        if (g_str_equal(rows[i].importer->name, name)) return rows[i].importer;
    return NULL;
}

const PackageReader *reader_for(const char *folder) {
    for (size_t turn = 1; turn < G_N_ELEMENTS(rows); turn++)
        for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
            g_assert(rows[i].turn < G_N_ELEMENTS(rows));
            if (rows[i].turn == turn && rows[i].reader->recognises(folder)) return rows[i].reader;
        }
    return reader_foreign.recognises(folder) ? &reader_foreign : NULL;
}
