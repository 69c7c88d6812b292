/* The edits that a table can state: a token for its sister, and a pattern for its replacements. */
#include "language/edits/proposals.h"
#include "text/text_lines.h"

enum { NOT_C = ANY & ~DIALECT_C, NEIGHBOURS = 4 };

/* Each may stand for any other. */
static const struct sisters {
    unsigned dialects;
    int cost;
    const char *spellings;
} SISTERS[] = {
    {ANY, 10, "< <="},
    {ANY, 10, "> >="},
    {ANY, 18, "== !="},
    {ANY, 26, "< >"},
    {ANY, 26, "<= >="},
    {ANY, 28, "== <= >="},
    {ANY, 36, "< <= > >= == !="},
    {JAVASCRIPT, 18, "=== !=="},
    {JAVASCRIPT, 26, "=== =="},
    {JAVASCRIPT, 26, "!== !="},
    {JAVASCRIPT, 34, "=== <= >="},
    {BRACED, 18, "&& ||"},
    {PYTHON | CXX, 18, "and or"},
    {ANY, 24, "+ -"},
    {ANY, 38, "+ *"},
    {BRACED, 34, "* / %"},
    {PYTHON, 14, "/ //"},
    {PYTHON, 34, "* // %"},
    {UNTYPED, 38, "* **"},
    {PYTHON, 24, "^ **"},
    {ANY, 34, "| ^"},
    {BRACED, 28, "++ --"},
    {ANY, 28, "+= -="},
    {ANY, 38, "+= *="},
    {PYTHON, 14, "/= //="},
    {ANY, 20, "break continue"},
    {PYTHON, 24, "True False"},
    {BRACED, 24, "true false"},
    {ANY, 18, "min max"},
    {ANY, 20, "floor ceil round"},
    {ANY, 20, "lower_bound upper_bound"},
    {PYTHON, 20, "bisect_left bisect_right"},
    {PYTHON, 22, "any all"},
    {PYTHON, 22, "upper lower capitalize"},
    {PYTHON, 22, "pop popleft"},
    {PYTHON, 26, "append appendleft extend"},
    {PYTHON, 20, "copy deepcopy"},
    {PYTHON, 22, "find rfind"},
    {PYTHON, 24, "strip rstrip lstrip"},
    {PYTHON, 30, "int float"},
    {PYTHON, 30, "list set sorted"},
    {PYTHON, 30, "len sum max"},
    {PYTHON, 26, "permutations combinations combinations_with_replacement"},
    {PYTHON, 22, "if elif"},
    {CXX, 24, "first second"},
    {CXX, 24, "front back"},
    {CXX, 26, "push_back push_front"},
    {CXX, 26, "pop_back pop_front"},
    {CXX, 22, "sort stable_sort"},
    {NATIVE, 22, "abs fabs llabs"},
    {NATIVE, 24, "tolower toupper"},
    {JAVA, 20, "print println"},
    {JAVA, 20, "err out"},
    {JAVA, 24, "next nextLine"},
    {JAVA, 24, "pollFirst pollLast"},
    {JAVA, 24, "peekFirst peekLast"},
    {JAVA, 24, "addFirst addLast"},
    {JAVA | JAVASCRIPT, 22, "indexOf lastIndexOf"},
    {JAVA | JAVASCRIPT, 22, "toLowerCase toUpperCase"},
    {JAVASCRIPT, 22, "shift pop"},
    {JAVASCRIPT, 26, "push unshift"},
    {JAVASCRIPT, 22, "some every"},
    {JAVASCRIPT, 22, "slice splice"},
    {JAVASCRIPT, 22, "replace replaceAll"},
    {JAVASCRIPT, 24, "of in"},
    {JAVASCRIPT, 24, "const let"},
};

/* A pattern is tokens and holes, parted by spaces:
 *     $o $p $q  an operand              $n $m  one that may be a number     $v  a variable
 *     $e     a whole sum or product     $x     one that does not end in a number
 *     $c $d  a side of `and` or `or`    $a $b  an argument
 *     $l     all up to the bracket      $k     a number as it is written    $t  a whole test
 * In a replacement, $w and $y are each of the numeric variables nearby. */
