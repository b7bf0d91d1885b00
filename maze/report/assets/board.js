// Draws one track at one step. Of a large maze it draws the part around the player, and a map.
/* global DIRECTIONS, GROUNDS, element, shape */
/* exported Board, keyToBoard */

const VIEW_SIDE = 25;
const MAP_SIDE = 300;

const PIECES = {
  target: () => shape('g', {class: 'target'},
    shape('circle', {r: 0.4}), shape('circle', {r: 0.17})),
  box: () => shape('g', {class: 'box'},
    shape('rect', {x: -0.34, y: -0.34, width: 0.68, height: 0.68, rx: 0.08}),
    shape('path', {d: 'M-.34-.12h.68M-.34.12h.68'})),
  player: () => shape('circle', {class: 'person', r: 0.3}),
  illegal: () => shape('g', {class: 'mistake illegal'},
    shape('circle', {r: 0.3}), shape('path', {d: 'M-.13-.13l.26.26m0-.26l-.26.26'})),
  strays: () => shape('g', {class: 'mistake strays'},
    shape('circle', {r: 0.3}), shape('path', {d: 'M0-.16v.17m0 .15v.001'})),
  short: () => shape('g', {class: 'mistake short'},
    shape('circle', {r: 0.24}), shape('path', {d: 'M-.05-.05h.1v.1h-.1z'})),
  leftBox: () => shape('rect', {class: 'left-box', x: -0.45, y: -0.45, width: 0.9, height: 0.9}),
};

const walkLine = (x, y, {dx, dy}) => `M${x} ${y}l${dx} ${dy}`;

function pushLine(x, y, {dx, dy}) {
  const wing = side => `M${x + 0.62 * dx} ${y + 0.62 * dy}` +
    `l${0.17 * (side * dy - dx)} ${0.17 * (side * dx - dy)}`;
  return walkLine(x, y, {dx, dy}) + wing(1) + wing(-1);
}

function keyToBoard(mistake) {
  const east = DIRECTIONS[3];
  const entries = [
    [PIECES.player(), 'player'],
    [PIECES.box(), 'box'],
    [PIECES.target(), 'target'],
    [shape('path', {class: 'pushed', d: pushLine(-0.5, 0, east)}), 'path of the box'],
    [shape('path', {class: 'walked', d: walkLine(-0.5, 0, east)}), 'walk'],
  ];
  if (mistake === 'illegal') entries.push([PIECES.illegal(), 'illegal move']);
  else if (mistake === 'short') {
    entries.push([PIECES.short(), 'the route ends'], [PIECES.leftBox(), 'the box is left here']);
  } else if (mistake) entries.push([PIECES.strays(), 'the route strays']);
  return element('ul', {class: 'key'}, entries.map(([drawing, name]) => element('li', {},
    shape('svg', {viewBox: '-.6 -.6 1.2 1.2', 'aria-hidden': 'true'}, drawing), name)));
}

// Each is [piece, place]. A move that goes wrong is marked halfway along it.
function mistakeMarks(track) {
  const {maze, mistake, mistakeAt} = track;
  if (!mistake) return [];
  const {player, box} = track.position(mistakeAt + (mistake === 'short' ? 1 : 0));
  if (mistake === 'short') return [['leftBox', maze.place(box)], ['short', maze.place(player)]];
  const {direction = {dx: 0, dy: 0}, pushes} = track.move(mistakeAt + 1);
  const pushesBox = pushes && player + direction.dy * maze.stride + direction.dx === box;
  const {x, y} = maze.place(pushesBox ? box : player);
  return [[mistake === 'illegal' ? 'illegal' : 'strays',
    {x: x + direction.dx / 2, y: y + direction.dy / 2}]];
}

// Walls as shades of grey, under the whole route.
function paintMap(track) {
  const {maze} = track;
  const scale = Math.ceil(Math.max(maze.rows + 2, maze.stride) / MAP_SIDE);
  const width = Math.ceil(maze.stride / scale), height = Math.ceil((maze.rows + 2) / scale);
  const open = new Uint16Array(width * height), used = new Uint8Array(width * height);
  const left = (edges, cell) => edges[4 * cell] | edges[4 * cell + 1] | edges[4 * cell + 2] |
    edges[4 * cell + 3];
  for (let cell = 0; cell < maze.floor.length; cell++) {
    const pixel = Math.floor(cell / maze.stride / scale) * width +
      Math.floor(cell % maze.stride / scale);
    open[pixel] += maze.floor[cell];
    if (left(track.pushed, cell)) used[pixel] = 2;
    else if (!used[pixel] && left(track.walked, cell)) used[pixel] = 1;
  }
  const image = new ImageData(width, height);
  open.forEach((cells, pixel) => {
    const grey = 120 + 130 * cells / scale ** 2;
    image.data.set([[grey, grey, grey, 255], [29, 95, 194, 255], [150, 60, 0, 255]][used[pixel]],
      4 * pixel);
  });
  const canvas = element('canvas', {width, height});
  canvas.getContext('2d').putImageData(image, 0, 0);
  return canvas;
}

