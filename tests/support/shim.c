/* Preloaded into the daemon under test. It sends calls on a Pi's device nodes to the chip models in Python,
 * so that the real spidev, smbus2, lgpio, pyrf24, pyserial and evdev run unmodified. $CHIPS is the models' folder. */
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/gpio.h>
#include <linux/i2c-dev.h>
#include <linux/i2c.h>
#include <linux/input.h>
#include <linux/spi/spidev.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

enum { OPEN = 1, WRITE = 2, MOST_FDS = 4096, LARGEST = 8192 };
struct call { unsigned node, request, extra; char data[LARGEST]; };
struct reply { int result; char data[LARGEST]; };

/* A node's descriptor is a socket that carries only its events. Calls go down a line per thread. */
static unsigned nodes[MOST_FDS];
static char is_input[MOST_FDS];
static pid_t owner;
static __thread int calls = -1;

static int starts(const char *text, const char *start) { return !strncmp(text, start, strlen(start)); }
static unsigned node_of(int fd) { return fd >= 0 && fd < MOST_FDS ? nodes[fd] : 0; }

static int dial(void) {
    struct sockaddr_un address = {AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s/socket", getenv("CHIPS"));
    int line = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
    connect(line, (void *)&address, sizeof address);
    return line;
}

/* If the folder has a file `waits`, it counts the sleeps that only the models cause. */
static unsigned long long *waits;

__attribute__((constructor)) static void map_waits(void) {
    char path[512];
    snprintf(path, sizeof path, "%s/waits", getenv("CHIPS"));
    int file = syscall(SYS_openat, AT_FDCWD, path, O_RDWR);
    if (file < 0) return;
    waits = mmap(NULL, sizeof *waits, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    syscall(SYS_close, file);
}

static long sleeps(void) {
    struct rusage usage;
    return getrusage(RUSAGE_THREAD, &usage), usage.ru_nvcsw;
}

static int ask(int line, unsigned node, unsigned request, unsigned extra, const void *in, size_t size, void *out) {
    struct call call;
    struct reply reply;
    call.node = node, call.request = request, call.extra = extra;
    if (size > LARGEST) return errno = EMSGSIZE, -1;
    memcpy(call.data, in, size);
    long before = waits ? sleeps() : 0;
    send(line, &call, 12 + size, MSG_NOSIGNAL);
    ssize_t got;
    while ((got = recv(line, &reply, sizeof reply, 0)) < 0 && errno == EINTR) {}
    if (waits) __sync_fetch_and_add(waits, sleeps() - before);
    if (got < 4) return errno = EIO, -1;
    if (reply.result < 0) return errno = -reply.result, -1;
    if (out) memcpy(out, reply.data, got - 4);
    return reply.result;
}

static int call(int fd, unsigned request, unsigned extra, const void *in, size_t size, void *out) {
    if (calls < 0) calls = dial();
    return ask(calls, nodes[fd], request, extra, in, size, out);
}

static int open_node(const char *path) {
    int fd = dial(), node = ask(fd, 0, OPEN, 0, path, strlen(path), NULL), error = errno;
    if (node < 0) return close(fd), errno = error, -1;
    nodes[fd] = node, owner = getpid();
    is_input[fd] = starts(path, "/dev/input/");
    if (is_input[fd]) fcntl(fd, F_SETFL, O_NONBLOCK);
    return fd;
}

/* These are files in the models' folder, so that this machine's own are never touched. */
static const char *redirect(const char *path, char moved[static 512]) {
    if (starts(path, "/proc/device-tree/")) path += strlen("/proc");
    else if (!starts(path, "/sys/class/input") && !starts(path, "/dev/serial") && !starts(path, "/dev/ttyAMA") &&
             !starts(path, "/dev/ttyUSB") && !starts(path, "/dev/ttyS") && !starts(path, "/dev/pio"))
        return path;
    snprintf(moved, 512, "%s%s", getenv("CHIPS"), path);
    return moved;
}

DIR *opendir(const char *path) {
    char moved[512];
    DIR *(*real)(const char *) = dlsym(RTLD_NEXT, "opendir");
    return real(redirect(path, moved));
}

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int mode = va_arg(rest, int);
    va_end(rest);
    if (starts(path, "/dev/spidev") || starts(path, "/dev/i2c-") || starts(path, "/dev/gpiochip") ||
        starts(path, "/dev/input/"))
        return open_node(path);
    char moved[512];
    return syscall(SYS_openat, AT_FDCWD, redirect(path, moved), flags, mode);
}
int open64(const char *path, int flags, ...) __attribute__((alias("open")));

/* A child of vfork shares the table, and some builds of Python close its descriptors one by one. */
int close(int fd) {
    if (node_of(fd) && getpid() == owner) nodes[fd] = 0;
    return syscall(SYS_close, fd);
}

extern ssize_t __read(int fd, void *data, size_t size);

ssize_t read(int fd, void *data, size_t size) {
    ssize_t got = __read(fd, data, size);
    if (!got && node_of(fd) && is_input[fd]) return errno = ENODEV, -1;  /* it has been unplugged */
    return got;
}

ssize_t write(int fd, const void *data, size_t size) {
    return node_of(fd) ? call(fd, WRITE, 0, data, size, NULL) : syscall(SYS_write, fd, data, size);
}

int ioctl(int fd, unsigned long wide_request, ...) {
    va_list rest;
    va_start(rest, wide_request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    unsigned request = wide_request;
    if (!node_of(fd) || _IOC_TYPE(request) == 'T') return syscall(SYS_ioctl, fd, wide_request, argument);
    switch (request) {
    case SPI_IOC_MESSAGE(1): {
        struct spi_ioc_transfer *transfer = argument;
        return call(fd, request, transfer->speed_hz, (void *)transfer->tx_buf, transfer->len, (void *)transfer->rx_buf);
    }
    case GPIO_V2_GET_LINE_IOCTL: {
        struct gpio_v2_line_request *wanted = argument;
        int line = open_node("line"), result = call(fd, request, nodes[line], wanted, sizeof *wanted, NULL), error = errno;
        if (result < 0) return close(line), errno = error, -1;
        wanted->fd = line;
        return 0;
    }
    case I2C_SMBUS: {
        struct i2c_smbus_ioctl_data *message = argument;
        unsigned what = message->read_write | message->command << 8 | message->size << 16;
        return call(fd, request, what, message->data, message->data ? sizeof *message->data : 0, message->data);
    }
    case I2C_SLAVE:
    case I2C_SLAVE_FORCE:
        return call(fd, I2C_SLAVE, (unsigned long)argument, "", 0, NULL);
    case EVIOCGRAB:
        return call(fd, request, (unsigned long)argument, "", 0, NULL);
    case I2C_FUNCS:
        return call(fd, request, 0, "", 0, argument);
    default:
        return call(fd, request, 0, argument, _IOC_SIZE(request), argument);
    }
}
