import { loadParity } from '../../facts/parity/load-parity';
import { findProject } from '../../facts/parity/read-project';
import * as inputs from '../../facts/parity/relations';
import { moduleOf } from '../shared/language';
import type { Pack } from '../shared/pack';
import { detailsIn } from './details';
import excuses from './excuses';
import ledger from './ledger';
import notes, { legacyDeliveryFault, QUESTIONS, refusedEntry, uncapturedTraffic, unusedEntry } from './notes';
import runs from './runs';
import units, { divergenceFound, unsteadyCandidate, unverifiable } from './units';
import verdict, { noUnits } from './verdict';

const inputRelations = Object.values(inputs).filter((each) => typeof each === 'function');

export const parity: Pack = {
  name: 'parity',
  find: findProject,
  load: loadParity,
  oneRowRelations: [inputs.projectFile],
  modules: [moduleOf('inputs', [], inputRelations), ledger, excuses, runs, units, notes, verdict],
  findingRules: [
    divergenceFound,
    unsteadyCandidate,
    unverifiable,
    noUnits,
    refusedEntry,
    legacyDeliveryFault,
    unusedEntry,
    uncapturedTraffic,
  ],
  verdicts: new Map([
    ['PARITY', 'holds'],
    ['DIVERGED', 'refuted'],
    ['UNVERIFIABLE', 'unknown'],
  ]),
  statuses: new Map([
    ['PARITY', 'holds'],
    ['DIVERGED', 'refuted'],
  ]),
  concernColumns: ['test', 'browser'],
  loadOptions: [],
  objectTypes: [inputs.Unit, inputs.Adapter],
  revisionTypes: [],
  revisionRelations: [],
  releaseOf(model) {
    const adapters = model.distinct({ relation: inputs.unit, values: [] }, [1]);
    return { id: adapters.flat().join(', ') || 'parity' };
  },
  questions: QUESTIONS,
  details: detailsIn,
};
