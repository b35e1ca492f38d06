// Bounds tests, and four branches: white and red, each with and without a bounce.
#include <stdio.h>

int n, k, board[12][12], stack[12][12][10], size[12][12];
int pr[10], pc[10], pd[10];
const int DR[4] = {0, 0, -1, 1};
const int DC[4] = {1, -1, 0, 0};

void put(int piece, int r, int c) {
    stack[r][c][size[r][c]] = piece;
    size[r][c]++;
    pr[piece] = r;
    pc[piece] = c;
}

int step(int i) {
    //? for (int p = 0; p < k; p++) fprintf(stderr, "%d %d %d ", pr[p], pc[p], pd[p]);
    //? for (int p = 0; p < 12 * 12; p++) for (int q = 0; q < size[p / 12][p % 12] && q < 10; q++) fprintf(stderr, "%d:%d ", p, stack[p / 12][p % 12][q]);
    //? fputs("\n", stderr);
    int r = pr[i], c = pc[i], at = 0;
    for (int j = 0; j < size[r][c]; j++)
        if (stack[r][c][j] == i)
            at = j;
    int nr = r + DR[pd[i]], nc = c + DC[pd[i]];
    if (nr < 0 || nr >= n || nc < 0 || nc >= n || board[nr][nc] == 2) {
        pd[i] = pd[i] % 2 == 0 ? pd[i] + 1 : pd[i] - 1;
        nr = r + DR[pd[i]];
        nc = c + DC[pd[i]];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n)
            return 0;
        if (board[nr][nc] == 0) {
            for (int j = at; j < size[r][c]; j++)
                put(stack[r][c][j], nr, nc);
            size[r][c] = at;
        } else if (board[nr][nc] == 1) {
            for (int j = size[r][c] - 1; j >= at; j--)
                put(stack[r][c][j], nr, nc);
            size[r][c] = at;
        }
    } else if (board[nr][nc] == 0) {
        for (int j = at; j < size[r][c]; j++)
            put(stack[r][c][j], nr, nc);
        size[r][c] = at;
    } else {
        for (int j = size[r][c] - 1; j >= at; j--)
            put(stack[r][c][j], nr, nc);
        size[r][c] = at;
    }
    return size[nr][nc] >= 4;
}

int main(void) {
    scanf("%d %d", &n, &k);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            scanf("%d", &board[r][c]);
    for (int i = 0; i < k; i++) {
        int r, c, d;
        scanf("%d %d %d", &r, &c, &d);
        pd[i] = d - 1;
        put(i, r - 1, c - 1);
    }
    int answer = -1;
    for (int turn = 1; turn <= 1000 && answer < 0; turn++)
        for (int i = 0; i < k && answer < 0; i++)
            if (step(i))
                answer = turn;
    printf("%d\n", answer);
    return 0;
}
