/* Reduces n by the period, but adds whole terms and takes the remainder only at the end. */
#include <stdio.h>

enum { BASE = 1000000, MOST_LIMBS = 60000 };

int main(void) {
    static int terms[2][MOST_LIMBS];
    long long index = 0;
    scanf("%lld", &index);
    index %= 1500000;
    terms[1][0] = 1;
    int limbs = 1;
    for (long long step = 2; step <= index; step++) {
        int carry = 0;
        for (int i = 0; i < limbs; i++) {
            int sum = terms[0][i] + terms[1][i] + carry;
            terms[step % 2][i] = sum % BASE;
            carry = sum / BASE;
            limbs += carry != 0 && i + 1 == limbs;
        }
    }
    printf("%d\n", terms[index % 2][0]);
    return 0;
}
