/** Names for the parts of schemas/records.json. A file of version 1 must open in every later release. */
import type { Records as RecordsFile } from '../../../schemas/types';

export type RecordsDocument = Omit<RecordsFile, '$schema' | 'version'>;

export type RecordList = keyof RecordsDocument;

export type Records = { [L in RecordList]: NonNullable<RecordsDocument[L]>[number] };
