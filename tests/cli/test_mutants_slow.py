"""test_mutants.py, with every mutant."""

import sys

from test_mutants import main

if __name__ == "__main__":
    sys.exit(main(1, []))
