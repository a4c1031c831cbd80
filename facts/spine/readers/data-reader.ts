import type { DataOptions } from '../../data/data-source';
import { checkTimezone } from '../../files/parse-time';
import type { SourceOptions } from '../document';
import type { Reader } from './reader';

/** Only finds the files. They are read when the rules are loaded, which give each column its type. */
export const dataReader: Reader<SourceOptions & DataOptions> = {
  read({ options, files, locate }) {
    checkTimezone(options.timezone, locate(['timezone']));
    return { read: {}, unmapped: [], extent: 'unknown', data: { options, files, locate } };
  },
};
