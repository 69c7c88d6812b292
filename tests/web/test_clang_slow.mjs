// Holds C and C++ in the browser to GCC: what they accept, what they print and how they end.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { bundle, RunnerTab } from "./runner_tab.mjs";

const tab = new RunnerTab();
const folder = mkdtempSync(join(tmpdir(), "puri-"));
before(() => tab.start({ "c": ["clang", "buildCompiled"], "c++": ["clang", "buildCompiled"] }));
after(async () => {
    await tab.stop();
    rmSync(folder, { recursive: true });
});

const bare = (text, language = "c++") => ({ language, text });
/** In these two the text starts on line 3. */
const c = (text) => bare(`#include <stdio.h>\n#include <stdlib.h>\n${text}`, "c");
const cxx = (text) => bare(`#include <bits/stdc++.h>\nusing namespace std;\n${text}`);
const main = (body) => `int main() { ${body} }`;

/** Undefined if GCC refuses it. */
function underGcc({ language, text, standard = language === "c" ? "gnu11" : "gnu++17" }, input) {
    const program = join(folder, "program");
    const flags = [`-std=${standard}`, "-O2", "-w", "-DONLINE_JUDGE", "-o", program, "-x", language];
    const tool = language === "c" ? ["gcc", "-fpermissive"] : ["g++"];
    const built = spawnSync(tool[0], [...tool.slice(1), ...flags, "-", "-lm"], { input: text });
    assert.ifError(built.error);
    writeFileSync(join(folder, "in"), input);
    return built.status !== 0 ? undefined : spawnSync("sh",
        ["-c", "ulimit -s 262144; exec ./program < in"], { encoding: "utf8", cwd: folder });
}