static const struct rewrite {
    unsigned dialects;
    int cost;
    const char *pattern;
    const char *replacements[5];
} REWRITES[] = {
    /* Off by one. */
    {ANY, 9, "$n + 1", {"$n"}},
    {ANY, 9, "$n - 1", {"$n"}},
    {ANY, 12, "1 + $n", {"$n"}},
    {ANY, 27, "$x", {"$x + 1", "$x - 1"}},
    {PYTHON, 14, "range ( $x )", {"range($x + 1)", "range($x - 1)"}},
    {PYTHON, 14, "range ( $a , $x )", {"range($a, $x + 1)", "range($a, $x - 1)"}},
    {PYTHON, 20, "range ( $a )", {"range(1, $a)"}},
    {PYTHON, 24, "range ( $x )", {"range(1, $x + 1)", "range($x - 1, -1, -1)"}},
    {PYTHON, 15, "range ( 1 , $a )", {"range($a)"}},
    {PYTHON, 24, "range ( 1 , $n + 1 )", {"range($n)"}},
    {BRACED, 30, "= 0 ; $o < $e ;", {"= 1; $o <= $e;"}},
    {BRACED, 30, "= 1 ; $o <= $e ;", {"= 0; $o < $e;"}},
    {BRACED, 34, "$o ++", {"++$o"}},
    {BRACED, 34, "++ $o", {"$o++"}},

    /* Arithmetic. */
    {ANY, 27, "$n / $m", {"($n + $m - 1) / $m", "($n - 1) / $m", "($n + 1) / $m"}},
    {ANY, 22, "$n / $m + 1", {"($n + $m - 1) / $m"}},
    {PYTHON, 32, "$n // $m", {"int($n / $m)"}},
    {PYTHON, 13, "int ( $n / $m )", {"$n // $m"}},
    {PYTHON, 20, "math . ceil ( $n / $m )", {"($n + $m - 1) // $m"}},
    {PYTHON, 20, "math . floor ( $n / $m )", {"$n // $m"}},
    {PYTHON, 24, "round ( $a )", {"int($a + 0.5)"}},
    {PYTHON, 24, "round ( $a , $k )", {"f\"{$a:.$kf}\"", "round($a + 1e-9, $k)"}},
    {PYTHON, 30, "int ( $a )", {"round($a)"}},
    {PYTHON, 36, "$n / $m", {"int($n / $m)", "($n + $m - 1) // $m"}},
    {JAVASCRIPT, 20, "$n / $m", {"Math.floor($n / $m)", "Math.ceil($n / $m)"}},
    {TYPED, 30, "$n / $m", {"(double)$n / $m"}},
    {NATIVE, 20, "$n * $m", {"1LL * $n * $m"}},
    {JAVA, 20, "$n * $m", {"(long)$n * $m"}},
    {NATIVE, 20, "1 << $n", {"1LL << $n"}},
    {JAVA, 20, "1 << $n", {"1L << $n"}},
    {NATIVE, 22, "pow ( $l )", {"(long long)pow($l)", "llround(pow($l))"}},
    {JAVA, 22, "Math . pow ( $l )", {"(long)Math.pow($l)"}},
    {PYTHON, 30, "10 ** $k", {"10**20", "10**9"}},
    {ANY, 26, "= $n + $m", {"= ($n + $m) % $M"}},
    {ANY, 28, "$n += $e", {"$n = ($n + $e) % $M"}},
    {ANY, 32, "$n * $m", {"$n * $m % $M"}},
    {ANY, 26, "( $n )", {"($n % $M)"}},
    {ANY, 30, "( $e )", {"(($e) % $M)"}},
    {ANY, 28, "return $n", {"return $n % $M"}},
    {CXX, 26, "<< $n", {"<< $n % $M"}},
    {NATIVE, 28, ", $n )", {", $n % $M)"}},
    {ANY, 30, "$n - $m ) %", {"$n - $m + $M) %"}},
    {TYPED, 36, "( int ) $o", {"$o"}},
    {JAVA, 24, "( int ) $o", {"(long)$o"}},
    {ANY, 36, "$n % $m", {"($n % $m + $m) % $m", "($n - 1) % $m + 1"}},
    {ANY, 32, "$n - $m", {"abs($n - $m)", "$m - $n"}},
    {ANY, 38, "$n - $m", {"($n - $m)", "$n", "$m"}},
    {ANY, 38, "$n + $m", {"($n + $m)", "$n", "$m"}},
    {ANY, 40, "$n * $m", {"$n", "$m"}},
    {ANY, 40, "$n / $m", {"$m / $n", "$n"}},
    {ANY, 42, "$n % $m", {"$m % $n", "$n"}},
    {ANY, 42, "$n * $m / $o", {"$n * ($m / $o)"}},
    {ANY, 36, "$n / $m * $o", {"$n * $o / $m", "$n / ($m * $o)"}},
    {ANY, 44, "$v *", {"($v + 1) *", "($v - 1) *"}},
    {NATIVE | PYTHON, 36, "abs ( $a )", {"($a)"}},
    {CXX | PYTHON, 42, "max ( $a , $b )", {"$a", "$b"}},
    {CXX | PYTHON, 42, "min ( $a , $b )", {"$a", "$b"}},
    {PYTHON, 44, "$e", {"max($e, 0)", "abs($e)", "int($e)"}},
    {NOT_C, 48, "$n - $e", {"max($n - $e, 0)"}},
    {DIALECT_C, 46, ", $e )", {", $e < 0 ? 0 : $e)"}},
    {NOT_C, 52, "$x", {"max($x, 0)", "max($x, 1)", "abs($x)"}},
    {ANY, 50, "$x", {"$x * 2", "-$x", "$x / 2"}},
    {ANY, 54, "$x", {"$x + $w", "$x - $w", "$w"}},
    {NOT_C, 56, "$x", {"min($x, $w)", "max($x, $w)"}},
    {ANY, 60, "$x", {"$x * $w", "$x / $w", "$w - $x", "$x + 2"}},
    {UNTYPED, 60, "$x", {"$x % $w"}},
    {ANY, 36, "( - $n", {"($n"}},
    {ANY, 36, "= - $n", {"= $n"}},

    /* Assignments. */
    {ANY, 33, "$n += $e", {"$n = $e"}},
    {ANY, 33, "$n = $x", {"$n += $x"}},
    {NOT_C, 32, "$n = $x", {"$n = max($n, $x)", "$n = min($n, $x)"}},
    {NATIVE | JAVASCRIPT, 12, "if ( $o = $a )", {"if ($o == $a)"}},
    {NATIVE | JAVASCRIPT, 14, "; $o == $e ;", {"; $o = $e;"}},
    {UNTYPED, 30, "$o == $p", {"$o = $p"}},

    /* Conditions. */
    {ANY, 32, "$c && $d", {"$c", "$d", "$d && $c"}},
    {ANY, 30, "$c || $d", {"($c || $d)", "$c", "$d"}},
    {ANY, 26, "! $o", {"$o"}},
    {ANY, 46, "$t", {"$w > 0 && $t", "$w >= 0 && $t"}},
    {ANY, 50, "$t", {"$w > 1 && $t", "$w != 0 && $t", "$t || $w == 0", "$t || $w == 1"}},
    {ANY, 54, "$t", {"$w < $y && $t", "$w <= $y && $t", "$w != $y && $t", "$t || $w == $y"}},
    {ANY, 62, "$t", {"$t || $w < $y", "$t && $w == $y", "$t && $w == 0"}},
    {ANY, 48, "$o == $p", {"$o == $p && $o != 0"}},
    {PYTHON, 26, "not in", {"in"}},
    {PYTHON, 30, "$o in $p", {"$o not in $p"}},
    {BRACED, 28, "if ( $o )", {"if (!$o)"}},
    {PYTHON, 28, "if $o :", {"if not $o:"}},
    {PYTHON, 18, "$o is $p", {"$o == $p"}},
    {PYTHON, 22, "$o == $p or $q :", {"$o == $p or $o == $q:"}},
    {PYTHON, 24, "if $v [ $a ]", {"if $v and $v[$a]"}},
    {PYTHON, 24, "while $v [ $a ]", {"while $v and $v[$a]"}},
    {CXX, 24, "( $v . top ( ) ==", {"(!$v.empty() && $v.top() =="}},
    {CXX, 24, "while ( $v . top ( )", {"while (!$v.empty() && $v.top()"}},
    {JAVA, 24, "( $v . peek ( ) ==", {"(!$v.isEmpty() && $v.peek() =="}},
    {JAVA, 24, "while ( $v . peek ( )", {"while (!$v.isEmpty() && $v.peek()"}},
    {NATIVE | JAVASCRIPT, 18, "$n == $m == $o", {"$n == $m && $m == $o"}},
    {NATIVE | JAVASCRIPT, 18, "$n < $m < $o", {"$n < $m && $m < $o"}},
    {NATIVE | JAVASCRIPT, 18, "$n <= $m <= $o", {"$n <= $m && $m <= $o"}},
    {NATIVE, 22, "$o == $p || $k )", {"$o == $p || $o == $k)"}},
    {PYTHON, 24, "$o and $p == $q", {"$o == $q and $p == $q"}},
    {PYTHON, 24, "$o or $p == $q", {"$o == $q or $p == $q"}},
    {PYTHON, 30, "if", {"while"}},
    {PYTHON, 36, "elif $t :", {"else:"}},
    {BRACED, 22, "else if", {"if"}},
    {BRACED, 22, "} if", {"} else if"}},
    {BRACED, 22, "; if", {"; else if"}},

    /* Jumps. */
    {PYTHON, 30, "break", {"return", "exit()"}},
    {PYTHON, 34, "continue", {"return"}},
    {JAVASCRIPT, 30, "break ;", {"return;"}},
    {NATIVE, 20, "return 1 ;", {"return 0;"}},
    {JAVASCRIPT, 34, "return ;", {"continue;", "break;"}},

    /* Arguments and subscripts. */
    {ANY, 34, "[ $a ] [ $b ]", {"[$b][$a]"}},
    {ANY, 38, "$n , $m", {"$m, $n"}},
    {CXX, 34, ">> $o >> $p", {">> $p >> $o"}},
    {NATIVE, 34, "& $o , & $p", {"&$p, &$o"}},
    {NATIVE, 12, "scanf ( $a , $n )", {"scanf($a, &$n)"}},

    /* Text, order and output. */
    {PYTHON, 22, "print ( $o )", {"print(*$o)", "print(int($o))", "print(\"\".join($o))"}},
    {PYTHON, 30, "print ( $l )", {"print($l, end=\"\")", "print($l, end=\" \")"}},
    {PYTHON, 30, "print ( $l )", {"print($l, sep=\"\")", "print($l, sep=\"\\n\")"}},
    {PYTHON, 30, "print ( $a , end = $b )", {"print($a)"}},
    {PYTHON, 28, "print ( $a , $l )", {"print($l)", "print($a)"}},
    {PYTHON, 26, "print ( $a )", {"print(f\"{$a:.$Df}\")"}},
    {PYTHON,
     36,
     "print ( $o )",
     {"print(len($o))", "print(sum($o))", "print(max($o))", "print(*$o, sep=\"\\n\")"}},
    {PYTHON,
     50,
     "print ( $o )",
     {"print($E if $o == $F else $o)", "print($E if $o == float(\"inf\") else $o)"}},
    {CXX, 50, "cout << $n", {"cout << ($n == $F ? $E : $n)"}},
    {NATIVE, 50, "printf ( $a , $n )", {"printf($a, $n == $F ? $E : $n)"}},
    {JAVA, 50, "println ( $n )", {"println($n == $F ? $E : $n)"}},
    {CXX, 34, "<< $o <<", {"<<"}},
    {PYTHON, 10, "input ( $a )", {"input()"}},
    {PYTHON, 20, ". split )", {".split())"}},
    {PYTHON, 24, "= int ( input ( ) . split ( ) )", {"= map(int, input().split())"}},
    {PYTHON,
     24,
     "= int ( input ( ) )",
     {"= map(int, input().split())", "= list(map(int, input().split()))"}},
    {PYTHON,
     20,
     "$o = int ( input ( ) ) $p = int ( input ( ) )",
     {"$o, $p = map(int, input().split())"}},
    {PYTHON,
     20,
     "$o = int ( input ( ) ) $p = int ( input ( ) ) $q = int ( input ( ) )",
     {"$o, $p, $q = map(int, input().split())"}},
    {PYTHON,
     20,
     "$o , $p = map ( int , input ( ) . split ( ) )",
     {"$o, $p = int(input()), int(input())"}},
    {PYTHON,
     20,
     "$o , $p , $q = map ( int , input ( ) . split ( ) )",
     {"$o, $p, $q = (int(input()) for _ in range(3))"}},
    {PYTHON, 44, "$v", {"int($v)", "len($v)"}},
    {PYTHON, 52, "$v", {"str($v)", "$v[::-1]", "sorted($v)", "$v[0]"}},
    {PYTHON, 40, "$o [ : : - 1 ]", {"$o"}},
    {PYTHON, 22, "input ( )", {"input().rstrip()", "int(input())", "input().split()"}},
    {PYTHON, 30, "input ( )", {"list(input())"}},
    {PYTHON, 18, "readline ( )", {"readline().rstrip()"}},
    {PYTHON, 24, "input ( ) . split ( )", {"list(map(int, input().split()))", "input()"}},
    {PYTHON, 28, "list ( input ( ) )", {"input().split()"}},
    {PYTHON, 20, "split ( $a )", {"split()"}},
    {PYTHON, 22, "map ( $l )", {"list(map($l))"}},
    {PYTHON, 28, "list ( $a )", {"sorted($a)", "list(set($a))"}},
    {PYTHON, 34, "int ( $a )", {"$a"}},
    {PYTHON, 22, "sort ( )", {"sort(reverse=True)"}},
    {PYTHON, 22, "sorted ( $a )", {"sorted($a, reverse=True)", "sorted(set($a))"}},
    {PYTHON, 22, "sort ( reverse = True )", {"sort()"}},
    {PYTHON, 30, "in $o :", {"in sorted($o):", "in reversed($o):", "in $o[1:]:", "in $o[:-1]:"}},
    {PYTHON, 32, "in $o :", {"in set($o):"}},
    {PYTHON, 26, "( * $o", {"(*$o[1:]", "(*sorted($o)", "(*$o[::-1]"}},
    {PYTHON, 28, "[ 1 : ]", {"[:]"}},
    {PYTHON, 24, "[ : - 1 ]", {"[:]", ".rstrip()"}},
    {PYTHON, 34, "sorted ( $a )", {"$a"}},
    {PYTHON, 34, "set ( $a )", {"list($a)"}},
    {PYTHON, 30, "max ( $a )", {"max($a, default=0)"}},
    {PYTHON, 28, "max ( max ( $a ) )", {"max(map(max, $a))"}},
    {PYTHON, 26, "lambda $v : $v [ 1 ]", {"lambda $v: ($v[1], $v[0])"}},
    {PYTHON, 26, "lambda $v : $v [ 0 ]", {"lambda $v: ($v[0], $v[1])"}},
    {PYTHON, 22, "key = len", {"key=lambda word: (len(word), word)"}},
    {PYTHON, 24, "= $v [ : ]", {"= [row[:] for row in $v]"}},
    {PYTHON, 24, "= $v . copy ( )", {"= [row[:] for row in $v]"}},
    {PYTHON, 34, "= $o", {"= $o[:]"}},
    {PYTHON, 38, "= $v", {"= [row[:] for row in $v]"}},
    {PYTHON, 16, "[ [ $l ] * $n ] * $m", {"[[$l] * $n for _ in range($m)]"}},
    {PYTHON, 16, "[ [ ] ] * $n", {"[[] for _ in range($n)]"}},
    {PYTHON, 26, "pop ( )", {"pop(0)"}},
    {PYTHON, 26, "pop ( 0 )", {"pop()"}},
    {UNTYPED, 28, "== $k", {"== \"$k\""}},
    {UNTYPED, 28, "!= $k", {"!= \"$k\""}},
    {JAVASCRIPT, 28, "=== $k", {"=== \"$k\""}},
    {TYPED, 34, "] == $k", {"] == '$k'"}},
    {JAVA, 22, "$o == $p", {"$o.equals($p)"}},
    {JAVA, 22, "$o != $p", {"!$o.equals($p)"}},
    {CXX, 22, "<< $o ;", {"<< $o << '\\n';", "<< $o << ' ';"}},
    {CXX, 26, "cout <<", {"cout << fixed << setprecision($D) <<"}},
    {CXX, 26, "$o . size ( )", {"(int)$o.size()"}},
    {JAVASCRIPT, 14, "sort ( )", {"sort((a, b) => a - b)", "sort((a, b) => b - a)"}},
    {JAVASCRIPT, 14, "toString ( )", {"toString().trim()"}},
    {JAVASCRIPT, 16, ") . split (", {").trim().split("}},
    {JAVASCRIPT, 22, "split ( $a )", {"split($a).map(Number)"}},
    {JAVASCRIPT, 14, "map ( parseInt )", {"map(Number)"}},
    {JAVASCRIPT, 26, "log ( $o )", {"log($o.join(\" \"))", "log($o.join(\"\\n\"))"}},
    {JAVASCRIPT, 26, "log ( $o )", {"log(String($o))"}},
    {JAVASCRIPT, 34, "= $o", {"= [...$o]"}},
    {JAVASCRIPT, 38, "$n", {"Number($n)"}},
};

