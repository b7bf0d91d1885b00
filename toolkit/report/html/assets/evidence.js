// What a failed test's evidence shows: the replay of a maze, or the texts side by side.
/* global element, note, counted, number, loadPlayer */
/* exported evidenceView */

// With more, a failure would not print on one sheet.
const LINES_ON_PAPER = 20;

function shortOnPaper(text) {
  const lines = (text || '').split('\n');
  if (lines.length <= LINES_ON_PAPER) return text;
  return [lines.slice(0, LINES_ON_PAPER).join('\n'), element('span', {class: 'paper-only'}),
    element('span', {class: 'screen-only'}, `\n${lines.slice(LINES_ON_PAPER).join('\n')}`)];
}

const quoted = (title, ...text) => element('figure', {},
  element('figcaption', {}, title), element('pre', {}, text));

const bufferNote = () =>
  note('What a program still holds in its buffer is lost when it crashes or is stopped.');

// It says no more of the maze at fault than is known.
function mazeRemark({maze, foundBy, outputRight}, verdict) {
  if (verdict === 'WA') return null;
  if (outputRight) return 'All that it printed was right, but the program did not end properly.';
  if (foundBy === 'only_maze') return 'The test has only this maze.';
  if (foundBy === 'rerun') {
    return maze === 1 ? 'Run again, it fails in the same way on maze 1 alone.' :
      `Run again, it gets through the first ${maze === 2 ? 'maze' : counted(maze - 1, 'maze')}, ` +
      `and fails in the same way when maze ${number(maze)} is added.`;
  }
  return 'No one maze is known to be the cause.';
}

function mazeOutputs({maze, output, expected, outputRight}, verdict) {
  if (output === undefined) return note('The result file does not hold its whole output.');
  const ofNoMaze = verdict === 'WA' ? 'Printed, from where the checker stopped' : 'Printed';
  return [
    element('div', {class: 'panels printed'},
      quoted(maze ? `Printed for maze ${number(maze)}` : ofNoMaze,
        shortOnPaper(output) || '(nothing)'),
      expected && quoted('A right answer', expected)),
    verdict !== 'WA' && !outputRight && bufferNote()];
}

async function mazeEvidence(results, failure, verdict) {
  const board = results.mazes[failure.board];
  return {remark: mazeRemark(failure, verdict), content: [
    board && await loadPlayer(board, failure.route),
    board && note(`Maze ${number(failure.maze)}: ${counted(board.rows, 'row')}, ` +
      `${counted(board.columns, 'column')}.`,
    board.window && ' The report keeps a part of it; pushkit show plays all of it.'),
    mazeOutputs(failure, verdict)]};
}

const isMarked = excerpt => Boolean(excerpt) && excerpt.marked !== null;

function scrollToMark(mark) {
  const box = mark.parentNode;
  box.scrollTop = mark.getBoundingClientRect().top - box.getBoundingClientRect().top -
    box.clientHeight / 2;
}

function textFigure(title, excerpt) {
  if (!excerpt) return null;
  const {line, skipped, before, marked, after, cut} = excerpt;
  if (!(skipped || before || marked || after)) return quoted(title, '(nothing)');
  const mark = isMarked(excerpt) && (marked ? element('mark', {}, marked.replace(/\n/g, '↵')) :
    element('mark', {class: 'end'}, 'end of the text'));
  if (mark) requestAnimationFrame(() => scrollToMark(mark));
  const markedLine = line + (before || '').split('\n').length - 1;
  return quoted(mark ? `${title}, marked in line ${number(markedLine)}` : title,
    skipped && '…', before, mark, shortOnPaper(after), cut && '…');
}

function textRemark({output, expected, exact}, verdict) {
  if (!output || !expected || exact) return null;
  if (verdict === 'WA') {
    return isMarked(output) && 'The mark shows the first difference from the jury’s answer. ' +
      'The checker may accept other answers too, so that need not be the mistake.';
  }
  return isMarked(output) ?
    'The program did not end properly, so the mark need not be where it went wrong.' :
    'What it printed agrees with the jury’s answer, but the program did not end properly.';
}

// The two marks stand side by side, or on a narrow screen above the input.
function textEvidence(failure, verdict) {
  const {input, expected, output} = failure;
  return {remark: textRemark(failure, verdict), content: [
    element('div', {class: 'panels printed texts'}, textFigure('Printed', output),
      textFigure('Expected', expected), textFigure('Input', input)),
    output && verdict !== 'WA' && isMarked(output) && bufferNote()]};
}

// Gives {remark, content}: a sentence for beside the checker's message, and what goes below.
function evidenceView(results, test) {
  if (test.failure === null) {
    return {content: note('The report had no room for this failure. Judge this submission alone ' +
      'to see it.')};
  }
  const failure = results.failures[test.failure];
  if (!failure) return {};
  return failure.kind === 'text' ? textEvidence(failure, test.verdict) :
    mazeEvidence(results, failure, test.verdict);
}
