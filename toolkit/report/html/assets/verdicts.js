// Verdicts, as every page names and colours them.
/* global badge */
/* exported VERDICTS, isFailure, verdictBadge, outcomeOf */

const VERDICTS = {
  AC: {name: 'Accepted', tone: 'good'},
  partial: {name: 'Partly accepted', tone: 'warn'},
  WA: {name: 'Wrong answer', tone: 'bad'},
  TLE: {name: 'Time limit exceeded', tone: 'warn'},
  MLE: {name: 'Memory limit exceeded', tone: 'warn'},
  OLE: {name: 'Output limit exceeded', tone: 'warn'},
  RE: {name: 'Run-time error', tone: 'bad'},
  CE: {name: 'Compilation error', tone: 'warn'},
  JE: {name: 'Fault of the judge', tone: 'bad'},
  skipped: {name: 'Not run', tone: 'idle'},
};

const isFailure = verdict => verdict !== 'AC' && verdict !== 'skipped';
// Some formats call a program accepted that earns only part of the points. `most` is 0 if there is
// no full score.
const outcomeOf = (verdict, score, most) =>
  (verdict === 'AC' && most > 0 && score < most - 1e-6 ? 'partial' : verdict);
const verdictBadge = verdict => badge(VERDICTS[verdict].tone, verdict);
