//! The questions about a whole board of up to 32 x 32 cells. A wave that runs until it dies out has
//! every cell's hint, and one that runs forward from the start finds the rests.

use fearless_simd::{Simd, mask8x32, prelude::*, u8x32};

use super::SIDE;
use super::board::{SmallBoard, union};
use crate::cpu::{SimdLevel, Width, with_bit_instructions, with_wide_vectors};
use crate::error::Result;
use crate::fast::line;
use crate::fast::masks::Masks;
use crate::fast::plane::{Plane16, Plane32, SmallPlane, each_direction};
use crate::level::{Axis, Cell, Cost, Direction, Directions, Level};
use crate::search::{Edge, Node, Reach, Search, Trail};
use crate::watch::Watch;

/// A set of cells, a word a row.
type CellSet = [u32; SIDE];
const NO_CELLS: CellSet = [0; SIDE];

/// What a wave is for.
#[derive(Clone, Copy, PartialEq)]
enum Task {
    Explore,
    FindTrap,
    OptimalMoves,
    /// Every cell's best moves.
    BestMoves,
}

pub(crate) struct WholeWave<'a> {
    level: &'a Level<'a>,
    simd: SimdLevel,
    rests: CellSet,
    traps: CellSet,
    /// For each direction, the cells where the last wave found that move to be a best one.
    moves: [CellSet; 4],
    /// The goals of the last wave.
    goals: CellSet,
    /// For each direction, the cells where a roll ends.
    stops: [CellSet; 4],
}

impl<'a> WholeWave<'a> {
    /// `None` unless the level is supported and small, and the processor has wide vectors.
    #[inline]
    pub fn of(simd: SimdLevel, level: &'a Level<'a>) -> Option<Self> {
        let fits = level.layout().longer_side() <= SIDE;
        (fits && level.features().are_within(super::SUPPORTED) && Width::of(simd) >= Width::Wide).then_some(
            Self {
                level,
                simd,
                rests: NO_CELLS,
                traps: NO_CELLS,
                moves: [NO_CELLS; 4],
                goals: NO_CELLS,
                stops: [NO_CELLS; 4],
            },
        )
    }

    #[inline(never)]
    fn run(&mut self, task: Task) {
        let has_run = match self.level.layout().longer_side() {
            ..=16 if !cfg!(small_code) => {
                with_wide_vectors!(self.simd, up_to = Wide, simd => self.run_in::<_, Plane16<_>>(simd, task))
            }
            _ => {
                with_wide_vectors!(self.simd, up_to = Widest, simd => self.run_in::<_, Plane32<_>>(simd, task))
            }
        };
        has_run.expect("the processor has wide vectors");
    }

    #[inline(always)]
    fn run_in<S: Simd, P: SmallPlane<S>>(&mut self, simd: S, task: Task) {
        let masks = Masks::<P>::new(simd, self.level, Cell::default());
        let mut board = SmallBoard::new(&masks, P::of(simd, self.level.start(), Cell::default()));
        let none = P::crossing(simd, 0, 0);
        match task {
            Task::Explore => {
                let rests = board.rests();
                (self.rests, self.traps) = (rests.rows(), board.traps(rests).rows());
                return;
            }
            Task::FindTrap => board = board.toward(P::from_rows(simd, P::SIDE, |row| self.traps[row].into())),
            Task::OptimalMoves => {}
            Task::BestMoves => board.start = none,
        }
        self.goals = board.goals.rows();
        self.stops = each_direction!(|way| (!board.passes[way as usize]).rows());
        let fewest = self.level.rules().fewest_moves.then(
            #[inline(always)]
            || board.fewest_moves(None).unwrap_or_else(|_| unreachable!("there is no rim")),
        );
        let moves = match fewest {
            // Solutions are optimal by their number of moves alone.
            Some(moves) if task == Task::OptimalMoves => moves,
            allowed => board.shortest_moves(allowed.unwrap_or(board.exits)),
        };
        debug_assert!((union(moves) & masks.goals).is_empty());
        self.moves = each_direction!(|direction| moves[direction as usize].rows());
    }

    /// Writes a letter for each cell that has a hint, and 0 for the others.
    pub fn hints(&mut self, letters: Option<&mut [u8]>, costs: Option<&mut [Cost]>) {
        self.run(Task::BestMoves);
        if let Some(letters) = letters {
            with_wide_vectors!(self.simd, up_to = Wide, simd => self.write_letters(simd, letters));
        }
        if let Some(costs) = costs {
            with_bit_instructions!(self.simd, self.write_costs(costs));
        }
    }

    #[inline(always)]
    fn write_letters<S: Simd>(&self, simd: S, letters: &mut [u8]) {
        let layout = self.level.layout();
        // Each row is written whole, over the start of the next, so the last needs room to spare.
        let mut all = [0; SIDE * SIDE];
        for row in 0..layout.rows() {
            let mut line = u8x32::splat(simd, 0);
            for direction in Direction::ALL.into_iter().rev() {
                let is_best = mask8x32::from_bitmask(simd, self.moves[direction as usize][row].into());
                line = is_best.select(u8x32::splat(simd, direction.letter()), line);
            }
            line.store_slice(&mut all[row * layout.cols()..][..SIDE]);
        }
        letters.copy_from_slice(&all[..letters.len()]);
    }

