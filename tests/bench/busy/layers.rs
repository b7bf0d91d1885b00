// Push!!: floods the states that each number of pushes reaches.
use std::io::Read;

fn fewest_pushes(cells: &[usize], width: usize, start: (usize, usize), target: usize) -> i32 {
    let mut seen = vec![false; cells.len() * cells.len()];
    let (mut layer, mut pushes) = (vec![start], 0);
    while !layer.is_empty() {
        let mut next = vec![];
        while let Some((cargo, player)) = layer.pop() {
            if cells[cargo] == 1 || cells[player] == 1 || seen[cargo * cells.len() + player] {
                continue;
            }
            if cargo == target {
                return pushes;
            }
            seen[cargo * cells.len() + player] = true;
            for to in [player + 1, player - 1, player + width, player - width] {
                if to == cargo {
                    next.push((2 * cargo - player, to));
                } else {
                    layer.push((cargo, to));
                }
            }
        }
        layer = next;
        pushes += 1;
    }
    -1
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    while let (Some(columns @ 1..), Some(rows)) = (numbers.next(), numbers.next()) {
        let width = columns + 2;
        let (mut cells, mut place) = (vec![1; width * (rows + 2)], [0; 5]);
        for i in 0..rows * columns {
            let cell = (i / columns + 1) * width + i % columns + 1;
            cells[cell] = numbers.next().unwrap();
            place[cells[cell]] = cell;
        }
        println!("{}", fewest_pushes(&cells, width, (place[2], place[4]), place[3]));
    }
}
