import { FIELDS } from '../../facts/trial/record';
import schema from '../../schemas/trial-record.json';

/** YAML, with each field under its description in the schema. */
export function blankRecord(factsDigest: string): string[] {
  return [
    '# The record of one participant. Fill in every field; write 0 where there is nothing to count.',
    'version: 1',
    ...FIELDS.flatMap((field) => [
      '',
      `# ${schema.properties[field].description}`,
      field === 'facts_digest' ? `${field}: ${factsDigest}` : `${field}:`,
    ]),
  ];
}
