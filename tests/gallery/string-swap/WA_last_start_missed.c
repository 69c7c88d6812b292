/* Stops one start short of a full lap. */
#include <stdio.h>
#include <string.h>

int main(void) {
    char word[1001] = "";
    scanf("%1000s", word);
    int length = (int)strlen(word);
    int window = 0;
    for (int i = 0; i < length; i++) {
        window += word[i] == 'a';
    }
    int fewest = length;
    for (int first = 0; first == 0 || first < length - 1; first++) {
        int swaps = 0;
        for (int i = first; i < first + window; i++) {
            swaps += word[i % length] == 'b';
        }
        fewest = swaps < fewest ? swaps : fewest;
    }
    printf("%d\n", fewest);
    return 0;
}
