/* pushkit put this before a program that was written for another judge, whose text is unchanged.
 *
 * It includes no header, so the program sees no new name but pk_*. It needs glibc, whose reserved
 * names it calls, since a program may have a read() of its own. It takes the place of fopen, so
 * that a file which only the program's own judge has can be lent to it. */
#ifdef __cplusplus
extern "C" {
#endif
int pk_main(int, char **) __asm__("main");
int pk_open(const char *, int, ...) __asm__("__open");
int pk_close(int) __asm__("__close");
int pk_fcntl(int, int, ...) __asm__("__fcntl");
int pk_dup2(int, int) __asm__("__dup2");
long pk_seek(int, long, int) __asm__("__lseek");
int pk_fflush(void *) __asm__("fflush");
int pk_fileno(void *) __asm__("fileno");
void pk_clearerr(void *) __asm__("clearerr");
void *pk_fdopen(int, const char *) __asm__("fdopen");
void pk_exit(int) __asm__("exit");
void *pk_fopen(const char *, const char *) __asm__("fopen");
void *pk_fopen64(const char *, const char *) __asm__("fopen64");
#if PK_LENDS_STREAMS
__attribute__((weak)) void *pk_freopen(const char *, const char *, void *) __asm__("freopen");
__attribute__((weak)) int pk_own_open(const char *, int, ...) __asm__("open");
#endif
#ifdef __cplusplus
}
#endif

enum { PK_WRITE = 01, PK_UPDATE = 02, PK_CREATE = 0100, PK_TRUNCATE = 01000, PK_APPEND = 02000 };
enum { PK_DUPLICATE = 0, PK_NOT_LENT = -2 };

/* A descriptor that the program may close, -1 for a failure, or PK_NOT_LENT for a real file. */
static int pk_lend(const char *path, int flags);

static int pk_dup(int file) { return pk_fcntl(file, PK_DUPLICATE, 3); }

static int pk_equal(const char *one, const char *other) { return !__builtin_strcmp(one, other); }

static int pk_open_any(const char *path, int flags) {
    const int file = pk_lend(path, flags);
    return file == PK_NOT_LENT ? pk_open(path, flags, 0666) : file;
}

static int pk_open_as(const char *path, const char *mode) {
    const int access = __builtin_strchr(mode, '+') ? PK_UPDATE : *mode == 'r' ? 0 : PK_WRITE;
    const int making = *mode == 'r' ? 0 : PK_CREATE | (*mode == 'a' ? PK_APPEND : PK_TRUNCATE);
    return path ? pk_open_any(path, access | making) : -1;
}

#if !PK_IS_OUTER
void *pk_fopen(const char *path, const char *mode) {
    const int file = pk_open_as(path, mode);
    return file < 0 ? 0 : pk_fdopen(file, mode);
}

void *pk_fopen64(const char *path, const char *mode) { return pk_fopen(path, mode); }
#endif

#if PK_LENDS_STREAMS && !PK_IS_OUTER
void *pk_freopen(const char *path, const char *mode, void *stream) {
    const int file = pk_open_as(path, mode);
    if (file < 0) return path ? 0 : stream;
    pk_fflush(stream);
    pk_dup2(file, pk_fileno(stream));
    pk_close(file);
    pk_clearerr(stream);
    return stream;
}

int pk_own_open(const char *path, int flags, ...) { return pk_open_any(path, flags); }
#endif
