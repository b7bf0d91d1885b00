// Verdicts, as every page names and colours them.
/* global badge */
/* exported VERDICTS, isFailure, verdictBadge */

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

const isFailure = verdict => verdict !== 'AC' && verdict !== 'skipped';
const verdictBadge = verdict => badge(VERDICTS[verdict].tone, verdict);
