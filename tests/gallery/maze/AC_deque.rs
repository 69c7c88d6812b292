// A breadth-first search in which white rooms jump the queue.
use std::collections::VecDeque;
use std::io::Read;

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut rooms: Vec<Vec<u8>> = input.lines().skip(1).map(Vec::from).collect();
    let side = rooms.len();
    let mut queue = VecDeque::from([(0, 0usize, 0usize)]);
    while let Some((cost, row, column)) = queue.pop_front() {
        if (row, column) == (side - 1, side - 1) {
            println!("{cost}");
            return;
        }
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for (r, c) in [(above, column), (row + 1, column), (row, left), (row, column + 1)] {
            if r < side && c < side {
                match std::mem::replace(&mut rooms[r][c], b'x') {
                    b'1' => queue.push_front((cost, r, c)),
                    b'0' => queue.push_back((cost + 1, r, c)),
                    _ => {}
                }
            }
        }
    }
}