static const char ARITHMETIC[] = "+ - * / // % **";
static const char AROUND_CLAUSES[] = "&& || and or ; , : ? if elif while else for return =";

static bool is_binary(const struct outline *outline, size_t at) {
    const struct token *before = outline->tokens + at - 1;
    return before->kind == TOKEN_OPERATOR ? is_token_among(before, ") ] ++ --")
                                          : !is_token_among(before, "return else in if");
}

/* A sign that joins strings, or steps through an array. */
static bool is_of_no_numbers(const struct outline *outline, size_t at) {
    const struct token *sign = &outline->tokens[at];
    const struct variable *left = variable_at(outline, at - (at != 0));
    return is_token_among(sign, "+ - +=") &&
           (sign[-1].kind == TOKEN_STRING || sign[1].kind == TOKEN_STRING ||
            (left && left->dimensions != 0) || is_token(sign + 3, "begin"));
}

void propose_sisters(struct edits *edits, size_t at) {
    const struct outline *outline = &edits->outline;
    if (outline->is_fixed[at] || (is_at(outline, at, ARITHMETIC) && !is_binary(outline, at))) {
        return;
    }
    if (outline->dialect & TYPED && (variable_at(outline, at) || is_of_no_numbers(outline, at))) {
        return;
    }
    /* Java has no order among these. */
    const bool is_unordered =
        outline->dialect == DIALECT_JAVA &&
        (is_at(outline, at + 1, "true false null") || outline->tokens[at + 1].kind == TOKEN_STRING);
    for (const struct sisters *row = SISTERS; row < SISTERS + COUNT_OF(SISTERS); row++) {
        if (!(row->dialects & outline->dialect) || !is_at(outline, at, row->spellings) ||
            (is_unordered && strpbrk(row->spellings, "<-*"))) {
            continue;
        }
        for (const char *next = row->spellings; *next != '\0'; next += strspn(next, " ")) {
            const size_t length = strcspn(next, " ");
            if (*next != '%' || !(outline->dialect & NATIVE) ||
                !has_among(outline, 0, at, "double float")) {
                propose(edits, row->cost, at, at + 1, "%.*s", (int)length, next);
            }
            next += length;
        }
    }
}

