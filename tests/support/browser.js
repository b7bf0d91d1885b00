// Drives a page in a headless browser.
//
//   node browser.js chromium|firefox PROGRAM PAGE [ACTION ARGUMENT]...
//
// chromium.js and firefox.js each give a function that starts the browser, and gives `child`, its
// process, and `connect`, which waits for it and gives the operations that ACTIONS is made of.
'use strict';
const {once} = require('events');
const fs = require('fs');
const os = require('os');
const path = require('path');
const {pathToFileURL} = require('url');

const CANNOT_START = 77;
const PATIENCE_MILLISECONDS = 120000;

const [kind, program, page, ...script] = process.argv.slice(2);
const address = pathToFileURL(fs.realpathSync(page)).href;
const profile = fs.mkdtempSync(path.join(os.tmpdir(), 'pushkit-browser-'));
const {child, connect} = require(`./${kind}.js`)({program, profile, address, fail});
let browser, log = '';

function fail(reason) {
  console.error(reason);
  process.exitCode = 1;
  child.kill();
}

const first = selector => `document.querySelector(${JSON.stringify(selector)})`;
const all = selector => `[...document.querySelectorAll(${JSON.stringify(selector)})]`;

async function until(condition) {
  while (!await browser.evaluate(`Boolean(${condition})`)) {
    await new Promise(resolve => setTimeout(resolve, 20));
  }
}

const AFTER_LAYOUT =
  'new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))';

const ACTIONS = {
  wait: selector => until(first(selector)),
  until,
  print: async expression => console.log(await browser.evaluate(expression)),
  text: selector => ACTIONS.print(`${all(selector)}.map(node => node.textContent).join('\\n')`),
  count: selector => ACTIONS.print(`${all(selector)}.length`),
  focus: selector => browser.evaluate(`${first(selector)}.focus()`),
  click: selector => browser.evaluate(`${first(selector)}.click()`),
  type: text => browser.type(text),
  press: name => browser.press(name.replace('Shift+', ''), name.startsWith('Shift+')),
  size: text => browser.resize(...text.split('x').map(Number)),
  // Follows an address within the page, and waits for its view.
  async go(anchor) {
    await browser.evaluate(
      `void (window.earlier = ${first('main')}, location.hash = ${JSON.stringify(anchor)})`);
    await until('!window.earlier.isConnected');
  },
  // Prints whether the first element of each selector lies wholly on the screen, unscrolled.
  async visible(selectors) {
    await browser.evaluate(AFTER_LAYOUT);
    await ACTIONS.print(`[${selectors.split(',').map(first)}]
      .map(node => node.getBoundingClientRect()).every(box => box.height > 0 && box.left >= 0 &&
        box.right <= innerWidth && box.top >= 0 && box.bottom + scrollY <= innerHeight)`);
  },
  async screenshot(file) {
    await browser.evaluate(AFTER_LAYOUT);
    fs.writeFileSync(file, await browser.screenshot(), 'base64');
  },
  pdf: async file => fs.writeFileSync(file, await browser.print(), 'base64'),
};

async function drive() {
  browser = await connect();
  await ACTIONS.size('1200x900');
  await browser.open();
  await ACTIONS.wait('h1');
  for (let i = 0; i < script.length; i += 2) await ACTIONS[script[i]](script[i + 1]);
  process.exitCode = process.exitCode || 0;
  browser.close();
}

child.stderr.on('data', chunk => { log += chunk; });
setTimeout(() => fail('the page never got there'), PATIENCE_MILLISECONDS).unref();
drive().catch(fail);
once(child, 'close').then(() => {
  fs.rmSync(profile, {recursive: true, force: true, maxRetries: 5});
  if (process.exitCode !== undefined) return;
  console.error(`${program} ended early:\n${log}`);
  process.exitCode = browser ? 1 : CANNOT_START;
});
