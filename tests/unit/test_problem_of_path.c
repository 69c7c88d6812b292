#include "problems/problem_of_path.h"
#include "support/harness.h"

static void assert_paths(const char *above, const char *const *paths, enum path_meaning meaning,
                         const char *slug) {
    for (; *paths; paths++) {
        struct path_reading reading = problem_of_path(above, *paths);
        const char *found = reading.problem ? reading.problem->core->slug : "";
        if (reading.meaning != meaning || (slug && strcmp(found, slug) != 0)) {
            fail_msg("%s has meaning %d and problem \"%s\"", *paths, reading.meaning, found);
        }
    }
}

#define PATHS(...) ((const char *const[]){__VA_ARGS__, NULL})

TEST(a_number_decides) {
    assert_paths("",
                 PATHS("백준/Gold/4179.\u2005불！/불！.cc", "4179. \u1107\u116E\u11AF！/a.c",
                       "boj/4179.py", "BOJ_4179_fire.java", "week3/kim/4179.cpp", "4179/Main.java",
                       "p4179_2.py", "4179/불.py", "2024/0314_4179.c", "20240314/04179.c",
                       "4000/4179번.py", "maze/4179.py", "leetcode/boj/4179.py", "4179/kim/a.c",
                       "boj/4179/a.py", "BOJ_4179_two_queues.py", "4179_FireEscape.java",
                       "4179_kim.py"),
                 PATH_CERTAIN, "fire-escape");
    assert_paths("", PATHS("백준/Gold/5427. 불/불.py", "5427_fire.c"), PATH_CERTAIN, "fire");
    assert_paths("", PATHS("프로그래머스/2/388353.\u2005지게차와\u2005크레인/지게차와 크레인.js"),
                 PATH_CERTAIN, "forklift");
}

TEST(other_numbers_and_other_judges_are_foreign) {
    assert_paths("",
                 PATHS("14179.py", "41790.py", "SWEA/D3/2665. 미로만들기/a.py", "leetcode/1655.py",
                       "boj/lc1655.py", "프로그래머스/1/14226. 가/가.py", "boj/388353.py",
                       "4179/1000.py", "백준/Gold/15961. 회전 초밥/회전 초밥.py",
                       "programmers/fibonacci.py", "maze/2023.py"),
                 PATH_FOREIGN, "");
    assert_paths("", PATHS("Main.java", "week3/a.py", ".c"), PATH_SILENT, "");
}

TEST(clues_that_disagree_are_ambiguous) {
    assert_paths("",
                 PATHS("4179/5427.py", "4179_5427.py", "4179_3055.py", "4179_maze.py",
                       "5427/불!.py", "불.py", "fire.py", "2665. 다른 제목/a.py",
                       "1655-distribute-repeating-integers/a.py", "boj-swea/2665.py"),
                 PATH_AMBIGUOUS, NULL);
}

TEST(weak_clues_are_only_likely) {
    assert_paths("",
                 PATHS("median.py", "가운데를 말해요/Main.java", "1655/gen.py", "1655A.cpp",
                       "2024-03-14_1655/a.py", "1655/2023.py", "백준/1655. 다른 제목/a.py",
                       "1655/B.py", "1655/C1/main.py", "1655_A.py", "1655A_Some_Task.py",
                       "1655_some_other_title.py", "1655.SomeOtherTitle.py"),
                 PATH_LIKELY, "median");
}

TEST(folders_above_give_a_judge_but_no_number) {
    assert_paths("/home/2665/", PATHS("study/Main.java"), PATH_SILENT, "");
    assert_paths("/home/2665/lc-1/", PATHS("study/1655.py"), PATH_CERTAIN, "median");
    assert_paths("/home/LeetCode/", PATHS("hard/1655.py"), PATH_FOREIGN, "");
    assert_paths("/s/leetcode-solutions/", PATHS("py/1039.py"), PATH_FOREIGN, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_decides),
        cmocka_unit_test(other_numbers_and_other_judges_are_foreign),
        cmocka_unit_test(clues_that_disagree_are_ambiguous),
        cmocka_unit_test(weak_clues_are_only_likely),
        cmocka_unit_test(folders_above_give_a_judge_but_no_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
