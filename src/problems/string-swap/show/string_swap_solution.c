// In the end the letters a fill a window as long as there are of them. Each b in that window costs
// one swap with an a outside it, so slide the window round the ring and take the fewest letters b.
// O(length).
#include <stdio.h>
#include <string.h> // <spoiler/>

enum { MAX_LENGTH = 1000 };

// <spoiler>
static int count_letter(const char *word, int length, char letter) {
    int count = 0;
    for (int i = 0; i < length; i++) {
        count += word[i] == letter;
    }
    return count;
}

// </spoiler>
static int fewest_swaps(const char *word) {
    // <spoiler>
    int length = (int)strlen(word);
    int window = count_letter(word, length, 'a');
    int swaps = count_letter(word, window, 'b');
    int fewest = swaps;
    for (int first = 0; first < length; first++) {
        swaps += word[(first + window) % length] == 'b';
        swaps -= word[first] == 'b';
        if (swaps < fewest) {
            fewest = swaps;
        }
    }
    return fewest;
    // </spoiler> return 0;
}

int main(void) {
    char word[MAX_LENGTH + 1] = "";
    if (scanf("%1000s", word) != 1) {
        return 1;
    }
    printf("%d\n", fewest_swaps(word));
    return 0;
}
