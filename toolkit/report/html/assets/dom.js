// What every page shares: its data, builders that can add text but never markup, and the router.
/* exported DATA, element, shape, table, tiles, meter, badge, counted, number, unpack, unpackJson,
   pagedTable, upright, slack, note, pathText, pageHeader, searchable, showViews */

const DATA = JSON.parse(document.getElementById('data').textContent);

// An attribute that is null or false is left out, and a function listens to the event it names.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') node.addEventListener(name, value);
    else if (value !== null && value !== false) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child || child === 0) node.append(child);
  return node;
}

function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function shape(tag, attributes = {}, ...children) {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

// As many digits as a score has in the other reports, so that 99.9999 is not shown as 100.
const NUMBERS = new Intl.NumberFormat('en', {maximumSignificantDigits: 10});
const number = value => NUMBERS.format(value);
const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;

const PLAIN_LETTERS = {ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', ı: 'i'};

// A text as Find compares it: without case or accents.
const searchable = text => text.trim().toLowerCase().normalize('NFKD').replace(/\p{Mn}/gu, '')
  .replace(/[ßæœøłđðı]/g, letter => PLAIN_LETTERS[letter]);

const note = (...text) => element('p', {class: 'note'}, text);

// A long path may wrap after any of its slashes.
const pathText = path =>
  path.split('/').map((part, index) => [index > 0 && ['/', element('wbr')], part]);

const pageHeader = (title, ...lines) => element('header', {},
  element('h1', {tabindex: -1}, pathText(title)),
  lines.map(line => line && element('p', {}, line)));

// `tone` is good, bad, warn or idle.
const badge = (tone, text) => element('span', {class: `badge ${tone}`}, text);

// Each item is [figure, what it counts, tone].
function tiles(items) {
  return element('ul', {class: 'tiles'}, items.map(([figure, label, tone]) =>
    element('li', {class: tone || null}, element('strong', {}, figure), ' ', label)));
}

// A bar whose track ends at the limit. The text says the same for those who do not see it.
function meter(value, limit, text, isFullBad = true) {
  const share = limit > 0 ? value / limit : 0;
  const bar = element('span', {class: isFullBad && share >= 1 ? 'over' : null});
  bar.style.width = `${Math.min(share, 1) * 100}%`;
  return element('span', {class: 'meter'}, element('span', {'aria-hidden': 'true'}, bar), text);
}

const isCell = value => value instanceof HTMLTableCellElement;

// A column that has slid partly under the rows' headings is blanked, or 114 would read as 14.
function blankCutColumn({currentTarget: box}) {
  const {rows} = box.querySelector('table'), corner = rows[0].cells[0];
  if (getComputedStyle(corner).left === 'auto') return;
  const edge = corner.getBoundingClientRect().right, margin = 4;
  const cut = [...rows[0].cells].findIndex((cell, index) => {
    const {left, right} = cell.getBoundingClientRect();
    return index > 0 && left + margin < edge && right > edge;
  });
  if (cut === box.cutColumn) return;
  box.cutColumn = cut;
  for (const cell of box.querySelectorAll('.cut')) cell.classList.remove('cut');
  if (cut > 0) for (const row of rows) row.cells[cut].classList.add('cut');
}

// A heading or a value is a cell, or what to put in one. A row's first value is its heading.
function table(label, headings, rows, kind = null) {
  const heading = scope => value => (isCell(value) ? value : element('th', {scope}, value));
  const cell = value => (isCell(value) ? value : element('td', {}, value));
  return element('div',
    {class: 'scroll', tabindex: 0, role: 'region', 'aria-label': label, scroll: blankCutColumn},
    element('table', {class: kind},
      element('thead', {}, element('tr', {}, headings.map(heading('col')))),
      element('tbody', {}, rows.map(([first, ...rest]) =>
        element('tr', {}, heading('row')(first), rest.map(cell))))));
}

// For a table of the kind "grid": a narrow column's heading, and the last column.
const upright = text =>
  element('th', {scope: 'col', class: 'upright', title: text}, element('span', {}, text));
const slack = tag => element(tag, {class: 'slack'});

const CELLS_A_PAGE = 8000;

// A table that builds one page of rows at a time, so that its cost does not grow with `items`.
function pagedTable(label, headings, items, rowOf, kind = null) {
  const size = Math.max(10, Math.min(100, Math.floor(CELLS_A_PAGE / headings.length)));
  const body = element('div');
  const place = element('span', {role: 'status'});
  let first = 0;
  const turn = pages => {
    const next = first + pages * size;
    if (next >= 0 && next < items.length) first = next;
    const last = Math.min(first + size, items.length);
    place.textContent = `${number(first + 1)}–${number(last)} of ${number(items.length)}`;
    body.replaceChildren(table(label, headings, items.slice(first, last).map(rowOf), kind));
  };
  turn(0);
  return element('div', {}, items.length > size && element('p', {class: 'pager'},
    element('button', {class: 'previous', click: () => turn(-1)}, 'Previous'), place,
    element('button', {class: 'next', click: () => turn(1)}, 'Next')), body);
}

// Undoes html_packed.
async function unpack(text) {
  if (typeof DecompressionStream === 'undefined') {
    throw new Error('This browser cannot unpack the page’s data. Open the page in Chrome 80, ' +
      'Firefox 113, Safari 16.4 or a later one.');
  }
  const bytes = Uint8Array.from(atob(text), character => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

const unpackJson = async text => JSON.parse(new TextDecoder().decode(await unpack(text)));

// Shows the view that the address names, now and whenever it changes. `viewAt(address)` gives
// {title, content} or a promise of it, and null for an address that names nothing.
function showViews(viewAt) {
  const pageTitle = document.title;
  const trouble = (title, text, address) => ({title: `${title} · ${pageTitle}`, content: [
    pageHeader(title), element('section', {class: 'finding warn', role: 'alert'},
      element('p', {class: 'message'}, text),
      address && element('a', {href: '#'}, 'Go to the start of the page'))]});
  const viewOrTrouble = async address => {
    try {
      return await viewAt(address) || trouble('No such view',
        `There is nothing at ${address} in this page. The address may be mistyped, or may ` +
        'belong to another report.', address);
    } catch (error) {
      return trouble('This view cannot be shown', error.message, address);
    }
  };
  // On the way back, the link that was followed has the focus again.
  const follow = async event => {
    const address = location.hash;
    const {title, content} = await viewOrTrouble(address);
    if (address !== location.hash) return;
    document.title = title || pageTitle;
    document.querySelector('main').replaceWith(element('main', {}, content));
    const followed = event && [...document.querySelectorAll('td a, th a')]
      .find(link => link.href === event.oldURL);
    scrollTo(0, 0);
    (followed || document.querySelector('h1')).focus();
  };
  addEventListener('hashchange', follow);
  follow();
}
