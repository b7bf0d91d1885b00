// The page of `pushkit show`.
/* global DATA, element, counted, showViews, pageHeader, loadPlayer */

function verdictOn({finding, whole}) {
  const ofWhole = whole.right ? 'The whole output is accepted' : 'The output’s first fault';
  return element('section', {class: `finding ${finding.right ? 'good' : 'bad'}`},
    element('h2', {}, finding.right ? 'Right answer' : 'Wrong answer'),
    element('p', {class: 'message'}, finding.message),
    whole.message !== finding.message && element('p', {}, `${ofWhole}: ${whole.message}`));
}

const TITLE = document.title;

async function mazeView({path, maze, output}) {
  return {content: [
    pageHeader(TITLE, [`${counted(maze.rows, 'row')}, ${counted(maze.columns, 'column')} · `,
      element('code', {}, path), output && [' · output ', element('code', {}, output.path)]]),
    output && verdictOn(output), await loadPlayer(maze, output && output.route),
    output && output.answer && element('figure', {class: 'printed'},
      element('figcaption', {}, 'Printed'), element('pre', {}, output.answer))]};
}

showViews(address => !address && mazeView(DATA));
