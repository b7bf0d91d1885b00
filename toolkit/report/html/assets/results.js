// The page of `pushkit judge` and `pushkit report`: the grid, and the view that the address names.
/* global DATA, VERDICTS, element, tiles, pagedTable, upright, slack, counted, number, note,
   showViews, pageHeader, testOf, isFailure, verdictBadge, timeMeter, memoryText, scoreText,
   awardText, factorText, testAddress, firstFailureLink, linkSubmissions, submissionViewAt,
   submissionDetail, pathText, searchable, wasWaiting */

// An address holds the path, so that it stays the submission's when others are added.
const submissions = linkSubmissions(DATA, index => ({
  address: `#/${encodeURIComponent(DATA.submissions[index].path)}`,
  back: {address: '#', text: 'All submissions'}}));

const shareOfLimit = test => (wasWaiting(test) ? 1 : test.time / Math.max(test.timeLimit, 1));

for (const submission of submissions) {
  submission.slowest = submission.tests.map((_, index) => testOf(submission, index))
    .reduce((most, test) => (shareOfLimit(test) > shareOfLimit(most) ? test : most),
      {time: 0, timeLimit: submission.timeLimit});
  submission.hidesTimes =
    submission.tests.some(([verdict, time]) => verdict !== 'skipped' && time === undefined);
  submission.searched = searchable(`${submission.path}\n${submission.contestant || ''}`);
}

const ORDERS = {
  'As judged': (a, b) => a.index - b.index,
  'Highest score': (a, b) => b.score - a.score,
  'Slowest': (a, b) => shareOfLimit(b.slowest) - shareOfLimit(a.slowest),
};

const CELL_TEXTS = {
  'Verdicts': test => (test.verdict !== 'AC' ? test.verdict : test.fraction < 1 ? '◐' : '✓'),
  'Time, in % of the limit': test => {
    if (test.isHidden) return '?';
    return wasWaiting(test) ? 'idle' : String(Math.round(100 * shareOfLimit(test)));
  },
};

function gridCell(submission, index, cellText) {
  const test = testOf(submission, index);
  const {name, tone} = VERDICTS[test.outcome], said = test.message || awardText(test);
  const text = test.verdict === 'skipped' ? '·' : cellText(test);
  const title = `${test.name}: ${name}` +
    (test.time === undefined ? '' : `, ${number(test.time)} ms`) + (said ? `\n${said}` : '');
  return element('td', {class: `cell ${tone}`, title},
    isFailure(test.verdict) ? element('a', {href: testAddress(submission, index)}, text) : text);
}

function slowestCell(submission) {
  if (!submission.language || submission.verdict === 'CE' || submission.hidesTimes) return null;
  const factor = factorText(submission);
  return [timeMeter(submission.slowest),
    factor && element('span', {class: 'note factor'}, ` limit ${factor}`)];
}

function grid(shown, cellText) {
  if (shown.length === 0) return note('No submission matches.');
  const score = DATA.isScored ? value => [value] : () => [];
  const headings = ['Submission', 'Verdict, first failure', ...score('Score'), 'Slowest test',
    ...DATA.tests.map(upright), slack('th')];
  return pagedTable('Verdicts by submission and test', headings, shown, submission => [
    [element('a', {href: submission.address}, pathText(submission.path)),
      submission.contestant && element('span', {class: 'note'}, ` ${submission.contestant}`)],
    element('td', {class: 'first'}, verdictBadge(submission.outcome), ' ',
      firstFailureLink(submission)),
    ...score(scoreText(submission.score, DATA.maxScore)), slowestCell(submission),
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
    .filter(each => verdict.value === 'Any' || each.outcome === verdict.value)
    .filter(each => each.searched.includes(searchable(search.value)))
    .sort(ORDERS[order.value]), CELL_TEXTS[cells.value]));
  update();
  const label = (text, control) => element('label', {}, `${text} `, control);
  return [element('div', {class: 'filters', input: update},
    submissions.length > 1 && [label('Find', search), label('Verdict', verdict),
      label('Order', order)], label('Cells', cells)), holder];
}

function overview() {
  const tally = verdict => submissions.filter(each => each.outcome === verdict).length;
  const verdicts = Object.keys(VERDICTS).filter(tally);
  const factors = [...new Set(submissions.map(factorText))].filter(Boolean).join(', ');
  return element('div', {},
    pageHeader(`${DATA.name}: results`, [`${counted(submissions.length, 'submission')} · ` +
      `${counted(DATA.tests.length, 'test')} · ${number(DATA.timeLimit)} ms` +
      `${factors ? ` (${factors})` : ''} · ${memoryText(DATA.memoryLimit)}`,
    DATA.lowestWins && ' · the lowest score wins',
    DATA.fingerprint && [' · fingerprint ',
      element('code', {title: DATA.fingerprint}, DATA.fingerprint.slice(0, 12))]]),
    submissions.length > 1 && tiles(verdicts.map(verdict =>
      [number(tally(verdict)), VERDICTS[verdict].name, VERDICTS[verdict].tone])),
    filteredGrid(verdicts),
    note('A failed cell opens the failure. A dot is a test that was not run.'),
    submissions.length === 1 && submissionDetail(submissions[0]));
}

// Built once, so that its filters and its page are as they were left.
let keptOverview = null;

showViews(address => {
  if (!address) {
    keptOverview = keptOverview || overview();
    return {content: keptOverview};
  }
  // A submission can also be asked for by its place in the table, as in #submission-3.
  const [, own, place, rest] = /^(#\/[^/]*|#submission-(\d+))(.*)$/.exec(address) || [];
  const submission = place ? submissions[place - 1] :
    submissions.find(each => new URL(each.address, location).hash === own);
  return submission && submissionViewAt(submission, rest);
});
