import { input } from '../../../engine/language/builder';
import { Instant, Text } from '../../../engine/language/column-types';
import { Requirement, Test } from '../types';

export const confirmation = input(
  'confirmation',
  { requirement: Requirement, test: Test, time: Instant, by: Text, fingerprint: Text },
  '{by} confirmed the link from {requirement} to {test} at {time}, for the text with fingerprint {fingerprint}',
  { absent: 'no confirmation of the link from {requirement} to {test} at {time} has a fingerprint[ of {fingerprint}]' },
);
