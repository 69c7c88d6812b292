/* fire-escape: one map. */
#include "textbook_escape.h"

int main(void) {
    int rows = read_number();
    int columns = read_number();
    solve_map(rows, columns, 'J', 'F');
    return 0;
}
