// The page of `pushkit audit`. Here a failure is good news: the test caught a wrong submission.
/* global DATA, VERDICTS, element, table, pagedTable, tiles, badge, meter, upright, slack, counted,
   number, note, route, pageHeader, pathText */

const section = (title, ...content) => element('section', {}, element('h2', {}, title), content);
const caughtBy = count => DATA.submissions.filter(each => each.caughtBy === count).length;
const ifMazes = (...items) => (DATA.hasMazes ? items : []);
const sufficient = DATA.tests.filter(test => test.isSufficient);

const names = list => list.map((name, index) => [index > 0 && ', ', element('code', {}, name)]);

function headlines() {
  const fault = (count, label, tone) => [number(count), label, count ? tone : 'good'];
  return tiles([
    fault(caughtBy(0), `of ${number(DATA.submissions.length)} wrong submissions survive`, 'bad'),
    fault(caughtBy(1), 'caught by one test only', 'warn'),
    ...ifMazes(
      fault(DATA.boundaries.filter(({count}) => !count).length, 'boundaries never reached', 'warn'),
      fault(DATA.duplicateCount, 'repeated mazes', 'warn'),
      fault(DATA.tests.filter(({invalid}) => invalid).length, 'invalid tests', 'bad')),
  ]);
}

function testsThatMatter() {
  const chosen = DATA.tests.filter(test => test.isChosen);
  const caught = DATA.submissions.length - caughtBy(0);
  return section('Which tests matter',
    element('p', {class: 'sufficient'},
      `${number(sufficient.length)} of ${counted(DATA.tests.length, 'test')} ` +
      `${sufficient.length === 1 ? 'is' : 'are'} enough to catch the ` +
      `${counted(caught, 'wrong submission')} that the tests catch: `,
      names(sufficient.map(({name}) => name)), '.'),
    sufficient.length < DATA.tests.length && note('The others add no catch here, but may catch ' +
      'programs outside the catalogue. Think of that before you drop one.'),
    chosen.length > 0 &&
      element('p', {}, 'Chosen to ship: ', names(chosen.map(({name}) => name)), '.'));
}

// `verdict` is null where the test does not catch the submission.
function catchCell(submission, verdict, index) {
  const {name, isLeftOut} = DATA.tests[index];
  if (!verdict) {
    return element('td', {class: 'cell idle',
      title: `${name}: ${isLeftOut ? 'not run' : 'no catch'}`}, '·');
  }
  const losesPoints = verdict === 'AC';
  return element('td', {class: `cell ${submission.caughtBy === 1 ? 'warn' : 'good'}`,
    title: `${name}: ${losesPoints ? 'It loses points' : VERDICTS[verdict].name}`},
  losesPoints ? '◐' : verdict);
}

function catchMatrix() {
  if (DATA.submissions.length === 0) return note('There is no wrong submission to catch.');
  const headings = ['Wrong submission', 'Caught by, first',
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
  ], 'grid'), note('A verdict is a catch, and so is ◐, a loss of points; a dot is none. ' +
    'The tests with a star are enough.')];
}

function worth({isLeftOut, isSufficient}) {
  if (isLeftOut) return badge('bad', 'not run');
  return isSufficient ? badge('good', 'sufficient') : sufficient.length > 0 && 'adds no catch';
}

function testTable() {
  const headings = ['Test', 'Worth', 'Catches', 'That no other test catches',
    ...ifMazes('Mazes', 'Impossible', 'Input')];
  return pagedTable('Tests', headings, DATA.tests, test => [
    test.name, element('td', {class: 'worth'}, worth(test)),
    meter(test.catches, DATA.submissions.length, number(test.catches), false),
    number(test.soleCatches),
    ...ifMazes(number(test.mazes), number(test.impossible),
      test.invalid ? [badge('bad', 'invalid'), ' ', test.invalid] : 'valid'),
  ], 'tests');
}

function rangeTable() {
  const value = count => number(count) + (count === DATA.saturated ? ' or more' : '');
  return table('Ranges', ['Of', 'Least', 'Most', 'Limit', 'The most is in'],
    DATA.ranges.map(({name, meaning, count, least, most, mostTest, limit}) => [
      [name, element('span', {class: 'note meaning'}, `: ${meaning}`)],
      count ? value(least) : '–', count ? value(most) : '–', limit > 0 && number(limit),
      count ? DATA.tests[mostTest].name : 'no maze has it']), 'ranges');
}

function boundaryTable() {
  return table('Boundaries', ['Boundary', 'Meaning', 'Reached'],
    DATA.boundaries.map(({name, meaning, count}) =>
      [name, meaning, count ? counted(count, 'time') : badge('warn', 'never')]), 'boundaries');
}

function duplicateTable() {
  const place = ({test, maze}) => `${DATA.tests[test].name}, maze ${number(maze)}`;
  return [DATA.duplicateCount > DATA.duplicates.length && note(
    `The first ${number(DATA.duplicates.length)} of ${number(DATA.duplicateCount)}.`),
  table('Repeated mazes', ['Maze', 'Repeats'], DATA.duplicates.map(pair => pair.map(place)))];
}

const TITLE = document.title;

route(address => !address && {content: [
  pageHeader(TITLE, [counted(DATA.tests.length, 'test'),
    ifMazes(` · ${counted(DATA.mazes, 'maze')}, ${number(DATA.impossible)} of them impossible`),
    ifMazes(` · ${counted(DATA.published, 'secret maze')} published with pushkit`)]),
  headlines(),
  DATA.notChecked.length > 0 && element('p', {class: 'finding warn'},
    'Not checked, as they cannot be built here: ', names(DATA.notChecked), '.'),
  sufficient.length > 0 && testsThatMatter(),
  section('What catches what', catchMatrix()), section('Tests', testTable()),
  ifMazes(section('Ranges', rangeTable()), section('Boundaries', boundaryTable())),
  DATA.duplicateCount > 0 && section('Repeated mazes', duplicateTable())]});
