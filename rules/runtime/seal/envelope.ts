import { createPrivateKey, createPublicKey, sign, verify, type KeyObject } from 'node:crypto';
import { refuse } from '../../../engine/problems';
import type { InputFile } from '../../../facts/files/find-files';
import { readText } from '../../../facts/files/read-text';
import { sha256 } from './digests';

export const PAYLOAD_TYPE = 'application/vnd.in-toto+json';

/** A DSSE envelope. */
export interface Envelope {
  readonly payloadType: string;
  readonly payload: string;
  readonly signatures: readonly { readonly keyid?: string; readonly sig: string }[];
}

const MAKE_KEY = 'Make one with "openssl genpkey -algorithm ed25519 -out key.pem".';

/** A private key serves as a public one too. */
export function readKey(file: InputFile, use: 'private' | 'public'): KeyObject {
  const pem = readText(file);
  const location = { file: file.name };
  if (pem.includes('ENCRYPTED')) {
    refuse('The key has a passphrase.', 'Give a copy without one, which "openssl pkey" writes.', location);
  }
  if (use === 'private' && pem.includes('BEGIN PUBLIC KEY') && !pem.includes('PRIVATE KEY')) {
    refuse("This is a public key, which can't sign.", 'Give the private key.', location);
  }
  let key: KeyObject;
  try {
    key = use === 'private' ? createPrivateKey(pem) : createPublicKey(pem);
  } catch {
    return refuse('This is not a key in PEM form.', MAKE_KEY, location);
  }
  if (key.asymmetricKeyType === 'ed25519') return key;
  return refuse(`The key is of the type ${key.asymmetricKeyType}, not Ed25519.`, MAKE_KEY, location);
}

export function envelopeOf(payload: Buffer, key: KeyObject): Envelope {
  const keyid = sha256(createPublicKey(key).export({ type: 'spki', format: 'der' }));
  const sig = sign(null, preAuthenticationEncoding(PAYLOAD_TYPE, payload), key).toString('base64');
  return { payloadType: PAYLOAD_TYPE, payload: payload.toString('base64'), signatures: [{ keyid, sig }] };
}

/** A `keyid` is only a hint, so every signature is tried. */
export function isSignedBy({ payloadType, payload, signatures }: Envelope, key: KeyObject): boolean {
  const signed = preAuthenticationEncoding(payloadType, Buffer.from(payload, 'base64'));
  return signatures.some(({ sig }) => verify(null, signed, key, Buffer.from(sig, 'base64')));
}

function preAuthenticationEncoding(type: string, payload: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${Buffer.byteLength(type)} ${type} ${payload.length} `), payload]);
}
