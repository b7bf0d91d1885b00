// Plays a contestant's route beside an optimal one, from one set of controls.
/* global Board, keyToBoard, loadMaze, loadTrack, element, counted, number */
/* exported loadPlayer */

const MOVES_EITHER_SIDE = 16;
const MILLISECONDS_A_TICK = 160;
// A long route takes several steps a tick, so that it plays in about a minute.
const MOST_TICKS = 400;

const SLIPS = {
  illegal: 'breaks the rules',
  wasted: 'is on no optimal route',
  differs: 'is the first to differ',
};

const costText = ({pushes, walks}) =>
  `${counted(pushes, 'push', 'pushes')}, ${counted(walks, 'walk')}`;

function describeMove(track, step) {
  if (step === 0 || track.absent) return 'Start.';
  const {letter, direction, pushes} = track.move(step);
  const action = track.slip && step === track.slipAt + 1 ? SLIPS[track.slip] :
    `${pushes ? 'pushes' : 'walks'} ${direction.name}`;
  const isHome = track.position(step).box === track.maze.target;
  const end = track.isCut ? 'The report keeps no more of it.' :
    `The route ends ${isHome ? 'on' : 'off'} the target.`;
  const ending = step < track.steps || track.slip === 'illegal' ? '' : ` ${end}`;
  return `Move ${number(step)}, ‘${letter}’, ${action}.${ending}`;
}

function describePosition(track, step) {
  const position = track.position(step);
  const place = cell => `row ${track.maze.place(cell).y}, column ${track.maze.place(cell).x}`;
  return `Player at ${place(position.player)}; box at ${place(position.box)}.` +
    (step ? ` So far ${costText(position)}.` : '');
}

function movesAround(track, step) {
  const first = Math.max(1, step - MOVES_EITHER_SIDE);
  const last = Math.min(track.moves.length, first + 2 * MOVES_EITHER_SIDE);
  const letters = Array.from({length: last - first + 1}, (_, i) => element(
    first + i === step ? 'mark' : 'span',
    {class: track.slip && first + i === track.slipAt + 1 ? 'slipped' : null},
    track.move(first + i).letter));
  return element('span', {}, first > 1 && '…', letters, last < track.moves.length && '…');
}

function panel(title, summary, track) {
  const board = new Board(track, `${title}: ${summary}`);
  const moves = element('p', {class: 'moves', 'aria-hidden': 'true'});
  const move = element('strong'), position = element('span');
  const status = element('p', {class: 'status', 'aria-live': 'polite'}, move, ' ', position);
  return {
    node: element('figure', {},
      element('figcaption', {}, element('strong', {}, title), ' ', summary),
      board.picture, moves, status, board.map),
    show(wanted, isPlaying) {
      const step = Math.min(wanted, track.steps);
      board.show(step);
      moves.replaceChildren(movesAround(track, step));
      status.setAttribute('aria-live', isPlaying ? 'off' : 'polite');
      move.textContent = describeMove(track, step);
      position.textContent = describePosition(track, step);
    },
  };
}

class Player {
  constructor(tracks, panels) {
    this.tracks = tracks;
    this.panels = panels;
    this.last = Math.max(...tracks.map(track => track.steps));
    this.slider = element('input', {type: 'range', min: 0, max: this.last, 'aria-label': 'Move',
      input: () => this.jump(this.slider.valueAsNumber)});
    this.counter = element('span', {class: 'counter'});
    this.actions = this.listActions();
    this.buttons = this.actions.map(({name, key, act}) =>
      element('button', {'aria-keyshortcuts': key, 'title': `Key: ${key}`, 'click': act}, name));
    this.playButton = this.buttons[this.actions.findIndex(({key}) => key === 'Space')];
    this.node = element('section', {class: 'player', tabindex: 0, 'aria-label': 'Replay'},
      this.last > 0 && element('div', {class: 'controls'}, this.buttons, this.slider, this.counter),
      element('div', {class: 'panels'}, panels.map(each => each.node)),
      keyToBoard(tracks[0].slip), this.last > 0 && this.hint());
    document.onkeydown = event => this.press(event);
    this.jump(0);
  }

