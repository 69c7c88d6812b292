#include "host/linux/call_guard.h"

#include "base/annotations.h"
#include "host/linux/file_guard.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/close_range.h>
#include <linux/fs.h>
#include <linux/sched.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>

/* Calls from fchmodat2 on are numbered alike on every architecture. Several are new spellings of
 * what is refused below, so all of them, with those still to come, are made to seem absent. */
enum { FIRST_NEW_CALL = 452, LAST_NEW_CALL = 511, SOCKET_TYPE_MASK = 0xF };

static const char *const REFUSED[] = {
    /* Sockets. An unnamed pair of streams is allowed, since rustc needs one. */
    "socket", "connect", "bind", "sendmsg", "sendmmsg",
    /* What outlives a process, or is shared with the user's other programs. */
    "shmget", "shmat", "shmctl", "semget", "semop", "semtimedop", "semctl", "msgget", "msgsnd",
    "msgrcv", "msgctl", "mq_open", "mq_unlink", "add_key", "request_key", "keyctl",
    /* Other processes, and other people's files. */
    "ptrace", "process_vm_readv", "process_vm_writev", "pidfd_getfd", "setpriority", "ioprio_set",
    "inotify_add_watch", "fanotify_init", "open_by_handle_at", "truncate", "truncate64",
    /* Parts of the kernel that no solution needs. */
    "unshare", "setns", "mount", "bpf", "perf_event_open", "userfaultfd", "syslog", NULL};

/* A filter cannot see their arguments. Their callers fall back on older calls. */
static const char *const ABSENT[] = {"io_uring_setup", "clone3", "openat2", NULL};

/* As on a file system that lacks them. Landlock would let any file's extended attributes be read,
 * and fallocate could take the whole disk in one call. */
static const char *const UNSUPPORTED[] = {"getxattr",   "lgetxattr", "listxattr",
                                          "llistxattr", "fallocate", NULL};

static const char *const CHANGING_ATTRIBUTES[] = {
    "chmod",       "fchmod",       "fchmodat",         "chown",    "fchown",    "lchown",
    "fchownat",    "chown32",      "fchown32",         "lchown32", "utime",     "utimes",
    "futimesat",   "utimensat",    "utimensat_time64", "setxattr", "lsetxattr", "fsetxattr",
    "removexattr", "lremovexattr", "fremovexattr",     NULL};

/* Allowed only with 0, the caller itself, as the first argument. */
static const char *const ON_ANY_PROCESS[] = {"prlimit64",          "sched_setaffinity",
                                             "sched_setscheduler", "sched_setparam",
                                             "sched_setattr",      NULL};

/* The first failure sticks. */
struct call_filter {
    scmp_filter_ctx context;
    int result;
};

bool call_guard_exists(void) {
    /* Where filters exist, the missing one is noticed. */
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, NULL, 0, 0) != 0 && errno == EFAULT;
}

static void refuse(struct call_filter *filter, int call, unsigned reason,
                   const struct scmp_arg_cmp *condition) {
    if (filter->result == 0 && call != __NR_SCMP_ERROR) {
        filter->result = seccomp_rule_add_array(filter->context, SCMP_ACT_ERRNO(reason), call,
                                                condition ? 1 : 0, condition);
    }
}

static void refuse_all(struct call_filter *filter, const char *const *names, unsigned reason,
                       const struct scmp_arg_cmp *condition) {
    for (; *names; names++) {
        refuse(filter, seccomp_syscall_resolve_name(*names), reason, condition);
    }
}

static void refuse_if(struct call_filter *filter, int call, unsigned argument, uint32_t mask,
                      uint32_t value) {
    refuse(filter, call, EPERM, &(struct scmp_arg_cmp){argument, SCMP_CMP_MASKED_EQ, mask, value});
}