    /// `costs` are filled with [`Cost::NO_PATH`].
    #[inline(always)]
    fn write_costs(&self, costs: &mut [Cost]) {
        let layout = self.level.layout();
        // A word for each row or column along which a roll goes.
        let mut stops = self.stops;
        for direction in [Direction::Down, Direction::Up] {
            for (col, stops) in stops[direction as usize].iter_mut().enumerate().take(layout.cols()) {
                *stops = column(&self.stops[direction as usize], col);
            }
        }
        // For each cell with a hint: the index of the cell where its move ends, and its length.
        let mut landings = [(0_u16, 0_u16); SIDE * SIDE];
        let (mut hinted, mut cells, mut count) = (NO_CELLS, [0_u16; SIDE * SIDE], 0);
        each_direction!(|direction| for (row, hinted) in hinted.iter_mut().enumerate().take(layout.rows()) {
            let new = self.moves[direction as usize][row] & !*hinted;
            *hinted |= new;
            for from in line::indices(new.into()).map(|col| Cell::new(row, col)) {
                let (line, at) = direction.axis().pick((from.row, from.col), (from.col, from.row));
                let ends = stops[direction as usize][line % SIDE] & !(1 << at);
                let length = line::length(ends.into(), at, direction.sense());
                landings[layout.index(from)] =
                    (layout.index(from.moved(direction, length)) as u16, length as u16);
                (cells[count], count) = (layout.index(from) as u16, count + 1);
            }
        });
        cells_of(&self.goals).for_each(|goal| costs[layout.index(goal)] = Cost::default());

        // Follows the hints from each cell to a known cost, and adds up on the way back.
        let mut way = [0_u16; SIDE * SIDE];
        let landing = |index: u16| landings[usize::from(index) % (SIDE * SIDE)];
        for &cell in &cells[..count] {
            let (mut index, mut moves) = (landing(cell).0, 0);
            while costs[usize::from(index)] == Cost::NO_PATH {
                (way[moves], moves, index) = (index, moves + 1, landing(index).0);
            }
            let mut cost = costs[usize::from(index)];
            for &index in way[..moves].iter().rev() {
                cost = cost.and_roll(landing(index).1.into());
                costs[usize::from(index)] = cost;
            }
            costs[usize::from(cell)] = cost.and_roll(landing(cell).1.into());
        }
    }

    /// The path that takes the smallest of the last wave's moves at each rest, if the start has one.
    fn smallest_path(&mut self, watch: &mut Watch<'_>) -> Result<Option<Trail>> {
        let (mut trail, mut node) = (Trail::default(), self.start());
        while let Some(direction) = self.marked_moves(node).next() {
            let edge = self.follow(node, direction, watch)?;
            trail.push(direction, edge.length)?;
            node = edge.to;
        }
        Ok(Some(trail).filter(|trail| trail.cost.moves > 0))
    }
}

#[inline(always)]
fn column(rows: &CellSet, col: usize) -> u32 {
    rows.iter()
        .enumerate()
        .fold(0, |cells, (row, &line)| cells | if line & 1 << col != 0 { 1 << row } else { 0 })
}

fn cells_of(rows: &CellSet) -> impl Iterator<Item = Cell> {
    rows.iter()
        .enumerate()
        .flat_map(|(row, &cells)| line::indices(cells.into()).map(move |col| Cell::new(row, col)))
}

fn node_of(cell: Cell) -> Node {
    (cell.row * SIDE + cell.col) as Node
}

fn cell_of(node: Node) -> Cell {
    Cell::new(node as usize / SIDE % SIDE, node as usize % SIDE)
}

impl Search for WholeWave<'_> {
    fn best_path(&mut self, watch: &mut Watch<'_>) -> Result<Option<Trail>> {
        self.run(Task::BestMoves);
        self.smallest_path(watch)
    }

    fn explore(&mut self, _: bool, _: &mut Watch<'_>) -> Result<Reach> {
        self.run(Task::Explore);
        let count = |rows: &CellSet| rows.iter().map(|cells| cells.count_ones() as usize).sum();
        Ok(Reach { rests: count(&self.rests), traps: count(&self.traps) })
    }

    fn best_path_into_trap(&mut self, watch: &mut Watch<'_>) -> Result<Option<Trail>> {
        self.run(Task::FindTrap);
        self.smallest_path(watch)
    }

    fn for_each_rest(&self, _: &mut Watch<'_>, visit: &mut dyn FnMut(Cell, bool)) -> Result<()> {
        cells_of(&self.rests).for_each(|cell| visit(cell, self.traps[cell.row] >> cell.col & 1 != 0));
        Ok(())
    }

    fn mark_optimal_moves(&mut self, _: &mut Watch<'_>) -> Result<bool> {
        self.run(Task::OptimalMoves);
        Ok(!self.marked_moves(self.start()).is_empty())
    }

    fn start(&self) -> Node {
        node_of(self.level.start())
    }

    fn marked_moves(&self, from: Node) -> Directions {
        let Cell { row, col } = cell_of(from);
        let marked =
            each_direction!(|direction| (self.moves[direction as usize][row] >> col & 1) << direction as u32);
        Directions::from_bits(marked.iter().sum::<u32>() as u8)
    }

    fn follow(&mut self, from: Node, direction: Direction, _: &mut Watch<'_>) -> Result<Edge> {
        let (from, sense) = (cell_of(from), direction.sense());
        let stops = &self.stops[direction as usize];
        let length = match direction.axis() {
            Axis::Horizontal => line::length((stops[from.row] & !(1 << from.col)).into(), from.col, sense),
            Axis::Vertical => {
                line::length((column(stops, from.col) & !(1 << from.row)).into(), from.row, sense)
            }
        };
        Ok(Edge { to: node_of(from.moved(direction, length)), length: length as u32 })
    }
}
