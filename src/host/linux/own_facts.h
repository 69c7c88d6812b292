/* Lets every process of a run read about itself in /proc/self, and about no other.
 *
 * A Landlock rule names an inode, so it can open those files only to a run's first process. But a
 * command may be a script, whose children need theirs: .NET and AddressSanitizer do not start
 * without. So seccomp shows each open to a thread of the worker, which hands these files over and
 * leaves all others to Landlock. */
#ifndef PURI_OWN_FACTS_H
#define PURI_OWN_FACTS_H

/* The rest of /proc/self tells of other processes too: net/ lists everyone's connections. */
static const char *const OWN_FACTS[] = {"cmdline", "environ", "maps", "stat", "statm", "status"};

/* Once, for all that the caller starts from then on. It does nothing where the kernel refuses, as
 * in a container that listens to seccomp itself. */
void serve_own_facts(void);

#endif
