// Firefox for browser.js, over its Marionette protocol: on a local port that Firefox picks, each
// message is its length in bytes, a colon and JSON.
'use strict';
const {spawn} = require('child_process');
const fs = require('fs');
const net = require('net');
const path = require('path');

const PREFERENCES = {
  'marionette.port': 0,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'toolkit.legacyUserProfileCustomizations.stylesheets': true,
};
// Without its toolbars, the window can be as narrow as a phone.
const CHROME_STYLE =
  ':root, body { min-width: 0 !important; } #navigator-toolbox { display: none; }';
// WebDriver's codes.
const KEYS = {Tab: '\uE004', Enter: '\uE007', Shift: '\uE008', Space: ' ', End: '\uE010',
  Home: '\uE011', ArrowLeft: '\uE012', ArrowRight: '\uE014'};

function operations(send, address) {
  const evaluate = async expression => (await send('WebDriver:ExecuteScript',
    {script: `return (${expression});`, args: []})).value;
  const keys = actions =>
    send('WebDriver:PerformActions', {actions: [{type: 'key', id: 'keyboard', actions}]});
  const around = (value, ...inside) =>
    [{type: 'keyDown', value}, ...inside, {type: 'keyUp', value}];
  return {
    open: () => send('WebDriver:Navigate', {url: address}),
    evaluate,
    type: text => keys([...text].flatMap(letter => around(letter))),
    press: (key, withShift) => keys(withShift ? around(KEYS.Shift, ...around(KEYS[key] || key)) :
      around(KEYS[key] || key)),
    async resize(width, height) {
      const [side, top] = await evaluate('[outerWidth - innerWidth, outerHeight - innerHeight]');
      await send('WebDriver:SetWindowRect', {width: width + side, height: height + top});
    },
    screenshot: async () => (await send('WebDriver:TakeScreenshot', {full: false})).value,
    print: async () => (await send('WebDriver:Print', {})).value,
    close: () => send('Marionette:Quit', {}),
  };
}

// Gives the function that sends a command, once Firefox has greeted.
const converse = (port, fail) => new Promise(greeted => {
  const socket = net.connect(port, '127.0.0.1'), calls = [];
  const send = (command, parameters) => new Promise((resolve, reject) => {
    const text = JSON.stringify([0, calls.push({resolve, reject}) - 1, command, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
  });
  let unread = Buffer.alloc(0);
  socket.on('error', error => process.exitCode === undefined && fail(error)).on('data', chunk => {
    unread = Buffer.concat([unread, chunk]);
    for (let colon; (colon = unread.indexOf(':')) > 0;) {
      const end = colon + 1 + Number(unread.subarray(0, colon).toString());
      if (end > unread.length) return;
      const message = JSON.parse(unread.subarray(colon + 1, end));
      unread = unread.subarray(end);
      if (!Array.isArray(message)) greeted(send);
      else if (message[2]) calls[message[1]].reject(new Error(message[2].message));
      else calls[message[1]].resolve(message[3]);
    }
  });
});

module.exports = ({program, profile, address, fail}) => {
  fs.writeFileSync(path.join(profile, 'user.js'), Object.entries(PREFERENCES)
    .map(([name, value]) => `user_pref("${name}", ${value});\n`).join(''));
  fs.mkdirSync(path.join(profile, 'chrome'));
  fs.writeFileSync(path.join(profile, 'chrome', 'userChrome.css'), CHROME_STYLE);
  const child = spawn(program, ['--headless', '--marionette', '--no-remote', '--profile', profile],
    {stdio: ['ignore', 'ignore', 'pipe'], env: {...process.env, HOME: profile}});
  const connect = async () => {
    const portFile = path.join(profile, 'MarionetteActivePort');
    let port = 0;
    while (!port) {
      await new Promise(resolve => setTimeout(resolve, 50).unref());
      port = fs.existsSync(portFile) && Number(fs.readFileSync(portFile, 'utf8'));
    }
    const send = await converse(port, fail);
    await send('WebDriver:NewSession', {});
    return operations(send, address);
  };
  return {child, connect};
};