static size_t expression_end(const struct outline *outline, size_t first) {
    const struct token *before = outline->tokens + first - 1;
    if (is_token_among(before, ARITHMETIC) || is_token_among(before, "! ~ in") ||
        !may_be_number(outline, first) || is_written(outline, first)) {
        return first;
    }
    size_t end = operand_end(outline, first);
    while (is_at(outline, end, ARITHMETIC) && may_be_number(outline, end + 1)) {
        end = operand_end(outline, end + 1);
    }
    /* A cast, or a call that is a statement of its own, has no value to change. */
    const bool is_statement = outline->dialect & BRACED ? is_token_among(before, "; { } ) else") &&
                                                              is_at(outline, end, ";")
                                                        : begins_line(outline, first);
    return is_statement || operand_end(outline, end) != end ? first : end;
}

static size_t condition_end(const struct outline *outline, size_t first) {
    const struct token *token = &outline->tokens[first];
    if (outline->dialect == DIALECT_PYTHON) {
        return is_token_among(token - 1, "if elif while") && begins_line(outline, first - 1)
                   ? next_among(outline, first, ":")
                   : first;
    }
    return is_token_among(token - 2, "if while") && is_token(token - 1, "(") &&
                   !is_token(token, "true")
               ? outline->partners[first - 1]
               : first;
}