const ALIKE = {
    "implicit declarations": [bare(`order(a, b) int *a, *b; { return *a > *b; }
        main() { char s[9]; int a[] = {3, 1, 2}; gets(s); qsort(a, 3, 4, order); show(atoi(s) + *a); }
        void show(int n) { printf("%d %d", n, abs(-n)); }`, "c"), "12\n"],
    "names that the library uses too": [c(`int link[2], time; int read() { return getchar(); }`
        + main(`link[time] = read(); printf("%d", *link);`)), "a"],
    "a long of 64 bits": [c(`#include <limits.h>\n#include <stdint.h>\n#define ll long\n` + main(`
        ll a; unsigned long b; int64_t d; scanf("%ld %lu %ld", &a, &b, &d); /* it's long */
        printf("%ld %lx %5ld %ld %d long 100%%ld", a * a, b << 33, d, LONG_MAX - (1L << 40),
            __builtin_popcountl(d) + (labs(-d) == atol("12345678901")));`)), "100000 3 12345678901"],
    "formats of another size": [c(`#include <string.h>\n` + main(`long long a = 5; char s[9];
        scanf("%s", &s); printf("한 %d %lld %d %lu %d", a, 3, a + 1, strlen(s), strlen(s));`)), "ab"],
    "a qsort that keeps equal items in order": [c(`int tens(const void *a, const void *b) {
        return *(int *)a / 10 - *(int *)b / 10; }` + main(`int a[] = {19, 3, 12, 1, 15, 2, 11};
        qsort(a, 7, 4, tens); for (int i = 0; i < 7; i++) printf("%d ", a[i]);`))],
    "a file that is not there": [c(main(`int n; freopen("input.txt", "r", stdin);
        printf("%d", scanf("%d", &n)); return 3;`)), "1"],
    "read, write and mmap": [c(`#include <unistd.h>\n#include <sys/mman.h>\n` + main(`char s[9];
        write(1, s, read(0, s, 9)); int *room = mmap(0, 4096, 3, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        printf("%d", room[5]);`)), "abc"],
    "extensions of GCC": [bare(`#pragma GCC optimize("O3")\n#pragma GCC target("sse2")
        #include <bits/stdc++.h>\n#define int long long\nusing namespace std;
        struct P { int a; bool operator<(const P &o) { return a < o.a; } };
        main() { __int128 x = 1; x <<= 100; vector<P> v{{2}, {1}}; sort(v.begin(), v.end());
        mt19937 random(1); register char narrowed{v[0].a}; typeof(x) y = x >> 99;
        #ifdef ONLINE_JUDGE
        cout << (int)y << +narrowed << random() << __gcd(-4LL, 6LL) << __lg(v[1].a) << fixed << M_PI;
        #endif\n}`)],
    "headers that come with others": [bare(`#include <iostream>\n#include <queue>\n` + main(`
        std::vector<std::string> v{"a"}; printf("%d", std::max(abs(-2), isdigit('a')));`))],
    "names of headers that are not included": [bare(`#include <iostream>\n#include <queue>
        using namespace std; int map[3][3], y1, count, index, stack[2], list[2], link;`
        + main(`map[0][0] = y1 = count = index = stack[0] = list[1] = link = 2; cout << map[0][0] + y1;`))],
    "arrays of variable length": [cxx(`int sum(int n) { int a[n] = {0}, s = 0; bool b[n][n] = {};
        for (int i = 0; i < n; i++) { s += a[i] + b[i][i]; a[i] = b[i][i] = 1; cout << a[i / 2]; }
        return s; }` + main(`int n; while (cin >> n) cout << sum(n);`)), "300 300"],
    "arrays of variable length with a first value": [cxx(main(`int n; cin >> n; int a[n] = {-1,};
        long b[n][n] = {{7}}; char s[n] = ""; cout << a[0] << a[1] << b[0][0] << b[1][0] << s;`)), "2"],
    "what only libstdc++ allows": [cxx(main(`array<int, 1> a{-3}; int *first = a.begin();
        cout << (int)abs((__int128)*first);`))],
    "a request for a larger stack": [cxx(`#include <sys/resource.h>\n` + main(`rlimit limit;
        cout << getrlimit(RLIMIT_STACK, &limit) << setrlimit(RLIMIT_STACK, &limit);`))],
    "rare names of the library": [bare(`#include <iostream>\nusing namespace std; int push_heap, quoted;`
        + main("cout << push_heap + quoted;"))],
    "streams that are not synchronised": [cxx(main(`ios_base::sync_with_stdio(false); cin.tie(0);
        int a; long long b; string s; printf("last\\n");
        while (cin >> s && s != "end") {
            cin >> a; cout << a << cin.fail(); cin.clear(); cin >> b; cout << ' ' << b << cin.fail() << '\\n';
            cin.clear();
        }
        cin >> hex >> a >> dec >> b; cout << a << b << cin.eof() << !(cin >> a);`)),
    "x -2147483648 +9223372036854775807 x 2147483648 -9223372036854775809 x 007 y end ff 5"],
    "containers": [cxx(`struct Later { bool operator()(int a, int b) { return a > b; } };` + main(`
        priority_queue<int, vector<int>, Later> q; q.push(2); q.push(1); list<int> l{3};
        map<array<int, 2>, tuple<int, string>> m; m[{1, 2}] = {4, "a"}; bitset<40> bits(1LL << 35);
        for (auto &[key, value] : m) cout << get<1>(value) << q.top() << l.front() << bits.to_ulong();
        string s = "ab"; int at = s.find('z'); cout << (at == -1) << stol("12345678901") << gcd(4, 6);
        transform(s.begin(), s.end(), s.begin(), ::toupper); cout << s << optional<int>(1).value();`))],
    "a try in which nothing is thrown": [cxx(main(`try { cout << stoi("1"); } catch (...) {}`))],
    "C++20": [{ ...cxx(main(`set<int> s{1}; vector<int> v{2, 1}; ranges::sort(v);
        cout << s.contains(1) << v[0] << popcount(7u);`)), standard: "gnu++20" }],
    "functions that the library overloads": [bare(`#include <iostream>\n// #include <cmath>
        using namespace std; typedef long long ll; ll lcm(ll a, ll b) { return a * b; }
        ll pow(ll a, ll b) { return a - b; } int sqrt(ll a) { return a % 7; }`
        + main(`int a; cin >> a; cout << lcm(a, a + 1) << ' ' << pow(a, 2) << ' ' << sqrt(a);`)), "100000"],
    "functions that the library calls": [c(`int write(int a, int b, int d) { return a + b + d; }
        int read(int a, int b, int d) { return a * b * d; }`
        + main(`int n; scanf("%d", &n); printf("%d", write(n, 1, read(n, 2, 3)));`)), "5"],
    "variables that are named as built-in functions": [bare(`#include <stdio.h>\nint index, exit[2];`
        + main(`exit[index] = 4; printf("%d", *exit);`), "c")],
    "an array that is named string": [bare(`#include <stdio.h>\n#include <string.h>
        using namespace std; char string[9]; int min;`
        + main(`scanf("%s", string); min = strlen(string); printf("%d", min);`)), "abc"],
    "an array of variable length after Hangul": [cxx(main(`int n; cin >> n;
        /* 방문 */ int a[n] = {0, }, /* 배열 */ b[n] = {0}; bool d[n][n] = {{false}};
        cout << a[1] + b[1] + d[1][1];`)), "3"],
    "sizes of 64 bits": [cxx(`struct Own { void size() { cout << "own"; } } own;
        template <size_t N> int count_of(array<int, N> a) { return N; }` + main(`
        string s = "abcd"; long long low = -1; map<int, int> m{{1, 2}}; if (low) own.size();
        cout << (low < s.size()) << (low < strlen("a")) << ' ' << s.size() * 2000000000 << ' '
            << (low - 1) % (s.length() - 1) << max(s.size(), size_t(1)) << m.find(1)->second << ' ';
        int64_t at = s.find('z'); string::size_type place = s.rfind(s.substr(s.size() - 1) + "z");
        cout << (at == -1) << (place == string::npos) << s.substr(1, s.find('z') - 1) << ' ';
        size_t n; int_fast32_t k; cin >> n >> k; vector<size_t> v(100, k);
        cout << n << ' ' << k * k << ' ' << accumulate(v.begin(), v.end(), size_t(0)) << ' '
            << count_of(array<int, 3>{}) << (*m.find(1)).first << max(s.size(), 0UL);`)),
    "12345678901 100000000"],
    "sizes of 64 bits in C": [c(`#include <string.h>\n` + main(`size_t n; char s[9]; long long low = -1;
        scanf("%zu %s", &n, s); printf("%zu %d %zu", n + 1, low < strlen(s), strlen(s) - 3);`)),
    "12345678901 ab"],
    "long as a cast, and long double numbers": [cxx(main(`int n = 100000;
        cout << long(n) * n << long{n} * n << ' ' << 1e-12L << ' ' << 2.E+3L;`))],
    "long as a macro": [cxx(`#define long long long\n` + main(`long n = 100000; cout << n * n;`))],
    "streams that are synchronised": [cxx(main(`int a, b; long long d; char e; string s;
        cin >> a; scanf("%d", &b); cin >> d >> e; cin.unget(); getline(cin, s); cout << a;
        printf(" %d ", b); cout << d << s << setw(4) << 0 << hex << 255 << dec << 0 << INT_MIN
            << LLONG_MIN << to_string(LLONG_MIN) + to_string(a) << ULLONG_MAX << showpos << 1 << noshowpos << !(cin >> a) << cin.eof() << a;`)),
    "1 2 -3x y\n"],
    "lengths of arrays that GCC folds too": [c(`int a[(int)(1e3 + 5)]; const int N = 2;` + main(`
        int b[N]; struct { int d[N]; } e; printf("%d", (int)(sizeof a + sizeof b + sizeof e));`))],
    "arguments whose order does not matter": [cxx(`int f(int n) { return n < 2 ? n : max(f(n - 1), f(n - 2)) + 1; }`
        + main(`vector<pair<int, int>> v; v.push_back({f(3), f(4)}); v.emplace_back(f(2), max(f(1), f(5)));
        sort(v.begin(), v.end(), [](auto a, auto b) { return f(a.first) < f(b.first); });
        cout << v[0].second;`))],
    "arguments from the last": [cxx(`int at; int next_one() { return ++at; } int &same(int &a, int, int) { return a; }
        void show(int a, int b, int d) { cout << a << b << d << ' '; }` + main(`vector<pair<int, int>> v[1];
        show(next_one(), at, next_one()); show(at, next_one(), 0); printf("%d %d ", next_one(), at);
        v[0].emplace_back(next_one(), next_one()); same(at, next_one(), next_one()) += 5;
        cout << v[0][0].first << pair<int, int>(next_one(), next_one()).first << make_pair(next_one(), at).second;`))],
    "arguments from the last in C": [c(`int at; int pop() { return ++at; } int less(int a, int b) { return a - b; }`
        + main(`printf("%d %d %d", less(pop(), at), pop(), less(pop(), pop()));`))],
    "a format that is only text": [c(main(`long n = 1L << 40; puts("%ld"); printf("%s %ld", "%zu", n);`))],
    "a format in a variable": [c(main(`const char *format = "%ld"; printf(format, 1L << 40);`))],
    "a type over two lines": [c(main(`long\nlong n = 1; unsigned /* a */ long\nint k = 1; printf("%lld %lu", n << 40, k << 40);`))],
    "streams that are parted late": [cxx(main(`int a, b; cin >> a; cout << a; ios::sync_with_stdio(false);
        cin >> b; cout << b;`)), "1 2"],
    "an array of vectors from new": [cxx(main(`int n; cin >> n; auto *rows = new vector<int>[n + 1];
        rows[n].push_back(n); cout << rows[n].size(); delete[] rows;`)), "3"],
    "a million calls, through several functions": [cxx(`long long odd(int n, double x);
        long long even(int n, double x) { return n ? odd(n - 1, x) * 3 % 1000003 : x; }
        long long odd(int n, double x) { if (n == 1) { cout << x; exit(7); } return even(n - 1, x + 1) * 5 % 999983; }`
        + main(`int n; cin >> n; function<int(int)> down = [&](int k) { return k ? down(k - 1) * 3 % 1009 + 1 : 0; };
        cout << down(n) << endl << even(n, 0);`)), "1000000"],
    "declarations that a jump passes": [cxx(main(`switch (getchar()) { case 1: int a; a = 1; default: puts("b"); }`))],
};

