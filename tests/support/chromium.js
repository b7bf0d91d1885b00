// Chromium for browser.js, over its debugging pipe. It fails if the page throws, logs, breaks its
// own policy, opens a dialog or makes a request.
'use strict';
const {spawn} = require('child_process');

const FLAGS = ['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync',
  '--disable-background-networking', '--disable-component-update', '--disable-dev-shm-usage',
  '--remote-debugging-pipe', ...(process.getuid() === 0 ? ['--no-sandbox'] : [])];
const FAULTS = ['Runtime.exceptionThrown', 'Runtime.consoleAPICalled', 'Log.entryAdded',
  'Page.javascriptDialogOpening'];
// With their codes and texts, these do what they do for a user unless the page prevents it.
const KEYS = {
  Enter: {windowsVirtualKeyCode: 13, text: '\r'},
  Tab: {windowsVirtualKeyCode: 9},
  Space: {key: ' ', windowsVirtualKeyCode: 32, text: ' '},
};
const SHIFT = 8;

const operations = (send, address) => ({
  open: () => send('Page.navigate', {url: address}),
  async evaluate(expression) {
    const {result, exceptionDetails} =
      await send('Runtime.evaluate', {expression, returnByValue: true, awaitPromise: true});
    if (exceptionDetails) throw new Error(`${expression}: ${result.description}`);
    return result.value;
  },
  type: text => send('Input.insertText', {text}),
  async press(key, withShift) {
    const event = {key, ...KEYS[key], modifiers: withShift ? SHIFT : 0};
    await send('Input.dispatchKeyEvent', {type: 'keyDown', ...event});
    await send('Input.dispatchKeyEvent', {type: 'keyUp', ...event});
  },
  resize: (width, height) => send('Emulation.setDeviceMetricsOverride',
    {width, height, deviceScaleFactor: 1, mobile: false}),
  screenshot: async () => (await send('Page.captureScreenshot')).data,
  print: async () => (await send('Page.printToPDF')).data,
});

module.exports = ({program, profile, address, fail}) => {
  const child = spawn(program, [...FLAGS, `--user-data-dir=${profile}`],
    {stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe']});
  const calls = [];
  let unread = '';
  const sender = sessionId => (method, params = {}) => new Promise((resolve, reject) => {
    const id = calls.push({resolve, reject}) - 1;
    child.stdio[3].write(`${JSON.stringify({id, method, params, sessionId})}\0`);
  });
  const receive = ({id, method, params, result, error}) => {
    if (error) calls[id].reject(new Error(error.message));
    else if (!method) calls[id].resolve(result);
    else if (FAULTS.includes(method)) fail(`${method}: ${JSON.stringify(params)}`);
    else if (method === 'Network.requestWillBeSent' && params.request.url !== address) {
      fail(`request: ${params.request.url}`);
    }
  };
  for (const pipe of child.stdio.slice(3)) {
    pipe.on('error', error => child.stderr.emit('data', error));
  }
  child.stdio[4].setEncoding('utf8').on('data', chunk => {
    const messages = (unread + chunk).split('\0');
    unread = messages.pop();
    messages.forEach(message => receive(JSON.parse(message)));
  });
  const connect = async () => {
    const {targetId} = await sender()('Target.createTarget', {url: 'about:blank'});
    const {sessionId} = await sender()('Target.attachToTarget', {targetId, flatten: true});
    const send = sender(sessionId);
    for (const domain of ['Runtime', 'Log', 'Network', 'Page']) await send(`${domain}.enable`);
    return {...operations(send, address), close: () => sender()('Browser.close')};
  };
  return {child, connect};
};