/* `first` itself if the hole cannot begin there. */
static size_t hole_end(const struct outline *outline, char hole, size_t first) {
    const struct token *token = &outline->tokens[first];
    switch (hole) {
    case 'o':
    case 'p':
    case 'q':
        return operand_end(outline, first);
    case 'n':
    case 'm':
        return may_be_number(outline, first) ? operand_end(outline, first) : first;
    case 'e':
        return token->kind == TOKEN_NUMBER && !is_at(outline, first + 1, ARITHMETIC) &&
                       !is_token_among(token - 1, "+= < <= ==")
                   ? first
                   : expression_end(outline, first);
    case 'x': {
        const size_t end = expression_end(outline, first);
        const struct token *last = outline->tokens + end - 1;
        return last->kind == TOKEN_NUMBER && (last == token || is_token_among(last - 1, "+ -"))
                   ? first
                   : end;
    }
    case 'c':
    case 'd': {
        size_t end = first;
        const size_t limit = next_among(outline, first, AROUND_CLAUSES);
        while (end < limit && (end == first || !begins_line(outline, end))) {
            end = outline->partners[end] + 1;
        }
        return is_token_among(token - 1, AROUND_CLAUSES) || is_token(token - 1, "(") ? end : first;
    }
    case 't':
        return condition_end(outline, first);
    case 'v':
        return first + (variable_at(outline, first) && !is_written(outline, first) &&
                        !variable_at(outline, first)->is_function);
    case 'k':
        return first + (token->kind == TOKEN_NUMBER);
    default:
        return next_among(outline, first, hole == 'l' ? "" : ",");
    }
}

