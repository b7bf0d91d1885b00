// What a failed test's evidence shows: the texts side by side, or the view of a plugin.
/* global element, note, counted, number */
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

// `test` did not end in WA. A program may end by itself and still be over a limit.
const endedByItself = ({verdict, stopped}) => verdict === 'TLE' && !stopped;

function whatWentWrong(test) {
  if (test.verdict === 'TLE') return test.stopped ? 'did not end in time' : 'took too long';
  return {MLE: 'used too much memory', OLE: 'printed too much'}[test.verdict] ||
    'did not end properly';
}

const bufferNote = test => test.verdict !== 'WA' && !endedByItself(test) &&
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

function textRemark({output, expected, exact, stalled, rerunVerdict}, test) {
  if (rerunVerdict) {
    return `There is no dialogue to show: run again to record it, the program got ${rerunVerdict}.`;
  }
  if (stalled && !/flush/.test(test.message)) {
    return 'Both sides were waiting for the other. The program may not have flushed its output.';
  }
  if (!output || !expected || exact) return null;
  if (test.verdict === 'WA') {
    return isMarked(output) && 'The mark shows the first difference from the jury’s answer. ' +
      'The checker may accept other answers too, so that need not be the mistake.';
  }
  return isMarked(output) ?
    `The program ${whatWentWrong(test)}, so the mark need not be where it went wrong.` :
    `What it printed agrees with the jury’s answer, but the program ${whatWentWrong(test)}.`;
}

function turnRow({isJury, process, text, skipped}) {
  if (text === null) {
    return element('li', {class: 'gap'}, `${counted(skipped, 'byte')} are left out here`);
  }
  const program = process === null ? 'program' : `process ${process}`;
  const speaker = isJury ? `jury${process === null ? '' : ` to ${process}`}` : program;
  return element('li', {class: isJury ? 'jury' : 'program'}, element('b', {}, speaker), ' ',
    element('span', {}, text.replace(/\n$/, '')));
}

// It opens at its end, where things went wrong.
function dialogueFigure(turns) {
  if (!turns) return null;
  if (turns.length === 0) return quoted('Dialogue', '(neither side said anything)');
  const list = element('ol', {class: 'dialogue card', tabindex: 0}, turns.map(turnRow));
  requestAnimationFrame(() => { list.scrollTop = list.scrollHeight; });
  return element('figure', {}, element('figcaption', {}, 'Dialogue'), list);
}

const panels = (...figures) => element('div', {class: 'panels printed texts'}, figures);

const passSection = ({pass, input, output, dialogue}) => element('section', {class: 'pass'},
  element('h2', {}, `Pass ${number(pass)}`),
  panels(textFigure('Input', input), textFigure('Printed', output), dialogueFigure(dialogue)));

// The two marks stand side by side, or on a narrow screen above the input.
function textEvidence(results, failure, test) {
  const {input, expected, output, dialogue, passes} = failure;
  return {remark: textRemark(failure, test), content: [
    passes.length > 0 ?
      [passes.map(passSection), panels(textFigure('The jury’s answer', expected))] :
      panels(dialogueFigure(dialogue), textFigure('Printed', output),
        textFigure('Expected', expected), textFigure('Input', input)),
    isMarked(output) && bufferNote(test)]};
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
  return EVIDENCE_VIEWS[failure.kind](results, failure, test);
}
