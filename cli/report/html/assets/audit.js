// The page of `pushkit audit`. Here a failure is good news: the test caught a wrong submission.
/* global DATA, VERDICTS, element, table, pagedTable, tiles, badge, meter, upright, slack, counted,
   number, route, pageHeader, isFailure */

const section = (title, ...content) => element('section', {}, element('h2', {}, title), content);
const caughtBy = count => DATA.submissions.filter(each => each.caughtBy === count).length;

function headlines() {
  const fault = (count, label, tone) => [number(count), label, count ? tone : 'good'];
  return tiles([
    fault(caughtBy(0), `of ${number(DATA.submissions.length)} wrong submissions survive`, 'bad'),
    fault(caughtBy(1), 'caught by one test only', 'warn'),
    fault(DATA.boundaries.filter(({count}) => !count).length, 'boundaries never reached', 'warn'),
    fault(DATA.duplicateCount, 'repeated mazes', 'warn'),
    fault(DATA.tests.filter(({invalid}) => invalid).length, 'invalid tests', 'bad'),
  ]);
}

function catchCell(submission, verdict, index) {
  const title = `${DATA.tests[index].name}: ${VERDICTS[verdict].name}`;
  if (!isFailure(verdict)) return element('td', {class: 'cell idle', title}, '·');
  return element('td', {class: `cell ${submission.caughtBy === 1 ? 'warn' : 'good'}`, title},
    verdict);
}

function catchMatrix() {
  if (DATA.submissions.length === 0) {
    return element('p', {class: 'note'}, 'The problem has no wrong submission to catch.');
  }
  const headings = ['Wrong submission', 'Caught by', ...DATA.tests.map(({name}) => upright(name)),
    slack('th')];
  const weakestFirst = [...DATA.submissions].sort((a, b) => a.caughtBy - b.caughtBy);
  return [pagedTable('Catch matrix', headings, weakestFirst, submission => [
    element('span', {title: submission.message}, submission.name),
    submission.caughtBy === 0 ? badge('bad', 'survives') :
      badge(submission.caughtBy === 1 ? 'warn' : 'good', counted(submission.caughtBy, 'test')),
    ...submission.verdicts.map((verdict, index) => catchCell(submission, verdict, index)),
    slack('td'),
  ], 'grid'), element('p', {class: 'note'}, 'A verdict is a catch; a dot is none.')];
}

function testTable() {
  const headings = ['Test', 'Mazes', 'Impossible', 'Catches', 'That no other test catches',
    'Input'];
  return pagedTable('Tests', headings, DATA.tests, test => [
    test.name, number(test.mazes), number(test.impossible),
    meter(test.catches, DATA.submissions.length, number(test.catches), false),
    number(test.soleCatches), test.invalid ? [badge('bad', 'invalid'), ' ', test.invalid] : 'valid',
  ], 'tests');
}

function rangeTable() {
  return table('Ranges', ['Of', 'Least', 'Most', 'Limit', 'The most is in'],
    DATA.ranges.map(({name, count, least, most, mostTest, limit}) => (count ?
      [name, number(least), number(most), limit > 0 && number(limit), DATA.tests[mostTest].name] :
      [name, '–', '–', limit > 0 && number(limit), 'no maze has it'])), 'ranges');
}

function boundaryTable() {
  return table('Boundaries', ['Boundary', 'Meaning', 'Reached'],
    DATA.boundaries.map(({name, meaning, count}) =>
      [name, meaning, count ? counted(count, 'time') : badge('warn', 'never')]), 'boundaries');
}

function duplicateTable() {
  const place = ({test, maze}) => `${DATA.tests[test].name}, maze ${number(maze)}`;
  return [DATA.duplicateCount > DATA.duplicates.length && element('p', {class: 'note'},
    `The first ${number(DATA.duplicates.length)} of ${number(DATA.duplicateCount)}.`),
  table('Repeated mazes', ['Maze', 'Repeats'], DATA.duplicates.map(pair => pair.map(place)))];
}

const TITLE = document.title;

route(address => !address && {content: [
  pageHeader(TITLE, `${counted(DATA.tests.length, 'test')} · ${counted(DATA.mazes, 'maze')}, ` +
    `${number(DATA.impossible)} of them impossible`),
  headlines(), section('What catches what', catchMatrix()), section('Tests', testTable()),
  section('Ranges', rangeTable()), section('Boundaries', boundaryTable()),
  DATA.duplicateCount > 0 && section('Repeated mazes', duplicateTable())]});
