// 맞는 풀이. Its class is in a package, and is named neither Main nor like its file.
package boj.samsung;

import java.io.*;
import java.util.*;

public class NewGame2 {
    static StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = next(), k = next();
        int[] colour = new int[256], cell = new int[k], step = new int[k], steps = {0, 1, -1, -16, 16};
        List<List<Integer>> stacks = new ArrayList<>();
        for (int i = 0; i < 256; i++) stacks.add(new ArrayList<>());
        Arrays.fill(colour, 2);
        for (int i = 0; i < n * n; i++) colour[(i / n + 1) * 16 + i % n + 1] = next();
        for (int i = 0; i < k; i++) {
            stacks.get(cell[i] = next() * 16 + next()).add(i);
            step[i] = steps[next()];
        }
        for (int move = 0; move < 1000 * k; move++) {
            int i = move % k;
            if (colour[cell[i] + step[i]] == 2) step[i] *= -1;
            int to = cell[i] + step[i];
            if (colour[to] == 2) continue;
            List<Integer> source = stacks.get(cell[i]), block = source.subList(source.indexOf(i), source.size());
            if (colour[to] == 1) Collections.reverse(block);
            for (int carried : block) cell[carried] = to;
            stacks.get(to).addAll(block);
            block.clear();
            if (stacks.get(to).size() >= 4) {
                System.out.println(move / k + 1);
                return;
            }
        }
        System.out.println(-1);
    }
}
