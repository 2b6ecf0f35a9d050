/* The old-rules conquest table in plain doubles, with no care for the last digit. */
#include <stdio.h>

enum { SIZE = 1000 };

/* By the attacker's dice, the defender's dice, and the attacker's loss. */
static const double ROLL[3][3][4] = {
    {{5. / 12, 7. / 12}, {55. / 216, 161. / 216}, {25. / 144, 119. / 144}},
    {{125. / 216, 91. / 216}, {295. / 1296, 35. / 108, 581. / 1296}, {979. / 7776, 1981. / 7776, 301. / 486}},
    {{95. / 144, 49. / 144}, {1445. / 3888, 2611. / 7776, 2275. / 7776}, {535. / 3888, 371. / 1728, 343. / 1296, 5957. / 15552}},
};

static double wins[SIZE + 1][SIZE + 1];

int main(void) {
    printf("Attackers");
    for (int d = 1; d <= SIZE; d++) printf(",%d", d);
    for (int a = 1; a <= SIZE; a++) {
        printf("\n%d", a);
        wins[a][0] = 1;
        for (int d = 1; d <= SIZE; d++) {
            int n = a < 3 ? a : 3, m = d < 3 ? d : 3, pairs = n < m ? n : m;
            for (int loss = 0; loss <= pairs; loss++) wins[a][d] += ROLL[n - 1][m - 1][loss] * wins[a - loss][d - pairs + loss];
            printf(",%.1f", 100 * wins[a][d]);
        }
    }
    printf("\n");
    return 0;
}
