#include "host/linux/own_facts.h"

#include "base/annotations.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <seccomp.h>
#include <semaphore.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static const char OWN_FOLDER[] = "/proc/self/";

static int listener = -1;
static sem_t has_listener;

static int open_fact(uint32_t process, const char *name) {
    char path[32];
    snprintf(path, sizeof path, "/proc/%u/%s", process, name);
    return open(path, O_RDONLY | O_CLOEXEC);
}

/* -1 if the call is for another file. The caller's path only picks one of ours, so nothing is
 * gained by changing it meanwhile. */
static int open_wanted(const struct seccomp_notif *call) {
    char path[32] = {0};
    const int memory = open_fact(call->pid, "mem");
    const off_t address = (off_t)call->data.args[call->data.nr == SCMP_SYS(openat)];
    const bool is_own = pread(memory, path, sizeof path - 1, address) > 0 &&
                        strncmp(path, OWN_FOLDER, strlen(OWN_FOLDER)) == 0;
    close(memory);
    for (size_t i = 0; is_own && i < COUNT_OF(OWN_FACTS); i++) {
        if (strcmp(path + strlen(OWN_FOLDER), OWN_FACTS[i]) == 0) {
            return open_fact(call->pid, OWN_FACTS[i]);
        }
    }
    return -1;
}

/* Should the caller have died, and its number gone to another, the kernel takes no file for it. */
static void answer(const struct seccomp_notif *call) {
    struct seccomp_notif_resp reply = {call->id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    const int file = open_wanted(call);
    if (file >= 0) {
        struct seccomp_notif_addfd gift = {call->id, .srcfd = (uint32_t)file,
                                           .newfd_flags = O_CLOEXEC};
        const int given = ioctl(listener, SECCOMP_IOCTL_NOTIF_ADDFD, &gift);
        reply = given >= 0 ? (struct seccomp_notif_resp){call->id, .val = given} : reply;
        close(file);
    }
    ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &reply);
}

static void *listen_for_opens(void *unused) {
    TEMP_FAILURE_RETRY(sem_wait(&has_listener));
    while (listener >= 0) {
        struct seccomp_notif call = {0};
        if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &call) == 0) {
            answer(&call);
        }
    }
    return unused;
}

static bool show_reads(scmp_filter_ctx filter, int call, unsigned flags_argument) {
    const struct scmp_arg_cmp reads = {flags_argument, SCMP_CMP_MASKED_EQ,
                                       O_ACCMODE | O_DIRECTORY | O_PATH, O_RDONLY};
    return seccomp_rule_add_array(filter, SCMP_ACT_NOTIFY, call, 1, &reads) == 0;
}

/* The thread comes before the filter, or it would wait for itself. */
void serve_own_facts(void) {
    pthread_t thread;
    sem_init(&has_listener, 0, 0);
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    seccomp_attr_set(filter, SCMP_FLTATR_CTL_SSB, 1);
    if (show_reads(filter, SCMP_SYS(open), 1) && show_reads(filter, SCMP_SYS(openat), 2) &&
        pthread_create(&thread, NULL, listen_for_opens, NULL) == 0 && seccomp_load(filter) == 0) {
        listener = seccomp_notify_fd(filter);
    }
    seccomp_release(filter);
    sem_post(&has_listener);
}
