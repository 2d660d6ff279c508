/*
 * A right solution to the craps lab, in both C and C++. Tests set PART, and make mistakes in it by replacing text.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int rolldie(void) { return rand() % 6 + 1; }

int roll(void) {
    int a = rolldie(), b = rolldie();
    printf("Player rolled %d + %d = %d", a, b, a + b);
    return a + b;
}

void play(void) {
    for (int point = 0;;) {
        int sum = roll();
        if (point ? sum == point : sum == 7 || sum == 11) { puts(" Player wins!"); return; }
        if (point ? sum == 7 || sum == 12 : sum == 2 || sum == 3 || sum == 12) { puts(" House wins!"); return; }
        if (point || PART == 2) puts(" roll again"); else printf(" setpoint is %d!\n", point = sum);
    }
}

int main(void) {
    int seed;
    printf("Enter seed value: ");
    if (scanf("%d", &seed) != 1) return 1;
    srand(seed);
    for (int i = 0; PART == 1 && i < 5; i++) { roll(); puts(""); }
    if (PART == 2) play();
    for (char again = 'y'; PART == 3 && again == 'y';) {
        play();
        printf("Play again? ");
        scanf(" %c", &again);
    }
    return 0;
}
