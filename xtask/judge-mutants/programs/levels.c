// Bounds tests, a level for each piece and no lists, and a scan of the board for the ending.
#include <stdio.h>

int n, k, colour[13][13], count[13][13];
int y[11], x[11], way[11], level[11];
const int DY[5] = {0, 0, 0, -1, 1};
const int DX[5] = {0, 1, -1, 0, 0};
const int BACK[5] = {0, 2, 1, 4, 3};

int is_open(int r, int c) {
    if (r < 1 || r > n || c < 1 || c > n)
        return 0;
    return colour[r][c] != 2;
}

int is_over(void) {
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            if (count[r][c] > 3)
                return 1;
    return 0;
}

void move(int p) {
    //? for (int q = 1; q <= k; q++) fprintf(stderr, "%d %d %d %d ", y[q], x[q], way[q], level[q]);
    //? for (int q = 0; q < 13 * 13; q++) if (count[q / 13][q % 13]) fprintf(stderr, "%d:%d ", q, count[q / 13][q % 13]);
    //? fputs("\n", stderr);
    int r = y[p], c = x[p], low = level[p];
    if (!is_open(r + DY[way[p]], c + DX[way[p]]))
        way[p] = BACK[way[p]];
    int nr = r + DY[way[p]], nc = c + DX[way[p]];
    if (!is_open(nr, nc))
        return;
    int size = count[r][c] - low;
    for (int q = 1; q <= k; q++) {
        if (y[q] != r || x[q] != c || level[q] < low)
            continue;
        int offset = level[q] - low;
        if (colour[nr][nc] == 1)
            offset = size - 1 - offset;
        level[q] = count[nr][nc] + offset;
        y[q] = nr;
        x[q] = nc;
    }
    count[r][c] -= size;
    count[nr][nc] += size;
}

int main(void) {
    scanf("%d %d", &n, &k);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            scanf("%d", &colour[r][c]);
    for (int p = 1; p <= k; p++) {
        scanf("%d %d %d", &y[p], &x[p], &way[p]);
        count[y[p]][x[p]] = 1;
    }
    int turn = 0, over = 0;
    while (!over && turn < 1000) {
        turn++;
        for (int p = 1; p <= k && !over; p++) {
            move(p);
            over = is_over();
        }
    }
    printf("%d\n", over ? turn : -1);
    return 0;
}
