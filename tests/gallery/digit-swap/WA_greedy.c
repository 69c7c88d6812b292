/* Always brings forward the last of the greatest digits, and never tries an earlier one. */
#include <stdio.h>
#include <string.h>

static void exchange(char *digits, int one, int other) {
    char digit = digits[one];
    digits[one] = digits[other];
    digits[other] = digit;
}

int main(void) {
    char digits[8] = "";
    int swaps = 0;
    scanf("%7s %d", digits, &swaps);
    int length = (int)strlen(digits);
    if (length < 2 || (length == 2 && digits[1] == '0')) {
        puts("-1");
        return 0;
    }
    int has_pair = 0;
    for (int left = 0; left < length && swaps > 0; left++) {
        int greatest = left;
        for (int right = left; right < length; right++) {
            greatest = digits[right] >= digits[greatest] ? right : greatest;
        }
        swaps -= digits[greatest] != digits[left];
        exchange(digits, left, greatest);
        has_pair |= left > 0 && digits[left] == digits[left - 1];
    }
    if (swaps % 2 == 1 && !has_pair) {
        exchange(digits, length - 2, length - 1);
    }
    puts(digits);
    return 0;
}
