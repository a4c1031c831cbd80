const { workspace } = require('vscode');
const { LanguageClient } = require('vscode-languageclient/node');

let client;

exports.activate = () => {
  const [command, ...args] = workspace.getConfiguration('bgstm').get('command');
  // On Windows, npm installs commands as scripts that only a shell can start.
  const server = { command, args, options: { shell: process.platform === 'win32' } };
  const documentSelector = ['file', 'untitled'].map((scheme) => ({ scheme, language: 'datalog' }));
  client = new LanguageClient('bgstm', 'bgstm', server, { documentSelector });
  return client.start();
};

exports.deactivate = () => client?.stop();
