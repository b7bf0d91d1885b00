/* A problem's statements, as a package holds them. They are rendered from the problem as the judge
 * will have it, so they state its limits and points.
 *
 * A package always has one. Where the problem has none, or one cannot be converted, a sentence
 * stands in for it, and the organizer is told. */
#ifndef TOOLKIT_FORMATS_COMMON_STATEMENTS_H
#define TOOLKIT_FORMATS_COMMON_STATEMENTS_H

#include "toolkit/formats/common/builder.h"

/* At least 1. The first is for a judge that shows only one. */
guint builder_statement_count(const PackageBuilder *builder);
const char *builder_language(const PackageBuilder *builder, guint index);

static inline const char *builder_title(const PackageBuilder *builder) {
    return builder_title_in(builder, builder_language(builder, 0));
}

/* Its pictures join the builder's. */
char *builder_render(PackageBuilder *builder, guint index, StatementStyle style);

/* Adds that text. The arguments after the style spell the file's name. */
void builder_add_statement(PackageBuilder *builder, guint index, StatementStyle style,
                           const char *format, ...) G_GNUC_PRINTF(4, 5);

/* The problem's own PDF, or NULL. */
GBytes *builder_own_pdf(const PackageBuilder *builder, guint index);

/* That, or else a new one. */
GBytes *builder_pdf(PackageBuilder *builder, guint index);

bool builder_fits_latex(const PackageBuilder *builder, guint index, LatexEngine engine,
                        GError **error);

#endif
