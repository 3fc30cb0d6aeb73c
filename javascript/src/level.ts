import type { Analysis, Hints, Move, Outcome, Replay, Solution, Step } from "./answers.js";
import { load, own, type OwnParts, PARTS, type Parts, send } from "./board.js";
import * as check from "./check.js";
import { RollmazeError } from "./errors.js";
import type { Grid } from "./grid.js";
import { solution, solutionOn } from "./maze.js";
import type * as native from "./native.js";
import type { Rules } from "./rules.js";

/** What a level is made from. It needs a goal too, unless its rule is `noGoal`. */
export interface LevelParts extends Parts {
  readonly start: check.Cell;
}

export interface SearchOptions {
  /** The bytes that a search over tiles that change may hold. The default is 1 GiB. */
  readonly maxMemory?: number;
}

/** What a picture shows besides the board. */
export interface PictureOptions {
  /** Moves to draw and number, as far as they can be played. */
  readonly route?: string;
  /** The marks on the traps. This and the next two are shown unless they are false. */
  readonly traps?: boolean;
  /** The mark on the start. */
  readonly start?: boolean;
  /** The key to the symbols. Without it, the board has an even margin on all sides. */
  readonly key?: boolean;
}

/** What came of one move. */
export interface Played {
  readonly outcome: Outcome;
  /** What to animate. Those of an endless roll go round its loop at least once. */
  readonly steps: readonly Step[];
  /** The tiles, the ball and the keys as they then are, or null if the ball is lost. */
  readonly level: Level | null;
}

const STEP_KINDS = ["enter", "wrap", "jump", "change"] as const;
const MOVES = [..."dlruDLRU"];

/**
 * A level, which does not change. Its members are its parts, so `new Level({ ...level, start })` moves the
 * start, and a level that was posted to a worker is rebuilt with `new Level(event.data)`.
 */
export class Level implements OwnParts {
  declare readonly tiles: OwnParts["tiles"];
  declare readonly start: check.Cell;
  declare readonly goal: check.Cell | undefined;
  declare readonly rules: Rules;
  declare readonly tileSet: OwnParts["tileSet"];
  declare readonly keys: number;

  /** Copies the parts, and throws if they are not a level. */
  constructor(parts: LevelParts) {
    Object.freeze(Object.assign(this, own(check.options("a level", parts, PARTS))));
    if (!this.start) throw new RollmazeError("bad-level", "a level needs a start");
    if (!this.goal && !this.rules.noGoal) {
      throw new RollmazeError("bad-level", "a level needs a goal, or the rule noGoal");
    }
    load(this).check_level();
  }

  /** A level from a grid in which 0 is open and any other value is a wall. */
  static fromMaze(maze: Grid, start: check.Cell, goal: check.Cell, rules?: Rules): Level {
    return new Level({ ...own({ tiles: maze, goal, rules }, true), start });
  }

  /** The best path, or null if the level is impossible. */
  solve(options?: SearchOptions): Solution | null {
    const board = this.#forSearch(options);
    return solutionOn(board, board.solve());
  }

  /** The first `limit` optimal solutions, in alphabetical order. */
  solutions(limit: number, options?: SearchOptions): Solution[] {
    const board = this.#forSearch(options);
    board.solutions(check.whole("limit", limit));
    const letters = board.take_bytes();
    let end = 0;
    return groups<[number, number]>(board.take_numbers(), 2).map(([distance, moves]) =>
      solution(letters.subarray(end, (end += moves)), distance),
    );
  }

  /** Plays `moves`, in either case, from the start. */
  replay(moves: string): Replay {
    send(check.text("moves", moves));
    const board = load(this);
    const [outcome, numbers] = [board.replay() as Outcome, board.take_numbers()];
    const stops = groups<[number, number, number]>(numbers, 3).map(([row, col, distance]) => ({
      cell: [row, col] as const,
      distance,
    }));
    return { outcome, index: numbers.at(-1) as number, stops };
  }

