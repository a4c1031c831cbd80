import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assess } from '../../rules/runtime/assess/assess';
import { openProject } from '../../rules/runtime/assess/open-project';
import { MAIN, spawnNode } from '../support/cli';
import { EXAMPLE, ROOT, scratch } from '../support/scratch';
import { EXPECTED } from './checkout';
import { judgementOf } from './judge';

/** Ends the process at its first attempt to reach another one, before anything is opened. */
const ALONE = `
  const refuse = () => process.exit(99);
  require('node:net').Socket.prototype.connect = refuse;
  require('node:net').Server.prototype.listen = refuse;
  require('node:dgram').createSocket = refuse;
  for (const name of ['spawn', 'spawnSync', 'exec', 'execSync', 'execFile', 'execFileSync', 'fork'])
    require('node:child_process')[name] = refuse;
  globalThis.fetch = refuse;
  process.dlopen = refuse;
`;

function runAlone(args: readonly string[]) {
  return spawnNode(['--require', join(scratch({ 'alone.js': ALONE }), 'alone.js'), ...args]);
}

function runtimePackages(): string[] {
  const lock = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  return Object.entries<{ dev?: boolean }>(lock.packages).flatMap(([path, { dev }]) => (dev ? [] : [path]));
}

describe('acceptance', () => {
  test('A-007: the evaluator needs no language model: it runs with no network, other program or native addon', () => {
    expect(runAlone(['-e', 'require("node:child_process").spawnSync(process.execPath, ["-v"])']).code).toBe(99);
    const { code, stdout } = runAlone([MAIN, 'check', '--project', EXAMPLE, '--format', 'json']);
    expect(code).toBe(2);
    expect(judgementOf(JSON.parse(stdout))).toEqual(EXPECTED);
    expect(runtimePackages().filter((name) => /openai|anthropic|llama|langchain|onnx|transformers/.test(name))).toEqual(
      [],
    );
  });

  test('A-008: the evaluator needs no graph database: it reads the five files and depends on no driver', () => {
    expect(openProject({ project: EXAMPLE }).loaded.files).toEqual([
      'bgstm.yaml',
      'bugzilla.json',
      'github-actions.json',
      'openproject.json',
      'playwright.json',
    ]);
    expect(runtimePackages()).toContain('node_modules/ajv');
    expect(runtimePackages().filter((name) => /neo4j|gremlin|arango|dgraph|kuzu|sparql|sqlite/.test(name))).toEqual([]);
  });

  test('A-010: no seventh phase is introduced: neither the model nor the report has phases at all', () => {
    const relations = [...openProject({ project: EXAMPLE }).model.program.relations.keys()];
    const assessment = assess({ project: EXAMPLE });
    expect(relations).toContain('stale');
    expect(relations.filter((name) => /phase/i.test(name))).toEqual([]);
    expect(Object.keys(assessment)).toEqual([
      'version',
      'release',
      'assessed_at',
      'verdict',
      'obligations',
      'findings',
      'answers',
    ]);
    expect(JSON.stringify(assessment)).not.toMatch(/phase/i);
  });
});
