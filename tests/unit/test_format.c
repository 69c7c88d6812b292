/* The language of descriptions: what it accepts, and what it says about the rest. */
#include "format/draft/draft.h"
#include "format/format.h"
#include "os/files.h"
#include "support/harness.h"
#include "support/simpler.h"
#include "text/language.h"

#include <stdio.h>
#include <stdlib.h>

static struct format *opened(const char *source) {
    puri_error error;
    struct format *format = format_open(text_of(source), &error);
    if (!format) {
        fail_msg("%s\nwas refused: %s", source, error_wording(&error).text);
    }
    return format;
}

static void assert_says(const char *source, const puri_error *error, const char *words) {
    if (!strstr(error_wording(error).text, words)) {
        fail_msg("%s\ngave: %s\nnot: %s", source, error_wording(error).text, words);
    }
}

/* Each has a legal input, and an illegal one with the start of its message. */
static const struct {
    const char *source, *legal, *illegal, *message;
} INPUTS[] = {
    {"N:1..100", "100\n", "101\n", "1:1: expected \"N\" from 1 to 100, found \"101\""},
    {"N:1..100", "7\n", "07\n", "1:1: expected \"N\""},
    {"N:1..100", "7\n", "7", "1:2: expected the end of the line, found the end of the input"},
    {"N:1..100", "7\n", "7\r\n", "1:2: expected the end of the line, found a Windows line end"},
    {"N:1..100", "7\n", "7\n\n", "2:1: expected the end of the input, found an empty line"},
    {"N:1..9 M:1..9", "1 2\n", "1  2\n", "1:3: expected \"M\" from 1 to 9, found a space"},
    {"\xEF\xBB\xBF"
     "N:1..1,000,000\t# many\r\n\r\n",
     "1000000\n", "1000001\n", "1:1:"},
    {"N: -2e5 .. 2×10⁵", "-200000\n", "200001\n", "1:1: expected \"N\" from -200000 to 200000"},
    {"개수:1~1.5e3", "1500\n", "1501\n", "1:1: expected \"개수\""},
    {"N:1..2.5×10⁵ M:1..1.25*100", "250000 125\n", "1.0 1\n",
     "1:1: expected \"N\" from 1 to 250000"},
    {"X:0..1.25*10", "12.5\n", "12\n", "1:1: expected \"X\" from 0.0 to 12.5"},
    {"S:[+-/*]{4}", "+-/*\n", "+-,.\n", "1:3:"},
    {"S:[a..c0~2]{4} T:[!-~]{2}", "b1c0 !~\n", "b.~0 ab\n", "1:2:"},
    {"grid 1 2 \"A..C\"", "BC\n", "A.\n", "1:2:"},
    {"S:[a-z.,!? ]{1,9}\nT:[ab,]{2}", "a, b\na,\n", "a-b\nab\n", "1:2:"},
    {"X:-2^63..2^63-1", "-9223372036854775808\n", "9223372036854775808\n", "1:1:"},
    {"X:-9223372036854775808..9223372036854775807", "9223372036854775807\n", "-0\n", "1:1:"},
    {"N:1..9 M:0..min(N(N-1)/2, 100,000) K:2N..2N", "3 3 6\n", "3 4 6\n",
     "1:3: expected \"M\" from 0 to 3"},
    {"X:-1..9.99 Y:X..10", "-0.50 10.00\n", "0.5 1.00\n", "1:1: expected \"X\" from -1.00 to 9.99"},
    {"A:0.0..9.9 N:1..A", "2.5 1.5\n", "2.5 2\n", "1:5: expected \"N\" from 1.0 to 2.5"},
    {"N:0..3\nA[N]:1..9\nK:1..9", "0\n\n5\n", "0\n5\n", "2:1: expected the end of the line"},
    {"N:0..3 A[N]:1..9 K:1..9", "0 5\n", "2 1 5\n", "1:6: expected \"K\""},
    {"A[4]:-5..5", "1 -2 3 4\n", "1 -2 6 4\n", "1:6: expected \"A\" from -5 to 5"},
    {"N:1..5\nP[N]:1..N distinct", "3\n3 1 2\n", "3\n3 1 3\n",
     "2:5: expected \"P\" to be distinct"},
    {"A[3]:1..9 sorted", "1 1 2\n", "1 3 2\n", "1:5: expected \"A\" in order, so from 3 to 9"},
    {"A[3]:1..9 distinct descending", "3 2 1\n", "3 1 2\n", "1:5:"},
    {"repeat 2\nX:1..9 distinct Y:1..9\nend", "1 1\n2 1\n", "1 1\n1 2\n", "2:1:"},
    {"repeat 2 distinct\nX:1..9 Y:1..9\nend", "1 2\n2 1\n", "1 2\n1 2\n",
     "2:1: expected distinct rep"},
    {"repeat 2\nA[2]:1..2 distinct\nend", "1 2\n1 2\n", "1 2\n2 2\n", "2:3:"},
    {"N:1..5\nrepeat N\nA[i]:0..i\nend", "2\n1\n0 2\n", "2\n1\n2 2\n", "3:1:"},
    {"N:1..3\nrepeat N\nN:5..9\nend", "2\n5\n9\n", "2\n5\n", "3:1:"},
    {"S:[a-c#]{2,3} # note", "a#\n", "abd\n", "1:3: expected one of the characters \"abc#\""},
    {"S:[()[]]{2,10} balanced", "([])\n", "([)]\n", "1:3: expected balanced"},
    {"S:[a-zA-Z0-9._]{1,9}", "a.1\n", "a!\n",
     "1:2: expected one of the characters \"a-zA-Z0-9._\""},
    {"S:[A-Z+*()]{1,20} infix", "A*((B)+C)\n", "A*BC\n", "1:4: expected an expression"},
    {"S:[A-Z+*()]{1,20} infix", "A\n", "A(B)\n", "1:2: expected an expression"},
    {"S:[A-Z+*()]{1,20} infix", "(A)\n", "(A+)\n", "1:4: expected an expression"},
    {"S:[A-Z+*()]{1,20} infix", "A+B\n", "A)+(B\n", "1:2: expected an expression"},
    {"S:[A-Z+*()]{1,20} infix", "(A+B)*C\n", "(A+B\n", "1:5: expected an expression"},
    {"S:[0-9+-]{1,20} infix 2 K:1..2", "10-07 1\n", "1+100 1\n", "1:5: expected an expression"},
    {"S:[a ]{1,9} single", "a a \n", "a  a\n", "1:3: expected single spaces"},
    {"S:[a-z]{1,99} unique", "abc\n", "abca\n", "1:4: expected no letter to come twice"},
    {"N:[1-9][0-9]{0,99}", "10\n", "01\n", "1:1:"},
    {"until \".\"\nS:[a-z .]{1,9}\nend", "a b.\n.\n", "a b.\n", "2:1: expected the closing line"},
    {"S:[ab]{1,5}\nT:[ab]{len(S)}\nrequire S != T", "ab\nba\n", "ab\nab\n",
     "2:1: expected \"S != T\" (line 3"},
    {"D:N|E|S|W \"x y\" 1", "E x y 1\n", "Q x y 1\n", "1:1: expected \"N|E|S|W\""},
    {"until \"0 0\"\nA:0..9 B:0..9\nend", "0 1\n0 0\n", "0 0\n", "1:1: expected a case"},
    {"until eof\nA:0..9\nend", "1\n2\n", "1\nx\n", "2:1:"},
    {"either\n1 X:1..5\nor\n2 X:6..9\nend\nY:1..X", "2 7\n7\n", "2 5\n1\n",
     "1:3: expected \"X\" from 6"},
    {"either\n\"a\"\nor\n\"a\" X:1..5\nend", "a 1\n", "b\n",
     "1:1: expected one of the blocks from line 1"},
    {"grid 2 2 \".#J\" once \"J\"", ".J\n#.\n", ".J\nJ.\n",
     "2:1: expected 1 of \"J\" in the grid, found more"},
    {"grid 2 2 \".F\" some \"F\"", "FF\n..\n", "..\n..\n",
     "1:1: expected 1 of \"F\" in the grid, found 0"},
    {"grid 2 2 \"01\" corners \"0\" spaced", "0 1\n1 0\n", "0 1\n1 1\n",
     "2:3: expected \"0\", found \"1\""},
    {"grid 3 3 \".#\" border \"#\"", "###\n#.#\n###\n", "###\n#..\n###\n", "2:3:"},
    {"grid 1 3 \"a-c\"\nrequire count(grid, \"b\") == 2", "bab\n", "bbb\n", "1:1:"},
    {"tree 4 W:1..9", "1 2 5\n4 2 5\n3 1 5\n", "1 2 5\n2 3 5\n3 1 5\n", "3:1: expected a tree"},
    {"tree 3 rooted", "1 3\n3 2\n", "1 3\n2 3\n", "2:1: expected a parent"},
    {"graph 3 2 simple", "1 2\n2 3\n", "1 2\n2 1\n", "2:1: expected a new edge"},
    {"graph 3 2 simple directed zero", "0 1\n1 0\n", "0 1\n2 2\n", "2:1: expected two different"},
    {"graph 3 2 connected", "1 2\n3 2\n", "1 2\n1 1\n", "1:1: expected a connected graph"},
    {"graph 3 3 acyclic", "1 2\n2 3\n1 3\n", "1 2\n2 3\n3 1\n",
     "1:1: expected a graph without cycles"},
    {"L:1..9 R:1..9\nrequire 2 ≤ L < R, R ≠ 5", "2 3\n", "3 3\n", "1:3:"},
    {"repeat 2\nN:1..9 M:1..9\nend\nrequire sum(N*M) <= 10", "2 2\n2 3\n", "2 2\n7 1\n", "2:3:"},
    {"repeat 2\nA[2]:0..1\nrequire count(A, 1) == 1\nend", "0 1\n0 0\n", "0 1\n1 0\n", "2:3:"},
    {"repeat 2\nA[2]:0..1\nrequire each count(A, 1) == 1\nend", "0 1\n1 0\n", "0 1\n0 0\n", "2:3:"},
    {"A[3]:1..10^9\nX:1..10^9\nrequire count(A, X) >= 1", "5 6 7\n6\n", "5 6 7\n8\n", "2:1:"},
    {"A[2]:1..9\nK:max(A)..sum(A)", "2 3\n5\n", "2 3\n2\n", "2:1: expected \"K\" from 3 to 5"},
    {"H:00..23 & \":\" & M:00..59 K:1..9", "09:05 3\n", "9:05 3\n",
     "1:1: expected \"H\" from 0 to 23 in 2 digits"},
    {"Y:00..99&M:01..12&D:01..31", "991231\n", "991331\n", "1:3: expected \"M\""},
    {"X:-9..9 & \"-\" & Y:-9..9", "-1--2\n", "1 -2\n", "1:2: expected \"-\""},
    {"N:0..3\n\"[\" & A[N]:1..99 by \",\" & \"]\"", "0\n[]\n", "2\n[1 2]\n", "2:3: expected \",\""},
    {"A[3]:1..9 by \", \" distinct", "1, 2, 3\n", "1, 2, 1\n",
     "1:7: expected \"A\" to be distinct"},
    {"C:[a-h] & R:1..8 D:L|LT & N:1..9", "a1 LT3\n", "ab1 L3\n", "1:2: expected \"R\""},
    {"grid 2 2 \"01\" symmetric spaced", "1 0\n0 0\n", "0 1\n0 0\n",
     "2:1: expected a symmetric grid"},
    {"grid 2 2 \"01\" diagonal \"0\"", "01\n00\n", "00\n01\n", "2:2: expected \"0\""},
    {"N:2..3\nrepeat N\nA[i-1]:1..9 0 B[N-i]:1..9\nend", "2\n0 1\n2 0\n", "2\n0 1\n2 3\n", "3:3:"},
    {"S:[a ]{1,3} trimmed", "a a\n", "aa \n",
     "1:3: expected \"S\" to begin and end without a space"},
    {"S:[a ]{0,3}", " \n", "    \n", "1:1: expected \"S\" to have 0 to 3"},
    {"W[3]:[ab]{0,2} by \",\"", "a,,b\n", "a\n", "1:2: expected \",\""},
    {"repeat 2\nblank between\nX:1..9\nend", "1\n\n2\n", "1\n2\n",
     "2:1: expected the end of the line"},
    {"repeat 2 distinct\ngrid 1 2 \".#\"\nend", ".#\n#.\n", ".#\n.#\n",
     "2:1: expected distinct rep"},
    {"N:1..10억", "1000000000\n", "1000000001\n", "from 1 to 1000000000"},
    {"N:-1억 5천만..1.5만 7", "-150000000 7\n", "15001 7\n", "from -150000000 to 15000"},
    {"N:백..이십만3천5", "203005\n", "99\n", "from 100 to 203005"},
    {"N:1..100만 M:1..2조5억", "1000000 1\n", "1 0\n", "from 1 to 2000500000000"},
    {"만:1..3 cell:1..3 X:2만..cell(만+3)", "2 1 4\n", "2 1 3\n", "from 4 to 5"},
    {"let|go answer:1..5\nrequire answer > 2", "go 3\n", "let 2\n", "1:5:"},
    {"R:1..2 C:1..2\ngrid 2 2 \".#\"\nrequire cell(R, C) == \".\"", "1 2\n#.\n##\n",
     "2 1\n#.\n##\n", "it does not hold"},
    {"grid 2 2 \"01\"\nR:0..2 C:0..1\nrequire cell(R+1, C+1) == 1", "00\n10\n1 0\n",
     "11\n11\n2 0\n", "3:3:"},
    {"grid 2 2 -1..10 once 10\nrequire cell(2, 1) < 0", "10 3\n-1 0\n", "10 3\n-1 10\n",
     "expected \"count(grid, 10) == 1\""},
    {"grid 2 2 0..99 symmetric diagonal 0", "0 42\n42 0\n", "0 42\n41 0\n",
     "2:1: expected \"grid\" from 42 to 42"},
    {"grid 3 3 0..9 border 1 some 0", "1 1 1\n1 0 1\n1 1 1\n", "1 1 1\n1 0 2\n1 1 1\n", "2:5:"},
    {"repeat 2\ngrid 1 2 0..2 twice 2\nend", "2 2\n2 2\n", "2 2\n2 1\n", "2:3:"},
    {"graph 3 2 directed\nS:1..3 T:1..3\nrequire reaches(S, T)", "1 2\n2 3\n1 3\n",
     "1 2\n2 3\n3 1\n", "3:3:"},
    {"graph 4 2 zero\nrequire reaches(2, 0)", "0 1\n1 2\n", "0 1\n3 2\n", "it does not hold"},
    {"tree 3 binary \".\" letters rooted", "A . C\nB . .\nC B .\n", "B A C\nA . .\nC . .\n",
     "1:1: expected a parent"},
    {"tree 2 binary \".\" letters", "B A .\nA . .\n", "B 1 .\nA . .\n",
     "1:3: expected a vertex from . to B"},
    {"tree 3 binary \"-1\"", "2 1 3\n1 -1 -1\n3 -1 -1\n", "2 1 3\n1 -1 0\n3 -1 -1\n", "2:6:"},
    {"tree 3 binary \"-1\" zero", "2 1 0\n1 -1 -1\n0 -1 -1\n", "0 1 -1\n0 2 -1\n2 -1 -1\n",
     "2:1: expected a vertex to be distinct"},
    {"tree 3 binary \"0\" ordered W:1..9", "1 0 0 5\n2 1 3 5\n3 0 0 5\n",
     "1 0 0 5\n2 3 0 5\n3 2 0 5\n", "expected a tree"},
    {"let k:0..7\nN:2^k", "64\n", "48\n", "1:1: expected what fits some \"k\" from line 1"},
    {"let k:1..7\nlet M = 3*2^k\nN:M X:1..k", "12 2\n", "12 3\n",
     "1:4: expected \"X\" from 1 to 2"},
    {"let n:0..10^5\n\"[\" & A[n]:1..9 by \",\" & \"]\"\nB[n]:1..9", "[3,1]\n4 4\n", "[3,1]\n4\n",
     "2:2:"},
    {"let R:1..1000 C:1..1000\ngrid R C \".#\"\nK:1..R", ".#.\n...\n2\n", ".#.\n..\n2\n", "2:3:"},
    {"let n:1..10^6\nS:[ab]{n}\nT:[ab]{n}", "aba\nbbb\n", "aba\nbb\n", "2:1:"},
    {"repeat 2\nW:[A-Z]{1,8}\nend\nrequire different(W) <= 3", "ABA\nCB\n", "ABA\nCD\n", "2:1:"},
    {"A[4]:1..99\nrequire different(A) == 2", "5 7 5 5\n", "5 5 5 5\n", "1:7:"},
    {"end:1..5\nblank\nor:1..end", "2\n\n2\n", "2\n2\n", "2:1:"},
};