for (const [name, [source, input = ""]] of Object.entries(ALIKE)) {
    test(`as under GCC: ${name}`, async () => {
        const { stdout, status } = underGcc(source, input);
        const { output, exitStatus, diagnostics, obstacle, findings } =
            await tab.run(source, input, { inquires: true });
        assert.deepEqual([diagnostics, output, exitStatus, obstacle, findings],
            [undefined, stdout, status, undefined, undefined]);
    });
}

test("the optimiser measures a length once, as GCC's does", async () => {
    const { output } = await tab.run(c(`#include <string.h>\nchar s[3000001];` + main(`
        int n, sum = 0; scanf("%d", &n); memset(s, 1, n);
        for (int i = 0; i < strlen(s); i++) sum += s[i]; printf("%d", sum);`)), "3000000");
    assert.equal(output, "3000000");
});

/** Each crashes on line 4. */
const CRASHES = {
    "a null pointer": [c(main(`int *p = getchar() < 0 ? 0 : malloc(4);\nprintf("%d", *p);`)), 11],
    "a wild pointer": [c(`int *volatile p;` + main(`p = malloc(4);\nreturn p[200000000];`)), 11],
    "a number in place of its address": [c(main(`int n = 0; ungetc('1', stdin);\nscanf("%d", n);`)), 11],
    "a remainder by zero": [c(main(`int n = getchar() + 1;\nreturn 7 % n;`)), 8],
    "an assertion": [cxx(main(`\nassert(getchar() > 0);`)), 6],
    "a throw": [cxx(main(`\nthrow runtime_error("no");`)), 6],
    "stoi": [cxx(main(`string s;\nreturn stoi(s);`)), 6],
    "substr": [cxx(main(`string s;\ncout << s.substr(5);`)), 6],
};

