/* Preloaded, it fails one read, write or sync: the one at which `countdown` reaches 0. */
#define _GNU_SOURCE
#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>

int countdown, failed_call;

static int fails(int call) {
    if (countdown <= 0 || --countdown) return 0;
    failed_call = call;
    errno = EIO;
    return 1;
}

ssize_t pread64(int file, void *data, size_t size, off64_t at) {
    return fails('r') ? -1 : syscall(SYS_pread64, file, data, size, at);
}

ssize_t pwrite64(int file, const void *data, size_t size, off64_t at) {
    return fails('w') ? -1 : syscall(SYS_pwrite64, file, data, size, at);
}

/* No power is cut here, so a real sync would only take time. */
int fsync(int file) { return -fails('s'); }
int fdatasync(int file) { return -fails('s'); }
