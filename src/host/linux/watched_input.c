#include "host/linux/watched_input.h"

#include "base/sizes.h"

#include <fcntl.h>
#include <stdbool.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

/* How far the single bytes reach on either side. Each takes a page of the pipe. */
enum { REACH = 3, SPARE_PAGES = 2 * REACH + 3 };

/* Spliced, since the kernel would join a packet to a page that was written. */
static bool pour(int file, size_t first, size_t end, int to) {
    off64_t at = (off64_t)first;
    while ((size_t)at < end) {
        if (splice(file, &at, to, NULL, end - (size_t)at, SPLICE_F_NONBLOCK) <= 0) {
            return false;
        }
    }
    return true;
}

/* With O_DIRECT each write is a packet, and a read never goes on past one. */
static bool drip(int file, size_t first, size_t end, int to) {
    for (size_t at = first; at < end; at++) {
        char byte = 0;
        if (pread(file, &byte, 1, (off_t)at) != 1 || write(to, &byte, 1) != 1) {
            return false;
        }
    }
    return true;
}

int watched_input_open(int file, size_t place) {
    struct stat facts;
    int ends[2];
    if (fstat(file, &facts) != 0 || pipe2(ends, O_CLOEXEC) != 0) {
        return -1;
    }
    size_t length = (size_t)facts.st_size;
    size_t before = smaller(place - smaller(place, REACH), length);
    size_t after = smaller(place + REACH, length);
    bool is_filled = fcntl(ends[1], F_SETPIPE_SZ, (int)length + SPARE_PAGES * getpagesize()) > 0 &&
                     fcntl(ends[1], F_SETFL, O_DIRECT | O_NONBLOCK) == 0 &&
                     pour(file, 0, before, ends[1]) && drip(file, before, after, ends[1]) &&
                     pour(file, after, length, ends[1]);
    close(ends[1]);
    if (!is_filled) {
        close(ends[0]);
    }
    return is_filled ? ends[0] : -1;
}

size_t watched_input_close(int input) {
    int unread = 0;
    ioctl(input, FIONREAD, &unread);
    close(input);
    return (size_t)unread;
}