TEST(inputs_are_held_to_their_descriptions) {
    for (size_t i = 0; i < COUNT_OF(INPUTS); i++) {
        struct format *format = opened(INPUTS[i].source);
        const struct problem problem = problem_of_format(format);
        puri_error error = {0};
        if (problem.validate(format, text_of(INPUTS[i].legal), &error) != PURI_OK) {
            fail_msg("%s\ngave: %s", INPUTS[i].source, error_wording(&error).text);
        }
        problem.validate(format, text_of(INPUTS[i].illegal), &error);
        assert_says(INPUTS[i].source, &error, INPUTS[i].message);
        format_close(format);
    }
}

TEST(mistakes_get_their_line_and_a_suggestion) {
    static const char *const MISTAKES[][2] = {
        {"", "1:1: the description is empty"},
        {"format 2\nN:1..5", "1:8: this description is in format 2"},
        {"N:1..5\nrepaet N", "2:1: \"repaet\" is not a keyword; did you mean \"repeat\"?"},
        {"N:1..5 M:1..5\nA[n]:1..5", "2:3: no earlier item is called \"n\"; did you mean \"N\"?"},
        {"N:1..5\nrepeat N\nX:1..5", "2:1: this block is never closed"},
        {"N:1..5\ntree N\nend", "3:1: this `end` closes nothing"},
        {"1 ≤ N ≤ 100", "1:3: bounds are written N:1..100"},
        {"N M", "1:1: \"N\" is no item"},
        {"N:1-100", "1:3: a range is written with two dots"},
        {"N:2..5 M:1..N - 1", "1:15: a bound has no spaces"},
        {"N:", "1:3: expected a number or an earlier item's name, found the end of the line"},
        {"N:5..1", "1:3: nothing lies from 5 up to 1"},
        {"N:1..10^19", "does not fit in 64 bits"},
        {"N:1..2^63", "does not fit in 64 bits"},
        {"N:1..5/0", "divides by zero"},
        {"A[3]:1..5\nK:1..A", "2:6: \"A\" has many values"},
        {"A[3][3]:1..5", "1:1: a table is a row that repeats"},
        {"S:[a-z]{1,5} distinct", "1:14: for a word in which no letter comes twice"},
        {"S:[a-z()]{1,5} infix", "an expression has operands and operators"},
        {"S:[ab]{3} unique", "no input was found"},
        {"S:[a+]{4} infix", "no input was found"},
        {"N:1..5 # \xBF\xB9\nA:\xBF\xB9|no", "2:3: this word is not UTF-8"},
        {"S:[0,1]{5}", "1:4: nothing parts a set's characters"},
        {"S:[a-z, A-Z]{5}", "1:4: nothing parts"},
        {"S:[L|R]{5}", "1:4: nothing parts"},
        {"S:['a','b']{5}", "1:4: nothing parts"},
        {"grid 2 2 \". # J\"", "1:11: nothing parts"},
        {"S:[\\d]{5}", "1:5: a set lists single characters"},
        {"S:[A-z]{5}", "1:4: a set lists single characters"},
        {"N:[1-10]", "1:4: a set lists single characters"},
        {"N:[0..100]", "1:8: a set lists single characters"},
        {"S:[a-z]+", "1:8: expected the word's lengths"},
        {"S:[a-z]{1,5}\nrequire |S| < 3", "2:9: expected len(S)"},
        {"grid 2 2 \".#\" once \"J\"", "1:20: expected one of the grid's characters"},
        {"graph 3 2 conected", "1:11: \"conected\" is not a keyword; did you mean \"connected\"?"},
        {"T:00:00..23:59", "1:3: a time is two items that are joined"},
        {"N:01..100", "1:3: leading zeros fix the number of digits"},
        {"N:1..5 &", "expected an item after `&`"},
        {"N:1..5 M:1..5\ngrid N M \"01\" symmetric", "2:1: only a square grid"},
        {"N:1..5\nrequire N", "2:10: expected a comparison"},
        {"N:1..5\nrequire N > 5", "2:9: this can never hold"},
        {"N:5..9\nA[N]:1..4 distinct", "2:1: this can never hold"},
        {"N:2..5 M:11..20\nK:1..2\ngraph N M simple", "3:1: this can never hold"},
        {"A:1..10^9 B:1..10^9\nrequire A < B\nrequire B < A", "no input was found"},
        {"until \"0\"\nN:0..0\nend", "no input was found"},
        {"A[31000000]:1..9 sorted\nX:1..9\nrequire X*X == 7", "no input was found"},
        {"graph 4000 6000000 simple\nX:1..9\nrequire X*X == 7", "no input was found"},
        {"grid 7000 7000 \".#\"\nX:1..9\nrequire X*X == 7", "3:1: no input was found"},
        {"repeat 10^7\nX:1..9\nrequire X*X == 7\nend", "3:1: no input was found"},
        {"A[4e6]:1..10^6 distinct", "1:1: this can never hold"},
        {"graph 400 600000 simple", "1:1: this can never hold"},
        {"grid 7000 7000 \".#\"\nrequire count(grid, \"#\") > 10^8", "2:9: this can never hold"},
        {"A[10^7]:1..9\nrequire sum(A) < 10^6", "no input was found"},
        {"N:1..1000경", "does not fit in 64 bits"},
        {"require cell(1, 1) == 0", "comes after a grid"},
        {"N:1..5\nrequire reaches(1, N)", "comes after a graph"},
        {"grid 2 2 0..5 once 9", "1:20: expected one of the grid's numbers, from 0 to 5"},
        {"grid 2 2 a|b", "a grid holds characters or numbers"},
        {"tree 27 binary \".\" letters", "up to 26 vertices"},
        {"let S:[ab]{2}", "`let` takes single numbers"},
        {"let k:1..10^9\nN:2*k", "1:1: the values after `let` have too many"},
        {"graph 10^5 10^5 directed\nrepeat 10^5\nS:1..9\nrequire reaches(S, 1)\nend",
         "would take too long"},
        {"repeat 2\nN:1..5\nrequire answer < N\nend", "3:1: `answer` is all of the output"},
        {"N:1..answer", "no earlier item is called"},
        {"blank between", "opens the block"},
        {"N:1..5\nA[10^9]:1..5", "2:1: even the smallest input may be past 64 MB"},
        {"repeat 10^18\nrequire 1 < 2\nend", "1:1: even the smallest input"},
    };
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        puri_error error = {0};
        assert_null(format_open(text_of(MISTAKES[i][0]), &error));
        assert_says(MISTAKES[i][0], &error, MISTAKES[i][1]);
    }
}

