// Plays a contestant's route beside an optimal one, from one set of controls.
/* global Board, keyToBoard, loadMaze, loadTrack, element, counted, number */
/* exported loadPlayer */

const MOVES_EITHER_SIDE = 16;
const MILLISECONDS_A_TICK = 160;
// A long route takes several steps a tick, so that it plays in about a minute.
const MOST_TICKS = 400;
// In pixels: a board shrinks to fit the first screen, but not below this.
const LEAST_BOARD_HEIGHT = 150;

const MISTAKES = {
  illegal: 'breaks the rules',
  wasted: 'is on no optimal route',
  differs: 'is the first to differ',
  short: 'ends the route too soon',
};

const costText = ({pushes, walks}) =>
  `${counted(pushes, 'push', 'pushes')}, ${counted(walks, 'walk')}`;

function describeMove(track, step) {
  if (track.absent) return 'Start.';
  if (step === 0) return track.skipped ? `After move ${number(track.skipped)}.` : 'Start.';
  const {letter, direction, pushes} = track.move(step);
  const name = `Move ${number(track.skipped + step)}${track.isUnknown ? '' : `, ‘${letter}’,`}`;
  if (track.mistake && step === track.mistakeAt + 1) return `${name} ${MISTAKES[track.mistake]}.`;
  const isHome = track.position(step).box === track.maze.target;
  const end = track.isCut ? 'The report keeps no more of it.' :
    `The route ends ${isHome ? 'on' : 'off'} the target.`;
  return `${name} ${pushes ? 'pushes' : 'walks'} ${direction.name}.` +
    (step < track.steps ? '' : ` ${end}`);
}

function describePosition(track, step) {
  const position = track.position(step);
  const place = (name, cell) => cell > 0 &&
    `${name} at row ${track.maze.place(cell).y}, column ${track.maze.place(cell).x}`;
  const places = [place('Player', position.player), place('box', position.box)].filter(Boolean);
  return (position.player ? `${places.join('; ')}.` : '') +
    (track.skipped + step > 0 && !track.isUnknown ? ` So far ${costText(position)}.` : '');
}

function movesAround(track, step) {
  const first = Math.max(1, step - MOVES_EITHER_SIDE);
  const last = Math.min(track.moves.length, first + 2 * MOVES_EITHER_SIDE);
  const letters = Array.from({length: last - first + 1}, (_, i) => element(
    first + i === step ? 'mark' : 'span',
    {class: track.mistake && first + i === track.mistakeAt + 1 ? 'mistaken' : null},
    track.move(first + i).letter));
  return element('span', {}, first + track.skipped > 1 && '…', letters,
    (last < track.moves.length || track.isCut) && '…');
}

