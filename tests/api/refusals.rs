//! Tile sets that make no sense, and levels past the limits of a search.

use rollmaze::{
    Cell, Direction, Entry, Error, Flag, Grid, Level, LevelBuf, MAX_CHANGES, MAX_TILES, Outcome, Rules,
    TileSpec, Trigger,
};

const ICE: TileSpec = TileSpec::all(Entry::Pass);
const WALL: TileSpec = TileSpec::all(Entry::Block);
const PIT: TileSpec = TileSpec::all(Entry::Lose);
const PORTAL: TileSpec = ICE.with(Flag::Portal);

fn row<'a>(ids: &'a [u8], set: &'a [TileSpec]) -> Result<Level<'a>, Error> {
    Level::new(Grid::from_ids(ids, 1, ids.len(), set)?, (0, 0), (0, ids.len() - 1), Rules::NONE)
}

#[test]
fn a_bad_tile_is_named_whether_or_not_it_is_on_the_grid() {
    let (gives, takes) = (ICE.with(Flag::GivesKey), ICE.with(Flag::TakesKey));
    let becoming = |id| ICE.changing(Trigger::Leave, id);
    for (tile, error) in [
        (becoming(5), Error::BecomesUnknownId(3)),
        (becoming(u32::MAX), Error::BecomesUnknownId(3)),
        (becoming(3), Error::TileCycle(3)),
        (becoming(4), Error::TileCycle(3)),
        (becoming(1), Error::BecomesPortal(3)),
        (ICE.with(Flag::Required), Error::RequiredNeverChanges(3)),
        (gives.with(Flag::TakesKey).changing(Trigger::Enter, 0), Error::GivesAndTakesKey(3)),
        (gives, Error::KeyWithoutChange(3)),
        (gives.changing(Trigger::Leave, 0), Error::KeyWithoutChange(3)),
        (takes.changing(Trigger::Hit, 0), Error::KeyWithoutChange(3)),
        (PORTAL.changing(Trigger::Enter, 0), Error::PortalChanges(3)),
    ] {
        // The tiles on either side lead to it, and are not at fault.
        let set = [ICE, PORTAL, becoming(3), tile, becoming(3)];
        let set = if tile.has(Flag::Portal) { &[ICE, PORTAL, ICE, tile] } else { &set[..] };
        for ids in [[0; 4], [0, 3, 3, 0]] {
            assert_eq!(row(&ids, set).err(), Some(error), "{tile:?} on {ids:?}");
        }
        assert!(error.tile() == Some(3) && error.to_string().ends_with(" (tile 3)"));
    }
}

#[test]
fn bad_grids() {
    let set = [ICE, WALL, PIT, PORTAL, PORTAL];
    for (ids, error) in [
        (&[0, 5, 0][..], Error::UnknownId(5)),
        (&[3, 4, 3], Error::UnpairedPortal(4)),
        (&[4, 3, 3, 3, 4], Error::UnpairedPortal(3)),
        (&[3; 4], Error::UnpairedPortal(3)),
        (&[1, 0], Error::StartOnWall),
        (&[2, 0], Error::StartOnPit),
        (&[0, 1], Error::GoalOnWall),
        (&[0, 2], Error::GoalOnPit),
    ] {
        assert_eq!(row(ids, &set).err(), Some(error));
    }
    assert_eq!(row(&[0], &[]).err(), Some(Error::TileCount));
    assert_eq!(row(&[0], &vec![ICE; MAX_TILES + 1]).err(), Some(Error::TileCount));
    assert!(row(&[0], &vec![ICE; MAX_TILES]).is_ok());
}

#[test]
fn a_ball_may_be_on_what_is_not_a_wall_or_a_pit_for_good() {
    for obstacle in [WALL, PIT] {
        for set in [
            [obstacle.with_entry(Direction::Up, Entry::Pass), ICE],
            [obstacle.changing(Trigger::Hit, 1), ICE],
            [obstacle, ICE.changing(Trigger::Leave, 0)],
        ] {
            assert!(row(&[0, 0], &set).is_ok(), "{set:?}");
        }
    }
}

/// Each id from 1 up becomes the one before, so a cell has as many changes as its id says.
fn chain(longest: u32, tile: TileSpec, trigger: Trigger) -> Vec<TileSpec> {
    std::iter::once(ICE).chain((0..longest).map(|id| tile.changing(trigger, id))).collect()
}

#[test]
fn a_search_takes_1024_changes_and_no_more() {
    // Counts of every width, and of the width that leaves the most gaps in their words.
    for changes_a_cell in [1, 2, 3, 4, 100, MAX_CHANGES] {
        for total in [MAX_CHANGES, MAX_CHANGES + 1] {
            let mut ids = vec![0, 1];
            ids.extend(std::iter::repeat_n(changes_a_cell, (total - 1) / changes_a_cell));
            ids.extend([(total - 1) % changes_a_cell, 0]);
            let mut owned = LevelBuf {
                tiles: vec![0; 2 * ids.len()],
                rows: 1,
                cols: ids.len(),
                rules: Rules { no_goal: true, stop_on_goal: true, ..Rules::NONE },
                tile_set: chain(MAX_CHANGES as u32, ICE.with(Flag::Required), Trigger::Enter),
                ..LevelBuf::default()
            };
            ids.iter().enumerate().for_each(|(col, &id)| owned.set_id(Cell::new(0, col), id as u32));
            let (level, moves) = (owned.as_level().unwrap(), *ids.iter().max().unwrap());
            let path = &"rl".repeat(moves)[..moves];
            let expected = if total > MAX_CHANGES { Err(Error::TooManyChanges) } else { Ok(()) };
            assert_eq!(level.solve().map(|best| assert_eq!(best.unwrap().letters, path)), expected);
            assert_eq!(level.analyze(None).map(|found| assert_eq!(found.rests, moves)), expected);
            assert_eq!(level.solutions().map(|all| assert_eq!(all.total(), 1)), expected);
            assert_eq!(level.replay(path.as_bytes(), |_| ()).unwrap().outcome, Outcome::Won);
        }
    }
}

/// One roll goes round a line of 4.3 million cells a thousand times, until a gem is worn away.
#[test]
#[ignore = "takes some minutes"]
fn a_distance_past_32_bits() {
    let (rows, cols) = (66, 65_535);
    let mut tile_set = chain(1000, ICE.with(Flag::Required), Trigger::Enter);
    tile_set.push(
        ICE.with_entry(Direction::Right, Entry::Turn(Direction::Down))
            .with_entry(Direction::Down, Entry::Turn(Direction::Right)),
    );
    let rules = Rules { no_goal: true, wrap_edges: true, ..Rules::NONE };
    let mut owned =
        LevelBuf { tiles: vec![0; 2 * rows * cols], rows, cols, rules, tile_set, ..LevelBuf::default() };
    (0..rows).for_each(|row| owned.set_id(Cell::new(row, 9), 1001));
    owned.set_id(Cell::new(rows - 1, 5), 1000);
    let level = owned.as_level().unwrap();
    assert_eq!(level.replay(b"r", |_| ()), Err(Error::ReplayTooLong));
    assert_eq!(level.solve(), Err(Error::CostTooLarge));
}
