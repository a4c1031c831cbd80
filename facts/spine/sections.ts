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
  commits: { noun: 'commit', commits: ['sha', 'parents', 'picks'] },
  builds: { noun: 'build', commits: ['sha'] },
  changes: { noun: 'change', times: ['time'], commits: ['sha'], names: { requirements: 'requirements' } },
  links: {
    noun: 'link',
    times: ['confirmed_at'],
    names: { requirement: 'requirements' },
    looseInExports: ['requirement'],
  },
  mentions: { noun: 'mention' },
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
