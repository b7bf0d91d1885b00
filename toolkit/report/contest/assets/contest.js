// The page of `pushkit contest`: the standings, what the jury should look into, and behind them the
// views of contestant.js and submission.js. Feedback is the same without ranks, and starts at its
// contestant.
/* global DATA, RULES, contestants, isFeedback, notFinal, standingsSection, section, entryLink,
   unjudgedSection, decisionText, contestantView, submissionsTo, element, pageHeader, note,
   counted, number, showViews, verdictBadge, submissionViewAt */

const linkTo = ({address, title}) => element('a', {href: address}, title);

function submissionLink({path, contestant, problem}) {
  const owner = contestants.find(({id}) => id === contestant);
  const cell = owner && owner.cells.find(each => each.problem.label === problem);
  const entry = cell && cell.entries.find(each => each.path === path);
  return [entry ? entryLink(entry) : path, ` (${contestant}, ${problem})`];
}

function changeSections({changed, added, removed, changed_ranks: ranks}) {
  const moved = (change, key) => (change[`was_${key}`] || 0) !== change[`now_${key}`] &&
    `, ${key} ${number(change[`was_${key}`] || 0)} → ${number(change[`now_${key}`])}`;
  return [
    changed.length + added.length + removed.length + ranks.length === 0 &&
      note('Nothing has changed since the earlier results.'),
    section('Changed verdicts and scores', changed, change => [submissionLink(change),
      `: ${change.was} → ${change.now}`, moved(change, 'score'),
      change.test && [', by ', element('code', {}, change.test)]]),
    section('Added submissions', added, change => [submissionLink(change), `: ${change.now}`]),
    section('Removed submissions', removed, change => [submissionLink(change), `: ${change.was}`]),
    section('Changed ranks and totals', ranks, change => [
      `${change.contestant}: rank ${change.was || 'none'} → ${change.now}`,
      ['solved', 'penalty', 'score'].map(key => moved(change, key))]),
  ];
}

const lateText = entry => [linkTo(contestants[entry.contestant]), `, ${entry.cell.problem.label}: `,
  entryLink(entry), ' ', verdictBadge(entry.outcome), entry.time && ` at ${entry.time}`];

const copiesText = alike => [`${counted(alike.length, 'submission')} are alike:`,
  element('ul', {class: 'copies'}, alike.map(each => element('li', {}, submissionLink(each))))];

// A printout is for the wall, so it ends with the table.
const juryLists = () => element('div', {class: 'screen-only'},
  DATA.changes && changeSections(DATA.changes),
  section('Late, and not counted', DATA.entries.filter(({isLate}) => isLate), lateText),
  section('The jury’s decisions', DATA.decisions, decision => [decision.contestant !== null &&
    [linkTo(contestants[decision.contestant]), ': '], decisionText(decision)]),
  section('Not on the roster', contestants.filter(each => 'nearest' in each), each =>
    [linkTo(each), each.nearest && `; the nearest is ${each.nearest}`]),
  section('Hidden, and not ranked', contestants.filter(({isHidden}) => isHidden), linkTo),
  unjudgedSection(DATA.unjudged),
  section('Copies, the same but for white space', DATA.copies, copiesText));

const HINDRANCES_SHOWN = 5;

function standingsView() {
  const {entries, unjudged, hindrances} = DATA, late = entries.filter(({isLate}) => isLate).length;
  const about = [RULES[DATA.rules], counted(DATA.ranks.length, 'contestant'),
    counted(entries.length, 'submission') + (late > 0 ? `, ${number(late)} of them late` : ''),
    unjudged.length > 0 && `${counted(unjudged.length, 'file')} not judged`];
  return element('div', {},
    pageHeader(DATA.name, about.filter(Boolean).join(' · ')),
    notFinal('The standings are not final',
      element('details', {class: 'screen-only', open: hindrances.length <= HINDRANCES_SHOWN},
        element('summary', {}, `${counted(hindrances.length, 'thing')} to settle`),
        element('ul', {class: 'findings'}, hindrances.map(text => element('li', {}, text))))),
    standingsSection(), juryLists());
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
  const [id, label, key, ...rest] = partsOf(address);
  const contestant = contestants.find(each => each.id === id);
  if (!contestant) return null;
  if (label === undefined) return contestantView(contestant, contestant.cells);
  const cell = contestant.cells.find(each => each.problem.label === label);
  if (!cell) return null;
  if (key === undefined) return contestantView(contestant, [cell]);
  const entry = cell.entries.find(each => each.key === key);
  return entry && submissionViewAt((await submissionsTo(cell.problem))[entry.index],
    rest.map(part => `/${part}`).join(''));
}

showViews(viewAt);