for (const [name, [source, signal]] of Object.entries(CRASHES)) {
    test(`a crash and its line: ${name}`, async () => {
        assert.equal(underGcc(source, "").signal, { 6: "SIGABRT", 8: "SIGFPE", 11: "SIGSEGV" }[signal]);
        const outcome = await tab.run(source, "", { inquires: true });
        assert.deepEqual([outcome.signal, outcome.obstacle], [signal, undefined]);
        assert.match(outcome.findings, /solution\.c(pp)?:4\b/);
    });
}

/** GCC accepts each. The obstacle comes with the refusal, the ending or the inquiry. */
const OBSTRUCTED = [
    ["feature", cxx(`#include <ext/pb_ds/assoc_container.hpp>\n${main("")}`)],
    ["feature", cxx(main(`bitset<9> bits(4); return bits._Find_first();`))],
    ["feature", cxx(main(`string s; return max(s.capacity(), 0UL);`))],
    ["feature", cxx(`#define FIND(m) m.find(1)\n` + main(`map<int, int> m{{1, 0}}; return FIND(m)->second;`))],
    ["feature", cxx(`int a[1 << (int)ceil(log2(1000))];${main("")}`)],
    ["feature", cxx(`struct Own { int strlen(const char *); };${main("")}`)],
    ["feature", cxx(`int f(long) { return 1; } int f(long long) { return 2; }${main("")}`)],
    ["feature", cxx(main(`thread worker([] {}); worker.join();`))],
    ["feature", c(`#include <unistd.h>\n${main("return fork() < 0;")}`)],
    ["feature", c(main(`return !fopen("/dev/stdin", "r");`))],
    ["exceptions", cxx(main(`try { cout << stoi("x"); } catch (...) { cout << 0; }`))],
    ["width", cxx(main(`cout << sizeof(int) * 2000000000 * (getchar() + 2);`))],
    ["width", cxx(`#define FIND find\n` + main(`string s; cout << (s.FIND('z') == string::npos);`))],
    ["width", c(`#include <string.h>\n` + main(`printf("%.*s", strlen("ab"), "abc");`))],
    ["memory", c(`char table[30000][40000];${main(`return table[getchar() + 1][0] = 0;`)}`)],
    ["memory", cxx(main(`deque<int> all; for (;;) all.push_back(1);`))],
    ["stack", c(`int f(int n) { char s[1 << 20]; sprintf(s, "%d", n); return n ? f(n - 1) + *s : 0; }`
        + main("return f(100);"))],
    ["undefined", c(`void main() {}`)],
    ["undefined", c(`int f(int n) { if (n) return 1; }${main("f(getchar() + 1);")}`)],
    ["undefined", c(main(`int n = 0; printf("%d", n++ + n);`))],
    ["undefined", c(main(`printf("%lld", getchar());`))],
];

