// The page of `pushkit audit`. Here a failure is good news: the test caught a wrong submission.
/* global DATA, VERDICTS, element, table, pagedTable, tiles, badge, meter, upright, slack, counted,
   number, note, showViews, pageHeader, pathText */

const section = (title, ...content) => element('section', {}, element('h2', {}, title), content);
const caughtBy = count => DATA.submissions.filter(each => each.caughtBy === count).length;
// What a plugin has measured, or null.
const {measures} = DATA;
const ifMeasured = itemsOf => (measures ? itemsOf() : []);
const sufficient = DATA.tests.filter(test => test.isSufficient);

const names = list => list.map((name, index) => [index > 0 && ', ', element('code', {}, name)]);

function headlines() {
  const fault = (count, label, tone) => [number(count), label, count ? tone : 'good'];
  return tiles([
    fault(caughtBy(0), `of ${number(DATA.submissions.length)} wrong submissions survive`, 'bad'),
    fault(caughtBy(1), 'caught by one test only', 'warn'),
    ...DATA.subtasks.length > 0 ? [fault(DATA.submissions.filter(each => each.isOverpaid).length,
      'caught, but earning points', 'warn')] : [],
    ...ifMeasured(() => [
      fault(measures.boundaries.filter(({count}) => !count).length, 'boundaries never reached',
        'warn'),
      fault(measures.duplicateCount, `repeated ${measures.caseName}s`, 'warn'),
      fault(DATA.tests.filter(({invalid}) => invalid).length, 'invalid tests', 'bad')]),
  ]);
}

function testsThatMatter() {
  const chosen = DATA.tests.filter(test => test.isChosen);
  return section('Which tests matter',
    element('p', {class: 'sufficient'},
      `${number(sufficient.length)} of ${counted(DATA.tests.length, 'test')} ` +
      `${sufficient.length === 1 ? 'is' : 'are'} enough to give each program the same ` +
      `verdict${DATA.subtasks.length > 0 ? ' and score' : ''}: `,
      names(sufficient.map(({name}) => name)), '.'),
    sufficient.length < DATA.tests.length && note('The others catch nothing new here, but may ' +
      'catch mistakes that these programs do not make. Think of that before you drop one.'),
    chosen.length > 0 &&
      element('p', {}, 'Chosen to ship: ', names(chosen.map(({name}) => name)), '.'));
}

// `verdict` is null where the test does not catch the submission.
function catchCell(submission, verdict, index) {
  const {name, isLeftOut} = DATA.tests[index];
  if (!verdict) {
    return element('td', {class: 'cell idle',
      title: `${name}: ${isLeftOut ? 'not run' : 'it passes'}`}, '·');
  }
  const losesPoints = verdict === 'AC';
  return element('td', {class: `cell ${submission.caughtBy === 1 ? 'warn' : 'good'}`,
    title: `${name}: ${losesPoints ? 'It loses points' : VERDICTS[verdict].name}`},
  losesPoints ? '◐' : verdict);
}

function catchMatrix() {
  if (DATA.submissions.length === 0) return note('There is no wrong submission to catch.');
  const headings = ['Wrong submission', 'Tests that catch it, and the first',
    ...DATA.tests.map(({name, isSufficient}) => upright(isSufficient ? `★ ${name}` : name)),
    slack('th')];
  const weakestFirst = [...DATA.submissions].sort((a, b) => a.caughtBy - b.caughtBy);
  return [pagedTable('Catch matrix', headings, weakestFirst, submission => [
    element('span', {title: submission.message}, pathText(submission.name)),
    element('td', {class: 'first'}, submission.caughtBy === 0 ? badge('bad', 'survives') : [
      badge(submission.caughtBy === 1 ? 'warn' : 'good', counted(submission.caughtBy, 'test')), ' ',
      element('span', {class: 'name'}, DATA.tests[submission.catches.findIndex(Boolean)].name)]),
    ...submission.catches.map((verdict, index) => catchCell(submission, verdict, index)),
    slack('td'),
  ], 'grid'), note('The submissions that the fewest tests catch come first. A cell shows how ' +
    'one fails, ◐ that it loses points, and a dot that it passes. ' +
    'The tests with a star are enough.')];
}