TEST(a_large_least_input_is_no_reason_to_refuse) {
    static const char *const LARGE[] = {"grid 7000 7000 \".#\"\nL:1..9 R:1..9\nrequire L < R",
                                        "L:1..9 R:1..9\nrequire L * R == 35\ngrid 7000 7000 \".#\"",
                                        "grid 7000 7000 \".#\"\nrequire count(grid, \"#\") == 5",
                                        "N:1..7000 M:1..7000\nrequire N*M >= 4e7\ngrid N M \".#\"",
                                        "repeat 5000\nA[5000]:0..1\nend\nrequire count(A, 1) >= 1",
                                        "repeat 10^7\nL:1..9 R:1..9\nrequire L < R\nend",
                                        "A[6e6]:1..10^8 distinct\nK:1..10^8\nrequire K > max(A)",
                                        "S:[ab]{3e7,4e7}\nK:1..10^8\nrequire K == len(S)",
                                        "tree 3e6\nS:1..9 T:1..9\nrequire S != T"};
    for (size_t i = 0; i < COUNT_OF(LARGE); i++) {
        struct format *format = opened(LARGE[i]);
        const struct problem problem = problem_of_format(format);
        assert_in_range(count_shapes(problem.shapes), 3, 6);
        assert_int_equal(problem.suite[1].size, 0);
        format_close(format);
    }
}