class Board {
  constructor(track, label) {
    const {maze} = track;
    this.track = track;
    this.width = Math.min(maze.columns, VIEW_SIDE);
    this.height = Math.min(maze.rows, VIEW_SIDE);
    this.left = this.top = 1;
    this.marks = mistakeMarks(track);
    this.picture = shape('svg', {class: 'board', role: 'img', 'aria-label': label});
    this.picture.style.maxWidth = `${(this.width + 2) * 56}px`;
    const isLarge = this.width < maze.columns || this.height < maze.rows;
    this.isLarge = isLarge;
    this.map = isLarge && !maze.window && this.buildMap();
  }

  buildMap() {
    const {maze} = this.track;
    this.marker = element('span');
    const look = event => {
      const area = event.currentTarget.getBoundingClientRect();
      this.centre((event.clientX - area.left) / area.width * maze.stride,
        (event.clientY - area.top) / area.height * (maze.rows + 2));
      this.draw(this.step);
    };
    return element('div', {class: 'map', role: 'img', click: look,
      title: 'The whole maze; click to look at another part'}, paintMap(this.track), this.marker);
  }

  centre(x, y) {
    const {rows, columns} = this.track.maze;
    const within = (start, last) => Math.max(1, Math.min(Math.round(start), last));
    this.left = within(x - this.width / 2, columns - this.width + 1);
    this.top = within(y - this.height / 2, rows - this.height + 1);
  }

  // The view moves only when the player nears its edge.
  show(step) {
    const {player, box} = this.track.position(step);
    const {x, y} = this.track.maze.place(player || box);
    const isNearEdge = (at, start, size) => at < start + 3 || at >= start + size - 3;
    if (isNearEdge(x, this.left, this.width) || isNearEdge(y, this.top, this.height)) {
      this.centre(x, y);
    }
    this.draw(step);
  }

  // The outlines of what is in view, by class. The part of the route that is to come is faint.
  outlines(step) {
    const {maze, walked, pushed} = this.track;
    const paths = {'unknown': '', 'wall': '', 'floor': '', 'walked later': '', 'pushed later': '',
      'walked': '', 'pushed': ''};
    const trace = (name, edges, line, x, y) => DIRECTIONS.forEach((direction, index) => {
      const first = edges[4 * (y * maze.stride + x) + index];
      if (first) paths[first > step ? `${name} later` : name] += line(x, y, direction);
    });
    for (let y = this.top; y < this.top + this.height; y++) {
      for (let x = this.left; x < this.left + this.width; x++) {
        paths[GROUNDS[maze.floor[y * maze.stride + x]]] += `M${x - 0.5} ${y - 0.5}h1v1h-1z`;
        trace('walked', walked, walkLine, x, y);
        trace('pushed', pushed, pushLine, x, y);
      }
    }
    return Object.entries(paths).map(([name, d]) => shape('path', {class: name, d}));
  }

  // Row and column numbers, as the checker's messages count them.
  rulers(size) {
    const every = this.isLarge ? 5 : 1;
    const marks = (start, count) => Array.from({length: count}, (_, i) => start + i)
      .filter(value => value % every === 0);
    const label = (value, x, y, anchor) =>
      shape('text', {x, y, 'font-size': size, 'text-anchor': anchor}, value);
    return [
      marks(this.left, this.width).map(x => label(x, x, this.top - 0.55 - size, 'middle')),
      marks(this.top, this.height).map(y => label(y, this.left - 0.85, y, 'end')),
    ];
  }

  draw(step) {
    this.step = step;
    const {maze} = this.track;
    const {player, box} = this.track.position(step);
    const inView = ({x, y}) => x >= this.left - 0.5 && x < this.left + this.width &&
      y >= this.top - 0.5 && y < this.top + this.height;
    const put = (name, place) => inView(place) &&
      shape('g', {transform: `translate(${place.x} ${place.y})`}, PIECES[name]());
    const size = 0.24 + Math.max(this.width, this.height) / 75;
    const margin = 0.9 + 0.62 * size * String(maze.rows).length;
    this.picture.setAttribute('viewBox', [this.left - margin, this.top - 0.7 - 1.5 * size,
      this.width + margin - 0.1, this.height + 0.6 + 1.5 * size].join(' '));
    this.picture.replaceChildren(shape('g', {}, this.outlines(step), this.rulers(size),
      put('target', maze.place(maze.target)), put('box', maze.place(box)),
      put('player', maze.place(player)),
      this.marks.map(mark => put(...mark))));
    if (!this.map) return;
    this.marker.style.left = `${100 * (this.left + this.width / 2) / maze.stride}%`;
    this.marker.style.top = `${100 * (this.top + this.height / 2) / (maze.rows + 2)}%`;
  }
}
