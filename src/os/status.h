/* The exit statuses of every command. */
#ifndef PURI_STATUS_H
#define PURI_STATUS_H

enum exit_status {
    EXIT_DONE = 0,     /* done, valid, accepted, or nothing found */
    EXIT_REJECTED = 1, /* the thing examined is wrong */
    EXIT_USAGE = 2,    /* wrong usage or unreadable input */
    EXIT_FAULT = 3     /* puri or the machine failed */
};

#endif
