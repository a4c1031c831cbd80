import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { GoldenReproduction } from '../../../schemas/types';
import { conform } from '../../files/conform';
import { inputFile, type InputFile } from '../../files/find-files';
import { requireAsOf, requireTime } from '../../files/parse-time';
import { filesBeneath } from './disk';
import { readCitedRun } from './read-run-records';
import type { RecordFiles, AddFact } from './record-files';
import * as facts from './relations';

const SIDES = [
  { side: 'original', operator: 'original_operator' },
  { side: 'replay', operator: 'reviewer' },
] as const;

export function readReproductions(records: RecordFiles, evidence: string): void {
  const { problems, runs } = records.context;
  const folder = records.file(join(evidence, 'reproductions'));
  if (!existsSync(folder.path)) return;
  const cited = new Set<string | undefined>();
  for (const path of filesBeneath(folder).filter((each) => /\.json$/i.test(each))) {
    const { name } = inputFile(folder.path, path);
    const record = problems.attempt(() => readRecord(records, records.file(path), name.replace(/\.json$/, '')));
    cited.add(record?.original_run_id.trim()).add(record?.replay_run_id?.trim());
  }
  for (const run of runs) if (cited.has(run.id)) problems.attempt(() => readCitedRun(records, run));
}

function readRecord(records: RecordFiles, file: InputFile, id: string): GoldenReproduction {
  const data = records.data(file);
  const record = conform<GoldenReproduction>(data, 'golden-reproduction');
  const state = records.from(file, id);
  state(facts.reproduction, [id, record.scenario], ['scenario']);
  state(facts.recordCommit, [id, record.commit, record.commit.length], ['commit']);
  const time = requireTime(record.attempted_at, data.locate(['attempted_at']));
  state(facts.attemptedAt, [id, time], ['attempted_at']);
  if (records.context.options.asOf) state(facts.recordsAsOf, [requireAsOf(records.context.options.asOf)]);
  for (const aspect of ['reproduction', 'documentation']) state(facts.reportRow, [id, aspect, `${id} ${aspect}`]);
  stateSides(state, id, record);

  if (record.consulted_source_to_fill_doc_gap) state(facts.sourceConsulted, [id], ['consulted_source_to_fill_doc_gap']);
  record.deviations.forEach(({ kind }, index) => state(facts.deviation, [id, index + 1, kind], ['deviations', index]));
  for (const key of facts.LOGINS) {
    const login = folded(record.attestation?.[key]);
    if (login) state(facts.attestedLogin, [id, key, login], ['attestation', key]);
  }
  return record;
}

function stateSides(state: AddFact, id: string, record: GoldenReproduction): void {
  for (const { side, operator } of SIDES) {
    const run = record[`${side}_run_id`]?.trim();
    const kind = folded(record[`${operator}_kind`]);
    if (run) state(facts.recordRun, [id, side, run], [`${side}_run_id`]);
    if (kind) state(facts.operatorKind, [id, side, kind], [`${operator}_kind`]);
    state(facts.recordOperator, [id, side, folded(record[operator])], [operator]);
    state(facts.recordStatus, [id, side, record[`${side}_hypothesis_status`]], [`${side}_hypothesis_status`]);
  }
}

/** Another case or spacing does not make another person. */
function folded(name = ''): string {
  return name.normalize('NFKC').trim().toLowerCase();
}
