/**
 * The stock rules of every release, by which an old bundle is told from one whose rules were changed. A row is never
 * removed or changed once its version is published: new rules need a new version, and new rows.
 */
export const RELEASED_RULES: readonly { readonly version: string; readonly pack: string; readonly digest: string }[] = [
  { version: '0.1.0-pre', pack: 'spine', digest: 'f139800df3cced98cde155e5c12dc5799e13985632e4bb341d7de6651e7b1a9a' },
  { version: '0.1.0', pack: 'spine', digest: '245720de057de96d8f7b04d9d485d6710f39d480ff2b714c6cd50d397fa03d2a' },
  { version: '0.1.0', pack: 'golden', digest: 'e44a7979aee1dfe85e957b2e2bff2a305738385a32c0ed99d2ee5eaffb2525c7' },
  { version: '0.1.0', pack: 'readiness', digest: '3d162d92edaf762664b9c69801e89d2c074831df1ddde39273de5e4eaf4826e6' },
  { version: '0.1.0', pack: 'qa', digest: '1d890bbbee6e621b659e58bb90b8df065b925769bdc4f4a280e3b7b0f571565a' },
];
