// The page of `pushkit show`.
/* global DATA, element, counted, render, loadPlayer */

function verdictOn({finding, whole, answer}) {
  const ofWhole = whole.right ? 'The whole output is accepted' : 'The output’s first fault';
  return element('section', {class: `finding ${finding.right ? 'good' : 'bad'}`},
    element('h2', {}, finding.right ? 'Right answer' : 'Wrong answer'),
    element('p', {class: 'message'}, finding.message),
    whole.message !== finding.message && element('p', {}, `${ofWhole}: ${whole.message}`),
    answer && element('pre', {}, answer));
}

async function showPage({path, scene, output}) {
  const player = await loadPlayer(scene, output && output.route);
  render(
    element('header', {}, element('h1', {}, document.title),
      element('p', {}, `${counted(scene.rows, 'row')}, ${counted(scene.columns, 'column')} · `,
        element('code', {}, path), output && [' · output ', element('code', {}, output.path)])),
    output && verdictOn(output), player);
}

showPage(DATA);
