import { refuse } from '../../../../engine/problems';
import type { SarifOptions } from '../../../../schemas/types';
import { Places } from '../../checkout/places';
import type { ScannedCommit } from '../../cross-reference';
import { repositoryRoot } from '../captures/folder';
import { Notes } from '../notes';
import type { Reader } from '../reader';
import { testedCommit, withCommitFile } from '../test-reports/commit-file';
import { readSarif } from './read-sarif';
import { stateScan } from '../state-scan';

export const sarifReader: Reader<SarifOptions> = {
  read(given) {
    const source = withCommitFile(given);
    const { options, root, files, problems, locate } = source;
    if (options.sha === 'HEAD') {
      const remedy = 'Write the hash, or have the scan write it to a "sha_file".';
      refuse('HEAD moves, so it does not say which commit was scanned.', remedy, locate(['sha']));
    }
    const repository = repositoryRoot(root);
    const places = repository ? new Places(repository, root) : new Places(root, root, []);
    const notes = new Notes();
    const read = { scans: 0, alerts: 0 };
    const gaps: string[] = [];
    const runGaps: string[] = [];
    const scanned: ScannedCommit[] = [];
    for (const input of files) {
      const file = input.name;
      problems.attempt(() => {
        const { scans, hasOwn } = readSarif(input, places);
        if (hasOwn) notes.add("bgstm's own report is no scan", file);
        else if (scans.length === 0) gaps.push(`${file} holds no scan`);
        for (const scan of scans) {
          const pointer = `/runs/${scan.index}`;
          const commit = testedCommit(options, scan.commit, { file, pointer: `${pointer}/versionControlProvenance` });
          if (commit === undefined) notes.add('No commit is recorded, so give "sha_file" or "sha"', file);
          else if (scan.commit && commit.slice(0, 7).toLowerCase() !== scan.commit.slice(0, 7).toLowerCase()) {
            notes.add('"sha" overrules the commit that is recorded', file);
          }
          if (!scan.listed) runGaps.push(`${file} has no list of results from ${scan.tool}`);
          if (scan.invocations.includes('false')) runGaps.push(`${file} says that ${scan.tool} did not succeed`);
          const found = { system: 'sarif', file, pointer, list: 'results', report: file };
          scanned.push(...stateScan(source, { ...scan, commit }, found));
          read.scans++;
          read.alerts += scan.alerts.length;
        }
      });
    }
    const extent = gaps.length + runGaps.length > 0 ? 'partial' : 'unknown';
    return { read, unmapped: notes.lines(), extent, gaps, runGaps, material: { scanned } };
  },
};
