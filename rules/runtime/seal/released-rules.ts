/**
 * The stock rules of every release, by which an old bundle is told from one whose rules were changed. A row is never
 * removed or changed once its version is published: new rules need a new version, and new rows.
 */
export const RELEASED_RULES: readonly { readonly version: string; readonly pack: string; readonly digest: string }[] = [
  { version: '0.1.0-pre', pack: 'spine', digest: 'f139800df3cced98cde155e5c12dc5799e13985632e4bb341d7de6651e7b1a9a' },
  { version: '0.1.0', pack: 'spine', digest: '1abb819f4afc53bcb0d373f883c986c8ca710af210aced8440f24e55973ba0d6' },
  { version: '0.1.0', pack: 'golden', digest: 'da92f3b0d7bd2c4899b75225a022ec411d311eb4d1dc97d936bbbecf707ad86f' },
  { version: '0.1.0', pack: 'readiness', digest: '84f3b29711a474360578f8d3f8f3c349b9b0cf991be012c193e6fcac8b0aa55e' },
  { version: '0.1.0', pack: 'qa', digest: 'bb57dc6673469f4a517743f1d45a895cceca91b036538f9b0071b217ec5643e6' },
];
