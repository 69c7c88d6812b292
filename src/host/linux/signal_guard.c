#include "host/linux/signal_guard.h"

#include "base/annotations.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/seccomp.h>
#include <linux/sockios.h>
#include <seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

/* No process, system call or instruction has this number. */
enum { OWN_PROCESS = 0x5EEDBEEF };

static int add_rules(scmp_filter_ctx context) {
    const struct scmp_arg_cmp to_another = {0, SCMP_CMP_NE, OWN_PROCESS, 0};
    const struct {
        int call;
        struct scmp_arg_cmp condition;
    } rules[] = {
        {SCMP_SYS(kill), to_another},
        {SCMP_SYS(tkill), to_another},
        {SCMP_SYS(tgkill), to_another},
        {SCMP_SYS(rt_sigqueueinfo), to_another},
        {SCMP_SYS(rt_tgsigqueueinfo), to_another},
        /* These would have the kernel send SIGIO on the program's behalf. */
        {SCMP_SYS(fcntl), {1, SCMP_CMP_MASKED_EQ, UINT32_MAX, F_SETOWN}},
        {SCMP_SYS(fcntl), {1, SCMP_CMP_MASKED_EQ, UINT32_MAX, F_SETOWN_EX}},
        {SCMP_SYS(ioctl), {1, SCMP_CMP_MASKED_EQ, UINT32_MAX, FIOSETOWN}},
        {SCMP_SYS(ioctl), {1, SCMP_CMP_MASKED_EQ, UINT32_MAX, SIOCSPGRP}},
    };
    const uint32_t refusal = SCMP_ACT_ERRNO(EPERM);
    int result = seccomp_rule_add(context, refusal, SCMP_SYS(pidfd_send_signal), 0);
    for (size_t i = 0; i < COUNT_OF(rules) && result == 0; i++) {
        result = seccomp_rule_add_array(context, refusal, rules[i].call, 1, &rules[i].condition);
    }
    return result;
}

bool signal_guard_make(struct signal_guard *guard) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return false;
    }
    scmp_filter_ctx context = seccomp_init(SCMP_ACT_ALLOW);
    int result = context ? add_rules(context) : -ENOMEM;
    result = result != 0 ? result : seccomp_export_bpf(context, ends[1]);
    seccomp_release(context);
    close(ends[1]);
    ssize_t size = read(ends[0], guard->pattern, sizeof guard->pattern);
    close(ends[0]);
    if (result != 0 || size <= 0 || (size_t)size == sizeof guard->pattern) {
        errno = result != 0 ? -result : E2BIG;
        return false;
    }
    guard->filter =
        (struct sock_fprog){(unsigned short)((size_t)size / sizeof *guard->pattern), guard->filled};
    return true;
}

bool signal_guard_enter(struct signal_guard *guard) {
    for (size_t i = 0; i < guard->filter.len; i++) {
        guard->filled[i] = guard->pattern[i];
        if (guard->pattern[i].k == OWN_PROCESS) {
            guard->filled[i].k = (uint32_t)getpid();
        }
    }
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &guard->filter, 0, 0) == 0;
}