function shareCell({isOverpaid}, [score, guard], {name}) {
  if (isOverpaid && score > 0) {
    return element('td', {class: 'cell bad', title: `${name}: points for a wrong program`},
      `${number(score)}!`);
  }
  if (guard < 0) return element('td', {class: 'cell idle', title: name}, number(score));
  return element('td', {class: 'cell warn',
    title: `${name}: only ${DATA.tests[guard].name} takes points from it`}, `${number(score)}*`);
}

const MOST_WIDE_HEADINGS = 6;

function subtaskTable() {
  const heading = DATA.subtasks.length > MOST_WIDE_HEADINGS ? upright : text => text;
  const headings = ['Wrong submission', 'Score', ...DATA.subtasks.map(({name, points}) =>
    heading(points > 0 ? `${name} (${number(points)})` : name)), slack('th')];
  const richestFirst = [...DATA.submissions].sort((a, b) => b.score - a.score);
  return [pagedTable('Scores by subtask', headings, richestFirst, submission => [
    pathText(submission.name), number(submission.score),
    ...submission.shares.map((share, index) => shareCell(submission, share, DATA.subtasks[index])),
    slack('td'),
  ], 'grid'), note('The highest scores come first. ! marks points for a program that is filed as ' +
    'wrong, and * a score that one test alone keeps down.')];
}

function worth({isLeftOut, isSufficient}) {
  if (isLeftOut) return badge('bad', 'not run');
  if (isSufficient) return badge('good', 'sufficient');
  return sufficient.length > 0 && 'catches nothing new';
}

function testTable() {
  const headings = ['Test', 'Worth', 'Catches', 'That no other test catches',
    ...ifMeasured(() => [...measures.columns, 'Input'])];
  return pagedTable('Tests', headings, DATA.tests, test => [
    test.name, element('td', {class: 'worth'}, worth(test)),
    meter(test.catches, DATA.submissions.length, number(test.catches), false),
    number(test.soleCatches),
    ...ifMeasured(() => [...test.counts.map(number),
      test.invalid ? [badge('bad', 'invalid'), ' ', test.invalid] : 'valid']),
  ], 'tests');
}

function rangeTable() {
  const value = ({count, cap, capWords}, figure) => {
    if (!count) return '–';
    return cap > 0 && figure === cap ? capWords || `${number(figure)} or more` : number(figure);
  };
  return table('Ranges', ['Of', 'Least', 'Most', 'Limit', 'The most is in'],
    measures.ranges.map(range => [
      [range.name, element('span', {class: 'note meaning'}, `: ${range.meaning}`)],
      value(range, range.least), value(range, range.most), range.limit > 0 && number(range.limit),
      range.count ? DATA.tests[range.mostTest].name : `no ${measures.caseName} has it`]), 'ranges');
}

function boundaryTable() {
  return table('Boundaries', ['Boundary', 'Meaning', 'Reached'],
    measures.boundaries.map(({name, meaning, count}) =>
      [name, meaning, count ? counted(count, 'time') : badge('warn', 'never')]), 'boundaries');
}

function duplicateTable({caseName, duplicateCount, duplicates}) {
  const place = ([test, which]) => `${DATA.tests[test].name}, ${caseName} ${number(which)}`;
  return [duplicateCount > duplicates.length &&
    note(`The first ${number(duplicates.length)} of ${number(duplicateCount)}.`),
  table(`Repeated ${caseName}s`, ['This', 'Repeats'], duplicates.map(pair => pair.map(place)))];
}

const TITLE = document.title;

showViews(address => !address && {content: [
  pageHeader(TITLE, counted(DATA.tests.length, 'test'), ...ifMeasured(() => measures.notes)),
  headlines(),
  DATA.notChecked.length > 0 && element('p', {class: 'finding warn'},
    'Not checked, as they cannot be built here: ', names(DATA.notChecked), '.'),
  DATA.warnings.length > 0 && section('Weak spots',
    element('ul', {class: 'findings'}, DATA.warnings.map(text => element('li', {}, text)))),
  sufficient.length > 0 && testsThatMatter(),
  DATA.subtasks.length > 0 && DATA.submissions.length > 0 &&
    section('What the wrong submissions earn', subtaskTable()),
  section('What catches what', catchMatrix()), section('Tests', testTable()),
  ifMeasured(() => [section('Ranges', rangeTable()), section('Boundaries', boundaryTable()),
    measures.duplicateCount > 0 &&
      section(`Repeated ${measures.caseName}s`, duplicateTable(measures))])]});
