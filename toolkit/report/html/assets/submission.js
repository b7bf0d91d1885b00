// The views of one submission: its verdict, groups and tests, and behind them each failed test.
// They use no global data, so a page may show the submissions to several problems.
/* global VERDICTS, element, table, pagedTable, pageHeader, note, badge, meter, number, isFailure,
   verdictBadge, outcomeOf, evidenceView */
/* exported linkSubmissions, submissionViewAt, submissionDetail, firstFailureLink, factorText */

const fullScore = ({isScored, lowestWins}, points) => (isScored && !lowestWins ? points : 0);

// `results` is from html_results_data. `placeOf(index)` gives {address, back: {address, text}}, and
// may give `standing`, a function that builds what a contest has to say of the submission.
const linkSubmissions = (results, placeOf) => results.submissions.map((submission, index) => ({
  ...submission, results, index, ...placeOf(index),
  outcome: outcomeOf(submission.verdict, submission.score, fullScore(results, results.maxScore))}));

// `failure` indexes results.failures. It is null if the page was full, and undefined if there is
// none. Of a hidden test only the verdict is known.
function testOf(submission, index) {
  const {results} = submission;
  const [verdict, time, memory, more = {}] = submission.tests[index];
  const [ownTime, ownMemory] = results.ownLimits[index];
  return {...more, name: results.tests[index], verdict, time, memory,
    timeLimit: ownTime ? ownTime * submission.timeLimit / results.timeLimit : submission.timeLimit,
    memoryLimit: ownMemory || results.memoryLimit,
    outcome: outcomeOf(verdict, more.fraction, 1),
    isHidden: verdict !== 'skipped' && time === undefined, message: results.messages[more.message]};
}

// Tests count from 1 in an address, which can be quoted in a reply.
const testAddress = (submission, index) => `${submission.address}/test-${index + 1}`;

const memoryText = kibibytes => `${number(Math.round(kibibytes / 102.4) / 10)} MiB`;
const scoreText = (score, most) => number(score) + (most > 0 ? ` / ${number(most)}` : '');
// One that sleeps or waits is stopped by the clock on the wall, with CPU time to spare.
const wasWaiting = ({time, stopped, timeLimit}) => Boolean(stopped) && time < timeLimit;
const timeMeter = test => (wasWaiting(test) ?
  `stopped while waiting, having used ${number(test.time)} ms` :
  meter(test.time, test.timeLimit, `${test.stopped ? '> ' : ''}${number(test.time)} ms`));
// No program runs in no memory, so 0 means that the run ended before it could be measured.
const memoryMeter = ({memory, memoryLimit}) =>
  (memory ? meter(memory, memoryLimit, memoryText(memory)) : 'not measured');

// "× 3 for python", or nothing for a language that gets the problem's own limit.
function factorText({timeLimit, language, results}) {
  if (!language || timeLimit === results.timeLimit) return '';
  return `× ${number(Math.round(100 * timeLimit / results.timeLimit) / 100)} for ${language}`;
}

function timeLimitText(submission) {
  const factor = factorText(submission);
  return `${number(submission.timeLimit)} ms` +
    (factor && ` (${number(submission.results.timeLimit)} ms ${factor})`);
}

const ownTimeText = (test, submission) =>
  test.timeLimit !== submission.timeLimit && ` of ${number(Math.round(test.timeLimit))} ms`;

// What the checker gave for a right output, where that is not simply full marks.
function awardText({points, fraction}) {
  if (points !== undefined) return `${number(points)} points`;
  return fraction < 1 ? `${number(100 * fraction)}% of the points` : '';
}

// A scored problem may accept a submission that failed tests, and then no test was decisive.
function firstFailureLink(submission) {
  const index = submission.decisive >= 0 ? submission.decisive :
    submission.tests.findIndex(([verdict]) => isFailure(verdict));
  return index >= 0 &&
    element('a', {href: testAddress(submission, index)}, submission.results.tests[index]);
}

const wayBack = ({back}, ...links) => element('nav', {class: 'filters'},
  back && element('a', {href: back.address}, `‹ ${back.text}`), links);

function overallFinding(submission) {
  const {verdict, score, results} = submission;
  const message = results.messages[submission.message], link = firstFailureLink(submission);
  const {name, tone} = VERDICTS[submission.outcome];
  const isDecided = submission.decisive >= 0;
  return element('section', {class: `finding ${tone}`},
    element('h2', {}, name, results.isScored && ` · ${scoreText(score, results.maxScore)}`),
    message && (verdict === 'CE' ? element('pre', {}, message) :
      element('p', {class: 'message'}, isDecided && [link, ': '], message)),
    !isDecided && link && element('p', {}, 'Its first failed test is ', link, '.'));
}

