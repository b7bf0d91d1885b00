/* Fits the programs that come with the ready problems to a problem that a setter has changed.
 *
 * They are written once, for the classic spelling and sizes. A file under submissions/ is one of
 * them if it has the same text, apart from white space, as a copy that is built into pushkit. Any
 * other file is the jury's own, and is run as it stands.
 *
 * A ready program gets its arrays sized for the problem's limits, and a translation if the notation
 * or `io` or `ties` differs. One whose mistake cannot show in the problem is left out, so that
 * nobody takes its survival for weak data, or a crash for a catch. */
#ifndef MAZE_READY_PROGRAMS_H
#define MAZE_READY_PROGRAMS_H

#include "gen/spec/spec.h"
#include "toolkit/base/checks.h"
#include "toolkit/problem/jury.h"

/* Adds one warning for each reason for which it leaves programs out. */
void ready_programs_fit(JuryList *catalogue, const Spec *spec, CheckList *warnings);

/* Fits one program that the user named, if it is a ready one under the problem's submissions/.
 * Whether its mistake can show is not asked. Fails if it cannot run on this problem at all. */
bool ready_program_fit(JuryProgram *program, const Spec *spec, GError **error);

#endif
