// A stand-alone solution that has the flaws named on its command line, and is right without any.
// It shares no code with the judge's interpreter. Flaws that start with `new-` are in no catalogue.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>
using namespace std;

set<string> flaws;
#define HAS(name) ([] { static const bool has = flaws.count(name); return has; }())

int n, k, board[14][14], row[10], col[10], dir[10];
int dr[] = {0, 0, -1, 1}, dc[] = {1, -1, 0, 0};
vector<int> stacks[14][14];

bool inside(int r, int c) { return r >= 1 && c >= 1 && r <= n && c <= n; }
bool blocked(int r, int c) {
    if (HAS("new-array-one-short") && (r == 12 || c == 12)) return true;
    return !inside(r, c) || board[r][c] == 2;
}

bool high(int r, int c) {
    size_t height = stacks[r][c].size();
    if (HAS("height-exactly-four")) return height == 4;
    if (HAS("new-misses-six")) return height == 4 || height == 5;
    return height >= (HAS("needs-five") ? 5u : 4u);
}

// Returns whether the game is over.
bool move_piece(int i) {
    int r = row[i], c = col[i], d = dir[i];
    auto &here = stacks[r][c];
    auto first = find(here.begin(), here.end(), i);
    if (first == here.end()) return false;
    if (HAS("bottom-only") && first != here.begin()) return false;
    if (HAS("new-frozen-on-blue") && board[r][c] == 2) return false;

    bool bounced = blocked(r + dr[d], c + dc[d]);
    if (bounced) {
        d ^= 1;
        if (!HAS("direction-not-stored") && !(HAS("new-tenth-piece-never-turns") && i == 9)) dir[i] = d;
        if (HAS("new-bottom-piece-turns-too") && first != here.begin()) dir[here[0]] ^= 1;
        if (HAS("new-edge-does-not-step") && !inside(r - dr[d], c - dc[d])) return false;
        if (HAS("riders-turn-too"))
            for (auto rider = first + 1; rider != here.end(); ++rider) dir[*rider] ^= 1;
        if (HAS("bounce-without-step")) return false;
    }
    int nr = r + dr[d], nc = c + dc[d];
    if (HAS("steps-onto-blue") ? !inside(nr, nc) : blocked(nr, nc)) {
        if (HAS("flips-back-when-stuck")) dir[i] ^= 1;
        if (HAS("reverses-when-stuck") && board[r][c] == 1) reverse(first, here.end());
        return false;
    }

    if (HAS("moves-whole-stack")) first = here.begin();
    auto last = HAS("moves-alone") ? first + 1 : here.end();
    vector<int> block(first, last);
    here.erase(first, last);
    bool red = (HAS("reverses-on-leaving-red") ? board[r][c] : board[nr][nc]) == 1;
    if (HAS("ignores-red") || (HAS("no-reversal-after-bounce") && bounced)) red = false;
    if (HAS("always-reverses")) red = true;
    if (HAS("new-red-onto-a-stack-is-white") && !stacks[nr][nc].empty()) red = false;
    if (HAS("new-red-to-red-is-white") && board[r][c] == 1) red = false;
    if (HAS("new-reversal-swaps-two") && red && block.size() == 3) swap(block[0], block[1]), red = false;
    if (red && !HAS("reverses-whole-stack")) reverse(block.begin(), block.end());

    auto &there = stacks[nr][nc];
    there.insert(HAS("lands-underneath") ? there.begin() : there.end(), block.begin(), block.end());
    if (red && HAS("reverses-whole-stack")) reverse(there.begin(), there.end());
    for (int carried : block)
        if (carried == i || !(HAS("new-stale-riders-after-bounce") && bounced && red)) row[carried] = nr, col[carried] = nc;
    if (HAS("new-checks-only-on-white") && red) return false;
    if (HAS("checks-at-turn-end") || (HAS("no-check-after-bounce") && bounced)) return false;
    return high(nr, nc);
}

int play() {
    int limit = 1000 + HAS("plays-turn-1001") - HAS("misses-turn-1000"), moves = 0;
    if (HAS("wrong-turn-limit")) limit = 600;
    set<vector<int>> seen;
    for (int turn = 1; turn <= limit; turn++) {
        if (HAS("debug-output")) printf("turn %d: piece 1 at %d %d\n", turn, row[0], col[0]);
        if (HAS("new-loop-test-forgets-order")) {
            vector<int> key;
            for (int i = 0; i < k; i++) key.insert(key.end(), {row[i], col[i], dir[i]});
            if (!seen.insert(key).second) return -1;
        }
        for (int i = 0; i < k; i++) {
            moves++;
            if (!move_piece(i)) continue;
            if (HAS("new-last-piece-ends-next-turn")) return moves / k + 1;
            return HAS("counts-moves") ? moves : turn;
        }
        for (int i = 0; i < k && HAS("checks-at-turn-end"); i++)
            if (high(row[i], col[i])) return turn;
    }
    return -1;
}

int main(int argc, char **argv) {
    flaws.insert(argv + 1, argv + argc);
    if (HAS("ignores-input")) return puts("7") < 0;
    if (scanf("%d %d", &n, &k) != 2) return 1;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) {
            if (scanf("%d", &board[r][c]) != 1) return 1;
            if (HAS("swaps-red-blue") && board[r][c]) board[r][c] = 3 - board[r][c];
        }
    for (int i = 0; i < k; i++) {
        if (scanf("%d %d %d", &row[i], &col[i], &dir[i]) != 3) return 1;
        dir[i]--;
        if (HAS("swaps-row-column")) swap(row[i], col[i]);
        if (HAS("new-start-cell-turns-white") && board[row[i]][col[i]] == 2) board[row[i]][col[i]] = 0;
        stacks[row[i]][col[i]].push_back(i);
    }
    if (HAS("swaps-up-down")) swap(dr[2], dr[3]);
    if (HAS("swaps-left-right")) swap(dc[0], dc[1]);
    int answer = play();
    if (answer > 0) answer += HAS("counts-one-too-many") - HAS("counts-from-zero");
    printf("%d\n", answer);
}
