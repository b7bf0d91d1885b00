/* Makes the packages that `package` is asked for, saves each where it belongs, and tells of it. */
#ifndef TOOLKIT_REPORT_PACKAGE_SAVE_H
#define TOOLKIT_REPORT_PACKAGE_SAVE_H

#include "toolkit/formats/common/builder.h"
#include "toolkit/formats/load.h"

typedef struct {
    const char *operand;         /* a problem, a folder of problems or a contest */
    const char *output;          /* a file, a folder or "-"; NULL for the usual place */
    const PackageFormat *format; /* NULL for all of them */
    PackageOptions options;
} PackageOrder;

/* One package's failure is printed, and does not keep the others from being written. It gives the
 * worst status. `error` is set only if nothing could be begun, or a contest's files not saved. */
Status packages_save(const PackageOrder *order, const LoadOptions *load, GError **error);

#endif
