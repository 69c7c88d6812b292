// Every C++ program here has most of the library, precompiled. With GCC it has only what its
// headers bring, so the other names are hidden: it may have them for its own, and cannot use them.
import type { Source } from "../runner";
import { type Code, OWN_PREFIX } from "./code";

const STREAMS = "iostream istream ostream sstream fstream iomanip iterator complex regex";
const STRINGS = `string ${STREAMS} bitset random`;
const CONTAINERS = `vector deque queue stack list forward_list map set unordered_map unordered_set
    functional array memory valarray optional variant ${STRINGS}`;
const TUPLES = "tuple map unordered_map unordered_set functional memory regex";

/** The headers that bring a part in GCC 12, its own first, and the names in it. */
export const PARTS: [string, string][] = [
    ["algorithm functional valarray regex", `adjacent_find all_of any_of binary_search clamp copy_if
        count count_if equal_range find_if for_each generate includes is_sorted max_element merge
        min_element minmax minmax_element next_permutation none_of nth_element partial_sort
        partition prev_permutation remove_if replace replace_if reverse reverse_copy rotate sample
        search set_difference set_intersection set_union shuffle sort stable_partition stable_sort
        transform unique upper_bound __gcd`],
    [`algorithm functional valarray ${STREAMS}`, "find"],
    [`algorithm cmath math.h utility tuple numeric any atomic charconv chrono ${CONTAINERS}`,
        `advance begin byte copy distance end equal fill forward get lower_bound max min move next
        pair prev rank swap`],
    ["any", "any any_cast"],
    [`array ${TUPLES}`, "array"],
    ["atomic memory", "atomic"],
    ["bitset regex", "bitset"],
    ["charconv", "from_chars to_chars"],
    ["chrono", "chrono micro milli nano ratio"],
    ["climits limits.h values.h", `INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN UINT_MAX
        ULLONG_MAX`],
    ["cfloat float.h", "DBL_MAX DBL_MIN"],
    ["cmath math.h random complex valarray", `acos asin atan atan2 cbrt ceil cos cosh erf exp exp2
        fabs floor fma fmax fmin fmod hypot j0 j1 jn llround log log10 log2 logb lround nan pow
        remainder round sin sinh sqrt tan tanh trunc y0 y1 yn`],
    ["complex complex.h tgmath.h", "complex"],
    ["csignal signal.h", "raise signal"],
    [`cstdio stdio.h ${STRINGS}`, "fgets getchar printf putchar puts scanf sprintf sscanf"],
    [`cstdlib stdlib.h malloc.h cmath math.h algorithm functional valarray ${STRINGS}`,
        "abs atoi atoll calloc div exit free llabs malloc qsort rand random realloc srand system"],
    ["cstring string.h strings.h memory.h", `index memchr memcmp memcpy memmove memset strcat strchr
        strcmp strcpy strcspn strlen strncat strncmp strncpy strnlen strrchr strspn strstr strtok`],
    [`ctime time.h memory chrono ${STREAMS}`, "clock time"],
    ["deque queue stack regex", "deque"],
    ["forward_list", "forward_list"],
    ["fstream", "fstream ifstream ofstream"],
    ["functional regex", "bind function invoke"],
    [`functional numeric ${CONTAINERS}`, `data empty greater hash less minus modulus negate plus ref
        size`],
    ["iomanip", "setfill setprecision setw"],
    ["iostream", "cerr cin cout"],
    [STREAMS, "dec ends fixed flush hex internal left oct right ws"],
    ["limits random complex valarray chrono cmath math.h", "numeric_limits"],
    ["list", "list"],
    ["map regex", "map multimap"],
    ["numeric random", "accumulate gcd inner_product iota lcm partial_sum reduce"],
    ["optional", "nullopt optional"],
    ["queue", "priority_queue queue"],
    ["random", `bernoulli_distribution default_random_engine minstd_rand mt19937 mt19937_64
        normal_distribution random_device uniform_real_distribution`],
    ["random algorithm functional valarray regex", "uniform_int_distribution"],
    ["regex", "regex regex_match regex_replace regex_search smatch"],
    ["set", "multiset set"],
    ["sstream iomanip complex regex", "istringstream ostringstream stringstream"],
    ["stack regex", "stack"],
    [`${STRINGS} memory`, "stod stoi stoll string to_string"],
    [TUPLES, "apply ignore make_tuple tie tuple"],
    ["unistd.h csignal signal.h", "close read readv write writev"],
    ["unordered_map functional", "unordered_map"],
    ["unordered_set", "unordered_set"],
    ["utility", "exchange"],
    ["valarray", "slice valarray"],
    ["variant", "variant"],
    ["vector queue functional random regex", "vector"],
];

const PART_OF = new Map(PARTS.flatMap(([headers, names]) =>
    names.split(/\s+/).map((name) => [name, headers.split(/\s+/)])));

export const headerOf = (name: string): string | undefined => PART_OF.get(name)?.[0];

/** Returns the headers that bits/stdc++.h must bring, for the names that the program has. */
export function fitLibrary(code: Code, { language, harness }: Source): string[] {
    const isC = language === "c";
    const included = code.find("<directive> include <string>")
        .map((at) => code.word(at + 2).slice(1, -1))
        .concat(harness && !isC ? ["string", "vector"] : []);
    const names = [...new Set(code.tokens.map(({ text }) => text))].filter(headerOf);
    if (included.includes("bits/stdc++.h")) {
        return names.flatMap((name) => headerOf(name) ?? []);
    }
    const defined = code.definitions().map((at) => code.word(at));
    const isMember = (at: number): boolean =>
        code.is(at - 1, ".|-> <word> (") || code.is(at - 2, "ios|ios_base|> ::");
    for (const name of names) {
        const uses = code.find(name);
        // A member's call may be to either's function, and C may call what it has not declared.
        const mustStay = defined.includes(name) ?
            uses.some(isMember) || /^(begin|end)$/.test(name) : isC && code.has(`${name} (`);
        if (!mustStay && !PART_OF.get(name)?.some((header) => included.includes(header))) {
            uses.filter((at) => isC || !isMember(at))
                .forEach((at) => code.respell(at, OWN_PREFIX + name));
        }
    }
    return [];
}
