/* A right solution, as a learner would write it. */
#include <stdio.h>

int colour[256], stack[256][10], height[256], cell[10], step[10];

int main(void) {
    int n, k, r, c, d, steps[] = {0, 1, -1, -16, 16};
    if (scanf("%d %d", &n, &k) != 2) return 1;
    for (int i = 0; i < 256; i++) colour[i] = 2;
    for (int i = 0; i < n * n; i++) scanf("%d", &colour[(i / n + 1) * 16 + i % n + 1]);
    for (int i = 0; i < k; i++) {
        scanf("%d %d %d", &r, &c, &d);
        cell[i] = r * 16 + c, step[i] = steps[d];
        stack[cell[i]][height[cell[i]]++] = i;
    }
    for (int turn = 1; turn <= 1000; turn++)
        for (int i = 0; i < k; i++) {
            int from = cell[i], level = 0;
            if (colour[from + step[i]] == 2) step[i] *= -1;
            int to = from + step[i];
            if (colour[to] == 2) continue;
            while (stack[from][level] != i) level++;
            for (int j = level; j < height[from]; j++) {
                int carried = stack[from][colour[to] == 1 ? height[from] - 1 - j + level : j];
                stack[to][height[to]++] = carried, cell[carried] = to;
            }
            height[from] = level;
            if (height[to] >= 4) return printf("%d\n", turn) < 0;
        }
    return puts("-1") < 0;
}
