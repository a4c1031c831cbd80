import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { refuse } from '../../engine/problems';
import type { SchemaName } from '../../schemas/validators';
import { valueAt } from '../files/data-file';
import { inputFile } from '../files/find-files';
import { requireAsOf } from '../files/parse-time';
import { ProblemList } from '../files/problem-list';
import type { LoadedFacts, LoadOptions } from '../loaded-facts';
import { Recorder } from '../recorder';
import { evidenceFolderAround, isRunFolder, runFoldersOf } from './find-evidence';
import { readStrictJson, type JsonDocument } from './read-strict-json';
import { recordRun } from './record-run';
import { DIGEST_LIST } from './records/digest-list';
import { readRecords } from './records/read-records';
import { digestListing, evidenceSet } from './relations';
import type { RunFiles, AddFact } from './run-files';

/** The files of an evidence folder that speak of its runs by id. */
interface Listings {
  readonly digests?: JsonDocument;
  readonly declarations?: JsonDocument;
}

/** Reads one run folder, or every run and record of an evidence folder. */
export function loadEvidence(root: string, options: LoadOptions): LoadedFacts {
  const reader = new EvidenceReader(root, options.asOf === undefined ? undefined : requireAsOf(options.asOf));
  const { recorder, problems } = reader;
  const evidenceFolder = isRunFolder(root) ? undefined : root;
  const listings = reader.readListings(evidenceFolder ?? evidenceFolderAround(root));
  for (const folder of evidenceFolder ? runFoldersOf(root) : [root]) {
    problems.attempt(() => reader.readRun(folder, listings));
  }
  problems.throwIfAny();

  const runs = [...reader.folderOfRun].map(([id, folder]) => ({ id, folder }));
  const name = evidenceFolder ? 'evidence' : runs[0].id;
  reader.stateOf(name)(evidenceSet, [name], { file: evidenceFolder ? '.' : 'manifest.json' });
  const recordFiles = problems.attempt(() => readRecords({ root, evidenceFolder, runs, recorder, options, problems }));
  problems.throwIfAny();
  return recorder.loaded(root, [...reader.files, ...(recordFiles ?? [])]);
}

class EvidenceReader {
  readonly recorder = new Recorder();
  readonly problems = new ProblemList();
  readonly files: string[] = [];
  readonly folderOfRun = new Map<string, string>();

  constructor(
    private readonly root: string,
    private readonly asOf?: number,
  ) {}

  stateOf(object: string): AddFact {
    return (relation, values, { file, pointer }) =>
      this.recorder.add(relation, values, { system: 'golden', object, file, pointer });
  }

  readListings(folder: string | undefined): Listings {
    if (folder === undefined) return {};
    return {
      digests: this.read(folder, DIGEST_LIST),
      declarations: this.read(folder, 'run-declarations.json'),
    };
  }

  readRun(folder: string, listings: Listings): void {
    if (!isRunFolder(folder)) {
      const location = { file: inputFile(this.root, folder).name };
      refuse('This run has no manifest.json.', 'Restore it, or move the folder out of runs/.', location);
    }
    const manifest = this.read(folder, 'manifest.json', 'golden-manifest') as RunFiles['manifest'] | undefined;
    const [evidence, result] = ['evidence.json', 'result.json'].map((name) => this.read(folder, name));
    if (!manifest) return;
    const id = manifest.data.run_id;
    const twin = this.folderOfRun.get(id);
    if (twin !== undefined) {
      const message = `The run ${id} also stands in the folder ${basename(twin)}.`;
      refuse(message, 'Give each run its own run_id.', manifest.locate(['run_id']));
    }
    this.folderOfRun.set(id, folder);
    const files = { id, folder, manifest, evidence, result };
    this.problems.attempt(() => recordListing(files, listings, this.stateOf(id)));
    recordRun(files, this.stateOf(id), this.asOf);
  }

  /** Gives nothing for a file that is absent, or whose problems are now listed. */
  private read(folder: string, name: string, schema?: SchemaName): JsonDocument | undefined {
    const file = inputFile(this.root, join(folder, name));
    if (!existsSync(file.path)) return undefined;
    this.files.push(file.name);
    return this.problems.attempt(() => readStrictJson(file, schema));
  }
}

function recordListing({ id, folder, manifest }: RunFiles, { digests, declarations }: Listings, state: AddFact): void {
  const flag = (name: string) => ['packages', name, 'historical'];
  const isHistorical = (name: string) => valueAt(digests?.data, flag(name)) === true;
  const isListed = (name: string) => isHistorical(name) || valueAt(declarations?.data, ['runs', name]) !== undefined;
  const name = basename(folder);
  if (name !== id && [name, id].some(isListed)) {
    const remedy = 'A declared or historical run stays in the folder that is named after it.';
    refuse(`The run ${id} stands in the folder ${name}.`, remedy, manifest.locate(['run_id']));
  }
  if (!digests) return;
  if (isHistorical(id)) state(digestListing, [id, 'historical'], digests.locate(flag(id)));
  else state(digestListing, [id, 'not historical'], digests.locate(['packages']));
}
