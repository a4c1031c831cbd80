// What action.yml and the GitLab job of docs/ci.md run. Their settings come as environment variables.
import { refuse } from '../../engine/problems';
import { reportError } from '../report-error';
import { captureOnGithub } from './github-capture';
import { gateOnGithub } from './github-gate';
import { gateOnGitlab } from './gitlab-gate';

const STEPS = new Map<string, () => number | Promise<number>>([
  ['github-capture', captureOnGithub],
  ['github-gate', gateOnGithub],
  ['gitlab-gate', gateOnGitlab],
]);

async function main(name: string): Promise<number> {
  try {
    const step = STEPS.get(name) ?? refuse('There is no such step.', `Name one of ${[...STEPS.keys()].join(', ')}.`);
    return await step();
  } catch (error) {
    return reportError(error, { cwd: process.cwd(), env: process.env, stdout: process.stdout, stderr: process.stderr });
  }
}

void main(process.argv[2]).then((code) => (process.exitCode = code));
