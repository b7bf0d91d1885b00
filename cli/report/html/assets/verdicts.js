// What the views of a batch share: its verdicts and figures in words, and their addresses.
/* global DATA, element, badge, meter, number */
/* exported VERDICTS, testOf, isFailure, verdictBadge, timeMeter, memoryMeter, memoryText,
   scoreText, addressOf, trail */

const VERDICTS = {
  AC: {name: 'Accepted', tone: 'good'},
  WA: {name: 'Wrong answer', tone: 'bad'},
  TLE: {name: 'Time limit exceeded', tone: 'warn'},
  MLE: {name: 'Memory limit exceeded', tone: 'warn'},
  OLE: {name: 'Output limit exceeded', tone: 'warn'},
  RE: {name: 'Run-time error', tone: 'bad'},
  CE: {name: 'Compilation error', tone: 'warn'},
  JE: {name: 'Fault of the judge', tone: 'bad'},
  skipped: {name: 'Not run', tone: 'idle'},
};

// `failure` indexes DATA.failures. It is null if the page was full, and undefined if there is none.
function testOf(submission, index) {
  const [verdict, time, memory, wasStopped, message, failure] = submission.tests[index];
  return {name: DATA.tests[index], verdict, time, memory, wasStopped, failure,
    message: DATA.messages[message]};
}

const isFailure = verdict => verdict !== 'AC' && verdict !== 'skipped';
const verdictBadge = verdict => badge(VERDICTS[verdict].tone, verdict);
const memoryText = kibibytes => `${number(Math.round(kibibytes / 102.4) / 10)} MiB`;
const scoreText = (score, most = DATA.maxScore) => `${number(score)} / ${number(most)}`;

const timeMeter = ({time, wasStopped}, limit) =>
  meter(time, limit, `${wasStopped ? '> ' : ''}${number(time)} ms`);
const memoryMeter = ({memory}) => meter(memory, DATA.memoryLimit, memoryText(memory));

// Both count from 1 in the address, which can be quoted in a reply.
const addressOf = (submission, test) =>
  `#submission-${submission.index + 1}${test === undefined ? '' : `/test-${test + 1}`}`;

const trail = (...links) => element('nav', {class: 'filters'},
  element('a', {href: '#'}, '‹ All submissions'), links);
