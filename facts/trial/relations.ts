import { input } from '../../engine/language/builder';
import { Integer, symbolType, Text } from '../../engine/language/column-types';
import { FIELDS, MODES } from './record';

/** A record is named for the place that it was given in, whatever mode it states. */
export const Side = symbolType('Side', MODES);
export const FieldName = symbolType('Field', FIELDS);

export const expected = input('expected', { side: Side, field: FieldName }, 'the {side} record needs {field}');

/** Without its letter case and spacing. */
export const wording = input(
  'wording',
  { side: Side, field: FieldName, text: Text },
  'the {side} record gives {field} as {text}',
);

/** Times and minutes are in milliseconds, so that all arithmetic is on whole numbers. */
export const figure = input(
  'figure',
  { side: Side, field: FieldName, value: Integer },
  'the {side} record gives {field} as {value}',
);