for (const [obstacle, source, input = ""] of OBSTRUCTED) {
    test(`${obstacle}: ${source.text.split("\n").slice(2).join(" ").slice(0, 70)}`, async () => {
        const outcome = await tab.run(source, input, { inquires: true });
        assert.equal(outcome.obstacle ?? outcome.ending, obstacle, JSON.stringify(outcome));
    });
}

/** The tool's sanitizers find each on line 4. */
const FAULTS = {
    "past a vector": cxx(main(`vector<int> v(3);\nv[getchar() + 4] = 1;`)),
    "an empty queue": cxx(main(`queue<int> q;\ncout << q.front();`)),
    "a word past its array": c(main(`char s[4], room[99] = "";\nscanf("%s", s); return *room;`)),
    "a line past a global": c(`char a[4];${main(`\ngets(a); puts(a);`)}`),
    "past a global": c(`int a[3];${main(`\na[getchar() - 94] = 1;`)}`),
    "past a block": c(`int *volatile p;` + main(`p = calloc(6, 4);\np[getchar() - 91] = 1;`)),
    "a freed block": c(`int *volatile p;` + main(`p = malloc(4); free(p);\nreturn *p;`)),
    "pointers counted as ints": c(main(`int n = getchar(), **rows = malloc(n * sizeof(int));
        for (int i = 0; i < n; i++) rows[i] = &n; printf("%d", *rows[getchar() - 90]);`)),
    "past an array of variable length": cxx(main(`int n = getchar(), a[n];
        fill(a, a + n + 1, n); cout << a[getchar() - 90];`)),
    "an overflow": c(main(`int n = getchar() * 100000;\nprintf("%d", n * n);`)),
    "a shift": c(main(`\nprintf("%d", 1 << getchar());`)),
    "a missing return": cxx(`\nint f() { cout << 1; }${main("f();")}`),
    "a counter with no value": cxx(main(`int sum = 0;\nfor (int i; i < 3 && i >= 0; i++) sum++; cout << sum;`)),
    "a flag with no value": c(main(`\nchar found; if (getchar() == 'z') found = 1; printf("%d", !found);`)),
};

