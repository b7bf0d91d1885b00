// What a failed test's evidence shows: the texts side by side, or the view of a plugin.
/* global element, note, number */
/* exported evidenceView */

// With more, a failure would not print on one sheet.
const LINES_ON_PAPER = 20;

function shortOnPaper(text) {
  const lines = (text || '').split('\n');
  if (lines.length <= LINES_ON_PAPER) return text;
  return [lines.slice(0, LINES_ON_PAPER).join('\n'), element('span', {class: 'paper-only'}),
    element('span', {class: 'screen-only'}, `\n${lines.slice(LINES_ON_PAPER).join('\n')}`)];
}

const quoted = (title, ...text) => element('figure', {},
  element('figcaption', {}, title), element('pre', {}, text));

const bufferNote = () =>
  note('What a program still holds in its buffer is lost when it crashes or is stopped.');

const isMarked = excerpt => Boolean(excerpt) && excerpt.marked !== null;

function scrollToMark(mark) {
  const box = mark.parentNode;
  box.scrollTop = mark.getBoundingClientRect().top - box.getBoundingClientRect().top -
    box.clientHeight / 2;
}

function textFigure(title, excerpt) {
  if (!excerpt) return null;
  const {line, skipped, before, marked, after, cut} = excerpt;
  if (!(skipped || before || marked || after)) return quoted(title, '(nothing)');
  const mark = isMarked(excerpt) && (marked ? element('mark', {}, marked.replace(/\n/g, '↵')) :
    element('mark', {class: 'end'}, 'end of the text'));
  if (mark) requestAnimationFrame(() => scrollToMark(mark));
  const markedLine = line + (before || '').split('\n').length - 1;
  return quoted(mark ? `${title}, marked in line ${number(markedLine)}` : title,
    skipped && '…', before, mark, shortOnPaper(after), cut && '…');
}

function textRemark({output, expected, exact}, verdict) {
  if (!output || !expected || exact) return null;
  if (verdict === 'WA') {
    return isMarked(output) && 'The mark shows the first difference from the jury’s answer. ' +
      'The checker may accept other answers too, so that need not be the mistake.';
  }
  return isMarked(output) ?
    'The program did not end properly, so the mark need not be where it went wrong.' :
    'What it printed agrees with the jury’s answer, but the program did not end properly.';
}

// The two marks stand side by side, or on a narrow screen above the input.
function textEvidence(results, failure, verdict) {
  const {input, expected, output} = failure;
  return {remark: textRemark(failure, verdict), content: [
    element('div', {class: 'panels printed texts'}, textFigure('Printed', output),
      textFigure('Expected', expected), textFigure('Input', input)),
    output && verdict !== 'WA' && isMarked(output) && bufferNote()]};
}

// By the kind of the failure. A plugin's script adds its own. Each gives {remark, content}, or a
// promise of it: a sentence for beside the checker's message, and what goes below.
const EVIDENCE_VIEWS = {text: textEvidence};

function evidenceView(results, test) {
  if (test.failure === null) {
    return {content: note('The report had no room for this failure. Judge this submission alone ' +
      'to see it.')};
  }
  const failure = results.failures[test.failure];
  if (!failure) return {};
  return EVIDENCE_VIEWS[failure.kind](results, failure, test.verdict);
}
