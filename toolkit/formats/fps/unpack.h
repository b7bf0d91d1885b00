/* An FPS file as the files that HUSTOJ's importer makes of it. */
#ifndef TOOLKIT_FORMATS_FPS_UNPACK_H
#define TOOLKIT_FORMATS_FPS_UNPACK_H

#include "toolkit/base/unpacker.h"

/* The names that HUSTOJ gives the elements' text: these, and NAME.in and NAME.out for each test. */
#define FPS_CHECKER "spj.c"
#define FPS_SOLUTION "solution.c"
#define FPS_SAMPLE "sample"

/* Unpacking adds this file, for the title, the source and the limits. */
#define FPS_SETTINGS "fps.yaml"

/* The text of <?pushkit JSON?>, ahead of the root element, becomes the file pushkit.json. */
#define FPS_INSTRUCTION "pushkit"

bool fps_unpack(Unpacker *unpacker, GBytes *xml, GError **error);

#endif