function groupTable({groups, results}) {
  const row = ([verdict, score], index) => {
    const {name, points, depth} = results.groups[index];
    const heading = element('th', {scope: 'row'}, name);
    heading.style.paddingLeft = `${12 + 20 * depth}px`;
    return [heading, verdictBadge(outcomeOf(verdict, score, fullScore(results, points))),
      ...results.isScored ? [scoreText(score, points)] : []];
  };
  return [element('h2', {}, 'Groups'),
    table('Groups', ['Group', 'Verdict', ...results.isScored ? ['Points'] : []], groups.map(row))];
}

function testTable(submission) {
  const {results} = submission;
  const row = index => {
    const test = testOf(submission, index);
    const isTimed = test.time !== undefined && submission.language;
    return [
      [!results.hidesTests && element('span', {class: 'place'}, index + 1),
        isFailure(test.verdict) ?
          element('a', {href: testAddress(submission, index)}, test.name) : test.name],
      verdictBadge(test.outcome),
      isTimed && [timeMeter(test), ownTimeText(test, submission)],
      isTimed && [memoryMeter(test),
        test.memoryLimit !== results.memoryLimit && ` of ${memoryText(test.memoryLimit)}`],
      test.isHidden ? badge('idle', 'secret') : test.message || awardText(test)];
  };
  const headings = ['Test', 'Verdict', `Time, of ${timeLimitText(submission)}`,
    `Memory, of ${memoryText(results.memoryLimit)}`, 'Message'];
  return [element('h2', {}, 'Tests'),
    pagedTable('Tests', headings, results.tests.map((_, index) => index), row, 'tests')];
}

function submissionDetail(submission) {
  const {isScored, groups} = submission.results;
  const groupsMatter = isScored || groups.some(({depth}) => depth > 0);
  return [overallFinding(submission), submission.verdict !== 'CE' &&
    [groupsMatter && groupTable(submission), testTable(submission)]];
}

function submissionView(submission) {
  const {path, contestant, language, results} = submission;
  const about = [results.name, contestant, language && `Language: ${language}`];
  return {title: `${path} · ${results.name}`, content: [wayBack(submission),
    pageHeader(path, about.filter(Boolean).join(' · ')),
    submission.standing && submission.standing(), submissionDetail(submission)]};
}

function neighbourLinks(submission, index) {
  const failed = submission.tests.map((_, i) => i).filter(i => isFailure(submission.tests[i][0]));
  const link = (other, text) =>
    other !== undefined && element('a', {href: testAddress(submission, other)}, text);
  return [link(failed.filter(other => other < index).pop(), 'Previous failure'),
    link(failed.find(other => other > index), 'Next failure')];
}

// The message and the picture come first, so that a small screen holds both.
async function testView(submission, index) {
  const {path, results} = submission;
  const test = testOf(submission, index), {name, tone} = VERDICTS[test.outcome];
  const {remark, content} = await evidenceView(results, test);
  return {title: `${test.verdict} on ${test.name} · ${path}`, content: [
    wayBack(submission, element('a', {href: submission.address}, 'This submission'),
      neighbourLinks(submission, index)),
    pageHeader(path), submission.standing && submission.standing(),
    element('section', {class: `finding ${tone}`},
      element('h2', {}, `${name} on `, element('code', {}, test.name)),
      element('p', {class: 'message'}, test.isHidden ?
        'This test is secret, so only its verdict is shown.' : test.message || awardText(test)),
      remark && element('p', {class: 'remark'}, remark)),
    content,
    test.time !== undefined && submission.language && note(element('span', {class: 'filters usage'},
      element('span', {}, timeMeter(test),
        ownTimeText(test, submission) || ` of ${timeLimitText(submission)}`),
      test.memory > 0 && element('span', {}, memoryMeter(test),
        ` of ${memoryText(test.memoryLimit)}`))),
  ]};
}

// `rest` is what follows the submission's own address.
function submissionViewAt(submission, rest) {
  if (!rest) return submissionView(submission);
  const [, test] = /^\/test-(\d+)$/.exec(rest) || [];
  return submission.tests[test - 1] ? testView(submission, test - 1) : null;
}