function panel(title, summary, track) {
  const board = new Board(track, `${title}: ${summary}`);
  const moves = element('p', {class: 'moves', 'aria-hidden': 'true'});
  const move = element('strong'), position = element('span');
  const status = element('p', {class: 'status', 'aria-live': 'polite'}, move, ' ', position);
  return {
    node: element('figure', {},
      element('figcaption', {}, element('strong', {}, title), ' ', summary),
      board.picture, !track.isUnknown && moves, status, board.map),
    isLarge: board.isLarge,
    // On paper, a route is drawn as far as its mistake, or else whole.
    printedStep: track.mistake ? track.mistakeAt + 1 : track.steps,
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
    this.node = element('section', {class: 'player card', tabindex: 0, 'aria-label': 'Replay'},
      this.last > 0 && element('div', {class: 'controls'}, this.buttons, this.slider, this.counter),
      element('div', {class: 'panels'}, panels.map(each => each.node)),
      keyToBoard(tracks[0].mistake), this.last > 0 && this.hint());
    document.onkeydown = document.onkeyup = event => this.press(event);
    window.onbeforeprint = () => panels.forEach(each => each.show(each.printedStep, false));
    window.onafterprint = () => this.show(this.step);
    window.onresize = () => this.fit();
    new ResizeObserver((_, observer) => {
      if (!this.node.isConnected) return;
      observer.disconnect();
      this.fit();
    }).observe(this.node);
    // Where the start would not show the mistake, the replay opens at it.
    this.jump(tracks[0].mistake && (tracks[0].skipped || panels[0].isLarge) ?
      tracks[0].mistakeAt + 1 : 0);
  }

  // The first board ends within the first screen, below the message and the controls.
  fit() {
    const top = this.node.querySelector('.board').getBoundingClientRect().top + scrollY;
    const height = Math.max(LEAST_BOARD_HEIGHT, Math.floor(innerHeight - top) - 4);
    this.node.style.setProperty('--board-height', `${height}px`);
  }

  listActions() {
    const {mistake, mistakeAt, skipped} = this.tracks[0];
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
      mistake && {name: `Move ${number(skipped + mistakeAt + 1)} ${MISTAKES[mistake]}`, key: 'F',
        act: () => this.jump(mistakeAt + 1)},
    ].filter(Boolean);
  }

  hint() {
    const keys = [['← →', 'a move'], ['Shift ← →', 'a push'], ['Space', 'play'],
      ['Home End', 'either end']];
    if (this.tracks[0].mistake) keys.push(['F', 'the fault']);
    return element('ul', {class: 'key hint'},
      keys.map(([key, effect]) => element('li', {}, element('kbd', {}, key), effect)));
  }

  // Space is always the player's, on its way up too, when Firefox would press a button.
  press(event) {
    const {target} = event;
    const isSpace = event.key === ' ';
    const isOurs = isSpace || this.node.contains(target) || target.tabIndex < 0;
    if (!this.node.isConnected || !isOurs || event.altKey || event.ctrlKey || event.metaKey) return;
    const shift = event.shiftKey && !isSpace ? 'Shift+' : '';
    const name = isSpace ? 'Space' : event.key;
    const pressed = name.length === 1 ? name.toUpperCase() : shift + name;
    const action = this.actions.find(({key}) => key === pressed);
    if (!action) return;
    event.preventDefault();
    if (event.type === 'keydown' && !(isSpace && event.repeat)) action.act();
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

  // Playing stops at the mistake. From there it goes on, and from the end it starts again.
  toggle() {
    if (this.timer) return this.jump(this.step);
    const from = this.step === this.last ? 0 : this.step;
    const {mistake, mistakeAt} = this.tracks[0];
    const stop = mistake && from <= mistakeAt ? mistakeAt + 1 : this.last;
    this.timer = setInterval(() => {
      const next = this.step + Math.ceil(stop / MOST_TICKS);
      if (next >= stop || !this.node.isConnected) this.jump(stop);
      else this.show(next);
    }, MILLISECONDS_A_TICK);
    return this.show(from);
  }
}

function routeSummary(route) {
  if (route.isUnknown) return 'the result file keeps only where the illegal move was made';
  const sequel = {illegal: ', then an illegal move', short: ', short of the target'}[route.mistake];
  return costText(route) + (sequel || (route.isStart ? ', then more that was not kept' : ''));
}

async function buildPlayer(mazeData, route) {
  const maze = await loadMaze(mazeData);
  const tracks = [], panels = [];
  const add = async (title, summary, shown) => {
    tracks.push(await loadTrack(maze, shown));
    panels.push(panel(title, summary, tracks[tracks.length - 1]));
  };
  const ifNone = maze.possible ? 'the route is too long to play' : 'there is no route';
  if (route) await add('Output', routeSummary(route), route);
  if (!maze.window) {
    await add('Optimal', maze.optimal ? costText(maze.optimal) : ifNone, maze.optimal);
  } else if (!route) await add('The maze', 'around the box', null);
  return new Player(tracks, panels).node;
}

// `maze` and `route`, which may be null, are from replay.c. The rest of a view can do without it.
const loadPlayer = (maze, route) => buildPlayer(maze, route).catch(error =>
  element('p', {class: 'finding warn', role: 'alert'}, `There is no replay. ${error.message}`));
