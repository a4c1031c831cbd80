import { resolve } from 'node:path';
import type { PlaywrightReport, PlaywrightReportSuite } from '../../../../schemas/types';
import { conform } from '../../../files/conform';
import { inputFile } from '../../../files/find-files';
import { parseJson } from '../../../files/parse-json';
import { readText } from '../../../files/read-text';
import type { Origin } from '../../../origin';

const TEST_POINTER = /^((?:\/suites\/\d+)+)\/specs\/(\d+)\/tests\/(\d+)/;

/** A test as Playwright's command line knows it. */
export interface FoundTest {
  readonly project: string;
  /** Its file, its groups and its own title. */
  readonly titles: readonly string[];
  readonly tags: readonly string[];
}

/** Looks a result up in its report, since the facts keep neither its project nor where its id was written. */
export class TestFinder {
  private readonly reports = new Map<string, PlaywrightReport>();

  constructor(private readonly root: string) {}

  find({ file, pointer = '' }: Origin): FoundTest | undefined {
    const match = TEST_POINTER.exec(pointer);
    if (!match) return undefined;
    const path: PlaywrightReportSuite[] = [];
    for (const index of match[1].split('/suites/').slice(1)) {
      const suite = (path.at(-1) ?? this.report(file)).suites?.[Number(index)];
      if (!suite) return undefined;
      path.push(suite);
    }
    const spec = path.at(-1)?.specs?.[Number(match[2])];
    if (!spec) return undefined;
    const project = spec.tests[Number(match[3])]?.projectName ?? '';
    return { project, titles: [...path, spec].map(({ title }) => title).filter(Boolean), tags: spec.tags ?? [] };
  }

  private report(name: string): PlaywrightReport {
    const report =
      this.reports.get(name) ??
      conform<PlaywrightReport>(
        parseJson(readText(inputFile(this.root, resolve(this.root, name))), name),
        'playwright-report',
      );
    this.reports.set(name, report);
    return report;
  }
}
