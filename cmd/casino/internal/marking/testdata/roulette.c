/* A right solution to the roulette assignment. Tests make mistakes in it by replacing text. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int tokens, bet;
    srand(time(0));
    printf("Give the number of available tokens : ");
    scanf("%d", &tokens);
    while (tokens > 0) {
        printf("place your bet (negative to leave): ");
        if (scanf("%d", &bet) != 1 || bet < 0) break;
        int ball = rand() % 65, above = bet - ball, gain = -1;
        if (above == 0) gain = 15;
        else if (ball == 0) gain = -1;
        else if (above > 0 && above < 5) gain = above == 1 ? 7 : above == 2 ? 3 : 1;
        else if (above % 2 == 0 && (bet > 32) == (ball > 32)) gain = 0;
        tokens += gain;
        printf("outcome is : %d, ", ball);
        if (gain < 0) printf("token lost, %d left to play.\n", tokens);
        else if (gain == 0) printf("token kept, balance is %d.\n", tokens);
        else printf("gained %d token%s, balance is %d.\n", gain, gain == 1 ? "" : "s", tokens);
    }
    printf("Your ending balance is %d.%s\n", tokens - 1, tokens < 1 ? " Pay the gambling fee." : tokens > 1 ? " Please play again." : "");
    return 0;
}
