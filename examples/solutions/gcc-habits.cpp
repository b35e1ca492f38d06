// A right solution with the habits that the contest's GCC allows and Clang does not.
#include <algorithm>
#include <iostream>
using namespace std;

int stack[14][14][10], queue[10][3], deque[] = {0, 0, -1, 1}, array[] = {1, -1, 0, 0};

int visit, apply, y1;

struct Piece {
    int number;
    bool operator<(Piece &other) { return number < other.number; }
};

main() {
    int n, k;
    cin >> n >> k;
    int first[n] = {4, 6};
    Piece order[] = {{first[1]}, {first[0]}, {first[2]}};
    sort(order, order + 3);
    if (__gcd(order[1].number, order[2].number) != 2 + visit + apply + y1) return 1;
    int colour[n + 2][n + 2] = {0}, height[n + 2][n + 2] = {{0}};
    // GCC leaves most of the first row of such an array as it was, so the border needs a flat one.
    bool is_open[16 * (n + 2)] = {false,};
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) cin >> colour[r][c], is_open[16 * r + c] = colour[r][c] != 2;
    for (int i = 0; i < k; i++) {
        int *piece = queue[i];
        cin >> piece[0] >> piece[1] >> piece[2];
        piece[2]--;
        stack[piece[0]][piece[1]][height[piece[0]][piece[1]]++] = i;
    }
    for (int turn = 1; turn <= 1000; turn++) {
        for (int i = 0; i < k; i++) {
            int r = queue[i][0], c = queue[i][1], &d = queue[i][2];
            if (!is_open[16 * (r + deque[d]) + c + array[d]]) d ^= 1;
            int nr = r + deque[d], nc = c + array[d], level = 0, top = height[r][c];
            if (!is_open[16 * nr + nc]) continue;
            while (stack[r][c][level] != i) level++;
            for (int j = level; j < top; j++) {
                int rider = stack[r][c][colour[nr][nc] == 1 ? top - 1 - j + level : j];
                stack[nr][nc][height[nr][nc]++] = rider;
                queue[rider][0] = nr, queue[rider][1] = nc;
            }
            height[r][c] = level;
            if (height[nr][nc] >= 4) return printf("%d\n", turn), 0;
        }
    }
    puts("-1");
}
