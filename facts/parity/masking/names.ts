import type { Path } from '../../files/data-file';
import { forLibrary, unescapedKey } from '../../files/json-path';
import type { MaskRule } from '../project';
import { Cache } from './cache';

const CVV = /(?:cvv|cvc|securitycode|cardverification(?:value|code)?|cardcode)2?$|^(?:csc|cvn)$/;
export const PASSWORD = /(?:passw(?:or)?d|passphrase|passcode)(?:s|confirm|confirmation|hash|digest|\d)?$|pwd$/;
const SECRET =
  /(?:secrets?|tokens?|(?:api|access|secret|private|subscription|auth)keys?|sess(?:ion)?id|authorization|cookies?|credentials?|jwt|cardnumber|iban)$|^(?:pass|pin|otp|pan|sid|x?auth|x?[cx]srf|sig|xamzsignature)$/;
const ORDINARY = /(?:page|next|continuation|max|total|input|output|prompt|completion)tokens?$|allowcredentials$/;
/** Every member of such an object is a secret. */
const COLLECTION = /(?:secrets|passwords|credentials|cookies|keys)$/i;
/** In any other object with the name of a secret, these hold it, and the rest describe it. */
const CONTENT = /^(?:value|data|key|raw|hash|text|code|access|refresh|current|new|old|first|second)$/i;
const LONGEST = 200;
/** The commonest rule, which needs no evaluation. */
const ANYWHERE = /^\$\.\.([A-Za-z_]\w*)$/;

export type Meaning = 'name' | 'cvv' | undefined;

/** The steps that lead to what the rules name in one document. */
interface Named {
  whole?: boolean;
  readonly within: Map<string, Named>;
}

/** Flags and stars say nothing, even under the name of a secret. */
export function isBlank(value: string): boolean {
  return /^(?:(?:Bearer |Basic )?[\s*]*|true|false|null)$/.test(value);
}

/** What the built-in names and an adapter's rules say of a value in a given place. */
export class Names {
  private readonly paths: string[];
  private readonly members: Set<unknown>;
  private readonly headers: Set<string>;
  private readonly parameters: Set<string>;
  private readonly meanings = new Cache<{ meaning: Meaning }>();

  constructor(rules: readonly MaskRule[]) {
    const paths = rules.flatMap((rule) => ('path' in rule ? [rule.path] : []));
    this.paths = paths.filter((path) => !ANYWHERE.test(path));
    this.members = new Set(paths.flatMap((path) => ANYWHERE.exec(path)?.[1] ?? []));
    this.headers = new Set(rules.flatMap((rule) => ('header' in rule ? [rule.header.toLowerCase()] : [])));
    // A form or an XML document has no JSONPath, so a path of one name stands for that name in them.
    const fields = paths.flatMap((path) => /^\$\.\.?([\w-]+)$/.exec(path)?.[1] ?? []);
    const queries = rules.flatMap((rule) => ('query' in rule ? [rule.query] : []));
    this.parameters = new Set([...fields, ...queries].map((name) => name.toLowerCase()));
  }

  ofHeader(name: string): Meaning {
    return this.builtIn(name) ?? (this.headers.has(name.toLowerCase()) ? 'name' : undefined);
  }

  ofParameter(name: string): Meaning {
    return this.builtIn(name) ?? (this.parameters.has(name.toLowerCase()) ? 'name' : undefined);
  }

  /** A rule that names an object or a list masks each value in it, so that its structure can still be compared. */
  inDocument(document: unknown): (path: Path, value: string) => Meaning {
    const root = this.namedIn(document);
    return (path, value) => {
      const meaning = this.ofPath(path);
      if (meaning && !isBlank(value)) return meaning;
      let node = root;
      for (let at = 0; node !== undefined && !node.whole && at < path.length; at++) {
        node = node.within.get(String(path[at]));
      }
      const isNamed = node?.whole || (this.members.size > 0 && path.some((step) => this.members.has(step)));
      return isNamed && /[^*]/.test(value) ? 'name' : undefined;
    };
  }

  /** Case and separators do not count. */
  builtIn(name: string): Meaning {
    if (name.length > LONGEST) return undefined;
    const known = this.meanings.get(name);
    if (known) return known.meaning;
    const plain = name.toLowerCase().replace(/[^a-z0-9]/g, '');
    const isName = !/[*"=]/.test(name);
    const isSecret = (PASSWORD.test(plain) || SECRET.test(plain)) && !ORDINARY.test(plain);
    const meaning = !isName ? undefined : CVV.test(plain) ? 'cvv' : isSecret ? 'name' : undefined;
    this.meanings.set(name, { meaning });
    return meaning;
  }

  private ofPath(path: Path): Meaning {
    let member: string | undefined;
    for (let at = path.length - 1; at >= 0; at--) {
      const step = path[at];
      if (typeof step !== 'string') continue;
      const meaning = this.builtIn(step);
      if (meaning && (member === undefined || CONTENT.test(member) || COLLECTION.test(step))) return meaning;
      if (member !== undefined) return undefined;
      member = step;
    }
    return undefined;
  }

  private namedIn(document: unknown): Named | undefined {
    if (this.paths.length === 0) return undefined;
    const { exec }: typeof import('jsonpath-rfc9535') = require('jsonpath-rfc9535');
    const root: Named = { within: new Map() };
    for (const expression of this.paths) {
      exec(document as Parameters<typeof exec>[0], forLibrary(expression), (_, path) => {
        let node = root;
        for (const step of path) {
          const name = String(unescapedKey(step));
          if (!node.within.has(name)) node.within.set(name, { within: new Map() });
          node = node.within.get(name)!;
        }
        node.whole = true;
      });
    }
    return root;
  }
}