static void assert_repeated_is_refused(const char *start, const char *piece, size_t times,
                                       const char *words) {
    struct writer source = {0};
    write_string(&source, start);
    while (times-- != 0) {
        write_string(&source, piece);
    }
    puri_error error = {0};
    assert_null(format_open(must_text(&source), &error));
    assert_says(piece, &error, words);
    writer_release(&source);
}

TEST(limits_are_kept) {
    assert_repeated_is_refused("", "repeat 1\n", 17, "17:1: blocks may nest 16 deep");
    assert_repeated_is_refused("", "N:1..5\n", 10000, "64 KB");
    assert_repeated_is_refused("N:1..", "(", 10000, "too long");
    assert_repeated_is_refused("N:1..5 M:1..N", "+N", 10000, "too long");
    assert_repeated_is_refused("N:1..5\n", "require sum(N) > 0\n", 65, "64 times");
}

TEST(pasted_inputs_are_respelt) {
    static const char *const PASTED[] = {"\xEF\xBB\xBF 2\t+02 \r\n\r\n1.5 -3\r\n. #\r\n#.",
                                         "2 2 1.50\xC2\xA0-3.00 .# #.\n\n"};
    struct format *format = opened("N:1..5 M:1..5\nA[N]:-9.00..9.00\ngrid N M \".#\"");
    struct writer out = {0};
    for (size_t i = 0; i < COUNT_OF(PASTED); i++) {
        assert_int_equal(format_respell(format, text_of(PASTED[i]), &out, NULL), PURI_OK);
        assert_true(same_text(must_text(&out), text_of("2 2\n1.50 -3.00\n.#\n#.\n")));
    }
    puri_error error;
    assert_int_equal(format_respell(format, text_of("1 1\r\n\r\n12\r\n."), &out, &error),
                     PURI_INVALID_INPUT);
    assert_error_text(&error, "3:1: expected \"A\" from -9.00 to 9.00, found \"12\"");
    writer_release(&out);
    format_close(format);
}

static bool is_listed(const struct problem *problem, const char *input) {
    struct writer out = {0};
    bool is_found = false;
    for (uint64_t i = 0; !is_found && problem->enumerate(problem->self, i, &out) == CANDIDATE_READY;
         i++) {
        is_found = same_text(must_text(&out), text_of(input));
    }
    writer_release(&out);
    return is_found;
}

TEST(tiny_inputs_lie_near_zero_and_at_both_ends) {
    struct format *format = opened("N:1..10^5\nA[N]:-10^9..10^9");
    const struct problem problem = problem_of_format(format);
    assert_false(problem.enumerates_all);
    for (int all = 0; all < 81; all++) {
        char input[32];
        snprintf(input, sizeof input, "4\n%d %d %d %d\n", all % 3 - 1, all / 3 % 3 - 1,
                 all / 9 % 3 - 1, all / 27 - 1);
        assert_true(is_listed(&problem, input));
    }
    assert_true(is_listed(&problem, "3\n1000000000 999999999 1000000000\n"));
    assert_true(is_listed(&problem, "2\n-1000000000 -999999999\n"));
    format_close(format);
}

