// The view of a failure on a maze: its replay, and what was printed for it.
/* global EVIDENCE_VIEWS, element, note, counted, number, quoted, shortOnPaper, bufferNote,
   whatWentWrong, loadPlayer */

// It says no more of the maze at fault than is known.
function mazeRemark({maze, foundBy, outputRight}, test) {
  if (test.verdict === 'WA') return null;
  if (outputRight) return `All that it printed was right, but the program ${whatWentWrong(test)}.`;
  if (foundBy === 'only_maze') return 'The test has only this maze.';
  if (foundBy === 'rerun') {
    return maze === 1 ? 'Run again, it fails in the same way on maze 1 alone.' :
      `Run again, it gets through the first ${maze === 2 ? 'maze' : counted(maze - 1, 'maze')}, ` +
      `and fails in the same way when maze ${number(maze)} is added.`;
  }
  return 'No one maze is known to be the cause.';
}

function mazeOutputs({maze, output, expected, outputRight}, test) {
  if (output === undefined) return note('The result file does not hold its whole output.');
  const ofNoMaze = test.verdict === 'WA' ? 'Printed, from where the checker stopped' : 'Printed';
  return [
    element('div', {class: 'panels printed'},
      quoted(maze ? `Printed for maze ${number(maze)}` : ofNoMaze,
        shortOnPaper(output) || '(nothing)'),
      expected && quoted('A right answer', expected)),
    !outputRight && bufferNote(test)];
}

async function mazeEvidence(results, failure, test) {
  const board = results.shared[failure.board];
  return {remark: mazeRemark(failure, test), content: [
    board && await loadPlayer(board, failure.route),
    board && note(`Maze ${number(failure.maze)}: ${counted(board.rows, 'row')}, ` +
      `${counted(board.columns, 'column')}.`,
    board.window && ' The report keeps a part of it; pushkit show plays all of it.'),
    mazeOutputs(failure, test)]};
}

EVIDENCE_VIEWS.maze = mazeEvidence;
