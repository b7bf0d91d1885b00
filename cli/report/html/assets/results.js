// The page of `pushkit judge` and `pushkit report`: the grid, and the view that the address names.
/* global DATA, VERDICTS, element, tiles, pagedTable, upright, slack, counted, number, render,
   testOf, isFailure, verdictBadge, timeMeter, memoryText, scoreText, addressOf, submissionView,
   submissionDetail, failureView */

const submissions = DATA.submissions.map((submission, index) => {
  const slowest = submission.tests.reduce((most, [, time, , wasStopped]) =>
    (time > most.time ? {time, wasStopped} : most), {time: 0});
  const searched = `${submission.path}\n${submission.contestant || ''}`.toLowerCase();
  return {...submission, index, slowest, searched};
});

const shareOfLimit = (time, {timeLimit}) => time / Math.max(timeLimit, 1);

const ORDERS = {
  'As judged': (a, b) => a.index - b.index,
  'Highest score': (a, b) => b.score - a.score,
  'Slowest': (a, b) => shareOfLimit(b.slowest.time, b) - shareOfLimit(a.slowest.time, a),
};

const CELL_TEXTS = {
  'Verdicts': ({verdict}) => (verdict === 'AC' ? '✓' : verdict),
  'Time, in % of the limit': ({time}, submission) =>
    String(Math.round(100 * shareOfLimit(time, submission))),
};

function gridCell(submission, index, cellText) {
  const test = testOf(submission, index);
  const {name, tone} = VERDICTS[test.verdict];
  const wasRun = test.verdict !== 'skipped';
  const text = wasRun ? cellText(test, submission) : '·';
  const title = `${test.name}: ${name}${wasRun ? `, ${number(test.time)} ms` : ''}` +
    (test.message ? `\n${test.message}` : '');
  return element('td', {class: `cell ${tone}`, title},
    isFailure(test.verdict) ? element('a', {href: addressOf(submission, index)}, text) : text);
}

function grid(shown, cellText) {
  if (shown.length === 0) return element('p', {class: 'note'}, 'No submission matches.');
  const score = DATA.isScored ? value => [value] : () => [];
  const headings = ['Submission', 'Verdict', ...score('Score'), 'Slowest test',
    ...DATA.tests.map(upright), slack('th')];
  return pagedTable('Verdicts by submission and test', headings, shown, submission => [
    [element('a', {href: addressOf(submission)}, submission.path),
      submission.contestant && element('span', {class: 'note'}, ` ${submission.contestant}`)],
    verdictBadge(submission.verdict), ...score(scoreText(submission.score)),
    submission.language && submission.verdict !== 'CE' &&
      timeMeter(submission.slowest, submission.timeLimit),
    ...DATA.tests.map((_, index) => gridCell(submission, index, cellText)), slack('td'),
  ], 'grid');
}

function filteredGrid(verdicts) {
  const holder = element('div');
  const choice = (name, options) =>
    element('select', {name}, options.map(option => element('option', {}, option)));
  const search = element('input', {type: 'search', name: 'search'});
  const verdict = choice('verdict', ['Any', ...verdicts]);
  const order = choice('order', Object.keys(ORDERS));
  const cells = choice('cells', Object.keys(CELL_TEXTS));
  const update = () => holder.replaceChildren(grid(submissions
    .filter(each => verdict.value === 'Any' || each.verdict === verdict.value)
    .filter(each => each.searched.includes(search.value.trim().toLowerCase()))
    .sort(ORDERS[order.value]), CELL_TEXTS[cells.value]));
  update();
  const label = (text, control) => element('label', {}, `${text} `, control);
  return [element('div', {class: 'filters', input: update},
    submissions.length > 1 && [label('Find', search), label('Verdict', verdict),
      label('Order', order)], label('Cells', cells)), holder];
}

function overview() {
  const tally = verdict => submissions.filter(each => each.verdict === verdict).length;
  const verdicts = Object.keys(VERDICTS).filter(tally);
  return element('div', {},
    element('header', {}, element('h1', {tabindex: -1}, document.title),
      element('p', {}, `${counted(submissions.length, 'submission')} · ` +
        `${counted(DATA.tests.length, 'test')} · ${number(DATA.timeLimit)} ms · ` +
        `${memoryText(DATA.memoryLimit)} · fingerprint `,
      element('code', {title: DATA.fingerprint}, DATA.fingerprint.slice(0, 12)))),
    submissions.length > 1 && tiles(verdicts.map(verdict =>
      [number(tally(verdict)), VERDICTS[verdict].name, VERDICTS[verdict].tone])),
    filteredGrid(verdicts),
    element('p', {class: 'note'}, 'A failed cell opens its replay. A dot is a test not run.'),
    submissions.length === 1 && submissionDetail(submissions[0]));
}

// Built once, so that its filters and its page are as they were left.
let keptOverview = null;

function viewAt(address) {
  const [, which, test] = /^#submission-(\d+)(?:\/test-(\d+))?$/.exec(address) || [];
  const submission = submissions[which - 1];
  if (submission && submission.tests[test - 1]) return failureView(submission, test - 1);
  if (submission) return submissionView(submission);
  keptOverview = keptOverview || overview();
  return keptOverview;
}

// On the way back, the link that was followed has the focus again.
async function follow(event) {
  const address = location.hash;
  const view = await viewAt(address);
  if (address !== location.hash) return;
  render(view);
  const followed = event && [...document.querySelectorAll('td a, th a')]
    .find(link => link.href === event.oldURL);
  scrollTo(0, 0);
  (followed || document.querySelector('h1')).focus();
}

addEventListener('hashchange', follow);
follow();