/* A generator that gave up would fall back on one small input, which is legal too. */
TEST(hard_conditions_are_met_at_full_size) {
    static const struct {
        const char *source;
        size_t least_bytes;
    } HARD[] = {
        {"T:1..100\nrepeat T\nN:1..5000\nA[N]:1..9\nrequire sum(N) <= 5000\nend", 10000},
        {"N:1..5000\nA[N]:1..10^9\nrequire sum(A) == 10^6", 10000},
        {"N:1..5000\nP[N]:1..N distinct", 20000},
        {"N:1..2500\nrepeat N distinct\nX:1..50 Y:1..50\nend", 10000},
        {"N:2..100 M:1..10^5\ngraph N M simple connected", 500},
        {"N:2..5000\nrepeat N\nL:1..N R:1..N\nrequire L < R\nend", 20000},
        {"N:1..5000 M:1..5000\nrequire N*M <= 20000\ngrid N M \".#\"\nrequire count(grid, \"#\") "
         "== 3",
         5000},
        {"N:1..100\nrepeat N\nA[N]:0..2\nend\nrequire 2 <= count(A, 2) <= 10", 20000},
        {"S:[()]{2,5000} balanced", 5000},
        {"S:[A-Z+*()]{1,5000} infix", 5000},
        {"S:[0-9+()]{1,5000} infix 2", 5000},
        {"N:1..4999\nS:[0-9+*]{N} infix", 5000},
        {"S:[a-z]{1,5000} unique", 27},
        {"N:1..99\nR:1..N C:1..N\ngrid N N \".#\"\nrequire cell(R, C) == \"#\" and cell(1, 1) != "
         "\".\"",
         9000},
        {"N:1..99\ngrid N N \".#S\" once \"S\"\nR:1..N C:1..N\nrequire cell(R, C) == \"S\"", 9000},
        {"N:3..99\ngrid N N 0..9 border 1 once 9 twice 5\nrequire cell(2, 2) == 0", 19000},
        {"N:2..99\ngrid N N 0..10^6 symmetric diagonal 0", 19000},
        {"N:2..2000 M:1..1000\nS:1..N T:1..N\ngraph N M directed\nrequire S != T and reaches(S, T)",
         1000},
        {"N:2..2000 M:500..1000\ngraph N M acyclic\nS:1..N T:1..N\nrequire S != T and reaches(S, "
         "T)",
         4000},
        {"N:1..2000\ntree N binary \"-1\"", 20000},
        {"let k:0..7\nN:2^k\ngrid N N \"01\"", 16000},
        {"let n:1..5000\n\"[\" & A[n]:1..9 by \",\" & \"]\"", 10000},
        {"N:1..500\nrepeat N\nW:[A-Z]{8}\nend\nrequire different(W) <= 10", 4500},
        {"S:[a-z]{1,5000}\nrequire different(S) == 3", 5000},
        {"N:1..5000\nA[N]:1..10^9\nrequire 2 <= different(A) <= 5", 10000},
    };
    struct writer out = {0};
    for (size_t i = 0; i < COUNT_OF(HARD); i++) {
        struct format *format = opened(HARD[i].source);
        const struct problem problem = problem_of_format(format);
        for (size_t shape = 1; shape <= 2; shape++) {
            problem.generate(format, &problem.shapes[shape], 1, (size_t)problem.size->max, &out,
                             NULL);
            assert_int_equal(problem.validate(format, must_text(&out), NULL), PURI_OK);
            if (out.length < HARD[i].least_bytes) {
                fail_msg("%s\ngave %zu bytes of %s", HARD[i].source, out.length,
                         problem.shapes[shape].name);
            }
        }
        format_close(format);
    }
    writer_release(&out);
}

/* Replaces `out` with an input at the greatest size, and a NUL. */
static void make_largest(const struct format *format, const struct shape *shape, uint64_t seed,
                         struct writer *out) {
    const struct problem problem = problem_of_format(format);
    assert_int_equal(problem.generate(format, shape, seed, (size_t)problem.size->max, out, NULL),
                     PURI_OK);
    assert_int_equal(problem.validate(format, must_text(out), NULL), PURI_OK);
    write_char(out, '\0');
}

TEST(a_list_of_words_is_not_one_of_cases) {
    static const char *const LISTS[] = {"N:1..500\nrepeat N\nS:[a-z]{1,50}\nend",
                                        "N:1..500\nrepeat N distinct\nS:[a-z]{1,50}\nend",
                                        "until \"0\"\nS:[a-z]{1,50}\nend"};
    struct writer out = {0};
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        struct format *format = opened(LISTS[i]);
        size_t short_lists = 0;
        for (const struct shape *shape = problem_of_format(format).shapes; shape->name; shape++) {
            make_largest(format, shape, 1, &out);
            size_t words = 0;
            uint64_t lengths = 0;
            for (const char *at = out.buffer; *at != '\0'; at = strchr(at, '\n') + 1) {
                words++;
                lengths |= (uint64_t)1 << strcspn(at, "\n");
            }
            short_lists += words < 20;
            if (strcmp(shape->name, "random") == 0) {
                assert_true(words >= 500);
                assert_true(__builtin_popcountll(lengths) >= 45);
            }
        }
        assert_in_range(short_lists, 2, 4);
        format_close(format);
    }
    writer_release(&out);
}

TEST(sizes_under_one_limit_share_it_in_varied_ways) {
    static const struct {
        const char *source;
        const char *starts[3];
    } LIMITS[] = {
        {"N:1..900 M:1..900\nrequire N*M <= 900\ngrid N M \".#\"",
         {"900 1\n", "30 30\n", "1 900\n"}},
        {"N:1..900 M:1..900/N\ngrid N M \".#\"", {"900 1\n", "30 30\n", "1 900\n"}},
        {"N:1..99 M:1..99\nrequire 100 >= N+M\nA[N]:1..9\nB[M]:1..9",
         {"99 1\n", "50 50\n", "1 99\n"}},
    };
    struct writer out = {0};
    for (size_t i = 0; i < COUNT_OF(LIMITS); i++) {
        struct format *format = opened(LIMITS[i].source);
        for (size_t shape = 1; shape <= 2; shape++) {
            unsigned found = 0;
            for (uint64_t seed = 1; seed <= 40; seed++) {
                make_largest(format, &problem_of_format(format).shapes[shape], seed, &out);
                unsigned which = 0;
                for (; which < 3; which++) {
                    /* Only `maximum` must give the second size all that is left. */
                    const char *start = LIMITS[i].starts[which];
                    if (!strncmp(out.buffer, start, strcspn(start, shape == 1 ? "\n" : " ") + 1)) {
                        break;
                    }
                }
                found |= 1U << which;
            }
            assert_int_equal(found, 0xF); /* all three, and something else */
        }
        format_close(format);
    }
    writer_release(&out);
}

