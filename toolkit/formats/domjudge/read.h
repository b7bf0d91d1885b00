/* The parts of DOMjudge's reader. Each changes what the ICPC format's reader has read. */
#ifndef TOOLKIT_FORMATS_DOMJUDGE_READ_H
#define TOOLKIT_FORMATS_DOMJUDGE_READ_H

#include "toolkit/formats/icpc/read.h"

/* Whether a submission of the package in `folder` has a comment with the score that it is to get.
 */
bool domjudge_expects_scores(const char *folder);

/* Applies DOMjudge's own reading of the settings in data/. */
bool domjudge_read_groups(const IcpcPackage *package, GError **error);

#endif
