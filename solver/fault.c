#include "solver/fault.h"

#include <stdarg.h>
#include <stdio.h>

bool fault_set(InputFault *fault, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->message, sizeof fault->message, format, arguments);
    va_end(arguments);
    fault->place = place;
    return false;
}

static const char *common_byte_name(int byte) {
    switch (byte) {
    case EOF:
        return "the end of the file";
    case '\n':
        return "the end of the line";
    case '\r':
        return "a carriage return (CR)";
    case '\t':
        return "a tab";
    case ' ':
        return "a space";
    default:
        return NULL;
    }
}

ByteName byte_name(int byte) {
    ByteName name;
    const char *common = common_byte_name(byte);
    if (common) snprintf(name.text, sizeof name.text, "%s", common);
    else if (byte > ' ' && byte <= '~') snprintf(name.text, sizeof name.text, "'%c'", byte);
    else
        snprintf(name.text, sizeof name.text, "%sbyte 0x%02X", byte > 0x7F ? "non-ASCII " : "",
                 (unsigned)byte & 0xFFU);
    return name;
}