static const struct shape *shape_named(const struct format *format, const char *name) {
    const struct shape *shape = problem_of_format(format).shapes;
    while (shape->name && strcmp(shape->name, name) != 0) {
        shape++;
    }
    assert_non_null(shape->name);
    return shape;
}

TEST(hard_shapes_line_up_structure_order_and_weights) {
    static const char PAIRS[] = "N:1..9 M:1..6\nrepeat M\nop:0..0 A:1..N B:1..N\nend";
    static const char ROADS[] = "N:1..4 M:1..6\ngraph N M directed W:0..100\nS:1..N T:1..N";
    static const char WORDS[] = "T:[a-z]{1,8}\nP:[a-z]{1,5}";
    static const char *const HARD[][3] = {
        {PAIRS, "chained", "9 6\n0 1 2\n0 2 3\n0 3 4\n0 1 2\n0 1 2\n0 1 2\n"},
        {PAIRS, "chained-down", "9 6\n0 8 9\n0 7 8\n0 6 7\n0 8 9\n0 8 9\n0 8 9\n"},
        {"repeat 2\nL:0..64 R:0..64\nend", "wide-pairs", "0 64\n2 62\n"},
        {ROADS, "long-path", "4 3\n1 2 100\n2 3 100\n3 4 100\n1 4\n"},
        {ROADS, "rising-path", "4 6\n1 2 0\n2 3 33\n3 4 66\n1 2 100\n1 2 100\n1 2 100\n1 4\n"},
        {ROADS, "falling-path", "4 6\n3 4 0\n2 3 33\n1 2 66\n3 4 100\n3 4 100\n3 4 100\n1 4\n"},
        {ROADS, "shortcuts", "4 6\n1 4 100\n1 3 66\n2 4 66\n1 2 0\n2 3 0\n3 4 0\n1 4\n"},
        {ROADS, "hubs", "4 6\n1 2 66\n1 2 33\n1 2 0\n2 4 100\n2 3 100\n2 4 100\n1 4\n"},
        {"N:1..5 M:1..9\nS:0..N-1\ngraph N M simple zero W:1..9", "hubs",
         "5 9\n0\n0 1 3\n0 2 5\n3 4 9\n1 3 5\n2 3 1\n"},
        {"N:1..5 M:1..9\ngraph N M acyclic\nT:1..N", "diamonds",
         "5 6\n1 2\n1 3\n2 4\n2 5\n3 4\n3 5\n5\n"},
        {WORDS, "nested", "aaaabbbb\nab\n"},
        {WORDS, "near-match", "aaaaaaaa\naaba\n"},
        {"N:1..8 M:1..8\nT:[01]{N}\nP:[01]{M}", "full-match", "8 4\n00000000\n0000\n"},
    };
    struct writer out = {0};
    for (size_t i = 0; i < COUNT_OF(HARD); i++) {
        struct format *format = opened(HARD[i][0]);
        make_largest(format, shape_named(format, HARD[i][1]), 1, &out);
        if (!text_opens_with(must_text(&out), HARD[i][2])) {
            fail_msg("%s\ngave as %s:\n%s", HARD[i][0], HARD[i][1], out.buffer);
        }
        format_close(format);
    }
    writer_release(&out);
}

TEST(points_are_put_on_one_line) {
    struct format *format = opened("repeat 3\nX:-10^6..10^6 Y:-10^6..10^6\nend");
    struct writer out = {0};
    size_t in_line = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        make_largest(format, shape_named(format, "aligned"), seed, &out);
        long long at[6];
        char *next = out.buffer;
        for (size_t i = 0; i < COUNT_OF(at); i++) {
            at[i] = strtoll(next, &next, 10);
        }
        in_line += (at[2] - at[0]) * (at[5] - at[1]) == (at[3] - at[1]) * (at[4] - at[0]);
    }
    assert_in_range(in_line, 10, 20);
    writer_release(&out);
    format_close(format);
}

TEST(a_word_is_often_a_piece_of_the_one_before) {
    struct format *format = opened("T:[a-z]{20,30}\nP:[a-z]{2,30}");
    struct writer out = {0};
    size_t pieces = 0;
    for (uint64_t seed = 1; seed <= 200; seed++) {
        make_largest(format, shape_named(format, "mixed"), seed, &out);
        const char *text = strtok(out.buffer, "\n");
        pieces += strstr(text, strtok(NULL, "\n")) != NULL;
    }
    assert_in_range(pieces, 20, 100);
    writer_release(&out);
    format_close(format);
}

TEST(nearly_balanced_brackets_may_cross) {
    struct format *format = opened("S:[()[]]{1,5}");
    const struct shape *shape = shape_named(format, "balanced");
    struct writer out = {0};
    size_t crossed = 0;
    for (uint64_t seed = 1; seed <= 200; seed++) {
        make_largest(format, shape, seed, &out);
        crossed += strcmp(out.buffer, "([)]\n") == 0 || strcmp(out.buffer, "[(])\n") == 0;
    }
    assert_in_range(crossed, 10, 100);
    writer_release(&out);
    format_close(format);
}

TEST(sizes_share_the_room) {
    struct format *format = opened("T:1..100\nrepeat T\nR:1..1000 C:1..1000\ngrid R C \".#\"\nend");
    const struct problem problem = problem_of_format(format);
    struct writer out = {0};
    problem.generate(format, &problem.shapes[1], 1, 1000, &out, NULL);
    assert_int_equal(format_shared_megabytes(format), 8);
    assert_in_range(out.length, 7000000, 8000000);
    assert_memory_equal(out.buffer, "100\n", 4);
    writer_release(&out);
    format_close(format);
}

static void assert_shrinks(const char *source, const char *input, const char *needle,
                           const char *least) {
    struct format *format = opened(source);
    const struct problem problem = problem_of_format(format);
    struct writer best = {0};
    struct writer next = {0};
    write_string(&best, input);
    enum candidate candidate = CANDIDATE_SKIPPED;
    for (size_t step = 0; candidate != CANDIDATE_NONE_LEFT; step++) {
        candidate = simpler_than(&problem, must_text(&best), step, &next);
        write_char(&next, '\0');
        if (candidate == CANDIDATE_READY && strstr(next.buffer, needle)) {
            best.length = 0;
            write_string(&best, next.buffer);
            step = SIZE_MAX;
        }
    }
    write_char(&best, '\0');
    assert_string_equal(best.buffer, least);
    writer_release(&best);
    writer_release(&next);
    format_close(format);
}

