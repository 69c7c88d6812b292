"""What costs another build of Go's standard library."""

from test_conda import CondaCase, main


class Slow(CondaCase):
    def test_a_go_function(self):
        source = "func main() {}\nfunc solution(s, r []string) int { return len(s)*len(r) + REST }"
        self.assert_verdicts({"AC_function.go": source}, problem="forklift")


if __name__ == "__main__":
    main()
