import type { KeyObject } from 'node:crypto';
import { refuse } from '../../../engine/problems';
import { valueAt } from '../../../facts/files/data-file';
import type { InputFile } from '../../../facts/files/find-files';
import { inMebibytes, LIMITS } from '../../../facts/files/limits';
import { readText } from '../../../facts/files/read-text';
import { schemaFault } from '../../../facts/files/schema-fault';
import { BUNDLE_VERSION, PREDICATE_TYPE, type Bundle } from './bundle';
import { envelopeOf, PAYLOAD_TYPE, type Envelope } from './envelope';
import { linedJson } from './json-text';

export interface BundleFile {
  readonly bundle: Bundle;
  readonly envelope?: Envelope;
}

/** Nothing is written that `readBundle` would refuse for its size. */
export function bundleBytes(bundle: Bundle, key?: KeyObject): Buffer {
  try {
    const statement = Buffer.from(`${linedJson(bundle)}\n`);
    const bytes = key ? Buffer.from(`${linedJson(envelopeOf(statement, key))}\n`) : statement;
    if (bytes.length <= LIMITS.fileBytes) return bytes;
  } catch (error) {
    if (!(error instanceof RangeError) && (error as NodeJS.ErrnoException).code !== 'ERR_STRING_TOO_LONG') throw error;
  }
  return refuse(`The bundle would be larger than ${inMebibytes(LIMITS.fileBytes)}.`, 'Leave old runs out.');
}

export function readBundle(file: InputFile): BundleFile {
  const outer = parse(readText(file), file);
  if (valueAt(outer, ['payloadType']) === undefined) return { bundle: checked(outer, file) };
  if (!isEnvelope(outer)) return refuseFile('it is not a DSSE envelope of an in-toto statement', file);
  return { bundle: checked(parse(Buffer.from(outer.payload, 'base64').toString(), file), file), envelope: outer };
}

function parse(text: string, file: InputFile): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuseFile('it is not JSON, or is cut short', file);
  }
}

function isEnvelope(value: unknown): value is Envelope {
  const signatures = valueAt(value, ['signatures']);
  return (
    valueAt(value, ['payloadType']) === PAYLOAD_TYPE &&
    typeof valueAt(value, ['payload']) === 'string' &&
    Array.isArray(signatures) &&
    signatures.every((each) => typeof valueAt(each, ['sig']) === 'string')
  );
}

/** Nothing is mended, as it is in a source: the digests are of what was written. */
function checked(data: unknown, file: InputFile): Bundle {
  if (valueAt(data, ['predicateType']) !== PREDICATE_TYPE)
    refuseFile(`its predicateType is not ${PREDICATE_TYPE}`, file);
  const version = valueAt(data, ['predicate', 'version']);
  if (typeof version === 'number' && version > BUNDLE_VERSION) {
    const message = `The bundle is of version ${version}, and this release reads up to version ${BUNDLE_VERSION}.`;
    refuse(message, 'Upgrade bgstm.', { file: file.name });
  }
  const fault = schemaFault(data, 'bundle');
  return fault === undefined ? (data as Bundle) : refuseFile(fault, file);
}

function refuseFile(why: string, { name }: InputFile): never {
  return refuse(`This is not a bundle: ${why}.`, 'Name a file that "bgstm seal" wrote.', { file: name });
}