/* Where the match ends; 0 if there is none. */
static size_t match(const struct outline *outline, const char *pattern, size_t at,
                    struct holes *holes) {
    for (const char *next = pattern; *next != '\0'; next += strspn(next, " ")) {
        const struct text word = {next, strcspn(next, " ")};
        const size_t end = *next == '$' ? hole_end(outline, next[1], at)
                                        : at + same_text(word, outline->tokens[at].text);
        if (end == at || outline->is_fixed[at]) {
            return 0;
        }
        if (*next == '$') {
            holes->of[(size_t)next[1]] = text_between(outline, at, end);
        }
        at = end;
        next += word.length;
    }
    return at;
}

/* A wrong guess costs a build. Only Java's objects have `equals`, and its ints take nothing wider.
 * C++ compares only two of one type. */
static bool suits(const struct outline *outline, const char *replacement, size_t at, size_t end) {
    const struct variable *variable = variable_at(outline, at);
    if (strstr(replacement, ".equals")) {
        return outline->tokens[at].kind == TOKEN_STRING ||
               is_at(outline, at + 2, "get next nextLine substring peek") ||
               (variable && is_at(outline, variable->type, "String Integer Long Character") &&
                (operand_end(outline, at) == at + 1 || is_at(outline, at + 1, "[")));
    }
    while (!begins_line(outline, at)) {
        at--;
    }
    if (outline->dialect == DIALECT_CXX &&
        (strstr(replacement, "max(") || strstr(replacement, "min("))) {
        return !has_among(outline, at, end, "size length pow sqrt") &&
               !has_among(outline, 0, end, "double float");
    }
    variable = variable_at(outline, at);
    const bool widens = strstr(replacement, "(long)") || strstr(replacement, "(double)") ||
                        strstr(replacement, "1L ");
    return !widens || outline->dialect != DIALECT_JAVA || !variable ||
           !is_at(outline, variable->type, "int");
}

