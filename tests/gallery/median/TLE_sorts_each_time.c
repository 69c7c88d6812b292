/* Sorts all values again after every arrival. */
#include <stdio.h>
#include <stdlib.h>

static int compare(const void *one, const void *other) {
    return *(const int *)one - *(const int *)other;
}

int main(void) {
    static int values[100000];
    int count = 0;
    scanf("%d", &count);
    for (int i = 0; i < count; i++) {
        scanf("%d", &values[i]);
        qsort(values, i + 1, sizeof *values, compare);
        printf("%d\n", values[i / 2]);
    }
    return 0;
}
