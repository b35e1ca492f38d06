// A right solution, as a learner would write it.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (size, count) = (next(), next());
    let mut colours = [2; 256];
    (0..size * size).for_each(|at| colours[(at / size + 1) * 16 + at % size + 1] = next());
    let mut pieces: Vec<_> = (0..count).map(|_| (next() * 16 + next(), [1, -1, -16, 16][next() - 1])).collect();
    let mut stacks = vec![Vec::new(); 256];
    (0..count).for_each(|piece| stacks[pieces[piece].0].push(piece));

    for turn in 1..=1000 {
        for piece in 0..count {
            let from = pieces[piece].0;
            if colours[from.wrapping_add_signed(pieces[piece].1)] == 2 {
                pieces[piece].1 *= -1;
            }
            let to = from.wrapping_add_signed(pieces[piece].1);
            if colours[to] == 2 {
                continue;
            }
            let level = stacks[from].iter().position(|&other| other == piece).unwrap();
            let mut block = stacks[from].split_off(level);
            if colours[to] == 1 {
                block.reverse();
            }
            block.iter().for_each(|&carried| pieces[carried].0 = to);
            stacks[to].extend(block);
            if stacks[to].len() >= 4 {
                return println!("{turn}");
            }
        }
    }
    println!("-1");
}
