import type { Group } from '../command';

const parity: Group = {
  commands: [
    // Setting up
    ['demo', 'Go through the whole loop on an example', () => require('./demo')],
    ['init', 'Write a starter parity.yaml', () => require('./init')],
    ['approve <adapter>', "Sign off an adapter's masking rules", () => require('./approve')],

    // Recording
    ['lab <adapter>', 'Boot and smoke-test a lab, and log its pins', () => require('./lab')],
    ['record <adapter>', 'Record fixtures through a proxy, or from a HAR', () => require('./record')],
    ['scan', 'Fail if the store holds anything that looks unmasked', () => require('./scan')],

    // Verifying
    ['verify <unit>', "Replay a unit's fixtures against both sides, and print the verdict", () => require('./verify')],
    ['self-check [adapter]', 'Replay legacy against itself, and propose ledger entries', () => require('./self-check')],

    // The ledger
    ['exclude <adapter>', 'Add a reviewed entry to the ledger', () => require('./exclude')],
    ['ledger [adapter]', 'List what is excused, or revert an entry', () => require('./ledger')],
    ['destroy <fixture>', 'Remove a fixture and every copy of it', () => require('./destroy')],

    // Deciding and auditing
    ['triage [unit]', 'Record what a divergence is, and raise its questions', () => require('./triage')],
    ['gate <unit>', 'Pass only a unit that is at parity as it is today', () => require('./gate')],
    ['replay <bundle>', "Derive a bundle's verdict again, as an auditor", () => require('./replay')],
    ['rollup', 'Give one figure for all units, with its bound', () => require('./rollup')],
    ['metrics', 'Print coverage, divergence and ages for Prometheus', () => require('./metrics')],
  ],
  examples: [
    ['bgstm parity verify UNIT', 'Replay its fixtures against both sides'],
    ['bgstm parity record --help', 'Show the options and examples of a command'],
  ],
};

export default parity;
