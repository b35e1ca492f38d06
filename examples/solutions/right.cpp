// A right solution, as a learner would write it.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int n, k, board[14][14], row[10], col[10], dir[10];
int dr[] = {0, 0, -1, 1}, dc[] = {1, -1, 0, 0};
vector<int> stacks[14][14];

bool blocked(int r, int c) { return r < 1 || c < 1 || r > n || c > n || board[r][c] == 2; }

// Returns whether the game is over.
bool move_piece(int i) {
    int r = row[i], c = col[i];
    if (blocked(r + dr[dir[i]], c + dc[dir[i]])) dir[i] ^= 1;
    int nr = r + dr[dir[i]], nc = c + dc[dir[i]];
    if (blocked(nr, nc)) return false;

    auto &here = stacks[r][c], &there = stacks[nr][nc];
    auto first = find(here.begin(), here.end(), i);
    if (board[nr][nc] == 1) reverse(first, here.end());
    there.insert(there.end(), first, here.end());
    here.erase(first, here.end());
    for (int piece : there) row[piece] = nr, col[piece] = nc;
    return there.size() >= 4;
}

int play() {
    for (int turn = 1; turn <= 1000; turn++)
        for (int i = 0; i < k; i++)
            if (move_piece(i)) return turn;
    return -1;
}

int main() {
    if (scanf("%d %d", &n, &k) != 2) return 1;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            if (scanf("%d", &board[r][c]) != 1) return 1;
    for (int i = 0; i < k; i++) {
        if (scanf("%d %d %d", &row[i], &col[i], &dir[i]) != 3) return 1;
        dir[i]--;
        stacks[row[i]][col[i]].push_back(i);
    }
    int answer = play();
    printf("%d\n", answer);
}
