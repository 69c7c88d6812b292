/* Turns the ring until a b comes first, which never happens to aaaa. */
#include <stdio.h>
#include <string.h>

int main(void) {
    char word[1001] = "";
    scanf("%1000s", word);
    int length = (int)strlen(word);
    while (1) {
        if (word[0] == 'b') {
            break;
        }
        memmove(word, word + 1, length - 1);
        word[length - 1] = 'a';
    }
    int window = 0;
    for (int i = 0; i < length; i++) {
        window += word[i] == 'a';
    }
    int fewest = length;
    for (int first = 0; first < length; first++) {
        int swaps = 0;
        for (int i = first; i < first + window; i++) {
            swaps += word[i % length] == 'b';
        }
        fewest = swaps < fewest ? swaps : fewest;
    }
    printf("%d\n", fewest);
    return 0;
}
