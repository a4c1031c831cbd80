import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { install, type Installation } from '../support/installed';
import { ROOT, scratch, writeFiles } from '../support/scratch';
import { parsePage } from './page';

const { steps } = parsePage(readFileSync(join(ROOT, 'docs', 'tutorial.md'), 'utf8'));

let installed: Installation;
beforeAll(() => {
  installed = install();
}, 120_000);

test.each([
  ['a plain project', {}],
  ['a project of ES modules', { type: 'module' }],
])('the tutorial works from the installed package in %s', (_name, manifest) => {
  const cwd = scratch({ 'package.json': { name: 'shop', ...manifest } });
  installed.addTo(cwd);
  const printed: string[] = [];
  for (const step of steps) {
    if ('file' in step) {
      if (step.append) appendFileSync(join(cwd, step.file), step.content);
      else writeFiles(cwd, { [step.file]: step.content });
      continue;
    }
    const { code, stdout, stderr } = installed.bgstm(step.command.split(' ').slice(1), { cwd });
    expect({ command: step.command, code, stderr }).toEqual({
      command: step.command,
      code: step.exitCodes[0],
      stderr: '',
    });
    printed.push(stdout);
  }
  expect(printed.join('')).toMatch(/Verdict INSUFFICIENT_EVIDENCE[^]*fewer than two environments[^]*Verdict READY:/);
});
