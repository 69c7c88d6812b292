/* Build with: cc example.c $(pkg-config --cflags --libs puri) */
#include <puri/maze.h>
#include <puri/puri.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void solve_text(const char *problem, const char *input) {
    char *output = NULL;
    puri_error error;
    if (puri_solve(problem, input, strlen(input), &output, &error) == PURI_OK) {
        fputs(output, stdout);
        free(output);
    } else {
        char message[256];
        puri_error_text(&error, PURI_ENGLISH, message, sizeof message);
        puts(message);
    }
}

int main(void) {
    solve_text("maze", "3 100 000 001");
    solve_text("crane", "2\nBB BC\n");

    const puri_grid rooms = {.rows = 2, .columns = 2, .stride = 2, .cells = "1001"};
    puri_maze_witness *witness = NULL;
    if (puri_maze_explain(&rooms, &witness, NULL) != PURI_OK) {
        return EXIT_FAILURE;
    }
    printf("%zu of %zu rooms\n", witness->conversions, witness->route.length);
    puri_witness_free(witness);
    return EXIT_SUCCESS;
}
