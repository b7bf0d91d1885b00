// The page of `pushkit contest`: the standings, each contestant's submissions, and behind them the
// views of submission.js. A feedback page is the same without ranks, and starts at its contestant.
// An address is #CONTESTANT/LABEL/N/test-K, or the start of one, and holds after a rejudge.
/* global DATA, element, table, pagedTable, pageHeader, tiles, note, badge, counted, number,
   showViews, unpackJson, verdictBadge, linkSubmissions, submissionViewAt, firstFailureLink */

const isFeedback = !DATA.ranks, isIcpc = DATA.rules === 'icpc';

const RULES = {
  icpc: `ICPC rules, with ${counted(DATA.penalty, 'minute')} for a rejection`,
  ioi: 'The best of each subtask counts',
  best: 'The best submission counts',
  last: 'The last submission counts',
};

const UNCOUNTED = {late: 'late', early: 'before the start', hidden: 'not ranked'};

const sum = (items, key) => items.reduce((total, item) => total + item[key], 0);

const problems = DATA.problems.map(problem => ({...problem, entries: []}));

const contestants = DATA.contestants.map(contestant => {
  const address = `#${encodeURIComponent(contestant.id)}`;
  const cells = contestant.cells.map(
    ([judged, rejected, pending, solved, minute, penalty, score], index) => ({
      judged, rejected, pending, solved, minute, penalty, score, entries: [],
      problem: problems[index], address: `${address}/${encodeURIComponent(problems[index].label)}`,
    }));
  const title = contestant.name + (contestant.name === contestant.id ? '' : ` (${contestant.id})`);
  return {...contestant, address, cells, title};
});

for (const entry of DATA.entries) {
  const cell = contestants[entry.contestant].cells[entry.problem];
  entry.index = cell.problem.entries.push(entry) - 1;
  entry.address = `${cell.address}/${cell.entries.push(entry)}`;
  entry.back = {address: cell.address, text: `Submissions to ${cell.problem.label}`};
}

function submissionsTo(problem) {
  problem.unpacked = problem.unpacked || unpackJson(problem.results).then(results =>
    linkSubmissions(results, index => {
      const {address, back} = problem.entries[index];
      return {address, back};
    }));
  return problem.unpacked;
}

const totalsOf = ({cells}) => (isIcpc ?
  [['Solved', sum(cells, 'solved')], ['Penalty', sum(cells, 'penalty')]] :
  [['Score', sum(cells, 'score')]]);

function resultText({judged, rejected, pending, solved, minute, penalty, score, problem}) {
  const waiting = pending > 0 ? `, ${number(pending)} pending` : '';
  if (judged === 0) return `nothing that counts${waiting}`;
  if (!isIcpc) {
    const most = problem.maxScore > 0 ? ` of ${number(problem.maxScore)}` : '';
    return number(score) + most + waiting;
  }
  return (solved ? `solved in minute ${number(minute)}, penalty ${number(penalty)}` :
    `not solved, ${counted(rejected, 'rejection')}`) + waiting;
}

function resultCell(cell) {
  const {judged, rejected, pending, solved, minute, score, entries} = cell;
  if (entries.length === 0 && pending === 0) return element('td', {class: 'result idle'});
  let tone = score > 0 ? 'warn' : 'bad';
  if (solved) tone = 'good';
  else if (judged === 0) tone = 'idle';
  const attempts = solved ? `+${rejected || ''}` : `−${rejected}`;
  const figure = judged > 0 ? (isIcpc ? attempts : number(score)) : '';
  const title = `${cell.problem.label}: ${resultText(cell)}`;
  return element('td', {class: `result ${pending > 0 ? 'warn' : tone}`},
    element('a', {'href': cell.address, title, 'aria-label': title},
      figure + (pending > 0 ? '?' : '') || '·', isIcpc && solved && element('small', {}, minute)));
}

