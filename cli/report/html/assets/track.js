// A route, indexed so that any step of millions can be drawn at once. Cells are numbered as in
// solver/maze.h: row by row, with a ring of wall.
/* global unpack */
/* exported DIRECTIONS, loadMaze, loadTrack */

const DIRECTIONS = [
  {letter: 'n', name: 'north', dx: 0, dy: -1},
  {letter: 's', name: 'south', dx: 0, dy: 1},
  {letter: 'w', name: 'west', dx: -1, dy: 0},
  {letter: 'e', name: 'east', dx: 1, dy: 0},
];
const DIRECTION_OF_BYTE = Int8Array.from({length: 256}, (_, byte) =>
  DIRECTIONS.findIndex(({letter}) => letter === String.fromCharCode(byte).toLowerCase()));
const STEPS_A_CHECKPOINT = 4096;

const isPush = byte => byte < 'a'.charCodeAt(0);

async function loadMaze(scene) {
  const stride = scene.columns + 2;
  return {
    ...scene,
    stride,
    floor: await unpack(scene.floor),
    offsets: DIRECTIONS.map(({dx, dy}) => dy * stride + dx),
    place: cell => ({x: cell % stride, y: Math.floor(cell / stride)}),
  };
}

class Track {
  constructor(maze, route, moves) {
    Object.assign(this, route, {maze, moves});
    // An illegal move is a last step on which nothing moves.
    this.steps = this.legal + (this.slip === 'illegal' ? 1 : 0);
    // At 4 * cell + direction: the first step that leaves the cell that way, or 0.
    this.walked = new Int32Array(4 * maze.floor.length);
    this.pushed = new Int32Array(4 * maze.floor.length);
    this.checkpoints = [];
    const position = {player: maze.player, box: maze.box, pushes: 0};
    for (let step = 0; step <= this.legal; step++) {
      if (step % STEPS_A_CHECKPOINT === 0) this.checkpoints.push({...position});
      if (step === this.legal) break;
      const pushes = isPush(moves[step]);
      const edges = pushes ? this.pushed : this.walked;
      const edge = 4 * (pushes ? position.box : position.player) + DIRECTION_OF_BYTE[moves[step]];
      if (!edges[edge]) edges[edge] = step + 1;
      this.advance(position, step);
    }
  }

  advance(position, index) {
    const offset = this.maze.offsets[DIRECTION_OF_BYTE[this.moves[index]]];
    position.player += offset;
    if (!isPush(this.moves[index])) return;
    position.box += offset;
    position.pushes++;
  }

  position(step) {
    const done = Math.min(step, this.legal);
    const checkpoint = Math.floor(done / STEPS_A_CHECKPOINT);
    const position = {...this.checkpoints[checkpoint]};
    for (let i = checkpoint * STEPS_A_CHECKPOINT; i < done; i++) this.advance(position, i);
    return {...position, walks: done - position.pushes};
  }

  // The move that makes `step`, which counts from 1. What is no move has no direction.
  move(step) {
    const byte = this.moves[step - 1];
    return {
      letter: byte > 32 && byte < 127 ? String.fromCharCode(byte) : '?',
      direction: DIRECTIONS[DIRECTION_OF_BYTE[byte]],
      pushes: isPush(byte),
    };
  }

  // The nearest step that is a push, going `way` (1 or -1) from `step`; or else that end.
  pushFrom(step, way) {
    let next = Math.min(step + way, this.steps);
    while (next > 0 && next < this.steps && !isPush(this.moves[next - 1])) next += way;
    return next;
  }
}

async function loadTrack(maze, route) {
  if (!route) return new Track(maze, {legal: 0, absent: true}, new Uint8Array());
  return new Track(maze, route, await unpack(route.moves));
}