for (const [name, source] of Object.entries(FAULTS)) {
    test(`a fault and its line: ${name}`, async () => {
        const { obstacle, findings } = await tab.run(source, "abcd", { inquires: true });
        assert.equal(obstacle, undefined);
        assert.match(findings, /solution\.c(pp)?:4\b/);
    });
}

test("a long overrun in main leaves the words of its report alone", async () => {
    const { findings } = await tab.run(c(main(`char s[4]; scanf("%s", s);`)), "a".repeat(5000),
        { inquires: true });
    assert.match(findings, /^ERROR: \w+: stack-buffer-overflow\n.* solution\.c:3\n$/);
});

const REFUSED = [
    [c(`const int N = 5; char s[2][N + 1];${main("")}`), /^solution\.c:3:\d+: error: the length/],
    [c(main("const int N = 5; int a[N] = {0};")), /^solution\.c:3:\d+: error: the length/],
    [c(`#include <string.h>\nint index;${main("")}`), /^solution\.c:4:\d+: error: .*'index'/],
    [bare(`#include <iostream>\nusing namespace std; int min;${main("min = 1;")}`), /'min' is ambiguous/],
    [cxx(main("string s; long n = s.size()\nreturn n;")), /^solution\.cpp:3:\d+: error: expected ';'/],
    [c(main("visited[0] = 1;")), /^solution\.c:3:\d+: error: .*'visited'/],
    [c(main(`int n; scanf_s("%d", &n);`)), /^undefined reference to `scanf_s'/],
    [c(main("\u00a0return 0;")), /^solution\.c:3:\d+: error: /],
    [c("int f() { return 0; }"), /^undefined reference to `main'/],
    [c(`#include <conio.h>\n${main("")}`), /^solution\.c:3:\d+: fatal error: 'conio\.h'/],
    [cxx("void main() {}"), /^solution\.cpp:3:\d+: error: 'main' must return 'int'/],
    [cxx(`int count;${main("count = 1;")}`), /^solution\.cpp:3:\d+: error: .*ambiguous/],
    [cxx(main("long long a = 1; return max(a, 0);")), /^solution\.cpp:3:\d+: error: .*'max'/],
    [bare(`#include <iostream>\n${main("cout << 1;")}`), /^solution\.cpp:2:\d+: error: .*'cout'/],
    [cxx(`bool visit[2], list[2];${main("*visit = *list;")}`), /'visit' is ambiguous[^]*'list' is ambiguous/],
    [bare(`#include <vector>\nusing namespace std;${main("vector<int> v; sort(v.begin(), v.end());")}`),
        /^solution\.cpp:2:\d+: error: 'sort' .*<algorithm>.*\n$/],
    [bare(`#include <iostream>\n${main("int a[2]; memset(a, 0, 8); std::queue<int> q; return INT_MAX;")}`),
        /^solution\.cpp:2:.*<cstring>[^]*<queue>[^]*<climits>/],
    [bare(`#include <cstdio>\n${main(`qsort(0, 0, 0, 0); return atoi("0") + UINT_MAX;`)}`),
        /'qsort' .*<cstdlib>[^]*'atoi'[^]*<climits>/],
    [cxx(`int pipe[2];${main("")}`), /^solution\.cpp:3:.*'pipe'/],
    [cxx(`int rank[2];${main("*rank = 1;")}`), /'rank' is ambiguous/],
    [cxx(`int n; int a[n];\nconst int K = 2;\n${main("return sqrt(n);")}`), /^solution\.cpp:3:/],
    [bare(`#include <iostrem>\n${main("")}`), /^solution\.cpp:1:.*'iostrem'/],
    [cxx(main("queue<pair<int, int>> q; q.push(1, 2);")), /^solution\.cpp:3:.*'push'/],
    [cxx(main("int n; cin << n;")), /^solution\.cpp:3:.*invalid operands/],
    [cxx(main("pair<int, int> p; return p.frist;")), /^solution\.cpp:3:.*'frist'/],
    [cxx(`struct P { int a; };${main("vector<P> v(2); sort(v.begin(), v.end());")}`), /solution\.cpp:3:/],
    [cxx(`int f() { return; }${main("")}`), /^solution\.cpp:3:.*should return/],
    [cxx(main("char s[9]; gets(s);")), /^solution\.cpp:3:.*'gets'/],
    [c(`int f() { if (1) { return 1; }\n${main("")}`), /^solution\.c:4:/],
];

for (const [source, pattern] of REFUSED) {
    test(`refused, as by GCC: ${pattern.source}`, async () => {
        assert.equal(underGcc(source, ""), undefined);
        const { diagnostics, obstacle } = await tab.run(source);
        assert.match(diagnostics, pattern);
        assert.equal(obstacle, undefined);
    });
}

test("no header of GCC's brings a name that is hidden from a program with it", async () => {
    const { PARTS } = await import(`data:text/javascript,${
        encodeURIComponent(bundle('export { PARTS } from "./clang/library_parts";'))}`);
    const parts = PARTS.map((part) => part.map((words) => words.split(/\s+/)));
    // These are declared early, and can be used only with their own headers.
    const incomplete = /stream$|^(tuple|valarray|array|atomic|chrono|hash|complex|get|find)$/;
    const wrong = [...new Set(parts.map(([[own]]) => own))].flatMap((header) => {
        const hidden = parts.flatMap(([headers, names]) => headers.includes(header) ? [] : names)
            .filter((name) => !incomplete.test(name));
        const input = `#include <${header}>\nnamespace std {} using namespace std;\n` +
            hidden.map((name) => `namespace n { using ::${name}; }\n`).join("");
        const { stderr } = spawnSync("g++", ["-std=gnu++17", "-fsyntax-only", "-xc++", "-"],
            { input, encoding: "utf8" });
        const brought = hidden.filter((_, at) => !stderr.includes(`<stdin>:${at + 3}:`));
        return brought.length === 0 ? [] : [`${header}: ${brought}`];
    });
    assert.deepEqual(wrong, []);
});

test("what is left of a watched input is told", async () => {
    const runs = await tab.runEach(c(main(`int n, k; for (scanf("%d", &n); n--;) scanf("%d", &k);`)),
        ["1\n7\n8\n9\n9\n", "2\n7\n8\n9\n9\n"], { watchedAt: 5 });
    assert.deepEqual(runs.map(({ unread }) => unread), [6, 4]);
});

test("128 bits get ten times as long, however they are spelt", async () => {
    for (const type of ["unsigned __int128", "__int128_t", "__uint128_t"]) {
        assert.equal((await tab.run(c(main(`${type} n = 0; return n;`)))).handicap, 10, type);
    }
});

test("a flood of output is cut off", async () => {
    const { ending, output } = await tab.run(c(main(`for (;;) puts("a");`)));
    assert.deepEqual([ending, output.length], ["output", (1 << 20) + 1]);
});

test("a Stop ends a compilation that would not end, and the next one works", async () => {
    const endless = cxx(`template <int N, long long Path> int f() {
        if constexpr (N == 0) return 0; else return f<N - 1, 2 * Path>() + f<N - 1, 2 * Path + 1>(); }`
        + main("return f<50, 0>();"));
    await tab.run(cxx(main("")));
    assert.equal(await tab.page.evaluate((source) => window.builders["c++"](source, window.host,
        AbortSignal.timeout(1000)).catch(({ name }) => name), endless), "TimeoutError");
    assert.equal((await tab.run(cxx(main("cout << 1;")))).output, "1");
});
