/* Why a case, or a whole judging, has no verdict. With each goes a culprit: the program that is
 * most likely to blame, or ACTOR_PROGRAM where it is none of the problem's. */
#ifndef PURI_DOUBT_H
#define PURI_DOUBT_H

/* The trial holds the culprit's run, output and standard error, unless it says otherwise here. When
 * several could explain a judging, the first is reported. */
enum doubt {
    DOUBT_NONE,
    DOUBT_TOOLCHAIN, /* it cannot build and run even an empty program: the machine's fault */
    DOUBT_NOT_BUILT, /* the culprit does not compile; there is no input */
    DOUBT_EXAMPLE,   /* the reference does not give an example's answer, which is `expected` */
    /* A validator or the reference declares the input illegal. So does the description, in the
     * objection, where the culprit is the generator. */
    DOUBT_ILLEGAL,
    DOUBT_OBSTACLE, /* the runner is no contest's machine, and may be the cause */

    /* These are met where the two programs differ. */
    DOUBT_UNSTEADY,        /* the reference gave `expected`, and then something else */
    DOUBT_DISPUTED,        /* the second reference gives something else */
    DOUBT_UNDEFINED,       /* it overflows, overruns or the like, says a sanitizer */
    DOUBT_UNREAD,          /* it leaves some of the input unread */
    DOUBT_OVERREAD,        /* it reads past the input's end */
    DOUBT_ANSWER_REJECTED, /* by the checker, in the objection, though it is the reference's own */
    DOUBT_DIGITS,          /* the judged program's output differs only in the far digits of reals */
    DOUBT_OTHER_ANSWER,    /* it differs where many answers are right, and there is no checker */

    DOUBT_CRASHED,    /* or, of a generator or a checker, ended with a status that means nothing */
    DOUBT_UNFINISHED, /* it ran out of time, memory or stack */

    /* With these nothing has really been compared. */
    DOUBT_SILENT,     /* the reference never prints anything */
    DOUBT_MONOTONOUS, /* the generator makes one input, whatever its seed */
    DOUBT_LENIENT,    /* the checker accepts `output`, which is nonsense */
    DOUBT_NO_ANSWERS, /* there is no reference and no answer file; there is no input */
    DOUBT_COUNT
};

#endif
