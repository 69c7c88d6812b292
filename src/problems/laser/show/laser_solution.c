// A breadth-first search in which one move is a whole straight stretch of the beam, so that there
// is a mirror between each move and the next. A stretch passes over cells that are lit already, as
// there may be new ones behind them, but each cell is queued only once. O(WH(W + H)).
#include <stdbool.h> // <spoiler/>
#include <stdio.h>

enum { MAX_SIDE = 100 };

struct field {
    int width;
    int height;
    char cells[MAX_SIDE][MAX_SIDE + 1];
};

// <spoiler>
struct cell {
    int row;
    int column;
};

static const struct cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static bool lets_light_in(const struct field *field, struct cell cell) {
    return cell.row >= 0 && cell.row < field->height && cell.column >= 0 &&
           cell.column < field->width && field->cells[cell.row][cell.column] != '*';
}

// </spoiler>
static int fewest_mirrors(const struct field *field) {
    // <spoiler>
    struct cell terminals[2] = {{0}};
    int found = 0;
    for (int row = 0; row < field->height; row++) {
        for (int column = 0; column < field->width; column++) {
            if (field->cells[row][column] == 'C') {
                terminals[found++] = (struct cell){row, column};
            }
        }
    }
    const struct cell from = terminals[0];
    const struct cell to = terminals[1];

    int mirrors[MAX_SIDE][MAX_SIDE] = {{0}};
    bool is_lit[MAX_SIDE][MAX_SIDE] = {{false}};
    struct cell queue[MAX_SIDE * MAX_SIDE];
    int back = 0;
    queue[back++] = from;
    is_lit[from.row][from.column] = true;
    // The first stretch needs no mirror, so the count starts from -1.
    mirrors[from.row][from.column] = -1;

    for (int front = 0; front < back; front++) {
        struct cell here = queue[front];
        for (int i = 0; i < 4; i++) {
            for (struct cell next = here; lets_light_in(field, next);
                 next.row += STEPS[i].row, next.column += STEPS[i].column) {
                if (!is_lit[next.row][next.column]) {
                    is_lit[next.row][next.column] = true;
                    mirrors[next.row][next.column] = mirrors[here.row][here.column] + 1;
                    queue[back++] = next;
                }
            }
        }
    }
    return mirrors[to.row][to.column];
    // </spoiler> return 0;
}

int main(void) {
    struct field field = {0};
    if (scanf("%d %d", &field.width, &field.height) != 2) {
        return 1;
    }
    for (int row = 0; row < field.height; row++) {
        if (scanf("%100s", field.cells[row]) != 1) {
            return 1;
        }
    }
    printf("%d\n", fewest_mirrors(&field));
    return 0;
}
