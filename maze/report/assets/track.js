// A route, indexed so that any step of millions can be drawn at once. Cells are numbered as in
// solver/maze.h: row by row, with a ring of wall. Cell 0 stands for a place that is not known.
/* global unpack */
/* exported DIRECTIONS, GROUNDS, loadMaze, loadTrack */

const DIRECTIONS = [
  {name: 'north', dx: 0, dy: -1},
  {name: 'south', dx: 0, dy: 1},
  {name: 'west', dx: -1, dy: 0},
  {name: 'east', dx: 1, dy: 0},
];
const GROUNDS = ['wall', 'floor', 'unknown'];
const STEPS_A_CHECKPOINT = 4096;

// The ground of a maze of which a result keeps only a window.
function groundAround({top, left, grid}, rows, stride) {
  const ground = new Uint8Array((rows + 2) * stride).fill(GROUNDS.indexOf('unknown'));
  grid.trimEnd().split('\n').forEach((row, y) =>
    ground.set([...row].map(cell => Number(cell !== '#')), (top + y) * stride + left));
  return ground;
}

// `letters` has the four walks and then the four pushes, as the problem spells them.
async function loadMaze(maze) {
  const stride = maze.columns + 2;
  return {
    ...maze,
    stride,
    floor: maze.window ? groundAround(maze.window, maze.rows, stride) : await unpack(maze.floor),
    moveOfByte:
      Int8Array.from({length: 256}, (_, byte) => maze.letters.indexOf(String.fromCharCode(byte))),
    offsets: DIRECTIONS.map(({dx, dy}) => dy * stride + dx),
    place: cell => ({x: cell % stride, y: Math.floor(cell / stride)}),
  };
}

// Of a long route it may hold only a part, which begins at `start` after `skipped` moves.
class Track {
  constructor(maze, route, moves) {
    Object.assign(this, {skipped: 0, start: {player: maze.player, box: maze.box, pushes: 0}},
      route, {maze, moves});
    // An illegal move is a last step on which nothing moves.
    this.steps = this.legal + (this.mistake === 'illegal' ? 1 : 0);
    // At 4 * cell + direction: the first step that leaves the cell that way, or 0.
    this.walked = new Int32Array(4 * maze.floor.length);
    this.pushed = new Int32Array(4 * maze.floor.length);
    this.checkpoints = [];
    const position = {...this.start};
    for (let step = 0; step <= this.legal; step++) {
      if (step % STEPS_A_CHECKPOINT === 0) this.checkpoints.push({...position});
      if (step === this.legal) break;
      const pushes = this.isPush(step);
      const edges = pushes ? this.pushed : this.walked;
      const edge = 4 * (pushes ? position.box : position.player) + this.directionOf(step);
      if (!edges[edge]) edges[edge] = step + 1;
      this.advance(position, step);
    }
  }

  isPush(index) {
    return this.maze.moveOfByte[this.moves[index]] >= DIRECTIONS.length;
  }

  directionOf(index) {
    return this.maze.moveOfByte[this.moves[index]] % DIRECTIONS.length;
  }

  advance(position, index) {
    const offset = this.maze.offsets[this.directionOf(index)];
    position.player += offset;
    if (!this.isPush(index)) return;
    position.box += offset;
    position.pushes++;
  }

  position(step) {
    const done = Math.min(step, this.legal);
    const checkpoint = Math.floor(done / STEPS_A_CHECKPOINT);
    const position = {...this.checkpoints[checkpoint]};
    for (let i = checkpoint * STEPS_A_CHECKPOINT; i < done; i++) this.advance(position, i);
    return {...position, walks: this.skipped + done - position.pushes};
  }

  // The move that makes `step`, which counts from 1. What is no move has no direction.
  move(step) {
    const byte = this.moves[step - 1];
    return {
      letter: byte > 32 && byte < 127 ? String.fromCharCode(byte) : '?',
      direction: DIRECTIONS[this.directionOf(step - 1)],
      pushes: this.isPush(step - 1),
    };
  }

  // The nearest step that is a push, going `way` (1 or -1) from `step`; or else that end.
  pushFrom(step, way) {
    let next = Math.min(step + way, this.steps);
    while (next > 0 && next < this.steps && !this.isPush(next - 1)) next += way;
    return next;
  }
}

async function loadTrack(maze, route) {
  if (!route) return new Track(maze, {legal: 0, absent: true}, new Uint8Array());
  return new Track(maze, route, await unpack(route.moves));
}
