import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Location } from '../engine/problems';
import schema from '../schemas/policies.json';
import type { DataOptions, DataSource } from './data/data-source';
import type { Locate } from './files/data-file';
import { findFiles, glob } from './files/find-files';
import { readData } from './files/read-data';
import { readPackage } from './files/rule-packages';

type Written = string | number;
type Parameters = Readonly<Record<string, Written | readonly Written[]>>;

/** As schemas/policies.json has them. */
export type PolicySettings = Readonly<Record<string, Parameters | boolean | null>>;

/** What a project gives for a parameter. It takes the place of the facts that the policy states for that relation. */
export interface Parameter {
  readonly relation: string;
  readonly values: readonly { readonly written: Written; readonly origin: number }[];
}

export const POLICY_NAMES = Object.keys(schema.properties);

/** The parameter that names the files for a policy's source.yaml. */
const PATH_PARAMETERS = new Map([['independent-approval', 'pull_requests']]);

/** Each policy is a package of rules. They are not compiled, so the built code finds them among its sources. */
export function policyManifest(name: string): string {
  return join(dirname(require.resolve('bgstm/package.json')), 'rules', 'policies', name, 'package.json');
}

export function policyManifests(settings: PolicySettings): string[] {
  return turnedOn(settings).map(([name]) => policyManifest(name));
}

function turnedOn(settings: PolicySettings): [string, Parameters][] {
  return Object.entries(settings).flatMap(([name, given]) => (given === false ? [] : [[name, Object(given)]]));
}

/** `state` gives the origin of what stands at a path under `policies`. */
export function policyParameters(
  settings: PolicySettings,
  state: (policy: string, ...path: (string | number)[]) => number,
): Parameter[] {
  return turnedOn(settings).flatMap(([policy, parameters]) => {
    const { namespace } = readPackage(policyManifest(policy));
    return Object.entries(parameters).map(([name, given]) => ({
      relation: `${namespace}.${name}`,
      values:
        typeof given === 'object'
          ? given.map((written, at) => ({ written, origin: state(policy, name, at) }))
          : [{ written: given, origin: state(policy, name) }],
    }));
  });
}

/** A file that is absent is missing evidence, not bad input: the inputs stay empty, and the policy's rules say so. */
export function policySources(settings: PolicySettings, root: string, locate: Locate): DataSource[] {
  return turnedOn(settings).flatMap(([policy, parameters]) => {
    const parameter = PATH_PARAMETERS.get(policy);
    if (parameter === undefined) return [];
    const { namespace, folder } = readPackage(policyManifest(policy));
    const source = readData({ path: join(folder, 'source.yaml'), name: 'source.yaml' }).data as DataOptions &
      Parameters;
    const path = String(parameters[parameter] ?? source.path).replaceAll('\\', '/');
    const location = (): Location => locate(['policies', policy]);
    const isThere = existsSync(resolve(root, path)) || glob(root, path).length > 0;
    const relations = Object.entries(source.relations).map(([name, mapping]) => [`${namespace}.${name}`, mapping]);
    return {
      options: { format: source.format, relations: Object.fromEntries(relations) },
      files: isThere ? findFiles(root, path, location()) : [],
      locate: location,
    };
  });
}
