import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

const SAMPLES = resolve(__dirname, '../../../shared/samples');

/** A suite over third-party samples, which are kept beside the checkout. `folder` is ../shared/samples. */
export function describeWithSamples(name: string, suite: (folder: string) => void): void {
  if (existsSync(SAMPLES)) {
    describe(name, () => suite(SAMPLES));
    return;
  }
  process.stderr.write(`Skipped "${name}": ../shared/samples is absent.\n`);
  describe(name, () => it.skip('needs ../shared/samples', () => undefined));
}
