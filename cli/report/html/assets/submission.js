// One submission: its verdict, its groups, and each test's time and memory against the limits.
/* global DATA, VERDICTS, element, table, pagedTable, number, testOf, isFailure, verdictBadge,
   timeMeter, memoryMeter, memoryText, scoreText, addressOf, trail */
/* exported submissionView, submissionDetail */

function overallFinding(submission) {
  const {verdict, decisive, score} = submission;
  const message = DATA.messages[submission.message];
  return element('section', {class: `finding ${VERDICTS[verdict].tone}`},
    element('h2', {}, VERDICTS[verdict].name, DATA.isScored && ` · ${scoreText(score)}`),
    message && (verdict === 'CE' ? element('pre', {}, message) :
      element('p', {class: 'message'}, decisive >= 0 &&
        [element('a', {href: addressOf(submission, decisive)}, DATA.tests[decisive]), ': '],
      message)));
}

function groupTable(submission) {
  return [element('h2', {}, 'Groups'), table('Groups', ['Group', 'Verdict', 'Points'],
    submission.groups.map(([verdict, score], i) =>
      [DATA.groups[i].name, verdictBadge(verdict), scoreText(score, DATA.groups[i].points)]))];
}

function testTable(submission) {
  const row = index => {
    const test = testOf(submission, index);
    const wasRun = test.verdict !== 'skipped' && submission.language;
    return [
      isFailure(test.verdict) ?
        element('a', {href: addressOf(submission, index)}, test.name) : test.name,
      verdictBadge(test.verdict), wasRun && timeMeter(test, submission.timeLimit),
      wasRun && memoryMeter(test), test.message];
  };
  const headings = ['Test', 'Verdict', `Time, of ${number(submission.timeLimit)} ms`,
    `Memory, of ${memoryText(DATA.memoryLimit)}`, 'Message'];
  return [element('h2', {}, 'Tests'),
    pagedTable('Tests', headings, DATA.tests.map((_, index) => index), row, 'tests')];
}

function submissionDetail(submission) {
  return [overallFinding(submission), submission.verdict !== 'CE' &&
    [DATA.isScored && groupTable(submission), testTable(submission)]];
}

function submissionView(submission) {
  const {path, contestant, language} = submission;
  return [trail(),
    element('header', {}, element('h1', {tabindex: -1}, path),
      element('p', {}, [contestant, language && `Language: ${language}`]
        .filter(Boolean).join(' · '))),
    submissionDetail(submission)];
}
