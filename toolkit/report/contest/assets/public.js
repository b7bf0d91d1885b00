// The page of `pushkit contest --public`.
/* global DATA, RULES, pageHeader, counted, notFinal, standingsSection, showViews */

showViews(() => ({content: [
  pageHeader(DATA.name, `${RULES[DATA.rules]} · ${counted(DATA.ranks.length, 'contestant')}`),
  notFinal('The standings are not final'), standingsSection()]}));
