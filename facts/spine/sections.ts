import type { Section } from './document';

/** What the fields of one section's entities hold, for the checks that are the same for all. */
interface Fields {
  readonly noun: string;
  readonly times?: readonly string[];
  readonly commits?: readonly string[];
  /** Fields whose names must be declared, and where. */
  readonly names?: Readonly<Record<string, Section>>;
  /** Those of `names` that a tool's export may leave undeclared, since it is not the user's to mend. */
  readonly looseInExports?: readonly string[];
  /** Its entities have no id to clash on: each is a fact of its own. */
  readonly cumulative?: boolean;
}

export const SECTIONS: Readonly<Record<Section, Fields>> = {
  release: { noun: 'release', times: ['time'] },
  policy: { noun: 'policy' },
  requirements: { noun: 'requirement', times: ['modified_at'], names: { risks: 'risks', obligations: 'obligations' } },
  risks: { noun: 'risk', names: { obligations: 'obligations' } },
  obligations: { noun: 'obligation', times: ['since'], names: { environment: 'environment_definitions' } },
  tests: { noun: 'test' },
  environment_definitions: { noun: 'environment definition' },
  environments: { noun: 'environment' },
  commits: { noun: 'commit', times: ['time'], commits: ['sha', 'parents', 'picks', 'reverts'] },
  picks: { noun: 'pick', commits: ['sha', 'of'], cumulative: true },
  builds: { noun: 'build', commits: ['sha'] },
  build_states: {
    noun: 'build state',
    times: ['started_at'],
    names: { build: 'builds' },
    looseInExports: ['build'],
    cumulative: true,
  },
  changes: { noun: 'change', times: ['time'], commits: ['sha'], names: { requirements: 'requirements' } },
  links: {
    noun: 'link',
    times: ['confirmed_at'],
    names: { requirement: 'requirements' },
    looseInExports: ['requirement'],
    cumulative: true,
  },
  mentions: { noun: 'mention', cumulative: true },
  runs: {
    noun: 'run',
    times: ['time'],
    commits: ['sha'],
    names: { build: 'builds', environment: 'environments' },
    looseInExports: ['build', 'environment'],
  },
  defects: { noun: 'defect', times: ['fixed_at'], commits: ['fix_sha'] },
  reconciliations: { noun: 'reconciliation', times: ['at'] },
  waivers: { noun: 'waiver', times: ['until'] },
};

export const SECTION_NAMES = Object.keys(SECTIONS) as Section[];
