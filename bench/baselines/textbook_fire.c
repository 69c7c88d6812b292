/* fire: many maps, each with its width first. */
#include "textbook_escape.h"

int main(void) {
    for (int cases = read_number(); cases > 0; cases--) {
        int columns = read_number();
        int rows = read_number();
        solve_map(rows, columns, '@', '*');
    }
    return 0;
}