static void refuse_by_arguments(struct call_filter *filter) {
    refuse_all(filter, ON_ANY_PROCESS, EPERM, &(struct scmp_arg_cmp){0, SCMP_CMP_NE, 0, 0});
    refuse(filter, SCMP_SYS(socketpair), EPERM, &(struct scmp_arg_cmp){0, SCMP_CMP_NE, AF_UNIX, 0});
    /* One of a pair of datagram sockets could still send to a named socket. */
    refuse_if(filter, SCMP_SYS(socketpair), 1, SOCKET_TYPE_MASK, SOCK_DGRAM);
    refuse_if(filter, SCMP_SYS(socketpair), 1, SOCKET_TYPE_MASK, SOCK_RAW);
    refuse_if(filter, SCMP_SYS(clone), 0, CLONE_NEWUSER, CLONE_NEWUSER);
    static const uint32_t REQUESTS[] = {TIOCSTI, FS_IOC_SETFLAGS, FS_IOC_FSSETXATTR};
    for (size_t i = 0; i < COUNT_OF(REQUESTS); i++) {
        refuse_if(filter, SCMP_SYS(ioctl), 1, UINT32_MAX, REQUESTS[i]);
    }
}

/* What would keep file_usage.c from a file: a folder that can be filled but not listed, a process
 * that cannot be looked into, and a thread with descriptors of its own. Nor can a descriptor be
 * parked in a socket, without sendmsg. */
static void refuse_hiding_files(struct call_filter *filter) {
    refuse_if(filter, SCMP_SYS(mkdir), 1, S_IRWXU, S_IWUSR | S_IXUSR);
    refuse_if(filter, SCMP_SYS(mkdirat), 2, S_IRWXU, S_IWUSR | S_IXUSR);
    refuse_if(filter, SCMP_SYS(umask), 0, S_IRUSR, S_IRUSR);
    refuse_if(filter, SCMP_SYS(prctl), 0, UINT32_MAX, PR_SET_DUMPABLE);
    refuse_if(filter, SCMP_SYS(clone), 0, CLONE_THREAD | CLONE_FILES, CLONE_THREAD);
    refuse_if(filter, seccomp_syscall_resolve_name("close_range"), 2, CLOSE_RANGE_UNSHARE,
              CLOSE_RANGE_UNSHARE);
}

/* Older Landlock lets a file be emptied by opening it with O_TRUNC, but not for writing. */
static void refuse_truncating_reads(struct call_filter *filter) {
    static const uint32_t MODES[] = {O_RDONLY, O_ACCMODE};
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        refuse_if(filter, SCMP_SYS(open), 1, O_ACCMODE | O_TRUNC, MODES[i] | O_TRUNC);
        refuse_if(filter, SCMP_SYS(openat), 2, O_ACCMODE | O_TRUNC, MODES[i] | O_TRUNC);
    }
}

bool call_guard_install(int landlock_version, bool is_for_building) {
    struct call_filter filter = {seccomp_init(SCMP_ACT_ALLOW), 0};
    if (!filter.context) {
        errno = ENOMEM;
        return false;
    }
    /* Before Linux 5.16 a filter would also turn off speculation, and slow the program down. */
    seccomp_attr_set(filter.context, SCMP_FLTATR_CTL_SSB, 1);
    refuse_all(&filter, REFUSED, EPERM, NULL);
    refuse_all(&filter, ABSENT, ENOSYS, NULL);
    for (int call = FIRST_NEW_CALL; call <= LAST_NEW_CALL; call++) {
        refuse(&filter, call, ENOSYS, NULL);
    }
    refuse_all(&filter, UNSUPPORTED, EOPNOTSUPP, NULL);
    refuse_by_arguments(&filter);
    refuse_hiding_files(&filter);
    if (!is_for_building) {
        refuse_all(&filter, CHANGING_ATTRIBUTES, EPERM, NULL);
    }
    if (landlock_version < LANDLOCK_WITH_TRUNCATION) {
        refuse_truncating_reads(&filter);
    }
    int result = filter.result != 0 ? filter.result : seccomp_load(filter.context);
    seccomp_release(filter.context);
    errno = -result;
    return result == 0;
}
