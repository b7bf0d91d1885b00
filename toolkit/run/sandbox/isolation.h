/* Decides whether programs run in the sandbox, and says why none starts where that is so. */
#ifndef TOOLKIT_RUN_SANDBOX_ISOLATION_H
#define TOOLKIT_RUN_SANDBOX_ISOLATION_H

#include <stdbool.h>

#include "toolkit/base/failure.h"
#include "toolkit/base/observer.h"
#include "toolkit/run/sandbox/run.h"

/* Whose programs a command runs: the organizer's own, or anyone's. */
typedef enum { CODE_OWN, CODE_FOREIGN } CodeOrigin;

/* Fails, with STATUS_JURY_FAULT, the cause and the cure, if no sandbox can start here. */
bool sandbox_check(GError **error);

/* `no_sandbox` is the flag of that name. Where no sandbox can start, own code runs without one
 * after a warning, and foreign code is refused (STATUS_JURY_FAULT) with the cause and the cure. */
bool isolation_choose(bool no_sandbox, CodeOrigin origin, const Observer *observer,
                      Isolation *isolation, GError **error);

#endif