/* One for one, so that they may be in different slots. False if two might run together. */
static bool propose_tokens(struct edits *edits, int cost, size_t first, const struct token *next) {
    enum { MOST_CHANGES = 4 };
    struct change changes[MOST_CHANGES];
    size_t count = 0;
    for (size_t at = first; next->kind != TOKEN_END; at++, next++) {
        const struct token *old = &edits->outline.tokens[at];
        if (old->kind != next->kind || count == MOST_CHANGES) {
            return false;
        }
        changes[count] =
            change_of(&edits->outline, at, at + 1, must_string(&edits->arena, next->text));
        count += !same_text(old->text, next->text);
    }
    propose_changes(edits, cost, changes, count);
    return true;
}

/* The tokens that stay, at either end, keep the spaces that their author gave them. */
static void propose_respelling(struct edits *edits, int cost, size_t first, size_t end,
                               struct text text) {
    const struct token *old = edits->outline.tokens;
    const struct token *next = read_code(edits->outline.syntax, text, &edits->arena);
    const struct token *last = next;
    while (last[1].kind != TOKEN_END) {
        last++;
    }
    if ((size_t)(last - next) + 1 == end - first && propose_tokens(edits, cost, first, next)) {
        return;
    }
    for (; first + 1 < end && next < last && same_text(old[first].text, next->text) &&
           (next->kind == TOKEN_OPERATOR || same_text(old[first + 1].text, next[1].text));
         next++) {
        first++;
    }
    for (; first + 1 < end && next < last && same_text(old[end - 1].text, last->text) &&
           (last->kind == TOKEN_OPERATOR || same_text(old[end - 2].text, last[-1].text));
         last--) {
        end--;
    }
    propose(edits, cost, first, end, "%.*s", (int)(last->offset + last->text.length - next->offset),
            text.bytes + next->offset);
}