TEST(shrinking_keeps_counts_references_and_guarantees) {
    assert_shrinks("N:1..9\nA[N]:1..99\nB[N]:1..99\nK:1..N", "3\n5 77 6\n7 8 9\n3\n", "77",
                   "1\n1\n77\n1\n");
    assert_shrinks(
        "N:2..9 M:1..20\ngraph N M simple connected W:1..99\nS:1..N T:1..N\nrequire S != T",
        "5 5\n1 2 3\n2 3 4\n3 4 77\n4 5 6\n5 1 7\n2 5\n", "77", "2 1\n1 2 77\n1 2\n");
    assert_shrinks("R:1..9 C:1..9\ngrid R C \".#JX\" once \"J\"", "3 3\n#.J\n.##\nX#.\n", "X",
                   "2 1\nJ\nX\n");
    assert_shrinks("until \"0\"\nN:1..9\nP[N]:1..N distinct\nend", "2\n2 1\n5\n4 1 3 2 5\n0\n",
                   "3 2", "3\n1 3 2\n0\n");
    assert_shrinks("N:1..26\ntree N binary \".\" letters rooted W:1..99",
                   "5\nA B C 4\nB D . 5\nC . E 6\nD . . 77\nE . . 8\n", "77", "1\nA . . 77\n");
    assert_shrinks("N:1..9\ntree N binary \"-1\"", "4\n3 1 -1\n1 -1 4\n2 -1 -1\n4 2 -1\n", "-1 2",
                   "2\n1 -1 2\n2 -1 -1\n");
    assert_shrinks("let k:0..3\nN:2^k\nA[N]:1..99", "8\n5 6 7 8 9 77 3 4\n", "77", "1\n77\n");
    assert_shrinks("N:1..9\ngrid N N 0..99 symmetric diagonal 0", "3\n0 5 6\n5 0 77\n6 77 0\n",
                   "77", "2\n0 77\n77 0\n");
    assert_shrinks("N:2..9 M:1..9\ngraph N M directed W:1..99\nrequire reaches(1, N)",
                   "4 3\n1 3 5\n3 2 77\n2 4 6\n", "77", "2 1\n1 2 77\n");
    assert_shrinks("N:1..9\nR:1..N C:1..N\ngrid N N \".#X\"\nrequire cell(R, C) == \"#\"",
                   "3\n3 2\n.X#\n##.\n.#.\n", "X", "2\n2 2\n.X\n.#\n");
    assert_shrinks("N:12345..10^9", "987654321\n", "", "20000\n");
}

/* Replaces `draft` with one that has no marks, and a NUL. */
static void draft_unmarked(const char *sample, struct writer *draft) {
    assert_int_equal(format_draft(text_of(sample), draft, NULL), PURI_OK);
    write_char(draft, '\0');
    for (char *mark; (mark = strstr(draft->buffer, " # guess\n"));) {
        const char *end = strchr(mark, '\n');
        while (mark[-1] == ' ') {
            mark--;
        }
        memmove(mark, end, strlen(end) + 1);
    }
}

TEST(drafts_find_the_structure) {
    static const char *const DRAFTS[][2] = {
        {"5\r\n3 1 4 1 5 \r\n", "A[N]:1..100"},
        {"3 4\n0 0 -1 0\n0 1 0 0\n0 0 0 0\n", "grid N M -1..1"},
        {"2\n3 2\n.#.\n..@\n1 1\n@\n", "  grid M N [.#@]"},
        {"4 3\n1 2 10\n2 3 20\n3 4 5\n1 4\n", "graph N M C:1..100"},
        {"4\n1 2\n2 3\n2 4\n", "tree N"},
        {"3\npush 1\npop\npush 7\n", "    \"push\" A:1..100"},
        {"1 2\n3 4\n0 0\n", "until \"0 0\""},
        {"2\n3 1 2 3\n1 9\n", "  A:1..100 B[A]:1..100"},
        {"7 2 1 4 5 1 3 3\n4 9 9 9 9\n0\n", "  N:1..100 A[N]:1..100"},
        {"3\n7\n3 8\n8 1 0\n", "repeat N\n  A[i]:0..100"},
        {"4 3 2\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 1 0 0\n0 0 0 0\n0 0 0 0\n", "grid M*K N 0..1"},
        {"2\n09:10 kim\n23:59 lee\n", "  A:00..23 & \":\" & A_m:00..59 B:[a-z]"},
        {"0 3 5 1 1\n7 8 2 1 1\n1 6 0 1 1\n9 9 9 9 9\n4 3 2 1 0\n", "grid 5 5 0..100"},
        {"10300\n02000\n80000\n00004\n50000\n", "grid 5 5 [0-9]"},
        {"2\n3 3 1\n1 2 2\n1 3 4\n2 3 1\n3 1 3\n3 2 1\n1 2 3\n2 3 4\n3 1 8\n",
         "repeat T\n  N:1..100 M:1..100 K:1..100\n  graph N M C:1..100\n  graph N K"},
        {"2\n1.50 2.25\n", "A[N]:0.00..100.00"},
        {"1 1\n0\n2 2\n0 1\n1 0\n0 0\n", "until \"0 0\"\n  N:1..100 M:1..100\n  grid N M 0..1"},
        {"1 1\n0\n2 2\n0 1\n1 0\n3 2\n1 1 1\n1 0 1\n0 0\n", "  grid M N 0..1"},
        {"2\n1\n5\n3\n1 2 3\n", "repeat T\n  N:1..100\n  A[N]:1..100"},
        {"2\n홍길동 10\n김 007\n", "repeat N\n  A:\"홍길동\"|\"김\" B:["},
        {"3\n김\nLee\n박\n", "repeat N\n  A:\"김\"|\"Lee\"|\"박\"\n"},
        {" \n one line\n and more\n", "A:[a-z ]{1,100}"},
        {"4\n가 나 가 다\n", "A[N]:\"가\"|\"나\"|\"다\"\n"},
    };
    struct writer draft = {0};
    struct writer out = {0};
    for (size_t i = 0; i < COUNT_OF(DRAFTS); i++) {
        draft_unmarked(DRAFTS[i][0], &draft);
        if (!strstr(draft.buffer, DRAFTS[i][1])) {
            fail_msg("%s\ngave:\n%s", DRAFTS[i][0], draft.buffer);
        }
        struct format *format = opened(draft.buffer);
        assert_int_equal(format_respell(format, text_of(DRAFTS[i][0]), &out, NULL), PURI_OK);
        format_close(format);
    }
    assert_int_equal(format_draft(text_of("2\n\1z 1\nb\n"), &draft, NULL), PURI_INVALID_INPUT);
    writer_release(&draft);
    writer_release(&out);
}