const notFinal = () => !DATA.isFinal && element('section', {class: 'finding warn', role: 'status'},
  element('h2', {}, isFeedback ? 'These results are not final' : 'The standings are not final'),
  element('p', {}, 'A submission that could not be judged (JE) is pending, and costs nothing.'));

const section = (title, items, textOf) => items.length > 0 && [
  element('h2', {}, `${title} (${number(items.length)})`),
  element('ul', {class: 'findings'}, items.map(item => element('li', {}, textOf(item))))];

const unjudgedSection = files => section('Not judged', files, ({path, reason}) =>
  [element('code', {}, path), `: ${reason}`]);

function submissionLink({path, contestant, problem}) {
  const owner = contestants.find(({id}) => id === contestant);
  const cell = owner && owner.cells.find(each => each.problem.label === problem);
  const entry = cell && cell.entries.find(each => each.path === path);
  return [entry ? element('a', {href: entry.address}, path) : path, ` (${contestant}, ${problem})`];
}

function changeSections({changed, added, removed, changed_ranks: ranks}) {
  const moved = (change, key) => (change[`was_${key}`] || 0) !== change[`now_${key}`] &&
    `, ${key} ${number(change[`was_${key}`] || 0)} → ${number(change[`now_${key}`])}`;
  return [
    changed.length + added.length + removed.length + ranks.length === 0 &&
      note('Nothing has changed since the earlier results.'),
    section('Changed verdicts and scores', changed, change => [submissionLink(change),
      `: ${change.was} → ${change.now}`, moved(change, 'score'),
      change.test && `, by test ${change.test}`]),
    section('Added submissions', added, change => [submissionLink(change), `: ${change.now}`]),
    section('Removed submissions', removed, change => [submissionLink(change), `: ${change.was}`]),
    section('Changed ranks and totals', ranks, change => [
      `${change.contestant}: rank ${change.was || 'none'} → ${change.now}`,
      ['solved', 'penalty', 'score'].map(key => moved(change, key))]),
  ];
}

// Laying out thousands of cells takes seconds, so only paper gets all rows at once.
function standingsTable(rows, isPaged = true) {
  if (rows.length === 0) return note('No contestant matches.');
  const headings = ['Contestant', ...totalsOf({cells: []}).map(([name]) => name),
    ...problems.map(({label, name}) => element('th', {scope: 'col', title: name}, label))];
  const rowOf = ({rank, contestant}) => [
    [element('span', {class: 'rank'}, rank),
      element('a', {href: contestant.address}, contestant.title)],
    ...totalsOf(contestant).map(([, figure]) => number(figure)),
    ...contestant.cells.map(resultCell),
  ];
  return isPaged ? pagedTable('Standings', headings, rows, rowOf, 'standings') :
    table('Standings', headings, rows.map(rowOf), 'standings');
}

function standingsView() {
  const rows = DATA.ranks.map(([rank, index]) => ({rank, contestant: contestants[index]}));
  const ranked = new Set(rows.map(row => row.contestant));
  const holder = element('div', {}, standingsTable(rows));
  let found = rows;
  const find = ({target}) => {
    const word = target.value.trim().toLowerCase();
    found = rows.filter(({contestant}) => contestant.title.toLowerCase().includes(word));
    holder.replaceChildren(standingsTable(found));
  };
  addEventListener('beforeprint', () => holder.replaceChildren(standingsTable(found, false)));
  addEventListener('afterprint', () => holder.replaceChildren(standingsTable(found)));
  const linkTo = ({address, title}) => element('a', {href: address}, title);
  return element('div', {},
    pageHeader(DATA.name, `${RULES[DATA.rules]} · ${counted(rows.length, 'contestant')} · ` +
      counted(DATA.entries.length, 'submission') +
      (DATA.unjudged.length > 0 ? ` · ${counted(DATA.unjudged.length, 'file')} not judged` : '')),
    notFinal(),
    element('p', {class: 'filters'},
      element('label', {}, 'Find ',
        element('input', {type: 'search', name: 'search', input: find}))),
    holder,
    note(isIcpc && '+2 is solved after two rejections, in the minute below it; ',
      isIcpc && '−2 is not solved. ', '? is pending. A cell opens its submissions.'),
    DATA.changes && changeSections(DATA.changes),
    section('Not on the roster', contestants.filter(each => 'nearest' in each), each =>
      [linkTo(each), each.nearest && `; the nearest is ${each.nearest}`]),
    section('Hidden, and not ranked', contestants.filter(each => !ranked.has(each)), linkTo),
    unjudgedSection(DATA.unjudged),
    section('Copies, the same but for white space', DATA.copies, alike =>
      alike.map((each, index) => [index > 0 && ', ', submissionLink(each)])));
}

