/* Echoes each row while debugging, and takes the end of the input, -1, for success. */
#include <stdio.h>

int main(void) {
    char row[51] = "";
    while (scanf("%50s", row)) {
        printf("read the row %s\n", row);
    }
    return 0;
}
