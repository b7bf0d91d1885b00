#include "toolkit/report/package/text.h"

#include "toolkit/report/text_table.h"

static void print_lines(FILE *stream, Style style, const char *label, const GPtrArray *lines) {
    for (guint i = 0; i < lines->len; i++) {
        g_autofree char *line = printable_text(lines->pdata[i]);
        terminal_print(stream, style, "  %s: %s\n", label, line);
    }
}

static void print_proof(FILE *stream, const Proof *proof, const char *judge) {
    g_autofree char *there = g_strconcat("on ", judge, NULL);
    g_autoptr(TextTable) table =
        text_table_new((const char *const[]){"  program", "here", there, "", NULL}, "llll");
    for (guint i = 0; i < proof->programs->len; i++) {
        const ProvedProgram *const program = &g_array_index(proof->programs, ProvedProgram, i);
        text_table_add(table, STYLE_PLAIN, "  %s", program->name);
        text_table_add(table, STYLE_PLAIN, "%s", program->before);
        text_table_add(table, STYLE_PLAIN, "%s", program->after);
        if (program->excuse) text_table_add(table, STYLE_NOTICE, "%s", program->excuse);
        text_table_end_row(table);
    }
    if (proof->programs->len) text_table_print(table, stream);
    terminal_print(stream, STYLE_PLAIN,
                   "  Compared: %u program%s, %u other output%s and %u set%s of failed tests.\n",
                   COUNTED(proof->programs->len), COUNTED(proof->outputs),
                   COUNTED(proof->score_sets));
}

void print_package(const Package *package, const char *path) {
    const PackageBuilder *const builder = package->builder;
    FILE *const stream = g_str_equal(path, "-") ? stderr : stdout;
    g_autofree char *name = printable_text(path);
    const bool differs = builder->differences->len;
    terminal_print(stream, differs ? STYLE_NOTICE : STYLE_GOOD, "%s: wrote %s%s (%u test%s)%s\n",
                   builder->format->name, differs ? "" : "and verified ", name,
                   COUNTED(builder->problem->tests->len),
                   differs ? ", which judges differently" : "");
    if (package->proof) print_proof(stream, package->proof, builder->format->judge);
    print_lines(stream, STYLE_BAD, "differs", builder->differences);
    print_lines(stream, STYLE_NOTICE, "note", builder->notes);
    g_autofree char *instructions = package_instructions(builder, path);
    g_auto(GStrv) lines = g_strsplit(instructions, "\n", 0);
    for (GStrv line = lines; *line; line++)
        if (**line) terminal_print(stream, STYLE_PLAIN, "  %s\n", *line);
    fflush(stream);
}

void explain_refusal(GError *error, const char *others) {
    g_auto(GStrv) lines = g_strsplit(error->message, "\n", -1);
    GString *const text = g_string_new("cannot hold the problem:");
    for (GStrv line = lines; *line; line++)
        g_string_append_printf(text, "%s%s", lines[1] ? "\n  - " : " ", *line);
    if (others && *others) g_string_append_printf(text, "\n  These formats can: %s.", others);
    else if (others) g_string_append(text, "\n  No other format can.");
    if (others && error->code == UNFIT_UNLESS_ALLOWED)
        g_string_append(text, " --allow-differences writes this one anyway.");
    g_free(error->message);
    error->message = g_string_free(text, FALSE);
}

void print_refusal(FILE *stream, Style style, const char *start, const GError *error) {
    g_auto(GStrv) lines = g_strsplit(error->message, "\n", -1);
    for (GStrv line = lines; *line; line++) {
        g_autofree char *text = printable_text(*line);
        terminal_print(stream, style, "%s%s\n", line == lines ? start : "", text);
    }
    fflush(stream);
}
