// One failed test: the checker's words, what was printed, and the replay.
/* global DATA, VERDICTS, PIECES, element, shape, counted, number, loadPlayer, testOf, isFailure,
   timeMeter, memoryMeter, memoryText, addressOf, trail */
/* exported failureView */

// The part of a large maze that a result keeps.
function windowPicture({grid, top, left, stopRow, stopColumn}) {
  const rows = grid.trimEnd().split('\n');
  const paths = {wall: '', floor: ''}, pieces = [];
  const put = (name, x, y) => shape('g', {transform: `translate(${x} ${y})`}, PIECES[name]());
  rows.forEach((row, y) => [...row].forEach((cell, x) => {
    paths[cell === '#' ? 'wall' : 'floor'] += `M${x - 0.5} ${y - 0.5}h1v1h-1z`;
    const piece = {S: 'player', B: 'box', T: 'target'}[cell];
    if (piece) pieces.push(put(piece, x, y));
  }));
  const caption = `Rows ${number(top)}–${number(top + rows.length - 1)} and columns ` +
    `${number(left)}–${number(left + rows[0].length - 1)}, before the first move.` +
    (stopRow ? ` The cross is at row ${stopRow}, column ${stopColumn}, where the player stands ` +
      'before the illegal move.' : '');
  return element('section', {class: 'player window'}, element('figure', {},
    element('figcaption', {}, caption),
    shape('svg', {'class': 'board', 'role': 'img', 'aria-label': caption,
      'viewBox': `-.5 -.5 ${rows[0].length} ${rows.length}`},
    Object.entries(paths).map(([name, d]) => shape('path', {class: name, d})), pieces,
    stopRow > 0 && put('illegal', stopColumn - left, stopRow - top))));
}

function printed({maze, output, expected}) {
  const text = (title, value) => element('figure', {},
    element('figcaption', {}, title), element('pre', {}, value || '(nothing)'));
  return element('div', {class: 'panels printed'},
    text(maze ? `Printed for maze ${number(maze)}` : 'Printed', output),
    expected && text('A right answer', expected));
}

async function pictures(test, failure) {
  const note = text => element('p', {class: 'note'}, text);
  if (test.failure === null) {
    return note('The report had no room for this replay. Judge this submission alone to get it.');
  }
  if (!failure || !failure.maze) return null;
  const scene = DATA.scenes[failure.scene];
  return [
    note(`Maze ${number(failure.maze)}: ${counted(failure.rows, 'row')}, ` +
      `${counted(failure.columns, 'column')}.` +
      (test.verdict === 'WA' ? '' : ' It is the first for which no right answer was printed.') +
      (scene ? '' : ' The report keeps a part of it; pushkit show plays all of it.')),
    scene && await loadPlayer(scene, failure.route),
    failure.window && windowPicture(failure.window),
  ];
}

function neighbours(submission, index) {
  const failed = submission.tests.map((_, i) => i).filter(i => isFailure(submission.tests[i][0]));
  const link = (other, text) =>
    other !== undefined && element('a', {href: addressOf(submission, other)}, text);
  const at = failed.indexOf(index);
  return [link(failed[at - 1], 'Previous failure'), link(failed[at + 1], 'Next failure')];
}

async function failureView(submission, index) {
  const test = testOf(submission, index), failure = DATA.failures[test.failure];
  const {name, tone} = VERDICTS[test.verdict], {timeLimit} = submission;
  return [
    trail(element('a', {href: addressOf(submission)}, 'This submission'),
      neighbours(submission, index)),
    element('header', {}, element('h1', {tabindex: -1}, submission.path),
      element('p', {class: 'filters'}, element('span', {}, 'Test ', element('code', {}, test.name)),
        submission.language && [
          element('span', {}, timeMeter(test, timeLimit), ` of ${number(timeLimit)} ms`),
          element('span', {}, memoryMeter(test), ` of ${memoryText(DATA.memoryLimit)}`)])),
    element('section', {class: `finding ${tone}`}, element('h2', {}, name),
      element('p', {class: 'message'}, test.message), failure && printed(failure)),
    await pictures(test, failure),
  ];
}
