import { basename } from 'node:path';
import { refuse } from '../../engine/problems';
import { inputFile } from '../../facts/files/find-files';
import { readHar } from '../../facts/parity/read-har';
import { PROJECT_NAME, projectIn } from '../../facts/parity/read-project';
import { type Proposal, proposeUnits } from '../../facts/parity/routes';
import { putFile } from '../../facts/store/store';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { print } from '../io';
import { counted } from '../text/layout';

const ADAPTER = 'service';
const STARTER_UNITS = [{ id: 'reads', class: 'read', requests: ['GET /**'] }];

export default command({
  flags: { har: { type: 'string', describe: 'A HAR file from whose routes to propose units' } },
  examples: [['bgstm parity init --har traffic.har', 'Write parity.yaml here, with a unit for each route']],
  run({ har }, io) {
    const refuseExisting = (file: string) =>
      refuse('The file is there already.', 'Edit it, or move it away first.', { file });
    const existing = projectIn(io.cwd);
    if (existing) refuseExisting(basename(existing));
    const proposal = har === undefined ? undefined : proposalFrom(har, io.cwd);
    const isWritten = putFile(inputFile(io.cwd, '.'), PROJECT_NAME, starterFile(proposal), { exclusive: true });
    if (!isWritten) refuseExisting(PROJECT_NAME);

    const passedOver = proposal?.passedOver ?? 0;
    print(io.stdout, [
      `Wrote ${PROJECT_NAME} with ${counted((proposal?.units ?? STARTER_UNITS).length, 'unit')}.`,
      ...(passedOver > 0
        ? [`Left out ${counted(passedOver, 'request')} to another origin, or with an unusual method.`]
        : []),
      `Set its two URLs, its files and what to mask. Then run "bgstm parity approve ${ADAPTER} --by NAME".`,
    ]);
    return EXIT.holds;
  },
});

function proposalFrom(har: string, cwd: string): Proposal {
  const file = inputFile(cwd, har);
  const remedy = 'Export the traffic again, or leave out --har.';
  return proposeUnits(readHar(file)) ?? refuse('The HAR has no HTTP request.', remedy, { file: file.name });
}

function starterFile(proposal?: Proposal): string {
  // A replay sends writes, so a HAR of a live system must not make that the legacy side.
  const isLocal = ['127.0.0.1', 'localhost', '[::1]'].includes(proposal?.origin.hostname ?? '');
  const legacy = proposal && isLocal ? proposal.origin.origin : 'http://127.0.0.1:4001';
  const units = (proposal?.units ?? STARTER_UNITS).map(
    (unit) => `  - { id: ${unit.id}, adapter: ${ADAPTER}, class: ${unit.class}, requests: ['${unit.requests[0]}'] }`,
  );
  return `version: 1
adapters:
  - id: ${ADAPTER}
    legacy:
      url: '${legacy}'
      # start: [node, legacy/server.js]
      # reset: [node, legacy/reset.js] # Requests that write need one on each side.
      # pins: [legacy/package-lock.json]
    candidate:
      url: 'http://127.0.0.1:${legacy.endsWith(':4002') ? 4003 : 4002}'
      files: ['src/**'] # The gate closes when one of these changes.
    # Cards, IBANs, emails, tokens and cookies are masked already. Add your own: [{ path: '$..address' }]
    mask: []
    # Traffic that no fixture covers, which every bundle lists: [batch]
    not_captured: []
units:
${units.join('\n')}
`;
}
