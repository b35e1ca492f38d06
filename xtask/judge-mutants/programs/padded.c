// A board in a frame of blue, one branch for every move, and a height test on landing.
#include <stdio.h>

int colour[14][14], pile[14][14][10], height[14][14];
int row[10], col[10], dir[10];
const int DR[4] = {0, 0, -1, 1};
const int DC[4] = {1, -1, 0, 0};

int play(int k) {
    for (int turn = 1; turn <= 1000; turn++) {
        for (int i = 0; i < k; i++) {
            //? for (int p = 0; p < k; p++) fprintf(stderr, "%d %d %d ", row[p], col[p], dir[p]);
            //? for (int p = 0; p < 14 * 14; p++) for (int q = 0; q < height[p / 14][p % 14] && q < 10; q++) fprintf(stderr, "%d:%d ", p, pile[p / 14][p % 14][q]);
            //? fputs("\n", stderr);
            int r = row[i], c = col[i];
            if (colour[r + DR[dir[i]]][c + DC[dir[i]]] == 2)
                dir[i] ^= 1;
            int nr = r + DR[dir[i]], nc = c + DC[dir[i]];
            if (colour[nr][nc] == 2)
                continue;
            int level = 0, top = height[r][c];
            while (pile[r][c][level] != i)
                level++;
            for (int j = level; j < top; j++) {
                int from = colour[nr][nc] == 1 ? top - 1 - (j - level) : j;
                int piece = pile[r][c][from];
                pile[nr][nc][height[nr][nc]++] = piece;
                row[piece] = nr;
                col[piece] = nc;
            }
            height[r][c] = level;
            if (height[nr][nc] >= 4)
                return turn;
        }
    }
    return -1;
}

int main(void) {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int r = 0; r <= n + 1; r++)
        for (int c = 0; c <= n + 1; c++)
            colour[r][c] = 2;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            scanf("%d", &colour[r][c]);
    for (int i = 0; i < k; i++) {
        scanf("%d %d %d", &row[i], &col[i], &dir[i]);
        dir[i]--;
        pile[row[i]][col[i]][height[row[i]][col[i]]++] = i;
    }
    printf("%d\n", play(k));
    return 0;
}
