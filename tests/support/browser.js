// Drives a page in headless Chromium, over its debugging pipe.
//
//   node browser.js CHROMIUM PAGE [ACTION ARGUMENT]...
//
// It fails if the page throws, logs, breaks its own policy, opens a dialog or makes a request.
'use strict';
const {spawn} = require('child_process');
const {once} = require('events');
const fs = require('fs');
const os = require('os');
const path = require('path');
const {pathToFileURL} = require('url');

const [chromium, page, ...script] = process.argv.slice(2);
const address = pathToFileURL(fs.realpathSync(page)).href;
const profile = fs.mkdtempSync(path.join(os.tmpdir(), 'pushkit-browser-'));
const browser = spawn(chromium, [
  '--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync',
  '--disable-background-networking', '--disable-component-update', '--disable-dev-shm-usage',
  '--remote-debugging-pipe', `--user-data-dir=${profile}`,
  ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
], {stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe']});

const CANNOT_START = 77;
const PATIENCE_MILLISECONDS = 120000;
const KEY_CODES = {Enter: 13, Tab: 9};
const FAULTS = ['Runtime.exceptionThrown', 'Runtime.consoleAPICalled', 'Log.entryAdded',
  'Page.javascriptDialogOpening'];
const calls = [];
let sessionId, unread = '', log = '';

function send(method, params = {}) {
  return new Promise((resolve, reject) => {
    const id = calls.push({resolve, reject}) - 1;
    browser.stdio[3].write(`${JSON.stringify({id, method, params, sessionId})}\0`);
  });
}

function fail(reason) {
  console.error(reason);
  process.exitCode = 1;
  browser.kill();
}

function receive({id, method, params, result, error}) {
  if (error) calls[id].reject(new Error(error.message));
  else if (!method) calls[id].resolve(result);
  else if (FAULTS.includes(method)) fail(`${method}: ${JSON.stringify(params)}`);
  else if (method === 'Network.requestWillBeSent' && params.request.url !== address) {
    fail(`request: ${params.request.url}`);
  }
}

async function evaluate(expression) {
  const {result, exceptionDetails} =
    await send('Runtime.evaluate', {expression, returnByValue: true, awaitPromise: true});
  if (exceptionDetails) throw new Error(`${expression}: ${result.description}`);
  return result.value;
}

const first = selector => `document.querySelector(${JSON.stringify(selector)})`;
const all = selector => `[...document.querySelectorAll(${JSON.stringify(selector)})]`;

async function until(condition) {
  while (!await evaluate(`Boolean(${condition})`)) {
    await new Promise(resolve => setTimeout(resolve, 20));
  }
}

const ACTIONS = {
  wait: selector => until(first(selector)),
  until,
  print: async expression => console.log(await evaluate(expression)),
  text: selector => ACTIONS.print(`${all(selector)}.map(node => node.textContent).join('\\n')`),
  count: selector => ACTIONS.print(`${all(selector)}.length`),
  focus: selector => evaluate(`${first(selector)}.focus()`),
  click: selector => evaluate(`${first(selector)}.click()`),
  type: text => send('Input.insertText', {text}),
  async press(name) {
    const key = name.replace('Shift+', '').replace('Space', ' ');
    const event = {key, windowsVirtualKeyCode: KEY_CODES[key], text: key === 'Enter' ? '\r' : '',
      modifiers: name.startsWith('Shift+') ? 8 : 0};
    await send('Input.dispatchKeyEvent', {type: 'keyDown', ...event});
    await send('Input.dispatchKeyEvent', {type: 'keyUp', ...event});
  },
  size(text) {
    const [width, height] = text.split('x').map(Number);
    return send('Emulation.setDeviceMetricsOverride',
      {width, height, deviceScaleFactor: 1, mobile: false});
  },
  scheme: value =>
    send('Emulation.setEmulatedMedia', {features: [{name: 'prefers-color-scheme', value}]}),
  screenshot: async file =>
    fs.writeFileSync(file, (await send('Page.captureScreenshot')).data, 'base64'),
};

async function drive() {
  const {targetId} = await send('Target.createTarget', {url: 'about:blank'});
  ({sessionId} = await send('Target.attachToTarget', {targetId, flatten: true}));
  for (const domain of ['Runtime', 'Log', 'Network', 'Page']) await send(`${domain}.enable`);
  await ACTIONS.size('1200x900');
  await send('Page.navigate', {url: address});
  await ACTIONS.wait('h1');
  for (let i = 0; i < script.length; i += 2) await ACTIONS[script[i]](script[i + 1]);
  process.exitCode = process.exitCode || 0;
  sessionId = undefined;
  send('Browser.close');
}

browser.stderr.on('data', chunk => { log += chunk; });
for (const pipe of browser.stdio.slice(3)) pipe.on('error', error => { log += error; });
browser.stdio[4].setEncoding('utf8').on('data', chunk => {
  const messages = (unread + chunk).split('\0');
  unread = messages.pop();
  messages.forEach(message => receive(JSON.parse(message)));
});
setTimeout(() => fail('the page never got there'), PATIENCE_MILLISECONDS).unref();
drive().catch(fail);
once(browser, 'close').then(() => {
  fs.rmSync(profile, {recursive: true, force: true, maxRetries: 5});
  if (process.exitCode !== undefined) return;
  console.error(`Chromium ended early:\n${log}`);
  process.exitCode = calls.length > 1 ? 1 : CANNOT_START;
});
