import type { Model } from '../../../engine/model';
import { listSome } from '../../../facts/lists';
import { scan, scanCommit, scanResults, toolMatches } from '../../../facts/spine/relations';
import type { Proposal } from '../../shared/planner';
import { rowsOf } from '../../shared/text-rows';
import { brokenScan, missingScan, scanElsewhere, scanNowhere, unplacedAlert } from '../scans';
import { distinct } from './collections';
import { blockingSubjects } from './needs';

/** A new scan takes the place of each that does not count. Alerts of an unknown commit are not assumed away. */
export function proposeScans(model: Model, candidate: string): Proposal[] {
  const placings = blockingSubjects(model, 'unplaced-alert').map((tool): Proposal => ({
    parts: [{ findings: [`unplaced-alert:${tool}`] }],
    describe: () => ({
      kind: 'scan',
      summary: `Tie the scan by ${tool} to its commit. If that is the candidate, its alerts must be fixed.`,
      subject: tool,
    }),
  }));
  const alarming = new Set(rowsOf(model, unplacedAlert).map((row) => row.at(-1)));
  const scans = blockingSubjects(model, 'insufficient-scan').map((obligation): Proposal => {
    const isOwn = ([each]: readonly string[]) => each === obligation;
    const unfit = [brokenScan, scanElsewhere, scanNowhere].flatMap((each) => rowsOf(model, each).filter(isOwn));
    const patterns = rowsOf(model, missingScan)
      .filter(isOwn)
      .map(([, pattern]) => pattern);
    const tools = distinct([...unfit.map(([, , tool]) => tool), ...patterns]);
    const assume = tools.flatMap((tool) => {
      const id = `planned scan by ${tool}`;
      return [
        { relation: scan, values: [id, tool, '', ''] },
        { relation: scanCommit, values: [id, candidate] },
        { relation: scanResults, values: [id, 0] },
        { relation: toolMatches, values: [tool, tool] },
      ];
    });
    const without = unfit.flatMap(([, id]) => (alarming.has(id) ? [] : [{ relation: scan, values: [id] }]));
    return {
      parts: [{ findings: [`insufficient-scan:${obligation}`], assume, without }],
      describe: () => ({
        kind: 'scan',
        summary: `Scan ${candidate} with ${listSome(tools.map((tool) => (tool === '*' ? 'any tool' : tool)))}.`,
        details: ['Have it write SARIF, under "bgstm capture" or for a source of kind sarif with a "sha_file".'],
        assumes: 'each scan is complete and has no open alert',
        commit: candidate,
        tools,
      }),
    };
  });
  return [...placings, ...scans];
}
