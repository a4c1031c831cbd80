import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/scratch';

/** The README and every page under docs/, named by their paths in the repository. */
export const PAGES = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`)
  .concat('README.md')
  .sort()
  .map((name) => ({ name, text: readFileSync(join(ROOT, name), 'utf8') }));
