#include "language/cause_kinds.h"

#include "base/annotations.h"

const struct cause_kind DEEP_RECURSION = {
    N_("recursion too deep"),
    N_("Check that the recursion ends and marks what it has visited; if it must go this deep, use "
       "a loop with a stack or a queue."),
    .finding = N_("The calls of %s nest too deep.")};
const struct cause_kind FULL_STACK = {
    N_("stack overflow"),
    .advice = N_("Look for recursion that does not end, or a large local array that should be "
                 "global.")};
const struct cause_kind ENDLESS_LOOP = {
    N_("a loop never ends"),
    .advice = N_("On so small an input, this loop most likely never ends. Check that each turn "
                 "brings its end nearer: that the queue is popped, the cell is marked, or the "
                 "counter changes.")};
const struct cause_kind LONG_LOOP = {
    N_("a loop runs long"),
    .advice = N_("It was still in this loop when it was stopped. Check that each turn brings its "
                 "end nearer, and how many turns this input needs.")};
const struct cause_kind MISSING_RETURN = {
    N_("missing return"),
    N_("Return a value on every path, or declare the function void if it has none."),
    .finding = N_("The function %s ends without returning a value.")};
const struct cause_kind UNSET_VARIABLE = {
    N_("uninitialised variable"),
    N_("Give it a value where it is declared: a local variable or array does not begin as zero."),
    .finding = N_("The variable %s is read before it has been given a value.")};
const struct cause_kind INPUT_FILE = {
    N_("reads a file"), N_("Remove the line that opens the file, and read standard input."),
    .finding = N_("It reads %s, which the judge does not have, in place of standard input.")};
const struct cause_kind OUTPUT_FILE = {
    N_("writes to a file"),
    N_("Remove the line that opens the file, and print to standard output."),
    .finding = N_("It writes to %s in place of standard output.")};
const struct cause_kind VOID_MAIN = {
    N_("void main"), .advice = N_("Declare it as int main, and end it with return 0.")};
const struct cause_kind NOTHING_RETURNED = {
    N_("missing return"),
    .advice = N_("Return the answer from solution; printing it does not count.")};
const struct cause_kind OTHER_PARAMETERS = {
    N_("wrong parameters"), .advice = N_("Give the function one parameter for each of these "
                                         "arguments, of a type that can hold it.")};
const struct cause_kind UNKNOWN_LENGTH = {
    N_("list of unknown length"),
    .advice = N_(
        "A list that is returned in C has no length, so write the reference in another language.")};
const struct cause_kind ODD_SPACE = {
    N_("no-break space"),
    .advice =
        N_("This line has a character that only looks like a space, as code pasted from a web "
           "page often does: replace each one with a plain space.")};
const struct cause_kind TOO_MUCH_MEMORY = {
    N_("too much memory"), .advice = N_("Check the size that is asked for here, and that a search "
                                        "marks each state as it is queued.")};
const struct cause_kind PAST_THE_INPUT = {
    N_("read past the input"), .advice = N_("It read an empty line, or more than the input holds: "
                                            "compare what it reads with the input's format.")};
const struct cause_kind OTHER_FORM = {
    N_("value of another form"),
    .advice = N_("The data is not what this line expects: check how the input is split, how many "
                 "values there are, and that each fits its type.")};
const struct cause_kind EMPTY_CONTAINER = {
    N_("empty container"),
    .advice = N_("Check that the container holds an item before you take one from it.")};
const struct cause_kind NOTHING_LEFT = {
    N_("nothing left to take"),
    .advice = N_("It took from an empty container, or read more than the line or the input holds: "
                 "check what is left first.")};
const struct cause_kind BAD_INDEX = {
    N_("index out of range"), .advice = N_("Check the index against both ends before it is used, "
                                           "and the array's size against the largest input.")};
const struct cause_kind MISSING_KEY = {
    N_("missing key"),
    .advice = N_("Check that the key is there before it is used, or give it a default.")};
const struct cause_kind ZERO_DIVISOR = {N_("division by zero"),
                                        .advice = N_("Handle the case in which the divisor is 0.")};
const struct cause_kind MISSING_VALUE = {
    N_("missing value"), .advice = N_("A value here is null or None: check that it was set or "
                                      "returned, and that no empty queue or ended input gave it.")};
const struct cause_kind UNKNOWN_NAME = {
    N_("unknown name"),
    .advice = N_("Check the name's spelling, and that it has a value on every path to this line.")};
const struct cause_kind MISSING_MODULE = {
    N_("missing module"), .advice = N_("Use only the standard library: the judge has no other "
                                       "module, nor any other file of yours.")};
const struct cause_kind WRONG_TYPE = {
    N_("wrong type"),
    .advice =
        N_("Check the types of the values on this line: input is text until it is converted.")};
const struct cause_kind CHANGED_IN_LOOP = {
    N_("changed during a loop"),
    .advice = N_("Loop over a copy, or collect the changes and make them after the loop.")};
const struct cause_kind IMPOSSIBLE_SIZE = {
    N_("impossible size"), .advice = N_("The size is negative or far too large: check how it is "
                                        "worked out, and that it has been read by then.")};
const struct cause_kind NUMBER_OVERFLOW = {
    N_("overflow"), .advice = N_("Use a wider type, or take the remainder at every step.")};
const struct cause_kind FAILED_ASSERTION = {
    N_("failed assertion"),
    .advice = N_("What is asserted here does not hold on this input: find out why.")};
const struct cause_kind OTHER_ERROR = {
    N_("stopped by an error"),
    .advice = N_("Follow this input by hand up to that point, and check the values there.")};
const struct cause_kind TWO_READERS = {
    N_("two readers of one input"),
    .advice = N_("The first reader takes more of the input than it is asked for, and leaves the "
                 "second too little. Make one reader, and use it everywhere.")};