  /** Makes one move, so that a game needs no rules of its own. This level stays as it is. */
  play(move: Move): Played {
    check.choice("a move", move, MOVES);
    const board = load(this);
    const [outcome, numbers] = [board.play(move.charCodeAt(0)) as Outcome, board.take_numbers()];
    const steps = groups<PackedStep>(numbers, 4).map(step);
    const [row, col, keys] = numbers.subarray(-3) as unknown as [number, number, number];
    const start = [row, col] as const;
    if (outcome === "lost" || outcome === "endless") return { outcome, steps, level: null };
    const cells = this.tiles.cells.slice();
    for (const each of steps) {
      if (each.kind === "change") cells[each.cell[0] * this.tiles.cols + each.cell[1]] = each.becomes;
    }
    return { outcome, steps, level: new Level({ ...this, tiles: { ...this.tiles, cells }, start, keys }) };
  }

  /** Every cell's best first move and its cost. Where tiles change, solve what `play` returns instead. */
  hints(): Hints {
    const board = load(this);
    board.hints();
    // Where nothing changes a cost is under 2^31, so only the mark for no path turns negative.
    const costs = new Int32Array(board.take_numbers().buffer);
    const half = costs.length / 2;
    return { letters: board.take_bytes(), distances: costs.subarray(0, half), moves: costs.subarray(half) };
  }

  /** Counts the optimal solutions, the places where the ball can stop, and the traps among those. */
  analyze(options?: SearchOptions): Analysis {
    const board = this.#forSearch(options);
    const [solutions, bytes, cells] = [board.analyze(), board.take_bytes(), this.tiles.cells.length];
    const [rests, traps, distance] = board.take_numbers() as unknown as [number, number, number?];
    const intoTrap = distance === undefined ? null : solution(bytes.subarray(cells), distance);
    return { solutions, rests, traps, intoTrap, marks: bytes.slice(0, cells) };
  }

  /**
   * -log2 of the chance that an aimless player wins within twice the fewest moves. 0 is "cannot go wrong",
   * and each 1 more halves the chance. An impossible level has null.
   */
  difficulty(options?: SearchOptions): number | null {
    return this.#forSearch(options).rate() ?? null;
  }

  /** The board as an SVG picture. */
  svg(options: PictureOptions = {}): string {
    const known = ["route", "traps", "start", "key"] as const;
    const { route = "", traps = true, start = true, key = true } = check.options("options", options, known);
    const layers = [check.flag("traps", traps), check.flag("start", start), check.flag("key", key)] as const;
    send(check.text("route", route));
    return load(this).svg(...layers);
  }

  /** The level in rollmaze's text format. */
  toString(): string {
    return load(this).text();
  }

  /** The level in rollmaze's JSON format, so that `parse(JSON.stringify(level))` gives it back. */
  toJSON(): object {
    return JSON.parse(`{${load(this).json_fields()}}`) as object;
  }

  #forSearch(options: SearchOptions | undefined): native.Board {
    const board = load(this);
    if (options !== undefined && check.options("options", options, ["maxMemory"]).maxMemory !== undefined) {
      board.set_max_memory(check.whole("maxMemory", options.maxMemory, Number.MAX_SAFE_INTEGER));
    }
    return board;
  }
}

/** The numbers in groups of `size`, without those that are left over. */
function groups<Group extends number[]>(numbers: Uint32Array, size: Group["length"]): Group[] {
  const group = (_: unknown, index: number): unknown => numbers.subarray(index * size, (index + 1) * size);
  return Array.from({ length: Math.floor(numbers.length / size) }, group) as Group[];
}

type PackedStep = [kind: number, row: number, col: number, more: number];

function step([number, row, col, more]: PackedStep): Step {
  const [kind, cell] = [STEP_KINDS[number] as Step["kind"], [row, col] as const];
  if (kind === "jump") return { kind, cell };
  return kind === "change"
    ? { kind, cell, becomes: more }
    : { kind, cell, heading: String.fromCharCode(more) as Move };
}
