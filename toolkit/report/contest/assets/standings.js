// The table of a contest's standings. A page that has more to show gives the contestants and their
// cells an `address`, and the table then links to those.
/* global DATA, element, table, pagedTable, note, counted, number, searchable */
/* exported contestants, RULES, notFinal, standingsSection */

const isIcpc = DATA.rules === 'icpc';

const RULES = {
  icpc: `ICPC rules, with ${counted(DATA.penalty, 'minute')} for a rejection`,
  ioi: 'The best of each subtask counts',
  best: 'The best submission counts',
  last: 'The last submission counts',
};

const contestants = DATA.contestants.map(contestant => ({
  ...contestant, title: contestant.name, cells: contestant.cells.map(
    ([judged, rejected, pending, solved, minute, penalty, score, isDecided], index) => ({
      judged, rejected, pending, solved, minute, penalty, score, isDecided, late: 0,
      problem: DATA.problems[index]})),
}));

const sum = (items, key) => items.reduce((total, item) => total + item[key], 0);

const totalsOf = ({cells}) => (isIcpc ?
  [['Solved', sum(cells, 'solved')], ['Penalty', sum(cells, 'penalty')]] :
  [['Score', sum(cells, 'score')]]);

function countedText({judged, rejected, solved, minute, penalty, score, isDecided, problem}) {
  const points = number(score) + (problem.maxScore > 0 ? ` of ${number(problem.maxScore)}` : '');
  if (isDecided) return `${points}, as the jury decided`;
  if (judged === 0) return 'nothing that counts';
  if (!isIcpc) return points;
  return solved ? `solved in minute ${number(minute)}, penalty ${number(penalty)}` :
    `not solved, ${counted(rejected, 'rejection')}`;
}

const resultText = cell => countedText(cell) +
  (cell.pending > 0 ? `, ${number(cell.pending)} pending` : '') +
  (cell.late > 0 ? `, ${number(cell.late)} late` : '');

function toneOf({judged, pending, solved, score, isDecided}) {
  if (pending > 0) return 'warn';
  if (solved) return 'good';
  if (judged === 0 && !isDecided) return 'idle';
  return score > 0 && !isIcpc ? 'warn' : 'bad';
}

function resultCell(cell) {
  const {judged, rejected, pending, solved, minute, score, isDecided, late, address} = cell;
  const hasResult = judged > 0 || isDecided;
  if (!hasResult && pending === 0 && !address) return element('td', {class: 'result idle'});
  const attempts = solved ? `+${rejected || ''}` : `−${rejected || ''}`;
  const figure = hasResult ? (isIcpc ? attempts : number(score)) : '';
  const title = [`${cell.problem.label}: ${resultText(cell)}`, ...cell.details || []].join('\n');
  return element('td', {class: `result ${toneOf(cell)}`},
    element(address ? 'a' : 'span', {'href': address || null, title, 'aria-label': title},
      figure + (isDecided ? '*' : '') + (pending > 0 ? '?' : '') || '·',
      isIcpc && solved && !isDecided && element('small', {}, minute),
      late > 0 && element('small', {class: 'late'}, `${number(late)} late`)));
}

const notFinal = (title, ...causes) => !DATA.isFinal &&
  element('section', {class: 'finding warn', role: 'status'}, element('h2', {}, title),
    element('p', {}, 'The jury has yet to decide on something. What is pending costs nothing.'),
    causes);

// Groups are named only where they are ranked apart.
const hasDivisions = contestants.some(({sortOrder}) => sortOrder !== contestants[0].sortOrder);

// A phone shows the totals below the name, where a swipe leaves them in view.
function nameCell({rank, contestant}) {
  const {title, address, group} = contestant;
  const totals = totalsOf(contestant).map(([name, figure]) => `${name} ${number(figure)}`);
  return element('th', {'scope': 'row', 'data-totals': totals.join(' · ')},
    element('span', {class: 'rank'}, rank), address ? element('a', {href: address}, title) : title,
    hasDivisions && group && element('span', {class: 'note'}, ` ${group}`));
}

// Laying out thousands of cells takes seconds, so only paper gets all rows at once.
function standingsTable(rows, isPaged = true) {
  if (rows.length === 0) return note('No contestant matches.');
  const headings = ['Contestant',
    ...totalsOf({cells: []}).map(([name]) => element('th', {scope: 'col', class: 'total'}, name)),
    ...DATA.problems.map(({label, name}) => element('th', {scope: 'col', title: name}, label))];
  const rowOf = row => [nameCell(row),
    ...totalsOf(row.contestant).map(([, total]) => element('td', {class: 'total'}, number(total))),
    ...row.contestant.cells.map(resultCell)];
  return isPaged ? pagedTable('Standings', headings, rows, rowOf, 'standings') :
    table('Standings', headings, rows.map(rowOf), 'standings');
}

function standingsKey() {
  const some = isSo => contestants.some(({cells}) => cells.some(isSo));
  return note(isIcpc && '+2 is solved after two rejections, in the minute below it; ',
    isIcpc && '−2 is not solved. ', some(cell => cell.pending > 0) && '? is pending. ',
    some(cell => cell.isDecided) && '* was set by the jury. ',
    some(cell => cell.late > 0) && 'What came late does not count. ',
    some(cell => cell.address) &&
      element('span', {class: 'screen-only'}, 'A cell opens its submissions.'));
}

function standingsSection() {
  const rows = DATA.ranks.map(([rank, index]) => ({rank, contestant: contestants[index]}));
  const holder = element('div', {}, standingsTable(rows));
  let found = rows;
  const find = ({target}) => {
    const word = searchable(target.value);
    found = rows.filter(({contestant}) => searchable(contestant.title).includes(word));
    holder.replaceChildren(standingsTable(found));
  };
  addEventListener('beforeprint', () => holder.replaceChildren(standingsTable(found, false)));
  addEventListener('afterprint', () => holder.replaceChildren(standingsTable(found)));
  return [element('p', {class: 'filters'}, element('label', {}, 'Find ',
    element('input', {type: 'search', name: 'search', input: find}))), holder, standingsKey()];
}
