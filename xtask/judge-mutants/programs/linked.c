/* Each piece links to the piece above it, so a stack is a chain and cells hold only colours. */
#include <stdio.h>

int n, k, colour[13][13], row[11], col[11], dir[11], above[11];
int row_step[5] = {0, 0, 0, -1, 1};
int col_step[5] = {0, 1, -1, 0, 0};
int opposite[5] = {0, 2, 1, 4, 3};

int blocked(int r, int c) {
    return r < 1 || r > n || c < 1 || c > n || colour[r][c] == 2;
}

int move(int piece) {
    //? for (int p = 1; p <= k; p++) fprintf(stderr, "%d %d %d %d ", row[p], col[p], dir[p], above[p]);
    //? fputs("\n", stderr);
    if (blocked(row[piece] + row_step[dir[piece]], col[piece] + col_step[dir[piece]]))
        dir[piece] = opposite[dir[piece]];
    int r = row[piece] + row_step[dir[piece]];
    int c = col[piece] + col_step[dir[piece]];
    if (blocked(r, c)) return 0;
    int top = 0, tallest = 0;
    for (int p = 1; p <= k; p++) {
        if (above[p] == piece) above[p] = 0;
        if (row[p] == r && col[p] == c && above[p] == 0) top = p;
    }
    int bottom = piece;
    if (colour[r][c] == 1) {
        bottom = 0;
        for (int p = piece, next; p != 0; p = next) {
            next = above[p];
            above[p] = bottom;
            bottom = p;
        }
        if (top != 0) above[top] = bottom;
    } else if (top != 0) {
        above[top] = piece;
    }
    for (int p = bottom; p != 0; p = above[p]) {
        row[p] = r;
        col[p] = c;
    }
    for (int first = 1; first <= k; first++) {
        int height = 0;
        for (int p = first; p != 0; p = above[p]) height++;
        if (height > tallest) tallest = height;
    }
    return tallest >= 4;
}

int main(void) {
    scanf("%d %d", &n, &k);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &colour[r][c]);
    for (int p = 1; p <= k; p++) scanf("%d %d %d", &row[p], &col[p], &dir[p]);
    int answer = -1;
    for (int turn = 1; turn <= 1000 && answer == -1; turn++)
        for (int p = 1; p <= k; p++)
            if (move(p)) answer = turn;
    printf("%d\n", answer);
    return 0;
}