/* Whether it was saved on Windows or not, the sample comes back as it was. */
TEST(drafts_keep_empty_lines_and_leading_spaces) {
    static const char *const DRAFTS[][2] = {
        {"2\n\n5 6\n\n7 8\n", "repeat T\n  blank\n  N:1..100 M:1..100\nend"},
        {"2\n5 6\n\n7 8\n\n", "  N:1..100 M:1..100\n  blank\nend"},
        {"2\n2\n5 6\n\n3\n7 8 9\n", "repeat T\n  blank between\n  N:1..100\n  A[N]:1..100\nend"},
        {"2 3\n.#.\n...\n\n3 2\n..\n#.\n##\n\n0 0\n", "  grid N M [.#]\n  blank\nend"},
        {"3\n\n\n4 5 6\n", "N:1..100\nblank\nblank\nA[N]"},
        {" we split lines\n", "A:[a-z ]{1,100}"},
        {"2\n  two words\nand 3 more \n", "repeat N\n  A:[a-z3 ]{1,100}"},
        {"2 5\n  *  \n * * \n", "repeat N\n  A:[* ]{M}"},
        {"3\n  7\n 3 8\n8 1 0\n", "  indent:[ ]{0,2} & A[i]:0..100"},
        {" 3\n push 1\n pop\n push 2\n", "    indent:[ ]{0,1} & \"pop\""},
        {"2\n 김 10\n박 20\n", "  indent:[ ]{0,1} & A:"},
    };
    struct writer draft = {0};
    struct writer out = {0};
    for (size_t i = 0; i < 2 * COUNT_OF(DRAFTS); i++) {
        struct writer sample = {0};
        for (const char *at = DRAFTS[i / 2][0]; *at != '\0'; at++) {
            write_format(&sample, *at == '\n' && i % 2 == 1 ? "\r%c" : "%c", *at);
        }
        write_char(&sample, '\0');
        draft_unmarked(sample.buffer, &draft);
        if (!strstr(draft.buffer, DRAFTS[i / 2][1])) {
            fail_msg("%s\ngave:\n%s", sample.buffer, draft.buffer);
        }
        struct format *format = opened(draft.buffer);
        assert_int_equal(format_respell(format, text_of(sample.buffer), &out, NULL), PURI_OK);
        write_char(&out, '\0');
        assert_string_equal(out.buffer, DRAFTS[i / 2][0]);
        format_close(format);
        writer_release(&sample);
    }
    writer_release(&draft);
    writer_release(&out);
}

TEST(a_line_is_a_guess_until_its_mark_is_deleted) {
    struct format *format = opened("format 1\r\n# guess\r\nN:1..100      # guess \r\n"
                                   "K:1..9 # guess the number\nS:[#g]{2} #추측: 예제\n"
                                   "repeat N\n\tA:1..9 # \xC3\xDF\xC3\xF8\nend\nB:1..9 # checked");
    static const struct guess EXPECTED[] = {{3, "N:1..100"}, {5, "S:[#g]{2}"}, {7, "A:1..9"}};
    const struct guess *guess = problem_of_format(format).guesses;
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++, guess++) {
        assert_int_equal(guess->line, EXPECTED[i].line);
        assert_string_equal(guess->text, EXPECTED[i].text);
    }
    assert_null(guess->text);
    format_close(format);
    format = opened("N:1..100 # checked");
    assert_null(problem_of_format(format).guesses);
    format_close(format);
}

TEST(an_answer_is_held_to_its_bounds) {
    struct format *format = opened("N:1..99\nrequire -1 <= answer <= N and answer != \"NO\"");
    static const char *const ALLOWED[] = {"7\n", "", "YES\n-1 0 6.5\r\n", "7.000"};
    static const char *const FORBIDDEN[] = {"8\n",  "1 2\n-2", "NO\n",
                                            "7.01", "-1.5",    "99999999999999999999"};
    const struct problem problem = problem_of_format(format);
    for (size_t i = 0; i < COUNT_OF(ALLOWED); i++) {
        assert_true(problem.allows_answer(problem.self, text_of("7\n"), text_of(ALLOWED[i])));
    }
    for (size_t i = 0; i < COUNT_OF(FORBIDDEN); i++) {
        assert_false(problem.allows_answer(problem.self, text_of("7\n"), text_of(FORBIDDEN[i])));
    }
    assert_int_equal(problem.validate(problem.self, text_of("7\n"), NULL), PURI_OK);
    format_close(format);
}

/* Users store descriptions, so these two files are never changed. */
TEST(version_1_still_opens) {
    struct file source;
    struct file input;
    assert_int_equal(file_load("tests/formats/version-1.format", &source), EXIT_DONE);
    assert_int_equal(file_load("tests/formats/version-1.in", &input), EXIT_DONE);
    struct format *format = format_open(source.text, NULL);
    assert_non_null(format);
    assert_int_equal(problem_of_format(format).validate(format, input.text, NULL), PURI_OK);
    format_close(format);
    file_release(&source);
    file_release(&input);
}

TEST(the_examples_accept_what_their_problems_make) {
    struct writer input = {0};
    for (const struct problem *const *each = all_problems(); *each; each++) {
        char path[64];
        snprintf(path, sizeof path, "examples/formats/%s.format", (*each)->core->slug);
        struct file source;
        assert_int_equal(file_load(path, &source), EXIT_DONE);
        struct format *format = format_open(source.text, NULL);
        const struct problem described = problem_of_format(format);
        const struct problem own = **each;
        for (uint64_t i = 1; own.example(own.self, i, &input) == CANDIDATE_READY; i++) {
            assert_int_equal(described.validate(format, must_text(&input), NULL), PURI_OK);
        }
        for (const struct shape *shape = own.shapes; shape->name; shape++) {
            own.generate(own.self, shape, 1, shape == own.shapes ? SIZE_MAX : 60, &input, NULL);
            assert_int_equal(described.validate(format, must_text(&input), NULL), PURI_OK);
        }
        format_close(format);
        file_release(&source);
    }
    writer_release(&input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inputs_are_held_to_their_descriptions),
        cmocka_unit_test(mistakes_get_their_line_and_a_suggestion),
        cmocka_unit_test(a_large_least_input_is_no_reason_to_refuse),
        cmocka_unit_test(limits_are_kept),
        cmocka_unit_test(pasted_inputs_are_respelt),
        cmocka_unit_test(tiny_inputs_lie_near_zero_and_at_both_ends),
        cmocka_unit_test(hard_conditions_are_met_at_full_size),
        cmocka_unit_test(a_list_of_words_is_not_one_of_cases),
        cmocka_unit_test(sizes_under_one_limit_share_it_in_varied_ways),
        cmocka_unit_test(hard_shapes_line_up_structure_order_and_weights),
        cmocka_unit_test(points_are_put_on_one_line),
        cmocka_unit_test(a_word_is_often_a_piece_of_the_one_before),
        cmocka_unit_test(nearly_balanced_brackets_may_cross),
        cmocka_unit_test(sizes_share_the_room),
        cmocka_unit_test(shrinking_keeps_counts_references_and_guarantees),
        cmocka_unit_test(drafts_find_the_structure),
        cmocka_unit_test(drafts_keep_empty_lines_and_leading_spaces),
        cmocka_unit_test(a_line_is_a_guess_until_its_mark_is_deleted),
        cmocka_unit_test(an_answer_is_held_to_its_bounds),
        cmocka_unit_test(version_1_still_opens),
        cmocka_unit_test(the_examples_accept_what_their_problems_make)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
