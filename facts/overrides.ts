import { input } from '../engine/language/builder';
import { symbolType, Text } from '../engine/language/column-types';

export const SETTINGS = ['blocking', 'warning', 'note', 'off'] as const;

export const Setting = symbolType('Setting', SETTINGS);

/** Any pack's reader may state it. */
export const override = input(
  'override',
  { rule: Text, setting: Setting },
  'the project sets the findings of {rule} to {setting}',
  { absent: 'the project does not override {rule}' },
);
