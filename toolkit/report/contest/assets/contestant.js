// One contestant's submissions, and what became of each. An address is #ID/LABEL/KEY/test-N, or
// the start of one. It is the same in the jury's page and in feedback, and after a rejudge.
/* global DATA, RULES, contestants, isIcpc, totalsOf, resultText, notFinal, element, table,
   pagedTable, pageHeader, tiles, note, badge, number, unpackJson, verdictBadge, outcomeOf,
   scoreText, linkSubmissions, firstFailureLink */
/* exported contestantView, decisionText */

const isFeedback = !DATA.ranks;

for (const problem of DATA.problems) problem.entries = [];

for (const contestant of contestants) {
  contestant.address = `#${encodeURIComponent(contestant.id)}`;
  if (contestant.name !== contestant.id) contestant.title += ` (${contestant.id})`;
  contestant.cells.forEach((cell, index) => {
    const {label, groups} = cell.problem;
    cell.entries = [];
    cell.home = `${contestant.address}/${encodeURIComponent(label)}`;
    if (cell.judged + cell.pending > 0 || cell.isDecided) cell.address = cell.home;
    cell.subtasks = (contestant.subtasks[index] || [])
      .map(([group, score, most, key]) => ({name: groups[group], score, most, key}));
    cell.details = cell.subtasks.map(({name, score, most}) => `${name}: ${scoreText(score, most)}`);
  });
}

for (const entry of DATA.entries) {
  const cell = contestants[entry.contestant].cells[entry.problem];
  entry.cell = cell;
  entry.index = cell.problem.entries.push(entry) - 1;
  entry.address = `${cell.home}/${entry.key}`;
  cell.entries.push(entry);
  cell.address = cell.home;
  if (entry.isLate) cell.late++;
}

const countingText = ({whyNot, isPending}) =>
  (whyNot ? `${isPending ? 'pending' : 'does not count'}: ${whyNot}` : 'counts');

const lateBadge = ({isLate, isMarkedLate}) => (isLate || isMarkedLate) && badge('warn', 'late');

function standingOf(entry) {
  const {time, score, whyNot, decision, cell} = entry;
  const said = countingText(entry), most = cell.problem.maxScore;
  return element('p', {class: `standing ${whyNot || decision ? 'finding warn' : 'note'}`},
    lateBadge(entry), time && ` Handed in at ${time}.`,
    ` This submission ${entry.isPending ? 'is ' : ''}${said}`,
    !whyNot && !isIcpc && `, with ${scoreText(score, most)}`, '.',
    decision && ` The jury decided that ${decision}.`);
}

function submissionsTo(problem) {
  problem.unpacked = problem.unpacked || unpackJson(problem.results).then(results =>
    linkSubmissions(results, index => {
      const entry = problem.entries[index];
      return {address: entry.address, standing: () => standingOf(entry),
        back: {address: entry.cell.home, text: `Submissions to ${problem.label}`}};
    }));
  return problem.unpacked;
}

const section = (title, items, textOf) => items.length > 0 && [
  element('h2', {}, `${title} (${number(items.length)})`),
  element('ul', {class: 'findings'}, items.map(item => element('li', {}, textOf(item))))];

const unjudgedSection = files => section('Not judged', files, ({path, reason, isPending}) =>
  [isPending && [badge('warn', 'pending'), ' '], element('code', {}, path), `: ${reason}`]);

const decisionText = ({path, named, text}) =>
  [(path || named) && [element('code', {}, path || named), ': '], text];

const entryLink = ({address, path}) => element('a', {href: address}, path);

async function entryTable({entries, problem}) {
  if (entries.length === 0) return null;
  const submissions = await submissionsTo(problem);
  const hasScores = !isIcpc || submissions[0].results.isScored;
  const hasTimes = entries.some(entry => entry.time);
  const columns = (score, time) => [...hasScores ? [score] : [], ...hasTimes ? [time] : []];
  return pagedTable(`Submissions to ${problem.label}`,
    ['Submission', 'Verdict', ...columns('Score', 'Time'), 'First failure'], entries, entry => [
      [entryLink(entry), ' ', lateBadge(entry), element('span', {class: 'note counting'},
        countingText(entry), entry.decision && `; ${entry.decision}`)],
      verdictBadge(entry.outcome), ...columns(number(entry.score), entry.time),
      firstFailureLink(submissions[entry.index])], 'entries');
}

function subtaskTable({subtasks, entries, problem}) {
  if (subtasks.length === 0) return null;
  return table(`Subtasks of ${problem.label}`, ['Subtask', 'Best', 'Earned by'],
    subtasks.map(({name, score, most, key}) => {
      const entry = entries.find(each => each.key === key);
      const tone = outcomeOf('AC', score, most) === 'AC' ? 'good' : 'warn';
      return [name, badge(score > 0 ? tone : 'bad', scoreText(score, most)),
        entry && [entryLink(entry), entry.time && ` at ${entry.time}`]];
    }), 'subtasks');
}

// With all of the contestant's cells, or with one.
async function contestantView(contestant, cells) {
  const isWhole = cells === contestant.cells, label = isWhole ? null : cells[0].problem.label;
  const link = (href, text) => element('a', {href}, text);
  const isTheirs = item => contestants[item.contestant] === contestant;
  const parts = await Promise.all(cells.map(async cell => [
    element('h2', {}, `${cell.problem.label} · ${cell.problem.name}`),
    note(cell.address ? resultText(cell) : 'no submission'),
    subtaskTable(cell), await entryTable(cell)]));
  return {title: [label, contestant.title, DATA.name].filter(Boolean).join(' · '), content: [
    element('nav', {class: 'filters'}, !isFeedback && link('#', '‹ Standings'),
      !isWhole && link(contestant.address, isFeedback ? '‹ All problems' : 'All their problems')),
    pageHeader(contestant.title, `${DATA.name} · ${RULES[DATA.rules]}`),
    notFinal('These results are not final'),
    isWhole && tiles(totalsOf(contestant).map(([name, figure]) => [number(figure), name])),
    section('The jury’s decisions', DATA.decisions.filter(isTheirs), decisionText),
    parts,
    unjudgedSection(DATA.unjudged.filter(file =>
      isTheirs(file) && (isWhole || DATA.problems[file.problem] === cells[0].problem))),
  ]};
}