  listActions() {
    const {slip, slipAt} = this.tracks[0];
    const toPush = way => () => {
      const track = this.tracks.find(each => each.steps >= this.step + Math.max(way, 0));
      if (track) this.jump(track.pushFrom(this.step, way));
    };
    return [
      {name: 'Start', key: 'Home', act: () => this.jump(0)},
      {name: '« Push', key: 'Shift+ArrowLeft', act: toPush(-1)},
      {name: '‹ Back', key: 'ArrowLeft', act: () => this.jump(this.step - 1)},
      {name: 'Play', key: 'Space', act: () => this.toggle()},
      {name: 'Next ›', key: 'ArrowRight', act: () => this.jump(this.step + 1)},
      {name: 'Push »', key: 'Shift+ArrowRight', act: toPush(1)},
      {name: 'End', key: 'End', act: () => this.jump(this.last)},
      slip && {name: `Move ${number(slipAt + 1)} ${SLIPS[slip]}`, key: 'F',
        act: () => this.jump(slipAt + 1)},
    ].filter(Boolean);
  }

  hint() {
    const keys = [['← →', 'a move'], ['Shift ← →', 'a push'], ['Space', 'play'],
      ['Home End', 'either end']];
    if (this.tracks[0].slip) keys.push(['F', 'the fault']);
    return element('ul', {class: 'key hint'},
      keys.map(([key, effect]) => element('li', {}, element('kbd', {}, key), effect)));
  }

  press(event) {
    const {target} = event;
    const isOurs = this.node.isConnected && (this.node.contains(target) || target.tabIndex < 0);
    if (!isOurs || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === ' ' && target instanceof HTMLButtonElement) return;
    const name = event.key === ' ' ? 'Space' : event.key;
    const shift = event.shiftKey ? 'Shift+' : '';
    const pressed = name.length === 1 ? name.toUpperCase() : shift + name;
    const action = this.actions.find(({key}) => key === pressed);
    if (!action) return;
    event.preventDefault();
    action.act();
  }

  show(step) {
    this.step = Math.max(0, Math.min(step, this.last));
    this.slider.value = this.step;
    this.counter.textContent = `${number(this.step)} / ${number(this.last)}`;
    this.playButton.textContent = this.timer ? 'Pause' : 'Play';
    for (const each of this.panels) each.show(this.step, Boolean(this.timer));
  }

  jump(step) {
    clearInterval(this.timer);
    this.timer = null;
    this.show(step);
  }

  toggle() {
    if (this.timer) return this.jump(this.step);
    this.timer = setInterval(() => {
      const next = this.step + Math.ceil(this.last / MOST_TICKS);
      if (next >= this.last || !this.node.isConnected) this.jump(next);
      else this.show(next);
    }, MILLISECONDS_A_TICK);
    return this.show(this.step === this.last ? 0 : this.step);
  }
}

// `scene` is from html_scene, and `route`, which may be null, from html_route.
async function loadPlayer(scene, route) {
  const maze = await loadMaze(scene);
  const tracks = [await loadTrack(maze, scene.optimal)];
  const ifNone = scene.possible ? 'the route is too long to play' : 'there is no route';
  const panels = [panel('Optimal', scene.optimal ? costText(scene.optimal) : ifNone, tracks[0])];
  if (route) {
    const sequel = route.isCut ? ', then more that was not kept' : '';
    const summary =
      costText(route) + (route.slip === 'illegal' ? ', then an illegal move' : sequel);
    tracks.unshift(await loadTrack(maze, route));
    panels.unshift(panel('Output', summary, tracks[0]));
  }
  return new Player(tracks, panels).node;
}