async function entryTable({entries, problem}) {
  if (entries.length === 0) return null;
  const submissions = await submissionsTo(problem), {isScored} = submissions[0].results;
  const hasTimes = entries.some(entry => entry.time);
  const columns = (score, time) => [...isScored ? [score] : [], ...hasTimes ? [time] : []];
  const remark = ({uncounted, isMarkedLate}) => (uncounted ?
    badge('warn', `${UNCOUNTED[uncounted]}: does not count`) :
    isMarkedLate && badge('warn', 'late'));
  return pagedTable(`Submissions to ${problem.label}`,
    ['Submission', 'Verdict', 'First failure', ...columns('Score', 'Time')], entries, entry => [
      [element('a', {href: entry.address}, entry.path), ' ', remark(entry)],
      verdictBadge(entry.verdict), firstFailureLink(submissions[entry.index]),
      ...columns(number(entry.score), entry.time)]);
}

// With all of the contestant's cells, or with one.
async function contestantView(contestant, cells) {
  const isWhole = cells === contestant.cells, label = isWhole ? null : cells[0].problem.label;
  const link = (href, text) => element('a', {href}, text);
  const parts = await Promise.all(cells.map(async cell => [
    element('h2', {}, `${cell.problem.label} · ${cell.problem.name}`),
    note(cell.entries.length + cell.pending > 0 ? resultText(cell) : 'no submission'),
    await entryTable(cell)]));
  return {title: [label, contestant.title, DATA.name].filter(Boolean).join(' · '), content: [
    element('nav', {class: 'filters'}, !isFeedback && link('#', '‹ Standings'),
      !isWhole && link(contestant.address, isFeedback ? '‹ All problems' : 'All their problems')),
    pageHeader(contestant.title, `${DATA.name} · ${RULES[DATA.rules]}`), notFinal(),
    isWhole && tiles(totalsOf(contestant).map(([name, figure]) => [number(figure), name])),
    parts,
    unjudgedSection(DATA.unjudged.filter(file =>
      (isFeedback || file.contestant === contestant.id) && (isWhole || file.problem === label))),
  ]};
}

function partsOf(address) {
  try {
    return address.slice(1).split('/').map(decodeURIComponent);
  } catch (notAnAddress) {
    return [];
  }
}

// Built once, so that its search is as it was left.
let keptStandings = null;

async function viewAt(address) {
  if (address.length <= 1) {
    if (isFeedback) return contestantView(contestants[0], contestants[0].cells);
    keptStandings = keptStandings || standingsView();
    return {content: keptStandings};
  }
  const [id, label, which, ...rest] = partsOf(address);
  const contestant = contestants.find(each => each.id === id);
  if (!contestant) return null;
  if (label === undefined) return contestantView(contestant, contestant.cells);
  const cell = contestant.cells.find(each => each.problem.label === label);
  if (!cell) return null;
  if (which === undefined) return contestantView(contestant, [cell]);
  const entry = cell.entries[which - 1];
  return entry && submissionViewAt((await submissionsTo(cell.problem))[entry.index],
    rest.map(part => `/${part}`).join(''));
}

showViews(viewAt);