static void propose_replacement(struct edits *edits, int cost, size_t first, size_t end,
                                const char *replacement, struct holes *holes) {
    struct text near[NEIGHBOURS] = {text_of("")};
    const size_t count =
        strstr(replacement, "$w")
            ? list_neighbours(&edits->outline, first, is_number_variable, near, NEIGHBOURS)
            : 1;
    const bool takes_two = strstr(replacement, "$y");
    const struct text old = text_between(&edits->outline, first, end);
    cost += cost >= LONG_SHOT && is_token(edits->outline.tokens + first - 1, "[") ? 10 : 0;
    for (size_t one = 0; one < count; one++) {
        for (size_t other = 0; other < (takes_two ? count : 1); other++) {
            holes->of['w'] = near[one];
            holes->of['y'] = near[other];
            const char *text = filled(edits, replacement, holes);
            if (*text != '\0' && !same_text(near[one], takes_two ? near[other] : old)) {
                propose_respelling(edits, cost + 2 * (int)(one + other), first, end, text_of(text));
            }
        }
    }
}

void propose_rewrites(struct edits *edits) {
    const struct outline *outline = &edits->outline;
    struct holes holes = edits->holes;
    for (const struct rewrite *row = REWRITES; row < REWRITES + COUNT_OF(REWRITES); row++) {
        const char *pattern = in_dialect(edits, row->dialects, row->pattern);
        for (size_t i = 0; row->dialects & outline->dialect && row->replacements[i]; i++) {
            const char *replacement = in_dialect(edits, row->dialects, row->replacements[i]);
            for (size_t at = 0; at < outline->count; at++) {
                const size_t end = match(outline, pattern, at, &holes);
                if (end != 0 && suits(outline, replacement, at, end)) {
                    propose_replacement(edits, row->cost, at, end, replacement, &holes);
                }
            }
        }
    }
}
